// The book tells its reader to type commands. The lab has no terminal, so each
// command gets a button that does the same, or a line on what to do instead.
import { button, make } from "../../live/elements";

export interface Actions {
  /** `exercise` is an id, or "" for the one that is open. */
  edit(exercise: string): void;
  grade(exercise: string): void;
  hint(exercise: string): void;
  reset(exercise: string): void;
  view(scene: string, sets: string[]): void;
  /** `chapter` is a name, or "" for the present one. */
  report(chapter: string): void;
  submit(chapter: string): void;
  overview(): void;
}

export interface Offer {
  label?: string;
  act?: (actions: Actions) => void;
  note?: string;
  /** What it runs, if it runs a scene. */
  scene?: string;
  sets?: string[];
}

/** Splits SET's text as the makefile does: before each NAME=. */
const settingsIn = (text: string) =>
  text.split(/\s+(?=[\w.-]+=)/).filter(Boolean);

const run = (scene: string, sets: string[], note?: string): Offer => ({
  label: `Run ${scene}${sets.length > 0 ? ` with ${sets.join(", ")}` : ""}`,
  act: (actions) => actions.view(scene, sets),
  note, scene, sets,
});

const FILM = "Film, above the scene, makes frames of it as you play.";

function offerForMake(goal: string, values: Map<string, string>): Offer {
  const [scene, set, exercise, chapter] = ["SCENE", "SET", "EX", "CHAPTER"]
    .map((name) => values.get(name) ?? "");
  switch (goal) {
  case "view":
    return !scene ? { note: "The scene runs beside the editor." } :
      run(scene, settingsIn(set), values.has("RECORD") ? FILM : undefined);
  case "frames":
  case "movie":
    return scene ? run(scene, settingsIn(set), FILM) : { note: FILM };
  case "watch":
    return {
      label: "Grade",
      act: (actions) => actions.grade(""),
      note: "The lab is always watching: Ctrl+S grades your file.",
    };
  case "grade":
    return exercise ?
      { label: "Grade", act: (actions) => actions.grade(exercise) } :
      { label: "See your marks", act: (actions) => actions.overview() };
  case "hint":
    return { label: "Hint", act: (actions) => actions.hint(exercise) };
  case "reset":
    return { label: "Reset", act: (actions) => actions.reset(exercise) };
  case "report":
    return { label: "Open the report", act: (all) => all.report(chapter) };
  case "submit":
    return { label: "Hand in", act: (actions) => actions.submit(chapter) };
  case "debug":
    return {
      note: "The lab has no debugger. A crash is marked at its line, and " +
        "what you print with printf shows under the verdict.",
    };
  case "setup":
  case "doctor":
    return { note: "The lab needs nothing installed." };
  default:
    return { note: DESKTOP };
  }
}

const DESKTOP = "This needs the desktop kit. Files exports your work for it.";

/** What the lab offers for one command, if it is one of the kit's. */
export function offerFor(command: string): Offer | undefined {
  const [program, verb, ...rest] = (command.match(/(?:[^\s"]|"[^"]*")+/g) ?? [])
    .map((word) => word.replaceAll('"', ""));
  if (program === "make" && verb) {
    return offerForMake(verb, new Map(rest.map((word) =>
      word.split(/=(.*)/, 2) as [string, string])));
  }
  if (!program?.endsWith("/motionlab") || !verb) return undefined;
  if (verb === "list")
    return { note: "A running scene’s settings are under its picture." };
  if (verb !== "run" || !rest[0]) return { note: DESKTOP };
  return run(rest[0], rest.filter((_, i) => rest[i - 1] === "--set"),
    "The lab shows a run’s numbers under its picture. To print them as a " +
    "table, you need the desktop kit.");
}

function offersUnder(terminal: Element, actions: Actions): void {
  const offers = (terminal.textContent ?? "").replace(/\\\n/g, " ").split("\n")
    .flatMap((line) => offerFor(line) ?? []);
  const acts = new Map(offers.map(({ label, act }) => [label, act]));
  if (offers.length === 0) return;
  terminal.after(make("div", { class: "instead" }, make("b", {}, "In the lab"),
    ...[...acts].flatMap(([label, act]) =>
      label && act ? [button(label, () => act(actions))] : []),
    ...[...new Set(offers.flatMap(({ note }) => note ?? []))]
      .map((note) => make("span", {}, note))));
}

/** A command within a sentence becomes a button itself. */
function offerInline(code: Element, actions: Actions): void {
  const { label, act, note } = offerFor(code.textContent ?? "") ?? {};
  if (label && act) {
    const control = button("", () => act(actions));
    control.className = "command";
    control.title = `In the lab: ${label}`;
    code.replaceWith(control);
    control.append(code);
  } else if (note) {
    code.after(" ", make("small", { class: "aside" }, `[${note}]`));
  }
}

export function offerCommands(page: Element, actions: Actions): void {
  for (const terminal of page.querySelectorAll("pre.terminal"))
    offersUnder(terminal, actions);
  for (const code of page.querySelectorAll("code:not(pre code, a code)"))
    offerInline(code, actions);
}
