// The student's work: files with the hand-out's own paths, over the stubs of
// this release. A change holds at once and is saved in the background.
import { storageName } from "../offline/names";
import {
  type Backup, backupOf, type Content, isDerived, isPath, isSame,
} from "./records";
import { Store, type Trouble } from "./store";

export type { Backup, Trouble };
export type Data = string | Uint8Array;
/** By path, every file that a fresh hand-out has in starter/. */
export type Stubs = ReadonlyMap<string, string>;

export interface Change {
  paths: string[];
  /** "write" is this tab's `write`. After any other, an editor that shows one
   * of the paths must take its text at once. */
  cause: "write" | "replace" | "other tab";
}

/** A changed file whose stub is new, or gone if `now` is undefined. */
export interface StubChange {
  path: string;
  before: string;
  now?: string;
}

export const TEXT_LIMIT = 1 << 20;
/** Undo ends with the tab, so losing this many characters makes a backup. */
const LARGE_DELETION = 200;

function asText(data: Data): string | undefined {
  if (typeof data === "string") return data;
  if (data.length > TEXT_LIMIT || data.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true })
      .decode(data);
  } catch {
    return undefined;
  }
}

function listen<T>(listeners: Set<T>, listener: T): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export class Work {
  /** Files that two tabs changed at once, until the student has been told. */
  readonly clashes = new Set<string>();
  private store: Store;
  private subscribers = new Set<(change: Change) => void>();
  private watchers = new Set<() => void>();

  private constructor(readonly stubs: Stubs, name?: string) {
    this.store = new Store({
      changed: (paths) => this.tell({ paths, cause: "other tab" }),
      clashed: (paths) => {
        for (const path of paths) if (!isDerived(path)) this.clashes.add(path);
        this.tellState();
      },
      settled: () => this.tellState(),
    }, name);
  }

  /** The work of the lab in this page's folder. It never fails: without
   * storage it goes on from memory, and `trouble` says why. */
  static async open(stubs: Stubs): Promise<Work> {
    const work = new Work(stubs, storageName(location.href));
    await work.store.save();
    addEventListener("beforeunload", (event) => {
      if (work.store.atRisk) event.preventDefault();
    });
    return work;
  }

  /** Work that is never stored, which needs no browser. */
  static inMemory(stubs: Stubs): Work {
    return new Work(stubs);
  }

  /** The sorted paths that begin with `prefix`, untouched stubs included. */
  list(prefix = ""): string[] {
    return [...new Set([...this.stubs.keys(), ...this.store.paths()])]
      .filter((path) => path.startsWith(prefix)).sort();
  }

  has(path: string): boolean {
    return !!this.content(path);
  }

  /** Whether the student made this file or changed it. */
  isChanged(path: string): boolean {
    const own = this.store.get(path)?.content;
    return !!own && (!!own.key || own.text !== this.stubs.get(path));
  }

  /** When it was last changed, in milliseconds since 1970; 0 for a stub. */
  time(path: string): number {
    return this.store.get(path)?.time ?? 0;
  }

  /** In bytes. */
  size(path: string): number {
    const content = this.content(path);
    return content?.key === undefined
      ? new TextEncoder().encode(content?.text).length : content.size;
  }

  /** Undefined if there is no such file, or it is not text. */
  text(path: string): string | undefined {
    return this.content(path)?.text;
  }

  /** A copy of any file's bytes, or a backup's. */
  async read(file: string | Backup): Promise<Uint8Array | undefined> {
    const content =
      typeof file === "string" ? this.content(file) : file.content;
    return content?.key === undefined
      ? content && new TextEncoder().encode(content.text)
      : this.store.bytes(content.key);
  }

  /** The bytes of each file of `list(prefix)`. */
  async snapshot(prefix = ""): Promise<Map<string, Uint8Array>> {
    const files = await Promise.all(this.list(prefix).map(async (path) =>
      [path, await this.read(path)] as const));
    return new Map(files.flatMap(([path, bytes]) =>
      bytes ? [[path, bytes] as const] : []));
  }

  /** For typing: call it at every change, with no delay. */
  write(path: string, data: Data): void {
    const lost = (this.text(path)?.length ?? 0) - data.length;
    this.change([[path, data]], "write",
      lost >= LARGE_DELETION ? "Before a large deletion" : undefined);
  }

  /** Changes files in one step; undefined removes one. With a `reason`, such
   * as "Before an import", what it replaces is kept as a backup. `times` has
   * the files that were made earlier than now. */
  replace(files: Iterable<[string, Data | undefined]>, reason?: string,
    times?: Map<string, number>): void {
    this.change(files, "replace", reason, times);
  }

  /** Makes `files`, named within it, all that a folder holds. An animation,
   * "frames/NAME", is stored whole or not at all. */
  replaceFolder(folder: string, files: Iterable<[string, Data]>,
    reason?: string): void {
    const all = new Map<string, Data | undefined>(
      this.list(`${folder}/`).map((path) => [path, undefined]));
    for (const [name, data] of files) all.set(`${folder}/${name}`, data);
    this.replace(all, reason);
  }

  /** Keeps a backup. A file that has a stub goes back to it. */
  remove(path: string): void {
    this.replace([[path, undefined]], "Before it was removed");
  }

  /** Brings back the stub, and keeps a backup. */
  reset(path: string): void {
    this.replace([[path, undefined]], "Before a reset");
  }

  /** Newest first. */
  backups(): Backup[] {
    return this.store.backups().sort((a, b) =>
      b.time - a.time || a.path.localeCompare(b.path));
  }

  /** Puts backups back, removes `others`, and backs up what that replaces. */
  restore(backups: Backup[], others: string[] = []): void {
    this.change(new Map<string, Content | undefined>([
      ...others.map((path) => [path, undefined] as const),
      ...backups.map(({ path, content }) => [path, content] as const),
    ]), "replace", "Before a backup was restored");
  }

  /** Deletes backups for good. */
  discard(backups: Backup[]): void {
    this.store.discard(backups.map(({ id }) => id));
    this.save();
  }

  /** What a new release has changed under the student's work. */
  stubChanges(): StubChange[] {
    return this.store.paths().sort().flatMap((path) => {
      const before = this.store.get(path)?.stub;
      const now = this.stubs.get(path);
      return before !== undefined && before !== now && this.isChanged(path)
        ? [{ path, before, now }] : [];
    });
  }

  /** The student has seen how this file's stub changed. */
  acceptStub(path: string): void {
    const { content, time } = this.store.get(path) ?? {};
    this.store.put(path, content, this.stubs.get(path), undefined, time);
    this.save();
  }

  /** Why `unsaved` files are in memory only. Saving is tried again. */
  get trouble(): Trouble | undefined {
    return this.store.trouble;
  }

  unsaved(): string[] {
    return this.store.unsaved();
  }

  /** Waits for the saving under way, and says whether all is stored. */
  async saved(): Promise<boolean> {
    await this.store.save();
    return this.unsaved().length === 0;
  }

  /** Tells of each change to the files. Call the result to stop. */
  subscribe(listener: (change: Change) => void): () => void {
    return listen(this.subscribers, listener);
  }

  /** Tells when the saving state, the clashes or the backups may differ. */
  watch(listener: () => void): () => void {
    return listen(this.watchers, listener);
  }

  private content(path: string): Content | undefined {
    const text = this.stubs.get(path);
    return this.store.get(path)?.content ??
      (text === undefined ? undefined : { text });
  }

  private contentOf(data?: Data | Content): Content | undefined {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) return data;
    const text = asText(data);
    return text === undefined ? this.store.hold(data as Uint8Array) : { text };
  }

  private change(files: Iterable<[string, Data | Content | undefined]>,
    cause: Change["cause"], reason?: string,
    times?: Map<string, number>): void {
    const all = [...files];
    const bad = all.find(([path]) => !isPath(path));
    if (bad) throw new Error(`"${bad[0]}" cannot be the name of a file.`);
    const time = Date.now();
    const paths: string[] = [];
    for (const [path, data] of all) {
      const old = this.store.get(path);
      const stub = this.stubs.get(path);
      const given = this.contentOf(data);
      const content = given?.key || given?.text !== stub ? given : undefined;
      if (isSame(old?.content, content)) continue;
      const backup = reason && old?.content && !isDerived(path)
        ? backupOf(path, old.content, reason, time) : undefined;
      this.store.put(path, content, old?.stub ?? stub, backup,
        times?.get(path));
      paths.push(path);
    }
    if (paths.length > 0) this.save();
    this.tell({ paths, cause });
  }

  private save(): void {
    void this.store.save();
    this.tellState();
  }

  private tell(change: Change): void {
    if (change.paths.length === 0) return;
    for (const listener of this.subscribers) guarded(() => listener(change));
  }

  private tellState(): void {
    for (const watcher of this.watchers) guarded(watcher);
  }
}

/** A listener's fault is reported, and must not stop the saving. */
function guarded(act: () => void): void {
  try {
    act();
  } catch (error) {
    console.error(error);
  }
}
