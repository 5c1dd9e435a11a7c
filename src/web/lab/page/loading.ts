// The progress bar of the compiler, which loads while the student reads.
import { button, make, write } from "../../live/elements";

type Load = (tell: (bytes: { done: number; total: number }) => void) =>
  Promise<unknown>;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** Resolves once the compiler is loaded. After a failure it offers a retry. */
export async function showLoading(element: HTMLElement, load: Load) {
  for (;;) {
    const bar = make("progress", { "aria-label": "Loading the compiler" });
    const amount = make("span", { class: "amount" });
    element.replaceChildren(make("span", {}, make("b", {}, "Loading the C " +
      "compiler."), " You can read and type meanwhile."), bar, amount);
    element.hidden = false;
    try {
      await load(({ done, total }) => {
        if (total > 0) bar.value = done / total;
        write(amount, `${megabytes(done)} of ${megabytes(total)} MB`);
      });
      element.hidden = true;
      return;
    } catch (error) {
      await new Promise((again) => element.replaceChildren(
        make("span", { role: "alert", class: "trouble" },
          (error as Error).message), button("Try again", () => again(0))));
    }
  }
}
