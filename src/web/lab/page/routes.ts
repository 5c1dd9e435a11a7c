// The lab's addresses, as docs/lab.md lists them. All is after the #.

const VIEWS =
  ["exercise", "file", "scene", "report", "submit", "files"] as const;

export interface Route {
  view: (typeof VIEWS)[number] | "overview";
  /** An exercise's id, a path, a scene's name or a chapter's. */
  name: string;
  /** For a scene: settings, each as NAME=VALUE. */
  sets: string[];
  /** For a report: the tab to show, such as "README". */
  part: string;
}

export function readRoute(hash: string): Route {
  const fields = new URLSearchParams(hash.slice(1));
  const view = VIEWS.find((view) => fields.has(view)) ?? "overview";
  return {
    view, name: fields.get(view) ?? "", sets: fields.getAll("set"),
    part: fields.get("part") ?? "",
  };
}

export function addressOf(view: Route["view"], name = ""): string {
  if (view === "overview") return "#exercises";
  return `#${view}${name && "="}` +
    encodeURIComponent(name).replaceAll("%2F", "/");
}

/** A page of the Help, from the site's root. */
export const helpPath = (page: string, anchor = "") =>
  `lab/help/${page}.html${anchor && `#${anchor}`}`;

export const reportAddress = (chapter: string,
  part: "Experiments" | "Report" | "README") =>
  `${addressOf("report", chapter)}&part=${part}`;
