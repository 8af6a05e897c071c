import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests import packages by their public names and get the source; only workers and the command line need a build.
  ssr: { resolve: { conditions: ["@ai4anim/source", "node"] } },
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    globalSetup: ["tooling/testing/src/announce-skips.ts"],
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
