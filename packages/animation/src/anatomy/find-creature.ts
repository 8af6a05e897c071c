import {
  type Anatomy,
  clonePose,
  DEGREE,
  InputError,
  indices,
  mean,
  type Pose,
  quantile,
  quatAt,
  quatFromYaw,
  rotated,
  turnBranch,
  unrotated,
  type Vec3,
  v3,
  vec3,
  yawOf,
} from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
import type { SkinnedBody } from "../body/skinned-body.js";
import { gatherJoints } from "../edit-motion.js";
import type { Skeleton } from "../hierarchy.js";
import { Motion } from "../motion.js";
import { spreadPoses } from "../rig/check-shape.js";
import type { CreatureRig } from "../rig/rig-file.js";
import { mirrorableJoints, selectBody } from "./body-joints.js";
import { type Creature, rootOfPose, shiftPose } from "./creature.js";
import { findForward } from "./facing.js";
import { describeLeg, findGroundedTips, ownLimb, tipBelow } from "./legs.js";
import { findSymmetry, type Symmetry } from "./pairs.js";
import { framesOf, rehang, usualOffset } from "./rehang.js";
import { findFlesh, findMissingTips, withTips } from "./skin.js";
import { meanPose, placeBones, straightened, symmetrised, upIn, uprightPoses } from "./stance.js";
import { coordinate, heightOf } from "./tree.js";
import { describeBody } from "./trunk.js";

/** Settings for {@link findCreature}. */
export interface CreatureOptions {
  /** Its skin, which tells flesh from controls, and where legs end. */
  body?: SkinnedBody;
  /** Corrections, as in a rig file. */
  rig?: CreatureRig;
}

/** About this many poses are looked at. */
const SAMPLES = 120;
/** A pose is symmetric if its joints lie within this share of its extent of their partners' images. */
const SYMMETRIC = 0.02;

/**
 * Finds the legs, spine, head and tail of any creature that stands on pairs of legs, from its shape and movement. Names
 * help, but are not needed. Give it all clips of the skeleton, with +Y up. Throws if it has no legs.
 */
export function findCreature(clips: readonly Motion[], { body, rig = {} }: CreatureOptions = {}): Creature {
  const flesh = body && findFlesh(clips[0].skeleton, body);
  const whole = sampleClips(clips);
  const trunk = selectBody(new Motion({ ...whole, hierarchy: rehang(whole, rig.parents) }), flesh, rig.ignore ?? []);
  const tips = flesh ? findMissingTips(trunk.skeleton, flesh) : [];
  const samples = withTips(trunk, tips);
  const upright = uprightPoses(framesOf(samples));
  const { reference, symmetry, feet, isRest } = findReference(samples, upright, clips.length > 1, rig.feet);
  const { partners } = symmetry;
  const named = (name: string | undefined): number[] => (name ? [reference.hierarchy.indexOf(name)] : []);

  const toes = feet.flatMap((foot) => [foot, partners[foot]]);
  const extended = clips.map((clip) => withTips(clip, tips));
  const facing = findForward(reference, symmetry, toes, extended);
  const isReversed =
    rig.forward !== undefined && pointsAgainst(rig.forward, facing.forward, reference.rest, upright[0]);
  const facingPose = turned(reference.rest, (isReversed ? Math.PI : 0) - yawOf(facing.forward));
  const needed = [...toes, ...named(rig.head), ...named(rig.tail)];
  const kept = mirrorableJoints({ ...reference, rest: facingPose }, partners, needed);
  const hierarchy = reference.hierarchy.select(kept);
  const mirror = kept.map((joint) => kept.indexOf(partners[joint]));
  const reduce = (pose: Pose): Pose => gatherJoints(pose, reference.hierarchy.count, kept);
  const straight = { hierarchy, rest: straightened({ hierarchy, rest: reduce(facingPose) }, mirror) };

  const ends = toes.map((toe) => kept.indexOf(toe));
  const across = (joint: number): number => mirror[joint];
  const describe = (rest: Pose): Anatomy => {
    const limbs = ends
      .filter((end) => coordinate(rest, end, 0) > 0)
      .sort((a, b) => coordinate(rest, b, 2) - coordinate(rest, a, 2))
      .map((end) => ownLimb(straight, mirror, end, ends));
    if (limbs.length === 0 || limbs.some((limb) => limb.length < 2)) throw noLegs("its legs have no joints to bend");
    const [head, tail] = [rig.head, rig.tail].map((name) => (name ? hierarchy.indexOf(name) : undefined));
    const legs = limbs
      .map((limb) => describeLeg(rest, limb))
      .flatMap((left) => [left, { chain: left.chain.map(across), soles: left.soles.map(across) }]);
    return describeBody({ hierarchy, rest }, mirror, legs, { head, tail });
  };
  const poses = upright.map(reduce);
  const draft = describe(straight.rest);
  const standsSo = isRest && (clips.length < 2 || standsAsTall(straight.rest, poses, draft));
  const rest = standsSo ? straight.rest : findStance(straight, draft, poses);
  const anatomy = describe(rest);
  const floor = putOnGround(rest, anatomy, poses, standsSo);

  const doubts = [
    !facing.isSure && !rig.forward && `Its front is a guess. If it walks backwards, set "forward"`,
    symmetry.error > 2 * SYMMETRIC && `Its two sides differ, and were made alike. To leave joints out, set "ignore"`,
    !standsSo && clips.length < 2 && !rig.feet && `Its legs were told from one clip. If they are wrong, set "feet"`,
    anatomy.look.length === 0 && `No head was found. If it has one, set "head"`,
  ].flatMap((doubt) => (doubt ? `${doubt} under "creature" in a rig file.` : []));
  return { skeleton: { hierarchy, rest }, anatomy, tips: tips.filter((tip) => hierarchy.has(tip.name)), floor, doubts };
}

