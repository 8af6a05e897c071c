import type { Manifest, ManifestClip } from "@ai4anim/capture";
import { DEFAULT_STYLE, formatManifest, MANIFEST_VERSION } from "@ai4anim/capture/internal";
import type { Renderer, UnsavedWork } from "@ai4anim/ecs";
import type { AppContext } from "@ai4anim/launcher";
import { messageOf } from "@ai4anim/math";
import { styleOfFile } from "./labels.js";
import { type Findings, NO_FINDINGS, type Opened, type Report, type Saved } from "./report.js";

type Clips = readonly ManifestClip[];
type Send = NonNullable<AppContext<unknown>["send"]>;

/** A manifest that is being edited, with its history, and with what training would make of it. */
export class Draft implements UnsavedWork {
  /** Nothing until the manifest is read, or the folder has been surveyed. */
  clips: Clips | undefined;
  /** Why training would refuse the manifest. */
  problem: string | undefined;
  opened: Opened | undefined;
  /** The survey that is under way. */
  surveying: Promise<void> | undefined;
  kind: Report["kind"] = "capture";
  /** The clips that were last surveyed as a whole. */
  private surveyed: Clips | undefined;
  private saved: Clips | undefined;
  private readonly past: Clips[] = [];
  private readonly future: Clips[] = [];
  /** By file, and then by that file's entries as JSON, so that undoing needs no new survey. */
  private readonly findings = new Map<string, Map<string, Findings>>();
  private byFile: { of: Clips | undefined; entries: Map<string, ManifestClip[]> } = { of: [], entries: new Map() };

  constructor(
    private readonly send: Send,
    private readonly renderer: Renderer,
  ) {
    this.runSurvey(() => this.open());
  }

  get description(): string {
    return `The changes to ${this.opened?.fileName} are not saved.`;
  }

  get isChanged(): boolean {
    return this.clips !== this.saved;
  }

  get styles(): string[] {
    return [...new Set([DEFAULT_STYLE, ...(this.clips ?? []).flatMap(({ style }) => style ?? [])])];
  }

  get files(): string[] {
    return [...this.entries.keys()];
  }

  /** Nothing until the file's present entries have been surveyed. */
  findingsOf(file: string): Findings | undefined {
    const entries = this.entries.get(file);
    return entries ? this.findings.get(file)?.get(JSON.stringify(entries)) : NO_FINDINGS;
  }

  /** All that any survey has said of a file, which still explains what was left out since. */
  earlierFindingsOf(file: string): Findings[] {
    return [...(this.findings.get(file)?.values() ?? [])];
  }

