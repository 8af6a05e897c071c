import {
  findRig,
  Hierarchy,
  Motion,
  motionsFromImport,
  resampleMotion,
  transformMotion,
  trimMotion,
  withRootMotion,
} from "@ai4anim/animation";
import { loadMotion, readMotionFile, toMetres } from "@ai4anim/animation/node";
import { closeLoop, findLoop, fixFeet, mirrorMotion, smoothMotion } from "@ai4anim/capture";
import { readBvh } from "@ai4anim/import";
import {
  between,
  boneVector,
  createPose,
  DEGREE,
  flat,
  indices,
  mean,
  quatFromAngleAxis,
  quatFromYaw,
  Random,
  turnJoint,
  v3,
  vec3,
  vec3At,
  yawOf,
} from "@ai4anim/math";
import { expectClose, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test, vi } from "vitest";

const walker = (options) => motionsFromImport(readBvh(walkerBvh(options), { scale: 0.01 }))[0];
const walk = walker({ seconds: 3.4 });
const rig = findRig(walk);
const place = (motion, frame, joint) => vec3At(motion.frame(frame).positions, joint);
const inner = (motion) => indices(motion.frameCount - 2).map((frame) => frame + 1);
const jointsOf = (motion) => indices(motion.hierarchy.count);

/** The mean speed of the slowest foot joint over ground that moves along Z. */
function slideOf(motion, groundSpeed = 0) {
  const { leftFoot, rightFoot, leftToes, rightToes } = findRig(motion);
  const speed = (frame, joint) => {
    const [x, , z] = between(place(motion, frame - 1, joint), place(motion, frame, joint));
    return Math.hypot(x * motion.framerate, z * motion.framerate - groundSpeed);
  };
  return mean(
    inner(motion).map((frame) =>
      Math.min(...[leftFoot, rightFoot, leftToes, rightToes].map((joint) => speed(frame, joint))),
    ),
  );
}
const joltsOf = (motion) =>
  inner(motion).map((frame) =>
    Math.max(
      ...jointsOf(motion).map((joint) =>
        vec3.distance(
          place(motion, frame, joint),
          vec3.lerp(v3(), place(motion, frame - 1, joint), place(motion, frame + 1, joint), 0.5),
        ),
      ),
    ),
  );
/** Relative to the hips' place on the ground. */
const stepOf = (motion, from, to) => {
  const at = (frame, joint) => between(flat(place(motion, frame, 0)), place(motion, frame, joint));
  return Math.max(...jointsOf(motion).map((joint) => vec3.distance(at(from, joint), at(to, joint))));
};
const looped = (motion, options) => closeLoop(trimMotion(motion, findLoop(motion, options)));
const stick = new Motion({
  name: "stick",
  framerate: 30,
  hierarchy: new Hierarchy(["a", "b"], [-1, 0]),
  ...createPose(2 * 20),
});

describe("mirroring", () => {
  test("swaps the sides, and twice gives the clip back", () => {
    const mirrored = mirrorMotion(walk);
    const [x, y, z] = place(walk, 7, rig.leftHand);
    expectClose(place(mirrored, 7, rig.rightHand), [-x, y, z]);
    expectClose(mirrorMotion(mirrored).positions, walk.positions);
  });

  test("says when there are no sides", () => {
    const onWarning = vi.fn();
    mirrorMotion(stick, { onWarning });
    expect(onWarning).toHaveBeenCalledWith(expect.stringMatching(/"stick" has no left and right/));
  });
});

test("smoothing takes out jitter and a spike, and keeps the movement and the bones", () => {
  const [noisy, random] = [walker({ seconds: 3.4, glitchAt: 40 }), new Random(1)];
  for (const frame of indices(noisy.frameCount))
    for (const joint of jointsOf(noisy))
      turnJoint(
        noisy.frame(frame),
        noisy.hierarchy.parents,
        joint,
        quatFromAngleAxis(DEGREE * random.normal(), [random.normal(), random.normal(), random.normal()]),
      );
  const smooth = smoothMotion(noisy);
  expect(mean(joltsOf(smooth))).toBeLessThan(mean(joltsOf(noisy)) / 3);
  expectClose(place(smooth, 40, 0), place(walk, 40, 0), 0.005);
  expectClose(smooth.boneLengths(), walk.boneLengths());
  expectClose(smoothMotion(walk).positions, walk.positions, 0.012);
});

