import { inject } from "vitest";
import { readPacked } from "./tarball.js";

/**
 * What a package's packed README tells its reader to do. A `js` block is example.js, unless it opens with a comment that
 * names another file, and a comment after `console.log(…);` is what that line prints.
 */
export function readReadme(name) {
  const text = readPacked(inject("tarballs")[name], "README.md");
  const blocks = (language) => [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map((m) => m[1]);
  const [install, commands] = blocks("sh");
  return {
    installs: /^npm install (.*)\n$/.exec(install)[1].split(" "),
    commands,
    files: Object.fromEntries(blocks("js").map((code) => [/^\/\/ (\w+\.js)/.exec(code)?.[1] ?? "example.js", code])),
    prints: [...text.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map((match) => match[1]),
  };
}
