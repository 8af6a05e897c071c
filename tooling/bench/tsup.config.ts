import { library } from "../config/tsup.js";

// Each entry but the first is run as a process of its own.
export default library({
  main: "src/main.ts",
  ai4anim: "src/contenders/ai4anim.ts",
  three: "src/contenders/three.ts",
  babylon: "src/contenders/babylon.ts",
  "measure-memory": "src/scaling/measure-memory.ts",
  "step-an-hour": "src/scaling/step-an-hour.ts",
  "convert-and-sample": "src/scaling/convert-and-sample.ts",
  "sampled-features": "src/scaling/sampled-features.ts",
  "read-one": "src/scaling/read-one.ts",
  "write-sample": "src/scaling/write-sample.ts",
});
