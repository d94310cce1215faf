import type { Move } from "../../core/moves.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/words.ts";
import { Budget } from "../../search/budget.ts";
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

/** A game of Connect X under way, as an immutable value. Times are in milliseconds. */
export class Duel {
  readonly level: Level;
  readonly computer?: Computer;
  readonly clocks?: Clocks;
  readonly line: Line;
  /** When the mover's clock was last read. */
  readonly since: number;
  /** Set when the side to move has run out of time or conceded. */
  readonly forfeit?: "time" | "concession";
  readonly #playhead: Playhead;

  constructor(record: DuelRecord, now: number, playhead = new Playhead(record.level)) {
    ({ level: this.level, computer: this.computer, clocks: this.clocks } = record);
    this.line = historyOf(playhead, record.moves).line;
    this.since = now;
    this.#playhead = playhead;
  }

  #with(change: Partial<Duel>): Duel {
    const blank = new Duel({ level: this.level, moves: [] }, this.since, this.#playhead);
    return Object.assign(blank, this, change);
  }

  get record(): DuelRecord {
    const { level, line, computer, clocks } = this;
    return { level, moves: movesOf(line), computer, clocks };
  }

  /** Valid until the playhead is next used. */
  get position(): ConnectPosition {
    const position = this.#playhead.at(this.line);
    if (position instanceof ConnectPosition) return position;
    throw new TypeError("a duel must be of Connect X");
  }

  get mover(): Side {
    return sideAfter(this.position.discs);
  }

  get hasEnded(): boolean {
    return this.forfeit !== undefined || this.position.isOver;
  }

  get isComputersTurn(): boolean {
    return !this.hasEnded && this.computer?.side === this.mover;
  }

  /** However a game is won, it is the side to move that has lost. */
  get winner(): Side | undefined {
    const isWon = this.forfeit || this.position.status().endsWith("won");
    return isWon ? opposing(this.mover) : undefined;
  }

  /** Charges the mover for the time until `now`. One whose clock has run out loses. */
  elapse(now: number): Duel {
    if (!this.clocks || this.hasEnded) return this;
    const left = Math.max(0, this.clocks[this.mover] - (now - this.since));
    const clocks = { ...this.clocks, [this.mover]: left };
    return this.#with({ clocks, since: now, forfeit: left > 0 ? undefined : "time" });
  }

  /** Plays a column that is open, unless the mover's time is up. */
  drop(column: Move, now: number): Duel {
    const duel = this.elapse(now);
    return duel.hasEnded ? duel : duel.#with({ line: this.#playhead.extend(this.line, column) });
  }

  concede(now: number): Duel {
    const duel = this.elapse(now);
    return duel.hasEnded ? duel : duel.#with({ forfeit: "concession" });
  }

  /** Back to a human's previous turn, if there was one. */
  takeBack(): Duel {
    for (let line = this.line.previous; line; line = line.previous) {
      if (!this.#with({ line }).isComputersTurn) return this.#with({ line });
    }
    return this;
  }

  /** The game as it stood after `count` moves. */
  after(count: number): Duel {
    let { line } = this;
    while (line.previous && line.length > count) line = line.previous;
    return this.#with({ line, forfeit: undefined });
  }

  nameOf(side: Side): string {
    const { computer } = this;
    if (!computer) return side;
    if (computer.side !== side) return `${side} (you)`;
    return `${side} (computer${computer.hidesSkill ? "" : `, ${computer.skill}`})`;
  }

  /** A side's time in seconds, or "" in a game without clocks. */
  clockOf(side: Side): string {
    return this.clocks ? `${(Math.ceil(this.clocks[side] / 100) / 10).toFixed(1)} s` : "";
  }

  describeEnding(): string {
    if (!this.winner) return "The board is full: it is a draw.";
    const cause = this.forfeit === "time" ? "ran out of time" : "concedes";
    const forfeited = this.forfeit ? `${this.nameOf(this.mover)} ${cause}. ` : "";
    return `${forfeited}${this.nameOf(this.winner)} wins!`;
  }
}

/** Each move has its own seed, so saving and resuming a game does not change the replies. */
export function computersMove(
  position: ConnectPosition,
  { skill, seed }: Computer,
  newBudget?: (states: number) => Budget,
): Move {
  return chooseMove(position, skill, new Random(seed, position.discs), newBudget);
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
