// The lab's scene runs on the student's own code, and outlives it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { unzipSync } from "fflate";
import { Course } from "../../src/web/lab/course";
import { buildSimulator } from "../../src/web/lab/scene/simulator";
import { watchdog } from "../../src/web/lab/watchdog";
import { Engine, type Surroundings } from "../../src/web/live/engine";
import { SITE } from "./browser";
import { inEachLab, type Lab } from "./lab";
import { centerOfPicture, reach, timeOf } from "./player";
import {
  assertAgree, lastRows, motionlab, scratch, shareUnlike, stepsFor,
} from "./simulators";
import { nodeCompiler } from "./toolchain";

const read = (path: string) => readFileSync(path, "utf8");
const course = new Course(JSON.parse(read(`${SITE}/lab/course.json`)));
const textOf = (name: string) =>
  course.scenes.find((scene) => scene.name === name)!.text;
const solution = (path: string) => read(path.replace("starter", "solutions"));

const FALL = "starter/warmup/fall.c";
/** The reference, with something of the student's on line 5. */
const fallWith = (line: string, before = "") =>
  `#include "warmup/ball.h"\n#include <stdio.h>\n${before}\n` +
  `Status ball_fall(Ball *ball, Vec3 g, double h) {\n${line}\n` +
  solution(FALL).split("\n{\n")[1];

/** Runs a scene for a while, and gives its state and its first table. */
async function run(module: BufferSource, path: string, text: string,
  around?: Surroundings) {
  const engine = await Engine.load(module, around);
  const [[outcome, refusal]] = engine.call("open", path, text, "", 0);
  assert.equal(outcome, "opened", refusal);
  const [[, , dt], [, table]] = engine.call("describe", "");
  engine.call("advance", stepsFor(text) * +dt, Infinity);
  const [, time, , , halt] =
    engine.call("report").find(([k]) => k === "state")!;
  const rows = engine.call("table", table).map((row) => row.slice(1));
  return { time, halt, table, rows };
}

const nativeRows = (folder: string, scene: string, time: string, id: string) =>
  lastRows(motionlab(folder, "run", scene, "--until", time, "--every", time,
    "--write", `${id}=-`));