/** The creature, or nothing if there are no legs. */
export function tryCreature(clips: readonly Motion[], options?: CreatureOptions): Creature | undefined {
  try {
    return findCreature(clips, options);
  } catch (error) {
    if (error instanceof InputError && error.code === "no-legs") return undefined;
    throw error;
  }
}

function noLegs(cause: string): InputError {
  const remedy = 'If it has legs, name their ends in a rig file: {"creature": {"feet": […]}}.';
  return new InputError("no-legs", `No legs are found: ${cause}. ${remedy}`);
}

function sampleClips(clips: readonly Motion[]): Motion {
  const poses = clips
    .flatMap((clip) => spreadPoses(clip, Math.ceil(SAMPLES / clips.length)))
    .filter((pose) => allFinite(pose.positions) && allFinite(pose.rotations));
  if (poses.length === 0) throw noLegs("no pose is made of numbers");
  const join = (field: keyof Pose): Float32Array => Float32Array.from(poses.flatMap((pose) => [...pose[field]]));
  const frames = { positions: join("positions"), rotations: join("rotations") };
  return new Motion({ name: clips[0].name, framerate: 1, ...clips[0].skeleton, ...frames });
}

/**
 * A pose that shows the creature standing, with one foot of each pair. It is the rest pose where that will do, so that
 * all takes of a file agree; else the mean of the poses.
 */
function findReference(
  samples: Motion,
  upright: readonly Pose[],
  hasManyClips: boolean,
  givenFeet: readonly string[] | undefined,
): { reference: Skeleton; symmetry: Symmetry; feet: number[]; isRest: boolean } {
  const { hierarchy } = samples;
  // Where clips hold a bone elsewhere than the rest pose does, they are right.
  const offsets = hierarchy.parents.map((parent, joint) => usualOffset(upright, Math.max(0, parent), joint));
  const rest = clonePose(samples.skeleton.rest);
  if (hasManyClips) placeBones(rest, hierarchy, offsets);
  const [atRest, usual] = [rest, meanPose(hierarchy, upright)].map((pose) => {
    const reference = { hierarchy, rest: pose };
    const symmetry = findSymmetry(reference);
    return { reference, symmetry, feet: findGroundedTips(reference, symmetry.partners), isRest: pose === rest };
  });
  const isUpright = framesOf(samples).some((pose) => vec3.angle(upIn(pose, 0), upIn(rest, 0)) < 40 * DEGREE);
  const isEven = atRest.symmetry.error < Math.max(SYMMETRIC, usual.symmetry.error);
  // One that is modelled on two legs may walk on four.
  const walksOnMore =
    hasManyClips && usual.feet.length > atRest.feet.length && atRest.feet.every((foot) => usual.feet.includes(foot));
  const found = isUpright && isEven && atRest.feet.length > 0 && !walksOnMore ? atRest : usual;
  const { partners } = found.symmetry;
  const given = hierarchy.indicesOf(givenFeet ?? []).map((foot) => tipBelow(found.reference, foot));
  const single = given.find((foot) => partners[foot] === foot);
  if (single !== undefined) throw noLegs(`"${hierarchy.names[single]}" has no partner on the other side`);
  const feet = given.length > 0 ? [...new Set(given.map((foot) => Math.min(foot, partners[foot])))] : found.feet;
  if (feet.length === 0) throw noLegs("no pair of limbs reaches down to the ground");
  return { ...found, feet };
}

