import {
  addStandardModules,
  bodyFromImport,
  type Creature,
  Dataset,
  type DatasetEntry,
  findRig,
  Motion,
  RigError,
  type SkinnedBody,
} from "@ai4anim/animation";
import { bindPoseOf, tryCreature } from "@ai4anim/animation/internal";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { clipsOrRest, type ParseMotionOptions, parseMotionFile, toMetres } from "@ai4anim/animation/read";
import type { DroppedFile } from "@ai4anim/ecs";
import { type CharacterWithBody, describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";
import { distinctNames } from "./clip-names.js";

interface OpenFile {
  readonly clips: readonly Motion[];
  readonly body: SkinnedBody;
  /** Found in all takes, so that each has the same feet. */
  readonly creature?: Creature;
}

interface Source {
  file: DroppedFile;
  stem: string;
  readonly place?: number;
  /** Their names, if it has several. */
  takes?: readonly string[];
  hasFailed?: boolean;
}

interface Row {
  readonly source: Source;
  readonly take: number;
}

interface LibraryEvents {
  /** A file that turns out to have several takes gets an entry for each. */
  onChange(dataset: Dataset): void;
  onWarning(message: string): void;
}

const MOST_MANNEQUINS = 4;

/** The viewer's files as a dataset. A file is read when a clip of it is asked for, and only the last is kept. */
export class ClipLibrary {
  /** Changes one clip each time that it is loaded. */
  preview: { readonly entry: DatasetEntry; edit(clip: Motion): Promise<Motion> } | undefined;
  private entries: DatasetEntry[] = [];
  private readonly rows = new WeakMap<DatasetEntry, Row>();
  private last: { file: DroppedFile; contents: Promise<OpenFile> } | undefined;
  private readonly bodies = new WeakMap<Motion, SkinnedBody>();
  /** By skeleton, since one takes a moment to make and a folder's clips mostly share it. */
  private readonly mannequins = new Map<string, SkinnedBody>();

  constructor(
    private readonly options: Omit<ParseMotionOptions, "fileName"> & { character?: CharacterWithBody },
    private readonly events: LibraryEvents,
  ) {}

  /** The files that the viewer was launched with. */
  list(files: readonly DroppedFile[]): void {
    const names = distinctNames(files, []);
    this.setEntries(files.map((file, place) => this.entryOf({ file, stem: names[place], place })));
  }

  /** Returns the index of the first. A file that is listed already keeps its row, and is read anew. */
  async add(files: readonly DroppedFile[]): Promise<number> {
    const sources: Source[] = [];
    for (const file of files) sources.push((await this.findListed(file)) ?? { file, stem: "" });
    const fresh = sources.filter(({ stem }) => stem === "");
    const names = distinctNames(
      fresh.map(({ file }) => file),
      this.entries.map((entry) => this.rowOf(entry).source.stem),
    );
    for (const [i, source] of fresh.entries()) source.stem = names[i];
    for (const [i, source] of sources.entries()) source.file = files[i];
    this.setEntries([...this.entries, ...fresh.map((source) => this.entryOf(source))]);
    return this.entries.findIndex((entry) => this.rowOf(entry).source === sources[0]);
  }

  remove(entry: DatasetEntry): void {
    this.setEntries(this.entries.filter((other) => other !== entry));
  }

  bodyOf(motion: Motion): SkinnedBody {
    return this.bodies.get(motion) as SkinnedBody;
  }

  /** `place` is among the files that the viewer was launched with. The takes are known once the file has been read. */
  originOf(entry: DatasetEntry): { place?: number; take?: string; takes: readonly string[] } {
    const { source, take } = this.rowOf(entry);
    return { place: source.place, take: source.takes?.[take], takes: source.takes ?? [] };
  }

  private rowOf(entry: DatasetEntry): Row {
    return this.rows.get(entry) as Row;
  }

  /** A browser tells no paths, so files of one name are told apart by their bytes. One that failed is taken as mended. */
  private async findListed(file: DroppedFile): Promise<Source | undefined> {
    for (const source of new Set(this.entries.map((entry) => this.rowOf(entry).source))) {
      if (source.file.name.split("/").at(-1) !== file.name) continue;
      if (source.file.path === file.path && (source.hasFailed || file.path !== file.name)) return source;
      const [known, dropped] = await Promise.all([source.file, file].map((one) => one.read().catch(() => undefined)));
      if (known && known.length === dropped?.length && known.every((byte, i) => byte === dropped[i])) return source;
    }
    return undefined;
  }

  private setEntries(entries: DatasetEntry[]): void {
    this.entries = entries;
    this.events.onChange(new Dataset(entries));
  }

  private entryOf(source: Source, take = 0): DatasetEntry {
    const entry: DatasetEntry = {
      get name() {
        return source.takes ? `${source.stem}@${source.takes[take]}` : source.stem;
      },
      load: async (): Promise<Motion> => {
        source.hasFailed = true;
        const file = await this.open(source.file);
        source.hasFailed = false;
        if (file.clips.length > 1 && !source.takes) {
          source.takes = file.clips.map((clip) => clip.name);
          const others = source.takes.slice(1).map((_, i) => this.entryOf(source, i + 1));
          this.setEntries(this.entries.flatMap((other) => (other === entry ? [entry, ...others] : other)));
        }
        const clip = file.clips[Math.min(take, file.clips.length - 1)];
        return this.withModules(file, this.preview?.entry === entry ? await this.preview.edit(clip) : clip);
      },
    };
    this.rows.set(entry, { source, take });
    return entry;
  }

  private withModules({ body, creature }: OpenFile, clip: Motion): Motion {
    const largest = body.parts.reduce((a, b) => (b.positions.length > a.positions.length ? b : a));
    const motion = addStandardModules(new Motion({ ...clip }), { symmetricPose: bindPoseOf(largest), creature });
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
    const body = file.imported && bodyFromImport(file.imported, file.skeleton);
    const creature = findRig(clips[0]) ? undefined : tryCreature(clips, { body });
    return { clips, creature, body: body ?? this.mannequinFor(clips[0]) };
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
