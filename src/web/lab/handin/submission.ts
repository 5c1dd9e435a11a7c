// `make submit`, in the lab. The desktop's own code packs and regrades the zip.
import type { Work } from "../work/work";
import { loadPlan, resultsFolder } from "./plan";
import type { Services } from "./services";

export interface Choices {
  /** The required animation's folder, or "" to leave that to `submit`. */
  animation: string;
  /** The course site's limit in MB, or "". */
  limit: string;
}

export interface Submission {
  /** The zip to upload comes first. If that was cut down, the whole follows. */
  zips: [name: string, bytes: Uint8Array][];
  /** What was packed, and its score. */
  account: string;
  missing: string[];
}

/** The folders of frames, with how many each has. */
export function animationsOf(work: Work): Map<string, number> {
  const counts = new Map<string, number>();
  for (const path of work.list("frames/")) {
    const folder = /^(frames\/[^/]+)\/\d+\.jpg$/.exec(path)?.[1];
    if (folder) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return counts;
}

export async function submit({ work, grader }: Services, chapter: string,
  { animation, limit }: Choices): Promise<Submission> {
  const recordings = work.list().filter((path) => /^[^/]+\.rec$/.test(path));
  const files = new Map((await Promise.all([`starter/${chapter}/`,
    "starter/scenes/", "frames/", `${resultsFolder(chapter)}/`, ...recordings]
    .map((prefix) => work.snapshot(prefix)))).flatMap((part) => [...part]));
  const modified = new Map([...files.keys()]
    .map((path) => [path, Math.max(work.time(path), 1000)]));

  // By this file, `submit` knows that the report has plots.
  const report = (await loadPlan()).reports[chapter];
  if (report) files.set(`${report.path}/experiments.sh`, new Uint8Array());

  const { status, output, errors, written } = await grader.run(chapter,
    ["submit", `--chapter=${chapter}`,
      ...animation ? [`--animation=${animation}`] : [],
      ...limit ? [`--limit=${limit}`] : []], files, { modified });
  const zips = [...written].filter(([name]) => /^[^/]+\.zip$/.test(name))
    .sort(([a], [b]) => b.length - a.length);
  if (zips.length === 0) throw new Error(errors.trim());
  const [account, list = ""] = output.split("\nStill missing:\n");
  const missing = [...list.matchAll(/^ {2}- (.*(?:\n {4}.*)*)/gm)]
    .map(([, item]) => item.replaceAll("\n    ", "\n"));
  // A zip that could not be regraded may still be handed in.
  if (status > 1) missing.push(errors.trim());
  return { zips, account: account.trim(), missing };
}
