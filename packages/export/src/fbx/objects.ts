import { type FbxRecord, record, type Value } from "./encode-records.js";

/** The file's unit is the centimetre, as Maya and Unreal expect. */
export const UNITS_PER_METRE = 100;
export const SCENE_ROOT = 0n;

/** The word that ends an object's stored name, where that is not its type. */
const CLASSES: Readonly<Record<string, string>> = {
  AnimationStack: "AnimStack",
  AnimationLayer: "AnimLayer",
  AnimationCurveNode: "AnimCurveNode",
  AnimationCurve: "AnimCurve",
  Cluster: "SubDeformer",
  BlendShapeChannel: "SubDeformer",
};

/** The objects of a file that is being written, and their connections. */
export class Objects {
  private readonly objects: FbxRecord[] = [];
  private readonly connections: FbxRecord[] = [];

  /** Returns the new object's id. */
  add(type: string, name: string, subtype: string, children: readonly FbxRecord[] = []): bigint {
    const id = BigInt(1_000_000 + this.objects.length);
    const stored = `${name.replace(/\p{Cc}/gu, "_")}\0\x01${CLASSES[subtype] ?? CLASSES[type] ?? type}`;
    this.objects.push(record(type, [id, stored, subtype], children));
    return id;
  }

  /** Connects `source` to `target`, or to one of its properties. Returns `source`. */
  connect(source: bigint, target: bigint, property?: string): bigint {
    this.connections.push(record("C", property ? ["OP", source, target, property] : ["OO", source, target]));
    return source;
  }

  toRecords(): FbxRecord[] {
    const counts = new Map([["GlobalSettings", 1]]);
    for (const { name } of this.objects) counts.set(name, (counts.get(name) ?? 0) + 1);
    const types = [...counts].map(([type, count]) => record("ObjectType", type, [record("Count", count)]));
    return [
      record("Definitions", [], [record("Version", 100), record("Count", this.objects.length + 1), ...types]),
      record("Objects", [], this.objects),
      record("Connections", [], this.connections),
    ];
  }
}

/** A named setting: its type, that type's label, "A" if it can be animated, and its values. */
export type Property = readonly [name: string, type: string, label: string, flags: string, ...values: Value[]];

export function properties(...all: Property[]): FbxRecord {
  return record(
    "Properties70",
    [],
    all.map((property) => record("P", property)),
  );
}

export function reals(values: ArrayLike<number>): Value[] {
  return Array.from(values, (real) => ({ real }));
}

export const integer = (name: string, value: number): Property => [name, "int", "Integer", "", value];
export const choice = (name: string, value: number): Property => [name, "enum", "", "", value];
export const real = (name: string, value: number): Property => [name, "double", "Number", "", { real: value }];
export const ticks = (name: string, value: bigint): Property => [name, "KTime", "Time", "", value];
export const words = (name: string, value: string): Property => [name, "KString", "", "", value];
export const animatable = (name: string, type: string, values: ArrayLike<number>): Property => [
  name,
  type,
  "",
  "A",
  ...reals(values),
];

/** A node of the scene. Without the index of its attribute, Autodesk's reader takes it for an empty one. */
export function addModel(objects: Objects, name: string, subtype: string, own: readonly Property[] = []): bigint {
  return objects.add("Model", name, subtype, [
    record("Version", 232),
    properties(choice("InheritType", 1), integer("DefaultAttributeIndex", 0), ...own),
    record("Shading", true),
    record("Culling", "CullingOff"),
  ]);
}
