// Works out what an import would change, and then changes it.
import { place, type Placed } from "./layout";
import { groupBy, nameOf } from "./records";
import { decode, sizeOf, tidy } from "./text";
import { openUploads, type Picked, Refusal } from "./uploads";
import { type Data, TEXT_LIMIT, type Work } from "./work";

interface Incoming {
  path: string;
  data: Data;
  time: number;
}

/** One file, or one folder of frames or plots. */
export interface Step {
  name: string;
  files: Incoming[];
  /** Whether it replaces work, which then becomes a backup. */
  replaces: boolean;
  /** Whether to take it unless the student says otherwise. */
  advised: boolean;
  remark?: string;
}

export interface Plan {
  steps: Step[];
  leftOut: { name: string; why: string }[];
  /** How many files are stubs, and how many are here already. */
  untouched: number;
  same: number;
}

// A submission's limits, which are in src/grader/submission/submission.h.
const TOTAL_LIMIT = 256 << 20;
const FILE_LIMIT = 64 << 20;
const COUNT_LIMIT = 20_000;

const SOURCE = /\.([ch]|md|ini)$/;
const TEXT = /\.([ch]|md|ini|rec|txt|dat|csv|options)$/;
const UNWRITTEN = /return STATUS_NOT_STARTED;/g;

/** Undefined for a source file that is binary, or is a word processor's. */
function dataOf(path: string, bytes: Uint8Array): Data | undefined {
  const text = TEXT.test(path) ? decode(bytes) : undefined;
  if (!SOURCE.test(path)) return text ?? bytes;
  return text?.startsWith("{\\rtf") ? undefined : text;
}

function isSameData(a: Data, b?: Data): boolean {
  return typeof a === "string" || typeof b === "string" ? a === b
    : a.length === b?.length && a.every((byte, i) => byte === b[i]);
}

async function isHere({ path, data }: Incoming, work: Work): Promise<boolean> {
  const text = work.text(path);
  return isSameData(data, typeof data === "string"
    ? text && tidy(text) : await work.read(path));
}

/** An editor may add or trim white space in a file that was only opened. */
function isStub(text: string, stub?: string): boolean {
  const words = (all: string) => all.trim().split(/\s+/).join(" ");
  return stub !== undefined && words(text) === words(stub);
}

/** A stub of another release differs from ours, but has all its blanks. */
function seemsUnwritten({ path, data }: Incoming, work: Work): boolean {
  const blanks = (text?: Data) =>
    typeof text === "string" ? text.match(UNWRITTEN)?.length ?? 0 : 0;
  const all = blanks(work.stubs.get(path));
  return all > 0 && blanks(data) >= all;
}

/** Sets aside what is too large, before anything is unpacked. */
function withinLimits(placed: Placed[], plan: Plan) {
  const fit = placed.flatMap(({ path, ...file }) => {
    const { name, size } = file.source;
    const limit = SOURCE.test(path ?? "") ? TEXT_LIMIT : FILE_LIMIT;
    if (path && size <= limit) return { ...file, path };
    plan.leftOut.push({ name, why: file.doubt ??
      `It is ${sizeOf(size)}, and the limit is ${sizeOf(limit)}.` });
    return [];
  });
  const total = fit.reduce((sum, { source }) => sum + source.size, 0);
  if (total > TOTAL_LIMIT || fit.length > COUNT_LIMIT) {
    throw new Refusal(`That is ${sizeOf(total)} in ${fit.length} files, and ` +
      `the lab takes ${sizeOf(TOTAL_LIMIT)} in ${COUNT_LIMIT} at most. ` +
      "Import the starter folder, and then each animation that you need.");
  }
  return fit;
}

async function readAll(placed: Placed[], work: Work, plan: Plan) {
  const files = new Map<string, Incoming>();
  const rivals = new Set<string>();
  const oldStubs = new Map(work.stubChanges().map((c) => [c.path, c.before]));
  for (const { path, source, stub, mend } of withinLimits(placed, plan)) {
    let data = dataOf(path, await source.read());
    if (data === undefined) {
      plan.leftOut.push({ name: source.name, why: "It is not plain text." });
      continue;
    }
    if (typeof data === "string") {
      const text = data = mend?.(data) ?? data;
      const theirs = stub && stub.size <= TEXT_LIMIT
        ? decode(await stub.read()) : undefined;
      if (path === "starter/scenes/README.md") continue;
      if ([work.stubs.get(path), oldStubs.get(path), theirs]
        .some((known) => isStub(text, known))) {
        plan.untouched++;
        continue;
      }
    }
    const rival = files.get(path);
    if (rival && !isSameData(data, rival.data)) rivals.add(path);
    const time = Math.min(source.time || Infinity, Date.now());
    files.set(path, { path, data, time });
  }
  for (const name of rivals) {
    files.delete(name);
    plan.leftOut.push({ name,
      why: "There are different files for it. Import just one of them." });
  }
  return files;
}

/** The paths that a step takes the place of. */
function displaced({ name, files }: Pick<Step, "name" | "files">, work: Work) {
  return name === files[0].path ? [name] : work.list(`${name}/`);
}

function stepOf(name: string, files: Incoming[], work: Work): Step {
  const old = displaced({ name, files }, work).filter((p) => work.isChanged(p));
  const step = { name, files, replaces: old.length > 0, advised: true };
  if (!step.replaces) return step;
  const [first] = files;
  if (typeof first.data === "string" && name === first.path &&
    !first.data.trim())
    return { ...step, advised: false, remark: "It is empty." };
  if (seemsUnwritten(first, work))
    return { ...step, advised: false, remark: "It looks unwritten." };
  return files.every(({ time }) => time < work.time(old[0]))
    ? { ...step, remark: "It is older than yours." } : step;
}

/** Changes nothing. Fails with a Refusal if the upload cannot be taken. */
export async function planImport(picked: Picked[], work: Work): Promise<Plan> {
  const plan: Plan = { steps: [], leftOut: [], untouched: 0, same: 0 };
  const placed: Placed[] = [];
  for (const upload of await openUploads(picked))
    placed.push(...await place(upload, work));
  const incoming = (await readAll(placed, work, plan)).values();
  for (const [name, files] of groupBy(incoming, ({ path }) => nameOf(path))) {
    let same = displaced({ name, files }, work).length === files.length;
    for (const file of files) same &&= await isHere(file, work);
    if (same) plan.same += files.length;
    else plan.steps.push(stepOf(name, files, work));
  }
  const rank = ({ name }: Step) => `${+!name.startsWith("starter/")}${name}`;
  plan.steps.sort((a, b) => rank(a).localeCompare(rank(b)));
  return plan;
}

export function applyImport(steps: Step[], work: Work): void {
  const files = steps.flatMap((step) => step.files);
  work.replace(new Map<string, Data | undefined>([
    ...steps.flatMap((step) => displaced(step, work))
      .map((path) => [path, undefined] as const),
    ...files.map(({ path, data }) => [path, data] as const),
  ]), "Before an import", new Map(files.map(({ path, time }) => [path, time])));
}
