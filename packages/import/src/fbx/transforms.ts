import { compose, inverted, mat4, type Quat, rotated, type Vec3, v3, vec3 } from "@ai4anim/math";
import { type EulerOrder, fromEulerDegrees, XYZ } from "../common/euler.js";
import type { FbxObject } from "./objects.js";
import type { FbxSettings } from "./settings.js";

/** By the value of RotationOrder. */
const ORDERS: readonly EulerOrder[] = [XYZ, [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];

/** The properties that place a node, all of which can be animated. */
export const TRANSFORM_PROPERTIES = [
  "Lcl Translation",
  "Lcl Rotation",
  "Lcl Scaling",
  "PreRotation",
  "PostRotation",
  "RotationOffset",
  "RotationPivot",
  "ScalingOffset",
  "ScalingPivot",
] as const;
export type TransformProperty = (typeof TRANSFORM_PROPERTIES)[number];
export type TransformValues = Record<TransformProperty, Vec3>;

/** By the value of InheritType: the parent's scale acts along the child's own axes, as usual, or not at all. */
const [SCALE_PER_AXIS, IGNORE_PARENT_SCALE] = [0, 2];

/** A node's transform settings. */
export class NodeTransform {
  readonly values: TransformValues;
  readonly order: EulerOrder;
  readonly inheritance: number;
  /** Moves the node's mesh, and not its children. */
  readonly geometric: mat4;
  private readonly hasRotationSpace: boolean;

  constructor({ properties }: FbxObject) {
    this.values = Object.fromEntries(
      TRANSFORM_PROPERTIES.map((name) => [name, properties.vector(name, Number(name === "Lcl Scaling"))]),
    ) as TransformValues;
    // The order, pre-rotation and post-rotation count only while the rotation space is on, and not just for limits.
    this.hasRotationSpace =
      properties.number("RotationActive", 1) !== 0 && properties.number("RotationSpaceForLimitOnly", 0) === 0;
    this.order = (this.hasRotationSpace && ORDERS[properties.number("RotationOrder", 0)]) || XYZ;
    this.inheritance = properties.number("InheritType", 1);
    this.geometric = mat4.fromRotationTranslationScale(
      [],
      fromEulerDegrees(properties.vector("GeometricRotation")),
      properties.vector("GeometricTranslation"),
      properties.vector("GeometricScaling", 1),
    );
  }

  /** T · Roff · Rp · Rpre · R · Rpost⁻¹ · Rp⁻¹ · Soff · Sp · S · Sp⁻¹, as one translation, rotation and scale. */
  local(values: TransformValues): { position: Vec3; rotation: Quat; scale: Vec3 } {
    const scale = values["Lcl Scaling"];
    const own = fromEulerDegrees(values["Lcl Rotation"], this.order);
    // Pre- and post-rotation are always in XYZ order.
    const rotation = this.hasRotationSpace
      ? compose(compose(fromEulerDegrees(values.PreRotation), own), inverted(fromEulerDegrees(values.PostRotation)))
      : own;
    const inner = values.ScalingPivot.map(
      (pivot, i) => values.ScalingOffset[i] + pivot * (1 - scale[i]) - values.RotationPivot[i],
    ) as Vec3;
    const position = rotated(inner, rotation).map(
      (value, i) => value + values["Lcl Translation"][i] + values.RotationOffset[i] + values.RotationPivot[i],
    ) as Vec3;
    return { position, rotation, scale };
  }
}

/**
 * World matrices in metres with +Y up. The unit changes only translations, so an unscaled joint stays unscaled.
 * `order` lists parents first.
 */
export function worldMatrices(
  nodes: readonly NodeTransform[],
  parents: readonly number[],
  order: readonly number[],
  settings: FbxSettings,
  valuesOf: (node: number) => TransformValues,
): mat4[] {
  const worlds: mat4[] = new Array(nodes.length);
  // A world matrix is `unscaled` times a last scale, which is `inherited` times the node's own.
  const parts: { unscaled: mat4; inherited: vec3; last: vec3 }[] = new Array(nodes.length);
  for (const node of order) {
    const { position, rotation, scale } = nodes[node].local(valuesOf(node));
    const { inheritance } = nodes[node];
    const parentWorld = worlds[parents[node]] ?? settings.axes;
    const parent =
      inheritance === SCALE_PER_AXIS || inheritance === IGNORE_PARENT_SCALE ? parts[parents[node]] : undefined;
    const inherited = (inheritance === SCALE_PER_AXIS ? parent?.last : parent?.inherited) ?? v3(1, 1, 1);
    const unscaled = mat4.multiply([], parent?.unscaled ?? parentWorld, mat4.fromQuat([], rotation));
    [unscaled[12], unscaled[13], unscaled[14]] = vec3.transformMat4(
      v3(),
      vec3.scale(position, position, settings.metresPerUnit),
      parentWorld,
    );
    const last = vec3.multiply(v3(), inherited, scale);
    parts[node] = { unscaled, inherited, last };
    worlds[node] = mat4.scale([], unscaled, last);
  }
  return worlds;
}
