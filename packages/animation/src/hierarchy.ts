import { InputError, indices, type Pose, parentFirstOrder, requireLength, unknownNameError } from "@ai4anim/math";
import { isBelow } from "@ai4anim/math/internal";

/** A joint's name or index. */
export type JointRef = string | number;

/** A hierarchy with its rest pose, in world space. */
export interface Skeleton {
  readonly hierarchy: Hierarchy;
  readonly rest: Pose;
}

/** Named joints and their parents. It never changes, so clips may share one. */
export class Hierarchy {
  readonly names: readonly string[];
  /** -1 for a root. */
  readonly parents: readonly number[];
  /** All joints, each after its parent. */
  readonly parentFirst: readonly number[];
  private readonly indexByName = new Map<string, number>();

  constructor(
    names: readonly string[],
    parents: ArrayLike<number>,
    /** Joint names by humanoid role, where the file states them, as a VRM does. */
    readonly roles: Readonly<Record<string, string>> = {},
  ) {
    requireLength("The list of parents", parents, names.length);
    this.names = [...names];
    this.parents = Array.from(parents);
    this.parentFirst = parentFirstOrder(parents);
    for (const [index, name] of names.entries()) {
      if (this.has(name)) throw new InputError("bad-hierarchy", `Two joints are named "${name}". Rename one.`);
      this.indexByName.set(name, index);
    }
  }

  /** A parent name that is missing or unknown makes a root. */
  static fromParentNames(names: readonly string[], parentNames: readonly (string | null)[]): Hierarchy {
    return new Hierarchy(
      names,
      parentNames.map((parent) => (parent ? names.indexOf(parent) : -1)),
    );
  }

  get count(): number {
    return this.names.length;
  }

  get parentNames(): (string | null)[] {
    return this.parents.map((parent) => this.names[parent] ?? null);
  }

  has(name: string): boolean {
    return this.indexByName.has(name);
  }

  /** Throws for a joint that does not exist. */
  indexOf(joint: JointRef): number {
    const index = typeof joint === "number" ? joint : this.indexByName.get(joint);
    if (index === undefined || this.names[index] === undefined) throw unknownNameError("bone", `${joint}`, this.names);
    return index;
  }

  /** All joints when none are given. */
  indicesOf(joints?: readonly JointRef[]): number[] {
    return joints ? joints.map((joint) => this.indexOf(joint)) : indices(this.count);
  }

  isRoot(joint: JointRef): boolean {
    return this.parents[this.indexOf(joint)] < 0;
  }

  childrenOf(joint: JointRef): number[] {
    const parent = this.indexOf(joint);
    return indices(this.count).filter((child) => this.parents[child] === parent);
  }

  /** From the parent up to the root. */
  ancestorsOf(joint: JointRef): number[] {
    const ancestors: number[] = [];
    for (let above = this.parents[this.indexOf(joint)]; above >= 0; above = this.parents[above]) ancestors.push(above);
    return ancestors;
  }

  /** The joints from `source` down to `tip`, both included. */
  chain(source: JointRef, tip: JointRef): number[] {
    const [top, end] = [this.indexOf(source), this.indexOf(tip)];
    if (top !== end && !isBelow(this.parents, end, top)) {
      throw new InputError("bad-chain", `"${this.names[end]}" is not below "${this.names[top]}".`);
    }
    const path = [end, ...this.ancestorsOf(end)];
    return path.slice(0, path.indexOf(top) + 1).reverse();
  }

  /** Only these joints, in this order. Each one's parent becomes its nearest listed ancestor. */
  select(joints: readonly JointRef[]): Hierarchy {
    const kept = this.indicesOf(joints);
    const places = new Map(kept.map((joint, place) => [joint, place]));
    const parents = kept.map(
      (joint) => places.get(this.ancestorsOf(joint).find((above) => places.has(above)) ?? -1) ?? -1,
    );
    const names = kept.map((joint) => this.names[joint]);
    const roles = Object.entries(this.roles).filter(([, name]) => names.includes(name));
    return new Hierarchy(names, parents, Object.fromEntries(roles));
  }
}
