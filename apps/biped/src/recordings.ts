import type { Gui, Renderer } from "@ai4anim/ecs";
import { stampedName } from "@ai4anim/render";
import type { Recording, Stage } from "./stage.js";

/** Saves what was played. Starting over keeps the last recording, so that a slip of the finger loses nothing. */
export class Recordings {
  private earlier: Recording | undefined;

  constructor(private readonly renderer: Renderer) {}

  /** Call before the stage's recording ends. Returns whether there was anything worth keeping. */
  keep(stage: Stage): boolean {
    if (stage.driver.hasMoved) this.earlier = stage.record();
    return stage.driver.hasMoved;
  }

  save({ clip, ...options }: Recording): void {
    const bytes = import("@ai4anim/export").then(({ writeGlb }) => writeGlb(clip, options));
    void this.renderer.save(`${stampedName("played")}.glb`, bytes);
  }

  /** `hint` gives a button's key, where there are keys. Returns whether the user wants to start over. */
  gui(gui: Gui, stage: Stage, hint: (key: string) => string): boolean {
    const { seconds, share } = stage.driver.recorded;
    gui.fillBar(`${Math.floor(seconds)} s recorded`, share);
    gui.row([1, 1]);
    if (gui.button(`Save GLB${hint("G")}`)) this.save(stage.record());
    const wantsRestart = gui.button(`Restart${hint("R")}`);
    const { earlier } = this;
    if (earlier && gui.button(`Save the ${Math.floor(earlier.clip.duration)} s before`)) this.save(earlier);
    return wantsRestart;
  }
}
