import type { Motion, SkinnedBody } from "@ai4anim/animation";
import { sampleSurface } from "@ai4anim/animation/internal";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { DEGREE, InputError, indices, quatFromEuler, requireCount, unknownNameError } from "@ai4anim/math";
import { drawPose } from "./draw-pose.js";
import { frameShots } from "./framing.js";
import { headingFinder } from "./heading.js";
import { Picture } from "./picture.js";

/** Where a filmstrip's camera stands. From "above", the character faces to the right. */
export type FilmstripView = "side" | "front" | "above";

/** What {@link drawFilmstrip} draws, and from where. */
export interface FilmstripOptions {
  /** The time of each picture in seconds, row by row. Default: up to six rows spread over the clip, of ten pictures 0.1 s apart. */
  rows?: readonly (readonly number[])[];
  /** Each row is drawn from each of these in turn. Default: only from the side. */
  views?: readonly FilmstripView[];
  /** Of one picture, in pixels. Default 240. Its width is 0.7 of that, or more for a long body. */
  height?: number;
  /** Where the side view's camera stands, in radians round from the character's front to its left. Default: ahead of its right side. */
  azimuth?: number;
  /** Default: a mannequin made for the clip's skeleton. Textures are not drawn. */
  body?: SkinnedBody;
}

const OVERSAMPLING = 2;
const VIEWS: Readonly<Record<FilmstripView, { azimuth: number; elevation: number }>> = {
  side: { azimuth: -65 * DEGREE, elevation: 10 * DEGREE },
  front: { azimuth: 0, elevation: 10 * DEGREE },
  above: { azimuth: -90 * DEGREE, elevation: 90 * DEGREE },
};

/** Ten times in seconds, 0.1 s apart, around `centre`: about one stride of a walk. */
export function strideTimes(centre: number): number[] {
  return indices(10).map((i) => Math.max(0, centre - 0.5) + i / 10);
}

/** A PNG of the clip's skinned body at several times, drawn without a display. The clip must have +Y up. */
export function drawFilmstrip(motion: Motion, options: FilmstripOptions = {}): Uint8Array {
  const rowCount = Math.max(1, Math.min(6, Math.floor(motion.duration)));
  const {
    height = 240,
    views = ["side"],
    rows = indices(rowCount).map((row) => strideTimes(((row + 0.5) * motion.duration) / rowCount)),
  } = options;
  requireCount("The height of a picture", height, 16);
  if (rows.flat().length === 0 || views.length === 0)
    throw new InputError("bad-argument", "A filmstrip needs at least one time and one view to draw.");
  for (const view of views) if (!Object.hasOwn(VIEWS, view)) throw unknownNameError("view", view, Object.keys(VIEWS));
  const body = options.body ?? createMannequin(motion);
  const headingOf = headingFinder(motion);

  const shots = rows.flatMap((times, row) => {
    const poses = times.map((time) => motion.sample([time], { interpolate: true }));
    const surfaces = poses.map((pose) => sampleSurface(body, pose));
    // One heading per row, so that turning shows as turning.
    const heading = headingOf(poses);
    return views.flatMap((view, i) => {
      const azimuth = (view === "side" ? options.azimuth : undefined) ?? VIEWS[view].azimuth;
      const rotation = quatFromEuler([-VIEWS[view].elevation, heading + azimuth, 0]);
      const line = row * views.length + i;
      return times.map((time, column) => ({
        time,
        line,
        column,
        rotation,
        pose: poses[column],
        surface: surfaces[column],
      }));
    });
  });
  const { cameras, aspect } = frameShots(shots);
  const width = Math.round(height * aspect);
  const sheet = new Picture(
    width * Math.max(...rows.map((times) => times.length)),
    height * rows.length * views.length,
  );
  for (const [i, { time, line, column, pose }] of shots.entries()) {
    const [left, top] = [column * width, line * height];
    sheet.drawShrunk(
      drawPose(body, pose, cameras[i], OVERSAMPLING * width, OVERSAMPLING * height),
      left,
      top,
      OVERSAMPLING,
    );
    sheet.drawLabel(`${Math.min(time, motion.duration).toFixed(2)}s`, left + 4, top + 4, 2, [0.15, 0.17, 0.22]);
  }
  return sheet.toPng();
}
