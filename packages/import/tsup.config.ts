import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  deflate: "src/deflate.ts",
  "deflate-node": "src/node/deflate.ts",
  internal: "src/internal.ts",
});
