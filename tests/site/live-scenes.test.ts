// Every scene, and every figure of the book with its own settings, runs in the
// browser as it does on the desktop.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "puppeteer-core";
import { readControls } from "../../src/web/live/sliders";
import { inEachBrowser, SITE } from "./browser";
import {
  assertAgree, lastRows, motionlab, scratch, shareUnlike, shelf, startWorker,
  stepsFor, textOf,
} from "./simulators";

type Figure = Record<"scene" | "set" | "controls" | "plot", string>;

function figuresOf(page: Page): Promise<Figure[]> {
  return page.evaluate(async (names) => {
    const figures = [];
    for (const name of names) {
      const html = await (await fetch(name)).text();
      for (const { dataset } of new DOMParser().parseFromString(html,
        "text/html").querySelectorAll<HTMLElement>("figure.live")) {
        const { scene = "", set = "", controls = "", plot = "" } = dataset;
        figures.push({ scene, set, controls, plot });
      }
    }
    return figures;
  }, readdirSync(SITE).filter((name) => name.endsWith(".html")));
}

/** Each different figure once, and then the scenes that no figure shows. */
function casesOf(figures: Figure[]): Figure[] {
  const rest = shelf
    .filter(({ name }) => !figures.some(({ scene }) => scene === name))
    .map(({ name }) => ({ scene: name, set: "", controls: "", plot: "" }));
  return [...new Map([...figures, ...rest].map((figure) =>
    [JSON.stringify(figure), figure])).values()];
}

/** Two axes of one variance, as in a cluster of two particles, may be any pair
 * in their plane. Rounding chooses, so they cannot be compared. */
function withoutFreeAxes(heads: string[], rows: string[][]): string[][] {
  const first = heads.indexOf("variance1");
  return first < 0 ? rows : rows.map((row) => {
    const variances = row.slice(first, first + 3).map(Number);
    const free = variances.map((own) => variances.filter((other) =>
      Math.abs(other - own) <= 1e-12 * variances[0]).length > 1);
    return row.map((field, j) =>
      free[Number(/^e(\d)[xyz]$/.exec(heads[j])?.[1]) - 1] ? "free" : field);
  });
}

