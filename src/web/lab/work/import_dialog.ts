// Shows what an import would change, and lets the student choose.
import { button, make } from "../../live/elements";
import { applyImport, type Plan, planImport, type Step } from "./import";
import { plural } from "./text";
import { type Picked, Refusal } from "./uploads";
import { changes } from "./widgets";
import type { Work } from "./work";

const MOST_LEFT_OUT = 20;

export class ImportDialog {
  private title = make("h2", { id: "work-import-title", tabindex: -1 });
  private body = make("div", { id: "work-import-body" });
  private buttons = make("div", { class: "work-buttons" });
  private dialog = make("dialog",
    { class: "work work-import", "aria-labelledby": this.title.id },
    this.title, this.body, this.buttons);
  private turn = 0;

  constructor(private work: Work) {
    document.body.append(this.dialog);
  }

  async open(picked: Picked[] | Promise<Picked[]>): Promise<void> {
    const turn = ++this.turn;
    const isWanted = () => turn === this.turn && this.dialog.open;
    this.show("Reading the files…", [], this.closer("Cancel"));
    try {
      const plan = await planImport(await picked, this.work);
      if (isWanted()) this.offer(plan);
    } catch (error) {
      const { message } = error as Error;
      if (!isWanted()) return;
      this.show("Nothing was imported", [make("p", { role: "alert" },
        error instanceof Refusal ? message
          : `The files could not be read: ${message}`)], this.closer("Close"));
    }
  }

  private closer(label: string): HTMLElement {
    return button(label, () => this.dialog.close());
  }

  private show(title: string, body: Node[], ...buttons: Node[]): void {
    this.title.textContent = title;
    this.body.replaceChildren(...body);
    this.buttons.replaceChildren(...buttons);
    if (!this.dialog.open) this.dialog.showModal();
    this.title.focus();
  }

  private offer(plan: Plan): void {
    if (plan.steps.length === 0) {
      return this.show("There is nothing to import", remarks(plan),
        this.closer("Close"));
    }
    const chosen = new Set(plan.steps.filter((step) => step.advised));
    const take = button("Import", () => void this.take([...chosen]));
    take.className = "primary";
    take.disabled = chosen.size === 0;
    const items = plan.steps.map((step) => this.item(step, (wanted) => {
      if (wanted) chosen.add(step);
      else chosen.delete(step);
      take.disabled = chosen.size === 0;
    }));
    this.show("Import these files?", [
      make("p", {}, "Whatever they replace is kept as a backup."),
      make("ul", { class: "work-list" }, ...items), ...remarks(plan),
    ], take, this.closer("Cancel"));
  }

  private item(step: Step, choose: (wanted: boolean) => void): HTMLElement {
    const box = make("input", { type: "checkbox" });
    box.checked = step.advised;
    box.onchange = () => choose(box.checked);
    const [{ path, data }] = step.files;
    const effect = step.replaces ? "Replaces your work."
      : this.work.has(path) ? "Replaces the stub." : "New.";
    const count = path === step.name ? ""
      : `${plural(step.files.length, "file")}. `;
    const item = make("li", {}, make("label", {}, box,
      make("code", {}, step.name),
      make("span", { class: step.replaces ? "work-loud" : "work-quiet" },
        `${count}${effect} ${step.remark ?? ""}`)));
    if (step.replaces && path === step.name && typeof data === "string") {
      item.append(changes("What would change",
        () => [this.work.text(path) ?? "", data]));
    }
    return item;
  }

  private async take(steps: Step[]): Promise<void> {
    applyImport(steps, this.work);
    const count = plural(steps.flatMap((step) => step.files).length, "file");
    this.show("Saving…", []);
    const saved = await this.work.saved();
    this.show(`Imported ${count}`, saved ? [] : [make("p", { role: "alert" },
      "The browser could not store it all. It lasts while this tab is open.")],
    this.closer("Close"));
  }
}

function remarks({ steps, leftOut, untouched, same }: Plan): Node[] {
  const passed = [
    untouched && plural(untouched, "untouched stub"),
    same && `${plural(same, "file")} that the lab has already`,
  ].filter(Boolean);
  const more = leftOut.length - MOST_LEFT_OUT;
  const nodes = [];
  if (passed.length > 0)
    nodes.push(make("p", {}, `Passed over: ${passed.join(", and ")}.`));
  if (leftOut.length > 0) {
    nodes.push(make("h3", {}, "Left out"), make("ul", {},
      ...leftOut.slice(0, MOST_LEFT_OUT).map(({ name, why }) =>
        make("li", {}, make("code", {}, name), `: ${why}`)),
      ...more > 0 ? [make("li", {}, `${more} more`)] : []));
  }
  if (nodes.length + steps.length === 0) {
    nodes.push(make("p", {}, "It holds no exercise, scene or animation. " +
      "Choose a hand-out, its starter folder, or a zip of either."));
  }
  return nodes;
}
