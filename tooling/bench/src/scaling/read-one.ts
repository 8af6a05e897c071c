import { readMotionFile } from "@ai4anim/animation/node";

const start = performance.now();
await readMotionFile(process.argv[2]);
console.log(
  JSON.stringify({ seconds: (performance.now() - start) / 1000, megabytes: process.resourceUsage().maxRSS / 1000 }),
);
