// The script of a Help page that is read in a tab of its own.
import { setUpContents } from "../../site/contents";
import { watchScrolling } from "../../site/scrolling";
import { applyTheme, setUpThemeButton } from "../../site/theme";

applyTheme();
document.addEventListener("DOMContentLoaded", () => {
  setUpThemeButton();
  setUpContents();
  watchScrolling(document);
});
