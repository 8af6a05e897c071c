import type { ModelSource } from "./model/locomotion-model.js";
import { readModelFile } from "./model/read-model-file.js";

// Each file is named in this form, which bundlers find and copy.
const DESCRIPTION_URL = new URL("../model/model.json", import.meta.url);
const NETWORK_URL = new URL("../model/network.onnx", import.meta.url);

/** The folder of the model that ships with this package, where it is not bundled. */
export const DEFAULT_MODEL_URL: URL = new URL(NETWORK_URL.href.replace(/[^/]*$/, ""));

export async function defaultModel(): Promise<ModelSource> {
  if (NETWORK_URL.protocol === "file:") return DEFAULT_MODEL_URL;
  const [description, network] = await Promise.all([DESCRIPTION_URL, NETWORK_URL].map((url) => readModelFile(url)));
  return { description: new TextDecoder().decode(description), network };
}
