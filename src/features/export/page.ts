import { escapeXml } from "../../formats/xml.ts";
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

/** The page draws a whole board at each move. */
export const MOST_CELLS = 40_000;

/** The ids of the page's elements that hold the pack and the player's script. */
export const PACK_ID = "pack";
export const SCRIPT_ID = "player";

/** The browser itself then holds the page to asking the network for nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; worker-src blob:";

/** One HTML file that plays some levels. */
export function pageOf(pack: WebPack, script: string): string {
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
