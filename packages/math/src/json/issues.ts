import type { GenericIssue, IssuePathItem } from "valibot";

export const LIST_FOR_OBJECT = "expected an object, but it is a list";

const [MOST_ISSUES, LONGEST_QUOTE] = [3, 60];
/** For the names of Valibot's types and checks. */
const PLAIN_WORDS: Readonly<Record<string, string>> = {
  Array: "a list",
  Object: "an object",
  string: "text",
  number: "a number",
  finite: "a finite number",
  safe_integer: "a whole number",
};

/** The message for a check that brings none of its own. */
export function describeCause({ type, input, expected, received, requirement }: GenericIssue): string {
  if (input === undefined) return "it is missing";
  if (expected === "never") return type === "strict_tuple" ? "the list is too long" : "there is no such field";
  if (type === "non_empty") return "it is empty";
  if (type === "min_length") return `expected at least ${requirement} entries, but it has ${received}`;
  const found = received.length > LONGEST_QUOTE ? "a long text" : (PLAIN_WORDS[received] ?? received);
  return `expected ${PLAIN_WORDS[expected ?? type] ?? expected}, but it is ${found}`;
}

/** The first few faults on one line, each after the name of its field. */
export function describeIssues(issues: readonly GenericIssue[]): string {
  const faults = issues.slice(0, MOST_ISSUES).map(({ path, message }) => {
    const last = path?.at(-1);
    const isListForObject = last?.type === "object" && Array.isArray(last.input);
    return isListForObject ? atField(path?.slice(0, -1), LIST_FOR_OBJECT) : atField(path, message);
  });
  return [...new Set(faults)].join("; ").replace(/\p{Cc}+/gu, " ");
}

function atField(path: readonly IssuePathItem[] | undefined, cause: string): string {
  const field = path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return field ? `${field.replace(/^\./, "")}: ${cause}` : cause;
}
