// Makes the pages of the manual into the lab's Help.
import MarkdownIt from "markdown-it";

const parser = new MarkdownIt({ html: true }), { escapeHtml } = parser.utils;
type Token = ReturnType<typeof parser.parse>[number];

// What is too wide scrolls sideways, as in the book.
const { rules } = parser.renderer;
rules.table_open = () => '<div class="table scrolls"><table>';
rules.table_close = () => "</table></div>\n";
rules.fence = rules.code_block = (tokens, i) => '<pre class="scrolls"><code>' +
  `${escapeHtml(tokens[i].content)}</code></pre>\n`;

interface Heading {
  tag: string;
  id: string;
  words: string;
}

interface Page {
  name: string;
  title: string;
  headings: Heading[];
  html: string;
}

/** Gives each heading the anchor that GitHub gives it. */
function nameHeadings(tokens: Token[]): Heading[] {
  const taken = new Set<string>();
  return tokens.flatMap((token, i) => {
    if (token.type !== "heading_open") return [];
    const words = (tokens[i + 1].children ?? [])
      .map(({ type, content }) => type === "html_inline" ? "" : content)
      .join("");
    const stem = words.toLowerCase().replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    let id = stem;
    for (let n = 1; taken.has(id); n++) id = `${stem}-${n}`;
    taken.add(id);
    token.attrSet("id", id);
    return { tag: token.tag, id, words };
  });
}

/** A picture, or a link to what the Help lacks, leaves only its words. */
function mendLinks(inline: Token[], names: string[]): Token[] {
  let kept = true;
  return inline.flatMap((token) => {
    if (token.type === "image") return token.children ?? [];
    if (token.type === "link_open") {
      const href = String(token.attrGet("href"));
      const [, name, hash = ""] = /^([^#]+)\.md(#.*)?$/.exec(href) ?? [];
      if (names.includes(name)) token.attrSet("href", `${name}.html${hash}`);
      kept = names.includes(name) || /^(#|https?:)/.test(href);
    }
    return kept || !token.type.startsWith("link_") ? token : [];
  });
}

function readPage(name: string, text: string, names: string[]): Page {
  // As in a hand-out, commands name the student's simulator.
  const tokens = parser.parse(text.replaceAll(" CODE=solutions", "")
    .replaceAll("build/solutions/", "build/starter/"), {});
  const headings = nameHeadings(tokens);
  for (const token of tokens)
    token.children &&= mendLinks(token.children, names);
  return {
    name, headings, title: headings[0]?.words ?? name,
    html: parser.renderer.render(tokens, parser.options, {}),
  };
}

const linkTo = ({ name, title }: Page, present: Page) =>
  `<a href="${name}.html"${name === present.name ? ' aria-current="page"' : ""
  }>${escapeHtml(title)}</a>`;

function contents(pages: Page[], present: Page): string {
  const sections = present.headings.filter(({ tag }) => tag === "h2")
    .map(({ id, words }) =>
      `<li><a href="#${id}">${escapeHtml(words)}</a></li>`);
  return pages.map((page) => `<li>${linkTo(page, present)}${page !== present ?
    "" : `<ol class="sections">${sections.join("")}</ol>`}</li>`).join("");
}

/** Takes Markdown and gives HTML, each by its page's name. `frame` is
 * frame.html. */
export function makeHelp(texts: Map<string, string>,
  frame: string): Map<string, string> {
  const names = [...texts.keys()];
  const pages = [...texts].map(([name, text]) => readPage(name, text, names));
  return new Map(pages.map((page) => {
    const parts: Record<string, string> = {
      title: escapeHtml(page.title),
      contents: contents(pages, page),
      pages: pages.map((other) => linkTo(other, page)).join(" · "),
      text: page.html,
    };
    return [page.name,
      frame.replace(/\{\{(\w+)\}\}/g, (_, part: string) => parts[part])];
  }));
}
