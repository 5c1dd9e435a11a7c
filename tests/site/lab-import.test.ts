// What an import takes from each kind of upload, and what an export holds.
// It needs no browser.
import assert from "node:assert/strict";
import { File as NodeFile } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { exportWork } from "../../src/web/lab/work/export";
import { applyImport, planImport } from "../../src/web/lab/work/import";
import { type Picked, Refusal } from "../../src/web/lab/work/uploads";
import { type Data, Work } from "../../src/web/lab/work/work";

type Files = Record<string, Data>;

const STUBS = new Map(readdirSync("starter", { recursive: true })
  .map((name) => `starter/${name}`).filter((path) => /\.(c|md)$/.test(path))
  .map((path) => [path, readFileSync(path, "utf8")]));
const FALL = "starter/warmup/fall.c", ROD = "starter/constraints/rod.c";
const STUB = STUBS.get(FALL) ?? "";
const ANSWER = "/* Zoë’s answer, 5 € */\nint fall;\n";
const JPEG = (n: number) => new Uint8Array([0xff, 0xd8, 0, n]);

const bytesOf = (data: Data) => new Uint8Array(Buffer.from(data));
const loose = (files: Files): Picked[] => Object.entries(files).map(
  ([name, data]) => [name, new NodeFile([data], name) as unknown as File]);
const pack = (files: Files, level: 0 | 6 = 6) => zipSync(Object.fromEntries(
  Object.entries(files).map(([name, data]) => [name, bytesOf(data)])),
{ level });
const zipped = (files: Files) => loose({ "work.zip": pack(files) });
const under = (top: string, files: Files) => Object.fromEntries(
  Object.entries(files).map(([name, data]) => [top + name, data]));

function workWith(files: Files = {}): Work {
  const work = Work.inMemory(STUBS);
  work.replace(Object.entries(files));
  return work;
}

async function changed(work: Work): Promise<Files> {
  const files = [...await work.snapshot()].filter(([p]) => work.isChanged(p));
  return Object.fromEntries(files.map(([p, b]) => [p, work.text(p) ?? b]));
}

async function imported(picked: Picked[], work = workWith()): Promise<Files> {
  const { steps } = await planImport(picked, work);
  applyImport(steps.filter((step) => step.advised), work);
  return changed(work);
}

async function refused(picked: Picked[], cause: RegExp): Promise<void> {
  await assert.rejects(planImport(picked, workWith()), (error: Error) => {
    assert.match(error.message, cause);
    return error instanceof Refusal;
  });
}

const OWN: Files = {
  [FALL]: ANSWER,
  "starter/constraints/figure.png": JPEG(9),
  "starter/scenes/mine.ini": "[scene]\n",
  "frames/chain/000.jpg": JPEG(0),
  "frames/chain/.options": "--from=1\n",
  "frames/chain.rec": "scene chain\n",
  "build/report/starter/constraints/summary.txt": "drift 1\n",
};
const HANDOUT: Files = {
  ...Object.fromEntries(STUBS), ...OWN,
  "Makefile": "all:\n",
  "src/stubs/warmup/fall.c": STUB,
  "src/constraints/constraints-rod.ini": "[scene]\n",
  "build/course/starter/warmup/fall.c": STUB,
  "build/obj/starter/warmup/fall.o": JPEG(1),
  "backups/2026-01-01-120000-reset/starter/warmup/fall.c": "old",
  "frames/chain.mp4": JPEG(2),
  ".git/HEAD": "ref",
  "starter/.DS_Store": JPEG(3),
  "starter/warmup/fall.c~": "old",
};

test("a hand-out gives its work, however it is wrapped", async () => {
  const mac = { "__MACOSX/motionlab/starter/warmup/._fall.c": JPEG(4) };
  const windows = Object.fromEntries(Object.entries(under("lab/", HANDOUT))
    .map(([name, data]) => [name.replaceAll("/", "\\"), data]));
  for (const picked of [
    zipped(HANDOUT), zipped(under("./", HANDOUT)), zipped(windows),
    zipped({ ...under("motionlab/", HANDOUT), ...mac }),
    zipped(under("Zoë (1)/starter/", HANDOUT)),
    loose(under("motionlab/", HANDOUT)),
  ]) assert.deepEqual(await imported(picked), OWN);
});

