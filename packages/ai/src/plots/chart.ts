import { indices, remap, requireLength } from "@ai4anim/math";
import { HEIGHT, label, svgDocument, WIDTH } from "./svg.js";

/** One line or set of points, in the data's own units. */
export interface ChartSeries {
  /** Shown in the legend. */
  readonly name?: string;
  /** Default: 0, 1, 2 and so on. */
  readonly x?: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** Default "line". */
  readonly style?: "line" | "dashed" | "points";
  /** An index into the palette. Default: the series' own. */
  readonly color?: number;
}

/** The titles and the vertical axis of {@link drawChart}. */
export interface ChartOptions {
  title?: string;
  xLabel?: string;
  /** A logarithmic vertical axis, which leaves out values that are not above 0. */
  log?: boolean;
}

const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"];
const [LEFT, RIGHT, TOP, BOTTOM] = [64, WIDTH - 230, 36, HEIGHT - 44];

/** Lines or points as an SVG file: loss curves, families of functions, projected embeddings. */
export function drawChart(series: readonly ChartSeries[], options: ChartOptions = {}): string {
  const { title = "", xLabel = "", log = false } = options;
  const lists = series.map(({ y, x = indices(y.length), name = "" }) => {
    requireLength(`The x of the series "${name}"`, x, y.length);
    return Array.from(y, (value, i) => [x[i], log ? Math.log10(value) : value]).filter((at) =>
      at.every(Number.isFinite),
    );
  });
  const [across, up] = [0, 1].map((axis) => extent(lists.flat().map((point) => point[axis])));
  const toX = (x: number): number => remap(x, ...across, LEFT, RIGHT);
  const toY = (y: number): number => remap(y, ...up, BOTTOM, TOP);
  const rule = (path: string): string => `<path d="${path}" stroke="#e3e3e3"/>`;
  const upTicks = log ? logTicks(up) : ticks(up);

  let named = 0;
  const curves = series.flatMap(({ name, style = "line", color }, i) => {
    const dashes = style === "dashed" ? ' stroke-dasharray="6 5"' : "";
    const paint = `fill="none" stroke="${PALETTE[(color ?? i) % PALETTE.length] ?? PALETTE[0]}" stroke-linecap="round"`;
    const draw = (points: number[][]): string => {
      const places = points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`);
      return style === "points" || points.length === 1
        ? `<path d="${places.map((place) => `M${place}h0`).join("")}" ${paint} stroke-width="5"/>`
        : `<polyline points="${places.join(" ")}" ${paint} stroke-width="1.6"${dashes}/>`;
    };
    const curve = draw(lists[i].map(([x, y]) => [toX(x), toY(y)]));
    if (name === undefined) return [curve];
    const y = TOP + 10 + 20 * named++;
    return [curve, draw([12, 38].map((x) => [RIGHT + x, y])), label(name, RIGHT + 44, y + 4)];
  });
  return svgDocument(title, [
    ...ticks(across).flatMap((x) => [
      rule(`M${toX(x)} ${TOP}V${BOTTOM}`),
      label(short(x), toX(x), BOTTOM + 17, "middle"),
    ]),
    ...upTicks.flatMap((y) => [
      rule(`M${LEFT} ${toY(y)}H${RIGHT}`),
      label(short(log ? 10 ** y : y), LEFT - 6, toY(y) + 4, "end"),
    ]),
    label(xLabel, (LEFT + RIGHT) / 2, HEIGHT - 8, "middle"),
    ...curves,
  ]);
}

type Extent = [low: number, high: number];

function extent(values: number[]): Extent {
  const [low, high] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), values[0] ?? 0));
  return high - low > 1e-6 * Math.abs(high) ? [low, high] : [low - 0.5, high + 0.5];
}

/** Round numbers, about six. */
function ticks([low, high]: Extent): number[] {
  const decade = 10 ** Math.floor(Math.log10((high - low) / 7));
  const step = decade * ([1, 2, 5].find((factor) => (high - low) / (factor * decade) <= 7) ?? 10);
  return indices(9)
    .map((i) => (Math.ceil(low / step) + i) * step)
    .filter((tick) => tick <= high + 1e-9 * step);
}

/** Round numbers too, given and returned as logarithms. */
function logTicks([low, high]: Extent): number[] {
  if (high - low < 1) return ticks([10 ** low, 10 ** high]).map(Math.log10);
  if (high - low > 3.5) return ticks([low, high]).filter(Number.isInteger);
  return indices(5)
    .flatMap((decade) => [1, 2, 5].map((factor) => Math.floor(low) + decade + Math.log10(factor)))
    .filter((tick) => tick >= low && tick <= high);
}

function short(value: number): string {
  const rounded = Number(value.toPrecision(6));
  return rounded !== 0 && Math.abs(rounded) < 1e-4 ? rounded.toExponential() : `${rounded}`;
}
