import type { Gui } from "@ai4anim/ecs";

export function showKeyboardHelp(gui: Gui): void {
  gui.keys(["KeyW", "KeyA", "KeyS", "KeyD"], "Move");
  gui.keys(["ShiftLeft"], "Run");
  gui.keys(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"], "Face");
  gui.keys(["MouseRight"], "Face the pointer");
  gui.keys(["KeyQ", "KeyE"], "Change style");
  gui.keys(["MouseLeft", "MouseMiddle"], "Orbit, zoom");
}

export function showGamepadHelp(gui: Gui): void {
  gui.gamepad();
  gui.keys(["PadLeftStick"], "Move");
  gui.keys(["PadRightTrigger"], "Run");
  gui.keys(["PadRightStick"], "Face");
  gui.keys(["PadLeftShoulder", "PadRightShoulder"], "Change style");
}
