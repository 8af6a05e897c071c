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

  draw(draw: Draw, biped: Biped, figure: Figure): void {
    const { shown } = this;
    const { parents } = figure;
    const { path, poses, contacts } = biped.outlook();
    if (shown.Trajectory) drawRootSeries(draw, path, biped.scale);
    if (shown.Prediction)
      for (const [i, pose] of poses.entries())
        draw.skeleton(figure.bones(pose), parents, withOpacity(COLORS.magenta, 0.8 - (0.7 * i) / poses.length));
    if (shown.Contacts) {
      const soles = contacts.map(({ joint }) => joint);
      for (const [i, place] of figure.places(biped.pose, soles).entries())
        if (place) drawContact(draw, place, contacts[i].weight, biped.scale);
    }
    if (shown.Skeleton) draw.skeleton(figure.bones(biped.pose), parents, COLORS.yellow);
  }

  gui(gui: Gui): void {
    for (const [i, name] of OVERLAYS.entries()) {
      if (i % 2 === 0) gui.row([1, 1]);
      this.shown[name] = gui.toggle(`${name} (${KEYS[name].slice(-1)})`, this.shown[name]);
    }
  }
}
