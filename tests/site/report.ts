// What the tests of the lab's report and its zip share.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Exercise } from "../../src/web/lab/course";
import type { Lab } from "./lab";

export const read = (path: string) => readFileSync(path, "utf8");

export function scratch({ t }: Lab): string {
  const folder = mkdtempSync(`${tmpdir()}/motionlab-handin-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const exercisesOf = (chapter: string) =>
  (JSON.parse(read(`src/${chapter}/exercises.json`)) as
    { exercises: Exercise[] }).exercises;

/** Types the reference solution into the editor, or another text. */
export async function solve(lab: Lab, id: string,
  text = read(`solutions/${id}.c`)): Promise<void> {
  await lab.open(`exercise=${id}`);
  await lab.type(text);
}

/** Waits for the experiments to end, and gives their complaint, if any. */
export async function experiment(lab: Lab, chapter: string): Promise<string> {
  await lab.open(`report=${chapter}`);
  await lab.click("Experiments", "#report");
  await lab.click("Run the experiments");
  await lab.page.waitForSelector("#report progress[hidden]",
    { timeout: 590_000 });
  return lab.page.$eval("#report .trouble", (p) => p.textContent);
}

const linesOf = (summary: string) => new Map(summary.trim().split("\n")
  .map((line) => line.split(/ +(.*)/, 2) as [string, string]));

const natives = new Map<string, [Map<string, string>, string[]]>();

/** The summary and the plots' names, from the reference on the desktop. */
function natively(lab: Lab, chapter: string): [Map<string, string>, string[]] {
  if (!natives.has(chapter)) {
    const out = scratch(lab);
    execFileSync("build/motionlab-grade",
      ["report", "build/solutions/motionlab", out, "--chapter", chapter]);
    natives.set(chapter, [linesOf(read(`${out}/${chapter}/summary.txt`)),
      readdirSync(`${out}/${chapter}`).filter((file) => /\.png$/.test(file))]);
  }
  return natives.get(chapter)!;
}

/** The page must show the desktop's plots and its figures, less those of
 * `leftOut`. The C libraries round differently, so a figure may be 2% off. */
export async function compareResults(lab: Lab, chapter: string,
  leftOut = /^$/): Promise<void> {
  const [expected, plots] = natively(lab, chapter);
  const shown = linesOf(await lab.says("#report .results pre", /\S/));
  assert.deepEqual([...shown.keys()],
    [...expected.keys()].filter((name) => !leftOut.test(name)));
  const others = [...shown].filter(([name, is]) => is !== expected.get(name));
  for (const [name, is] of others)
    assert.ok(Math.abs(+is / +expected.get(name)! - 1) < 0.02,
      `${name} is ${is}, and natively ${expected.get(name)}`);
  lab.t.diagnostic(`${chapter}: ${shown.size} figures, of which these differ ` +
    `at all: ${others.map(([name]) => name).join(" ") || "none"}`);

  // A plot has colored curves, where bare axes would be gray.
  const drawn = await lab.page.$$eval("#report .results img", (images) =>
    Promise.all(images.map(async (image) => {
      const sheet = await createImageBitmap(image);
      const pen = new OffscreenCanvas(900, 540).getContext("2d")!;
      pen.drawImage(sheet, 0, 0);
      const { data } = pen.getImageData(0, 0, 900, 540);
      const colored = data.filter((red, i) =>
        i % 4 === 0 && Math.abs(red - data[i + 2]) > 40).length;
      return [image.parentElement!.querySelector("code")!.textContent,
        sheet.width, sheet.height, colored > 500];
    })));
  assert.deepEqual(drawn, plots.map((name) => [name, 900, 540, true]));
}

/** With SHOTS=FOLDER, keeps a picture of the page for a person to look at. */
export async function shoot(lab: Lab, name: string): Promise<void> {
  if (process.env.SHOTS)
    await lab.page.screenshot(
      { path: `${process.env.SHOTS}/${lab.name}-${name}.png` });
}
