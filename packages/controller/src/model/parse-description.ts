import { type Anatomy, v3 } from "@ai4anim/math";
import {
  type JsonFormat,
  jsonInteger,
  jsonNumber,
  jsonPositive,
  notAList,
  parseJsonDocument,
} from "@ai4anim/math/internal/json";
import * as v from "valibot";
import { BODY_PARTS } from "../actions/body-parts.js";
import { MODEL_REMEDY, MODEL_VERSION, type ModelDescription } from "./description.js";
import { DEFAULT_TUNING, type Tuning } from "./tuning.js";
import { upgradeDescription } from "./upgrade.js";

const numbers = v.array(jsonNumber);
const someNames = v.pipe(v.array(v.string()), v.nonEmpty());
const index = jsonInteger(0);
const joints = v.array(index);
const someJoints = v.pipe(joints, v.nonEmpty());
const fields = v.array(v.object({ name: v.string(), shape: v.array(jsonInteger(1)) }));
const times = v.pipe(
  v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(10))),
  v.minLength(2),
  v.check((list) => list.every((time, i) => i === 0 || time > list[i - 1]), "times must rise"),
);
// The parser's arrays hold boxed numbers. V8 would box every vector that later passes through the same functions.
const vector = v.pipe(
  v.strictTuple([jsonNumber, jsonNumber, jsonNumber]),
  v.transform((axis) => v3(...axis)),
);
const chain = v.pipe(joints, v.minLength(2));

/** Fields that may be 0. The others are divided by. */
const MAY_BE_ZERO = [
  "mostSlip",
  "mostWaistTwist",
  "sidestepSpeed",
  "lean",
  "legClearance",
  "mostPelvisDrop",
  "stepHeight",
  "flightSpeed",
];
const tuning = notAList(
  v.strictObject(
    Object.fromEntries(
      Object.entries(DEFAULT_TUNING).map(([name, usual]) => [
        name,
        v.optional(MAY_BE_ZERO.includes(name) ? v.pipe(jsonNumber, v.minValue(0)) : jsonPositive, usual),
      ]),
    ),
  ),
) as unknown as v.GenericSchema<unknown, Tuning>;

const common = {
  skeleton: v.object({ names: someNames, parents: v.array(jsonInteger(-1)), positions: numbers, rotations: numbers }),
  features: v.object({ pathTimes: times, poseTimes: times, input: fields, output: fields }),
  styles: someNames,
  topSpeeds: v.pipe(v.array(jsonPositive), v.nonEmpty()),
  stance: numbers,
  network: v.optional(v.object({ bytes: index, crc32: index })),
  training: notAList(v.record(v.string(), v.unknown())),
  credits: v.array(v.string()),
  capture: v.optional(
    v.object({
      figures: notAList(v.record(v.string(), v.nullable(jsonNumber))),
      seconds: v.array(numbers),
      styles: v.optional(v.array(v.nullable(jsonNumber))),
    }),
  ),
};

const first = v.object({
  ...common,
  version: v.literal(1),
  legs: v.array(v.object({ hip: index, knee: index, ankle: index, soles: someJoints, hinge: v.optional(vector) })),
});

const action = v.object({
  seconds: jsonPositive,
  rotations: notAList(v.record(v.string(), numbers)),
  pelvis: v.optional(numbers),
  travel: v.optional(numbers),
  additive: v.optional(v.array(v.string())),
  body: v.optional(v.union([v.picklist(BODY_PARTS), v.array(v.string())])),
  blend: v.optional(jsonPositive),
  events: v.optional(notAList(v.record(v.string(), jsonNumber))),
});

const beat = v.object({
  speed: jsonPositive,
  rate: jsonPositive,
  duties: v.array(v.pipe(v.number(), v.gtValue(0), v.ltValue(1))),
  middles: numbers,
});

const second = v.object({
  ...common,
  version: v.literal(MODEL_VERSION),
  anatomy: v.object({
    legs: v.array(v.object({ chain, soles: someJoints, hinge: v.optional(vector) })),
    arms: v.array(v.object({ chain })),
    spine: joints,
    look: joints,
    tail: joints,
    mirror: joints,
    root: v.object({ center: someJoints, across: v.array(v.strictTuple([index, index])) }),
    legLength: jsonPositive,
  }),
  tuning,
  actions: v.optional(notAList(v.record(v.string(), action))),
  creature: v.optional(
    v.object({
      walkSpeed: jsonPositive,
      runSpeed: jsonPositive,
      beats: v.optional(v.array(v.array(beat))),
      mesh: v.optional(v.string()),
    }),
  ),
  carriages: v.optional(v.array(v.object({ rotations: numbers, freedom: numbers, height: jsonNumber }))),
});

function fitsSkeleton({ legs, arms, spine, look, tail, mirror, root }: Anatomy, parents: readonly number[]): boolean {
  const listed = [legs.map(({ soles }) => soles), spine, look, tail, mirror, root.center, root.across].flat(3);
  return (
    mirror.length === parents.length &&
    listed.every((joint) => joint < parents.length) &&
    [...legs, ...arms].every(({ chain }) => chain.every((joint, i) => i === 0 || parents[joint] === chain[i - 1]))
  );
}

const MODEL_FORMAT: JsonFormat<ModelDescription> = {
  kind: "model",
  version: MODEL_VERSION,
  remedy: MODEL_REMEDY,
  schema: v.pipe(
    v.lazy((value) => ((value as { version?: unknown } | null)?.version === 1 ? first : second)),
    v.transform((stored): ModelDescription => (stored.version === 1 ? upgradeDescription(stored) : stored)),
    v.check(
      ({ skeleton: { names, parents, positions, rotations }, stance, carriages = [] }) =>
        [parents.length, positions.length / 3, rotations.length / 4, stance.length / 3]
          .concat(carriages.flatMap((carriage) => [carriage.rotations.length / 4, carriage.freedom.length]))
          .every((count) => count === names.length),
      "the skeleton's lists differ in length",
    ),
    v.check(
      ({ creature, anatomy: { legs } }) =>
        !creature?.beats ||
        (creature.beats[0]?.length > 1 &&
          creature.beats.every((list) => list.length !== 1) &&
          creature.beats
            .flat()
            .every(({ duties, middles }) => [duties, middles].every(({ length }) => length === legs.length))),
      "the creature's beats do not fit its legs",
    ),
    v.check(
      ({ skeleton: { names, parents } }) =>
        new Set(names).size === names.length &&
        parents.every((parent, joint) => parent < joint && (parent >= 0 || joint === 0)),
      "the skeleton is not one tree of distinct joints",
    ),
    v.check(
      ({ skeleton, anatomy }) => fitsSkeleton(anatomy, skeleton.parents),
      "a leg does not fit the skeleton, or another part of the anatomy does not",
    ),
  ),
};

/** Takes the text of `model.json` or its parsed value, of any released version. */
export function parseModelDescription(source: unknown, fileName: string): ModelDescription {
  return parseJsonDocument(source, MODEL_FORMAT, fileName);
}

/** A stored tuning with some fields replaced. */
export function overrideTuning(stored: Tuning, changes: Partial<Tuning>): Tuning {
  const format = { kind: "tuning", version: 1, schema: tuning, remedy: "See the type Tuning for its fields." };
  return parseJsonDocument({ ...stored, ...changes }, format, "The option tuning");
}
