import { plainWords } from "../../core/words.ts";
import { printLevel } from "../../engine/level_text.ts";
import { escapeXml } from "../../formats/xml.ts";
import type { Level } from "../../games/game.ts";
import { STYLES } from "./styles.ts";

/** What an exported page holds besides the player's own code. */
export interface WebPack {
  readonly title: string;
  /** What each collection says of itself, which may be the terms on which it is shared. */
  readonly notes: readonly string[];
  readonly levels: readonly WebLevel[];
}

export interface WebLevel {
  /** What a link calls it. No two levels of a pack have the same. */
  readonly id: string;
  /** Its file's name, with `#N` in a collection, for a script's `Level` line. */
  readonly file: string;
  readonly title: string;
  readonly author?: string;
  readonly note?: string;
  readonly text: string;
}

/** The ids of the page's elements that hold the pack and the player's script. */
export const PACK_ID = "pack";
export const SCRIPT_ID = "player";

/** The browser itself then holds the page to asking the network for nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; worker-src blob:";

/** One HTML file that plays some levels. `file` is a level's name without its folder. */
export function pageOf(
  { title, notes }: Omit<WebPack, "levels">,
  levels: readonly { file: string; level: Level }[],
  script: string,
): string {
  const pack: WebPack = { title, notes, levels: webLevels(levels) };
  // With no `<` in it, no text can end the element or start a comment.
  const data = JSON.stringify(pack).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeXml(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
<body>
<noscript>These puzzles need JavaScript.</noscript>
<script type="application/json" id="${PACK_ID}">${data}</script>
<script id="${SCRIPT_ID}">${script}</script>
</html>
`;
}

function webLevels(levels: readonly { file: string; level: Level }[]): WebLevel[] {
  const taken = new Set<string>();
  return levels.map(({ file, level }) => {
    const name = file.replace(/\.[^.#]*(?=(#\d+)?$)/, "");
    const words = plainWords(name);
    // A bare number in a link is always a place in the pack.
    const stem = (/^\d*$/.test(words.join("-")) ? ["level", ...words] : words).join("-");
    let id = stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
    taken.add(id);
    const { title = name, author, note } = level;
    return { id, file, title, author, note, text: printLevel({ ...level, title: undefined }) };
  });
}
