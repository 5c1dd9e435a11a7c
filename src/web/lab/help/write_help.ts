// write_help.mjs FRAME OUT PAGE.md...: writes the Help's pages into OUT, and
// their addresses into OUT/places.json.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { helpPath } from "../page/routes";
import { makeHelp } from "./manual";

const read = (path: string) => readFileSync(path, "utf8");
const [frame, out, ...paths] = process.argv.slice(2);
const texts = paths.map((path) => [basename(path, ".md"), read(path)] as const);
const pages = makeHelp(new Map(texts), read(frame));
for (const [name, html] of pages) writeFileSync(`${out}/${name}.html`, html);
writeFileSync(`${out}/places.json`, JSON.stringify(Object.fromEntries(
  [...pages.keys()].map((name) => [`help ${name}`, helpPath(name)]))));
