import { library } from "../../tooling/config/tsup.js";

export default library({ index: "src/index.ts", internal: "src/internal.ts", json: "src/json/index.ts" });
