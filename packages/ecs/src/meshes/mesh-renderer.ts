import type { SkinnedBody } from "@ai4anim/animation";
import { InputError } from "@ai4anim/math";
import { Actor } from "../actor.js";
import { Component } from "../component.js";
import type { Color } from "../display/color.js";
import type { Entity } from "../entity.js";

/** Shows a body. It is skinned to the entity's actor, or if there is none, moves with the entity itself. */
export class MeshRenderer extends Component {
  /** The entities that the body's joints follow, scale included. */
  readonly joints: readonly Entity[];
  isVisible = true;

  constructor(
    entity: Entity,
    readonly body: SkinnedBody,
    /** Replaces the body's materials. */
    public color?: Color,
  ) {
    super(entity);
    const hasActor = entity.hasComponent(Actor);
    this.joints = hasActor ? entity.component(Actor).joints : [entity];
    const misfit = body.parts.find((part) => part.inverseBindMatrices.length > 16 * this.joints.length);
    if (misfit) {
      const cause = hasActor ? `its actor has ${this.joints.length}` : "it has no actor. Attach the Actor first";
      throw new InputError(
        "bad-body",
        `The body of "${entity.name}" needs ${misfit.inverseBindMatrices.length / 16} joints, but ${cause}.`,
      );
    }
  }
}
