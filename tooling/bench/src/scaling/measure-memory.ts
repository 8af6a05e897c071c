// Usage: node --expose-gc measure-memory.js FILE. Prints the bytes per joint and frame that a clip keeps.
import {
  addStandardModules,
  ContactModule,
  GuidanceModule,
  type Motion,
  MotionModule,
  RootModule,
  TrackingModule,
} from "@ai4anim/animation";
import { loadMotion } from "@ai4anim/animation/node";

const COPIES = 20;

/** Every module is also used, both ways round, since some work their tables out on first use. */
async function loadAndUse(): Promise<Motion> {
  const motion = addStandardModules(await loadMotion(process.argv[2]));
  for (const options of [{ mirrored: false }, { mirrored: true }]) {
    motion.module(RootModule).sample([1], options);
    motion.module(MotionModule).sample([1], options);
    motion.module(ContactModule).contacts([1], options);
    motion.module(GuidanceModule).pose([1], options);
    motion.module(TrackingModule).sample([1], options);
  }
  return motion;
}

async function bytesInUse(): Promise<number> {
  // Buffers are given back a little after the collection that finds them.
  for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 20, globalThis.gc?.()));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const clips = [await loadAndUse()];
const before = await bytesInUse();
while (clips.length <= COPIES) clips.push(await loadAndUse());
console.log(((await bytesInUse()) - before) / COPIES / (clips[0].frameCount * clips[0].hierarchy.count));