/** What the lines of the chapters' live.txt ask for. */
function wishes(): string[] {
  return readdirSync("chapters").map((folder) => `chapters/${folder}/live.txt`)
    .filter(existsSync)
    .flatMap((path) => readFileSync(path, "utf8").match(/^[^#\n].*/gm) ?? [])
    .map((line) => line.split("|").slice(1).map((x) => x.trim()).join("|"));
}

inEachBrowser(async ({ t, page, base, open, faults }) => {
  await open("index.html");
  const figures = await figuresOf(page);
  await t.test("each line of a live.txt reaches a figure", () => {
    const shown = figures.map(({ controls, plot }) => `${controls}|${plot}`);
    assert.ok(wishes().length > 0);
    assert.deepEqual(wishes().filter((wish) => !shown.includes(wish)), []);
  });
  const call = await startWorker(page, base);

  for (const { scene, set, controls, plot } of casesOf(figures)) {
    const sets = set.split("\n").filter(Boolean);
    await t.test([scene, ...sets].join(" "), async (t) => {
      const ranges = readControls(controls);
      const opened = await call(["open", scene, textOf(scene), set, 0]);
      assert.deepEqual(opened.facts, [["opened"]]);
      const { facts } = await call(["describe", [...ranges.keys()].join("\n")]);
      const named = (kind: string) => facts.filter((fact) => fact[0] === kind);

      for (const [name, range] of ranges) {
        const key = named("key").find((key) => key[1] === name);
        assert.ok(key, `live.txt names ${name}, which has no control`);
        assert.ok(!range || (range[0] <= +key[4] && +key[4] <= range[1]),
          `${name} starts at ${key[4]}, outside live.txt's range`);
      }

      const until = stepsFor(textOf(scene)) * +facts[0][2];
      const run = await call(["advance", until, 1e9], ["draw", 160, 120, 1],
        ["report"]);
      const [, time, , , halt] = run.facts.find(([k]) => k === "state")!;
      assert.deepEqual([halt, +time], ["", until]);
      assert.ok(run.colors > 100, `the picture has ${run.colors} colors`);

      const tables = new Map<string, string[][]>();
      for (const [, name] of named("table")) {
        const rows = (await call(["table", name])).facts;
        if (rows[0]?.[0] === "row")
          tables.set(name, rows.map((r) => r.slice(1)));
      }
      assert.ok(tables.has(named("table")[0][1]), "the first table has rows");

      const [table, ...columns] = plot.split(" ")[0].split(/[.,]/);
      const heads = named("table").find((fact) => fact[1] === table)?.[2];
      assert.ok(!plot || (tables.has(table) && columns.length > 0 &&
        columns.every((column) => heads?.split(",").includes(column))),
      `live.txt plots ${plot}, which the scene does not give`);

      const folder = scratch(t);
      motionlab(folder, "run", scene, "--until", time, "--every", time,
        ...sets.flatMap((set) => ["--set", set]),
        ...[...tables.keys()].flatMap((id) => ["--write", `${id}=${id}`]));
      for (const [name, rows] of tables) {
        const csv = readFileSync(join(folder, name), "utf8");
        const heads = csv.slice(0, csv.indexOf("\n")).split(",");
        assertAgree(withoutFreeAxes(heads, rows),
          withoutFreeAxes(heads, lastRows(csv)), name);
      }
    });
  }

  // Two drivers put the edges of shapes in slightly different places.
  for (const scene of ["chain", "splash", "sheets", "skillet"]) {
    await t.test(`a frame of ${scene} is the native one`, async (t) => {
      const sets = ["scene.speed=1.5", "view.readouts=no"], folder = scratch(t);
      const { frame } = await call(
        ["open", scene, textOf(scene), sets.join("\n"), 0],
        ["draw", 160, 120, 1], ["film", true], ["advance", 0.1, 1e9]);
      motionlab(folder, "render", scene, "--frames", "2", "--out", "frames",
        ...sets.flatMap((set) => ["--set", set]));
      const native = readFileSync(join(folder, "frames/001.jpg"));
      const share = await shareUnlike(page, frame, [...native]);
      t.diagnostic(`${(100 * share).toFixed(3)}% of the pixels differ`);
      assert.ok(share < 0.005);
    });
  }

  await t.test("a recording replays natively, to 1e-9", async (t) => {
    const text = textOf("drop"), folder = scratch(t);
    const { facts } = await call(
      ["open", "mine", text, "chain.links=4", 0], ["draw", 160, 120, 1],
      ["advance", 0.1, 1e9], ["key", 259, true, false], ["advance", 0.2, 1e9],
      ["set", "constraints.damping", "0.3"], ["advance", 0.4, 1e9],
      ["recording"], ["table", "state"]);
    const [[, start, end], ...rows] =
      facts.slice(facts.findIndex(([kind]) => kind === "recording"));
    writeFileSync(join(folder, "mine.ini"), text);
    writeFileSync(join(folder, "mine.rec"), start + end);
    const csv =
      motionlab(folder, "run", "--replay", "mine.rec", "--write", "state=-");
    assertAgree(rows.map((row) => row.slice(1)), lastRows(csv), "state");
  });
  assert.deepEqual(faults, []);
});

void test("the module names no function and no solution's file", () => {
  const bytes = readFileSync(`${SITE}/live/motionlab.wasm`);
  const module = new WebAssembly.Module(bytes);
  for (const section of ["name", ".debug_info", "sourceMappingURL"])
    assert.equal(WebAssembly.Module.customSections(module, section).length, 0);
  assert.doesNotMatch(bytes.toString("latin1"), /solutions\/|rod_evaluate/);
});

void test("the site has the GPL, and the source of GSL", () => {
  const notice = readFileSync(`${SITE}/live/license.txt`, "utf8");
  const files: string[] = notice.match(/source\/[\w.-]*\w/g) ?? [];
  assert.ok(files.includes("source/gsl.tar.gz"));
  for (const file of files)
    assert.ok(readFileSync(`${SITE}/live/${file}`).length > 1000, file);
});
