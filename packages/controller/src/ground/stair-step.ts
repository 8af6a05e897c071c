import { lerp, ratio, smoothStep } from "@ai4anim/math";
import type { LegShape } from "../footwork/foot.js";
import type { Survey } from "./survey.js";

/** In lengths from the ankle to the last sole: how far the heel and the tips of the toes reach past those. */
const [HEEL, TIP] = [0.45, 0.5];
/** In leg lengths: the room that is kept to an edge, the distance between places that are tried, and the furthest of those. */
const [MARGIN, SEARCH_STEP, LONGEST_SEARCH] = [0.02, 0.014, 0.26];
const PROFILE_SAMPLES = 64;
/** A foot passes above a cone of this slope round each edge, and so many leg lengths higher still. */
const [CLEARING_SLOPE, CLEARANCE] = [1.3, 0.02];
/** The shares of a swing between which a foot travels: later on the way up, and earlier on the way down. */
const [UP_FROM, UP_TO, DOWN_FROM, DOWN_TO] = [0.1, 0.94, 0.02, 0.84];

/** One swing of a foot over steps, to a place where it fits on a tread. All is in world space and the model's units. */
export class StairStep {
  readonly state = {
    /** Where the ankle will land, and the ground's height there and where it left. */
    toX: 0,
    toZ: 0,
    toLevel: 0,
    fromLevel: 0,
    /** How much further the foot goes than it would on a floor. */
    overshoot: 0,
    /** The mean depth and height of the steps on the way, or 0 for fewer than two. */
    tread: 0,
    riser: 0,
    /** The ground along the way: where it starts, its direction, and the distance between its samples. */
    startX: 0,
    startZ: 0,
    alongX: 0,
    alongZ: 1,
    spacing: 0,
    profile: new Float64Array(PROFILE_SAMPLES),
  };

  constructor(
    private readonly shape: LegShape,
    private readonly survey: Survey,
  ) {}

  /**
   * Plans from the ankle's place to near where it would land, with the foot pointing along `yaw` and the body going
   * along `bearing`. Returns false, and plans nothing, if there is no step on the way and this swing has met none.
   */
  plan(x: number, z: number, toX: number, toZ: number, yaw: number, bearing: number, isOnStairs: boolean): boolean {
    const { state, survey } = this;
    const spare = (1 + TIP) * this.shape.footLength + 0.15 * survey.legLength;
    this.lay(x, z, toX, toZ, yaw, spare);
    const length = state.spacing * (PROFILE_SAMPLES - 1);
    const { startX, startZ, alongX, alongZ, fromLevel } = state;
    if (!isOnStairs && !survey.hasStep(startX, startZ, alongX * length, alongZ * length, fromLevel)) return false;
    const room = this.measure(spare) - (1 + TIP) * this.shape.footLength - MARGIN * survey.legLength;
    const way = Math.max(0, Math.min(length - spare, room));
    const isStopped = way < length - spare;
    const near = state.profile[Math.floor(way / state.spacing)];
    this.chooseTread(
      isStopped ? startX + way * alongX : toX,
      isStopped ? startZ + way * alongZ : toZ,
      yaw,
      bearing,
      near,
    );
    state.overshoot = (state.toX - toX) * Math.sin(bearing) + (state.toZ - toZ) * Math.cos(bearing);
    this.lay(x, z, state.toX, state.toZ, yaw, spare);
    this.measure(spare);
    return true;
  }

  /** Moves the plan along with the ground. */
  carry(x: number, y: number, z: number): void {
    const { state } = this;
    state.toX += x;
    state.toZ += z;
    state.startX += x;
    state.startZ += z;
    state.toLevel += y;
    state.fromLevel += y;
    if (y !== 0) for (let i = 0; i < PROFILE_SAMPLES; i++) state.profile[i] += y;
  }

  /** The share of its way over the ground that the foot has gone. */
  progress(swing: number): number {
    const isUp = this.state.toLevel > this.state.fromLevel;
    return smoothStep(isUp ? ratio(swing, UP_FROM, UP_TO) : ratio(swing, DOWN_FROM, DOWN_TO));
  }

  /** The ground that the foot would follow if there were no edges to clear. */
  level(swing: number): number {
    return lerp(this.state.fromLevel, this.state.toLevel, smoothStep(swing));
  }

