import { clamp, compose, IDENTITY, lerp, q4, quat, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import { type EulerOrder, fromEulerDegrees, toEulerDegrees } from "../common/euler.js";
import type { FbxObject } from "./objects.js";
import type { Layer, Take } from "./takes.js";
import type { NodeTransform, TransformProperty, TransformValues } from "./transforms.js";

/**
 * A function that gives every node's values at a time, with each layer of the take applied over those below it.
 * Each call overwrites the last one's result.
 */
export function playTake(
  take: Take,
  nodes: readonly NodeTransform[],
  indexOf: ReadonlyMap<FbxObject, number>,
): (time: number) => readonly TransformValues[] {
  const values = nodes.map((node) => ({ ...node.values }));
  const tracks = take.layers.flatMap((layer, depth) =>
    layer.tracks.flatMap((track) => {
      const node = indexOf.get(track.model);
      if (node === undefined) return [];
      const rest = nodes[node].values[track.property];
      if (values[node][track.property] === rest) values[node][track.property] = vec3At(rest, 0);
      return { track, depth, rest, value: values[node][track.property], order: nodes[node].order };
    }),
  );
  const own = v3();
  return (time) => {
    const weights = take.layers.map((layer) => clamp(layer.weightAt(time)));
    for (const { value, rest } of tracks) vec3.copy(value, rest);
    for (const { track, depth, value, order } of tracks) {
      const { property, curves, constants } = track;
      const layer = take.layers[depth];
      for (let axis = 0; axis < 3; axis++) {
        const curve = curves[axis];
        if (curve) own[axis] = curve.at(time);
        else if (!Number.isNaN(constants[axis])) own[axis] = constants[axis];
        else if (depth > 0 && layer.isAdditive)
          own[axis] = Number(property === "Lcl Scaling" && layer.multipliesScales);
        else own[axis] = value[axis];
      }
      vec3.copy(value, depth === 0 ? own : blend(value, own, weights[depth], layer, property, order));
    }
    return values;
  };
}

function blend(
  below: Vec3,
  own: Vec3,
  weight: number,
  layer: Layer,
  property: TransformProperty,
  order: EulerOrder,
): Vec3 {
  const perAxis = (combine: (a: number, b: number) => number): Vec3 =>
    below.map((value, axis) => combine(value, own[axis])) as Vec3;
  if (property === "Lcl Rotation" && layer.composesRotations) {
    const [a, b] = [fromEulerDegrees(below, order), fromEulerDegrees(own, order)];
    return toEulerDegrees(
      layer.isAdditive ? compose(a, quat.slerp(q4(), IDENTITY, b, weight)) : quat.slerp(q4(), a, b, weight),
      order,
    );
  }
  if (property === "Lcl Scaling" && layer.multipliesScales) {
    const power = (value: number, exponent: number): number =>
      exponent === 0 ? 1 : Math.sign(value) * Math.abs(value) ** exponent;
    return perAxis((a, b) => (layer.isAdditive ? a : power(a, 1 - weight)) * power(b, weight));
  }
  return perAxis((a, b) => (layer.isAdditive ? a + weight * b : lerp(a, b, weight)));
}
