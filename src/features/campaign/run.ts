import type { Move } from "../../core/moves.ts";
import { EXIT_FAILED, UserError } from "../../core/user_error.ts";
import { listed, quoted } from "../../core/words.ts";
import { transcribe } from "../../engine/moves.ts";
import { type Game, isPuzzle, type Level } from "../../games/game.ts";
import type { Difficulty } from "../../games/generator.ts";
import { MapGraph, MapNode } from "./map_graph.ts";

/** A node of a campaign's map, and what it holds. */
export interface Stop {
  readonly id: string;
  readonly layer: number;
  readonly column: number;
  /** The stops of the next layer that it leads to. */
  readonly next: readonly string[];
  readonly game: Game;
  readonly difficulty: Difficulty;
  /** A level from `--levels`, proved winnable on entry. Without one, a level is generated then. */
  readonly draft?: Level;
}

export interface Visit {
  readonly stop: Stop;
  /** Set once the encounter has been made or proved, and then never changed. */
  readonly level?: Level;
  /** In a duel, those of both sides. */
  readonly moves: readonly Move[];
}

/** A step that the rules do not allow. */
export class Rejection extends UserError {
  constructor(message: string, help?: string) {
    super(message, help, EXIT_FAILED);
  }
}

/** In a duel, the player has the side that moves first. */
export function outcomeOf({ level, moves }: Visit): "won" | "lost" | "open" {
  if (!level) return "open";
  const status = transcribe(level, moves)?.status;
  if (isPuzzle(level.game)) return status === "solved" ? "won" : "open";
  if (status === "unfinished") return "open";
  return status !== "draw" && moves.length % 2 === 1 ? "won" : "lost";
}

/** A campaign. The nodes' states follow from the visits, so the two can never disagree. */
export class Run {
  readonly seed: string;
  /** By layer, and then by column. */
  readonly stops: readonly Stop[];
  /** Every one but the last is won. */
  readonly visits: readonly Visit[];
  /** The last of them, and how it stands. */
  readonly visit: Visit;
  readonly outcome: ReturnType<typeof outcomeOf>;

  constructor(seed: string, stops: readonly Stop[], visits: readonly Visit[]) {
    [this.seed, this.stops, this.visits] = [seed, stops, visits];
    this.outcome = outcomeOf(this.visit = visits[visits.length - 1]);
  }

  /** The seed of the current encounter's level, and of its opponent in a duel. */
  get encounterSeed(): string {
    return `${this.seed}/${this.visit.stop.id}`;
  }

  get isFinished(): boolean {
    return this.choices.length === 0;
  }

  /** What can be entered now: the current stop until it is won, and then those that it leads to. */
  get choices(): Stop[] {
    const { stop } = this.visit;
    return this.outcome === "won" ? this.stops.filter(({ id }) => stop.next.includes(id)) : [stop];
  }

  /** The map with each node in its state. */
  get graph(): MapGraph {
    const graph = new MapGraph({ backtracking: false });
    for (const { id, layer, column } of this.stops) graph.addNode(new MapNode(id, layer, column));
    for (const { id, next } of this.stops) for (const other of next) graph.connectNodes(id, other);
    this.visits.forEach((visit, i) => {
      if (i === 0) graph.startRun(visit.stop.id);
      else graph.moveToNode(visit.stop.id);
      graph.completeNode(visit.stop.id, visit !== this.visit || this.outcome === "won");
    });
    return graph;
  }

  withVisit(change: Partial<Visit>): Run {
    return new Run(this.seed, this.stops, this.visits.with(-1, { ...this.visit, ...change }));
  }

  /** @throws {Rejection} */
  enter(id: string): Run {
    const { seed, stops, visits, choices } = this, current = this.visit.stop;
    const stop = stops.find((other) => other.id === id.toLowerCase());
    if (stop && choices.includes(stop)) {
      return stop === current ? this : new Run(seed, stops, [...visits, { stop, moves: [] }]);
    }
    if (!stop) this.refuse(`there is no node ${quoted(id)}`);
    if (this.outcome === "won") {
      this.refuse(`node ${stop.id} is ${this.graph.getNode(stop.id)?.state.toLowerCase()}`);
    }
    const message = `the encounter at ${current.id} is not won yet`;
    throw new Rejection(message, "`dozo campaign level` prints it");
  }

  /** Rejects a step, and says where the player can go. Once the run is over, it says only that. */
  refuse(message: string): never {
    if (this.isFinished) throw new Rejection("the campaign is finished");
    throw new Rejection(message, `enter ${listed(this.choices.map(({ id }) => id))}`);
  }
}
