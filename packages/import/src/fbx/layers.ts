import { clamp, compose, IDENTITY, lerp, q4, quat, type Vec3 } from "@ai4anim/math";
import { type EulerOrder, fromEulerDegrees, toEulerDegrees } from "../common/euler.js";
import type { FbxObject } from "./objects.js";
import type { Layer, Take } from "./takes.js";
import type { NodeTransform, TransformProperty, TransformValues } from "./transforms.js";

/** Every node's values at a time, with each layer of the take applied over those below it. */
export function evaluateTake(
  take: Take,
  time: number,
  nodes: readonly NodeTransform[],
  indexOf: ReadonlyMap<FbxObject, number>,
): TransformValues[] {
  const values = nodes.map((node) => ({ ...node.values }));
  for (const [depth, layer] of take.layers.entries()) {
    const weight = clamp(layer.weightAt(time));
    for (const { model, property, curves, constants } of layer.tracks) {
      const node = indexOf.get(model);
      if (node === undefined) continue;
      const below = values[node][property];
      const idle = (axis: number): number =>
        depth > 0 && layer.isAdditive ? Number(property === "Lcl Scaling" && layer.multipliesScales) : below[axis];
      const own = constants.map(
        (constant, axis) => curves[axis]?.at(time) ?? (Number.isNaN(constant) ? idle(axis) : constant),
      ) as Vec3;
      values[node][property] = depth === 0 ? own : blend(below, own, weight, layer, property, nodes[node].order);
    }
  }
  return values;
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
