import { OnnxNetwork } from "@ai4anim/ai";
import { Mlp, Trainer } from "@ai4anim/ai/train";
import { Random } from "@ai4anim/math";
import type { Work } from "../timing.js";

/** The same as in `python/pytorch.py`. */
const SIZES = { input: 450, hidden: 512, output: 1024, dropout: 0.1 };

function randomRows(rows: number, width: number): Float32Array {
  const random = new Random(width);
  return Float32Array.from({ length: rows * width }, () => random.normal());
}

/** Forward, backward and AdamW. */
export function trainingSteps(rows: number): Work {
  const trainer = new Trainer(new Mlp(SIZES), { schedule: () => ({ learningRate: 1e-4, weightDecay: 1e-6 }) });
  const batch = { input: randomRows(rows, SIZES.input), target: randomRows(rows, SIZES.output) };
  return { run: () => trainer.step(batch) };
}

/** Of the exported file, which also normalises its input and output. */
export async function inference(rows: number): Promise<Work> {
  const network = await OnnxNetwork.load(new Trainer(new Mlp(SIZES)).model.toOnnx());
  const input = randomRows(rows, SIZES.input);
  return { run: () => network.run({ input }) };
}
