/** sRGB and opacity, each from 0 to 255. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

type ColorName =
  "black" | "gray" | "white" | "red" | "orange" | "yellow" | "green" | "cyan" | "blue" | "purple" | "magenta";

/** The palette, all opaque: black, gray, white, red, orange, yellow, green, cyan, blue, purple and magenta. */
export const COLORS: Readonly<Record<ColorName, Color>> = {
  black: [24, 27, 34, 255],
  gray: [140, 147, 160, 255],
  white: [255, 255, 255, 255],
  red: [232, 62, 62, 255],
  orange: [255, 140, 26, 255],
  yellow: [255, 212, 59, 255],
  green: [46, 196, 104, 255],
  cyan: [34, 200, 230, 255],
  blue: [56, 124, 245, 255],
  purple: [142, 92, 240, 255],
  magenta: [232, 56, 190, 255],
};

/** Multiplies a colour's opacity. */
export function withOpacity([red, green, blue, alpha]: Color, opacity: number): Color {
  return [red, green, blue, alpha * opacity];
}
