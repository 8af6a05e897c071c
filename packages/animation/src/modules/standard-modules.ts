import { indices, type Pose, quantile, vec3At } from "@ai4anim/math";
import type { Motion } from "../motion.js";
import { spreadPoses } from "../rig/check-shape.js";
import { type HumanoidRig, legLength, rootJointsOf, SIDES } from "../rig/humanoid-rig.js";
import { readJointName } from "../rig/joint-names.js";
import { findRig } from "../rig/recognise-rig.js";
import { ContactModule } from "./contact.js";
import { GuidanceModule } from "./guidance.js";
import { MirrorModule } from "./mirror.js";
import type { ModuleFactory } from "./module.js";
import { MotionModule } from "./motion.js";
import { RootModule, type RootOptions } from "./root.js";
import { findPartners } from "./symmetry.js";
import { TrackingModule } from "./tracking.js";

interface Anatomy {
  readonly root: RootOptions | undefined;
  readonly feet: readonly number[];
  /** A foot that is slower than this is planted, in the clip's units per second. */
  readonly plantedSpeed: number;
}

/**
 * Attaches every module that can be set up from the skeleton alone. A humanoid gets them all. Another creature gets contacts
 * for its paired limbs, and a root and guidance if its names tell left from right and it has two feet, or more and a head.
 * The clip must have +Y up. Its mirror goes by `symmetricPose`, or else by the rest pose.
 */
export function addStandardModules(motion: Motion, options: { symmetricPose?: Pose } = {}): Motion {
  const rig = findRig(motion, { byShape: true });
  const { root, feet, plantedSpeed } = rig ? humanAnatomy(motion, rig) : guessAnatomy(motion);
  const { symmetricPose = motion.skeleton.rest } = options;
  const factories: (ModuleFactory | false | undefined)[] = [
    (clip) => new MotionModule(clip),
    (clip) => new MirrorModule(clip, { symmetricPose }),
    root && ((clip) => new RootModule(clip, root)),
    root && ((clip) => new GuidanceModule(clip)),
    feet.length > 0 &&
      ((clip) => new ContactModule(clip, { sensors: feet.map((joint) => ({ joint, maxSpeed: plantedSpeed })) })),
    rig && ((clip) => new TrackingModule(clip, { head: rig.head, leftWrist: rig.leftHand, rightWrist: rig.rightHand })),
  ];
  return motion.addModules(...factories.filter((factory) => typeof factory === "function"));
}

function humanAnatomy(motion: Motion, rig: HumanoidRig): Anatomy {
  const feet = SIDES.flatMap((side) => [rig[`${side}Foot`], rig[`${side}Toes`] ?? []].flat());
  return { root: rootJointsOf(rig), feet, plantedSpeed: 0.3 * legLength(motion.frame(0), rig) };
}

/** Feet are the lowest ends of the paired limbs that reach the ground. */
function guessAnatomy(motion: Motion): Anatomy {
  const { hierarchy } = motion;
  const partners = findPartners(motion.skeleton);
  const poses = spreadPoses(motion, 30);
  const lows = indices(hierarchy.count).map((joint) =>
    Math.min(...poses.map((pose) => vec3At(pose.positions, joint)[1])),
  );
  const [ground, height] = [quantile(lows, 0), quantile(lows, 1) - quantile(lows, 0)];
  const meanings = hierarchy.names.map((name) => readJointName(name));
  const limbOf = (joint: number): number =>
    [joint, ...hierarchy.ancestorsOf(joint)].findLast((above) => partners[above] !== above) ?? -1;
  const lowest = indices(hierarchy.count)
    .filter((joint) => limbOf(joint) >= 0 && lows[joint] < ground + 0.2 * height)
    .sort((a, b) => lows[a] - lows[b]);
  const feet = lowest
    .filter((joint) => lowest.find((other) => limbOf(other) === limbOf(joint)) === joint)
    .sort((a, b) => a - b);
  const leftHip = feet
    .map(limbOf)
    .sort((a, b) => hierarchy.ancestorsOf(a).length - hierarchy.ancestorsOf(b).length)
    .find((limb) => meanings[limb].side === "left");
  const neck = feet.length > 2 ? meanings.findIndex(({ part }) => part === "neck" || part === "head") : 0;
  const hip = leftHip === undefined ? -1 : hierarchy.parents[leftHip];
  if (leftHip === undefined || hip < 0 || neck < 0) return { root: undefined, feet, plantedSpeed: height };
  const rightHip = partners[leftHip];
  const topology = feet.length > 2 ? "quadruped" : "biped";
  const root: RootOptions = { hip, neck, leftHip, rightHip, leftShoulder: leftHip, rightShoulder: rightHip, topology };
  return { root, feet, plantedSpeed: (topology === "biped" ? 0.2 : 1) * height };
}
