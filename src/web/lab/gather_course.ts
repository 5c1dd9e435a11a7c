// Reads the students' course bundle into what course.ts loads.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Chapter, CourseData } from "./course";

function filesIn(top: string, folder = ""): [string, string][] {
  return readdirSync(`${top}/${folder}`, { withFileTypes: true })
    .sort((a, b) => a.name < b.name ? -1 : 1)
    .flatMap((entry) => {
      const path = folder + entry.name;
      return entry.isDirectory() ? filesIn(top, `${path}/`) :
        [[path, readFileSync(`${top}/${path}`, "utf8")]];
    });
}

function readChapter(json: string): Chapter {
  const chapter = JSON.parse(json) as Chapter;
  for (const exercise of chapter.exercises) {
    exercise.chapter = chapter.name;
    exercise.file = `starter/${exercise.id}.c`;
  }
  return chapter;
}

export function gatherCourse(bundle: string): CourseData {
  const files = filesIn(bundle);
  const matching = (pattern: RegExp) =>
    files.filter(([path]) => pattern.test(path));
  return {
    release: createHash("sha256").update(JSON.stringify(files)).digest("hex"),
    chapters: matching(/^src\/[^/]+\/exercises\.json$/)
      .map(([, json]) => readChapter(json))
      .sort((a, b) => a.number - b.number),
    scenes: matching(/^(scenes|src)\/.*\.ini$/).map(([path, text]) => {
      const [top, chapter] = path.split("/");
      const group = top === "src" ? `${chapter}: exercises` : chapter;
      return { name: basename(path, ".ini"), group, text };
    }),
    stubs: Object.fromEntries(matching(/^starter\//)),
    given: Object.fromEntries(
      matching(/^(scenes|src(?!\/grader\/))\/.*\.([ch]|ini)$/)),
  };
}
