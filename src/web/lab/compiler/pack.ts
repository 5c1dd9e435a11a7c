// pack.mjs pieces FILE OUT: cuts a file, or a zip of a folder, into compressed
//     pieces in the folder OUT, and lists them in OUT.json.
// pack.mjs index COMPILER.json PACK.json...: prints index.json.
import { createHash } from "node:crypto";
import {
  mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { FORMAT, type Index, type Piece } from "./packs";

/** Bytes before compression. Even if it saved nothing, a piece would be within
 * the limits that docs/lab-design.md lists. */
const PIECE = 8 * 2 ** 20;

function zipOf(folder: string): Uint8Array {
  const paths = (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => statSync(join(folder, path)).isFile()).sort();
  return zipSync(Object.fromEntries(
    paths.map((path) => [path, readFileSync(join(folder, path))])),
  { level: 0, mtime: "2000-01-01T00:00:00" });
}

function cut(source: string, out: string): void {
  const bytes =
    statSync(source).isFile() ? readFileSync(source) : zipOf(source);
  const pieces: Piece[] = [];
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  for (let at = 0; at < bytes.length; at += PIECE) {
    const piece = gzipSync(bytes.subarray(at, at + PIECE));
    // Some servers have the browser unpack a file that ends in .gz.
    const name =
      `${createHash("sha256").update(piece).digest("hex").slice(0, 20)}.bin`;
    writeFileSync(join(out, name), piece);
    pieces.push({ name, size: piece.length });
  }
  writeFileSync(`${out}.json`, JSON.stringify(pieces));
}

const [command, ...paths] = process.argv.slice(2);
if (command === "pieces") {
  cut(paths[0], paths[1]);
} else {
  const [compiler, ...packs] =
    paths.map((path) => JSON.parse(readFileSync(path, "utf8")) as Piece[]);
  const index: Index = { format: FORMAT, compiler, packs };
  console.log(JSON.stringify(index));
}
