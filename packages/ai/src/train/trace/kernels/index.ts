import { ELEMENTWISE_KERNELS } from "./elementwise.js";
import { INDEXING_KERNELS } from "./indexing.js";
import type { Kernels } from "./kernel.js";
import { PRODUCT_KERNELS } from "./products.js";
import { REDUCTION_KERNELS } from "./reductions.js";
import { SHAPE_KERNELS } from "./shapes.js";

/** All that can be traced, by TensorFlow.js's kernel names. */
export const KERNELS: Kernels = {
  ...ELEMENTWISE_KERNELS,
  ...REDUCTION_KERNELS,
  ...SHAPE_KERNELS,
  ...INDEXING_KERNELS,
  ...PRODUCT_KERNELS,
};