/** Whether an axis of the file points against a direction of the reference pose, in a pose of the file's first clip. */
function pointsAgainst(axis: string, direction: Vec3, reference: Pose, pose: Pose): boolean {
  const inFile = rotated(unrotated(direction, quatAt(reference.rotations, 0)), quatAt(pose.rotations, 0));
  return inFile["xyz".indexOf(axis[1])] * (axis[0] === "-" ? -1 : 1) < 0;
}

function turned(pose: Pose, yaw: number): Pose {
  const copy = clonePose(pose);
  turnBranch(copy, indices(pose.positions.length / 3), quatFromYaw(yaw));
  return copy;
}

function toeHeights(pose: Pose, { legs }: Anatomy): number[] {
  return legs.map(({ soles }) => Math.min(...soles.map((sole) => heightOf(pose, sole))));
}

/** How high the hips are above the lowest foot. */
function hipHeight(pose: Pose, anatomy: Anatomy): number {
  return mean(anatomy.root.center.map((hip) => heightOf(pose, hip))) - Math.min(...toeHeights(pose, anatomy));
}

function standsAsTall(rest: Pose, poses: readonly Pose[], anatomy: Anatomy): boolean {
  const heights = poses.map((pose) => hipHeight(pose, anatomy));
  return Math.abs(quantile(heights, 0.6) - hipHeight(rest, anatomy)) < 0.2 * anatomy.legLength;
}

/** The mean of the poses that stand tallest with all feet down. */
function findStance(skeleton: Skeleton, anatomy: Anatomy, poses: readonly Pose[]): Pose {
  const fault = (pose: Pose): number => {
    const heights = toeHeights(pose, anatomy);
    return 2 * (Math.max(...heights) - Math.min(...heights)) - hipHeight(pose, anatomy);
  };
  const standing = poses.toSorted((a, b) => fault(a) - fault(b)).slice(0, Math.ceil(poses.length / 5));
  const usual = meanPose(skeleton.hierarchy, standing);
  return symmetrised(turned(usual, -rootOfPose(usual, anatomy.root).yaw), skeleton, anatomy.mirror);
}

/** Moves a stance onto the ground at the origin, and returns the height of the ground in the poses. */
function putOnGround(stance: Pose, anatomy: Anatomy, poses: readonly Pose[], isFileRest: boolean): number {
  const { legLength } = anatomy;
  const lowest = (pose: Pose): number => Math.min(...toeHeights(pose, anatomy));
  const planted = quantile(poses.map(lowest), 0.35);
  const isNearZero = (height: number): boolean => height > -0.02 * legLength && height < 0.2 * legLength;
  const trustsRest = isFileRest && isNearZero(lowest(stance));
  const known = trustsRest ? lowest(stance) : planted;
  const soleHeight = isNearZero(known) ? Math.max(0, known) : 0.02 * legLength;
  shiftPose(stance, v3(0, soleHeight - lowest(stance), -rootOfPose(stance, anatomy.root).position[2]));
  // Clips that are far above the ground that their skeleton stands on are jumps or flight.
  return trustsRest && planted - known > 0.05 * legLength ? 0 : planted - soleHeight;
}
