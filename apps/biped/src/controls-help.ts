import type { Gui, Input } from "@ai4anim/ecs";

/** For the device that is in use. */
export function showHelp(gui: Gui, input: Input): void {
  if (input.hasGamepad) showGamepadHelp(gui);
  else if (input.hasTouch) showTouchHelp(gui);
  else showKeyboardHelp(gui);
}

function showTouchHelp(gui: Gui): void {
  gui.label("Move with the stick, and hold Run to run.");
  gui.label("Drag to look around, and pinch to zoom.");
}

function showKeyboardHelp(gui: Gui): void {
  gui.keys(["KeyW", "KeyA", "KeyS", "KeyD"], "Move");
  gui.keys(["ShiftLeft"], "Run");
  gui.keys(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"], "Face");
  gui.keys(["MouseRight"], "Face the pointer");
  gui.keys(["KeyQ", "KeyE"], "Change style");
  gui.keys(["MouseLeft", "MouseMiddle"], "Orbit, zoom");
}

function showGamepadHelp(gui: Gui): void {
  gui.gamepad();
  gui.keys(["PadLeftStick"], "Move");
  gui.keys(["PadRightTrigger"], "Run");
  gui.keys(["PadRightStick"], "Face");
  gui.keys(["PadLeftShoulder", "PadRightShoulder"], "Change style");
}
