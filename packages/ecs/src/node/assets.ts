import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { InputError } from "@ai4anim/math";

/** Finds files below a root folder, so that a program does not depend on where it is started from. */
export class Assets {
  root: string;
  private readonly firstRoot: string;

  /** Default: `Assets` in the working folder. */
  constructor(root = "Assets") {
    this.firstRoot = resolve(root);
    this.root = this.firstRoot;
  }

  resetRoot(): void {
    this.root = this.firstRoot;
  }

  /** An absolute path passes unchecked. A relative one is tried below the root, then without a leading `Assets/`. */
  resolve(path: string): string;
  resolve(paths: readonly string[]): string[];
  resolve(path: string | readonly string[]): string | string[] {
    if (typeof path !== "string") return path.map((item) => this.resolve(item));
    if (isAbsolute(path)) return path;
    const found = [path, path.replace(/^Assets[/\\]/, "")]
      .map((candidate) => join(resolve(this.root), candidate))
      .find(existsSync);
    if (found === undefined)
      throw new InputError(
        "missing-asset",
        `${path}: there is no such asset in ${this.root}. Check the name, or set the root.`,
      );
    return found;
  }
}
