import { execFileSync } from "node:child_process";

export const readPacked = (tarball, file) =>
  execFileSync("tar", ["-xzOf", tarball, `package/${file}`], { encoding: "utf8" });