  /** The least height at which a sole clears the edges around it. */
  clearing(x: number, z: number): number {
    const { startX, startZ, alongX, alongZ, spacing, profile } = this.state;
    const at = (x - startX) * alongX + (z - startZ) * alongZ;
    const reach = TIP * this.shape.footLength + spacing;
    let height = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < PROFILE_SAMPLES; i++)
      height = Math.max(height, profile[i] - CLEARING_SLOPE * Math.max(0, Math.abs(i * spacing - at) - reach));
    return height + CLEARANCE * this.survey.legLength;
  }

  private lay(x: number, z: number, toX: number, toZ: number, yaw: number, spare: number): void {
    const { state } = this;
    const length = Math.sqrt((toX - x) ** 2 + (toZ - z) ** 2);
    const isShort = length < 0.1 * this.survey.legLength;
    state.alongX = isShort ? Math.sin(yaw) : (toX - x) / length;
    state.alongZ = isShort ? Math.cos(yaw) : (toZ - z) / length;
    state.startX = x - spare * state.alongX;
    state.startZ = z - spare * state.alongZ;
    state.spacing = (length + 2 * spare) / (PROFILE_SAMPLES - 1);
  }

  /** Fills the profile. Returns how far along it the first wall is, after the distance `from`. */
  private measure(from: number): number {
    const { state, survey } = this;
    const { profile, spacing } = state;
    let count = 0;
    let first = 0;
    let last = 0;
    let rise = 0;
    let wall = Number.POSITIVE_INFINITY;
    for (let i = 0; i < PROFILE_SAMPLES; i++) {
      const before = i === 0 ? state.fromLevel : profile[i - 1];
      profile[i] = survey.terrain.heightNear(
        state.startX + state.alongX * i * spacing,
        state.startZ + state.alongZ * i * spacing,
        before,
      );
      if (survey.terrain.isWall && i * spacing > from) wall = Math.min(wall, (i - 1) * spacing);
      if (i === 0 || !survey.isStep(Math.abs(profile[i] - before), 4 * spacing)) continue;
      if (count++ === 0) first = i;
      last = i;
      rise += Math.abs(profile[i] - before);
    }
    state.tread = count > 1 ? ((last - first) * spacing) / (count - 1) : 0;
    state.riser = count > 1 ? rise / count : 0;
    return wall;
  }

  /** The nearest place that fits, tried ahead and behind in turn; or else the least bad. */
  private chooseTread(x: number, z: number, yaw: number, bearing: number, near: number): void {
    const { state, survey } = this;
    let least = Number.POSITIVE_INFINITY;
    // Along the travel first, and then along the foot, for one who goes along a tread.
    for (let pass = 0; pass < 2 && least > 0; pass++) {
      const way = pass === 0 ? bearing : yaw;
      for (let i = 0; i * SEARCH_STEP < 2 * LONGEST_SEARCH && least > 0; i++) {
        const shift = (i % 2 === 0 ? 1 : -1) * Math.ceil(i / 2) * SEARCH_STEP * survey.legLength;
        const toX = x + shift * Math.sin(way);
        const toZ = z + shift * Math.cos(way);
        const fault = this.faultAt(toX, toZ, Math.sin(yaw), Math.cos(yaw), near);
        if (fault >= least) continue;
        least = fault;
        state.toX = toX;
        state.toZ = toZ;
      }
    }
    state.toLevel = survey.terrain.heightNear(state.toX, state.toZ, near);
  }

  /** 0 where the ankle and the last sole are on one tread, and neither heel nor toes are in a riser. They may overhang. */
  private faultAt(x: number, z: number, sin: number, cos: number, near: number): number {
    const { survey } = this;
    const { footLength } = this.shape;
    const margin = MARGIN * survey.legLength;
    const level = survey.terrain.heightNear(x, z, near);
    let fault = 0;
    for (let i = 0; i < 4; i++) {
      const isBearing = i < 2;
      const way =
        i % 2 === 0 ? footLength * (isBearing ? 1 : 1 + TIP) + margin : (isBearing ? 0 : -HEEL * footLength) - margin;
      const rise = survey.terrain.heightNear(x + way * sin, z + way * cos, level) - level;
      if (survey.isStep(isBearing ? Math.abs(rise) : rise, Math.abs(way))) fault += isBearing ? 2 : 1;
    }
    return fault;
  }
}
