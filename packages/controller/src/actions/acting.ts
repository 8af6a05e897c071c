import { lerp, type Pose, smoothStep, type Vec3, v3 } from "@ai4anim/math";
import { LIFT_OFF } from "../footwork/phase.js";
import { DormantLayer } from "../layers/dormant.js";
import type { Locomotion } from "../locomotion.js";
import type { Model } from "../model/model.js";
import { closedShare } from "../model/tuning.js";
import type { Drive } from "../steering/drive.js";
import { ActionLayer } from "./action-layer.js";
import { type Playing, Playlist } from "./playlist.js";

/** Seconds from the velocity that a character had to that of an action which takes its legs. A turn dies away meanwhile. */
const TAKEOVER = 0.25;
/** In leg lengths per second: below this a character that is told to stand is still. */
const STILL_SPEED = 0.15;
/** In leg lengths: a foot that an action leaves lower than the first, and nearer its place than the second, steps home from there. */
const [PLANTED_HEIGHT, LONGEST_STEP_HOME] = [0.06, 0.5];

/** What actions do to the locomotion below them: they hold or move the root, and hand back the feet where they left them. */
export class Acting {
  readonly playlist: Playlist;
  readonly layer: DormantLayer<ActionLayer>;
  /** The velocity that root motion asks for, in the world's space and units. */
  readonly velocity: Vec3 = v3();
  readonly state: object;
  /** The velocity from before the action `id` took over, and the seconds since. */
  private readonly hold = { hasLegs: false, id: 0, vx: 0, vz: 0, seconds: 0 };
  private readonly from = v3(0.5);
  private readonly to = v3(0.5);

  constructor(
    private readonly model: Model,
    private readonly locomotion: Locomotion,
    private readonly drive: Drive,
    private readonly scale: number,
  ) {
    this.playlist = new Playlist(model);
    const make = (): ActionLayer => new ActionLayer(model, this.playlist);
    this.layer = new DormantLayer("actions", make, () => this.playlist.state.playing.length > 0);
    this.state = { playlist: this.playlist.state, hold: this.hold, velocity: this.velocity };
  }

  /** Whether an action poses the legs. */
  get hasLegs(): boolean {
    return this.hold.hasLegs;
  }

  /** The newest action that plays on a joint. */
  moverOf(joint: number): Playing | undefined {
    const { playing } = this.playlist.state;
    for (let i = playing.length - 1; i >= 0; i--) if (playing[i].joints.includes(joint)) return playing[i];
    return undefined;
  }

  clear(): void {
    this.playlist.stop(() => true);
    this.layer.made?.clear();
    this.hold.hasLegs = false;
    this.hold.id = 0;
  }

  /** Comes after the steering has aimed. `shown` is the last tick's pose. Unless it `mayMove`, the root is left to others. */
  prepare(dt: number, shown: Pose, mayMove: boolean, isJumping: boolean): void {
    const { hold, velocity, playlist } = this;
    const { playing } = playlist.state;
    velocity[0] = velocity[2] = 0;
    if (playing.length === 0 && !hold.hasLegs) return;
    const { course, wantsToStand } = this.locomotion.steering;
    const stillSpeed = STILL_SPEED * this.model.description.anatomy.legLength;
    const isSlow = hold.hasLegs || course.vx ** 2 + course.vz ** 2 < stillSpeed ** 2;
    const isStill = wantsToStand && isSlow && !isJumping && Math.abs(course.turnRate) < 0.5;
    this.layer.state.isStill = isStill;
    playlist.advance(dt);
    let hasLegs = false;
    let mover: Playing | undefined;
    for (let i = 0; i < playing.length; i++) {
      hasLegs ||= isStill ? playing[i].hasLegs : playing[i].keepsLegs;
      if (playing[i].keepsLegs) mover = playing[i].rootMotion ? playing[i] : undefined;
    }
    if (hold.hasLegs && !hasLegs) this.handBackFeet(shown);
    hold.hasLegs = hasLegs;
    if (mover) this.move(mover, dt, mayMove);
    else hold.id = 0;
  }

  private move({ name, time, speed, id, repeat }: Playing, dt: number, mayMove: boolean): void {
    const { hold, from, to, velocity } = this;
    const { course, goal } = this.locomotion.steering;
    const action = this.model.actions.get(name);
    // Just after a loop's seam, the first stretch stands in for the one across it.
    const span = repeat === "hold" && time >= action.clip.seconds ? 0 : speed * dt;
    const start = Math.max(0, time - span);
    action.sample(from, action.travel, 3, start);
    action.sample(to, action.travel, 3, start + span);
    const sin = Math.sin(course.facing - from[2]);
    const cos = Math.cos(course.facing - from[2]);
    const vx = (cos * (to[0] - from[0]) + sin * (to[1] - from[1])) / dt;
    const vz = (cos * (to[1] - from[1]) - sin * (to[0] - from[0])) / dt;
    velocity[0] = vx * this.scale;
    velocity[2] = vz * this.scale;
    if (hold.id !== id) {
      hold.id = id;
      hold.vx = this.drive.vx;
      hold.vz = this.drive.vz;
      hold.seconds = 0;
    }
    hold.seconds += dt;
    const share = smoothStep(hold.seconds / TAKEOVER);
    course.turnRate *= 1 - closedShare(dt, TAKEOVER / 4);
    course.facing += to[2] - from[2];
    goal.facing = course.facing;
    goal.twist = 0;
    if (mayMove) this.drive.impose(lerp(hold.vx, vx, share), lerp(hold.vz, vz, share), dt);
  }

  private handBackFeet(shown: Pose): void {
    const { legs, description } = this.model;
    const { legLength } = description.anatomy;
    const { footwork, phases, steering } = this.locomotion;
    if (!steering.wantsToStand) return;
    for (let leg = 0; leg < legs.length; leg++) {
      const shape = legs[leg];
      const foot = footwork.feet[leg];
      const { shown: positions } = this.layer.state;
      const x = positions[3 * shape.ankle];
      const z = positions[3 * shape.ankle + 2];
      const isDown = positions[3 * shape.ankle + 1] - shape.restingHeight(shown) < PLANTED_HEIGHT * legLength;
      const isNear = Math.hypot(x - shape.homeX, z - shape.homeZ) < LONGEST_STEP_HOME * legLength;
      if (phases[leg] >= LIFT_OFF || !isDown || !isNear) continue;
      foot.x = x;
      foot.z = z;
      foot.yaw = shape.yawIn(shown);
      foot.soleOffsets.fill(0);
    }
  }
}
