function isLike(word, promised) {
  const digits = /^-?\d+\.(\d+)$/.exec(promised)?.[1].length;
  return digits ? Math.abs(word - promised) <= 2 * 10 ** -digits : word === promised;
}

/** The `// → TEXT` comments of a block that no line of its output bears out. */
export function brokenPromises(code, output) {
  const lines = output.split(/\r?\n/).map((line) => line.split(" "));
  return [...code.matchAll(/\/\/ → (.*)/g)]
    .map(([, text]) => text)
    .filter((text) => {
      const promised = text.split(" ");
      return !lines.some(
        (words) => words.length === promised.length && words.every((word, i) => isLike(word, promised[i])),
      );
    });
}
