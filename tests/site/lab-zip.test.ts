// The lab's `submit` beside the desktop's, on a long animation with bad frames.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { BROWSERS } from "./browsers";
import { openLabGrader, read } from "./graders";

const GRADER = resolve("build/motionlab-grade");
const CHAPTER = "constraints", ZIP = `${CHAPTER}-submission.zip`;
const WORDS = ["submit", `--chapter=${CHAPTER}`], FRAMES = 300;
const PIN = `starter/${CHAPTER}/pin.c`, SCENE = "scenes/Zoë’s.ini";

const whole = readFileSync("frames/gallery/supper.jpg");
const middle = whole.length >> 1;
/** The first has all its segments and its ending, so only decoding finds it. */
const DAMAGED = new Map([
  [7, Buffer.concat([whole.subarray(0, middle), whole.subarray(-2)])],
  [8, whole.subarray(0, middle)],
  [299, Buffer.from("<html>")],
]);

const nameOf = (frame: number) => `${`${frame}`.padStart(3, "0")}.jpg`;
const frameOf = (frame: number) => DAMAGED.get(frame) ?? whole;
const faultsIn = (text: string) => text.match(/\d{3}\.jpg is [^.]*/g);

const WORK = new Map([
  [PIN, readFileSync(`solutions/${CHAPTER}/pin.c`)],
  [`starter/${SCENE}`, Buffer.from(`[scene]\nmodel = ${CHAPTER}\n`)],
  ...Array.from({ length: FRAMES }, (_, frame) =>
    [`frames/chain/${nameOf(frame)}`, frameOf(frame)] as const),
]);

function submitNatively(cwd: string): string {
  for (const [path, bytes] of WORK) {
    mkdirSync(dirname(`${cwd}/${path}`), { recursive: true });
    writeFileSync(`${cwd}/${path}`, bytes);
  }
  // By these two the command knows the top of a hand-out.
  writeFileSync(`${cwd}/Makefile`, "");
  mkdirSync(`${cwd}/src`);
  const { stdout, stderr } =
    spawnSync(GRADER, WORDS, { cwd, encoding: "utf8" });
  return stdout + stderr;
}

for (const browser of BROWSERS) {
  void test(`a zip of ${FRAMES} frames, in ${browser}`, async (t) => {
    const folder = mkdtempSync(`${tmpdir()}/motionlab-zip-`);
    t.after(() => rmSync(folder, { recursive: true }));
    const lab = await openLabGrader(browser);
    t.after(() => lab.close());

    const made = await lab.page.evaluate(async (chapter, words, work, name) => {
      const files = new Map(work.map(([path, text]) =>
        [path, Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]));
      await exposed.grader.checkChapter(chapter, files);
      const start = performance.now();
      const { output, errors, written } =
        await exposed.grader.run(chapter, words, files);
      const seconds = (performance.now() - start) / 1000;
      const reader = new FileReader();
      reader.readAsDataURL(new Blob([new Uint8Array(written.get(name) ?? [])]));
      await new Promise((then) => (reader.onload = then));
      return { said: output + errors, seconds, url: String(reader.result) };
    }, CHAPTER, WORDS,
    [...WORK].map(([path, bytes]) => [path, bytes.toString("base64")]), ZIP);
    const zip = Buffer.from(made.url.split(",")[1] ?? "", "base64");
    t.diagnostic(`${zip.length} bytes in ${made.seconds.toFixed(1)} s`);

    const faults = [...DAMAGED.keys()]
      .map((frame) => `${nameOf(frame)} is not a whole JPEG file`);
    assert.deepEqual(faultsIn(made.said), faults, made.said);
    assert.deepEqual(faultsIn(submitNatively(folder)), faults);

    const packed = unzipSync(zip), top = `${CHAPTER}-submission`;
    assert.ok(packed[`${top}/${SCENE}`], "a name keeps its accents");
    for (let n = 0; n < FRAMES; n++)
      assert.ok(frameOf(n).equals(packed[`${top}/frames/${nameOf(n)}`]));

    mkdirSync(`${folder}/class`);
    writeFileSync(`${folder}/class/s1.zip`, zip);
    execFileSync(GRADER,
      ["class", "class", "--chapter", CHAPTER, "--out", "out"],
      { cwd: folder });
    const { frames, exercises } =
      JSON.parse(read(`${folder}/out/results/s1.json`)) as
        { frames: { count: number }; exercises: { score: number }[] };
    const score = exercises.reduce((sum, { score }) => sum + score, 0);
    assert.equal(frames.count, FRAMES);
    assert.deepEqual(faultsIn(JSON.stringify(frames)), faults);
    assert.ok(score > 0);
    assert.match(made.said, new RegExp(`scores ${score}\\b`));
  });
}
