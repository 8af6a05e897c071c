import { clamp, lerp, ratio, wrapAngle } from "@ai4anim/math";
import type { Tuning } from "../model/tuning.js";
import type { Foot, LegShape } from "./foot.js";
import { LIFT_OFF, LONGEST_FINE_TICK, STANDING, swingOf } from "./phase.js";

/** What the root is doing and about to do, in its own space and the model's units. */
export interface Stride {
  vx: number;
  vz: number;
  speed: number;
  /** The commanded velocity. */
  goalX: number;
  goalZ: number;
  /** Where it will be, and how far it will have turned, when a step that begins now is over. */
  restX: number;
  restZ: number;
  restYaw: number;
  /** Told to stand, and all but still: each step then leads into the stance. */
  isSettling: boolean;
  /** A rhythm or stairs set the pace of the steps, in place of the motion source. */
  isTimed: boolean;
}

// Times are in the tuning's `stepSeconds`.
const [SHORTEST_SWING, LONGEST_SWING] = [0.8, 2.5];
const SHORTEST_STANCE = 0.5;
/** How long all feet may stay down at a creep, and at the speed where flight begins. */
const [LONGEST_PAUSE, LONGEST_BRISK_PAUSE] = [1.4, 0.55];
/** The time to shift the weight off a foot, when setting off and between steps on the spot. */
const [FIRST_PAUSE, SETTLING_PAUSE] = [0.3, 0.2];
/** From this phase on, a leg lifts as soon as the source's foot is this many leg lengths up. */
const [LATE_STANCE, LIFTED] = [0.44, 0.01];
/** The share of the gap to the commanded velocity that is added to the speed at which flight begins. */
const GRIP_NEEDED = 0.4;
/** The last foot leaves the ground only once another is this far through the air. */
const LEAST_SWING_BEFORE_FLIGHT = 0.3;

/**
 * Keeps each leg's phase. The motion source sets the pace, and this steps in where a player asks for what no clip shows:
 * it sets off at once, lifts a foot that is left behind, and takes the steps that bring a creature to a sound stance.
 */
export class Gait {
  readonly phases: Float64Array;
  /** For each leg: the seconds within which it must lift, or -1; and 1 if it landed on the last tick. */
  private readonly deadlines: Float64Array;
  readonly landed: Uint8Array;
  readonly state: object;
  private readonly pause = { seconds: 0 };

  constructor(
    private readonly shapes: readonly LegShape[],
    private readonly feet: readonly Foot[],
    private readonly tuning: Tuning,
    private readonly legLength: number,
  ) {
    this.phases = new Float64Array(shapes.length).fill(STANDING);
    this.deadlines = new Float64Array(shapes.length).fill(-1);
    this.landed = new Uint8Array(shapes.length);
    this.state = { phases: this.phases, deadlines: this.deadlines, pause: this.pause };
  }

  /** The planted leg that is nearest to lifting, or else the one that will land first. */
  get nextLeg(): number {
    const { phases } = this;
    let next = 0;
    for (let leg = 1; leg < phases.length; leg++)
      if ((phases[leg] + LIFT_OFF) % 1 > (phases[next] + LIFT_OFF) % 1) next = leg;
    return next;
  }

