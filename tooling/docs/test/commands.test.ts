import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { createProgram } from "../../../apps/cli/src/program.js";
import { PAGES, pageAt } from "./pages.js";

const program = createProgram();
const flagsIn = (text) => [...new Set(text.match(/(?<![\w-])--[a-z][\w-]*/g))];
const flagsOf = (command) => flagsIn(command.helpInformation()).filter((flag) => flag !== "--help");

/** The words after each `ai4anim`, up to the end of its command. A shell variable counts as 1. */
function callsIn(script) {
  const lines = script
    .replace(/\\\n/g, " ")
    .replace(/(^|\s)#.*/g, "")
    .replace(/\$\w+/g, "1");
  return [...lines.matchAll(/(?:(?<!\S)ai4anim|cli\/dist\/main\.js) +([^\n;|&>]+)/g)].map(([, words]) =>
    words.trim().split(/ +/),
  );
}

/** What the real parser says against a call, if anything. No command is run. */
function faultOf(words) {
  const dry = createProgram();
  for (const command of [dry, ...dry.commands]) command.configureOutput({ writeOut() {}, writeErr() {} });
  for (const command of dry.commands) command.action(() => {});
  try {
    dry.parse(words, { from: "user" });
    return [];
  } catch (error) {
    return error.exitCode === 0 ? [] : [`${words.join(" ")}: ${error.message}`];
  }
}

test("every call in a shell block is accepted", () => {
  const blocks = PAGES.flatMap((page) => page.all("code")).filter(({ lang }) => /^(sh|bash|shell)$/.test(lang));
  const calls = blocks.flatMap(({ text }) => callsIn(text));
  expect(calls.length).toBeGreaterThan(15);
  expect(calls.flatMap(faultOf)).toEqual([]);
});

test.for(["ai4anim fly", "pnpm ai4anim play --fast # no", "a && ai4anim view --quality best", "ai4anim train x"])(
  "%s is not",
  (line) => expect(callsIn(line).flatMap(faultOf)).toHaveLength(1),
);

const spans = PAGES.flatMap((page) => page.all("codespan")).map(({ text }) => text);

test("the commands and flags that the text mentions exist", () => {
  const unknown = spans.flatMap(callsIn).filter(([name, ...words]) => {
    const command = program.commands.find((other) => other.name() === name);
    if (!command) return !["COMMAND", "--help", "--version"].includes(name);
    return flagsIn(words.join(" ")).some((flag) => !flagsOf(command).includes(flag));
  });
  expect(unknown).toEqual([]);
});

test("the examples that the text mentions exist", () => {
  const main = join(REPOSITORY, "apps/examples/dist/main.js");
  const help = spawnSync(process.execPath, [main, "--help"], { encoding: "utf8" }).stdout;
  const names = spans.flatMap((text) => /^pnpm example ([a-z-]+)/.exec(text)?.[1] ?? []);
  expect(names.length).toBeGreaterThan(8);
  expect(names.filter((name) => !help.includes(`\n  ${name} `))).toEqual([]);
});

describe("the page on the command line", () => {
  const [introduction, ...sections] = pageAt("docs/command-line.md").text.split(/^## /m);
  /** Its own section, and those of shared options whose headings name it. */
  const sectionsOn = (name) => sections.filter((text) => text.split("\n")[0].split(/,? /).includes(name));

  test("names the program's own flags", () => {
    expect(flagsIn(introduction).sort()).toEqual(
      program
        .createHelp()
        .visibleOptions(program)
        .map(({ long }) => long)
        .sort(),
    );
  });

  test.for(program.commands.map((command) => [command.name(), command]))("names the flags of %s", ([name, command]) => {
    expect(sections.map((text) => text.split("\n")[0])).toContain(name);
    expect(flagsIn(sectionsOn(name).join("\n")).sort()).toEqual(flagsOf(command).sort());
  });
});
