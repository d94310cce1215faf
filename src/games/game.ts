import type { Edit, Fault, Findings, Place, Rule } from "../core/finding.ts";
import type { Grid, Size } from "../core/grid.ts";
import type { Metric } from "../core/moves.ts";
import type { Notation } from "../formats/script/notation.ts";
import type { BoardRow, Script } from "../formats/script/outline.ts";
import type { Range, Source } from "../formats/text/source.ts";
import type { Position } from "./position.ts";

/** The rules of one game. */
export interface Game {
  /** Its name in files, options and reports. */
  readonly name: string;
  readonly title: string;
  readonly format: GameFormat;
  /** The lint rules that are this game's alone. */
  readonly rules: readonly Rule[];
  /**
   * Everything that `Position.status` can return. A puzzle is `solved` or `unsolved`. A game for
   * two is `unfinished`, a `draw`, or else won by whoever moved last.
   */
  readonly statuses: readonly string[];
  /** The facts of a position that are numbers. `Expect` can name them, and CSV has their columns. */
  readonly counts: readonly string[];
  /** Matches the cells that are typical of this game, to guess the game of rows with no header. */
  readonly signs: RegExp;
  /** The count that measures progress in an unsolved puzzle, and whether less or more is better. */
  readonly progress?: { readonly fact: string; readonly better: "<=" | ">=" };
  /** In a game with a player who walks: the cells that he cannot simply walk over. */
  readonly obstacles?: string;
  /** In a game with a player who walks: what its cells mean to a designer's tools. */
  readonly room?: RoomCells;
  /** The cells that a board can be drawn with, each with its name. The empty one comes first. */
  readonly palette: readonly (readonly [cell: string, name: string])[];
  /** How to write moves, in a sentence for someone who has only the board. */
  readonly answerForm: string;
  /** The colours of cells in a text report. A wall has none, and any other cell is yellow. */
  readonly colours: Readonly<Record<string, "red" | "blue" | "green" | "dim">>;
}

export const LURD_ANSWER =
  "Write each step as `l`, `u`, `r` or `d`, for left, up, right or down, as in `rrdl`.";

export interface RoomCells {
  /** The empty cell. */
  readonly floor: number;
  /** For each way to write the player, what his cell holds without him. */
  readonly underPlayer: Readonly<Record<number, number>>;
  /** The cells that the player can walk over without changing anything. */
  readonly walkable: readonly number[];
  /** Whether what a cell holds plays a part even outside the room. */
  mattersOutside(content: number): boolean;
}

/** A board that passed its game's checks. */
export interface Setup {
  readonly grid: Grid;
  readonly notation: Notation;
  /** The `Key: value` lines that, with the grid, define the puzzle. */
  readonly settings: readonly string[];
  start(): Position;
}

export interface Level extends Setup {
  readonly game: Game;
  readonly title: string | undefined;
  /** In moves. A Sokoban level that has `Par unit: pushes` has `pushPar` in its place. */
  readonly par: number | undefined;
  readonly pushPar?: number;
  readonly author?: string;
  /** What the player is told about it. */
  readonly note?: string;
}

/** A level's par, in whichever unit it has. */
export function statedPar({ par, pushPar }: LevelData): { metric: Metric; count?: number } {
  return pushPar === undefined
    ? { metric: "moves", count: par }
    : { metric: "pushes", count: pushPar };
}

/** Whether a solution of `count` shows a par to be wrong: it beats it, or is the fewest and misses it. */
export function isParWrong(par: number | undefined, count: number, isFewest: boolean): boolean {
  return par !== undefined && (isFewest ? count !== par : count < par);
}

/** Whether the game is one player's, and so is solved rather than won. */
export function isPuzzle(game: Game): boolean {
  return game.statuses.includes("solved");
}

/** A kind of level file. Its `bytes` are UTF-8, or at least have ASCII stand for itself. */
export interface LevelFormat {
  /** The files that are searched for in folders, in lower case and with the dot. */
  readonly extensions: readonly string[];
  readonly maxBytes: number;
  /** Set where a level has no `editor`, so that its files are never rewritten. */
  readonly isReadOnly?: true;
  /** Whether a file's name alone puts it in this format. */
  claims(name: string): boolean;
  /** Whether the content shows that it is in this format. */
  recognises(bytes: Uint8Array): boolean;
  /** Whether the content is this format's whatever the file's name, even if only to be refused. */
  answersFor?(bytes: Uint8Array): boolean;
  /** The levels, one at a time. There is at least one, so that a file with none has a finding. */
  split(bytes: Uint8Array, name: string, context: ReadContext): Iterable<Draft>;
}

