import { InputError } from "@ai4anim/math";
import openAddress from "open";
import type { AppDefinition, Launch } from "./definition.js";
import { findChromium, showHeadless } from "./headless-browser.js";
import { hasScreen } from "./screen.js";
import { AppServer } from "./server.js";
import { buildSite } from "./site.js";

/** A page that is gone for longer than this many milliseconds was closed, and not reloaded. */
const RELOAD_TIME = 3000;

/** Serves the app until it is interrupted, has run its frames, or the page that was opened for it is closed. */
export async function runInBrowser(app: AppDefinition, launch: Launch): Promise<Uint8Array | undefined> {
  const { quality, frames, record, open = true, signal } = launch;
  const headless = open && frames !== undefined && !record ? findChromium() : undefined;
  const opensPage = open && !headless && hasScreen();
  if (open && frames !== undefined && !headless && !opensPage) {
    const remedy = record ? "Leave out --record" : "Install Chromium or set CHROME_PATH";
    throw new InputError(
      "no-browser",
      `There is no browser to draw the frames. ${remedy}, or pass --no-open and open the page yourself.`,
    );
  }
  const site = await buildSite(app, { quality, frames, record, hasServer: true });
  const server = new AppServer(site, app, signal);
  const address = await server.listen(launch.port ?? 0);
  const { promise: ended, resolve, reject } = withResolvers<Uint8Array | undefined>();
  if (signal.aborted) resolve(undefined);
  signal.addEventListener("abort", () => resolve(undefined));
  if (frames !== undefined) {
    server.on("done", resolve);
    server.on("failed", (message) => reject(new InputError("page-failed", `${message}`)));
  }
  if (opensPage)
    server.on("left", () => setTimeout(() => server.pageCount === 0 && resolve(undefined), RELOAD_TIME).unref());

  try {
    if (headless) {
      const crash = new InputError("browser-ended", `${headless}: it ended before the last frame.`);
      await showHeadless(headless, address, launch.size, ended, () => reject(crash));
    } else {
      launch.print(`Serving ${address} (Ctrl-C stops)`);
      if (opensPage)
        await openAddress(address).catch(() => launch.warn("No browser could be started. Open the address yourself."));
    }
    return await ended;
  } finally {
    await server.close();
  }
}

/** `Promise.withResolvers`, which Node 20 lacks. */
function withResolvers<Value>(): { promise: Promise<Value>; resolve(value: Value): void; reject(error: Error): void } {
  let ends = { resolve: (_: Value): void => {}, reject: (_: Error): void => {} };
  const promise = new Promise<Value>((resolve, reject) => {
    ends = { resolve, reject };
  });
  return { promise, ...ends };
}
