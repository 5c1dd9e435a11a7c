// After one visit the lab needs no network, and a new release comes whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import type { CourseData } from "../../src/web/lab/course";
import { SITE } from "./browser";
import { inEachLab, type Lab } from "./lab";
import { Host } from "./lab_host";
import { reach } from "./player";
import { experiment } from "./report";

const BOUNCE = "starter/warmup/bounce.c", AT_BOUNCE = "exercise=warmup/bounce";
/** What tells of a new release. */
const FROM_NETWORK = /lab\/(release\.json|service_worker\.js)$/;
/** What Firefox logs when a picture's load is abandoned. `missingFiles` checks
 * the pictures themselves. */
const ABANDONED = /Image corrupt or truncated|Failed to load ‘’/;
const read = (path: string) => readFileSync(path, "utf8");
const { chapters } = JSON.parse(read(`${SITE}/lab/course.json`)) as CourseData;

const releaseOf = (lab: Lab) =>
  lab.page.$eval("meta[name=release]", (meta) => meta.content);

/** The stub that the tab would get if it fetched the course now. */
const stubFetched = (lab: Lab) => lab.page.evaluate(async (path) =>
  (await (await fetch("course.json")).json()).stubs[path] as string, BOUNCE);

const cached = (lab: Lab) => lab.page.evaluate(async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) =>
    (await caches.open(name)).keys()));
  return all.flat().map(({ url }) => url);
});

/** The page looks for a release when the network comes back. */
const comeOnline = (lab: Lab) =>
  lab.page.evaluate(() => dispatchEvent(new Event("online")));

async function useEverything(lab: Lab): Promise<void> {
  for (const { exercises } of chapters) {
    const exercise = exercises.find(({ needs }) => needs.length === 0);
    if (!exercise) continue;
    await lab.open(`exercise=${exercise.id}`);
    await lab.type(read(`solutions/${exercise.id}.c`));
    assert.equal((await lab.save()).status, "passed", exercise.id);
    if (exercise === chapters[0].exercises[0]) await reach(lab.page, 0.1);
  }
  const { name } = chapters[1];
  assert.match(await experiment(lab, name), /waiting for exercise/);
  await lab.open(`submit=${name}`);
  await lab.click("Make the zip");
  assert.match(await lab.says("#submit [role=status]", /ready|No zip|again/),
    /ready/);
}

/** What cannot be fetched, of the lab's own files and of the book's pages that
 * it can show, with their pictures and fonts. */
