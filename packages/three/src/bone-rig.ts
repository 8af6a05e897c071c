import { Hierarchy, type RigFile, type Skeleton } from "@ai4anim/animation";
import { createPose, InputError, type Pose, sum, type Vec3 } from "@ai4anim/math";
import { type Character, describeCharacter, type SkinBinding } from "@ai4anim/retarget";
import { type Bone, Matrix4, type Object3D, Quaternion, type SkinnedMesh, Vector3 } from "three";

/** One bone's place relative to its parent. */
interface LocalTransform {
  readonly position: Vector3;
  readonly quaternion: Quaternion;
}

/** A skinned mesh's bounds are those of the pose that it was first drawn in, so it must not be culled by them. */
export function keepVisible(model: Object3D): void {
  model.traverse((node) => {
    node.frustumCulled &&= !("isSkinnedMesh" in node);
  });
}

/** Measuring a skin is slow, and clones need it once. They are found by the inverse bind matrices that they share. */
const described = new WeakMap<object, { signature: string; character: Character }>();

/**
 * A three.js model's bones as a character. Poses are in the space of the model's own object, without its scale, so a
 * model that is scaled up is a larger character.
 */
export class BoneRig {
  readonly skeleton: Skeleton;
  /** The bones and the objects between them and the model, parents first. */
  readonly nodes: readonly Object3D[];
  readonly parents: readonly number[];
  private readonly scales: readonly Vector3[];
  private readonly worlds: readonly Matrix4[];
  private readonly modelScale: Matrix4;
  private readonly meshes: readonly SkinnedMesh[];
  private humanoid: Character | undefined;

  constructor(
    private readonly model: Object3D,
    private readonly rig?: RigFile,
  ) {
    const all: Object3D[] = [];
    model.traverse((node) => all.push(node));
    const leadsToBone = (node: Object3D): boolean => (node as Bone).isBone || node.children.some(leadsToBone);
    const nodes = all.slice(1).filter(leadsToBone);
    if (nodes.length === 0)
      throw new InputError(
        "no-bones",
        `The object "${model.name}" has no bones. Pass the whole loaded model, such as gltf.scene.`,
      );
    this.nodes = nodes;
    this.parents = nodes.map((node) => nodes.indexOf(node.parent as Object3D));
    this.modelScale = new Matrix4().makeScale(model.scale.x, model.scale.y, model.scale.z);
    this.scales = nodes.map(() => new Vector3());
    this.worlds = nodes.map(() => new Matrix4());

    const rest = createPose(nodes.length);
    const [position, quaternion] = [new Vector3(), new Quaternion()];
    for (const [joint, node] of nodes.entries()) {
      const local = new Matrix4().compose(node.position, node.quaternion, node.scale);
      this.worlds[joint].multiplyMatrices(this.above(joint), local).decompose(position, quaternion, this.scales[joint]);
      position.toArray(rest.positions, 3 * joint);
      quaternion.normalize().toArray(rest.rotations, 4 * joint);
    }
    const names = nodes.map(({ name }, joint) =>
      name && nodes.findIndex((other) => other.name === name) === joint ? name : `#${joint}`,
    );
    this.skeleton = { hierarchy: new Hierarchy(names, this.parents), rest };
    this.meshes = all.filter((node): node is SkinnedMesh => (node as SkinnedMesh).isSkinnedMesh);
  }

  /** Throws a `RigError` if it is no humanoid. */
  get character(): Character {
    if (this.humanoid) return this.humanoid;
    const { skeleton, meshes, nodes, rig } = this;
    const { hierarchy, rest } = skeleton;
    const key = meshes[0]?.skeleton.boneInverses ?? this.model;
    const shapes = meshes.map(({ geometry }) => geometry.id);
    const signature = JSON.stringify([
      hierarchy.names,
      this.parents,
      [...rest.positions, ...rest.rotations],
      this.scales,
      shapes,
      rig,
    ]);
    const known = described.get(key);
    this.humanoid =
      known?.signature === signature
        ? known.character
        : describeCharacter(skeleton, {
            rig,
            skin: skinOf(meshes, nodes),
            skinCentres: skinCentresOf(meshes, nodes, this.scales),
          });
    described.set(key, { signature, character: this.humanoid });
    return this.humanoid;
  }

