import { checkLimit } from "@ai4anim/import/internal";
import {
  createPose,
  indices,
  localToWorld,
  type Pose,
  quantile,
  quatFromAngleAxis,
  setQuatAt,
  setVec3At,
  UP,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { findCaptureSpace, toStandardSpace } from "../capture/capture-space.js";
import { upEvidence } from "../capture/up-evidence.js";
import { Hierarchy } from "../hierarchy.js";
import { Motion } from "../motion.js";
import { recogniseRig } from "../rig/recognise-rig.js";
import type { NpzArchive } from "./npz.js";

type Joint = readonly [name: string, parent: number, offset: Vec3];

const pair = (name: string, parents: readonly [number, number], [x, y, z]: Vec3): Joint[] => [
  [`left_${name}`, parents[0], [x, y, z]],
  [`right_${name}`, parents[1], [-x, y, z]],
];

/** The body joints that SMPL, SMPL-H and SMPL-X share, in their order. True offsets need the licensed body model; these are an average adult's, in metres. */
const JOINTS: readonly Joint[] = [
  ["pelvis", -1, [0, 0.94, 0]],
  ...pair("hip", [0, 0], [0.07, -0.09, 0]),
  ["spine1", 0, [0, 0.11, -0.025]],
  ...pair("knee", [1, 2], [0.035, -0.375, 0]),
  ["spine2", 3, [0, 0.135, 0]],
  ...pair("ankle", [4, 5], [-0.01, -0.4, -0.04]),
  ["spine3", 6, [0, 0.055, 0.025]],
  ...pair("foot", [7, 8], [0.025, -0.055, 0.12]),
  ["neck", 9, [0, 0.215, -0.04]],
  ...pair("collar", [9, 9], [0.08, 0.12, -0.035]),
  ["head", 12, [0, 0.065, 0.05]],
  ...pair("shoulder", [13, 14], [0.09, 0.03, -0.01]),
  ...pair("elbow", [16, 17], [0.26, -0.01, -0.025]),
  ...pair("wrist", [18, 19], [0.25, 0.01, 0]),
];

/** The names that AMASS and the body models' own code give to each array. */
const KEYS = {
  whole: ["poses", "fullpose", "pose"],
  root: ["root_orient", "global_orient"],
  body: ["pose_body", "body_pose"],
  travel: ["trans", "transl"],
  rate: ["mocap_framerate", "mocap_frame_rate", "fps", "frame_rate", "framerate"],
} as const;
/** How far below the model's origin its pelvis is, in metres. */
const PELVIS_DROP = { smpl: 0.23, smplX: 0.35 };
const SMPL_X_WIDTH = 165;
/** In metres: the height of the ball of a foot, and the largest gap to the floor that is put down to the body's shape. */
const [BALL, SHAPE_ERROR] = [0.02, 0.15];
const USUAL_RATE = 30;
/** Copies of AMASS are sometimes turned to have Y up, and keep its names. The evidence for that must lead by this much. */
const CLEAR_EVIDENCE = 1.5;

/** Whether an archive is of the SMPL family, whether or not it holds motion. */
export function isSmpl({ keys }: NpzArchive): boolean {
  const signs: readonly string[] = [...KEYS.whole, ...KEYS.body, "betas", "J_regressor"];
  return !keys.includes("bone_names") && keys.some((key) => signs.includes(key));
}

/** The body's motion in an archive of SMPL parameters, as AMASS has them, with +Y up. `notes` says what is lost or guessed. */
export function readSmpl(archive: NpzArchive, name: string): { motion: Motion; notes: string[] } {
  const keyOf = (kind: keyof typeof KEYS): string | undefined => KEYS[kind].find((key) => archive.keys.includes(key));
  const turnKeys = keyOf("whole") ? [keyOf("whole")] : [keyOf("root"), keyOf("body")];
  if (turnKeys.includes(undefined))
    throw archive.error(
      'it is an SMPL body model or shape, and holds no motion. Give an AMASS file that has a "poses" array',
      "no-motion",
    );
  const turns = turnKeys.map((key, i) => rowsOf(archive, key as string, turnKeys.length === 1 ? 66 : [3, 63][i]));
  const frameCount = turns[0].count;
  const travelKey = keyOf("travel");
  const travel = travelKey === undefined ? undefined : rowsOf(archive, travelKey, 3);
  if ([...turns, travel].some((rows) => rows && rows.count !== frameCount))
    throw archive.error("its SMPL arrays have different numbers of frames");
  checkLimit(archive.limits, "frames", frameCount, archive.fileName);
  checkLimit(archive.limits, "poses", frameCount * JOINTS.length, archive.fileName);
  const rateKey = keyOf("rate");
  const framerate = rateKey === undefined ? USUAL_RATE : Number(archive.array(rateKey).data[0]);
  if (!(framerate > 0 && Number.isFinite(framerate))) throw archive.error(`"${rateKey}" is no frame rate`);

  const hierarchy = new Hierarchy(
    JOINTS.map(([joint]) => joint),
    JOINTS.map(([, parent]) => parent),
  );
  const [rest, frames] = [1, frameCount].map(unturnedPoses);
  const drop = turns[0].width === SMPL_X_WIDTH ? PELVIS_DROP.smplX : PELVIS_DROP.smpl;
  for (let frame = 0; frame < frameCount; frame++) {
    if (travel) setVec3At(frames.positions, frame * JOINTS.length, vec3.add(v3(), travel.at(frame, 0), [0, -drop, 0]));
    for (const joint of JOINTS.keys()) {
      const turn = turns.length === 1 || joint === 0 ? turns[0].at(frame, joint) : turns[1].at(frame, joint - 1);
      setQuatAt(frames.rotations, frame * JOINTS.length + joint, quatFromAngleAxis(vec3.length(turn), turn));
    }
  }
  for (const pose of [rest, frames]) localToWorld(pose, pose, hierarchy.parents);
  const rig = recogniseRig(new Motion({ name, hierarchy, framerate, ...rest, rest }));
  // AMASS has Z up, and most other sources Y. The zero pose is the same in all, and so is left out of the evidence.
  const raw = new Motion({ name, hierarchy, framerate, ...frames });
  const evidence = upEvidence([raw], rig);
  const isAmass = rateKey?.startsWith("mocap") && evidence(UP) < evidence([0, 0, 1]) + CLEAR_EVIDENCE;
  const space = findCaptureSpace([raw], rig, { metresPerUnit: 1, up: isAmass ? "+z" : undefined });
  const motion = new Motion({ ...toStandardSpace(raw, space), rest });
  settle(motion, [rig.leftToes, rig.rightToes] as number[], travel ? SHAPE_ERROR : Number.POSITIVE_INFINITY);
  const notes = [
    "its SMPL parameters are put on a skeleton of average proportions, without the body's shape, fingers or face.",
    ...(rateKey === undefined ? [`it states no frame rate, and is taken to have ${USUAL_RATE} frames a second.`] : []),
  ];
  return { motion, notes };
}

/** An array with a row of at least `least` numbers for each frame, as triples. */
function rowsOf(
  archive: NpzArchive,
  key: string,
  least: number,
): { count: number; width: number; at(frame: number, triple: number): Vec3 } {
  const { data, shape } = archive.array(key);
  const [count = 0] = shape;
  const width = data.length / count;
  const isMatrices = shape.length > 2 && shape.at(-1) === 3 && shape.at(-2) === 3;
  if (!ArrayBuffer.isView(data) || isMatrices || !(width >= least && width <= SMPL_X_WIDTH && width % 3 === 0)) {
    const cause = `"${key}" has shape (${shape.join(", ")}), where SMPL has ${least} or more numbers for each frame of one person`;
    throw archive.error(`${cause}. Save it as AMASS does, with rotations as axis times angle`);
  }
  const gap = data.findIndex((value) => !Number.isFinite(value));
  if (gap >= 0)
    throw archive.error(
      `"${key}" is NaN or infinite in frame ${Math.floor(gap / width)}. Fill the gap, or cut the clip there`,
      "not-a-number",
    );
  return { count, width, at: (frame, triple) => vec3At(data, (frame * width) / 3 + triple) };
}

function unturnedPoses(count: number): Pose {
  const poses = createPose(count * JOINTS.length);
  for (let i = 0; i < count * JOINTS.length; i++) setVec3At(poses.positions, i, JOINTS[i % JOINTS.length][2]);
  return poses;
}

/** Puts the feet on the floor, if they miss it by less than `most`. */
function settle(motion: Motion, balls: readonly number[], most: number): void {
  const lowest = indices(motion.frameCount).map((frame) =>
    Math.min(...balls.map((joint) => vec3At(motion.frame(frame).positions, joint)[1])),
  );
  const gap = quantile(lowest, 0.1) - BALL;
  if (Math.abs(gap) < most) for (let y = 1; y < motion.positions.length; y += 3) motion.positions[y] -= gap;
}
