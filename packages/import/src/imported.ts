import { InputError, type Pose } from "@ai4anim/math";

export interface ImportedNode {
  readonly name: string;
  /** Index into the nodes, -1 for a root. Parents come first. */
  readonly parent: number;
  /** Marks only where a bone ends, as a BVH End Site does. */
  readonly isEndSite: boolean;
}

/** World transforms of every node, [frame][node]. */
export interface ImportedClip extends Pose {
  readonly name: string;
  readonly fps: number;
  readonly frameCount: number;
}

/** Something odd in a file that did not stop the import. */
export interface ImportWarning {
  readonly code: string;
  readonly message: string;
}

/** What a file holds, in the file's own units and axes unless `scale` was given. */
export interface ImportedFile {
  readonly nodes: readonly ImportedNode[];
  /** World transforms with no animation applied. */
  readonly rest: Pose;
  readonly clips: readonly ImportedClip[];
  readonly warnings: readonly ImportWarning[];
}

export interface ImportOptions {
  /** Names the file in errors, and its stem names the clip. */
  fileName?: string;
  /** Multiplies all translations: 0.01 turns centimetres into metres. Default 1. */
  scale?: number;
}

export interface Importer {
  /** Lower case, with the dot. */
  readonly extensions: readonly string[];
  read(bytes: Uint8Array, options?: ImportOptions): ImportedFile | Promise<ImportedFile>;
}

/** A file that cannot be read. */
export class ImportError extends InputError {
  override readonly name: string = "ImportError";
  readonly fileName: string;
  /** Counts from 1. */
  readonly line: number | undefined;

  constructor(code: string, fileName: string, cause: string, line?: number) {
    super(code, `${fileName}${line === undefined ? "" : `, line ${line}`}: ${cause}`);
    this.fileName = fileName;
    this.line = line;
  }
}

/** A path's last part, without its extension. */
export function fileStem(path: string): string {
  return path.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/, "");
}
