import { Random } from "../../core/random.ts";

export const NodeState = {
  CURRENT: "CURRENT",
  AVAILABLE: "AVAILABLE",
  LOCKED: "LOCKED",
  COMPLETED: "COMPLETED",
} as const;
export type NodeState = keyof typeof NodeState;

export type NodeId = string | number;

/** A place on a map. Its graph sets its state and its connections. */
export class MapNode {
  readonly id: NodeId;
  /** Where it is drawn within its layer, from 0. */
  readonly column: number;
  readonly connections: Set<NodeId> = new Set();
  state: NodeState = NodeState.LOCKED;
  #height = 1;

  constructor(id: NodeId, height = 1, column = 0) {
    this.id = id;
    this.column = column;
    this.setHeight(height);
  }

  /** Its layer, counted from 1. */
  get height(): number {
    return this.#height;
  }

  /** @throws {RangeError} for anything but a whole number from 1 up. */
  setHeight(height: number): void {
    if (!Number.isInteger(height) || height < 1) {
      throw new RangeError(`layers count from 1, so none is ${height}`);
    }
    this.#height = height;
  }
}

/** How an encounter reports its end. */
export interface EncounterCallback {
  completeNode(id: NodeId, success: boolean): void;
}

export interface MapOptions {
  /**
   * Whether completing a node also unlocks those not above it, where a player can get stuck. By
   * default it does in a map that is built by hand, and does not in a generated one.
   */
  readonly backtracking?: boolean;
}

export interface GenerationOptions extends MapOptions {
  /** From 2 to 100; 7 by default. */
  readonly layers?: number;
}

/**
 * A map of nodes in layers, and a player's progress across it.
 *
 * ```ts
 * import { MapGraph, MapNode, NodeState } from "dozo";
 *
 * const map = new MapGraph();
 * const [gate, hall] = [new MapNode("gate", 1), new MapNode("hall", 2)];
 * map.addNode(gate);
 * map.addNode(hall);
 * map.connectNodes(gate, hall);
 * map.startRun("gate");
 * map.completeNode("gate", true);
 * console.log(hall.state === NodeState.AVAILABLE); // true
 * ```
 */
export class MapGraph implements EncounterCallback {
  readonly #nodes: Map<NodeId, MapNode> = new Map();
  readonly #backtracking: boolean;
  #current?: MapNode;

  /**
   * With a `seed` it generates its map, and the player is on the start. Without, it is empty.
   *
   * @throws {RangeError} for a number of layers that is out of range.
   */
  constructor(options: GenerationOptions & { readonly seed?: string | number } = {}) {
    const { seed, layers = LAYERS.usual, backtracking = seed === undefined } = options;
    this.#backtracking = backtracking;
    if (seed === undefined) return;
    addPaths(this, walkPaths(seed, layers));
    this.#enter(this.getNodes()[0]);
  }

