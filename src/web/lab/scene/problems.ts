// Says why a scene is not running on the latest work, with links to the places.
import { make } from "../../live/elements";
import type { Diagnostic } from "../compiler/compiler";
import { linkTo } from "../page/routes";

const MOST_SHOWN = 3;

function item({ path, line, message }: Diagnostic): HTMLElement {
  const place = `${path.replace(/^starter\//, "")}${line ? `:${line}` : ""}`;
  return make("li", {}, ...path
    ? [make("a", { href: linkTo({ file: path, line }) }, place), " "] : [],
  message);
}

export class Problems {
  readonly element = make("div", { class: "scene-problems", role: "alert" });

  /** With no summary, there is no problem. */
  show(summary: string, diagnostics: Diagnostic[], ...more: Node[]): void {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    const rest = errors.length - MOST_SHOWN;
    this.element.replaceChildren(...!summary ? [] : [
      make("p", {}, summary),
      ...errors.length === 0 ? [] : [make("ul", {},
        ...errors.slice(0, MOST_SHOWN).map(item),
        ...rest > 0 ? [make("li", {}, `and ${rest} more`)] : [])],
      ...more]);
  }
}
