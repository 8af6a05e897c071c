import { findContacts, Hierarchy, Motion } from "@ai4anim/animation";
import type { BodyPlan } from "@ai4anim/animation/internal";
import {
  between,
  clamp,
  createPose,
  flat,
  indices,
  lerp,
  mean,
  quantile,
  setVec3At,
  sum,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { smoothTrack } from "@ai4anim/math/internal";
import { limitJolts } from "./limit-jolts.js";

/** In seconds: how long a foot takes to grip and to let go, and the shortest stand or step. */
const [GRIP, SHORTEST] = [0.05, 0.07];
/** In leg lengths a second. Of a foot's planted joints, one that is faster than another by this bears little. */
const PIVOT_SPEED = 0.03;
/** A foot slower than this share of the body is planted too, though it slides too much for a contact, or stands on a step. */
const LEFT_BEHIND = 0.45;
/** In leg lengths a second. A foot much faster than this over the ground is landing or leaving it, and does not slide. */
const FASTEST_SLIDE = 1.3;

/** For each leg, how far its foot must be moved in each frame to stay where it is planted: [frame][xyz]. Nothing if none ever is. */
export function findFootOffsets(motion: Motion, plan: BodyPlan): Float32Array[] | undefined {
  const { frameCount, framerate } = motion;
  const frames = indices(frameCount);
  const soles = plan.legs.flatMap((leg) => leg.soles);
  const contacts = findSoleContacts(motion, plan);
  const moveOf = (frame: number, joint: number): Vec3 =>
    between(
      vec3At(motion.frame(Math.max(0, frame - 1)).positions, joint),
      vec3At(motion.frame(frame).positions, joint),
    );
  const stepOf = (frame: number, joint: number): Vec3 => flat(moveOf(frame, joint));
  const bodySteps = smoothTrack(
    frames.map((frame) => vec3.length(stepOf(frame, plan.root.center[0]))),
    1,
    GRIP * framerate,
  );
  const isDown = (frame: number, sole: number): boolean =>
    contacts[frame * soles.length + soles.indexOf(sole)] > 0 ||
    (frame > 0 && vec3.length(moveOf(frame, sole)) < LEFT_BEHIND * bodySteps[frame]);
  const plantedSteps = frames
    .slice(1)
    .flatMap((frame) => soles.filter((sole) => isDown(frame, sole)).map((sole) => stepOf(frame, sole)));
  if (plantedSteps.length === 0) return undefined;
  // Under a clip that stays on the spot, the ground moves.
  const drift = indices(3).map((axis) =>
    quantile(
      plantedSteps.map((step) => step[axis]),
      0.5,
    ),
  ) as Vec3;
  const ground = vec3.length(drift) > mean(bodySteps) ? drift : v3();

  return plan.legs.map((leg) => {
    const slips = leg.soles.map((sole) =>
      frames.map((frame) => (frame > 0 ? between(ground, stepOf(frame, sole)) : v3())),
    );
    const speeds = slips.map((steps) =>
      smoothTrack(
        steps.map((step) => (vec3.length(step) * framerate) / plan.legLength),
        1,
        GRIP * framerate,
      ),
    );
    const stands = findStands(
      frames.map((frame) => leg.soles.some((sole) => isDown(frame, sole))),
      SHORTEST * framerate,
    );
    const grips = smoothTrack(
      frames.map((frame) => Number(stands.some(([first, last]) => frame >= first && frame <= last))),
      1,
      GRIP * framerate,
    );
    const undone = new Float32Array(3 * frameCount);
    for (let frame = 1; frame < frameCount; frame++) {
      // The foot rolls about its slowest joint, so only that one is held.
      const slowest = Math.min(...speeds.map((track) => track[frame]));
      const weights = speeds.map((track) => Math.exp((slowest - track[frame]) / PIVOT_SPEED));
      const slip = v3();
      for (const [sole, weight] of weights.entries())
        vec3.scaleAndAdd(slip, slip, slips[sole][frame], weight / sum(weights));
      const hold = grips[frame] / (1 + ((vec3.length(slip) * framerate) / plan.legLength / FASTEST_SLIDE) ** 8);
      setVec3At(undone, frame, vec3.scaleAndAdd(slip, vec3At(undone, frame - 1), slip, -hold));
    }
    return limitJolts(centred(undone, stands), motion, leg.soles, plan.legLength);
  });
}

/** Files need not have their floor at zero or stand on it at rest, so each sole's own lowest heights are taken for that. */
function findSoleContacts(motion: Motion, { legs, legLength, root }: BodyPlan): Uint8Array {
  const soles = legs.flatMap((leg) => leg.soles);
  const joints = [root.center[0], ...soles];
  const { positions, rotations } = motion.sample(undefined, { joints });
  const rest = createPose(joints.length);
  for (const joint of joints.keys())
    rest.positions[3 * joint + 1] = quantile(
      positions.filter((_, i) => i % (3 * joints.length) === 3 * joint + 1),
      0.1,
    );
  const hierarchy = new Hierarchy(
    joints.map((_, i) => `${i}`),
    joints.map(() => -1),
  );
  const footed = { legLength, legs: [{ soles: soles.map((_, i) => i + 1) }] };
  return findContacts(new Motion({ ...motion, hierarchy, positions, rotations, rest }), footed);
}

/** The ranges of frames in which a foot is down, without flickers of fewer than `shortest` frames. */
function findStands(isDown: readonly boolean[], shortest: number): [first: number, last: number][] {
  const stands: [number, number][] = [];
  for (const [frame, down] of isDown.entries()) {
    const previous = stands.at(-1);
    if (down && previous && frame - previous[1] <= Math.max(1, shortest)) previous[1] = frame;
    else if (down) stands.push([frame, frame]);
  }
  return stands.filter(([first, last]) => last - first + 1 >= shortest);
}

/** Plants the foot in the middle of each stand's slide, and lets it make up the difference in the air. */
function centred(undone: Float32Array, stands: readonly (readonly [number, number])[]): Float32Array {
  const middles = stands.map(([first, last]) =>
    indices(3).map((axis) => mean(indices(last - first + 1).map((i) => undone[3 * (first + i) + axis]))),
  );
  let stand = 0;
  return undone.map((value, i) => {
    const frame = Math.floor(i / 3);
    if (frame >= stands[stand + 1]?.[0]) stand++;
    if (stand + 1 >= stands.length) return value - (middles[stand]?.[i % 3] ?? 0);
    const [lift, landing] = [stands[stand][1], stands[stand + 1][0]];
    const share = clamp((frame - lift) / (landing - lift));
    return value - lerp(middles[stand][i % 3], middles[stand + 1][i % 3], share * share * (3 - 2 * share));
  });
}
