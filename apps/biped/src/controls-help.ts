import type { Gui, Input } from "@ai4anim/ecs";
import type { Biped } from "@ai4anim/locomotion";
import { showActionKeys } from "./action-panel.js";

/** For the device that is in use. */
export function showHelp(gui: Gui, input: Input, biped: Biped): void {
  if (input.hasGamepad) showGamepadHelp(gui, biped);
  else if (input.hasTouch) showTouchHelp(gui);
  else showKeyboardHelp(gui, biped);
}

function showTouchHelp(gui: Gui): void {
  gui.label("Move with the stick, and hold Run to run. Slide that thumb onto Jump for a running jump.");
  gui.label("Drag to look around, and pinch to zoom.");
}

function showKeyboardHelp(gui: Gui, biped: Biped): void {
  gui.keys(["KeyW", "KeyA", "KeyS", "KeyD"], "Move");
  gui.keys(["ShiftLeft"], "Run");
  showActionKeys(gui, biped, "keys");
  gui.keys(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"], "Face");
  gui.keys(["MouseRight"], "Face the pointer");
  gui.keys(["KeyQ", "KeyE"], "Change style");
  gui.keys(["MouseLeft", "MouseMiddle"], "Orbit, zoom");
}

function showGamepadHelp(gui: Gui, biped: Biped): void {
  gui.gamepad();
  gui.keys(["PadLeftStick"], "Move");
  gui.keys(["PadRightTrigger"], "Run");
  showActionKeys(gui, biped, "pad");
  gui.keys(["PadRightStick"], "Face");
  gui.keys(["PadLeftShoulder", "PadRightShoulder"], "Change style");
}
