import type { HumanoidRig, Motion } from "@ai4anim/animation";
import { legLength, midpointOf, SIDES, type Side } from "@ai4anim/animation/internal";
import { between, type Pose, unit, vec3, vec3At } from "@ai4anim/math";

/** A frame, with how much it says about each part of a calibration. */
export interface Sample {
  readonly pose: Pose;
  /** How much this is a relaxed, upright stance. */
  readonly neutral: number;
  /** How much each foot stands flat. */
  readonly planted: Readonly<Record<Side, number>>;
}

const SAMPLE_RATE = 15;

export function takeSamples(motion: Motion, rig: HumanoidRig): Sample[] {
  const times = motion.duration > 0 ? motion.trainingTimes(Math.min(SAMPLE_RATE, motion.framerate)) : [0];
  const speed = (time: number, joint: number): number => vec3.length(motion.velocityAt(time, joint));
  return times.flatMap((time) => {
    const pose = motion.frame(motion.frameAt(time));
    const [hips, shoulders] = [midpointOf(pose, rig, "UpperLeg"), midpointOf(pose, rig, "UpperArm")];
    const lowerAnkle = Math.min(...SIDES.map((side) => vec3At(pose.positions, rig[`${side}Foot`])[1]));
    const isUpright = hips[1] - lowerAnkle > 0.88 * legLength(pose, rig) && unit(between(hips, shoulders))[1] > 0.94;
    const flatness = (side: Side): number => {
      const [foot, toes] = [rig[`${side}Foot`], rig[`${side}Toes`]];
      const movement = speed(time, foot) + speed(time, toes ?? foot);
      const lift = vec3At(pose.positions, foot)[1] - lowerAnkle;
      return (isUpright ? 1 : 0.01) / ((0.15 + movement) ** 3 * (1 + (lift / 0.02) ** 2));
    };
    const sample = {
      pose,
      neutral: (isUpright ? 1 : 0.001) / (0.5 + speed(time, rig.hips)) ** 2,
      planted: { left: flatness("left"), right: flatness("right") },
    };
    const isUsable =
      Number.isFinite(sample.neutral + sample.planted.left + sample.planted.right) &&
      pose.rotations.every(Number.isFinite) &&
      pose.positions.every(Number.isFinite);
    return isUsable ? [sample] : [];
  });
}
