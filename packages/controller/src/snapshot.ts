import { InputError } from "@ai4anim/math";

/** All that a character remembers, as plain JSON. Its fields are no API: keep it whole, and give it to `restore`. */
export interface Snapshot {
  readonly version: number;
  readonly [field: string]: unknown;
}

export const SNAPSHOT_VERSION = 1;

/** JSON has no way to write these. */
const SPECIAL_NUMBERS = ["-0", "NaN", "Infinity", "-Infinity"];

type Tree = Record<string, unknown>;

function isTypedArray(value: unknown): value is Float64Array {
  return ArrayBuffer.isView(value);
}

function isSpecial(value: unknown): value is { number: string } {
  return typeof value === "object" && value !== null && SPECIAL_NUMBERS.includes((value as Tree).number as string);
}

/** A deep copy of some state that JSON keeps exactly. */
export function toPlain(state: unknown): unknown {
  if (typeof state === "number" && !(Number.isFinite(state) && !Object.is(state, -0)))
    return { number: state === 0 ? "-0" : `${state}` };
  if (typeof state !== "object" || state === null) return state ?? null;
  if (Array.isArray(state) || isTypedArray(state)) return Array.from(state, toPlain);
  return Object.fromEntries(Object.entries(state).map(([key, value]) => [key, toPlain(value)]));
}

/** Throws unless `plain` has every field of `state`, with typed arrays of the same lengths. */
export function checkPlain(state: unknown, plain: unknown, path = "snapshot"): void {
  const isNumber = (value: unknown): boolean => typeof value === "number" || isSpecial(value);
  let fits = plain !== undefined;
  if (isTypedArray(state)) fits = Array.isArray(plain) && plain.length === state.length && plain.every(isNumber);
  else if (typeof state === "number") fits = isNumber(plain) || plain === null;
  else if (Array.isArray(state)) fits = Array.isArray(plain);
  if (!fits) {
    const cause = `${path} is missing or of another size. It must be whole, and from a character with the same model and layers`;
    throw new InputError("bad-snapshot", `This snapshot cannot be restored: ${cause}.`);
  }
  if (typeof state !== "object" || state === null || plain === null || isTypedArray(state)) return;
  for (const [key, value] of Object.entries(state)) {
    // A plain list may have grown or shrunk.
    if (!Array.isArray(state) || key in (plain as Tree)) checkPlain(value, (plain as Tree)[key], `${path}.${key}`);
  }
}

/** Writes what `toPlain` gave back into `state`, keeping its objects and arrays, and returns it. */
export function fromPlain(state: unknown, plain: unknown): unknown {
  if (isSpecial(plain)) return Number(plain.number);
  if (typeof plain !== "object" || plain === null) return plain;
  const isKept = typeof state === "object" && state !== null;
  const into = (isKept ? state : Array.isArray(plain) ? [] : {}) as Tree;
  if (Array.isArray(into)) into.length = (plain as unknown[]).length;
  for (const key of Object.keys(plain)) if (key !== "__proto__") into[key] = fromPlain(into[key], (plain as Tree)[key]);
  return into;
}

/** Copies one state into another that was made in the same way. */
export function copyState(out: object, state: object): void {
  if (isTypedArray(out)) out.set(state as Float64Array);
  else {
    for (const [key, value] of Object.entries(state)) {
      if (typeof value === "object" && value !== null) copyState((out as Tree)[key] as object, value);
      else (out as Tree)[key] = value;
    }
  }
}
