import {
  between,
  boneVector,
  clamp,
  clonePose,
  copyPose,
  DEGREE,
  InputError,
  moveJoint,
  type Pose,
  poseView,
  quatFromTo,
  sum,
  transforms,
  turnJoint,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import { tryCreature } from "../anatomy/find-creature.js";
import { isBeast, isPlainlyPerson } from "../anatomy/person.js";
import type { SkinnedBody, SkinnedPart } from "../body/skinned-body.js";
import { poseMatrices } from "../body/skinning.js";
import { transformMotion } from "../edit-motion.js";
import type { Skeleton } from "../hierarchy.js";
import { Motion } from "../motion.js";
import { spreadPoses } from "../rig/check-shape.js";
import { type HumanoidRig, leftAcross, midpointOf, SIDES } from "../rig/humanoid-rig.js";
import { findRig } from "../rig/recognise-rig.js";
import { findModelPose } from "./model-pose.js";
import { sculptBones } from "./sculpt-bones.js";
import { sculptCreature } from "./sculpt-creature.js";
import { HumanoidSculptor } from "./sculpt-humanoid.js";
import type { Piece, Shape } from "./shapes.js";
import { meshPiece } from "./surface.js";

const COLORS: Readonly<Record<Piece["material"], Vec3>> = { body: [0.16, 0.4, 0.72], accent: [1, 0.5, 0.06] };

/**
 * Generates a smooth skinned body that fits a skeleton: a human figure for a humanoid, an animal for a creature with
 * legs, and rounded limbs for any other.
 * Given a clip, it also copes with a rest pose that is no body's, by taking one from the clip.
 */
export function createMannequin(source: Skeleton | Motion): SkinnedBody {
  const motion =
    source instanceof Motion ? source : new Motion({ name: "rest", framerate: 1, ...source, ...source.rest });
  const rig = findRig(motion);
  const skeleton = { hierarchy: motion.hierarchy, rest: findModelPose(motion, rig) };
  if (!skeleton.rest.positions.every(Number.isFinite))
    throw new InputError("bad-argument", "A pose must be finite to be given a body.");
  const { bindPose, pieces } = sculpt(motion, skeleton, rig);
  const matrices = poseMatrices(bindPose);
  const inverseBindMatrices = transforms.invert(matrices, matrices);
  const materials = [...new Set(pieces.map((piece) => piece.material))];
  return {
    parts: materials.map((material) => ({
      ...buildPart(
        material,
        pieces.filter((piece) => piece.material === material),
      ),
      inverseBindMatrices,
    })),
  };
}

function sculpt(motion: Motion, skeleton: Skeleton, rig: HumanoidRig | undefined): { bindPose: Pose; pieces: Piece[] } {
  const { hierarchy, rest } = skeleton;
  const creature = isPlainlyPerson(hierarchy, rig, {}) ? undefined : tryCreature([transformMotion(motion, {})]);
  if (creature && (!rig || isBeast(creature))) {
    const joints = hierarchy.indicesOf(creature.skeleton.hierarchy.names);
    const bindPose = clonePose(rest);
    for (const [own, joint] of joints.entries())
      copyPose(poseView(bindPose, joint, 1), poseView(creature.skeleton.rest, own, 1));
    const inFile = (shape: Shape): Shape => ({ ...shape, joint: joints[shape.joint] });
    return {
      bindPose,
      pieces: sculptCreature(creature).map((piece) => ({ ...piece, shapes: piece.shapes.map(inFile) })),
    };
  }
  if (!rig) return { bindPose: rest, pieces: sculptBones(skeleton, spreadPoses(motion, 30)) };
  const bindPose = spreadLimbs(skeleton, rig);
  return { bindPose, pieces: new HumanoidSculptor(bindPose, rig).pieces() };
}

/** An A-pose: limbs clear of each other, so that they do not melt together, and shoulders halfway to hanging. */
function spreadLimbs({ hierarchy, rest }: Skeleton, rig: HumanoidRig): Pose {
  const pose = clonePose(rest);
  const left = leftAcross(pose, rig, "UpperLeg");
  const down = unit(rejectAxis(between(vec3At(pose.positions, rig.head), midpointOf(pose, rig, "Foot")), left));
  for (const side of SIDES) {
    const aim = (joint: number, end: number, outwards: number): void => {
      const direction = vec3.scaleAndAdd(v3(), down, left, Math.tan(side === "left" ? outwards : -outwards));
      turnJoint(pose, hierarchy.parents, joint, quatFromTo(boneVector(pose, joint, end), direction));
    };
    aim(rig[`${side}UpperArm`], rig[`${side}LowerArm`], 42 * DEGREE);
    aim(rig[`${side}LowerArm`], rig[`${side}Hand`], 42 * DEGREE);
    const foot = rig[`${side}Foot`];
    const footRotation = pose.rotations.slice(4 * foot, 4 * foot + 4);
    aim(rig[`${side}UpperLeg`], rig[`${side}LowerLeg`], 7 * DEGREE);
    aim(rig[`${side}LowerLeg`], foot, 7 * DEGREE);
    moveJoint(pose, hierarchy.parents, foot, vec3At(pose.positions, foot), footRotation);
    // A foot that is caught in mid-stride is put down flat.
    const toes = rig[`${side}Toes`];
    if (toes === undefined) continue;
    const instep = unit(boneVector(pose, foot, toes));
    const slope = clamp(Math.asin(vec3.dot(instep, down)), 12 * DEGREE, 36 * DEGREE);
    turnJoint(
      pose,
      hierarchy.parents,
      foot,
      quatFromTo(instep, vec3.scaleAndAdd(v3(), unit(rejectAxis(instep, down)), down, Math.tan(slope))),
    );
  }
  return pose;
}

function buildPart(material: Piece["material"], pieces: readonly Piece[]): Omit<SkinnedPart, "inverseBindMatrices"> {
  const surfaces = pieces.map(meshPiece);
  const influences = surfaces.flatMap(({ points }, i) =>
    points.map((point) => influencesAt(point, pieces[i].shapes, pieces[i].cell)),
  );
  const firstVertex = (piece: number): number => sum(surfaces.slice(0, piece).map(({ points }) => points.length));
  return {
    name: material,
    material: { name: material, color: [...COLORS[material], 1] },
    influences: 4,
    positions: Float32Array.from(surfaces.flatMap(({ points }) => points.flat())),
    normals: Float32Array.from(surfaces.flatMap(({ normals }) => normals.flat())),
    joints: Uint16Array.from(influences.flatMap((list) => list.map(([joint]) => joint))),
    weights: Float32Array.from(influences.flatMap((list) => list.map(([, weight]) => weight))),
    indices: Uint32Array.from(
      surfaces.flatMap(({ triangles }, i) => {
        const offset = firstVertex(i);
        return triangles.map((vertex) => vertex + offset);
      }),
    ),
  };
}

/** The four joints whose shapes are nearest, with weights that fade over about `falloff` and sum to 1. */
function influencesAt(point: Vec3, shapes: readonly Shape[], falloff: number): [joint: number, weight: number][] {
  const distances = new Map<number, number>();
  for (const shape of shapes)
    distances.set(
      shape.joint,
      Math.min(shape.distance(...point), distances.get(shape.joint) ?? Number.POSITIVE_INFINITY),
    );
  const nearest = [...distances].sort((a, b) => a[1] - b[1]).slice(0, 4);
  const weights = nearest.map(([, distance]) => Math.max(0, 1 - (distance - nearest[0][1]) / (3 * falloff)) ** 3);
  return [0, 1, 2, 3].map((i) =>
    weights[i] > 1e-4 ? [nearest[i][0], weights[i] / sum(weights.filter((weight) => weight > 1e-4))] : [0, 0],
  );
}