function missingFiles(lab: Lab): Promise<string[]> {
  const own = readdirSync(`${SITE}/lab`, { recursive: true })
    .map((path) => `lab/${path}`).filter((path) => /\.\w+$/.test(path) &&
      !FROM_NETWORK.test(path) && !path.startsWith("lab/source/"));
  return lab.page.evaluate(async (own) => {
    const root = new URL("..", location.href), missing: string[] = [];
    const places = await (await fetch(new URL("places.json", root))).json();
    const wanted = new Set([...Object.values<string>(places), ...own,
      "assets/site.css"].map((path) => new URL(path.split("#")[0], root).href));
    for (const address of wanted) {
      const response = await fetch(address).catch(() => undefined);
      if (!response?.ok) missing.push(address);
      if (response && address.endsWith(".jpg")) {
        await createImageBitmap(await response.blob())
          .then((picture) => picture.close(), () => missing.push(address));
      }
      if (!response || !/\.(html|css)$/.test(address)) continue;
      for (const [, picture, font] of (await response.text())
        .matchAll(/<img [^>]*src="([^"]+)"|url\("?([^")]+\.woff2)/g))
        wanted.add(new URL(picture ?? font, address).href);
    }
    return missing;
  }, own);
}

inEachLab(async (model) => {
  const host = await Host.start(model, { compiler: true });
  const { t } = model;
  const isPiece = (path: string) => /packs\/.*\.bin$/.test(path);
  // The browser's own cache must not be what makes it work.
  host.cacheControl = "no-store";
  const first = host.publish("site");
  const lab = await host.tab("site", AT_BOUNCE);

  await t.test("a download that is cut off goes on later", async () => {
    host.down = /KaTeX_Fraktur-Bold/;
    await lab.says("#offline", /Not yet offline/);
    host.down = undefined;
    await comeOnline(lab);
    await lab.says("#offline", /Works offline/);
  });

  await t.test("all of it works with no network", async () => {
    host.down = /./;
    host.asked = [];
    await lab.page.goto(`${lab.base}lab/?from=mail`);
    await lab.page.waitForSelector("body[data-stage]");
    await lab.open();
    await lab.ready();
    await lab.says("#offline", /Works offline/);
    await useEverything(lab);
    assert.deepEqual(await missingFiles(lab), []);
    assert.deepEqual(host.asked.filter((path) => !FROM_NETWORK.test(path)), []);
    assert.deepEqual(lab.faults.filter((f) => !ABANDONED.test(f)), []);
  });

  let second = "";
  await t.test("an open tab keeps its release", async () => {
    host.down = undefined;
    host.asked = [];
    second = host.publish("site", ({ stubs }) => (stubs[BOUNCE] = "second"));
    await comeOnline(lab);
    await lab.says("#banner", /new release of the lab/);
    assert.equal(await stubFetched(lab), read(BOUNCE));
    const other = await host.tab("site", "files");
    assert.equal(await releaseOf(other), first);
    await lab.page.bringToFront();
    await lab.click("Reload", "#banner");
    await lab.says("#banner", /Close the lab's other tabs/);
    await other.page.close();
  });

  await t.test("the new one comes whole, without its compiler", async () => {
    const before = await cached(lab);
    host.down = /./;
    await Promise.all(
      [lab.page.waitForNavigation(), lab.click("Reload", "#banner")]);
    await lab.says("#offline", /Works offline/);
    assert.equal(await releaseOf(lab), second);
    await lab.open(AT_BOUNCE);
    assert.equal(await lab.text(), "second");
    await lab.open("exercise=warmup/fall");
    assert.equal(await lab.text(), read("solutions/warmup/fall.c"));
    assert.deepEqual(host.asked.filter(isPiece), []);
    const after = await cached(lab);
    assert.deepEqual(before.filter((url) => !after.includes(url))
      .map((url) => /[^/]*(?=\?)/.exec(url)?.[0]).sort(),
    ["course.json", "index.html", "release.json"]);
  });

  await t.test("a release that is half uploaded is not taken", async () => {
    host.down = undefined;
    const course = read(`${host.folder}/site/lab/course.json`);
    host.publish("site", ({ stubs }) => (stubs[BOUNCE] = "third"));
    host.write("site/lab/course.json", course);
    await comeOnline(lab);
    await lab.says("#banner", /new release of the lab/);
    await lab.reload();
    assert.equal(await releaseOf(lab), second);
    await lab.says("#banner", /new release of the lab/);
  });

  await t.test("a plain reload takes a release that is whole", async () => {
    const third =
      host.publish("site", ({ stubs }) => (stubs[BOUNCE] = "third"));
    await comeOnline(lab);
    await lab.page.waitForFunction(async () =>
      !!(await navigator.serviceWorker.getRegistration())?.waiting,
    { polling: 200 });
    await lab.page.evaluate(() => location.reload());
    await lab.page.waitForSelector(`meta[content="${third}"]`);
    assert.equal(await stubFetched(lab), "third");
    await lab.page.close();
  });

  await t.test("the first visit fetches the compiler once", async () => {
    host.cacheControl = undefined;
    host.publish("cached");
    host.asked = [];
    const tab = await host.tab("cached", "files");
    await tab.says("#offline", /Works offline/);
    const pieces = host.asked.filter(isPiece);
    assert.ok(pieces.length > 0);
    assert.deepEqual(pieces, [...new Set(pieces)]);
    await tab.page.close();
  });

  await t.test("the lab works where service workers are refused", async () => {
    host.publish("strict");
    const tab = await host.tab("strict", "exercise=warmup/fall", () => {
      Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
    });
    await tab.says("#offline", /Online only/);
    await tab.type(read("solutions/warmup/fall.c"));
    assert.equal((await tab.save()).status, "passed");
    assert.deepEqual(tab.faults, []);
  });
});
