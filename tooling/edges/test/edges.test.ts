import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../../testing/src/shared.js";
import { findBadEdges } from "../edges.js";

function check(code, dependencies = ["@ai4anim/math"], file = "index.ts") {
  const root = temporaryFolder(onTestFinished);
  mkdirSync(join(root, "packages/ik/src/node"), { recursive: true });
  writeFileSync(
    join(root, "packages/ik/package.json"),
    JSON.stringify({ dependencies: Object.fromEntries(dependencies.map((name) => [name, "*"])) }),
  );
  writeFileSync(join(root, "packages/ik/src", file), code);
  return findBadEdges(root).join();
}

test("allowed imports pass", () =>
  expect(check('import "@ai4anim/math"; import "node:fs";', undefined, "node/index.ts")).toBe(""));
test("a dependency against the table fails", () =>
  expect(check("", ["@ai4anim/ecs"])).toMatch(/may not depend on @ai4anim\/ecs/));

test.each([
  ['await import("@ai4anim/ecs");', /not among the package's dependencies/],
  ['export * from "../../ecs/src/index.js";', /outside the package/],
  ['export * as ecs from "@ai4anim/ecs";', /not among the package's dependencies/],
  ['import "fs";', /does not run in a browser/],
  ['export * from "./node/files.js";', /does not run in a browser/],
])("%s fails", (code, message) => expect(check(code)).toMatch(message));
