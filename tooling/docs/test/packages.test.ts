import { join } from "node:path";
import { publishedPackages } from "@ai4anim/release/packages";
import { REPOSITORY } from "@ai4anim/testing";
import { expect, test } from "vitest";
import { entryPoints } from "../src/entry-points.js";
import { pageAt } from "./pages.js";

const short = (name) => name.replace("@ai4anim/", "");

test("the table of packages has every package and subpath, and no other", () => {
  const namesIn = ({ text }) => [...text.matchAll(/`(.*?)`/g)].map(([, name]) => name);
  const { rows } = pageAt("docs/architecture.md")
    .all("table")
    .find(({ header }) => header[0].text === "`@ai4anim/`");
  const listed = rows.flatMap(([names, , subpaths]) =>
    namesIn(names).flatMap((name) => ["", ...namesIn(subpaths)].map((subpath) => name + subpath)),
  );
  const real = [...entryPoints().keys(), ...publishedPackages().map(({ manifest }) => manifest.name)];
  expect(new Set(listed)).toEqual(new Set(real.map(short)));
});

test("the diagram's arrows are dependencies, and lead to all the others", () => {
  const diagram = pageAt("docs/architecture.md").all("code").at(-1).text;
  const arrows = [...diagram.matchAll(/(\S+) --> (\S+)/g)];
  const next = (name) => arrows.filter(([, from]) => from === name).map(([, , to]) => to);
  const reached = (name) => next(name).flatMap((to) => [to, ...reached(to)]);
  const libraries = publishedPackages()
    .filter(({ folder }) => folder.startsWith(join(REPOSITORY, "packages")))
    .map(({ manifest }) => manifest);
  expect(new Set(arrows.flatMap(([, ...ends]) => ends))).toEqual(new Set(libraries.map(({ name }) => short(name))));
  for (const { name, dependencies = {} } of libraries) {
    const used = Object.keys(dependencies)
      .filter((other) => other.startsWith("@ai4anim/"))
      .map(short);
    expect(used, name).toEqual(expect.arrayContaining(next(short(name))));
    expect(reached(short(name)), name).toEqual(expect.arrayContaining(used));
  }
});
