// Takes the keyboard from one pane to the next. Tab would stop at each link of
// the book on the way, and so lose the reader's place in it.
import { required } from "../../site/dom";

/** Chrome OS and the browsers have taken the digits and the function keys. */
const STEPS = new Map([[",", -1], [".", 1]]);

/** In order. Each pane gives the focus to the first of its stops that shows,
 * or else takes it itself. */
const PANES = [
  ["header.bar", "#views [aria-current]"],
  ["#reader"],
  ["#code", ".cm-content"],
  ["#feedback", "#verdict:not(.outdated) .after .primary"],
  ["#side", ".live-stage > canvas", "select"],
  ["main > .view:not([hidden])", "textarea"],
];

const shown = (selector: string, within: ParentNode = document) =>
  [...within.querySelectorAll<HTMLElement>(selector)]
    .find((element) => element.getClientRects().length > 0);

function move(step: number): void {
  // The book is wanted, so the scene gives its room back.
  if (step < 0 && document.activeElement?.closest(".scene-large #code"))
    required("#enlarge").click();
  const panes = PANES.flatMap(([selector, ...stops]) => {
    const pane = shown(selector);
    return pane ? { pane, stops } : [];
  });
  const at = Math.max(0,
    panes.findIndex(({ pane }) => pane.contains(document.activeElement)));
  const { pane, stops } = panes[(at + step + panes.length) % panes.length];
  const stop = stops.map((one) => shown(one, pane)).find(Boolean) ?? pane;
  stop.focus({ preventScroll: true });
  // In a narrow window, the panes lie one above another.
  (stop.matches(".cm-content") ? pane : stop)
    .scrollIntoView({ block: "nearest" });
}

export function setUpPanes(): void {
  for (const view of document.querySelectorAll<HTMLElement>("main > .view"))
    view.tabIndex = -1;
  required("#skip").onclick = () =>
    (shown("#editor .cm-content") ?? shown("main > .view"))?.focus();
  // The editor and the scene have keys of their own, so this listens first.
  addEventListener("keydown", (event) => {
    const step = STEPS.get(event.key);
    if (!step || !event.ctrlKey || event.altKey ||
      document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    move(step);
  }, true);
}
