// What a student picks or drops, as lists of files that are not read yet.
import {
  BlobReader, type FileEntry, Uint8ArrayWriter, ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { isPath } from "./records";

/** Its message is for the student. */
export class Refusal extends Error {}

export interface Source {
  name: string;
  size: number;
  time: number;
  read(): Promise<Uint8Array>;
}

/** A file, and its path from the folder that was picked or dropped. */
export type Picked = [name: string, file: File];

/** Enough for a hand-out with its build/, .git and frames. */
const ENTRY_LIMIT = 50_000;
const OTHER_ARCHIVE = /\.(7z|rar|tar|tgz|gz|bz2|xz|zst)$/i;

function tooMany(name: string): Refusal {
  return new Refusal(`${name} holds over ${ENTRY_LIMIT} files. ` +
    "Import only the starter folder.");
}

function isLitter(name: string): boolean {
  return /(^|\/)(\.(?!options$)|__MACOSX\/|(Thumbs\.db|desktop\.ini|#.*#)$)/
    .test(name) || /(~|\.o|:Zone\.Identifier)$/.test(name);
}

function fromEntry(zip: string, entry: FileEntry): Source {
  const name = entry.filename.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
  if (!isPath(name)) {
    throw new Refusal(`${zip} holds a file named ${JSON.stringify(name)}, ` +
      "which cannot lie in a hand-out.");
  }
  const read = async () => {
    if (entry.encrypted)
      throw new Refusal(`${zip} has a password. Zip it again without one.`);
    try {
      return await entry.getData(new Uint8ArrayWriter());
    } catch (error) {
      throw new Refusal(`${zip} is damaged: ${name} cannot be unpacked ` +
        `(${(error as Error).message}). Zip it or download it again.`);
    }
  };
  return { name, size: entry.uncompressedSize, time: +entry.lastModDate, read };
}

async function fromZip(file: File): Promise<Source[]> {
  const reader = new ZipReader(new BlobReader(file), {
    useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant",
  });
  const sources: Source[] = [];
  let count = 0;
  const onprogress = (_: number, total: number) => void (count = total);
  try {
    for await (const entry of reader.getEntriesGenerator({ onprogress })) {
      if (count > ENTRY_LIMIT) throw tooMany(file.name);
      if (!entry.directory && !entry.symlink && !entry.filename.endsWith("\\"))
        sources.push(fromEntry(file.name, entry));
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${file.name} is not a whole zip file. ` +
      "Zip it or download it again.");
  }
  return sources;
}

function fromFile([name, file]: Picked): Source {
  const read = async () => new Uint8Array(await file.arrayBuffer().catch(() => {
    throw new Refusal(`${name} cannot be read. Choose it again.`);
  }));
  return { name, size: file.size, time: file.lastModified, read };
}

/** One list for each zip, and one for the rest. A zip in a folder is not
 * opened: it is an old copy, or the hand-out as it came. */
export async function openUploads(picked: Picked[]): Promise<Source[][]> {
  if (picked.length > ENTRY_LIMIT) throw tooMany("That folder");
  const uploads: Source[][] = [[]];
  for (const [name, file] of picked) {
    const alone = !name.includes("/");
    if (alone && OTHER_ARCHIVE.test(name))
      throw new Refusal(`${name} is not a zip. Unpack it and import that.`);
    if (alone && /\.zip$/i.test(name)) uploads.push(await fromZip(file));
    else uploads[0].push(fromFile([name, file]));
  }
  return uploads.map((all) => all.filter(({ name }) =>
    isPath(name) && !isLitter(name)));
}

export function pickedFiles(files: Iterable<File>): Picked[] {
  return [...files].map((file) => [file.webkitRelativePath || file.name, file]);
}

async function walk(entry: FileSystemEntry, found: Picked[]): Promise<void> {
  if (found.length > ENTRY_LIMIT || isLitter(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((then, fail) =>
      (entry as FileSystemFileEntry).file(then, fail));
    return void found.push([entry.fullPath.slice(1), file]);
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((then, fail) =>
      reader.readEntries(then, fail));
    if (some.length === 0) return;
    await Promise.all(some.map((child) => walk(child, found)));
  }
}

/** Call it during the drop: afterward the browser takes the items away. */
export async function droppedFiles({ items }: DataTransfer): Promise<Picked[]> {
  const found: Picked[] = [];
  await Promise.all(Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry(), file = item.getAsFile();
    if (entry?.isDirectory) await walk(entry, found);
    else if (file) found.push([file.name, file]);
  }));
  return found;
}
