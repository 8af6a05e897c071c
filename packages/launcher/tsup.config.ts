import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  character: "src/character.ts",
  page: "src/page.ts",
  node: "src/node/index.ts",
  flags: "src/node/flags.ts",
});
