// Gathers the point files that one of the student's scenes names.
import type { Scene } from "../../live/scenes";
import type { Work } from "../work/work";

/** Does for text what src/base/text.c does, and leaves binary PLY alone. */
function tidy(bytes: Uint8Array): Uint8Array {
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, 4096));
  if (/^ply.*\nformat binary/s.test(start)) return bytes;
  const encoding = start.startsWith("\xff\xfe") ? "utf-16le"
    : start.startsWith("\xfe\xff") ? "utf-16be" : "utf-8";
  return new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)
    .replace(/\r\n?/g, "\n").replaceAll("\xa0", " "));
}

/** The paths of the files beside a scene whose names are in its settings. */
export function filesNamedIn({ folder = "", text }: Scene, sets: string[],
  work: Work): string[] {
  const all = [text, ...sets].join("\n");
  return work.list(folder).filter((path) =>
    !/\.(c|h|ini)$/.test(path) && all.includes(path.slice(folder.length)));
}

export async function readPointFiles({ folder = "" }: Scene, paths: string[],
  work: Work): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const path of paths) {
    const bytes = await work.read(path), name = path.slice(folder.length);
    const tidied = bytes && tidy(bytes);
    if (tidied) files.set(name, tidied).set(`./${name}`, tidied);
  }
  return files;
}
