// Runs before the page is drawn, even in a browser too old for the lab.
import { applyTheme } from "../site/theme";
import { lacks } from "./page/support";

applyTheme();
document.addEventListener("DOMContentLoaded", () => {
  for (const text of lacks()) {
    const notice = document.createElement("p");
    notice.className = "lack";
    notice.textContent = text;
    document.getElementById("lacks")?.appendChild(notice);
  }
});
