// Usage: write-sample.js FORMAT FRAMES FOLDER. Prints the path of the file to read.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SAMPLE_WRITERS } from "./sample-files.js";

const [format, frames, folder] = process.argv.slice(2);
const paths = Object.entries(await SAMPLE_WRITERS[format](Number(frames))).map(([extension, content]) => {
  const path = join(folder, `${frames}.${extension}`);
  writeFileSync(path, content);
  return path;
});
console.log(JSON.stringify(paths[0]));
