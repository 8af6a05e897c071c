import {
  type FeatureOptions,
  type Motion,
  MotionModule,
  RootModule,
  TimeSeries,
  TrackingModule,
} from "@ai4anim/animation";
import { indices, Random } from "@ai4anim/math";
import { COLORS } from "../display/color.js";
import type { Draw } from "../display/draw.js";
import { drawMotionSeries, drawRootSeries } from "../display/draw-series.js";
import type { Gui } from "../display/gui.js";
import type { EditorMoment, ModuleView } from "./module-view.js";

const centred = (window: number): TimeSeries => new TimeSeries(-window / 2, window / 2, 11);

abstract class SmoothedView {
  private isSmoothed = false;
  /** In seconds. */
  private window = 1;

  gui(gui: Gui): void {
    gui.row([2, 3]);
    this.isSmoothed = gui.toggle("Smooth", this.isSmoothed);
    this.window = gui.slider("Window", this.window, { max: 2, text: `${this.window.toFixed(2)} s` });
  }

  protected options({ mirrored }: EditorMoment): FeatureOptions {
    return { mirrored, smoothing: this.isSmoothed ? centred(this.window) : undefined };
  }
}

export class RootView extends SmoothedView implements ModuleView {
  readonly name = "Root";
  isVisible = true;

  fits(motion: Motion): boolean {
    return motion.hasModule(RootModule);
  }

  draw(draw: Draw, moment: EditorMoment): void {
    const series = moment.motion.module(RootModule).series(moment.time, moment.timeSeries, this.options(moment));
    drawRootSeries(draw, series, moment.scale);
  }
}

export class TrackingView extends SmoothedView implements ModuleView {
  readonly name = "Tracking";
  isVisible = false;

  fits(motion: Motion): boolean {
    return motion.hasModule(TrackingModule);
  }

  draw(draw: Draw, moment: EditorMoment): void {
    const series = moment.motion.module(TrackingModule).series(moment.time, moment.timeSeries, this.options(moment));
    drawMotionSeries(draw, series, COLORS.purple, moment.scale);
  }
}

/** In seconds, but for the power of the smoothing bell and the noise in metres. */
const MOST = { Window: 2, Power: 1, Shift: 0.5, Noise: 0.025 };
type Setting = keyof typeof MOST;
const SETTINGS = Object.keys(MOST) as Setting[];
/** With more joints than this, as with fingers, only some are drawn. */
const MOST_JOINTS = 32;

export class MotionView implements ModuleView {
  readonly name = "Motion";
  isVisible = false;
  private readonly values: Record<Setting, number> = { Window: 0, Power: 1, Shift: 0, Noise: 0 };
  private readonly isRandom: Partial<Record<Setting, boolean>> = {};
  private readonly random = new Random(1);

  fits(motion: Motion): boolean {
    return motion.hasModule(MotionModule);
  }

  draw(draw: Draw, { motion, time, mirrored, scale }: EditorMoment): void {
    const { random } = this;
    const value = (name: Setting): number => this.values[name] * (this.isRandom[name] ? random.uniform(0, 1) : 1);
    const { count } = motion.hierarchy;
    const series = motion.module(MotionModule).series(time, new TimeSeries(value("Shift"), MOST.Shift, 16), {
      mirrored,
      joints: indices(count).filter((joint) => joint % Math.ceil(count / MOST_JOINTS) === 0),
      smoothing: centred(value("Window")),
      power: value("Power"),
      noise: { deviation: value("Noise"), random },
    });
    drawMotionSeries(draw, series, COLORS.cyan, scale);
  }

  gui(gui: Gui): void {
    for (const name of SETTINGS) {
      gui.row([3, 2]);
      this.values[name] = gui.slider(name, this.values[name], { max: MOST[name] });
      this.isRandom[name] = gui.toggle("Random", this.isRandom[name] ?? false);
    }
  }
}
