import {
  type Anatomy,
  boneVector,
  compose,
  DEGREE,
  FORWARD,
  indices,
  inverted,
  LEFT,
  lerp,
  type Quat,
  q4,
  quatFromAngleAxis,
  quatFromYaw,
  quatLook,
  type ReadonlyVec3,
  ratio,
  smoothStep,
  unit,
  v3,
  vec3,
} from "@ai4anim/math";
import type { ControllerSkeleton } from "../model/description.js";
import type { ActionClip } from "./action-clip.js";

const FPS = 60;

/** Directions in the chest's space, with x outwards from the body on either side; and angles in degrees. */
interface ArmPose {
  readonly upper: ReadonlyVec3;
  readonly lower: ReadonlyVec3;
  /** Of the hand: about the forearm, and towards the thumb. */
  readonly roll?: number;
  readonly wrist?: number;
}

/** In degrees: forwards, to the left about the vertical, and over to the right. */
type Bend = readonly [pitch: number, yaw: number, roll: number];

/** One moment of a gesture. The arms replace the pose, and all else is added to it. */
interface Posture {
  readonly arms: readonly [left: ArmPose | undefined, right: ArmPose | undefined];
  readonly spine: Bend;
  readonly neck: Bend;
  /** The shift is in leg lengths. */
  readonly pelvis?: { readonly bend: Bend; readonly shift: ReadonlyVec3 };
}

interface Gesture extends Pick<ActionClip, "seconds" | "blend" | "events"> {
  at(time: number): Posture;
}

/** Eases from each value to the next: `keys` is time, value, time, value and so on. */
function curve(time: number, ...keys: number[]): number {
  let value = keys[1];
  for (let at = 2; at < keys.length; at += 2)
    value = lerp(value, keys[at + 1], smoothStep(ratio(time, keys[at - 2], keys[at])));
  return value;
}

function mix(from: ArmPose, to: ArmPose, share: number): ArmPose {
  return {
    upper: vec3.lerp(v3(), unit(from.upper), unit(to.upper), share),
    lower: vec3.lerp(v3(), unit(from.lower), unit(to.lower), share),
    roll: lerp(from.roll ?? 0, to.roll ?? 0, share),
  };
}

const GUARD: ArmPose = { upper: [0.12, -0.85, 0.55], lower: [-0.35, 0.9, 0.3] };

const GESTURES: Readonly<Record<string, Gesture>> = {
  wave: {
    seconds: 1.9,
    blend: 0.55,
    at(time) {
      const angle = 2 * Math.PI * 2.1 * (time - 0.4);
      const size = curve(time, 0.2, 0, 0.55, 1, 1.6, 1, 1.9, 0.5);
      const [swing, late] = [size * Math.sin(angle), size * Math.sin(angle - 0.9)];
      const arm: ArmPose = {
        upper: [0.8, -0.12 - 0.04 * swing, 0.5],
        lower: [0.08 + 0.33 * swing, 1, 0.22],
        roll: 25,
        wrist: -16 * late,
      };
      return { arms: [undefined, arm], spine: [-1, -5, -3 + 0.4 * swing], neck: [-2, 5, 6] };
    },
  },
  punch: {
    seconds: 0.75,
    events: { hit: 0.36 },
    at(time) {
      const turn = curve(time, 0, 0, 0.16, -0.35, 0.35, 1, 0.42, 1, 0.75, 0);
      const reach = curve(time, 0.22, 0, 0.36, 1, 0.41, 1, 0.62, 0);
      // Straight ahead of the root, once the chest has turned and leant.
      const straight: ArmPose = { upper: [0.68, 0.1, 0.75], lower: [0.5, 0.22, 0.85] };
      return {
        arms: [mix(GUARD, { upper: [-0.1, -0.9, 0.45], lower: [-0.5, 0.9, 0.1] }, reach), mix(GUARD, straight, reach)],
        spine: [4 + 6 * turn, 28 * turn, 0],
        neck: [2 - 4 * turn, -36 * turn, 0],
        pelvis: { bend: [0, 14 * turn, 0], shift: [0, -0.025 - 0.015 * turn, 0.05 * turn] },
      };
    },
  },
  flinch: {
    seconds: 0.6,
    at(time) {
      const blow = curve(time, 0, 0, 0.17, 1, 0.6, 0.1);
      const cower = curve(time, 0.1, 0, 0.4, 1, 0.6, 0.8);
      const raised: ArmPose = { upper: [0.3, -0.7, 0.6], lower: [-0.45, 0.75, 0.45] };
      return {
        arms: [raised, mix(raised, GUARD, cower)],
        spine: [-15 * blow + 14 * cower, -16 * blow, 3 * blow],
        neck: [-12 * blow + 10 * cower, -22 * blow, 0],
        pelvis: { bend: [0, -5 * blow, 0], shift: [0, -0.04 * cower - 0.01 * blow, -0.05 * blow - 0.03 * cower] },
      };
    },
  },
};

