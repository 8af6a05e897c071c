import * as v from "valibot";
import { LIST_FOR_OBJECT } from "./issues.js";

// Valibot by itself takes a list for an object, and 1e999 for a number.

export const jsonNumber: v.GenericSchema<number> = v.pipe(v.number(), v.finite());
export const jsonPositive: v.GenericSchema<number> = v.pipe(jsonNumber, v.gtValue(0));

export function jsonInteger(least: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.safeInteger(), v.minValue(least));
}

/** For a record, or an object whose fields are all optional. Any other object refuses a list for its missing fields. */
export function notAList<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value> {
  return v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value), LIST_FOR_OBJECT),
    schema,
  );
}
