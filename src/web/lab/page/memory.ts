// Small things that are good to remember and no loss to forget, such as the
// font's size and the last verdicts. The student's work is not kept here.
import { storageName } from "../offline/names";

const prefix = `${storageName(location.href)} page `;
/** What the browser refused to store lasts until the page is closed. */
const unstored = new Map<string, unknown>();

export function recall<T>(key: string, otherwise: T): T {
  if (unstored.has(key)) return unstored.get(key) as T;
  try {
    const value: unknown = JSON.parse(localStorage.getItem(prefix + key) ?? "");
    return value !== null && typeof value === typeof otherwise ?
      value as T : otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
