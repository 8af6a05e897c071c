/**
 * How a creature answers commands and places its feet. Lengths are in leg lengths, times in seconds and angles in radians.
 * A half-life is the time in which half of a gap closes. A model stores its own, and `load` can override any field.
 */
export interface Tuning {
  /** Of the gap to the commanded velocity. Below about 0.1 it asks for more than a body can do. */
  readonly moveHalfLife: number;
  /** Of the gap to the commanded heading. */
  readonly turnHalfLife: number;
  /** Of the gap to the acceleration that those two ask for, so that nothing starts with a jerk. */
  readonly onsetHalfLife: number;
  /** Of the gap between one answer of the network and the next. */
  readonly handoverHalfLife: number;
  /** Of the gap to the commanded style. */
  readonly styleHalfLife: number;
  /** Per second. A slower command means standing. */
  readonly leastSpeed: number;
  /** Per second. Below this speed, some foot is always on the ground. */
  readonly flightSpeed: number;
  /** In radians per second: the fastest turn on the spot. */
  readonly spotTurnRate: number;
  /** The radius that travel adds to that: at speed v it may turn v / radius faster. */
  readonly turnRadius: number;
  /** The largest angle between travel and heading. π allows any; a body that cannot strafe has little, and turns to go. */
  readonly mostSlip: number;
  /** How far the pelvis may turn from the chest, towards a sideways travel. */
  readonly mostWaistTwist: number;
  /** Per second. Up to this speed the pelvis stays square in a sidestep, which needs clips of sidesteps. */
  readonly sidestepSpeed: number;
  /** How far the trunk leans for an acceleration of one leg length per second squared. */
  readonly lean: number;
  /** The time in the air of a step on the spot. Other steps may take from 0.8 to 2.5 times as long. */
  readonly stepSeconds: number;
  /** The least that a step lifts a foot. */
  readonly stepHeight: number;
  /** How far a standing foot may be from its place in the stance, and turned from it, before it steps. */
  readonly stanceTolerance: number;
  readonly stanceTurnTolerance: number;
  /** How far a planted foot may be left behind its place in the stance, and to the side of it, before it must lift. */
  readonly longestTrail: number;
  readonly widestTrail: number;
  /** How far a planted foot may be turned from its place in the stance before it pivots. */
  readonly mostFootTwist: number;
  /** The gap that a swinging foot keeps to its partner as it passes. */
  readonly legClearance: number;
  /** How far the pelvis may sink to reach a planted foot. */
  readonly mostPelvisDrop: number;
}

/** A person's. */
export const DEFAULT_TUNING: Tuning = {
  moveHalfLife: 0.19,
  turnHalfLife: 0.2,
  onsetHalfLife: 0.028,
  handoverHalfLife: 0.07,
  styleHalfLife: 0.17,
  leastSpeed: 0.055,
  flightSpeed: 1.3,
  spotTurnRate: 2.3,
  turnRadius: 0.35,
  mostSlip: Math.PI,
  mostWaistTwist: 0.7,
  sidestepSpeed: 0,
  lean: 0.035,
  stepSeconds: 0.32,
  stepHeight: 0.055,
  stanceTolerance: 0.085,
  stanceTurnTolerance: 0.35,
  longestTrail: 0.68,
  widestTrail: 0.46,
  mostFootTwist: 0.95,
  legClearance: 0.145,
  mostPelvisDrop: 0.12,
};

/** The share of a gap that closes in `dt` seconds. */
export function closedShare(dt: number, halfLife: number): number {
  return 1 - Math.exp((-Math.LN2 * dt) / halfLife);
}
