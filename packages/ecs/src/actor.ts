import { Hierarchy, type JointRef } from "@ai4anim/animation";
import {
  copyPose,
  createPose,
  FORWARD,
  type Pose,
  type Quat,
  quat,
  quatAt,
  requireLength,
  rotated,
  type Vec3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { ActorPose } from "./actor-pose.js";
import { Component } from "./component.js";
import type { Entity } from "./entity.js";

/** The skeleton of an {@link Actor}. Any `Skeleton` will do. */
export interface ActorOptions {
  hierarchy: Hierarchy;
  /** In world space. Default: every joint at the identity. */
  rest?: Pose;
  /** The joints to animate, in order; the rest follow rigidly. Default: all. */
  bones?: readonly string[];
  /** Makes a bone at the origin for a listed name that the hierarchy lacks, and does not throw. Default false. */
  createMissing?: boolean;
}

/** A character: one entity per joint, and a pose of its own that is synced with them on request. */
export class Actor extends Component {
  readonly pose: ActorPose;
  /** The transform for the actor's own entity. */
  readonly root: { readonly position: Vec3; readonly rotation: Quat };
  /** The entity of every joint, animated or not, in the order of the hierarchy that was given. */
  readonly joints: readonly Entity[];
  private readonly boneEntities: Entity[];

  constructor(
    entity: Entity,
    private readonly options: ActorOptions,
  ) {
    super(entity);
    const given = options.hierarchy;
    const { bones = given.names } = options;
    const missing = options.createMissing ? bones.filter((name) => !given.has(name)) : [];
    const hierarchy = new Hierarchy([...given.names, ...missing], [...given.parents, ...missing.map(() => -1)]);
    const boneHierarchy = hierarchy.select(bones);
    const rest = createPose(hierarchy.count);
    if (options.rest) {
      requireLength("The rest pose's positions", options.rest.positions, 3 * given.count);
      rest.positions.set(options.rest.positions);
      rest.rotations.set(options.rest.rotations);
    }

    const joints: Entity[] = [];
    for (const joint of hierarchy.parentFirst) {
      const parent = joints[hierarchy.parents[joint]] ?? entity;
      joints[joint] = entity.scene.createEntity(hierarchy.names[joint], {
        parent,
        position: vec3At(rest.positions, joint),
        rotation: quatAt(rest.rotations, joint),
      });
    }
    this.joints = joints;
    this.boneEntities = hierarchy.indicesOf(bones).map((joint) => joints[joint]);
    this.root = { position: entity.position, rotation: entity.rotation };
    this.pose = new ActorPose({ hierarchy: boneHierarchy, rest: poseOf(this.boneEntities) });
  }

  get rootDirection(): Vec3 {
    return rotated(FORWARD, this.root.rotation);
  }

  /** Writes the root and the bones to their entities. Joints that are not bones follow rigidly. */
  syncToScene(options: { bones?: readonly JointRef[]; root?: boolean } = {}): void {
    const { bones, root = true } = options;
    const entities = this.entitiesOf(bones);
    if (root) this.entity.setTransform(this.root.position, this.root.rotation);
    this.entity.scene.setTransforms(entities, {
      positions: this.pose.get("positions", bones),
      rotations: this.pose.get("rotations", bones),
    });
  }

  syncFromScene(options: { bones?: readonly JointRef[]; root?: boolean } = {}): void {
    const { bones, root = true } = options;
    const { positions, rotations } = poseOf(this.entitiesOf(bones));
    this.pose.set("positions", positions, bones);
    this.pose.set("rotations", rotations, bones);
    if (!root) return;
    vec3.copy(this.root.position, this.entity.position);
    quat.copy(this.root.rotation, this.entity.rotation);
  }

  /** The same character in the same pose, on a new entity. */
  clone(name: string = this.entity.name): Actor {
    const copy = this.entity.scene.createEntity(name).addComponent(Actor, this.options);
    copyPose(copy.pose, this.pose);
    copy.pose.velocities.set(this.pose.velocities);
    vec3.copy(copy.root.position, this.root.position);
    quat.copy(copy.root.rotation, this.root.rotation);
    copy.syncToScene();
    return copy;
  }

  override dispose(): void {
    const { scene } = this.entity;
    for (const joint of this.joints) if (scene.has(joint)) scene.remove(joint);
  }

  private entitiesOf(bones: readonly JointRef[] | undefined): Entity[] {
    return this.pose.hierarchy.indicesOf(bones).map((bone) => this.boneEntities[bone]);
  }
}

function poseOf(entities: readonly Entity[]): Pose {
  return {
    positions: Float32Array.from(entities.flatMap((entity) => entity.position)),
    rotations: Float32Array.from(entities.flatMap((entity) => entity.rotation)),
  };
}
