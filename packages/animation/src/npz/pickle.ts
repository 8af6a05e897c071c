/** The only globals that a pickled NumPy array refers to. They are compared as text and never looked up. */
const ALLOWED_GLOBALS = new Set([
  "numpy.core.multiarray._reconstruct",
  "numpy._core.multiarray._reconstruct",
  "numpy.ndarray",
  "numpy.dtype",
]);

/** Stands for every value that we have no use for: globals, bytes, and the objects that calls would build. */
const OPAQUE = Symbol("opaque");

/** Decodes the pickle of a NumPy object array of strings and Nones, as inert data. Nothing in it is ever run. */
export function readPickledStrings(bytes: Uint8Array): (string | null)[] {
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
  const text = (length: number): string => new TextDecoder().decode(bytes.subarray(skip(length), position));
  const line = (): string => text(bytes.indexOf(0x0a, position) + 1 - position).trimEnd();
  const sinceMark = (): unknown[] => stack.splice(marks.pop() ?? 0);
  const collapse = (count: number): unknown => stack.splice(stack.length - count, count, OPAQUE);
  const opaque = (size: number): unknown => [skip(size), collapse(0)];
  const append = (items: unknown[]): void => {
    const list = stack.at(-1);
    if (!Array.isArray(list)) throw new Error("its pickle appends to something that is no list");
    for (const item of items) list.push(item);
  };
  const global = ([module, name]: unknown[]): void => {
    const path = `${String(module)}.${String(name)}`;
    if (!ALLOWED_GLOBALS.has(path))
      throw new Error(`its pickle refers to ${JSON.stringify(path)}, which is not plain data`);
    stack.push(OPAQUE);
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
    67: () => opaque(u8()), // SHORT_BINBYTES
    136: () => opaque(0), // NEWTRUE
    137: () => opaque(0), // NEWFALSE
    88: () => stack.push(text(u32())), // BINUNICODE
    140: () => stack.push(text(u8())), // SHORT_BINUNICODE
    78: () => stack.push(null), // NONE
    40: () => marks.push(stack.length), // MARK
    116: () => collapse(stack.length - (marks.pop() ?? 0)), // TUPLE
    133: () => collapse(1), // TUPLE1
    135: () => collapse(3), // TUPLE3
    82: () => collapse(2), // REDUCE
    98: () => collapse(2), // BUILD
    93: () => stack.push(lists[lists.push([]) - 1]), // EMPTY_LIST
    97: () => append(stack.splice(-1)), // APPEND
    101: () => append(sinceMark()), // APPENDS
  };
  const STOP = 0x2e;
  for (let opcode = u8(); opcode !== STOP; opcode = u8()) {
    if (!opcodes[opcode]) throw new Error(`its pickle uses opcode 0x${opcode.toString(16)}, which is not plain data`);
    opcodes[opcode]();
  }
  if (lists.length !== 1 || !lists[0].every((item) => item === null || typeof item === "string")) {
    throw new Error("its pickle is not a list of names");
  }
  return lists[0];
}
