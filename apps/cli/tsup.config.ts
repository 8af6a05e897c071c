import { library } from "../../tooling/config/tsup.js";

export default library({ main: "src/main.ts", start: "src/start.ts" });
