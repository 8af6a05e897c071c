import {
  COLORS,
  type Draw,
  drawContact,
  drawRootSeries,
  type Gui,
  type Input,
  type Key,
  withOpacity,
} from "@ai4anim/ecs";
import type { Biped } from "@ai4anim/locomotion";
import type { Figure } from "./figure.js";

const KEYS = { Trajectory: "KeyT", Prediction: "KeyP", Contacts: "KeyC", Skeleton: "KeyB" } satisfies Record<
  string,
  Key
>;
type Overlay = keyof typeof KEYS;
const OVERLAYS = Object.keys(KEYS) as Overlay[];

/** What can be drawn over the character. */
export class Overlays {
  private readonly shown: Record<Overlay, boolean> = {
    Trajectory: true,
    Prediction: false,
    Contacts: false,
    Skeleton: false,
  };

  update(input: Input): void {
    for (const name of OVERLAYS) if (input.wasPressed(KEYS[name])) this.shown[name] = !this.shown[name];
  }

  draw(draw: Draw, biped: Biped, figure: Figure, size: number): void {
    const { shown } = this;
    const { parents } = figure;
    const { path, poses, contacts } = biped.outlook();
    for (let at = 0; at < path.positions.length; at += 3)
      path.positions[at + 1] = biped.ground?.(path.positions[at], path.positions[at + 2]) ?? 0;
    if (shown.Trajectory) drawRootSeries(draw, path, size);
    if (shown.Prediction)
      for (const [i, pose] of poses.entries())
        draw.skeleton(figure.bones(pose), parents, withOpacity(COLORS.magenta, 0.8 - (0.7 * i) / poses.length));
    if (shown.Contacts) {
      const soles = contacts.map(({ joint }) => joint);
      for (const [i, place] of figure.places(biped.pose, soles).entries())
        if (place) drawContact(draw, place, contacts[i].weight, size);
    }
    if (shown.Skeleton) draw.skeleton(figure.bones(biped.pose), parents, COLORS.yellow);
  }

  /** `hint` gives a button's key, where there are keys. */
  gui(gui: Gui, hint: (key: string) => string): void {
    for (const [i, name] of OVERLAYS.entries()) {
      if (i % 2 === 0) gui.row([1, 1]);
      this.shown[name] = gui.toggle(name + hint(KEYS[name].slice(-1)), this.shown[name]);
    }
  }
}
