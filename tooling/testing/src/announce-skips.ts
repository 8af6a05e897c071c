import { findNumpyPython, hasBlender } from "./programs.js";
import { hasShared, SHARED_DIR } from "./shared.js";

/** Says, after the run, which kinds of test could not run here. */
export function teardown(): void {
  const missing = [
    !hasShared && `tests against reference values and real capture: no data at ${SHARED_DIR} (set SHARED_DIR)`,
    !hasBlender() && "tests that open our files in Blender: blender is not on the PATH",
    !findNumpyPython() && "tests that exchange files with NumPy: no python3 with numpy",
  ];
  for (const kind of missing) if (kind) console.log(`Skipped ${kind}.`);
}
