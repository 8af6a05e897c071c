import { CAMERA_MODES, type Gui, type Scene } from "@ai4anim/ecs";
import type { CameraRig } from "./camera-rig.js";
import { QUALITIES } from "./pipeline/settings.js";
import type { SceneInspector } from "./scene-inspector.js";
import { stampedName } from "./stamped-name.js";
import type { SurfaceRenderer } from "./surface-renderer.js";

interface Shown {
  readonly renderer: SurfaceRenderer;
  readonly rig: CameraRig;
  readonly inspector: SceneInspector;
  readonly scene: Scene;
  /** Frames per second, once known. */
  readonly rate: number | undefined;
  readonly recordedSeconds: number | undefined;
}

/** "View" and "Scene", and the way back for a free camera that has lost its subject. */
export function showBuiltInPanels(gui: Gui, { renderer, rig, inspector, scene, rate, recordedSeconds }: Shown): void {
  gui.panel("View", { x: 1 }, () => {
    rig.mode = gui.dropdown("Camera", rig.mode, CAMERA_MODES);
    if (rig.mode === "free" && !renderer.input.hasTouch) {
      gui.keys(["MouseRight"], "Hold to look and fly");
      gui.keys(["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyE"], "Fly");
    }
    const quality = gui.dropdown("Quality", renderer.quality, QUALITIES);
    if (gui.changed) renderer.quality = quality;
    gui.row([1, 1]);
    if (gui.button("Screenshot")) void renderer.save(`${stampedName("screenshot")}.png`, renderer.screenshot());
    gui.toggle(
      recordedSeconds === undefined ? "Record" : `Stop  ${Math.floor(recordedSeconds)} s`,
      renderer.isRecording,
    );
    if (gui.changed) void (renderer.isRecording ? renderer.stopRecording() : renderer.startRecording());
    const count = scene.entities.length;
    // A video plays at its own rate.
    const speed = rate === undefined || renderer.isRecording ? "" : `${Math.round(rate)} fps   `;
    gui.label(`${speed}${count} ${count === 1 ? "entity" : "entities"}`);
  });
  gui.panel("Scene", { x: 1, folded: true }, () => inspector.showControls(gui, scene));
  inspector.showHandles(gui, scene);
  if (rig.hasLostTarget) gui.panel("Out of view", { x: 0.5 }, () => gui.button("Fly back") && rig.cut());
}
