import { clamp, DEGREE, lerp, ratio, v3, wrapAngle } from "@ai4anim/math";
import type { Orders } from "../command.js";
import type { PathPoint } from "../frame.js";
import type { ModelDescription } from "../model/description.js";
import { closedShare } from "../model/tuning.js";
import { type Course, CourseStepper, copyCourse, createCourse, type Goal } from "./course.js";
import { Obstacle } from "./obstacle.js";

/** Seconds between the points at which a path is worked out. */
const PATH_STEP = 0.05;
/** The share of a sideways bearing that the pelvis takes. */
const TWIST_SHARE = 0.65;
/** At this multiple of the tuning's `sidestepSpeed` the pelvis is fully turned, and the legs cross over. */
const CROSSING_SPEED = 1.15;
const SIDEWAYS = 70 * DEGREE;
/** Travel at a bearing beyond the second is backward, and stays so until it is within the first. */
const [FORWARD_WITHIN, BACKWARD_BEYOND] = [100 * DEGREE, 115 * DEGREE];

/** Turns commands into the root's course and the weights of the styles. The root goes exactly where this says. */
export class Steering {
  readonly course: Course = createCourse();
  readonly goal: Goal = { vx: 0, vz: 0, facing: 0, twist: 0 };
  readonly styleWeights: Float64Array;
  readonly obstacle: Obstacle;
  readonly state: object;
  private readonly travel = { isBackward: false };
  private stepper: CourseStepper;
  private readonly pathStepper: CourseStepper;
  private readonly foreseen = createCourse();
  private readonly position = v3(0.5);
  private readonly velocity = v3(0.5);
  private readonly routed = v3(0.5);

  /** `scale` is world units for each of the model's. */
  constructor(
    private readonly description: ModelDescription,
    styleCount: number,
    private readonly scale: number,
  ) {
    const { tuning, anatomy } = description;
    this.styleWeights = new Float64Array(styleCount);
    this.styleWeights[0] = 1;
    this.obstacle = new Obstacle(anatomy.legLength);
    this.stepper = this.pathStepper = new CourseStepper(tuning, anatomy.legLength, PATH_STEP);
    const { course, goal, styleWeights, travel } = this;
    this.state = { course, goal, styleWeights, travel, obstacle: this.obstacle.state };
  }

  get wantsToStand(): boolean {
    return this.goal.vx === 0 && this.goal.vz === 0;
  }

  /** Takes the orders for the coming tick. */
  aim(orders: Orders, dt: number): void {
    const { goal, course, scale, styleWeights } = this;
    const { tuning, anatomy } = this.description;
    const wanted = this.wantedVelocity(orders);
    const bearing = Math.atan2(wanted[0], wanted[2]);
    // The square of a huge speed is infinite, and any speed above the top one is as good.
    const asked = Math.min(Math.sqrt(wanted[0] * wanted[0] + wanted[2] * wanted[2]) / scale, 1e9);
    const moves = asked >= tuning.leastSpeed * anatomy.legLength;
    goal.vx = moves ? asked * Math.sin(bearing) : 0;
    goal.vz = moves ? asked * Math.cos(bearing) : 0;
    this.obstacle.deflect(goal, course, dt);
    const speed = Math.sqrt(goal.vx * goal.vx + goal.vz * goal.vz);
    const travelYaw = speed > 0 ? Math.atan2(goal.vx, goal.vz) : bearing;
    if (orders.hasFacing) goal.facing = Math.atan2(orders.facing[0], orders.facing[2]);
    else if (moves) goal.facing = travelYaw;
    goal.twist = 0;
    if (speed > 0) {
      const slip = clamp(wrapAngle(travelYaw - goal.facing), -tuning.mostSlip, tuning.mostSlip);
      if (tuning.mostSlip < Math.PI) goal.facing = travelYaw - slip;
      goal.twist = this.twistFor(slip, speed);
      const kept = Math.min(1, this.topSpeedTowards(slip - goal.twist) / speed);
      goal.vx *= kept;
      goal.vz *= kept;
    }

    const share = closedShare(dt, tuning.styleHalfLife);
    for (let style = 0; style < styleWeights.length; style++) {
      const gap = orders.styleWeights[style] - styleWeights[style];
      styleWeights[style] += Math.abs(gap) < 1e-4 ? gap : share * gap;
    }
  }

