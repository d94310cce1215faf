// The browser's storage. Where that is refused or full, what is stored lasts as long as the page.

import { ignoringFailure } from "../../../core/user_error.ts";

const PREFIX = "dozo-1-";
const remembered = new Map<string, string>();

/** Empty where there is nothing. */
export function stored(key: string): string {
  return remembered.get(key) ?? ignoringFailure(() => localStorage.getItem(PREFIX + key)) ?? "";
}

/** Returns whether it will outlast the page. Empty text deletes the key. */
export function store(key: string, text: string): boolean {
  remembered.set(key, text);
  return ignoringFailure(() => {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    return remembered.delete(key);
  }) ?? false;
}

/** What follows `start` in each key that has it. */
export function storedKeys(start: string): string[] {
  const keys = (ignoringFailure(() => Object.keys(localStorage)) ?? []).map((key) =>
    key.replace(PREFIX, "")
  );
  return [...new Set([...keys, ...remembered.keys()])]
    .filter((key) => key.startsWith(start) && stored(key)).map((key) => key.slice(start.length));
}
