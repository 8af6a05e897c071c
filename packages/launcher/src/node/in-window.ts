import { InputError, unknownNameError } from "@ai4anim/math";
import type { SurfaceRenderer } from "@ai4anim/render";
import { createRaylibRenderer } from "@ai4anim/render-raylib";
import type { App } from "../app.js";
import { createEngine, runEngine } from "../run.js";
import type { AppDefinition, Launch } from "./definition.js";

/** Nothing, after a line that says why, where raylib cannot run. */
export function openWindow(
  { title }: AppDefinition,
  { size, out, quality, print, warn }: Launch,
): SurfaceRenderer | undefined {
  try {
    const onMessage = (message: string, kind: string): void => (kind === "info" ? print : warn)(message);
    return createRaylibRenderer({ title, size, folder: out, quality, onMessage });
  } catch (error) {
    if (!(error instanceof InputError && ["no-raylib", "no-display"].includes(error.code))) throw error;
    warn(`${error.message} Using the browser version.`);
    return undefined;
  }
}

export async function runInWindow(
  app: AppDefinition,
  renderer: SurfaceRenderer,
  launch: Launch,
): Promise<Uint8Array | undefined> {
  const read = async (name: string): Promise<Uint8Array> => {
    const resource = app.resources?.get(name);
    if (!resource) throw unknownNameError("resource", name, [...(app.resources?.keys() ?? [])]);
    return resource();
  };
  const send = async (name: string, bytes: Uint8Array): Promise<Uint8Array> => {
    const action = app.actions?.get(name);
    if (!action) throw unknownNameError("action", name, [...(app.actions?.keys() ?? [])]);
    return action(bytes, launch.signal);
  };
  try {
    const create: App = (await import(app.module.href)).default;
    const program = await create({ renderer, settings: app.settings, read, send });
    return await runEngine(createEngine(program, renderer, launch), renderer, launch, launch.signal);
  } finally {
    await renderer.close();
  }
}
