// unpack_lab.mjs SITE OUT: writes out the files that the lab carries packed, so
// that the leak check can read them. Fails on a piece that nothing lists.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import type { Index, Piece } from "./compiler/packs";
import type { CourseData } from "./course";

const [site, out] = process.argv.slice(2);
const paths = fs.readdirSync(site, { recursive: true }) as string[];
const unread = new Set(paths.filter((path) => path.endsWith(".bin")));

const json = <T>(path: string) =>
  JSON.parse(fs.readFileSync(join(site, path), "utf8")) as T;

function keep(from: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, data] of Object.entries(files)) {
    // The system's headers and libraries are many, and none is the course's.
    if (name.startsWith("sysroot/")) continue;
    fs.mkdirSync(dirname(join(out, from, name)), { recursive: true });
    fs.writeFileSync(join(out, from, name), data);
  }
}

function unpack(folder: string, pieces: Piece[]): void {
  const parts = pieces.map(({ name }) => {
    unread.delete(join(folder, name));
    return gunzipSync(fs.readFileSync(join(site, folder, name)));
  });
  keep(join(folder, pieces[0].name), unzipSync(Buffer.concat(parts)));
}

fs.rmSync(out, { recursive: true, force: true });
const { stubs, given } = json<CourseData>("lab/course.json");
keep("lab/course.json", { ...stubs, ...given });

const { compiler, packs } = json<Index>("lab/packs/index.json");
for (const { name } of compiler) unread.delete(join("lab/packs", name));
for (const pieces of packs) unpack("lab/packs", pieces);
for (const list of paths.filter((path) => /^lab\/grader\/.*\.json$/.test(path)))
  unpack(list.replace(/\.json$/, ""), json<Piece[]>(list));

for (const path of unread) {
  console.error(`leak: ${path} is in no pack, so it may hold anything`);
  process.exitCode = 1;
}
