import {
  branchOf,
  clamp,
  DEGREE,
  lerp,
  mean,
  type Pose,
  q4,
  quat,
  ratio,
  smoothStep,
  turnBranch,
  v3,
  vec3At,
} from "@ai4anim/math";
import { LIFT_OFF, STANDING } from "../footwork/phase.js";
import { blendRotation } from "../frame.js";
import type { Layer, LayerFrame } from "../layers/layer.js";
import { lookBranches, nod, trunkBranches } from "../layers/look.js";
import type { Locomotion } from "../locomotion.js";
import type { Model } from "../model/model.js";
import { closedShare } from "../model/tuning.js";
import { createSpring, pull, type Spring } from "../spring.js";
import { FLYING, type Flight, GROUNDED, PUSHING } from "./flight.js";

/** Springs' stiffnesses, in radians per second, for a person. They grow as the tuning's `stepSeconds` shrinks. */
const [LANDING, FEET, TRUNK, ARMS] = [9, 17, 16, 15];
const USUAL_STEP_SECONDS = 0.32;
/** In leg lengths: the deepest crouch; how high the feet are drawn up; and how far they part at a run. */
const [DEEPEST, TUCK, LEADING, TRAILING] = [0.5, 0.3, 0.3, 0.42];
/** In leg lengths: how far a leap straightens the body before it leaves the ground. */
const STRETCH = 0.057;
/** A runner's short push goes deeper by this, which spreads its force; a plain cubic has most of that at the end. */
const SAG = 0.65;
/** In leg lengths per second: a slower jump lands on all feet, and a faster one is a full leap. */
const [STRIDING_SPEED, LEAPING_SPEED] = [0.6, 3];
/** The phases that the legs wait at in a leap. */
const [ARRIVING, FOLLOWING] = [0.93, 0.66];
/** Of the pose in the air towards the locomotion's, and of its hold on the pose after the landing. */
const [DRIFTING_HALF_LIFE, RELEASE_HALF_LIFE] = [0.15, 0.045];
/** Seconds after a landing at which nothing of it is left. */
const RECOVERY = 1.3;

/** The cubic that goes from 0 to `gain` as `done` goes to 1, with a slope for each end. */
function pushed(done: number, first: number, last: number, gain: number): number {
  return done * (done - 1) * (first * (done - 1) + last * done) + gain * smoothStep(done);
}

interface AirFoot {
  /** The ankle, in the root's space; on the ground, its offset from the locomotion's. */
  readonly place: readonly Spring[];
  /** 1 for a leg that goes ahead, and -1 for one that trails. */
  lead: number;
}

/** The pose of a jump or a fall, made from the anatomy: the crouch and push, the legs and arms in the air, and the landing. */
export class AirLayer implements Layer {
  readonly name = "air";
  readonly state: {
    stage: number;
    /** Seconds until there is nothing left to do. */
    left: number;
    /** The pelvis's offset from the locomotion's, and its place in the air. */
    readonly dip: readonly Spring[];
    readonly pelvis: number[];
    /** The pelvis's height and speed upwards as the push began, and how much higher it is to end. */
    readonly push: { height: number; climb: number; gain: number };
    readonly feet: readonly AirFoot[];
    /** The locomotion's rotations, slowed down, and how much they count. */
    readonly held: Float32Array;
    weight: number;
    /** In radians: the trunk forwards, the arms forwards and outwards, the elbows, and the toes down. */
    readonly angles: readonly Spring[];
  };
  private readonly trunk: readonly (readonly number[])[];
  private readonly head: readonly number[] | undefined;
  private readonly arms: readonly (readonly (readonly number[])[])[];
  private readonly footBranches: readonly (readonly number[])[];
  private readonly all: readonly number[];
  private readonly haste: number;
  private readonly ankles: Float64Array;
  private readonly turn = q4();
  private readonly point = v3(0.5);

