import { type Anatomy, unknownNameError } from "@ai4anim/math";
import type { ControllerSkeleton } from "../model/description.js";
import { Action, type ActionClip } from "./action-clip.js";
import { jointsOf } from "./body-parts.js";
import { createGestures } from "./gestures.js";

/** The one action that is no clip, unless a clip is given that name. */
export const JUMP = "jump";

/** The actions that the characters of one model can play. */
export class ActionLibrary {
  private made: Map<string, Action> | undefined;

  constructor(
    private readonly skeleton: ControllerSkeleton,
    private readonly anatomy: Anatomy,
    private readonly stored: Readonly<Record<string, ActionClip>> = {},
  ) {}

  /** Made on first use, so that a game without actions does not wait for them. */
  private get actions(): Map<string, Action> {
    if (this.made) return this.made;
    const clips = Object.entries({ ...createGestures(this.skeleton, this.anatomy), ...this.stored });
    this.made = new Map(clips.map(([name, clip]) => [name, new Action(name, clip, this.skeleton)]));
    return this.made;
  }

  get names(): string[] {
    return [...new Set([JUMP, ...this.actions.keys()])];
  }

  has(name: string): boolean {
    return this.actions.has(name);
  }

  /** A clip takes the place of one of the same name. If any is unsound, none is added. */
  add(clips: Readonly<Record<string, ActionClip>>): void {
    const added = Object.entries(clips).map(([name, clip]) => [name, new Action(name, clip, this.skeleton)] as const);
    for (const [, { clip }] of added) jointsOf(clip.body ?? "whole", this.skeleton, this.anatomy);
    for (const [name, action] of added) this.actions.set(name, action);
  }

  get(name: string): Action {
    const action = this.actions.get(name);
    if (!action) throw unknownNameError("action", `${name}`, this.names);
    return action;
  }
}
