// Finds where each file of an upload belongs in the hand-out's layout.
import { baseOf, decode } from "./text";
import { Refusal, type Source } from "./uploads";
import { TEXT_LIMIT, type Work } from "./work";

export interface Placed {
  source: Source;
  /** Undefined if it could be work, but `doubt` says why it has no place. */
  path?: string;
  doubt?: string;
  /** The stub that the upload's own hand-out came with. */
  stub?: Source;
  /** Undoes what handing in did to the text. */
  mend?: (text: string) => string;
}

interface Label {
  version: number;
  chapter: string;
  animations?: { folder: string; name: string; options?: string[] }[];
}

const SUBMISSION_VERSION = 1;
const SCENES = "starter/scenes";
const FRAME = /^(\d{3}\.jpg|\.options)$/;
/** The kinds that src/io/points.c reads. A scene gives the name as it is. */
const POINTS = /\.(ply|obj|xyz|csv)$/i;
/** What a hand-out holds of the student's, in its own place. */
const OWN =
  /^(starter\/|build\/report\/starter\/[^/]+\/[^/]+$|frames\/([^/]+\.rec|[^/]+\/(\d{3}\.jpg|\.options))$)/;
/** What shows that a folder is the top of a hand-out or a submission. */
const TOP =
  /^((?:[^/]+\/)*?)(starter\/[^/]+\/|frames\/[^/]+\/|build\/report\/starter\/|backups\/[^/]+\/starter\/|submission\.json$)/;

async function textOf(source: Source): Promise<string> {
  return source.size <= TEXT_LIMIT && decode(await source.read()) || "";
}

/** The folder that wraps the hand-out, or undefined if there is none. */
function topOf(sources: Source[]): string | undefined {
  const depth = (top: string) => top.split("/").length;
  const names = sources.map(({ name }) => name);
  const kits = names
    .flatMap((name) => /^(.*\/|)Makefile$/.exec(name)?.[1] ?? [])
    .filter((top) => names.some((name) => name.startsWith(`${top}starter/`)));
  const tops = kits.length > 0 ? kits
    : [...new Set(names.flatMap((name) => TOP.exec(name)?.[1] ?? []))];
  tops.sort((a, b) => depth(a) - depth(b));
  if (tops.length > 1 && depth(tops[0]) === depth(tops[1])) {
    throw new Refusal("There is more than one hand-out here: " +
      `${tops[0]} and ${tops[1]}. Import one of them.`);
  }
  return tops[0];
}

/** rod.c, for the names that uploads get: Rod.C, rod (2).c, rod.c.txt. */
function plainName(name: string): string {
  return baseOf(name).toLowerCase().replace(/(\.\w+)\.txt$/, "$1")
    .replace(/(-\d+| ?\(\d*\))(?=\.\w+$)/, "");
}

/** Which chapter's custom.c or report.md this is, by what it mentions. */
async function chooseStub(source: Source, stubs: string[]): Promise<Placed> {
  const text = await textOf(source);
  const named = stubs.filter((path) =>
    new RegExp(`(chapters/\\d+-|include "|starter/)${path.split("/")[1]}/`)
      .test(text));
  return named.length === 1 ? { source, path: named[0] } : {
    source,
    doubt: `It could be ${stubs.join(" or ")}. Import its chapter's folder.`,
  };
}

async function placeLoose(source: Source, work: Work): Promise<Placed> {
  const parts = source.name.split("/"), base = baseOf(source.name);
  const stubs = [...work.stubs.keys()];
  const at = parts.slice(0, -1).findIndex((part) =>
    part === "scenes" || stubs.some((s) => s.startsWith(`starter/${part}/`)));
  if (at >= 0) return { source, path: `starter/${parts.slice(at).join("/")}` };
  if (parts.length > 1 && FRAME.test(base))
    return { source, path: `frames/${parts.slice(-2).join("/")}` };
  if (base.endsWith(".c") && /^ *HOOKS[^A-Z_]/m.test(await textOf(source)))
    return { source, path: `${SCENES}/${base}` };
  const like = stubs.filter((path) =>
    !path.startsWith(SCENES) && baseOf(path) === plainName(base));
  if (like.length === 1) return { source, path: like[0] };
  if (like.length > 1) return chooseStub(source, like);
  const scene = /^(.+)\.(ini|rec)(\.txt)?$/i.exec(base);
  if (scene)
    return { source, path: `${SCENES}/${scene[1]}.${scene[2].toLowerCase()}` };
  if (POINTS.test(base)) return { source, path: `${SCENES}/${base}` };
  return {
    source,
    doubt: /\.zip$/i.test(base)
      ? "It is a zip inside another, or in a folder. Import it by itself."
      : "It is no exercise, scene or point file. Put it in a folder named " +
        "for its chapter, or called scenes, and import the folder.",
  };
}

