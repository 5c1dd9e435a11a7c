// One Markdown file of the work: its text beside what the staff will see.
import { button, make, write } from "../../live/elements";
import type { Work } from "../work/work";
import { baseOf } from "../work/text";
import {
  addPicture, type Gallery, picturesOf, SHOWN_BYTES,
} from "./pictures";

type Preview = typeof import("./preview");

const HELP = "Markdown, with formulas such as $\\dot q^2$. " +
  "It is saved as you type.";

export class Writing {
  readonly element = make("div", { class: "writing" });
  private readonly area: HTMLTextAreaElement;
  private readonly preview: HTMLElement;
  private readonly status = make("p", { role: "status" }, HELP);
  private timer?: ReturnType<typeof setTimeout>;
  private visited = false;

  /** `form` stands for the file until the student has typed in it. */
  constructor(private readonly work: Work, private readonly chapter: string,
    private readonly path: string, private readonly form: string,
    private readonly gallery: Gallery) {
    const name = baseOf(path);
    this.area = make("textarea", { "aria-label": `The text of ${name}` });
    this.preview = make("div", { class: "proof", tabindex: 0, role: "region",
      "aria-label": `${name}, as the staff will see it` });
    const picker = make("input",
      { type: "file", accept: "image/*", multiple: "", hidden: "" });
    picker.onchange = () => {
      void this.add([...picker.files ?? []]);
      picker.value = "";
    };
    this.element.append(make("div", { class: "tools" },
      button("Add a picture", () => picker.click()), picker, this.status),
    this.area, this.preview);
    this.listen();
    this.take();
  }

  /** Adds a paragraph after the cursor's line, or at the end if the cursor has
   * never been placed. The editor must be showing. */
  insert(text: string): void {
    const { area } = this, { value } = area;
    const end = this.visited ? value.indexOf("\n", area.selectionEnd) : -1;
    const at = end < 0 ? value.length : end;
    const before = value.slice(0, at), after = value.slice(at);
    const addition = "\n\n".slice(/\n{0,2}$/.exec(before.slice(-2))![0].length) +
      text + (after.startsWith("\n\n") ? "" : "\n");
    area.focus();
    area.setSelectionRange(at, at);
    // Only this command keeps what Undo knows, and scrolls to the place.
    if (!document.execCommand("insertText", false, addition)) {
      area.setRangeText(addition, at, at, "end");
      this.work.write(this.path, area.value);
    }
  }

  private listen(): void {
    const { area, preview, work } = this;
    area.oninput = () => work.write(this.path, area.value);
    area.onfocus = () => (this.visited = true);
    area.onscroll = () => this.follow();
    area.onpaste = (event) => {
      const { files = [], types = [] } = event.clipboardData ?? {};
      if (files.length === 0 || types.some((type) => type === "text/plain"))
        return;
      event.preventDefault();
      void this.add([...files]);
    };
    // A picture changes the preview's height only once it has loaded.
    preview.addEventListener("load", () => this.follow(), true);
    work.subscribe(({ paths, cause }) => {
      if (cause !== "write" && paths.includes(this.path)) this.take();
      else if (paths.includes(this.path) || cause !== "write")
        this.redrawSoon();
    });
  }

  private follow(): void {
    const room = (one: Element) => one.scrollHeight - one.clientHeight;
    if (room(this.area) > 0)
      this.preview.scrollTop =
        room(this.preview) * this.area.scrollTop / room(this.area);
  }

  private take(): void {
    const { selectionStart } = this.area;
    this.area.value = this.work.text(this.path) ?? this.form;
    this.area.setSelectionRange(selectionStart, selectionStart);
    this.redrawSoon();
  }

  private async add(files: File[]): Promise<void> {
    const { work, chapter } = this;
    try {
      for (const file of files) {
        const name = await addPicture(work, chapter, file);
        this.insert(`![${name.replace(/\.\w+$/, "")}](${name})`);
        const bytes = picturesOf(work, chapter)
          .reduce((sum, path) => sum + work.size(path), 0);
        write(this.status, `Added ${name}.` + (bytes < SHOWN_BYTES ? ""
          : ` The staff's page shows only ${SHOWN_BYTES >> 20} MB of a ` +
            "report's pictures, and you now have more."));
      }
    } catch (error) {
      write(this.status, (error as Error).message);
    }
  }

  /** As on the staff's page, the right name is enough, in any folder. */
  private find(link: string, alt: string): Node | undefined {
    const name = baseOf(link.replaceAll("%20", " "));
    const paths = picturesOf(this.work, this.chapter)
      .filter((path) => baseOf(path) === name);
    const path = /(^|\/)(plots|build)\//.test(link) ? paths.at(-1) : paths[0];
    return path ? this.gallery.image(path, alt) : undefined;
  }

  private redrawSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.redraw(), 200);
  }

  private async redraw(): Promise<void> {
    const { preview } = this;
    try {
      const { render } =
        await import(new URL("preview.js", import.meta.url).href) as Preview;
      const page = render(this.area.value, (link, alt) => this.find(link, alt));
      const { scrollTop } = preview;
      preview.replaceChildren(page);
      preview.scrollTop = scrollTop;
    } catch {
      write(preview, "The preview could not be loaded. Your text is saved " +
        "all the same; reload the page when you are online.");
    }
  }
}