  edit(clips: Clips): void {
    if (!this.clips || JSON.stringify(clips) === JSON.stringify(this.clips)) return;
    this.past.push(this.clips);
    this.future.length = 0;
    this.clips = clips;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Starts a survey if a file needs one. Chosen frames do not depend on other files, so such a file is surveyed alone. */
  update(shownFile: string | undefined): void {
    const { clips } = this;
    this.renderer.unsaved = this.isChanged ? this : undefined;
    if (!clips || this.surveying) return;
    // A manifest that fails as a whole can still be looked at, a file at a time.
    const stale = this.files.filter((file) => (!this.problem || file === shownFile) && !this.findingsOf(file));
    const own = clips.filter(({ file }) => stale.includes(file));
    if (this.kind !== "capture") {
      if (clips !== this.surveyed && clips.length > 0) this.runSurvey(() => this.surveyAll(clips));
    } else if (own.length > 0) {
      const isApart = this.problem !== undefined || own.every(({ frames }) => frames);
      this.runSurvey(() => (isApart ? this.surveySome(own) : this.surveyAll(clips)));
    }
  }

  async save(): Promise<void> {
    const { clips, renderer } = this;
    if (!clips) return;
    try {
      const { path, warnings } = await this.ask<Saved>("save", this.manifestOf(clips));
      this.saved = clips;
      renderer.unsaved = this.isChanged ? this : undefined;
      for (const warning of warnings) renderer.notify(warning, "warning");
      renderer.notify(`Saved ${path}`);
      // Which movement is odd, and which clips are copies, depends on all the others.
      if (!this.surveying) this.runSurvey(() => this.surveyAll(clips));
    } catch (error) {
      renderer.notify(messageOf(error), "error");
      if (clips.length > 0) await this.saveCopy();
    }
  }

  async saveCopy(): Promise<void> {
    const text = formatManifest(this.manifestOf(this.clips ?? []));
    await this.renderer.save(`${this.opened?.fileName}`, new TextEncoder().encode(text));
  }

  private get entries(): ReadonlyMap<string, ManifestClip[]> {
    if (this.byFile.of !== this.clips) this.byFile = { of: this.clips, entries: groupByFile(this.clips ?? []) };
    return this.byFile.entries;
  }

  private manifestOf(clips: Clips): Manifest {
    return { version: MANIFEST_VERSION, ...this.opened?.manifest, clips };
  }

  private travel(from: Clips[], to: Clips[]): void {
    const clips = from.pop();
    if (!clips || !this.clips) return;
    to.push(this.clips);
    this.clips = clips;
  }

  private async ask<Answer>(action: string, question: unknown): Promise<Answer> {
    const answer = await this.send(action, new TextEncoder().encode(JSON.stringify(question)));
    return JSON.parse(new TextDecoder().decode(answer));
  }

  private runSurvey(task: () => Promise<void>): void {
    this.surveying = task()
      .catch((error) => {
        this.problem = messageOf(error);
      })
      .finally(() => {
        this.surveying = undefined;
      });
  }

  private async open(): Promise<void> {
    this.opened = await this.ask<Opened>("open", null);
    const { manifest, problem } = this.opened;
    if (problem) throw new Error(problem);
    if (manifest) {
      this.clips = this.saved = manifest.clips;
      return this.surveyAll(manifest.clips);
    }
    const report = await this.ask<Report>("survey", null);
    this.clips =
      this.saved =
      this.surveyed =
        report.files.flatMap(([file, findings]) => automaticEntries(file, findings));
    this.kind = report.kind;
    this.remember(this.clips, report.files);
  }

  private async surveyAll(clips: Clips): Promise<void> {
    this.surveyed = clips;
    const { files, kind } = await this.ask<Report>("survey", this.manifestOf(clips));
    this.remember(clips, files);
    // Loops stay loops, though chosen frames make training take them as they are.
    if (kind !== "capture") this.kind = kind;
    this.problem = undefined;
  }

  /** A failure is then about these files, and is shown on them. */
  private async surveySome(clips: Clips): Promise<void> {
    const files = await this.ask<Report>("survey", this.manifestOf(clips)).then(
      (report) => report.files,
      (error): Report["files"] =>
        clips.map(({ file }) => [file, { ...NO_FINDINGS, skipped: [{ reason: messageOf(error) }] }]),
    );
    this.remember(clips, files);
  }

  private remember(clips: Clips, files: Report["files"]): void {
    const [entries, found] = [groupByFile(clips), new Map(files)];
    for (const file of new Set([...entries.keys(), ...found.keys()])) {
      const known = this.findings.get(file) ?? new Map<string, Findings>();
      this.findings.set(file, known.set(JSON.stringify(entries.get(file) ?? []), found.get(file) ?? NO_FINDINGS));
    }
  }
}

function groupByFile(clips: Clips): Map<string, ManifestClip[]> {
  const groups = new Map<string, ManifestClip[]>();
  for (const clip of clips) groups.set(clip.file, [...(groups.get(clip.file) ?? []), clip]);
  return groups;
}

/** Entries for all that could be read and is no copy, which leave the choice of frames to training. */
function automaticEntries(file: string, findings: Findings): ManifestClip[] {
  const { used, skipped, packed } = findings;
  const style = styleOfFile(findings);
  if (skipped.every(({ frames }) => frames)) return [{ file, style }];
  const parts = [...used.filter(({ isMade }) => !isMade), ...skipped.filter(({ frames }) => frames), ...packed];
  return [...new Set(parts.map(({ take }) => take))].map((take) => ({ file, take, style }));
}
