import { createRequire } from "node:module";
import { InputError, messageOf } from "@ai4anim/math";
import { tf, withBackend } from "./tensorflow.js";

const [PACKAGE, BACKEND] = ["@tensorflow/tfjs-node", "tensorflow"];

/** Loads TensorFlow's native back end, without making it the current one, and returns its name. */
export function loadTfjsNode(): string {
  const require = createRequire(import.meta.url);
  // Its last release calls these two, which newer releases of Node have removed.
  const util = require("node:util");
  util.isNullOrUndefined ??= (value: unknown): boolean => value === null || value === undefined;
  util.isArray ??= Array.isArray;
  try {
    if (!tf.findBackendFactory(BACKEND)) withBackend("cpu", () => require(PACKAGE));
    return BACKEND;
  } catch (error) {
    const cause = `cannot be loaded (${messageOf(error).split("\n")[0]})`;
    const remedy = `Install it with: npm install ${PACKAGE}. The default back end does not need it.`;
    throw new InputError("missing-dependency", `${PACKAGE} ${cause}. ${remedy}`, { cause: error });
  }
}
