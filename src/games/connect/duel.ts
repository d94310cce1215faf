import type { Move } from "../../core/moves.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/words.ts";
import { Budget, type Monitor } from "../../search/budget.ts";
import type { Level } from "../game.ts";
import { historyOf, type Line, movesOf, Playhead } from "../history.ts";
import { chooseMove, type Skill } from "./choose_move.ts";
import { connectStart } from "./game.ts";
import { ConnectPosition, movesToWin } from "./position.ts";
import { solver } from "./solver.ts";

export type Side = "X" | "O";
export const SIDES: readonly Side[] = ["X", "O"];

export interface Computer {
  readonly skill: Skill;
  readonly side: Side;
  readonly seed: string;
  /** Set in a campaign, where the skill could be mistaken for the encounter's difficulty. */
  readonly hidesSkill?: boolean;
}

/** The milliseconds that each side has left. */
export type Clocks = Readonly<Record<Side, number>>;

/** A game of Connect X as it is saved. */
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
  /** Set when the side to move has run out of time or conceded. */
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

/** The side to move when `discs` are on the board. */
export function sideAfter(discs: number): Side {
  return SIDES[discs % 2];
}

export function opposing(side: Side): Side {
  return side === "X" ? "O" : "X";
}

export function startDuel(
  { moves, ...record }: DuelRecord,
  now: number,
  playhead = new Playhead(record.level),
): Duel {
  return { ...record, playhead, line: historyOf(playhead, moves).line, since: now };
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
  return sideAfter(positionOf(duel).discs);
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

/** Each move has its own seed, so saving and resuming a game does not change the replies. */
export function computersMove(
  position: ConnectPosition,
  { skill, seed }: Computer,
  hurry?: () => Monitor,
): Move {
  return chooseMove(position, skill, new Random(seed, position.discs), hurry);
}

/** The opponent in a campaign's duel: the hard computer, which moves second. */
export function campaignOpponent(level: Level, seed: string): Computer {
  const side = opposing(sideAfter(connectStart(level).discs));
  return { skill: "hard", side, seed, hidesSkill: true };
}

/** Enough to solve any generated puzzle, without a noticeable wait. */
const STATES_TO_COUNT = 1_000_000;

/** The note for a level that is known to be a win for the side to move. */
export function describeGoal(level: Level): string {
  const position = connectStart(level);
  const { score = 0 } = solver.solve(position, {}, new Budget(STATES_TO_COUNT));
  const length = score > 0 ? ` in ${counted(movesToWin(position, score), "move")}` : "";
  return `From the start you can force a win${length}, however the computer defends.`;
}
