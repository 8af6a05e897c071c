import { writeBvh } from "@ai4anim/export";
import { Biped, runScript, type ScriptSegment } from "@ai4anim/locomotion";

const FPS = 60;
const stand = (seconds: number): ScriptSegment => ({ seconds, velocity: [0, 0] });

function walk(style: string, speed: number): ScriptSegment[] {
  const legs = [0, 1.2, 2.6].map(
    (yaw): ScriptSegment => ({ seconds: 3, velocity: [speed * Math.sin(yaw), speed * Math.cos(yaw)], style }),
  );
  return [...legs, { ...stand(2), style }];
}

const SCRIPTS: Readonly<Record<string, readonly ScriptSegment[]>> = {
  walk: walk("neutral", 1.3),
  run: walk("neutral", 3.2),
  angry: walk("angry", 1.3),
  elated: walk("elated", 1.4),
  rushed: walk("rushed", 1.6),
  skipping: walk("skipping", 1.6),
  backwards: [{ seconds: 6, velocity: [0, -0.8], facing: [0, 1] }, stand(2)],
  sidestep: [0.6, -0.6].map((x): ScriptSegment => ({ seconds: 4, velocity: [x, 0], facing: [0, 1] })),
  stand: [stand(6)],
};

/** BVH files by name, which the shipped model makes when they are read. */
export function generatedClips(): Map<string, () => Promise<Uint8Array>> {
  const generate = async (segments: readonly ScriptSegment[]): Promise<Uint8Array> => {
    const biped = await Biped.load();
    try {
      return new TextEncoder().encode(writeBvh(await runScript(biped, { fps: FPS, segments })));
    } finally {
      await biped.dispose();
    }
  };
  return new Map(Object.entries(SCRIPTS).map(([name, segments]) => [`${name}.bvh`, () => generate(segments)]));
}
