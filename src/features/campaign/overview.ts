import { sumOf } from "../../core/numbers.ts";
import { counted } from "../../core/words.ts";
import { transcribe } from "../../engine/moves.ts";
import { isPuzzle } from "../../games/game.ts";
import { DIFFICULTIES, type Difficulty } from "../../games/generator.ts";
import { DEFAULT_GAME, gameNamed } from "../../games/registry.ts";
import { NodeState } from "./map_graph.ts";
import { outcomeOf, type Run, type Stop, type Visit } from "./run.ts";

/** A node as every view shows it. These are the fields of the JSON report. */
export interface NodeView extends Omit<Stop, "game" | "draft"> {
  readonly state: NodeState;
  readonly game: string;
  readonly title: string | null;
  readonly par: number | null;
  /** The player's moves and the stars that they earned, once it is completed. */
  readonly moves: number | null;
  readonly stars: number | null;
}

export interface Overview {
  readonly seed: string;
  readonly finished: boolean;
  readonly current: string;
  /** The nodes that `enter` accepts now. */
  readonly choices: readonly string[];
  readonly stars: number;
  readonly nodes: readonly NodeView[];
}

export function overviewOf(run: Run): Overview {
  const { graph } = run;
  const nodes = run.stops.map((stop): NodeView => {
    const { id, layer, column, next, difficulty } = stop;
    const game = stop.game.name;
    const visit = run.visits.find((other) => other.stop === stop);
    const level = visit?.level ?? stop.draft;
    const moves = visit && outcomeOf(visit) === "won" ? playersMoves(visit) : null;
    const title = level?.title ?? null;
    const par = level?.par ?? null;
    const stars = moves === null
      ? null
      : starsFor(difficulty) + (par === null || moves <= par ? 1 : 0);
    const state = graph.getNode(id)?.state ?? NodeState.LOCKED;
    return { id, layer, column, next, state, game, difficulty, title, par, moves, stars };
  });
  return {
    seed: run.seed,
    finished: run.isFinished,
    current: run.visit.stop.id,
    choices: run.choices.map(({ id }) => id),
    stars: sumOf(nodes, ({ stars }) => (stars ?? 0)),
    nodes,
  };
}

/**
 * The nodes as a map draws them. The graph keeps a node's neighbours available until it is won, but
 * a player who has entered it can no longer choose them.
 */
export function drawnNodes({ nodes, choices }: Overview): NodeView[] {
  return nodes.map((node) =>
    node.state === NodeState.AVAILABLE && !choices.includes(node.id)
      ? { ...node, state: NodeState.LOCKED }
      : node
  );
}

/** The stars for a win, without the extra one for staying within par. */
export function starsFor(difficulty: Difficulty): number {
  return DIFFICULTIES.indexOf(difficulty) + 1;
}

function playersMoves({ level, moves }: Visit): number {
  return level && isPuzzle(level.game)
    ? transcribe(level, moves)?.moves ?? 0
    : Math.ceil(moves.length / 2);
}

export function describeNode({ id, game, difficulty, title }: NodeView): string {
  return `${id}: ${title ?? gameNamed(game)?.title}, ${difficulty}`;
}

/** A line for each encounter won, and the total. */
export function summaryOf({ nodes, stars, seed }: Overview): string[] {
  const won = nodes.filter((node) => node.moves !== null);

  const lines = won.map((node) => {
    const moves = counted(node.moves ?? 0, "move") +
      (node.par === null ? "" : ` (par ${node.par})`);
    const stars = "*".repeat(node.stars ?? 0).padEnd(starsFor("hard") + 1);
    return `${stars}  ${moves.padEnd(20)}  ${describeNode(node)}`;
  });
  return [
    ...lines,
    `Campaign ${seed} is won: ${counted(won.length, "encounter")}, ${counted(stars, "star")}.`,
  ];
}

export function isDuel({ game }: NodeView): boolean {
  return !isPuzzle(gameNamed(game) ?? DEFAULT_GAME);
}
