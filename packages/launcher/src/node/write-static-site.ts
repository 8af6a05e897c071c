import { join } from "node:path";
import { writeWhole } from "@ai4anim/animation/node";
import type { AppDefinition, LaunchOptions } from "./definition.js";

/** Writes the app and its resources as files that any web server can host, at any path. */
export async function writeStaticSite(
  app: AppDefinition,
  folder: string,
  options: Pick<LaunchOptions, "quality"> = {},
): Promise<void> {
  const site = await (await import("./site.js")).buildSite(app, { quality: options.quality, hasServer: false });
  for (const [name, read] of site) await writeWhole(join(folder, name), await read());
  // Reading one resource may add others, which this loop then also meets.
  for (const [name, read] of app.resources ?? []) await writeWhole(join(folder, "resources", name), await read());
}
