// The offline copy of one release. All releases share a cache in which a file
// is known by its digest, so that an unchanged one is never fetched again.
import type { Answer, Failure, Release } from "./messages";
import { storageName } from "./names";

const AT_ONCE = 4;

class Altered extends Error {}

async function digestOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (b) => b.toString(16).padStart(2, "0")).join("");
}

/** The browser's own cache first, which has what the page just loaded. */
async function download(address: string, digest: string): Promise<Response> {
  for (const cache of ["force-cache", "reload"] as const) {
    const response = await fetch(address, { cache });
    const bytes = await response.arrayBuffer();
    const type = response.headers.get("Content-Type") ?? "";
    if (response.ok && await digestOf(bytes) === digest)
      return new Response(bytes, { headers: { "Content-Type": type } });
  }
  throw new Altered(address);
}

function failureOf(error: unknown): Failure {
  if (error instanceof Altered) return "altered";
  return (error as Error).name === "QuotaExceededError" ? "full" : "network";
}

export class Copy {
  state: Answer["state"] = "empty";
  part = 0;
  private cacheName: string;
  private files: Map<string, { key: string; digest: string; size: number }>;
  /** The entry that says that the copy is whole. */
  private seal: string;
  private filling?: Promise<void>;

  constructor(release: Release, scope: string) {
    this.cacheName = storageName(scope);
    this.seal = `${scope}release.json?whole=${release.id}`;
    this.files = new Map(Object.entries(release.files).map(([path, file]) => {
      const { href } = new URL(path, scope);
      return [href, { ...file, key: `${href}?${file.digest}` }];
    }));
  }

  has(address: string): boolean {
    return this.files.has(address);
  }

  /** Part of a copy is never served: the network might give the rest from
   * another release. */
  async find(address: string): Promise<Response | undefined> {
    const key = this.files.get(address)?.key;
    const options = { cacheName: this.cacheName };
    return key && await caches.match(this.seal, options)
      ? caches.match(key, options) : undefined;
  }

  /** Fetches what is missing. `state` says how that went. */
  fill(): Promise<void> {
    this.state = "filling";
    return this.filling ??= this.fetchMissing()
      .then(() => "ready" as const, failureOf)
      .then((state) => {
        this.state = state;
        this.filling = undefined;
      });
  }

  async unseal(): Promise<void> {
    await (await caches.open(this.cacheName)).delete(this.seal);
  }

  /** Removes what only other releases need. */
  async prune(): Promise<void> {
    const cache = await caches.open(this.cacheName);
    const ours = new Set([...this.files.values()].map(({ key }) => key));
    await Promise.all((await cache.keys())
      .filter(({ url }) => url !== this.seal && !ours.has(url))
      .map((request) => cache.delete(request)));
  }

  private async fetchMissing(): Promise<void> {
    const cache = await caches.open(this.cacheName);
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const missing = [...this.files].filter(([, { key }]) => !held.has(key));
    const sizeOf = (files: typeof missing) =>
      files.reduce((sum, [, { size }]) => sum + size, 0);
    const total = sizeOf([...this.files]);
    this.part = 1 - sizeOf(missing) / total;
    const results = await Promise.allSettled(
      Array.from({ length: AT_ONCE }, async () => {
        for (let next; (next = missing.pop());) {
          const [address, { key, digest, size }] = next;
          try {
            await cache.put(key, await download(address, digest));
          } catch (error) {
            missing.length = 0;
            throw error;
          }
          this.part += size / total;
        }
      }));
    for (const result of results)
      if (result.status === "rejected") throw result.reason;
    if (!held.has(this.seal)) await cache.put(this.seal, new Response());
  }
}