test("a folder or a loose file finds its exercise", async () => {
  for (const name of [
    FALL, "my work/warmup/fall.c", "warmup/fall.c", "fall.c", "Fall.C",
    "fall (2).c", "fall-1.c", "fall.c.txt", "week 1/fall.c",
    "starter/warmup/FALL.C", "warmup/fall.c.txt",
  ]) {
    for (const form of [loose, zipped]) {
      assert.deepEqual(await imported(form({ [name]: ANSWER })),
        { [FALL]: ANSWER }, name);
    }
  }
  const custom = "#include \"constraints/custom.h\"\n", hooks = "HOOKS(rod)\n";
  assert.deepEqual(await imported(
    loose({ "custom.c": custom, "rod.c": hooks, "a.ini.txt": "[a]\n" })), {
    "starter/constraints/custom.c": custom,
    "starter/scenes/rod.c": hooks,
    "starter/scenes/a.ini": "[a]\n",
  });
});

test("a loose point file goes beside the scenes, unchanged", async () => {
  const points = {
    "statue.ply": bytesOf("ply\nformat binary_big_endian 1.0\n\r\n\0\xa0"),
    "Scan (2).PLY": "ply\n", "bunny.obj": "v 1 2 3\n",
    "rod.xyz": "1 2 3\n", "cloud.csv": "x,y,z\n1,2,3\n",
  };
  for (const picked of [
    loose(points), zipped(points), loose(under("scans/", points)),
  ]) assert.deepEqual(await imported(picked), under("starter/scenes/", points));
});

test("what has no sure place is left out, with the reason", async () => {
  const { steps, leftOut } = await planImport(loose({
    "report.md": "Mine", "notes.docx": JPEG(0), "rod.c": JPEG(0),
    "pin.c": "{\\rtf1 int pin;}", "fall.c": "one", "fall (1).c": "another",
  }), workWith());
  assert.deepEqual(steps, []);
  const why = (name: string) => leftOut.find((f) => f.name === name)?.why ?? "";
  assert.match(why("report.md"), /could be starter\/constraints\/report.md or/);
  assert.match(why("notes.docx"), /no exercise, scene or point file/);
  assert.match(why("rod.c"), /not plain text/);
  assert.match(why("pin.c"), /not plain text/);
  assert.match(why(FALL), /different files/);
});

test("text is the same however it was saved", async () => {
  const wide = (text: string) => Buffer.from(text, "utf16le");
  const crlf = ANSWER.replaceAll("\n", "\r\n");
  for (const data of [
    crlf, ANSWER.replaceAll("\n", "\r"), `\ufeff${crlf}`,
    ANSWER.replace("int ", "int\u00a0"),
    wide(`\ufeff${crlf}`), wide(`\ufeff${crlf}`).swap16(), wide(crlf),
    Buffer.from(crlf.replace("’", "\x92").replace("€", "\x80"), "latin1"),
  ]) {
    assert.deepEqual(await imported(zipped({ [FALL]: data })),
      { [FALL]: ANSWER });
  }
});

test("a laptop's untouched stub never replaces work", async () => {
  const older = STUB.replace("double h", "float h");
  for (const files of [
    { [FALL]: STUB }, { [FALL]: STUB.replaceAll("\n", "\r\n").trimEnd() },
    { [FALL]: older }, { [FALL]: "" },
    { [FALL]: "/* Any stub */", "src/stubs/warmup/fall.c": "/* Any stub */" },
  ] as Files[]) {
    const work = workWith({ [FALL]: ANSWER });
    assert.deepEqual(await imported(zipped(files), work), { [FALL]: ANSWER });
  }
});

test("a plan changes nothing; an import keeps what it replaces", async () => {
  const before = {
    [FALL]: "mine", [ROD]: "same",
    "frames/chain/000.jpg": JPEG(5), "frames/chain/001.jpg": JPEG(6),
  };
  const after =
    { [FALL]: ANSWER, [ROD]: "same", "frames/chain/000.jpg": JPEG(5) };
  const work = workWith(before);
  const { steps, same } = await planImport(zipped(after), work);
  assert.deepEqual(steps.map(({ name, replaces }) => [name, replaces]),
    [[FALL, true], ["frames/chain", true]]);
  assert.equal(same, 1);
  assert.deepEqual(await changed(work), before);
  applyImport(steps, work);
  assert.deepEqual(await changed(work), after);
  work.restore(work.backups());
  assert.deepEqual(await changed(work), before);
});

