// The part of the report's page that runs the experiments and shows the plots.
import { button, make, write } from "../../live/elements";
import { isCanceled } from "../grader/results";
import { baseOf } from "../work/text";
import { type Gallery, isPicture } from "./pictures";
import { type ReportFolder, resultsFolder } from "./plan";
import type { Services } from "./services";
import { runStudy, StudyFailure } from "./study";

export class Experiments {
  readonly element = make("div", { class: "experiments" });
  private readonly start = button("", () => this.toggle());
  private readonly bar =
    make("progress", { "aria-label": "The experiments", hidden: "" });
  private readonly status = make("p", { role: "status" });
  private readonly said = make("p", { class: "aside" });
  private readonly trouble = make("p", { role: "alert", class: "trouble" });
  private readonly results = make("div", { class: "results" });
  private readonly out: string;
  private running?: AbortController;

  /** `insert` puts Markdown in the report. */
  constructor(private readonly services: Services,
    private readonly chapter: string, private readonly folder: ReportFolder,
    private readonly gallery: Gallery,
    private readonly insert: (text: string) => void) {
    this.out = resultsFolder(chapter);
    this.start.className = "primary";
    this.element.append(
      ...folder.runs ? [make("div", { class: "tools" },
        this.start, this.bar, this.status)] : [make("p", {},
        "This chapter's experiments are a shell script, which needs the " +
        "desktop. Export your work on the page of files, run ",
        make("code", {}, `make report CHAPTER=${chapter}`),
        " there, and import the work again to see the plots here.")],
      this.trouble, this.said, this.results);
    services.work.subscribe(({ paths }) => {
      if (paths.some((path) => path.startsWith(`${this.out}/`))) this.list();
    });
    this.list();
    this.refresh();
  }

  /** Says how the results stand to the code as it now is. */
  refresh(): void {
    write(this.start, this.running ? "Stop" : "Run the experiments");
    this.bar.hidden = !this.running;
    if (this.running) return;
    const { work } = this.services;
    const newest = (prefix: string, ending: string) => Math.max(0,
      ...work.list(prefix).filter((path) => path.endsWith(ending))
        .map((path) => work.time(path)));
    const made = newest(`${this.out}/`, "");
    write(this.status, !made
      ? "They run on your answers to the required exercises, and make the " +
        "report's plots."
      : newest(`starter/${this.chapter}/`, ".c") > made
        ? "Your code has changed since these results were made."
        : "These results are from your present code, and go into your zip.");
  }

  private toggle(): void {
    if (this.running) this.running.abort();
    else void this.run();
  }

  private async run(): Promise<void> {
    const { signal } = (this.running = new AbortController());
    const end = () => {
      this.running = undefined;
      this.refresh();
    };
    signal.onabort = () => {
      end();
      write(this.status, "Stopped. Any earlier results are as they were.");
    };
    this.refresh();
    this.trouble.replaceChildren();
    this.said.replaceChildren();
    try {
      const files = await runStudy(this.services, this.chapter, this.folder, {
        signal,
        said: (lines) => write(this.said, lines.join(" ")),
        stage: (what, done) => {
          signal.throwIfAborted();
          write(this.status, `${what} …`);
          if (done === undefined) this.bar.removeAttribute("value");
          else this.bar.value = done;
        },
      });
      signal.throwIfAborted();
      // Removing them first dates even the files that have come out the same.
      this.services.work.replaceFolder(this.out, []);
      this.services.work.replaceFolder(this.out, files);
    } catch (error) {
      if (!isCanceled(error) && !signal.aborted) this.complain(error as Error);
    }
    if (!signal.aborted) end();
  }

  private complain(error: Error): void {
    const path = error instanceof StudyFailure && error.path;
    this.trouble.append(error.message);
    if (!path || !this.services.work.has(path)) return;
    const id = this.services.course.exercise(path)?.id;
    this.trouble.append(" ", make("a",
      { href: id ? `#exercise=${id}` : `#file=${path}` },
      `Open ${baseOf(path)}`));
  }

  private card(name: string, content: Node, markdown: string): HTMLElement {
    const put = button("Put in the report", () => this.insert(markdown));
    put.setAttribute("aria-label", `Put in the report: ${name}`);
    return make("figure", {}, content,
      make("figcaption", {}, make("code", {}, name), put));
  }

  private list(): void {
    const { work } = this.services;
    const summary = work.text(`${this.out}/summary.txt`);
    const plots = work.list(`${this.out}/`).filter(isPicture).map((path) => {
      const alt = `The plot ${baseOf(path).replace(/\.\w+$/, "")}`;
      return this.card(baseOf(path), this.gallery.image(path, alt),
        `![${alt}](../../${path})`);
    });
    const numbers = summary && this.card("summary.txt",
      make("pre", { tabindex: 0, role: "group", "aria-label": "The summary" },
        summary), `\`\`\`\n${summary}\`\`\``);
    this.results.replaceChildren(...plots, ...numbers ? [numbers] : []);
  }
}
