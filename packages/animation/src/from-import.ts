import type { ImportedFile } from "@ai4anim/import";
import { selectJoints } from "./edit-motion.js";
import { Hierarchy } from "./hierarchy.js";
import { Motion } from "./motion.js";

export interface FromImportOptions {
  /** The joints to keep, in order. End Sites may be listed, as `<parent>Site`. */
  joints?: readonly string[];
  /** Keeps End Sites as joints when no list is given. Default false. */
  endSites?: boolean;
}

/** The clips of an imported file. */
export function motionsFromImport(file: ImportedFile, options: FromImportOptions = {}): Motion[] {
  const hierarchy = new Hierarchy(
    file.nodes.map((node) => node.name),
    file.nodes.map((node) => node.parent),
  );
  const joints =
    options.joints ?? file.nodes.filter((node) => options.endSites || !node.isEndSite).map((node) => node.name);
  const keepsAll = !options.joints && joints.length === hierarchy.count;
  return file.clips.map(({ name, fps, positions, rotations }) => {
    const motion = new Motion({ name, hierarchy, framerate: fps, positions, rotations, rest: file.rest });
    return keepsAll ? motion : selectJoints(motion, joints);
  });
}
