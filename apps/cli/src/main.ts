#!/usr/bin/env node
import { protectInputs } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { report } from "./terminal.js";

const [INPUT_FAILED, WRONG_CALL] = [1, 2];

// A reader such as `head` may close the pipe early, which is no failure. Nor does work end for want of a place to report it.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || process.exitCode === INPUT_FAILED) return;
  report(`error: standard output cannot be written: ${error.code === "ENOSPC" ? "the disk is full" : error.message}.`);
  process.exitCode = INPUT_FAILED;
});

protectInputs();
try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode ??= error.exitCode === 0 ? 0 : WRONG_CALL;
  else if (error instanceof InputError) {
    report(`error: ${error.message}`);
    process.exitCode = error.code === "wrong-call" ? WRONG_CALL : INPUT_FAILED;
  } else throw error;
}
