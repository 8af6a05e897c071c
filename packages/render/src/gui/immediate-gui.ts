import type { Button, Color, Entity, Gui, PanelOptions, PlotOptions, PlotSeries, SliderOptions } from "@ai4anim/ecs";
import type { RawInput } from "../input/raw-input.js";
import type { View } from "../view.js";
import type { Canvas } from "./canvas.js";
import * as choosers from "./choosers.js";
import { GuiContext } from "./context.js";
import * as controls from "./controls.js";
import * as diagrams from "./diagrams.js";
import { handle } from "./handle.js";
import { Layout, type Panel } from "./layout.js";
import * as plots from "./plots.js";
import { THEME } from "./theme.js";

export class ImmediateGui implements Gui {
  readonly context: GuiContext;
  private readonly layout = new Layout();
  private current: Panel | undefined;

  constructor(canvas: Canvas, input: RawInput, view: View) {
    this.context = new GuiContext(canvas, input, view, () => this.current ?? this.open("", {}));
  }

  get changed(): boolean {
    return this.context.changed;
  }

  frame(content: () => void): void {
    this.layout.begin(this.context.view.size);
    this.context.begin();
    this.current = undefined;
    content();
    this.context.end();
  }

  panel(title: string, options: PanelOptions, content: () => void): void {
    const outer = this.current;
    this.current = this.open(title, options);
    if (!this.current.isFolded) content();
    this.current = outer;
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

  list(label: string, chosen: number, items: readonly string[], rows?: number): number {
    return choosers.list(this.context, label, chosen, items, rows);
  }

  textField(placeholder: string, text: string): string {
    return controls.textField(this.context, placeholder, text);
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

  keys(buttons: readonly Button[], meaning: string): void {
    diagrams.keys(this.context, buttons, meaning);
  }

  gamepad(): void {
    diagrams.gamepad(this.context);
  }

  handle(entity: Entity, label?: string): boolean {
    return handle(this.context, entity, label);
  }

  private open(title: string, options: PanelOptions): Panel {
    const already = this.layout.shown.get(title);
    if (already) return already;
    const { context } = this;
    const panel = this.layout.place(title, options);
    context.cover(panel.rect);
    context.canvas.box(panel.rect, THEME.panel, 8);
    if (!title) return panel;
    const heading = context.control(title, panel.next());
    if (heading.isClicked) panel.isFolded = !panel.isFolded;
    context.canvas.text(title, { ...heading.rect, width: heading.rect.width - 14 }, THEME.text);
    context.canvas.text(panel.isFolded ? "◀" : "▼", heading.rect, heading.isHovered ? THEME.text : THEME.dim, 1);
    return panel;
  }
}
