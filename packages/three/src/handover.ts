import { clamp, InputError, smoothStep, unknownNameError } from "@ai4anim/math";
import { type Object3D, Quaternion, Vector3 } from "three";

interface Transform {
  readonly position: Vector3;
  readonly quaternion: Quaternion;
}

interface SharedBone {
  readonly node: Object3D;
  /** As the controller posed it, as the game last did, and as it was left. */
  readonly ours: Transform;
  readonly theirs: Transform;
  readonly left: Transform;
  weight: number;
}

const point = new Vector3();

/**
 * Shares the driven bones with whatever else poses them. The game's pose of each is remembered, since a mixer does not
 * write a pose again while it holds it.
 */
export class Handover {
  private readonly bones: readonly SharedBone[];
  private readonly fade = { from: 1, to: 1, done: 1, seconds: 1 };
  private lastWeight = 1;

  constructor(
    private readonly object: Object3D,
    nodes: readonly Object3D[],
  ) {
    this.bones = nodes.map((node) => {
      const [ours, theirs, left] = [0, 0, 0].map(() =>
        copy({ position: new Vector3(), quaternion: new Quaternion() }, node),
      );
      return { node, ours, theirs, left, weight: 1 };
    });
  }

  get weight(): number {
    const { from, to, done } = this.fade;
    return done < 1 ? from + (to - from) * smoothStep(done) : to;
  }

  /** Whether the bones have been left wholly to the game. */
  get isOver(): boolean {
    return this.weight === 0 && this.lastWeight === 0;
  }

  fadeTo(weight: number, seconds: number): void {
    requireWeight(weight);
    // At 0 the bones were not ours, so all that they hold is the game's.
    if (this.isOver) for (const { node, theirs } of this.bones) copy(theirs, node);
    Object.assign(this.fade, { from: this.weight, to: weight, done: seconds > 0 ? 0 : 1, seconds });
  }

  /** For a bone and all below it. */
  setBoneWeight(bone: Object3D | string, weight: number): void {
    requireWeight(weight);
    const top = typeof bone === "string" ? this.object.getObjectByName(bone) : bone;
    const names = this.bones.map(({ node }) => node.name);
    if (!top) throw unknownNameError("bone", `${bone}`, names);
    const below = new Set<Object3D>();
    top.traverse((node) => below.add(node));
    for (const shared of this.bones) if (below.has(shared.node)) shared.weight = weight;
  }

  advance(dt: number): void {
    this.fade.done = clamp(this.fade.done + dt / this.fade.seconds);
  }

  /** Before the controller poses the bones: notes what the game has changed, and puts our own pose back. */
  takeBones(): void {
    for (let i = 0; i < this.bones.length; i++) {
      const { node, ours, theirs, left } = this.bones[i];
      if (!node.quaternion.equals(left.quaternion)) theirs.quaternion.copy(node.quaternion);
      if (!node.position.equals(left.position)) theirs.position.copy(node.position);
      node.position.copy(ours.position);
    }
  }

  /** After that: blends the two. */
  shareBones(): void {
    const { weight: master } = this;
    this.lastWeight = master;
    for (let i = 0; i < this.bones.length; i++) {
      const { node, ours, theirs, left, weight } = this.bones[i];
      copy(ours, node);
      if (master * weight < 1) {
        node.position.lerpVectors(theirs.position, ours.position, master * weight);
        node.quaternion.slerpQuaternions(theirs.quaternion, ours.quaternion, master * weight);
      }
      copy(left, node);
    }
  }

  /** Moves the object over the ground to below its hips, which stay where they are, if they are further than `slack`. */
  gatherUnder(hips: Object3D, slack: number): void {
    const { object } = this;
    const world = hips.getWorldPosition(new Vector3());
    point.copy(world);
    object.parent?.worldToLocal(point);
    if (Math.hypot(point.x - object.position.x, point.z - object.position.z) < slack) return;
    object.position.set(point.x, object.position.y, point.z);
    hips.parent?.updateWorldMatrix(true, false);
    hips.position.copy(hips.parent?.worldToLocal(world) ?? world);
  }
}

function copy(out: Transform, { position, quaternion }: Transform): Transform {
  out.position.copy(position);
  out.quaternion.copy(quaternion);
  return out;
}

function requireWeight(weight: number): void {
  if (!(weight >= 0 && weight <= 1)) throw new InputError("bad-argument", `A weight is from 0 to 1, not ${weight}.`);
}
