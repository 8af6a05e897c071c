import type { Vec3 } from "@ai4anim/math";
import type { FbxDocument, FbxRecord, FbxValue } from "./record.js";

/** Before the values stand a name, a type, flags, and from version 7000 on a label. */
const PROPERTY_BLOCKS = [
  ["Properties60", 3],
  ["Properties70", 4],
] as const;

function toNumber(value: FbxValue): number {
  return typeof value === "object" ? Number.NaN : value === "T" || value === "Y" ? 1 : Number(value);
}

/** An object's named settings, with those of its type's template behind them. */
export class Properties {
  private entries: Map<string, FbxValue[]> | undefined;

  constructor(
    private readonly owner: FbxRecord | undefined,
    private readonly template?: Properties,
  ) {}

  number(name: string, fallback: number): number {
    return this.numbers(name)?.[0] ?? fallback;
  }

  vector(name: string, fallback = 0): Vec3 {
    const [x = fallback, y = fallback, z = fallback] = this.numbers(name) ?? [];
    return [x, y, z];
  }

  has(name: string): boolean {
    return this.numbers(name) !== undefined;
  }

  private numbers(name: string): number[] | undefined {
    this.entries ??= this.readEntries();
    return this.entries.get(name)?.map(toNumber) ?? this.template?.numbers(name);
  }

  private readEntries(): Map<string, FbxValue[]> {
    const entries = new Map<string, FbxValue[]>();
    for (const [block, start] of PROPERTY_BLOCKS) {
      for (const entry of this.owner?.child(block)?.children ?? [])
        entries.set(entry.text(), entry.values.slice(start));
    }
    this.owner?.release();
    return entries;
  }
}

export interface Link {
  readonly object: FbxObject;
  /** The property of the receiving object that is connected, if any. */
  readonly property: string;
}

/** A model, mesh, curve or anything else in the file, with its connections. */
export class FbxObject {
  /** What is connected to this object, and what it is connected to, in file order. */
  sources: Link[] = [];
  targets: Link[] = [];

  constructor(
    readonly record: FbxRecord,
    readonly name: string,
    readonly subtype: string,
    readonly properties: Properties,
  ) {}

  get type(): string {
    return this.record.name;
  }

  sourcesOf(type: string, subtype?: string): FbxObject[] {
    return this.sources
      .map((link) => link.object)
      .filter((object) => object.type === type && (subtype ?? object.subtype) === object.subtype);
  }
}

/** The objects of a file. Version 6100 knows them by name, and later versions by number. */
export class ObjectGraph {
  private readonly byId = new Map<number | string, FbxObject>();

  constructor({ root, version }: FbxDocument) {
    const types = root.child("Definitions")?.all("ObjectType") ?? [];
    const templates = new Map(types.map((type) => [type.text(), new Properties(type.child("PropertyTemplate"))]));
    for (const record of root.child("Objects")?.children ?? []) {
      const nameAt = version < 7000 ? 0 : 1;
      const name = asciiName(record.text(nameAt)).replace(/^.*?::/s, "");
      this.byId.set(
        idAt(record, 0),
        new FbxObject(record, name, record.text(nameAt + 1), new Properties(record, templates.get(record.name))),
      );
      record.release();
    }
    for (const connection of root.child("Connections")?.children ?? []) {
      const kind = connection.text();
      const targetAt = kind.startsWith("P") ? 3 : 2;
      const source = this.byId.get(idAt(connection, 1));
      const target = this.byId.get(idAt(connection, targetAt));
      const property = kind.endsWith("P") ? connection.text(targetAt + 1) : "";
      connection.release();
      if (!source || !target) continue;
      source.targets = withLink(source.targets, { object: target, property });
      target.sources = withLink(target.sources, { object: source, property });
    }
  }

  find(id: string): FbxObject | undefined {
    return this.byId.get(toId(id));
  }

  all(type: string): FbxObject[] {
    return [...this.byId.values()].filter((object) => object.type === type);
  }
}

/** Most objects have one link, and a first `push` would make room for seventeen. */
function withLink(links: Link[], link: Link): Link[] {
  if (links.length === 0) return [link];
  links.push(link);
  return links;
}

/** Binary files write "Model::Hips" as "Hips", two marker bytes, then "Model". */
function asciiName(name: string): string {
  const marker = name.indexOf("\0\x01");
  return marker < 0 ? name : `${name.slice(marker + 2)}::${name.slice(0, marker)}`;
}

function idAt(record: FbxRecord, index: number): number | string {
  const value = record.values[index];
  return typeof value === "number" ? value : toId(record.text(index));
}

/** An id is the same whether it is written as a number or as its digits. */
function toId(text: string): number | string {
  return `${Number(text)}` === text ? Number(text) : asciiName(text);
}
