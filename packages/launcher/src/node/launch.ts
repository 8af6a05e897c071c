import { resolve } from "node:path";
import { writeWhole } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import type { AppDefinition, Launch, LaunchOptions } from "./definition.js";
import { openWindow, runInWindow } from "./in-window.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs an app in a raylib window, or else in a browser. Resolves when it is closed, or on Ctrl-C, with any recording finished. */
export async function launch(app: AppDefinition, options: LaunchOptions = {}): Promise<void> {
  const { screenshot, print = console.log, warn = console.error, size = { width: 1280, height: 720 } } = options;
  const stopping = new AbortController();
  const frames = options.frames ?? (screenshot === undefined ? undefined : 60);
  const signal = options.signal ? AbortSignal.any([options.signal, stopping.signal]) : stopping.signal;
  const filled: Launch = { ...options, print, warn, size, frames, signal };
  // A package manager passes on the Ctrl-C that its child got anyway, so a second one must not cut the ending short.
  const stop = (): void => stopping.abort();
  for (const name of SIGNALS) process.on(name, stop);
  try {
    const window = options.renderer === "web" ? undefined : openWindow(app, filled);
    const picture = window
      ? await runInWindow(app, window, filled)
      : await (await import("./in-browser.js")).runInBrowser(app, filled);
    if (screenshot === undefined) return;
    if (!picture) throw new InputError("closed-early", `${screenshot}: the app was closed before frame ${frames}.`);
    await writeWhole(screenshot, picture, { onWarning: warn });
    print(`Wrote ${resolve(screenshot)}`);
  } finally {
    stop();
    for (const name of SIGNALS) process.off(name, stop);
  }
}
