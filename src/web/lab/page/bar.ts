// The bar's links to the lab's views, and its marks for the present chapter.
import { make } from "../../live/elements";
import { required } from "../../site/dom";
import type { Chapter, Exercise } from "../course";
import { nameOf } from "./advice";
import { helpLink } from "./help_links";
import { addressOf, type Route } from "./routes";
import { type Standing, STATE_WORDS } from "./standing";

/** Makes the links only when their number changes, so none loses the focus. */
function linksIn(nav: HTMLElement, count: number): HTMLAnchorElement[] {
  if (nav.children.length !== count)
    nav.replaceChildren(...Array.from({ length: count }, () => make("a")));
  return [...nav.querySelectorAll("a")];
}

/** `bench` is the address of what was last open in the editor. */
export function showViews(route: Route, chapter: Chapter, bench: string): void {
  const views: [string, string, Route["view"][]][] = [
    ["Exercises", addressOf("overview"), ["overview"]],
    ["Code", bench, ["exercise", "file", "scene"]],
    ["Report", addressOf("report", chapter.name), ["report"]],
    ["Hand in", addressOf("submit", chapter.name), ["submit"]],
    ["Files", addressOf("files"), ["files"]],
  ];
  const links = linksIn(required("#views"), views.length + 1);
  if (!links[views.length].href)
    links[views.length].replaceWith(helpLink("Help"));
  views.forEach(([words, href, shown], i) => {
    const link = links[i];
    link.textContent = words;
    link.href = href;
    link.ariaCurrent = shown.includes(route.view) ? "page" : null;
  });
}

export function showStrip(standing: Standing, { exercises }: Chapter,
  present?: Exercise): void {
  linksIn(required("#strip"), exercises.length).forEach((link, i) => {
    const exercise = exercises[i], state = standing.state(exercise);
    link.textContent = exercise.number;
    link.href = addressOf("exercise", exercise.id);
    link.title = link.ariaLabel = `${nameOf(exercise)}: ${STATE_WORDS[state]}`;
    link.ariaCurrent = exercise === present ? "true" : null;
    link.dataset.state = state;
    link.classList.toggle("extra", exercise.extra);
  });
}
