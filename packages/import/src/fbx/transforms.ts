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
    const { ScalingPivot, ScalingOffset, RotationPivot, RotationOffset, "Lcl Translation": translation } = values;
    const inner = v3();
    for (let i = 0; i < 3; i++) inner[i] = ScalingOffset[i] + ScalingPivot[i] * (1 - scale[i]) - RotationPivot[i];
    const position = rotated(inner, rotation);
    for (let i = 0; i < 3; i++) position[i] += translation[i] + RotationOffset[i] + RotationPivot[i];
    return { position, rotation, scale };
  }
}

/**
 * A function from every node's values to its world matrix, in metres with +Y up. Each call overwrites the last one's result.
 * The unit changes only translations, so an unscaled joint stays unscaled. `order` lists parents first.
 */
export function worldMatricesOf(
  nodes: readonly NodeTransform[],
  parents: readonly number[],
  order: readonly number[],
  settings: FbxSettings,
): (values: readonly TransformValues[]) => readonly mat4[] {
  const matrix = (): mat4 => mat4.identity([]);
  const worlds = nodes.map(matrix);
  // A world matrix is `unscaled` times a last scale, which is `inherited` times the node's own.
  const parts = nodes.map(() => ({ unscaled: matrix(), inherited: v3(1, 1, 1), last: v3() }));
  const turn = matrix();
  return (values) => {
    for (const node of order) {
      const { position, rotation, scale } = nodes[node].local(values[node]);
      const { inheritance } = nodes[node];
      const { unscaled, inherited, last } = parts[node];
      const isRoot = parents[node] < 0;
      const parentWorld = isRoot ? settings.axes : worlds[parents[node]];
      const parent =
        !isRoot && (inheritance === SCALE_PER_AXIS || inheritance === IGNORE_PARENT_SCALE)
          ? parts[parents[node]]
          : undefined;
      if (parent) vec3.copy(inherited, inheritance === SCALE_PER_AXIS ? parent.last : parent.inherited);
      mat4.multiply(unscaled, parent?.unscaled ?? parentWorld, mat4.fromQuat(turn, rotation));
      vec3.transformMat4(position, vec3.scale(position, position, settings.metresPerUnit), parentWorld);
      for (let axis = 0; axis < 3; axis++) unscaled[12 + axis] = position[axis];
      mat4.scale(worlds[node], unscaled, vec3.multiply(last, inherited, scale));
    }
    return worlds;
  };
}