describe("fixing feet", () => {
  test("halves the slide and keeps the bones", () => {
    const fixed = fixFeet(walk);
    expect(slideOf(fixed)).toBeLessThan(slideOf(walk) / 2);
    expectClose(fixed.boneLengths(), walk.boneLengths());
  });

  test("lets the ground move under a loop in place, which stays a loop", () => {
    const loop = withRootMotion(fixFeet(looped(walk)), "in-place");
    const fixed = fixFeet(loop);
    expect(stepOf(fixed, 0, fixed.frameCount - 1)).toBeLessThan(1e-3);
    expect(slideOf(fixed, -1)).toBeLessThan(slideOf(walk) / 2);
  });

  test.skipIf(!hasShared)("does not drag the feet of a sprint, which hardly touch the ground", async () => {
    const sprint = await loadMotion(sharedPath("data/packs/human/AnimationLibrary_Godot_Standard.gltf"), {
      take: "Sprint_Loop",
    });
    expectClose(fixFeet(sprint).positions, sprint.positions, 0.08);
  });

  test("leaves what has no legs, and a single frame, as they are", () => {
    const onWarning = vi.fn();
    for (const clip of [stick, trimMotion(walk, [0, 0])])
      expectClose(fixFeet(clip, { onWarning }).positions, clip.positions);
    expect(onWarning.mock.calls.flat()).toEqual([
      expect.stringMatching(/no legs/),
      expect.stringMatching(/no planted feet/),
    ]);
  });
});

describe("looping", () => {
  test("finds one stride, and not the standing before it", () => {
    const [first, last] = findLoop(walker({ seconds: 5.3, tPose: 2 }));
    expect([first >= 75, last - first]).toEqual([true, 30]);
  });

  test("keeps a closed cycle whole", () => expect(findLoop(walker({ seconds: 1 }))).toEqual([0, 30]));

  test("closes what never repeats, with a warning", () => {
    const onWarning = vi.fn();
    const loop = looped(trimMotion(walk, [0, 10]), { onWarning });
    expect([stepOf(loop, 0, 10) < 1e-5, onWarning.mock.calls.length]).toEqual([true, 1]);
  });
});

test.for([141, 50, -3, -85])("a walk that faces %d° faces +Z in place", (degrees) => {
  const turned = new Motion({ ...transformMotion(walk, { rotation: quatFromYaw(degrees * DEGREE) }), rest: walk.rest });
  const pose = withRootMotion(turned, "in-place").frame(50);
  expect(yawOf(boneVector(pose, rig.rightUpperLeg, rig.leftUpperLeg)) / DEGREE).toBeCloseTo(90, 1);
});

test.skipIf(!hasShared).for(["02_01", "07_11", "35_07", "35_29", "39_06"])(
  "CMU's walk %s slides half as much with no new pop, and loops",
  async (name) => {
    const [clip] = toMetres(await readMotionFile(sharedPath(`data/biped/cmu/${name}.bvh`))).clips;
    const fixed = fixFeet(clip);
    expect(slideOf(fixed)).toBeLessThan(slideOf(clip) / 2);
    const largestJolt = (motion) => Math.max(...joltsOf(resampleMotion(motion, 30)));
    expect(largestJolt(fixed)).toBeLessThan(1.02 * largestJolt(clip));

    const loop = looped(clip);
    const last = loop.frameCount - 1;
    expect(loop.duration, "one stride").toSatisfy((seconds) => seconds > 0.9 && seconds < 1.5);
    expect(stepOf(loop, 0, last)).toBeLessThan(1e-4);
    expect(stepOf(loop, last - 1, 0)).toBeLessThan(
      Math.max(...inner(clip).map((frame) => stepOf(clip, frame - 1, frame))),
    );
  },
);
