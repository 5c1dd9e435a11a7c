// What a chapter asks for besides its exercises, and how each part is marked.
import { make } from "../../live/elements";
import type { Chapter, ManualItem } from "../course";
import { addressOf, reportAddress } from "../page/routes";

interface Marked extends ManualItem {
  criteria?: { title: string; points: number }[];
}

const worth = (points: number) => `${points} point${points === 1 ? "" : "s"}`;

function entry(chapter: string, item: Marked): HTMLElement[] {
  const { id, title, points, scene, criteria = [] } = item;
  const href = id === "report" ? reportAddress(chapter, "Report") :
    scene && addressOf("scene", scene);
  return [
    make("dt", {}, href ? make("a", { href }, title) : title,
      `: ${worth(points)}`),
    ...criteria.map((one) => make("dd", {}, `${one.title} (${one.points})`)),
  ];
}

export function whatIsMarked({ name, exercises, manual }: Chapter): Node[] {
  const points = exercises.filter(({ extra }) => !extra)
    .reduce((sum, one) => sum + one.points, 0);
  return [make("h2", {}, "What to hand in"), make("dl", {},
    make("dt", {}, make("a", { href: addressOf("overview") },
      "The required exercises"), `: ${worth(points)}`),
    ...manual.flatMap((item) => entry(name, item)),
    make("dt", {},
      make("a", { href: reportAddress(name, "README") }, "A README")),
    make("dd", {}, "It starts with your name."))];
}
