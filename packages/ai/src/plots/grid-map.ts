import { InputError, ratio, type Tensor } from "@ai4anim/math";
import { HEIGHT, label, svgDocument, WIDTH } from "./svg.js";

const MARGIN = 36;

/** A [row][column] tensor as an SVG file of shaded cells, such as the codes of a batch. The largest is darkest. */
export function drawGridMap({ shape, data }: Tensor, { title = "" }: { title?: string } = {}): string {
  if (shape.length !== 2 || data.length === 0)
    throw new InputError("wrong-size", `A grid map needs rows and columns, and the shape is [${shape}].`);
  const [rows, columns] = shape;
  const finite = data.filter(Number.isFinite);
  const [low, high] = [Math.min, Math.max].map((pick) => finite.reduce((a, b) => pick(a, b), finite[0]));
  const cells = Array.from(data, (value, i) => {
    const fill = Number.isFinite(value) ? `hsl(202,80%,${(97 - 75 * ratio(value, low, high)).toFixed()}%)` : "red";
    return `<rect x="${i % columns}" y="${Math.floor(i / columns)}" width="1" height="1" fill="${fill}"/>`;
  });
  const scale = `scale(${(WIDTH - 2 * MARGIN) / columns} ${(HEIGHT - 2 * MARGIN) / rows})`;
  return svgDocument(title, [
    `<g transform="translate(${MARGIN} ${MARGIN}) ${scale}" shape-rendering="crispEdges">${cells.join("")}</g>`,
    label(`${low?.toPrecision(3)} (light) to ${high?.toPrecision(3)} (dark)`, WIDTH / 2, HEIGHT - 12, "middle"),
  ]);
}
