import type { SkinnedBody } from "@ai4anim/animation";
import { type Controller, Crowd } from "@ai4anim/controller";
import { type Camera, COLORS, type Color, type Draw } from "@ai4anim/ecs";
import { between, indices, lerp, vec3 } from "@ai4anim/math";
import { MeshoptSimplifier } from "meshoptimizer/simplifier";
import { CENTER, REACH } from "./playground.js";

/** In metres at human size: between lanes, between those in a lane, and how far off one is shown in full. */
const [LANE_WIDTH, SPACING, NEAR] = [1.1, 2.1, 9];
/** More new members in one frame would stall it. */
const MOST_JOINING = 40;
/** In seconds. A machine that cannot keep up gets a slow crowd, and not ever longer frames. */
const LONGEST_STEP = 1 / 20;
const FAR_TRIANGLES = 450;
const SHIRTS: readonly Color[] = [
  COLORS.orange,
  COLORS.green,
  COLORS.white,
  COLORS.red,
  COLORS.purple,
  COLORS.yellow,
  COLORS.cyan,
];

/** A place that goes round the playground. Those of one lane keep their distance, so nobody collides. */
interface Slot {
  readonly radius: number;
  readonly start: number;
  /** Radians per second. */
  readonly rate: number;
}

/** Of a creature, each 1 for a person. */
export interface Measures {
  /** That of its playground. */
  readonly size: number;
  /** The room that it needs to walk in. */
  readonly room: number;
  readonly pace: number;
}

/** A crowd that circles the playground, in all the model's styles. */
export class Bystanders {
  /** Milliseconds that moving them takes in a frame. */
  cost = 0;
  private readonly crowd: Crowd;
  private readonly slots: Slot[] = [];
  private time = 0;

  private constructor(
    private readonly host: Controller,
    private readonly bodies: { near: SkinnedBody; far: SkinnedBody },
    private readonly measures: Measures,
  ) {
    this.crowd = new Crowd(host);
  }

  /** `body` fits the skeleton of `host`. */
  static async create(host: Controller, body: SkinnedBody, measures: Measures): Promise<Bystanders> {
    await MeshoptSimplifier.ready;
    const [{ positions, indices: corners }] = body.parts;
    const [fewer] = MeshoptSimplifier.simplify(corners, positions, 3, 3 * FAR_TRIANGLES, 0.03);
    return new Bystanders(host, { near: body, far: { parts: [{ ...body.parts[0], indices: fewer }] } }, measures);
  }

  get count(): number {
    return this.crowd.members.length;
  }

  update(dt: number, wanted: number, { aim }: Camera): void {
    const { crowd, measures } = this;
    const step = Math.min(dt, LONGEST_STEP);
    while (this.count > wanted) crowd.remove(crowd.members[this.count - 1]);
    for (const goal = Math.min(wanted, this.count + MOST_JOINING); this.count < goal; ) this.add();
    this.time += step;
    for (const [i, member] of crowd.members.entries()) {
      const { position } = member.root;
      // Aiming a second ahead gives the lane's speed, and also makes up for falling behind.
      const [x, z] = this.placeOf(this.slots[i], this.time + 1);
      member.command.velocity = [x - position[0], z - position[2]];
      member.detail = vec3.distance(position, aim) < NEAR * measures.room ? "near" : "far";
    }
    const start = performance.now();
    crowd.step(step);
    this.cost = lerp(this.cost, performance.now() - start, 0.1);
  }

  draw(draw: Draw, { eye, aim }: Camera): void {
    const forward = between(eye, aim);
    for (const [i, { root, pose, detail }] of this.crowd.members.entries())
      if (vec3.dot(between(eye, root.position), forward) > 0)
        draw.model(this.bodies[detail], pose, SHIRTS[i % SHIRTS.length]);
  }

  private add(): void {
    const { host, slots, count } = this;
    if (count === slots.length) this.addLane();
    const { start, rate } = slots[count];
    const yaw = start + rate * this.time + (Math.sign(rate) * Math.PI) / 2;
    const member = this.crowd.add({ position: this.placeOf(slots[count], this.time), yaw, scale: host.scale });
    member.command = { style: host.styles[count % host.styles.length] };
  }

  private addLane(): void {
    const { size, room, pace } = this.measures;
    const last = this.slots.at(-1);
    const radius = (last?.radius ?? REACH * size) + LANE_WIDTH * room;
    const speed = (last && last.rate > 0 ? -pace : pace) * (0.85 + 0.15 * Math.sin(7 * radius));
    const count = Math.floor((2 * Math.PI * radius) / (SPACING * room));
    // Steps of the golden angle spread a part of a lane all round it.
    const order = indices(count).sort((a, b) => ((a * 0.618) % 1) - ((b * 0.618) % 1));
    for (const i of order)
      this.slots.push({ radius, start: (2 * Math.PI * (i + 0.2 * Math.sin(5 * i))) / count, rate: speed / radius });
  }

  private placeOf({ radius, start, rate }: Slot, time: number): [x: number, z: number] {
    const angle = start + rate * time;
    const { size } = this.measures;
    return [size * CENTER[0] + radius * Math.sin(angle), size * CENTER[2] + radius * Math.cos(angle)];
  }
}
