// The lines between the workbench's panes, which the mouse or the cursor keys
// can move. A double click or Enter puts one back.
import { make } from "../../live/elements";
import { required } from "../../site/dom";
import { recall, remember } from "./memory";

/** A pane's share of the workbench, in percent. */
const LEAST = 12, MOST = 60, STEP = 2;

/** `edge` is the workbench's side that the pane lies against. */
function divide(pane: HTMLElement, edge: "left" | "right" | "bottom",
  label: string): void {
  const bench = required("#workbench"), key = `${edge} pane`;
  const upright = edge !== "bottom";
  const line = make("div", {
    class: `divider ${edge}`, role: "separator", tabindex: 0,
    "aria-label": label, "aria-valuemin": LEAST, "aria-valuemax": MOST,
    "aria-valuenow": LEAST,
    "aria-orientation": upright ? "vertical" : "horizontal",
  });
  const percent = (pixels: number) =>
    100 * pixels / (upright ? bench.offsetWidth : bench.offsetHeight);
  const share = () => percent(upright ? pane.offsetWidth : pane.offsetHeight);
  /** With 0, the style sheet decides. */
  const set = (wanted: number) => {
    const kept = wanted && Math.max(LEAST, Math.min(wanted, MOST));
    bench.style.setProperty(`--${edge}`, kept ? `${kept}%` : null);
    remember(key, kept);
  };
  set(recall(key, 0));
  new ResizeObserver(() => {
    line.ariaValueNow = String(Math.round(share() || LEAST));
  }).observe(pane);

  line.onpointerdown = (event) => {
    event.preventDefault();
    line.setPointerCapture(event.pointerId);
  };
  line.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!line.hasPointerCapture(pointerId)) return;
    const pixels = (upright ? clientX : clientY) -
      bench.getBoundingClientRect()[edge];
    set(Math.max(1, percent(edge === "left" ? pixels : -pixels)));
  };
  line.ondblclick = () => set(0);
  line.onkeydown = (event) => {
    const inward = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 };
    const step = inward[event.key as keyof typeof inward];
    if (step) set(share() + STEP * (edge === "left" ? -step : step));
    else if (event.key === "Enter") set(0);
    else return;
    event.preventDefault();
  };
  required("#desk").append(line);
}

export function setUpDividers(): void {
  divide(required("#reader"), "left", "The book’s width");
  divide(required("#feedback"), "bottom", "The verdict’s height");
  divide(required("#side"), "right", "The scene’s width");
}
