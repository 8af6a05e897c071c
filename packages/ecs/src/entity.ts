import {
  between,
  compose,
  IDENTITY,
  InputError,
  inverted,
  mat4,
  type Quat,
  quat,
  quatAt,
  type ReadonlyQuat,
  type ReadonlyVec3,
  rotated,
  unknownNameError,
  type Vec3,
  v3,
  vec3,
  vec3At,
  ZERO,
} from "@ai4anim/math";
import type { Component, ComponentType } from "./component.js";
import type { Scene } from "./scene.js";

/** Where a new entity goes, in world space and metres. */
export interface EntityOptions {
  /** In world space, also under a parent. Default: the origin. */
  position?: ReadonlyVec3;
  rotation?: ReadonlyQuat;
  parent?: Entity;
}

/** What a change of transform does to the entities below. */
export interface CarryOptions {
  /** Whether descendants move along. Default true. */
  carry?: boolean;
}

/** A named world transform in a tree, with components. Getters return copies. Make one with `scene.createEntity`. */
export class Entity {
  private readonly worldPosition: Vec3;
  private readonly worldRotation: Quat;
  private readonly worldScale = v3(1, 1, 1);
  private above: Entity | undefined;
  private readonly below = new Set<Entity>();
  private readonly attached = new Map<unknown, Component>();

  /** @internal */
  constructor(
    readonly scene: Scene,
    readonly name: string,
    options: EntityOptions = {},
  ) {
    this.worldPosition = vec3At(options.position ?? ZERO, 0);
    this.worldRotation = quatAt(options.rotation ?? IDENTITY, 0);
    this.setParent(options.parent);
  }

  get position(): Vec3 {
    return [...this.worldPosition];
  }

  get rotation(): Quat {
    return [...this.worldRotation];
  }

  get scale(): Vec3 {
    return [...this.worldScale];
  }

  get parent(): Entity | undefined {
    return this.above;
  }

  get children(): Entity[] {
    return [...this.below];
  }

  /** Each before its own children. */
  get descendants(): Entity[] {
    return this.children.flatMap((child) => [child, ...child.descendants]);
  }

  /** From the parent upwards. */
  get ancestors(): Entity[] {
    return this.above ? [this.above, ...this.above.ancestors] : [];
  }

  /** In the order they were attached. */
  get components(): Component[] {
    return [...this.attached.values()];
  }

  matrix(out: mat4 = mat4.create(), options: { scaled?: boolean } = {}): mat4 {
    return mat4.fromRotationTranslationScale(
      out,
      this.worldRotation,
      this.worldPosition,
      options.scaled ? this.worldScale : [1, 1, 1],
    );
  }

  setTransform(position: ReadonlyVec3, rotation: ReadonlyQuat, { carry = true }: CarryOptions = {}): void {
    const turn = compose(rotation, inverted(this.worldRotation));
    quat.normalize(turn, turn);
    for (const { worldPosition, worldRotation } of carry ? this.descendants : []) {
      vec3.add(worldPosition, position, rotated(between(this.worldPosition, worldPosition), turn));
      quat.normalize(worldRotation, compose(turn, worldRotation));
    }
    vec3.copy(this.worldPosition, position);
    quat.copy(this.worldRotation, rotation);
  }

  setPosition(position: ReadonlyVec3, options?: CarryOptions): void {
    this.setTransform(position, this.worldRotation, options);
  }

  setRotation(rotation: ReadonlyQuat, options?: CarryOptions): void {
    this.setTransform(this.worldPosition, rotation, options);
  }

  /** Descendants' scales, and their offsets along the world axes, change by the same ratio. */
  setScale(scale: ReadonlyVec3, { carry = true }: CarryOptions = {}): void {
    if (!Array.from(scale).every((value) => Number.isFinite(value) && value !== 0)) {
      throw new InputError(
        "bad-argument",
        `The scale of "${this.name}" must be finite and not zero, since it could not be undone.`,
      );
    }
    const ratio = vec3.divide(v3(), scale, this.worldScale);
    for (const { worldPosition, worldScale } of carry ? this.descendants : []) {
      vec3.add(
        worldPosition,
        this.worldPosition,
        vec3.multiply(v3(), between(this.worldPosition, worldPosition), ratio),
      );
      vec3.multiply(worldScale, worldScale, ratio);
    }
    vec3.copy(this.worldScale, scale);
  }

  /** Keeps the world transform. */
  setParent(parent: Entity | undefined): void {
    if (parent && !this.scene.has(parent))
      throw new InputError("bad-parent", `"${parent.name}" is not in the scene of "${this.name}".`);
    if (parent && (parent === this || this.isAncestorOf(parent))) {
      throw new InputError("bad-parent", `"${this.name}" cannot go below "${parent.name}": that would form a loop.`);
    }
    this.above?.below.delete(this);
    this.above = parent;
    parent?.below.add(this);
  }

  isAncestorOf(other: Entity): boolean {
    return other.ancestors.includes(this);
  }

  /** The nearest ancestor with one of these names. */
  findAncestor(names: readonly string[]): Entity | undefined {
    return this.ancestors.find((ancestor) => names.includes(ancestor.name));
  }

  /** The one descendant with this name. */
  find(name: string): Entity {
    return findNamed(this.descendants, name, `Below "${this.name}"`);
  }

  /** This entity and all on the way down to each tip, once each, parents first. */
  chainTo(...tips: Entity[]): Entity[] {
    const paths = tips.map((tip) => {
      const path = [tip, ...tip.ancestors];
      if (!path.includes(this)) throw new InputError("bad-chain", `"${tip.name}" is not below "${this.name}".`);
      return path.slice(0, path.indexOf(this) + 1).reverse();
    });
    return [...new Set(paths.flat())];
  }

  /** The names from here down, indented. */
  printTree(): string {
    return [this.name, ...this.children.map((child) => child.printTree().replace(/^/gm, "  "))].join("\n");
  }

  /** An entity holds at most one component of each class. */
  addComponent<Made extends Component, Arguments extends unknown[]>(
    type: ComponentType<Made, Arguments>,
    ...rest: Arguments
  ): Made {
    if (this.attached.has(type))
      throw new InputError("duplicate-component", `"${this.name}" already has a ${type.name}.`);
    const component = new type(this, ...rest);
    this.attached.set(type, component);
    try {
      component.start?.();
    } catch (error) {
      this.attached.delete(type);
      throw error;
    }
    return component;
  }

  hasComponent(type: ComponentType<Component>): boolean {
    return this.attached.has(type);
  }

  component<Found extends Component>(type: ComponentType<Found>): Found {
    const found = this.attached.get(type);
    if (!found)
      throw new InputError("missing-component", `"${this.name}" has no ${type.name}. Attach one with addComponent().`);
    return found as Found;
  }

  removeComponent(type: ComponentType<Component>): void {
    const component = this.component(type);
    this.attached.delete(type);
    component.dispose?.();
  }
}

export function findNamed(entities: readonly Entity[], name: string, where: string): Entity {
  const matches = entities.filter((entity) => entity.name === name);
  if (matches.length === 0)
    throw unknownNameError(
      "entity",
      name,
      entities.map((entity) => entity.name),
      where,
    );
  if (matches.length > 1)
    throw new InputError("ambiguous-entity", `${where}: ${matches.length} entities are named "${name}".`);
  return matches[0];
}
