import {
  findCaptureSpace,
  Motion,
  motionsFromImport,
  recogniseRig,
  resampleMotion,
  toStandardSpace,
} from "@ai4anim/animation";
import { loadMotion } from "@ai4anim/animation/node";
import { readBvh } from "@ai4anim/import";
import {
  angleBetween,
  boneVector,
  DEGREE,
  indices,
  LEFT,
  localOffset,
  mean,
  quantile,
  quatAt,
  quaternions,
  quatFromAngleAxis,
  Random,
  rotated,
  turnJoint,
  vec3,
} from "@ai4anim/math";
import { calibrate, createBipedSkeleton, retargetToBiped } from "@ai4anim/retarget";
import { expectClose, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { expect, test } from "vitest";

const biped = createBipedSkeleton();
const walk = (options = {}) => motionsFromImport(readBvh(walkerBvh({ scale: 1, ...options })))[0];
const retarget = (motion) => retargetToBiped(motion, calibrate([motion], recogniseRig(motion)));
const posesOf = (motion) => indices(motion.frameCount).map((frame) => motion.frame(frame));

test("limbs point as the performer's do, with the biped's bones", () => {
  const [source, rig] = [walk(), recogniseRig(walk())];
  for (const [frame, pose] of posesOf(retarget(source).motion).entries()) {
    for (const [from, to, limit] of [
      ["leftUpperArm", "leftLowerArm", 0.1],
      ["rightLowerArm", "rightHand", 0.1],
      ["leftUpperLeg", "leftFoot", 1.5],
    ]) {
      expect(
        vec3.angle(
          boneVector(pose, biped.rig[from], biped.rig[to]),
          boneVector(source.frame(frame), rig[from], rig[to]),
        ),
      ).toBeLessThan(limit * DEGREE);
    }
    for (const [joint, parent] of biped.hierarchy.parents.entries()) {
      if (parent >= 0) expectClose(localOffset(pose, parent, joint), localOffset(biped.rest, parent, joint), 1e-4);
    }
  }
});

test("the result does not depend on the joints' axes or the zero pose", () => {
  const source = walk();
  const random = new Random(5);
  const axes = new Float32Array(4 * source.hierarchy.count).map(() => random.normal());
  quaternions.normalize(axes, axes);
  const twisted = new Motion({ ...source, rest: undefined, rotations: source.rotations.slice() });
  for (const { rotations } of posesOf(twisted)) quaternions.multiply(rotations, rotations, axes);
  const [expected, actual] = [retarget(source).motion, retarget(twisted).motion];
  expectClose(actual.positions, expected.positions, 1e-3);
  expect(
    Math.max(
      ...indices(actual.rotations.length / 4).map((i) =>
        angleBetween(quatAt(actual.rotations, i), quatAt(expected.rotations, i)),
      ),
    ),
  ).toBeLessThan(0.5 * DEGREE);
});

test("a stoop that lasts the whole take is kept, but for what markers could explain", () => {
  const source = walk();
  const { upperChest } = recogniseRig(source);
  for (const pose of posesOf(source))
    turnJoint(pose, source.hierarchy.parents, upperChest, quatFromAngleAxis(35 * DEGREE, LEFT));
  const chest = retarget(source).motion.rotationAt(1, biped.rig.upperChest);
  expect(angleBetween(chest, quatFromAngleAxis(25 * DEGREE, LEFT))).toBeLessThan(1e-3);
});

test("travel scales with the legs, and the floor moves to zero", () => {
  const small = retarget(walk({ scale: 0.5, floor: 0.4 }));
  expectClose(small.motion.positions, retarget(walk()).motion.positions, 0.003);
  expectClose(small.floor.height, 0.2, 0.005);
});

test.skipIf(!hasShared).each(["accad/Male1_B3_Walk", "accad/Female1_B03_Walk1", "cmu/35_01", "100style/Rushed"])(
  "%s walks upright and untwisted, with planted feet",
  async (file) => {
    const raw = resampleMotion(await loadMotion(sharedPath(`data/biped/${file}.bvh`)), 30);
    const { motion } = retarget(toStandardSpace(raw, findCaptureSpace([raw], recogniseRig(raw))));
    const { rig } = biped;
    const meanAngle = (a, b) =>
      mean(
        posesOf(motion).map(({ rotations }) =>
          vec3.angle(rotated(LEFT, quatAt(rotations, a)), rotated(LEFT, quatAt(rotations, b))),
        ),
      ) / DEGREE;
    for (const joint of [rig.head, rig.upperChest, rig.leftUpperLeg, rig.rightLowerLeg, rig.leftFoot])
      expect(meanAngle(rig.hips, joint)).toBeLessThan(25);
    const soles = [rig.leftFoot, rig.leftToes, rig.rightFoot, rig.rightToes];
    const least = (measure) =>
      quantile(
        motion.frameTimes().map((time) => Math.min(...soles.map((joint) => measure(time, joint)))),
        0.5,
      );
    expectClose(
      least((time, joint) => motion.positionAt(time, joint)[1]),
      0.02,
      0.01,
    );
    expect(least((time, joint) => vec3.length(motion.velocityAt(time, joint)))).toBeLessThan(0.12);
  },
);

test("a cartoon with very wide hips does not straddle on the training skeleton", () => {
  const [plain, wide] = [0.09, 0.4].map((half) => {
    const text = walkerBvh({ scale: 1 }).replace(/OFFSET (-?)0\.09\d* -0\.05/g, `OFFSET $1${half} -0.05`);
    const { motion } = retarget(motionsFromImport(readBvh(text))[0]);
    const [left, right] = motion.hierarchy.indicesOf(["LeftFoot", "RightFoot"]);
    return mean(indices(motion.frameCount).map((frame) => boneVector(motion.frame(frame), right, left)[0]));
  });
  expect(wide).toBeCloseTo(plain, 1);
});
