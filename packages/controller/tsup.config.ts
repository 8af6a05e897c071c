import { library } from "../../tooling/config/tsup.js";

export default library({ index: "src/index.ts", quantize: "src/evaluator/quantize-onnx.ts" });