  /** `rates` are the motion source's, per second. */
  advance(dt: number, rates: Float64Array, stride: Stride): void {
    const { phases, deadlines, landed } = this;
    const { stepSeconds } = this.tuning;
    if (stride.isSettling) this.planSettlingStep(stride);
    else this.planFirstStep(stride);
    let isPaused = true;
    for (let leg = 0; leg < phases.length; leg++) {
      const phase = phases[leg];
      landed[leg] = 0;
      if (phase >= LIFT_OFF) {
        const own = clamp(
          rates[leg],
          LIFT_OFF / (LONGEST_SWING * stepSeconds),
          LIFT_OFF / (SHORTEST_SWING * stepSeconds),
        );
        const rate = lerp(own, LIFT_OFF / stepSeconds, this.feet[leg].settling);
        phases[leg] += dt * Math.max(rate, this.hurriedRate(leg, stride));
        landed[leg] = phases[leg] >= 1 ? 1 : 0;
        if (landed[leg]) phases[leg] = 0;
        isPaused = false;
        continue;
      }
      if (phase > LATE_STANCE && !stride.isSettling && this.feet[leg].sourceClearance > LIFTED * this.legLength)
        deadlines[leg] = 0;
      const resting = (STANDING - phase) * Math.min(1 / dt, 2 / stepSeconds);
      let rate = stride.isSettling ? resting : clamp(rates[leg], 0, LIFT_OFF / (SHORTEST_STANCE * stepSeconds));
      const time = Math.min(
        deadlines[leg] < 0 ? Number.POSITIVE_INFINITY : deadlines[leg],
        this.timeToOverreach(leg, stride),
      );
      if (time < 2 * stepSeconds) rate = Math.max(rate, (LIFT_OFF + 1e-9 - phase) / Math.max(time, dt));
      if (deadlines[leg] >= 0) deadlines[leg] = Math.max(0, deadlines[leg] - dt);
      phases[leg] += rate * dt;
      if (phases[leg] < LIFT_OFF) continue;
      const mayLift = this.mayLift(leg, stride);
      // In a long tick the foot has been in the air for a while, or it would be left behind.
      const airborne = dt > LONGEST_FINE_TICK ? (LIFT_OFF * dt) / stepSeconds : 0;
      phases[leg] = mayLift ? LIFT_OFF + Math.min(airborne, LIFT_OFF / 2) : LIFT_OFF - 1e-3;
      if (mayLift) deadlines[leg] = -1;
    }
    this.pause.seconds = isPaused ? this.pause.seconds + dt : 0;
  }

  /** In place of `advance`, for rates that can be trusted as they are. Only a foot that is left behind is hurried. */
  keepTime(dt: number, rates: Float64Array, stride: Stride): void {
    const { phases, landed } = this;
    this.deadlines.fill(-1);
    for (let leg = 0; leg < phases.length; leg++) {
      const phase = phases[leg];
      const isPlanted = phase < LIFT_OFF;
      const urged = isPlanted
        ? (LIFT_OFF + 1e-9 - phase) / Math.max(this.timeToOverreach(leg, stride), dt)
        : this.hurriedRate(leg, stride);
      phases[leg] += dt * Math.max(rates[leg], urged);
      landed[leg] = phases[leg] >= 1 ? 1 : 0;
      if (landed[leg]) phases[leg] = 0;
      if (isPlanted && phases[leg] >= LIFT_OFF) phases[leg] = this.mayLift(leg, stride) ? LIFT_OFF : LIFT_OFF - 1e-3;
    }
  }

  /** In place of `advance`, for feet that are not planted. It adds to `landed`. */
  follow(dt: number, rates: Float64Array): void {
    const { phases, landed, deadlines } = this;
    for (let leg = 0; leg < phases.length; leg++) {
      const phase = phases[leg] + dt * Math.max(0, rates[leg]);
      if (phase >= 1) landed[leg] = 1;
      phases[leg] = phase - Math.floor(phase);
      deadlines[leg] = -1;
    }
  }

  /** When all feet are down and the body should be moving, one of them is given a time to lift by. */
  private planFirstStep({ goalX, goalZ, vx, vz, restYaw, speed }: Stride): void {
    const { phases, deadlines, shapes, feet, legLength } = this;
    const { stepSeconds, flightSpeed } = this.tuning;
    const x = goalX + vx;
    const z = goalZ + vz;
    const length = Math.sqrt(x * x + z * z) || 1;
    let due = -1;
    let best = Number.NEGATIVE_INFINITY;
    for (let leg = 0; leg < phases.length; leg++) {
      if (phases[leg] >= LIFT_OFF || deadlines[leg] >= 0) return;
      const { homeX, homeZ, side } = shapes[leg];
      const behind = ((homeX - feet[leg].x) * x + (homeZ - feet[leg].z) * z) / (length * legLength);
      // From an even stance, the leg on the side of the travel or the turn leads, so that the two do not cross.
      const leading = 0.1 * side * (x / length + 0.5 * restYaw);
      const score = 2 * phases[leg] + behind + leading;
      if (score > best) {
        best = score;
        due = leg;
      }
    }
    if (due < 0) return;
    const pace = Math.max(speed, Math.sqrt(goalX * goalX + goalZ * goalZ)) / legLength;
    const longest = lerp(LONGEST_PAUSE, LONGEST_BRISK_PAUSE, ratio(pace, 0, flightSpeed)) * stepSeconds;
    deadlines[due] = Math.max(longest - this.pause.seconds, FIRST_PAUSE * stepSeconds);
  }

