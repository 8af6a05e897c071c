import * as v from "valibot";
import { InputError, messageOf } from "../errors.js";
import { describeCause, describeIssues } from "./issues.js";

export interface JsonFormat<Value> {
  /** What users call such a file, as in "control script". */
  readonly kind: string;
  /** The newest version that this release can read. */
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** What to do about a bad file, as a sentence. */
  readonly remedy: string;
}

/** Parses and checks JSON text, or checks a value that is already parsed. Errors name the file, the field and the remedy. */
export function parseJsonDocument<Value>(source: unknown, format: JsonFormat<Value>, fileName: string): Value {
  const fail = (cause: string): InputError =>
    new InputError(
      `bad-${format.kind.replaceAll(" ", "-")}`,
      `${fileName}: not a valid ${format.kind}: ${cause}. ${format.remedy}`,
    );
  let value = source;
  try {
    if (typeof source === "string") value = JSON.parse(source.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw fail(`it is not JSON (${messageOf(error).replace(/\p{Cc}+/gu, " ")})`);
  }
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > format.version) {
    const cause = `this ${format.kind} has format version ${version}, and this release reads up to version ${format.version}.`;
    throw new InputError("newer-version", `${fileName}: ${cause} Update ai4anim.`);
  }
  const result = v.safeParse(format.schema, value, { message: describeCause, abortPipeEarly: true });
  if (result.success) return result.output;
  throw fail(describeIssues(result.issues));
}
