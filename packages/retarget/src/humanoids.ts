import {
  type Hierarchy,
  type HumanoidRig,
  Motion,
  type RigFile,
  recogniseRig,
  type Skeleton,
} from "@ai4anim/animation";
import {
  anatomicalHierarchy,
  legLength,
  SIDES,
  withLimbsAttached,
  withSidesSwapped,
} from "@ai4anim/animation/internal";
import { type Pose, type ReadonlyVec3, vec3At } from "@ai4anim/math";
import { calibrateStance } from "./calibrate.js";
import type { Calibration } from "./calibration.js";
import { attachFollowers } from "./followers.js";
import { findPerformerAxes } from "./performer-axes.js";
import { findFooting, USUAL_ANKLE } from "./performer-floor.js";
import { type SkinCentres, skinCentreIn } from "./skin-centres.js";
import { bindPose, measureFeet, type SkinBinding, upright } from "./stance.js";

/** A humanoid that motion can be taken from. */
export interface Performer extends Calibration {
  readonly skeleton: Skeleton;
  /** Of a flat foot's ankle, above y = 0. */
  readonly ankleHeight: number;
  /** The height of the floor that its clips are on. Absent where the ground may be anywhere, as in live playback. */
  readonly floor?: number;
}

/** A humanoid that motion can also be put on. */
export interface Character extends Performer {
  /** The pose that it was modelled in, upright and facing +Z. */
  readonly stance: Pose;
  /** From the ankle to the tip of the toes, along the floor; 0 if there is no skin to tell. */
  readonly footLength: number;
  /** The joints as the body connects them, which need not be as the file does. */
  readonly anatomy: Hierarchy;
  /** As in {@link CharacterOptions}. */
  readonly skinCentres?: CharacterOptions["skinCentres"];
}

/** Settings for {@link describeCharacter}. */
export interface CharacterOptions {
  /** With it the bind pose is used, so that the rest pose may be anything. */
  skin?: SkinBinding;
  /**
   * For each joint that carries skin, the weighted mean of its vertices, in its own space and the skeleton's unit.
   * With it, roots and controls that carry skin travel with the body.
   */
  skinCentres?: readonly (ReadonlyVec3 | undefined)[];
  /** Overrides what is recognised. */
  rig?: RigFile;
}

/** Shares of the leg that an ankle can be above the floor. */
const [LOWEST_ANKLE, HIGHEST_ANKLE] = [0.01, 0.45];
/** A foot whose skin lies this share of the leg behind its ankle points backwards. */
const BEHIND = 0.03;

/** Recognises a skeleton that stands in a T-pose, an A-pose or the like, with any joint axes. Throws a `RigError` for one that is no humanoid. */
export function describeCharacter(skeleton: Skeleton, options: CharacterOptions = {}): Character {
  const { hierarchy, rest } = skeleton;
  const { skin, skinCentres = [] } = options;
  const bound = (joints: Hierarchy): Pose => (skin ? bindPose({ hierarchy: joints, rest }, skin) : rest);
  const pose = bound(hierarchy);
  const found = recogniseRig(new Motion({ name: "stance", framerate: 1, hierarchy, ...pose }), options.rig, {
    byShape: true,
  });
  const areSidesStated = Boolean(options.rig?.joints?.leftFoot || hierarchy.roles.leftFoot);
  const rig = !areSidesStated && hasSkinBehind(pose, found, skinCentres) ? withSidesSwapped(found) : found;
  const body = withLimbsAttached(anatomicalHierarchy({ hierarchy, rest: pose }), rig);
  const anatomy = attachFollowers(body, rest, rig, skinCentres);
  const stance = upright(bound(anatomy), rig);
  const leg = legLength(stance, rig);
  const restDepth = Math.min(...SIDES.map((side) => vec3At(rest.positions, rig[`${side}Foot`])[1])) / leg;
  const feet = skin && measureFeet(skin, hierarchy.count, rig);
  const depths = [feet?.depth ?? Number.NaN, restDepth];
  const depth = depths.find((share) => share > LOWEST_ANKLE && share < HIGHEST_ANKLE) ?? USUAL_ANKLE;
  return {
    ...calibrateStance(stance, rig, skinCentres),
    skeleton,
    stance,
    anatomy,
    skinCentres,
    ankleHeight: depth * leg,
    footLength: Math.min(feet?.reach || 0, 0.5) * leg,
  };
}

/** Where there are no toes, only the skin tells that left and right are the wrong way round. */
function hasSkinBehind(pose: Pose, rig: HumanoidRig, skinCentres: SkinCentres): boolean {
  const stance = upright(pose, rig);
  const centre = rig.leftToes === undefined ? skinCentreIn(stance, skinCentres, rig.leftFoot) : undefined;
  return (
    centre !== undefined && centre[2] < vec3At(stance.positions, rig.leftFoot)[2] - BEHIND * legLength(stance, rig)
  );
}

/**
 * Recognises whoever performs these clips, which must share a skeleton, in metres with +Y up. Poses count from the rest
 * pose where that stands straight, so one that is held for a whole clip is kept. Otherwise the joints' axes are learnt
 * from how they move.
 */
export function describePerformer(motions: readonly Motion[], options: Pick<CharacterOptions, "rig"> = {}): Performer {
  const rig = recogniseRig(motions[0], options.rig, { byShape: true });
  const axes = findPerformerAxes(motions, rig);
  const { travels, ...footing } = findFooting(motions, axes);
  // Only a walk shows that the knees never straighten by the solver's fault, and not because the performer sits.
  const { skeleton } = motions[0];
  const leg = travels ? axes.calibration.legLength : legLength(skeleton.rest, rig);
  return { ...axes.calibration, ...footing, legLength: leg, skeleton };
}

/** The plainest pose that is known of a performer. */
export function stanceOf(performer: Performer | Character): Pose {
  return "stance" in performer ? performer.stance : performer.skeleton.rest;
}
