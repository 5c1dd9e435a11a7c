// A figure of the book, as its reader uses it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { default as Axe } from "axe-core";
import { inEachBrowser, SITE } from "./browser";
import {
  centerOfPicture, control, pause, press, reach, readouts, timeOf, typeValue,
  waitForText, waitForValue,
} from "./player";

declare const axe: typeof Axe;

const B = "constraints.baumgarte";
const ALERT = ".live-trouble p";
const FIGURE = `figure.live[data-scene="drop"][data-controls*="${B}"]`;
const PAGE = readdirSync(SITE).find((name) => name.endsWith(".html") &&
  /data-scene="drop"[^>]*baumgarte=0\.\./
    .test(readFileSync(`${SITE}/${name}`, "utf8")))!;

inEachBrowser(async ({ t, page, open, faults }) => {
  await open(PAGE);

  await t.test("a click runs the scene on from its picture", async () => {
    const from = await page.$eval(FIGURE, (figure) => +figure.dataset.from!);
    await page.click(`${FIGURE} > button`);
    await reach(page, from);
    await page.waitForSelector(`${FIGURE} > img`, { hidden: true });
    await waitForText(page, ".live-legend", /constraint error/);
    assert.ok(await page.$(".live-plot canvas"));
  });

  await t.test("it pauses, and a key takes one step", async () => {
    await pause(page);
    const time = await timeOf(page);
    await page.focus(".live-stage canvas");
    await page.keyboard.press(".");
    assert.ok(Math.abs(await reach(page, time) - time - 0.001) < 1e-9);
  });

  await t.test("axe finds nothing in it, in either theme", async () => {
    await page.click(".live-player summary");
    await page.evaluate(readFileSync(
      createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    for (const theme of ["dark", "light"]) {
      assert.deepEqual(await page.evaluate(async (theme) => {
        document.documentElement.dataset.theme = theme;
        const { violations } = await axe.run(".live-player");
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      }, theme), []);
    }
    await page.click(".live-player summary");
  });

  await t.test("a bad value is refused, and the old one stays", async () => {
    await typeValue(page, B, "-5");
    await waitForText(page, ".live-status", /^Baumgarte must/);
    await waitForValue(page, B, "10");
  });

  await t.test("the window's key for a setting moves its slider", async () => {
    await page.focus(".live-stage canvas");
    await page.keyboard.press("b");
    await waitForValue(page, B, "20");
  });

  await t.test("a new step starts again, with the other settings", async () => {
    await typeValue(page, "scene.dt", "0.002");
    await page.waitForSelector('.live-bar ::-p-text("Pause")');
    await reach(page, 0);
    await pause(page);
    const time = await timeOf(page);
    await page.focus(".live-stage canvas");
    await page.keyboard.press(".");
    assert.ok(Math.abs(await reach(page, time) - time - 0.002) < 1e-9);
    await waitForValue(page, B, "20");
  });

  // No integrator of the chapter is stable with b dt = 5.
  await t.test("a blow-up gives its message, and a reset", async () => {
    await page.focus(control(B, "range"));
    await page.keyboard.press("End");
    await waitForValue(page, B, "2500");
    await press(page, "Play");
    await centerOfPicture(page);
    await waitForText(page, ALERT, /^Blew up at t = [\d.]+ s: \w/);
    await press(page, "Reset", ".live-trouble");
    await waitForText(page, ALERT, /^$/);
    await waitForValue(page, B, "10");
    await waitForValue(page, "scene.dt", "0.001");
    await reach(page, 0.1);
    assert.ok((await readouts(page))["constraint error"] < 1e-3);
  });

  await t.test("it fits a phone", async () => {
    await page.setViewport({ width: 360, height: 740 });
    // It is drawn only while in view, and so narrow a picture has finer pixels.
    await centerOfPicture(page);
    await page.waitForFunction(() =>
      document.querySelector(".live-stage canvas")!.getAttribute("width") ===
        String(2 * document.querySelector(".live-stage")!.clientWidth));
    assert.ok(await page.$eval(".live-player", (player) =>
      player.scrollWidth <= player.clientWidth &&
      player.getBoundingClientRect().right <= innerWidth));
    await page.setViewport({ width: 1280, height: 900 });
    await centerOfPicture(page);
  });

  await t.test("it closes, and its link opens the playground", async () => {
    const place = () => page.$eval(control(B, "range"),
      (bar) => (bar as HTMLInputElement).valueAsNumber);
    const before = await place();
    await typeValue(page, B, "77");
    await pause(page);
    assert.ok(await place() > before, "the slider follows what is typed");
    const link = await page.$eval(".live-bar a", (link) => link.href);
    await press(page, "Close");
    await page.waitForSelector(`${FIGURE} > img`, { visible: true });
    assert.equal(await page.$(".live-player"), null);
    await page.goto(link);
    await waitForValue(page, B, "77");
  });

  assert.deepEqual(faults, []);
});
