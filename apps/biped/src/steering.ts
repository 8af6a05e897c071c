import type { Entity, Renderer } from "@ai4anim/ecs";
import type { Biped, Command, ControlScript, ScriptSegment } from "@ai4anim/locomotion";
import { between, lerp, quatFromYaw, sum, v3, vec3, yawOf } from "@ai4anim/math";

/** In m/s. */
export interface Speeds {
  walk: number;
  run: number;
}

export const HUMAN_SPEEDS: Readonly<Speeds> = { walk: 1.3, run: 3.3 };

/** Radians per second by which a third-person camera swings round while the character goes sideways. */
const SWING = 1.6;
/** In metres: where a pointer above the horizon is taken to point. */
const FAR_AHEAD = 1000;

/** Turns keys, mouse, pad and fingers into commands, and leads the camera. */
export class Steering {
  /** What a third-person camera looks along while the user steers. */
  private heading: number | undefined;

  /** `focus` is the camera's target. */
  constructor(
    private readonly renderer: Renderer,
    private readonly focus: Entity,
  ) {}

  /** As seen from the camera; nothing while the controls rest. */
  read(root: Biped["root"], speeds: Speeds, dt: number): Command | undefined {
    const { input, camera } = this.renderer;
    const [move, look] = [input.stick("left"), input.stick("right")];
    const isPointing = input.isDown("MouseRight") && camera.mode !== "free";
    const isSteered = isPointing || [...move, ...look].some((value) => value !== 0);
    this.leadCamera(root, isSteered, -SWING * move[0] * dt);
    if (!isSteered) return undefined;
    const ahead = vec3.scaleAndAdd(v3(), root.position, camera.groundDirection([0, 1]), FAR_AHEAD);
    const facing = isPointing
      ? between(root.position, input.pointerOnGround(root.position[1]) ?? input.pointerOnViewPlane(ahead))
      : camera.groundDirection(look);
    const speed = lerp(speeds.walk, speeds.run, input.trigger("right"));
    const [x, , z] = camera.groundDirection(move);
    return { velocity: [speed * x, speed * z], facing: [facing[0], facing[2]] };
  }

  /** Commands go by the camera, so it must not go by the character meanwhile, or the two would chase each other round. */
  private leadCamera(root: Biped["root"], isSteered: boolean, swing: number): void {
    const { camera } = this.renderer;
    if (isSteered && camera.mode === "third-person") {
      this.heading =
        this.heading === undefined ? yawOf(camera.groundDirection([0, 1])) : this.heading + camera.yaw + swing;
      camera.yaw = 0;
    } else this.heading = undefined;
    this.focus.setTransform(root.position, quatFromYaw(this.heading ?? root.yaw));
  }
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

/** The script's segments that start at `from` or later, and before `to`. */
export function startedSegments({ segments }: ControlScript, from: number, to: number): ScriptSegment[] {
  const lengths = segments.map((segment) => segment.seconds);
  return segments.filter((_, i) => {
    const rounds = (time: number): number => Math.ceil((time - sum(lengths.slice(0, i))) / sum(lengths));
    return rounds(to) > rounds(from);
  });
}