/** The format in which a game's levels are printed, as are the boards in its scripts. */
export interface GameFormat extends LevelFormat {
  /** Files with these are scripts where a level of the same name lies beside them. */
  readonly scriptExtensions: readonly string[];
  /** A file that `recognises` accepts, and that reads back as the same level. */
  print(level: Omit<LevelData, "grid">, rows: readonly string[]): string;
  /** The rows among the lines below a script's `Board:`, and a row as it is written there. */
  readBoard(source: Source, lines: readonly Range[], level: Level): BoardRow[];
  printRow(row: string): string;
  /**
   * Turns text in the symbols that `--cells` gives into the usual ones.
   *
   * @throws {UserError} if `cells` is malformed.
   */
  translator?(cells: string): (text: string) => string;
}

/** What a format may need to know of all the games and rules, and of how its file was read. */
export interface ReadContext {
  readonly games: readonly Game[];
  readonly rules: readonly Rule[];
  /** Whether the text is known to be UTF-8, whatever it declares. */
  readonly isUnicode?: boolean;
  /** The user's own symbols, and whether the bytes are already a translation from them. */
  readonly cells?: string;
  readonly isTranslated?: boolean;
}

/** One level of a file, found but not yet checked. */
export interface Draft {
  /** Only in a collection: its number, from 1, and its title. */
  readonly index?: number;
  readonly title?: string;
  /** The stretch of its file that it depends on, if known. An edit elsewhere cannot change it. */
  readonly extent?: Range;
  /** What the collection says of itself, above its first level. */
  credits?(): Credits;
  /** Only in a collection: the scripts that the file holds for it. */
  scripts?(): Script[];
  /** Its lines of text that are neither in its level nor in its scripts. */
  comments?(): string[];
  /** What a copy of the level would leave behind, counted by noun: `{ "other field": 2 }`. */
  leftovers?(): Record<string, number>;
  /** Its cells, as far as they can be read, even where it has errors. */
  board?(): Sketch | undefined;
  /** Never throws: whatever is wrong goes to `findings`. */
  check(findings: Findings): Checked;
}

export interface Checked {
  readonly game?: Game;
  /** Set unless an error keeps the level from being played. */
  readonly file?: LevelFile;
}

export interface Sketch {
  readonly grid: Grid;
  placeOfCell(cell: number): Place;
}

/** A draft that only reports a fault, for a file from which no level can be read. */
export function faultyDraft(rule: Rule, fault: Fault, game?: Game, index?: number): Draft {
  return {
    index,
    check(findings) {
      findings.add(rule, () => fault);
      return { game };
    },
  };
}

export interface Credits {
  readonly title?: string;
  readonly author?: string;
  /** All the text above the first level, where authors state their terms of use. */
  readonly notes?: string;
}

/** A level with no error, and the way back to the file that holds it. */
export interface LevelFile {
  readonly level: Level;
  /** Where a finding about the whole level points, and one about its par. */
  place(): Place;
  placeOfPar(): Place;
  placeOfCell(cell: number): Place;
  editor?(): LevelEditor | undefined;
}

/** Each method returns the edits to `source`, the bytes that were split, that do its job. */
export interface LevelEditor {
  readonly source: Source;
  /** Gives the level its clean form. */
  tidy(): Edit[];
  /** `par` is in the level's own unit. `addsSolution` says that one is written at the same time. */
  setPar(par: number, addsSolution?: boolean): Edit[];
  /** Only in a format whose files hold scripts. `moves` is in the game's own notation. */
  addSolution?(moves: string, counts: { moves: number; pushes: number }): Edit[];
  /** Makes no edit if the solution has a name or an author, whose lines would be left dangling. */
  removeSolution?(script: Script): Edit[];
}

/** All of a level that a file holds. */
export type LevelData = Omit<Level, "start" | "notation">;

/** A script as it is copied: its moves that take effect, in its game's own notation. */
export interface CopiedScript {
  readonly name?: string;
  readonly text: string;
  readonly solves: boolean;
  readonly moves: number;
  readonly pushes: number;
  readonly comments: readonly string[];
}

/** A level with all that goes along with it. */
export interface CopiedLevel extends LevelData {
  readonly comments: readonly string[];
  readonly scripts: readonly CopiedScript[];
}

/** What a level may have beside its board, its title and its author. */
export type Extra = "par" | "note" | "comments" | "scripts";

/** Writes levels in one format, so that they read back with all that it holds. */
export interface FormatWriter {
  readonly format: LevelFormat;
  readonly holds: readonly Extra[];
  takes(game: Game): boolean;
  /** `number` counts from 1. */
  level(level: CopiedLevel, number: number): string;
  /** Only in a format of collections: what goes before the levels, and after them. */
  head?(credits: Credits, largest: Size): string;
  readonly tail?: string;
}

/** A comment with this key turns rules off, and so must stay a key. */
export const IGNORE_KEY = /^ignore\s*[:=]/i;
