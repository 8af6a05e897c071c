import type { Gui, Input } from "@ai4anim/ecs";

/** For the device that is in use. */
export function showHelp(gui: Gui, input: Input): void {
  if (input.hasTouch) {
    gui.label("Drag to look around, and pinch to zoom.");
    gui.label("Drag along the lower bar of the timeline to mark frames.");
    return;
  }
  gui.keys(["Space"], "Play or pause");
  gui.keys(["ArrowLeft", "ArrowRight"], "Step");
  gui.keys(["ArrowUp", "ArrowDown"], "Change clip");
  gui.keys(["KeyI", "KeyO"], "Mark from, to here");
  gui.keys(["ControlLeft", "KeyZ", "KeyY", "KeyS"], "Undo, redo, save");
  gui.keys(["KeyM"], "Mirror");
  gui.keys(["MouseLeft", "MouseMiddle"], "Orbit, zoom");
  gui.label("Drop files or a folder to open them.");
}
