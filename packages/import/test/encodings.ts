import { deflateSync } from "node:zlib";
import { WebIO } from "@gltf-transform/core";
import { KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";

const bytesOf = (array) => Buffer.from(array.buffer);
const u32 = (...values) => bytesOf(Uint32Array.from(values));
/** The types of arrays, by the name of their record. Any other holds integers. */
const ARRAY_TYPES = { KeyTime: "l", KeyValueFloat: "f", KeyAttrDataFloat: "f" };
const ARRAYS = {
  l: (items) => BigInt64Array.from(items, BigInt),
  f: (items) => Float32Array.from(items),
  i: (items) => Int32Array.from(items),
};

/** The records of an ASCII FBX 7 file that has one to a line, as our own cases do. */
function parseRecords(text) {
  const open = [{ children: [] }];
  for (const line of text.split("\n").map((line) => line.trim())) {
    const [, name, listed, brace] = /^(\w+):(.*?)(\{?)$/.exec(line) ?? [];
    if (line === "}") open.pop();
    if (!name) continue;
    const values = listed.match(/"[^"]*"|[^\s,]+/g) ?? [];
    const record = { name, values, children: [] };
    if (name === "a") open.at(-1).items = values;
    else open.at(-1).children.push(record);
    if (brace) open.push(record);
  }
  return open[0].children;
}

/** The same scene as a binary FBX file. From version 7500 on, sizes have 64 bits. */
export function toBinaryFbx(text, { version, compress }) {
  const sizes = (...values) => (version < 7500 ? u32(...values) : bytesOf(ARRAYS.l(values)));
  const end = Buffer.concat([sizes(0, 0, 0), Buffer.of(0)]);
  const encodeValue = (value) => {
    if (/^-?\d+$/.test(value)) return [Buffer.from("L"), bytesOf(ARRAYS.l([value]))];
    if (!Number.isNaN(Number(value))) return [Buffer.from("D"), bytesOf(Float64Array.of(value))];
    const letters = Buffer.from(value.replaceAll('"', "").replace(/^(\w+)::(.*)/, "$2\0\x01$1"));
    return [Buffer.from("S"), u32(letters.length), letters];
  };
  const encodeArray = ({ name, items }) => {
    const type = ARRAY_TYPES[name] ?? "i";
    const stored = (compress ? deflateSync : Buffer.from)(bytesOf(ARRAYS[type](items)));
    return [Buffer.from(type), u32(items.length, Number(compress), stored.length), stored];
  };
  const encodeAll = (records, start) => {
    const append = (bytes, record) => Buffer.concat([bytes, encodeRecord(record, start + bytes.length)]);
    return Buffer.concat([records.reduce(append, Buffer.of()), end]);
  };
  const encodeRecord = (record, start) => {
    const { name, values, items, children } = record;
    const encoded = Buffer.concat(items ? encodeArray(record) : values.flatMap(encodeValue));
    const valuesEnd = start + end.length + name.length + encoded.length;
    const nested = children.length > 0 ? encodeAll(children, valuesEnd) : Buffer.of();
    const head = sizes(valuesEnd + nested.length, values.length, encoded.length);
    return Buffer.concat([head, Buffer.of(name.length), Buffer.from(name), encoded, nested]);
  };
  const header = Buffer.concat([Buffer.from("Kaydara FBX Binary  \0\x1a\0"), u32(version)]);
  return Buffer.concat([header, encodeAll(parseRecords(text), header.length)]);
}

/** The same scene as a GLB whose meshes are compressed with Draco. */
export async function toDracoGlb(text) {
  const io = new WebIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ "draco3d.encoder": await draco.createEncoderModule() });
  const document = await io.readJSON({ json: JSON.parse(text), resources: {} });
  // Draco takes only indexed triangles.
  for (const primitive of document.getRoot().listMeshes()[0].listPrimitives()) {
    const corners = new Uint16Array(primitive.getAttribute("POSITION").getCount()).map((_, i) => i);
    if (!primitive.getIndices()) primitive.setIndices(document.createAccessor().setArray(corners));
  }
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  return Buffer.from(await io.writeBinary(document));
}