function placeInHandout(files: Map<string, Source>): Placed[] {
  return [...files].flatMap(([name, source]) => {
    if (/^[^/]+\.(ini|rec)$/.test(name) && name !== "course.ini")
      return { source, path: `${SCENES}/${name}` };
    const stub = name.startsWith("starter/")
      ? files.get(name.replace("starter/", "src/stubs/")) : undefined;
    return OWN.test(name) ? { source, path: name, stub } : [];
  });
}

async function readLabel(source: Source): Promise<Label> {
  let label: Label | undefined;
  const text = await textOf(source);
  try {
    label = JSON.parse(text) as Label;
  } catch {
    // It is refused below.
  }
  if (label && label.version > SUBMISSION_VERSION) {
    throw new Refusal("This submission was made by a later release. " +
      "Unzip it, and import its starter folder.");
  }
  const isName = (name: unknown) => typeof name === "string" &&
    /^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(name);
  const takes = label?.animations ?? [];
  if (!label || !isName(label.chapter) || !Array.isArray(takes) ||
    !takes.every((take) => isName(take?.name))) {
    throw new Refusal(`${source.name} is damaged. ` +
      "Unzip the submission, and import its starter folder.");
  }
  return label;
}

/** The reverse of src/grader/student/submit.c. */
function pathInSubmission(name: string, label: Label): string | undefined {
  const [first, ...others] = name.split("/"), rest = others.join("/");
  const take = label.animations?.find(({ folder }) =>
    name === `${folder}/${baseOf(name)}`);
  if (take) return `frames/${take.name}/${baseOf(name)}`;
  if (/^(course\/|submission\.json$|motionlab(\.exe)?$)|\.(dll|dylib)$/
    .test(name)) return undefined;
  switch (rest && first) {
  case "starter": return name;
  case "frames": return `frames/${label.chapter}/${rest}`;
  case "scenes": return `${SCENES}/${rest.replace(/\.hooks\.c$/, ".c")}`;
  case "recordings": return `frames/${rest}`;
  case "plots": return `build/report/starter/${label.chapter}/${rest}`;
  default: return `starter/${label.chapter}/${name}`;
  }
}

function placeInSubmission(files: Map<string, Source>, label: Label): Placed[] {
  const plots = `(../../build/report/starter/${label.chapter}/`;
  const placed = [...files].flatMap<Placed>(([name, source]) => {
    const path = pathInSubmission(name, label);
    const mend = name === "report.md"
      ? (text: string) => text.replaceAll("(plots/", plots) : undefined;
    return path ? { source, path, mend } : [];
  });
  for (const { name, options } of label.animations ?? []) {
    if (!Array.isArray(options)) continue;
    const bytes = new TextEncoder().encode(`${options.join("\n")}\n`);
    const path = `frames/${name}/.options`;
    const read = async () => bytes;
    placed.push({ path, source: { name: path, size: 0, time: 0, read } });
  }
  return placed;
}

async function locate(sources: Source[], work: Work): Promise<Placed[]> {
  const top = topOf(sources);
  const files = new Map(sources.flatMap((source) =>
    top !== undefined && source.name.startsWith(top)
      ? [[source.name.slice(top.length), source] as const] : []));
  const label = files.get("submission.json");
  if (label) return placeInSubmission(files, await readLabel(label));
  const placed = placeInHandout(files);
  if (placed.some(({ path }) => path?.startsWith("starter/"))) return placed;
  const taken = new Set(placed.map(({ source }) => source));
  for (const source of sources) {
    if (!taken.has(source) && !/(^|\/)(build|backups)\//.test(source.name))
      placed.push(await placeLoose(source, work));
  }
  return placed;
}

/** Within starter/, Rod.C stands for rod.c unless there is a rod.c too. */
export async function place(sources: Source[], work: Work): Promise<Placed[]> {
  const placed = await locate(sources, work);
  const paths = new Set(placed.map(({ path }) => path));
  return placed.map((file) => {
    if (!file.path?.startsWith("starter/")) return file;
    const plain = file.path.replace(/[^/]+$/, plainName);
    const path = work.stubs.has(plain) ? plain
      : file.path.replace(/\.(c|h|md|ini|rec)$/i, (end) => end.toLowerCase());
    return paths.has(path) ? file : { ...file, path };
  });
}
