import { branchOf, clamp, lerp, mean, ratio, sum, v3, vec3, vec3At } from "@ai4anim/math";
import type { Acting } from "../actions/acting.js";
import type { Flight } from "../air/flight.js";
import { LIFT_OFF } from "../footwork/phase.js";
import type { Layer, LayerFrame } from "../layers/layer.js";
import { lookBranches, nod, trunkBranches } from "../layers/look.js";
import type { Locomotion } from "../locomotion.js";
import type { Model } from "../model/model.js";
import { closedShare } from "../model/tuning.js";
import { createSpring, pull, type Spring } from "../spring.js";
import { Foothold, type Tread } from "./foothold.js";
import { Survey } from "./survey.js";
import type { Terrain } from "./terrain.js";

/** Half-lives: of the body's height, of its rate of climb, and of the hips as they sink for a foot and rise again. */
const [HEIGHT_HALF_LIFE, CLIMB_HALF_LIFE, SINKING_HALF_LIFE, RISING_HALF_LIFE] = [0.09, 0.16, 0.03, 0.22];
/** The share of its length that a leg is stretched to before the hips sink, and the most that it ever is. */
const [EASY_REACH, LONGEST_REACH] = [0.975, 0.997];
/** The trunk leans by these shares of the slope's angle, on the way up and on the way down. */
const [UPHILL_LEAN, DOWNHILL_LEAN] = [0.42, 0.08];
/** Steps come faster, and so are shorter, by this share of the grade. */
const HASTE = 1.2;
/** On stairs: the shortest step in the tuning's `stepSeconds`, and the most leg lengths that one may rise. */
const [QUICKEST_STEP, HIGHEST_STRIDE] = [1.02, 0.62];
const STEEPEST_GRADE = 0.7;
const LEAN_STIFFNESS = 9;

/** Fits a pose that was made for a flat floor to the ground. Feet find treads and tilt, and the body follows and leans. */
export class GroundLayer implements Layer {
  readonly name = "ground";
  readonly state: {
    /** A fresh pose goes straight to its heights. */
    isFresh: boolean;
    /** The ground that the body stands over: between its feet, smoothed, and how fast that rises. */
    level: number;
    height: number;
    climb: number;
    /** How far the hips are lowered to reach the feet. */
    sink: number;
    /** In radians: of the trunk forwards, and of a long body upwards. */
    readonly lean: Spring;
    readonly pitch: Spring;
    readonly feet: readonly object[];
  };
  private readonly survey: Survey;
  private readonly feet: readonly Foothold[];
  private readonly trunk: readonly (readonly number[])[];
  private readonly head: readonly number[] | undefined;
  private readonly footBranches: readonly (readonly number[])[];
  private readonly all: readonly number[];
  /** The middle of the stance, and what each foot's height counts for in the slope along the body. */
  private readonly middle: number;
  private readonly leverages: readonly number[];
  private readonly targets: Float64Array;
  private readonly target = v3(0.5);
  private readonly ankle = v3(0.5);
  private readonly tread: Tread;

  constructor(
    private readonly model: Model,
    private readonly locomotion: Locomotion,
    private readonly terrain: Terrain,
    private readonly flight: Flight,
    private readonly acting: Acting,
  ) {
    const { skeleton, legs, description } = model;
    const { anatomy, tuning } = description;
    const { parents } = skeleton.hierarchy;
    this.survey = new Survey(terrain, anatomy.legLength);
    this.feet = legs.map((shape, leg) => new Foothold(leg, shape, parents, this.survey));
    this.trunk = trunkBranches(skeleton, anatomy);
    this.head = lookBranches(skeleton, anatomy).at(-1);
    this.footBranches = legs.map(({ ankle }) => branchOf(parents, ankle));
    this.all = branchOf(parents, 0);
    this.middle = mean(legs.map(({ homeZ }) => homeZ));
    const spread = sum(legs.map(({ homeZ }) => (homeZ - this.middle) ** 2));
    this.leverages = legs.map(({ homeZ }) => (legs.length > 2 && spread > 0 ? (homeZ - this.middle) / spread : 0));
    this.targets = new Float64Array(3 * legs.length);
    this.tread = {
      sin: 0,
      cos: 1,
      vx: 0,
      vz: 0,
      grade: 0,
      stepSeconds: tuning.stepSeconds,
      isFresh: true,
      isWalking: true,
    };
    this.state = {
      isFresh: true,
      level: 0,
      height: 0,
      climb: 0,
      sink: 0,
      lean: createSpring(),
      pitch: createSpring(),
      feet: this.feet.map(({ state }) => state),
    };
  }

