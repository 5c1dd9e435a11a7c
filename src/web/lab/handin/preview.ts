// Shows Markdown as src/grader/class/markdown.c does for the staff: CommonMark
// with tables and formulas, in which HTML and links are only text. The elements
// are made one by one, so nothing that a student types is ever read as markup.
import katex from "katex";
import MarkdownIt from "markdown-it";
import { typeset } from "../../../grader/class/marking/web/formulas.js";
import { make } from "../../live/elements";

/** Gives the picture that a link names, if the submission will hold it. */
export type FindPicture = (link: string, alt: string) => Node | undefined;

const parser = new MarkdownIt("commonmark").enable("table");
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (link) => link;
type Token = ReturnType<typeof parser.parse>[number];

/** What is no formula, and then in a group what is. */
const CODE_OR_FORMULA = new RegExp([
  /^ *(```|~~~)[^]*?(?:^ *\1|(?![^]))|`[^`\n]+`|\\[$\\]/,
  /(\$\$(?:[^`$\n]|\n(?!\n))+\$\$|\$[^`$ \t\n](?:[^`$\n]{0,999}[^`$ \t\n])?\$(?!\d)|\\\([^`\n]{1,999}?\\\)|^\\\[\s[^`]{1,999}?\\\]$)/,
].map(({ source }) => source).join("|"), "gm");

/** A formula passes through the parser as its number, between two of these. */
const MARK = "\u{F0000}";

class Page {
  private readonly formulas: string[] = [];

  constructor(private readonly find: FindPicture) {}

  render(text: string): HTMLElement {
    const disguised = text.replaceAll(MARK, "?")
      .replace(/^<!-- Tangled from.*/, "")
      .replace(CODE_OR_FORMULA, (all, _fence, formula?: string) =>
        formula ? MARK + (this.formulas.push(formula) - 1) + MARK : all);
    const root = make("div", { class: "prose" });
    this.fill(root, parser.parse(disguised, {}));
    return root;
  }

  private words(text: string): (Node | string)[] {
    return text.split(MARK).map((part, i) => i % 2
      ? make("code", { class: "math" }, this.formulas[+part] ?? "") : part);
  }

  private target(token: Token, name: string): (Node | string)[] {
    return this.words(` (${String(token.attrGet(name)).slice(0, 300)})`);
  }

  private picture(token: Token): (Node | string)[] {
    const words = make("span");
    this.fill(words, token.children ?? []);
    const found = this.find(String(token.attrGet("src")), words.textContent);
    if (found) return [found];
    return [...words.childNodes, ...this.target(token, "src")];
  }

  private leaf(token: Token): (Node | string)[] {
    const { type, content, info } = token;
    if (type === "image") return this.picture(token);
    if (type === "softbreak") return ["\n"];
    if (type === "hardbreak") return [make("br"), "\n"];
    if (type === "hr") return [make("hr")];
    if (type === "code_inline")
      return [make("code", {}, ...this.words(content))];
    if (!token.block) return this.words(content);
    const kind: Record<string, string> =
      /^\s*math\b/.test(info) ? { class: "language-math" } : {};
    return [make("pre", {}, make("code", kind, ...this.words(content)))];
  }

  private fill(root: Element, tokens: Token[]): void {
    const open = [root];
    let link: Token | undefined;
    for (const token of tokens.filter(({ hidden }) => !hidden)) {
      const parent = open.at(-1)!;
      if (token.type === "inline") this.fill(parent, token.children ?? []);
      else if (token.type === "link_open") link = token;
      else if (token.type === "link_close")
        parent.append(...this.target(link!, "href"));
      else if (token.nesting < 0) open.pop();
      else if (token.nesting === 0) parent.append(...this.leaf(token));
      else open.push(parent.appendChild(container(token)));
    }
  }
}

function container(token: Token): Element {
  const element = document.createElement(token.tag);
  const start = token.attrGet("start");
  const align = /left|center|right/.exec(String(token.attrGet("style")));
  if (start !== null) element.setAttribute("start", String(start));
  if (align) element.setAttribute("align", align[0]);
  return element;
}

export function render(text: string, find: FindPicture): HTMLElement {
  const root = new Page(find).render(text);
  typeset(root, katex);
  return root;
}
