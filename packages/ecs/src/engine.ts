import { InputError, requirePositive } from "@ai4anim/math";
import type { Profiler } from "./profiler.js";
import { Scene } from "./scene.js";
import { Time } from "./time.js";

/** Your code. Both hooks are optional, and may be asynchronous. */
export interface Program {
  start?(engine: Engine): void | Promise<void>;
  /** Runs before the components on every step. */
  update?(engine: Engine): void | Promise<void>;
}

export interface EngineOptions {
  /** "headless" (the default) steps by the wall clock until stopped; with "manual", you call `step`. */
  mode?: "headless" | "manual";
  /** The most steps per second in headless mode. Default 60. */
  rate?: number;
  /** Gets the sections "program" and "components". */
  profiler?: Profiler;
}

/** A scene, a clock and a program. Engines share nothing, so a process can hold several. */
export class Engine {
  readonly scene: Scene = new Scene();
  readonly time: Time = new Time();
  private starting: Promise<void> | undefined;
  private lastStep: Promise<unknown> = Promise.resolve();
  private isLooping = false;
  private isStopped = false;

  constructor(
    private readonly program: Program = {},
    private readonly options: EngineOptions = {},
  ) {
    if (options.rate !== undefined) requirePositive("The engine's rate", options.rate);
  }

  /** Starts the program. In headless mode it then loops, and resolves once `stop` is called. */
  async run(): Promise<void> {
    if (this.isLooping) throw new InputError("already-running", "This engine is running already.");
    if (this.options.mode === "manual") return this.start();
    this.isLooping = true;
    this.isStopped = false;
    try {
      await this.start();
      await this.loop();
    } finally {
      this.isLooping = false;
    }
  }

  /** Advances by `dt` seconds, starting the program first if need be. Steps never overlap. */
  async step(dt: number): Promise<void> {
    if (!(Number.isFinite(dt) && dt >= 0))
      throw new InputError("bad-argument", `A step must last 0 seconds or more, not ${dt}.`);
    const step = this.lastStep.then(async () => {
      await this.start();
      this.time.advance(dt);
      await this.profiled("program", () => this.program.update?.(this));
      await this.profiled("components", () => this.scene.update(this.time));
    });
    this.lastStep = step.catch(() => {});
    await step;
  }

  /** Ends the headless loop after the present step. */
  stop(): void {
    this.isStopped = true;
  }

  private start(): Promise<void> {
    this.starting ??= Promise.resolve().then(() => this.program.start?.(this));
    return this.starting;
  }

  private async loop(): Promise<void> {
    const interval = 1000 / (this.options.rate ?? 60);
    let last = performance.now();
    while (!this.isStopped) {
      await new Promise((resolve) => setTimeout(resolve, Math.max(0, Math.ceil(last + interval - performance.now()))));
      const now = performance.now();
      if (this.isStopped || now === last) continue;
      await this.step((now - last) / 1000);
      last = now;
    }
  }

  private profiled<Result>(name: string, task: () => Result): Result {
    return this.options.profiler ? this.options.profiler.measure(name, task) : task();
  }
}
