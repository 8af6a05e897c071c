import { InputError, requirePositive } from "@ai4anim/math";
import type { Draw } from "./display/draw.js";
import type { Gui } from "./display/gui.js";
import type { Painter, Renderer } from "./display/renderer.js";
import type { Profiler } from "./profiler.js";
import { Scene } from "./scene.js";
import { Time } from "./time.js";

/** Your code. Every hook is optional. */
export interface Program {
  start?(engine: Engine): void | Promise<void>;
  /** Runs before the components on every step. */
  update?(engine: Engine): void | Promise<void>;
  /** These two run after all updates, if the engine has a renderer. */
  draw?(draw: Draw, engine: Engine): void;
  gui?(gui: Gui, engine: Engine): void;
}

/** How an {@link Engine} is paced and shown. */
export interface EngineOptions {
  /**
   * "standalone", the default with a renderer, takes a step per frame until the window closes. "headless", the default
   * without one, steps by the wall clock until stopped. With "manual", you call `step`.
   */
  mode?: "standalone" | "headless" | "manual";
  /** Shows every step. A standalone engine closes it when its run ends. */
  renderer?: Renderer;
  /** The most steps per second in headless mode. Default 60. */
  rate?: number;
  /** Gets the sections "program", "components" and "render". */
  profiler?: Profiler;
}

/** A scene, a clock and a program. Engines share nothing, so a process can hold several. */
export class Engine {
  readonly scene: Scene = new Scene();
  readonly time: Time = new Time();
  readonly renderer: Renderer | undefined;
  /** What paces the steps; see {@link EngineOptions.mode}. */
  readonly mode: Required<EngineOptions>["mode"];
  private starting: Promise<void> | undefined;
  private lastStep: Promise<unknown> = Promise.resolve();
  private isLooping = false;
  private isStopped = false;

  constructor(
    private readonly program: Program = {},
    private readonly options: EngineOptions = {},
  ) {
    if (options.rate !== undefined) requirePositive("The engine's rate", options.rate);
    this.renderer = options.renderer;
    this.mode = options.mode ?? (options.renderer ? "standalone" : "headless");
    if (this.mode === "standalone" && !options.renderer)
      throw new InputError("bad-argument", 'A standalone engine needs the option "renderer".');
  }

  /** Starts the program. Unless the mode is manual it then loops, and resolves once stopped or closed. */
  async run(): Promise<void> {
    if (this.isLooping) throw new InputError("already-running", "This engine is running already.");
    if (this.mode === "manual") return this.start();
    this.isLooping = true;
    this.isStopped = false;
    const window = this.mode === "standalone" ? this.renderer : undefined;
    try {
      await this.start();
      await (window ? this.loopByFrames(window) : this.loopByClock());
    } finally {
      this.isLooping = false;
      await window?.close();
    }
  }

  /** Advances by `dt` seconds, starting the program first if need be. Steps never overlap. */
  async step(dt: number): Promise<void> {
    if (!(Number.isFinite(dt) && dt >= 0))
      throw new InputError("bad-argument", `A step must last 0 seconds or more, not ${dt}.`);
    const step = this.lastStep.then(async () => {
      await this.start();
      const { renderer } = this;
      renderer?.readInput();
      this.time.advance(dt);
      await this.profiled("program", () => this.program.update?.(this));
      await this.profiled("components", () => this.scene.update(this.time));
      if (renderer) await this.profiled("render", () => renderer.render(this.scene, this.painter(), dt));
    });
    this.lastStep = step.catch(() => {});
    await step;
  }

  /** Ends the loop after the present step. */
  stop(): void {
    this.isStopped = true;
  }

  private start(): Promise<void> {
    this.starting ??= Promise.resolve().then(() => this.program.start?.(this));
    return this.starting;
  }

  private painter(): Painter {
    return {
      draw: (draw) => {
        this.program.draw?.(draw, this);
        for (const component of this.scene.components()) component.draw?.(draw);
      },
      gui: (gui) => {
        this.program.gui?.(gui, this);
        for (const component of this.scene.components()) component.gui?.(gui);
      },
    };
  }

  private async loopByFrames(renderer: Renderer): Promise<void> {
    while (!this.isStopped) {
      const dt = await renderer.waitForFrame();
      if (dt === undefined || this.isStopped) return;
      await this.step(dt);
    }
  }

  private async loopByClock(): Promise<void> {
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
