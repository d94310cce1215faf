// The entry of an exported page's script, which `deno task build` bundles. It runs as the page, and
// again as its worker.

import { trustedLevel } from "../../../engine/level_text.ts";
import { THEMES } from "../../../games/themes.ts";
import { designOf } from "../editor/design.ts";
import { draftAt, draftsSection, editNew, trialOf } from "../editor/drafts.ts";
import { EditorPage } from "../editor/editor_page.ts";
import { PACK_ID, type WebPack } from "../page.ts";
import { html, svg } from "./dom.ts";
import { type Entry, entryAt, entryOf, linkTo } from "./entry.ts";
import { LevelPage } from "./level_page.ts";
import { type LevelContext, LEVELS } from "./level_view.ts";
import { readLink, SHARED } from "./link.ts";
import { menuOf, notesOf } from "./menu.ts";
import { serveJobs } from "./worker.ts";

/** Shows whatever the address names after its `#`. */
class Pages {
  readonly #pack: WebPack;
  readonly #entries: readonly Entry[];
  readonly #root: HTMLElement = html("div");
  #open = new AbortController();
  /** The level that was last played, which the menu marks. */
  #latest?: Entry;

  constructor(pack: WebPack) {
    this.#pack = pack;
    this.#entries = pack.levels.map((written) => entryOf(trustedLevel(written.text), written));
    const patterns = new Set(Object.values(THEMES).flatMap(({ svgTheme }) => svgTheme.patterns));
    document.body.append(
      svg("svg", { class: "patterns", "aria-hidden": "true" }, [...patterns].join("")),
      this.#root,
    );
  }

  route(): void {
    this.#open.abort();
    this.#open = new AbortController();
    document.querySelector("dialog")?.close();
    const { hash } = location, entries = this.#entries, { hasEditor } = this.#pack;
    if (hash.startsWith(SHARED)) return this.#openLink(hash);
    const draft = hasEditor && draftAt(hash);
    if (draft && draft.mode === "edit") {
      const editor = new EditorPage(draft.id, draft.design, this.#open.signal);
      return this.#show(draft.design.title, editor.element);
    }
    const trial = draft && trialOf(draft);
    if (trial) return this.#play(trial.entry, trial.context);

    if (entries.length === 1 && !hasEditor) {
      this.#latest = entries[0];
      this.#play(entries[0], {});
      return this.#root.append(notesOf(this.#pack));
    }
    const entry = entryAt(hash, entries);
    if (!entry) {
      return this.#showMenu(hash.length > 1 ? "That link names no level of this pack." : undefined);
    }
    const number = entries.indexOf(this.#latest = entry) + 1, next = entries[number];
    const onward = next
      ? { label: "Next level", href: linkTo(next) }
      : { ...LEVELS, label: "All levels" };
    this.#play(entry, { place: `${number} of ${entries.length}`, onward, back: LEVELS });
  }

  #openLink(hash: string): void {
    const held = readLink(hash);
    if (typeof held === "string") return this.#showMenu(held);
    const { level, moves, game } = held;
    const shown = moves.length > 0 ? { name: "the link's game", moves } : undefined;
    this.#play(entryOf(level, { solution: game }), { back: LEVELS, shown });
  }

  #play(entry: Entry, context: LevelContext): void {
    const edit = this.#pack.hasEditor
      ? () => editNew(designOf(entry.level, entry.solution))
      : undefined;
    this.#show(entry.title, new LevelPage(entry, { edit, ...context }, this.#open.signal).element);
  }

  #show(title: string, page: HTMLElement): void {
    document.title = [...new Set([title, this.#pack.title])].filter(Boolean).join(" · ");
    this.#root.replaceChildren(page);
    page.querySelector<HTMLElement>(".board")?.focus();
  }

  #showMenu(fault?: string): void {
    const { signal } = this.#open;
    const drafts = this.#pack.hasEditor ? draftsSection(signal) : undefined;
    this.#show("", menuOf(this.#pack, this.#entries, { fault, drafts }, signal));
    const card = this.#latest &&
      this.#root.querySelector<HTMLElement>(`a[href="${linkTo(this.#latest)}"]`);
    card?.setAttribute("aria-current", "true");
    // Going back restores the old scroll and focus after this, so the card waits its turn.
    if (!fault) setTimeout(() => card?.focus());
  }
}

if (typeof document === "undefined") serveJobs();
else {
  const pages = new Pages(JSON.parse(document.getElementById(PACK_ID)?.textContent ?? ""));
  addEventListener("hashchange", () => pages.route());
  pages.route();
}
