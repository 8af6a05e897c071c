/** Names from users' files must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Progress, a warning or an error, on standard error. */
export function report(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Something that the user should know of, on standard error. */
export function warn(text: string): void {
  report(`warning: ${text}`);
}
