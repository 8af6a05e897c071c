import { turnedByYaw, vec3, yawOf } from "@ai4anim/math";
import type { RootTrack } from "./root-track.js";

/** Upper ends in m/s: standing, strolling, walking, jogging; anything faster is running. */
const SPEED_BANDS = [0.2, 0.8, 1.9, 2.9];
/** Seconds ahead that a situation looks. */
const OUTLOOK = 0.6;

export const BEARINGS = 8;

/** Which of the evenly spaced directions, from straight ahead round to the left, the body travels in. */
export function bearingAt(path: RootTrack, time: number): number {
  const { velocity, yaw } = path.at(time);
  return (Math.round((yawOf(turnedByYaw(velocity, -yaw)) / (2 * Math.PI)) * BEARINGS) + BEARINGS) % BEARINGS;
}

/** A name for how fast and which way the body is about to go. Mirror images share one. */
export function gaitAt(path: RootTrack, time: number): string {
  const speed = vec3.length(path.at(time + OUTLOOK / 2).velocity);
  const band = SPEED_BANDS.filter((top) => speed > top).length;
  const bearing = band === 0 ? 0 : bearingAt(path, time + OUTLOOK / 2);
  return `${band}/${Math.min(bearing, BEARINGS - bearing)}`;
}

/** The gait, and whether the body is about to speed up, slow down or turn. */
export function situationAt(path: RootTrack, time: number): string {
  const [now, later] = [path.at(time), path.at(time + OUTLOOK)];
  const gain = vec3.length(later.velocity) - vec3.length(now.velocity);
  const pace = Math.abs(gain) < 0.4 ? "steady" : gain > 0 ? "faster" : "slower";
  return `${gaitAt(path, time)}/${pace}/${Math.abs(later.yaw - now.yaw) > 0.5 ? "turning" : "straight"}`;
}

/** Whether the body is all but still, and about to move. */
export function isSettingOff(path: RootTrack, time: number): boolean {
  const [now, later] = [time, time + OUTLOOK].map((at) => vec3.length(path.at(at).velocity));
  return now < 0.35 && later > now + 0.25;
}
