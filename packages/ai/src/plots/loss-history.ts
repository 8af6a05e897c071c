import { requireCount } from "@ai4anim/math";
import { type ChartSeries, drawChart } from "./chart.js";

/** The value of each loss, by name. */
export type Losses = Readonly<Record<string, number>>;
/** Whether a loss was measured on the data that is trained on, or on held-out data. */
export type LossKind = "training" | "validation";

/** One loss over a run: `values[i]` was measured at `steps[i]`. */
export interface LossCurve {
  readonly name: string;
  readonly kind: LossKind;
  readonly steps: number[];
  readonly values: number[];
}

/** Training losses are shown as the mean of this many, or of a twentieth of a short run. */
const SMOOTHING = 100;

/** Named losses by step. */
export class LossHistory {
  readonly curves: LossCurve[] = [];

  /** Each curve keeps its last `horizon` values. Default: all. */
  constructor(private readonly horizon: number = Number.MAX_SAFE_INTEGER) {
    requireCount("The horizon", horizon);
  }

  add(step: number, losses: Losses, kind: LossKind = "training"): void {
    for (const [name, value] of Object.entries(losses)) {
      let curve = this.curves.find((other) => other.name === name && other.kind === kind);
      if (!curve) {
        curve = { name, kind, steps: [], values: [] };
        this.curves.push(curve);
      }
      curve.steps.push(step);
      if (curve.values.push(value) > this.horizon) for (const list of [curve.steps, curve.values]) list.shift();
    }
  }

  /** Empty before the first are added. */
  latest(kind: LossKind = "training"): Losses {
    const curves = this.curves.filter((curve) => curve.kind === kind);
    return Object.fromEntries(curves.map(({ name, values }) => [name, values[values.length - 1]]));
  }

  /** The curves for drawing: training losses as running means, and none with more than about `points` values. */
  smoothed(points = 1000): LossCurve[] {
    return this.curves.map((curve) => {
      const { steps, values, kind } = curve;
      const window = kind === "training" ? Math.min(SMOOTHING, Math.ceil(values.length / 20)) : 1;
      const stride = Math.ceil(values.length / points);
      const kept = [...values.keys()].filter((i) => (values.length - 1 - i) % stride === 0);
      const meanAt = (end: number): number =>
        values
          .slice(Math.max(0, end + 1 - window), end + 1)
          .reduce((total, value, _, { length }) => total + value / length, 0);
      return { ...curve, steps: kept.map((i) => steps[i]), values: kept.map(meanAt) };
    });
  }

  /** A row per step, and a column per curve. A cell is empty where nothing was measured. */
  toCsv(): string {
    const rows = new Map<number, string[]>();
    for (const [column, { steps, values }] of this.curves.entries()) {
      for (const [i, step] of steps.entries()) {
        const cells = rows.get(step) ?? this.curves.map(() => "");
        cells[column] = `${Number(values[i].toPrecision(7))}`;
        rows.set(step, cells);
      }
    }
    // Each heading starts with its kind, so that a spreadsheet cannot take a name for a formula.
    const headings = this.curves
      .map(headingOf)
      .map((text) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text));
    const lines = [...rows].sort(([a], [b]) => a - b).map(([step, cells]) => [step, ...cells].join(","));
    return `${[["step", ...headings].join(","), ...lines].join("\n")}\n`;
  }

  /** Validation losses are dashed. The axis is logarithmic unless a loss is negative. */
  toSvg({
    log = this.curves.every(({ values }) => values.every((value) => value >= 0)),
  }: {
    log?: boolean;
  } = {}): string {
    const names = [...new Set(this.curves.map(({ name }) => name))];
    const series = this.smoothed().map(
      (curve): ChartSeries => ({
        name: headingOf(curve),
        x: curve.steps,
        y: curve.values,
        style: curve.kind === "training" ? "line" : "dashed",
        color: names.indexOf(curve.name),
      }),
    );
    return drawChart(series, { title: "Loss", xLabel: "step", log });
  }
}

function headingOf({ kind, name }: LossCurve): string {
  return `${kind} ${name}`;
}
