import { InputError, messageOf } from "@ai4anim/math";
import { createWebRenderer } from "@ai4anim/render-web";
import type { App } from "./app.js";
import { createEngine, type PageLaunch, runEngine } from "./run.js";

async function request(path: string): Promise<Response> {
  const response = await fetch(path);
  if (response.ok) return response;
  throw new InputError("missing-resource", `${path}: the server answered ${response.status}.`);
}

async function read(resource: string): Promise<Uint8Array> {
  const response = await request(`resources/${resource.split("/").map(encodeURIComponent).join("/")}`);
  if (response.headers.has("X-Failed")) throw new InputError("bad-resource", await response.text());
  return new Uint8Array(await response.arrayBuffer());
}

function showStatus(text: string): void {
  Object.assign(document.querySelector("output") as HTMLElement, { textContent: text, hidden: text === "" });
}

/** The entry of a launched page. The engine and the renderer are left in `window.ai4anim`, for the console. */
export async function runInPage(app: App): Promise<void> {
  let launch: PageLaunch | undefined;
  const report = async (path: string, body: BodyInit): Promise<void> => {
    // The server closes as soon as it has the report.
    if (launch?.hasServer && launch.frames !== undefined) await fetch(path, { method: "POST", body }).catch(() => {});
  };
  try {
    launch = (await (await request("launch.json")).json()) as PageLaunch;
    const stopping = new AbortController();
    if (launch.hasServer) {
      const events = new EventSource("events");
      events.addEventListener("stop", () => stopping.abort());
      stopping.signal.addEventListener("abort", () => events.close());
    }
    const canvas = document.querySelector("canvas") as HTMLCanvasElement;
    // A headless browser's window size counts a frame that is not there, so a screenshot's size is given exactly.
    const [, width, height] = /[?&]size=(\d+)x(\d+)/.exec(location.search) ?? [];
    if (width) Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const renderer = createWebRenderer(canvas, { quality: launch.quality });
    const engine = createEngine(await app({ renderer, settings: launch.settings, read }), renderer, launch);
    Object.assign(globalThis, { ai4anim: { engine, renderer } });
    showStatus("");
    canvas.focus();
    const picture = await runEngine(engine, renderer, launch, stopping.signal);
    showStatus("Stopped. You can close this page.");
    if (picture) await report("done", picture.slice());
  } catch (error) {
    showStatus(messageOf(error));
    await report("failed", messageOf(error));
    if (!(error instanceof InputError)) throw error;
  }
}
