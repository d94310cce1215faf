// The entry of an exported page's script, which `deno task build` bundles. It runs as the page, and
// again as the worker that finds hints.
import { trustedLevel } from "../../../engine/level_text.ts";
import { THEMES } from "../../../games/themes.ts";
import { answerHint, type HintRequest } from "../../solve/run.ts";
import { PACK_ID, type WebPack } from "../page.ts";
import { html, svg } from "./dom.ts";
import { type Entry, entryAt } from "./entry.ts";
import { LevelPage } from "./level_page.ts";
import { menuOf, notesOf } from "./menu.ts";

function openPack(): void {
  const pack: WebPack = JSON.parse(document.getElementById(PACK_ID)?.textContent ?? "");
  const entries = pack.levels.map((written): Entry => {
    const level = trustedLevel(written.text);
    return { ...written, level, themes: THEMES[level.game.name] };
  });
  const patterns = new Set(entries.flatMap(({ themes }) => themes.svgTheme.patterns));
  const root = html("div");
  document.body.append(
    svg("svg", { class: "patterns", "aria-hidden": "true" }, [...patterns].join("")),
    root,
  );

  let open = new AbortController();
  let latest: Entry | undefined;
  const route = (): void => {
    open.abort();
    open = new AbortController();
    document.querySelector("dialog")?.close();
    const entry = entries.length === 1 ? entries[0] : entryAt(location.hash, entries);
    document.title = entry && entries.length > 1 ? `${entry.title} · ${pack.title}` : pack.title;
    if (entry) {
      const index = entries.indexOf(latest = entry);
      const isFirstOfGame = entries.find(({ level }) => level.game === entry.level.game) === entry;
      const place = {
        number: index + 1,
        count: entries.length,
        next: entries[index + 1],
        isFirstOfGame,
      };
      root.replaceChildren(new LevelPage(entry, place, open.signal).element);
      if (entries.length === 1) root.querySelector("footer")?.append(...notesOf(pack));
      root.querySelector<HTMLElement>(".board")?.focus();
    } else {
      root.replaceChildren(menuOf(pack, entries, open.signal));
      const card = latest && root.querySelectorAll("a")[entries.indexOf(latest)];
      card?.setAttribute("aria-current", "true");
      // Going back restores the old scroll and focus after this, so the card waits its turn.
      if (location.hash.length <= 1) setTimeout(() => card?.focus());
    }
  };
  addEventListener("hashchange", route);
  route();
}

if (typeof document === "undefined") {
  onmessage = ({ data }: MessageEvent<HintRequest>) => postMessage(answerHint(data));
} else openPack();
