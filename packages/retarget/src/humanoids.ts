import { type Hierarchy, Motion, type RigFile, recogniseRig, type Skeleton } from "@ai4anim/animation";
import { anatomicalHierarchy, legLength, SIDES } from "@ai4anim/animation/internal";
import { type Pose, quantile, vec3At } from "@ai4anim/math";
import { calibrate, calibrateStance } from "./calibrate.js";
import type { Calibration } from "./calibration.js";
import { bindPose, measureFeet, type SkinBinding, upright } from "./stance.js";

/** A humanoid that motion can be taken from. */
export interface Performer extends Calibration {
  readonly skeleton: Skeleton;
  /** Of a flat foot's ankle, above y = 0. */
  readonly ankleHeight: number;
}

/** A humanoid that motion can also be put on. */
export interface Character extends Performer {
  /** The pose that it was modelled in, upright and facing +Z. */
  readonly stance: Pose;
  /** From the ankle to the tip of the toes, along the floor; 0 if there is no skin to tell. */
  readonly footLength: number;
  /** The joints as the body connects them, which need not be as the file does. */
  readonly anatomy: Hierarchy;
}

/** Settings for {@link describeCharacter}. */
export interface CharacterOptions {
  /** With it the bind pose is used, so that the rest pose may be anything. */
  skin?: SkinBinding;
  /** Overrides what is recognised. */
  rig?: RigFile;
}

/** Shares of the leg that an ankle can be above the floor, and the usual one. */
const [LOWEST_ANKLE, HIGHEST_ANKLE, USUAL_ANKLE] = [0.01, 0.4, 0.095];

/** Recognises a skeleton that stands in a T-pose, an A-pose or the like, with any joint axes. Throws a `RigError` for one that is no humanoid. */
export function describeCharacter(skeleton: Skeleton, options: CharacterOptions = {}): Character {
  const { hierarchy, rest } = skeleton;
  const { skin } = options;
  const pose = skin ? bindPose(skeleton, skin) : rest;
  const rig = recogniseRig(new Motion({ name: "stance", framerate: 1, hierarchy, ...pose }), options.rig, {
    byShape: true,
  });
  const stance = upright(pose, rig);
  const leg = legLength(stance, rig);
  const restDepth = Math.min(...SIDES.map((side) => vec3At(rest.positions, rig[`${side}Foot`])[1])) / leg;
  const feet = skin && measureFeet(skin, hierarchy.count, rig);
  const depths = [feet?.depth ?? Number.NaN, restDepth];
  const depth = depths.find((share) => share > LOWEST_ANKLE && share < HIGHEST_ANKLE) ?? USUAL_ANKLE;
  const anatomy = anatomicalHierarchy({ hierarchy, rest: stance });
  return {
    ...calibrateStance(stance, rig),
    skeleton,
    stance,
    anatomy,
    ankleHeight: depth * leg,
    footLength: Math.min(feet?.reach || 0, 0.5) * leg,
  };
}

/** Recognises whoever performs these clips, by how they move. The clips must share a skeleton, in metres with +Y up. */
export function describePerformer(motions: readonly Motion[], options: Pick<CharacterOptions, "rig"> = {}): Performer {
  const rig = recogniseRig(motions[0], options.rig, { byShape: true });
  const lowerAnkles = motions.flatMap((motion) =>
    motion.frameTimes().map((time) => Math.min(...SIDES.map((side) => motion.positionAt(time, rig[`${side}Foot`])[1]))),
  );
  return { ...calibrate(motions, rig), skeleton: motions[0].skeleton, ankleHeight: quantile(lowerAnkles, 0.2) };
}
