// link_lists.mjs MODULE FOLDER: writes what the browser's linker must be told,
// if its module is to fit the glue that Emscripten made for this one.
import { readFileSync, writeFileSync } from "node:fs";

const [path, folder] = process.argv.slice(2);
const module = new WebAssembly.Module(readFileSync(path));
const functions = (list: { kind: string; name: string }[]) =>
  list.filter(({ kind }) => kind === "function").map(({ name }) => name);

writeFileSync(`${folder}/imports.txt`,
  functions(WebAssembly.Module.imports(module))
    .map((name) => `${name}\n`).join(""));
writeFileSync(`${folder}/exports.txt`,
  functions(WebAssembly.Module.exports(module))
    .map((name) => `--export-if-defined=${name}\n`).join(""));