void test("the simulator that the lab's compiler builds", async (t) => {
  const compiler = await nodeCompiler(t), folder = scratch(t);
  const solved = [...course.stubs.keys()].filter((path) => path.endsWith(".c"))
    .map((path) => [path, solution(path)] as const);
  const build = (changes: Record<string, string> = {}) =>
    buildSimulator(compiler, new Map([...solved, ...Object.entries(changes)]));
  const ball = async (changes: Record<string, string>) =>
    run((await build(changes)).bytes!, "course/scenes/ball", textOf("ball"));

  await t.test("stubs need no compiling, and say what is missing", async () => {
    const { bytes, compiled } = await buildSimulator(compiler, course.stubs);
    assert.deepEqual(compiled, []);
    const { halt } = await run(bytes!, "course/scenes/ball", textOf("ball"));
    assert.match(halt, /make grade EX=warmup\/fall|starter\/warmup\/fall\.c/);
  });

  const { bytes, output } = await build();
  assert.equal(output, "");
  for (const { name, text } of course.scenes) {
    await t.test(`with the solutions, ${name} is the native one`, async () => {
      const web = await run(bytes!, `course/scenes/${name}`, text);
      assert.equal(web.halt, "");
      assertAgree(web.rows,
        nativeRows(folder, name, web.time, web.table), name);
    });
  }

  await t.test("a wrong answer moves as it is written", async () => {
    const upward = { [FALL]: fallWith("g.y = -g.y;") };
    assert.deepEqual((await build(upward)).compiled, [FALL]);
    assert.deepEqual((await build(upward)).compiled, []);
    const heightOf = ({ rows }: { rows: string[][] }) => +rows[0][3];
    const drop = 9.81 * 0.2 ** 2 / 2;
    assert.ok(Math.abs(heightOf(await ball({})) - (1.5 - drop)) < 1e-9);
    assert.ok(Math.abs(heightOf(await ball(upward)) - (1.5 + drop)) < 1e-9);
  });

  await t.test("a change to the student's own header counts", async () => {
    const withHeader = (value: number) => ball({
      [FALL]: fallWith("g.y = PULL;", '#include "mine.h"'),
      "starter/warmup/mine.h": `#define PULL ${value}\n`,
    });
    assert.equal(+(await withHeader(0)).rows[0][3], 1.5);
    assert.ok(+(await withHeader(1)).rows[0][3] > 1.51);
  });

  await t.test("a name that nothing defines is said once", async () => {
    const errors = async (text: string) =>
      (await build({ [FALL]: text })).diagnostics
        .map(({ path, line, message }) => `${path}:${line}: ${message}`);
    assert.deepEqual(
      await errors(fallWith("help(); help();", "void help(void);")),
      [`${FALL}:3: neither your files nor the lab's libraries define help`]);
    assert.deepEqual(await errors("typedef int empty;"),
      [":0: the simulator needs ball_fall, which your files no longer define"]);
  });

  await t.test("a copy of shipped hooks serves only own scenes", async () => {
    const copy = read("chapters/0-warmup/scenes/comet.c")
      .replace("vec3_scale(play->knobs.x,", "vec3_scale(9 + play->knobs.x,");
    const own = (await build({
      "starter/scenes/comet.c": copy, "starter/scenes/notes.c": "not C",
    })).bytes!;
    const rows = async (module: BufferSource, folder: string) =>
      (await run(module, `${folder}/comet`, textOf("comet"))).rows;
    const shipped = await rows(bytes!, "course/scenes");
    assert.deepEqual(await rows(own, "course/scenes"), shipped);
    assert.notDeepEqual(await rows(own, "starter/scenes"), shipped);
  });

  await t.test("custom.c acts when the scene turns it on", async () => {
    const path = "starter/constraints/custom.c";
    const text = `${textOf("chain")}\n[custom]\non = yes\n`;
    const pushed = async (force: number) => {
      const { bytes } = await build({ [path]: course.stubs.get(path)!.replace(
        "return STATUS_NOT_STARTED;", `force[5].x += ${force}; return 0;`) });
      return (await run(bytes!, "starter/scenes/mine", text)).rows;
    };
    const plain = await run(bytes!, "course/scenes/chain", textOf("chain"));
    assert.deepEqual(await pushed(0), plain.rows);
    assert.notDeepEqual(await pushed(1), plain.rows);
  });

  await t.test("a point file gives the native cloud", async () => {
    const text = "[scene]\nmodel = ldnp\n[cloud a]\nfile = spiral.xyz\n";
    const points = Array.from({ length: 60 }, (_, i) =>
      `${Math.cos(i) / 9} ${1 + i / 300} ${Math.sin(i) / 9}\n`).join("");
    writeFileSync(join(folder, "mine.ini"), text);
    writeFileSync(join(folder, "spiral.xyz"), points);
    const web = await run(bytes!, "starter/scenes/mine", text,
      { files: new Map([["spiral.xyz", Buffer.from(points)]]) });
    assertAgree(web.rows,
      nativeRows(folder, "mine.ini", web.time, web.table), "the cloud");
    await assert.rejects(run(bytes!, "starter/scenes/mine", text),
      /mine\.ini:4: .*no file spiral\.xyz beside the scene/);
  });
});

const TROUBLE = "#scene .live-trouble";
const PROBLEMS = "#scene .scene-problems";

/** Types a file, saves it, and waits until the scene has taken it. */
async function save(lab: Lab, text: string): Promise<void> {
  await lab.type(text);
  await lab.save();
  await settled(lab);
}

async function settled({ page }: Lab): Promise<void> {
  await page.waitForSelector('#scene[aria-busy="false"]');
}

async function choose(lab: Lab, scene: string): Promise<void> {
  await lab.page.select("#scene .scene-bar select", scene);
  await settled(lab);
}

/** Writes what the work has in frames/ to a folder, by way of an export. */
async function takeFrames({ page }: Lab, folder: string): Promise<string[]> {
  const url = await page.evaluate(() => new Promise<string>((then) => {
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader();
      reader.onload = () => then(String(reader.result));
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
    [...document.querySelectorAll<HTMLElement>("#files button")]
      .find(({ textContent }) => textContent === "Export my work")!.click();
  }));
  const files = unzipSync(Buffer.from(url.split(",")[1], "base64"));
  return Object.entries(files).flatMap(([name, bytes]) => {
    const path = /^(?:motion[^/]*\/)?(frames\/.*[^/])$/.exec(name)?.[1];
    if (!path) return [];
    mkdirSync(join(folder, path, ".."), { recursive: true });
    writeFileSync(join(folder, path), bytes);
    return path;
  });
}

