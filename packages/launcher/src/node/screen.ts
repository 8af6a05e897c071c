import { hasDisplay } from "@ai4anim/render-raylib";

/** Whether there seems to be a screen for a window or a browser. Unlike raylib, a browser also runs on Wayland alone. */
export function hasScreen(): boolean {
  return hasDisplay() || Boolean(process.env.WAYLAND_DISPLAY);
}
