import { library } from "../../tooling/config/tsup.js";

export default library({ index: "src/index.ts", node: "src/node/index.ts", internal: "src/internal.ts" });
