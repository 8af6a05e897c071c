import { InputError, type Pose, quatAt, requireLength, vec3At } from "@ai4anim/math";
import type { Component, ComponentType } from "./component.js";
import { type CarryOptions, Entity, type EntityOptions, findNamed } from "./entity.js";
import type { Time } from "./time.js";

/** All the entities of one engine. */
export class Scene {
  private readonly members = new Set<Entity>();

  /** In the order they were made. */
  get entities(): Entity[] {
    return [...this.members];
  }

  createEntity(name: string, options?: EntityOptions): Entity {
    const entity = new Entity(this, name, options);
    this.members.add(entity);
    return entity;
  }

  has(entity: Entity): boolean {
    return this.members.has(entity);
  }

  /** The one entity with this name. */
  find(name: string): Entity {
    return findNamed(this.entities, name, "In the scene");
  }

  /** Removes an entity with its descendants, and disposes of their components. */
  remove(entity: Entity): void {
    if (!this.has(entity)) throw new InputError("unknown-entity", `"${entity.name}" is not in this scene.`);
    for (const component of entity.components.reverse())
      entity.removeComponent(component.constructor as ComponentType<Component>);
    for (const child of entity.children) if (this.has(child)) this.remove(child);
    entity.setParent(undefined);
    this.members.delete(entity);
  }

  /** Column-major 4x4 world matrices. */
  matrices(entities: readonly Entity[] = this.entities, options: { scaled?: boolean } = {}): Float32Array {
    const matrices = new Float32Array(16 * entities.length);
    for (const [i, entity] of entities.entries()) matrices.set(entity.matrix([], options), 16 * i);
    return matrices;
  }

  /** Gives each entity its transform from `pose`. Parents go first, whatever the order of the list. */
  setTransforms(entities: readonly Entity[], pose: Pose, options?: CarryOptions): void {
    requireLength("The pose's positions", pose.positions, 3 * entities.length);
    const byDepth = entities
      .map((entity, i) => ({ entity, i, depth: entity.ancestors.length }))
      .sort((a, b) => a.depth - b.depth);
    for (const { entity, i } of byDepth)
      entity.setTransform(vec3At(pose.positions, i), quatAt(pose.rotations, i), options);
  }

  /** In the order of their entities. One that is removed meanwhile is passed over, and one that is added waits. */
  *components(): Generator<Component> {
    for (const component of this.entities.flatMap((entity) => entity.components))
      if (component.entity.components.includes(component)) yield component;
  }

  /** @internal */
  async update(time: Time): Promise<void> {
    for (const component of this.components()) if (component.update) await component.update(time);
  }
}
