import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";
import { marked } from "marked";

function readPage(path) {
  const text = readFileSync(join(REPOSITORY, path), "utf8");
  const top = marked.lexer(text);
  const tokens = [];
  marked.walkTokens(top, (token) => void tokens.push(token));
  return { path, text, top, all: (type) => tokens.filter((token) => token.type === type) };
}

/** The README and every page of the manual. `top` has a page's outermost tokens, and `all` those of one type. */
export const PAGES = [
  "README.md",
  ...readdirSync(join(REPOSITORY, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
].map(readPage);

export const pageAt = (path) => PAGES.find((page) => page.path === path);

const EXTENSIONS = { ts: "ts", typescript: "ts", js: "js", javascript: "js", mjs: "js" };

/** Its recipes need other engines, which the release checks install. */
const ENGINES = "docs/engines.md";

/** Every other block of TypeScript or JavaScript, with the name of the file that it is run as. */
export const BLOCKS = PAGES.filter(({ path }) => path !== ENGINES).flatMap((page) =>
  page
    .all("code")
    .filter(({ lang }) => lang in EXTENSIONS)
    .map(({ lang, text: code }, i) => ({
      page: page.path,
      title: `${page.path}, block ${i + 1}`,
      code,
      extension: EXTENSIONS[lang],
      stem: /^\/\/ ([\w-]+)\.js\n/.exec(code)?.[1] ?? `block-${i + 1}`,
    })),
);
