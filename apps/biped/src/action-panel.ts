import type { Button, Gui, Input } from "@ai4anim/ecs";
import type { Biped } from "@ai4anim/locomotion";
import { showChoices } from "./choices.js";

/** For the first actions other than the jump. */
const SHORTCUTS: readonly (readonly [key: Button, pad: Button])[] = [
  ["KeyZ", "PadWest"],
  ["KeyX", "PadNorth"],
  ["KeyV", "PadEast"],
];

/** In leg lengths: enough for the playground's lowest block. */
const JUMP_HEIGHT = 0.82;

const othersOf = ({ actions }: Biped): string[] => actions.filter((name) => name !== "jump");

export function playByKeys(input: Input, biped: Biped): void {
  if (input.wasPressed("Space", "PadSouth"))
    biped.jump({ height: JUMP_HEIGHT * biped.anatomy.legLength * biped.scale });
  const name = othersOf(biped)[SHORTCUTS.findIndex((buttons) => input.wasPressed(...buttons))];
  if (name !== undefined) biped.play(name);
}

/** A click on an action that is playing stops it. */
export function showActions(gui: Gui, biped: Biped): void {
  const playing = biped.playing.at(-1)?.name;
  const clicked = showChoices(gui, biped.actions, playing);
  if (clicked === undefined) return;
  if (clicked === playing) biped.stop(clicked);
  else biped.play(clicked);
}

export function showActionKeys(gui: Gui, biped: Biped, device: "keys" | "pad"): void {
  const names = othersOf(biped).slice(0, SHORTCUTS.length);
  gui.keys([device === "pad" ? "PadSouth" : "Space"], "Jump");
  const buttons = names.map((_, i) => SHORTCUTS[i][Number(device === "pad")]);
  if (names.length > 0) gui.keys(buttons, names.join(", "));
}
