import { DEFAULT_TUNING, type Tuning } from "@ai4anim/controller";
import { createFrame, LIFT_OFF } from "@ai4anim/controller/internal";
import { clamp, type Pose, quantile } from "@ai4anim/math";
import { type Body, isUpright } from "./body.js";
import type { Coverage } from "./coverage.js";
import type { TrackedClip } from "./tracked-clip.js";
import { unvaried, VariationReader } from "./variation.js";

/** A body that is not upright walks where it faces, and in curves. */
const LONG_BODY: Partial<Tuning> = {
  mostSlip: 0.15,
  mostWaistTwist: 0,
  lean: 0,
  spotTurnRate: 1.2,
  turnRadius: 1.5,
  turnHalfLife: 0.25,
};

/** A person's tuning for an upright body. Another creature's steps are timed and sized as in its own clips. */
export function findTuning(clips: readonly TrackedClip[], body: Body, coverage: Coverage, stance: Pose): Tuning {
  if (isUpright(body)) return { ...DEFAULT_TUNING, sidestepSpeed: coverage.sidestepSpeed };
  const { legs, legLength } = body.anatomy;
  const reader = new VariationReader(body);
  const frame = createFrame(stance);
  const [swings, trails, flights]: number[][] = [[], [], []];
  for (const [i, clip] of clips.entries()) {
    const step = 1 / clip.motion.framerate;
    for (const [at, time] of clip.motion.frameTimes().slice(0, -1).entries()) {
      const phases = legs.map((_, leg) => clip.phaseAt(leg, time));
      if (phases.every((phase) => phase % 1 >= LIFT_OFF)) flights.push(coverage.speeds[i][at]);
      reader.frameAt(frame, unvaried(clip, time), 0);
      for (const [leg, { chain }] of legs.entries()) {
        const z = 3 * chain[chain.length - 1] + 2;
        if (phases[leg] % 1 < LIFT_OFF)
          trails.push(Math.abs(frame.pose.positions[z] - stance.positions[z]) / legLength);
        else swings.push((step * (1 - LIFT_OFF)) / (clip.phaseAt(leg, time + step) - phases[leg]));
      }
    }
  }
  const longestTrail = Math.max(DEFAULT_TUNING.longestTrail, 1.15 * quantile(trails, 0.995) || 0);
  return {
    ...DEFAULT_TUNING,
    ...LONG_BODY,
    stepSeconds: clamp(0.85 * quantile(swings, 0.5) || DEFAULT_TUNING.stepSeconds, 0.1, 1),
    flightSpeed: quantile(flights, 0.02) || DEFAULT_TUNING.flightSpeed,
    longestTrail,
    widestTrail: 0.8 * longestTrail,
    stanceTolerance: 0.11,
    ...body.agility,
  };
}
