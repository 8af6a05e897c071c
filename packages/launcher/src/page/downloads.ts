const REMEDY = 'Upload the whole folder that was written, with "resources", and reload.';

/** Fetches a page's files, counts their bytes, and names any that is missing or wrong. */
export class Downloads {
  /** By path. */
  private readonly progress = new Map<string, { loaded: number; total: number }>();

  constructor(private readonly onProgress: (loaded: number, total: number) => void) {}

  /** Sizes that are known beforehand keep the total from growing. A host that compresses tells only its own. */
  expect(sizes: Readonly<Record<string, number>>): void {
    for (const [path, total] of Object.entries(sizes)) this.count(path, 0, total);
  }

  count(path: string, loaded: number, size = 0): void {
    this.progress.set(path, { loaded, total: Math.max(loaded, this.progress.get(path)?.total ?? size) });
    const sum = (key: "loaded" | "total"): number =>
      [...this.progress.values()].reduce((all, one) => all + one[key], 0);
    this.onProgress(sum("loaded"), sum("total"));
  }

  async get(path: string, init?: RequestInit, address: string = path): Promise<Uint8Array> {
    const cutOff = (): never => {
      const remedy =
        location.protocol === "file:"
          ? "Serve this folder from a web server: browsers do not run it from disk."
          : "Check the connection, and reload.";
      throw new Error(`${path} could not be fetched. ${remedy}`);
    };
    const response = await fetch(address, init).catch(cutOff);
    if (response.headers.has("X-Failed")) throw new Error(await response.text());
    if (!response.ok) throw new Error(`${path} is missing: the server answered ${response.status}. ${REMEDY}`);
    if (response.headers.get("Content-Type")?.startsWith("text/html") && !/\.html?$/i.test(path))
      throw new Error(`${path} is missing: the server sent a web page in its place. ${REMEDY}`);
    const size = Number(response.headers.get("Content-Length"));
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (piece, output) => {
        loaded += piece.length;
        this.count(path, loaded, size);
        output.enqueue(piece);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch(cutOff));
  }

  /** For a file that the browser fetches by itself, whose own errors name no cause. Throws if it is wrong. */
  async check(path: string, size: number): Promise<void> {
    // The query keeps this request from being taken for the browser's own.
    const bytes = await this.get(path, undefined, `${path}?check`);
    if (path.endsWith(".wasm") && bytes.length !== size) throw damaged(path);
  }
}

export function damaged(path: string): Error {
  return new Error(`${path} is damaged, or is not the file that this page needs. ${REMEDY}`);
}

export function resourcePath(resource: string): string {
  return `resources/${resource.split("/").map(encodeURIComponent).join("/")}`;
}
