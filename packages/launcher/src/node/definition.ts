import type { RunOptions } from "../run.js";

export type ReadBytes = () => Uint8Array | Promise<Uint8Array>;

/** Each is worked out anew on every read. Names may be added while the app runs. */
export type Resources = ReadonlyMap<string, ReadBytes>;

/** An app with its data, for `launch` and `writeStaticSite`. */
export interface AppDefinition {
  /** Of the window or the page. */
  readonly title: string;
  /** The `file:` URL of a JavaScript module whose default export is an `App`. */
  readonly module: URL;
  /** Anything that survives JSON. */
  readonly settings?: unknown;
  /** What the app can `read`, by name. */
  readonly resources?: Resources;
  /** The resources that it reads as it starts. A page fetches them at once, and counts them in its progress. */
  readonly preload?: readonly string[];
  /** What the app can `send` bytes to, by name. They run in Node, and their signal aborts when the app ends. */
  readonly actions?: ReadonlyMap<string, (bytes: Uint8Array, signal: AbortSignal) => Uint8Array | Promise<Uint8Array>>;
}

/** Where and for how long `launch` runs an app. */
export interface LaunchOptions extends RunOptions {
  /** Default "raylib", which gives way to "web" where it cannot run. */
  renderer?: "raylib" | "web";
  /** Default: any that is free. */
  port?: number;
  /** Whether to open a browser for the web version. Default true. */
  open?: boolean;
  /** Saves the last frame here as a PNG. `frames` then defaults to 60. */
  screenshot?: string;
  /** In CSS pixels, of the window or of a headless browser. Default 1280 by 720. */
  size?: { readonly width: number; readonly height: number };
  /** Where a window saves videos and other files. Default "recordings". */
  out?: string;
  /** Ends the app, as Ctrl-C does. */
  signal?: AbortSignal;
  /** Gets results, such as the page's address. Default: standard output. */
  print?(line: string): void;
  /** Gets warnings. Default: standard error. */
  warn?(line: string): void;
}

/** With the defaults filled in. */
export type Launch = LaunchOptions & Required<Pick<LaunchOptions, "print" | "warn" | "size" | "signal">>;
