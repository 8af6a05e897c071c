import type { Vec2 } from "@ai4anim/ecs";
import font from "../../generated/font.js";

/** The height of a lower-case letter, in ems. */
export const X_HEIGHT = 0.546;

/** Signs that the font lacks, in its notation. */
const SIGNS: Readonly<Record<string, string | undefined>> = {
  "▶": "700M110 -660L650 -360L110 -60",
  "◀": "700M590 -660L590 -60L50 -360",
  "▲": "700M350 -610L650 -110L50 -110",
  "▼": "700M50 -600L650 -600L350 -100",
};
const UNKNOWN = "640M80 -700L560 -700L560 0L80 0M160 -620L160 -80L480 -80L480 -620";
const STEPS_PER_CURVE = 6;

const sourceOf = (character: string): string => SIGNS[character] ?? font[character] ?? UNKNOWN;

/** In ems. */
export function advanceOf(character: string): number {
  return Number.parseInt(sourceOf(character), 10) / 1000;
}

/** The closed contours of a character, in ems with +Y down from the baseline. */
export function outlineOf(character: string): Vec2[][] {
  const contours: Vec2[][] = [];
  for (const [, command, numbers] of sourceOf(character).matchAll(/([MLQ])([^MLQ]*)/g)) {
    const [a, b, x, y] = numbers.split(" ").map((value) => Number(value) / 1000);
    if (command === "M") contours.push([]);
    const points = contours[contours.length - 1];
    if (command !== "Q") {
      points.push([a, b]);
      continue;
    }
    const [fromX, fromY] = points[points.length - 1];
    for (let step = 1; step <= STEPS_PER_CURVE; step++) {
      const t = step / STEPS_PER_CURVE;
      const along = (from: number, control: number, to: number): number =>
        (1 - t) ** 2 * from + 2 * t * (1 - t) * control + t ** 2 * to;
      points.push([along(fromX, a, x), along(fromY, b, y)]);
    }
  }
  return contours;
}
