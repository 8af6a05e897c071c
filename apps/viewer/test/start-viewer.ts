import "../../../packages/render/test/shared-mannequins.js";
import { MotionEditor } from "@ai4anim/ecs";
import viewer from "@ai4anim/viewer";
import { viewerApp } from "@ai4anim/viewer/node";
import { startFakeApp } from "../../../packages/render/test/fake-surface.js";

/** On a surface that draws nothing. Without `surveys`, it starts no worker. */
export async function startViewer(path, { surveys = false, edit = () => {}, ...options } = {}) {
  const app = await viewerApp(path);
  edit(app);
  const fake = await startFakeApp(viewer, { ...app, actions: surveys ? app.actions : undefined }, options);
  const entity = fake.engine.scene.find("Editor");
  const editor = entity.component(MotionEditor);
  const settled = () => fake.until(() => !editor.loading && !entity.components[1].draft?.surveying);
  return { ...fake, editor, settled };
}
