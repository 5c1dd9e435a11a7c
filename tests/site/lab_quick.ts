// The warm-up in the lab, from the stubs to full marks. This is CI's test.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inEachLab, type Lab } from "./lab";

const STUB = readFileSync("src/stubs/warmup/fall.c", "utf8");
const answer = (body: string) =>
  STUB.replace(/return STATUS_NOT_STARTED;.*/, `${body}\n    return STATUS_OK;`);
const solution = (name: string) =>
  readFileSync(`solutions/warmup/${name}.c`, "utf8");

/** The scene's clock, once it has passed `time`. */
async function clockAfter({ page }: Lab, time: number): Promise<number> {
  const clock = await page.waitForFunction((time) => {
    const player = document.querySelector<HTMLElement>("#scene .live-player");
    const now = Number(player?.dataset.time);
    return now > time && now;
  }, { polling: 100 }, time);
  return Number(await clock.jsonValue());
}

inEachLab(async (lab) => {
  const { t, page } = lab;

  await t.test("the front page leads to the first stub", async () => {
    await lab.open();
    await lab.click("Start 0.1 Falling");
    assert.equal(await lab.text(), STUB);
    assert.equal((await lab.save()).status, "not_started");
  });

  await t.test("a compile error shows at its line", async () => {
    await lab.type(answer("ball->speed = h;"));
    const { status, text } = await lab.save();
    assert.equal(status, "compile_error");
    assert.match(text, /no member named 'speed'/);
    assert.deepEqual(await lab.marked(), ["ball->speed = h;"]);
    await page.click("#verdict pre a");
    await lab.says("#editor .cm-focused .cm-activeLine", /ball->speed/);
  });

  await t.test("a known mistake is named, and its prints show", async () => {
    await lab.type("#include <stdio.h>\n" + answer(`puts("<b>mine</b>");
      ball->x = vec3_add_scaled(ball->x, h, ball->v);
      ball->x = vec3_add_scaled(ball->x, h * h, g);
      ball->v = vec3_add_scaled(ball->v, h, g);`));
    assert.ok((await lab.verdict()).outdated);
    const { status, text, outdated } = await lab.save();
    assert.deepEqual([status, outdated], ["failed", false]);
    assert.match(text, /half/);
    assert.match(text, /<b>mine<\/b>/);
    assert.deepEqual(await lab.marked(), []);
  });

  await t.test("an endless loop gets a verdict", async () => {
    await lab.type(answer("while (1) ball->x.y -= h;"));
    const { status, text } = await lab.save();
    assert.equal(status, "timed_out");
    assert.match(text, /loop whose condition never becomes false/);
  });

  await t.test("the answers get full marks", async () => {
    await lab.type(solution("fall"));
    assert.equal((await lab.save()).score, "5/5");
    await lab.click("Start 0.2 Bouncing");
    await lab.says("#verdict h2", /Bouncing/);
    await lab.type(solution("bounce"));
    assert.equal((await lab.save()).score, "5/5");
  });

  await t.test("the ball moves", async () => {
    await lab.open("scene=ball");
    await page.waitForSelector('#scene canvas[aria-label^="A bouncing ball"]');
    const now = await clockAfter(lab, 0.1);
    const picture = async () =>
      (await page.$("#scene canvas"))?.screenshot({ encoding: "base64" });
    const before = await picture();
    await clockAfter(lab, now + 0.3);
    assert.notEqual(await picture(), before);
  });

  await t.test("a reload keeps the code and the marks", async () => {
    await lab.open("exercise=warmup/fall");
    await lab.reload();
    assert.equal(await lab.text(), solution("fall"));
    assert.equal((await lab.verdict()).status, "passed");
    await lab.click("Exercises");
    await lab.says('[data-chapter="warmup"] h2', /10\/10/);
    assert.deepEqual(lab.faults, []);
  });
});
