import type { Biped, ControlScript, ScriptSegment } from "@ai4anim/locomotion";
import { indices, Random } from "@ai4anim/math";

const FPS = 60;
const STAND: ScriptSegment = { seconds: 2.5, velocity: [0, 0] };

/** A script for a person, at the speeds of a creature. One that cannot strafe turns to go. */
export function scriptFor({ creature }: Biped, script: ControlScript): ControlScript {
  if (!creature) return script;
  const segments = script.segments.map(({ velocity: [x, z], facing: _, ...segment }): ScriptSegment => {
    const factor = Math.hypot(x, z) > 2 ? creature.runSpeed / 3 : creature.walkSpeed / 1.3;
    return { ...segment, velocity: [factor * x, factor * z] };
  });
  return { ...script, segments };
}

function heading(yaw: number, speed: number): [number, number] {
  return [speed * Math.sin(yaw), speed * Math.cos(yaw)];
}

/** Stands, walks, turns, runs, backs away, and walks in each further style. */
export function tourScript(styles: readonly string[]): ControlScript {
  const styled = styles
    .slice(1)
    .map((style, i): ScriptSegment => ({ seconds: 4, velocity: heading(-0.5 - 0.9 * i, 1.4), style }));
  const segments: ScriptSegment[] = [
    STAND,
    { seconds: 4, velocity: [0, 1.3] },
    { seconds: 4, velocity: [3, 0] },
    { seconds: 3, velocity: [0, -1.3] },
    { seconds: 4, velocity: [0, 0.8], facing: [0, -1] },
    ...styled,
    STAND,
  ];
  return { fps: FPS, segments };
}

/** About a minute of random walking, running and stopping. */
export function wanderScript(styles: readonly string[], seed: number): ControlScript {
  const random = new Random(seed);
  const segments = indices(14).map((): ScriptSegment => {
    const speed = [0, random.uniform(0.8, 1.6), random.uniform(0.8, 1.6), random.uniform(2.5, 3.5)][random.integer(4)];
    return {
      seconds: random.uniform(3, 5),
      velocity: heading(random.uniform(-Math.PI, Math.PI), speed),
      style: styles[random.integer(styles.length)],
    };
  });
  return { fps: FPS, segments: [STAND, ...segments] };
}
