// Every page of the site: its links, its weight, and what browsers make of it.
import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import type { default as Axe } from "axe-core";
import type { CourseData } from "../../src/web/lab/course";
import { inEachBrowser, SITE } from "./browser";

declare const axe: typeof Axe;

const read = (path: string) => readFileSync(`${SITE}/${path}`, "utf8");
const pages = JSON.parse(read("pages.json")) as string[];
const texts = new Map(pages.map((page) => [page, read(page)]));

const exercises = (JSON.parse(read("lab/course.json")) as CourseData).chapters
  .flatMap((chapter) => chapter.exercises.map(({ id }) => `exercise=${id}`));

/** VISIT=constraints- picks the pages that the browsers visit. */
const visited = pages.filter((page) => page.match(process.env.VISIT ?? ""));

function leadsSomewhere(from: string, address: string): boolean {
  const [path, id] = address.split("#");
  if (path === "lab/index.html" && id !== undefined)
    return exercises.includes(id);
  if (id === undefined || path === "playground.html")
    return !path.startsWith("/") && existsSync(`${SITE}/${path}`);
  return texts.get(path || from)?.includes(` id="${id}"`) ?? false;
}

void test("every link and picture leads to something in the site", () => {
  const broken = [...texts].flatMap(([page, html]) =>
    [...html.matchAll(/ (href|src|poster|data-parts)="([^"]*)"/g)]
      .filter(([, name, value]) => name !== "href" || !/^https?:/.test(value))
      .flatMap(([, , value]) => value.split(" "))
      .filter((address) => !leadsSomewhere(page, address))
      .map((address) => `${page}: ${address}`));
  assert.deepEqual(broken, []);
});

void test("every result of a search leads to a place in the site", () => {
  const entries = JSON.parse(read("search.json")) as { url: string }[];
  assert.ok(entries.length > pages.length);
  assert.deepEqual(entries.filter(({ url }) => !leadsSomewhere("", url)), []);
});

void test("every place that the lab may show is in the site", () => {
  const places = Object.values<string>(JSON.parse(read("places.json")));
  assert.ok(places.length > exercises.length);
  assert.deepEqual(places.filter((url) => !leadsSomewhere("", url)), []);
});

void test("a page with its styles and script is under 500 KB", (t) => {
  const size = (path: string) => statSync(`${SITE}/${path}`).size;
  const shared = size("assets/site.css") + size("assets/site.js");
  const sizes = pages.map((page) => [page, size(page) + shared] as const)
    .sort(([, a], [, b]) => b - a);
  t.diagnostic(`largest ${sizes[0]}; median ${sizes[sizes.length >> 1][1]}`);
  assert.deepEqual(sizes.filter(([, bytes]) => bytes >= 500_000), []);
});

const AXE = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. */
async function findings(): Promise<string[]> {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const { scrollWidth, clientWidth } = document.documentElement;
  // The glyphs of a formula have the text's color, and are most of a page.
  const { violations } = await axe.run({ exclude: ".katex-html" },
    { resultTypes: ["violations"], preload: false });
  return [
    ...(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []),
    ...violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
  ];
}

// One browser reads as at a desk, and the other as on a phone in the dark.
inEachBrowser(async ({ name, t, page, open, faults }) => {
  if (name === "firefox") {
    await page.setViewport({ width: 375, height: 740 });
    await open("index.html");
    await page.click("#dark-mode");
  }
  await t.test("a formula that comes in two pieces is no error", async () => {
    await open("warmup-falling.html?pause-after=%3Cmfrac%3E");
    assert.deepEqual(faults.splice(0), []);
  });
  await t.test("faults that are planted in a page are found", async () => {
    await open("licenses.html");
    await page.evaluate(AXE);
    await page.evaluate(async () => {
      document.querySelector("main")?.insertAdjacentHTML("afterbegin",
        '<p style="color:#888;background:#999;width:200vw">Too faint</p>');
      console.error("planted");
      await (await fetch("absent.txt")).text();
    });
    assert.match((await page.evaluate(findings)).join(), /sideways.*contrast/);
    assert.match(faults.splice(0).join(), /planted.*absent\.txt is missing/);
  });
  for (const path of visited)
    await t.test(path, async () => {
      await open(path);
      await page.evaluate(AXE);
      const found = await page.evaluate(findings);
      assert.deepEqual([...found, ...faults.splice(0)], []);
    });
});
