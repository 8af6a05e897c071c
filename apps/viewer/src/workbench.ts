import type { DatasetEntry } from "@ai4anim/animation";
import { COLORS, type Color, Component, type Entity, type Gui, type MotionEditor, type Renderer } from "@ai4anim/ecs";
import { CleanUp } from "./clean-up.js";
import type { ClipLibrary } from "./clip-library.js";
import type { Draft } from "./prepare/draft.js";
import { entriesOf, type TakeName } from "./prepare/labels.js";
import { type ShownTake, TrainingPanel } from "./prepare/training-panel.js";
import { Selection } from "./selection.js";

/** What the viewer adds to the motion editor: marking frames, preparing them for training, and clean-up. It must come after the editor. */
export class Workbench extends Component {
  readonly selection: Selection;
  private readonly training: TrainingPanel | undefined;
  private readonly cleanUp: CleanUp;
  private entry: DatasetEntry | undefined;

  constructor(
    entity: Entity,
    private readonly editor: MotionEditor,
    private readonly library: ClipLibrary,
    private readonly renderer: Renderer,
    readonly draft: Draft | undefined,
  ) {
    super(entity);
    this.selection = new Selection(editor);
    this.cleanUp = new CleanUp(editor, library, renderer);
    this.training = draft && new TrainingPanel(draft);
  }

  /** Dim for a clip that is left out of training. */
  colorOf(entry: DatasetEntry): Color | undefined {
    const name = this.nameOf(entry);
    return name && this.draft?.clips && entriesOf(this.draft.clips, name).length === 0 ? COLORS.gray : undefined;
  }

  override update(): void {
    const { editor, selection, renderer } = this;
    const entry = editor.dataset.entries[editor.shownIndex];
    if (entry !== this.entry) {
      selection.clear();
      this.cleanUp.reset();
    }
    this.entry = entry;
    selection.applyShortcuts(renderer.input);
    this.training?.applyShortcuts(renderer.input);
    this.draft?.update(this.take?.file);
  }

  override gui(gui: Gui): void {
    const { editor, selection, training, cleanUp, take } = this;
    const { motion } = editor;
    const { chooseFiles } = this.renderer;
    if (chooseFiles) gui.panel("Clips", {}, () => gui.button("Open files…") && chooseFiles());
    if (motion) gui.panel("Timeline", {}, () => this.showRanges(gui, motion.frameAt(editor.time)));
    gui.panel("Training", { folded: !training }, () => {
      if (training && cleanUp.isCut) gui.label("Turn Trim and Loop off to choose frames for training.");
      else if (!training || (motion && !take && this.draft?.clips))
        gui.label('To choose frames and styles for training, open the clips\' folder with "ai4anim view FOLDER".');
      training?.gui(gui, take, selection);
    });
    if (motion) gui.panel("Clean up", { x: 1 }, () => cleanUp.gui(gui, selection));
    training?.showCoverage(gui);
  }

  private get take(): ShownTake | undefined {
    const name = this.entry && !this.cleanUp.isCut ? this.nameOf(this.entry) : undefined;
    return name && this.editor.motion && { ...name, frameCount: this.editor.motion.frameCount };
  }

  /** Only the files that the viewer was launched with have a place in the manifest. */
  private nameOf(entry: DatasetEntry): TakeName | undefined {
    const { place, take, takes } = this.library.originOf(entry);
    const file = place === undefined ? undefined : this.draft?.opened?.files[place];
    return file === undefined ? undefined : { file, take, takes };
  }

  private showRanges(gui: Gui, frame: number): void {
    const { training, take } = this;
    const stretches = take && training?.stretches(take);
    const ranges = take && training && stretches?.map((stretch) => training.toBarRange(stretch, take.frameCount));
    this.selection.showBar(gui, ranges ?? []);
    if (!take || (!stretches && this.draft?.problem)) return;
    const here = stretches?.find(({ frames }) => frames[1] >= frame);
    if (!here) gui.label("Surveying…");
    else
      gui.label(
        here.style === undefined ? `Training skips this: ${here.reason}` : `Training uses this as ${here.style}`,
      );
  }
}
