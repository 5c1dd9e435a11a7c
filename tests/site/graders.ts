// The desktop's grader and the lab's, behind one interface.
import { spawnSync } from "node:child_process";
import {
  mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { buildSync } from "esbuild";
import type { Page } from "puppeteer-core";
import type { ExerciseResult, Report } from "../../src/web/lab/grader/results";
import { openBrowser, SITE } from "./browsers";
import type { Exposed } from "./grader_page";
import { serve } from "./server";

declare global {
  const exposed: Exposed;
}

const NATIVE = resolve(process.env.GRADER ?? "build/motionlab-grade");

export interface Exercise {
  id: string;
  number: string;
  /** Its chapter's, such as "1-constraints". */
  folder: string;
  /** Those whose solutions its tests may call. */
  earlier: string[];
}

export const read = (path: string) => readFileSync(path, "utf8");

/** An exercise's file in "starter" or "solutions", as it was tangled. */
export const textOf = (exercise: Exercise, part: string, id = exercise.id) =>
  read(`build/tangled/${exercise.folder}/${part}/${id}.c`);

/** The course's exercises, or those that EX and CHAPTER choose. */
export function chosenExercises(): Exercise[] {
  const { EX, CHAPTER } = process.env;
  const all = readdirSync("chapters").filter((name) => /^\d+-/.test(name))
    .flatMap((folder) => {
      const [number, name] = folder.split("-");
      if (CHAPTER && CHAPTER !== name && CHAPTER !== number) return [];
      const { exercises } = JSON.parse(read(`src/${name}/exercises.json`)) as
        { exercises: { id: string; number: string }[] };
      return exercises.map(({ id, number }, at) => ({
        id, number, folder, earlier: exercises.slice(0, at).map(({ id }) => id),
      }));
    })
    .filter(({ id, number }) =>
      !EX || [id, number, id.split("/")[1]].includes(EX));
  if (all.length === 0) throw new Error("No exercise matches EX and CHAPTER.");
  return all;
}

/** A student's files, on answering an exercise with this text. */
export function workOf(exercise: Exercise, text: string): [string, string][] {
  return [
    ...exercise.earlier.map((id): [string, string] =>
      [`starter/${id}.c`, textOf(exercise, "solutions", id)]),
    [`starter/${exercise.id}.c`, text],
  ];
}

function makeScratch(): string {
  return mkdtempSync(join(tmpdir(), "motionlab-graders-"));
}

/** It has a cache, so an answer that it has seen costs little. */
export function gradeNatively(exercise: Exercise, text: string):
  ExerciseResult {
  const cwd = makeScratch();
  try {
    for (const [path, content] of workOf(exercise, text)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
    const { stdout, stderr } = spawnSync(NATIVE,
      ["check", "starter", "--exercise", exercise.id, "--format", "json"],
      { cwd, encoding: "utf8" });
    if (!stdout) throw new Error(`${NATIVE} failed: ${stderr}`);
    return (JSON.parse(stdout) as Report).exercises[0];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export interface LabGrader {
  /** It has `exposed`. */
  page: Page;
  /** A link to the lab's folder, which a test may take away. */
  link: string;
  grade(exercise: Exercise, text: string): Promise<ExerciseResult>;
  close(): Promise<void>;
}

export async function openLabGrader(browserName: string): Promise<LabGrader> {
  const folder = makeScratch(), link = join(folder, "lab");
  symlinkSync(resolve(SITE, "lab"), link);
  writeFileSync(join(folder, "index.html"),
    '<!doctype html><script type="module" src="page.js"></script>');
  buildSync({
    entryPoints: ["tests/site/grader_page.ts"],
    outfile: join(folder, "page.js"),
    bundle: true, format: "esm", tsconfigRaw: {},
    nodePaths: ["build/web/node_modules"],
  });
  const server = await serve(folder);
  const browser = await openBrowser(browserName);
  const page = await browser.newPage();
  await page.goto(server.base);
  return {
    page, link,
    grade: (exercise, text) => page.evaluate(
      (id, files) => exposed.grader.check(id, new Map(files)),
      exercise.id, workOf(exercise, text)),
    async close() {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
