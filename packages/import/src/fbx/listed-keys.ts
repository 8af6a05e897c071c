import { clamp } from "@ai4anim/math";
import { EVEN_WEIGHT } from "./curve.js";
import type { FbxRecord } from "./record.js";
import type { RuledKey, TangentRule } from "./tangents.js";

/** Version 6100: one list, in which letters say what follows each time and value. */
export function keysOfList(list: FbxRecord, ticksPerSecond: number, damaged: (cause: string) => Error): RuledKey[] {
  const keys: RuledKey[] = [];
  let cursor = 0;
  const number = (): number => list.number(cursor++);
  const letter = (allowed: string): string => {
    const next = list.values[cursor];
    return typeof next === "string" && next.length === 1 && allowed.includes(next) ? `${list.values[cursor++]}` : "";
  };
  while (cursor < list.values.length) {
    const key = {
      time: number() / ticksPerSecond,
      value: number(),
      outSlope: 0,
      nextSlope: 0,
      outWeight: EVEN_WEIGHT,
      nextWeight: EVEN_WEIGHT,
    };
    const type = letter("CLU");
    if (!type) throw damaged(`a key of the unknown type ${JSON.stringify(list.text(cursor).slice(0, 20))}`);
    if (type !== "U") {
      keys.push({ ...key, interpolation: type === "L" ? "linear" : letter("ns") === "n" ? "next" : "step" });
      continue;
    }
    const tangent = letter("sbapqdt");
    const parameters: number[] = [];
    for (
      let count = tangent === "t" ? 3 : tangent === "a" ? 0 : 2;
      count > 0 && typeof list.values[cursor] === "number";
      count--
    )
      parameters.push(number());
    const weights = tangent === "t" ? "n" : letter("nalrc");
    if (weights === "a" || weights === "r") key.outWeight = clamp(number());
    if (weights === "a" || weights === "l") key.nextWeight = clamp(number());
    const [first = 0, second = 0, third = 0] = parameters;
    keys.push({
      ...key,
      interpolation: "cubic",
      outSlope: first,
      nextSlope: second,
      rule: listedRule(tangent, first, second, third),
    });
  }
  return keys;
}

function listedRule(tangent: string, first: number, second: number, third: number): TangentRule | undefined {
  if (tangent === "s" || tangent === "b") return undefined;
  if (tangent === "t") return { kind: "tcb", tension: first, continuity: second, bias: third };
  return {
    kind: "auto",
    outBias: first,
    nextBias: second,
    clamps: false,
    clampsProgressively: tangent === "a" || tangent === "q",
    isTimeIndependent: tangent === "a",
  };
}
