// Every stub, solution and known answer, in the lab's grader beside the
// desktop's. EX and CHAPTER choose some of them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import type { ExerciseResult } from "../../src/web/lab/grader/results";
import { BROWSERS } from "./browsers";
import {
  chosenExercises, type Exercise, gradeNatively, type LabGrader, openLabGrader,
  read, textOf,
} from "./graders";

/** The desktop's diagnoses that can rest on AddressSanitizer alone. */
const MEMORY_ERROR = new RegExp("^Your code (read or wrote (past|before) |" +
  "used memory after freeing|used a local variable after its block)");

function knownAnswers({ id, folder }: Exercise) {
  const out = `build/lab/answers/${id}`;
  mkdirSync(out, { recursive: true });
  return execFileSync("chapters/tools/answers.sh",
    ["tangle", `chapters/${folder}`, id.split("/")[1], out],
    { encoding: "utf8" })
    .trim().split("\n").map((line) => {
      const [kind, name, , phrase] = line.split("\t");
      return { kind, name, phrase, text: read(`${out}/${name}.c`) };
    });
}

const essence = ({ status, score, diagnosis }: ExerciseResult) =>
  ({ status, score, diagnosis });

async function earnsFullMarks(lab: LabGrader, exercise: Exercise,
  text: string) {
  const result = await lab.grade(exercise, text);
  assert.equal(result.status, "passed", result.message);
  assert.equal(result.score, result.max_score);
  return result;
}

/** Returns a note on a memory error that the lab words in another way. Such a
 * one must lose points all the same. */
async function isDiagnosedAlike(lab: LabGrader, exercise: Exercise,
  { text, phrase }: { text: string; phrase: string }): Promise<string> {
  const native = gradeNatively(exercise, text);
  const result = await lab.grade(exercise, text);
  assert.ok(native.score < native.max_score && native.message.includes(phrase),
    native.message);
  if (MEMORY_ERROR.test(native.diagnosis) &&
    result.diagnosis !== native.diagnosis) {
    assert.match(result.status, /^(failed|crashed)$/, result.message);
    assert.ok(result.score < result.max_score);
    return `${result.score} points for ${native.score}: ${result.diagnosis}`;
  }
  assert.deepEqual(essence(result), essence(native));
  assert.ok(result.message.includes(phrase), `${phrase}? ${result.message}`);
  return "";
}

for (const browser of BROWSERS) {
  void test(`the known answers in ${browser}`, async (all) => {
    const lab = await openLabGrader(browser);
    all.after(() => lab.close());
    for (const exercise of chosenExercises()) {
      await all.test(`${exercise.id}: the stub is not started`, async () => {
        const result = await lab.grade(exercise, textOf(exercise, "starter"));
        assert.equal(result.status, "not_started", result.message);
        assert.deepEqual(result.places, []);
      });
      await all.test(`${exercise.id}: the solution passes`, async () => {
        const text = textOf(exercise, "solutions");
        assert.equal((await earnsFullMarks(lab, exercise, text)).message, "");
      });
      for (const answer of knownAnswers(exercise)) {
        const title = `${exercise.id}: ${answer.kind} ${answer.name}`;
        await all.test(title, async () => {
          if (answer.kind !== "mistake")
            return void await earnsFullMarks(lab, exercise, answer.text);
          const note = await isDiagnosedAlike(lab, exercise, answer);
          if (note) all.diagnostic(`a memory error, ${title}: ${note}`);
        });
      }
    }
  });
}
