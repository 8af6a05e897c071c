import { clamp, InputError, smoothStep, unknownNameError } from "@ai4anim/math";
import { type Object3D, Quaternion, Vector3 } from "three";

/** Where a bone's numbers lie: its rotation and place as they were left, the same as the game last set them, and our place. */
const [LEFT, THEIRS, OUR_PLACE, WIDTH] = [0, 7, 14, 17];
/** Within each of the first two. */
const PLACE = 4;

const point = new Vector3();
const turn = new Quaternion();

/**
 * Shares the driven bones with whatever else poses them. The game's pose of each is remembered, since a mixer does not
 * write a pose again while it holds it.
 */
export class Handover {
  /** In one array, since a crowd's time goes on waiting for memory. */
  private readonly values: Float64Array;
  private readonly weights: Float64Array;
  private readonly fade = { from: 1, to: 1, done: 1, seconds: 1 };
  /** Until a weight is set, only a sum of each rotation is kept, which tells cheaply whether the game has changed it. */
  private sums: Float64Array | undefined;
  private lastWeight = 1;

  constructor(
    private readonly object: Object3D,
    private readonly nodes: readonly Object3D[],
  ) {
    this.values = new Float64Array(WIDTH * nodes.length);
    this.weights = new Float64Array(nodes.length).fill(1);
    this.sums = Float64Array.from(nodes, sumOf);
    this.noteAll(THEIRS);
    for (const [i, { position }] of nodes.entries()) position.toArray(this.values, i * WIDTH + OUR_PLACE);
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
    if (weight < 1) this.startSharing();
    // At 0 the bones were not ours, so all that they hold is the game's.
    if (this.isOver) this.noteAll(THEIRS);
    Object.assign(this.fade, { from: this.weight, to: weight, done: seconds > 0 ? 0 : 1, seconds });
  }

  /** For a bone and all below it. */
  setBoneWeight(bone: Object3D | string, weight: number): void {
    requireWeight(weight);
    const top = typeof bone === "string" ? this.object.getObjectByName(bone) : bone;
    const names = this.nodes.map(({ name }) => name);
    if (!top) throw unknownNameError("bone", `${bone}`, names);
    if (weight < 1) this.startSharing();
    const below = new Set<Object3D>();
    top.traverse((node) => below.add(node));
    for (const [i, node] of this.nodes.entries()) if (below.has(node)) this.weights[i] = weight;
  }

  advance(dt: number): void {
    this.fade.done = clamp(this.fade.done + dt / this.fade.seconds);
  }

  /** Before the controller poses the bones: notes what the game has changed, and puts our own places back. */
  takeBones(): void {
    const { nodes, values, sums } = this;
    if (sums) {
      for (let i = 0; i < nodes.length; i++)
        if (sumOf(nodes[i]) !== sums[i]) nodes[i].quaternion.toArray(values, i * WIDTH + THEIRS);
      return;
    }
    for (let i = 0, at = 0; i < nodes.length; i++, at += WIDTH) {
      const { position, quaternion } = nodes[i];
      if (!turn.fromArray(values, at + LEFT).equals(quaternion)) quaternion.toArray(values, at + THEIRS);
      if (!point.fromArray(values, at + LEFT + PLACE).equals(position)) position.toArray(values, at + THEIRS + PLACE);
      position.fromArray(values, at + OUR_PLACE);
    }
  }

  /** After that: blends the two. */
  shareBones(): void {
    const { nodes, values, weights, sums, weight: master } = this;
    if (sums) {
      for (let i = 0; i < nodes.length; i++) sums[i] = sumOf(nodes[i]);
      return;
    }
    this.lastWeight = master;
    for (let i = 0, at = 0; i < nodes.length; i++, at += WIDTH) {
      const { position, quaternion } = nodes[i];
      const share = 1 - master * weights[i];
      position.toArray(values, at + OUR_PLACE);
      if (share > 0) {
        position.lerp(point.fromArray(values, at + THEIRS + PLACE), share);
        quaternion.slerp(turn.fromArray(values, at + THEIRS), share);
      }
      quaternion.toArray(values, at + LEFT);
      position.toArray(values, at + LEFT + PLACE);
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

  private startSharing(): void {
    if (!this.sums) return;
    this.takeBones();
    this.sums = undefined;
    this.noteAll(LEFT);
    for (const [i, { position }] of this.nodes.entries()) position.toArray(this.values, i * WIDTH + THEIRS + PLACE);
  }

  private noteAll(part: number): void {
    for (const [i, { position, quaternion }] of this.nodes.entries()) {
      quaternion.toArray(this.values, i * WIDTH + part);
      position.toArray(this.values, i * WIDTH + part + PLACE);
    }
  }
}

function sumOf({ quaternion: { x, y, z, w } }: Object3D): number {
  return x + 2 * y + 3 * z + 5 * w;
}

function requireWeight(weight: number): void {
  if (!(weight >= 0 && weight <= 1)) throw new InputError("bad-argument", `A weight is from 0 to 1, not ${weight}.`);
}
