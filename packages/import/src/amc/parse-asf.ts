import { DEGREE, type Quat, q4, unit, type Vec3, v3, vec3 } from "@ai4anim/math";
import { type ImportContext, quote } from "../common/context.js";
import { fromEulerDegrees } from "../common/euler.js";
import { parseNumber } from "../common/numbers.js";
import { Lines, toSingleByteText } from "../common/text.js";

export interface AsfBone {
  name: string;
  parent: number;
  /** From the bone's start to its end at rest, in world axes and the file's units. */
  extent: Vec3;
  /** The axes that its angles turn about. */
  axes: Quat;
  /** What the values of a frame mean, such as "rx" or "tz". Turns act in this order. */
  channels: string[];
}

export interface AsfSkeleton {
  /** The root comes first. */
  readonly bones: readonly AsfBone[];
  readonly rootPosition: Vec3;
  readonly metresPerUnit: number;
  readonly degreesPerUnit: number;
}

const METRES_PER_INCH = 0.0254;

/** Reads an Acclaim skeleton. Its lengths are inches times the file's length unit. */
export function parseAsf(context: ImportContext, bytes: Uint8Array): AsfSkeleton {
  const parser = new AsfParser(context, new Lines(toSingleByteText(bytes)));
  return parser.run();
}

class AsfParser {
  private readonly bones: AsfBone[] = [{ name: "root", parent: -1, extent: v3(), axes: q4(), channels: [] }];
  private readonly indexByName = new Map([["root", 0]]);
  private rootPosition = v3();
  private rootOrder = "XYZ";
  private lengthUnit = 1;
  private degreesPerUnit = 1;
  private open: (AsfBone & { length: number }) | undefined;

  constructor(
    private readonly context: ImportContext,
    private readonly lines: Lines,
  ) {}

  run(): AsfSkeleton {
    const sections: Record<string, (key: string, values: string[], words: string[]) => void> = {
      ":units": (key, values) => this.readUnit(key, values),
      ":root": (key, values) => this.readRoot(key, values),
      ":bonedata": (key, values) => this.readBone(key, values),
      ":hierarchy": (key, _, words) => key === "begin" || key === "end" || this.readChildren(words),
    };
    let section = "";
    while (this.lines.next()) {
      const words = this.lines.text().replace(/#.*/s, "").trim().split(/\s+/);
      const key = words[0].toLowerCase();
      if (key.startsWith(":")) section = key;
      else if (key) sections[section]?.(key, words.slice(1), words);
    }
    const loose = this.bones.slice(1).find((bone) => bone.parent < 0);
    if (this.open || loose || this.bones.length === 1) {
      const cause =
        loose && section === ":hierarchy"
          ? `the :hierarchy leaves out the bone "${loose.name}"`
          : "it ends before its :hierarchy";
      throw this.context.error("truncated", `${cause}. The file is truncated, or is no ASF skeleton.`, this.lines);
    }
    return {
      bones: this.bones,
      rootPosition: this.rootPosition,
      metresPerUnit: METRES_PER_INCH / this.lengthUnit,
      degreesPerUnit: this.degreesPerUnit,
    };
  }

  private readUnit(key: string, values: string[]): void {
    if (key === "angle") this.degreesPerUnit = /^rad/i.test(values[0]) ? 1 / DEGREE : 1;
    if (key === "length") [this.lengthUnit] = this.numbers(values, 1);
    if (!(this.lengthUnit > 1e-9)) throw this.error("the length unit must be above zero.");
  }

  private readRoot(key: string, values: string[]): void {
    if (key === "order") this.bones[0].channels = this.channels(values);
    if (key === "axis") this.rootOrder = values[0];
    if (key === "position") this.rootPosition = this.numbers(values, 3) as Vec3;
    if (key === "orientation") this.bones[0].axes = this.rotation(values, this.rootOrder);
  }

  private readBone(key: string, values: string[]): void {
    if (key === "begin") this.open = { name: "", parent: -1, extent: v3(), axes: q4(), channels: [], length: 0 };
    const bone = this.open;
    if (!bone) throw this.error(`expected "begin" but found ${quote(key)}.`);
    if (key === "name") bone.name = values[0] ?? "";
    if (key === "direction") bone.extent = unit(this.numbers(values, 3) as Vec3);
    if (key === "length") [bone.length] = this.numbers(values, 1);
    if (key === "axis") bone.axes = this.rotation(values, values[3] ?? "XYZ");
    if (key === "dof") bone.channels = this.channels(values);
    if (key !== "end") return;
    if (!bone.name || this.indexByName.has(bone.name))
      throw this.error(`each bone needs a name of its own, and ${quote(bone.name)} is none.`);
    vec3.scale(bone.extent, bone.extent, bone.length);
    this.indexByName.set(bone.name, this.bones.push(bone) - 1);
    this.context.check("nodes", this.bones.length, this.lines);
    this.open = undefined;
  }

  private readChildren(names: string[]): void {
    const [parent, ...children] = names.map((name) => {
      const index = this.indexByName.get(name);
      if (index === undefined) throw this.error(`the :hierarchy names ${quote(name)}, which is not among the bones.`);
      return index;
    });
    if (children.includes(0)) throw this.error("the root cannot be a child.");
    for (const child of children) this.bones[child].parent = parent;
  }

  private channels(words: string[]): string[] {
    const bad = words.find((word) => !/^([rt][xyz]|l)$/i.test(word));
    if (bad !== undefined || words.length > 7)
      throw this.error(`expected up to seven channels such as rx or tz, not ${quote(bad ?? words.join(" "))}.`);
    return words.map((word) => word.toLowerCase());
  }

  private rotation(values: string[], order: string | undefined): Quat {
    if (!/^[xyz]{3}$/i.test(order ?? "")) throw this.error(`expected an order such as XYZ, not ${quote(order)}.`);
    const axes = Array.from(`${order}`.toLowerCase(), (letter) => "xyz".indexOf(letter));
    return fromEulerDegrees(
      this.numbers(values, 3).map((angle) => angle * this.degreesPerUnit),
      axes,
    );
  }

  private numbers(words: string[], count: number): number[] {
    const values = Array.from({ length: count }, (_, i) => parseNumber(words[i]));
    if (values.some(Number.isNaN)) throw this.error(`expected ${count} finite numbers, not ${quote(words.join(" "))}.`);
    return values;
  }

  private error(cause: string): Error {
    return this.context.error("syntax", cause, this.lines);
  }
}
