import { decodeText } from "@ai4anim/import/internal";

/** The only globals that a pickled NumPy array of text refers to. They are compared as text and never looked up. */
const ALLOWED_GLOBALS = /^numpy\.(_?core\.multiarray\.(_reconstruct|scalar)|ndarray|dtype)$/;

/** Stands for every value that we have no use for: numbers, and the objects that most calls would build. */
const OPAQUE = Symbol("opaque");

/** Of a global, or of a NumPy type such as "<U5". */
class Name {
  constructor(public text: string) {}
}

/**
 * Decodes the pickle of a NumPy object array of strings and Nones, as inert data. Nothing in it is ever run.
 * `decodeScalar` gives the value of one of NumPy's own strings from its bytes and type.
 */
export function readPickledStrings(
  bytes: Uint8Array,
  decodeScalar: (item: Uint8Array, dtype: string) => unknown,
): (string | null)[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const stack: unknown[] = [];
  const marks: number[] = [];
  const memo = new Map<number, unknown>();
  const lists: unknown[][] = [];
  let position = 0;

  const skip = (count: number): number => {
    if (count < 0 || position + count > bytes.length) throw new Error("its pickle is cut off");
    position += count;
    return position - count;
  };
  const u8 = (): number => view.getUint8(skip(1));
  const u32 = (): number => view.getUint32(skip(4), true);
  const raw = (length: number): Uint8Array => bytes.subarray(skip(length), position);
  const text = (length: number): string => decodeText(raw(length));
  const line = (): string => text(bytes.indexOf(0x0a, position) + 1 - position).trimEnd();
  const sinceMark = (): unknown[] => stack.splice(marks.pop() ?? 0);
  const tuple = (count: number): unknown => stack.push(stack.splice(stack.length - count));
  const opaque = (size: number): unknown => [skip(size), stack.push(OPAQUE)];
  const call = ([callee, given]: unknown[]): unknown => {
    const [first, second]: unknown[] = Array.isArray(given) ? given : [];
    const name = callee instanceof Name ? callee.text : "";
    if (name.endsWith(".dtype") && typeof first === "string") return new Name(first);
    const isText = name.endsWith(".scalar") && first instanceof Name && /^.[SU]/.test(first.text);
    return isText && second instanceof Uint8Array ? decodeScalar(second, first.text) : OPAQUE;
  };
  // A type's state is its version, its byte order, and more.
  const build = (state: unknown): void => {
    const type = stack.at(-1);
    const order = Array.isArray(state) ? state[1] : undefined;
    if (type instanceof Name && /^\w+$/.test(type.text) && typeof order === "string") type.text = order + type.text;
  };
  const append = (items: unknown[]): void => {
    const list = stack.at(-1);
    if (!Array.isArray(list)) throw new Error("its pickle appends to something that is no list");
    for (const item of items) list.push(item);
  };
  const global = ([module, name]: unknown[]): void => {
    const path = [module, name].map((part) => (typeof part === "string" ? part : "?")).join(".");
    if (!ALLOWED_GLOBALS.test(path))
      throw new Error(`its pickle refers to ${JSON.stringify(path)}, which is not plain data`);
    stack.push(new Name(path));
  };

  const opcodes: Record<number, () => unknown> = {
    128: () => skip(1), // PROTO
    149: () => skip(8), // FRAME
    99: () => global([line(), line()]), // GLOBAL
    147: () => global(stack.splice(-2)), // STACK_GLOBAL
    113: () => memo.set(u8(), stack.at(-1)), // BINPUT
    114: () => memo.set(u32(), stack.at(-1)), // LONG_BINPUT
    148: () => memo.set(memo.size, stack.at(-1)), // MEMOIZE
    104: () => stack.push(memo.get(u8())), // BINGET
    106: () => stack.push(memo.get(u32())), // LONG_BINGET
    75: () => opaque(1), // BININT1
    77: () => opaque(2), // BININT2
    74: () => opaque(4), // BININT
    67: () => stack.push(raw(u8())), // SHORT_BINBYTES
    66: () => stack.push(raw(u32())), // BINBYTES
    136: () => opaque(0), // NEWTRUE
    137: () => opaque(0), // NEWFALSE
    88: () => stack.push(text(u32())), // BINUNICODE
    140: () => stack.push(text(u8())), // SHORT_BINUNICODE
    78: () => stack.push(null), // NONE
    40: () => marks.push(stack.length), // MARK
    116: () => stack.push(sinceMark()), // TUPLE
    133: () => tuple(1), // TUPLE1
    134: () => tuple(2), // TUPLE2
    135: () => tuple(3), // TUPLE3
    82: () => stack.push(call(stack.splice(-2))), // REDUCE
    98: () => build(stack.pop()), // BUILD
    93: () => stack.push(lists[lists.push([]) - 1]), // EMPTY_LIST
    97: () => append(stack.splice(-1)), // APPEND
    101: () => append(sinceMark()), // APPENDS
  };
  const STOP = 0x2e;
  for (let opcode = u8(); opcode !== STOP; opcode = u8()) {
    if (!opcodes[opcode]) throw new Error(`its pickle uses opcode 0x${opcode.toString(16)}, which is not plain data`);
    opcodes[opcode]();
  }
  const names = lists[0]?.map((item) => (item instanceof Uint8Array ? decodeText(item) : item));
  if (lists.length !== 1 || !names.every((item) => item === null || typeof item === "string")) {
    throw new Error("its pickle is not a list of names");
  }
  return names;
}