  reset(): void {
    const { state: cadence } = this.locomotion.cadence;
    this.state.isFresh = true;
    cadence.haste = cadence.stepSeconds = 0;
  }

  apply(frame: LayerFrame): void {
    const { state, tread, targets, feet } = this;
    if (!this.terrain.query) {
      if (!state.isFresh) this.reset();
      return;
    }
    const { pose, root, dt } = frame;
    const { positions } = pose;
    const { legs } = this.model;
    const { course } = this.locomotion.steering;
    const { isAirborne } = this.flight;
    tread.sin = Math.sin(root.yaw);
    tread.cos = Math.cos(root.yaw);
    tread.vx = course.vx;
    tread.vz = course.vz;
    tread.isFresh = state.isFresh;
    tread.isWalking = !this.acting.hasLegs;
    if (state.isFresh) this.start(root.y);
    const rise = isAirborne ? root.y - state.height : this.flight.state.rise;
    state.level += rise;
    state.height += rise;
    const speed = Math.sqrt(tread.vx * tread.vx + tread.vz * tread.vz);
    tread.grade = clamp(state.climb / Math.max(speed, 0.4 * this.survey.legLength), -STEEPEST_GRADE, STEEPEST_GRADE);
    for (let leg = 0; leg < feet.length; leg++) {
      feet[leg].carry((root.vx - course.vx) * dt, rise, (root.vz - course.vz) * dt);
      if (isAirborne) feet[leg].fly(frame, tread, state.sink);
      else feet[leg].place(frame, tread);
    }
    if (isAirborne) {
      state.level = state.height;
      state.climb = 0;
    } else this.followFeet(dt);
    root.y = state.height;
    for (let leg = 0; leg < legs.length; leg++) {
      const { shiftX, shiftZ, lift } = feet[leg].state;
      const at = 3 * legs[leg].ankle;
      targets[3 * leg] = positions[at] + tread.cos * shiftX - tread.sin * shiftZ;
      targets[3 * leg + 1] = positions[at + 1] + lift - state.height + (isAirborne ? -state.sink : 0);
      targets[3 * leg + 2] = positions[at + 2] + tread.cos * shiftZ + tread.sin * shiftX;
    }
    this.pace(speed);
    this.lean(frame, speed > 0 ? (tread.grade * (tread.sin * tread.vx + tread.cos * tread.vz)) / speed : 0);
    if (!isAirborne) this.sink(frame);
    for (let y = 1; y < positions.length; y += 3) positions[y] -= state.sink;
    for (let leg = 0; leg < legs.length; leg++) {
      const target = vec3At(targets, leg, this.target);
      const gap = vec3.distance(target, vec3At(positions, legs[leg].ankle, this.ankle));
      if (gap > 1e-5 * this.survey.legLength) legs[leg].ik.solve(pose, target);
    }
    state.isFresh = false;
  }

  private start(height: number): void {
    const { state } = this;
    state.level = state.height = height;
    state.climb = state.sink = state.lean.value = state.lean.rate = state.pitch.value = state.pitch.rate = 0;
    for (let leg = 0; leg < this.feet.length; leg++) this.feet[leg].release(height, Number.POSITIVE_INFINITY);
  }

  private followFeet(dt: number): void {
    const { state, feet } = this;
    let level = 0;
    for (let leg = 0; leg < feet.length; leg++) level += feet[leg].state.level / feet.length;
    if (state.isFresh) state.level = state.height = level;
    const fastest = 4 * this.survey.legLength;
    state.climb = lerp(
      state.climb,
      clamp((level - state.level) / dt, -fastest, fastest),
      closedShare(dt, CLIMB_HALF_LIFE),
    );
    if (Math.abs(state.climb) < 1e-6) state.climb = 0;
    state.level = level;
    state.height = lerp(state.height + state.climb * dt, level, closedShare(dt, HEIGHT_HALF_LIFE));
  }

