import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";
import Slugger from "github-slugger";
import { marked } from "marked";
import { expect, test } from "vitest";
import { PAGES, pageAt } from "./pages.js";

const linksOf = (page) => [...page.all("link"), ...page.all("image")].map(({ href }) => href);

function anchorsOf(file) {
  const slugger = new Slugger();
  const plain = ({ tokens, text }) => tokens?.map(plain).join("") ?? text;
  const headings = marked.lexer(readFileSync(file, "utf8")).filter(({ type }) => type === "heading");
  return headings.map((heading) => slugger.slug(plain(heading)));
}

function resolves(from, link) {
  const [path, anchor] = link.split("#");
  const file = join(REPOSITORY, path ? join(dirname(from), path) : from);
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

for (const page of PAGES) {
  test(`the links of ${page.path} resolve`, () => {
    expect(linksOf(page).filter((link) => !/^https?:/.test(link) && !resolves(page.path, link))).toEqual([]);
  });
}

test("a link to no file or no heading does not", () => {
  const links = ["docs/none.md", "docs/three.md#none", "#none", "docs/three.md#threejs"];
  expect(links.map((link) => resolves("README.md", link))).toEqual([false, false, false, true]);
});

test("the README leads to every page", () => {
  const links = linksOf(pageAt("README.md"));
  expect(PAGES.map(({ path }) => path).filter((path) => !links.includes(path))).toEqual(["README.md"]);
});
