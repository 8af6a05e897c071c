import type { Reporter, TestCollection, TestModule } from "vitest/node";

/** A vitest reporter that names what did not run. */
export default class ListSkipped implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const lines = modules.flatMap(({ relativeModuleId, children }) =>
      skippedIn(children).map((name) => `  ${relativeModuleId} > ${name}`),
    );
    console.log(lines.length > 0 ? ["Skipped:", ...lines.sort()].join("\n") : "No test was skipped.");
  }
}

/** A group that is skipped whole takes one line. */
function skippedIn(collection: TestCollection): string[] {
  return [...collection].flatMap((item) => {
    if (item.type === "test") return item.result().state === "skipped" ? [item.fullName] : [];
    return item.state() === "skipped" ? [`${item.fullName} (all of it)`] : skippedIn(item.children);
  });
}
