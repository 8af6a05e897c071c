import { appendFile, rm, stat } from "node:fs/promises";
import { messageOf } from "@ai4anim/math";

/** Milliseconds without a byte after which a connection counts as lost. */
const SILENCE = 60_000;
const [OK, PARTIAL, BEYOND_THE_END] = [200, 206, 416];
/** Beside these, every status from 500 is worth another try: a request that took too long, came too early, or too often. */
const PASSING_STATUSES = [408, 425, 429];

/** Why a request failed. A "passing" fault is worth another try, and an "unreachable" server may fail the other files too. */
export interface Fault {
  readonly kind: "lasting" | "passing" | "unreachable";
  readonly cause: string;
  /** Seconds after which the server wants to be asked again. */
  readonly wait?: number;
}

export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}

/** With one request, adds to the file `draft` what it lacks of `url`. Only faults of the disk are thrown. */
export async function fetchRest(url: string, draft: string, mostBytes = Infinity): Promise<Fault | undefined> {
  const held = await sizeOf(draft);
  const stopping = new AbortController();
  const timer = setTimeout(() => stopping.abort(new Error(`nothing came for ${SILENCE / 1000} s`)), SILENCE);
  try {
    const headers: HeadersInit = held > 0 ? { Range: `bytes=${held}-` } : {};
    const response = await fetch(url, { headers, signal: stopping.signal }).catch(causeOf);
    if (response === "redirect count exceeded") return { kind: "lasting", cause: "it is redirected in a circle" };
    if (typeof response === "string") return { kind: "unreachable", cause: `there was no answer (${response})` };
    const { status } = response;
    // The draft is as long as the file, and its hash will tell whether it is the file.
    if (status === BEYOND_THE_END && held > 0) return undefined;
    if (status !== OK && status !== PARTIAL) {
      const kind = status >= 500 || PASSING_STATUSES.includes(status) ? "passing" : "lasting";
      const wait = secondsIn(response.headers.get("Retry-After"));
      return { kind, wait, cause: `the server answered ${status} ${response.statusText}`.trim() };
    }
    // A server may ignore Range and send the whole file.
    let length = status === PARTIAL ? held : 0;
    if (length === 0) await rm(draft, { force: true });
    await appendFile(draft, "");
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    for (;;) {
      const piece = await reader.read().catch(causeOf);
      if (typeof piece === "string")
        return { kind: "passing", cause: `the connection was cut after ${length} bytes (${piece})` };
      if (piece.done) return undefined;
      length += piece.value.length;
      if (length > mostBytes) {
        await rm(draft);
        return { kind: "lasting", cause: `the server sent more than the ${mostBytes} bytes that the manifest states` };
      }
      await appendFile(draft, piece.value);
      timer.refresh();
    }
  } finally {
    clearTimeout(timer);
    stopping.abort();
  }
}

/** The header holds seconds, or a date. */
function secondsIn(retryAfter: string | null): number | undefined {
  if (retryAfter === null) return undefined;
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** `fetch` says only "fetch failed" or "terminated", and keeps the reason in `cause`. */
function causeOf(error: Error): string {
  const cause = (error.cause ?? error) as NodeJS.ErrnoException;
  return messageOf(cause) || `${cause.code}`;
}
