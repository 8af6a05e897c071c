import { OnnxModel } from "@ai4anim/ai";
import type { Skeleton } from "@ai4anim/animation";
import { InputError, messageOf, Tensor } from "@ai4anim/math";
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

export function describeNetwork(network: Uint8Array): ModelDescription["network"] {
  return { bytes: network.length, crc32: crc32.buf(network) >>> 0 };
}

/** A trained controller. It holds no character state. */
export class LocomotionModel {
  readonly skeleton: Skeleton;
  readonly layouts: Layouts;

  private constructor(
    readonly description: ModelDescription,
    private readonly network: OnnxModel,
  ) {
    const { legs, styles, features, skeleton } = description;
    this.skeleton = skeletonOf(description);
    this.layouts = createLayouts({ ...features, jointCount: skeleton.names.length, legs, styleCount: styles.length });
  }

  static async load(source: ModelSource): Promise<LocomotionModel> {
    const isFolder = typeof source === "string" || source instanceof URL;
    const nameOf = (file: string): string => (isFolder ? `${`${source}`.replace(/[/\\]$/, "")}/${file}` : file);
    const damaged = (file: string, cause: string): InputError =>
      new InputError("bad-model", `${nameOf(file)}: ${cause}. ${MODEL_REMEDY}`);

    const text = isFolder
      ? new TextDecoder().decode(await readModelFile(source, DESCRIPTION_FILE))
      : source.description;
    const description = parseModelDescription(text, nameOf(DESCRIPTION_FILE));
    const bytes = isFolder ? await readModelFile(source, NETWORK_FILE) : source.network;
    const found = describeNetwork(bytes);
    if (found.bytes !== description.network.bytes)
      throw damaged(NETWORK_FILE, `it has ${found.bytes} bytes where ${description.network.bytes} are expected`);
    if (found.crc32 !== description.network.crc32)
      throw damaged(NETWORK_FILE, `its checksum differs from the one in ${DESCRIPTION_FILE}`);

    const model = new LocomotionModel(description, await OnnxModel.load(bytes, { fileName: nameOf(NETWORK_FILE) }));
    try {
      const { input, output } = model.layouts;
      const stored = [description.features.input, description.features.output];
      if (JSON.stringify([input.fields, output.fields]) !== JSON.stringify(stored))
        throw new Error("its features do not fit its skeleton and styles");
      const answer = await model.predict(new Float32Array(input.width));
      if (answer.length !== output.width || !answer.every(Number.isFinite))
        throw new Error("the network's answer does not fit its features");
      return model;
    } catch (error) {
      await model.dispose();
      throw damaged(DESCRIPTION_FILE, messageOf(error));
    }
  }

  async predict(input: Float32Array): Promise<Float32Array> {
    return (
      await this.network.run({
        input: new Tensor([input.length / this.layouts.input.width, this.layouts.input.width], input),
      })
    ).output.data;
  }

  dispose(): Promise<void> {
    return this.network.dispose();
  }
}
