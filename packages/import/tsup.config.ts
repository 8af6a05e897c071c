import { library } from "../../tooling/config/tsup.js";

export default library({ index: "src/index.ts", core: "src/core.ts" });
