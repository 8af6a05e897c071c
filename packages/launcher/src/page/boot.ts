// Lies inside the page itself, so that it can say what is wrong even when no other file arrives.
import type { PageLaunch } from "../run.js";
import { Downloads, damaged } from "./downloads.js";
import type { PageStart } from "./run-in-page.js";
import { showProgress, showStatus } from "./status.js";

/** Sizes in bytes, by path. */
export interface SiteFiles {
  /** The scripts that must be there before anything runs. The first is the entry. */
  readonly scripts: Readonly<Record<string, number>>;
  /** What the app reads as it starts. */
  readonly resources: Readonly<Record<string, number>>;
  /** Scripts and WebAssembly that are loaded when they are needed. */
  readonly later: Readonly<Record<string, number>>;
}

export async function boot({ scripts, resources, later }: SiteFiles): Promise<void> {
  const downloads = new Downloads(showProgress);
  downloads.expect({ ...scripts, ...resources });
  const early = new Map(Object.keys(resources).map((path) => [path, downloads.get(path)]));
  // A failure is met again when the app reads the file.
  for (const bytes of early.values()) bytes.catch(() => {});
  try {
    const [launch] = await Promise.all([
      readLaunch(downloads),
      ...Object.entries(scripts).map(([path, size]) => preload(path, size, downloads)),
    ]);
    const [entry] = Object.keys(scripts);
    const { default: run } = await import(new URL(entry, document.baseURI).href).catch(async (error) => {
      throw new Error(`${damaged((await findChanged(scripts, downloads)) ?? entry).message} (${error.message})`);
    });
    if (!run) throw damaged(entry);
    await run({ launch, downloads, early, later } satisfies PageStart);
  } catch (error) {
    showStatus((error as Error).message);
  }
}

async function readLaunch(downloads: Downloads): Promise<PageLaunch> {
  const path = "launch.json";
  return new Response((await downloads.get(path)).slice()).json().catch(() => Promise.reject(damaged(path)));
}

/** The browser's own loader tells only when a script is whole. */
async function preload(href: string, size: number, downloads: Downloads): Promise<void> {
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
  if (!link.relList.supports(link.rel)) return;
  const { type } = await new Promise<Event>((onload) =>
    document.head.append(Object.assign(link, { onload, onerror: onload })),
  );
  if (type === "load") return downloads.count(href, size);
  if ((await downloads.get(href)).length !== size) throw damaged(href);
  throw new Error(`The browser refused ${href}. The server must send it with the type text/javascript.`);
}

async function findChanged(scripts: SiteFiles["scripts"], downloads: Downloads): Promise<string | undefined> {
  for (const [path, size] of Object.entries(scripts)) if ((await downloads.get(path)).length !== size) return path;
  return undefined;
}
