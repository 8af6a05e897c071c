import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * Lets `work` finish by itself after Ctrl-C or a request to terminate, and then ends the process as that signal would
 * have. A repeated signal is ignored meanwhile, since package managers pass on the one that the terminal also sends.
 */
export async function deferringInterruption<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  let received: NodeJS.Signals | undefined;
  const interrupt = (name: NodeJS.Signals): void => {
    received = name;
    interruption.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  let isSaved = true;
  try {
    return await work(interruption.signal);
  } catch (error) {
    // Any other failure, such as a full disk, must be seen.
    isSaved = error === interruption.signal.reason;
    throw error;
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
    if (received && isSaved && process.listenerCount(received) === 0) endAs(received);
  }
}

/** Windows has no signals: a process that is killed there ends with status 1, so it gets the shell's number instead. */
function endAs(signal: NodeJS.Signals): void {
  if (process.platform === "win32") process.exit(128 + constants.signals[signal]);
  else process.kill(process.pid, signal);
}
