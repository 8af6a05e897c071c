/** The two files of each model that ships with this package. Each is named in the form that bundlers find and copy. */
export const SHIPPED_MODELS: ReadonlyMap<string, () => { description: URL; network: URL }> = new Map([
  [
    "biped",
    () => ({
      description: new URL("../models/biped/model.json", import.meta.url),
      network: new URL("../models/biped/network.onnx", import.meta.url),
    }),
  ],
  [
    "fox",
    () => ({
      description: new URL("../models/fox/model.json", import.meta.url),
      network: new URL("../models/fox/network.onnx", import.meta.url),
    }),
  ],
]);

/** The folder of a shipped model, where this package is not bundled. */
export function shippedFolder(name: string): URL | undefined {
  const network = SHIPPED_MODELS.get(name)?.().network;
  return network && new URL(network.href.replace(/[^/]*$/, ""), import.meta.url);
}
