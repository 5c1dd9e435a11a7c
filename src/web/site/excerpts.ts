// Fetches a part of any page of the site, to show it on this one.

const pages = new Map<string, Promise<Document>>();

/** Makes a page's addresses whole, so that they hold in another folder. */
function anchor(page: Document, address: string): void {
  for (const name of ["href", "src", "poster", "data-parts"]) {
    for (const node of page.querySelectorAll(`main [${name}]`)) {
      node.setAttribute(name, (node.getAttribute(name) ?? "").split(" ")
        .map((path) => new URL(path, address).href).join(" "));
    }
  }
}

async function fetchPage(address: string): Promise<Document> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded.`);
  const page =
    new DOMParser().parseFromString(await response.text(), "text/html");
  anchor(page, address);
  return page;
}

/** The page at a whole address with no #. It is shared, so copy from it. */
export function pageAt(address: string): Promise<Document> {
  const page = pages.get(address) ?? fetchPage(address);
  pages.set(address, page);
  page.catch(() => pages.delete(address));
  return page;
}

/** Gives a copy of what a link leads to, or of the listing around that. The
 * copy has no ids, since this page may have the same ones. */
export async function excerpt(href: string): Promise<HTMLElement> {
  const url = new URL(href, document.baseURI), id = url.hash.slice(1);
  url.hash = "";
  const found = (await pageAt(url.href)).getElementById(id);
  if (!found) throw new Error(`${href} leads nowhere.`);
  const copy = document.importNode(
    found.closest<HTMLElement>(".chunk") ?? found, true);
  for (const part of [copy, ...copy.querySelectorAll("[id]")])
    part.removeAttribute("id");
  return copy;
}
