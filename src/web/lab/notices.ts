// notices.mjs PACKAGES FOLDER...: prints the license of each npm package that
// the code in the folders imports, and of each package that those depend on.
import { readdirSync, readFileSync } from "node:fs";

const [packages, ...folders] = process.argv.slice(2);
const read = (path: string) => readFileSync(path, "utf8");

const names = new Set(folders.flatMap((folder) =>
  (readdirSync(folder, { recursive: true }) as string[])
    .filter((path) => /\.(ts|js|css)$/.test(path))
    .flatMap((path) => [...read(`${folder}/${path}`).matchAll(
      /(?:\bfrom|\bimport) "((?:@[\w.-]+\/)?\w[\w.-]*)[/"]/g)])
    .map(([, name]) => name)
    // The glue that Emscripten writes goes by such a name.
    .filter((name) => !name.endsWith("-module"))));

for (const name of names) {
  const folder = `${packages}/${name}`;
  const { version, dependencies = {} } =
    JSON.parse(read(`${folder}/package.json`));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0) throw new Error(`${folder} has no license file`);
  for (const file of files)
    console.log(`==> ${name} ${version} <==\n${read(`${folder}/${file}`)}`);
  for (const other of Object.keys(dependencies)) names.add(other);
}