  advance(dt: number): void {
    const { tuning, anatomy } = this.description;
    if (this.stepper.dt !== dt) this.stepper = new CourseStepper(tuning, anatomy.legLength, dt);
    this.stepper.advance(this.course, this.goal);
  }

  /** Fills `path` with where the root will be at rising `times` from now, if the goal holds. */
  foresee(path: readonly PathPoint[], times: ArrayLike<number>): void {
    const { foreseen } = this;
    copyCourse(foreseen, this.course);
    for (let i = 0, steps = 0; i < times.length; i++) {
      for (; (steps + 0.5) * PATH_STEP < times[i]; steps++) this.pathStepper.advance(foreseen, this.goal);
      const rest = times[i] - steps * PATH_STEP;
      const point = path[i];
      point.x = foreseen.x + foreseen.vx * rest;
      point.z = foreseen.z + foreseen.vz * rest;
      point.yaw = foreseen.yaw + foreseen.turnRate * rest;
      point.vx = foreseen.vx;
      point.vz = foreseen.vz;
    }
  }

  /** Turns the course where it is, with all that it remembers. */
  turn(angle: number): void {
    const { course, goal } = this;
    const sin = Math.sin(angle);
    const cos = Math.cos(angle);
    const { vx, ax } = course;
    course.vx = cos * vx + sin * course.vz;
    course.vz = cos * course.vz - sin * vx;
    course.ax = cos * ax + sin * course.az;
    course.az = cos * course.az - sin * ax;
    course.yaw += angle;
    course.facing += angle;
    goal.facing += angle;
  }

  private wantedVelocity({ command: { route }, velocity: given }: Orders): readonly number[] {
    if (!route) return given;
    const { course, scale, position, velocity } = this;
    position[0] = course.x * scale;
    position[2] = course.z * scale;
    velocity[0] = course.vx * scale;
    velocity[2] = course.vz * scale;
    return route.steer(position, velocity, scale, this.routed);
  }

  /** People who go sideways turn the pelvis towards the travel, or away from it when they also go backwards. */
  private twistFor(slip: number, speed: number): number {
    const { travel } = this;
    const { mostWaistTwist, sidestepSpeed } = this.description.tuning;
    travel.isBackward = Math.abs(slip) > (travel.isBackward ? FORWARD_WITHIN : BACKWARD_BEYOND);
    const aside = travel.isBackward ? wrapAngle(slip + Math.PI) : slip;
    if (Math.abs(aside) < 1e-6) return 0;
    const slowness = ratio(speed / this.description.anatomy.legLength, CROSSING_SPEED * sidestepSpeed, sidestepSpeed);
    const square = sidestepSpeed > 0 ? slowness * ratio(Math.abs(aside), Math.PI / 4, SIDEWAYS) : 0;
    return (1 - square) * clamp(TWIST_SHARE * aside, -mostWaistTwist, mostWaistTwist);
  }

  /** The top speed at an angle to the chest, once the pelvis has turned towards it. */
  topSpeedAt(slip: number): number {
    const { isBackward } = this.travel;
    const twist = this.twistFor(wrapAngle(slip), Number.MAX_VALUE);
    this.travel.isBackward = isBackward;
    return this.topSpeedTowards(slip - twist);
  }

  topSpeedTowards(bearing: number): number {
    const { topSpeeds } = this.description;
    const sector = (wrapAngle(bearing) / (2 * Math.PI) + 1) * topSpeeds.length;
    const count = topSpeeds.length;
    return lerp(topSpeeds[Math.floor(sector) % count], topSpeeds[Math.ceil(sector) % count], sector % 1);
  }
}
