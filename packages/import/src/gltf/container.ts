import { messageOf } from "@ai4anim/math";
import type { GLTF, JSONDocument } from "@gltf-transform/core";
import { dataUriToBuffer } from "data-uri-to-buffer";
import { GLB_BUFFER } from "#gltf-transform";
import { type ImportContext, quote } from "../common/context.js";
import { decodeText, toSingleByteText } from "../common/text.js";

const CHUNK_TYPES = { json: 0x4e4f534a, binary: 0x004e4942 };

/** The JSON of a .gltf or .glb file, and a GLB's own buffer. */
export function openContainer(context: ImportContext, bytes: Uint8Array): JSONDocument {
  if (decodeText(bytes.subarray(0, 4)) !== "glTF") return { json: parseJson(context, bytes), resources: {} };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const declared = bytes.length >= 20 ? view.getUint32(8, true) : 20;
  const truncated = (needed: number): Error =>
    context.error(
      "truncated",
      `the file is truncated: it has ${bytes.length} of ${needed} bytes. Copy or export it again.`,
      { offset: bytes.length },
    );
  if (declared > bytes.length) throw truncated(declared);
  if (view.getUint32(4, true) !== 2)
    throw context.error(
      "old-version",
      `GLB version ${view.getUint32(4, true)} cannot be read. Export it as glTF 2.0.`,
      { offset: 4 },
    );
  const chunks = new Map<number, Uint8Array>();
  for (let offset = 12; offset + 8 <= declared; ) {
    const [end, type] = [offset + 8 + view.getUint32(offset, true), view.getUint32(offset + 4, true)];
    if (end > bytes.length) throw truncated(end);
    if (Object.values(CHUNK_TYPES).includes(type) && !chunks.has(type))
      chunks.set(type, bytes.subarray(offset + 8, end));
    offset = end;
  }
  const [json, binary] = [chunks.get(CHUNK_TYPES.json), chunks.get(CHUNK_TYPES.binary)];
  if (!json) throw context.error("syntax", "the file is damaged: it has no JSON chunk.", { offset: 12 });
  return { json: parseJson(context, json), resources: binary ? { [GLB_BUFFER]: new Uint8Array(binary) } : {} };
}

function parseJson(context: ImportContext, bytes: Uint8Array): GLTF.IGLTF {
  const text = decodeText(toSingleByteText(bytes)).replace(/\0+$/, "");
  let json: GLTF.IGLTF | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? text.length);
    const place = { line: text.slice(0, position).split("\n").length };
    if (text.trimStart().startsWith("{") && position >= text.trimEnd().length)
      throw context.error(
        "truncated",
        "the file is truncated: its JSON ends too soon. Copy or export it again.",
        place,
      );
    throw context.error(
      "syntax",
      `it is not valid JSON (${messageOf(error).replace(/\p{Cc}+/gu, " ")}). Is this a glTF file?`,
      place,
    );
  }
  const version = json?.asset?.version;
  if (!json || !/^2\./.test(`${version}`))
    throw context.error(
      "old-version",
      `it is no glTF 2.0 file: its asset version is ${quote(version && `${version}`)}.`,
    );
  return json;
}

/** Reads the buffers and images that lie in other files. A missing image only costs its texture. */
export async function loadResources(context: ImportContext, { json, resources }: JSONDocument): Promise<void> {
  const load = async (uri: string | undefined): Promise<void> => {
    if (uri === undefined || Object.hasOwn(resources, uri)) return;
    resources[uri] = uri.startsWith("data:")
      ? new Uint8Array(dataUriToBuffer(uri).buffer)
      : new Uint8Array(await context.readSibling(decodePath(uri)));
  };
  for (const buffer of json.buffers ?? []) await load(buffer.uri);
  for (const { uri } of json.images ?? []) {
    if (uri === undefined) continue;
    if (context.options.meshes !== false)
      await load(uri).catch((error) =>
        context.warn("missing-texture", messageOf(error).replace(`${context.fileName}: `, "")),
      );
    resources[uri] ??= new Uint8Array(0);
  }
}

/** Exporters are meant to escape paths, and some do not. */
function decodePath(uri: string): string {
  try {
    return /^https?:/i.test(uri) ? uri : decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
