import { type BarRange, COLORS, type Color, type PlotOptions, type PlotSeries, type Vec2 } from "@ai4anim/ecs";
import { clamp, indices } from "@ai4anim/math";
import type { GuiContext } from "./context.js";
import { labelledValue } from "./controls.js";
import { inset, rowOf } from "./rect.js";
import { LINE_HEIGHT, PADDING, THEME } from "./theme.js";

const SERIES_COLORS: readonly Color[] = [COLORS.cyan, COLORS.orange, COLORS.green, COLORS.magenta, COLORS.yellow];
const colorOf = (series: PlotSeries, index: number): Color =>
  series.color ?? SERIES_COLORS[index % SERIES_COLORS.length];

export function curvePlot(ui: GuiContext, series: readonly PlotSeries[], options: PlotOptions = {}): void {
  const { canvas } = ui;
  const area = ui.currentPanel().next(options.height ?? 110);
  const plot = inset({ ...area, height: area.height - LINE_HEIGHT }, 4, 4);
  const warp = options.logarithmic ? Math.log : (value: number): number => value;
  const curves = series.map(({ values }) => thinned(values, plot.width / 2));
  const shown = curves.flat().filter((value) => Number.isFinite(warp(value)));
  const { min = Math.min(...shown), max = Math.max(...shown) } = options;
  const heightOf = (value: number): number =>
    max > min ? clamp((warp(value) - warp(min)) / (warp(max) - warp(min))) : 0.5;

  canvas.box(area, THEME.well);
  let legend = rowOf(inset(area, PADDING), area.height / LINE_HEIGHT - 1.1, LINE_HEIGHT);
  for (const [index, values] of curves.entries()) {
    const color = colorOf(series[index], index);
    const points = values.map(
      (value, i): Vec2 => [
        plot.x + (plot.width * i) / Math.max(1, values.length - 1),
        Number.isFinite(warp(value)) ? plot.y + plot.height * (1 - heightOf(value)) : Number.NaN,
      ],
    );
    for (let i = 1; i < points.length; i++) canvas.stroke(points[i - 1], points[i], color);
    canvas.text(series[index].name, legend, color);
    const taken = canvas.measure(series[index].name) + PADDING;
    legend = { ...legend, x: legend.x + taken, width: legend.width - taken };
  }
  if (shown.length === 0) return;
  canvas.text(`${Number(max.toPrecision(3))}`, rowOf(plot, 0, 12), THEME.dim, 1);
  canvas.text(`${Number(min.toPrecision(3))}`, { ...plot, y: legend.y, height: LINE_HEIGHT }, THEME.dim, 1);
}

/** At most `most` values, each the mean of its share. */
function thinned(values: ArrayLike<number>, most: number): number[] {
  const count = Math.min(values.length, Math.max(2, Math.floor(most)));
  return indices(count).map((i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.floor((edge * values.length) / count));
    let total = 0;
    for (let k = start; k < end; k++) total += values[k];
    return total / (end - start);
  });
}

export function barPlot(ui: GuiContext, series: readonly PlotSeries[]): void {
  const panel = ui.currentPanel();
  const longest = PADDING + Math.max(...series.map(({ name }) => ui.canvas.measure(name)));
  // Long names get lines of their own, since what tells them apart may be anywhere in them.
  const isAbove = longest > 0.5 * panel.innerWidth;
  const [nameWidth, lines] = isAbove ? [0, 2] : [longest, 1];
  const area = panel.next(series.length * lines * LINE_HEIGHT);
  for (const [index, one] of series.entries()) {
    const row = rowOf(area, lines * (index + 1) - 1, LINE_HEIGHT);
    const track = inset({ ...row, x: row.x + nameWidth, width: row.width - nameWidth }, 0, 2);
    ui.canvas.text(one.name, rowOf(area, lines * index, LINE_HEIGHT), THEME.dim);
    ui.canvas.box(track, THEME.well, 2);
    const values = thinned(one.values, track.width / 2);
    const width = track.width / values.length;
    for (const [i, value] of values.entries()) {
      const height = track.height * clamp(value);
      ui.canvas.box(
        { x: track.x + i * width, y: track.y + track.height - height, width, height },
        colorOf(one, index),
        0,
      );
    }
  }
}

export function fillBar(ui: GuiContext, name: string, share: number, color: Color = THEME.fill): void {
  const rect = ui.currentPanel().next(LINE_HEIGHT);
  ui.canvas.box(rect, THEME.well);
  ui.canvas.box({ ...rect, width: rect.width * clamp(share) }, color);
  labelledValue(ui, { rect }, name, "");
}

export function markerBar(ui: GuiContext, name: string, shares: readonly number[], color: Color = COLORS.orange): void {
  const rect = ui.currentPanel().next(LINE_HEIGHT);
  ui.canvas.box(rect, THEME.well);
  for (const share of shares) ui.canvas.box({ ...rect, x: rect.x + (rect.width - 3) * clamp(share), width: 3 }, color);
  labelledValue(ui, { rect }, name, "");
}

export function rangeBar(ui: GuiContext, name: string, ranges: readonly BarRange[], cursor?: number): Vec2 | undefined {
  const { canvas } = ui;
  const { id, rect, isPressed, isDragged } = ui.widget(name);
  const share = clamp((ui.input.pointer[0] - rect.x) / rect.width);
  const drag = ui.remember(id, { start: 0 });
  if (isPressed) drag.start = share;
  canvas.box(rect, THEME.well, 2);
  for (const { from, to, color, text = "" } of ranges) {
    const box = { ...rect, x: rect.x + rect.width * from, width: Math.max(2, rect.width * (to - from)) };
    canvas.box(box, color, 2);
    if (canvas.measure(text) < box.width - 4) canvas.text(text, box, THEME.text, 0.5);
  }
  if (cursor !== undefined)
    canvas.box({ ...rect, x: rect.x + (rect.width - 2) * clamp(cursor), width: 2 }, THEME.text, 0);
  ui.changed = isDragged;
  return isDragged ? [drag.start, share] : undefined;
}
