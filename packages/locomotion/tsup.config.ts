import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  metrics: "src/metrics/index.ts",
  node: "src/node/index.ts",
  train: "src/train/index.ts",
});
