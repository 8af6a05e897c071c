import { clonePose, IDENTITY, type Pose, q4, quat, quatAt, setQuatAt, v3, vec3, vec3At } from "@ai4anim/math";
import type { Layer, LayerFrame } from "../layers/layer.js";
import type { Model } from "../model/model.js";
import { type Action, fromTurns, toTurns } from "./action-clip.js";
import { type Channels, InertialBlend } from "./inertial-blend.js";
import type { Playing, Playlist } from "./playlist.js";

const NO_JOINTS: readonly number[] = [];
const from = v3(0.5);

const SHORTEST_BLEND = 0.2;
/** A body is in less of a hurry to leave an action than to begin one. */
const LEAVING = 1.4;
/** In leg lengths per second squared: what a blend may ask of the trunk and head, and of the limbs. */
const [TRUNK_ACCELERATION, LIMB_ACCELERATION] = [17, 80];
/** A foot that a blend moves over the ground is lifted by this share of the way, up to so many leg lengths. */
const [STEP_LIFT, HIGHEST_STEP_LIFT] = [0.25, 0.08];

/**
 * Lays the playing actions over the pose. Its channels are the joints' turns, the pelvis's place, and each ankle's
 * place. Ankles turn and move in the root's space, so that feet stay down whatever is done or blended above them.
 */
export class ActionLayer implements Layer {
  readonly name = "actions";
  readonly state: {
    isActive: boolean;
    /** Set from outside: whether the character stands, so that "auto" actions take the legs. */
    isStill: boolean;
    /** For each joint: a number that changes whenever other actions move it, and the blend that the newest asked for. */
    readonly marks: Float64Array;
    readonly blends: Float64Array;
    /** The joints' places on the last tick. */
    readonly shown: Float32Array;
    readonly blend: object;
  };
  private readonly blend: InertialBlend;
  private readonly jointCount: number;
  private readonly ankles: readonly number[];
  private readonly plain: Channels;
  private readonly values: Channels;
  private readonly marks: Float64Array;
  private readonly blends: Float64Array;
  private readonly isLegTaken: Uint8Array;
  /** What the actions ask for, before any blend. */
  private readonly wanted: Pose;
  private readonly turn = q4();
  private readonly other = q4();
  private readonly chest = q4();
  private readonly share = q4();
  private readonly point = v3(0.5);

  constructor(
    private readonly model: Model,
    private readonly playlist: Playlist,
  ) {
    const count = model.bones.parents.length;
    const channels = count + 1 + model.legs.length;
    this.jointCount = count;
    this.ankles = model.legs.map(({ ankle }) => ankle);
    this.blend = new InertialBlend(count, channels);
    this.plain = new Float32Array(4 * channels);
    this.values = new Float32Array(4 * channels);
    this.marks = new Float64Array(count);
    this.blends = new Float64Array(count);
    this.isLegTaken = new Uint8Array(model.legs.length);
    this.wanted = clonePose(model.skeleton.rest);
    this.state = {
      isActive: false,
      isStill: true,
      marks: new Float64Array(count),
      blends: new Float64Array(count),
      shown: new Float32Array(3 * count),
      blend: this.blend.state,
    };
  }

  /** Whether an action moved a joint on the last tick. */
  moves(joint: number): boolean {
    return this.state.marks[joint] > 0;
  }

  /** Drops the blends that are going on. */
  clear(): void {
    this.state.isActive = false;
    this.state.marks.fill(0);
    this.blend.state.lengths.fill(0);
  }

  apply({ pose, dt }: LayerFrame): void {
    const { state, model, values, plain, blend, point, jointCount } = this;
    const { playing } = this.playlist.state;
    if (!state.isActive) {
      if (playing.length === 0) return;
      blend.state.known = 0;
      state.shown.set(pose.positions);
    }
    toTurns(plain, pose, model.skeleton);
    for (let k = 0; k < 3; k++) plain[4 * jointCount + k] = pose.positions[k];
    values.set(plain);
    this.marks.fill(0);
    this.blends.fill(0);
    this.isLegTaken.fill(0);
    for (let i = 0; i < playing.length; i++) this.lay(playing[i]);
    this.toPose(this.wanted, NO_JOINTS);
    for (let leg = 0; leg < this.ankles.length; leg++) {
      this.readFoot(plain, leg, pose);
      this.readFoot(values, leg, this.isLegTaken[leg] ? this.wanted : pose);
    }
    this.beginBlends(dt);
    state.isActive = blend.apply(values, plain, dt) || playing.length > 0;
    this.toPose(pose, this.ankles);
    for (let leg = 0; leg < this.ankles.length; leg++) {
      const channel = jointCount + 1 + leg;
      for (let k = 0; k < 3; k++) point[k] = values[4 * channel + k];
      point[1] += Math.min(STEP_LIFT * blend.strideOf(channel), HIGHEST_STEP_LIFT * model.legs[leg].ik.length);
      model.legs[leg].ik.solve(pose, point);
    }
    state.shown.set(pose.positions);
  }

