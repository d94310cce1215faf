// Links that hold a level, and perhaps a game, after their `#`, which no server is sent.

import { bytesOf, decodeText } from "../../../core/bytes.ts";
import type { Move } from "../../../core/moves.ts";
import { trustedLevel } from "../../../engine/level_text.ts";
import { readTranscript, transcribe } from "../../../engine/moves.ts";
import { isPuzzle, type Level } from "../../../games/game.ts";
import { MOST_CELLS } from "../page.ts";
import { copyButton, html, showDialog } from "./dom.ts";
import { fileText } from "./entry.ts";

export const SHARED = "#level=";
const LONGEST_LINK = 100_000;

/** The two texts are a JSON list, so that a link which is cut short never reads as another level. */
function hashOf(level: Level, moves: readonly Move[]): string {
  const bytes = bytesOf(JSON.stringify([fileText(level), transcribe(level, moves)?.text]));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return SHARED + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** What a link holds, with its game both as moves and as text, or why it cannot be opened. */
export function readLink(hash: string): { level: Level; moves: Move[]; game: string } | string {
  if (hash.length > LONGEST_LINK) return "That link is too long to open.";
  try {
    const [urlSafe] = hash.slice(SHARED.length).split(/[^\w-]/);
    const binary = atob(urlSafe.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    const [text, game] = JSON.parse(decodeText(bytes));
    const level = trustedLevel(String(text)), moves = readTranscript(level, String(game));
    if (level.grid.cells.length > MOST_CELLS) return "That link's level is too large to open.";
    if (moves && isPuzzle(level.game)) return { level, moves, game: String(game) };
  } catch {
    // Whichever step failed, the cause is the same.
  }
  return "That link is cut short or damaged. Ask for it again, and copy all of it.";
}

export function showShare(level: Level, game: readonly Move[] = []): void {
  const withGame = html("input", { type: "checkbox" });
  const link = html("textarea", { readonly: "", "aria-label": "The link" });
  const update = withGame.onchange = (): void => {
    const hash = hashOf(level, withGame.checked ? game : []);
    link.value = hash.length > LONGEST_LINK
      ? "This is too long for a link."
      : location.href.replace(/#.*/, "") + hash;
  };
  update();
  showDialog(
    html("h1", {}, "Share"),
    html(
      "p",
      {},
      "The link holds the whole level. ",
      location.protocol === "file:" &&
        "This page is a file on your computer, so others must put the part from # on after the address of a dozo page, or paste the link into an editor's Open.",
    ),
    game.length > 0 && html("label", {}, withGame, " With my moves"),
    link,
    copyButton(link, "Copy link"),
  );
}
