import { decode } from "fast-png";

export function readPicture(png) {
  const { width, height, channels, data } = decode(png);
  const colorAt = ([x, y]) =>
    [0, 1, 2].map((channel) => data[channels * (Math.floor(y) * width + Math.floor(x)) + channel]);
  const brightnessAt = (point) => colorAt(point).reduce((a, b) => a + b) / 3;
  const points = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
  return {
    width,
    height,
    colorAt,
    brightnessAt,
    points,
    count: (test) => points.filter((point) => test(colorAt(point))).length,
  };
}

/** The mean difference of a channel, from 0 to 255. */
export function difference(a, b) {
  const gaps = a.points.map((point) =>
    a.colorAt(point).reduce((total, value, i) => total + Math.abs(value - b.colorAt(point)[i]), 0),
  );
  return gaps.reduce((total, gap) => total + gap) / (3 * gaps.length);
}

export const isMannequinBlue = ([red, green, blue]) => blue > red + 60 && green > red + 30 && blue < 235;
