import type { Draw } from "./display/draw.js";
import type { Gui } from "./display/gui.js";
import type { Entity } from "./entity.js";
import type { Time } from "./time.js";

/** Behaviour attached to an entity. Make one with `entity.addComponent(Type, ...arguments)`. */
export abstract class Component {
  constructor(readonly entity: Entity) {}

  /** Runs once, as soon as it is attached. */
  start?(): void;
  /** Runs on every step. The step waits for a promise, so the order of updates is always the same. */
  update?(time: Time): void | Promise<void>;
  /** These two run after all updates, if the engine has a renderer. */
  draw?(draw: Draw): void;
  gui?(gui: Gui): void;
  /** Runs when it, or its entity, is removed. */
  dispose?(): void;
}

/** The class of a component, whose constructor takes the entity and then `Arguments`. */
export type ComponentType<Made extends Component, Arguments extends unknown[] = never[]> = new (
  entity: Entity,
  ...rest: Arguments
) => Made;
