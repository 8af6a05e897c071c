import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { InputError, messageOf } from "@ai4anim/math";
import type { AppDefinition } from "./definition.js";
import type { Site } from "./site.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
};
const HEADERS = {
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Frame-Options": "DENY",
};
const LARGEST_BODY = 2 ** 28;

interface Events {
  /** The last open page has gone. */
  left: [];
  done: [png: Buffer];
  failed: [message: Buffer];
}

/** Serves a site and an app's resources to this machine alone. Requests are looked up in tables, and never as paths. */
export class AppServer extends EventEmitter<Events> {
  private readonly pages = new Set<ServerResponse>();
  private readonly server: Server = createServer((request, response) => {
    this.answer(request, response).catch(() => response.destroy());
  });

  constructor(
    private readonly site: Site,
    private readonly app: Pick<AppDefinition, "resources" | "actions">,
    private readonly signal: AbortSignal,
  ) {
    super();
  }

  get pageCount(): number {
    return this.pages.size;
  }

  /** Returns the page's address. */
  async listen(port: number): Promise<string> {
    try {
      await once(this.server.listen(port, "127.0.0.1"), "listening");
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "it is in use" : messageOf(error);
      throw new InputError("bad-port", `Cannot serve on port ${port}: ${cause}. Choose another with --port.`, {
        cause: error,
      });
    }
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  /** Tells open pages to stop, which finishes their recordings. */
  async close(): Promise<void> {
    const told = [...this.pages].map(
      (page) => new Promise<void>((resolve) => page.end("event: stop\ndata:\n\n", resolve)),
    );
    await Promise.all(told);
    this.server.close();
    this.server.closeAllConnections();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, body: Uint8Array | string, headers = {}): void => {
      response.writeHead(status, { ...HEADERS, "Content-Type": "text/plain; charset=utf-8", ...headers }).end(body);
    };
    const { host = "", origin } = request.headers;
    // A foreign name that was pointed at this machine must not let its site read the user's files.
    const [, name, port = "80"] = /^(localhost|127\.0\.0\.1)(?::(\d+))?$/i.exec(host) ?? [];
    if (!name || Number(port) !== request.socket.localPort || (origin !== undefined && origin !== `http://${host}`))
      return send(403, "This server answers only its own page.");
    const path = decoded(request.url ?? "");
    if (request.method === "POST" && (path === "done" || path === "failed") && this.listenerCount(path) > 0) {
      const body = await bodyOf(request);
      response.once("close", () => this.emit(path, body));
      return send(200, "");
    }
    // Browsers name the origin of every POST, so one that passed the check above comes from our own page.
    const isAction = request.method === "POST" && origin !== undefined && path.startsWith("actions/");
    if (!isAction && request.method !== "GET" && request.method !== "HEAD") return send(405, "Only GET is allowed.");
    if (path === "events" && request.method === "GET") return this.addPage(response);
    const isResource = isAction || path.startsWith("resources/");
    const ownName = path.slice(path.indexOf("/") + 1);
    const table = isAction ? this.app.actions : this.app.resources;
    const read = isResource ? table?.get(ownName) : this.site.get(path);
    if (!read) return send(404, "There is no such file.");
    try {
      const type = (!isResource && TYPES[extname(path)]) || "application/octet-stream";
      send(200, await read(await bodyOf(request), this.signal), { "Content-Type": type });
    } catch (error) {
      // The request itself was right, and the app shows the cause. A failing status would also put an error in the console.
      send(isResource ? 200 : 500, messageOf(error), { "X-Failed": "true" });
    }
  }

  private addPage(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, "Content-Type": "text/event-stream" }).flushHeaders();
    this.pages.add(response);
    response.once("close", () => this.pages.delete(response) && this.pages.size === 0 && this.emit("left"));
  }
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url.replace(/^\/|\?.*$/g, "")) || "index.html";
  } catch {
    return url;
  }
}

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of request) {
    length += piece.length;
    if (length > LARGEST_BODY) throw new Error("The request is too large.");
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
