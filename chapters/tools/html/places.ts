// places.json, by which the lab finds its way about the book.
import type { Book } from "./book";

/** Adds what a verdict or a hint may name: "section 1.4", "equation 1.7". */
export function placesOf(book: Book): Record<string, string> {
  const places = new Map(book.places);
  for (const { number, url } of book.pages)
    if (number) places.set(`section ${number}`, url);
  for (const { number, url } of book.labels.values()) {
    const kind = /#(equation|exercise|figure)-/.exec(url)?.[1];
    if (kind) places.set(`${kind} ${number}`, url);
  }
  return Object.fromEntries(places);
}
