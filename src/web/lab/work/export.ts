// The work as a zip that unpacks over a hand-out.
import {
  BlobWriter, Uint8ArrayReader, ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { isDerived } from "./records";
import type { Backup, Work } from "./work";

export interface Export {
  name: string;
  zip: Blob;
  count: number;
  /** Files whose bytes storage would not give. */
  unread: string[];
}

/** As the desktop names a backup's folder: 2026-09-14-153000, local time. */
function stamp(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 19).replace("T", "-")
    .replaceAll(":", "");
}

/** Untouched stubs stay out, so that they cannot replace a laptop's work. */
export function ownFiles(work: Work): string[] {
  return work.list().filter((path) => work.isChanged(path) && !isDerived(path));
}

/** The backups of text, each under a name of its own. */
function backupFiles(work: Work): Map<string, Backup> {
  const files = new Map<string, Backup>();
  for (const backup of work.backups()) {
    if (!backup.path.startsWith("starter/") || backup.content.key) continue;
    const name = (n: number) =>
      `backups/${stamp(backup.time)}-lab${n > 1 ? `-${n}` : ""}/${backup.path}`;
    let n = 1;
    while (files.has(name(n))) n++;
    files.set(name(n), backup);
  }
  return files;
}

export async function exportWork(work: Work): Promise<Export> {
  const writer = new ZipWriter(new BlobWriter("application/zip"),
    { useWebWorkers: false, dataDescriptor: false });
  const paths = ownFiles(work), unread: string[] = [];
  for (const [name, file] of [
    ...paths.map((path) => [path, path] as const), ...backupFiles(work),
  ]) {
    const bytes = await work.read(file);
    const time = typeof file === "string" ? work.time(file) : file.time;
    if (!bytes) unread.push(name);
    else await writer.add(name, new Uint8ArrayReader(bytes), {
      lastModDate: new Date(time || Date.now()),
      ...work.text(name) === undefined && { level: 0 },
    });
  }
  return {
    name: `motionlab-work-${stamp(Date.now())}.zip`,
    zip: await writer.close(), count: paths.length - unread.length, unread,
  };
}