  /** @throws {RangeError} for an id that is taken. */
  addNode(node: MapNode): void {
    if (this.#nodes.has(node.id)) throw new RangeError(`there is already a node ${node.id}`);
    this.#nodes.set(node.id, node);
  }

  /** Joins two nodes of this map, both ways. Returns false unless they are two such nodes. */
  connectNodes(a: MapNode | NodeId, b: MapNode | NodeId): boolean {
    const [first, second] = [a, b].map((node) =>
      this.getNode(typeof node === "object" ? node?.id : node)
    );
    if (!first || !second || first === second) return false;
    first.connections.add(second.id);
    second.connections.add(first.id);
    return true;
  }

  getNode(id: NodeId): MapNode | undefined {
    return this.#nodes.get(id);
  }

  getNodes(): MapNode[] {
    return [...this.#nodes.values()];
  }

  getNodesByState(state: NodeState): MapNode[] {
    return this.getNodes().filter((node) => node.state === state);
  }

  getNodesByHeight(height: number): MapNode[] {
    return this.getNodes().filter((node) => node.height === height);
  }

  /** The node that the player is on. It stays so after it is completed. */
  getCurrentNode(): MapNode | undefined {
    return this.#current;
  }

  /** Puts the player on a node. Returns false, and does nothing, for an unknown id. */
  startRun(id: NodeId): boolean {
    const node = this.getNode(id);
    if (node) this.#enter(node);
    return node !== undefined;
  }

  /** Returns false, and stays put, unless the node is available and joined to the current one. */
  moveToNode(id: NodeId): boolean {
    const node = this.getNode(id);
    if (node?.state !== NodeState.AVAILABLE || !this.#current?.connections.has(id)) return false;
    this.#enter(node);
    return true;
  }

  /** On success, opens the way on and closes the rest of the layer. On failure, does nothing. */
  completeNode(id: NodeId, success: boolean): void {
    const node = this.getNode(id);
    if (!node || !success) return;
    node.state = NodeState.COMPLETED;
    for (const other of this.getNodesByState(NodeState.LOCKED)) {
      const opens = node.connections.has(other.id) &&
        (this.#backtracking || other.height > node.height);
      if (opens) other.state = NodeState.AVAILABLE;
    }
    for (const other of this.getNodesByHeight(node.height)) {
      if (other.state === NodeState.AVAILABLE) other.state = NodeState.LOCKED;
    }
  }

  #enter(node: MapNode): void {
    if (this.#current?.state === NodeState.CURRENT) this.#current.state = NodeState.LOCKED;
    this.#current = node;
    node.state = NodeState.CURRENT;
  }
}

/**
 * Makes maps, in which no node is entered yet.
 *
 * ```ts
 * import { MapGenerationController } from "dozo";
 *
 * const map = new MapGenerationController({ layers: 4 }).generate(7);
 * console.log(map.getNodesByHeight(2).map(({ id }) => id).join(" ")); // 2a 2b 2c 2e
 * ```
 */
export class MapGenerationController {
  readonly #layers: number;
  readonly #backtracking: boolean;

  /** @throws {RangeError} for a number of layers that is out of range. */
  constructor({ layers = LAYERS.usual, backtracking = false }: GenerationOptions = {}) {
    checkLayers(layers);
    this.#layers = layers;
    this.#backtracking = backtracking;
  }

  /** The same seed gives the same map on every machine. Every node is `LOCKED`. */
  generate(seed: string | number): MapGraph {
    const graph = new MapGraph({ backtracking: this.#backtracking });
    addPaths(graph, walkPaths(seed, this.#layers));
    return graph;
  }
}

function addPaths(graph: MapGraph, layers: readonly (readonly number[])[]): void {
  layers.forEach((columns, below) => {
    for (const column of new Set(columns.toSorted())) {
      graph.addNode(new MapNode(nodeId(below + 1, column), below + 1, column));
    }
    layers[below - 1]?.forEach((column, path) =>
      graph.connectNodes(nodeId(below, column), nodeId(below + 1, columns[path]))
    );
  });
}

export const COLUMNS = 5;
export const LAYERS = { least: 2, usual: 7, most: 100 } as const;
const PATHS = 4;

/** A node's id is its layer and a letter for its column, as in `3b`. */
export function nodeId(layer: number, column: number): string {
  return `${layer}${String.fromCharCode(0x61 + column)}`;
}

/** @throws {RangeError} for a number of layers that is out of range. */
function checkLayers(layers: number): void {
  if (!Number.isInteger(layers) || layers < LAYERS.least || layers > LAYERS.most) {
    throw new RangeError(`a map has ${LAYERS.least} to ${LAYERS.most} layers, not ${layers}`);
  }
}

/**
 * Walks a few paths from the start to the last node, none across another. For each layer, it gives
 * the column that each path is at.
 */
function walkPaths(seed: string | number, layers: number): number[][] {
  checkLayers(layers);
  const random = new Random("map", seed);
  const ends: number[] = Array(PATHS).fill(COLUMNS >> 1);
  const inner: number[][] = [];
  while (inner.length < layers - 2) {
    const below = inner.at(-1);
    // They start apart, so that there is a choice.
    inner.push(
      below ? stepUp(below, random) : random.shuffled([...Array(COLUMNS).keys()]).slice(0, PATHS),
    );
  }
  return [ends, ...inner, ends];
}

/** Going straight up crosses nothing, so every path always has a step. */
function stepUp(columns: readonly number[], random: Random): number[] {
  const next: number[] = [];
  for (const from of columns) {
    const crosses = (to: number): boolean =>
      next.some((other, path) => (columns[path] - from) * (other - to) < 0);
    const open = [from - 1, from, from + 1].filter((to) => to >= 0 && to < COLUMNS && !crosses(to));
    // Paths that share a node part again, so that the node is a fork.
    const unshared = open.filter((to) =>
      !next.some((other, path) => columns[path] === from && other === to)
    );
    next.push(random.pick(unshared.length > 0 ? unshared : open));
  }
  return next;
}
