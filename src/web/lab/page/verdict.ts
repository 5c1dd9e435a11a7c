// The grader's verdict, in its own words, with its places as links.
import { make, write } from "../../live/elements";
import type { ExerciseResult } from "../grader/results";
import type { Step } from "./advice";
import { linked, type Links } from "./links";
import { type State, STATE_WORDS } from "./standing";

export interface Showing {
  title: string;
  /** What is said where there is no result. */
  invitation: string;
  result?: ExerciseResult;
  /** What the result's age is, or what is being waited for. */
  note?: string;
  outdated?: boolean;
  busy?: boolean;
  fault?: string;
  /** Where to go from a pass: in the lab, and in the book. */
  next?: Step;
  sequel?: string;
}

const APOLOGY = "The lab could not grade this, which is no fault of your code.";

export function badge(state: State): HTMLElement {
  return make("span", { class: "badge", "data-state": state },
    STATE_WORDS[state]);
}

export class VerdictView {
  private readonly words = make("div", { role: "status", class: "words" });
  private readonly note = make("p", { class: "note" });
  private readonly after = make("div", { class: "after" });
  private shown = "";

  constructor(private readonly element: HTMLElement,
    private readonly links: Links) {
    element.append(this.note, this.words, this.after);
  }

  /** The next `show` speaks, even if its verdict is the same. */
  repeat(): void {
    this.shown = "";
  }

  show(showing: Showing): void {
    const { title, invitation, fault, outdated, busy, next } = showing;
    const result = fault ? undefined : showing.result;
    const { dataset, classList } = this.element;
    dataset.state = fault ? "grader_fault" : result?.status ?? "";
    classList.toggle("outdated", !!(outdated && result));
    classList.toggle("busy", !!busy);
    write(this.note, showing.note ?? "");

    const key = JSON.stringify([title, invitation, result, fault, next]);
    if (key === this.shown) return;
    this.shown = key;
    this.words.replaceChildren(
      make("h2", {}, ...(result ? [badge(result.status), " "] : []), title, " ",
        make("span", { class: "score" },
          result ? `${result.score}/${result.max_score}` : "")),
      ...this.paragraphs(
        fault ? `${APOLOGY}\n${fault}` : result?.message ?? invitation));
    this.after.replaceChildren();
    if (result?.prints && !result.message.includes("your code printed:"))
      this.after.append(make("h3", {}, "Your code printed"),
        make("pre", { class: "prints", tabindex: 0 }, result.prints));
    if (showing.sequel && result?.status === "passed")
      this.after.append(
        ...this.paragraphs(`The book goes on with ${showing.sequel}.`));
    if (next && result?.status === "passed")
      this.after.append(
        make("a", { href: next.href, class: "button primary" }, next.words));
  }

  /** A run of indented lines is a quotation. */
  private paragraphs(message: string): HTMLElement[] {
    return [...message.matchAll(/^(?: .*(?:\n|$))+|^.+/gm)].map(([part]) =>
      make(part.startsWith(" ") ? "pre" : "p", {},
        ...linked(part.replace(/^ {1,2}/gm, "").trimEnd(), this.links)));
  }
}
