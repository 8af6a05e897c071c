import type { Hierarchy, JointRef, Skeleton } from "@ai4anim/animation";
import { Fabrik } from "@ai4anim/ik";
import {
  between,
  boneVector,
  clonePose,
  compose,
  inverted,
  localOffset,
  moveJoint,
  type Pose,
  type Quat,
  quatAt,
  quatFromTo,
  type ReadonlyQuat,
  type ReadonlyVec3,
  requireLength,
  rotated,
  setQuatAt,
  setVec3At,
  sum,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";

type Channel = "positions" | "rotations" | "velocities";

/** A skeleton's present pose and velocities, in world space, metres and m/s. The three arrays are live; methods return copies. */
export class ActorPose implements Pose, Skeleton {
  readonly hierarchy: Hierarchy;
  readonly rest: Pose;
  readonly positions: Float32Array;
  readonly rotations: Float32Array;
  readonly velocities: Float32Array;
  /** Each bone's offset from its parent at rest, in the parent's space. Zero for a root. */
  private readonly restOffsets: Vec3[];

  constructor({ hierarchy, rest }: Skeleton) {
    requireLength("The rest pose's positions", rest.positions, 3 * hierarchy.count);
    this.hierarchy = hierarchy;
    this.rest = clonePose(rest);
    this.positions = rest.positions.slice();
    this.rotations = rest.rotations.slice();
    this.velocities = new Float32Array(3 * hierarchy.count);
    this.restOffsets = this.perBone((parent, bone) => localOffset(rest, parent, bone));
  }

  /** One channel of some bones, or of all. */
  get(channel: Channel, bones?: readonly JointRef[]): Float32Array {
    const width = this[channel].length / this.hierarchy.count;
    return Float32Array.from(
      this.hierarchy.indicesOf(bones).flatMap((bone) => [...this[channel].subarray(bone * width, (bone + 1) * width)]),
    );
  }

  /** The reverse of `get`. Descendants do not move along. */
  set(channel: Channel, values: ArrayLike<number>, bones?: readonly JointRef[]): void {
    const width = this[channel].length / this.hierarchy.count;
    const chosen = this.hierarchy.indicesOf(bones);
    requireLength(`The list of ${channel}`, values, width * chosen.length);
    for (let i = 0; i < values.length; i++)
      this[channel][chosen[Math.floor(i / width)] * width + (i % width)] = values[i];
  }

  position(bone: JointRef): Vec3 {
    return vec3At(this.positions, this.hierarchy.indexOf(bone));
  }

  rotation(bone: JointRef): Quat {
    return quatAt(this.rotations, this.hierarchy.indexOf(bone));
  }

  /** Relative to the parent. */
  localRotation(bone: JointRef): Quat {
    return compose(inverted(this.parentRotation(bone)), this.rotation(bone));
  }

  /** Changes what is given of one bone. Descendants move along only with `carry`. */
  setBone(
    bone: JointRef,
    change: { position?: ReadonlyVec3; rotation?: ReadonlyQuat; localRotation?: ReadonlyQuat; carry?: boolean },
  ): void {
    const index = this.hierarchy.indexOf(bone);
    const { position = this.position(index), localRotation } = change;
    const rotation =
      change.rotation ?? (localRotation ? compose(this.parentRotation(index), localRotation) : this.rotation(index));
    if (change.carry) moveJoint(this, this.hierarchy.parents, index, position, rotation);
    else {
      setVec3At(this.positions, index, position);
      setQuatAt(this.rotations, index, rotation);
    }
  }

  /** Distances to the parents; 0 for a root. */
  lengths(): number[] {
    return this.perBone((parent, bone) => vec3.length(boneVector(this, parent, bone)));
  }

  restLengths(): number[] {
    return this.restOffsets.map((offset) => vec3.length(offset));
  }

  /** The sum of the present lengths. */
  bodyProportion(): number {
    return sum(this.lengths());
  }

  /** Unit directions from the parents; zero for a root. */
  alignments(): Vec3[] {
    return this.perBone((parent, bone) => unit(boneVector(this, parent, bone)));
  }

  /** Puts each bone at its length from its parent, parents first. */
  restoreLengths(lengths: ArrayLike<number> = this.restLengths()): void {
    requireLength("The list of lengths", lengths, this.hierarchy.count);
    for (const bone of this.hierarchy.parentFirst) {
      if (this.hierarchy.isRoot(bone)) continue;
      const anchor = this.position(this.hierarchy.parents[bone]);
      setVec3At(
        this.positions,
        bone,
        vec3.scaleAndAdd(v3(), anchor, unit(between(anchor, this.position(bone))), lengths[bone]),
      );
    }
  }

  /** Turns each bone that has exactly one child so that it points at that child. Nothing moves. */
  restoreAlignments(): void {
    for (const bone of this.hierarchy.parentFirst) {
      const [child, ...others] = this.hierarchy.childrenOf(bone);
      if (child === undefined || others.length > 0) continue;
      const rotation = this.rotation(bone);
      setQuatAt(
        this.rotations,
        bone,
        compose(quatFromTo(rotated(this.restOffsets[child], rotation), boneVector(this, bone, child)), rotation),
      );
    }
  }

  /** A solver for the chain from `source` down to `tip`. */
  createFabrik(source: JointRef, tip: JointRef): Fabrik {
    const { hierarchy, rest } = this;
    return new Fabrik(
      { parents: hierarchy.parents, names: hierarchy.names, rest },
      hierarchy.indexOf(source),
      hierarchy.indexOf(tip),
    );
  }

  private parentRotation(bone: JointRef): Quat {
    const parent = this.hierarchy.parents[this.hierarchy.indexOf(bone)];
    return parent < 0 ? [0, 0, 0, 1] : this.rotation(parent);
  }

  /** A root counts as its own parent. */
  private perBone<Value>(measure: (parent: number, bone: number) => Value): Value[] {
    return this.hierarchy.parents.map((parent, bone) => measure(parent < 0 ? bone : parent, bone));
  }
}
