import type { Move } from "../../formats/script/notation.ts";
import type { Level } from "../game.ts";
import { type Line, movesOf, Playhead, START } from "../history.ts";
import { ConnectPosition } from "./position.ts";
import type { Skill } from "./choose_move.ts";

export type Side = "X" | "O";
export const SIDES: readonly Side[] = ["X", "O"];

export interface Computer {
  readonly skill: Skill;
  readonly side: Side;
  readonly seed: string;
  /** Set where a puzzle has a difficulty of its own, which the skill could be taken for. */
  readonly hidesSkill?: boolean;
}

/** The milliseconds that each side has left. */
export type Clocks = Readonly<Record<Side, number>>;

/** A game of Connect X at rest: all that a save holds. */
export interface DuelRecord {
  readonly level: Level;
  readonly moves: readonly Move[];
  readonly computer?: Computer;
  /** Only in Bullet. */
  readonly clocks?: Clocks;
}

/** A game of Connect X under way. Times are in milliseconds, from any fixed moment. */
export interface Duel extends Omit<DuelRecord, "moves"> {
  readonly playhead: Playhead;
  readonly line: Line;
  /** When the mover's clock was last read. */
  readonly since: number;
  /** How the side to move has lost without a line. */
  readonly forfeit?: "time" | "concession";
}

export const HUMAN_CLOCK = 60_000;
const COMPUTER_CLOCKS: Readonly<Record<Skill, number>> = {
  easy: 3_000,
  medium: 5_000,
  hard: 10_000,
  perfect: 15_000,
};

export function bulletClocks(computer: Computer | undefined): Clocks {
  return {
    X: HUMAN_CLOCK,
    O: HUMAN_CLOCK,
    ...computer && { [computer.side]: COMPUTER_CLOCKS[computer.skill] },
  };
}

export function opposing(side: Side): Side {
  return side === "X" ? "O" : "X";
}

export function startDuel(
  { moves, ...record }: DuelRecord,
  now: number,
  playhead = new Playhead(record.level),
): Duel {
  const line = moves.reduce((line: Line, move) => playhead.extend(line, move), START);
  return { ...record, playhead, line, since: now };
}

export function recordOf({ level, line, computer, clocks }: Duel): DuelRecord {
  return { level, moves: movesOf(line), computer, clocks };
}

/** Valid until the duel's playhead is next used. */
export function positionOf({ playhead, line }: Duel): ConnectPosition {
  const position = playhead.at(line);
  if (position instanceof ConnectPosition) return position;
  throw new TypeError("a duel must be of Connect X");
}

export function moverOf(duel: Duel): Side {
  return SIDES[positionOf(duel).discs % 2];
}

export function hasEnded(duel: Duel): boolean {
  return duel.forfeit !== undefined || positionOf(duel).isOver;
}

export function isComputersTurn(duel: Duel): boolean {
  return !hasEnded(duel) && duel.computer?.side === moverOf(duel);
}

/** Charges the mover for the time until `now`. One whose clock has run out loses. */
export function elapse(duel: Duel, now: number): Duel {
  if (!duel.clocks || hasEnded(duel)) return duel;
  const mover = moverOf(duel);
  const left = Math.max(0, duel.clocks[mover] - (now - duel.since));
  return {
    ...duel,
    clocks: { ...duel.clocks, [mover]: left },
    since: now,
    forfeit: left > 0 ? undefined : "time",
  };
}

/** Plays a column that is open, unless the mover's time is up. */
export function drop(before: Duel, column: Move, now: number): Duel {
  const duel = elapse(before, now);
  return hasEnded(duel) ? duel : { ...duel, line: duel.playhead.extend(duel.line, column) };
}

export function concede(before: Duel, now: number): Duel {
  const duel = elapse(before, now);
  return hasEnded(duel) ? duel : { ...duel, forfeit: "concession" };
}

/** However a game is won, it is the side to move that has lost. */
export function winnerOf(duel: Duel): Side | undefined {
  return duel.forfeit || positionOf(duel).status().endsWith("won")
    ? opposing(moverOf(duel))
    : undefined;
}

export function nameOfSide({ computer }: Duel, side: Side): string {
  if (!computer) return side;
  if (computer.side !== side) return `${side} (you)`;
  return `${side} (computer${computer.hidesSkill ? "" : `, ${computer.skill}`})`;
}

export function describeEnding(duel: Duel): string {
  const winner = winnerOf(duel);
  if (!winner) return "The board is full: it is a draw.";
  const loser = nameOfSide(duel, opposing(winner));
  const cause = { time: `${loser} ran out of time. `, concession: `${loser} concedes. `, line: "" };
  return `${cause[duel.forfeit ?? "line"]}${nameOfSide(duel, winner)} wins!`;
}

export function describeClock(milliseconds: number): string {
  return `${(Math.ceil(milliseconds / 100) / 10).toFixed(1)} s`;
}
