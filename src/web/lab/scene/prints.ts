// Shows what the running scene has printed.
import { make, write } from "../../live/elements";
import type { Excerpt } from "./printout";

export class Prints {
  private readonly first = make("span");
  private readonly gap = make("em");
  private readonly last = make("span");
  readonly element = make("details",
    { class: "scene-prints", open: "", hidden: "" },
    make("summary", {}, "Printed in this scene"),
    make("pre", { tabindex: 0, role: "group", "aria-label": "Printed lines" },
      this.first, this.gap, this.last));

  show({ anew, added, leftOut, last }: Excerpt): void {
    this.element.hidden = !!anew;
    if (anew)
      for (const part of [this.first, this.gap, this.last]) write(part, "");
    if (added !== undefined) this.first.append(`${added}\n`);
    if (leftOut)
      write(this.gap, `… too much to show; lines left out: ${leftOut} …\n`);
    if (last) write(this.last, last.join("\n"));
  }
}
