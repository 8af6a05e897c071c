import type { Hierarchy } from "@ai4anim/animation";
import { isDeformBone, type Side } from "@ai4anim/animation/internal";
import { boneVector, DEGREE, type Pose, unrotated, type Vec3, vec3 } from "@ai4anim/math";
import { type Calibration, turnFromTPose } from "./calibration.js";

/** A finger or thumb. */
export interface Digit {
  /** 0 for the thumb, and then 1 to 4 from the index finger. */
  readonly place: number;
  /** From the knuckle outwards, with any marker of the tip. */
  readonly joints: readonly number[];
}

const NAMES = [/thumb/i, /index/i, /mid/i, /ring/i, /pinky|little|small/i];
const PALM = /^(?!.*thumb).*(palm|carpal|root)/i;
const PROP = /prop|weapon|slot|socket|attach|sword|shield/i;
/** A digit that starts further forward than this from the hand's axis, and nearest to the wrist, is the thumb. */
const THUMB_ANGLE = 20 * DEGREE;

/** The digits of one hand, by their names or else by where they lie. */
export function findDigits(hierarchy: Hierarchy, pose: Pose, calibration: Calibration, side: Side): Digit[] {
  const { names } = hierarchy;
  const hand = calibration.rig[`${side}Hand`];
  const turn = turnFromTPose(pose, calibration, `${side}Hand`);
  const place = (joint: number): Vec3 => unrotated(boneVector(pose, hand, joint), turn);
  const distance = (a: number, b: number): number => vec3.length(boneVector(pose, a, b));
  const chainsFrom = (joint: number, chain: readonly number[]): (readonly number[])[] => {
    const isApart = distance(chain.at(-1) ?? hand, joint) > 0.002 * calibration.legLength;
    const isLink = isApart && !PALM.test(names[joint]);
    const own = isLink ? [...chain, joint] : chain;
    const longer = hierarchy
      .childrenOf(joint)
      .filter((child) => !PROP.test(names[child]) && (isDeformBone(names[child]) || !isDeformBone(names[hand])))
      .flatMap((child) => chainsFrom(child, own));
    return longer.length > 0 || !isLink ? longer : [own];
  };
  // A lone joint on the hand holds a prop, and what branches beyond the palm is a helper.
  const all = chainsFrom(hand, [])
    .filter((chain) => chain.length > 1)
    .sort((a, b) => b.length - a.length);
  const chains = all.filter((chain, i) => !all.slice(0, i).some((other) => other[1] === chain[1]));
  const named = chains.map((chain) => NAMES.findLastIndex((name) => chain.some((joint) => name.test(names[joint]))));

  // A joint in the palm lies nearer to the wrist than to the knuckle.
  const knuckleOf = (chain: readonly number[]): number =>
    Number(chain.length > 2 && distance(hand, chain[0]) < distance(chain[0], chain[1]));
  const isThumb = (chain: readonly number[]): boolean => {
    const [outwards, , forwards] = place(chain[1]);
    return Math.atan2(forwards, Math.abs(outwards)) > THUMB_ANGLE;
  };
  const frontToBack = chains.toSorted((a, b) => place(b[1])[2] - place(a[1])[2]);
  const [thumb] = frontToBack.filter(isThumb).sort((a, b) => distance(hand, a[1]) - distance(hand, b[1]));
  const fingers = frontToBack.filter((chain) => chain !== thumb);
  const places = named.some((found) => found > 0) ? named : chains.map((chain) => fingers.indexOf(chain) + 1);
  return chains
    .map((chain, i) => ({ place: places[i], joints: places[i] === 0 ? chain : chain.slice(knuckleOf(chain)) }))
    .filter((digit) => digit.place >= 0);
}
