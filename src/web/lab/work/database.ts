// The work in IndexedDB, which all of a course's tabs share.
import {
  type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB,
} from "idb";
import {
  type Backup, backupOf, type Edit, FORMAT, isDerived, isSame, type Saved,
  TWO_TABS,
} from "./records";

interface Schema extends DBSchema {
  files: { key: string; value: Saved };
  backups: { key: string; value: Backup };
  bytes: { key: string; value: Uint8Array };
  reserve: { key: number; value: Uint8Array };
}

const STORES = ["files", "backups", "bytes"] as const;
type Change = IDBPTransaction<Schema, typeof STORES, "readwrite">;

const RESERVE_BYTES = 2 << 20;

/** Bytes that no browser can compress. */
function noise(size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; at += 65536)
    crypto.getRandomValues(bytes.subarray(at, at + 65536));
  return bytes;
}

async function dropUnusedBytes(change: Change): Promise<void> {
  const used = new Set([
    ...await change.objectStore("files").getAll(),
    ...await change.objectStore("backups").getAll(),
  ].map(({ content }) => content.key));
  const bytes = change.objectStore("bytes");
  await Promise.all((await bytes.getAllKeys())
    .filter((key) => !used.has(key)).map((key) => bytes.delete(key)));
}

/** Stores an edit. If the file has a version that the edit's tab never saw,
 * the later of the two stands and the other becomes a backup. */
async function apply(change: Change, edit: Edit) {
  const files = change.objectStore("files");
  const { seen, backups, content, ...version } = edit;
  const old = await files.get(edit.path);
  const own = old?.writer === edit.writer;
  const clash = !!old && !own && old.count > (seen[old.writer] ?? 0) &&
    !isSame(old.content, content);
  const stands = own ? edit.count > old.count : !clash || edit.time >= old.time;
  const loser = clash && !isDerived(edit.path) &&
    (stands ? old.content : content);
  for (const backup of backups) await change.objectStore("backups").put(backup);
  if (loser) {
    await change.objectStore("backups")
      .put(backupOf(edit.path, loser, TWO_TABS));
  }
  const now = stands ? content && { ...version, content } : old;
  if (stands) await (now ? files.put(now) : files.delete(edit.path));
  return { path: edit.path, now, clash, freed: !!old?.content.key };
}

export class Database {
  private constructor(private db: IDBPDatabase<Schema>,
    readonly isNew: boolean) {}

  /** Fails with a VersionError if a later format is stored. `closed` is told
   * when a later release, or the browser, takes the database away. */
  static async open(name: string, closed: () => void): Promise<Database> {
    let isNew = false;
    const db = await openDB<Schema>(name, FORMAT, {
      upgrade(made) {
        isNew = true;
        made.createObjectStore("files", { keyPath: "path" });
        made.createObjectStore("backups", { keyPath: "id" });
        made.createObjectStore("bytes");
        made.createObjectStore("reserve");
      },
      blocking() {
        db.close();
        closed();
      },
      terminated: closed,
    });
    return new Database(db, isNew);
  }

  close(): void {
    this.db.close();
  }

  async load(): Promise<{ files: Saved[]; backups: Backup[] }> {
    const reading = this.db.transaction(["files", "backups"]);
    const [files, backups] = await Promise.all([
      reading.objectStore("files").getAll(),
      reading.objectStore("backups").getAll(),
      reading.done,
    ]);
    return { files, backups };
  }

  bytes(key: string): Promise<Uint8Array | undefined> {
    return this.db.get("bytes", key);
  }

  /** Stores all the edits or none. `unsaved` has their new bytes. */
  commit(edits: Edit[], unsaved: Map<string, Uint8Array>) {
    return this.change(async (change) => {
      const contents = edits.flatMap((edit) => [edit, ...edit.backups]);
      await Promise.all(contents.map(({ content }) => {
        const bytes = content?.key && unsaved.get(content.key);
        return bytes && change.objectStore("bytes").put(bytes, content.key);
      }));
      const results = await Promise.all(edits.map((e) => apply(change, e)));
      if (results.some(({ freed }) => freed)) await dropUnusedBytes(change);
      return results;
    });
  }

  discard(ids: string[]): Promise<void> {
    return this.change(async (change) => {
      const backups = change.objectStore("backups");
      await Promise.all(ids.map((id) => backups.delete(id)));
      await dropUnusedBytes(change);
    });
  }

  /** Takes up room that the code can have when all else is full. */
  async keepReserve(): Promise<void> {
    if (await this.db.count("reserve") === 0)
      await this.db.put("reserve", noise(RESERVE_BYTES), 0);
  }

  spendReserve(): Promise<void> {
    return this.db.delete("reserve", 0);
  }

  private async change<T>(act: (change: Change) => Promise<T>): Promise<T> {
    const change =
      this.db.transaction(STORES, "readwrite", { durability: "strict" });
    try {
      return (await Promise.all([act(change), change.done]))[0];
    } catch (error) {
      const cause = change.error ?? error;
      try {
        change.abort();
      } catch {
        // It had ended already.
      }
      throw cause;
    }
  }
}