  constructor(
    private readonly model: Model,
    private readonly locomotion: Locomotion,
    private readonly flight: Flight,
  ) {
    const { skeleton, legs, description } = model;
    const { anatomy } = description;
    const { parents } = skeleton.hierarchy;
    const springs = (count: number): Spring[] => Array.from({ length: count }, createSpring);
    this.trunk = trunkBranches(skeleton, anatomy);
    this.head = lookBranches(skeleton, anatomy).at(-1);
    this.arms = anatomy.arms.map(({ chain }) => chain.slice(0, 2).map((joint) => branchOf(parents, joint)));
    this.footBranches = legs.map(({ ankle }) => branchOf(parents, ankle));
    this.all = branchOf(parents, 0);
    this.haste = USUAL_STEP_SECONDS / description.tuning.stepSeconds;
    this.ankles = new Float64Array(3 * legs.length);
    const middle = mean(legs.map(({ homeZ }) => homeZ));
    this.state = {
      stage: GROUNDED,
      left: 0,
      dip: springs(3),
      pelvis: v3(0.5),
      push: { height: 0.5, climb: 0.5, gain: 0.5 },
      feet: legs.map(({ homeZ }) => ({ place: springs(3), lead: homeZ > middle ? 1 : -1 })),
      held: skeleton.rest.rotations.slice(),
      weight: 0,
      angles: springs(5),
    };
  }

  reset(): void {
    if (this.flight.state.stage === GROUNDED) this.rest();
  }

  apply(frame: LayerFrame): void {
    const { state, ankles, point } = this;
    const { stage } = this.flight.state;
    if (stage === GROUNDED && state.left === 0) return;
    const { pose, dt } = frame;
    const { legs, bones } = this.model;
    state.left = stage === GROUNDED ? state.left - dt : RECOVERY;
    if (state.left <= 0) {
      this.rest();
      return;
    }
    for (let leg = 0; leg < legs.length; leg++)
      for (let k = 0; k < 3; k++) ankles[3 * leg + k] = pose.positions[3 * legs[leg].ankle + k];
    if (stage === PUSHING && state.stage !== PUSHING) this.beginPush(frame);
    if (stage === FLYING && state.stage !== FLYING) this.takeOff(frame);
    if (stage !== FLYING && state.stage === FLYING) this.land(frame);
    state.stage = stage;
    if (stage === FLYING) this.fly(frame);
    else this.crouch(frame);
    for (let joint = 0; joint < this.all.length; joint++) {
      blendRotation(state.held, state.held, pose.rotations, joint, closedShare(dt, DRIFTING_HALF_LIFE));
      blendRotation(pose.rotations, pose.rotations, state.held, joint, state.weight);
    }
    bones.place(pose);
    this.gesture(frame);
    for (let leg = 0; leg < legs.length; leg++) legs[leg].ik.solve(pose, vec3At(ankles, leg, point));
  }

  private rest(): void {
    const { state } = this;
    state.stage = GROUNDED;
    state.left = state.weight = 0;
    for (let k = 0; k < state.angles.length; k++) state.angles[k].value = state.angles[k].rate = 0;
    for (let k = 0; k < 3; k++) {
      state.dip[k].value = state.dip[k].rate = 0;
      for (let leg = 0; leg < state.feet.length; leg++) state.feet[leg].place[k].value = 0;
    }
  }

  /** From 0 at a stand to 1 at a run. */
  private leapOf({ root, anatomy }: LayerFrame): number {
    return ratio(Math.sqrt(root.vx ** 2 + root.vz ** 2) / anatomy.legLength, STRIDING_SPEED, LEAPING_SPEED);
  }

  /** The push takes the place of the stride's own bounce. A runner, whose knees are bent, ends it higher than it began. */
  private beginPush(frame: LayerFrame): void {
    const { push, dip } = this.state;
    const { now, before } = this.locomotion;
    const climb = (now.pose.positions[1] - before.pose.positions[1]) / (now.time - before.time);
    push.height = frame.pose.positions[1] - climb * frame.dt + dip[1].value;
    push.climb = climb + dip[1].rate;
    push.gain = STRETCH * frame.anatomy.legLength * this.leapOf(frame) - dip[1].value;
  }

  private takeOff({ pose, phases }: LayerFrame): void {
    const { state, ankles } = this;
    const { feet } = state;
    state.held.set(pose.rotations);
    state.weight = 1;
    for (let k = 0; k < 3; k++) state.pelvis[k] = pose.positions[k] + state.dip[k].value;
    // The leg that landed last pushes off, and trails.
    if (feet.length === 2) {
      feet[0].lead = phases[0] < phases[1] ? -1 : 1;
      feet[1].lead = -feet[0].lead;
    }
    for (let leg = 0; leg < feet.length; leg++)
      for (let k = 0; k < 3; k++) {
        feet[leg].place[k].value += ankles[3 * leg + k];
        feet[leg].place[k].rate = 0;
      }
  }

