import { drawChart, drawGridMap, LossHistory, projectToPlane } from "@ai4anim/ai";
import { indices, Tensor } from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import { expect, test } from "vitest";

const labelsOf = (svg) => [...svg.matchAll(/>([^<>\n]+)<\/text>/g)].map((match) => match[1]);

test("a history keeps its horizon, and draws the mean of the last 100", () => {
  const history = new LossHistory(3000);
  for (const step of indices(4000)) history.add(step, { error: step });
  const [{ steps, values }] = history.smoothed(100);
  expect([history.curves[0].steps[0], steps.length, steps.at(-1)]).toEqual([1000, 100, 3999]);
  expectClose(values.at(-1), 3949.5);
});

test("the name of a loss stays text", () => {
  const history = new LossHistory();
  history.add(1, { '=1,"</text><script>': 0.5 });
  history.add(2, { other: 2 }, "validation");
  expect(history.toCsv()).toBe('step,"training =1,""</text><script>",validation other\n1,0.5,\n2,,2\n');
  expect(history.toSvg()).not.toContain("<script>");
});

test("axes are labelled with round numbers, and points lie on them", () => {
  const svg = drawChart([{ x: [0, 50, 100], y: [1, 0.1, 0.01] }], { log: true });
  expect(labelsOf(svg).join(" ")).toBe("0 20 40 60 80 100 0.01 0.02 0.05 0.1 0.2 0.5 1");
  expect(svg).toContain('points="64.0 36.0 317.0 236.0 570.0 436.0"');
});

test.each([[[]], [[3]], [[0, 0]], [[1, Number.NaN, Number.POSITIVE_INFINITY]]])("%j can be drawn", (y) => {
  for (const log of [false, true]) expect(drawChart([{ y }], { log })).not.toMatch(/NaN|Infinity|undefined/);
});

test("a projection finds the two widest directions", () => {
  const points = indices(40).map((i) => [3 * Math.cos((i * Math.PI) / 20), Math.sin((i * Math.PI) / 20)]);
  const { x, y } = projectToPlane(Float32Array.from(points.flatMap(([u, v]) => [9 + 0.6 * u, v, 5, -0.8 * u])), 4);
  expectClose(
    indices(40).map((i) => [Math.abs(x[i]), Math.abs(y[i])]),
    points.flat().map(Math.abs),
  );
});

test("a grid map shades each cell by its value", () => {
  const svg = drawGridMap(
    Tensor.from([
      [0, 2],
      [4, Number.NaN],
    ]),
  );
  expect([...svg.matchAll(/height="1" fill="(?:hsl.*?%,)?(\w+)/g)].map((match) => match[1])).toEqual([
    "97",
    "60",
    "22",
    "red",
  ]);
});
