import { InputError, messageOf } from "@ai4anim/math";
import crc32 from "crc-32";
import { isOnDisk, locateShipped, readLocation, readShipped } from "#read-location";
import { SHIPPED_MODELS, SHIPPED_NAMES } from "../shipped-models.js";
import { DESCRIPTION_FILE, MODEL_REMEDY, type ModelDescription, NETWORK_FILE } from "./description.js";
import { parseModelDescription } from "./parse-description.js";

/** The two files of a model, for those who fetch or bundle them by themselves. */
export interface ModelFiles<Bytes = Uint8Array> {
  /** The text or bytes of `model.json`, or its parsed value. */
  readonly description: unknown;
  readonly network: Bytes;
}

/** A shipped model's name, such as "biped"; a folder's path or URL; or its files. */
export type ModelSource = string | URL | ModelFiles<Uint8Array | ArrayBuffer>;

/** A model's files, read and checked against each other. */
export interface StoredModel {
  readonly description: ModelDescription;
  readonly network: Uint8Array;
  /** For errors. */
  readonly locations: Locations;
}

type Locations = Readonly<Record<"description" | "network", string>>;

export function describeNetwork(network: Uint8Array): { bytes: number; crc32: number } {
  return { bytes: network.length, crc32: crc32.buf(network) >>> 0 };
}

function isLocation(source: ModelSource): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

/** A shipped model's name stands for it, unless a folder of that name holds a model. */
function shippedName(source: string | URL | undefined): string | undefined {
  if (source === undefined) return "biped";
  if (source instanceof URL) return SHIPPED_NAMES.get(source);
  return SHIPPED_MODELS.has(source) && !isOnDisk(source, DESCRIPTION_FILE) ? source : undefined;
}

function locate(source: ModelSource | undefined): Locations {
  if (source !== undefined && !isLocation(source)) return { description: DESCRIPTION_FILE, network: NETWORK_FILE };
  const shipped = shippedName(source);
  const folder = (shipped ? locateShipped(shipped) : `${source}`).replace(/[/\\]$/, "");
  return { description: `${folder}/${DESCRIPTION_FILE}`, network: `${folder}/${NETWORK_FILE}` };
}

async function read(source: ModelSource | undefined, file: keyof Locations): Promise<unknown> {
  if (source !== undefined && !isLocation(source)) return source[file];
  const location = locate(source)[file];
  const shipped = shippedName(source);
  try {
    return await (shipped ? readShipped(shipped, file) : readLocation(location));
  } catch (error) {
    const cause = (error as { code?: string }).code === "ENOENT" ? "there is no such file" : messageOf(error);
    const remedy = `Give the whole folder that "ai4anim train" wrote, or one of: ${[...SHIPPED_MODELS].join(", ")}`;
    throw new InputError("missing-model", `${location}: ${cause}. ${remedy}.`, { cause: error });
  }
}

function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}

export async function readDescription(source?: ModelSource): Promise<ModelDescription> {
  if (bytesOf(source))
    throw new InputError(
      "bad-argument",
      `A model is two files. Pass { description, network } with the contents of ${DESCRIPTION_FILE} and ${NETWORK_FILE}.`,
    );
  const given = await read(source, "description");
  const bytes = bytesOf(given);
  return parseModelDescription(bytes ? new TextDecoder().decode(bytes) : given, locate(source).description);
}

export async function readModel(source?: ModelSource): Promise<StoredModel> {
  const locations = locate(source);
  const reading = read(source, "network");
  // The description's fault comes first, and this one is then of no interest.
  reading.catch(() => {});
  const description = await readDescription(source);
  const network = bytesOf(await reading);
  if (!network)
    throw new InputError("bad-argument", `Give the bytes of ${NETWORK_FILE} as a Uint8Array or an ArrayBuffer.`);
  const found = describeNetwork(network);
  const { network: expected = found } = description;
  if (found.bytes === expected.bytes && found.crc32 === expected.crc32) return { description, network, locations };
  const cause =
    found.bytes === expected.bytes
      ? `its checksum differs from the one in ${DESCRIPTION_FILE}`
      : `it has ${found.bytes} bytes where ${expected.bytes} are expected`;
  const hint = `If you replaced the network on purpose, remove the field "network" from ${DESCRIPTION_FILE}.`;
  throw new InputError("bad-model", `${locations.network}: ${cause}. ${MODEL_REMEDY} ${hint}`);
}
