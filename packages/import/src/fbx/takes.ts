import type { Vec3 } from "@ai4anim/math";
import type { Curve } from "./curve.js";
import type { FbxObject, ObjectGraph } from "./objects.js";
import type { CurveReader } from "./read-curves.js";
import type { FbxDocument, FbxRecord } from "./record.js";
import { TRANSFORM_PROPERTIES, type TransformProperty } from "./transforms.js";

/** One animated property of one model. */
export interface Track {
  readonly model: FbxObject;
  readonly property: TransformProperty;
  readonly curves: readonly (Curve | undefined)[];
  /** For axes that have no curve. NaN where the file gives none. */
  readonly constants: Vec3;
}

export interface Layer {
  readonly tracks: readonly Track[];
  /** The weights of blend shapes in per cent, by their channels. */
  readonly shapeCurves: ReadonlyMap<FbxObject, Curve>;
  /** From 0 to 1. */
  weightAt(time: number): number;
  readonly isAdditive: boolean;
  /** Rotations blend as wholes, and not angle by angle. */
  readonly composesRotations: boolean;
  readonly multipliesScales: boolean;
}

export interface Take {
  readonly name: string;
  /** In ticks, where the file gives one. */
  readonly range: readonly [number, number] | undefined;
  readonly layers: readonly Layer[];
}

const AXES = ["X", "Y", "Z"];
const BASE_LAYER: Omit<Layer, "tracks"> = {
  shapeCurves: new Map(),
  weightAt: () => 1,
  isAdditive: false,
  composesRotations: false,
  multipliesScales: false,
};

/** One at a time, so that the curves of a take that is baked need not be kept. */
export function* readTakes({ root, version }: FbxDocument, graph: ObjectGraph, reader: CurveReader): Generator<Take> {
  const listed = root.child("Takes")?.all("Take") ?? [];
  if (version < 7000) {
    for (const take of listed) {
      const tracks = take.all("Model").flatMap((entry) => listedTracks(entry, graph, reader));
      yield { name: take.text(), range: listedRange(take), layers: [{ ...BASE_LAYER, tracks }] };
    }
    return;
  }
  const ranges = new Map(listed.map((take) => [take.text(), listedRange(take)]));
  for (const stack of graph.all("AnimationStack")) {
    const [start, stop] = ["LocalStart", "LocalStop"].map((name) => stack.properties.number(name, 0));
    const layers = stack.sourcesOf("AnimationLayer").filter((layer) => !layer.properties.number("Mute", 0));
    yield {
      name: stack.name,
      range: stop > start ? [start, stop] : ranges.get(stack.name),
      layers: layers.map((layer) => readLayer(layer, reader)),
    };
  }
}

function listedRange(take: FbxRecord): [number, number] | undefined {
  const [start, stop] = Array.from(take.numbers("LocalTime"));
  return stop > start ? [start, stop] : undefined;
}

const isTransformProperty = (name: string): name is TransformProperty =>
  TRANSFORM_PROPERTIES.includes(name as TransformProperty);

function readLayer(layer: FbxObject, reader: CurveReader): Layer {
  const curveOf = (node: FbxObject | undefined, channel: string): Curve | undefined => {
    const prefixed = `d|${channel}`;
    const link = node?.sources.find(
      ({ object, property }) => object.type === "AnimationCurve" && (property === prefixed || property === channel),
    );
    return link && reader.fromArrays(link.object.record);
  };
  const tracks = layer.sourcesOf("AnimationCurveNode").flatMap((node) =>
    node.targets.flatMap(({ object: model, property }): Track[] => {
      if (model.type !== "Model" || !isTransformProperty(property)) return [];
      const curves = AXES.map((axis) => curveOf(node, axis));
      const constantOf = (axis: number): number =>
        curves[axis] ? Number.NaN : node.properties.number(`d|${AXES[axis]}`, Number.NaN);
      return [{ model, property, curves, constants: [constantOf(0), constantOf(1), constantOf(2)] }];
    }),
  );
  const shapeCurves = layer.sourcesOf("AnimationCurveNode").flatMap((node) => {
    const channel = node.targets.find(({ property }) => property === "DeformPercent")?.object;
    const curve = channel && curveOf(node, "DeformPercent");
    return curve ? [[channel, curve] as const] : [];
  });
  const { properties } = layer;
  const weight = curveOf(layer.sources.find((link) => link.property === "Weight")?.object, "Weight");
  return {
    tracks,
    shapeCurves: new Map(shapeCurves),
    weightAt: (time) => (weight?.at(time) ?? properties.number("Weight", 100)) / 100,
    isAdditive: properties.number("BlendMode", 0) === 0,
    composesRotations: properties.number("RotationAccumulationMode", 0) === 0,
    multipliesScales: properties.number("ScaleAccumulationMode", 0) === 0,
  };
}

const SHORT_NAMES: Readonly<Record<string, string>> = { T: "Lcl Translation", R: "Lcl Rotation", S: "Lcl Scaling" };

function listedTracks(entry: FbxRecord, graph: ObjectGraph, reader: CurveReader): Track[] {
  const model = graph.find(entry.text());
  const channels = entry
    .all("Channel")
    .flatMap((channel) => (channel.text() === "Transform" ? channel.all("Channel") : [channel]));
  return channels.flatMap((channel): Track[] => {
    const property = SHORT_NAMES[channel.text()] ?? channel.text();
    if (!model || !isTransformProperty(property)) return [];
    const axes = AXES.map((axis) => channel.all("Channel").find((child) => child.text() === axis));
    return [
      {
        model,
        property,
        curves: axes.map((axis) => axis && reader.fromList(axis)),
        constants: axes.map((axis) => axis?.child("Default")?.number() ?? Number.NaN) as Vec3,
      },
    ];
  });
}
