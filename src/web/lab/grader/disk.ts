// Whole folders on the grader's file system, which is in memory.
import type { FileSystem } from "grader-module";
import type { Bytes } from "./jobs";

export class Disk {
  constructor(readonly fs: FileSystem) {}

  write(path: string, data: string | Uint8Array): void {
    this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.fs.writeFile(path, data);
  }

  private entries(folder: string): [name: string, isFolder: boolean][] {
    return this.fs.readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .map((name) =>
        [name, this.fs.isDir(this.fs.stat(`${folder}/${name}`).mode)]);
  }

  /** Every file in a folder, by its path from there. */
  read(folder: string, prefix = ""): [string, Bytes][] {
    return this.entries(folder).flatMap(([name, isFolder]) => isFolder
      ? this.read(`${folder}/${name}`, `${prefix}${name}/`)
      : [[prefix + name, this.fs.readFile(`${folder}/${name}`)]]);
  }

  empty(folder: string): void {
    for (const [name, isFolder] of this.entries(folder)) {
      const path = `${folder}/${name}`;
      if (isFolder) this.empty(path);
      this.fs[isFolder ? "rmdir" : "unlink"](path);
    }
  }
}

export function isSame(a: Uint8Array, b?: Uint8Array): boolean {
  if (a.length !== b?.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
