// The student's work outlives reloads, crashes, other tabs, new releases and
// failing storage, and moves between the lab and a laptop.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { strFromU8, unzipSync, zipSync } from "fflate";
import type { ElementHandle } from "puppeteer-core";
import { inEachLab, type Lab } from "./lab";
import { Host } from "./lab_host";

const FALL = "starter/warmup/fall.c", BOUNCE = "starter/warmup/bounce.c";
const AT_FALL = "exercise=warmup/fall", AT_BOUNCE = "exercise=warmup/bounce";
const ALERT = "#banner [role=alert]";
const read = (path: string) => readFileSync(path, "utf8");

/** Switches that `breakStorage` reads. */
declare const window: { full?: boolean; refused?: boolean; zip?: Blob };

function breakStorage(): void {
  const guard = <T>(owner: T, method: keyof T, fails: () => unknown,
    name: string) => {
    const real = owner[method] as (...all: unknown[]) => unknown;
    owner[method] = function (this: T, ...all: unknown[]) {
      if (fails()) throw new DOMException("", name);
      return real.apply(this, all);
    } as T[keyof T];
  };
  const full = () => window.full, refused = () => window.refused;
  window.refused = location.hash.includes("bounce");
  guard(IDBObjectStore.prototype, "put", full, "QuotaExceededError");
  guard(Storage.prototype, "setItem", full, "QuotaExceededError");
  guard(IDBFactory.prototype, "open", refused, "SecurityError");
  guard(Storage.prototype, "setItem", refused, "SecurityError");
}

/** The records of a store, as the browser has them. */
function stored(lab: Lab, store: string): Promise<string> {
  return lab.page.evaluate((store) => new Promise<string>((done) => {
    const name = `motionlab ${new URL(".", location.href).pathname}`;
    const opening = indexedDB.open(name);
    opening.onsuccess = () => {
      const all = opening.result.transaction(store).objectStore(store).getAll();
      all.onsuccess = () => done(JSON.stringify(all.result));
      opening.result.close();
    };
  }), store);
}

async function untilStored(lab: Lab, text: string, store = "files") {
  for (let tries = 0; !(await stored(lab, store)).includes(text); tries++) {
    assert.ok(tries < 300, `"${text}" was never stored`);
    await setTimeout(100);
  }
}

