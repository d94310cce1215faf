import type { Point, Size } from "../core/grid.ts";
import { grouped } from "../core/words.ts";
import { spellStep } from "../engine/moves.ts";
import { separatorOf } from "../formats/script/notation.ts";
import type { Script } from "../formats/script/outline.ts";
import type { Level } from "../games/game.ts";
import { type Line, Playhead, START } from "../games/history.ts";
import type { Scene, TerminalTheme } from "../games/theme.ts";
import { THEMES } from "../games/themes.ts";
import { boardRows, cropFor } from "./board_view.ts";
import {
  centred,
  gap,
  type Row,
  span,
  spread,
  STYLES,
  type Viewport,
  widthOf,
  wrapped,
} from "./frame.ts";

export interface Flash {
  readonly cells: readonly Point[];
  readonly until: number;
}

const FLASH_MILLISECONDS = 220;
const NOTE_WIDTH = 76;
const LONGEST_NOTE = 1_000;

/** A level laid out for play: what every screen of a game needs, whatever its state. */
export class LevelView {
  readonly level: Level;
  /** The level's own scripts, which a search for a hint or a verdict may start from. */
  readonly scripts: readonly Script[];
  readonly theme: TerminalTheme;
  readonly title: string;
  readonly playhead: Playhead;
  readonly #scene: Scene;

  /** `name` is the title of a level that has none. */
  constructor(level: Level, name: string, scripts: readonly Script[] = []) {
    this.level = level;
    this.scripts = scripts;
    this.theme = THEMES[level.game.name].terminalTheme;
    this.title = level.title ?? name;
    this.playhead = new Playhead(level);
    this.#scene = this.theme.scene(this.playhead.at(START));
  }

  /** Valid until another line is asked for. */
  scene(line: Line): Scene {
    this.playhead.at(line);
    return this.#scene;
  }

  status(line: Line): string {
    return this.playhead.at(line).status();
  }

  /** Call it just after stepping forward to `line`. */
  flashAfter(line: Line, now: number): Flash | undefined {
    const cells = this.scene(line).flash?.() ?? [];
    return cells.length > 0 ? { cells, until: now + FLASH_MILLISECONDS } : undefined;
  }

  statusRows(line: Line, width: number): Row[] {
    const { par } = this.level;
    const gauges = [
      `moves ${grouped(line.moves)}`,
      ...this.scene(line).gauges(),
      ...(par === undefined ? [] : [`par ${grouped(par)}`]),
    ];
    const title = [span(` ${this.title}`, STYLES.title)];
    const counts = [span(` ${gauges.join(width < 60 ? "  " : "   ")} `)];
    return width < 80 ? [title, counts] : [spread(title, counts, width)];
  }

  boardRows(line: Line, room: Size, viewport: Viewport, flash?: Flash): Row[] {
    const scene = this.scene(line);
    const crop = cropFor(this.level.grid, scene.focus(), room, viewport);
    return boardRows(scene, crop, viewport, flash?.cells);
  }

  /** A board with the level's note centred below it. The note gives way in a low window. */
  withNote(room: Size, board: (room: Size) => Row[]): Row[] {
    const note = this.level.note?.slice(0, LONGEST_NOTE) ?? "";
    const lines = wrapped(note, Math.min(room.width - 2, NOTE_WIDTH)).slice(0, room.height >> 2);
    if (lines.length === 0) return board(room);
    const rows = board({ ...room, height: room.height - lines.length - 1 });
    const width = Math.max(...[...rows, ...lines].map(widthOf));
    const indent = gap(width - Math.max(...rows.map(widthOf)) >> 1);
    return [
      ...rows.map((row) => [indent, ...row]),
      [],
      ...lines.map((line) => centred(line, width)),
    ];
  }

  /** The last moves of a line, as many as fit in `width`. */
  recentMoves(line: Line, width: number): string {
    const { notation } = this.level;
    let text = "";
    for (; line.previous && text.length < width - 7; line = line.previous) {
      text = spellStep(notation, line.move, line.outcome) + (text && separatorOf(notation)) + text;
    }
    return line.previous ? `...${text}` : text;
  }
}
