import { type Vec3, v3 } from "@ai4anim/math";
import type { ImportedNode } from "../imported.js";
import { type BvhText, quote } from "./text.js";

export interface Channel {
  readonly kind: "position" | "rotation" | "scale";
  /** 0, 1 or 2 for X, Y or Z. */
  readonly axis: number;
}

export interface BvhJoint extends ImportedNode {
  offset?: Vec3;
  channels?: Channel[];
}

interface Word {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** Reads the joints from the lines before `endLine`. End Sites are named after their parents. */
export function parseHierarchy(text: BvhText, endLine: number): BvhJoint[] {
  const words = new Words(text, endLine);
  const joints: BvhJoint[] = [];
  const open: number[] = [];
  words.expect("HIERARCHY");
  for (let word = words.next(); word; word = words.next()) {
    const keyword = word.text.toUpperCase();
    const parent = open.at(-1) ?? -1;
    const joint: BvhJoint | undefined = joints[parent];
    const mayHaveChildren = joint !== undefined && !joint.isEndSite;
    if (keyword === "ROOT" ? !joint : (keyword === "JOINT" || keyword === "END") && mayHaveChildren) {
      const isEndSite = keyword === "END";
      const name = words.name(word);
      if (!name && !isEndSite) throw text.error("syntax", word.line, `this ${keyword} has no name.`);
      words.expect("{");
      open.push(joints.push({ name: isEndSite ? `${joint?.name}Site` : name, parent, isEndSite }) - 1);
    } else if (keyword === "OFFSET" && joint && !joint.offset) {
      const { line } = word;
      const coordinate = (): number => text.number(words.next()?.text, line, `the OFFSET of "${joint.name}"`);
      joint.offset = v3(coordinate(), coordinate(), coordinate());
    } else if (keyword === "CHANNELS" && joint && !joint.channels) {
      joint.channels = parseChannels(text, words, word.line);
    } else if (keyword === "}" && joint) {
      if (!joint.offset) throw text.error("syntax", word.line, `joint "${joint.name}" has no OFFSET.`);
      open.pop();
    } else {
      throw text.error("syntax", word.line, `${quote(word.text)} does not belong here in a BVH hierarchy.`);
    }
  }
  const unclosed = open.at(-1);
  if (unclosed !== undefined) {
    throw text.error(
      "syntax",
      endLine - 1,
      `joint "${joints[unclosed].name}" has no closing brace. Is the file cut off?`,
    );
  }
  if (joints.length === 0) throw text.error("syntax", undefined, "the hierarchy has no ROOT joint.");
  return joints;
}

function parseChannels(text: BvhText, words: Words, line: number): Channel[] {
  const count = text.number(words.next()?.text, line, "the channel count");
  if (!Number.isInteger(count) || count < 0 || count > 9) {
    throw text.error("syntax", line, `a joint can have 0 to 9 channels, not ${count}.`);
  }
  return Array.from({ length: count }, () => {
    const name = words.next()?.text;
    const match = /^([xyz])(position|rotation|scale)$/.exec(name?.toLowerCase() ?? "");
    if (!match)
      throw text.error("syntax", line, `expected a channel such as Xposition or Zrotation, not ${quote(name)}.`);
    return { kind: match[2] as Channel["kind"], axis: "xyz".indexOf(match[1]) };
  });
}

class Words {
  private readonly words: Word[];
  private position = 0;

  constructor(
    private readonly text: BvhText,
    endLine: number,
  ) {
    this.words = text.lines
      .slice(0, endLine)
      .flatMap((content, line) =>
        [...content.matchAll(/[{}]|[^\s{}]+/g)].map((match) => ({ text: match[0], line, column: match.index })),
      );
  }

  next(): Word | undefined {
    return this.words[this.position++];
  }

  expect(keyword: string): void {
    const word = this.next();
    if (word?.text.toUpperCase() === keyword) return;
    const remedy = this.position === 1 ? " Is this a BVH file?" : "";
    throw this.text.error("syntax", word?.line, `expected ${keyword} but found ${quote(word?.text)}.${remedy}`);
  }

  /** Names may hold spaces, so one runs from its keyword to the opening brace or the end of the line. */
  name(keyword: Word): string {
    const start = keyword.column + keyword.text.length;
    let end = start;
    while (this.words[this.position]?.line === keyword.line && this.words[this.position].text !== "{") {
      const word = this.words[this.position++];
      end = word.column + word.text.length;
    }
    return this.text.lines[keyword.line].slice(start, end).trim();
  }
}
