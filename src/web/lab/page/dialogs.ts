// Small modal dialogs. Each is made when it is needed, and removed once closed.
import { button, make, write } from "../../live/elements";

export function showDialog(title: string, ...content: Node[]) {
  const dialog = make("dialog", { class: "ask", "aria-label": title },
    make("h2", {}, title), ...content);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const field = (label: string, control: HTMLElement) =>
  make("label", { class: "field" }, make("span", {}, label), control);

/** Stays open, and shows the reason, for as long as `act` gives one. */
export function ask(title: string, verb: string, fields: HTMLElement[],
  act: () => string | undefined): void {
  const refusal = make("p", { class: "trouble", role: "alert" });
  const form = make("form", {}, ...fields, refusal,
    make("div", { class: "actions" }, button("Cancel", () => dialog.close()),
      make("button", { class: "primary" }, verb)));
  const dialog = showDialog(title, form);
  form.querySelector("input")?.select();
  form.onsubmit = (event) => {
    event.preventDefault();
    write(refusal, act() ?? "");
    if (!refusal.textContent) dialog.close();
  };
}

/** Lets the student pick a file from groups, and narrow them by typing. */
export function chooseFile(groups: [string, string[]][],
  open: (path: string) => void): void {
  const filter = make("input", {
    type: "search", "aria-label": "Part of a name", spellcheck: "false",
    placeholder: "Type part of a name, such as that of a header",
  });
  const list = make("div", { class: "choices" });
  const choice = (path: string) => button(path, () => {
    dialog.close();
    open(path);
  });
  const draw = () => {
    const wanted = filter.value.trim().toLowerCase();
    list.replaceChildren(...groups.flatMap(([title, paths]) => {
      const kept = paths.filter((path) => path.toLowerCase().includes(wanted));
      return kept.length ? [make("h3", {}, title), ...kept.map(choice)] : [];
    }));
    if (!list.firstChild) list.append(make("p", {}, "No file has that name."));
  };
  filter.oninput = draw;
  draw();
  const dialog = showDialog("Open a file", filter, list,
    make("div", { class: "actions" }, button("Cancel", () => dialog.close())));
  dialog.onkeydown = (event) => {
    const stops = [filter, ...list.querySelectorAll("button")];
    const at = stops.indexOf(event.target as HTMLButtonElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[at + step]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  };
}
