import { clamp, requireLength } from "@ai4anim/math";

/** ±x, or a pair. */
export type PidLimit = number | readonly [min: number, max: number];

/** One value, or one per channel. */
export type PidSignal = number | ArrayLike<number>;

/** The gains and limits of a {@link Pid}. */
export interface PidOptions {
  /** Default 1. */
  kp?: number;
  ki?: number;
  kd?: number;
  setpoint?: PidSignal;
  integralLimit?: PidLimit;
  outputLimit?: PidLimit;
}

/** What a {@link Pid} is given in one step. */
export interface PidUpdate {
  /** Replaces the setpoint from now on. */
  setpoint?: PidSignal;
  feedForward?: PidSignal;
}

/** A PID controller for a number or an array. The derivative acts on the measurement, so a new setpoint gives no kick. */
export class Pid {
  setpoint: PidSignal;
  private integral: PidSignal = 0;
  private previous: PidSignal | undefined;
  private output: PidSignal = 0;

  constructor(private readonly options: PidOptions = {}) {
    this.setpoint = options.setpoint ?? 0;
  }

  /** With no time passed, nothing changes and the last output is returned. */
  update(measurement: number, dt: number, update?: PidUpdate): number;
  update(measurement: ArrayLike<number>, dt: number, update?: PidUpdate): number[];
  update(measurement: PidSignal, dt: number, update: PidUpdate = {}): number | number[] {
    const measured = typeof measurement === "number" ? [measurement] : Array.from(measurement);
    const spread = (signal: PidSignal): number[] => {
      if (typeof signal === "number") return measured.map(() => signal);
      requireLength("A PID signal", signal, measured.length);
      return Array.from(signal);
    };
    if (dt > 0) {
      const { kp = 1, ki = 0, kd = 0, integralLimit, outputLimit } = this.options;
      const errors = spread(update.setpoint ?? this.setpoint).map((goal, i) => goal - measured[i]);
      const integral = spread(this.integral).map((value, i) => limit(value + errors[i] * dt, integralLimit));
      const slopes = spread(this.previous ?? measured).map((before, i) => (measured[i] - before) / dt);
      this.output = spread(update.feedForward ?? 0).map((bias, i) =>
        limit(kp * errors[i] + ki * integral[i] - kd * slopes[i] + bias, outputLimit),
      );
      this.setpoint = update.setpoint ?? this.setpoint;
      this.integral = integral;
      this.previous = measured;
    }
    const output = spread(this.output);
    return typeof measurement === "number" ? output[0] : output;
  }

  reset(state: { integral?: PidSignal; measurement?: PidSignal } = {}): void {
    this.integral = state.integral ?? 0;
    this.previous = state.measurement;
    this.output = 0;
  }
}

function limit(value: number, bounds: PidLimit = Number.POSITIVE_INFINITY): number {
  return typeof bounds === "number" ? clamp(value, -bounds, bounds) : clamp(value, ...bounds);
}
