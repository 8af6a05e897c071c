import type { Motion } from "@ai4anim/animation";
import {
  IDENTITY,
  inverted,
  jointMatrix,
  mat3,
  mat4,
  parentFirstOrder,
  type Quat,
  q4,
  quat,
  quatAt,
  quatFromMatrix,
  type ReadonlyQuat,
  setQuatAt,
  setVec3At,
  unit,
  type Vec3,
  v3,
  vec3At,
  ZERO,
} from "@ai4anim/math";
import type { GLTF } from "@gltf-transform/core";
import { worldFrames } from "../local-frames.js";

export interface NodeValues {
  readonly translation: Vec3;
  readonly rotation: Quat;
  readonly scale: Vec3;
}

/** A joint of a clip: the node that it moves, and that node's world rotation at rest, as clips state it. */
export interface JointNode {
  readonly node: number;
  readonly restRotation: ReadonlyQuat;
}

/** A glTF's nodes, which unlike a clip's joints may be scaled or mirrored. */
export class NodeTree {
  readonly parents: number[];
  readonly order: number[];
  readonly rest: NodeValues[];
  readonly restWorlds: mat4[] = [];
  private readonly restLocals: mat4[];

  constructor(nodes: readonly GLTF.INode[]) {
    this.parents = nodes.map(() => -1);
    for (const [parent, { children = [] }] of nodes.entries())
      for (const child of children) this.parents[child] = parent;
    this.order = parentFirstOrder(this.parents);
    this.rest = nodes.map(valuesOf);
    this.restLocals = nodes.map(({ matrix }, node) => matrix ?? matrixOf(this.rest[node]));
    for (const node of this.order)
      this.restWorlds[node] = below(this.restWorlds[this.parents[node]], this.restLocals[node]);
  }

  /** For each joint, the keys that put its node where the clip has it. Every node keeps its own scale. */
  keysFor(motion: Motion, joints: readonly JointNode[]): { translation: Float32Array; rotation: Float32Array }[] {
    const { frameCount } = motion;
    const frames = worldFrames(motion);
    const keys = joints.map(() => ({
      translation: new Float32Array(3 * frameCount),
      rotation: new Float32Array(4 * frameCount),
    }));
    const jointOf = new Map(joints.map(({ node }, joint) => [node, joint]));
    const stretches = joints.map(({ node, restRotation }) => {
      const axes = mat4.multiply([], mat4.fromQuat([], inverted(restRotation)), this.restWorlds[node]);
      return Array.from(axes).fill(0, 12, 15);
    });
    const worlds: mat4[] = [];
    for (let frame = 0; frame < frameCount; frame++) {
      for (const node of this.order) {
        const [joint, above] = [jointOf.get(node), worlds[this.parents[node]]];
        if (joint === undefined) {
          worlds[node] = below(above, this.restLocals[node]);
          continue;
        }
        const wanted = mat4.multiply([], jointMatrix([], frames, frame * joints.length + joint), stretches[joint]);
        const values = valuesBelow(above, wanted, this.rest[node]);
        const { translation, rotation } = keys[joint];
        // q and -q are one rotation, but players that blend component-wise would spin between them.
        if (quat.dot(values.rotation, frame > 0 ? quatAt(rotation, frame - 1) : this.rest[node].rotation) < 0)
          quat.scale(values.rotation, values.rotation, -1);
        setVec3At(translation, frame, values.translation);
        setQuatAt(rotation, frame, values.rotation);
        worlds[node] = below(above, matrixOf(values));
      }
    }
    return keys;
  }
}

function below(parent: mat4 | undefined, local: mat4): mat4 {
  return parent ? mat4.multiply([], parent, local) : local;
}

function matrixOf({ translation, rotation, scale }: NodeValues): mat4 {
  return mat4.fromRotationTranslationScale([], rotation, translation, scale);
}

function valuesOf({
  matrix,
  translation = ZERO as Vec3,
  rotation = IDENTITY as Quat,
  scale = [1, 1, 1],
}: GLTF.INode): NodeValues {
  if (!matrix)
    return {
      translation: vec3At(translation, 0),
      rotation: quat.normalize(q4(), rotation) as Quat,
      scale: vec3At(scale, 0),
    };
  const sizes = mat4.getScaling(v3(), matrix) as Vec3;
  if (mat4.determinant(matrix) < 0) sizes[0] *= -1;
  return valuesBelow(undefined, matrix, { translation: v3(), rotation: q4(), scale: sizes });
}

/** What is scaled to nothing has no rotation to find, and stays at rest. */
function valuesBelow(parent: mat4 | undefined, world: mat4, rest: NodeValues): NodeValues {
  const { scale } = rest;
  const toParent = parent ? mat4.invert([], parent) : undefined;
  if (toParent === null) return { ...rest, rotation: [...rest.rotation] };
  const local = below(toParent, world);
  const axes = mat3.fromMat4([], local);
  const rotation = scale.includes(0)
    ? ([...rest.rotation] as Quat)
    : quatFromMatrix(scale.flatMap((size, axis) => unit(vec3At(axes, axis)).map((value) => value * Math.sign(size))));
  return { translation: [local[12], local[13], local[14]], rotation, scale };
}
