import { clamp, lerp, ratio, requirePositive } from "@ai4anim/math";
import { LIFT_OFF } from "../footwork/phase.js";
import { HIGHEST_STEP, type Terrain } from "../ground/terrain.js";
import type { Locomotion } from "../locomotion.js";
import type { ModelDescription } from "../model/description.js";
import type { CapsuleLead } from "../steering/capsule.js";
import type { Drive } from "../steering/drive.js";

/** How a character jumps. */
export interface JumpOptions {
  /** Of the arc, in metres. Default: half a leg, which is 43 cm for a person. */
  height?: number;
  /** In m/s², for this jump. Default 9.81. */
  gravity?: number;
}

/** A jump waits for a foot to push off from, pushes, and flies. */
export const GROUNDED = 0;
const WAITING = 1;
export const PUSHING = 2;
export const FLYING = 3;

/** In metres and seconds. */
const [GRAVITY, FASTEST_FALL] = [9.81, 55];
/** In leg lengths. */
const USUAL_HEIGHT = 0.5;
/** In the tuning's `stepSeconds`: the longest and shortest push, and the longest wait for a foot. */
const [LONGEST_PUSH, SHORTEST_PUSH, LONGEST_WAIT] = [1.05, 0.46, 1.2];
/** In leg lengths: how far the body goes over a foot that pushes. */
const PUSH_LENGTH = 0.62;
/** In leg lengths per second squared: how much a command may bend the arc. */
const AIR_CONTROL = 2.5;
/** A capsule that is not grounded is in the air after these seconds, or once it rises at so many leg lengths a second. */
const [PATIENCE, LEAPING_SPEED] = [0.1, 1.5];
/** In leg lengths: a capsule that is this near the ground is only bumping down steps. */
const BUMP = 0.4;

/** The root's height, in the model's units: on the ground, in a jump or a fall, or with a capsule. */
export class Flight {
  readonly state = {
    stage: GROUNDED,
    /** In this stage, and the length of the push. */
    seconds: 0,
    pushSeconds: 0,
    /** On the ground, this is the ground's height below the root. */
    y: 0,
    vy: 0,
    gravity: 0,
    /** The level that is walked on where there is no ground to ask. */
    floor: 0,
    /** The ground's height below the root, and the place where that was asked. NaN if it was not. */
    below: 0,
    askedX: 0,
    askedZ: 0,
    /** How far the ground itself rose on the last tick; on a landing, how far the root did. */
    rise: 0,
    isJump: false,
  };
  /** Since the last step ended: how fast it came down, in m/s, for each landing. */
  readonly landings: number[] = [];

  constructor(
    private readonly description: ModelDescription,
    private readonly locomotion: Locomotion,
    private readonly terrain: Terrain,
    private readonly drive: Drive,
    private readonly capsule: CapsuleLead,
    private readonly scale: number,
    private readonly announce: (name: string) => void,
  ) {}

  get isAirborne(): boolean {
    return this.state.stage === FLYING;
  }

  /** Neither in the air nor about to jump. */
  get isGrounded(): boolean {
    return this.state.stage === GROUNDED;
  }

  standAt(y: number): void {
    const { state } = this;
    this.enter(GROUNDED);
    state.vy = state.rise = 0;
    state.isJump = false;
    this.moveTo(y);
  }

  /** Goes to a height, and from there onto the ground unless it is in the air. */
  moveTo(y: number): void {
    const { state } = this;
    const { x, z } = this.locomotion.now;
    state.y = y;
    state.floor = this.isAirborne ? Math.min(state.floor, y) : y;
    const below = this.ask(x, z);
    if (Number.isFinite(below) && !this.isAirborne) state.y = below;
  }

  /** Returns whether a jump begins. */
  jump({ height, gravity = GRAVITY }: JumpOptions): boolean {
    const { state, scale } = this;
    if (height !== undefined) requirePositive("A jump's height", height);
    requirePositive("A jump's gravity", gravity);
    if (state.stage !== GROUNDED || this.capsule.state.isLeading) return false;
    const top = height === undefined ? USUAL_HEIGHT * this.description.anatomy.legLength : height / scale;
    this.enter(WAITING);
    state.isJump = true;
    state.gravity = gravity / scale;
    state.vy = Math.sqrt(2 * state.gravity * top);
    return true;
  }

  /** Before a tick. In the air the velocity over the ground holds, but for a little steering. */
  steer(dt: number): void {
    const { drive } = this;
    const { tuning, anatomy } = this.description;
    const { goal, course, wantsToStand } = this.locomotion.steering;
    const x = goal.vx - course.vx;
    const z = goal.vz - course.vz;
    const share = wantsToStand ? 0 : Math.min(1, (AIR_CONTROL * anatomy.legLength * dt) / Math.sqrt(x * x + z * z));
    if (tuning.mostSlip < Math.PI) goal.facing = course.facing;
    drive.impose(drive.vx + share * x, drive.vz + share * z, dt);
  }

