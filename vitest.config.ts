import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import packages by their public names and get the source; only workers and the command line need a build.
  ssr: { resolve: { conditions: ["@ai4anim/source", "node"] } },
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    globalSetup: ["tooling/testing/src/announce-skips.ts"],
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
