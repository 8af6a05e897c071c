import { Motion, motionsFromImport, readMotionNpz, transformMotion, writeNpz } from "@ai4anim/animation";
import { parseMotionFile, recogniseFile } from "@ai4anim/animation/read";
import { readBvh } from "@ai4anim/import";
import { indices, quatFromEuler } from "@ai4anim/math";
import { expectClose, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";

const QUARTER = Math.PI / 2;
const shifted = (pose, by) => ({ ...pose, positions: pose.positions.map((value, i) => value + by[i % 3]) });

/** The walker with its hips at `hips`, turned by `turn`, and travelling by `travel`. Its zero pose has its hips at `zero`. */
function clip({ turn = [0, 0, 0], hips, travel = [0, 0, 0], zero = [0, 0, 0], naming }) {
  const [walk] = motionsFromImport(readBvh(walkerBvh({ scale: 1, seconds: 1, naming })));
  const moved = transformMotion(walk, { rotation: quatFromEuler(turn) });
  for (const frame of indices(moved.frameCount)) {
    const { positions } = moved.frame(frame);
    const by = hips.map((value, axis) => value + (travel[axis] * frame) / moved.frameCount - positions[axis]);
    positions.set(shifted({ positions }, by).positions);
  }
  return new Motion({ ...moved, rest: shifted(walk.rest, zero) });
}
const upOf = (motion) => recogniseFile({ skeleton: motion.skeleton, clips: [motion], isInMetres: false }).space.up;

const STANDING = [0, 0.98, 0];
const CLIPS = {
  "lying on the back": { turn: [-QUARTER, 0, 0], hips: [0, 0.15, 0], zero: STANDING },
  "lying on the face, with a zero pose about the hips": { turn: [QUARTER, 0, 0], hips: [0, 0.3, 0] },
  "lying with the feet at the origin": { turn: [QUARTER, 0, 0], hips: [0, 0.3, 0.95], zero: STANDING },
  "lying on the side": { turn: [0, 0, QUARTER], hips: [0, 0.25, 0], zero: STANDING },
  "lying on a bed": { turn: [-QUARTER, 0, 0], hips: [0, 0.7, 0], zero: STANDING },
  swimming: { turn: [QUARTER, 0, 0], hips: [0, 1, 0], travel: [0, 0, 4] },
  "standing on the hands": { turn: [Math.PI, 0, 0], hips: [0, 0.7, 0], zero: STANDING },
  climbing: { hips: [0, 1, 0], travel: [0, 4, 0] },
  "standing with the hips at the origin": { hips: [0, 0, 0] },
};

describe("the up axis", () => {
  test.for(Object.entries(CLIPS))("of someone %s is found, in a file with Y up and in one with Z up", ([, options]) => {
    const motion = clip(options);
    expect([upOf(motion), upOf(transformMotion(motion, { rotation: quatFromEuler([QUARTER, 0, 0]) }))]).toEqual([
      "+y",
      "+z",
    ]);
  });

  test.for([[0, 0, 0], STANDING])("is Z where the frames stand along it, though the zero pose does not", (zero) =>
    expect(upOf(clip({ turn: [QUARTER, 0, 0], hips: [0, 0, 0.98], zero }))).toBe("+z"),
  );

  test("is found for joints with no useful names", () =>
    expect(upOf(clip({ turn: [QUARTER, 0, 0], hips: [0, 0, 0.98], naming: "numbered" }))).toBe("+z"));
});

describe("SMPL parameters", () => {
  const rows = (row) => ({ shape: [2, row.length], data: Float64Array.from([...row, ...row]) });
  const scalar = (value) => ({ shape: [], data: Float64Array.of(value) });
  /** With the left elbow, joint 18, bent forwards. */
  const pose = (width, root) => indices(width).map((i) => root[i] ?? (i === 3 * 18 + 1 ? -QUARTER : 0));
  const read = (arrays) => parseMotionFile(writeNpz(arrays), { fileName: "take.npz" });

  test.for([
    ["AMASS", { poses: rows(pose(156, [QUARTER])), trans: rows([0, 0, 0.9]), mocap_framerate: scalar(120) }, 120],
    [
      "AMASS in SMPL-X",
      { poses: rows(pose(165, [QUARTER])), trans: rows([0, 0, 1]), mocap_frame_rate: scalar(60) },
      60,
    ],
    ["AMASS turned to Y up", { poses: rows(pose(156, [])), trans: rows([0, 1.2, 0]), mocap_framerate: scalar(60) }, 60],
    ["a body model's own arrays", { global_orient: rows([0, 0, 0]), body_pose: rows(pose(72, []).slice(3)) }, 30],
  ])("of %s stand on the floor, with a warning", async ([, arrays, framerate]) => {
    const { clips, warnings } = await read(arrays);
    const at = (name) => clips[0].positionAt(0, clips[0].hierarchy.indexOf(name));
    expectClose([clips[0].framerate, at("pelvis")[1], at("left_foot")[1]], [framerate, 0.94, 0.02], 1e-3);
    expectClose(at("left_wrist")[2] - at("left_elbow")[2], 0.25, 1e-3);
    expect(warnings[0].message).toMatch(/take\.npz: .*SMPL.*average proportions/);
  });

  test("of someone who lies still keep AMASS's up axis", async () => {
    const { clips } = await read({
      poses: rows(pose(156, [])),
      trans: rows([0, 1.17, 0.12]),
      mocap_framerate: scalar(30),
    });
    expect(clips[0].positionAt(0, clips[0].hierarchy.indexOf("head"))[1]).toBeLessThan(0.3);
  });

  test.for([
    [{ betas: rows([0, 0]) }, /SMPL body model or shape, and holds no motion/],
    [{ poses: rows([0, 0, 0]) }, /"poses" has shape \(2, 3\), where SMPL/],
    [{ poses: rows(pose(72, [Number.NaN])) }, /NaN or infinite in frame 0/],
    [{ poses: rows(pose(72, [])), trans: { shape: [1, 3], data: new Float32Array(3) } }, /different numbers of frames/],
  ])("that cannot be used are told why", ([arrays, message]) => expect(read(arrays)).rejects.toThrow(message));

  test("are named by the reader of our own layout", () =>
    expect(() => readMotionNpz(writeNpz({ poses: rows(pose(72, [])) }))).toThrow(/SMPL/));
});
