import type { ImportOptions } from "@ai4anim/import/core";

/**
 * File i is the resource `files/i`. The resource `files/i/siblings` is a JSON list of the other files that it needs,
 * and `files/i/siblings/k` is number k of them.
 */
export interface ViewerSettings extends Pick<ImportOptions, "limits" | "amcFps"> {
  readonly fileNames: readonly string[];
}
