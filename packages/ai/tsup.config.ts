import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  "load-runtime": "src/load-runtime.ts",
  "load-runtime-node": "src/node/load-runtime.ts",
  train: "src/train/index.ts",
  "sampler-worker": "src/train/sampler/worker.ts",
});
