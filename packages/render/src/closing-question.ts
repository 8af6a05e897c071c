import type { Gui, UnsavedWork } from "@ai4anim/ecs";

type State = "quiet" | "asking" | "saving" | "discarded";

/** Keeps a window open until the user has said what becomes of their unsaved work. */
export class ClosingQuestion {
  private state: State = "quiet";

  /** Call on every frame. `isWanted` says whether the user has just tried to close the window. */
  mayClose(isWanted: boolean, work: UnsavedWork | undefined): boolean {
    if (isWanted && this.state === "quiet") this.state = "asking";
    return this.state === "discarded" || (this.state !== "quiet" && !work);
  }

  get isDiscarded(): boolean {
    return this.state === "discarded";
  }

  show(gui: Gui, work: UnsavedWork | undefined): void {
    if (this.state !== "asking" || !work) return;
    const answer = (state: State) => (): void => {
      this.state = state;
    };
    gui.panel("Save before closing?", { x: 0.5, y: 0.3, width: 340, onClose: answer("quiet") }, () => {
      gui.label(work.description);
      gui.row([1, 1, 1]);
      if (gui.button("Save")) {
        this.state = "saving";
        // If the work is still unsaved after that, the question comes again.
        void work.save().finally(answer("asking"));
      }
      if (gui.button("Discard")) this.state = "discarded";
      if (gui.button("Cancel")) this.state = "quiet";
    });
  }
}
