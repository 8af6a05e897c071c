import type { ImportOptions } from "@ai4anim/import";
import type { CharacterSettings } from "@ai4anim/launcher/character";

export interface ViewerSettings extends Pick<ImportOptions, "limits" | "amcFps"> {
  /** File i is the resource `files/i`. */
  readonly fileNames: readonly string[];
  /** Whether the files are on disk, and so can be prepared for training. */
  readonly hasFolder?: boolean;
  readonly character?: CharacterSettings;
}
