// Makes a chapter's zip, says what it still lacks, and offers it.
import { frameName } from "../../live/downloads";
import { make, write } from "../../live/elements";
import { memoryWarning } from "../page/help_links";
import { addressOf, reportAddress } from "../page/routes";
import { FRAME_RATE } from "../scene/film";
import { baseOf, sizeOf } from "../work/text";
import { whatIsMarked } from "./marked";
import { Gallery } from "./pictures";
import type { Services } from "./services";
import { animationsOf, type Submission, submit } from "./submission";

export class SubmitPanel {
  private readonly heading = make("h1");
  private readonly animations = make("fieldset", { class: "animations" });
  private readonly limit =
    make("input", { type: "number", min: 0.1, step: "any" });
  private readonly status = make("p", { role: "status" });
  private readonly outcome = make("div", { class: "outcome" });
  private readonly marked = make("div", { class: "marked" });
  private readonly gallery: Gallery;
  /** The required animation of each chapter for which one was chosen. */
  private readonly chosen = new Map<string, string>();
  private chapter = "";
  /** Counts changes. A zip is offered only while it is what they would give. */
  private edition = 0;
  private packing = false;

  constructor(element: HTMLElement, private readonly services: Services) {
    this.gallery = new Gallery(services.work);
    const form = make("form", {}, this.animations,
      make("label", {}, "The course site's limit on an upload, if it has " +
        "one: ", this.limit, " MB"),
      make("div", { class: "tools" },
        make("button", { class: "primary" }, "Make the zip"), this.status));
    form.oninput = () => this.outdate();
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!this.packing) void this.pack();
    };
    element.classList.add("handin", "handin-submit");
    element.append(this.heading, make("div", {}, make("p", {},
      "The zip holds your code, scenes, animations, report, plots and " +
      "README. The lab sends it nowhere: download it, and upload it to your " +
      "course's site."), memoryWarning(), form, this.outcome), this.marked);
    services.work.subscribe(({ paths }) => {
      const changed = (start: RegExp) => paths.some((path) => start.test(path));
      if (changed(/^(starter|frames|build\/report)\//)) this.outdate();
      if (changed(/^frames\//) && this.chapter) this.listAnimations();
    });
  }

  show(name: string): void {
    if (name !== this.chapter) this.outdate();
    this.chapter = name;
    const chapter = this.services.course.chapter(name);
    write(this.heading, `Hand in: ${chapter?.title ?? name}`);
    this.marked.replaceChildren(...chapter ? whatIsMarked(chapter) : []);
    this.listAnimations();
  }

  private choice(folder: string, ...content: (Node | string)[]): HTMLElement {
    const radio = make("input", { type: "radio", name: "animation" });
    radio.checked = (this.chosen.get(this.chapter) ?? "") === folder;
    radio.value = folder;
    radio.onchange = () => this.chosen.set(this.chapter, folder);
    return make("label", {}, radio, ...content);
  }

  private listAnimations(): void {
    const all = animationsOf(this.services.work);
    const item = this.services.course.chapter(this.chapter)?.manual
      .find(({ id }) => id === "animation");
    if (!all.has(this.chosen.get(this.chapter) ?? ""))
      this.chosen.delete(this.chapter);
    const choices = [...all].map(([folder, count]) => this.choice(folder,
      this.gallery.image(`${folder}/${frameName(count >> 1)}`, ""),
      `${baseOf(folder)}, ${(count / FRAME_RATE).toFixed(1)} s`));
    const scene = item?.scene ? [make("a", { href: `#scene=${item.scene}` },
      `the scene ${item.scene}`)] : ["a scene"];
    this.animations.hidden = !item;
    this.animations.replaceChildren(
      make("legend", {}, "The required animation"), ...all.size === 0
        ? [make("p", {}, "You have filmed nothing yet. Open ", ...scene,
          ", and film it there.")]
        : [this.choice("", "Whichever fits the assignment best"), ...choices]);
  }

  private outdate(): void {
    this.edition++;
    for (const link of this.outcome.querySelectorAll("a"))
      URL.revokeObjectURL(link.href);
    if (this.outcome.hasChildNodes()) write(this.status, "");
    this.outcome.replaceChildren();
  }

  private async pack(): Promise<void> {
    this.outdate();
    const { edition, chapter } = this;
    this.packing = true;
    write(this.status, "Packing the zip, and grading what is in it …");
    try {
      const submission = await submit(this.services, chapter,
        { animation: this.chosen.get(chapter) ?? "", limit: this.limit.value });
      if (edition === this.edition) this.offer(submission);
      else write(this.status, "Something changed meanwhile. Make it again.");
    } catch (error) {
      write(this.status, `No zip was made: ${(error as Error).message}`);
    }
    this.packing = false;
  }

  /** One thing that is missing, as a link to where it is mended. */
  private lack(item: string): HTMLElement {
    const exercise = this.services.course.exercises
      .find(({ number }) => item.startsWith(`Exercise ${number} `));
    const part = item.includes("README") ? "README"
      : /\bplots\b|experiments/i.test(item) ? "Experiments"
        : /\breport\b/.test(item) && "Report";
    const href = exercise ? addressOf("exercise", exercise.id)
      : part && reportAddress(this.chapter, part);
    return make("li", {}, href ? make("a", { href }, item) : item);
  }

  private offer({ zips, account, missing }: Submission): void {
    const links = zips.map(([name, bytes], i) => make("a", {
      download: name,
      class: i === 0 ? "download" : "",
      href: URL.createObjectURL(
        new Blob([bytes as BlobPart], { type: "application/zip" })),
    }, `Download ${name} (${sizeOf(bytes.length)})`));
    write(this.status, missing.length === 0
      ? "The zip is ready, and nothing is missing."
      : "The zip is ready, but the work is not complete. You may upload it " +
        "as it is, for the marks that it earns.");
    this.outcome.append(make("div", { class: "tools" }, ...links),
      ...missing.length === 0 ? [] : [make("h2", {}, "Still missing"),
        make("ul", {}, ...missing.map((item) => this.lack(item)))],
      make("h2", {}, "What is in it"), make("pre", {}, account));
  }
}
