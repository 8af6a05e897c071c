import { spawnSync } from "node:child_process";
import { tf } from "@ai4anim/ai/train";
import { expectClose } from "@ai4anim/testing";
import { gradientsOf } from "../src/train/gradients.js";
import { createProgram } from "../src/train/programs.js";

/** From inputs "0", "1"… to an operation's value, a weighted sum of it, and that sum's gradient for each input. */
export const differentiated =
  (operation, shapes) =>
  ({ input }) => {
    const operands = shapes.map((shape, i) => input(`${i}`, shape));
    const lossOf = (value) => tf.sum(tf.mul(value, tf.cos(tf.range(0, value.size)).reshape(value.shape)));
    const value = operation(...operands);
    const gradients = gradientsOf(() => lossOf(operation(...operands)), operands);
    return { value, loss: lossOf(value), ...Object.fromEntries(gradients.map((g, i) => [`gradient.${i}`, g])) };
  };

export async function runEverywhere(traceable, feed) {
  const run = async (backend) => (await createProgram(traceable, { backend })).run(feed);
  return { traced: await run("onnx"), eager: await run("eager") };
}

/** Runs Python code in a folder, and returns what it prints. */
export function runPython(python, folder, code) {
  const { status, stdout, stderr } = spawnSync(python, ["-c", code], { cwd: folder, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return stdout.trim();
}

/** Both back ends share TensorFlow.js's gradient rules, so only finite differences can show that these are right. */
export async function expectTrueGradients(operation, operands) {
  const shapes = operands.map(({ shape }) => shape);
  const program = await createProgram(differentiated(operation, shapes));
  const outputs = await program.run((index) => operands[index]);
  for (const [which, operand] of operands.entries()) {
    const lossAt = async (item, shift) => {
      const moved = operands.with(
        which,
        operand.map((value, i) => value + (i === item ? shift : 0)),
      );
      return (await program.run((index) => moved[index])).loss.data[0];
    };
    const slopes = [];
    for (const i of operand.data.keys()) slopes.push(((await lossAt(i, 0.002)) - (await lossAt(i, -0.002))) / 0.004);
    expectClose(outputs[`gradient.${which}`].data, slopes, { abs: 0.02, rel: 0.02 });
  }
}
