import type { Course, Goal } from "./course.js";

/** In leg lengths per second. A character that is held up leans on, so that the game keeps pushing back while the way is shut. */
const PROBING_SPEED = 0.025;
/** In leg lengths. A smaller push is rounding. */
const LEAST_PUSH = 1e-4;
/** A push that takes back less than this share of the travel is no obstacle. */
const BLOCKING_SHARE = 0.7;
/** Seconds for which it must hold the character up. A capsule also stalls for a moment at seams and steps. */
const PROOF_SECONDS = 0.1;
/** One that is met again within these seconds needs no new proof. */
const MEMORY_SECONDS = 0.7;
/** An obstacle is gone after this many steps and seconds without a push. */
const [PATIENT_STEPS, PATIENT_SECONDS] = [2, 0.2];
/** With less than this share of its speed left along an obstacle, the character stands. */
const LEAST_SLIDE = 0.3;

/** What the game's corrections say is in the way. */
export class Obstacle {
  /** Its normal is zero when there is none. */
  readonly state = { normalX: 0, normalZ: 0, steps: 0, seconds: 0, lastStep: 0, proof: 0 };

  constructor(private readonly legLength: number) {}

  /** The game has moved the character by (x, z). If that held it up, its course loses what went into the obstacle. */
  notePush(x: number, z: number, course: Course): void {
    const { state } = this;
    const length = Math.sqrt(x * x + z * z);
    if (length < LEAST_PUSH * this.legLength) return;
    const approach = -(course.vx * x + course.vz * z) / length;
    const isKnown = state.normalX * x + state.normalZ * z > 0;
    if (!isKnown && !(approach > 0 && length > BLOCKING_SHARE * approach * state.lastStep)) return;
    const isRemembered = state.proof >= PROOF_SECONDS && state.seconds < MEMORY_SECONDS;
    state.proof = state.lastStep + (state.steps <= 1 || isRemembered ? state.proof : 0);
    state.steps = 0;
    if (!isKnown && state.proof < PROOF_SECONDS) return;
    state.normalX = x / length;
    state.normalZ = z / length;
    state.seconds = 0;
    if (approach <= 0) return;
    course.vx += approach * state.normalX;
    course.vz += approach * state.normalZ;
    course.ax = course.az = 0;
  }

  noteStep(dt: number): void {
    const { state } = this;
    if (state.steps++ >= PATIENT_STEPS && state.seconds > PATIENT_SECONDS) this.forget();
    state.seconds += dt;
    state.lastStep = dt;
  }

  forget(): void {
    this.state.normalX = this.state.normalZ = 0;
  }

  /** Leaves of the goal's velocity what goes along the obstacle, and lets the course lean on it. */
  deflect(goal: Goal, course: Course, dt: number): void {
    const { normalX, normalZ } = this.state;
    const into = goal.vx * normalX + goal.vz * normalZ;
    if (into >= 0) return;
    const square = goal.vx * goal.vx + goal.vz * goal.vz;
    const kept = square - into * into < LEAST_SLIDE * LEAST_SLIDE * square ? 0 : 1;
    goal.vx = kept * (goal.vx - into * normalX);
    goal.vz = kept * (goal.vz - into * normalZ);
    course.x -= normalX * PROBING_SPEED * this.legLength * dt;
    course.z -= normalZ * PROBING_SPEED * this.legLength * dt;
  }
}
