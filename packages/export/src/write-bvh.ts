import { Motion } from "@ai4anim/animation";
import { withTopJoint } from "@ai4anim/animation/internal";
import { OFFSET_SUFFIX } from "@ai4anim/import/internal";
import {
  between,
  boneVector,
  compose,
  DEGREE,
  indices,
  inverted,
  type Pose,
  quatAt,
  type ReadonlyVec3,
  requirePositive,
  setQuatAt,
  type Vec3,
  v3,
  vec3,
  vec3At,
  ZERO,
} from "@ai4anim/math";
import { eulerNear } from "./euler-near.js";
import { localFrames, scaledRest } from "./local-frames.js";
import { freeName } from "./scene.js";

/** The unit of the file that {@link writeBvh} writes. */
export interface BvhOptions {
  /** File units per metre. Default 100, for centimetres. */
  scale?: number;
}

/** In metres. A joint that strays further from its rest offset gets position channels. */
const RIGID = 1e-5;
/** The rounding of float32 world positions, as a share of the distance from the origin. */
const FLOAT_NOISE = 1e-6;
const ROWS_PER_PIECE = 1000;
const TURNS = "Yrotation Xrotation Zrotation";

/**
 * The clip as BVH text, with its rest pose as the zero pose. BVH has no rest rotations, so joints that have them are
 * given world-aligned axes; their positions are unchanged. Several roots are hung from one new one. Readers disagree on
 * whether a position channel replaces an OFFSET or adds to it, so no joint has both: the root's OFFSET is zero, and that
 * of any other joint that slides stands in a joint of its own above it. Spaces in names become underscores.
 */
export function writeBvh(motion: Motion, options?: BvhOptions): string {
  return [...writeBvhInPieces(motion, options)].join("");
}

/** {@link writeBvh} for clips too long to fit in one string. */
export function* writeBvhInPieces(source: Motion, { scale = 100 }: BvhOptions = {}): Generator<string> {
  requirePositive("The scale", scale);
  const hasOneRoot = source.hierarchy.parents.filter((parent) => parent < 0).length === 1;
  const motion = hasOneRoot ? source : withTopJoint(source, "Root");
  const { hierarchy, frameCount } = motion;
  const { parents, count } = hierarchy;
  const rest = scaledRest(motion);
  const local = localFrames(withoutRestRotations(motion, rest));
  const offsets = parents.map((parent, joint) => (parent < 0 ? v3() : boneVector(rest, parent, joint)));
  const reach = motion.positions.reduce((most, value) => Math.max(most, Math.abs(value * motion.scale)), 0);
  const slides = parents.map(
    (parent, joint) =>
      parent < 0 ||
      indices(frameCount).some(
        (frame) =>
          vec3.distance(vec3At(local.positions, frame * count + joint), offsets[joint]) > RIGID + FLOAT_NOISE * reach,
      ),
  );
  const names = fileNames(hierarchy.names);
  const lengths = (vector: ReadonlyVec3): string =>
    Array.from(vector, (value) => format(value * scale, Math.max(4, Math.ceil(6 - Math.log10(scale))))).join(" ");

  const hasHolder = slides.map((isSliding, joint) => isSliding && offsets[joint].some(Boolean));
  const block = (head: string, body: readonly string[]): string[] => [
    head,
    "{",
    ...body.map((line) => `\t${line}`),
    "}",
  ];
  const order: number[] = [];
  const describe = (joint: number): string[] => {
    order.push(joint);
    const children = hierarchy.childrenOf(joint);
    const own = block(`${parents[joint] < 0 ? "ROOT" : "JOINT"} ${names[joint]}`, [
      `OFFSET ${lengths(slides[joint] ? ZERO : offsets[joint])}`,
      `CHANNELS ${slides[joint] ? "6 Xposition Yposition Zposition" : "3"} ${TURNS}`,
      ...(children.length > 0
        ? children.flatMap(describe)
        : block("End Site", [`OFFSET ${lengths(endSite(offsets[joint], rest, joint))}`])),
    ]);
    return hasHolder[joint]
      ? block(`JOINT ${names[joint]}${OFFSET_SUFFIX}`, [
          `OFFSET ${lengths(offsets[joint])}`,
          `CHANNELS 3 ${TURNS}`,
          ...own,
        ])
      : own;
  };
  const header = indices(count)
    .filter((joint) => parents[joint] < 0)
    .flatMap(describe);

  const angles = parents.map(() => v3());
  const row = (frame: number): string =>
    order
      .map((joint) => {
        const index = frame * count + joint;
        angles[joint] = eulerNear(quatAt(local.rotations, index), angles[joint]);
        const turn = angles[joint].map((angle) => format(angle / DEGREE, 4)).join(" ");
        if (!slides[joint]) return turn;
        return `${hasHolder[joint] ? "0 0 0 " : ""}${lengths(between(offsets[joint], vec3At(local.positions, index)))} ${turn}`;
      })
      .join(" ");
  yield [
    "HIERARCHY",
    ...header,
    "MOTION",
    `Frames: ${frameCount}`,
    `Frame Time: ${format(1 / motion.framerate, 10)}`,
    "",
  ].join("\n");
  for (let first = 0; first < frameCount; first += ROWS_PER_PIECE) {
    yield indices(Math.min(ROWS_PER_PIECE, frameCount - first))
      .map((i) => `${row(first + i)}\n`)
      .join("");
  }
}

function withoutRestRotations(motion: Motion, rest: Pose): Motion {
  const frames = motion.sample();
  for (let i = 0; i < frames.rotations.length / 4; i++) {
    setQuatAt(
      frames.rotations,
      i,
      compose(quatAt(frames.rotations, i), inverted(quatAt(rest.rotations, i % motion.hierarchy.count))),
    );
  }
  return new Motion({ ...motion, ...frames });
}

/** Half the last bone again; but level for a joint near the ground, or toes would point into it. */
function endSite(offset: Vec3, rest: Pose, joint: number): Vec3 {
  const [x, y, z] = vec3.scale(v3(), offset, 0.5);
  const height = rest.positions[3 * joint + 1];
  return [x, height >= 0 && height + y < 0 ? 0 : y, z];
}

/** Braces would be read as structure, and many readers end a name at its first space. A name that needs no change keeps itself. */
function fileNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    const plain = name.replace(/[{}\p{Cc}\s]/gu, "_") || "_";
    return plain === name ? name : freeName(plain, taken);
  });
}

function format(value: number, digits: number): string {
  return value
    .toFixed(digits)
    .replace(/\.?0+$/, "")
    .replace(/^-0$/, "0");
}
