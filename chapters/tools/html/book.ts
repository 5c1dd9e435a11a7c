// What the weaver knows of the book: its pages, and whatever one page says of
// another.
import type { Chunks } from "./code";
import type { Exercise, Mark } from "./exercises";
import { Flow } from "./flow";
import { Names, withoutTags } from "./markup";
import type { Picture } from "./pictures";
import type { Still } from "./stills";
import type { Node, Place } from "./syntax";

export interface Options {
  edition: "student" | "instructor";
  /** The chapters' folders, such as 0-warmup. */
  folders: string[];
  /** The folders of the site, of the weaver's own files, of the notes'
   * figures, and of the tangled chapters. */
  site: string;
  work: string;
  notes: string;
  tangled: string;
  /** Whether videos stand in for live figures. */
  videos: boolean;
}

/** What a reference prints, and where it leads. */
export interface Target {
  number: string;
  url: string;
}

/** What a search can find. Its title is HTML. */
export interface Topic {
  title: string;
  url: string;
  page: Page;
}

export class Page {
  readonly flow = new Flow();
  readonly anchors = new Names("text", "contents");
  readonly sections: Page[] = [];
  readonly footnotes: string[] = [];
  optional = false;

  /** `number` may be empty, `title` is HTML, and a section has a `parent`. */
  constructor(readonly url: string, readonly number: string,
    readonly title: string, readonly parent?: Page) {}
}

/** A chapter's folder, or the pages of chapters/book/. */
export class Chapter {
  readonly measured = new Map<string, Node[]>();
  readonly chunks: Chunks = new Map();
  readonly exercises: Exercise[] = [];
  readonly marks: Mark[] = [];
  stills = new Map<string, Still>();
  /** The first picture that it renders. */
  cover?: string;
  /** What a course file says of deadlines. */
  terms = "";

  constructor(readonly name: string, readonly folder = "") {}
}

/** A place where the text introduces, defines or merely uses something. */
export interface Mention {
  url: string;
  page: Page;
  defines: boolean;
}

export class Book {
  readonly pages: Page[] = [];
  readonly chapters: Chapter[] = [];
  readonly pageNames = new Names("index", "playground", "licenses");
  readonly labels = new Map<string, Target>();
  /** The first place that cites each work, and then its number. */
  readonly citations = new Map<string, Place>();
  readonly works = new Map<string, Target>();
  readonly subjects: (Mention & { key: string })[] = [];
  readonly identifiers = new Map<string, Mention[]>();
  readonly pictures: Picture[] = [];
  readonly topics: Topic[] = [];
  /** The files that the pages show, by their paths in the site. */
  readonly files = new Map<string, string>();
  /** The stills that need a video, by the video's path in the site. */
  readonly films = new Map<string, Still[]>();
  /** For the lab: the address of the text on a student's file, by its path,
   * and of a chapter's picture, by "cover NAME". */
  readonly places = new Map<string, string>();
  /** The title page's lines from a course file. */
  course = "";
  private readonly promises: { html: () => string; words?: () => string }[] =
    [];

  constructor(readonly options: Options) {}

  /** Stands for HTML that can be written only when the whole book is read.
   * `words` is what a search sees, if that is not the HTML's text. */
  later(html: () => string, words?: () => string): string {
    return `<!--${this.promises.push({ html, words }) - 1}-->`;
  }

  resolve(html: string, forSearch = false): string {
    return html.replace(/<!--(\d+)-->/g, (_, index: string) => {
      const { html, words } = this.promises[Number(index)];
      return this.resolve((forSearch ? words ?? html : html)(), forSearch);
    });
  }

  words(html: string): string {
    return withoutTags(this.resolve(html, true));
  }
}
