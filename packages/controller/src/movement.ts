import { Acting } from "./actions/acting.js";
import { JUMP } from "./actions/library.js";
import type { PlayOptions } from "./actions/playlist.js";
import { Flight, type JumpOptions } from "./air/flight.js";
import type { Orders } from "./command.js";
import type { ShownTick } from "./display.js";
import { Terrain } from "./ground/terrain.js";
import type { Locomotion } from "./locomotion.js";
import type { Model } from "./model/model.js";
import { CapsuleLead } from "./steering/capsule.js";
import { Drive } from "./steering/drive.js";

/** All that moves the root beside the steering. A capsule comes before the air, and the air before an action's root motion. */
export class Movement {
  readonly terrain: Terrain;
  readonly capsule: CapsuleLead;
  readonly flight: Flight;
  readonly acting: Acting;
  readonly state: object;
  private readonly drive: Drive;

  constructor(
    private readonly model: Model,
    private readonly locomotion: Locomotion,
    scale: number,
  ) {
    const { description } = model;
    const drive = new Drive(locomotion, description);
    this.drive = drive;
    this.terrain = new Terrain(scale, description.anatomy.legLength);
    this.capsule = new CapsuleLead(locomotion, drive, description.anatomy.legLength, scale);
    this.acting = new Acting(model, locomotion, drive, scale);
    const announce = (name: string): void => void this.acting.playlist.events.push({ action: JUMP, name });
    this.flight = new Flight(description, locomotion, this.terrain, drive, this.capsule, scale, announce);
    this.state = {
      acting: this.acting.state,
      drive: drive.state,
      capsule: this.capsule.state,
      flight: this.flight.state,
    };
  }

  /** Forgets all, and stands on the ground that is found from a height. */
  reset(y: number): void {
    this.acting.clear();
    this.drive.beginTick();
    this.capsule.state.isLeading = false;
    this.flight.standAt(y);
  }

  play(name: string, options: PlayOptions): void {
    if (name === JUMP && !this.model.actions.has(JUMP)) this.jump({});
    else this.acting.playlist.play(name, options);
  }

  /** It stops the actions that hold the legs. */
  jump(options: JumpOptions): boolean {
    const jumps = this.flight.jump(options);
    if (jumps) this.acting.playlist.stop(({ keepsLegs }) => keepsLegs);
    return jumps;
  }

  /** Aims a tick that ends `ahead` seconds after the step. */
  prepare(orders: Orders, dt: number, ahead: number, shown: ShownTick): void {
    const { capsule, flight } = this;
    const { isLeading } = capsule.state;
    this.drive.beginTick();
    if (isLeading) capsule.advise(orders);
    this.locomotion.prepare(orders, dt);
    if (isLeading) capsule.lead(dt, ahead);
    else if (flight.isAirborne) flight.steer(dt);
    if (!flight.isGrounded) this.locomotion.lag.isHeld = true;
    this.acting.prepare(dt, shown.pose, !isLeading && !flight.isAirborne, !flight.isGrounded);
  }

  /** Gives a tick its height, and the velocity that the legs do not walk. */
  complete(tick: ShownTick, dt: number): void {
    const { y, vy, rise } = this.flight.state;
    tick.y = y;
    tick.vx += this.drive.state.carriedX;
    tick.vy = this.flight.isAirborne ? vy : rise / dt;
    tick.vz += this.drive.state.carriedZ;
  }
}
