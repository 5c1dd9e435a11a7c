// Makes links of the places that a verdict or a hint names. The rest is text.
import { make } from "../../live/elements";

/** Each gives the way to go there, or nothing if there is no such place. */
export interface Links {
  toLine(path: string, line: number, column: number): (() => void) | undefined;
  /** `name` is a key of places.json, such as "section 1.4". */
  toBook(name: string): (() => void) | undefined;
}

const LINE = /([\w./-]+\.(?:c|h|ini)):(\d+)(?::(\d+))?/;
const BOOK = /(section|equation|exercise|figure) \(?(\w+\.\d+)(?:(?<=\(\S+)\))?/;
const PLACES = new RegExp(`${LINE.source}|${BOOK.source}`, "gi");

export function linked(text: string, links: Links): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const match of text.matchAll(PLACES)) {
    const [words, path, line, column = "0", kind, number] = match;
    const go = kind ? links.toBook(`${kind.toLowerCase()} ${number}`) :
      links.toLine(path, Number(line), Number(column));
    if (!go) continue;
    const link = make("a", { href: location.hash }, words);
    link.onclick = (event) => {
      event.preventDefault();
      go();
    };
    parts.push(text.slice(done, match.index), link);
    done = match.index + words.length;
  }
  return [...parts, text.slice(done)];
}
