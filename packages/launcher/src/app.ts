import type { Program, Renderer } from "@ai4anim/ecs";

/** What an app is given as it starts. */
export interface AppContext<Settings> {
  /** Of the window or the canvas. */
  readonly renderer: Renderer;
  /** Those that the app was launched with. */
  readonly settings: Settings;
  /** One of the resources that the app was launched with: a call in a window, and a request in a browser. */
  read(resource: string): Promise<Uint8Array>;
  /** Hands bytes to one of the actions that the app was launched with, and resolves with its answer. Static files have none. */
  readonly send?: (action: string, bytes: Uint8Array) => Promise<Uint8Array>;
}

/** The default export of a module that runs in a window and in a browser alike. It must use nothing of Node's. */
export type App<Settings = unknown> = (context: AppContext<Settings>) => Program | Promise<Program>;
