// The student's files and backups, and the ways in and out of the lab.
import { button, make, write } from "../../live/elements";
import { ownFiles } from "./export";
import { ImportDialog } from "./import_dialog";
import { groupBy, nameOf } from "./records";
import { plural, sizeOf } from "./text";
import { droppedFiles, pickedFiles } from "./uploads";
import { buttonFor, changes, exportButton, redraw, when } from "./widgets";
import type { Backup, Work } from "./work";

const DANGERS = [
  "you clear this browser's cookies or site data;",
  "you close a private window;",
  "you leave guest mode on a Chromebook, or a shared computer wipes your " +
    "profile;",
  "in Safari, you go seven days without using this site.",
];
const EVICTION = "the disk is nearly full, and the browser makes room;";

function row(name: string, facts: string, ...buttons: Node[]): HTMLElement {
  return make("li", {}, make("div", { class: "work-row" },
    make("code", {}, name), make("span", { class: "work-quiet" }, facts),
    make("span", { class: "work-buttons" }, ...buttons)));
}

function listOr(empty: string, rows: Node[]): Node[] {
  return [rows.length > 0 ? make("ul", { class: "work-list" }, ...rows)
    : make("p", { class: "work-quiet" }, empty)];
}

export class FilesPanel {
  private said = make("p", { role: "status", class: "work-said" });
  private files = make("div", { class: "work-files" });
  private backups = make("div", { class: "work-backups" });
  private filesTitle = make("h2", { tabindex: -1 }, "Your files");
  private backupsTitle = make("h2", { tabindex: -1 }, "Backups");
  private eviction = make("li", {}, EVICTION);
  private importer: ImportDialog;

  constructor(private element: HTMLElement, private work: Work) {
    this.importer = new ImportDialog(work);
    element.append(make("div", { class: "work work-panel" },
      make("div", {}, ...this.moving(), ...this.keeping()),
      make("div", {}, this.filesTitle, this.files, this.backupsTitle,
        this.backups)));
    work.watch(() => this.show());
    new ResizeObserver(() => this.show()).observe(element);
    this.takeDrops();
    this.askToPersist();
  }

  private say(text: string): void {
    write(this.said, text);
  }

  private moving(): Node[] {
    const out = exportButton(this.work, (text) => this.say(text));
    out.className = "primary";
    return [
      make("h2", {}, "Export and import"),
      make("div", { class: "work-buttons" }, out,
        ...this.picker("Import files or a zip", "multiple"),
        ...this.picker("Import a folder", "webkitdirectory")),
      this.said,
      make("p", {}, "An export is a zip of all that you have changed or " +
        "made. To go on at a laptop, unzip it in the hand-out's top folder, " +
        "where it replaces the files of the same names."),
      make("p", {}, "You can import an export, a hand-out, its starter " +
        "folder, a submission or single files. Dropping them on this page " +
        "works too. You see what would change before anything does."),
    ];
  }

  private keeping(): Node[] {
    return [
      make("h2", {}, "Where your work is kept"),
      make("p", {}, "It is saved as you type, in this browser on this " +
        "computer, and nowhere else. It is erased if:"),
      make("ul", {}, this.eviction, ...DANGERS.map((d) => make("li", {}, d))),
      make("p", {}, make("strong", {}, "So export it whenever you stop.")),
    ];
  }

  private picker(label: string, kind: string): Node[] {
    const input = make("input", { type: "file", hidden: "", [kind]: "" });
    input.onchange = () => {
      const picked = pickedFiles(Array.from(input.files ?? []));
      input.value = "";
      if (picked.length > 0) void this.importer.open(picked);
    };
    return [button(label, () => input.click()), input];
  }

  /** Anywhere, or the browser would leave the lab to show the file. A part of
   * the page that takes drops itself has the class "takes-drops". */
  private takeDrops(): void {
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const { dataTransfer, target } = event;
      if (!dataTransfer?.types.includes("Files") ||
        (target instanceof Element && target.closest(".takes-drops"))) return;
      event.preventDefault();
      event.stopPropagation();
      void this.importer.open(droppedFiles(dataTransfer));
    }, { capture: true });
  }

  /** Firefox asks the student, so this waits until there is work to keep. */
  private askToPersist(): void {
    const note = (answer?: Promise<boolean>) => void answer?.then((granted) =>
      (this.eviction.hidden = granted), () => undefined);
    note(navigator.storage?.persisted?.());
    const stop = this.work.subscribe(({ paths }) => {
      if (!paths.some((path) => path.startsWith("starter/"))) return;
      stop();
      note(navigator.storage?.persist?.());
    });
  }

  private show(): void {
    const { work } = this;
    if (this.element.getClientRects().length === 0) return;
    const paths = ownFiles(work), backups = work.backups();
    redraw(this.files, paths.map((path) => [path, work.time(path)]),
      this.filesTitle, () => listOr("You have not changed any file yet.",
        [...groupBy(paths, nameOf)].map((group) => this.file(...group))));
    redraw(this.backups, backups.map(({ id }) => id), this.backupsTitle, () =>
      listOr("There are none. A reset or an import leaves one here.",
        [...groupBy(backups, ({ time, path }) => `${time} ${nameOf(path)}`)
          .values()].map((all) => this.backup(all))));
  }

  private file(name: string, paths: string[]): HTMLElement {
    const { work } = this;
    const size = paths.reduce((sum, path) => sum + work.size(path), 0);
    const isFolder = name !== paths[0], hasStub = work.stubs.has(name);
    const facts = (isFolder ? `${plural(paths.length, "file")}, ` : "") +
      `${sizeOf(size)}, ${when(work.time(paths[0]) || Date.now())}`;
    const label = hasStub ? "Reset" : "Delete";
    return row(name, facts, buttonFor(label, name, () => {
      if (isFolder) {
        if (!confirm(`Delete ${name} for good? No backup is kept.`)) return;
        work.replaceFolder(name, []);
        return this.say(`${name} is deleted.`);
      }
      if (hasStub) work.reset(name);
      else work.remove(name);
      this.say(`${name} is ${hasStub ? "the stub again" : "deleted"}. ` +
        "Your version is among the backups.");
    }));
  }

  private backup(all: Backup[]): HTMLElement {
    const { work } = this;
    const [{ path, time, reason, content }] = all;
    const name = nameOf(path), subject = `the backup of ${name}, ${when(time)}`;
    const item = row(name, `${reason}, ${when(time)}`,
      buttonFor("Restore", subject, () => {
        work.restore(all, name === path ? [] : work.list(`${name}/`));
        this.say(`${name} is restored. Any work that it replaced is among ` +
          "the backups.");
      }),
      buttonFor("Delete", subject, () => {
        if (!confirm(`Delete ${subject}, for good?`)) return;
        work.discard(all);
        this.say("The backup is deleted.");
      }));
    if (name === path && content.key === undefined) {
      item.append(changes("What restoring it would change",
        () => [work.text(path) ?? "", content.text]));
    }
    return item;
  }
}
