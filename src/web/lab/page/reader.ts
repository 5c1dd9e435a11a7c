// Shows the woven pages of the book, or a page of the Help, beside the editor.
import { make } from "../../live/elements";
import { siteAddress } from "../../site/dom";
import { pageAt } from "../../site/excerpts";
import { makeButtons } from "../../site/fragments";
import { watchScrolling } from "../../site/scrolling";

/** The weaver's places.json: addresses by such names as "section 1.4",
 * "cover warmup" and "starter/warmup/fall.c". The Help adds "help scenes"
 * and the like. */
export type Places = Map<string, string>;

async function placesIn(path: string): Promise<[string, string][]> {
  try {
    const response = await fetch(siteAddress(path));
    return Object.entries(await response.json() as Record<string, string>);
  } catch {
    return [];
  }
}

/** There are only the Help's if the lab was built without the book. */
export async function loadPlaces(): Promise<Places> {
  const lists = ["places.json", "lab/help/places.json"].map(placesIn);
  return new Map((await Promise.all(lists)).flat());
}

const withoutHash = (address: string) => address.split("#")[0];

export class Reader {
  /** Is given each page before it is shown. */
  onPage: (page: HTMLElement) => void = () => {};
  private shown = "";
  private wanted = "";

  constructor(readonly element: HTMLElement) {
    element.parentElement?.addEventListener("click", (event) =>
      this.follow(event));
  }

  /** `path` is from the site's root, and may name a place in the page. */
  async show(path: string): Promise<void> {
    const address = this.wanted = siteAddress(path), url = withoutHash(address);
    if (url !== this.shown) {
      const page = await this.fetch(url);
      if (address !== this.wanted) return;
      this.shown = page.matches(".page") ? url : "";
      this.element.replaceChildren(page);
      this.element.scrollTop = 0;
      watchScrolling(document);
    }
    this.reveal(new URL(address).hash.slice(1));
  }

  /** Scrolls the book alone, and not the page around it. */
  reveal(id: string): void {
    const { element } = this;
    const place = id && element.querySelector(`#${CSS.escape(`book-${id}`)}`);
    element.scrollTop = !place ? 0 : element.scrollTop - 16 +
      place.getBoundingClientRect().top - element.getBoundingClientRect().top;
  }

  private async fetch(url: string): Promise<HTMLElement> {
    const main = (await pageAt(url).catch(() => null))?.querySelector("main");
    if (!main) {
      return make("p", { class: "trouble" }, "This page could not be " +
        "fetched. An exercise’s file has its task in the comment at the top.");
    }
    const page = make("div", { class: "page" },
      ...document.importNode(main, true).childNodes);
    // The book's names must not meet the lab's, nor its title be the page's.
    for (const named of page.querySelectorAll("[id]"))
      named.id = `book-${named.id}`;
    page.querySelector("h1")?.setAttribute("aria-level", "2");
    makeButtons(page);
    this.onPage(page);
    return page;
  }

  /** A link to the book or the Help stays here. Any other opens a new tab. */
  private follow(event: MouseEvent): void {
    const link = (event.target as Element)
      .closest<HTMLAnchorElement>(":is(#reader, #sight) a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const root = siteAddress(""), path = withoutHash(link.href);
    if (path.startsWith(root) &&
      /^(?!playground)(lab\/help\/)?[^/]+\.html$/.test(path.slice(root.length))) {
      event.preventDefault();
      this.element.focus({ preventScroll: true });
      void this.show(link.href);
    } else {
      link.target = "_blank";
    }
  }
}
