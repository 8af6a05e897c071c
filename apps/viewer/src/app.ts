import { Dataset } from "@ai4anim/animation";
import { MOTION_EXTENSIONS } from "@ai4anim/animation/read";
import { type DroppedFile, type Gui, MotionEditor } from "@ai4anim/ecs";
import { type App, fileResource } from "@ai4anim/launcher";
import { readCharacter } from "@ai4anim/launcher/character";
import { InputError } from "@ai4anim/math";
import { ClipLibrary } from "./clip-library.js";
import type { ViewerSettings } from "./settings.js";

/** Others come along as siblings. If none is a motion file the first is tried anyway, so that the user is told what it is. */
function motionFilesAmong(files: readonly DroppedFile[]): readonly DroppedFile[] {
  const found = files.filter(({ name }) =>
    MOTION_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension)),
  );
  return found.length > 0 ? found : files.slice(0, 1);
}

function showKeys(gui: Gui): void {
  gui.keys(["Space"], "Play or pause");
  gui.keys(["ArrowLeft", "ArrowRight"], "Step");
  gui.keys(["ArrowUp", "ArrowDown"], "Change clip");
  gui.keys(["KeyM"], "Mirror");
  gui.keys(["MouseLeft", "MouseMiddle"], "Orbit, zoom");
  gui.label("Drop files or a folder to open them.");
}

/** The motion editor as an app. `viewerApp` of `/node` gathers its settings and resources. */
const viewer: App<ViewerSettings> = async (context) => {
  const { renderer, settings } = context;
  const character = settings.character && (await readCharacter(context, settings.character));
  let editor: MotionEditor;
  const library = new ClipLibrary(
    { limits: settings.limits, amcFps: settings.amcFps, character },
    {
      onChange: (dataset) => {
        editor.dataset = dataset;
      },
      onWarning: (message) => renderer.notify(message, "warning"),
    },
  );
  return {
    async start({ scene, mode }) {
      const bodyOf = library.bodyOf.bind(library);
      editor = scene.createEntity("Editor").addComponent(MotionEditor, new Dataset([]), { renderer, bodyOf });
      library.add(settings.fileNames.map((name, i) => fileResource(context, `files/${i}`, name)));
      // A run of a set number of frames has nobody to read the error's panel and choose another clip.
      if (mode !== "manual") return;
      await editor.open(0);
      if (editor.error) throw new InputError("bad-clip", editor.error);
    },
    update() {
      const dropped = motionFilesAmong(renderer.input.droppedFiles);
      if (dropped.length === 0) return;
      editor.search = "";
      void editor.open(library.add(dropped));
    },
    gui: (gui) => gui.panel("Keys", { x: 0, y: 0.95 }, () => showKeys(gui)),
  };
};

export default viewer;
