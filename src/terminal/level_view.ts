import type { Point, Size } from "../core/grid.ts";
import { clamp } from "../core/numbers.ts";
import { grouped } from "../core/words.ts";
import { separatorOf, spellMove } from "../formats/script/notation.ts";
import type { Script } from "../formats/script/outline.ts";
import type { Level } from "../games/game.ts";
import { type Line, Playhead, START } from "../games/history.ts";
import type { Scene, TerminalTheme, Tile } from "../games/terminal_theme.ts";
import { THEMES } from "../games/themes.ts";
import {
  centred,
  gap,
  type Row,
  type Span,
  span,
  spread,
  STYLES,
  type Viewport,
  widthOf,
  wrapped,
} from "./frame.ts";

const FLASH: Tile = { small: "**", large: ["\\\\//", "//\\\\"], ink: 16, paper: 229 };

/** The part of a board that is in the window. */
interface Crop extends Point, Size {
  readonly large: boolean;
  readonly boardHeight: number;
}

/** Large tiles where the whole board fits so; otherwise small ones, centred on `focus`. */
export function cropFor(board: Size, focus: Point, room: Viewport): Crop {
  const large = !room.ascii && 4 * board.width <= room.width && 2 * board.height <= room.height;
  const width = Math.min(board.width, Math.max(1, room.width >> 1));
  const height = Math.min(board.height, Math.max(1, room.height));
  const start = (centre: number, shown: number, all: number): number =>
    clamp(centre - (shown >> 1), 0, all - shown);
  const [x, y] = [start(focus.x, width, board.width), start(focus.y, height, board.height)];
  return { x, y, width, height, large, boardHeight: board.height };
}

/** Reads only the cells in the crop, so that its work is bounded by the window. */
export function boardRows(
  scene: Pick<Scene, "tile">,
  crop: Crop,
  viewport: Viewport,
  flash: readonly Point[] = [],
): Row[] {
  const rows: Span[][] = [];
  for (let y = crop.y; y < crop.y + crop.height; y++) {
    const tiles = Array.from({ length: crop.width }, (_, i) => scene.tile(crop.x + i, y));
    for (const cell of flash) {
      if (cell.y === y && tiles[cell.x - crop.x]) tiles[cell.x - crop.x] = FLASH;
    }
    for (const half of crop.large ? [0, 1] : [0]) {
      rows.push(tiles.map((tile, i) => ({
        ...crop.large ? inked(tile, tile.large[half]) : smallTile(tile, viewport),
        cell: { x: crop.x + i, y },
      })));
    }
  }
  // Without a sign that the board goes on, the window's edge would pass for the board's.
  if (crop.y > 0) rows[0].push(span(" ^", STYLES.warning));
  if (crop.y + crop.height < crop.boardHeight) rows.at(-1)?.push(span(" v", STYLES.warning));
  return rows;
}

/** Each tile in both its sizes, with its name. */
export function legendRows(legend: TerminalTheme["legend"], viewport: Viewport): Row[] {
  const named = (tile: Tile, name: string): Span[] => [
    smallTile(tile, viewport),
    span(` ${name}  `),
  ];
  if (viewport.ascii) return [legend.flatMap(([tile, name]) => named(tile, name))];
  return [
    legend.flatMap(
      ([tile, name]) => [inked(tile, tile.large[0]), gap(1 + widthOf(named(tile, name)))],
    ),
    legend.flatMap(([tile, name]) => [inked(tile, tile.large[1]), gap(1), ...named(tile, name)]),
  ];
}

export function smallTile(tile: Tile, { ascii }: Viewport): Span {
  return inked(tile, ascii && tile.ascii || tile.small);
}

function inked({ ink, paper }: Tile, text: string): Span {
  return { text, ink, paper };
}

export interface Flash {
  readonly cells: readonly Point[];
  readonly until: number;
}

const FLASH_MILLISECONDS = 220;
export const PROSE_WIDTH = 76;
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

  boardRows(line: Line, room: Viewport, flash?: Flash): Row[] {
    const scene = this.scene(line);
    return boardRows(scene, cropFor(this.level.grid, scene.focus(), room), room, flash?.cells);
  }

  /** A board with the level's note centred below it. The note gives way in a low window. */
  withNote(room: Viewport, board: (room: Viewport) => Row[]): Row[] {
    const note = this.level.note?.slice(0, LONGEST_NOTE) ?? "";
    const lines = wrapped(note, Math.min(room.width - 2, PROSE_WIDTH)).slice(0, room.height >> 2);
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
      text = spellMove(notation, line.move, line.outcome) + (text && separatorOf(notation)) + text;
    }
    return line.previous ? `...${text}` : text;
  }
}
