import { bodyFromImport, characterFromImport, type Skeleton, type SkinnedBody } from "@ai4anim/animation";
import type { ImportedFile } from "@ai4anim/import";
import { OwnSkeletonRetargeter } from "./own-skeleton-retargeter.js";

/** A creature's file, ready to show its model's poses. */
export interface OwnMesh {
  /** Its `target` is the file's skeleton. */
  readonly retargeter: OwnSkeletonRetargeter;
  /** Absent for a file with no mesh. */
  readonly body: SkinnedBody | undefined;
  /** All that was in the file, for writers. */
  readonly source: ImportedFile;
}

/** The creature in an imported file, for a model's skeleton. Throws if that was not found in this creature. */
export function importOwnMesh(file: ImportedFile, trained: Skeleton): OwnMesh {
  const { skeleton } = characterFromImport(file);
  return {
    retargeter: new OwnSkeletonRetargeter(trained, skeleton),
    body: bodyFromImport(file, skeleton),
    source: file,
  };
}
