// The menus of scenes and of plots, in the playground and in the lab.
import { make } from "./elements";
import type { Player } from "./player";

export function sceneOptions(shelf: { name: string; group: string }[]) {
  const groups = [...new Set(shelf.map((scene) => scene.group))];
  return groups.map((label) => make("optgroup", { label },
    ...shelf.filter((scene) => scene.group === label)
      .map((scene) => make("option", {}, scene.name))));
}

/** It puts itself in the player's bar. */
export class PlotMenu {
  private readonly menu = make("select");

  constructor(private readonly player: Player) {
    player.bar.append(make("label", {}, "Plot ", this.menu));
    this.menu.onchange = () => player.choosePlot(this.menu.value);
  }

  /** The first table is the model's summary; the others may be very long. */
  offer(): void {
    const chosen = this.menu.value;
    const [table, columns] = [...this.player.tables][0] ?? ["", []];
    const offered = columns.filter((column) => column !== "id")
      .map((column) => `${table}.${column}`);
    this.menu.replaceChildren(make("option", { value: "" }, "nothing"),
      ...offered.map((value) =>
        make("option", { value }, value.slice(table.length + 1))));
    this.menu.value = offered.includes(chosen) ? chosen : "";
    this.player.choosePlot(this.menu.value);
  }
}
