import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { replaceFiles, writeDraft } from "@ai4anim/animation/node";
import type { AppDefinition, LaunchOptions } from "./definition.js";

const CHARACTER_RESOURCE = /^character(\.siblings|\.sibling-\d+)?$/;

/**
 * Writes the app and its resources as files that any web server can host, at any path.
 * They replace an earlier site whole. Any other file in their way is kept under another name.
 */
export async function writeStaticSite(
  app: AppDefinition,
  folder: string,
  options: Pick<LaunchOptions, "quality" | "warn"> = {},
): Promise<void> {
  const site = await (await import("./site.js")).buildSite(app, { quality: options.quality, hasServer: false });
  const fill = async (drafts: string): Promise<void> => {
    for (const [name, read] of site) await writeDraft(drafts, name, await read());
    // Reading one resource may add others, which this loop then also meets.
    for (const [name, read] of app.resources ?? []) await writeDraft(drafts, `resources/${name}`, await read());
  };
  // A site of an earlier release has no record, and its character must not stay where the page finds it.
  const resources = await readdir(join(folder, "resources")).catch(() => []);
  const outdated = resources.filter((name) => CHARACTER_RESOURCE.test(name)).map((name) => `resources/${name}`);
  await replaceFiles(folder, fill, { record: "site", lock: true, outdated, onWarning: options.warn });
}
