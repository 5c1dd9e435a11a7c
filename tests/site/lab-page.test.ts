// The lab's page: its ties to the book, its editor, and how it is to use.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { Course, type CourseData } from "../../src/web/lab/course";
import { makeHelp } from "../../src/web/lab/help/manual";
import { offerFor } from "../../src/web/lab/page/commands";
import { SITE } from "./browser";
import { inEachLab, type Lab } from "./lab";

const read = (path: string) => readFileSync(`${SITE}/${path}`, "utf8");
const course = new Course(JSON.parse(read("lab/course.json")) as CourseData);
const places = JSON.parse(read("places.json")) as Record<string, string>;
const stub = (id: string) => course.stubs.get(`starter/${id}.c`) ?? "";
const solution = (id: string) => readFileSync(`solutions/${id}.c`, "utf8");

void test("each exercise's section links to it in the lab", () => {
  for (const { id, file, section } of course.exercises) {
    const [page] = places[file].split("#");
    assert.equal(page, places[`section ${section}`]);
    assert.ok(read(page).includes(`href="lab/index.html#exercise=${id}"`), id);
  }
});

void test("each command in the book has its answer in the lab", () => {
  const commands = (JSON.parse(read("pages.json")) as string[])
    .flatMap((page) => [...read(page)
      .matchAll(/<pre class="terminal[^>]*><code>([^]*?)<\/code>/g)])
    .flatMap(([, html]) => html.replace(/<[^>]*>/g, "")
      .replaceAll("&quot;", '"').replace(/\\\n/g, " ").split("\n"))
    .filter((line) => /^(make |build\/)/.test(line));
  assert.ok(commands.length > 30);
  for (const command of commands) {
    const { act, note, scene } = offerFor(command) ?? {};
    assert.ok(act ?? note, command);
    assert.ok(!scene || course.scenes.some(({ name }) => name === scene));
  }
  assert.deepEqual(
    offerFor('make view SCENE=ball SET="ball.position=0 0.1 scene.dt=1"')?.sets,
    ["ball.position=0 0.1", "scene.dt=1"]);
});

void test("every link in the Help leads somewhere", () => {
  const pages = Object.values(
    JSON.parse(read("lab/help/places.json")) as Record<string, string>);
  const chapters = course.chapters.map(({ name }) => name)
    .filter((name) => existsSync(`docs/${name}.md`));
  for (const name of
    ["lab", "students", "scenes", "animation", "recordings", ...chapters])
    assert.ok(pages.includes(`lab/help/${name}.html`), name);
  for (const page of pages) {
    for (const [link, path, id] of
      read(page).matchAll(/ (?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"/g)) {
      const target = read(path ? posix.join("lab/help", path) : page);
      assert.ok(!id || target.includes(` id="${id}"`), `${page}:${link}`);
    }
  }
});

void test("the Help has GitHub's anchors, and no link to what it lacks", () => {
  const text = "# It's `a_b`, *too*\n# X\n# X\n" +
    "[in](a.md#x) [out](b.md) ![seen](c.jpg) <kbd>S</kbd>";
  assert.equal(makeHelp(new Map([["a", text]]), "{{text}}").get("a"),
    "<h1 id=\"its-a_b-too\">It's <code>a_b</code>, <em>too</em></h1>\n" +
    '<h1 id="x">X</h1>\n<h1 id="x-1">X</h1>\n' +
    '<p><a href="a.html#x">in</a> out seen <kbd>S</kbd></p>\n');
});

const focused = ({ page }: Lab) => page.evaluate(() =>
  document.activeElement?.ariaLabel ?? document.activeElement?.textContent);

async function tabTo(lab: Lab, words: string, key = "Tab"): Promise<void> {
  for (let i = 0; await focused(lab) !== words; i++) {
    assert.ok(i < 80, `${key} never reaches ${words}`);
    await lab.press(key);
  }
}

async function book(lab: Lab): Promise<void> {
  const { t, page } = lab;
  await t.test("the book's link opens its exercise", async () => {
    await page.goto(lab.base + places["starter/constraints/rod.c"]);
    await Promise.all([page.waitForNavigation(), page.click(".to-lab")]);
    await lab.says("#reader h1", /The rod/);
    assert.equal(await lab.text(), stub("constraints/rod"));
  });
  await t.test("each exercise has its section and its stub", async () => {
    for (const { id, number } of course.exercises) {
      await lab.open(`exercise=${id}`);
      await lab.says("#reader .exercise .heading", RegExp(`${number}\\s`));
      assert.equal(await lab.text(), stub(id));
    }
  });
  await t.test("the book turns its pages beside the editor", async () => {
    await lab.open("exercise=warmup/bounce");
    await lab.says("#reader h1", /Bouncing/);
    await page.click("#reader [rel=next]");
    await lab.says("#reader h1", /Watching it move/);
    await page.click("#reader button.use");
    await lab.says("#reader .expansion", /ball_step/);
    await lab.click("Run ball with ball.restitution=1");
    await page.waitForSelector('#scene canvas[aria-label^="A bouncing ball"]');
    assert.equal(await lab.text(), stub("warmup/bounce"));
  });
  await t.test("an address that names nothing says so", async () => {
    await lab.open("exercise=<b>lost</b>");
    await lab.says("#lacks", /no exercise called “<b>lost<\/b>”/);
    await lab.says("#overview h1", /The lab/);
  });
}

async function editor(lab: Lab): Promise<void> {
  const { t, page } = lab;
  await t.test("hints come one at a time, and are remembered", async () => {
    const shown = () => page.$$eval("#hints li", (hints) => hints.length);
    await lab.open("exercise=warmup/fall");
    assert.equal(await shown(), 0);
    await lab.click("Hint", "#tools");
    await lab.says("#hints", /Hint 1 of 3 Which of the two/);
    await lab.reload();
    await page.locator("#reader .hint[open] > .hint > summary").click();
    await lab.says("#hints a", /equation \(0\.1\)/);
    assert.equal(await shown(), 2);
  });
  await t.test("each file has its own undo", async () => {
    await lab.type("one");
    await lab.open("exercise=warmup/bounce");
    await lab.type("two");
    await lab.open("exercise=warmup/fall");
    await lab.press("Control+z");
    assert.equal(await lab.text(), stub("warmup/fall"));
    await lab.open("exercise=warmup/bounce");
    assert.equal(await lab.text(), "two");
  });
  await t.test("a reset keeps a backup, and can be undone", async () => {
    await lab.click("Reset", "#tools");
    assert.equal(await lab.text(), stub("warmup/bounce"));
    await lab.press("Control+z");
    assert.equal(await lab.text(), "two");
    await lab.click("Reset", "#tools");
    await lab.click("Files", "#views");
    await lab.says("#files", /Before a reset/);
  });
  await t.test("a header can be read, and not changed", async () => {
    await lab.open("exercise=warmup/fall");
    await lab.press("Control+o");
    await page.keyboard.type("vec3.h\n");
    await page.keyboard.type("scribble");
    assert.equal(await lab.text(), course.given.get("src/core/vec3.h"));
    await lab.click("fall.c", "#tools");
  });
  await t.test("a trap shows at its line", async () => {
    await lab.type(solution("warmup/fall").replace("return STATUS_OK;",
      "Ball *none = 0;\nnone->radius = 1;\nreturn STATUS_OK;"));
    assert.equal((await lab.save()).status, "crashed");
    assert.deepEqual(await lab.marked(), ["none->radius = 1;"]);
  });
  await t.test("a pause in typing grades, but does not nag", async () => {
    await lab.type(`${solution("warmup/fall")}int half_typed = `);
    await page.waitForSelector("#verdict.busy");
    const { status, outdated } = await lab.verdict();
    assert.deepEqual([status, outdated], ["crashed", true]);
    await page.keyboard.type("0;");
    await page.waitForSelector("#verdict[data-state=passed]:not(.outdated)");
  });
  await t.test("the keyboard alone does an exercise", async () => {
    await lab.open();
    await tabTo(lab, "Start 0.2 Bouncing");
    await lab.press("Enter");
    await lab.says("#verdict h2", /Bouncing/);
    await lab.press("Control+f");
    await page.keyboard.type("return STATUS_NOT_STARTED;\n");
    await lab.press("Escape");
    await page.keyboard.type("if (ball->x.y < ball->radius) {\n" +
      "ball->x.y = ball->radius;\nif (ball->v.y < 0) ball->v.y *= -e;");
    await lab.press("ArrowDown");
    await lab.press("End");
    await page.keyboard.type("\nreturn STATUS_OK;");
    assert.equal((await lab.save()).score, "5/5");
    assert.match(await lab.text(), /\{\n {8}ball->x\.y = .*\n {8}if .*\n {4}\}/);
    await lab.press("Escape");
    await tabTo(lab, "Start 1.1 Applied forces");
  });
}

async function scenes(lab: Lab): Promise<void> {
  const { t, page } = lab;
  const name = async (text: string) => {
    await page.waitForSelector("dialog[open] input");
    await page.focus("dialog[open] input");
    await lab.press("Control+a");
    await page.keyboard.type(`${text}\n`);
  };
  await t.test("a course's scene is copied under a free name", async () => {
    await lab.open("scene=ball");
    await lab.click("Copy to edit");
    await name("../up");
    await lab.says("dialog [role=alert]", /letters, digits/);
    await name("ball");
    await lab.says("dialog [role=alert]", /The course has a scene/);
    await name("dance");
    await lab.says("#tools .tabs", /dance\.ini/);
    const text = await lab.text();
    await lab.type(text.replace("radius", "radiu"));
    await lab.press("Control+s");
    await lab.says("#editor .cm-lintRange", /radiu/);
    await lab.type(text.replace("A bouncing ball", "My dance"));
    await lab.press("Control+s");
    await page.waitForSelector('#scene canvas[aria-label^="My dance"]');
  });
  await t.test("its hooks run, and follow a new name", async () => {
    await lab.click("Add hooks");
    await lab.says("#tools [aria-pressed=true]", /dance\.c/);
    const hooks = await lab.text();
    await lab.type(hooks.replace("play->knobs;", "play->knob;"));
    await lab.press("Control+s");
    await lab.says("#verdict", /dance\.c:\d+: error: no member named 'knob'/);
    await lab.type(hooks.replace(/canvas_sphere.*/,
      'canvas_readout(canvas, "mine", "%d", 6 * 7);'));
    await lab.press("Control+s");
    await lab.says("#scene .live-readouts", /mine\s+42/);
    await lab.click("Rename");
    await name("steps");
    await lab.says("#tools [aria-pressed=true]", /steps\.c/);
    await lab.click("dance.ini", "#tools");
    assert.match(await lab.text(), /\[hooks steps\]/);
    await lab.open();
    await lab.click("Remove dance.ini");
    assert.doesNotMatch(await lab.says("#own-scenes", /steps/), /dance/);
  });
  await t.test("custom.c opens with its section and its scene", async () => {
    await lab.click("custom.c", '[data-chapter="constraints"]');
    await lab.says("#reader", /custom_force/);
    await lab.type(stub("constraints/custom").replace("/* Add y", "oops; /*"));
    await lab.press("Control+s");
    await lab.says("#editor .cm-lintRange", /oops/);
    await lab.click("Reset", "#tools");
  });
}

async function ways(lab: Lab): Promise<void> {
  const { t, page } = lab;
  const isIn = (selector: string) => page.evaluate((selector) =>
    !!document.activeElement?.closest(selector), selector);
  const shows = (selector: string) =>
    page.$eval(selector, (element) => element.checkVisibility());
  await t.test("a key reaches each pane, and the book stays put", async () => {
    await lab.open("exercise=warmup/fall");
    await lab.says("#reader h1", /Falling/);
    await page.waitForSelector("#scene .live-stage > canvas");
    await page.$eval("#reader", (reader) => (reader.scrollTop = 300));
    await page.focus("#editor .cm-content");
    for (const pane of ["#feedback", "#side canvas", "#views", "#reader",
      "#editor"]) {
      await lab.press("Control+.");
      assert.ok(await isIn(pane), pane);
    }
    await lab.press("Control+,");
    assert.ok(await isIn("#reader"));
    assert.equal(await page.$eval("#reader", (pane) => pane.scrollTop), 300);
  });
  await t.test("the scene borrows the book's room", async () => {
    const width = () =>
      page.$eval("#scene .live-stage", (stage) => stage.clientWidth);
    const small = await width();
    await lab.click("Larger", "#side");
    assert.ok(await width() > 2 * small);
    assert.equal(await shows("#reader"), false);
    await page.focus("#editor .cm-content");
    await lab.press("Control+,");
    assert.ok(await isIn("#reader"));
    await lab.click("Larger", "#side");
    await lab.open("exercise=warmup/bounce");
    assert.equal(await shows("#reader"), true);
  });
  await t.test("what you should see is said of its own scene", async () => {
    await lab.says("#sight", /three balls/);
    await page.select("#scene .scene-bar select", "ball");
    assert.equal(await shows("#sight"), false);
    await page.select("#scene .scene-bar select", "warmup-bounce");
    assert.equal(await shows("#sight"), true);
  });
  await t.test("handing in lists its parts, and leads to them", async () => {
    await lab.open("submit=constraints");
    await lab.says("#submit .marked",
      /exercises: 100 points\s+The report: 30 points[^]*pushed about/);
    const tabs = { "A README": "README", "The report": "Report" };
    for (const [link, tab] of Object.entries(tabs)) {
      await lab.open("submit=constraints");
      await lab.click(link, "#submit");
      await lab.says("#report [aria-pressed=true]", RegExp(`^${tab}$`));
    }
  });
  await t.test("a new scene starts from the present chapter", async () => {
    await lab.open();
    await lab.click("New scene");
    assert.equal(await page.$eval("dialog select", ({ value }) => value),
      "copy chain");
    await lab.press("Escape");
  });
}

async function help(lab: Lab): Promise<void> {
  const { t, page } = lab;
  await t.test("a stub gets a calm note under the picture", async () => {
    await lab.open("exercise=constraints/rod");
    await lab.says("#scene .live-waiting", /^Waiting for /);
    assert.deepEqual(await page.$eval("#scene", (scene) => {
      const box = (part: string) =>
        scene.querySelector(part)!.getBoundingClientRect();
      return [box(".live-trouble").height,
        box(".live-waiting").top >= box(".live-stage").bottom];
    }), [0, true]);
  });
  await t.test("a scene and its hooks have their reference", async () => {
    await lab.open("scene=chain");
    await lab.click("Copy to edit");
    await page.waitForSelector("dialog[open] input");
    await lab.press("Enter");
    await lab.says("#reader h1", /^Scenes$/);
    assert.deepEqual(await lab.findings(), []);
    await lab.click("Add hooks");
    await lab.says("#reader h1", /^Making an animation$/);
    await page.click("#tools .tabs button");
    await lab.says("#reader h1", /^Scenes$/);
    await lab.click("Recordings", "#reader");
    await lab.says("#reader h1", /^Recordings$/);
  });
  await t.test("the bar and Hand in lead to the Help", async () => {
    await lab.open("submit=constraints");
    const [manual, memory] = await page.$$eval("a[target]", (links) =>
      ["Help", "more memory errors"].map((words) =>
        links.find(({ text }) => text === words)?.href ?? ""));
    await page.goto(manual);
    await lab.says("h1", /^The lab$/);
    for (const width of [360, 1366]) {
      await page.setViewport({ width, height: 768 });
      await lab.click("Dark mode");
      assert.deepEqual(await lab.findings(), []);
    }
    await page.goto(memory);
    await lab.says(":target", /only the desktop's grader/);
  });
}

async function looks(lab: Lab): Promise<void> {
  await lab.t.test("the panes' sizes and the font's are kept", async () => {
    const sizes = () => lab.page.$eval("div#editor", (editor) => [
      editor.offsetWidth, parseFloat(getComputedStyle(
        editor.querySelector(".cm-content") ?? editor).fontSize)]);
    await lab.open("exercise=warmup/fall");
    await lab.click("A+");
    const [width, font] = await sizes();
    await tabTo(lab, "The scene’s width");
    await lab.press("ArrowLeft");
    await lab.reload();
    const [narrower, same] = await sizes();
    assert.ok(Math.abs(width - narrower - 0.02 * 1366) < 2);
    assert.deepEqual([font, same], [13.5, 13.5]);
  });
  const routes = ["exercises", "exercise=warmup/fall", "scene=ball", "files",
    "report=constraints", "submit=constraints"];
  for (const [width, height] of [[1366, 768], [1024, 700], [360, 740]]) {
    await lab.page.setViewport({ width, height });
    for (const theme of width > 1300 ? ["light", "dark"] : ["light"]) {
      if (!await lab.page.$(`[data-theme=${theme}]`))
        await lab.click("Dark mode");
      await lab.t.test(`axe, ${theme}, ${width} pixels wide`, async () => {
        for (const route of routes) {
          await lab.open(route);
          await lab.says("main > :not([hidden]) :is(h1, h2)", /\w/);
          assert.deepEqual(await lab.findings(), [], route);
        }
      });
    }
  }
}

inEachLab(async (lab) => {
  for (const part of [book, editor, scenes, ways, help, looks])
    await part(lab);
  assert.deepEqual(lab.faults, []);

  await lab.t.test("a browser is told what it lacks", async () => {
    await lab.page.evaluateOnNewDocument(() => {
      WebAssembly.validate = () => false;
    });
    await lab.open("exercise=warmup/fall");
    await lab.reload();
    await lab.says("#lacks", /lacks WebAssembly with SIMD/);
    assert.match(await lab.text(), /ball_fall/);
  });
});
