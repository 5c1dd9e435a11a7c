// Says whether the work is saved, and what the student must know about it.
import { button, make, write } from "../../live/elements";
import { isDerived, nameOf } from "./records";
import { buttonFor, changes, exportButton, redraw } from "./widgets";
import type { StubChange, Trouble, Work } from "./work";

const TROUBLES: Record<Trouble, string> = {
  full: "This browser's storage is full. Export your work now. To make " +
    "room, delete animations or backups under Files, or free some disk space.",
  refused: "This browser does not let the lab store anything. Export your " +
    "work before you close this tab, or allow this site to save data.",
  newer: "A later release of the lab has taken over your saved work, which " +
    "is safe. Export anything that you type here, and reload the page.",
};

/** Text is stored too quickly for "Saving" to be more than a flicker. */
const SLOW_MS = 500;

function listed(paths: string[]): string {
  const names = [...new Set(paths.map(nameOf))];
  return names.slice(0, 3).join(", ") +
    (names.length > 3 ? ` and ${names.length - 3} more` : "");
}

export class SaveStatus {
  private trouble = make("div", { role: "alert" });
  private clashes = make("div", { role: "alert" });
  private stubs = make("div", { role: "status" });
  private unsaved = make("span", { "aria-live": "off" });
  private slow?: ReturnType<typeof setTimeout>;

  /** `status` takes a word or two. `banner` must always be in sight. */
  constructor(private status: HTMLElement, banner: HTMLElement,
    private work: Work) {
    status.classList.add("work-status");
    status.tabIndex = -1;
    banner.append(this.trouble, this.clashes, this.stubs);
    work.watch(() => this.show());
    // A screen reader announces an alert that changes, not one that appears.
    setTimeout(() => this.show());
  }

  private show(): void {
    const { work, status } = this;
    const unsaved = work.unsaved().filter((path) => !isDerived(path));
    this.showWord(unsaved.length > 0);
    write(this.unsaved, unsaved.length ? `Not saved: ${listed(unsaved)}.` : "");
    redraw(this.trouble, work.trouble ?? "", status, () =>
      work.trouble ? [this.troubleNotice(work.trouble)] : []);
    redraw(this.clashes, [...work.clashes], status, () =>
      work.clashes.size > 0 ? [this.clashNotice()] : []);
    const stubs = work.stubChanges();
    redraw(this.stubs, stubs, status, () =>
      stubs.length > 0 ? [this.stubNotice(stubs)] : []);
  }

  private showWord(busy: boolean): void {
    const say = (state: string, word: string) => {
      this.status.dataset.state = state;
      write(this.status, word);
    };
    if (busy && !this.work.trouble) {
      this.slow ??= setTimeout(() => say("saving", "Saving…"), SLOW_MS);
      return;
    }
    clearTimeout(this.slow);
    this.slow = undefined;
    if (this.work.trouble) say("trouble", "Not saved");
    else say("saved", "Saved");
  }

  private troubleNotice(trouble: Trouble): HTMLElement {
    const result = make("span");
    return make("div", { class: "work-notice urgent" },
      make("p", {}, make("strong", {}, "Your work is not being saved. "),
        TROUBLES[trouble], " ", this.unsaved, " ", result),
      exportButton(this.work, (text) => write(result, text)));
  }

  private clashNotice(): HTMLElement {
    return make("div", { class: "work-notice" },
      make("p", {}, make("strong", {}, "Two tabs changed the same file: "),
        `${listed([...this.work.clashes])}. The later text is in the ` +
        "editor, and the other is among the backups under ",
        make("a", { href: "#files" }, "Files"), "."),
      buttonFor("Dismiss", "the notice about two tabs", () => {
        this.work.clashes.clear();
        this.show();
      }));
  }

  private stubNotice(stubs: StubChange[]): HTMLElement {
    const items = stubs.map(({ path, before, now }) => now === undefined
      ? make("p", {}, `${path} is no longer set. Your file is kept.`)
      : changes(`The stub of ${path} has changed. See whether yours must.`,
        () => [before, now]));
    return make("div", { class: "work-notice" },
      make("div", {}, make("p", {},
        make("strong", {}, "The course has been updated. "),
        "Your work is as you left it."), ...items),
      button("Got it", () => {
        for (const { path } of stubs) this.work.acceptStub(path);
      }));
  }
}
