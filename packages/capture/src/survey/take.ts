import type { HumanoidRig, Motion, RigFile } from "@ai4anim/animation";
import type { ManifestClip } from "../manifest.js";

export interface Take {
  /** Its `take` is set if the file has several. */
  readonly entry: ManifestClip;
  /** For reports: the file, and the take if it has several. */
  readonly name: string;
  /** Only the joints of the rig, in the file's units and axes. */
  readonly motion: Motion;
  readonly rig: HumanoidRig;
  readonly override: RigFile;
  /** Frames in which a value was not a number. */
  readonly gaps: readonly number[];
}
