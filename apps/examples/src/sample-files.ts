import { basename } from "node:path";
import { writeMotionNpz } from "@ai4anim/animation";
import { readBytes } from "@ai4anim/animation/node";
import { writeBvh, writeGlb } from "@ai4anim/export";
import type { AppDefinition } from "@ai4anim/launcher/node";
import { Biped, runScript } from "@ai4anim/locomotion";

/** These files as the resources "0", "1"…, with their names as the settings. With none, the shipped model makes some. */
export async function sampleFiles(paths: readonly string[]): Promise<Pick<AppDefinition, "settings" | "resources">> {
  const files =
    paths.length > 0
      ? await Promise.all(paths.map(async (path) => [basename(path), await readBytes(path)] as const))
      : await generate();
  return {
    settings: files.map(([name]) => name),
    resources: new Map(files.map(([, bytes], i) => [`${i}`, () => bytes])),
  };
}

async function generate(): Promise<(readonly [string, Uint8Array])[]> {
  const biped = await Biped.load();
  const play = (speed: number, style: string): ReturnType<typeof runScript> =>
    runScript(biped, { fps: 30, segments: [{ seconds: 12, velocity: [0, speed], style }] });
  const files = [
    ["walk.glb", await writeGlb(await play(1.3, "neutral"))],
    ["elated.npz", writeMotionNpz(await play(1.4, "elated"))],
    ["run.bvh", new TextEncoder().encode(writeBvh(await play(3, "neutral")))],
  ] as const;
  await biped.dispose();
  return [...files];
}
