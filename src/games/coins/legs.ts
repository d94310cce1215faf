import { isInside, pointAt, WALL } from "../../core/grid.ts";
import { DOWN, LEFT, type Move, RIGHT, UP } from "../../core/moves.ts";
import { PLAYER } from "../../formats/dim/cells.ts";
import { LETTERS } from "../../formats/script/notation.ts";
import type { Budget } from "../../search/budget.ts";
import type { CoinsPosition } from "./position.ts";
import { EDGES, movesOfEdge, type WalkGraph } from "./walk_graph.ts";

/** Beyond this, the coins lie so close that searching the walk graph itself is quicker. */
const MOST_LEGS = 6_000_000;
const BYTES_PER_LEG = 48;
const NO_WAY = 2 ** 29;

/** A step that takes some coins, and ends at a port. */
export interface Pickup {
  readonly port: number;
  readonly coins: number;
  /** The edges of the walk graph that do it. */
  readonly edges: number[];
}

/** The moves from one port to each port, and through each pickup. */
type Survey = Record<"toPort" | "toPickup", Int32Array>;

interface Leg {
  readonly pickup: Pickup;
  readonly moves: number;
}

/**
 * A route is a chain of legs, each from a port (the start, or the end of a pickup) to the next
 * pickup. Coins that a leg takes on its way are not counted, which loses nothing: the best route
 * can be cut at every step that takes one.
 */
export class Legs {
  /** The node of each port. The first is the start. */
  readonly ports: number[];
  readonly pickups: Pickup[];
  /** Once measured, the legs from each port. One that no leg leads to has no entry. */
  readonly from: Leg[][] = [];
  readonly graph: WalkGraph;
  readonly #distances: Int32Array;
  readonly #arrivals: Int32Array;
  readonly #queue: Int32Array;

  constructor(graph: WalkGraph) {
    const { start, size, takes, targets } = this.graph = graph;
    const ports = new Map([[start, 0]]);
    const pickups = new Map<string, Pickup>();
    takes.forEach((coins, edge) => {
      if (coins === 0) return;
      const port = ports.get(targets[edge]) ?? ports.size;
      ports.set(targets[edge], port);
      const pickup = pickups.get(`${port} ${coins}`) ?? { port, coins, edges: [] };
      pickups.set(`${port} ${coins}`, pickup);
      pickup.edges.push(edge);
    });
    this.ports = [...ports.keys()];
    this.pickups = [...pickups.values()];
    [this.#distances, this.#arrivals, this.#queue] = [0, 1, 2].map(() => new Int32Array(size));
  }

  get areFew(): boolean {
    return this.ports.length * this.pickups.length <= MOST_LEGS;
  }

  /**
   * Finds the legs from the start, and from each port that those lead to. Returns whether the
   * budget let it finish. A leg is left out where another takes the same coins and could go on to
   * its port in no more moves, since whatever follows the one can then follow the other.
   */
  measure(budget: Budget): boolean {
    const { ports, pickups } = this;
    const survey = new Map<number, Survey>();
    const from = (port: number): Survey => {
      const known = survey.get(port);
      if (known) return known;
      // Once the budget has ended, the figures no longer matter.
      if (
        budget.spend(this.graph.size >> 5) && budget.mayGoOn() &&
        budget.reserve(4 * (ports.length + pickups.length))
      ) this.#flood(ports[port]);
      const fresh = {
        toPort: Int32Array.from(ports, (node) => this.#distances[node]),
        toPickup: Int32Array.from(pickups, (one) => this.#movesThrough(this.#nearestEdge(one))),
      };
      survey.set(port, fresh);
      return fresh;
    };
    from(0);
    for (const [port, { toPickup }] of survey) {
      const kept: Leg[] = [];
      for (const i of [...pickups.keys()].sort((a, b) => toPickup[a] - toPickup[b])) {
        const pickup = pickups[i];
        const isNeedless = kept.some((other) =>
          (pickup.coins & ~other.pickup.coins) === 0 &&
          other.moves + from(other.pickup.port).toPort[pickup.port] <= toPickup[i]
        );
        if (isNeedless || toPickup[i] > NO_WAY) continue;
        if (!budget.spend(1) || !budget.reserve(BYTES_PER_LEG)) return false;
        kept.push({ pickup, moves: toPickup[i] });
        from(pickup.port);
      }
      this.from[port] = kept;
    }
    return budget.mayGoOn();
  }

  /** The moves of one leg. */
  walk(port: number, pickup: Pickup): Move[] {
    this.#flood(this.ports[port]);
    const edges: number[] = [];
    for (let edge = this.#nearestEdge(pickup); edge >= 0; edge = this.#arrivals[edge / EDGES | 0]) {
      edges.push(edge);
    }
    return edges.reverse().flatMap((edge) => movesOfEdge(this.graph, edge));
  }

  #movesThrough(edge: number): number {
    return this.#distances[edge / EDGES | 0] + 1;
  }

  #nearestEdge({ edges }: Pickup): number {
    return edges.reduce((a, b) => this.#movesThrough(b) < this.#movesThrough(a) ? b : a);
  }

  #flood(start: number): void {
    const { targets } = this.graph;
    const distances = this.#distances.fill(NO_WAY), arrivals = this.#arrivals, queue = this.#queue;
    distances[queue[0] = start] = 0;
    arrivals[start] = -1;
    for (let head = 0, size = 1; head < size; head++) {
      const node = queue[head];
      for (let edge = node * EDGES; edge < (node + 1) * EDGES; edge++) {
        const target = targets[edge];
        if (target < 0 || distances[target] !== NO_WAY) continue;
        distances[queue[size++] = target] = distances[node] + 1;
        arrivals[target] = edge;
      }
    }
  }
}

/** An L-shaped `wasd` path to a cell, across first if it can be, or "" if walls block both. */
export function suggestMove(position: CoinsPosition, x: number, y: number): string {
  if (!isInside(position, x, y)) return "";
  const from = pointAt(position.player, position.width);
  const across: number[] = Array(Math.abs(x - from.x)).fill(x < from.x ? LEFT : RIGHT);
  const along: number[] = Array(Math.abs(y - from.y)).fill(y < from.y ? UP : DOWN);
  const isClear = (moves: readonly number[]): boolean => {
    let cell = position.player;
    return moves.every((move) => (cell = position.neighbour(cell, move)) >= 0);
  };
  const path = [[...across, ...along], [...along, ...across]].find(isClear) ?? [];
  return path.map((move) => LETTERS.wasd[move]).join("");
}

export function whyNoPath(position: CoinsPosition, x: number, y: number): string {
  if (!isInside(position, x, y)) return `(${x}, ${y}) is off the board`;
  if (position.cell(x, y) === PLAYER) return "the player is already there";
  return position.cell(x, y) === WALL ? "that cell is a wall" : "walls block both ways of two legs";
}
