import { basename } from "node:path";
import { counted, grouped } from "../../core/words.ts";
import { nameOf, nameOfRef, type Selection } from "../../system/input.ts";
import { type LoadedLevel, loadLevel, loadPack } from "../../system/load.ts";
import type { TerminalApp } from "../../terminal/app.ts";
import type { MenuItem } from "../../terminal/menu.ts";
import type { Notice } from "../../terminal/screen.ts";
import { bestMoves } from "../../terminal/saved_games.ts";
import { isBegun, type PlayOptions } from "../../terminal/session.ts";
import { playLevel } from "./on_screen.ts";

interface Entry extends MenuItem {
  readonly solved: boolean;
}

/** Lists some levels, and plays on from the one chosen until the player leaves. */
export async function playPack(
  app: TerminalApp,
  options: PlayOptions,
  name: string,
  selections: readonly Selection[],
): Promise<void> {
  const levels = loadPack(selections);
  const items = levels.map(entryFor);
  let cursor: number | undefined = Math.max(0, items.findIndex(({ solved }) => !solved));
  let notice: Notice | undefined;
  for (;;) {
    const solved = items.filter((item) => item.solved).length;
    const title = `${name}: ${grouped(solved)} of ${counted(items.length, "level")} solved`;
    cursor = await app.choose({ title, items, cursor, notice });
    if (cursor === undefined) return;
    notice = undefined;
    for (let onward = true; onward;) {
      // It is read again, since it may have been edited while the list was open.
      const { ref, file, errors }: LoadedLevel = loadLevel(levels[cursor].ref);
      if (!file) {
        notice = {
          tone: "bad",
          text: `${nameOf(ref.input)}:${errors[0].line}: ${errors[0].message}`,
        };
        break;
      }
      const isLast: boolean = cursor === levels.length - 1;
      const request = { level: file.level, ref, onward: isLast ? "all levels" : "next level" };
      onward = await playLevel(app, options, request) && !isLast;
      items[cursor] = entryFor(loadLevel(ref), cursor);
      if (onward) cursor++;
    }
  }
}

function entryFor({ ref, draft, file }: LoadedLevel, index: number): Entry {
  const level = file?.level;
  const label = `${String(index + 1).padStart(2)}  ` +
    (level?.title ?? draft?.title ?? basename(nameOfRef(ref)));
  if (!level) return { label, solved: false, note: { tone: "bad", text: "has errors" } };
  const best = bestMoves(level);
  const facts = [
    level.game.title.padEnd(9),
    (level.par === undefined ? "" : `par ${level.par}`).padEnd(7),
    best !== undefined ? `best ${best}` : isBegun(level) ? "begun" : "",
  ];
  const solved = typeof best === "number";
  const tone = !solved ? "quiet" : best <= (level.par ?? best) ? "good" : "plain";
  return { label, solved, note: { tone, text: facts.join("  ") } };
}
