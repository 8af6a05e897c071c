import { type TfTensor, tf } from "../tensorflow.js";
import { cross, dot, join, parts } from "./components.js";

/** A square column-major matrix times a vector of `size` components. */
export function apply(matrix: TfTensor, vector: TfTensor, size: number): TfTensor {
  const components = parts(vector, size);
  return parts(matrix, size * size, size)
    .map((column, i) => tf.mul(column, components[i]))
    .reduce((total, term) => tf.add(total, term));
}

export function product(a: TfTensor, b: TfTensor, size: number): TfTensor {
  return join(...parts(b, size * size, size).map((column) => apply(a, column, size)));
}

/** Of any 3x3 matrix. */
export function inverse(matrix: TfTensor): TfTensor {
  const [x, y, z] = parts(matrix, 9, 3);
  const rows = [cross(y, z), cross(z, x), cross(x, y)];
  return tf.div(tf.reshape(tf.stack(rows, matrix.rank), matrix.shape), dot(x, rows[0]));
}

/** The upper 3x3 of a 4x4 matrix. */
export function linearPart(transform: TfTensor): TfTensor {
  const [x, , y, , z] = parts(transform, 16, [3, 1, 3, 1, 3, 5]);
  return join(x, y, z);
}

/** The position of a 4x4 matrix. */
export function translationPart(transform: TfTensor): TfTensor {
  return parts(transform, 16, [12, 3, 1])[1];
}

export function affine(linear: TfTensor, translation: TfTensor): TfTensor {
  const [x, y, z] = parts(linear, 9, 3);
  return join(x, 0, y, 0, z, 0, translation, 1);
}
