import { Actor, Component, type Entity, type Time } from "@ai4anim/ecs";
import { quat, quatFromYaw, vec3 } from "@ai4anim/math";
import type { Biped } from "./biped.js";
import type { Command } from "./command.js";

/** Moves an entity by a controller on every step of an engine. It gives the entity an actor with the model's skeleton. */
export class BipedDriver extends Component {
  readonly actor: Actor;
  /** Set it whenever you like; it holds until changed. */
  command: Command = {};

  constructor(
    entity: Entity,
    readonly biped: Biped,
  ) {
    super(entity);
    this.actor = entity.addComponent(Actor, biped.skeleton);
    this.show(0);
  }

  override async update(time: Time): Promise<void> {
    await this.advance(time.deltaTime);
    this.show(time.deltaTime);
  }

  protected advance(dt: number): Promise<void> {
    return this.biped.update(dt, this.command);
  }

  private show(dt: number): void {
    const { actor, biped } = this;
    if (dt > 0)
      actor.pose.set(
        "velocities",
        biped.pose.positions.map((value, i) => (value - actor.pose.positions[i]) / dt),
      );
    actor.pose.set("positions", biped.pose.positions);
    actor.pose.set("rotations", biped.pose.rotations);
    vec3.copy(actor.root.position, biped.root.position);
    quat.copy(actor.root.rotation, quatFromYaw(biped.root.yaw));
    actor.syncToScene();
  }
}
