// The lab's grader on code that crashes, hangs or floods, beside the desktop's;
// and when it is canceled, or loses its files.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { test, type TestContext } from "node:test";
import type { ExerciseResult, Verdict } from "../../src/web/lab/grader/results";
import { BROWSERS } from "./browsers";
import {
  type Exercise, gradeNatively, type LabGrader, openLabGrader, textOf, workOf,
} from "./graders";

const fall: Exercise =
  { id: "warmup/fall", number: "0.1", folder: "0-warmup", earlier: [] };
const solution = textOf(fall, "solutions");
const HEADERS = ["assert", "stdio", "stdlib", "string", "time", "unistd",
  "gsl/gsl_vector"].map((name) => `#include <${name}.h>\n`).join("");
const LINE = (HEADERS + solution).split("\n").indexOf("{") + 1;

/** The solution, with this code first in its function, on line LINE. */
const sabotaged = (code: string) =>
  HEADERS + solution.replace(/^\{$/m, () => `{ ${code}`);

const LOOP = "for (volatile int i = 0;;) i = 1;";

/** What the code is, its verdict, and the kind of place that it has on LINE. */
const CASES: [name: string, code: string, Verdict, place?: string][] = [
  ["a compile error", "int int;", "compile_error", "error"],
  ["a warning", "int unused;", "passed", "warning"],
  ["a call to nothing", "void gone(void); gone();", "compile_error"],
  ["a null pointer", "int *volatile p = 0; *p = 1;", "crashed", "trap"],
  ["a wild pointer", "int *volatile p = (int *)-4096; *p = 1;",
    "crashed", "trap"],
  ["an index outside", "int a[2] = {0}; volatile int i = 2; h += a[i];",
    "crashed", "trap"],
  ["an overflow", "volatile int i = 2147483647; i++;", "crashed", "trap"],
  ["a division by zero", "volatile int i = 0; h += 1 / i;", "crashed", "trap"],
  ["a long one", "volatile long long i = 0; h += 1 / i;", "crashed", "trap"],
  ["a wide shift", "volatile int i = 40; h += 1 << i;", "crashed", "trap"],
  ["an index of GSL's", "gsl_vector_get(gsl_vector_alloc(2), 2);",
    "crashed", "trap"],
  ["abort", "abort();", "crashed", "trap"],
  ["an assertion", "assert(h > 1e9);", "crashed", "trap"],
  ["exit", "exit(0);", "crashed"],
  ["_exit", "_exit(3);", "crashed"],
  ["endless recursion", "if (h < 1e9) ball_fall(ball, g, h); h = 0;",
    "crashed", "trap"],
  ["a huge local array", "volatile char a[1 << 24]; a[0] = 1; h += a[0];",
    "crashed"],
  ["a huge allocation", "void *volatile p = malloc(1u << 31); free(p);",
    "crashed", "trap"],
  ["endless allocation",
    "for (;;) { char *volatile p = malloc(1 << 24); memset(p, 1, 1 << 24); }",
    "crashed"],
  ["a leak", "void *volatile p = malloc(8); p = 0; free(p);", "failed", "leak"],
  ["memory that is kept", "static void *volatile p; if (!p) p = malloc(8);",
    "passed"],
  ["a double free", "void *volatile p = malloc(8); free(p); free(p);",
    "crashed", "trap"],
  ["a free of a local", "void *volatile p = &h; free(p);", "crashed", "trap"],
  ["a write past a block",
    "volatile char *volatile p = malloc(8); p[8] = 1; free((void *)p);",
    "crashed"],
  ["a write after free",
    "volatile char *volatile p = malloc(8); free((void *)p); *p = 1;",
    "crashed"],
  ["an endless loop", LOOP, "timed_out"],
  ["endless output", 'for (;;) puts("hello, hello, hello, hello");',
    "timed_out"],
  ["a log file", 'FILE *f = fopen("log", "w"); fputs("x", f); fclose(f);',
    "passed"],
  ["the C library", 'srand(time(0)); h += 0 * rand() * clock() * !getenv("X");',
    "passed"],
  ["bytes that are no text", 'fwrite("\\0\\xff\\xed\\xa0\\x80", 1, 5, stdout);',
    "passed"],
];

const essence = ({ status, score, diagnosis }: ExerciseResult) =>
  ({ status, score, diagnosis });

async function testVerdicts(all: TestContext, lab: LabGrader) {
  for (const [name, code, verdict, kind] of CASES) {
    await all.test(`${name} gets the desktop's verdict`, async () => {
      const result = await lab.grade(fall, sabotaged(code));
      const native = gradeNatively(fall, sabotaged(code));
      assert.equal(result.status, verdict, result.message);
      assert.deepEqual(essence(result), essence(native));
      if (kind)
        assert.ok(result.places.some((place) => place.kind === kind &&
          place.file === "starter/warmup/fall.c" && place.line === LINE),
        JSON.stringify(result));
    });
  }
  await all.test("prints come back from a pass and from a hang", async () => {
    const print = 'printf("<b>%d</b> é\\n", 7);';
    const passing = await lab.grade(fall, sabotaged(print));
    assert.match(passing.prints, /^<b>7<\/b> é\n/);
    const hanging = await lab.grade(fall, sabotaged(print + LOOP));
    assert.equal(hanging.prints, "<b>7</b> é");
  });
}

async function testCommands(all: TestContext, { page }: LabGrader) {
  await all.test("a newer check cancels one that hangs", async () => {
    const [older, newer] = await page.evaluate(async (id, looping, right) => {
      const first = exposed.grader.check(id, new Map(looping))
        .then(({ status }) => status, exposed.isCanceled);
      await new Promise((then) => setTimeout(then, 2000));
      const { status } = await exposed.grader.check(id, new Map(right));
      return [await first, status];
    }, fall.id, workOf(fall, sabotaged(LOOP)), workOf(fall, `${solution}\n`));
    assert.deepEqual([older, newer], [true, "passed"]);
  });
  await all.test("a hint is the desktop's", async () => {
    assert.match(
      await page.evaluate((id) => exposed.grader.hint(id, 1), fall.id),
      /^0\.1 Falling\n +Hint 1 of \d: /);
  });
  await all.test("a command gives back the files that it wrote", async () => {
    const { output, written } = await page.evaluate(async (files) => {
      const run = await exposed.grader.run("warmup",
        ["submit", "--chapter", "warmup"], new Map(files));
      return {
        output: run.output + run.errors, written: [...run.written.keys()],
      };
    }, workOf(fall, solution));
    assert.match(output, /the zip itself scores 5\/10/);
    assert.ok(written.includes("warmup-submission.zip"), written.join());
    assert.ok(!written.includes("starter/warmup/fall.c"));
  });
}

/** Nothing has been fetched yet. */
async function testLoss(all: TestContext, lab: LabGrader) {
  await all.test("a lost site is the lab's fault, for a time", async () => {
    renameSync(lab.link, `${lab.link}.away`);
    const faulted = await lab.page.evaluate((id, files) =>
      exposed.grader.check(id, new Map(files)).then(({ status }) => status,
        (error) => error instanceof exposed.LabFault),
    fall.id, workOf(fall, solution));
    renameSync(`${lab.link}.away`, lab.link);
    assert.equal(faulted, true);
    assert.equal((await lab.grade(fall, solution)).status, "passed");
  });
}

for (const browser of BROWSERS) {
  void test(`the lab's grader in ${browser}`, async (all) => {
    const lab = await openLabGrader(browser);
    all.after(() => lab.close());
    await testLoss(all, lab);
    await testVerdicts(all, lab);
    await testCommands(all, lab);
  });
}
