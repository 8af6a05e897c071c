import { type Vec3, v3 } from "@ai4anim/math";
import { type ImportContext, quote } from "../common/context.js";
import { parseNumber } from "../common/numbers.js";
import type { Lines } from "../common/text.js";
import type { ImportedNode } from "../imported.js";

export interface Channel {
  readonly kind: "position" | "rotation" | "scale";
  /** 0, 1 or 2 for X, Y or Z. */
  readonly axis: number;
}

export interface BvhJoint extends ImportedNode {
  offset?: Vec3;
  channels?: Channel[];
}

/** Reads the joints, up to and with the MOTION keyword. End Sites are named after their parents. */
export function parseHierarchy(context: ImportContext, lines: Lines): BvhJoint[] {
  const words = new Words(context, lines);
  const joints: BvhJoint[] = [];
  const open: number[] = [];
  if (words.next().toUpperCase() !== "HIERARCHY")
    throw words.error("a BVH file starts with HIERARCHY, and this one does not.");
  for (let word = words.next(); ; word = words.next()) {
    const keyword = word.toUpperCase();
    const parent = open.at(-1) ?? -1;
    const joint: BvhJoint | undefined = joints[parent];
    const mayHaveChildren = joint !== undefined && joint.kind !== "end";
    if (keyword === "ROOT" ? !joint : (keyword === "JOINT" || keyword === "END") && mayHaveChildren) {
      const name = words.nameAndBrace();
      if (!name && keyword !== "END") throw words.error(`this ${keyword} has no name.`);
      open.push(
        joints.push(
          keyword === "END" ? { name: `${joint?.name}Site`, parent, kind: "end" } : { name, parent, kind: "joint" },
        ) - 1,
      );
      context.check("nodes", joints.length, lines);
      context.check("depth", open.length, lines);
    } else if (keyword === "OFFSET" && joint && !joint.offset) {
      const coordinate = (): number => words.number(`the OFFSET of "${joint.name}"`);
      joint.offset = v3(coordinate(), coordinate(), coordinate());
    } else if (keyword === "CHANNELS" && joint && !joint.channels) {
      joint.channels = parseChannels(words);
    } else if (keyword === "}" && joint) {
      if (!joint.offset) throw words.error(`joint "${joint.name}" has no OFFSET.`);
      open.pop();
    } else if (keyword === "MOTION") {
      if (joint) throw words.error(`joint "${joint.name}" has no closing brace.`);
      if (joints.length === 0) throw words.error("the hierarchy has no ROOT joint.");
      return joints;
    } else throw words.error(`${quote(word)} does not belong here in a BVH hierarchy.`);
  }
}

function parseChannels(words: Words): Channel[] {
  const count = words.number("the channel count");
  if (!Number.isInteger(count) || count < 0 || count > 9)
    throw words.error(`a joint can have 0 to 9 channels, not ${count}.`);
  return Array.from({ length: count }, () => {
    const name = words.next();
    const match = /^([xyz])(position|rotation|scale)$/.exec(name.toLowerCase());
    if (!match) throw words.error(`expected a channel such as Xposition or Zrotation, not ${quote(name)}.`);
    return { kind: match[2] as Channel["kind"], axis: "xyz".indexOf(match[1]) };
  });
}

/** The words of the hierarchy, across lines. */
class Words {
  private text = "";
  private readonly word = /\s*([{}]|[^\s{}]+)/y;

  constructor(
    private readonly context: ImportContext,
    private readonly lines: Lines,
  ) {}

  next(): string {
    for (;;) {
      const match = this.word.exec(this.text);
      if (match) return match[1];
      if (!this.lines.next()) throw this.truncated();
      this.text = /^(#|\/\/)/.test(this.lines.text()) ? "" : this.lines.text();
    }
  }

  number(what: string): number {
    const word = this.next();
    const value = parseNumber(word);
    if (Number.isNaN(value)) throw this.error(`${what} must be a finite number, not ${quote(word)}.`);
    return value;
  }

  /** Names may hold spaces and even braces, so one runs to the end of its line, or to a brace that opens the joint there. */
  nameAndBrace(): string {
    const ending = /\{\s*(?:$|OFFSET\b)|$/gi;
    const start = this.word.lastIndex;
    ending.lastIndex = start;
    this.word.lastIndex = ending.exec(this.text)?.index ?? start;
    const name = this.text.slice(start, this.word.lastIndex).trim();
    const brace = this.next();
    if (brace !== "{") throw this.error(`expected { but found ${quote(brace)}.`);
    return name;
  }

  /** A fault in the file's very last word means that the rest is missing. */
  error(cause: string): Error {
    const isLastWord = this.word.lastIndex >= this.text.length && this.lines.line > 1 && !this.lines.fork().next();
    return isLastWord ? this.truncated() : this.context.error("syntax", cause, this.lines);
  }

  private truncated(): Error {
    return this.context.error(
      "truncated",
      "the file is truncated: it ends before its MOTION section. Copy or export it again.",
      this.lines,
    );
  }
}
