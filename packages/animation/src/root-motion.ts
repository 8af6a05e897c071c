import {
  createPose,
  indices,
  type Pose,
  quantile,
  quatFromYaw,
  setQuatAt,
  Tensor,
  unknownNameError,
} from "@ai4anim/math";
import { smoothTrack, unwrapAngles } from "@ai4anim/math/internal";
import { transformMotion } from "./edit-motion.js";
import { Hierarchy } from "./hierarchy.js";
import { RootModule } from "./modules/root.js";
import { Motion } from "./motion.js";
import { rootJointsOf } from "./rig/humanoid-rig.js";
import { findRig } from "./rig/recognise-rig.js";

/**
 * - "keep": the hips travel, as captured.
 * - "in-place": travel over the ground is taken out. Height, sway and turning stay.
 * - "root-node": a new top joint on the ground carries the travel and the heading, as game engines expect.
 */
export const ROOT_MOTION_MODES = ["keep", "in-place", "root-node"] as const;
/** What becomes of a clip's travel over the ground. */
export type RootMotionMode = (typeof ROOT_MOTION_MODES)[number];

/** In seconds. Sway that is quicker than this stays with the hips. */
const SMOOTHING = 0.15;

/** A clip with its root motion in the given form. It must have +Y up. */
export function withRootMotion(source: Motion, mode: RootMotionMode): Motion {
  if (!ROOT_MOTION_MODES.includes(mode)) throw unknownNameError("mode", mode, ROOT_MOTION_MODES);
  if (mode === "keep") return source;
  const motion = transformMotion(source, {});
  const { hierarchy, frameCount } = motion;
  const travels = indices(hierarchy.count).map((joint) => travelOf(motion, joint));
  const rig = findRig(motion);
  const hips = rig?.hips ?? hierarchy.parentFirst.find((joint) => travels[joint] >= quantile(travels, 0.5) / 2) ?? 0;
  const times = motion.frameTimes();
  const route = smoothTrack(
    times.flatMap((time) => motion.positionAt(time, hips).with(1, 0)),
    3,
    SMOOTHING * motion.framerate,
  );

  if (mode === "in-place") {
    // Groups above the hips that never move stay where they are.
    const moves = travels.map(
      (travel, joint) => travel > 0 || joint === hips || hierarchy.ancestorsOf(joint).includes(hips),
    );
    const positions = motion.positions.map((value, i) =>
      moves[Math.floor(i / 3) % hierarchy.count]
        ? value - route[3 * Math.floor(i / 3 / hierarchy.count) + (i % 3)]
        : value,
    );
    return new Motion({ ...motion, positions });
  }

  const root = { ...createPose(frameCount), positions: route };
  if (rig) {
    const module = new RootModule(motion, rootJointsOf(rig));
    for (const [frame, yaw] of smoothTrack(
      unwrapAngles(times.map((time) => module.yawAt(time))),
      1,
      SMOOTHING * motion.framerate,
    ).entries())
      setQuatAt(root.rotations, frame, quatFromYaw(yaw));
  }
  return withTopJoint(motion, "RootMotion", root);
}

/** Hangs all roots from a new first joint, which follows `track` or stays at the origin. No other joint moves. */
export function withTopJoint(source: Motion, wantedName: string, track: Pose = createPose(source.frameCount)): Motion {
  const motion = transformMotion(source, {});
  const { names, parents, roles } = motion.hierarchy;
  let name = wantedName;
  while (names.includes(name)) name += "_";
  const hierarchy = new Hierarchy([name, ...names], [-1, ...parents.map((parent) => parent + 1)], roles);
  return new Motion({
    ...motion,
    hierarchy,
    ...prependJoint(track, motion),
    rest: prependJoint(createPose(1), motion.skeleton.rest),
  });
}

/** How far a joint ranges over the ground. */
function travelOf(motion: Motion, joint: number): number {
  const track = motion.sample(undefined, { joints: [joint] }).positions;
  const [xs, zs] = [0, 2].map((axis) => track.filter((_, i) => i % 3 === axis));
  return Math.hypot(quantile(xs, 1) - quantile(xs, 0), quantile(zs, 1) - quantile(zs, 0));
}

function prependJoint(first: Pose, others: Pose): Pose {
  const frameCount = first.positions.length / 3;
  const join = (a: Float32Array, b: Float32Array): Float32Array => {
    const [widthA, widthB] = [a.length / frameCount, b.length / frameCount];
    return Tensor.concat([new Tensor([frameCount, widthA], a), new Tensor([frameCount, widthB], b)]).data;
  };
  return { positions: join(first.positions, others.positions), rotations: join(first.rotations, others.rotations) };
}
