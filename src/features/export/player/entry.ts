import type { Level, LevelData } from "../../../games/game.ts";
import { THEMES, type Themes } from "../../../games/themes.ts";
import { WRITERS } from "../../../games/writers.ts";
import type { WebLevel } from "../page.ts";

/** A level that is ready to be drawn and played: one of the pack, of a link or of the editor. */
export interface Entry extends Omit<WebLevel, "text"> {
  readonly level: Level;
  readonly themes: Themes;
}

export function entryOf(level: Level, written: Partial<WebLevel> = {}): Entry {
  const { id = "", title = level.title ?? "Untitled", author = level.author, note = level.note } =
    written;
  return {
    ...written,
    id,
    title,
    level: { ...level, title, author, note },
    themes: THEMES[level.game.name],
  };
}

export function linkTo({ id }: Entry): string {
  return `#${encodeURIComponent(id)}`;
}

/** The level that a link names, by its id or by its number in the pack. */
export function entryAt(hash: string, entries: readonly Entry[]): Entry | undefined {
  return entries.find((entry) => linkTo(entry).toLowerCase() === hash.toLowerCase()) ??
    entries[Number(/^#(\d+)$/.exec(hash)?.[1]) - 1];
}

/** A level's file, with its title, its author and its note. */
export function fileText(level: LevelData): string {
  const [writer] = WRITERS.filter(({ format }) => format === level.game.format);
  return writer.level({ ...level, comments: [], scripts: [] }, 1);
}
