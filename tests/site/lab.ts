// Drives the lab's page as a student does: by its addresses, buttons and keys.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { TestContext } from "node:test";
import type { default as Axe } from "axe-core";
import type { ElementHandle, KeyInput, Page } from "puppeteer-core";
import { type BrowserName, inEachBrowser, type Visit } from "./browser";

declare const axe: typeof Axe;

export interface Verdict {
  /** As in the grader's JSON, or "" if there is none. */
  status: string;
  /** Such as "5/5". */
  score: string;
  text: string;
  outdated: boolean;
}

export class Lab {
  readonly name: BrowserName;
  readonly t: TestContext;
  readonly page: Page;
  readonly base: string;
  readonly faults: string[];

  /** For a second tab, give a visit with another page. */
  constructor(visit: Visit) {
    ({ name: this.name, t: this.t, page: this.page } = visit);
    ({ base: this.base, faults: this.faults } = visit);
  }

  /** `route` is what follows the #, such as "exercise=warmup/fall". The page
   * is loaded only if it is not open. This does not wait for the compiler. */
  async open(route = "exercises"): Promise<void> {
    const { page } = this, address = `${this.base}lab/index.html`;
    if (page.url().startsWith(address)) {
      await page.evaluate((route) => new Promise((done) => {
        location.hash = route;
        setTimeout(done, 50);
      }), route);
    } else await page.goto(`${address}#${route}`);
    await page.waitForSelector("body[data-stage]");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.waitForSelector("body[data-stage]");
  }

  /** Waits for the compiler. */
  async ready(): Promise<void> {
    await this.page.waitForSelector('body[data-stage="ready"]');
  }

  /** Presses keys together, such as "Control+s". */
  async press(chord: string): Promise<void> {
    const keys = chord.split("+") as KeyInput[], { keyboard } = this.page;
    for (const key of keys) await keyboard.down(key);
    for (const key of keys.reverse()) await keyboard.up(key);
  }

  /** Clicks the visible button or link with these words, or this label. */
  async click(words: string, within = "body"): Promise<void> {
    const control = await this.page.waitForFunction((words, within) =>
      [...document.querySelectorAll(`${within} :is(button, a, label)`)]
        .find((one) => one.checkVisibility() &&
          [one.textContent?.trim(), one.ariaLabel].includes(words)),
    {}, words, within);
    await (control as ElementHandle).click();
  }

  /** Pastes this over all that the editor holds. */
  async type(text: string): Promise<void> {
    await this.page.focus("#editor .cm-content");
    await this.press("Control+a");
    await this.page.$eval("#editor .cm-content", (content, text) => {
      // Firefox hides the data of a ClipboardEvent that a script has made.
      content.dispatchEvent(Object.assign(
        new Event("paste", { bubbles: true, cancelable: true }),
        { clipboardData: { getData: () => text } }));
    }, text);
  }

  /** All that the editor holds, in view or not. */
  async text(): Promise<string> {
    await this.page.focus("#editor .cm-content");
    await this.press("Control+a");
    const text = await this.page.$eval("#editor .cm-content", (content) => {
      let copied = "";
      const setData = (_: string, text: string) => (copied = text);
      content.dispatchEvent(Object.assign(
        new Event("copy", { bubbles: true, cancelable: true }),
        { clipboardData: { clearData() {}, setData } }));
      return copied;
    });
    await this.press("ArrowLeft");
    return text;
  }

  /** Presses Ctrl+S, and waits for the verdict. */
  async save(): Promise<Verdict> {
    await this.press("Control+s");
    return this.verdict();
  }

  /** Waits until nothing is being graded for the student. */
  async verdict(): Promise<Verdict> {
    await this.page.waitForSelector("#verdict:not(.busy)");
    return this.page.$eval("div#verdict", (verdict) => ({
      status: verdict.dataset.state ?? "",
      score: verdict.querySelector(".score")?.textContent ?? "",
      text: verdict.innerText,
      outdated: verdict.classList.contains("outdated"),
    }));
  }

  /** The text of each line that has an error or a warning at it. */
  marked(): Promise<string[]> {
    return this.page.$$eval(
      "#editor .cm-line:has(.cm-lintRange, .cm-lintPoint)",
      (lines) => lines.map((line) => line.textContent?.trim() ?? ""));
  }

  /** Waits until an element's text matches, and returns that text. */
  async says(selector: string, pattern: RegExp): Promise<string> {
    const found = await this.page.waitForFunction((selector, source) =>
      [...document.querySelectorAll<HTMLElement>(selector)]
        .map(({ innerText }) => innerText).find((text) => text.match(source)),
    { polling: 100 }, selector, pattern.source);
    return await found.jsonValue() ?? "";
  }

  /** Axe's findings of any weight against WCAG, and sideways scrolling. */
  async findings(): Promise<string[]> {
    await this.page.evaluate(readFileSync(
      createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    return this.page.evaluate(async () => {
      await document.fonts.ready;
      const { scrollWidth, clientWidth } = document.documentElement;
      const { violations } = await axe.run({ exclude: ".katex-html" }, {
        resultTypes: ["violations"], preload: false,
        runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
      });
      return [
        ...(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []),
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
      ];
    });
  }
}

/** The window is a Chromebook's. */
export function inEachLab(body: (lab: Lab) => Promise<void>): void {
  inEachBrowser(async (visit) => {
    await visit.page.setViewport({ width: 1366, height: 768 });
    await body(new Lab(visit));
  });
}
