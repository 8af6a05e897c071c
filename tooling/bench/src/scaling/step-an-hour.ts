// A process of its own, with --expose-gc. One character walks, runs and stands on hills, in each style in turn.
import { GCProfiler } from "node:v8";
import { Controller } from "@ai4anim/controller";
import { sum } from "@ai4anim/math";

const STEPS_PER_MINUTE = 3600;

const hero = await Controller.load("biped", { ground: (x, z) => 0.2 * Math.sin(x) * Math.sin(z) });
const commands = Array.from({ length: 100 }, (_, i) => ({
  velocity: [(i % 4) * Math.sin(i), (i % 4) * Math.cos(i)],
  style: hero.styles[i % hero.styles.length],
  lookAt: [0, 1.5, 0],
}));

function play(minutes: number): void {
  for (let step = 0; step < minutes * STEPS_PER_MINUTE; step++)
    hero.step(1 / 60, commands[(step >> 7) % commands.length]);
}

function heldBytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

play(10);
const before = heldBytes();
const profiler = new GCProfiler();
profiler.start();
play(60);
const collections = profiler.stop().statistics.map(({ cost, beforeGC, afterGC }) => ({
  milliseconds: cost / 1000,
  bytes: beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
}));
const row = {
  Collections: collections.length,
  "Their time in all, ms": sum(collections.map(({ milliseconds }) => milliseconds)),
  "Garbage per step, bytes": sum(collections.map(({ bytes }) => bytes)) / (60 * STEPS_PER_MINUTE),
  "Growth, KB": (heldBytes() - before) / 1000,
};
console.log(JSON.stringify(row));