  private fly(frame: LayerFrame): void {
    const { state, ankles, haste } = this;
    const { pose, root, anatomy, dt } = frame;
    const { legLength } = anatomy;
    const { legs, skeleton } = this.model;
    const { y, vy, below } = this.flight.state;
    const leap = this.leapOf(frame);
    const bearing = Math.atan2(root.vx, root.vz) - root.yaw;
    // The legs stretch for the ground in the last moments, and hang in a long fall.
    const coming = (y - below + 0.12 * Math.min(vy, 0)) / legLength;
    const tuck =
      smoothStep(ratio(Number.isNaN(coming) ? 1 : coming, 0, 0.5)) * lerp(1, 0.5, ratio(-vy / legLength, 3, 7));
    for (let k = 0; k < 3; k++) pose.positions[k] = state.pelvis[k];
    for (let leg = 0; leg < legs.length; leg++) {
      const { homeX, homeZ, ankle } = legs[leg];
      const { place, lead } = state.feet[leg];
      const apart = Math.sqrt(leap) * (lead > 0 ? LEADING + 0.08 * tuck : -TRAILING * lerp(0.55, 1, tuck));
      const raised = TUCK * (lead > 0 ? tuck : lerp(tuck, 0.5 + 0.7 * tuck, Math.sqrt(leap)));
      pull(place[0], homeX + 0.4 * apart * legLength * Math.sin(bearing), FEET * haste, dt);
      pull(place[1], skeleton.rest.positions[3 * ankle + 1] + raised * legLength, 1.5 * FEET * haste, dt);
      pull(place[2], homeZ + apart * legLength * Math.cos(bearing), FEET * haste, dt);
      for (let k = 0; k < 3; k++) ankles[3 * leg + k] = place[k].value;
      this.holdLeg(leg, leap === 0 ? STANDING : lead > 0 ? ARRIVING : FOLLOWING);
    }
  }

  /** Tells the footwork where a foot is, so that the stride goes on from there. */
  private holdLeg(leg: number, phase: number): void {
    const { footwork, phases, steering } = this.locomotion;
    const { twist } = steering.course;
    const { place } = this.state.feet[leg];
    const foot = footwork.feet[leg];
    phases[leg] = phase;
    footwork.gait.landed[leg] = 0;
    foot.x = Math.cos(twist) * place[0].value - Math.sin(twist) * place[2].value;
    foot.z = Math.cos(twist) * place[2].value + Math.sin(twist) * place[0].value;
    foot.soleOffsets.fill(0);
  }

  private land(frame: LayerFrame): void {
    const { state, ankles } = this;
    const { footwork, phases } = this.locomotion;
    for (let k = 0; k < 3; k++) {
      state.dip[k].value = state.pelvis[k] - frame.pose.positions[k] - (k === 1 ? this.flight.state.rise : 0);
      state.dip[k].rate = k === 1 ? Math.min(0, this.flight.state.vy) : 0;
    }
    for (let leg = 0; leg < phases.length; leg++) {
      const { place, lead } = state.feet[leg];
      const lands = lead > 0 || phases[leg] < LIFT_OFF;
      if (lands) {
        phases[leg] = 0;
        footwork.gait.landed[leg] = 1;
        ankles[3 * leg + 1] -= footwork.feet[leg].clearance;
      }
      for (let k = 0; k < 3; k++) place[k].value = lands ? 0 : place[k].value - ankles[3 * leg + k];
    }
  }

