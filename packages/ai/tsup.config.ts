import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  train: "src/train/index.ts",
  "sampler-worker": "src/train/sampler/worker.ts",
});