  /** Writes a pose to `out`, which may be the nodes themselves. */
  toLocal(out: readonly LocalTransform[], pose: Pose): void {
    const [local, scale] = [new Matrix4(), new Vector3()];
    for (const [joint, { position, quaternion }] of out.entries()) {
      const world = this.worlds[joint].compose(
        position.fromArray(pose.positions, 3 * joint),
        quaternion.fromArray(pose.rotations, 4 * joint),
        this.scales[joint],
      );
      // Without the node's own scale, which may mirror along other axes than `decompose` would choose.
      local.copy(this.above(joint)).invert().multiply(world).scale(scale.setScalar(1).divide(this.nodes[joint].scale));
      local.decompose(position, quaternion, scale);
      quaternion.normalize();
    }
  }

  /** The reverse of `toLocal`. */
  toPose(out: Pose, locals: readonly LocalTransform[]): void {
    const [local, place, turn, scale] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()];
    for (const [joint, { position, quaternion }] of locals.entries()) {
      local.compose(position, quaternion, this.nodes[joint].scale);
      this.worlds[joint].multiplyMatrices(this.above(joint), local).decompose(place, turn, scale);
      place.toArray(out.positions, 3 * joint);
      turn.normalize().toArray(out.rotations, 4 * joint);
    }
  }

  /** The matrix of a joint's parent, in the pose that was last written. */
  above(joint: number): Matrix4 {
    return this.worlds[this.parents[joint]] ?? this.modelScale;
  }
}

/** Interleaved attributes have no `getComponent` in three.js 0.160. */
const GETTERS = ["getX", "getY", "getZ", "getW"] as const;

/** For each bone that carries skin, the weighted mean of its vertices, in its own space but for its scale. */
function skinCentresOf(
  meshes: readonly SkinnedMesh[],
  nodes: readonly Object3D[],
  scales: readonly Vector3[],
): (Vec3 | undefined)[] {
  const totals = nodes.map(() => ({ point: new Vector3(), weight: 0 }));
  const vertex = new Vector3();
  for (const { geometry, skeleton, bindMatrix } of meshes) {
    const { position, skinIndex, skinWeight } = geometry.attributes;
    const owners = skeleton.bones.map((bone) => totals[nodes.indexOf(bone)]);
    const toBones = skeleton.boneInverses.map((inverse) => inverse.clone().multiply(bindMatrix));
    for (let slot = 0; slot < 4 * (skinWeight?.count ?? 0); slot++) {
      const [i, getter] = [Math.floor(slot / 4), GETTERS[slot % 4]];
      const [bone, weight] = [skinIndex[getter](i), skinWeight[getter](i)];
      if (!(weight > 0 && owners[bone])) continue;
      owners[bone].point.addScaledVector(vertex.fromBufferAttribute(position, i).applyMatrix4(toBones[bone]), weight);
      owners[bone].weight += weight;
    }
  }
  return totals.map(({ point, weight }, joint) =>
    weight > 0 ? point.multiply(scales[joint]).divideScalar(weight).toArray() : undefined,
  );
}

function skinOf(meshes: readonly SkinnedMesh[], nodes: readonly Object3D[]): SkinBinding | undefined {
  const [main] = meshes.toSorted((a, b) => b.skeleton.bones.length - a.skeleton.bones.length);
  if (!main) return undefined;
  const { bones, boneInverses } = main.skeleton;
  const skinned = meshes.filter(({ skeleton }) => skeleton.boneInverses[0]?.equals(boneInverses[0]));
  const positions = new Float32Array(3 * sum(skinned.map(({ geometry }) => geometry.attributes.position.count)));
  const vertex = new Vector3();
  let at = 0;
  for (const { geometry, bindMatrix } of skinned) {
    const { position } = geometry.attributes;
    for (let i = 0; i < position.count; i++, at += 3)
      vertex.fromBufferAttribute(position, i).applyMatrix4(bindMatrix).toArray(positions, at);
  }
  return {
    joints: bones.map((bone) => nodes.indexOf(bone)),
    inverseBindMatrices: boneInverses.flatMap((matrix) => matrix.elements),
    positions,
  };
}