  private lay(playing: Playing): void {
    const { values, model, turn, other, point, jointCount } = this;
    const action = model.actions.get(playing.name);
    const joints = this.state.isStill ? playing.joints : playing.movingJoints;
    for (let i = 0; i < joints.length; i++) {
      const joint = joints[i];
      const track = action.tracks[joint];
      if (!track) continue;
      const isAdditive = action.isAdditive[joint];
      action.sample(turn, track, 4, playing.time);
      if (isAdditive) quat.multiply(turn, turn, quatAt(values, joint, other));
      setQuatAt(values, joint, turn);
      // The root of a whole number keeps sums of different actions apart.
      this.marks[joint] = (isAdditive ? this.marks[joint] : 0) + Math.sqrt(playing.id + (joints[0] === 0 ? 0.5 : 0));
      this.blends[joint] = playing.blend;
      for (let leg = 0; leg < model.legs.length; leg++)
        if (model.legs[leg].hip === joint && !isAdditive) this.isLegTaken[leg] = 1;
    }
    if (joints[0] !== 0) {
      this.holdChest(action, playing.time, joints);
      return;
    }
    action.sample(point, action.pelvis, 3, playing.time);
    for (let k = 0; k < 3; k++)
      values[4 * jointCount + k] =
        point[k] + (action.isAdditive[0] ? values[4 * jointCount + k] : model.skeleton.rest.positions[k]);
  }

  /** A clip's chest faces as it does over the clip's own pelvis. The spine shares the turn from ours to that one. */
  private holdChest(action: Action, time: number, joints: readonly number[]): void {
    const { values, turn, other, chest, share } = this;
    const { spine } = this.model.description.anatomy;
    const pelvis = action.tracks[0];
    if (!pelvis || action.isAdditive[0] || !joints.includes(spine[0])) return;
    action.sample(chest, pelvis, 4, time);
    quatAt(values, 0, turn);
    for (let i = 0; i < spine.length; i++) {
      quat.multiply(share, quat.conjugate(share, turn), chest);
      quat.slerp(share, IDENTITY, share, 1 / (spine.length - i));
      quat.multiply(chest, chest, quatAt(values, spine[i], other));
      setQuatAt(values, spine[i], quat.multiply(other, share, other));
      quat.multiply(turn, turn, other);
    }
  }

  private readFoot(out: Channels, leg: number, { positions, rotations }: Pose): void {
    const { turn, other } = this;
    const ankle = this.ankles[leg];
    quat.conjugate(other, quatAt(this.model.skeleton.rest.rotations, ankle, other));
    setQuatAt(out, ankle, quat.multiply(turn, quatAt(rotations, ankle, turn), other));
    for (let k = 0; k < 3; k++) out[4 * (this.jointCount + 1 + leg) + k] = positions[3 * ankle + k];
  }

  private toPose(pose: Pose, detached: readonly number[]): void {
    fromTurns(pose, this.values, this.model.skeleton, detached);
    for (let k = 0; k < 3; k++) pose.positions[k] = this.values[4 * this.jointCount + k];
    this.model.bones.place(pose);
  }

  /** Starts a blend for each channel that other actions move than on the last tick. */
  private beginBlends(dt: number): void {
    const { state, marks, blends, blend, jointCount, ankles } = this;
    let usual = 0;
    for (let joint = 0; joint < jointCount; joint++) {
      if (marks[joint] === state.marks[joint]) continue;
      usual ||= this.usualBlend();
      const seconds = marks[joint] > 0 ? blends[joint] || usual : state.blends[joint] || LEAVING * usual;
      const wasPlain = state.marks[joint] === 0;
      blend.begin(joint, seconds, wasPlain, dt);
      if (joint === 0) blend.begin(jointCount, seconds, wasPlain, dt);
      for (let leg = 0; leg < ankles.length; leg++) {
        if (this.model.legs[leg].hip !== joint) continue;
        blend.begin(ankles[leg], seconds, wasPlain, dt);
        blend.begin(jointCount + 1 + leg, seconds, wasPlain, dt);
      }
    }
    state.marks.set(marks);
    state.blends.set(blends);
  }

  /** Long enough for the joint that has furthest to go. An eased move of length d in time t peaks at 6 d / t². */
  private usualBlend(): number {
    const { legLength, look } = this.model.description.anatomy;
    const plunge = this.plunge();
    let seconds = SHORTEST_BLEND;
    for (let joint = 0; joint < this.jointCount; joint++) {
      const way = vec3.distance(
        vec3At(this.wanted.positions, joint, this.point),
        vec3At(this.state.shown, joint, from),
      );
      const most = joint === 0 || look.includes(joint) ? TRUNK_ACCELERATION : LIMB_ACCELERATION;
      seconds = Math.max(seconds, Math.sqrt((6 * (way + plunge)) / (most * legLength)));
    }
    return seconds;
  }

  /** How far an action that has just begun takes the pelvis within the shortest blend, which has that to catch up too. */
  private plunge(): number {
    const { playing } = this.playlist.state;
    const newest = playing[playing.length - 1];
    if (!newest || newest.time > newest.speed * SHORTEST_BLEND) return 0;
    if ((this.state.isStill ? newest.joints : newest.movingJoints)[0] !== 0) return 0;
    const action = this.model.actions.get(newest.name);
    action.sample(from, action.pelvis, 3, newest.time);
    action.sample(this.point, action.pelvis, 3, newest.time + newest.speed * SHORTEST_BLEND);
    return vec3.distance(from, this.point);
  }
}
