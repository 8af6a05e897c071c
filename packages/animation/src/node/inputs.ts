let filesRead: Set<string> | undefined;

/**
 * For a program that runs one command and ends: from now on, every file that this thread reads through this package
 * counts among the inputs of all that it writes, and so is never replaced.
 */
export function protectInputs(): void {
  filesRead ??= new Set();
}

export function noteInput(path: string): void {
  filesRead?.add(path);
}

export function notedInputs(): string[] {
  return [...(filesRead ?? [])];
}
