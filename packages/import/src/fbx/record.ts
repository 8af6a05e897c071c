import { decodeText } from "../common/text.js";
import type { Place } from "../import-error.js";

/** Integers beyond 2^53, which only ids reach, are kept as their digits. */
export type FbxValue = number | string | Uint8Array | Float32Array | Float64Array | Int32Array;

/** One entry of an FBX file, the same for the binary and the ASCII form. */
export abstract class FbxRecord {
  abstract readonly name: string;
  abstract readonly place: Place;
  abstract readonly values: readonly FbxValue[];
  abstract readonly children: FbxRecord[];

  /** Frees what can be read again. Keeping all of a file alive slows the garbage collector. */
  release(): void {}

  child(name: string): FbxRecord | undefined {
    for (const child of this.children) if (child.name === name) return child;
    return undefined;
  }

  all(name: string): FbxRecord[] {
    return this.children.filter((child) => child.name === name);
  }

  text(index = 0): string {
    const value = this.values[index];
    return value instanceof Uint8Array ? decodeText(value) : typeof value === "object" ? "" : `${value ?? ""}`;
  }

  /** NaN if there is none. */
  number(index = 0): number {
    const value = this.values[index];
    return typeof value === "object" ? Number.NaN : Number(value);
  }

  /** A child's array. Before version 7000 an array is written as a long list of single values. */
  numbers(name: string): ArrayLike<number> {
    const values = this.child(name)?.values ?? [];
    return typeof values[0] === "object"
      ? values[0]
      : values.map((value) => (typeof value === "object" ? Number.NaN : Number(value)));
  }
}

/** A record that is filled in as the file is read. */
export class PlainRecord extends FbxRecord {
  readonly values: FbxValue[] = [];

  constructor(
    readonly name: string,
    readonly place: Place,
    readonly children: FbxRecord[] = [],
  ) {
    super();
  }
}

export interface FbxDocument {
  readonly version: number;
  readonly root: FbxRecord;
}
