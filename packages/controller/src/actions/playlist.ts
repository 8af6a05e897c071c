import { InputError, requirePositive } from "@ai4anim/math";
import type { Model } from "../model/model.js";
import { type Body, jointsOf } from "./body-parts.js";

/** How an action is played. */
export interface PlayOptions {
  /** Default: the clip's own. */
  body?: Body;
  /** Until it is stopped: "loop" goes round, and "hold" stays in the last pose. Default "once". */
  repeat?: "once" | "loop" | "hold";
  /** Default 1. */
  speed?: number;
  /** Seconds to blend in and out. Default: the clip's own; or else 0.2, and longer where the body has far to go. */
  blend?: number;
  /** Whether an action on the legs also decides where the character goes, in place of the command. Default true. */
  rootMotion?: boolean;
  /** Seconds into the clip by name, beside the clip's own. */
  events?: Readonly<Record<string, number>>;
}

/** A moment that an action has passed. */
export interface ActionEvent {
  readonly action: string;
  /** One of its events; or "end" when it has played through, and "stop" when it was stopped or replaced. */
  readonly name: string;
}

/** An action that is being played. */
export interface PlayingAction {
  readonly name: string;
  /** Seconds into the clip. */
  readonly time: number;
}

/** All that is remembered of one. */
export interface Playing extends PlayingAction {
  time: number;
  /** Another for each pass that does not follow on smoothly from the last. */
  id: number;
  readonly repeat: string;
  readonly speed: number;
  /** 0 for the default. */
  readonly blend: number;
  readonly rootMotion: boolean;
  readonly events: readonly { readonly name: string; readonly time: number }[];
  /** What it plays on while the character stands, and while it moves. */
  readonly joints: readonly number[];
  readonly movingJoints: readonly number[];
  /** Whether it replaces the pose of the legs, in each of those two cases. */
  readonly hasLegs: boolean;
  readonly keepsLegs: boolean;
}

/** The actions that a character is playing, oldest first, and their clocks. */
export class Playlist {
  readonly state: { playing: Playing[]; lastId: number } = { playing: [], lastId: 0 };
  /** Since the last step ended. */
  readonly events: ActionEvent[] = [];

  constructor(private readonly model: Model) {}

  /** It replaces those that it would hide. A bad name or option throws and changes nothing. */
  play(name: string, options: PlayOptions): void {
    const { actions, skeleton, legs, description } = this.model;
    const { clip, tracks, isAdditive } = actions.get(name);
    const { body = clip.body ?? "whole", repeat = "once", speed = 1, blend = clip.blend, rootMotion = true } = options;
    requirePositive("An action's speed", speed);
    if (blend !== undefined && blend !== 0) requirePositive("An action's blend", blend);
    if (!["once", "loop", "hold"].includes(repeat))
      throw new InputError("bad-argument", `An action's repeat is "once", "loop" or "hold", not "${repeat}".`);
    const events = Object.entries({ ...clip.events, ...options.events }).map(([name, time]) => ({ name, time }));
    for (const event of events)
      if (!(event.time >= 0 && event.time <= clip.seconds)) {
        const span = `between 0 and the ${clip.seconds} seconds of "${name}"`;
        throw new InputError("bad-argument", `The event "${event.name}" must be ${span}, not at ${event.time}.`);
      }
    const [joints, movingJoints] = [body, body === "auto" ? "upper" : body].map((part) =>
      jointsOf(part, skeleton, description.anatomy).filter((joint) => tracks[joint]),
    );
    const replaced = (list: readonly number[]): number[] => list.filter((joint) => !isAdditive[joint]);
    const [hasLegs, keepsLegs] = [joints, movingJoints].map((list) =>
      legs.some(({ hip }) => replaced(list).includes(hip)),
    );
    const hidden = replaced(joints);
    this.stop((other) => other.name === name || other.joints.every((joint) => hidden.includes(joint)));
    this.state.playing.push({
      name,
      time: 0,
      id: ++this.state.lastId,
      repeat,
      speed,
      blend: blend === 0 ? Number.MIN_VALUE : (blend ?? 0),
      rootMotion,
      events: events.sort((a, b) => a.time - b.time),
      joints,
      movingJoints,
      hasLegs,
      keepsLegs,
    });
  }

  stop(isMeant: (playing: Playing) => boolean): void {
    const { playing } = this.state;
    for (const stopped of playing.filter(isMeant)) {
      playing.splice(playing.indexOf(stopped), 1);
      this.events.push({ action: stopped.name, name: "stop" });
    }
  }

  /** Throws if a snapshot plays an action that has not been added here. */
  checkSaved({ playing }: Playlist["state"]): void {
    for (const { name } of playing) this.model.actions.get(name);
  }

  advance(dt: number): void {
    const { playing } = this.state;
    for (let i = 0; i < playing.length; i++) {
      const one = playing[i];
      const { clip, isSeamless } = this.model.actions.get(one.name);
      const from = one.time;
      if (from >= clip.seconds && one.repeat === "hold") continue;
      one.time += one.speed * dt;
      const isThrough = one.time >= clip.seconds;
      this.pass(one, from, isThrough ? Number.POSITIVE_INFINITY : one.time);
      if (!isThrough) continue;
      if (one.repeat === "loop") {
        one.time %= clip.seconds;
        if (!isSeamless) one.id = ++this.state.lastId;
        this.pass(one, 0, one.time);
        continue;
      }
      one.time = clip.seconds;
      this.events.push({ action: one.name, name: "end" });
      if (one.repeat === "once") playing.splice(i--, 1);
    }
  }

  private pass({ name: action, events }: Playing, from: number, to: number): void {
    for (let i = 0; i < events.length; i++)
      if (events[i].time >= from && events[i].time < to) this.events.push({ action, name: events[i].name });
  }
}
