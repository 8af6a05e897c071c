import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  internal: "src/internal.ts",
  quantize: "src/evaluator/quantize-onnx.ts",
  "read-location": "src/model/read-location.ts",
  "read-location-node": "src/node/read-location.ts",
});