  /** On stairs, two legs take a whole number of treads at each step. On a slope, steps come faster. */
  private pace(speed: number): void {
    const { feet, tread } = this;
    const { legLength } = this.survey;
    const { phases, cadence } = this.locomotion;
    cadence.state.haste = Math.abs(tread.grade) < 1e-3 ? 0 : HASTE * Math.abs(tread.grade);
    cadence.state.stepSeconds = 0;
    if (feet.length !== 2 || speed < 0.3 * legLength) return;
    const latest = feet[(phases[0] + LIFT_OFF) % 1 < (phases[1] + LIFT_OFF) % 1 ? 0 : 1];
    const { tread: depth, riser, overshoot } = latest.step.state;
    if (!latest.state.isOnStairs || depth === 0) return;
    const fewest = Math.ceil((speed * QUICKEST_STEP * tread.stepSeconds) / depth);
    const length = depth * clamp(Math.floor((HIGHEST_STRIDE * legLength) / riser), 1, fewest);
    if (length > 0.7 * legLength + 0.15 * speed) return;
    // A foot that had to reach ahead for its tread waits for the body.
    cadence.state.stepSeconds = Math.max(length + 0.6 * overshoot, length / 2) / speed;
    cadence.state.duty = lerp(0.58, 0.42, ratio(speed / legLength, 1.2, 3));
  }

  /** An upright body leans into the slope that is ahead of it. A long one lies along the ground under its feet. */
  private lean({ pose, dt }: LayerFrame, grade: number): void {
    const { state, feet, trunk, head } = this;
    const angle = Math.atan(grade);
    const lean = pull(state.lean, angle * (angle > 0 ? UPHILL_LEAN : DOWNHILL_LEAN), LEAN_STIFFNESS, dt);
    if (feet.length <= 2) {
      if (Math.abs(lean) < 1e-4) return;
      for (let i = 0; i < trunk.length; i++) nod(pose, trunk[i], 0, 0, -lean / trunk.length);
      if (head) nod(pose, head, 0, 0, 0.6 * lean);
      return;
    }
    let slope = 0;
    for (let leg = 0; leg < feet.length; leg++) slope += this.leverages[leg] * feet[leg].state.level;
    if (state.isFresh) state.pitch.value = Math.atan(slope);
    const pitch = pull(state.pitch, Math.atan(slope), 2 * LEAN_STIFFNESS, dt);
    if (Math.abs(pitch) < 1e-4) return;
    const { positions } = pose;
    const arm = positions[2] - this.middle;
    nod(pose, this.all, 0, 0, pitch);
    for (let at = 0; at < positions.length; at += 3) {
      positions[at + 1] += arm * Math.sin(pitch);
      positions[at + 2] += arm * (Math.cos(pitch) - 1);
    }
    for (let leg = 0; leg < feet.length; leg++) nod(pose, this.footBranches[leg], 0, 0, -pitch);
    if (head) nod(pose, head, 0, 0, -0.5 * pitch);
  }

  /** Lowers the hips as far as the legs need to reach the feet that are down or about to be. */
  private sink({ pose: { positions }, dt }: LayerFrame): void {
    const { state, targets, feet } = this;
    const { legs } = this.model;
    let wanted = 0;
    let needed = 0;
    for (let leg = 0; leg < legs.length; leg++) {
      const { hip, ankle, ik } = legs[leg];
      const { swing, lift, level } = feet[leg].state;
      let span = 0;
      for (let k = 0; k < 3; k++) span += (positions[3 * ankle + k] - positions[3 * hip + k]) ** 2;
      const apart = (targets[3 * leg] - positions[3 * hip]) ** 2 + (targets[3 * leg + 2] - positions[3 * hip + 2]) ** 2;
      const down = positions[3 * hip + 1] - targets[3 * leg + 1] + lift - level;
      // A leg that the pose stretches already may stay so.
      const easy = Math.sqrt(Math.max(0, Math.max((EASY_REACH * ik.length) ** 2, span) - apart));
      const most = Math.sqrt(Math.max(0, Math.max((LONGEST_REACH * ik.length) ** 2, span) - apart));
      wanted = Math.max(wanted, (down - easy) * (swing < 0 ? 1 : ratio(swing, 0.35, 0.7)));
      if (swing < 0) needed = Math.max(needed, down - most);
    }
    const share = state.isFresh ? 1 : closedShare(dt, wanted > state.sink ? SINKING_HALF_LIFE : RISING_HALF_LIFE);
    state.sink = clamp(lerp(state.sink, wanted, share), needed, 0.5 * this.survey.legLength);
    if (state.sink < 1e-6) state.sink = 0;
  }
}
