import { InputError, messageOf } from "@ai4anim/math";
import { createWebRenderer } from "@ai4anim/render-web";
import type { App } from "../app.js";
import { createEngine, type PageLaunch, runEngine } from "../run.js";
import type { SiteFiles } from "./boot.js";
import { type Downloads, resourcePath } from "./downloads.js";
import { showStatus } from "./status.js";

/** What the page's first script hands on. */
export interface PageStart extends Pick<SiteFiles, "later"> {
  readonly launch: PageLaunch;
  readonly downloads: Downloads;
  /** Resources that are on their way, by path. */
  readonly early: Map<string, Promise<Uint8Array>>;
}

/** The entry of a launched page. The engine and the renderer are left in `window.ai4anim`, for the console. */
export async function runInPage(app: App, start: PageStart): Promise<void> {
  const { launch, downloads, early } = start;
  const report = async (path: string, body: BodyInit): Promise<void> => {
    // The server closes as soon as it has the report.
    if (launch.hasServer && launch.frames !== undefined) await fetch(path, { method: "POST", body }).catch(() => {});
  };
  const refuse = (error: unknown): never => {
    throw new InputError("bad-resource", messageOf(error));
  };
  const read = (resource: string): Promise<Uint8Array> => {
    const path = resourcePath(resource);
    const bytes = early.get(path) ?? downloads.get(path);
    early.delete(path);
    return bytes.catch(refuse);
  };
  const send = (name: string, bytes: Uint8Array): Promise<Uint8Array> =>
    downloads.get(`actions/${encodeURIComponent(name)}`, { method: "POST", body: bytes.slice() }).catch(refuse);
  try {
    const stopping = new AbortController();
    if (launch.hasServer) {
      const events = new EventSource("events");
      events.addEventListener("stop", () => stopping.abort());
      stopping.signal.addEventListener("abort", () => events.close());
    }
    const canvas = prepareCanvas();
    const renderer = createWebRenderer(canvas, { quality: launch.quality });
    new PerformanceObserver(async (list) => {
      const fault = await findFault(start, list.getEntries());
      if (fault) renderer.notify(fault, "error");
    }).observe({ type: "resource" });
    const program = await app({ renderer, settings: launch.settings, read, send: launch.hasServer ? send : undefined });
    const engine = createEngine(program, renderer, launch);
    Object.assign(globalThis, { ai4anim: { engine, renderer } });
    showStatus("");
    canvas.focus();
    const picture = await runEngine(engine, renderer, launch, stopping.signal);
    showStatus("Stopped. You can close this page.");
    if (picture) await report("done", picture.slice());
  } catch (error) {
    const message = (await findFault(start, performance.getEntriesByType("resource"))) ?? messageOf(error);
    showStatus(message);
    await report("failed", message);
    if (!(error instanceof InputError)) reportError(error);
  }
}

function prepareCanvas(): HTMLCanvasElement {
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  // A headless browser's window size counts a frame that is not there, so a screenshot's size is given exactly.
  const [, width, height] = /[?&]size=(\d+)x(\d+)/.exec(location.search) ?? [];
  if (width) Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  // The page has nothing else to move the focus to, and the keys would go dead.
  canvas.addEventListener("keydown", (event) => event.key === "Tab" && event.preventDefault());
  canvas.addEventListener("webglcontextlost", () =>
    showStatus("The browser has taken the GPU away. If the picture does not come back, reload the page."),
  );
  canvas.addEventListener("webglcontextrestored", () => showStatus(""));
  return canvas;
}

/** Libraries fetch their own files and blame others for what goes wrong, so one that came with another size is looked into. */
async function findFault({ later, downloads }: PageStart, entries: PerformanceEntryList): Promise<string | undefined> {
  for (const { name, decodedBodySize } of entries as PerformanceResourceTiming[]) {
    const path = name.slice(name.lastIndexOf("/") + 1);
    if (!Object.hasOwn(later, path) || decodedBodySize === later[path]) continue;
    const fault = await downloads.check(path, later[path]).catch(messageOf);
    if (fault) return fault;
  }
  return undefined;
}
