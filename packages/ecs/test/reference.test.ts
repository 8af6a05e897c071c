import { readMotionNpz } from "@ai4anim/animation";
import { Actor, Scene } from "@ai4anim/ecs";
import { BipedLegIk, QuadrupedLegIk } from "@ai4anim/ik";
import { copyPose, FORWARD, quatFromMatrix, rotated, transforms, v3, vec3 } from "@ai4anim/math";
import { flatten, referenceFile, referenceSuite, transposed } from "@ai4anim/testing";

function setUp({ file, restFrame, frame = restFrame, offsets }) {
  const motion = readMotionNpz(referenceFile(file));
  const { pose } = new Scene()
    .createEntity("actor")
    .addComponent(Actor, { hierarchy: motion.hierarchy, rest: motion.frame(restFrame) });
  copyPose(pose, motion.frame(frame));
  if (offsets)
    pose.set(
      "positions",
      flatten(offsets).map((offset, i) => pose.positions[i] + offset),
    );
  return { motion, pose, skeleton: { parents: pose.hierarchy.parents, rest: pose.rest } };
}

function matrices(pose, bones) {
  const rotations = pose.get("rotations", bones);
  return transposed(
    transforms.fromPose(new Float32Array(4 * rotations.length), pose.get("positions", bones), rotations),
    4,
  );
}

const after = (change) => (inputs) => {
  const { pose } = setUp(inputs);
  change(pose, inputs);
  return matrices(pose, inputs.report);
};
const toQuat = (matrix) => (matrix ? quatFromMatrix(transposed(matrix, 3)) : undefined);

referenceSuite("actor", {
  "actor.measure": (inputs) => {
    const { pose } = setUp(inputs);
    return { restLengths: pose.restLengths(), currentLengths: pose.lengths(), alignments: pose.alignments() };
  },
  "actor.restoreLengths": after((pose) => pose.restoreLengths()),
  "actor.restoreAlignments": after((pose) => pose.restoreAlignments()),
  "actor.setLocalRotation": after((pose, { bone, rotation }) =>
    pose.setBone(bone, { localRotation: toQuat(rotation), carry: true }),
  ),
});

const stepping = (makeSolver) => (inputs) => {
  const { motion, pose, skeleton } = setUp(inputs);
  const solve = makeSolver(skeleton, pose.hierarchy.indicesOf(inputs.report), pose);
  return inputs.steps.map((step) => {
    copyPose(pose, motion.frame(step.frame));
    solve(step);
    return matrices(pose, inputs.report);
  });
};

referenceSuite("ik", {
  "fabrik.solve": after((pose, { source, tip, target, rotation, maxIterations, threshold, pole, poleWeight }) =>
    pose.createFabrik(source, tip).solve(pose, target, {
      rotation: toQuat(rotation),
      iterations: maxIterations,
      threshold,
      pole: pole ?? undefined,
      poleWeight,
    }),
  ),
  "legIK.biped": stepping((skeleton, [hip, knee, ankle, ball], pose) => {
    const leg = new BipedLegIk(skeleton, { hip, ankle, ball });
    return ({ ankleContact, ballContact }) => {
      const pole = vec3.add(v3(), pose.position(knee), rotated(FORWARD, pose.rotation(knee)));
      leg.solve(pose, { ankle: ankleContact, ball: ballContact }, { iterations: 1, pole });
    };
  }),
  "legIK.quadruped": stepping((skeleton, chain, pose) => {
    const leg = new QuadrupedLegIk(skeleton, chain[0], chain.at(-1));
    return ({ contact }) => leg.solve(pose, contact, { iterations: 1 });
  }),
});
