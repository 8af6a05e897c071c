import { clamp, lerp, type Random, wrapAngle } from "@ai4anim/math";
import { FRAMERATE } from "../timing.js";
import { type Ground, turnedGround } from "./figure.js";

/** How nimble a creature is, as a controller's tuning has it. Lengths are in leg lengths. */
export interface Agility {
  readonly moveHalfLife: number;
  readonly turnHalfLife: number;
  /** In radians per second. */
  readonly spotTurnRate: number;
  /** At speed v it may turn v / radius faster than on the spot. */
  readonly turnRadius: number;
  /** The largest angle between travel and heading. */
  readonly mostSlip: number;
  /** The time in the air of a step on the spot. */
  readonly stepSeconds: number;
}

/** What a creature can be asked for. Speeds are in its own units. */
export interface Abilities extends Agility {
  readonly legLength: number;
  /** The speeds of its forward gaits, from the slowest. */
  readonly speeds: readonly number[];
  /** The fastest that it goes at an angle from straight ahead. */
  topSpeed(bearing: number): number;
}

/** The root in one frame. Its velocity is in its own space. */
export interface Waypoint {
  readonly place: Ground;
  readonly yaw: number;
  readonly velocity: Ground;
  readonly turnRate: number;
}

interface Order {
  readonly seconds: number;
  readonly speed: number;
  /** From the facing to the travel. */
  readonly slip?: number;
  /** By how much the facing changes at once, and then per second. */
  readonly turn?: number;
  readonly sweep?: number;
}

/** Takes of a player's commands: standing, setting off, all speeds, bends, sharp turns, turns on the spot and stops. */
export function planCourse(abilities: Abilities, seconds: number, random: Random): Waypoint[] {
  const { legLength, mostSlip, spotTurnRate, turnRadius } = abilities;
  const dt = 1 / FRAMERATE;
  const course: Waypoint[] = [];
  let [place, velocity, push]: Ground[] = [
    [0, 0],
    [0, 0],
    [0, 0],
  ];
  let [yaw, facing, turnRate] = [0, 0, 0];
  const follow = ({ seconds: held, speed, slip = 0, turn = 0, sweep = 0 }: Order): void => {
    const vigour = (Math.LN2 * random.uniform(0.75, 1.1)) / abilities.moveHalfLife;
    facing = yaw + wrapAngle(facing + turn - yaw);
    for (let frame = 0; frame < held * FRAMERATE; frame++) {
      course.push({ place, yaw, velocity: turnedGround(velocity, -yaw), turnRate });
      facing += sweep * dt;
      const fastest = spotTurnRate + Math.hypot(...velocity) / (turnRadius * legLength);
      const left = facing - yaw;
      const wanted = Math.min(
        ((Math.abs(left) + 0.05) * Math.LN2) / abilities.turnHalfLife,
        fastest,
        Math.abs(left) / dt,
      );
      turnRate = lerp(turnRate, Math.sign(left) * wanted, 0.45);
      yaw += turnRate * dt;
      const bearing = wrapAngle(facing + slip - yaw);
      const allowed = clamp(bearing, -mostSlip, mostSlip);
      const kept = Math.min(speed * Math.max(0.4, Math.cos(bearing - allowed)), abilities.topSpeed(allowed));
      const goal = turnedGround([0, kept], yaw + allowed);
      // A body that cannot strafe takes its speed round with it.
      if (mostSlip < Math.PI) velocity = turnedGround(velocity, turnRate * dt);
      const gap = Math.hypot(goal[0] - velocity[0], goal[1] - velocity[1]);
      const rate = Math.min(vigour * (1 + (0.08 * legLength) / (gap || 1)), 0.4 / dt);
      push = push.map((value, i) => lerp(value, rate * (goal[i] - velocity[i]), 0.5)) as Ground;
      velocity = velocity.map((value, i) => value + push[i] * dt) as Ground;
      place = place.map((value, i) => value + velocity[i] * dt) as Ground;
    }
  };
  const pause = 0.9 + 3 * abilities.stepSeconds;
  follow({ seconds: 1, speed: 0 });
  while (course.length < seconds * FRAMERATE) {
    for (let left = 1 + random.integer(4); left > 0; left--) follow(chooseOrder(abilities, random));
    follow({ seconds: pause * random.uniform(0.5, 1.2), speed: 0 });
    if (random.boolean(0.4)) {
      const turn = random.uniform(0.6, 3) * (random.boolean() ? 1 : -1);
      follow({ seconds: Math.abs(turn) / spotTurnRate + pause * random.uniform(0.5, 1), speed: 0, turn });
    }
  }
  return course;
}

function chooseOrder({ speeds, topSpeed, mostSlip, stepSeconds }: Abilities, random: Random): Order {
  const seconds = random.uniform(0.6, 2.6) * (0.5 + 2 * stepSeconds);
  const speed = random.boolean(0.5)
    ? speeds[random.integer(speeds.length)] * random.uniform(0.55, 1.3)
    : Math.exp(lerp(Math.log(0.2 * speeds[0]), Math.log(1.1 * topSpeed(0)), random.uniform()));
  const kind = random.uniform();
  if (mostSlip === Math.PI && kind < 0.3) {
    const slip = random.uniform(-Math.PI, Math.PI);
    return { seconds, slip, speed: topSpeed(slip) * random.uniform(0.3, 1.15), turn: random.normal(0, 0.3) };
  }
  if (kind < 0.42) return { seconds, speed };
  return kind < 0.62
    ? { seconds, speed, sweep: random.uniform(-1.6, 1.6) }
    : { seconds, speed, turn: random.normal(0, 1.5) };
}
