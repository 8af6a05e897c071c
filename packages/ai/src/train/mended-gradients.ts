import { InputError, indices } from "@ai4anim/math";
import type { GradConfig } from "@tensorflow/tfjs";
import { type TfTensor, tf } from "./tensorflow.js";

const zerosFor = (x: TfTensor) => (): TfTensor => tf.zeros(x.shape);

/** Sums away the axes that broadcasting added to a tensor of `shape`. */
function unbroadcast(gradient: TfTensor, shape: number[]): TfTensor {
  const axes = tf.backend_util.getReductionAxes(shape, gradient.shape);
  return axes.length > 0 ? tf.reshape(tf.sum(gradient, axes), shape) : gradient;
}

const stepwise = (kernelName: string, inputsToSave: string[]): GradConfig => ({
  kernelName,
  inputsToSave,
  gradFunc: (_, saved) => Object.fromEntries(inputsToSave.map((name, i) => [name, zerosFor(saved[i])])),
});

const broadcasting = (kernelName: string, slopes: (a: TfTensor, b: TfTensor) => TfTensor[]): GradConfig => ({
  kernelName,
  inputsToSave: ["a", "b"],
  gradFunc: (dy, saved) => {
    const [a, b] = [0, 1].map(
      (side) => () =>
        unbroadcast(tf.mul(dy as TfTensor, tf.cast(slopes(saved[0], saved[1])[side], "float32")), saved[side].shape),
    );
    return { a, b };
  },
});

/** Gradients that TensorFlow.js lacks or gets wrong. They are in force only while ours are taken. */
export const MENDED: readonly GradConfig[] = [
  ...["Equal", "NotEqual", "Greater", "Less", "LessEqual", "LogicalAnd", "LogicalOr"].map((name) =>
    stepwise(name, ["a", "b"]),
  ),
  ...["LogicalNot", "Any", "All", "IsNan"].map((name) => stepwise(name, ["x"])),
  // Its own gradients of these four fail where one side is broadcast.
  broadcasting("Maximum", (a, b) => [tf.greaterEqual(a, b), tf.less(a, b)]),
  broadcasting("Minimum", (a, b) => [tf.lessEqual(a, b), tf.greater(a, b)]),
  broadcasting("SquaredDifference", (a, b) => [tf.mul(tf.sub(a, b), 2), tf.mul(tf.sub(b, a), 2)]),
  {
    kernelName: "BatchMatMul",
    inputsToSave: ["a", "b"],
    gradFunc: (gradient, [a, b], attributes) => {
      const [dy, flipA, flipB] = [gradient as TfTensor, Boolean(attributes.transposeA), Boolean(attributes.transposeB)];
      return {
        a: () => unbroadcast(flipA ? tf.matMul(b, dy, flipB, true) : tf.matMul(dy, b, false, !flipB), a.shape),
        b: () => unbroadcast(flipB ? tf.matMul(dy, a, true, flipA) : tf.matMul(a, dy, !flipA, false), b.shape),
      };
    },
  },
  {
    // Its own comes out transposed, except on the last axis.
    kernelName: "Cumsum",
    gradFunc: (dy, _, { axis, exclusive, reverse }) => ({
      x: () => tf.cumsum(dy as TfTensor, axis as number, Boolean(exclusive), !reverse),
    }),
  },
  {
    // Its own takes a slice for every copy, and stops at rank 4.
    kernelName: "Tile",
    inputsToSave: ["x"],
    gradFunc: (dy, [x], { reps }) => ({
      x: () =>
        (reps as number[]).reduce((gradient, copies, axis) => {
          if (copies === 1) return gradient;
          const grouped = tf.reshape(gradient, [tf.util.sizeFromShape(x.shape.slice(0, axis)), copies, -1]);
          return tf.reshape(tf.sum(grouped, 1), gradient.shape.with(axis, x.shape[axis]));
        }, dy as TfTensor),
    }),
  },
  {
    // Its own fails on indices that were computed from a parameter, as by argMax.
    kernelName: "GatherV2",
    inputsToSave: ["x", "indices"],
    gradFunc: (dy, [x, positions], attributes) => ({
      indices: zerosFor(positions),
      x: () => {
        if (attributes.batchDims) throw new InputError("no-gradient", "tf.gather has no gradient with batchDims.");
        const [axis] = tf.util.parseAxisParam(attributes.axis as number, x.shape);
        const order = [axis, ...indices(x.rank).toSpliced(axis, 1)];
        const rows = tf.transpose(tf.reshape(dy as TfTensor, x.shape.with(axis, positions.size)), order);
        const sums = tf.unsortedSegmentSum(rows, positions.flatten(), x.shape[axis]);
        return tf.transpose(sums, tf.backend_util.getUndoAxesPermutation(order));
      },
    }),
  },
];
