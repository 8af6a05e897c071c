import { InputError, indices, type Parents, parentFirstOrder } from "@ai4anim/math";
import { type TfTensor, tf } from "../tensorflow.js";
import { choose } from "./components.js";
import { conjugate, multiply, rotate } from "./quaternions.js";

/** Positions [...][joint][3] and unit quaternions [...][joint][4]. The leading axes of the two broadcast. */
export interface TensorPose {
  readonly positions: TfTensor;
  readonly rotations: TfTensor;
}

/** Forward kinematics: parent-relative transforms to world space. */
export function localToWorld(local: TensorPose, parents: Parents): TensorPose {
  requireFit(local, parents);
  // Each round joins every chain to the one above it, so a skeleton n joints deep takes log n rounds.
  let [pose, above] = [local, Array.from(parents)];
  while (above.some((joint) => joint >= 0)) {
    const { positions, rotations } = posesOf(pose, above);
    pose = {
      positions: tf.add(positions, rotate(rotations, pose.positions)),
      rotations: multiply(rotations, pose.rotations),
    };
    above = above.map((joint) => above[joint] ?? -1);
  }
  return pose;
}

/** The reverse of {@link localToWorld}. */
export function worldToLocal(world: TensorPose, parents: Parents): TensorPose {
  requireFit(world, parents);
  const { positions, rotations } = posesOf(world, Array.from(parents));
  const undo = conjugate(rotations);
  return { positions: rotate(undo, tf.sub(world.positions, positions)), rotations: multiply(undo, world.rotations) };
}

/** The pose of the given joint for each joint, and the identity for -1. */
function posesOf({ positions, rotations }: TensorPose, joints: number[]): TensorPose {
  const picks = tf.tensor1d(
    joints.map((joint) => Math.max(0, joint)),
    "int32",
  );
  const exists = tf.tensor(
    indices(joints.length).map((i) => [joints[i] >= 0]),
    undefined,
    "bool",
  );
  return {
    positions: choose(exists, tf.gather(positions, picks, positions.rank - 2), 0),
    rotations: choose(exists, tf.gather(rotations, picks, rotations.rank - 2), tf.tensor1d([0, 0, 0, 1])),
  };
}

function requireFit({ positions, rotations }: TensorPose, parents: Parents): void {
  const joints = parentFirstOrder(parents).length;
  if (`${positions.shape.slice(-2)} ${rotations.shape.slice(-2)}` !== `${joints},3 ${joints},4`) {
    const found = `[${positions.shape}] and [${rotations.shape}]`;
    throw new InputError("wrong-size", `A pose's shapes must end in [${joints},3] and [${joints},4], not ${found}.`);
  }
}
