import { approachWeight, between, clamp, clampMagnitude, lerp, turnedByYaw, v3, vec3, wrapAngle } from "@ai4anim/math";
import type { PathPoint } from "../model/path-features.js";
import type { Goal } from "./command.js";

/** How fast paths close on the goal, per second. Faster ones ask for more than performers do, and feet slide. */
const MOVE_RATE = 4.5;
const TURN_RATE = 2.5;
/** A path starts this far from the actual velocity towards the ideal one, so a character that lags is pulled along. */
const PULL = 0.6;

/** Per second: how fast a lasting error builds up a bias, how fast that leaks away, and how fast after a new command. */
const VELOCITY_GAIN = 2;
const YAW_GAIN = 1.5;
const LEAK = 0.3;
const RESET = 4;
/** In m/s and radians. */
const MOST_VELOCITY_BIAS = 0.6;
const MOST_YAW_BIAS = 0.3;

/** 1 for a gap of 0, a half at `scale`, and towards 0 beyond. */
export function nearness(gap: number, scale: number): number {
  return 1 / (1 + (gap / scale) ** 2);
}

/** Turns a goal into the path that the network is asked to follow, and asks for a little more where it falls short. */
export class Steering {
  /** What a character that followed its paths perfectly would be doing. */
  private readonly idealVelocity = v3();
  private idealYaw: number;
  /** The heading that was last asked for. */
  goalYaw: number;
  private readonly velocityBias = v3();
  private yawBias = 0;

  constructor(yaw: number) {
    this.goalYaw = yaw;
    this.idealYaw = yaw;
  }

  update(dt: number, goal: Goal, actual: PathPoint): void {
    const { idealVelocity, velocityBias } = this;
    // Unwrapped near the present heading, so that the character takes the shorter way round.
    const nearActual = (yaw: number): number => actual.yaw + wrapAngle(yaw - actual.yaw);
    this.goalYaw = nearActual(goal.yaw ?? this.goalYaw);
    this.idealYaw = lerp(nearActual(this.idealYaw), this.goalYaw, approachWeight(dt, TURN_RATE));
    vec3.lerp(idealVelocity, idealVelocity, goal.velocity, approachWeight(dt, MOVE_RATE));

    // Biases build up only once a command has been held for a while, and only when moving.
    const speed = vec3.length(goal.velocity);
    const kept = (settled: number): number => 1 - approachWeight(dt, LEAK + RESET * (1 - settled));
    const settled = nearness(vec3.distance(idealVelocity, goal.velocity), 0.2);
    vec3.scaleAndAdd(velocityBias, velocityBias, between(actual.velocity, idealVelocity), VELOCITY_GAIN * settled * dt);
    clampMagnitude(
      velocityBias,
      vec3.scale(velocityBias, velocityBias, kept(settled)),
      Math.min(MOST_VELOCITY_BIAS, speed),
    );
    const turned = nearness(this.goalYaw - this.idealYaw, 0.1);
    const yawBias = this.yawBias + (this.idealYaw - actual.yaw) * YAW_GAIN * turned * Math.min(1, speed) * dt;
    this.yawBias = clamp(yawBias * kept(turned), -MOST_YAW_BIAS, MOST_YAW_BIAS);
  }

  /** Turns its memory along with a character that is turned. */
  turn(angle: number): void {
    this.goalYaw += angle;
    this.idealYaw += angle;
    for (const vector of [this.idealVelocity, this.velocityBias]) vec3.copy(vector, turnedByYaw(vector, angle));
  }

  /** Eases from what the character is doing to the goal. */
  path(times: readonly number[], goal: Goal, actual: PathPoint): PathPoint[] {
    const wanted = vec3.add(v3(), goal.velocity, this.velocityBias);
    const gap = between(
      wanted,
      vec3.lerp(v3(), actual.velocity, vec3.add(v3(), this.idealVelocity, this.velocityBias), PULL),
    );
    return times.map((time) => {
      const closed = approachWeight(time, MOVE_RATE);
      const position = vec3.scaleAndAdd(v3(), actual.position, wanted, time);
      return {
        position: vec3.scaleAndAdd(position, position, gap, closed / MOVE_RATE),
        velocity: vec3.scaleAndAdd(v3(), wanted, gap, 1 - closed),
        yaw: lerp(actual.yaw, this.goalYaw + this.yawBias, approachWeight(time, TURN_RATE)),
      };
    });
  }
}
