// What surrounds the text of every page: the bar, the contents and the footer.
import type { Book, Page } from "./book";
import { escape, link, tag } from "./markup";

export const TITLE = "Motion Lab";
export const LAB = "lab/index.html";

export interface Sheet {
  /** As plain text. */
  title: string;
  main: string;
  /** The page of the book that this is, if it is one. */
  page?: Page;
  /** A wide sheet has no contents beside it. */
  wide?: boolean;
  head?: string;
}

function icon(path: string): string {
  return `<svg viewBox="0 0 24 24" aria-hidden="true">${path}</svg>`;
}

const MENU = icon('<path d="M4 6h16M4 12h16M4 18h16"/>');
const LENS = icon('<circle cx="11" cy="11" r="6.5"/><path d="m16 16 5 5"/>');
const MOON =
  icon('<path d="M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z"/>');

function numbered(page: Page): string {
  return (page.number ? `<span class="number">${page.number}</span> ` : "") +
    tag("span", {}, page.title,
      page.optional ? ' <span class="optional">optional</span>' : "");
}

function entry(page: Page, present?: Page): string {
  const current = page === present && "page";
  return tag("a", { href: page.url, "aria-current": current }, numbered(page));
}

export function sectionList(chapter: Page, present?: Page): string {
  return tag("ol", { class: "sections" },
    ...chapter.sections.map((page) => tag("li", {}, entry(page, present))));
}

/** Every chapter, and the sections of those that `isOpen` picks. */
export function contents(book: Book, isOpen: (chapter: Page) => boolean,
  present?: Page): string {
  return tag("ol", { class: "chapters" },
    ...book.pages.filter((page) => !page.parent).map((page) =>
      tag("li", {}, entry(page, present),
        isOpen(page) && page.sections.length > 0 ?
          sectionList(page, present) : "")));
}

function bar({ options }: Book, wide: boolean): string {
  const button = (id: string, label: string, ...html: string[]) =>
    tag("button", { id, type: "button", "aria-label": label }, ...html);
  return tag("header", { class: "bar" },
    link("#text", "Skip to the text", "skip"),
    wide ? "" : button("show-contents", "Contents", MENU),
    link("index.html", TITLE, "brand"),
    options.edition === "instructor" ?
      '<span class="edition">Instructor’s edition</span>' : "",
    '<span class="gap"></span>',
    link(LAB, "Lab"),
    options.videos ? "" : link("playground.html", "Playground", "playground"),
    button("show-search", "Search", LENS, "<span>Search</span><kbd>/</kbd>"),
    button("dark-mode", "Dark mode", MOON));
}

const SEARCH = `<dialog id="search" aria-label="Search">
<form method="dialog">${LENS}<input type="search" aria-label="Search the book"
placeholder="Search the book" autocomplete="off" autocapitalize="off"
spellcheck="false"><button type="button">Close</button></form>
<p role="status"></p><ol></ol></dialog>`;

export function frame(book: Book, sheet: Sheet): string {
  const { page, wide = false } = sheet, chapter = page?.parent ?? page;
  return book.resolve(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(sheet.title)}</title>
<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/site.css">
<script src="assets/site.js"></script>${sheet.head ?? ""}
</head>
<body${wide ? ' class="wide"' : ""}>
${bar(book, wide)}
${wide ? "" : tag("nav", { id: "contents", "aria-label": "Contents" },
    contents(book, (other) => other === chapter, page))}
<main id="text">
${sheet.main}
</main>
<footer>${link("licenses.html", "Licenses")}</footer>
${SEARCH}
</body>
</html>
`).replace(/<!--topic \d+-->/g, "");
}

function neighbors(book: Book, page: Page): string {
  const index = book.pages.indexOf(page);
  const step = (other: Page | undefined, rel: string, word: string) => other ?
    tag("a", { href: other.url, rel }, `<small>${word}</small> `,
      numbered(other)) : "";
  return tag("nav", { class: "neighbors", "aria-label": "Pages" },
    step(book.pages[index - 1], "prev", "Previous"),
    step(book.pages[index + 1], "next", "Next"));
}

export function bookSheet(book: Book, page: Page): Sheet {
  const { parent, number, sections, footnotes } = page;
  const kind = (chapter: Page) =>
    `${/^\d/.test(chapter.number) ? "Chapter" : "Appendix"} ${chapter.number}`;
  const above = parent ? link(parent.url, `${kind(parent)} · ${parent.title}`) :
    number && kind(page);
  return {
    page,
    title: `${number} ${book.words(page.title)} · ${TITLE}`.trim(),
    main: [
      above && tag("p", { class: "above" }, above),
      tag("h1", {}, parent ? numbered(page) : page.title),
      page.flow.html(),
      footnotes.length > 0 && tag("div", { class: "footnotes" }, ...footnotes),
      sections.length > 0 &&
        `<h2>In this ${kind(page).split(" ")[0].toLowerCase()}</h2>` +
        sectionList(page),
      neighbors(book, page),
    ].filter(Boolean).join("\n"),
  };
}