  /** The foot that is furthest from its place in the stance steps there, if it is too far and the others can bear the body. */
  private planSettlingStep({ restX, restZ, restYaw }: Stride): void {
    const { phases, deadlines, shapes, feet, tuning } = this;
    const sin = Math.sin(restYaw);
    const cos = Math.cos(restYaw);
    let due = -1;
    let worst = 0;
    for (let leg = 0; leg < phases.length; leg++) {
      if (phases[leg] >= LIFT_OFF) continue;
      const { homeX, homeZ, homeYaw, side, hasSole } = shapes[leg];
      const x = restX + cos * homeX + sin * homeZ - feet[leg].x;
      const z = restZ + cos * homeZ - sin * homeX - feet[leg].z;
      // Feet that are too close look worse than feet that are too far apart.
      const across = x * side > 0 ? 2 * x : x;
      const turn = hasSole ? Math.abs(wrapAngle(restYaw + homeYaw - feet[leg].yaw)) / tuning.stanceTurnTolerance : 0;
      const fault = Math.max(Math.sqrt(across * across + z * z) / (tuning.stanceTolerance * this.legLength), turn);
      if (fault <= 1) deadlines[leg] = -1;
      // The one that has just landed goes last, and in a turn the inner one goes first.
      const urgency = (0.1 + phases[leg]) * fault * (1 + 0.8 * side * clamp(restYaw, -1, 1));
      if (fault > 1 && urgency > worst && this.areNeighboursDown(leg)) {
        worst = urgency;
        due = leg;
      }
    }
    if (due >= 0 && deadlines[due] < 0) deadlines[due] = SETTLING_PAUSE * tuning.stepSeconds;
  }

  /** Whether the leg's partner, and the legs before and behind it, are planted and mean to stay so. */
  private areNeighboursDown(leg: number): boolean {
    const { phases, deadlines } = this;
    for (let other = 0; other < phases.length; other++) {
      const isNeighbour = other === this.shapes[leg].partner || Math.abs(other - leg) === 2;
      if (isNeighbour && (phases[other] >= LIFT_OFF || deadlines[other] >= 0)) return false;
    }
    return true;
  }

  /** Seconds until a planted foot is left further from its place in the stance than a leg should trail. */
  private timeToOverreach(leg: number, { vx, vz }: Stride): number {
    const width = this.tuning.widestTrail * this.legLength;
    const length = this.tuning.longestTrail * this.legLength;
    const x = (this.feet[leg].x - this.shapes[leg].homeX) / width;
    const z = (this.feet[leg].z - this.shapes[leg].homeZ) / length;
    const square = (vx / width) ** 2 + (vz / length) ** 2;
    const away = -(x * vx) / width - (z * vz) / length;
    const room = 1 - x * x - z * z;
    if (room <= 0) return away >= 0 ? 0 : Number.POSITIVE_INFINITY;
    return square > 1e-9 ? (Math.sqrt(away * away + square * room) - away) / square : Number.POSITIVE_INFINITY;
  }

  /** The rate at which a swinging leg lands before its partner has to lift. */
  private hurriedRate(leg: number, stride: Stride): number {
    const { partner } = this.shapes[leg];
    const { stepSeconds } = this.tuning;
    if (partner < 0 || this.phases[partner] >= LIFT_OFF || this.mayFly(stride)) return 0;
    const rate = (1 - this.phases[leg]) / Math.max(this.timeToOverreach(partner, stride), 1e-3);
    return Math.min(rate, LIFT_OFF / (SHORTEST_SWING * stepSeconds));
  }

  /** A body that brakes or turns hard needs a foot on the ground to push against. */
  private mayFly({ speed, vx, vz, goalX, goalZ }: Stride): boolean {
    return (
      speed > this.tuning.flightSpeed * this.legLength + GRIP_NEEDED * Math.sqrt((goalX - vx) ** 2 + (goalZ - vz) ** 2)
    );
  }

  private mayLift(leg: number, stride: Stride): boolean {
    const { phases } = this;
    let swing = 0;
    for (let other = 0; other < phases.length; other++) {
      if (other !== leg && phases[other] < LIFT_OFF) return true;
      if (other !== leg) swing = Math.max(swing, swingOf(phases[other]));
    }
    return phases.length === 1 || (this.mayFly(stride) && swing > LEAST_SWING_BEFORE_FLIGHT);
  }
}
