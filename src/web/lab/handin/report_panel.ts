// A chapter's experiments, report and README, one at a time.
import { button, make } from "../../live/elements";
import { siteAddress } from "../../site/dom";
import type { Chapter } from "../course";
import type { Places } from "../page/reader";
import { Experiments } from "./experiments";
import { Gallery } from "./pictures";
import { loadPlan, type Plan } from "./plan";
import type { Services } from "./services";
import { Writing } from "./writing";

/** It is kept while other pages are shown, so that experiments run on. */
class Desk {
  readonly element = make("div", { class: "desk" });
  private readonly tabs = make("div",
    { class: "tabs", role: "group", "aria-label": "What to show" });
  private readonly parts = new Map<HTMLElement, HTMLElement>();
  private readonly experiments?: Experiments;

  constructor(services: Services, { name, title }: Chapter, plan: Plan,
    gallery: Gallery, places: Places) {
    const { work } = services;
    const writing = (path: string, form: string) =>
      new Writing(work, name, path, form, gallery);
    const own = `starter/${name}`, folder = plan.reports[name];
    const readme = writing(
      work.list(`${own}/`).find((path) => /\/readme\.(md|txt)$/i.test(path)) ??
        `${own}/README.md`, plan.readme.replace("{}", () => title));
    const report = work.has(`${own}/report.md`)
      ? writing(`${own}/report.md`, "") : undefined;
    this.experiments = folder &&
      new Experiments(services, name, folder, gallery, (text) => {
        this.choose((report ?? readme).element);
        (report ?? readme).insert(text);
      });

    const place = places.get(`${own}/report.md`);
    this.element.append(make("header", {}, make("h1", {}, title), this.tabs,
      place ? make("a", { href: siteAddress(place), target: "_blank" },
        "The book on these experiments") : ""));
    const labeled =
      { Experiments: this.experiments, Report: report, README: readme };
    for (const [label, part] of Object.entries(labeled)) {
      if (!part) continue;
      this.parts.set(part.element, this.tabs.appendChild(
        button(label, () => this.choose(part.element))));
      this.element.append(part.element);
    }
    this.choose([...this.parts.keys()][0]);
  }

  /** With no tab of that label, the last one chosen stays. */
  show(label: string): void {
    this.experiments?.refresh();
    for (const [part, tab] of this.parts)
      if (tab.textContent === label) this.choose(part);
  }

  private choose(chosen: HTMLElement): void {
    for (const [part, tab] of this.parts) {
      part.hidden = part !== chosen;
      tab.setAttribute("aria-pressed", String(part === chosen));
    }
  }
}

export class ReportPanel {
  private readonly desks = new Map<string, Desk>();
  private readonly gallery: Gallery;
  private wanted = "";

  constructor(private readonly element: HTMLElement,
    private readonly services: Services, private readonly places: Places) {
    element.classList.add("handin", "handin-report");
    this.gallery = new Gallery(services.work);
  }

  async show(name: string, part = ""): Promise<void> {
    const { element, services, desks } = this;
    const chapter = services.course.chapter((this.wanted = name));
    try {
      const plan = await loadPlan();
      if (this.wanted !== name || !chapter) return;
      if (!desks.has(name))
        desks.set(name,
          new Desk(services, chapter, plan, this.gallery, this.places));
      desks.get(name)!.show(part);
      element.replaceChildren(desks.get(name)!.element);
    } catch (error) {
      element.replaceChildren(make("p", { role: "alert", class: "trouble" },
        `This page could not be loaded: ${(error as Error).message}. Check ` +
        "the connection, and open it again."));
    }
  }
}