/** The actions that are made from the anatomy alone, for any creature with a spine and two arms. */
export function createGestures(skeleton: ControllerSkeleton, anatomy: Anatomy): Record<string, ActionClip> {
  const { arms, spine, look, legs, legLength } = anatomy;
  if (arms.length !== 2 || legs.length !== 2 || spine.length === 0 || arms.some(({ chain }) => chain.length < 3))
    return {};
  const { names } = skeleton.hierarchy;
  const neck = look.filter((joint) => !spine.includes(joint));
  const toClip = ({ at, ...clip }: Gesture): ActionClip => {
    const rotations: Record<string, number[]> = {};
    const pelvis: number[] = [];
    const add = (joint: number, turn: Quat): void => {
      rotations[names[joint]] ??= [];
      rotations[names[joint]].push(...turn);
    };
    const frames = Math.round(clip.seconds * FPS);
    for (const frame of indices(frames + 1)) {
      const posture = at((frame * clip.seconds) / frames);
      for (const joint of spine) add(joint, turnOf(posture.spine, spine.length));
      for (const joint of neck) add(joint, turnOf(posture.neck, neck.length));
      if (posture.pelvis) add(0, turnOf(posture.pelvis.bend, 1));
      pelvis.push(...vec3.scale(v3(), posture.pelvis?.shift ?? v3(), legLength));
      for (const [side, arm] of posture.arms.entries()) {
        const { chain } = arms[side];
        const turns = arm ? turnsOfArm(arm, side === 0 ? 1 : -1, chain, skeleton) : [];
        for (const [i, turn] of turns.entries()) add(chain[i], turn);
      }
    }
    return { ...clip, rotations, pelvis, additive: [0, ...spine, ...neck].map((joint) => names[joint]), body: "auto" };
  };
  return Object.fromEntries(Object.entries(GESTURES).map(([name, gesture]) => [name, toClip(gesture)]));
}

/** One of `count` joints' share of a bend. */
function turnOf([pitch, yaw, roll]: Bend, count: number): Quat {
  const share = DEGREE / count;
  const lean = compose(quatFromAngleAxis(pitch * share, LEFT), quatFromAngleAxis(roll * share, FORWARD));
  return compose(lean, quatFromYaw(yaw * share));
}

/** For the shoulder, elbow and wrist. At rest an elbow is taken to bend forwards, as in a T-pose and an A-pose. */
function turnsOfArm(arm: ArmPose, side: number, chain: readonly number[], { rest }: ControllerSkeleton): Quat[] {
  const [upper, lower] = [arm.upper, arm.lower].map((way) => unit(v3(side * way[0], way[1], way[2])));
  const [restUpper, restLower] = [0, 1].map((i) => unit(boneVector(rest, chain[i], chain[i + 1])));
  const hinge = vec3.cross(v3(), upper, lower);
  const restHinge = unit(vec3.cross(v3(), restUpper, FORWARD));
  const shoulder = compose(quatLook(upper, hinge), inverted(quatLook(restUpper, restHinge)));
  const elbow = compose(quatLook(lower, hinge), inverted(quatLook(restLower, restHinge)));
  const halfRoll = quatFromAngleAxis((side * (arm.roll ?? 0) * DEGREE) / 2, restLower);
  const wrist = arm.wrist ? quatFromAngleAxis(arm.wrist * DEGREE, restHinge) : q4();
  return [shoulder, compose(compose(inverted(shoulder), elbow), halfRoll), compose(halfRoll, wrist)];
}
