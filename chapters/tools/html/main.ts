// The HTML weaver. docs/site.md describes it, and src/make/site.mk runs it.
import * as fs from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import type { Options } from "./book";
import { makeFilms } from "./films";
import { bookSheet, frame } from "./layout";
import { drawPictures } from "./pictures";
import { placesOf } from "./places";
import { readBook } from "./read";
import { searchEntries } from "./search";
import { ownSheets } from "./sheets";
import { Fault } from "./syntax";

const USAGE = "usage: weaver [--edition student|instructor] [--videos] " +
  "[--tangled DIR] [--notes DIR] [--work DIR] SITE FOLDER...";

function readOptions(): Options {
  const { values, positionals: [site, ...folders] } = parseArgs({
    allowPositionals: true,
    options: {
      edition: { type: "string" },
      videos: { type: "boolean" },
      tangled: { type: "string" },
      notes: { type: "string" },
      work: { type: "string" },
    },
  });
  const {
    edition = "student", videos = false, tangled = "build/tangled",
    notes = "build/notes", work = "build/web/weaver",
  } = values;
  if (edition !== "student" && edition !== "instructor") throw new Fault(USAGE);
  if (folders.length === 0) throw new Fault(USAGE);
  return { edition, videos, tangled, notes, work, site, folders };
}

/** Other rules fill assets/, lab/ and live/. All else is the weaver's. */
function clear({ site, videos }: Options): void {
  fs.mkdirSync(site, { recursive: true });
  for (const name of fs.readdirSync(site))
    if (name !== "assets" && name !== "lab" && (name !== "live" || videos))
      fs.rmSync(`${site}/${name}`, { recursive: true });
}

async function weave(options: Options): Promise<void> {
  fs.mkdirSync(`${options.work}/cache`, { recursive: true });
  const book = await readBook(options);
  // This meets any fault in the text before the slow work starts.
  const entries = searchEntries(book);
  const texts = await drawPictures(book), sheets = ownSheets(book);
  await makeFilms(book);
  for (const page of book.pages) sheets.set(page.url, bookSheet(book, page));
  for (const [url, sheet] of sheets) texts.set(url, frame(book, sheet));
  texts.set("search.json", JSON.stringify(entries));
  texts.set("pages.json", JSON.stringify([...sheets.keys()]));
  texts.set("places.json", JSON.stringify(placesOf(book)));
  fs.writeFileSync(`${options.work}/${options.edition}-labels.json`,
    JSON.stringify(Object.fromEntries(book.labels)));

  clear(options);
  const inSite = (path: string) => {
    fs.mkdirSync(dirname(`${options.site}/${path}`), { recursive: true });
    return `${options.site}/${path}`;
  };
  for (const [path, file] of book.files) fs.copyFileSync(file, inSite(path));
  for (const [path, text] of texts) fs.writeFileSync(inSite(path), text);
}

try {
  await weave(readOptions());
} catch (error) {
  if (!(error instanceof Fault)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
