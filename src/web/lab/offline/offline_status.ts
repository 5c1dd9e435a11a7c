// Has the offline copy made, says when it is ready, and offers a new release.
import { button, make, write } from "../../live/elements";
import type { Work } from "../work/work";
import type { Answer, Question } from "./messages";
import { storageName } from "./names";

type State = Answer["state"] | "unavailable" | "outdated";

const WORDS: Record<State, [short: string, long: string]> = {
  empty: ["", ""],
  filling: ["Preparing for offline use", "The lab is being stored here."],
  ready: ["Works offline", "All of the lab is stored in this browser."],
  full: ["Online only", "There is no room to store the lab."],
  network: ["Not yet offline", "The download stopped. It will go on later."],
  altered: ["Online only", "The server's files differ from this release's."],
  outdated: ["Online only", "Reload to take the new release."],
  unavailable: ["Online only", "This browser does not let the lab store " +
    "itself. It needs service workers, and an https address."],
};

const POLL_MS = 500;
const ANSWER_MS = 30_000;
/** The least time between two looks for a new release. */
const LOOK_MS = 60_000;

const pause = (ms: number) => new Promise((then) => setTimeout(then, ms));

export class OfflineStatus {
  private release = document
    .querySelector("meta[name=release]")?.getAttribute("content") ?? "";
  private words = make("span", { role: "status" });
  private percent = make("span");
  private notice = make("div", { role: "status" });
  private registration?: ServiceWorkerRegistration;
  private looking = Promise.resolve();
  private looked = 0;
  private retry?: ReturnType<typeof setTimeout>;

  /** The copy is made once `loaded` settles, so that it does not compete with
   * the compiler's download. `banner` must always be in sight. */
  constructor(private element: HTMLElement, banner: HTMLElement,
    private work: Work, loaded: Promise<unknown>) {
    element.classList.add("offline-status");
    element.append(this.words, this.percent);
    banner.append(this.notice);
    if (this.release) void this.start(loaded);
  }

  private async start(loaded: Promise<unknown>): Promise<void> {
    await this.takeWaitingRelease().catch(() => undefined);
    await loaded.catch(() => undefined);
    const lookAgain = () => {
      if (!document.hidden && Date.now() - this.looked > LOOK_MS)
        void this.look();
    };
    addEventListener("online", () => void this.look());
    document.addEventListener("visibilitychange", lookAgain);
    setInterval(lookAgain, 10 * LOOK_MS);
    this.work.watch(() => {
      // Code that did not fit may have taken the copy's room.
      if (this.work.trouble === "full") this.checkCopy().catch(() => undefined);
    });
    await this.look();
  }

  /** A reload alone does not let a waiting release in. */
  private async takeWaitingRelease(): Promise<void> {
    const found = await navigator.serviceWorker.getRegistration();
    if (found?.scope !== new URL(".", location.href).href) return;
    this.registration = found;
    if (found.waiting && await this.makeWay()) location.reload();
  }

  private async checkCopy(): Promise<void> {
    if (!await caches.has(storageName(location.href))) this.show("full");
  }

  /** A look that is under way may have missed what prompts this one. */
  private look(): Promise<void> {
    this.looked = Date.now();
    return this.looking = this.looking.then(() => this.lookOnce());
  }

  private async lookOnce(): Promise<void> {
    await this.fill().catch(() =>
      this.show(this.registration?.active ? "network" : "unavailable"));
    if (this.element.dataset.state === "network") {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => void this.look(), LOOK_MS);
    }
    const latest = await fetch("release.json", { cache: "no-store" })
      .then(async (response) => (await response.json() as { id?: string }).id)
      .catch(() => undefined);
    if (latest && latest !== this.release) {
      await this.fetchRelease().catch(() => undefined);
      this.offer();
    }
  }

  private async fill(): Promise<void> {
    this.registration ??=
      await navigator.serviceWorker.register("service_worker.js");
    const worker = await this.ownWorker(this.registration);
    if (!worker) return this.show("outdated");
    if (this.work.trouble === "full") return this.checkCopy();
    let answer = await this.ask(worker, "fill");
    while (answer.state === "filling" || answer.state === "empty") {
      await pause(POLL_MS);
      // A worker that the browser stopped is "empty" again.
      const want = answer.state === "empty" ? "fill" : "state";
      answer = await this.ask(worker, want);
      this.show(answer.state, answer.part);
    }
    this.show(answer.state);
  }

  /** The active worker, if it is of this page's release or can be made so. */
  private async ownWorker(registration: ServiceWorkerRegistration) {
    const isOwn = async (worker: ServiceWorker | null) =>
      !!worker && (await this.ask(worker, "state")).release === this.release;
    const { active, installing, waiting } = registration;
    await activation(active ?? installing ?? waiting);
    if (await isOwn(registration.active)) return registration.active;
    await this.fetchRelease().catch(() => undefined);
    return await isOwn(registration.waiting) && await this.makeWay()
      ? registration.active : null;
  }

  private async fetchRelease(): Promise<void> {
    await this.registration?.update();
    const worker = this.registration?.installing;
    // Questions keep the browser from stopping it during a long download.
    while (worker?.state === "installing") {
      this.ask(worker, "state").catch(() => undefined);
      await pause(POLL_MS);
    }
  }

  /** False if other tabs still need the old release. */
  private async makeWay(): Promise<boolean> {
    const { waiting, active } = this.registration ?? {};
    const worker = waiting ?? active;
    if (!worker) return true;
    if ((await this.ask(worker, "make way")).shared) return false;
    await activation(worker);
    return true;
  }

  private offer(): void {
    if (this.notice.hasChildNodes()) return;
    const advice = make("span", {}, "Reload when it suits you. " +
      "Your work stays as it is.");
    const reload = async () => {
      if (!await this.work.saved() && !confirm("Some of your work is not " +
        "saved, and is lost unless you have exported it. Reload?")) return;
      if (await this.makeWay().catch(() => true)) location.reload();
      else write(advice, "Close the lab's other tabs first, and then reload.");
    };
    this.notice.append(make("div", { class: "work-notice" },
      make("p", {}, make("strong", {}, "There is a new release of the lab. "),
        advice), button("Reload", reload)));
  }

  private ask(worker: ServiceWorker, want: Question["want"]): Promise<Answer> {
    const { port1, port2 } = new MessageChannel();
    const controlled = !!navigator.serviceWorker.controller;
    worker.postMessage(
      { want, release: this.release, controlled } satisfies Question, [port2]);
    return new Promise((then, fail) => {
      port1.onmessage = ({ data }: MessageEvent<Answer>) => then(data);
      setTimeout(() => fail(new Error("The worker is silent.")), ANSWER_MS);
    });
  }

  private show(state: State, part = 0): void {
    const [short, long] = WORDS[state];
    this.element.dataset.state = state;
    this.element.title = long;
    write(this.words, short);
    write(this.percent,
      state === "filling" ? `: ${Math.floor(100 * part)}%` : "");
  }
}

async function activation(worker: ServiceWorker | null): Promise<void> {
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((then) =>
      worker.addEventListener("statechange", then, { once: true }));
  }
}
