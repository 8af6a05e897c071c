import { extname } from "node:path";
import { InvalidArgumentError } from "commander";

type Parser<Value> = (text: string) => Value;

function numberWhere(isValid: (value: number) => boolean, expected: string): Parser<number> {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (!isValid(value)) throw new InvalidArgumentError(`Give ${expected}.`);
    return value;
  };
}

export const positive: Parser<number> = numberWhere((value) => value > 0 && Number.isFinite(value), "a number above 0");
export const notNegative: Parser<number> = numberWhere(
  (value) => value >= 0 && Number.isFinite(value),
  "a number of 0 or more",
);
export const count: Parser<number> = numberWhere(
  (value) => Number.isInteger(value) && value > 0 && value < 2 ** 31,
  "a whole number above 0",
);
export const threads: Parser<number> = numberWhere(
  (value) => Number.isInteger(value) && value > 0 && value <= 256,
  "a whole number from 1 to 256",
);
export const seed: Parser<number> = numberWhere(Number.isSafeInteger, "a whole number");
export const framerate: Parser<number> = numberWhere(
  (value) => value > 0 && value <= 1000,
  "a rate above 0, up to 1000",
);
export const times: Parser<number[]> = (text) =>
  text.split(",").map(numberWhere(Number.isFinite, "seconds, with commas between them"));

export function timeRange(text: string): { from?: number; to?: number } {
  const ends = text.split(":").map((end) => (end.trim() === "" ? undefined : Number(end)));
  const [from = 0, to = Number.POSITIVE_INFINITY] = ends;
  if (ends.length !== 2 || !(from >= 0 && to > from))
    throw new InvalidArgumentError("Give FROM:TO in seconds, with FROM before TO.");
  return { from: ends[0], to: ends[1] };
}

export function shard(text: string): { index: number; count: number } {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError("Give I/N, with I from 1 to N.");
  return { index, count };
}

export function pathEndingIn(...extensions: string[]): Parser<string> {
  return (path) => {
    if (!extensions.includes(extname(path).toLowerCase()))
      throw new InvalidArgumentError(`Give a file name that ends in ${extensions.join(", ")}.`);
    return path;
  };
}
