import {
  addStandardModules,
  bodyFromImport,
  Dataset,
  type DatasetEntry,
  Motion,
  RigError,
  type SkinnedBody,
} from "@ai4anim/animation";
import { bindPoseOf } from "@ai4anim/animation/internal";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { clipsOrRest, type ParseMotionOptions, parseMotionFile, toMetres } from "@ai4anim/animation/read";
import type { DroppedFile } from "@ai4anim/ecs";
import { type CharacterWithBody, describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";

interface OpenFile {
  readonly clips: readonly Motion[];
  readonly body: SkinnedBody;
}

interface LibraryEvents {
  /** A file that turns out to have several takes gets an entry for each. */
  onChange(dataset: Dataset): void;
  onWarning(message: string): void;
}

const MOST_MANNEQUINS = 4;

/** The viewer's files as a dataset. A file is read when a clip of it is asked for, and only the last is kept. */
export class ClipLibrary {
  private entries: DatasetEntry[] = [];
  private last: { file: DroppedFile; contents: Promise<OpenFile> } | undefined;
  private readonly bodies = new WeakMap<Motion, SkinnedBody>();
  /** By skeleton, since one takes a moment to make and a folder's clips mostly share it. */
  private readonly mannequins = new Map<string, SkinnedBody>();

  constructor(
    private readonly options: Omit<ParseMotionOptions, "fileName"> & { character?: CharacterWithBody },
    private readonly events: LibraryEvents,
  ) {}

  /** Returns the index of the first. */
  add(files: readonly DroppedFile[]): number {
    const first = this.entries.length;
    const stems = files.map(({ name }) => name.replace(/\.[^./]*$/, ""));
    const repeated = new Set(stems.toSorted().filter((stem, i, sorted) => stem === sorted[i + 1]));
    this.setEntries([
      ...this.entries,
      ...files.map((file, i) => this.entryOf(file, repeated.has(stems[i]) ? file.name : stems[i])),
    ]);
    return first;
  }

  bodyOf(motion: Motion): SkinnedBody {
    return this.bodies.get(motion) as SkinnedBody;
  }

  private setEntries(entries: DatasetEntry[]): void {
    this.entries = entries;
    this.events.onChange(new Dataset(entries));
  }

  private entryOf(file: DroppedFile, stem: string): DatasetEntry {
    const entry = {
      name: stem,
      load: async (): Promise<Motion> => {
        const { clips } = await this.open(file);
        if (clips.length > 1 && entry.name === stem) {
          const takes = clips.map((clip, take) => ({
            name: `${stem}@${clip.name}`,
            load: () => this.load(file, take),
          }));
          entry.name = takes[0].name;
          this.setEntries(this.entries.flatMap((other) => (other === entry ? [entry, ...takes.slice(1)] : other)));
        }
        return this.load(file, 0);
      },
    };
    return entry;
  }

  private async load(file: DroppedFile, take: number): Promise<Motion> {
    const { clips, body } = await this.open(file);
    const largest = body.parts.reduce((a, b) => (b.positions.length > a.positions.length ? b : a));
    const motion = addStandardModules(new Motion({ ...clips[take] }), { symmetricPose: bindPoseOf(largest) });
    this.bodies.set(motion, body);
    return motion;
  }

  private open(file: DroppedFile): Promise<OpenFile> {
    if (this.last?.file !== file) {
      const contents = this.read(file);
      this.last = { file, contents };
      // A file that failed is read again next time, since the user may have mended it.
      contents.catch(() => {
        if (this.last?.contents === contents) this.last = undefined;
      });
    }
    return this.last.contents;
  }

  private async read({ name, read, siblings }: DroppedFile): Promise<OpenFile> {
    const options: ParseMotionOptions = { ...this.options, fileName: name, siblings, meshes: true, gaps: "hold" };
    const file = toMetres(await parseMotionFile(await read(), options));
    const gaps = file.gaps.flat().length;
    if (gaps > 0)
      this.events.onWarning(`${name}: ${gaps} frames have values that are not numbers, and hold the pose before.`);
    for (const { message } of file.warnings.slice(0, 2)) this.events.onWarning(message);
    const clips = clipsOrRest(file);
    const performed = this.onCharacter(clips, name);
    if (performed) return performed;
    return {
      clips,
      body: (file.imported && bodyFromImport(file.imported, file.skeleton)) ?? this.mannequinFor(clips[0]),
    };
  }

  private onCharacter(clips: readonly Motion[], name: string): OpenFile | undefined {
    const { character } = this.options;
    if (!character) return undefined;
    try {
      const retargeter = new HumanoidRetargeter(describePerformer(clips), character);
      const moved = clips.map((clip) => retargeter.retarget(clip));
      return { clips: moved, body: character.body ?? this.mannequinFor(moved[0]) };
    } catch (error) {
      if (!(error instanceof RigError)) throw error;
      this.events.onWarning(
        `${name} is shown on its own skeleton, which is not recognised as a humanoid: ${error.reason}.`,
      );
      return undefined;
    }
  }

  private mannequinFor(clip: Motion): SkinnedBody {
    const { hierarchy, rest } = clip.skeleton;
    const key = JSON.stringify([hierarchy.names, hierarchy.parents, [...rest.positions, ...rest.rotations]]);
    const body = this.mannequins.get(key) ?? createMannequin(clip);
    this.mannequins.delete(key);
    this.mannequins.set(key, body);
    for (const oldest of [...this.mannequins.keys()].slice(0, -MOST_MANNEQUINS)) this.mannequins.delete(oldest);
    return body;
  }
}
