import { findRig, type Motion, type SkinnedBody } from "@ai4anim/animation";
import { leftAcross, sampleSurface } from "@ai4anim/animation/internal";
import { createMannequin } from "@ai4anim/animation/mannequin";
import {
  between,
  DEGREE,
  flat,
  InputError,
  indices,
  mean,
  type Pose,
  quantile,
  quatFromEuler,
  requireCount,
  UP,
  v3,
  vec3,
  yawOf,
} from "@ai4anim/math";

import { type Camera, drawPose } from "./draw-pose.js";
import { Picture } from "./picture.js";

/** What {@link drawFilmstrip} draws, and from where. */
export interface FilmstripOptions {
  /** The time of each picture in seconds, row by row. Default: up to six rows spread over the clip, of ten pictures 0.1 s apart. */
  rows?: readonly (readonly number[])[];
  /** Of one picture, in pixels. Default 240. */
  height?: number;
  /** Where the camera stands, in radians round from the character's front to its left. Default: ahead of its right side. */
  azimuth?: number;
  /** Default: a mannequin made for the clip's skeleton. Textures are not drawn. */
  body?: SkinnedBody;
}

const OVERSAMPLING = 2;
const ASPECT = 0.7;
const ELEVATION = 10 * DEGREE;

/** Ten times in seconds, 0.1 s apart, around `centre`: about one stride of a walk. */
export function strideTimes(centre: number): number[] {
  return indices(10).map((i) => Math.max(0, centre - 0.5) + i / 10);
}

/** A PNG of the clip's skinned body at several times, drawn without a display. The clip must have +Y up. */
export function drawFilmstrip(motion: Motion, options: FilmstripOptions = {}): Uint8Array {
  const rowCount = Math.max(1, Math.min(6, Math.floor(motion.duration)));
  const {
    height = 240,
    azimuth = -65 * DEGREE,
    rows = indices(rowCount).map((row) => strideTimes(((row + 0.5) * motion.duration) / rowCount)),
  } = options;
  requireCount("The height of a picture", height, 16);
  if (rows.flat().length === 0) throw new InputError("bad-argument", "A filmstrip needs at least one time to draw.");
  const body = options.body ?? createMannequin(motion);
  const poses = rows.map((times) => times.map((time) => motion.sample([time], { interpolate: true })));
  const centreOf = (pose: Pose): vec3 => indices(3).map((axis) => mean(coordinates(sampleSurface(body, pose), axis)));
  const frame = framing(poses.flat().map((pose) => sampleSurface(body, pose)));
  const width = Math.round(height * ASPECT);
  const sheet = new Picture(width * Math.max(...rows.map((times) => times.length)), height * rows.length);
  const rig = findRig(motion, { byShape: true });

  for (const [row, rowPoses] of poses.entries()) {
    // One heading per row, so that turning shows as turning.
    const forwards = rowPoses.map((pose) =>
      rig
        ? vec3.cross(v3(), flat(leftAcross(pose, rig, "UpperLeg")), UP)
        : between(centreOf(rowPoses[0]), centreOf(pose)),
    );
    const heading = yawOf(forwards.reduce((total, forward) => vec3.add(total, total, forward), v3()));
    for (const [column, pose] of rowPoses.entries()) {
      const [x, , z] = centreOf(pose);
      const camera: Camera = {
        ...frame,
        target: [x, frame.ground + 0.43 * frame.span, z],
        rotation: quatFromEuler([-ELEVATION, heading + azimuth, 0]),
      };
      sheet.drawShrunk(
        drawPose(body, pose, camera, OVERSAMPLING * width, OVERSAMPLING * height),
        column * width,
        row * height,
        OVERSAMPLING,
      );
      sheet.drawLabel(
        `${Math.min(rows[row][column], motion.duration).toFixed(2)}s`,
        column * width + 4,
        row * height + 4,
        2,
        [0.15, 0.17, 0.22],
      );
    }
  }
  return sheet.toPng();
}

function coordinates(positions: Float32Array, axis: number): Float32Array {
  return positions.filter((_, i) => i % 3 === axis);
}

/** A view that holds every pose. The ground is at 0, unless the clip is plainly somewhere else. */
function framing(poses: readonly Float32Array[]): Pick<Camera, "span" | "ground" | "square"> {
  const ends = (axis: number, share: number): number[] => poses.map((pose) => quantile(coordinates(pose, axis), share));
  const [bottom, top] = [Math.min(...ends(1, 0)), Math.max(...ends(1, 1))];
  const breadth = Math.max(...[0, 2].flatMap((axis) => ends(axis, 1).map((end, i) => end - ends(axis, 0)[i])));
  const size = Math.max(top - bottom, breadth) || 1;
  const ground = Math.abs(bottom) < 0.15 * size ? 0 : bottom - 0.015 * size;
  return { span: 1.22 * Math.max(top - ground, size), ground, square: 2 ** Math.round(Math.log2(size / 3)) };
}
