// A host of the lab on which a test publishes releases, or pulls the plug.
import {
  cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Page } from "puppeteer-core";
import type { CourseData } from "../../src/web/lab/course";
import { seal } from "../../src/web/lab/offline/seal";
import { SITE } from "./browser";
import { Lab } from "./lab";
import { type Manner, serve, type Server } from "./server";

export class Host implements Manner {
  cacheControl?: string;
  /** The paths that were asked for. */
  asked: string[] = [];
  /** The paths that it fails to serve. */
  down?: RegExp;
  readonly folder = mkdtempSync(join(tmpdir(), "motionlab-"));
  private server?: Server;

  /** Loading the compiler takes seconds, so it may be left out. */
  private constructor(private model: Lab, private compiler: boolean) {}

  static async start(model: Lab, { compiler }: { compiler: boolean }) {
    const host = new Host(model, compiler);
    const server = host.server = await serve(host.folder, host);
    model.t.after(() => {
      server.close();
      rmSync(host.folder, { recursive: true });
    });
    return host;
  }

  admit(path: string): boolean {
    this.asked.push(path);
    return !this.down?.test(path);
  }

  /** Writes a file beside the sites, and returns its place. */
  write(path: string, data: string | Uint8Array): string {
    const place = join(this.folder, path);
    mkdirSync(dirname(place), { recursive: true });
    writeFileSync(place, data);
    return place;
  }

  /** Puts the built site in a folder, with a change to its course. */
  publish(name: string, change?: (course: CourseData) => void): string {
    const site = join(this.folder, name);
    const needless = this.compiler ? /\/(live|source)$/
      : /\/(live|source|packs|stills|drawings)$/;
    cpSync(SITE, site,
      { recursive: true, filter: (path) => !needless.test(path) });
    const read = (path: string) => readFileSync(join(site, path), "utf8");
    const course = JSON.parse(read("lab/course.json")) as CourseData;
    change?.(course);
    this.write(`${name}/lab/course.json`, JSON.stringify(course));
    return seal(site, read("lab/service_worker.js").replace(/.*\n/, "")).id;
  }

  /** A new tab on a site. `prepare` runs in it before the lab does. */
  async tab(name: string, route: string, prepare?: () => void): Promise<Lab> {
    const page = await this.model.page.browser().newPage();
    page.setDefaultTimeout(this.model.page.getDefaultTimeout());
    await page.setViewport(this.model.page.viewport());
    if (prepare) await page.evaluateOnNewDocument(prepare);
    const { name: browser, t } = this.model, faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    const base = `${this.server?.base}${name}/`;
    const open = async (path: string) => void await page.goto(base + path);
    const lab = new Lab({ name: browser, t, page, base, faults, open });
    await lab.open(route);
    return lab;
  }

  /** Runs a step, and closes the tabs that it opened. */
  async step(title: string, body: () => Promise<void>): Promise<void> {
    const pages = (): Promise<Page[]> => this.model.page.browser().pages();
    const before = await pages();
    await this.model.t.test(title, body);
    for (const page of await pages())
      if (!before.includes(page)) await page.close();
  }
}
