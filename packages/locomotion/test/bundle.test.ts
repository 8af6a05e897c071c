import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("the controller bundles for a browser, with no file reader and no training stack", async () => {
  const { metafile } = await build({
    stdin: {
      contents: 'export { Biped } from "@ai4anim/locomotion";',
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    platform: "browser",
    format: "esm",
    conditions: ["@ai4anim/source"],
    external: ["onnxruntime-web"],
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContainEqual(expect.stringContaining("controller/src/simulation"));
  expect(inputs.filter((path) => /tensorflow|gltf|read-(bvh|fbx|amc)|\/train\//.test(path))).toEqual([]);
});
