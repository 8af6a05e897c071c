import { type FrameRange, Motion, trimMotion, withRootMotion, writeMotionNpz } from "@ai4anim/animation";
import type { Gui, MotionEditor, Renderer } from "@ai4anim/ecs";
import type { ClipLibrary } from "./clip-library.js";
import type { Selection } from "./selection.js";

const SWITCHES = ["Smooth", "Fix feet", "Loop", "In place"] as const;
const FORMATS = ["glb", "fbx", "bvh", "npz"] as const;

type Edits = { readonly [Name in (typeof SWITCHES)[number]]?: boolean } & { readonly trim?: FrameRange };

/** Previews the options of `convert` on the clip that is shown, and exports it. The file itself never changes. */
export class CleanUp {
  private edits: Edits = {};
  private format: (typeof FORMATS)[number] = "glb";

  constructor(
    private readonly editor: MotionEditor,
    private readonly library: ClipLibrary,
    private readonly renderer: Renderer,
  ) {}

  /** Whether the frames that are shown are no longer those of the file. */
  get isCut(): boolean {
    return Boolean(this.edits.trim || this.edits.Loop);
  }

  reset(): void {
    this.edits = {};
    this.library.preview = undefined;
  }

  gui(gui: Gui, selection: Selection): void {
    const { edits } = this;
    for (const [i, name] of SWITCHES.entries()) {
      if (i % 2 === 0) gui.row([1, 1]);
      const isOn = gui.toggle(name, edits[name] ?? false);
      if (gui.changed) void this.preview({ ...edits, [name]: isOn });
    }
    gui.toggle("Trim to the marked frames", edits.trim !== undefined);
    if (gui.changed) this.toggleTrim(selection);
    gui.row([1, 1]);
    this.format = gui.dropdown("As", this.format, FORMATS);
    if (gui.button("Export")) this.export();
  }

  private toggleTrim(selection: Selection): void {
    const trim = this.isCut ? undefined : selection.frames;
    if (trim || this.edits.trim) void this.preview({ ...this.edits, trim });
    else
      this.renderer.notify(
        this.isCut ? "Turn Loop off first." : "First mark frames, on the timeline's lower bar.",
        "warning",
      );
    selection.clear();
  }

  private async preview(edits: Edits): Promise<void> {
    const { editor, library, renderer } = this;
    const { shownIndex, motion, time } = editor;
    const onWarning = (message: string): void => renderer.notify(message, "warning");
    const before = [this.edits, library.preview] as const;
    this.edits = edits;
    library.preview = { entry: editor.dataset.entries[shownIndex], edit: (clip) => cleanUp(clip, edits, onWarning) };
    await editor.open(shownIndex);
    if (this.edits !== edits) return;
    if (editor.motion === motion) [this.edits, library.preview] = before;
    else if (editor.motion?.frameCount === motion?.frameCount) editor.time = time;
  }

  /** As it is shown, but at its own size. */
  private export(): void {
    const { editor, library, format } = this;
    const { motion, mirrored, dataset, shownIndex } = editor;
    if (!motion) return;
    motion.scale = 1;
    const clip = new Motion({ ...motion, ...motion.sample(undefined, { mirrored }) });
    const body = library.bodyOf(motion);
    const write = async (): Promise<Uint8Array> => {
      if (format === "npz") return writeMotionNpz(clip);
      const { writeBvh, writeFbx, writeGlb } = await import("@ai4anim/export");
      return format === "bvh"
        ? new TextEncoder().encode(writeBvh(clip))
        : { glb: writeGlb, fbx: writeFbx }[format](clip, { body });
    };
    const name = dataset.entries[shownIndex]?.name ?? motion.name;
    void this.renderer.save(`${name}${mirrored ? "_mirrored" : ""}.${format}`, write());
  }
}

/** In the order that `convert` has. */
async function cleanUp(clip: Motion, edits: Edits, onWarning: (message: string) => void): Promise<Motion> {
  const { closeLoop, findLoop, fixFeet, smoothMotion } = await import("@ai4anim/capture");
  let motion = edits.trim ? trimMotion(clip, edits.trim) : clip;
  if (edits.Smooth) motion = smoothMotion(motion);
  if (edits.Loop) motion = closeLoop(trimMotion(motion, findLoop(motion, { onWarning })));
  if (edits["Fix feet"]) motion = fixFeet(motion, { onWarning });
  return withRootMotion(motion, edits["In place"] ? "in-place" : "keep");
}
