// The two simulators that the tests compare: the native program, and the module
// in a page's worker.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { TestContext } from "node:test";
import type { Page } from "puppeteer-core";
import type { Call, Fact } from "../../src/web/live/engine";
import type { Shelf } from "../../src/web/live/scenes";
import type { Reply } from "../../src/web/live/worker";
import { SITE } from "./browser";

const MOTIONLAB = resolve("build/solutions/motionlab");

export const shelf: Shelf =
  JSON.parse(readFileSync(`${SITE}/live/scenes.json`, "utf8"));

export const textOf = (name: string) =>
  shelf.find((scene) => scene.name === name)!.text;

export function scratch(t: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "motionlab-live-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the native program in a folder, and returns what it prints. */
export function motionlab(cwd: string, ...words: string[]): string {
  const { status, stdout, stderr } =
    spawnSync(MOTIONLAB, words, { cwd, encoding: "utf8", maxBuffer: 1e8 });
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Particles that collide soon magnify a difference in the last bit. */
export const stepsFor = (text: string) =>
  (/^\[(cloud|emitter)/m.test(text) ? 20 : 200);

/** The rows of a table's last time. */
export function lastRows(csv: string): string[][] {
  const rows = csv.trimEnd().split("\n").slice(1).map((row) => row.split(","));
  return rows.filter(([t]) => t === rows[rows.length - 1][0]);
}

/** Numbers may differ by 1e-9, or by that share of one that is over 1. */
export function assertAgree(web: string[][], native: string[][], what: string) {
  assert.equal(web.length, native.length, `${what}: the number of rows`);
  web.forEach((row, i) => {
    assert.equal(row.length, native[i].length, `${what}: row ${i}`);
    row.forEach((a, j) => {
      const b = native[i][j];
      if (a !== b && !(Math.abs(+a - +b) <= 1e-9 * Math.max(1, Math.abs(+b))))
        assert.fail(`${what}: row ${i}, column ${j} is ${a}, natively ${b}`);
    });
  });
}

export interface Answer {
  facts: Fact[];
  /** How many different colors the picture has, if one was drawn. */
  colors: number;
  /** The last frame that was filmed, if any: a JPEG file's bytes. */
  frame: number[];
}

/** Starts a worker in the page, and returns a function that makes calls. */
export async function startWorker(page: Page, base: string) {
  const worker = await page.evaluateHandle((url) =>
    ({ own: new Worker(url, { type: "module" }) }), `${base}live/worker.js`);
  // JSON crosses to the browser and back much faster than objects do.
  return async (...calls: Call[]): Promise<Answer> =>
    JSON.parse(await worker.evaluate(async ({ own }, calls) => {
      const reply = new Promise<Reply>((then, fail) => {
        own.onmessage = ({ data }) => then(data);
        own.onerror = fail;
        own.postMessage(JSON.parse(calls));
      });
      const { facts, picture, frames } = await reply;
      const jpeg = await frames?.at(-1)?.arrayBuffer();
      const frame = jpeg ? [...new Uint8Array(jpeg)] : [];
      if (!picture) return JSON.stringify({ facts, frame, colors: 0 });
      const { width, height } = picture;
      const pen = new OffscreenCanvas(width, height).getContext("2d")!;
      pen.drawImage(picture, 0, 0);
      const { buffer } = pen.getImageData(0, 0, width, height).data;
      const colors = new Set(new Uint32Array(buffer)).size;
      return JSON.stringify({ facts, frame, colors });
    }, JSON.stringify(calls)));
}

/** The share of the pixels of two JPEG files that are plainly different. */
export function shareUnlike(page: Page, ...files: number[][]): Promise<number> {
  return page.evaluate(async (json) => {
    const [a, b] = await Promise.all((JSON.parse(json) as number[][]).map(
      async (bytes) => {
        const pen = new OffscreenCanvas(640, 480).getContext("2d")!;
        const file = new Blob([new Uint8Array(bytes)]);
        pen.drawImage(await createImageBitmap(file), 0, 0);
        return pen.getImageData(0, 0, 640, 480).data;
      }));
    let unlike = 0;
    for (let i = 0; i < a.length; i += 4)
      if ([i, i + 1, i + 2].some((j) => Math.abs(a[j] - b[j]) > 32)) unlike++;
    return unlike / (640 * 480);
  }, JSON.stringify(files));
}
