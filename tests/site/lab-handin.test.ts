// Chapter 1 in the lab, from its stubs to a zip that the native staff grader
// marks like any other.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { inEachLab, type Lab } from "./lab";
import { reach } from "./player";
import {
  compareResults, exercisesOf, experiment, read, scratch, shoot, solve,
} from "./report";

const CHAPTER = "constraints", TOP = `${CHAPTER}-submission`;

/** Its pictures are not on the site, so asking for one would be a fault. */
const ANSWER = String.raw`

The rod has $C = |x_a - x_b| - l$, so *its row* is **one** of \(m_{a*b*c}\):

$$J M^{-1} J^T \lambda = -\dot J \dot q$$

| b | error |
|--:|---|
| 10 | $|C| < 10^{-3}$ |

3. It costs $5 and $6, and $\nonsense$ stays as typed.
4. So does <img src="elsewhere/a.png" onerror="window.ran = 1">
   ![far](elsewhere/b.png) [a link](javascript:window.ran=1)

<script>window.ran = 1</script>

> $\includegraphics{elsewhere/c.png}$

    an indented $listing$
`;

const ABSENT = "The picture elsewhere/b.png, which the report shows. " +
  `Keep pictures in starter/${CHAPTER}/.`;

interface Frames { passed: boolean; count: number; rerun: string;
  origin: string; remark: string }
interface Result {
  status: string;
  exercises: { id: string; score: number }[];
  exhibits: { kind: string; name: string; text?: string; data?: string }[];
  frames: Frames;
  animations: Frames[];
}

/** Films so many seconds. A performance pushes the scene as it starts. */
async function film(lab: Lab, seconds: number, perform: boolean) {
  await lab.click("Film", "#scene");
  await lab.says("#scene button", /Stop filming/);
  if (perform) await lab.press("ArrowLeft");
  for (let filmed = 0; filmed < seconds;) {
    const words = await lab.says("#scene .scene-bar button:first-of-type",
      new RegExp(`^(?!Stop filming \\(${filmed.toFixed(1)} )`));
    filmed = parseFloat(words.split("(")[1]);
    assert.ok(filmed >= 0, await lab.says("#scene", /\S/));
  }
  await lab.page.click("#scene button::-p-text(Stop filming)");
  await lab.says("#scene .scene-filming", /Filmed \d+ frames/);
}

/** Types at the end of the first line that is `after`, or of the text. */
async function write(lab: Lab, text: string, after = ""): Promise<void> {
  await lab.page.$eval("#report .writing:not([hidden]) textarea",
    (area, text, after) => {
      const at = after ? area.value.indexOf(after) + after.length
        : area.value.length;
      area.focus();
      area.setSelectionRange(at, at);
      document.execCommand("insertText", false, text);
    }, text, after);
}

async function pack(lab: Lab): Promise<string[]> {
  await lab.open(`submit=${CHAPTER}`);
  await lab.click("Make the zip");
  assert.match(await lab.says("#submit [role=status]", /ready|No zip|again/),
    /ready/);
  return lab.page.$$eval("#submit li", (all) => all.map((i) => i.textContent));
}

/** The name and the bytes behind the page's link. */
async function download({ page }: Lab): Promise<[string, Buffer]> {
  const [name, data] = await page.$eval("#submit a.download", async (link) => {
    const reader = new FileReader();
    reader.readAsDataURL(await (await fetch(link.href)).blob());
    await new Promise((then) => (reader.onload = then));
    return [link.download, String(reader.result).split(",")[1]];
  });
  return [name, Buffer.from(data, "base64")];
}

/** The elements, words and formulas of the preview, and of the staff's page. */
function outlines({ page }: Lab, staffPage: string) {
  return page.evaluate((html) => {
    const staff = new DOMParser().parseFromString(html, "text/html");
    return [document.querySelector("#report .writing:not([hidden]) .prose")!,
      [...staff.querySelectorAll(".prose")]
        .find(({ textContent }) => textContent.includes("The rod has"))!,
    ].map((shown) => {
      const prose = staff.importNode(shown, true), formulas = [];
      for (const one of prose.querySelectorAll(".math, span:not(span span)")) {
        formulas.push((one.querySelector("annotation") ?? one).textContent
          .replace(/^(\$+|\\\()|(\$+|\\\))$/g, ""));
        one.remove();
      }
      return { formulas, words: prose.textContent.replace(/\s/g, ""),
        tags: [...prose.querySelectorAll("*")].map(({ tagName }) => tagName) };
    });
  }, staffPage);
}