test("a submission goes back to where it came from", async () => {
  const plots = "build/report/starter/constraints";
  const label = (version: number) => JSON.stringify({
    version, chapter: "constraints", animations: [
      { folder: "frames", name: "chain", options: ["--from=1"] },
      { folder: "animations/2-mine", name: "mine" },
    ],
  });
  assert.deepEqual(await imported(zipped(under("zoe/", {
    "submission.json": label(1), [ROD]: "rod", "README.md": "Name: Zoë",
    "report.md": "![](plots/drift.png)", "plots/drift.png": JPEG(1),
    "me.png": JPEG(2), "scenes/mine.ini": "[a]", "scenes/pin.hooks.c": "HOOKS",
    "frames/000.jpg": JPEG(3), "animations/2-mine/000.jpg": JPEG(4),
    "recordings/chain.rec": "scene chain", "motionlab": JPEG(5),
    "course/scenes/constraints/chain.ini": "[b]",
  }))), {
    [ROD]: "rod", "starter/constraints/README.md": "Name: Zoë",
    "starter/constraints/report.md": `![](../../${plots}/drift.png)`,
    [`${plots}/drift.png`]: JPEG(1), "starter/constraints/me.png": JPEG(2),
    "starter/scenes/mine.ini": "[a]", "starter/scenes/pin.c": "HOOKS",
    "frames/chain/000.jpg": JPEG(3), "frames/chain/.options": "--from=1\n",
    "frames/mine/000.jpg": JPEG(4), "frames/chain.rec": "scene chain",
  });
  await refused(zipped({ "submission.json": label(2) }), /later release/);
  await refused(zipped({ "submission.json": "{" }), /is damaged/);
});

/** A zip of one file whose two headers are changed at these offsets. */
function patched(files: Files, [local, central]: number[], value: number) {
  const zip = Buffer.from(pack(files));
  zip.writeUInt32LE(value, local);
  zip.writeUInt32LE(value, zip.lastIndexOf("PK\x01\x02") + central);
  return loose({ "work.zip": zip });
}

test("a bad zip is refused with its cause", async () => {
  const one = { [FALL]: ANSWER }, whole = pack(one, 0);
  const flipped = Buffer.from(whole);
  flipped[flipped.indexOf("int fall")] ^= 1;
  for (const data of ["", "<html>Log in</html>", whole.slice(0, -30)])
    await refused(loose({ "work.zip": data }), /not a whole zip/);
  await refused(loose({ "work.zip": flipped }), /damaged: starter.warmup.fall/);
  await refused(patched(one, [6, 8], 0x80001), /password/);
  await refused(zipped({ "../starter/warmup/fall.c": "" }), /cannot lie in/);
  await refused(loose({ "work.tar.gz": "" }), /not a zip/);
  await refused(zipped({ ...under("a/", one), ...under("b/", one) }),
    /more than one hand-out here: a\/ and b\//);
});

test("a huge zip is refused before it is unpacked", async () => {
  const SIZE = [22, 24], zeros = { [FALL]: new Uint8Array(20 << 20) };
  const plan = await planImport(patched(zeros, SIZE, 4e9), workWith());
  assert.match(plan.leftOut[0].why, /4000.0 MB, and the limit is 1.0 MB/);
  await refused(patched(zeros, SIZE, 100), /damaged/);
  const frame = { size: 60e6, lastModified: 0 } as File;
  await refused([0, 1, 2, 3, 4].map((n) => [`frames/a/00${n}.jpg`, frame]),
    /300.0 MB in 5 files/);
  await refused(zipped(Object.fromEntries(Array.from({ length: 50_001 },
    (_, n) => [`${n}`, ""]))), /over 50000 files/);
});

test("an export has the work and its backups, and no stub", async () => {
  const work = workWith({ ...OWN, [ROD]: "lost", "build/hints/a/b": "1" });
  work.reset(ROD);
  const zip = new Uint8Array(await (await exportWork(work)).zip.arrayBuffer());
  const files = unzipSync(zip);
  const backup = Object.keys(files).find((n) => n.startsWith("backups/")) ?? "";
  assert.match(backup, /^backups\/[-\d]{17}-lab\/starter\/constraints\/rod.c$/);
  assert.equal(strFromU8(files[backup]), "lost");
  assert.deepEqual(Object.keys(files).sort(),
    [...Object.keys(OWN), backup].sort());
  assert.deepEqual(await imported(loose({ "export.zip": zip })), OWN);
});
