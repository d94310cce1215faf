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

/** A campaign. The nodes' states follow from the visits, so the two can never disagree. */
export interface Run {
  readonly seed: string;
  /** By layer, and then by column. */
  readonly stops: readonly Stop[];
  /** Every one but the last is won. */
  readonly visits: readonly Visit[];
}

/** A step that the rules do not allow. */
export class Rejection extends UserError {
  constructor(message: string, help?: string) {
    super(message, help, EXIT_FAILED);
  }
}

export function currentVisit({ visits }: Run): Visit {
  return visits[visits.length - 1];
}

/** The seed of the current encounter's level, and of its opponent in a duel. */
export function encounterSeed(run: Run): string {
  return `${run.seed}/${currentVisit(run).stop.id}`;
}

export function withVisit(run: Run, change: Partial<Visit>): Run {
  return { ...run, visits: run.visits.with(-1, { ...currentVisit(run), ...change }) };
}

/** In a duel, the player has the side that moves first. */
export function outcomeOf({ level, moves }: Visit): "won" | "lost" | "open" {
  if (!level) return "open";
  const status = transcribe(level, moves)?.status;
  if (isPuzzle(level.game)) return status === "solved" ? "won" : "open";
  if (status === "unfinished") return "open";
  return status !== "draw" && moves.length % 2 === 1 ? "won" : "lost";
}

export function isFinished(run: Run): boolean {
  return currentVisit(run).stop.next.length === 0 && outcomeOf(currentVisit(run)) === "won";
}

/** The map with each node in its state. */
export function graphOf(run: Run): MapGraph {
  const graph = new MapGraph({ backtracking: false });
  for (const { id, layer, column } of run.stops) graph.addNode(new MapNode(id, layer, column));
  for (const { id, next } of run.stops) for (const other of next) graph.connectNodes(id, other);
  run.visits.forEach((visit, i) => {
    if (i === 0) graph.startRun(visit.stop.id);
    else graph.moveToNode(visit.stop.id);
    graph.completeNode(visit.stop.id, visit !== currentVisit(run) || outcomeOf(visit) === "won");
  });
  return graph;
}

/** What can be entered now: the current stop until it is won, and then those that it leads to. */
export function choicesOf(run: Run): Stop[] {
  const visit = currentVisit(run);
  return outcomeOf(visit) === "won"
    ? run.stops.filter(({ id }) => visit.stop.next.includes(id))
    : [visit.stop];
}

/** @throws {Rejection} */
export function enter(run: Run, id: string): Run {
  const choices = choicesOf(run);
  const stop = run.stops.find((other) => other.id === id.toLowerCase());
  const current = currentVisit(run).stop;
  if (stop && choices.includes(stop)) {
    return stop === current ? run : { ...run, visits: [...run.visits, { stop, moves: [] }] };
  }

  if (choices.length === 0) throw new Rejection("the campaign is finished");
  if (choices[0] === current && stop) {
    throw new Rejection(
      `the encounter at ${current.id} is not won yet`,
      "`dozo campaign level` prints it",
    );
  }
  throw new Rejection(
    stop
      ? `node ${stop.id} is ${graphOf(run).getNode(stop.id)?.state.toLowerCase()}`
      : `there is no node ${quoted(id)}`,
    `enter ${listed(choices.map((choice) => choice.id))}`,
  );
}
