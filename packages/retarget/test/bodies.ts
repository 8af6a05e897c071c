import { Hierarchy, Motion } from "@ai4anim/animation";
import {
  clonePose,
  compose,
  createPose,
  DEGREE,
  indices,
  inverted,
  poseView,
  quatAt,
  quatFromAngleAxis,
  quatFromEuler,
  Random,
  setQuatAt,
  setVec3At,
  turnJoint,
  vec3At,
} from "@ai4anim/math";

/** Joints as [name, parent, position], in metres. One whose name has `$` stands for a left and a right one. */
export const HUMAN = [
  ["Root", null, [0, 0, 0]],
  ["Hips", "Root", [0, 0.96, 0]],
  ["Spine", "Hips", [0, 1.08, 0]],
  ["Chest", "Spine", [0, 1.28, 0]],
  ["Neck", "Chest", [0, 1.48, 0]],
  ["Head", "Neck", [0, 1.58, 0]],
  ["$Shoulder", "Chest", [0.04, 1.42, 0]],
  ["$Arm", "$Shoulder", [0.18, 1.42, 0]],
  ["$ForeArm", "$Arm", [0.47, 1.42, 0]],
  ["$Hand", "$ForeArm", [0.73, 1.42, 0]],
  ["$UpLeg", "Hips", [0.09, 0.91, 0]],
  ["$Leg", "$UpLeg", [0.09, 0.5, 0.01]],
  ["$Foot", "$Leg", [0.09, 0.08, 0]],
  ["$Toe", "$Foot", [0.09, 0.02, 0.13]],
];

/** A thumb and fingers of three joints and a tip. With `hasPalm`, each finger starts with a joint near the wrist. */
export function fingers(names = ["Thumb", "Index", "Middle", "Ring", "Pinky"], hasPalm = false) {
  return names.flatMap((name, digit) => {
    const z = 0.045 - 0.018 * digit;
    const places = indices(4).map((i) =>
      digit === 0 ? [0.75 + 0.025 * i, 1.41, 0.03 + 0.02 * i] : [0.82 + 0.03 * i, 1.42, z],
    );
    if (hasPalm && digit > 0) places.unshift([0.75, 1.42, z / 2]);
    return places.map((place, i) => [`$${name}${i}`, i === 0 ? "$Hand" : `$${name}${i - 1}`, place]);
  });
}

/** `changes` replace the joints of their names, or are added. One that is only a name takes that joint out. */
export function skeletonOf(changes = [], { rename = (name, _) => name, place = (position) => position, seed } = {}) {
  const rows = [...new Map([...HUMAN, ...changes].map((row) => [row[0], row])).values()]
    .filter((row) => row.length > 1)
    .flatMap(([name, parent, [x, y, z]]) =>
      (name.includes("$") ? ["Left", "Right"] : [""]).map((side) => [
        name.replace("$", side),
        parent?.replace("$", side),
        place([side === "Right" ? -x : x, y, z]),
      ]),
    );
  const plain = Hierarchy.fromParentNames(
    rows.map(([name]) => name),
    rows.map(([, parent]) => parent),
  );
  const rest = createPose(rows.length);
  const random = new Random(seed ?? 0);
  for (const [joint, [, , position]] of rows.entries()) {
    setVec3At(rest.positions, joint, position);
    if (seed) setQuatAt(rest.rotations, joint, quatFromEuler(indices(3).map(() => random.uniform(-3, 3))));
  }
  // `plain` keeps the names above, by which tests find joints.
  return { hierarchy: new Hierarchy(plain.names.map(rename), plain.parents), rest, plain };
}

export const numbered = (_, joint) => `Bone.${joint}`;
/** Shorter, and with longer arms. */
export const otherBuild = ([x, y, z]) => [0.9 * x, 0.8 * y, 0.9 * z];

/** Ten frames of one pose. `turns` are [joint, degrees, world axis], in order, and `shift` moves the body. */
export function holding(skeleton, turns, shift = [0, 0, 0]) {
  const { hierarchy, rest, plain } = skeleton;
  const pose = clonePose(rest);
  for (const [name, degrees, axis] of turns)
    turnJoint(pose, hierarchy.parents, plain.indexOf(name), quatFromAngleAxis(degrees * DEGREE, axis));
  const frames = createPose(10 * hierarchy.count);
  for (const frame of indices(10)) {
    const { positions, rotations } = poseView(frames, frame * hierarchy.count, hierarchy.count);
    positions.set(pose.positions.map((value, i) => value + (i < 3 ? 0 : shift[i % 3])));
    rotations.set(pose.rotations);
  }
  return new Motion({ name: "held", framerate: 30, hierarchy, rest, ...frames });
}

/** Where a joint is in a frame, and how it is turned from rest. */
export function jointIn(motion, { plain, rest }, name, frame = 0) {
  const [pose, joint] = [motion.frame(frame), plain.indexOf(name)];
  return {
    position: vec3At(pose.positions, joint),
    turn: compose(quatAt(pose.rotations, joint), inverted(quatAt(rest.rotations, joint))),
  };
}
