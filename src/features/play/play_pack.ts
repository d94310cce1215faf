import { basename } from "node:path";
import { counted, grouped } from "../../core/words.ts";
import type { PackLevel } from "../../engine/result.ts";
import { type LevelRef, Pack, type Selection } from "../../system/pack.ts";
import type { TerminalApp } from "../../terminal/app.ts";
import type { MenuItem } from "../../terminal/menu.ts";
import { bestMoves } from "../../terminal/saved_games.ts";
import type { Notice } from "../../terminal/screen.ts";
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
  pack: Pack,
  selections: readonly Selection[],
): Promise<void> {
  const levels = pack.all(selections);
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
      const ref: LevelRef = levels[cursor].ref;
      const { level, errors, scripts } = new Pack(pack.setup).level(ref);
      if (!level) {
        notice = { tone: "bad", text: `${ref.file}:${errors[0].line}: ${errors[0].message}` };
        break;
      }
      const isLast: boolean = cursor === levels.length - 1;
      const request = { level, ref, scripts, onward: isLast ? "all levels" : "next level" };
      onward = await playLevel(app, { ...options, ...request }) && !isLast;
      items[cursor] = entryFor(new Pack(pack.setup).level(ref), cursor);
      if (onward) cursor++;
    }
  }
}

function entryFor({ name, draft, level }: PackLevel, index: number): Entry {
  const label = `${String(index + 1).padStart(2)}  ` +
    (level?.title ?? draft.title ?? basename(name));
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
