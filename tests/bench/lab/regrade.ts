// Edits each solution, and times its regrading in the lab and on the desktop,
// in turn. Both have graded it once before. BROWSERS, EX and CHAPTER choose.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { ExerciseResult } from "../../../src/web/lab/grader/results";
import { BROWSERS } from "../../site/browsers";
import {
  chosenExercises, gradeNatively, openLabGrader, textOf,
} from "../../site/graders";

const EDITS = 3;

const median = (values: number[]) =>
  [...values].sort((a, b) => a - b)[values.length >> 1];

async function seconds(grade: () => ExerciseResult | Promise<ExerciseResult>) {
  const start = performance.now();
  const { status, message } = await grade();
  assert.equal(status, "passed", message);
  return (performance.now() - start) / 1000;
}

function printRow(label: string, ...cells: (string | number)[]): void {
  console.log(label.padEnd(34) + cells.map((cell) =>
    (typeof cell === "string" ? cell : cell.toFixed(2)).padStart(12)).join(""));
}

async function measure(browser: string): Promise<number[]> {
  const lab = await openLabGrader(browser);
  const ratios = [];
  printRow(`\nRegrading in ${browser}`, "desktop, s", "lab, s", "ratio");
  try {
    for (const exercise of chosenExercises()) {
      const native = [], ours = [];
      for (let edit = 0; edit <= EDITS; edit++) {
        // The name gets past ccache too, which ignores a comment.
        const text = `${textOf(exercise, "solutions")}` +
          `typedef int edit_${randomUUID().slice(0, 8)};\n`;
        native.push(await seconds(() => gradeNatively(exercise, text)));
        ours.push(await seconds(() => lab.grade(exercise, text)));
      }
      const [desktop, web] = [native, ours].map((all) => median(all.slice(1)));
      ratios.push(web / desktop);
      printRow(`  ${exercise.id}`, desktop, web, web / desktop);
    }
  } finally {
    await lab.close();
  }
  return ratios;
}

const rows: [string, number][] = [];
for (const browser of BROWSERS) {
  const ratios = await measure(browser);
  rows.push([`a regrade in ${browser} / the desktop's, median`, median(ratios)],
    ["the same, for the worst exercise", Math.max(...ratios)]);
}
console.log(`\n${"Ratios".padEnd(60)} measured   target`);
for (const [label, ratio] of rows)
  console.log(`  ${label.padEnd(58)} ${ratio.toFixed(2).padStart(8)}` +
    "   at most 3");
