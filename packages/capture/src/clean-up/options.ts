import type { RigFile } from "@ai4anim/animation";

/** Settings of the clean-up functions that need to know a body. */
export interface CleanUpOptions {
  /** Overrides what is recognised. */
  rig?: RigFile;
  /** Is told, in a sentence, when a clip is left as it is, or the result is doubtful. */
  onWarning?: (message: string) => void;
}
