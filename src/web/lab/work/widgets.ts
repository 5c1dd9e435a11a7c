// What the files panel and the saving status both show.
import { structuredPatch } from "diff";
import { save } from "../../live/downloads";
import { button, make } from "../../live/elements";
import { exportWork } from "./export";
import { plural } from "./text";
import type { Work } from "./work";

export function when(time: number): string {
  return new Date(time).toLocaleString(undefined,
    { dateStyle: "medium", timeStyle: "short" });
}

/** A button whose name for a screen reader also says what it acts on. */
export function buttonFor(label: string, subject: string, act: () => unknown) {
  const element = button(label, act);
  element.setAttribute("aria-label", `${label} ${subject}`);
  return element;
}

export function exportButton(work: Work, say: (text: string) => void) {
  return button("Export my work", async () => {
    try {
      const { name, zip, count, unread } = await exportWork(work);
      if (count + unread.length + work.backups().length === 0)
        return say("There is nothing to export: no file has been changed.");
      save(name, zip);
      say(`Exported ${plural(count, "file")} as ${name}.` + (unread.length
        ? ` It lacks ${plural(unread.length, "file")} that the browser ` +
          `would not read, such as ${unread[0]}.` : ""));
    } catch (error) {
      say(`The export failed: ${(error as Error).message}`);
    }
  });
}

function lineOf(line: string): HTMLElement {
  const tag = line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span";
  return make(tag, {}, `${line}\n`);
}

/** The lines that go (-) and come (+), worked out when it is opened. */
export function changes(summary: string, texts: () => [string, string]) {
  const lines = make("pre", { class: "work-changes" });
  const details = make("details", {}, make("summary", {}, summary), lines);
  details.ontoggle = () => {
    if (!details.open) return;
    const [before, after] = texts();
    const hunks = structuredPatch("", "", before, after, "", "",
      { context: 2, timeout: 1000 })?.hunks;
    lines.replaceChildren(hunks?.length === 0 ? "They are the same."
      : hunks ? "" : after);
    for (const hunk of hunks ?? []) {
      lines.append(make("i", {}, `Line ${hunk.newStart}\n`));
      for (const line of hunk.lines)
        if (!line.startsWith("\\")) lines.append(lineOf(line));
    }
  };
  return details;
}

/** Redraws a list only if `key` is new, so that focus and open parts stay. If
 * the focus was in it, it goes to `refuge`. */
export function redraw(element: HTMLElement, key: unknown, refuge: HTMLElement,
  draw: () => (Node | string)[]): void {
  const text = JSON.stringify(key);
  if (drawn.get(element) === text) return;
  drawn.set(element, text);
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...draw());
  if (hadFocus) refuge.focus();
}

const drawn = new WeakMap<HTMLElement, string>();
