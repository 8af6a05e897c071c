import type { ReadonlyVec3, Vec3 } from "@ai4anim/math";
import type { Entity } from "../entity.js";
import type { Vec2 } from "./input.js";

/** "fixed" follows the target from one side, "third-person" turns with it, "orbit" circles it, and "free" flies. */
export const CAMERA_MODES = ["fixed", "third-person", "orbit", "free"] as const;
/** One of {@link CAMERA_MODES}. */
export type CameraMode = (typeof CAMERA_MODES)[number];

/** Eye and aim ease towards where these settings put them. Dragging changes `yaw` and `pitch`, and the wheel `distance`. */
export interface Camera {
  mode: CameraMode;
  /** What to follow. Default: the origin. */
  target: Entity | undefined;
  /** How large that is, in metres. Shadows, haze and the range of zoom scale with it. Default 1.8. */
  subjectSize: number;
  /** In metres. The eye backs off by as much as this needs to fit between the panels. Default 0. */
  subjectWidth?: number;
  /** Of the aim above the target, in metres. Default 0.9. */
  aimHeight: number;
  /** From the aim to the eye, in metres. */
  distance: number;
  /** Radians about +Y. At 0 the eye is on the target's +Z side, or in third person behind it. */
  yaw: number;
  /** Radians above the horizon. */
  pitch: number;
  /** Vertical, in radians. */
  fieldOfView: number;
  readonly eye: ReadonlyVec3;
  readonly aim: ReadonlyVec3;
  /** Skips the easing on the next frame. */
  cut(): void;
  /** Nothing for a point behind the eye. */
  worldToScreen(point: ReadonlyVec3): Vec2 | undefined;
  /** A direction on the screen, right and up, as one along the ground. */
  groundDirection(direction: Readonly<Vec2>): Vec3;
}