function warnsOnClose(lab: Lab): Promise<boolean> {
  return lab.page.evaluate(() =>
    !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

async function exported(lab: Lab, within: string): Promise<Buffer> {
  await lab.page.evaluate(() => {
    window.zip = undefined;
    URL.createObjectURL = (zip) => (window.zip = zip as Blob, "#files");
    HTMLAnchorElement.prototype.click = () => {};
  });
  await lab.click("Export my work", within);
  await lab.says(within, /Exported \d+ files? as motionlab-work-/);
  return Buffer.from(await lab.page.evaluate(async () =>
    [...new Uint8Array(await window.zip?.arrayBuffer() ?? [])]));
}

async function pick(lab: Lab, path: string, kind = "multiple") {
  await lab.open("files");
  const input = await lab.page.$(`#files input[${kind}]`);
  await (input as ElementHandle<HTMLInputElement>).uploadFile(path);
}

async function agree(lab: Lab): Promise<string> {
  await lab.click("Import", ".work-import");
  const result = await lab.says(".work-import", /Imported \d+ file/);
  await lab.click("Close", ".work-import");
  return result;
}

/** Chromium names a page's process in a trace. */
async function chromiumRenderers({ page }: Lab): Promise<number[]> {
  await page.tracing.start(
    { categories: ["disabled-by-default-devtools.timeline"] });
  const trace = Buffer.from(await page.tracing.stop() ?? []).toString();
  return [Number(/"processId":(\d+)/.exec(trace)?.[1])];
}

/** Firefox does not, so these are the processes of all this browser's tabs. */
function firefoxRenderers({ page }: Lab): number[] {
  const family = new Set([String(page.browser().process()?.pid)]);
  const table = execFileSync("ps", ["-eww", "-o", "pid=,ppid=,args="])
    .toString().trim().split("\n").map((line) => line.trim().split(/\s+/));
  for (const parent of family)
    for (const [pid, of] of table) if (of === parent) family.add(pid);
  return table.filter((row) => family.has(row[0]) && row.at(-1) === "tab")
    .map(([pid]) => Number(pid));
}

type Step = (host: Host, site: string) => Promise<void>;

const STEPS: Record<string, Step> = {
  async "a reload keeps the last key"(host, site) {
    const lab = await host.tab(site, AT_FALL);
    await lab.type("int a");
    await lab.page.keyboard.type("bc");
    await lab.reload();
    assert.equal(await lab.text(), "int abc");
    assert.equal(await warnsOnClose(lab), false);
    await lab.says("#saving", /^Saved$/);
    assert.deepEqual(lab.faults, []);
  },

  async "two tabs see each other, and a clash loses nothing"(host, site) {
    const one = await host.tab(site, AT_FALL);
    const two = await host.tab(site, AT_FALL, breakStorage);
    await two.type("/* first */");
    await one.page.bringToFront();
    await one.says("#editor", /first/);
    assert.equal(await stored(one, "backups"), "[]");

    await two.page.bringToFront();
    await two.page.evaluate(() => (window.full = true));
    await two.type("/* from two */");
    await one.page.bringToFront();
    await one.type("/* from one */");
    await untilStored(one, "from one");
    await two.page.evaluate(() => (window.full = false));
    for (const lab of [one, two]) {
      await lab.page.bringToFront();
      await lab.says(ALERT, /Two tabs changed the same file: .*fall.c/);
      assert.equal(await lab.text(), "/* from one */");
    }
    await two.open("files");
    await two.says(".work-backups", /Changed in two tabs at once/);
    await two.click("Restore", ".work-backups");
    await one.page.bringToFront();
    await one.says("#editor", /from two/);
    await untilStored(one, "from one", "backups");
  },

  async "a reset and a large deletion leave backups"(host, site) {
    const lab = await host.tab(site, AT_FALL), long = "int a;\n".repeat(50);
    await lab.type(long);
    await lab.type("short");
    await lab.open("files");
    await lab.click("Reset", ".work-files");
    await lab.reload();
    await lab.says(".work-backups", /Before a reset[^]*Before a large deletion/);
    await lab.page.click(".work-backups summary");
    await lab.says(".work-changes", /\+short/);
    assert.deepEqual(await lab.findings(), []);
    await lab.click("Restore", ".work-backups li:last-child");
    await lab.open(AT_FALL);
    assert.equal(await lab.text(), long);
  },

  async "a release changes stubs and never work"(host, site) {
    const ROD = "starter/constraints/rod.c";
    host.cacheControl = "no-store";
    const lab = await host.tab(site, `file=${ROD}`);
    await lab.type("my rod");
    await lab.open(AT_FALL);
    await lab.type("my fall");
    host.publish(site, (course) => {
      course.stubs[FALL] += "/* New advice. */\n";
      course.stubs[BOUNCE] = "a new stub";
      for (const chapter of course.chapters)
        chapter.exercises = chapter.exercises.filter((e) => e.file !== ROD);
      delete course.stubs[ROD];
    });
    await lab.reload();
    assert.equal(await lab.text(), "my fall");
    await lab.says("#banner", /rod.c is no longer set[^]*stub of .*fall.c/);
    await lab.page.click("#banner summary");
    await lab.says("#banner", /\+\/\* New advice/);
    await lab.click("Got it");
    await lab.open(AT_BOUNCE);
    await lab.reload();
    assert.equal(await lab.text(), "a new stub");
    assert.equal(await lab.page.$(".work-notice"), null);
    await lab.open("files");
    assert.equal(strFromU8(unzipSync(await exported(lab, "#files"))[ROD]),
      "my rod");
  },

  async "two courses on one origin keep apart"(host, site) {
    host.publish(`${site}/next`);
    await (await host.tab(site, AT_FALL)).type("one course");
    const other = await host.tab(`${site}/next`, AT_FALL);
    assert.equal(await other.text(), read(FALL));
    await other.type("another");
    await untilStored(other, "another");
    assert.equal(await (await host.tab(site, AT_FALL)).text(), "one course");
  },

  async "full storage is reported, and saving resumes"(host, site) {
    const lab = await host.tab(site, AT_FALL, breakStorage);
    await lab.page.evaluate(() => (window.full = true));
    await lab.type("in memory");
    await lab.says(ALERT, /storage is full[^]*Not saved: .*fall.c/);
    await lab.says("#saving", /Not saved/);
    assert.equal(await warnsOnClose(lab), true);
    assert.deepEqual(await lab.findings(), []);
    assert.equal(strFromU8(unzipSync(await exported(lab, ALERT))[FALL]),
      "in memory");
    await lab.page.evaluate(() => (window.full = false));
    await lab.says("#saving", /^Saved$/);
    assert.equal(await warnsOnClose(lab), false);
    await lab.reload();
    assert.equal(await lab.text(), "in memory");
  },

  async "what is typed while storage is refused displaces nothing"(host, site) {
    const first = await host.tab(site, AT_BOUNCE);
    await first.type("a week's work");
    await untilStored(first, "week");
    const lab = await host.tab(site, AT_BOUNCE, breakStorage);
    await lab.says(ALERT, /does not let the lab store/);
    await lab.type("blind");
    await lab.open(AT_FALL);
    await lab.type("new work");
    await lab.page.evaluate(() => (window.refused = false));
    await untilStored(lab, "new work");
    await untilStored(lab, "blind", "backups");
    await lab.open(AT_BOUNCE);
    assert.equal(await lab.text(), "a week's work");
  },

  async "an open tab saves again after its data is cleared"(host, site) {
    const lab = await host.tab(site, AT_FALL);
    await lab.type("the only copy");
    await untilStored(lab, "only copy");
    await lab.page.evaluate(() => new Promise((done) => {
      const name = `motionlab ${new URL(".", location.href).pathname}`;
      indexedDB.deleteDatabase(name).onsuccess = done;
    }));
    await untilStored(lab, "only copy");
  },

  async "format 1 is read"(host, site) {
    host.write(`${site}/lab/blank.html`, "<!doctype html>");
    const lab = await host.tab(site, "files", () => {
      if (!location.pathname.endsWith("blank.html")) return;
      const name = `motionlab ${new URL(".", location.href).pathname}`;
      indexedDB.deleteDatabase(name);
    });
    await lab.page.goto(`${lab.base}lab/blank.html`);
    await lab.page.evaluate((fixture) => new Promise((done) => {
      const { journal, bytes, ...stores } = JSON.parse(fixture);
      const name = `motionlab ${new URL(".", location.href).pathname}`;
      localStorage[`${name} journal 1 1-2-3`] = JSON.stringify(journal);
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        const db = opening.result, apart = db.createObjectStore("bytes");
        db.createObjectStore("reserve");
        for (const key in bytes) apart.put(new Uint8Array(bytes[key]), key);
        for (const [name, keyPath] of [["files", "path"], ["backups", "id"]]) {
          const store = db.createObjectStore(name, { keyPath });
          for (const record of stores[name]) store.put(record);
        }
      };
      opening.onsuccess = () => done(opening.result.close());
    }), read("tests/site/lab-work-1.json"));
    await lab.open("files");
    await lab.says("#banner", /stub of .*fall.c has changed/);
    const files = unzipSync(await exported(lab, "#files"));
    assert.deepEqual(Object.values(files).map((b) => strFromU8(b, true)), [
      "\xff\xd8\0\x01", "/* Only noted. */\n", "/* Stored. */\n",
      "/* Backed up. */\n",
    ]);
  },

  async "a later format is left alone"(host, site) {
    const lab = await host.tab(site, AT_FALL);
    await lab.type("before");
    await untilStored(lab, "before");
    await lab.page.evaluate(() => new Promise((done) => {
      const name = `motionlab ${new URL(".", location.href).pathname}`;
      const opening = indexedDB.open(name, 1000);
      opening.onsuccess = () => done(opening.result.close());
    }));
    const before = await stored(lab, "files");
    for (const tab of [lab, await host.tab(site, AT_FALL)]) {
      await tab.page.bringToFront();
      await tab.says(ALERT, /A later release/);
      await tab.type("after");
      await tab.says(ALERT, /Not saved: .*fall.c/);
    }
    assert.equal(await stored(lab, "files"), before);
  },

  async "an import asks first, and backs up"(host, site) {
    const lab = await host.tab(site, AT_FALL);
    await lab.type("lab's fall");
    await lab.open(AT_BOUNCE);
    await lab.type("lab's bounce");
    await pick(lab, host.write("laptop.zip", zipSync({
      [`kit/${FALL}`]: Buffer.from("/* 5 \x80 */\r\n", "latin1"),
      [`kit/${BOUNCE}`]: readFileSync(BOUNCE),
    })));
    await lab.says(".work-import", /fall.c\s+Replaces your work[^]*1 untouched/);
    assert.deepEqual(await lab.findings(), []);
    assert.match(await stored(lab, "files"), /lab's fall/);
    await agree(lab);
    assert.match(await stored(lab, "files"), /lab's bounce.*"\/\* 5 € \*\/\\n"/);
    assert.match(await stored(lab, "backups"), /Before an import.*lab's fall/);

    await pick(lab, host.write("cut.zip", "PK\x03\x04"));
    await lab.says(".work-import [role=alert]", /cut.zip is not a whole zip/);
    await lab.press("Escape");
    await lab.open(AT_FALL);
    await lab.page.$eval("#editor .cm-content", (editor) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["dropped"], "fall (1).c"));
      editor.dispatchEvent(Object.assign(
        new Event("drop", { bubbles: true }), { dataTransfer }));
    });
    await agree(lab);
    assert.equal(await lab.text(), "dropped");
  },
};

/** These need what only Chromium lets a test do. */
const CHROMIUM_STEPS: Record<string, Step> = {
  async "a folder can be picked or dropped"(host, site) {
    const lab = await host.tab(site, "files");
    host.write(`picked/${FALL}`, "picked");
    host.write(`dropped/${BOUNCE}`, "dropped");
    await pick(lab, join(host.folder, "picked"), "webkitdirectory");
    await agree(lab);
    const session = await lab.page.createCDPSession();
    const files = [join(host.folder, "dropped/starter")];
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", {
        type, x: 600, y: 400, data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await agree(lab);
    assert.match(await stored(lab, "files"), /"dropped".*"picked"/);
  },

  // Chromium remembers a database's room for a while, so the quota comes first.
  async "frames do not crowd out the code"(host, site) {
    const RESERVE = 2 << 20, FREE = 4e5;
    const { page, base } = await host.tab(site, "files");
    const session = await page.createCDPSession(), { origin } = new URL(base);
    await page.goto("about:blank");
    await session.send("Storage.clearDataForOrigin",
      { origin, storageTypes: "indexeddb" });
    await session.send("Storage.overrideQuotaForOrigin",
      { origin, quotaSize: RESERVE + FREE });
    try {
      const lab = await host.tab(site, "files");
      await pick(lab, host.write("film.zip", zipSync({
        "frames/big/000.jpg": randomBytes(6e6), [FALL]: Buffer.from("small"),
      }, { level: 0 })));
      assert.match(await agree(lab), /could not store it all/);
      await lab.says(ALERT, /storage is full[^]*Not saved: frames\/big\./);
      assert.match(await stored(lab, "files"), /"small"/);
      lab.page.once("dialog", (question) => void question.accept());
      await lab.click("Delete frames/big");
      await lab.says("#saving", /^Saved$/);

      const large = `still saved ${randomBytes(FREE).toString("hex")}`;
      await pick(lab, host.write("fall.c", large));
      await agree(lab);
      await untilStored(lab, "still saved");
      assert.equal(await stored(lab, "reserve"), "[]");
    } finally {
      await session.send("Storage.overrideQuotaForOrigin", { origin });
    }
  },
};

/** A right answer and a wrong one go to a laptop, and come back. */
async function roundTrip(lab: Lab, host: Host): Promise<void> {
  const answers = {
    "warmup/fall": read("solutions/warmup/fall.c"),
    "warmup/bounce": read(BOUNCE).replace("STATUS_NOT_STARTED", "STATUS_OK"),
  };
  const here = [];
  await lab.open();
  await lab.ready();
  for (const [id, text] of Object.entries(answers)) {
    await lab.open(`exercise=${id}`);
    await lab.type(text);
    const { status, score } = await lab.save();
    here.push([id, status, score]);
  }
  await lab.open("files");
  const zip = host.write("export.zip", await exported(lab, "#files"));
  await lab.page.goto("about:blank");
  const kit = join(host.folder, "laptop");
  cpSync("starter", join(kit, "starter"), { recursive: true });
  execFileSync("unzip", ["-qo", zip, "-d", kit]);
  const { stdout } = spawnSync("build/motionlab-grade", [
    "check", join(kit, "starter"), "--course", "build/course",
    "--chapter", "warmup", "--format", "json",
  ], { encoding: "utf8" });
  const report = JSON.parse(stdout) as { exercises: Record<string, string>[] };
  const there = report.exercises.map((e) =>
    [e.id, e.status, `${e.score}/${e.max_score}`]);
  assert.deepEqual(there, here);
  assert.deepEqual(here.map(([, status]) => status), ["passed", "failed"]);

  execFileSync("zip", ["-qr", "back.zip", "laptop"], { cwd: host.folder });
  host.publish("elsewhere");
  const other = await host.tab("elsewhere", "files");
  await pick(other, join(host.folder, "back.zip"));
  assert.match(await agree(other), /Imported 2 files/);
  for (const [id, text] of Object.entries(answers)) {
    await other.open(`exercise=${id}`);
    assert.equal(await other.text(), text);
  }
}

inEachLab(async (lab) => {
  const host = await Host.start(lab, { compiler: false });
  const steps = { ...STEPS, ...lab.name === "chromium" && CHROMIUM_STEPS };
  for (const [i, [title, step]] of Object.entries(steps).entries()) {
    await host.step(title, () => {
      host.publish(`site${i}`);
      return step(host, `site${i}`);
    });
  }
  await host.step("an export grades the same on a laptop", () =>
    roundTrip(lab, host));

  await host.step("a killed tab keeps what was typed", async () => {
    host.publish("crash");
    const doomed = await host.tab("crash", AT_FALL);
    doomed.page.on("error", () => {});
    const renderers = lab.name === "chromium"
      ? await chromiumRenderers(doomed) : firefoxRenderers(doomed);
    assert.ok(renderers.length > 0 && renderers.every((pid) => pid > 1));
    await doomed.type("int a");
    await doomed.page.keyboard.type("bcdef");
    for (const pid of renderers) process.kill(pid, "SIGKILL");
    // A tab that opens at once may be given a dead spare process.
    await setTimeout(3000);
    assert.equal(await (await host.tab("crash", AT_FALL)).text(), "int abcdef");
  });
});
