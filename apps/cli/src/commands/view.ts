import { type LaunchOptions, launch } from "@ai4anim/launcher/node";
import { viewerApp } from "@ai4anim/viewer/node";
import { type CharacterFlags, characterOptions } from "../character-flags.js";
import { readingOptions } from "../reading-flags.js";
import { print, report } from "../terminal.js";

export async function view(path: string | undefined, options: LaunchOptions & CharacterFlags): Promise<void> {
  await launch(await viewerApp(path, { ...readingOptions(options), character: characterOptions(options) }), {
    ...options,
    print,
    warn: report,
  });
}