  /** On the ground: the push before a jump, or the give of a landing. */
  private crouch(frame: LayerFrame): void {
    const { state, ankles, haste } = this;
    const { pose, anatomy, dt } = frame;
    const { stage, seconds, pushSeconds, vy } = this.flight.state;
    const { dip } = state;
    const deepest = DEEPEST * anatomy.legLength;
    if (stage === PUSHING) {
      const { height, climb, gain } = state.push;
      const done = Math.min(1, seconds / pushSeconds);
      const size = Math.min(vy * pushSeconds, deepest / 0.15);
      const sag = SAG * this.leapOf(frame) * size * (done * (1 - done)) ** 2;
      dip[1].value = height + pushed(done, climb * pushSeconds, size, gain) - sag - pose.positions[1];
      dip[1].rate = 0;
    } else {
      // A leg gives more than a critically damped spring, but does not bounce.
      const stiffness = Math.max(LANDING * haste * (1 + 0.5 * this.leapOf(frame)), (-0.55 * dip[1].rate) / deepest);
      const steps = Math.ceil(dt * stiffness * 10);
      for (let i = 0; i < steps; i++) {
        const damping = dip[1].rate < 0 ? 1 : 1.9;
        dip[1].rate -= ((stiffness * dip[1].value + damping * dip[1].rate) * stiffness * dt) / steps;
        dip[1].value = Math.max(-1.15 * deepest, dip[1].value + (dip[1].rate * dt) / steps);
      }
    }
    pull(dip[0], 0, LANDING * haste, dt);
    // The hips go back as the trunk goes forward.
    pull(dip[2], this.trunk.length > 0 ? 0.45 * Math.min(0, dip[1].value) * (1 - this.leapOf(frame)) : 0, TRUNK, dt);
    const kept = 1 - closedShare(dt, RELEASE_HALF_LIFE / haste);
    state.weight *= kept;
    for (let k = 0; k < 3; k++) {
      pose.positions[k] += dip[k].value;
      for (let leg = 0; leg < state.feet.length; leg++) {
        state.feet[leg].place[k].value *= kept;
        ankles[3 * leg + k] += state.feet[leg].place[k].value;
      }
    }
  }

  /** Leans the trunk, swings the arms and points the toes. A long body pitches along its arc. */
  private gesture(frame: LayerFrame): void {
    const { state, trunk, arms, head, haste } = this;
    const { pose, anatomy, dt } = frame;
    const { stage, seconds, pushSeconds, vy } = this.flight.state;
    const { angles } = state;
    const standing = 1 - this.leapOf(frame);
    const depth = Math.max(0, -state.dip[1].value / anatomy.legLength);
    const rising = stage === FLYING ? vy / anatomy.legLength : 0;
    let lean = 130 * depth;
    let swing = 130 * depth * standing;
    let spread = 40 * depth;
    let elbow = 120 * depth * standing;
    let toes = 0;
    if (stage === PUSHING) {
      swing = standing * (seconds < 0.65 * pushSeconds ? -55 : 80);
      elbow = 15 * standing;
    } else if (stage === FLYING) {
      lean = 5;
      swing = lerp(25, 80, ratio(rising, -2.5, 2)) * lerp(0.25, 1, standing);
      spread = lerp(14, 65, ratio(-rising, 0, 8));
      elbow = 40 * standing;
      toes = 35 * standing * ratio(rising, -3, 0);
    }
    const isLong = state.feet.length > 2;
    lean = pull(angles[0], DEGREE * (isLong ? clamp(-8 * rising, -22, 22) : lean), TRUNK * haste, dt);
    swing = pull(angles[1], DEGREE * swing, ARMS * haste, dt);
    spread = pull(angles[2], DEGREE * spread, ARMS * haste, dt);
    elbow = pull(angles[3], DEGREE * elbow, ARMS * haste, dt);
    toes = pull(angles[4], DEGREE * toes, 2 * FEET * haste, dt);
    for (let arm = 0; arm < arms.length; arm++) {
      nod(pose, arms[arm][1], 0, 0, elbow);
      this.roll(pose, arms[arm][0], arm % 2 === 0 ? spread : -spread);
      nod(pose, arms[arm][0], 0, 0, swing);
    }
    // Half of a lean is the pelvis's, and leaves the feet as they are.
    const tilt = isLong ? lean : lean / 2;
    nod(pose, this.all, 0, 0, -tilt);
    for (let i = 0; i < trunk.length; i++) nod(pose, trunk[i], 0, 0, (tilt - lean) / trunk.length);
    if (head) nod(pose, head, 0, 0, 0.5 * lean);
    for (let leg = 0; leg < this.footBranches.length; leg++) nod(pose, this.footBranches[leg], 0, 0, tilt - toes);
  }

  private roll(pose: Pose, branch: readonly number[], angle: number): void {
    turnBranch(pose, branch, quat.set(this.turn, 0, 0, Math.sin(angle / 2), Math.cos(angle / 2)));
  }
}
