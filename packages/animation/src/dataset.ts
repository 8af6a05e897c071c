import { InputError, requireCount, unknownNameError } from "@ai4anim/math";
import type { ModuleFactory } from "./modules/module.js";
import type { Motion } from "./motion.js";

/** A clip that is not loaded yet. */
export interface DatasetEntry {
  /** The file's stem, whatever name the clip stores. */
  readonly name: string;
  load(): Motion | Promise<Motion>;
}

/** What is done to the clips of a {@link Dataset}. */
export interface DatasetOptions {
  /** Attached to each clip as it loads. */
  modules?: readonly ModuleFactory[];
  /** Edits or replaces each clip before its modules are attached. */
  operation?: (motion: Motion) => Motion | undefined;
  /** Keeps only the first entries. */
  limit?: number;
}

/** A list of clips that load on request and are not cached. `openDataset` of `/node` makes one from folders. */
export class Dataset {
  readonly entries: readonly DatasetEntry[];

  constructor(
    entries: readonly DatasetEntry[],
    private readonly options: DatasetOptions = {},
  ) {
    if (options.limit !== undefined) requireCount("The limit of a dataset", options.limit, 0);
    this.entries = entries.slice(0, options.limit);
  }

  get length(): number {
    return this.entries.length;
  }

  get names(): string[] {
    return this.entries.map((entry) => entry.name);
  }

  indexOf(name: string): number {
    const index = this.names.indexOf(name);
    if (index < 0) throw unknownNameError("clip", name, this.names);
    return index;
  }

  /** The clips whose names contain `text`, which is case-sensitive. */
  filter(text: string): Dataset {
    return new Dataset(
      this.entries.filter((entry) => entry.name.includes(text)),
      this.options,
    );
  }

  async load(clip: number | string): Promise<Motion> {
    const entry = this.entries[typeof clip === "string" ? this.indexOf(clip) : clip];
    if (!entry)
      throw new InputError("unknown-clip", `The dataset has ${this.length} clips, so there is no clip ${clip}.`);
    const loaded = await entry.load();
    return (this.options.operation?.(loaded) ?? loaded).addModules(...(this.options.modules ?? []));
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Motion> {
    for (let index = 0; index < this.length; index++) yield await this.load(index);
  }
}
