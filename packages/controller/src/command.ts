import { InputError, unknownNameError, v3 } from "@ai4anim/math";
import type { Route } from "./steering/route.js";

/** In world space: `[x, z]`, `[x, y, z]` or `{x, y, z}`. */
export type Vector = ArrayLike<number> | { readonly x: number; readonly y?: number; readonly z: number };

/** The body that a game's physics moves, as it is at the end of the step. */
export interface Capsule {
  /** Of its lowest point. */
  position: Vector;
  /** In m/s. It steadies the gait, and may be what the game asked for. Default: what the positions show. */
  velocity?: Vector;
  /** Default true. */
  grounded?: boolean;
  /** Of what it stands on, in m/s. The character rides that part of its motion, and walks the rest. */
  platformVelocity?: Vector;
}

/** What the character is told to do, in world space. A vector with a part that is not finite counts as not given. */
export interface Command {
  /** Over the ground, in m/s. Default: stand. It is limited to the speeds that the model has seen. */
  velocity?: Vector;
  /** A direction to face. Default: along the velocity, or unchanged when standing. */
  facing?: Vector;
  /** A style's name, or weights by name; what they leave of 1 goes to the default. Default: the model's first style. */
  style?: string | Readonly<Record<string, number>>;
  /** Walks along it and stops at its end, in place of `velocity`. */
  route?: Route;
  /** A point (x, y, z) to turn the head to, as far as a neck allows. */
  lookAt?: Vector;
  /** A point to aim the chest and arms at, wherever the legs go. */
  aimAt?: Vector;
  /** Points for the wrists to reach. */
  reach?: { leftHand?: Vector; rightHand?: Vector };
  /** The character stays with it. `velocity` then says only where it means to go, and so which way it faces. */
  capsule?: Capsule;
  /** For controls and layers of your own. */
  signals?: Readonly<Record<string, unknown>>;
}

/** The vectors of three.js and Babylon.js have a `length` too, which is a method. */
export function isList(vector: Vector | undefined): vector is ArrayLike<number> {
  return typeof vector === "object" && typeof (vector as ArrayLike<number> | null)?.length === "number";
}

/** Writes a vector as (x, y, z), where a missing y is 0. Without a finite vector, it writes zeros and returns false. */
export function readVector(out: number[], vector: Vector | null | undefined): boolean {
  if (vector && typeof vector === "object") {
    if (isList(vector)) {
      const hasHeight = vector.length > 2;
      out[0] = vector[0];
      out[1] = hasHeight ? vector[1] : 0;
      out[2] = hasHeight ? vector[2] : vector[1];
    } else {
      out[0] = vector.x;
      out[1] = vector.y ?? 0;
      out[2] = vector.z;
    }
    if (Number.isFinite(out[0]) && Number.isFinite(out[1]) && Number.isFinite(out[2])) return true;
  }
  out[0] = out[1] = out[2] = 0;
  return false;
}

/** The (x, y, z) of a place that must be given. `what` begins the error's sentence. */
export function requirePlace(out: number[], place: Vector | undefined, what: string): number[] {
  const isTooLong = isList(place) && place.length > 3;
  if (readVector(out, place) && !isTooLong && Math.abs(out[0]) + Math.abs(out[1]) + Math.abs(out[2]) < 1e38) return out;
  const given = isList(place) ? Array.from(place).join(", ") : JSON.stringify(place);
  throw new InputError("bad-argument", `${what} (${given}). Give finite numbers, as [x, z], [x, y, z] or {x, y, z}.`);
}

/** Throws for a style that is not among `styles`, or a weight that is none. */
export function checkStyle(style: Command["style"], styles: readonly string[], source?: string): void {
  if (style === undefined || style === null) return;
  if (typeof style !== "object") {
    if (!styles.includes(style)) throw unknownNameError("style", `${style}`, styles, source);
    return;
  }
  for (const name in style) {
    checkStyle(name, styles, source);
    if (!(style[name] >= 0 && Number.isFinite(style[name])))
      throw new InputError("bad-argument", `The weight of the style "${name}" must be 0 or more, not ${style[name]}.`);
  }
}

/** The last command, copied and made safe, in world units. */
export class Orders {
  command: Command = {};
  readonly velocity: number[] = v3(0.5);
  readonly facing: number[] = v3(0.5);
  readonly lookAt: number[] = v3(0.5);
  hasFacing = false;
  hasLookAt = false;
  /** A weight for each style. They sum to 1. */
  readonly styleWeights: Float64Array;

  constructor(private readonly styles: readonly string[]) {
    this.styleWeights = new Float64Array(styles.length);
    this.take(this.command);
  }

  /** An unknown style throws and changes nothing. */
  take(command: Command): void {
    const { styles, styleWeights, facing } = this;
    const { style } = command;
    checkStyle(style, styles);
    this.command = command;
    readVector(this.velocity, command.velocity);
    this.hasFacing = readVector(facing, command.facing) && (facing[0] !== 0 || facing[2] !== 0);
    this.hasLookAt = readVector(this.lookAt, command.lookAt);
    styleWeights.fill(0);
    if (!style || typeof style === "string") {
      styleWeights[styles.indexOf(style ?? styles[0])] = 1;
      return;
    }
    let total = 0;
    for (const name in style) total += style[name];
    for (const name in style) styleWeights[styles.indexOf(name)] = style[name] / Math.max(1, total);
    styleWeights[0] += Math.max(0, 1 - total);
  }
}