  /** After a tick of the locomotion. `shown` is the height that the body was last shown over. */
  advance(dt: number, shown: number): void {
    const { state, capsule, terrain } = this;
    const { isLeading } = capsule.state;
    state.rise = 0;
    if (state.stage === GROUNDED && !terrain.query && !isLeading && state.y === state.floor) return;
    const { x, z } = this.locomotion.now;
    const step = HIGHEST_STEP * this.description.anatomy.legLength;
    const last = state.y;
    const wasAirborne = this.isAirborne;
    this.findRise(dt, step);
    if (isLeading) state.floor = state.y = capsule.target[1];
    const below = this.ask(x, z);
    if (isLeading) this.follow(dt, below, last);
    else if (state.stage === FLYING) this.fly(dt, below);
    else if (below < state.y + state.rise - step) {
      this.leaveLedge(shown);
      this.fly(dt, below);
    } else {
      if (!Number.isNaN(below)) state.y = below;
      if (state.stage !== GROUNDED) this.windUp(dt, shown);
    }
    if (wasAirborne && !this.isAirborne) state.rise = state.y - last;
  }

  private ask(x: number, z: number): number {
    const { state, terrain } = this;
    state.askedX = x;
    state.askedZ = z;
    state.below = terrain.query ? terrain.heightAt(x, z, state.y) : state.floor;
    return state.below;
  }

  /** Asks again where it asked on the last tick: a change there is a lift, and no slope. */
  private findRise(dt: number, step: number): void {
    const { state, terrain } = this;
    const { carriedX, carriedZ } = this.drive.state;
    const { platform, isLeading } = this.capsule.state;
    const isRiding = isLeading && (platform[0] !== 0 || platform[2] !== 0);
    const x = state.askedX + (isRiding ? carriedX * dt : 0);
    const z = state.askedZ + (isRiding ? carriedZ * dt : 0);
    const rise = terrain.query && state.stage !== FLYING ? terrain.heightAt(x, z, state.y) - state.below : 0;
    state.rise = Math.abs(rise) < step ? rise : 0;
  }

  private enter(stage: number): void {
    this.state.stage = stage;
    this.state.seconds = 0;
  }

  private leaveLedge(shown: number): void {
    const { state } = this;
    if (state.stage === GROUNDED) {
      state.vy = 0;
      state.gravity = GRAVITY / this.scale;
    }
    this.takeOff(shown);
  }

  private takeOff(y: number): void {
    this.enter(FLYING);
    this.state.y = y;
    if (this.state.isJump) this.announce("takeOff");
  }

  private windUp(dt: number, shown: number): void {
    const { state } = this;
    const { tuning, anatomy } = this.description;
    const { phases, steering } = this.locomotion;
    let youngest = 0;
    for (let leg = 1; leg < phases.length; leg++) if (phases[leg] < phases[youngest]) youngest = leg;
    state.seconds += dt;
    if (state.stage === WAITING) {
      const speed = Math.sqrt(steering.course.vx ** 2 + steering.course.vz ** 2) / anatomy.legLength;
      const longest = LONGEST_PUSH * tuning.stepSeconds;
      const left = ((1 - phases[youngest] / LIFT_OFF) * PUSH_LENGTH) / (speed + 1e-6);
      // A walker always has a foot down, or one that is about to be.
      const seconds = lerp(longest, Math.min(left, longest), ratio(speed, 1.8, 2.4));
      const isLate = seconds < SHORTEST_PUSH * tuning.stepSeconds && phases[youngest] > 0.4 * LIFT_OFF;
      if (isLate && state.seconds < LONGEST_WAIT * tuning.stepSeconds) return;
      this.enter(PUSHING);
      state.pushSeconds = dt * Math.ceil(clamp(seconds, SHORTEST_PUSH * tuning.stepSeconds, longest) / dt);
      state.seconds = dt;
    } else if (state.seconds > state.pushSeconds + 1e-9) {
      this.takeOff(shown);
      this.fly(dt, state.below);
      return;
    }
    // The foot that pushes stays down.
    if (phases[youngest] < LIFT_OFF) phases[youngest] = Math.min(phases[youngest], 0.7 * LIFT_OFF);
  }

  private fly(dt: number, below: number): void {
    const { state } = this;
    const vy = Math.max(state.vy - state.gravity * dt, -FASTEST_FALL / this.scale);
    state.y += ((state.vy + vy) * dt) / 2;
    state.vy = vy;
    state.seconds += dt;
    const ground = Number.isNaN(below) ? state.floor : below;
    if (state.y > ground || (vy > 0 && state.seconds < PATIENCE)) return;
    state.y = ground;
    this.land();
  }

  private land(): void {
    const { state } = this;
    this.enter(GROUNDED);
    this.landings.push(Math.max(0, -state.vy) * this.scale);
    if (state.isJump) this.announce("end");
    state.isJump = false;
  }

  private follow(dt: number, below: number, last: number): void {
    const { state, terrain } = this;
    const { legLength } = this.description.anatomy;
    const { isGrounded, velocity, platform } = this.capsule.state;
    const gap = terrain.query ? Math.abs(state.y - below) : Number.POSITIVE_INFINITY;
    if (state.stage === FLYING) {
      state.seconds += dt;
      if (!isGrounded) {
        state.vy = velocity[1];
        return;
      }
      this.land();
    } else {
      state.stage = GROUNDED;
      state.seconds = isGrounded ? 0 : state.seconds + dt;
      const leaps = !isGrounded && velocity[1] - platform[1] > LEAPING_SPEED * legLength;
      if (leaps || (state.seconds > PATIENCE && !(gap < BUMP * legLength))) {
        state.vy = velocity[1];
        this.takeOff(state.y);
        return;
      }
    }
    // Else the capsule rests on an edge, or on something that the query does not see.
    if (gap < HIGHEST_STEP * legLength) state.y = below;
    else state.rise = state.y - last;
  }
}
