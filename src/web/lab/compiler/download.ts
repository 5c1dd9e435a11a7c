// Fetches the compiler and its files. What has arrived whole is kept, so that
// another try fetches only the rest.
import { unzipSync } from "fflate";
import { FORMAT, type Index, type Piece } from "./packs";
import type { Kit } from "./toolchain";

/** Bytes, as they cross the network. */
export interface Progress {
  done: number;
  total: number;
}

/** Milliseconds without a byte, after which a connection counts as lost. */
const SILENCE = 30_000;
/** Pieces on their way at once. */
const LANES = 3;

class Damaged extends Error {}

export class Download {
  private readonly whole = new Map<string, Blob>();
  private readonly failed = new Set<string>();

  /** `folder` is the address of packs/. */
  constructor(private readonly folder: URL) {}

  /** Rejects with a message for the student. */
  async kit(tell: (progress: Progress) => void): Promise<Kit> {
    const index = await this.index();
    await this.gather([...index.packs.flat(), ...index.compiler], tell);
    const joined = (pieces: Piece[]) =>
      new Blob(pieces.map(({ name }) => this.whole.get(name)!)).arrayBuffer();
    const files = {};
    for (const pack of index.packs)
      Object.assign(files, unzipSync(new Uint8Array(await joined(pack))));
    const module = await WebAssembly.compile(await joined(index.compiler))
      .catch((error: Error) => {
        throw new Error("This browser cannot run the compiler. It may be too " +
          `old, or short of memory (${error.message}).`);
      });
    this.whole.clear();
    return { module, files };
  }

  private async index(): Promise<Index> {
    const index = await this.twice("index.json", async (bytes) => {
      try {
        return JSON.parse(await bytes.text()) as Index;
      } catch {
        throw new Damaged();
      }
    }, () => {});
    if (index?.format !== FORMAT)
      throw new Error("The site has changed since this page was opened. " +
        "Reload the page.");
    return index;
  }

  private async gather(pieces: Piece[], tell: (progress: Progress) => void) {
    const counts = new Map(pieces.map(({ name, size }) =>
      [name, this.whole.has(name) ? size : 0]));
    const sum = (sizes: number[]) => sizes.reduce((a, b) => a + b, 0);
    const total = sum(pieces.map(({ size }) => size));
    const report = () => tell({ done: sum([...counts.values()]), total });
    const wanted = pieces.filter(({ name }) => !this.whole.has(name));
    report();
    const lanes = await Promise.allSettled(Array.from({ length: LANES },
      async () => {
        for (let piece; (piece = wanted.shift());) {
          const { name, size } = piece;
          this.whole.set(name, await this.twice(name,
            (bytes) => unpack(bytes, size), (count) => {
              counts.set(name, Math.min(count, size));
              report();
            }));
        }
      }));
    for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
  }

  /** After a failure it goes past the cache, which may be to blame. */
  private async twice<T>(name: string, read: (bytes: Blob) => Promise<T>,
    count: (bytes: number) => void): Promise<T> {
    const url = new URL(name, this.folder);
    const usual = name.endsWith(".json") ? "no-cache" : "default";
    for (let tries = 1; ; tries++) {
      try {
        return await read(await fetchCounting(url,
          this.failed.has(name) ? "reload" : usual, count));
      } catch (error) {
        count(0);
        this.failed.add(name);
        if (tries === 2) throw new Error(explain(name, error));
      }
    }
  }
}

function explain(name: string, error: unknown): string {
  const part = `A part of the compiler (packs/${name})`;
  return error instanceof Damaged
    ? `${part} arrived damaged. Try again, and tell your instructor if it ` +
      "happens again."
    : error instanceof Response
      ? `${part} could not be fetched: the site answered ${error.status}. ` +
        "Try again, or reload the page."
      : `${part} could not be fetched. Check your connection, and try again.`;
}

async function fetchCounting(url: URL, cache: RequestCache,
  count: (bytes: number) => void): Promise<Blob> {
  const stop = new AbortController();
  const wait = () => setTimeout(() => stop.abort(), SILENCE);
  let timer = wait();
  try {
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok) throw response;
    const reader = response.body!.getReader();
    const parts = [];
    for (let bytes = 0; ;) {
      const { done, value } = await reader.read();
      if (done) return new Blob(parts);
      clearTimeout(timer);
      timer = wait();
      parts.push(value);
      count(bytes += value.length);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** The checksum that ends a gzip stream shows any damage. */
async function unpack(bytes: Blob, size: number): Promise<Blob> {
  if (bytes.size !== size) throw new Damaged();
  const stream = bytes.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).blob().catch(() => {
    throw new Damaged();
  });
}
