import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY: string = fileURLToPath(new URL("../../..", import.meta.url));

/** Reference values and capture that may not be redistributed, and so live outside the repository. */
export const SHARED_DIR: string = resolve(REPOSITORY, process.env.SHARED_DIR ?? "../shared");
export const hasShared: boolean = existsSync(join(SHARED_DIR, "reference"));

export function sharedPath(...parts: string[]): string {
  return join(SHARED_DIR, ...parts);
}

/** Pass vitest's `afterAll` or `onTestFinished`, which removes the folder. */
export function temporaryFolder(cleanUp: (remove: () => void) => void): string {
  const folder = mkdtempSync(join(tmpdir(), "ai4anim-"));
  cleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
