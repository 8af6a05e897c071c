import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { mat4 } from "@ai4anim/math";
import { validateBytes } from "gltf-validator";

/** The codes of the validator's errors, each once. */
export async function errorsOf(path) {
  const externalResourceFunction = async (uri) =>
    new Uint8Array(readFileSync(join(dirname(path), decodeURIComponent(uri))));
  const { issues } = await validateBytes(new Uint8Array(readFileSync(path)), {
    externalResourceFunction,
    maxIssues: 0,
  });
  return [...new Set(issues.messages.filter(({ severity }) => severity === 0).map(({ code }) => code))];
}

/** A glTF's JSON and buffers, read without any code of ours. */
export function openGltf(path) {
  const bytes = readFileSync(path);
  const end = bytes.toString("latin1", 0, 4) === "glTF" ? 20 + bytes.readUInt32LE(12) : undefined;
  const json = JSON.parse(bytes.toString("utf8", end ? 20 : 0, end));
  const load = (uri) =>
    uri.startsWith("data:")
      ? Buffer.from(uri.split(",")[1], "base64")
      : readFileSync(join(dirname(path), decodeURIComponent(uri)));
  return {
    json,
    load,
    buffers: json.buffers.map(({ uri }, i) => (uri ? load(uri) : i === 0 ? bytes.subarray(end + 8) : undefined)),
  };
}

/** All that a glTF says, with the bytes themselves in place of where they lie, so that two files can be compared. */
export function contentOf(path) {
  const { json, buffers, load } = openGltf(path);
  const digest = (bytes) => createHash("sha1").update(bytes).digest("hex");
  const range = ({ buffer, byteOffset = 0, byteLength, ...rest }) => ({
    ...rest,
    bytes: buffers[buffer] && digest(buffers[buffer].subarray(byteOffset, byteOffset + byteLength)),
  });
  const resolve = (value, key) => {
    if (key === "bufferView") return resolve(range(json.bufferViews[value]));
    if (key === "EXT_meshopt_compression" && "buffer" in value) return range(value);
    if (["input", "output", "indices", "inverseBindMatrices"].includes(key) && typeof value === "number")
      return resolve(json.accessors[value]);
    if (typeof value !== "object" || value === null) return value;
    return Array.isArray(value)
      ? value.map((item) => resolve(item))
      : Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, resolve(inner, name)]));
  };
  const { accessors, bufferViews, buffers: _, images = [], animations = [], ...rest } = structuredClone(json);
  for (const { attributes, targets = [] } of rest.meshes?.flatMap((mesh) => mesh.primitives) ?? [])
    for (const table of [attributes, ...targets])
      for (const name of Object.keys(table)) table[name] = accessors[table[name]];
  // An animated node may have no matrix, so nodes are compared by what theirs come to.
  rest.nodes = rest.nodes.map(
    ({ matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1], ...node }) => ({
      ...node,
      matrix: Array.from(
        matrix ?? mat4.fromRotationTranslationScale([], rotation, translation, scale),
        (value) => Math.round(value * 1e3) + 0,
      ),
    }),
  );
  return {
    ...resolve(rest),
    images: images.map(({ uri, bufferView, mimeType, ...image }) => ({
      ...image,
      bytes: uri ? digest(load(uri)) : range(bufferViews[bufferView]).bytes,
    })),
    animations: resolve(animations),
  };
}
