// Keeps the changed files in memory, and storage in step with them.
import { dropOfflineCopy } from "../offline/names";
import { Database } from "./database";
import { Journal } from "./journal";
import {
  type Backup, backupOf, batchOf, CODE, type Content, type Edit, isSame, newId,
  type Saved, TWO_TABS,
} from "./records";

/** Why something is not saved. "newer": a later release owns the storage. */
export type Trouble = "full" | "refused" | "newer";

export interface StoreEvents {
  /** Files were changed by another tab. */
  changed(paths: string[]): void;
  /** Two tabs changed these files at once. */
  clashed(paths: string[]): void;
  /** The saving state or the backups may have changed. */
  settled(): void;
}

const RETRY_MS = 3000;

function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : "";
  if (name === "VersionError") return "newer";
  return name === "QuotaExceededError" ? "full" : "refused";
}

export class Store {
  trouble?: Trouble;
  private writer = newId();
  private count = 0;
  private saved = new Map<string, Saved>();
  private savedBackups: Backup[] = [];
  private pending = new Map<string, Edit>();
  private unsavedBytes = new Map<string, Uint8Array>();
  private discarded = new Set<string>();
  private database?: Database;
  private journal?: Journal;
  private channel?: BroadcastChannel;
  private noted = true;
  private hasLoaded = false;
  private stale = true;
  private again = false;
  private running?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  /** Batches that did not fit. Typing does not try them again. */
  private tooLarge = new Set<string>();

  /** With no name, nothing is stored. */
  constructor(private events: StoreEvents, private name?: string) {
    if (!name) return;
    this.journal = new Journal(name, this.writer);
    for (const edit of this.journal.adopt()) this.adopt(edit);
    this.note();
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = ({ data }: MessageEvent<string[]>) =>
      void this.refresh().then(() => data.length && events.clashed(data));
    // A tab that the browser froze has missed its messages.
    document.addEventListener("visibilitychange", () => void this.refresh());
  }

  get(path: string): Saved | Edit | undefined {
    const file = this.pending.get(path) ?? this.saved.get(path);
    return file?.content && file;
  }

  paths(): string[] {
    return [...new Set([...this.saved.keys(), ...this.pending.keys()])]
      .filter((path) => this.get(path));
  }

  unsaved(): string[] {
    return this.name ? [...this.pending.keys()] : [];
  }

  /** Whether closing the tab now could lose something. */
  get atRisk(): boolean {
    return this.unsaved().length > 0 && (!!this.trouble || !this.noted ||
      this.batches().some((batch) => batch !== CODE));
  }

  backups(): Backup[] {
    const all = [...this.pending.values()].flatMap((edit) => edit.backups);
    return [...new Map([...this.savedBackups, ...all].map((b) => [b.id, b]))
      .values()].filter(({ id }) => !this.discarded.has(id));
  }

  /** Gives bytes a key, for `put`. */
  hold(bytes: Uint8Array): Content {
    const key = newId();
    // A copy, since storing a view would store all of its buffer.
    this.unsavedBytes.set(key, new Uint8Array(bytes));
    return { key, size: bytes.length };
  }

  async bytes(key: string): Promise<Uint8Array | undefined> {
    return this.unsavedBytes.get(key)?.slice() ??
      await this.database?.bytes(key).catch(() => undefined);
  }

  /** Changes a file in memory. `save` must follow. */
  put(path: string, content?: Content, stub?: string, backup?: Backup,
    time = Date.now()): void {
    const earlier = this.pending.get(path);
    const last = earlier ?? this.saved.get(path);
    this.pending.set(path, {
      path, content, stub, writer: this.writer, count: ++this.count,
      // What is typed with the stored work out of sight must not displace it.
      time: this.hasLoaded ? time : 0,
      seen: { ...earlier?.seen, ...last && { [last.writer]: last.count } },
      backups: [...earlier?.backups ?? [], ...backup ? [backup] : []],
    });
  }

  discard(ids: string[]): void {
    for (const id of ids) this.discarded.add(id);
    for (const edit of this.pending.values())
      edit.backups = edit.backups.filter(({ id }) => !this.discarded.has(id));
    this.tooLarge.clear();
  }

  /** Resolves when all is stored, or `trouble` says why not. */
  save(): Promise<void> {
    if (!this.name) return Promise.resolve();
    this.note();
    this.again = true;
    return this.running ??= this.run(this.name);
  }

  private refresh(): Promise<void> {
    this.stale = true;
    return this.save();
  }

  private adopt(edit: Edit): void {
    const rival = this.pending.get(edit.path);
    edit.backups.push(...rival?.backups ?? []);
    if (rival?.content && !isSame(rival.content, edit.content))
      edit.backups.push(backupOf(edit.path, rival.content, TWO_TABS));
    this.pending.set(edit.path, edit);
  }

  private edits(batch: string): Edit[] {
    return [...this.pending.values()].filter((e) => batchOf(e) === batch);
  }

  /** The code comes first. */
  private batches(): string[] {
    return [...new Set([...this.pending.values()].map(batchOf))].sort();
  }

