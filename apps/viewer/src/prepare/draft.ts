import type { Manifest, ManifestClip } from "@ai4anim/capture";
import { DEFAULT_STYLE, formatManifest, MANIFEST_VERSION } from "@ai4anim/capture/internal";
import type { Renderer, UnsavedWork } from "@ai4anim/ecs";
import type { AppContext } from "@ai4anim/launcher";
import { messageOf } from "@ai4anim/math";
import type { Findings, Opened, Report, Saved } from "./report.js";

type Clips = readonly ManifestClip[];
type Send = NonNullable<AppContext<unknown>["send"]>;

const NOTHING: Findings = { used: [], skipped: [] };

/** A manifest that is being edited, with its history, and with what training would make of it. */
export class Draft implements UnsavedWork {
  /** Nothing until the manifest is read, or the folder has been surveyed. */
  clips: Clips | undefined;
  /** Why training would refuse the manifest. */
  problem: string | undefined;
  opened: Opened | undefined;
  /** The survey that is under way. */
  surveying: Promise<void> | undefined;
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
    return entries ? this.findings.get(file)?.get(JSON.stringify(entries)) : NOTHING;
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
    if (own.length === 0) return;
    this.runSurvey(() =>
      this.problem || own.every(({ frames }) => frames) ? this.surveySome(own) : this.surveyAll(clips),
    );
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
    this.clips = this.saved = report.flatMap(([file, findings]) => automaticEntries(file, findings));
    this.remember(this.clips, report);
  }

  private async surveyAll(clips: Clips): Promise<void> {
    this.remember(clips, await this.ask<Report>("survey", this.manifestOf(clips)));
    this.problem = undefined;
  }

  /** A failure is then about these files, and is shown on them. */
  private async surveySome(clips: Clips): Promise<void> {
    const report = await this.ask<Report>("survey", this.manifestOf(clips)).catch(
      (error): Report => clips.map(({ file }) => [file, { used: [], skipped: [{ reason: messageOf(error) }] }]),
    );
    this.remember(clips, report);
  }

  private remember(clips: Clips, report: Report): void {
    const [entries, found] = [groupByFile(clips), new Map(report)];
    for (const file of new Set([...entries.keys(), ...found.keys()])) {
      const known = this.findings.get(file) ?? new Map<string, Findings>();
      this.findings.set(file, known.set(JSON.stringify(entries.get(file) ?? []), found.get(file) ?? NOTHING));
    }
  }
}

function groupByFile(clips: Clips): Map<string, ManifestClip[]> {
  const groups = new Map<string, ManifestClip[]>();
  for (const clip of clips) groups.set(clip.file, [...(groups.get(clip.file) ?? []), clip]);
  return groups;
}

/** An entry for each take that could be read and is no copy, which leaves the choice of frames to training. */
function automaticEntries(file: string, { used, skipped }: Findings): ManifestClip[] {
  const takes = new Set([...used, ...skipped].filter(({ frames }) => frames).map(({ take }) => take));
  return [...takes].map((take) => {
    const style = used.find((part) => part.take === take)?.style;
    return { file, take, style: style === DEFAULT_STYLE ? undefined : style };
  });
}
