import type { Renderer } from "@ai4anim/ecs";
import type { Command, ControlScript } from "@ai4anim/locomotion";
import { between, lerp, type ReadonlyVec3, sum } from "@ai4anim/math";

/** In m/s. */
export interface Speeds {
  walk: number;
  run: number;
}

/** What the keys, mouse and pad ask for, as seen from the camera; nothing while they rest. */
export function readCommand({ input, camera }: Renderer, position: ReadonlyVec3, speeds: Speeds): Command | undefined {
  const [move, look] = [input.stick("left"), input.stick("right")];
  const pointed = input.isDown("MouseRight") ? input.pointerOnGround() : undefined;
  const isLooking = look.some((value) => value !== 0);
  if (!pointed && !isLooking && move.every((value) => value === 0)) return undefined;
  // A camera that stays behind the character would chase it in circles if it turned to walk towards the eye.
  const isBacking = camera.mode === "third-person" && move[1] < 0;
  const facing = pointed ? between(position, pointed) : camera.groundDirection(isLooking || !isBacking ? look : [0, 1]);
  const speed = lerp(speeds.walk, speeds.run, input.trigger("right"));
  const [x, , z] = camera.groundDirection(move);
  return { velocity: [speed * x, speed * z], facing: [facing[0], facing[2]] };
}

/** The script's command at a time, going round and round. */
export function scriptedCommand({ segments }: ControlScript, time: number): Command {
  let left = time % sum(segments.map((segment) => segment.seconds));
  for (const segment of segments) {
    left -= segment.seconds;
    if (left < 0) return segment;
  }
  return segments[0];
}
