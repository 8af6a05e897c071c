import type { Picks, TrainingBatch } from "@ai4anim/ai/train";
import { type FeatureSet, LIFT_OFF, OBSERVED_SECONDS, STANDING } from "@ai4anim/controller/internal";
import { indices, type Pose, type Random } from "@ai4anim/math";
import { type Body, isUpright } from "./body.js";
import { ClipMoment } from "./clip-moment.js";
import { type Coverage, FASTEST_REVERSED, STYLE_STRETCH } from "./coverage.js";
import { directionOf, isSettingOff, type Situation, STANDING_SPEED, situationOf } from "./situation.js";
import type { TrackedClip } from "./tracked-clip.js";
import { unvaried, type Variation, VariationReader } from "./variation.js";

/** Clips play this much slower and faster. Starts, stops and turns go faster still, since players ask for sharp ones. */
const [SLOWEST, FASTEST, FASTEST_MANOEUVRE] = [0.88, 1.15, 1.35];
/** The shares of rows that are played backwards, skewed, given short strides, and lent to a style that lacks them. */
const [REVERSED, SKEWED, SHORTENED, LENT] = [0.13, 0.33, 0.25, 0.35];
/** In radians: the most that the feet's way differs from the heading in a skewed row. */
const WIDEST_SKEW = 0.95;
/** In leg lengths per second: the fastest walk whose strides are shortened into a creep. */
const FASTEST_SHORTENED = 1.4;
/** Performers sidestep slowly, and at a player's speed their strides would be lunges. So these are made quicker and shorter. */
const SIDESTEP_TEMPO = 1.3;
const SIDESTEP_STRIDES = [0.45, 0.9] as const;
/** A performer shifts weight before setting off. The history lags by up to this many seconds there, which teaches a prompt start. */
const WIND_UP = 0.35;
/** The most noise on a phase, as a deviation. The network learns to bring the legs back into step. */
const PHASE_NOISE = 0.045;

/** In leg lengths: the most noise on the place of a foot. Without it the network carries on each error of a step, and strides shrink. */
const [PLANTED_ERROR, SWINGING_ERROR] = [0.14, 0.3];

export interface RowOptions {
  readonly body: Body;
  readonly features: FeatureSet;
  readonly coverage: Coverage;
  readonly stance: Pose;
}

/** Makes the rows that a controller learns from: moments of the clips, varied into what a player may ask for. */
export function createRows(
  clips: readonly TrackedClip[],
  { body, features, coverage, stance }: RowOptions,
): (picks: Picks, random: Random) => Required<TrainingBatch> {
  const reader = new VariationReader(body);
  reader.stance = stance;
  const moment = new ClipMoment(features, reader, body);
  const situate = (variation: Variation): Situation => situationOf(reader, variation, body.anatomy.legLength);
  const styles = indices(features.context.styleCount).slice(1);
  const horizon = features.poseTimes[features.poseTimes.length - 1];
  // Only feet are moved by a skew, so a model that observes every joint would see broken legs.
  const goesAnyWay = isUpright(body) && features.hasTarget("phaseSteps");

  const vary = (clip: TrackedClip, time: number, random: Random): Variation => {
    const plain = unvaried(clip, time);
    const situation = situate(plain);
    const { speed, speedNow, gain, turn } = situation;
    const isManoeuvre = Math.abs(gain) > 0.45 || turn > 0.5;
    const fastest = clip.style > 0 ? STYLE_STRETCH : isManoeuvre ? FASTEST_MANOEUVRE : FASTEST;
    const tempo = Math.min(
      random.uniform(SLOWEST, fastest),
      Math.max(SLOWEST, (clip.motion.duration - time) / horizon),
    );
    // A limp is on one side, so only the default style is mirrored.
    if (clip.style > 0) return { ...plain, tempo };
    const isMoving = Math.max(speed, speedNow) > STANDING_SPEED;
    if (
      goesAnyWay &&
      directionOf(situation) === 2 &&
      turn < 0.5 &&
      time + SIDESTEP_TEMPO * tempo * horizon < clip.motion.duration
    )
      return {
        ...plain,
        isMirrored: random.boolean(),
        tempo: SIDESTEP_TEMPO * tempo,
        stride: random.uniform(...SIDESTEP_STRIDES),
      };
    const isForward = goesAnyWay && isMoving && directionOf(situation) === 0;
    const canReverse = isForward && speed * tempo < FASTEST_REVERSED && time > tempo * horizon;
    const isSkewed = goesAnyWay && isMoving && directionOf(situation) % 4 === 0 && random.boolean(SKEWED);
    const isShortened = isMoving && speed < FASTEST_SHORTENED && turn < 0.25 && random.boolean(SHORTENED);
    return {
      ...plain,
      // Made takes go both ways already, and a gallop that could lead with either leg would waver between them.
      isMirrored: random.boolean() && (goesAnyWay || !clip.isMade),
      tempo: canReverse && random.boolean(REVERSED) ? -tempo : tempo,
      stride: isShortened ? random.uniform(0.12, 0.9) : 1,
      skew: isSkewed ? random.uniform(-WIDEST_SKEW, WIDEST_SKEW) : 0,
      skewPerTurn: isSkewed ? random.uniform(-0.6, 1) : 0,
    };
  };

  return ({ clips: picked, times }, random) => {
    const input = new Float32Array(picked.length * features.input.width);
    const target = new Float32Array(picked.length * features.output.width);
    for (const [row, index] of picked.entries()) {
      const clip = clips[index];
      const time = Math.max(2 * OBSERVED_SECONDS, times[row] + random.uniform(0, 1 / clip.motion.framerate));
      const variation = vary(clip, time, random);
      const situation = situate(variation);
      const borrower =
        clip.style === 0 && styles.length > 0 && random.boolean(LENT) ? styles[random.integer(styles.length)] : 0;
      const style = borrower > 0 && coverage.lacks(borrower, situation) ? borrower : clip.style;
      const noise = PHASE_NOISE * random.uniform();
      moment.moveTo(
        variation,
        style,
        isSettingOff(situation) ? random.uniform(0, WIND_UP) : 0,
        () => noise * random.normal(),
      );
      if (situation.speedNow < STANDING_SPEED && isSettingOff(situation))
        moment.startNextLeg(random.uniform(STANDING, LIFT_OFF));
      for (const leg of body.anatomy.legs.keys()) {
        const size =
          body.anatomy.legLength *
          random.uniform() *
          (moment.history.phases[leg] < LIFT_OFF ? PLANTED_ERROR : SWINGING_ERROR);
        moment.misplaceFoot(leg, 0.6 * size * random.normal(), size * random.normal());
      }
      moment.write(input, target, row);
    }
    return { input, target };
  };
}
