// What the book says that an exercise's scene should show, with its picture.
import { make } from "../../live/elements";
import { siteAddress } from "../../site/dom";
import { excerpt } from "../../site/excerpts";

/** `place` is the exercise's address in the book, if there is one. */
export async function showSight(element: HTMLElement, place = "", scene = "") {
  element.dataset.place = place;
  element.replaceChildren();
  const panel = place.includes("#") ?
    await excerpt(siteAddress(place)).catch(() => null) : null;
  const sight = panel?.querySelector(".sight");
  if (!sight || element.dataset.place !== place) return;
  const picture = sight.querySelector("img")?.src ??
    sight.querySelector("video")?.poster ?? "";
  // Between the book's heading and its command is the description.
  const words = [...sight.querySelectorAll(":scope > div > *")].slice(1, -1);
  element.append(make("h2", {}, "What you should see"),
    make("img", { src: picture, alt: `The scene ${scene}, when it is right` }),
    ...words);
}
