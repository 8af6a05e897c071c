import type { Skeleton } from "@ai4anim/animation";
import {
  between,
  compose,
  DEGREE,
  flat,
  InputError,
  inverted,
  localOffset,
  type Pose,
  type Quat,
  quantile,
  quat,
  quatAt,
  type ReadonlyQuat,
  type ReadonlyVec3,
  rotated,
  setQuatAt,
  setVec3At,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { Retargeter } from "./retargeter.js";

/** A target must have this share of the source's joints. The rest may be tips that were added. */
const LEAST_SHARED = 0.7;

/** Without the marks that three.js and BVH drop or replace. */
function plainName(name: string): string {
  return name.replace(/[\s_.:/[\]]/g, "");
}

/** For each joint of the target, the source's joint of that name, or -1. */
function matchJoints(source: Skeleton, target: Skeleton): number[] {
  const plain = source.hierarchy.names.map(plainName);
  const isTaken = (joint: number): boolean => target.hierarchy.has(source.hierarchy.names[joint]);
  return target.hierarchy.names.map((name) =>
    source.hierarchy.has(name)
      ? source.hierarchy.indexOf(name)
      : plain.findIndex((other, joint) => other === plainName(name) && !isTaken(joint)),
  );
}

/** The bones that both skeletons have, each in the space of its own parent. */
function sharedBones(source: Skeleton, target: Skeleton): { ours: Vec3; theirs: Vec3 }[] {
  const matches = matchJoints(source, target);
  return matches
    .flatMap((from, joint) => {
      const parent = matches.indexOf(source.hierarchy.parents[from] ?? -2);
      if (from <= 0 || parent < 0) return [];
      return { ours: localOffset(target.rest, parent, joint), theirs: localOffset(source.rest, matches[parent], from) };
    })
    .filter(({ theirs }) => vec3.length(theirs) > 0);
}

/**
 * From a creature's training skeleton back to the whole skeleton of the file that it was found in, at any size. Joints
 * go by name, however they hang there. Controls and helpers follow their parents, and what is above the body its root.
 */
export class OwnSkeletonRetargeter extends Retargeter {
  private readonly matches: readonly number[];
  /** Each joint's transform on its parent, or for a joint with none, on the ground below the pelvis. */
  private readonly places: readonly { position: Vec3; rotation: Quat }[];

  /** Whether `target` has the joints of `source`, with their names and axes. */
  static fits(source: Skeleton, target: Skeleton): boolean {
    const angles = sharedBones(source, target).map(({ ours, theirs }) => vec3.angle(ours, theirs));
    return angles.length >= LEAST_SHARED * (source.hierarchy.count - 1) && quantile(angles, 0.75) < 25 * DEGREE;
  }

  constructor(source: Skeleton, target: Skeleton) {
    if (!OwnSkeletonRetargeter.fits(source, target)) {
      const names = source.hierarchy.names.slice(0, 3).join(", ");
      const cause = `This model moves only the skeleton that it was trained on, with joints such as ${names}.`;
      throw new InputError("bad-character", `${cause} Give it that character, or train a model on this one's clips.`);
    }
    const ratios = sharedBones(source, target).map(({ ours, theirs }) => vec3.length(ours) / vec3.length(theirs));
    const scale = quantile(ratios, 0.5);
    super(source, target, Math.abs(scale - 1) < 0.02 ? 1 : scale);
    this.matches = matchJoints(source, target);
    const { rest, hierarchy } = target;
    this.places = hierarchy.parents.map((parent, joint) => {
      const rotation = quatAt(rest.rotations, joint);
      return parent < 0
        ? { position: vec3At(rest.positions, joint), rotation }
        : {
            position: localOffset(rest, parent, joint),
            rotation: compose(inverted(quatAt(rest.rotations, parent)), rotation),
          };
    });
  }

  protected transfer(out: Pose, pose: Pose): void {
    const { source, scale, matches, places } = this;
    const { parents, parentFirst } = this.target.hierarchy;
    const follow = (joint: number, origin: ReadonlyVec3, turn: ReadonlyQuat): void => {
      setVec3At(out.positions, joint, vec3.add(v3(), origin, rotated(places[joint].position, turn)));
      setQuatAt(out.rotations, joint, compose(turn, places[joint].rotation));
    };
    const [, y, , w] = compose(quatAt(pose.rotations, 0), inverted(quatAt(source.rest.rotations, 0)));
    const heading = quat.normalize([], [0, y, 0, w || 1e-9]);
    const ground = flat(between(rotated(vec3At(source.rest.positions, 0), heading), vec3At(pose.positions, 0)));
    vec3.scale(ground, ground, scale);
    for (const joint of parentFirst) {
      const [from, parent] = [matches[joint], parents[joint]];
      if (from >= 0) {
        setVec3At(out.positions, joint, vec3.scale(v3(), vec3At(pose.positions, from), scale));
        setQuatAt(out.rotations, joint, quatAt(pose.rotations, from));
      } else if (parent < 0) follow(joint, ground, heading);
      else follow(joint, vec3At(out.positions, parent), quatAt(out.rotations, parent));
    }
  }
}
