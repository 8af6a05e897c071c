import {
  canOpenWindows,
  findChromium,
  findNumpyPython,
  findPythonWith,
  hasBlender,
  hasFfmpeg,
  hasTfjsNode,
} from "./programs.js";
import { hasShared, SHARED_DIR } from "./shared.js";

/** Ends the run before its first test if a window is required and cannot be had. */
export function setup(): void {
  if (process.env.REQUIRE_RAYLIB) canOpenWindows();
}

/** Says, after the run, which kinds of test could not run here. */
export function teardown(): void {
  const missing = [
    !hasShared && `tests against reference values and real capture: no data at ${SHARED_DIR} (set SHARED_DIR)`,
    !hasBlender() && "tests that open our files in Blender: blender is not on the PATH",
    !findNumpyPython() && "tests that exchange files with NumPy: no python3 with numpy",
    !findPythonWith("onnx") && "tests that check our exports with onnx: no python3 with onnx (set PYTHON)",
    !findPythonWith("torch") && "the test that trains in PyTorch: no python3 with torch (set PYTHON)",
    !hasTfjsNode() && "tests of the tfjs-node back end: @tensorflow/tfjs-node is not installed (set NODE_PATH)",
    !findChromium() && "tests in a browser: there is no Chromium (set CHROME_PATH)",
    !canOpenWindows() && "tests in a raylib window: they need raylib's binary (or AI4ANIM_RAYLIB), Xvfb and xdotool",
    !hasFfmpeg() && "tests of video: ffmpeg is not on the PATH",
  ];
  for (const kind of missing) if (kind) console.log(`Skipped ${kind}.`);
}
