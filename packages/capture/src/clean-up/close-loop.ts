import { Motion, transformMotion } from "@ai4anim/animation";
import { findBodyPlan, findTravellers, placeAt, type Travellers } from "@ai4anim/animation/internal";
import {
  between,
  clonePose,
  compose,
  copyPose,
  createPose,
  IDENTITY,
  inverted,
  localToWorld,
  type Pose,
  poseView,
  q4,
  quat,
  quatAt,
  setQuatAt,
  worldToLocal,
} from "@ai4anim/math";
import type { CleanUpOptions } from "./options.js";

/**
 * Makes a clip's last frame its first again, as far on as the body has travelled. The difference is spread evenly over
 * the clip, so it should be small, as in the range that {@link findLoop} gives.
 */
export function closeLoop(source: Motion, { rig }: Pick<CleanUpOptions, "rig"> = {}): Motion {
  const motion = transformMotion(source, {});
  const { parents, count } = motion.hierarchy;
  const last = motion.frameCount - 1;
  const wanted = cyclesOn(motion, findTravellers(motion, findBodyPlan(motion, rig)), 0, 1);
  worldToLocal(wanted, wanted, parents);
  worldToLocal(motion, motion, parents);
  const found = clonePose(motion.frame(last));
  for (let joint = 0; joint < count; joint++) {
    const turn = compose(quatAt(wanted.rotations, joint), inverted(quatAt(found.rotations, joint)));
    for (let frame = 1; frame <= last; frame++) {
      const [at, share] = [frame * count + joint, frame / last];
      setQuatAt(motion.rotations, at, compose(quat.slerp(q4(), IDENTITY, turn, share), quatAt(motion.rotations, at)));
      for (let i = 0; i < 3; i++)
        motion.positions[3 * at + i] += share * (wanted.positions[3 * joint + i] - found.positions[3 * joint + i]);
    }
  }
  return new Motion({ ...motion, ...localToWorld(motion, motion, parents) });
}

/** A closed loop with one more cycle before it and one after. */
export function withNeighbours(motion: Motion, travellers: Travellers): Motion {
  const { count } = motion.hierarchy;
  const period = motion.frameCount - 1;
  const frames = createPose((3 * period + 1) * count);
  for (let frame = 0; frame <= 3 * period; frame++)
    copyPose(
      poseView(frames, frame * count, count),
      cyclesOn(motion, travellers, frame % period, Math.floor(frame / period) - 1),
    );
  return new Motion({ ...motion, ...frames });
}

/** A frame's pose, moved on by the travel of some whole cycles. */
function cyclesOn(motion: Motion, travellers: Travellers, frame: number, cycles: number): Pose {
  const travel = between(placeAt(motion, travellers, 0), placeAt(motion, travellers, motion.frameCount - 1));
  const pose = clonePose(motion.frame(frame));
  for (let i = 0; i < pose.positions.length; i++)
    if (travellers.moves[Math.floor(i / 3)]) pose.positions[i] += cycles * travel[i % 3];
  return pose;
}
