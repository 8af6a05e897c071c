import { library } from "../../tooling/config/tsup.js";
import { embedModels } from "./scripts/embed-models.js";

const entry = {
  index: "src/index.ts",
  internal: "src/internal.ts",
  quantize: "src/evaluator/quantize-onnx.ts",
  "read-location": "src/model/read-location.ts",
  "read-location-node": "src/node/read-location.ts",
};

export default { ...library(entry), onSuccess: embedModels };
