// Says why a scene is not running on the latest work, with links to the places.
import { make } from "../../live/elements";
import type { Diagnostic } from "../compiler/compiler";

const MOST_SHOWN = 3;

export class Problems {
  readonly element = make("div", { class: "scene-problems", role: "alert" });

  /** `link` makes a link to a diagnostic's file. */
  constructor(private readonly link: (place: Diagnostic) => HTMLElement) {}

  /** With no summary, there is no problem. */
  show(summary: string, diagnostics: Diagnostic[], ...more: Node[]): void {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    const items = errors.slice(0, MOST_SHOWN).map((error) =>
      make("li", {}, error.path && this.link(error), ` ${error.message}`));
    if (errors.length > MOST_SHOWN)
      items.push(make("li", {}, `and ${errors.length - MOST_SHOWN} more`));
    this.element.replaceChildren(...!summary ? [] : [make("p", {}, summary),
      ...items.length > 0 ? [make("ul", {}, ...items)] : [], ...more]);
  }
}
