import type { Anatomy, Shape } from "@ai4anim/math";
import type { Command } from "../command.js";
import type { Frame, PathPoint } from "../frame.js";

/** What a feature's shape and values may depend on. */
export interface FeatureContext {
  readonly jointCount: number;
  readonly anatomy: Anatomy;
  readonly styleCount: number;
  /** Seconds ahead, for each point of the path. */
  readonly pathTimes: readonly number[];
}

/** What a creature has just done, in a clip or in playback. */
export interface History {
  readonly now: Frame;
  /** About a thirtieth of a second earlier. */
  readonly before: Frame;
  /** Of each leg: 0 as it lands, 0.25 when it stands, 0.5 as it lifts, and towards 1 through the air. */
  readonly phases: ArrayLike<number>;
}

/** What a creature is about to do: a clip's future in training, and the steering's in playback. */
export interface Intent {
  readonly now: Frame;
  /** At the model's path times. */
  readonly path: readonly PathPoint[];
  /** The weight of each style. */
  readonly styles: ArrayLike<number>;
  /** The leg that lifts next. */
  readonly nextLeg: number;
}

/** One moment of a clip's future. */
export interface FutureFrame extends Frame, PathPoint {
  /** The clip's name. */
  readonly name: string;
  /** In radians per second. */
  readonly turnRate: number;
  /** For each leg, how far its phase has gone since the present, and whether it is planted then. */
  readonly phaseSteps: ArrayLike<number>;
  readonly planted: ArrayLike<number>;
  /** 1 where a clip of the default style stands in for a style that lacks this gait. */
  readonly borrowed: number;
}

/** The future of one moment in a clip. */
export interface ClipFuture extends Intent {
  /** The clip's name. */
  readonly name: string;
  /** Some seconds on. The next call overwrites it. */
  ahead(seconds: number): FutureFrame;
}

interface NamedFeature {
  /** A model lists its features by this. */
  readonly name: string;
  readonly shape: Shape | ((context: FeatureContext) => Shape);
}

/** An input that says what the creature is doing. One function reads it, in training and in playback. */
export interface Observation extends NamedFeature {
  readonly kind: "observation";
  /** The most noise that training adds, in deviations. Default 0.1. */
  readonly noise?: number;
  observe(out: Float32Array, history: History, context: FeatureContext): void;
}

/** An input that says what the creature should do. */
export interface Control extends NamedFeature {
  readonly kind: "control";
  /** The most noise that training adds, in deviations. Default 0.1. */
  readonly noise?: number;
  fromClip(out: Float32Array, future: ClipFuture, context: FeatureContext): void;
  /** Signals of your own arrive in `command.signals`. */
  fromCommand(out: Float32Array, intent: Intent, context: FeatureContext, command: Command): void;
}

/** An output. It is predicted for each of the model's pose times, and its shape is that for one of them. */
export interface Target extends NamedFeature {
  readonly kind: "target";
  /** How much each of its values counts in the loss. Default 1. */
  readonly weight?: number;
  fromClip(out: Float32Array, frame: FutureFrame, context: FeatureContext): void;
}

/** A named block of the network's input or output. */
export type Feature = Observation | Control | Target;
