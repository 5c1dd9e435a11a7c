// The pages that only the site has: its cover, its licenses and the playground.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { Book } from "./book";
import { contents, LAB, type Sheet, TITLE } from "./layout";
import { escape, link, startTag, tag } from "./markup";
import { publish } from "./stills";

const SUBTITLE = "Physically based animation, in C";

/** As on the PDF's cover: each chapter's still named cover, or its first. */
function coverPictures(book: Book): string[] {
  return book.chapters.flatMap((chapter) => {
    const name = chapter.stills.has("cover") ? "cover" : chapter.cover ?? "";
    const still = chapter.stills.get(name);
    const page = book.pages.find(({ url }) => url === `${chapter.name}.html`);
    if (!still || !page) return [];
    const src = publish({ book, chapter }, name, still);
    book.places.set(`cover ${chapter.name}`, src);
    return link(page.url,
      startTag("img", { src, alt: "", width: 640, height: 480 }) +
      tag("span", {}, `<span class="number">${page.number}</span> `,
        page.title));
  });
}

function cover(book: Book): Sheet {
  const { edition, videos } = book.options;
  const promise = edition === "instructor" ?
    "This edition holds every solution. Do not publish it." :
    "Every listing is the code that runs, and every plot is computed by it." +
    (videos ? "" : " In the chapters, every scene runs at a click.") +
    " In the lab you do the exercises, with nothing to install.";
  return {
    title: `${TITLE}: ${SUBTITLE}`,
    wide: true,
    main: tag("div", { class: "cover" },
      tag("h1", {}, TITLE), tag("p", { class: "subtitle" }, SUBTITLE),
      book.course, tag("p", {}, promise),
      tag("p", {}, link(book.pages[0].url, "Start reading", "start"), " ",
        link(LAB, "Open the lab", "start")),
      tag("div", { class: "gallery" }, ...coverPictures(book)),
      "<h2>Contents</h2>", contents(book, () => true)),
  };
}

/** What the site carries of other people's work: a name and an npm package. */
const CARRIED = [
  ["KaTeX, whose styles set the mathematics", "katex"],
  ["MiniSearch, which searches the book", "minisearch"],
  ["Source Serif 4", "@fontsource-variable/source-serif-4"],
  ["Source Sans 3", "@fontsource-variable/source-sans-3"],
  ["Source Code Pro", "@fontsource-variable/source-code-pro"],
];

function licenses(book: Book): Sheet {
  const packages = dirname(dirname(
    createRequire(import.meta.url).resolve("katex/package.json")));
  const text = (name: string) => readFileSync(
    `${packages}/${name}/LICENSE${name === "minisearch" ? ".txt" : ""}`,
    "utf8");
  return {
    title: `Licenses · ${TITLE}`,
    main: [
      "<h1>Licenses</h1>",
      "<p>This site carries copies of the works below.</p>",
      book.options.videos ? "" : tag("p", {},
        "The program that runs the live figures and the playground has ",
        link("live/license.txt", "licenses of its own"), "."),
      tag("p", {}, "The lab, with its editor and its compiler, has ",
        link("lab/license.txt", "its own licenses"), "."),
      ...CARRIED.map(([title, name]) => tag("h2", {}, title) +
        tag("pre", { class: "license" }, escape(text(name)))),
      "<h2>KaTeX’s fonts</h2>",
      tag("p", {}, "Copyright © 2009–2010 Design Science, Inc., and ",
        "© 2014–2018 Khan Academy, with their names reserved. They are under ",
        "the SIL Open Font License, Version 1.1, which is printed above."),
    ].join("\n"),
  };
}

const PLAYGROUND: Sheet = {
  title: `Playground · ${TITLE}`,
  wide: true,
  head: '<script type="module" src="live/playground.js"></script>',
  main: '<h1>Playground</h1><div id="playground"></div>',
};

export function ownSheets(book: Book): Map<string, Sheet> {
  const sheets = new Map([
    ["index.html", cover(book)], ["licenses.html", licenses(book)],
  ]);
  if (!book.options.videos) sheets.set("playground.html", PLAYGROUND);
  return sheets;
}
