// Links to the Help. Each opens a new tab, so that the lab stays as it is.
import { make } from "../../live/elements";
import { siteAddress } from "../../site/dom";
import { helpPath } from "./routes";

export const helpLink = (words: string, anchor = "") =>
  make("a", { href: siteAddress(helpPath("lab", anchor)), target: "_blank" },
    words);

export const memoryWarning = () => make("p", {}, "The staff’s grader sees ",
  helpLink("more memory errors", "what-only-the-desktops-grader-sees"),
  " than the lab’s.");
