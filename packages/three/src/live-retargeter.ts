import { HUMANOID_ROLES } from "@ai4anim/animation";
import { clonePose, compose, inverted, type Pose, quatAt, vec3, vec3At, ZERO } from "@ai4anim/math";
import { type Character, HumanoidRetargeter } from "@ai4anim/retarget";
import { Quaternion, Vector3 } from "three";
import { LiveLeg } from "./live-leg.js";
import { Part } from "./part.js";

/** A part turns by its source joint's world rotation times `offset`. */
interface Link {
  readonly part: Part;
  readonly source: number;
  readonly offset: Quaternion;
}

/** A part of the spine or neck that turns by a share of the way from one linked part to another. */
interface Blend {
  readonly part: Part;
  readonly from: Part;
  readonly to: Part;
  readonly share: number;
}

/** The share of the leg by which the hips may sink, so that a foot is reached. */
const MOST_SINKING = 0.05;

const point = new Vector3();

/**
 * What a `HumanoidRetargeter` does, for every frame of a crowd: it allocates nothing, and works only on the parts that the
 * source moves. All other joints, such as fingers, keep the place in their part that the reference pose gives them.
 */
export class LiveRetargeter {
  /** The character in the source's rest pose. */
  readonly reference: Pose;
  /** The space of the character's root, and the part of the joints that are not on the body. */
  readonly ground = new Part(ZERO);
  /** By joint of the character. */
  readonly partOf: Part[] = [];
  private readonly isSameSkeleton: boolean;
  private readonly links: Link[] = [];
  private readonly blends: Blend[];
  /** All below the hips, parents first. */
  private readonly hanging: Part[];
  private readonly hips: Part;
  private readonly left: LiveLeg;
  private readonly right: LiveLeg;
  /** From between the hip joints to the hips' own joint. */
  private readonly toHips = new Vector3();
  private readonly legLength: number;

  constructor(source: Character, character: Character) {
    const { rig, anatomy, skeleton } = character;
    const retargeter = new HumanoidRetargeter(source, character);
    this.isSameSkeleton = retargeter.isSameSkeleton;
    const retarget = (pose: Pose): Pose => retargeter.apply(clonePose(skeleton.rest), pose);
    const { rest } = source.skeleton;
    this.reference = retarget(rest);
    const shifted = retarget({ ...rest, positions: rest.positions.map((value) => value + source.legLength) });
    const travels = (joint: number): boolean =>
      !vec3.exactEquals(vec3At(shifted.positions, joint), vec3At(this.reference.positions, joint));

    const roles = HUMANOID_ROLES.filter((role) => [source, character].every(({ corrections }) => corrections[role]));
    const roleOf = (joint: number) => roles.find((role) => rig[role] === joint);
    const trunk = [rig.head, ...anatomy.ancestorsOf(rig.head)].filter(roleOf);
    const spans = trunk.slice(1).map((from, i) => anatomy.chain(from, trunk[i]));
    const partAt = (joint: number, anchor?: Part): Part => new Part(vec3At(this.reference.positions, joint), anchor);
    this.hips = partAt(rig.hips);
    for (const joint of anatomy.parentFirst) {
      const above = this.partOf[anatomy.parents[joint]] ?? this.ground;
      const anchor = above === this.ground && travels(joint) ? this.hips : above;
      const role = roleOf(joint);
      const isPart = role !== undefined || spans.some((span) => span.includes(joint));
      const part = joint === rig.hips ? this.hips : isPart ? partAt(joint, anchor) : anchor;
      this.partOf[joint] = part;
      const [theirs, ours] = [source, character].map(({ corrections }) => role && corrections[role]);
      if (!role || !theirs || !ours) continue;
      const offset = compose(theirs, inverted(compose(quatAt(this.reference.rotations, joint), ours)));
      this.links.push({ part, source: source.rig[role] as number, offset: new Quaternion(...offset).normalize() });
    }
    this.hanging = [...new Set(anatomy.parentFirst.map((joint) => this.partOf[joint]))].filter(({ anchor }) => anchor);
    this.blends = spans.flatMap((span) => {
      const [from, ...parts] = span.map((joint) => this.partOf[joint]);
      const to = parts[parts.length - 1];
      return parts.slice(0, -1).map((part, i) => ({ part, from, to, share: (i + 1) / parts.length }));
    });
    this.left = new LiveLeg("left", source, character, this, retargeter);
    this.right = new LiveLeg("right", source, character, this, retargeter);
    this.toHips.lerpVectors(this.left.thigh.origin, this.right.thigh.origin, 0.5).negate().add(this.hips.origin);
    this.legLength = character.legLength;
  }

  /** Moves the parts to a pose of the source in world space. `position` and `rotation` are those of its root. */
  apply(pose: Pose, position: Vector3, rotation: Quaternion): void {
    const { links, blends, hanging, hips, left, right } = this;
    this.ground.turn.copy(rotation);
    for (let i = 0; i < links.length; i++)
      links[i].part.turn.fromArray(pose.rotations, 4 * links[i].source).multiply(links[i].offset);
    for (let i = 0; i < blends.length; i++)
      blends[i].part.turn.slerpQuaternions(blends[i].from.turn, blends[i].to.turn, blends[i].share);
    left.read(pose, position);
    right.read(pose, position);
    hips.position.addVectors(left.sourceHip, right.sourceHip).multiplyScalar(0.5);
    hips.position.add(point.copy(this.toHips).applyQuaternion(hips.turn));
    for (let i = 0; i < hanging.length; i++) hanging[i].hang();
    if (this.isSameSkeleton) return;

    const sinking = Math.min(Math.max(left.shortfall(), right.shortfall()), MOST_SINKING * this.legLength);
    if (sinking > 0) {
      hips.position.y -= 1.1 * sinking;
      for (let i = 0; i < hanging.length; i++) hanging[i].position.y -= 1.1 * sinking;
    }
    left.reach();
    right.reach();
    left.raiseToes(pose, right);
    right.raiseToes(pose, left);
  }
}
