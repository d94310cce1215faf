import { plainWords } from "../../core/words.ts";
import { printLevel } from "../../engine/level_text.ts";
import { escapeXml } from "../../formats/xml.ts";
import type { Level } from "../../games/game.ts";
import { STYLES } from "./styles.ts";

/** What an exported page holds besides the player's own code. */
export interface WebPack {
  readonly title: string;
  /** What each collection says of itself, which may be its terms. `file` is set in a pack of several. */
  readonly notes: readonly { readonly file?: string; readonly text: string }[];
  readonly hasEditor: boolean;
  readonly levels: readonly WebLevel[];
}

export interface WebLevel {
  /** What a link calls it. No two levels of a pack have the same. */
  readonly id: string;
  /** Its file's name, with `#N` in a collection, for a script's `Level` line. */
  readonly file?: string;
  readonly title: string;
  readonly author?: string;
  readonly note?: string;
  readonly text: string;
  /** Only for the editor, which mends it after an edit. A page for players holds no solution. */
  readonly solution?: string;
}

/** A level to put in a page. `name` is that of its file, without the folder. */
export interface Exported extends Pick<WebLevel, "file" | "solution"> {
  readonly name: string;
  readonly level: Level;
}

/** The page draws a whole board at each move. */
export const MOST_CELLS = 40_000;

/** The ids of the page's elements that hold the pack and the player's script. */
export const PACK_ID = "pack";
export const SCRIPT_ID = "player";

/** The browser itself then holds the page to asking the network for nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; worker-src blob:";

/** One HTML file that plays some levels. */
export function pageOf(
  about: Omit<WebPack, "levels">,
  levels: readonly Exported[],
  script: string,
): string {
  const pack: WebPack = { ...about, levels: webLevels(levels) };
  // With no `<` in it, no text can end the element or start a comment.
  const data = JSON.stringify(pack).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeXml(pack.title)}</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
<body>
<noscript>These puzzles need JavaScript.</noscript>
<script type="application/json" id="${PACK_ID}">${data}</script>
<script id="${SCRIPT_ID}">${script}</script>
</html>
`;
}

function webLevels(levels: readonly Exported[]): WebLevel[] {
  const taken = new Set<string>();
  return levels.map(({ name: fullName, level, ...rest }) => {
    const name = fullName.replace(/\.[^.#]*(?=(#\d+)?$)/, "");
    const words = plainWords(name);
    // A bare number in a link is always a place in the pack.
    const stem = (/^\d*$/.test(words.join("-")) ? ["level", ...words] : words).join("-");
    let id = stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
    taken.add(id);
    const { title = name, author, note } = level;
    return { id, ...rest, title, author, note, text: printLevel({ ...level, title: undefined }) };
  });
}
