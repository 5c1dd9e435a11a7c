// What is stored. Only files that differ from their stubs are, so an
// untouched stub follows the release. Changing a shape here needs a new
// FORMAT, and an upgrade in database.ts.

export const FORMAT = 1;

/** Text is held in place. Other bytes are stored apart, under a key. */
export type Content =
  | { text: string; key?: undefined }
  | { text?: undefined; key: string; size: number };

export interface Version {
  path: string;
  /** The stub that the student began from. */
  stub?: string;
  /** The tab that wrote it, and how many changes that tab had made. */
  writer: string;
  count: number;
  time: number;
}

export interface Saved extends Version {
  content: Content;
}

export interface Backup {
  id: string;
  path: string;
  time: number;
  /** As the student reads it: "Before a reset". */
  reason: string;
  content: Content;
}

/** A change on its way to storage. With no content, it removes the file. */
export interface Edit extends Version {
  content?: Content;
  /** For each writer, the last count that this change knowingly replaces. */
  seen: Record<string, number>;
  /** These are stored in one step with the change. */
  backups: Backup[];
}

export const TWO_TABS = "Changed in two tabs at once";

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function backupOf(path: string, content: Content, reason: string,
  time = Date.now()): Backup {
  return { id: newId(), path, time, reason, content };
}

export function isSame(a?: Content, b?: Content): boolean {
  return a?.text === b?.text && a?.key === b?.key;
}

/** The animation or the set of plots that a file is part of. Such a folder is
 * stored, imported and restored as a whole. */
function folderOf(path: string): string | undefined {
  return /^(frames|build\/report\/starter)\/[^/]+(?=\/)/.exec(path)?.[0];
}

/** The lab's own notes, such as counts of hints: nobody's work. */
export function isDerived(path: string): boolean {
  return /^build\/(?!report\/)/.test(path);
}

export const CODE = "";

/** Edits of one batch are stored together or not at all. All text is one
 * batch, CODE, so that an animation that does not fit holds none of it up. */
export function batchOf({ path, content }: Edit): string {
  return folderOf(path) ?? (content?.key ? path : CODE);
}

/** Whether a path stays inside a hand-out. */
export function isPath(path: string): boolean {
  return path.split("/").every((part) =>
    !/^\.{0,2}$|[\\\p{Cc}]/u.test(part));
}

/** What a student knows a file by: its folder if that goes as a whole. */
export function nameOf(path: string): string {
  return folderOf(path) ?? path;
}

export function groupBy<T>(items: Iterable<T>,
  key: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = key(item);
    groups.set(name, groups.get(name) ?? []).get(name)?.push(item);
  }
  return groups;
}