  private note(): void {
    this.noted = this.journal?.note(this.edits(CODE)) ?? false;
  }

  private async run(name: string): Promise<void> {
    while (this.again) {
      this.again = false;
      try {
        await this.round(name);
        this.trouble = this.tooLarge.size > 0 ? "full" : undefined;
      } catch (error) {
        this.trouble = troubleOf(error);
        if (this.trouble === "refused") this.disconnect();
      }
      this.events.settled();
    }
    this.running = undefined;
    if (!this.trouble || this.trouble === "newer") return;
    this.retry ??= setTimeout(() => {
      this.retry = undefined;
      this.tooLarge.clear();
      void this.save();
    }, RETRY_MS * (this.tooLarge.size > 0 ? 4 : 1));
  }

  private async round(name: string): Promise<void> {
    const database = this.database ?? await this.connect(name);
    try {
      if (this.discarded.size > 0) await this.dropBackups(database);
      for (const batch of this.tooLarge)
        if (this.edits(batch).length === 0) this.tooLarge.delete(batch);
      for (const batch of this.batches()) {
        if (batch === CODE) await this.commitCode(database, name);
        else await this.commitBulk(database, batch);
      }
    } finally {
      if (this.stale) await this.load(database);
    }
  }

  private async connect(name: string): Promise<Database> {
    const database = await Database.open(name, () => {
      this.disconnect();
      void this.save();
    });
    // If the site's data was cleared under this tab, it has the only copy.
    for (const { path, content, stub } of this.saved.values()) {
      if (database.isNew && !content.key && !this.pending.has(path))
        this.put(path, content, stub);
    }
    await database.keepReserve().catch(() => undefined);
    return this.database = database;
  }

  private disconnect(): void {
    this.database?.close();
    this.database = undefined;
    this.stale = true;
  }

  private async load(database: Database): Promise<void> {
    this.stale = false;
    const { files, backups } = await database.load();
    const before = this.saved;
    this.saved = new Map(files.map((file) => [file.path, file]));
    this.savedBackups = backups;
    this.hasLoaded = true;
    const paths = [...new Set([...before.keys(), ...this.saved.keys()])];
    this.events.changed(paths.filter((path) => !this.pending.has(path) &&
      !isSame(before.get(path)?.content, this.saved.get(path)?.content)));
  }

  private async dropBackups(database: Database): Promise<void> {
    const ids = [...this.discarded];
    await database.discard(ids);
    await this.load(database);
    for (const id of ids) this.discarded.delete(id);
    this.channel?.postMessage([]);
  }

  /** For want of room, the code takes the reserve, then the offline copy. */
  private async commitCode(database: Database, name: string): Promise<void> {
    const remedies =
      [() => database.spendReserve(), () => dropOfflineCopy(name)];
    for (;;) {
      try {
        return await this.commit(database, this.edits(CODE));
      } catch (error) {
        const remedy = troubleOf(error) === "full" && remedies.shift();
        if (!remedy) throw error;
        this.trouble = "full";
        this.events.settled();
        await remedy().catch(() => undefined);
        // A browser frees the room a moment after it has deleted.
        await new Promise((then) => setTimeout(then, RETRY_MS));
      }
    }
  }

  private async commitBulk(database: Database, batch: string): Promise<void> {
    const edits = this.edits(batch);
    const grows = edits.some(({ content }) => content);
    if (grows && this.tooLarge.has(batch)) return;
    try {
      if (grows) await database.keepReserve();
      await this.commit(database, edits);
      if (!grows) this.tooLarge.clear();
      this.again ||= !grows;
    } catch (error) {
      // A full disk shows as other errors than a full quota does.
      this.tooLarge.add(batch);
      if (troubleOf(error) !== "full") throw error;
    }
  }

  private async commit(database: Database, edits: Edit[]): Promise<void> {
    const results = await database.commit(edits, this.unsavedBytes);
    const displaced: string[] = [];
    for (const [i, { path, now }] of results.entries()) {
      const edit = edits[i];
      const later = this.pending.get(path);
      if (now) this.saved.set(path, now);
      else this.saved.delete(path);
      this.savedBackups.push(...edit.backups);
      if (later === edit) {
        this.pending.delete(path);
        if (!isSame(edit.content, now?.content)) displaced.push(path);
      } else if (later) {
        later.backups = later.backups.filter((b) => !edit.backups.includes(b));
      }
    }
    this.forgetStoredBytes();
    this.note();
    this.events.changed(displaced);
    const clashes = results.filter((r) => r.clash).map(({ path }) => path);
    this.channel?.postMessage(clashes);
    if (clashes.length === 0) return;
    await this.load(database);
    this.events.clashed(clashes);
  }

  private forgetStoredBytes(): void {
    const needed = new Set([...this.pending.values()]
      .flatMap((edit) => [edit, ...edit.backups]).map((e) => e.content?.key));
    for (const key of this.unsavedBytes.keys())
      if (!needed.has(key)) this.unsavedBytes.delete(key);
  }
}
