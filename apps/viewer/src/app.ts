import { Dataset } from "@ai4anim/animation";
import { MOTION_EXTENSIONS } from "@ai4anim/animation/read";
import { type DroppedFile, MotionEditor } from "@ai4anim/ecs";
import { type App, fileResource } from "@ai4anim/launcher";
import { readCharacter } from "@ai4anim/launcher/character";
import { InputError } from "@ai4anim/math";
import { ClipLibrary } from "./clip-library.js";
import { showHelp } from "./help.js";
import { Draft } from "./prepare/draft.js";
import type { ViewerSettings } from "./settings.js";
import { Workbench } from "./workbench.js";

/** Others come along as siblings. If none is a motion file the first is tried anyway, so that the user is told what it is. */
function motionFilesAmong(files: readonly DroppedFile[]): readonly DroppedFile[] {
  const found = files.filter(({ name }) =>
    MOTION_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension)),
  );
  return found.length > 0 ? found : files.slice(0, 1);
}

/** A run of set frames would have to wait for the survey, so it has one only for a folder of up to this many files. */
const MOST_FILES_AWAITED = 20;

/** The motion editor as an app. `viewerApp` of `/node` gathers its settings and resources. */
const viewer: App<ViewerSettings> = async (context) => {
  const { renderer, settings, send } = context;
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
      const { length } = settings.fileNames;
      const surveys = settings.hasFolder && (mode !== "manual" || (length > 1 && length <= MOST_FILES_AWAITED));
      const draft = surveys && send ? new Draft(send, renderer) : undefined;
      editor = scene.createEntity("Editor").addComponent(MotionEditor, new Dataset([]), {
        renderer,
        bodyOf: (motion) => library.bodyOf(motion),
        colorOf: (entry) => workbench.colorOf(entry),
        remove: (entry) => library.remove(entry),
      });
      const workbench: Workbench = editor.entity.addComponent(Workbench, editor, library, renderer, draft);
      library.list(settings.fileNames.map((name, i) => fileResource(context, `files/${i}`, name)));
      // A run of a set number of frames has nobody to read the error's panel and choose another clip.
      if (mode !== "manual") return;
      await editor.open(0);
      if (editor.error) throw new InputError("bad-clip", editor.error);
      await draft?.surveying;
    },
    update() {
      const dropped = motionFilesAmong(renderer.input.droppedFiles);
      if (dropped.length === 0) return;
      editor.search = "";
      void library.add(dropped).then((first) => editor.open(first));
    },
    gui: (gui) => gui.panel("Help", { y: 1, folded: settings.hasFolder }, () => showHelp(gui, renderer.input)),
  };
};

export default viewer;
