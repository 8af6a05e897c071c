import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  internal: "src/internal.ts",
  read: "src/read/index.ts",
  node: "src/node/index.ts",
  mannequin: "src/mannequin/index.ts",
});
