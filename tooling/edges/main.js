import { fileURLToPath } from "node:url";
import { findBadEdges } from "./edges.js";

const faults = findBadEdges(fileURLToPath(new URL("../..", import.meta.url)));
console.log(faults.join("\n") || "All imports between packages are allowed.");
process.exitCode = faults.length > 0 ? 1 : 0;
