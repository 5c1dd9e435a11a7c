export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name, className: string, ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Finds what the weaver puts on every page. */
export function required<T extends HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Handles an event for all that match, now or later. */
export function delegate<T extends HTMLElement>(type: string, selector: string,
  handle: (target: T, event: Event) => void): void {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element &&
      event.target.closest<T>(selector);
    if (target) handle(target, event);
  });
}

/** A page that is not at the site's root names that in its data-root. */
export function siteAddress(path: string): string {
  const { root = "." } = document.documentElement.dataset;
  return new URL(path, new URL(root, document.baseURI)).href;
}

/** Loads a module of the site. */
export async function load<Module>(path: string): Promise<Module> {
  return await import(siteAddress(path)) as Module;
}
