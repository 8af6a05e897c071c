import { type ReadonlyVec3, unit, type Vec3, v3, vec3, ZERO } from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import type { ModelDescription } from "../model/description.js";
import { ClosingStep } from "./closing-step.js";
import { type Command, type Goal, LEAST_SPEED, toGoal } from "./command.js";
import type { Simulation } from "./simulation.js";

/** A character that is held up leans on at this many m/s, so that the game keeps pushing back for as long as the way is shut. */
const PROBING_SPEED = 0.02;
/** An obstacle is gone after this many updates and seconds without a push. */
const [PATIENT_UPDATES, PATIENT_SECONDS] = [2, 0.2];
/** In m/s. With less left along an obstacle, the character stands. */
const LEAST_SLIDE = 0.3;

/** Turns a command, in the world's units, into each tick's goal in the model's: along a route, and past what is in the way. */
export class Pilot {
  private readonly closingStep: ClosingStep;
  private obstacle: { normal: Vec3; updates: number; seconds: number } | undefined;

  constructor(
    private readonly description: ModelDescription,
    private readonly scale: number,
  ) {
    this.closingStep = new ClosingStep(description);
  }

  /** The game has moved the character by `push`. */
  notePush(push: ReadonlyVec3): void {
    this.obstacle = { normal: unit(push), updates: 0, seconds: 0 };
  }

  noteUpdate(dt: number): void {
    const { obstacle } = this;
    if (!obstacle) return;
    if (obstacle.updates++ >= PATIENT_UPDATES && obstacle.seconds > PATIENT_SECONDS) this.forget();
    obstacle.seconds += dt;
  }

  forget(): void {
    this.obstacle = undefined;
  }

  goal({ route, velocity: given, facing, style }: Command, simulation: Simulation): Goal {
    const { scale } = this;
    const now = simulation.history[0];
    const wanted =
      route?.steer(vec3.scale(v3(), now.position, scale), vec3.scale(v3(), now.velocity, scale), scale) ??
      v3(given?.[0], 0, given?.[1]);
    let velocity = vec3.scale(v3(), wanted, 1 / scale);
    let drift = ZERO;
    const normal = this.obstacle?.normal;
    if (normal && vec3.dot(velocity, normal) < 0) {
      velocity = rejectAxis(velocity, normal);
      if (vec3.length(velocity) < LEAST_SLIDE) vec3.zero(velocity);
      drift = vec3.scale(v3(), normal, -PROBING_SPEED);
    }
    const closing = normal
      ? undefined
      : this.closingStep.velocity(simulation, route?.hasArrived ?? !(vec3.length(velocity) >= LEAST_SPEED));
    velocity = closing ?? velocity;
    // The last small steps must not turn the character.
    const { goalYaw } = simulation.steering;
    if (closing || route?.hasArrived) facing ??= [Math.sin(goalYaw), Math.cos(goalYaw)];
    return toGoal({ velocity: [velocity[0], velocity[2]], facing, style }, this.description, drift);
  }
}
