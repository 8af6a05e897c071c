/**
 * A mistake in a file, an argument or a call, as opposed to a bug in ai4anim.
 * The message is written for the user; `code` is stable and written for programs.
 */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The error for a name that is not among `known`. It offers the likeliest one and lists the choices. */
export function unknownNameError(kind: string, name: string, known: readonly string[], source?: string): InputError {
  const LISTED = kind === "action" ? 200 : 40;
  const distances = known.map((candidate) => editDistance(name.toLowerCase(), candidate.toLowerCase()));
  const least = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const hint = least <= Math.max(2, name.length / 3) ? ` Did you mean "${known[distances.indexOf(least)]}"?` : "";
  const list = known.slice(0, LISTED).join(", ") + (known.length > LISTED ? ", …" : "");
  const choices = known.length > 0 ? ` Use one of: ${list}.` : "";
  const prefix = source ? `${source}: ` : "";
  return new InputError(`unknown-${kind}`, `${prefix}unknown ${kind} "${name}".${hint}${choices}`);
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(row[j] + Number(a[i] !== b[j]), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[b.length];
}

/** Throws unless `value` is a finite number above zero. */
export function requirePositive(what: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) {
    throw new InputError("bad-argument", `${what} must be a number above zero, not ${value}.`);
  }
}

/** Throws unless `value` is a whole number of at least `least`. */
export function requireCount(what: string, value: number, least = 1, most = Number.POSITIVE_INFINITY): void {
  if (value > most) throw new InputError("bad-argument", `${what} must be at most ${most}, not ${value}.`);
  if (!(Number.isSafeInteger(value) && value >= least)) {
    throw new InputError("bad-argument", `${what} must be a whole number of at least ${least}, not ${value}.`);
  }
}

/** Throws unless `values` has exactly `length` items. */
export function requireLength(what: string, values: ArrayLike<unknown>, length: number): void {
  if (values.length !== length) {
    throw new InputError("wrong-size", `${what} has ${values.length} values where ${length} are needed.`);
  }
}
