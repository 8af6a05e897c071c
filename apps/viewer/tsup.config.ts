import { library } from "../../tooling/config/tsup.js";

export default library({ app: "src/app.ts", node: "src/node/index.ts", "survey-worker": "src/node/survey-worker.ts" });
