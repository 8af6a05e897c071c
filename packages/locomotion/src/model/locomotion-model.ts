import { OnnxNetwork } from "@ai4anim/ai";
import type { Skeleton } from "@ai4anim/animation";
import { InputError } from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
import crc32 from "crc-32";
import {
  DESCRIPTION_FILE,
  MODEL_REMEDY,
  type ModelDescription,
  NETWORK_FILE,
  parseModelDescription,
  skeletonOf,
} from "./description.js";
import { createLayouts, type Layouts } from "./layouts.js";
import { readModelFile } from "./read-model-file.js";

/** The two files of a model, for those who fetch or bundle them by themselves. */
export interface ModelFiles {
  /** The text of `model.json`, or its parsed value. */
  readonly description: unknown;
  readonly network: Uint8Array;
}

/** A folder's path or URL, or its files. */
export type ModelSource = string | URL | ModelFiles;

const REPLACED = ` If you replaced the network on purpose, remove the field "network" from ${DESCRIPTION_FILE}.`;

export function describeNetwork(network: Uint8Array): { bytes: number; crc32: number } {
  return { bytes: network.length, crc32: crc32.buf(network) >>> 0 };
}

function isFolder(source: ModelSource): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

function pathIn(source: ModelSource, file: string): string {
  return isFolder(source) ? `${`${source}`.replace(/[/\\]$/, "")}/${file}` : file;
}

export async function loadDescription(source: ModelSource): Promise<ModelDescription> {
  const text = isFolder(source)
    ? new TextDecoder().decode(await readModelFile(source, DESCRIPTION_FILE))
    : source.description;
  return parseModelDescription(text, pathIn(source, DESCRIPTION_FILE));
}

/** A trained controller. It holds no character state. */
export class LocomotionModel {
  readonly skeleton: Skeleton;
  readonly layouts: Layouts;

  private constructor(
    readonly description: ModelDescription,
    private readonly network: OnnxNetwork,
    private readonly fileName: string,
  ) {
    const { legs, styles, features, skeleton } = description;
    this.skeleton = skeletonOf(description);
    this.layouts = createLayouts({ ...features, jointCount: skeleton.names.length, legs, styleCount: styles.length });
  }

  static async load(source: ModelSource): Promise<LocomotionModel> {
    const damaged = (file: string, cause: string, hint = ""): InputError =>
      new InputError("bad-model", `${pathIn(source, file)}: ${cause}. ${MODEL_REMEDY}${hint}`);

    const description = await loadDescription(source);
    const bytes = isFolder(source) ? await readModelFile(source, NETWORK_FILE) : source.network;
    const found = describeNetwork(bytes);
    const { network: expected = found } = description;
    if (found.bytes !== expected.bytes)
      throw damaged(NETWORK_FILE, `it has ${found.bytes} bytes where ${expected.bytes} are expected`, REPLACED);
    if (found.crc32 !== expected.crc32)
      throw damaged(NETWORK_FILE, `its checksum differs from the one in ${DESCRIPTION_FILE}`, REPLACED);

    const fileName = pathIn(source, NETWORK_FILE);
    const model = new LocomotionModel(description, await OnnxNetwork.load(bytes, { fileName }), fileName);
    try {
      const { input, output } = model.layouts;
      const stored = [description.features.input, description.features.output];
      if (JSON.stringify([input.fields, output.fields]) !== JSON.stringify(stored))
        throw damaged(DESCRIPTION_FILE, "its features do not fit its skeleton and styles");
      const fault = await model.findFault();
      if (fault) {
        const need = `${DESCRIPTION_FILE} needs one input of [1, ${input.width}], and a first output of [1, ${output.width}]`;
        throw new InputError("bad-model", `${fileName}: ${fault}. ${need}.`);
      }
      return model;
    } catch (error) {
      await model.dispose();
      throw error;
    }
  }

  notFiniteError(): InputError {
    const cause = "it answers with values that are not finite. Train it for longer, or with more noise on its input";
    return new InputError("bad-model", `${this.fileName}: ${cause}.`);
  }

  /** Answers rows of features. A network that another tool exported may use any names, and may take only one row at a time. */
  async run(input: Float32Array): Promise<Float32Array> {
    const [[{ name, shape }], [output]] = [this.network.inputs, this.network.outputs];
    const { width } = this.layouts.input;
    if (shape[0] === -1 || input.length === width) return (await this.network.run({ [name]: input }))[output.name].data;
    const answers = new Float32Array((input.length / width) * this.layouts.output.width);
    for (let row = 0; row < input.length / width; row++)
      answers.set(await this.run(input.subarray(row * width, (row + 1) * width)), row * this.layouts.output.width);
    return answers;
  }

  private async findFault(): Promise<string | undefined> {
    const { inputs } = this.network;
    if (inputs.length !== 1) return `it has ${inputs.length} inputs (${inputs.map(({ name }) => name).join(", ")})`;
    const answer = await this.run(new Float32Array(this.layouts.input.width)).catch(() => undefined);
    if (!answer) return `it does not run on one row, and its input is [${inputs[0].shape.join(", ")}]`;
    if (answer.length !== this.layouts.output.width) return `it answers with ${answer.length} values`;
    return allFinite(answer) ? undefined : "it answers with values that are not finite";
  }

  dispose(): Promise<void> {
    return this.network.dispose();
  }
}
