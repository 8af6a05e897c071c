import type { Motion } from "@ai4anim/animation";
import type { ActionClip } from "@ai4anim/controller";
import { indices, v3, vec3, vec3At } from "@ai4anim/math";
import type { Biped } from "../biped.js";
import { runScript } from "../control-script.js";
import { RATE } from "./subject.js";

/** One action, played from a stand until the character stands again. */
export interface ActionTrial {
  readonly name: string;
  readonly motion: Motion;
  /** In cm: the furthest that the hips or the head are from midway between two frames, in the clip and its blends. */
  readonly bodyPop: number;
}

/** Seconds of standing before and after. */
const [BEFORE, AFTER] = [0.2, 1];

export async function tryActions(biped: Biped, clips: Readonly<Record<string, ActionClip>>): Promise<ActionTrial[]> {
  const joints = [0, ...biped.anatomy.look.slice(-1)];
  const trials: ActionTrial[] = [];
  biped.addActions(clips);
  for (const [name, { seconds }] of Object.entries(clips)) {
    await biped.reset();
    const segments = [
      { seconds: BEFORE, velocity: [0, 0] as const },
      { seconds: seconds + AFTER, velocity: [0, 0] as const, action: name },
    ];
    const motion = await runScript(biped, { fps: RATE, segments }, { name });
    let pop = 0;
    for (const frame of indices(motion.frameCount - 2))
      for (const joint of joints) {
        const [before, now, after] = [0, 1, 2].map((i) => vec3At(motion.frame(frame + i).positions, joint));
        pop = Math.max(pop, vec3.distance(now, vec3.lerp(v3(), before, after, 0.5)));
      }
    trials.push({ name, motion, bodyPop: 100 * pop });
  }
  return trials;
}