function assertValid(folder: string, count: number): void {
  const { status, stdout, stderr } = spawnSync("build/motionlab-grade",
    ["frames", folder], { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout + stderr, new RegExp(`\\b${count} `));
}

inEachLab(async (lab) => {
  const { t, page } = lab;
  await lab.open("exercise=warmup/bounce");
  await lab.ready();
  await lab.click("Run as I type");

  await t.test("an unfinished exercise says so", async () => {
    await choose(lab, "ball");
    await lab.says("#scene .live-waiting", /warmup\/fall/);
  });

  await save(lab, solution("starter/warmup/bounce.c"));
  await lab.open("exercise=warmup/fall");
  await t.test("the scene moves once the answer is typed", async () => {
    await save(lab, solution(FALL));
    await choose(lab, "ball");
    await reach(page, 0.3);
    assert.deepEqual(await lab.findings(), []);
  });

  await t.test("the last good code runs on", async () => {
    await lab.type(fallWith("oops;"));
    await choose(lab, "comet");
    assert.match(await lab.says(PROBLEMS, /last code that did/),
      /warmup\/fall\.c:5 use of undeclared identifier 'oops'/);
    await reach(page, await timeOf(page) + 0.2);
    await lab.open("scene=comet&set=ball.radius=0.2");
    await lab.says("#scene .scene-changes", /With ball\.radius=0\.2/);
    await lab.open("exercise=warmup/fall");
  });

  for (const [line, reason, before] of [
    ["Ball *volatile none = 0; none->x = g;", /null pointer/],
    ["volatile int zero = 0; ball->x.z = (int)g.y / zero;", /integer by zero/],
    ["volatile int far = 1 << 24; ball[far] = *ball;", /outside its memory/],
    ["assert(h < 0);", /assertion “h < 0” failed in ball_fall/,
      "#include <assert.h>"],
    ["if (h > 0) ball_fall(ball, g, h);", /without end/],
    ["if (h > 0) exit(3);", /called exit\(3\)/, "#include <stdlib.h>"],
  ] as [string, RegExp, string?][]) {
    await t.test(`${line} stops at its line`, async () => {
      await lab.type(fallWith(line, before));
      await choose(lab, "ball");
      await lab.says(TROUBLE, reason);
      if (!line.includes("exit"))
        await lab.says(PROBLEMS, /crashed here:\s+warmup\/fall\.c:[45] /);
    });
  }

  await t.test("a flood keeps its first and last lines", async () => {
    await lab.type(fallWith(
      'static int n; for (int i = 0; i < 99; i++) printf("<b>%d\\n", n++);'));
    await choose(lab, "ball");
    await reach(page, 0.3);
    const text = await lab.says("#scene pre", /left out: \d{5}/);
    assert.match(text, /^<b>0\n<b>1\n.*\n<b>199\n….*…\n<b>\d{5}/s);
    assert.equal(text.split("\n").length, 200 + 1 + 20);
  });

  await t.test("an endless loop is stopped, with what it printed", async () => {
    await lab.type(fallWith("puts(\"here\"); while (h > 0) putchar('x');"));
    await choose(lab, "ball");
    await lab.says(TROUBLE, /stopped after 10 seconds.*loop that never ends/);
    assert.match(await lab.says("#scene pre", /too much/), /^here\nxxx/);
    await save(lab, solution(FALL));
    await page.waitForSelector(TROUBLE, { hidden: true });
    await reach(page, 0.3);
  });

  await t.test("a scene's mistake is marked, and its hooks run", async () => {
    await lab.open("exercises");
    await lab.click("New scene");
    await page.keyboard.type("mine");
    await lab.click("Make it");
    await page.waitForSelector("#editor .cm-content", { visible: true });
    await save(lab, "[scene]\nmodel = warmup\n[ball]\nradios = 1\n");
    await lab.says(PROBLEMS, /scenes\/mine\.ini:4 .*radius/);
    assert.deepEqual(await lab.marked(), ["radios = 1"]);
    await save(lab, "[scene]\nmodel = warmup\n[ball]\n");
    await lab.click("Add hooks");
    await lab.says("#editor", /HOOKS/);
    const hooks = (value: string) => '#include "core/hooks.h"\n' +
      "static void draw(const Play *play, Canvas *canvas) {\n" +
      `canvas_readout(canvas, "mine", "%d", ${value});\n}\n` +
      "HOOKS(.draw = draw);\n";
    await save(lab, hooks("6 * 7"));
    await lab.says("#scene .live-readouts", /mine\s+42/);
    await save(lab, hooks("seven"));
    await lab.says(PROBLEMS, /scenes\/mine\.c:3 use of undeclared/);
    assert.deepEqual(await lab.marked(), [hooks("seven").split("\n")[2]]);
    await reach(page, await timeOf(page) + 0.2);
    await save(lab, hooks("7"));
    await lab.says("#scene .live-readouts", /mine\s+7/);
  });

  const sets = ["scene.duration=1", "view.readouts=no"];
  const same = (...paths: string[]) =>
    shareUnlike(page, ...paths.map((path) => [...readFileSync(path)]));
  await t.test("an untouched film is that of make frames", async (t) => {
    const folder = scratch(t);
    await lab.open(`scene=ball${sets.map((set) => `&set=${set}`).join("")}`);
    await settled(lab);
    await lab.click("Film");
    await lab.says("#scene", /Filmed 15 frames, in frames\/ball\//);
    await takeFrames(lab, folder);
    assertValid(`${folder}/frames/ball`, 15);
    motionlab(folder, "render", "ball", "--out", "native",
      ...sets.flatMap((set) => ["--set", set]));
    assert.equal(read(`${folder}/frames/ball/.options`),
      read(`${folder}/native/.options`));
    assert.ok(await same(`${folder}/frames/ball/014.jpg`,
      `${folder}/native/014.jpg`) < 0.005);
  });

  await t.test("a film with a drag has its recording", async (t) => {
    const folder = scratch(t);
    await lab.open("scene=ball&set=view.readouts=no");
    await settled(lab);
    await lab.click("Film");
    await lab.says("#scene .scene-bar", /Stop filming \(0\.[2-9]|\([1-9]/);
    const { x, y } = await centerOfPicture(page);
    await page.mouse.move(x - 100, y - 100);
    await page.mouse.down();
    await page.mouse.move(x, y - 60, { steps: 3 });
    await page.mouse.up();
    await reach(page, await timeOf(page) + 0.3);
    await lab.click("Start again");
    const count = +/Filmed (\d+)/.exec(await lab.says("#scene",
      /Filmed \d+ frames, in frames\/ball-take1\//))![1];
    await takeFrames(lab, folder);
    assertValid(`${folder}/frames/ball-take1`, count);
    assert.match(read(`${folder}/frames/ball-take1.rec`),
      /^scene ball\nset view\.readouts=no\n.* pointer press .*\n\d+ end\n$/ms);
    motionlab(folder, "render", "--replay", "frames/ball-take1.rec",
      "--out", "native");
    motionlab(folder, "render", "ball", "--set", "view.readouts=no",
      "--frames", `${count}`, "--out", "untouched");
    const last = `${String(count - 2).padStart(3, "0")}.jpg`;
    const filmed = `${folder}/frames/ball-take1/${last}`;
    assert.ok(await same(filmed, `${folder}/native/${last}`) < 0.005);
    assert.ok(await same(filmed, `${folder}/untouched/${last}`) > 0.005);
  });

  await t.test("an animation plays, and can be removed", async (t) => {
    await lab.reload();
    await page.click(".scene-animations summary");
    await lab.click("Play or stop ball-take1");
    await page.waitForFunction(() => document.querySelector<HTMLCanvasElement>(
      ".scene-animations canvas")!.getContext("2d")!
      .getImageData(9, 9, 1, 1).data[3] > 0);
    assert.deepEqual(await lab.findings(), []);
    await lab.click("Remove ball-take1");
    await lab.says(".scene-animations", /Your animations \(1\)/);
    assert.deepEqual((await takeFrames(lab, scratch(t)))
      .filter((path) => !path.startsWith("frames/ball/")), []);
  });
  assert.deepEqual(lab.faults, []);
});

void test("the time for which the page sleeps is not held against a worker",
  async () => {
    let expired = 0;
    watchdog(2, () => expired++);
    watchdog(1, () => (expired += 10))();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3500);
    await pause(1);
    assert.equal(expired, 0);
    await pause(2500);
    assert.equal(expired, 1);
  });
