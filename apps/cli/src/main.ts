#!/usr/bin/env node
import { protectInputs } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { report } from "./terminal.js";

const [INPUT_FAILED, WRONG_CALL] = [1, 2];

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

protectInputs();
try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else if (error instanceof InputError) {
    report(`error: ${error.message}`);
    process.exitCode = error.code === "wrong-call" ? WRONG_CALL : INPUT_FAILED;
  } else throw error;
}
