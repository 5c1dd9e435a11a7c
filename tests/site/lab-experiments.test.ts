// The report's experiments in the lab: on code that is unfinished or broken,
// and for the chapters that lab-handin.test.ts does not hand in.
import assert from "node:assert/strict";
import { inEachLab, type Lab } from "./lab";
import {
  compareResults, exercisesOf, experiment, read, shoot, solve,
} from "./report";

/** A solution, with a statement at the top of its last function. */
function spoiled(id: string, statement: string): string {
  const text = read(`solutions/${id}.c`), at = text.lastIndexOf("\n{\n") + 3;
  return `${text.slice(0, at)}${statement}\n${text.slice(at)}`;
}

const CRASH = "    int *nowhere = 0; *nowhere = 1;";

async function solveRequired(lab: Lab, chapter: string): Promise<void> {
  for (const { id, extra } of exercisesOf(chapter))
    if (!extra) await solve(lab, id);
}

inEachLab(async (lab) => {
  const { t, page } = lab, euler = "constraints/euler";
  await lab.open();
  await lab.ready();

  await t.test("a stub is named, with a link to it", async () => {
    assert.match(await experiment(lab, "constraints"),
      /run on your own code, and are waiting for exercise 1\.\d/);
    assert.match(await page.$eval("#report .trouble a", (a) => a.hash),
      /^#exercise=constraints\/\w+$/);
    await shoot(lab, "stub");
    assert.deepEqual(await lab.findings(), []);
  });

  await solveRequired(lab, "constraints");

  await t.test("an error, a crash and a loop are told apart", async () => {
    const line = spoiled(euler, CRASH).split("\n").indexOf(CRASH) + 1;
    const cases = [
      ["oops;", `does not compile.*euler.c, line ${line}: .*oops`],
      [CRASH, `crashed.*line ${line} of starter/${euler}.c`],
      ["for (volatile int on = 1; on;) {}", "a loop that never ends"]];
    for (const [statement, message] of cases) {
      await solve(lab, euler, spoiled(euler, statement));
      assert.match(await experiment(lab, "constraints"), new RegExp(message));
    }
    await solve(lab, euler);
  });

  await t.test("crashing extra credit is left out; Stop stops", async () => {
    await solve(lab, "constraints/rk4", spoiled("constraints/rk4", CRASH));
    await lab.open("report=constraints");
    await lab.click("Run the experiments");
    await lab.says("#report [role=status]", /Measuring .* of euler/);
    await lab.says("#report .aside", /Leaving out rk4.*Leaving out rattle/);
    await shoot(lab, "running");
    assert.ok(await page.$eval("#report progress", (bar) => bar.value > 0));
    await lab.click("Stop", "#report");
    await lab.says("#report [role=status]", /^Stopped/);
    assert.equal(await page.$("#report figure"), null);
  });

  for (const chapter of ["ldnp", "gib"]) {
    await t.test(`${chapter} has the desktop's results`, async () => {
      await solveRequired(lab, chapter);
      assert.equal(await experiment(lab, chapter), "");
      await compareResults(lab, chapter);
      await shoot(lab, chapter);
    });
  }
  assert.deepEqual(lab.faults, []);
});