inEachLab(async (lab) => {
  const { t, page } = lab, folder = scratch(lab);
  const required = exercisesOf(CHAPTER).filter(({ extra }) => !extra);
  await lab.open();
  await lab.ready();

  await t.test("a zip of stubs lists all that it lacks", async () => {
    const missing = await pack(lab);
    await shoot(lab, "missing");
    assert.deepEqual(missing.slice(0, 4).map((item) => item.split(/[:.]/)[0]),
      ["Your README", "The report", "The report's plots", "The animation"]);
    assert.equal(missing.length, 4 + required.length);
    assert.doesNotMatch(await lab.says("#submit .outcome", /scores 0/),
      /make |executable|window|[A-Z]=/);
  });

  await t.test("the exercises pass, and are filmed", async () => {
    for (const { id } of required) await solve(lab, id);
    assert.equal((await lab.save()).status, "passed");
    await lab.open("scene=chain");
    await page.waitForSelector('#scene canvas[aria-label*="chain" i]');
    await reach(page, 0);
    await film(lab, 1.5, false);
    await film(lab, 4, true);
  });

  await t.test("the experiments agree with the desktop's", async () => {
    assert.equal(await experiment(lab, CHAPTER), "");
    await compareResults(lab, CHAPTER, /rk4|rattle/);
    await shoot(lab, "experiments");
    assert.deepEqual(await lab.findings(), []);
  });

  await t.test("the report is written, with a picture", async () => {
    await lab.click("Put in the report: summary.txt");
    await write(lab, " A. Student", "Name:");
    await write(lab, ANSWER, "does its rank fall?");
    await page.screenshot({ path: `${folder}/My sketch (1).png` });
    writeFileSync(`${folder}/text.png`, "not a picture");
    const picker = await page.$("#report .writing:not([hidden]) input");
    await picker!.uploadFile(`${folder}/text.png`);
    await lab.says("#report [role=status]", /text.png is not a picture/);
    await picker!.uploadFile(`${folder}/My sketch (1).png`);
    await page.waitForFunction(() => [...document.images].filter((image) =>
      image.closest(".proof") && image.naturalWidth > 0).length === 6);
    await lab.says(".proof pre", /order\.euler/);
    await shoot(lab, "report");
    assert.equal(await page.evaluate("window.ran"), undefined);
    assert.deepEqual(await lab.findings(), []);

    await lab.click("README", "#report");
    await write(lab, " A. Student", "Name:");
    await write(lab, "\nEverything that is required works.\n");
    await lab.says("#saving", /Saved/);
    await lab.reload();
    await lab.ready();
  });

  await t.test("the staff give the zip 100, and flag nothing", async () => {
    await lab.open(`submit=${CHAPTER}`);
    await page.click('#submit input[value="frames/chain"]');
    assert.deepEqual(await pack(lab), [ABSENT]);
    await shoot(lab, "submit");
    assert.deepEqual(await lab.findings(), []);
    const [name, zip] = await download(lab), out = `${folder}/out`;
    assert.equal(name, `${TOP}.zip`);
    mkdirSync(`${folder}/class`);
    writeFileSync(`${folder}/class/s1.zip`, zip);
    execFileSync("unzip", ["-q", "class/s1.zip"], { cwd: folder });
    execFileSync("build/motionlab-grade",
      ["class", `${folder}/class`, "--chapter", CHAPTER, "--out", out]);

    const result = JSON.parse(read(`${out}/results/s1.json`)) as Result;
    assert.equal(result.exercises.reduce((sum, e) => sum + e.score, 0), 100);
    assert.deepEqual(JSON.parse(read(`${out}/flags.json`)).flags, {});
    assert.deepEqual([result.frames, ...result.animations]
      .map(({ passed, rerun, origin }) => [passed, rerun, origin]),
    [[true, "alike", "course"], [true, "alike", "performance"]]);
    assert.deepEqual(result.exhibits.filter(({ text, data }) => text ?? data)
      .map(({ name }) => name.split(`${TOP}/`)[1]).sort(),
    ["README.md", "my-sketch-1.png", ...["baumgarte", "damping", "drift",
      "energy", "order"].map((plot) => `plots/${plot}.png`), "report.md"]);

    await lab.open(`report=${CHAPTER}`);
    await lab.click("Report", "#report");
    await lab.says(".proof", /The rod has/);
    const [preview, staff] = await outlines(lab, read(`${out}/index.html`));
    assert.deepEqual(preview, staff);
    assert.equal(preview.formulas.length, 7);
  });

  await t.test("a limit on its size sheds the frames", async () => {
    await lab.open(`submit=${CHAPTER}`);
    await page.type("#submit input[type=number]", "1");
    assert.equal(await page.$("#submit a.download"), null);
    assert.deepEqual(await pack(lab), [ABSENT]);
    const [name, zip] = await download(lab);
    assert.equal(name, `${TOP}-small.zip`);
    assert.ok(zip.length <= 1e6);
    await lab.says("#submit pre", /leaves out:\s+animations\/2-chain-take1/);
  });
  assert.deepEqual(lab.faults, []);
});
