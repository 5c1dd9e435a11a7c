// Opens a fragment of code in the place where it is used.
import { delegate, element } from "./dom";
import { excerpt } from "./excerpts";

/** The number of spaces at the start of the line that holds this node. */
function indentation(use: HTMLElement): number {
  const before = document.createRange();
  before.setStart(use.closest("code") ?? use, 0);
  before.setEndBefore(use);
  return /^ */.exec(before.toString().split("\n").at(-1) ?? "")?.[0].length ?? 0;
}

/** Puts a node at the end of the line that holds `use`. */
function putAtLineEnd(use: HTMLElement, node: Node): void {
  for (let next = use.nextSibling; next; next = next.nextSibling) {
    const end = next instanceof Text ? next.data.indexOf("\n") : -1;
    if (end < 0) continue;
    // A block ends the line by itself, so the line break after it must go.
    const lineBreak = (next as Text).splitText(end);
    lineBreak.splitText(1);
    const kept = element("span", "line-break");
    lineBreak.replaceWith(node, kept);
    kept.append(lineBreak);
    return;
  }
  use.parentNode?.append(node);
}

async function expansionOf(use: HTMLElement): Promise<HTMLElement> {
  const urls = use.dataset.parts?.split(" ") ?? [];
  const parts = await Promise.all(urls.map(async (url) => {
    const code = (await excerpt(url)).querySelector("pre > code");
    const origin = element("a", "origin", "in the text");
    origin.href = url;
    return element("span", "part", origin, code ?? "");
  }));
  const expansion = element("span", "expansion", ...parts);
  expansion.style.setProperty("--indent", `${indentation(use)}ch`);
  makeButtons(expansion);
  return expansion;
}

const expansions = new WeakMap<HTMLElement, Promise<HTMLElement>>();

async function toggle(use: HTMLElement): Promise<void> {
  const opening = use.getAttribute("aria-expanded") !== "true";
  use.setAttribute("aria-expanded", String(opening));
  const expansion = await (expansions.get(use) ??
    expansions.set(use, expansionOf(use)).get(use));
  if (!expansion) return;
  if (!expansion.isConnected) putAtLineEnd(use, expansion);
  expansion.hidden = use.getAttribute("aria-expanded") !== "true";
}

export function makeButtons(root: ParentNode): void {
  for (const link of root.querySelectorAll<HTMLElement>("code > a.use")) {
    const button = element("button", "use", ...link.childNodes);
    button.type = "button";
    button.dataset.parts = link.dataset.parts;
    button.setAttribute("aria-expanded", "false");
    link.replaceWith(button);
  }
}

export function setUpFragments(): void {
  makeButtons(document);
  // Where pages cannot be fetched, as from a folder on disk, follow the link.
  delegate("click", "button.use", (use) => void toggle(use).catch(() => {
    expansions.delete(use);
    use.setAttribute("aria-expanded", "false");
    location.assign(use.dataset.parts?.split(" ")[0] ?? "");
  }));
}
