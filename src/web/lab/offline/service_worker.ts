// Serves one release of the lab from its offline copy. A later release has a
// worker of its own, which waits until no open tab needs this one.
import { Copy } from "./copy";
import type { Answer, Question, Release } from "./messages";

// TypeScript's types for service workers cannot be loaded beside the DOM's.
interface Lasting extends Event {
  waitUntil(promise: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & MessageEvent<Question>;
  fetch: { request: Request; respondWith(answer: Promise<Response>): void };
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name,
    listener: (event: Events[Name]) => void): void;
};

/** seal.ts puts this before the bundle. */
declare const RELEASE: Release;

const { registration } = self, { scope } = registration;
const copy = new Copy(RELEASE, scope);

/** The first worker fills its copy when the page asks. A later one must be
 * whole before it takes over, unless there is no room for both. */
async function install(): Promise<void> {
  if (!registration.active) return;
  await copy.fill();
  if (copy.state !== "ready" && copy.state !== "full")
    throw new Error(`The release was not fetched whole: ${copy.state}.`);
}

async function activate(): Promise<void> {
  if (!registration.installing) await copy.prune().catch(() => undefined);
  await self.clients.claim();
}

async function answer(event: Events["message"]): Promise<void> {
  const { want, release, controlled } = event.data;
  const tabs =
    await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const shared = tabs.filter(({ url }) => url.startsWith(scope)).length > 1;
  const isOurs = release === RELEASE.id;
  let work: Promise<unknown> | undefined;
  if (want === "fill" && isOurs) {
    work = Promise.all([copy.fill(), controlled || self.clients.claim()]);
  } else if (want === "make way" && !shared) {
    if (registration.waiting) work = self.skipWaiting();
    else if (isOurs) await copy.unseal().catch(() => undefined);
  }
  const { state, part } = copy;
  event.ports[0].postMessage(
    { release: RELEASE.id, state, part, shared } satisfies Answer);
  await work;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (request.method !== "GET" || !copy.has(address)) return;
  event.respondWith(copy.find(address).catch(() => undefined)
    .then((found) => found ?? fetch(request)));
});
