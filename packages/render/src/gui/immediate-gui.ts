import type {
  BarRange,
  Button,
  Color,
  Entity,
  Gui,
  ListOptions,
  PanelOptions,
  PlotOptions,
  PlotSeries,
  SliderOptions,
  TouchButton,
  Vec2,
} from "@ai4anim/ecs";
import type { RawInput } from "../input/raw-input.js";
import type { View } from "../view.js";
import type { Canvas } from "./canvas.js";
import * as choosers from "./choosers.js";
import { GuiContext } from "./context.js";
import * as controls from "./controls.js";
import * as diagrams from "./diagrams.js";
import { handle } from "./handle.js";
import type { Panel } from "./panel.js";
import { Panels } from "./panels.js";
import * as plots from "./plots.js";
import { textField } from "./text-field.js";
import { TOUCH_CONTROLS_HEIGHT, touchControls } from "./touch-controls.js";

export class ImmediateGui implements Gui {
  readonly context: GuiContext;
  readonly panels: Panels;
  private current: Panel | undefined;

  constructor(canvas: Canvas, input: RawInput, view: View) {
    this.context = new GuiContext(canvas, input, view, () => this.current ?? this.openUntitled());
    this.panels = new Panels(this.context);
  }

  get changed(): boolean {
    return this.context.changed;
  }

  get isCompact(): boolean {
    return this.panels.isCompact;
  }

  frame(dt: number, content: () => void): void {
    this.enter(undefined);
    this.context.begin(dt);
    this.panels.begin();
    this.panels.reserved = 0;
    content();
    this.enter(undefined);
    this.context.end();
  }

  panel(title: string, options: PanelOptions, content: () => void): void {
    const outer = this.current;
    this.enter(undefined);
    this.enter(this.panels.open(title, options));
    if (this.current) content();
    this.enter(outer);
  }

  row(shares: readonly number[]): void {
    this.context.currentPanel().split(shares);
  }

  label(text: string, color?: Color): void {
    controls.label(this.context, text, color);
  }

  button(label: string): boolean {
    return controls.button(this.context, label);
  }

  toggle(label: string, isOn: boolean): boolean {
    return controls.button(this.context, label, isOn) !== isOn;
  }

  slider(label: string, value: number, options?: SliderOptions): number {
    return controls.slider(this.context, label, value, options);
  }

  dropdown<Choice extends string>(label: string, chosen: Choice, choices: readonly Choice[]): Choice {
    return choosers.dropdown(this.context, label, chosen, choices);
  }

  list(label: string, chosen: number, items: readonly string[], rows?: number, options?: ListOptions): number {
    return choosers.list(this.context, label, chosen, items, rows, options);
  }

  textField(placeholder: string, text: string): string {
    return textField(this.context, placeholder, text);
  }

  curvePlot(series: readonly PlotSeries[], options?: PlotOptions): void {
    plots.curvePlot(this.context, series, options);
  }

  barPlot(series: readonly PlotSeries[]): void {
    plots.barPlot(this.context, series);
  }

  fillBar(label: string, share: number, color?: Color): void {
    plots.fillBar(this.context, label, share, color);
  }

  markerBar(label: string, shares: readonly number[], color?: Color): void {
    plots.markerBar(this.context, label, shares, color);
  }

  rangeBar(label: string, ranges: readonly BarRange[], cursor?: number): Vec2 | undefined {
    return plots.rangeBar(this.context, label, ranges, cursor);
  }

  touchControls(buttons: readonly TouchButton[]): void {
    if (!this.context.input.hasTouch) return;
    this.panels.reserved = TOUCH_CONTROLS_HEIGHT;
    touchControls(this.context, buttons);
  }

  keys(buttons: readonly Button[], meaning: string): void {
    diagrams.keys(this.context, buttons, meaning);
  }

  gamepad(): void {
    diagrams.gamepad(this.context);
  }

  handle(entity: Entity, label?: string): boolean {
    return handle(this.context, entity, label);
  }

  private enter(panel: Panel | undefined): void {
    this.current = panel;
    this.context.canvas.clipTo(panel?.clip);
  }

  /** It has no title to fold it by, so it always opens. */
  private openUntitled(): Panel {
    const panel = this.panels.open("", {}) as Panel;
    this.enter(panel);
    return panel;
  }
}
