import type { Document, JSONDocument } from "@gltf-transform/core";
import { ALL_EXTENSIONS, Logger, WebIO } from "#gltf-transform";

/** Decodes a glTF whose resources are all at hand, so nothing is fetched. Decoders are loaded only if the file needs them. */
export async function readDocument(source: JSONDocument): Promise<Document> {
  const used = (source.json.extensionsUsed ?? []).join();
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(ALL_EXTENSIONS);
  if (used.includes("meshopt")) {
    const { MeshoptDecoder } = await import("meshoptimizer/decoder");
    await MeshoptDecoder.ready;
    io.registerDependencies({ "meshopt.decoder": MeshoptDecoder });
  }
  if (used.includes("draco")) {
    // Through a variable, since the package needs Node and would break a bundle for the browser.
    const name = "draco3dgltf";
    const draco = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    io.registerDependencies({ "draco3d.decoder": await (draco.default ?? draco).createDecoderModule() });
  }
  return io.readJSON(source);
}
