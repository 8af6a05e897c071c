import { bundleForBrowsers } from "../../tooling/config/bundle.js";
import { library } from "../../tooling/config/tsup.js";

const entry = {
  index: "src/index.ts",
  deflate: "src/deflate.ts",
  "deflate-node": "src/node/deflate.ts",
  "gltf-transform": "src/gltf/gltf-transform.ts",
  internal: "src/internal.ts",
};

export default {
  ...library(entry),
  onSuccess: () => bundleForBrowsers("dist/gltf-transform.js", "dist/gltf-transform-browser", { external: ["node:*"] }),
};
