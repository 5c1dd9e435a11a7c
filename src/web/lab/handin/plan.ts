// What the lab knows of the chapters' reports: handin.json.

/** A chapter's report/ folder. */
export interface ReportFolder {
  /** Such as "chapters/1-name/report". */
  path: string;
  /** False if its experiments are only a script, which needs the desktop. */
  runs: boolean;
  /** The text of plots.gp, or "". */
  plots: string;
  /** Its own scenes, by such names as "box.ini". */
  scenes: Record<string, string>;
}

export interface Plan {
  /** The README's form, in which {} is the chapter's title. */
  readme: string;
  /** By chapter, for those that have experiments. */
  reports: Record<string, ReportFolder | undefined>;
}

let loading: Promise<Plan> | undefined;

async function fetchPlan(): Promise<Plan> {
  const response = await fetch(new URL("handin.json", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} could not be fetched`);
  return await response.json() as Plan;
}

/** After a failure, the next call tries again. */
export function loadPlan(): Promise<Plan> {
  return (loading ??= fetchPlan().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

/** Where `make report` leaves a chapter's results. */
export const resultsFolder = (chapter: string) =>
  `build/report/starter/${chapter}`;
