// Made by `deno task build`.
var __defProp = Object.defineProperty;
var __knownSymbol = (name, symbol) => (symbol = Symbol[name]) ? symbol : /* @__PURE__ */ Symbol.for("Symbol." + name);
var __typeError = (msg) => {
  throw TypeError(msg);
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __using = (stack, value, async) => {
  if (value != null) {
    if (typeof value !== "object" && typeof value !== "function") __typeError("Object expected");
    var dispose2, inner;
    if (async) dispose2 = value[__knownSymbol("asyncDispose")];
    if (dispose2 === void 0) {
      dispose2 = value[__knownSymbol("dispose")];
      if (async) inner = dispose2;
    }
    if (typeof dispose2 !== "function") __typeError("Object not disposable");
    if (inner) dispose2 = function() {
      try {
        inner.call(this);
      } catch (e) {
        return Promise.reject(e);
      }
    };
    stack.push([async, dispose2, value]);
  } else if (async) {
    stack.push([async]);
  }
  return value;
};
var __callDispose = (stack, error2, hasError) => {
  var E = typeof SuppressedError === "function" ? SuppressedError : function(e, s, m, _) {
    return _ = Error(m), _.name = "SuppressedError", _.error = e, _.suppressed = s, _;
  };
  var fail = (e) => error2 = hasError ? new E(e, error2, "An error was suppressed during disposal") : (hasError = true, e);
  var next = (it) => {
    while (it = stack.pop()) {
      try {
        var result = it[1] && it[1].call(it[2]);
        if (it[0]) return Promise.resolve(result).then(next, (e) => (fail(e), next()));
      } catch (e) {
        fail(e);
      }
    }
    if (hasError) throw error2;
  };
  return next();
};

// tools/dispose_symbol.ts
var dispose = Symbol.dispose ?? /* @__PURE__ */ Symbol.for("Symbol.dispose");

// src/core/random.ts
function scramble(value) {
  value = Math.imul(value ^ value >>> 16, 2246822507);
  value = Math.imul(value ^ value >>> 13, 3266489909);
  return value ^ value >>> 16;
}
function hashText(text, salt) {
  let hash = salt;
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + 2654435769 | 0);
  return hash;
}
function fingerprint(text) {
  return [1, 2].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, "0")).join("");
}
var Random = class {
  #state;
  /** A seed may have several parts: `new Random(seed, index)` gives each item its own stream. */
  constructor(...seed) {
    this.#state = hashText(seed.join("\n"), 0);
  }
  /** From 0 up to, but not including, `bound`. */
  below(bound) {
    this.#state = this.#state + 2654435769 | 0;
    return (scramble(this.#state) >>> 0) % bound;
  }
  /** Both ends are included. */
  between(least2, most) {
    return least2 + this.below(most - least2 + 1);
  }
  pick(items) {
    return items[this.below(items.length)];
  }
  shuffled(items) {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
};

// src/features/campaign/map_graph.ts
var NodeState = {
  CURRENT: "CURRENT",
  AVAILABLE: "AVAILABLE",
  LOCKED: "LOCKED",
  COMPLETED: "COMPLETED"
};
var MapNode = class {
  id;
  /** Where it is drawn within its layer, from 0. */
  column;
  connections = /* @__PURE__ */ new Set();
  state = NodeState.LOCKED;
  #height = 1;
  constructor(id, height = 1, column = 0) {
    this.id = id;
    this.column = column;
    this.setHeight(height);
  }
  /** Its layer, counted from 1. */
  get height() {
    return this.#height;
  }
  /** @throws {RangeError} for anything but a whole number from 1 up. */
  setHeight(height) {
    if (!Number.isInteger(height) || height < 1) {
      throw new RangeError(`layers count from 1, so none is ${height}`);
    }
    this.#height = height;
  }
};
var MapGraph = class {
  #nodes = /* @__PURE__ */ new Map();
  #backtracking;
  #current;
  /**
   * With a `seed` it generates its map, and the player is on the start. Without, it is empty.
   *
   * @throws {RangeError} for a number of layers that is out of range.
   */
  constructor(options = {}) {
    const { seed, layers = LAYERS.usual, backtracking = seed === void 0 } = options;
    this.#backtracking = backtracking;
    if (seed === void 0) return;
    addPaths(this, walkPaths(seed, layers));
    this.#enter(this.getNodes()[0]);
  }
  /** @throws {RangeError} for an id that is taken. */
  addNode(node) {
    if (this.#nodes.has(node.id)) throw new RangeError(`there is already a node ${node.id}`);
    this.#nodes.set(node.id, node);
  }
  /** Joins two nodes of this map, both ways. Returns false unless they are two such nodes. */
  connectNodes(a, b) {
    const [first, second] = [a, b].map(
      (node) => this.getNode(typeof node === "object" ? node?.id : node)
    );
    if (!first || !second || first === second) return false;
    first.connections.add(second.id);
    second.connections.add(first.id);
    return true;
  }
  getNode(id) {
    return this.#nodes.get(id);
  }
  getNodes() {
    return [...this.#nodes.values()];
  }
  getNodesByState(state) {
    return this.getNodes().filter((node) => node.state === state);
  }
  getNodesByHeight(height) {
    return this.getNodes().filter((node) => node.height === height);
  }
  /** The node that the player is on. It stays so after it is completed. */
  getCurrentNode() {
    return this.#current;
  }
  /** Puts the player on a node. Returns false, and does nothing, for an unknown id. */
  startRun(id) {
    const node = this.getNode(id);
    if (node) this.#enter(node);
    return node !== void 0;
  }
  /** Returns false, and stays put, unless the node is available and joined to the current one. */
  moveToNode(id) {
    const node = this.getNode(id);
    if (node?.state !== NodeState.AVAILABLE || !this.#current?.connections.has(id)) return false;
    this.#enter(node);
    return true;
  }
  /** On success, opens the way on and closes the rest of the layer. On failure, does nothing. */
  completeNode(id, success) {
    const node = this.getNode(id);
    if (!node || !success) return;
    node.state = NodeState.COMPLETED;
    for (const other of this.getNodesByState(NodeState.LOCKED)) {
      const opens = node.connections.has(other.id) && (this.#backtracking || other.height > node.height);
      if (opens) other.state = NodeState.AVAILABLE;
    }
    for (const other of this.getNodesByHeight(node.height)) {
      if (other.state === NodeState.AVAILABLE) other.state = NodeState.LOCKED;
    }
  }
  #enter(node) {
    if (this.#current?.state === NodeState.CURRENT) this.#current.state = NodeState.LOCKED;
    this.#current = node;
    node.state = NodeState.CURRENT;
  }
};
var MapGenerationController = class {
  #layers;
  #backtracking;
  /** @throws {RangeError} for a number of layers that is out of range. */
  constructor({ layers = LAYERS.usual, backtracking = false } = {}) {
    checkLayers(layers);
    this.#layers = layers;
    this.#backtracking = backtracking;
  }
  /** The same seed gives the same map on every machine. Every node is `LOCKED`. */
  generate(seed) {
    const graph = new MapGraph({ backtracking: this.#backtracking });
    addPaths(graph, walkPaths(seed, this.#layers));
    return graph;
  }
};
function addPaths(graph, layers) {
  layers.forEach((columns, below) => {
    for (const column of new Set(columns.toSorted())) {
      graph.addNode(new MapNode(nodeId(below + 1, column), below + 1, column));
    }
    layers[below - 1]?.forEach(
      (column, path) => graph.connectNodes(nodeId(below, column), nodeId(below + 1, columns[path]))
    );
  });
}
var COLUMNS = 5;
var LAYERS = { least: 2, usual: 7, most: 100 };
var PATHS = 4;
function nodeId(layer, column) {
  return `${layer}${String.fromCharCode(97 + column)}`;
}
function checkLayers(layers) {
  if (!Number.isInteger(layers) || layers < LAYERS.least || layers > LAYERS.most) {
    throw new RangeError(`a map has ${LAYERS.least} to ${LAYERS.most} layers, not ${layers}`);
  }
}
function walkPaths(seed, layers) {
  checkLayers(layers);
  const random = new Random("map", seed);
  const ends = Array(PATHS).fill(COLUMNS >> 1);
  const inner = [];
  while (inner.length < layers - 2) {
    const below = inner.at(-1);
    inner.push(
      below ? stepUp(below, random) : random.shuffled([...Array(COLUMNS).keys()]).slice(0, PATHS)
    );
  }
  return [ends, ...inner, ends];
}
function stepUp(columns, random) {
  const next = [];
  for (const from of columns) {
    const crosses = (to) => next.some((other, path) => (columns[path] - from) * (other - to) < 0);
    const open = [from - 1, from, from + 1].filter((to) => to >= 0 && to < COLUMNS && !crosses(to));
    const unshared = open.filter(
      (to) => !next.some((other, path) => columns[path] === from && other === to)
    );
    next.push(random.pick(unshared.length > 0 ? unshared : open));
  }
  return next;
}

// src/core/numbers.ts
function clamp(value, least2, most) {
  return Math.max(least2, Math.min(value, most));
}
function sumOf(items, amount) {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
function isWithinBounds(value, [least2, most]) {
  return value >= least2 && value <= most;
}

// src/core/bytes.ts
function isSameBytes(a, b) {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
var ENCODER = new TextEncoder();
function bytesOf(content) {
  return typeof content === "string" ? ENCODER.encode(content) : content;
}
var SLAB_BYTES = 65536;
var slab = new ArrayBuffer(SLAB_BYTES);
var used = 0;
function newBytes(length) {
  if (length > SLAB_BYTES / 8) return new Uint8Array(length);
  if (used + length > SLAB_BYTES) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += length;
  return new Uint8Array(slab, used - length, length);
}
function copyOfBytes(bytes) {
  const copy2 = newBytes(bytes.length);
  copy2.set(bytes);
  return copy2;
}
function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [before, after] = [0, 0];
  while (before < most && a[before] === b[before]) before++;
  while (before + after < most && a[a.length - 1 - after] === b[b.length - 1 - after]) after++;
  return { before, after };
}
var UTF8 = new TextDecoder();
function decodeText(bytes) {
  return UTF8.decode(bytes);
}

// src/core/moves.ts
var LEFT = 0;
var UP = 1;
var RIGHT = 2;
var DOWN = 3;
var DIRECTIONS = ["left", "up", "right", "down"];
var DELTAS = [{ x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }];
var MOVED = 0;
var PUSHED = 1;
var FREE = 2;
var BLOCKED = 3;
var ILLEGAL = 4;
var OVER = 5;
function stepsIn(route) {
  return route.filter((move) => move < DIRECTIONS.length).length;
}
function compareLengths(a, b, metric) {
  return a[metric] - b[metric] || a.moves + a.pushes - b.moves - b.pushes;
}
var METRICS = ["moves", "pushes"];

// src/core/grid.ts
var WALL = 35;
var EMPTY = 46;
var STEPS = [];
function stepsFor(width) {
  return STEPS[width] ??= Int32Array.of(-1, -width, 1, width);
}
function pointAt(index, width) {
  return { x: index % width, y: Math.floor(index / width) };
}
function pointText({ x, y }) {
  return `(${x}, ${y})`;
}
function isInside(size, x, y) {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size.width && y < size.height;
}
function isOnEdge({ width, height }, cell) {
  return cell < width || cell >= (height - 1) * width || (cell + 1) % width < 2;
}
function indexOf(size, { x, y }) {
  if (isInside(size, x, y)) return y * size.width + x;
  throw new RangeError(`${pointText({ x, y })} is off the ${size.width} by ${size.height} board`);
}
function rowsOf({ width, height, cells }) {
  const text = decodeText(cells);
  const rows = [];
  for (let y = 0; y < height; y++) rows.push(text.slice(y * width, (y + 1) * width));
  return rows;
}
function cellsWhere({ cells }, test) {
  const found = [];
  for (let cell = 0; cell < cells.length; cell++) if (test(cells[cell], cell)) found.push(cell);
  return found;
}
function withCells(grid, changed, content) {
  const cells = grid.cells.slice();
  for (const cell of changed) cells[cell] = content;
  return { width: grid.width, height: grid.height, cells };
}
function stepsApart(a, b, width) {
  return Math.abs(a % width - b % width) + Math.abs((a / width | 0) - (b / width | 0));
}
function cropped({ width, cells }) {
  let [left, right, top, bottom] = [width, -1, -1, -1];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === WALL) continue;
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    bottom = Math.floor(cell / width);
    if (top < 0) top = bottom;
  }
  const size = { width: right - left + 3, height: bottom - top + 3 };
  const kept = new Uint8Array(size.width * size.height).fill(WALL);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      kept[(y - top + 1) * size.width + x - left + 1] = cells[y * width + x];
    }
  }
  return { ...size, cells: kept };
}
function gridOfRows(rows) {
  const cells = bytesOf(rows.join(""));
  return { width: rows[0].length, height: rows.length, cells };
}
var queue = new Int32Array(0);
function explore(grid, start2, passes) {
  const { width } = grid, lastRow = (grid.height - 1) * width;
  const cells = passes ? grid.cells.map((content) => passes(content) ? EMPTY : WALL) : grid.cells;
  if (queue.length < cells.length) queue = new Int32Array(cells.length);
  const arrivals = newBytes(cells.length);
  let exit = -1;
  arrivals[queue[0] = start2] = 1;
  for (let i = 0, size = 1; i < size; i++) {
    const cell = queue[i], x = cell % width;
    const left = x > 0 ? cell - 1 : cell, right = x < width - 1 ? cell + 1 : cell;
    const up = cell >= width ? cell - width : cell, down = cell < lastRow ? cell + width : cell;
    if (exit < 0 && (right - left < 2 || down - up < 2 * width)) exit = cell;
    if (!arrivals[left] && cells[left] !== WALL) arrivals[queue[size++] = left] = 1 + LEFT;
    if (!arrivals[up] && cells[up] !== WALL) arrivals[queue[size++] = up] = 1 + UP;
    if (!arrivals[right] && cells[right] !== WALL) arrivals[queue[size++] = right] = 1 + RIGHT;
    if (!arrivals[down] && cells[down] !== WALL) arrivals[queue[size++] = down] = 1 + DOWN;
  }
  return { arrivals, exit };
}
function wayTo(end, start2, width, { arrivals }) {
  const steps = stepsFor(width);
  const way = [];
  for (let cell = end; cell !== start2; cell -= steps[arrivals[cell] - 1]) {
    way.push(arrivals[cell] - 1);
  }
  return way.reverse();
}
function drawWayOut(grid, start2, reach) {
  const cells = grid.cells.slice();
  let cell = start2;
  for (const direction of wayTo(reach.exit, start2, grid.width, reach)) {
    if (cell !== start2) cells[cell] = "<^>v".charCodeAt(direction);
    cell += stepsFor(grid.width)[direction];
  }
  return { ...grid, cells };
}
function neighboursOf({ width, cells }, cell) {
  const x = cell % width;
  return [x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width].filter((next) => next >= 0 && next < cells.length);
}
function countWhile(length, passes) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = low + high >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

// src/core/limits.ts
var MEBIBYTE = 2 ** 20;
var LIMITS = {
  side: 2e3,
  levelBytes: 16 * MEBIBYTE,
  collectionBytes: 128 * MEBIBYTE,
  scriptBytes: 128 * MEBIBYTE,
  /** A file of levels in JSON Lines. */
  dataSetBytes: 1024 * MEBIBYTE,
  /** One record of a table, in characters. */
  record: 16 * MEBIBYTE,
  /** A table that is one JSON document, and so is held whole. */
  document: 256 * MEBIBYTE,
  /** A class's zip once it is unpacked, and all the zips of one student. */
  classBytes: 1024 * MEBIBYTE,
  classFiles: 5e5,
  handInBytes: 128 * MEBIBYTE,
  handInFiles: 2e4,
  moves: 5e8,
  nesting: 64,
  findingsPerFile: 100,
  /** GitHub's code scanning rejects a run with more. */
  sarifResults: 25e3
};

// src/formats/dim/cells.ts
var FLOOR = EMPTY;
var PLAYER = 64;
function symbolTable(cells) {
  const table = new Uint8Array(128);
  for (const cell of cells) {
    table[cell.charCodeAt(0)] = table[cell.toLowerCase().charCodeAt(0)] = cell.charCodeAt(0);
  }
  return table;
}

// src/formats/script/notation.ts
var ALPHABETS = ["lurd", "wasd"];
var LETTERS = { lurd: "lurd", wasd: "awds" };
var WIDEST_SINGLE_DIGIT = 9;
function spellMove(notation, move, outcome) {
  if (notation.kind === "columns") return String(move + 1);
  const spelt = LETTERS[notation.alphabet][move] ?? notation.actions.find((action) => action.move === move)?.symbol;
  return outcome === PUSHED ? spelt.toUpperCase() : spelt;
}
function isMoveText(text) {
  const words = text.match(/\p{L}+|[<^>←-↓]/gu);
  return words?.every((word) => /^(?:[lurdwasv<^>←-↓]+|left|up|right|down|save)$/i.test(word)) ?? false;
}
function separatorOf(notation) {
  return notation.kind === "columns" && notation.columns > WIDEST_SINGLE_DIGIT ? "," : "";
}
function directionNamed(name, alphabet) {
  const word = String(name).toLowerCase();
  const move = DIRECTIONS.findIndex(
    (direction, i) => word === direction || word === LETTERS[alphabet][i]
  );
  if (move >= 0) return move;
  throw new RangeError(`${name} is not left, up, right, down or a letter of ${alphabet}`);
}

// src/games/parsed_level.ts
var SOURCES = /* @__PURE__ */ new WeakMap();
function publish(draft, file) {
  const { game, title, par, grid } = file.level;
  const { width, height } = grid;
  const parsed = Object.freeze({ game: game.name, title, par, width, height, rows: rowsOf(grid) });
  SOURCES.set(parsed, { draft, file });
  return parsed;
}
function sourceOf(parsed) {
  const source = SOURCES.get(parsed);
  if (source) return source;
  throw new TypeError(
    "expected the `level` that `parseLevel` returns, as in `parseLevel(text).level`"
  );
}
function levelOf(parsed, game) {
  const { level } = sourceOf(parsed).file;
  if (level.game.name === game) return level;
  throw new TypeError(`this is a level of ${level.game.name}, not of ${game}`);
}

// src/games/position.ts
function boardOf(position) {
  return rowsOf(gridOf(position)).map((row) => row.trimEnd());
}
function gridOf(position) {
  const { width, height } = position;
  const cells = newBytes(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = position.cell(x, y);
  }
  return { width, height, cells };
}
function takeLast(journal) {
  const last = journal.pop();
  if (last === void 0) throw new RangeError("there is no step to undo");
  return last;
}
function playerIn(position) {
  const { player } = position.facts();
  return typeof player === "object" && player ? player : void 0;
}
function playAll(position, moves) {
  for (const move of moves) position.step(move);
  return position;
}

// src/core/finding.ts
var WHOLE_FILE = { line: 1, column: 1, endLine: 1, endColumn: 1 };
var NOT_UTF8 = "\uFFFD";
var SAVE_AS_UTF8 = "save the file as UTF-8";
function error(id, rest) {
  return { id, severity: "error", ...rest };
}
function warning(id, rest) {
  return { id, severity: "warning", playable: true, ...rest };
}
function findingOf({ id, severity }, { place, ...fault }) {
  return { rule: id, severity, ...fault, ...place };
}
function errorsFirst(findings, most) {
  const rank = ({ severity }) => severity === "error" ? 0 : 1;
  return findings.length > most ? findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, most) : findings;
}
var Findings = class {
  /** Whether an error was met, even an ignored one, that keeps the file from being played. */
  faulty = false;
  #ignored;
  #kept = [];
  #counts;
  #total = 0;
  constructor(ignored = []) {
    this.#ignored = ignored;
  }
  ignores(rule) {
    return this.#ignored.includes(rule.id);
  }
  ignore(rule) {
    if (!this.#ignored.includes(rule)) this.#ignored = [...this.#ignored, rule];
  }
  /** `describe` runs only for a finding that may be listed, so millions of faults stay cheap. */
  add(rule, describe) {
    if (!rule.playable) this.faulty = true;
    if (this.ignores(rule)) return;
    this.#total++;
    this.#counts ??= /* @__PURE__ */ new Map();
    const count = this.#counts.get(rule) ?? 0;
    if (count === LIMITS.findingsPerFile) return;
    this.#counts.set(rule, count + 1);
    const finding = findingOf(rule, describe()), { excerpt, line, help } = finding;
    const isGarbled = excerpt?.lines[line - excerpt.firstLine]?.includes(NOT_UTF8);
    this.#kept.push(isGarbled ? { ...finding, help: `${SAVE_AS_UTF8}; ${help}` } : finding);
  }
  /** Gives a fix to the findings of some rules. `find` runs only if there is such a finding. */
  offerFix(rules, find2) {
    const isMended = ({ rule }) => rules.some(({ id }) => id === rule);
    const fix = this.#kept.some(isMended) && find2();
    if (fix) this.#kept = this.#kept.map((one) => isMended(one) ? { ...one, fix } : one);
  }
  /** The findings in file order. */
  list() {
    if (this.#total === 0) return [];
    const byPlace = (a, b) => a.line - b.line || a.column - b.column;
    return errorsFirst(this.#kept.toSorted(byPlace), LIMITS.findingsPerFile).sort(byPlace);
  }
  /** The first error, as the library throws it. */
  toError() {
    const first = this.list().find(({ severity }) => severity === "error");
    const place = `line ${first?.line}, column ${first?.column}`;
    return new SyntaxError(first && `${place}: ${first.message}; ${first.help}`);
  }
  get hasError() {
    return this.#kept.some(({ severity }) => severity === "error");
  }
  get isEmpty() {
    return this.#total === 0;
  }
  /** How many findings `list` leaves out. */
  get omitted() {
    return Math.max(0, this.#total - LIMITS.findingsPerFile);
  }
};

// src/core/words.ts
function grouped(number) {
  return String(number).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");
}
function plural(noun) {
  return noun + (/(x|sh|ch)$/.test(noun) ? "es" : "s");
}
function counted(count, noun) {
  return `${grouped(count)} ${count === 1 ? noun : plural(noun)}`;
}
function listed(items, conjunction = "or") {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
function quoted(text) {
  return `\`${text.length > 48 ? `${text.slice(0, 45).toWellFormed()}...` : text}\``;
}
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
function wrap(text, width) {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, "gsu")) ?? [];
}
function splitList(text) {
  return text.split(/[\s,]+/).filter(Boolean);
}
function plainWords(text) {
  return text.normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
function compareNaturally(a, b) {
  const keyOf3 = (name) => name.toLowerCase().replaceAll("/", "\0").replace(
    /0*(\d+)/g,
    (_, digits) => `0${String.fromCharCode(digits.length)}${digits}`
  );
  const [first, second] = keyOf3(a) === keyOf3(b) ? [a, b] : [keyOf3(a), keyOf3(b)];
  return Number(first > second) - Number(first < second);
}
function isWithin(a, b, slips) {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const restMatches = (skipA, skipB) => isWithin(a.slice(same + skipA), b.slice(same + skipB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1) || swapped && restMatches(2, 2);
}
function nearest(word, known, maxSlips = word.length > 4 ? 2 : 1) {
  for (let slips = 0; slips <= maxSlips; slips++) {
    const found = known.find((other) => isWithin(word.toLowerCase(), other.toLowerCase(), slips));
    if (found !== void 0) return found;
  }
}
function suggestion(word, known, fallback) {
  const meant = known.find((other) => word.replace(/^-+/, "").length > 2 && other.startsWith(word)) ?? nearest(word, known);
  if (meant !== void 0) return `did you mean \`${meant}\`?`;
  return fallback ?? `use ${listed(known.map((other) => `\`${other}\``))}`;
}
var CONTROL = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u;
var CI_COMMAND = /(?<=##(?:vso)?)\[|:(?<=^\s*:)(?=:[^\s:])/;
var ACTIVE = new RegExp(`${CONTROL.source}|${CI_COMMAND.source}`, "gu");
function printable(text) {
  return text.replace(ACTIVE, (character) => {
    const named = { "\n": "\\n", "\r": "\\r", "	": "\\t" }[character];
    const hex = character.charCodeAt(0).toString(16);
    return named ?? (hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`);
  });
}

// src/formats/rules.ts
function levelExample(lines, run = "dozo validate level.txt") {
  const [name] = /level\.\w+/.exec(run) ?? [""];
  return { files: { [name]: `${lines.replaceAll(" / ", "\n")}
` }, run };
}
function corridor(row) {
  const wall = "#".repeat(row.length);
  return `Dim ${row.length} 3 / ${wall} / ${row} / ${wall}`;
}
var LEVEL = corridor("#@R.RR#");
var ROWS = "####### / #@R.RR# / #######";
var CONNECT = "Game: connect / Dim 4 4 / .... / .... / .... / ....";
var good = levelExample(LEVEL);
function scriptExample(script, options = "", level = LEVEL) {
  const files = { ...levelExample(level).files, "level.moves": script };
  return { files, run: `dozo replay level.moves ${options}`.trim() };
}
var RULES = {
  missingHeader: error("missing-header", {
    summary: "The level has no `Dim` line.",
    details: "`Dim WIDTH HEIGHT` parts the notes above it from the rows below it.",
    bad: levelExample(ROWS),
    good
  }),
  badHeader: error("bad-header", {
    summary: "A `Dim` line or a key has a bad value.",
    details: "`Dim` stands once, with two positive whole numbers. A known key must have a value that it can take. In a script an unknown key is an error too, so that a mistyped `Expect` cannot pass.",
    bad: levelExample(`Dim 7 / ${ROWS}`),
    good
  }),
  dimMismatch: error("dim-mismatch", {
    summary: "The rows agree with each other, but not with `Dim`.",
    details: "`Dim` gives the width first, then the height.",
    bad: levelExample(`Dim 3 7 / ${ROWS}`),
    good
  }),
  rowLength: error("row-length", {
    summary: "A row is not as long as the others.",
    details: "A board is a rectangle. Fill the space outside the walls with `.`.",
    bad: levelExample("Dim 7 3 / ####### / #@R.RR# / ######"),
    good
  }),
  unknownCell: error("unknown-cell", {
    summary: "A row holds a character that is no cell of its game.",
    details: "The usual causes are a space meant as floor, Sokoban's `$`, `*` and `+`, a word processor's `\u2026`, a note in the margin, and an invisible character.",
    bad: levelExample(corridor("#@R RR#")),
    good
  }),
  tooLarge: error("too-large", {
    summary: "A file, a board or a script is past a limit.",
    details: "A side is at most 2,000 cells, or 100 in Connect X. A level is at most 16 MiB, a collection 128 MiB. A script is at most 128 MiB, 500 million moves and 64 brackets deep.",
    bad: scriptExample("9999(9999(9999r))"),
    good: scriptExample("r")
  }),
  unreadable: error("unreadable", {
    summary: "A file is not text, or cannot be read.",
    details: "Files may be UTF-8, or UTF-16 with its byte order mark. A script's `Level` is a path from the script's own folder.",
    bad: scriptExample("Level: levle.txt\nr"),
    good: scriptExample("Level: level.txt\nr")
  }),
  mergeConflict: error("merge-conflict", {
    summary: "A level file holds the markers of a merge conflict.",
    details: "Both sides could be read as notes or as levels, so none of the file is checked.",
    bad: levelExample(`<<<<<<< HEAD / Par: 1 / ======= / Par: 2 / >>>>>>> other / ${LEVEL}`),
    good: levelExample(`Par: 1 / ${LEVEL}`)
  }),
  misspeltKey: warning("misspelt-key", {
    summary: "A key is one slip away from a known one.",
    details: "An unknown key is kept but has no effect, and a line with no colon is only a note.",
    bad: levelExample(`Parr: 1 / ${LEVEL}`),
    good: levelExample(`Par: 1 / ${LEVEL}`)
  }),
  badMove: error("bad-move", {
    summary: "A script holds something that is no move.",
    details: "A count comes before its move, brackets must match, and a comment starts with `#` or `;`. Nothing is played until the whole script is sound.",
    bad: scriptExample("r2"),
    good: scriptExample("2r")
  }),
  doubtfulMove: error("doubtful-move", {
    summary: "A script can be read in two ways.",
    details: "In `1 left` and `2 right`, the numbers may count moves or number them. In `<RR>`, the arrows may be moves or brackets. Nothing is played until only one reading is left.",
    bad: scriptExample("1 left\n2 right\n3 right"),
    good: scriptExample("1. left\n2. right\n3. right")
  }),
  mixedNotation: error("mixed-notation", {
    summary: "A script has both `lurd` and `wasd` moves.",
    details: "`d` is down in one and right in the other, so a script must keep to one of them.",
    bad: scriptExample("wr"),
    good: scriptExample("wd")
  }),
  illegalMove: error("illegal-move", {
    summary: "A Connect X move names a column that is full or missing.",
    details: "Columns count from 1. On a board up to 9 wide, each digit is one move.",
    bad: scriptExample("11111", "", CONNECT),
    good: scriptExample("11112", "", CONNECT)
  })
};

// src/formats/text/characters.ts
var NAMES = {
  " ": "a space",
  "	": "a tab",
  "\xA0": "a no-break space (U+00A0)",
  "\xAD": "a soft hyphen (U+00AD)",
  "\u200B": "a zero-width space (U+200B)",
  "\uFEFF": "a byte order mark (U+FEFF)",
  "`": "a backtick",
  [NOT_UTF8]: "a byte that is not UTF-8"
};
function isInvisible(character) {
  return /^[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(character);
}
function codePointOf(character) {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
function describeCharacter(character) {
  if (Object.hasOwn(NAMES, character)) return NAMES[character];
  if (isInvisible(character)) return `the invisible character ${codePointOf(character)}`;
  return quoted(character) + (character > "~" ? ` (${codePointOf(character)})` : "");
}
function isPadding(code) {
  return code === 32 || code === 9 || code === 160;
}
function indentOf(text) {
  let indent = 0;
  while (indent < text.length && isPadding(text.charCodeAt(indent))) indent++;
  return indent;
}
function unpadded(text) {
  const start2 = indentOf(text);
  let end = text.length;
  while (end > start2 && isPadding(text.charCodeAt(end - 1))) end--;
  return end - start2 === text.length ? text : text.slice(start2, end);
}
function splitLines(text) {
  return text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}
function isFence(text) {
  return /^(`{3,}|~{3,})[ \t]*[\w-]*$/.test(text);
}
function keyLines(values) {
  return Object.entries(values).flatMap(
    ([key, value]) => value === void 0 ? [] : `${key}: ${splitLines(String(value)).join(" ")}`
  );
}
var MOST_SLIPS = 2;
var MOST_SYMBOLS = 8;
function drawnInOtherSymbols(symbols) {
  const names = symbols.slice(0, MOST_SYMBOLS).map(describeCharacter);
  return `the board is drawn in other symbols: ${listed(names, "and")}`;
}

// src/formats/text/source.ts
var LF = 10;
var CR = 13;
var CONTEXT_BYTES = 240;
var RAW_CHUNK = 8192;
var FILE_START = { offset: 0, line: 1, column: 1 };
var Source = class {
  bytes;
  // Findings come in file order, so each search for a line number goes on from the last.
  #cursor = FILE_START;
  constructor(bytes) {
    this.bytes = bytes;
  }
  text(start2, end) {
    return decodeText(this.bytes.subarray(start2, end));
  }
  /** A stretch as raw text: one character for each byte, so that an edit suits any code page. */
  raw(start2, end) {
    let text = "";
    for (let offset2 = start2; offset2 < end; offset2 += RAW_CHUNK) {
      const chunk = this.bytes.subarray(offset2, Math.min(end, offset2 + RAW_CHUNK));
      text += Reflect.apply(String.fromCharCode, void 0, chunk);
    }
    return text;
  }
  /** The lines of a stretch, without their ends. A final line end is followed by an empty line. */
  *lines(start2 = 0, end = this.bytes.length) {
    for (; ; ) {
      const stop = this.lineEnd(start2, end - start2);
      yield { start: start2, end: stop };
      if (stop >= end) return;
      start2 = this.nextLine(stop);
    }
  }
  /** The start of the line that holds `offset`, looking back at most `within` bytes. */
  lineStart(offset2, within) {
    const { bytes } = this;
    const least2 = Math.max(0, offset2 - within);
    while (offset2 > least2 && bytes[offset2 - 1] !== LF && bytes[offset2 - 1] !== CR) offset2--;
    return offset2;
  }
  lineEnd(offset2, within = this.bytes.length) {
    const { bytes } = this;
    const most = Math.min(bytes.length, offset2 + within);
    while (offset2 < most && bytes[offset2] !== LF && bytes[offset2] !== CR) offset2++;
    return offset2;
  }
  /** The offset just past the line end at `end`. */
  nextLine(end) {
    const length = this.bytes[end] === CR && this.bytes[end + 1] === LF ? 2 : 1;
    return Math.min(this.bytes.length, end + length);
  }
  /** The line end that the file already uses. */
  get usualLineEnd() {
    const end = this.lineEnd(0);
    return this.raw(end, this.nextLine(end)) || "\n";
  }
  /** An edit that makes a stretch read `text`, unless it already does. */
  editsTo({ start: start2, end }, text) {
    return this.raw(start2, end) === text ? [] : [{ start: start2, end, text }];
  }
  /** The bytes that the character at `offset` takes. A stray byte counts as one. */
  characterLength(offset2) {
    const lead = this.bytes[offset2];
    const length = lead >= 240 ? 4 : lead >= 224 ? 3 : lead >= 194 ? 2 : 1;
    for (let i = 1; i < length; i++) if ((this.bytes[offset2 + i] & 192) !== 128) return 1;
    return length;
  }
  place(start2, end) {
    const { line, column } = this.#advanceTo(start2);
    const markEnd = Math.min(end, this.lineEnd(start2, CONTEXT_BYTES));
    const before = this.text(this.#boundary(this.lineStart(start2, CONTEXT_BYTES)), start2);
    const marked = this.text(start2, markEnd);
    const after = this.text(markEnd, this.#boundary(this.lineEnd(markEnd, CONTEXT_BYTES)));
    const span = { line: 0, start: before.length, end: before.length + marked.length };
    const local = movedDown(placeIn([before + marked + after], span), line - 1);
    return { ...local, column, endColumn: column + local.endColumn - local.column };
  }
  /** Moves past the rest of a character that was cut in two. */
  #boundary(offset2) {
    const most = offset2 + 3;
    while (offset2 < most && (this.bytes[offset2] & 192) === 128) offset2++;
    return offset2;
  }
  #advanceTo(target) {
    const { bytes } = this;
    let { offset: offset2, line, column } = target < this.#cursor.offset ? FILE_START : this.#cursor;
    while (offset2 < target) {
      const byte = bytes[offset2];
      if (byte === LF || byte === CR) {
        offset2 = this.nextLine(offset2);
        line++;
        column = 1;
      } else {
        offset2 += byte < 128 ? 1 : this.characterLength(offset2);
        column++;
      }
    }
    this.#cursor = { offset: offset2, line, column };
    return this.#cursor;
  }
};
var EXCERPT_WIDTH = 100;
var EXCERPT_HEIGHT = 15;
function placeIn(lines, { line, start: start2, end }, first = line, last = line) {
  const top = Math.max(first, Math.min(line - (EXCERPT_HEIGHT >> 1), last - EXCERPT_HEIGHT + 1));
  const bottom = Math.min(last, top + EXCERPT_HEIGHT - 1);
  const left = start2 < EXCERPT_WIDTH - 10 ? 0 : start2 - EXCERPT_WIDTH / 2;
  const lead = left > 0 ? "..." : "";
  const clip = (text) => lead + text.slice(left, left + EXCERPT_WIDTH).toWellFormed() + (text.length > left + EXCERPT_WIDTH ? "..." : "");
  const column = 1 + codePoints(lines[line], 0, start2);
  return {
    line: line + 1,
    column,
    endLine: line + 1,
    endColumn: column + Math.max(1, codePoints(lines[line], start2, end)),
    excerpt: {
      firstLine: top + 1,
      lines: lines.slice(top, bottom + 1).map(clip),
      markStart: lead.length + start2 - left,
      markEnd: lead.length + Math.min(end - left, EXCERPT_WIDTH)
    }
  };
}
function placeOfLine(lines, line) {
  const text = lines[line].trimEnd();
  return placeIn(lines, { line, start: text.length - text.trimStart().length, end: text.length });
}
function codePoints(text, start2, end) {
  let count = 0;
  for (let i = start2; i < end; i++) if ((text.charCodeAt(i) & 64512) !== 56320) count++;
  return count;
}
function movedDown(place, lines) {
  const { line, endLine, excerpt } = place;
  return {
    ...place,
    line: line + lines,
    endLine: endLine + lines,
    excerpt: excerpt && { ...excerpt, firstLine: excerpt.firstLine + lines }
  };
}
function applyEdits(bytes, edits) {
  const text = new EditedText(bytes);
  text.apply(edits);
  return text.finish();
}
var EditedText = class {
  #old;
  #bytes = new Uint8Array(0);
  #read = 0;
  #written = 0;
  constructor(old) {
    this.#old = old;
  }
  apply(edits) {
    for (const { start: start2, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
      this.#append(this.#old.subarray(this.#read, start2));
      this.#append(bytesOfRaw(text));
      this.#read = end;
    }
  }
  finish() {
    if (this.#read + this.#written === 0) return this.#old;
    this.#append(this.#old.subarray(this.#read));
    return this.#bytes.subarray(0, this.#written);
  }
  #append(part) {
    const length = this.#written + part.length;
    if (length > this.#bytes.length) {
      const grown = new Uint8Array(Math.max(this.#old.length, 2 * length));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes.set(part, this.#written);
    this.#written = length;
  }
};
function bytesOfRaw(raw) {
  const bytes = new Uint8Array(raw.length);
  for (let i = 0; i < raw.length; i++) bytes[i] = raw.charCodeAt(i);
  return bytes;
}
function trimRawEnd(raw) {
  const mayHoldLetter = raw.includes("\xA0") && decodeText(bytesOfRaw(raw)).includes(NOT_UTF8);
  let end = raw.length;
  for (; ; ) {
    if (raw[end - 1] === " " || raw[end - 1] === "	") end--;
    else if (raw[end - 1] === "\xA0" && raw[end - 2] === "\xC2" && !mayHoldLetter) end -= 2;
    else return raw.slice(0, end);
  }
}

// src/formats/dim/header.ts
var ENTRY = /^([\p{L}\ufffd][\p{L}\p{N}\ufffd \t\u00a0_'()/-]{0,63}):(.*)$/su;
var DIM = /^dim(?![a-z_-])/i;
var DIM_AND_WORD = /^dim[^\da-z\xc0-\uffff]*[a-z\xc0-\uffff]/i;
var LOOKS_LIKE_ROW = /^(?!#+ \p{L})[#.@]|^[A-Z\d]+([#.@]\S*)?$/u;
function outlineLevel(text, isBareKey) {
  const lines = splitLines(text);
  const outline = { lines, entries: [], notes: [], rows: [], dims: [] };
  const header = findHeader(lines);
  const [firstRow, lastRow] = header < 0 ? guessRows(lines) : [header + 1, lines.length];
  for (let line = 0; line < lines.length; line++) {
    const content = unpadded(lines[line]);
    if (content === "" || content[0] === ";") continue;
    const amongRows = line >= firstRow && line <= lastRow;
    if (amongRows && content[0] < "A") {
      outline.rows.push(line);
    } else if (line === header || amongRows && isSecondDim(content)) {
      outline.dims.push(line);
      if (outline.rows.length > 0) return withoutSecondLevel(outline);
    } else if (!isFence(content)) {
      const entry = ENTRY.exec(content);
      if (entry) outline.entries.push({ line, key: tidyKey(entry[1]), value: entry[2].trim() });
      else if (amongRows && !isBareKey(content)) outline.rows.push(line);
      else outline.notes.push(line);
    }
  }
  return outline;
}
function findHeader(lines) {
  let worded = -1;
  for (let line = 0; line < lines.length; line++) {
    const content = unpadded(lines[line]);
    if (!DIM.test(content)) continue;
    if (!DIM_AND_WORD.test(content) && content.length > "dim".length) return line;
    if (worded < 0) worded = line;
  }
  return worded;
}
function isSecondDim(content) {
  return /^dim[\s:]+\d/i.test(content);
}
function guessRows(lines) {
  const looksLikeRow = (text) => LOOKS_LIKE_ROW.test(unpadded(text));
  return [lines.findIndex(looksLikeRow), lines.findLastIndex(looksLikeRow)];
}
function withoutSecondLevel(outline) {
  const lastRow = outline.rows[outline.rows.length - 1];
  return { ...outline, entries: outline.entries.filter(({ line }) => line < lastRow) };
}
function tidyKey(key) {
  return key.trim().replace(/\s+/g, " ");
}
var Header = class {
  entries;
  #outline;
  #findings;
  constructor(outline, findings) {
    this.entries = outline.entries;
    this.#outline = outline;
    this.#findings = findings;
  }
  all(key) {
    return this.entries.filter((entry) => entry.key.toLowerCase() === key.toLowerCase());
  }
  /** The entry of a key that can have only one value. */
  single(key) {
    const entries = this.all(key);
    const first = entries[0];
    for (const other of entries) {
      if (other.value.toLowerCase() === first.value.toLowerCase()) continue;
      this.reject(
        other,
        `\`${key}\` is ${quoted(other.value)} here, but ${quoted(first.value)} on line ${first.line + 1}`,
        "keep one of the two lines"
      );
    }
    return first;
  }
  /** The value of a key that holds a whole number. */
  number(key, least2, most, example2) {
    const entry = this.single(key);
    if (!entry) return void 0;
    const value = /^\d+$/.test(entry.value) ? Number(entry.value) : NaN;
    if (value >= least2 && value <= most) return value;
    this.reject(
      entry,
      `\`${key}\` is ${entry.value ? quoted(entry.value) : "empty"}, not a whole number from ${least2} to ${grouped(most)}`,
      `write digits only, as in \`${key}: ${example2}\``
    );
  }
  reject(entry, message, help) {
    this.#findings.add(RULES.badHeader, () => ({ message, help, place: this.placeOf(entry) }));
  }
  /** The place of an entry's value. */
  placeOf({ line, value }) {
    const { lines } = this.#outline;
    if (value === "") return placeOfLine(lines, line);
    const start2 = lines[line].lastIndexOf(value);
    return placeIn(lines, { line, start: start2, end: start2 + value.length });
  }
  /** Warns of keys that would otherwise be kept as unknown ones, or as notes, and do nothing. */
  checkSpelling(keys2) {
    const { lines, entries, notes } = this.#outline;
    const names = keys2.map(({ name }) => name);
    for (const { key, line } of entries) {
      const word = key.replace(/ .$/, "");
      const meant = nearest(word, names, 1);
      if (meant === void 0 || meant.toLowerCase() === word.toLowerCase()) continue;
      this.#findings.add(RULES.misspeltKey, () => ({
        message: `${quoted(key)} is not a known key, so it has no effect`,
        help: `did you mean \`${meant}${key.slice(word.length)}\`?`,
        place: placeOfLine(lines, line)
      }));
    }
    for (const line of notes) {
      const text = unpadded(lines[line]);
      if (!keys2.some(({ bare }) => bare?.test(text))) continue;
      this.#findings.add(RULES.misspeltKey, () => ({
        message: `${quoted(text)} has no colon, so it is a note and has no effect`,
        help: `write ${quoted(text.replace(/^(\w+(?: [a-z]\b(?=.))?)[\s=]*/i, "$1: "))}`,
        place: placeOfLine(lines, line)
      }));
    }
  }
};
var DIM_LINE = /^dim(?:\s*:\s*|\s+)(\d+)(?:\s*[x×,]\s*|\s+)(\d+)$/i;
function dimLine({ width, height }) {
  return `Dim ${width} ${height}`;
}
function readDim({ lines, dims }, maxSide, findings) {
  if (dims.length === 0) return void 0;
  for (let i = 1; i < dims.length; i++) {
    findings.add(RULES.badHeader, () => ({
      message: `a second \`Dim\` line; the first is line ${dims[0] + 1}`,
      help: "a file holds one level: remove this line, or move its level to another file",
      place: placeOfLine(lines, dims[i])
    }));
  }
  const text = unpadded(lines[dims[0]]);
  const match = DIM_LINE.exec(text);
  const width = Number(match?.[1]);
  const height = Number(match?.[2]);
  if (!(width > 0 && height > 0)) {
    findings.add(RULES.badHeader, () => ({
      message: `${quoted(text)} does not give two positive whole numbers`,
      help: "write the width, then the height, and nothing else, as in `Dim 12 5`",
      place: placeOfLine(lines, dims[0])
    }));
    return void 0;
  }
  if (width > maxSide || height > maxSide) {
    findings.add(RULES.tooLarge, () => ({
      message: `${quoted(text)} is too large a board`,
      help: `a side of the board can be at most ${grouped(maxSide)}`,
      place: placeOfLine(lines, dims[0])
    }));
    return "too-large";
  }
  return dims.length === 1 ? { width, height } : void 0;
}
function missingDim({ lines, rows }, size) {
  return {
    message: lines.some((line) => line.trim()) ? "there is no `Dim` line" : "the file is empty",
    help: size ? `add \`${dimLine(size)}\` above the rows; \`dozo fmt --fix\` does so where the size is beyond doubt` : "a level is a line `Dim WIDTH HEIGHT`, then its rows",
    place: size ? placeOfLine(lines, rows[0]) : WHOLE_FILE
  };
}
function dimMismatch({ lines, dims }, dim, actual) {
  const fault = (found2, help) => ({
    message: `\`Dim\` says ${dim.width} wide and ${dim.height} high, but ${found2}`,
    help,
    place: placeOfLine(lines, dims[0])
  });
  if (!actual) return fault("no rows follow it", "put the rows below this line");
  const found = `the board has ${counted(actual.height, "row")} of ${counted(actual.width, "cell")}`;
  const fit = `write \`${dimLine(actual)}\``;
  return dim.width === actual.height && dim.height === actual.width ? fault(`${found}: width and height are swapped`, `the width comes first: ${fit}`) : fault(found, `${fit}, or mend the rows`);
}
var NEARBY = 200;
function hasDimLine(bytes) {
  return [
    109,
    /* m */
    77
    /* M */
  ].some((letter) => {
    for (let at = bytes.indexOf(letter, 2); at >= 0; at = bytes.indexOf(letter, at + 1)) {
      if ((bytes[at - 1] | 32) !== 105 || (bytes[at - 2] | 32) !== 100) continue;
      const source = new Source(bytes);
      const line = source.text(source.lineStart(at, NEARBY), source.lineEnd(at, NEARBY));
      if (/^\s*dim[\s:]*\d/i.test(line)) return true;
    }
    return false;
  });
}

// src/formats/dim/rows.ts
var Rows = class {
  /** Each row without its indent, padding or margin note. */
  texts;
  /** The indexes of the rows with an unknown character. Their lengths are not checked. */
  doubtful = /* @__PURE__ */ new Set();
  /** Set where the rows form a rectangle. An unknown cell is a wall, to cause no more errors. */
  grid;
  /** `grid` for rows of any lengths: a long one is cut, and a short one is filled with floor. */
  sketch;
  /** Whether `Dim` promises rows that are not there, so that the top or bottom may be lost. */
  cutShort = false;
  indent;
  syntax;
  #outline;
  constructor(outline, syntax) {
    [this.#outline, this.syntax] = [outline, syntax];
    this.indent = sharedIndent(outline);
    this.texts = outline.rows.map((line) => {
      const text = outline.lines[line];
      return text.slice(this.indent, indentOf(text)) + unpadded(text);
    });
  }
  /** The place of `length` cells, shown within the board. `redraw` may annotate the rows shown. */
  place({ x, y }, length = 1, redraw) {
    const { rows } = this.#outline;
    let { lines } = this.#outline;
    const start2 = Math.min(this.indent, indentOf(lines[rows[y]])) + x;
    if (redraw) {
      const redrawn = [...lines];
      rows.forEach((line, y2) => redrawn[line] = lines[line].slice(0, this.indent) + redraw[y2]);
      lines = redrawn;
    }
    return placeIn(lines, { line: rows[y], start: start2, end: start2 + length }, rows[0], rows.at(-1));
  }
};
function readRows(outline, syntax, findings) {
  const dim = readDim(outline, syntax.maxSide, findings);
  if (dim === "too-large") return void 0;
  const hasDim = outline.dims.length > 0;
  if (outline.rows.length === 0) {
    if (!hasDim) findings.add(RULES.missingHeader, () => missingDim(outline));
    else if (dim) findings.add(RULES.dimMismatch, () => dimMismatch(outline, dim));
    return void 0;
  }
  const rows = new Rows(outline, syntax);
  if (exceedsLimit(rows, findings)) return void 0;
  const { texts, doubtful } = rows;
  const width = usualWidth(texts, dim);
  rows.sketch = { width, height: texts.length, cells: readCells(rows, width) };
  if (reportOtherSymbols(rows, hasDim, findings)) return void 0;
  for (const y of doubtful) texts[y] = reportUnknownCells(rows, y, width, findings);
  if (doubtful.size === texts.length && /^\S( \S)+$/.test(texts[0])) return void 0;
  if (doubtful.size > 0 && [...doubtful].some((y) => texts[y].includes(" "))) {
    outline.rows.forEach((line, y) => outline.lines[line] !== texts[y] && doubtful.add(y));
  }
  if (texts.every((text) => text.length === width)) rows.grid = rows.sketch;
  if (!hasDim) findings.add(RULES.missingHeader, () => missingDim(outline, rows.sketch));
  if ((rows.grid || checkLengths(rows, width, findings)) && dim) {
    const certain = texts.length - doubtful.size;
    const height = Math.max(certain, Math.min(dim.height, texts.length));
    const actual = { width: certain > 0 ? width : dim.width, height };
    if (actual.width !== dim.width || height !== dim.height) {
      findings.add(RULES.dimMismatch, () => dimMismatch(outline, dim, actual));
      rows.cutShort = width === dim.width && height < dim.height;
    }
  }
  return rows;
}
function sharedIndent({ lines, rows }) {
  let shared = Infinity;
  for (const line of rows) {
    const indent = indentOf(lines[line]);
    if (indent >= shared) continue;
    if (shared === Infinity || !/^\s*\p{L}+\s/u.test(lines[line])) shared = indent;
  }
  return shared;
}
var LONGEST_LINE = 1e6;
function exceedsLimit(rows, findings) {
  const { texts, syntax: { maxSide } } = rows;
  const tall = texts.length > maxSide;
  const isTooWide = (text) => text.length > maxSide && (text.length > LONGEST_LINE || !/\S\s/.test(text.slice(0, maxSide + 1)));
  const y = tall ? maxSide : texts.findIndex(isTooWide);
  if (y < 0) return false;
  findings.add(RULES.tooLarge, () => ({
    message: tall ? `the board has ${counted(texts.length, "row")}` : `this row has ${counted(texts[y].length, "cell")}`,
    help: `a side of the board can be at most ${grouped(maxSide)}`,
    place: rows.place({ x: tall ? 0 : maxSide, y })
  }));
  return true;
}
function usualWidth(texts, dim) {
  if (dim && texts.some((text) => text.length === dim.width)) return dim.width;
  const tally = /* @__PURE__ */ new Map();
  for (const text of texts) {
    const width = text.search(/(?<=\S)\s|$/);
    tally.set(width, (tally.get(width) ?? 0) + 1);
  }
  return [...tally].reduce((best, next) => next[1] > best[1] ? next : best)[0];
}
function readCells({ texts, doubtful, syntax: { symbols } }, width) {
  const cells = newBytes(width * texts.length).fill(FLOOR);
  for (let y = 0; y < texts.length; y++) {
    const text = texts[y];
    for (let x = 0; x < text.length; x++) {
      const code = text.charCodeAt(x);
      const symbol = code < symbols.length ? symbols[code] : 0;
      if (symbol === 0) doubtful.add(y);
      if (x < width) cells[y * width + x] = symbol || WALL;
    }
  }
  return cells;
}
function checkLengths(rows, width, findings) {
  const certain = [...rows.texts.keys()].filter((y) => !rows.doubtful.has(y));
  const odd = certain.filter((y) => rows.texts[y].length !== width);
  for (const y of odd) {
    const { length } = rows.texts[y];
    const gap = Math.abs(length - width);
    findings.add(RULES.rowLength, () => ({
      message: `this row has ${counted(length, "cell")}, but the board is ${grouped(width)} wide`,
      help: y === rows.texts.length - 1 && /^[lurd]+$/i.test(rows.texts[y]) ? "if these are moves, put them in a script beside the level" : length < width ? `add ${counted(gap, "cell")}; \`.\` is an empty one` : `remove ${counted(gap, "cell")}`,
      place: rows.place({ x: Math.min(length, width), y }, length < width ? 1 : gap)
    }));
  }
  return odd.length === 0;
}
function reportOtherSymbols(rows, hasDim, findings) {
  const { symbols, legend } = rows.syntax;
  if (rows.doubtful.size === 0) return false;
  const strays = [...rows.doubtful].flatMap((y) => {
    const text = rows.texts[y];
    const isDrawn = /^ *(\S).*\1$/u.test(text) && !hasWord(text) && !/^\S([\t,;]\S)+$/.test(text) && !/^#( #)+$/.test(rows.texts[0]);
    return [...isDrawn ? text.matchAll(/(.)\1*/gu) : []].filter(([run]) => !symbols[run.charCodeAt(0)]).map(({ 0: { length }, 1: symbol, index: x }) => ({ symbol, x, y, length }));
  });
  const others = [...new Set(strays.map(({ symbol }) => symbol))].filter((one) => one !== " ");
  const lacksPlayer = !rows.texts.some((text) => text.includes("@"));
  const slips = hasDim ? MOST_SLIPS : lacksPlayer && others.length > 0 ? 0 : 1;
  if (strays.length <= slips || hasDim && others.some(isInvisible)) return false;
  const first = strays.find(({ symbol }) => symbol === others[0]) ?? strays[0];
  findings.add(RULES.unknownCell, () => ({
    message: others.length === 0 ? "the board has spaces for its empty cells" : drawnInOtherSymbols(others),
    help: others.length === 0 ? "write `.` for each empty cell, inside and outside the walls" : others.length === 1 && hasDim ? adviceFor(others[0], false, legend) : `${legend}; a Sokoban level has no \`Dim\`, and uses \`#@$.*+\` with spaces for floor; \`--cells\` reads one in other symbols`,
    place: rows.place(first, first.length)
  }));
  return true;
}
function hasWord(text) {
  return /\p{Ll}{2}/u.test(text.replace(/[rbxo]/g, ""));
}
function reportUnknownCells(rows, y, width, findings) {
  const { syntax } = rows, text = rows.texts[y];
  const separator = separatorIn(text, width);
  if (separator) {
    if (separator === separatorIn(rows.texts[y - 1] ?? "", width)) return text;
    findings.add(RULES.unknownCell, () => ({
      message: `${describeCharacter(separator)} stands between the cells, from this row on`,
      help: "write each row's cells with nothing between them; `--cells` reads Sokoban with gaps",
      place: rows.place({ x: 1, y }, 1)
    }));
    return text;
  }
  const noteStart = findNote(text, width);
  const row = text.slice(0, noteStart);
  for (let x = 0; x < row.length; ) {
    const start2 = x;
    if (syntax.symbols[row.charCodeAt(x)]) {
      x++;
      continue;
    }
    const character = String.fromCodePoint(row.codePointAt(x) ?? 0);
    while (row.startsWith(character, x)) x += character.length;
    findings.add(RULES.unknownCell, () => ({
      message: `${describeCharacter(character)} is not a cell`,
      help: adviceFor(character, start2 === 0, syntax.legend),
      place: rows.place({ x: start2, y }, x - start2)
    }));
  }
  if (noteStart < text.length) {
    findings.add(RULES.unknownCell, () => ({
      message: `${quoted(text.slice(noteStart).trim())} ` + (noteStart === 0 ? "is not a row of cells" : "is a note in the margin, not cells"),
      help: "move it above `Dim`, or to a line of its own that starts with `;`",
      place: rows.place({ x: noteStart, y }, text.length - noteStart)
    }));
  }
  return row;
}
function findNote(text, width) {
  const isRowLike = (part) => 2 * part.replace(/[^#.@]/g, "").length >= part.length;
  const row = text.slice(0, width);
  if (isPadding(text.charCodeAt(width)) && !/\s$/.test(row) && (isRowLike(row) || !hasWord(row))) {
    return width;
  }
  return hasWord(text) && !isRowLike(text) ? 0 : text.length;
}
function separatorIn(text, width) {
  const separator = /^\S([ \t,;])\S(?:\1\S)+$/.exec(text)?.[1];
  return separator === " " && text.length === width ? void 0 : separator;
}
function adviceFor(character, leading, legend) {
  if (isPadding(character.charCodeAt(0))) {
    return `write \`.\` for an empty cell${leading ? ", and indent all rows alike" : ""}`;
  }
  if (isInvisible(character)) return "delete it; it often comes with text copied from a web page";
  if (character === "\u2026") return "a word processor made this from three dots: write `...`";
  if ("$*+".includes(character)) return `that is Sokoban's notation; ${legend}`;
  return legend;
}

// src/games/game.ts
var LURD_ANSWER = "Write each step as `l`, `u`, `r` or `d`, for left, up, right or down, as in `rrdl`.";
function statedPar({ par, pushPar }) {
  return pushPar === void 0 ? { metric: "moves", count: par } : { metric: "pushes", count: pushPar };
}
function isParWrong(par, count, isFewest) {
  return par !== void 0 && (isFewest ? count !== par : count < par);
}
function isPuzzle(game) {
  return game.statuses.includes("solved");
}
function faultyDraft(rule, fault, game, index) {
  return {
    index,
    check(findings) {
      findings.add(rule, () => fault);
      return { game };
    }
  };
}
var IGNORE_KEY = /^ignore\s*[:=]/i;

// src/games/lint_rules.ts
var BOARD_RULES = {
  noPlayer: error("no-dozo", {
    summary: "The board has no `@`.",
    details: "`@` marks where the player starts.",
    bad: levelExample(corridor("#.R.RR#")),
    good
  }),
  multiplePlayers: error("multiple-dozos", {
    summary: "The board has more than one `@`.",
    details: "There is one player.",
    bad: levelExample(corridor("#@R@RR#")),
    good
  }),
  openBoard: error("open-board", {
    summary: "The player can reach the edge of the board.",
    details: "Walls must close the room. Boxes do not, since they move. A diagonal gap does not leak, and cells outside the walls may be empty.",
    bad: levelExample("Dim 7 3 / ###.### / #@R.RR# / #######"),
    good
  }),
  sealedBox: warning("sealed-box", {
    summary: "A box is walled off from the player.",
    details: "Neither the player nor another box can ever touch it, so the level cannot be solved.",
    bad: levelExample(corridor("#@R.RR#R#")),
    good
  })
};
function leakFault(who, gap, isPlayerThere, aboutBox) {
  if (isPlayerThere) {
    const help = "surround the room with `#`";
    return { message: `${who} stands on the edge of the board`, help };
  }
  const message = `${who} can reach the edge of the board at ${pointText(gap)}`;
  return { message, help: `close the gap with \`#\`${aboutBox}` };
}
function applyIgnoreKey(list, rules, findings, reject) {
  for (const id of new Set(splitList(list.toLowerCase()))) {
    const rule = rules.find((known) => known.id === id);
    if (!rule) {
      const help = suggestion(id, rules.map(({ id: id2 }) => id2), "`dozo explain` lists the rules");
      reject(`${quoted(id)} is not a rule`, help);
    } else if (rule.severity === "error" && !rule.intended) {
      reject(
        `\`${id}\` is an error, which a level cannot ignore`,
        "`Ignore` takes warnings, and `unsolvable`"
      );
    } else findings.ignore(id);
  }
}

// src/games/dim/editor.ts
function tidy(source, outline, { grid, indent, keys: keys2 }) {
  const ranges = [...source.lines()];
  const fences = fencesAround(outline);
  const rows = rowsOf(grid);
  const clean = new Map(outline.rows.map((line, y) => [line, rows[y]]));
  clean.set(outline.dims[0], dimLine(grid));
  const kept = (line, dedent) => trimRawEnd(source.raw(ranges[line].start, ranges[line].end)).replace(new RegExp(`^(?:[ \\t\\xa0]|\\xc2\\xa0){0,${dedent}}`), "");
  for (const { line, key, value } of outline.entries) {
    const raw = kept(line, indentOf(outline.lines[line]));
    const [, word = "", letter = ""] = /^(\w+)( \w)?$/.exec(key) ?? [];
    const known = keys2.find(({ name }) => name.toLowerCase() === word.toLowerCase());
    const text = known?.bare ? value : raw.replace(/^[^:]*:(?:[ \t]|\xc2\xa0)*/, "");
    clean.set(line, known ? `${known.name}${letter.toUpperCase()}:${text && ` ${text}`}` : raw);
  }
  return ranges.flatMap(({ start: start2, end }, line) => {
    const content = unpadded(outline.lines[line]);
    const dropped = content === "" || fences.includes(line);
    const text = dropped ? "" : `${clean.get(line) ?? kept(line, indent)}
`;
    return source.editsTo({ start: start2, end: source.nextLine(end) }, text);
  });
}
function fencesAround({ lines, dims, rows }) {
  const fences = [...lines.keys()].filter((line) => isFence(unpadded(lines[line])));
  const above = fences.filter((line) => line < dims[0]);
  const open = above.length % 2 === 1 ? above[above.length - 1] : void 0;
  const close = fences[above.length];
  if (open === void 0 || !(close > rows[rows.length - 1])) return [];
  const isPlain2 = /^[`~]+(\s*(text|txt|plain\w*)|[a-z]*)$/.test(unpadded(lines[open])) && /^[`~]+$/.test(unpadded(lines[close]));
  return isPlain2 ? [open, close] : [];
}
function setPar(source, { dims, entries: all }, par) {
  const entries = all.filter(({ key }) => key.toLowerCase() === "par");
  const ranges = [...source.lines()];
  const raw = (line) => source.raw(ranges[line].start, ranges[line].end);
  if (entries.length > 0) {
    return entries.flatMap(
      ({ line }) => source.editsTo(ranges[line], raw(line).replace(/\d+/, String(par)))
    );
  }
  const { start: start2, end } = ranges[dims[0]];
  const indent = raw(dims[0]).replace(/dim.*/is, "");
  const lineEnd = source.raw(end, source.nextLine(end));
  return [{ start: start2, end: start2, text: `${indent}Par: ${par}${lineEnd}` }];
}
var GAP = 32;
var SIZE_ALONE = /^dim[\s\d:x×,.-]*$/i;
function findFix(source, outline, syntax) {
  const { lines, dims, rows } = outline;
  if (rows.length === 0 || dims.length > 1) return void 0;
  const drawn = new Rows(outline, syntax);
  const grid = gridWithGaps(drawn);
  if (!grid) return void 0;
  const written = readDim(outline, syntax.maxSide, new Findings());
  const dim = written === "too-large" ? void 0 : written;
  const player = grid.cells.indexOf(PLAYER);
  const reach = player < 0 ? void 0 : explore(grid, player);
  const room2 = reach?.exit === -1 ? reach.arrivals : void 0;
  if (isInDoubt(outline, drawn, grid, dim, room2)) return void 0;
  const ranges = [...source.lines()];
  const margin = " ".repeat(drawn.indent);
  const changes = [];
  const edits = [];
  const rightDim = dimLine(grid);
  if (dims.length === 0) {
    const { start: start2 } = ranges[rows[0]];
    changes.push(`added \`${rightDim}\``);
    edits.push({ start: start2, end: start2, text: margin + rightDim + source.usualLineEnd });
  } else if ((!dim || dimLine(dim) !== rightDim) && SIZE_ALONE.test(unpadded(lines[dims[0]]))) {
    changes.push(`changed \`${unpadded(lines[dims[0]])}\` to \`${rightDim}\``);
    edits.push({ ...ranges[dims[0]], text: margin + rightDim });
  }
  const blanks = cellsWhere(grid, (content, cell) => content === GAP && !room2?.[cell]);
  if (blanks.length > 0) {
    const filled = rowsOf(withCells(grid, blanks, FLOOR));
    changes.push(`wrote \`.\` in ${counted(blanks.length, "blank cell")} outside the walls`);
    edits.push(...rows.map((line, y) => ({ ...ranges[line], text: margin + filled[y] })));
  }
  return edits.length > 0 ? { changes, edits } : void 0;
}
function isInDoubt({ lines, dims, rows, notes }, { texts }, grid, dim, closedRoom2) {
  const hasGaps = grid.cells.includes(GAP);
  if (hasGaps) {
    const agreeing = texts.filter((text) => text.trim().length === dim?.width).length;
    const hasLongRow = dim && dim.width < grid.width && 2 * agreeing > grid.height;
    if (!closedRoom2 || hasLongRow || mayHaveSlipped(grid, closedRoom2)) return true;
  }
  if (dims.length === 0 && notes.some((line) => line > rows[0])) return true;
  if (dim?.height === grid.height) return false;
  if ([texts[0], texts[grid.height - 1]].some((text) => !/[#.@]/.test(text))) return true;
  if (lines.slice(rows[0], rows.at(-1)).some((text) => text.trim() === "")) return true;
  return dim?.width === grid.width && (!closedRoom2 || hasGaps);
}
function mayHaveSlipped({ width, cells }, room2) {
  const isRoom2 = (cell) => Boolean(room2[cell]) || cells[cell] === PLAYER;
  const rowsOfRoom = /* @__PURE__ */ new Set();
  cells.forEach((_, cell) => isRoom2(cell) && rowsOfRoom.add(Math.floor(cell / width)));
  return cells.some((content, cell) => {
    if (content !== GAP || isRoom2(cell) || !rowsOfRoom.has(Math.floor(cell / width))) return false;
    const [above, below] = [cell - width, cell + width];
    return cells[above] !== GAP && cells[below] !== GAP || [above - 1, above + 1, below - 1, below + 1].some(isRoom2);
  });
}
function gridWithGaps({ texts, syntax: { symbols, maxSide } }) {
  const width = texts.reduce((most, { length }) => Math.max(most, length), 0);
  if (Math.max(width, texts.length) > maxSide) return void 0;
  const written = bytesOf(texts.map((text) => text.padEnd(width)).join(""));
  const cells = written.map((code) => code === GAP ? GAP : symbols[code] ?? 0);
  return cells.includes(0) ? void 0 : { width, height: texts.length, cells };
}

// src/games/dim/format.ts
var UNNAMED_GAME = "dozo";
var LAYOUT_RULES = [
  RULES.missingHeader,
  RULES.badHeader,
  RULES.dimMismatch,
  RULES.rowLength,
  RULES.unknownCell
];
function isDimGame(game) {
  return "cells" in game;
}
var keys;
function keysOf(context) {
  if (keys) return keys;
  const games = context.games.map(({ name }) => name).join("|");
  const rules = context.rules.map(({ id }) => id).join("|");
  return keys = [
    { name: "Title" },
    { name: "Author" },
    // Known so that it is not taken for a slip of `Game`.
    { name: "Name" },
    { name: "Game", bare: new RegExp(`^game[\\s=]+(${games})$`, "i") },
    { name: "Par", bare: /^par[\s=]+\d+$/i },
    { name: "Ignore", bare: new RegExp(`^ignore[\\s=]+(${rules})\\b`, "i") },
    ...context.games.filter(isDimGame).flatMap((game) => game.keys)
  ];
}
function outlineOf(bytes, context) {
  const keys2 = keysOf(context);
  return outlineLevel(decodeText(bytes), (text) => keys2.some(({ bare }) => bare?.test(text)));
}
function sketchOf(outline, games) {
  const game = readGame(new Header(outline, new Findings()), games);
  const rows = game && readRows(outline, game.cells, new Findings());
  const grid = rows?.sketch;
  return grid && { grid, placeOfCell: (cell) => rows.place(pointAt(cell, grid.width)) };
}
function commentsIn({ lines, entries, notes, rows, dims }, games) {
  const ownKeys = games.filter(isDimGame).flatMap(({ keys: keys2 }) => keys2.map(({ name }) => name));
  const names = ["Title", "Name", "Author", "Note", "Game", "Par", ...ownKeys];
  const isHeld = new RegExp(`^(${names.join("|")})( \\w)?$`, "i");
  const hasTitleKey = entries.some(({ key }) => /^(title|name)$/i.test(key));
  const held = /* @__PURE__ */ new Set([
    ...rows,
    ...dims,
    ...entries.filter(({ key }) => isHeld.test(key)).map(({ line }) => line),
    ...hasTitleKey ? [] : notes.slice(0, 1)
  ]);
  return lines.filter((_, line) => !held.has(line)).map((text) => text.trim()).filter((text) => text !== "" && !isFence(text)).map((text) => text.replace(/^;\s?/, ""));
}
function checkLevel(bytes, context, findings) {
  const keys2 = keysOf(context);
  const outline = outlineOf(bytes, context);
  const header = new Header(outline, findings);
  for (const entry of header.all("Ignore")) {
    applyIgnoreKey(entry.value, context.rules, findings, header.reject.bind(header, entry));
  }
  header.checkSpelling(keys2);
  const game = readGame(header, context.games);
  const rows = game && readRows(outline, game.cells, findings);
  if (game && findings.faulty) {
    findings.offerFix(LAYOUT_RULES, () => findFix(new Source(bytes), outline, game.cells));
  }
  const setup = game && rows && game.check(rows, header, findings);
  const par = header.number("Par", 0, LIMITS.moves, 12);
  if (!game || !rows || !setup || findings.faulty) return { game };
  const { grid, notation, settings, start: start2 } = setup;
  const textOf2 = (key) => header.all(key).map(({ value }) => value).join(" ") || void 0;
  const file = {
    level: {
      grid,
      notation,
      settings,
      start: start2,
      game,
      par,
      title: titleOf(header, outline),
      author: textOf2("Author"),
      note: textOf2("Note")
    },
    place: () => placeOfLine(outline.lines, outline.dims[0]),
    placeOfPar: () => header.placeOf(header.all("Par")[0]),
    placeOfCell: (cell) => rows.place(pointAt(cell, grid.width)),
    editor() {
      const source = new Source(bytes);
      return {
        source,
        tidy: () => tidy(source, outline, { grid, indent: rows.indent, keys: keys2 }),
        setPar: (par2) => setPar(source, outline, par2)
      };
    }
  };
  return { game, file };
}
function readGame(header, games) {
  const entry = header.single("Game");
  const name = entry?.value.toLowerCase() ?? UNNAMED_GAME;
  const game = games.find((game2) => game2.name === name);
  if (game && isDimGame(game)) return game;
  if (!entry) return void 0;
  if (game) {
    const help = `remove the \`Dim\` line, and call the file NAME${game.format.extensions[0]}`;
    header.reject(entry, `${game.title} has a file format of its own, with no \`Dim\``, help);
  } else {
    const names = games.filter(isDimGame).map(({ name: name2 }) => name2);
    header.reject(entry, `${quoted(entry.value)} is not a game`, suggestion(entry.value, names));
  }
}
function titleOf(header, { lines, notes }) {
  const entry = header.all("Title")[0] ?? header.all("Name")[0];
  if (entry) return entry.value || void 0;
  return notes.length > 0 ? lines[notes[0]].trim().replace(/^#+\s+/, "") : void 0;
}
var DIM_FORMAT = {
  extensions: [".txt"],
  scriptExtensions: [],
  maxBytes: LIMITS.levelBytes,
  // Other formats are also kept in `.txt` files.
  claims: () => false,
  recognises: hasDimLine,
  split: (bytes, _name, context) => [{
    board: () => sketchOf(outlineOf(bytes, context), context.games),
    comments: () => commentsIn(outlineOf(bytes, context), context.games),
    check: (findings) => checkLevel(bytes, context, findings)
  }],
  print: ({ game, title, par, settings }, rows) => [
    ...keyLines({ Title: title, Game: game.name === UNNAMED_GAME ? void 0 : game.name }),
    ...settings,
    ...keyLines({ Par: par }),
    dimLine({ width: rows[0].length, height: rows.length }),
    ...rows,
    ""
  ].join("\n"),
  readBoard(source, lines, { game, grid }) {
    const rows = [];
    for (const line of lines) {
      const written = unpadded(source.text(line.start, line.end));
      if (/^(;|#\s)/.test(written)) continue;
      const text = unpadded(written.split(/\s[#;]/, 1)[0]).toUpperCase();
      const start2 = line.start + source.raw(line.start, line.end).search(/[^ \t\xc2\xa0]|$/);
      const allCells = [...text].every(
        (cell) => isDimGame(game) && game.cells.symbols[cell.charCodeAt(0)] > 0
      );
      const fits = rows.length < grid.height && text.length === grid.width;
      const sound = allCells && (fits || /[#.@]/.test(text));
      rows.push({ text, start: start2, end: start2 + text.length, line, sound });
    }
    return rows;
  },
  printRow: (row) => row
};
function findPlayer(rows, findings) {
  let [first, count] = [void 0, 0];
  rows.texts.forEach((text, y) => {
    for (let x = text.indexOf("@"); x >= 0; x = text.indexOf("@", x + 1), count++) {
      const start2 = first ??= { x, y };
      if (count === 0) continue;
      findings.add(BOARD_RULES.multiplePlayers, () => {
        const { line, column } = rows.place(start2);
        const message = `another \`@\`; the first is at line ${line}, column ${column}`;
        const help = "keep one `@`, and write `.` for the others";
        return { message, help, place: rows.place({ x, y }) };
      });
    }
  });
  if (count > 0) return count === 1 ? first : void 0;
  findings.add(BOARD_RULES.noPlayer, () => ({
    message: "the board has no `@`",
    help: "write `@` in the cell where the player starts",
    place: rows.place({ x: 0, y: 0 }, rows.texts[0].length)
  }));
}
var DIM_WRITER = {
  format: DIM_FORMAT,
  holds: ["par", "note", "comments"],
  takes: ({ format: format2 }) => format2 === DIM_FORMAT,
  level(level) {
    const { title, author, note, comments } = level;
    return [
      ...keyLines({ Title: title, Author: author, Note: note }),
      ...comments.map((line) => IGNORE_KEY.test(line) ? line : `; ${line}`),
      DIM_FORMAT.print({ ...level, title: void 0 }, rowsOf(level.grid))
    ].join("\n");
  }
};

// src/formats/record.ts
var JSON_LINES_EXTENSIONS = [".jsonl", ".ndjson"];
var RecordFault = class {
  message;
  help;
  /** What could still be read, so that the record counts against its own group. */
  fields;
  constructor(message, help, fields = {}) {
    this.fields = fields;
    this.message = message;
    this.help = help;
  }
};
var TOO_LONG = new RecordFault(
  `the record is longer than ${grouped(LIMITS.record)} characters`,
  "put a large level in a file of its own, and write long runs of moves with counts"
);
var ONE_A_LINE = 'write one object on each line, as in `{"level": "a.sok#1", "moves": "rrD"}`';
function parseJson(text) {
  let isInString = false;
  return parseValue(text) ?? parseValue(text.replace(/\\.|"|-?\b(?:NaN|Infinity)\b/g, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' ? token : "null";
  }));
}
function parseRecord(line) {
  if (line.length > LIMITS.record) return TOO_LONG;
  const text = line.trim();
  const value = parseJson(text);
  if (typeof value === "object" && value && !Array.isArray(value)) {
    if (text.length < 2 * LIMITS.nesting || !isDeeper(value, LIMITS.nesting)) {
      return value;
    }
    return new RecordFault(`the record is nested over ${LIMITS.nesting} deep`, "flatten it");
  }
  const what = value === void 0 ? "JSON" : "an object";
  return new RecordFault(`the line is not ${what}`, helpForLine(text));
}
function helpForLine(text) {
  if (/^\[\s*(\{|$)|^\{$|^\},?$|^\]$|,$|^"[^"]*":/.test(text)) {
    return "JSON Lines has one whole object on each line; `jq -c` writes it so, and `jq -c '.[]'` a list";
  }
  if (/^\{\s*'/.test(text)) {
    return "JSON has double quotes; in Python, write each record with `json.dumps`";
  }
  return /^[^{[]*[,;\t]/.test(text) ? "a CSV table is read only from a file whose name ends in `.csv` or `.tsv`" : ONE_A_LINE;
}
var EXACT_JSON = JSON;
function parseValue(text) {
  try {
    if (!/\d{16}/.test(text)) return JSON.parse(text);
    return EXACT_JSON.parse(
      text,
      (_, value, { source }) => Number.isInteger(value) && !Number.isSafeInteger(value) ? EXACT_JSON.rawJSON(source) : value
    );
  } catch {
    return void 0;
  }
}
function isDeeper(value, depth) {
  return typeof value === "object" && value !== null && (depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1)));
}
function textOf(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}
function isGiven(value) {
  return value !== void 0 && value !== null && value !== "";
}
var LEVEL_FIELDS = [
  "game",
  "title",
  "author",
  "note",
  "comments",
  "settings",
  "board",
  "par"
];
var DATA_SET_FIELDS = ["id", "solution", ...LEVEL_FIELDS];
var KNOWN_FIELDS = /* @__PURE__ */ new Set(
  [...DATA_SET_FIELDS, "level", "moves", "expect", "saved"]
);
function knownName(name) {
  if (KNOWN_FIELDS.has(name)) return name;
  const plain = name.trim().toLowerCase();
  return KNOWN_FIELDS.has(plain) ? plain : name;
}
function withKnownNames(record) {
  const isMisspelt = (name) => !Object.hasOwn(record, knownName(name));
  if (!Object.keys(record).some(isMisspelt)) return record;
  const nameFor = (name) => isMisspelt(name) ? knownName(name) : name;
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [nameFor(name), value]));
}

// src/games/coins/position.ts
var SAVE = 4;
var NO_SAVE = -1;
var SWEEP_AREA = 9;
function isCoin(content) {
  return content !== FLOOR && content !== WALL && content !== PLAYER;
}
function areaBetween(a, b, width) {
  const rows = Math.abs((a / width | 0) - (b / width | 0)) + 1;
  return rows * (Math.abs(a % width - b % width) + 1);
}
function isBetween(a, b, width, cell) {
  return stepsApart(a, cell, width) + stepsApart(cell, b, width) === stepsApart(a, b, width);
}
function forEachBetween(a, b, width, visit2) {
  const left = Math.min(a % width, b % width);
  const right = Math.max(a % width, b % width);
  for (let y = Math.min(a, b) / width | 0; y * width <= Math.max(a, b); y++) {
    for (let x = left; x <= right; x++) visit2(y * width + x);
  }
}
var CoinsPosition = class _CoinsPosition {
  width;
  height;
  /** Walls, floor and coins. Only a `CoinsLayout`, never searched, has a coin under the player. */
  cells;
  valuation;
  maxScore = 0;
  player;
  saved = NO_SAVE;
  score = 0;
  coinsLeft = 0;
  /** The other corner of the rectangle that the step just taken swept. */
  #sweptFrom = NO_SAVE;
  #journal;
  constructor({ width, height, cells }, player, valuation) {
    this.width = width;
    this.height = height;
    this.cells = cells.slice();
    this.player = player;
    this.valuation = valuation;
    if (cells[player] === PLAYER) this.cells[player] = FLOOR;
    for (let cell = 0; cell < cells.length; cell++) {
      if (!isCoin(cells[cell])) continue;
      this.coinsLeft++;
      this.maxScore += valuation(cells[cell], cell);
    }
  }
  step(move, journal) {
    const { width, player, saved, coinsLeft } = this;
    const next = move === SAVE ? player : this.neighbour(player, move);
    if (next < 0) return BLOCKED;
    this.#sweptFrom = NO_SAVE;
    if (move === SAVE) this.saved = player;
    else {
      this.#journal = journal;
      this.#collect(this.player = next);
      if (saved !== NO_SAVE && areaBetween(saved, next, width) >= SWEEP_AREA) {
        forEachBetween(saved, next, width, this.#collect);
        this.#sweptFrom = saved;
        this.saved = NO_SAVE;
      }
    }
    journal?.push(coinsLeft - this.coinsLeft, saved, player);
    return move === SAVE ? FREE : MOVED;
  }
  copy() {
    const copy2 = new _CoinsPosition(this, this.player, this.valuation);
    copy2.saved = this.saved;
    return copy2;
  }
  /** The cell that a step leads to, or -1 where a wall or the edge blocks it. */
  neighbour(cell, direction) {
    const x = cell % this.width + DELTAS[direction].x;
    const next = cell + DELTAS[direction].x + DELTAS[direction].y * this.width;
    const inside = x >= 0 && x < this.width && next >= 0 && next < this.cells.length;
    return inside && this.cells[next] !== WALL ? next : -1;
  }
  #collect = (cell) => {
    const symbol = this.cells[cell];
    if (!isCoin(symbol)) return;
    this.#journal?.push(symbol, cell);
    this.score += this.valuation(symbol, cell);
    this.coinsLeft--;
    this.cells[cell] = FLOOR;
  };
  undo(journal) {
    this.player = takeLast(journal);
    this.saved = takeLast(journal);
    for (let coins2 = takeLast(journal); coins2 > 0; coins2--) {
      const cell = takeLast(journal);
      this.cells[cell] = takeLast(journal);
      this.score -= this.valuation(this.cells[cell], cell);
      this.coinsLeft++;
    }
  }
  status() {
    return this.coinsLeft === 0 ? "solved" : "unsolved";
  }
  get savedPoint() {
    return this.saved === NO_SAVE ? null : pointAt(this.saved, this.width);
  }
  /** The cells that the step just taken swept, but for the player's own. */
  lastSwept() {
    const { player, width } = this, cells = [], corner = this.#sweptFrom;
    if (corner !== NO_SAVE) forEachBetween(corner, player, width, (cell) => cells.push(cell));
    return cells.filter((cell) => cell !== player).map((cell) => pointAt(cell, width));
  }
  /** How many cells the rectangle between the save and the player has, while there is a save. */
  get savedArea() {
    return areaBetween(this.saved, this.player, this.width);
  }
  /** Whether there is such a rectangle, and a cell is in it. */
  isFramed(cell) {
    return this.saved !== NO_SAVE && isBetween(this.saved, this.player, this.width, cell);
  }
  resume({ saved }) {
    if (!isGiven(saved)) return void 0;
    const { x, y } = typeof saved === "string" ? parseValue(saved) ?? {} : saved;
    const cell = y * this.width + x;
    const mayBe = isInside(this, x, y) && this.cells[cell] === FLOOR && areaBetween(cell, this.player, this.width) < SWEEP_AREA;
    if (!mayBe) return "saved";
    this.saved = cell;
  }
  facts() {
    const { score, maxScore, savedPoint: saved } = this;
    return { player: pointAt(this.player, this.width), score, maxScore, saved };
  }
  cell(x, y) {
    const cell = y * this.width + x;
    return cell === this.player ? PLAYER : this.cells[cell];
  }
  obstacle(move) {
    const { x, y } = pointAt(this.player, this.width);
    const inside = isInside(this, x + DELTAS[move].x, y + DELTAS[move].y);
    return inside ? "a wall is in the way" : "that is the edge of the board";
  }
};

// src/search/budget.ts
var STATES_BETWEEN_REPORTS = 4096;
var CALLS_BETWEEN_REPORTS = 8;
var LARGE_BYTES = 16384;
var Budget = class _Budget {
  states = 0;
  stoppedBy;
  #maxStates;
  #monitor;
  #bytesLeft;
  #reported = 0;
  #calls = 0;
  #large = /* @__PURE__ */ new Set();
  constructor(maxStates = Infinity, maxBytes = Infinity, monitor) {
    this.#maxStates = maxStates;
    this.#bytesLeft = maxBytes;
    this.#monitor = monitor;
  }
  /** Set where other threads run the same search, and share out the lanes of its race. */
  racer;
  /** A separate budget with a fraction of the states and memory left, and the same monitor. */
  part(share, mostStates = Infinity) {
    const monitor = (states2) => {
      this.stoppedBy ??= this.#monitor?.(states2);
      return this.stoppedBy;
    };
    const states = Math.min(mostStates, Math.floor(this.statesLeft * share));
    const part = new _Budget(states, Math.floor(this.#bytesLeft * share), monitor);
    part.stoppedBy = this.stoppedBy;
    return part;
  }
  /**
   * Runs `work` on at most `states` of this budget, and then frees its memory. If `states` is
   * `Infinity`, work that runs out of memory ends this budget too.
   */
  within(states, work) {
    const part = this.part(1, states);
    try {
      return work(part);
    } finally {
      part.freeAll();
      part.mayGoOn();
      this.countParts(part.states);
      if (states === Infinity) this.stoppedBy ??= part.stoppedBy;
    }
  }
  /** Counts states that parts have searched, and already told the monitor of. */
  countParts(states) {
    const counted2 = Math.min(states, this.statesLeft);
    this.#reported += counted2;
    this.spend(counted2);
  }
  /** Returns whether the search may go on. */
  spend(states) {
    this.states += states;
    if (this.states >= this.#maxStates) this.stoppedBy ??= "states";
    const isDue = ++this.#calls >= CALLS_BETWEEN_REPORTS || this.states - this.#reported >= STATES_BETWEEN_REPORTS;
    return isDue ? this.mayGoOn() : this.stoppedBy === void 0;
  }
  /** Asks the monitor now. Call it in slow work that searches no states. */
  mayGoOn() {
    this.stoppedBy ??= this.#monitor?.(this.states - this.#reported);
    this.#reported = this.states;
    this.#calls = 0;
    return this.stoppedBy === void 0;
  }
  get statesLeft() {
    return this.#maxStates - this.states;
  }
  get bytesLeft() {
    return this.#bytesLeft;
  }
  /** Call it before allocating. Returns whether the memory may be taken. */
  reserve(bytes) {
    if (bytes > this.#bytesLeft) return this.refuseMemory();
    this.#bytesLeft -= bytes;
    return true;
  }
  /** An array of zeros, or nothing if there is no memory for it. */
  allocate(kind, length) {
    if (length >= 2 ** 31) return void this.refuseMemory();
    if (!this.reserve(length * kind.BYTES_PER_ELEMENT)) return void 0;
    const array = new kind(length);
    if (array.byteLength >= LARGE_BYTES) this.#large.add(array);
    return array;
  }
  /** Ends the search because something cannot grow. */
  refuseMemory() {
    this.stoppedBy ??= "memory";
    return false;
  }
  /** Takes back an array's memory. A large one is emptied now, not when it is next collected. */
  free(array) {
    this.#bytesLeft += array.byteLength;
    if (this.#large.delete(array)) {
      array.buffer.transfer?.(0);
    }
  }
  /** Frees every large array now, so that the next search does not add to the peak of memory. */
  freeAll() {
    for (const array of this.#large) this.free(array);
  }
};

// src/games/coins/sweeps.ts
var SWEEP_REACH = SWEEP_AREA - 1;
var STATES_PER_SAVE = 16;
function walksFrom(position, start2, isEnd) {
  const inside = [{ cell: start2, steps: 0, move: -1 }];
  const ends = [];
  const seen = /* @__PURE__ */ new Set([start2]);
  for (const previous of inside) {
    for (let move = 0; move < 4; move++) {
      const cell = position.neighbour(previous.cell, move);
      if (cell < 0 || seen.has(cell)) continue;
      seen.add(cell);
      const stop = { cell, steps: previous.steps + 1, move, previous };
      (isEnd(stop) ? ends : inside).push(stop);
    }
  }
  return { inside, ends };
}
function exploreSave(position, save) {
  const { width } = position;
  return walksFrom(position, save, ({ cell }) => areaBetween(save, cell, width) >= SWEEP_AREA);
}
function movesTo(stop) {
  return stop.previous ? [...movesTo(stop.previous), stop.move] : [];
}
function savesNear({ width, height, cells }, coin) {
  const { x, y } = pointAt(coin, width);
  const corner = (offset2) => clamp(y + offset2, 0, height - 1) * width + clamp(x + offset2, 0, width - 1);
  const saves = [];
  forEachBetween(corner(-SWEEP_REACH), corner(SWEEP_REACH), width, (save) => {
    if (cells[save] !== WALL && areaBetween(save, coin, width) <= 2 * SWEEP_REACH) saves.push(save);
  });
  return saves;
}
function accessOf(position, budget = new Budget()) {
  const { cells, width, player } = position;
  const walkable = explore(position, player).arrivals;
  walkable[player] = Number(DIRECTIONS.some((_, move) => position.neighbour(player, move) >= 0));
  const nearWalkable = nearnessTo(walkable, position);
  const sweptFrom = /* @__PURE__ */ new Map();
  const lost = [];
  const explored = new Uint8Array(cells.length);
  const sweepFrom = (save) => {
    explored[save] = 1;
    budget.spend(STATES_PER_SAVE);
    for (const { cell: corner } of exploreSave(position, save).ends) {
      forEachBetween(save, corner, width, (cell) => {
        if (isCoin(cells[cell]) && !walkable[cell] && !sweptFrom.has(cell)) {
          sweptFrom.set(cell, save);
        }
      });
    }
  };
  for (let coin = 0; coin < cells.length && !budget.stoppedBy; coin++) {
    if (!isCoin(cells[coin]) || walkable[coin] || sweptFrom.has(coin)) continue;
    for (const save of nearWalkable(coin) ? savesNear(position, coin) : []) {
      if (walkable[save] && !explored[save] && !sweptFrom.has(coin)) sweepFrom(save);
    }
    if (!sweptFrom.has(coin)) lost.push(coin);
  }
  return { walkable, sweptFrom, lost };
}
function nearnessTo(walkable, { width, height }) {
  const across = Math.ceil(width / SWEEP_REACH) + 2;
  const blocks = new Uint8Array(across * (Math.ceil(height / SWEEP_REACH) + 2));
  const blockOf = (cell) => ((cell / width / SWEEP_REACH | 0) + 1) * across + (cell % width / SWEEP_REACH | 0) + 1;
  for (let cell = 0; cell < walkable.length; cell++) if (walkable[cell]) blocks[blockOf(cell)] = 1;
  const around = [-across, 0, across].flatMap((row) => [row - 1, row, row + 1]);
  return (cell) => around.some((step) => blocks[blockOf(cell) + step] === 1);
}

// src/games/coins/game.ts
var coinsLevel = (row, keys2 = "") => levelExample(`Game: coins / ${keys2}Dim ${row.length} 1 / ${row}`);
var good2 = coinsLevel("@.A", "Coin A: 250 / ");
var RULES2 = {
  undefinedCoin: error("undefined-coin", {
    summary: "A letter on a Coins board has no value.",
    details: "A digit is a coin of its own value. A letter needs a `Coin` key.",
    bad: coinsLevel("@.A"),
    good: good2
  }),
  unusedCoin: warning("unused-coin", {
    summary: "A `Coin` key gives a value to a letter that is not on the board.",
    details: "The letter may be mistyped, or its coin may have been removed.",
    bad: coinsLevel("@.5", "Coin A: 250 / "),
    good: good2
  }),
  unreachableCoin: warning("unreachable-coin", {
    summary: "A coin can be neither walked to nor swept.",
    details: "A coin behind walls can be had only if some walk from a save first makes a rectangle of 9 cells or more with the coin inside it.",
    bad: coinsLevel("@.#5"),
    good: levelExample("Game: coins / Dim 3 3 / @.. / ##. / 5#.")
  }),
  noCoins: warning("no-coins", {
    summary: "A Coins board has no coins.",
    details: "Such a level is solved before the first move.",
    bad: coinsLevel("@.."),
    good: good2
  })
};
var LARGEST_VALUE = 1e9;
var COIN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
var NOTATION = {
  kind: "steps",
  alphabet: "wasd",
  actions: [{ move: SAVE, symbol: "*", word: "save" }]
};
var COINS_ROOM = {
  floor: FLOOR,
  underPlayer: { [PLAYER]: FLOOR },
  walkable: [FLOOR],
  mattersOutside: isCoin
};
var coins = {
  name: "coins",
  title: "Coins",
  format: DIM_FORMAT,
  cells: {
    symbols: symbolTable(`.#@123456789${COIN_LETTERS}`),
    legend: "Coins' cells are `.` floor, `#` wall, `@` the player, `1` to `9` and letters for coins",
    maxSide: LIMITS.side
  },
  keys: [{ name: "Coin", bare: /^coin [a-z][\s=]+\d+$/i }],
  rules: Object.values(RULES2),
  statuses: ["solved", "unsolved"],
  counts: ["score", "maxScore"],
  signs: /[1-9]/,
  progress: { fact: "score", better: ">=" },
  obstacles: "#",
  room: COINS_ROOM,
  palette: [
    [".", "floor"],
    ["#", "wall"],
    ["@", "player"],
    ...[..."123456789"].map((digit) => [digit, `coin of ${digit}`])
  ],
  answerForm: "Write each step as `a`, `w`, `d` or `s`, for left, up, right or down, and a save as `*`, as in `*ddss`.",
  colours: { "@": "green", ".": "dim" },
  check(rows, header, findings) {
    const player = findPlayer(rows, findings);
    const values = readValues(header);
    checkLetters(rows, header, values, findings);
    const { grid } = rows;
    if (!player || !grid || findings.faulty) return void 0;
    const valuation = (symbol) => values.get(String.fromCharCode(symbol)) ?? symbol - 48;
    const start2 = () => new CoinsPosition(grid, player.y * grid.width + player.x, valuation);
    checkCoins(rows, start2(), findings);
    const settings = [...values].sort().map(([letter, value]) => `Coin ${letter}: ${value}`);
    return { grid, notation: NOTATION, settings, start: start2 };
  }
};
function readValues(header) {
  const values = /* @__PURE__ */ new Map();
  for (const entry of header.entries) {
    const name = /^coin(?: (\S+))?$/i.exec(entry.key);
    const letter = name?.[1]?.toUpperCase() ?? "";
    if (!name || values.has(letter)) continue;
    if (/^[A-Z]$/.test(letter)) {
      values.set(letter, header.number(`Coin ${letter}`, 1, LARGEST_VALUE, 250) ?? 0);
    } else {
      const message = `${quoted(entry.key)} does not name one letter`;
      header.reject(entry, message, "write `Coin A: 250`");
    }
  }
  return values;
}
function checkLetters(rows, header, values, findings) {
  const met = /* @__PURE__ */ new Set();
  rows.texts.forEach((text, y) => {
    if (rows.doubtful.has(y)) return;
    for (const { 0: written, index: x } of text.matchAll(/[a-z]/gi)) {
      const letter = written.toUpperCase();
      if (!met.has(letter) && !values.has(letter)) {
        findings.add(RULES2.undefinedCoin, () => ({
          message: `the coin \`${letter}\` has no value`,
          help: `add a line such as \`Coin ${letter}: 10\`, or write a digit from 1 to 9`,
          place: rows.place({ x, y })
        }));
      }
      met.add(letter);
    }
  });
  for (const letter of values.keys()) {
    if (met.has(letter) || findings.faulty) continue;
    findings.add(RULES2.unusedCoin, () => ({
      message: `no coin \`${letter}\` is on the board`,
      help: "place one, or remove this line",
      place: header.placeOf(header.all(`Coin ${letter}`)[0])
    }));
  }
}
function checkCoins(rows, position, findings) {
  if (position.coinsLeft === 0) {
    findings.add(RULES2.noCoins, () => ({
      message: "the board has no coins, so there is nothing to do",
      help: "add a coin: a digit from 1 to 9",
      place: rows.place({ x: 0, y: 0 }, position.width)
    }));
  }
  if (findings.ignores(RULES2.unreachableCoin)) return;
  for (const cell of accessOf(position).lost) {
    findings.add(RULES2.unreachableCoin, () => ({
      message: "this coin can be neither walked to nor swept",
      help: "open a way to it, or leave room to walk round it after a save",
      place: rows.place(pointAt(cell, position.width))
    }));
  }
}

// src/games/coins/walk_graph.ts
var EDGES = 8;
var MOST_NODES = 15e5;
var BYTES_PER_NODE = 300;
function walkGraph(position, coins2, budget, useful) {
  const { width, player, saved } = position;
  const bits = new Map(coins2.map((cell, i) => [cell, 1 << i]));
  const nodes = /* @__PURE__ */ new Map();
  const firstSave = saved === NO_SAVE ? player : saved;
  const saves = /* @__PURE__ */ new Set([firstSave]);
  const hasSave = (cell) => !useful || useful.has(cell) || cell === saved;
  let size = 0;
  for (const save of saves) {
    const { inside, ends } = hasSave(save) ? exploreSave(position, save) : walksFrom(position, save, () => true);
    nodes.set(save, new Map(inside.map(({ cell }) => [cell, size++])));
    for (const { cell } of [...inside, ...ends]) saves.add(cell);
    if (size > MOST_NODES || !budget.spend(inside.length) || !budget.reserve(BYTES_PER_NODE * (inside.length + (useful ? 1 : 0)))) return void 0;
  }
  const targets = new Int32Array(size * EDGES).fill(-1);
  const takes = new Int32Array(size * EDGES);
  const nodeOf = (save, cell) => nodes.get(save)?.get(cell) ?? -1;
  const link = (edge, save, next) => {
    const take = (cell) => takes[edge] |= bits.get(cell) ?? 0;
    const kept = nodeOf(save, next);
    targets[edge] = kept >= 0 ? kept : nodeOf(next, next);
    if (kept >= 0 || !hasSave(save)) take(next);
    else forEachBetween(save, next, width, take);
  };
  const cells = new Int32Array(size);
  const saving = new Uint8Array(size);
  for (const [save, own] of nodes) {
    if (!budget.spend(0)) return void 0;
    for (const [cell, node] of own) {
      cells[node] = cell;
      saving[node] = Number(cell === save && useful !== void 0 && hasSave(save));
      for (let move = 0; move < 4; move++) {
        const next = position.neighbour(cell, move);
        if (next < 0) continue;
        link(node * EDGES + move, save, next);
        if (cell !== save) link(node * EDGES + 4 + move, cell, next);
      }
    }
  }
  return { width, coins: coins2, start: nodeOf(firstSave, player), size, targets, takes, cells, saving };
}
function movesOfEdge({ saving }, edge) {
  return edge % EDGES >= 4 || saving[Math.floor(edge / EDGES)] ? [SAVE, edge & 3] : [edge & 3];
}

// src/games/coins/legs.ts
var MOST_LEGS = 6e6;
var BYTES_PER_LEG = 48;
var NO_WAY = 2 ** 29;
var Legs = class {
  /** The node of each port. The first is the start. */
  ports;
  pickups;
  /** Once measured, the legs from each port. One that no leg leads to has no entry. */
  from = [];
  graph;
  #distances;
  #arrivals;
  #queue;
  constructor(graph) {
    const { start: start2, size, takes, targets } = this.graph = graph;
    const ports = /* @__PURE__ */ new Map([[start2, 0]]);
    const pickups = /* @__PURE__ */ new Map();
    takes.forEach((coins2, edge) => {
      if (coins2 === 0) return;
      const port = ports.get(targets[edge]) ?? ports.size;
      ports.set(targets[edge], port);
      const pickup = pickups.get(`${port} ${coins2}`) ?? { port, coins: coins2, edges: [] };
      pickups.set(`${port} ${coins2}`, pickup);
      pickup.edges.push(edge);
    });
    this.ports = [...ports.keys()];
    this.pickups = [...pickups.values()];
    [this.#distances, this.#arrivals, this.#queue] = [0, 1, 2].map(() => new Int32Array(size));
  }
  get areFew() {
    return this.ports.length * this.pickups.length <= MOST_LEGS;
  }
  /**
   * Finds the legs from the start, and from each port that those lead to. Returns whether the
   * budget let it finish. A leg is left out where another takes the same coins and could go on to
   * its port in no more moves, since whatever follows the one can then follow the other.
   */
  measure(budget) {
    const { ports, pickups } = this;
    const survey = /* @__PURE__ */ new Map();
    const from = (port) => {
      const known = survey.get(port);
      if (known) return known;
      if (budget.spend(this.graph.size >> 5) && budget.mayGoOn() && budget.reserve(4 * (ports.length + pickups.length))) this.#flood(ports[port]);
      const fresh = {
        toPort: Int32Array.from(ports, (node) => this.#distances[node]),
        toPickup: Int32Array.from(pickups, (one) => this.#movesThrough(this.#nearestEdge(one)))
      };
      survey.set(port, fresh);
      return fresh;
    };
    from(0);
    for (const [port, { toPickup }] of survey) {
      const kept = [];
      for (const i of [...pickups.keys()].sort((a, b) => toPickup[a] - toPickup[b])) {
        const pickup = pickups[i];
        const isNeedless = kept.some(
          (other) => (pickup.coins & ~other.pickup.coins) === 0 && other.moves + from(other.pickup.port).toPort[pickup.port] <= toPickup[i]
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
  walk(port, pickup) {
    this.#flood(this.ports[port]);
    const edges = [];
    for (let edge = this.#nearestEdge(pickup); edge >= 0; edge = this.#arrivals[edge / EDGES | 0]) {
      edges.push(edge);
    }
    return edges.reverse().flatMap((edge) => movesOfEdge(this.graph, edge));
  }
  #movesThrough(edge) {
    return this.#distances[edge / EDGES | 0] + 1;
  }
  #nearestEdge({ edges }) {
    return edges.reduce((a, b) => this.#movesThrough(b) < this.#movesThrough(a) ? b : a);
  }
  #flood(start2) {
    const { targets } = this.graph;
    const distances = this.#distances.fill(NO_WAY), arrivals = this.#arrivals, queue2 = this.#queue;
    distances[queue2[0] = start2] = 0;
    arrivals[start2] = -1;
    for (let head = 0, size = 1; head < size; head++) {
      const node = queue2[head];
      for (let edge = node * EDGES; edge < (node + 1) * EDGES; edge++) {
        const target = targets[edge];
        if (target < 0 || distances[target] !== NO_WAY) continue;
        distances[queue2[size++] = target] = distances[node] + 1;
        arrivals[target] = edge;
      }
    }
  }
};
function suggestMove(position, x, y) {
  if (!isInside(position, x, y)) return "";
  const from = pointAt(position.player, position.width);
  const across = Array(Math.abs(x - from.x)).fill(x < from.x ? LEFT : RIGHT);
  const along = Array(Math.abs(y - from.y)).fill(y < from.y ? UP : DOWN);
  const isClear = (moves) => {
    let cell = position.player;
    return moves.every((move) => (cell = position.neighbour(cell, move)) >= 0);
  };
  const path = [[...across, ...along], [...along, ...across]].find(isClear) ?? [];
  return path.map((move) => LETTERS.wasd[move]).join("");
}

// src/games/coins/world.ts
var USUAL_SIDE = 10;
var RICH_COIN = 36;
var CoinsWorld = class {
  width;
  height;
  #position;
  #moves = 0;
  /** @throws {RangeError} for a layout with something off the board, or two things on a cell. */
  constructor(source) {
    this.#position = source && "start" in source ? build(source) : levelOf(source, "coins").start();
    this.width = this.#position.width;
    this.height = this.#position.height;
  }
  get player() {
    return pointAt(this.#position.player, this.width);
  }
  get saved() {
    return this.#position.savedPoint;
  }
  get score() {
    return this.#position.score;
  }
  /** The score and every coin that is left. */
  get maxScore() {
    return this.#position.maxScore;
  }
  get moves() {
    return this.#moves;
  }
  get solved() {
    return this.#position.coinsLeft === 0;
  }
  isWall(x, y) {
    return this.#position.cells[indexOf(this, { x, y })] === WALL;
  }
  /** The value of the coin on a cell, or 0. */
  coinAt(x, y) {
    const cell = indexOf(this, { x, y });
    const content = this.#position.cells[cell];
    return isCoin(content) ? this.#position.valuation(content, cell) : 0;
  }
  /** Takes a direction's name, or one of the solver's letters: `wasd`, or `*` to save. */
  move(direction) {
    if (direction !== "*") {
      return this.#step(directionNamed(direction, "wasd")) ? "moved" : "blocked";
    }
    this.save();
    return "moved";
  }
  save() {
    this.#step(SAVE);
  }
  /**
   * Plays the letters of a notation, and `*` to save. A blocked step changes nothing.
   *
   * @throws {RangeError} for any other character, before anything is played.
   */
  play(moves, notation = "wasd") {
    if (!ALPHABETS.includes(notation)) throw new RangeError(`${notation} is not wasd or lurd`);
    const stray = new RegExp(`[^${notation}*]`, "i").exec(moves);
    if (stray) {
      throw new RangeError(
        `${stray[0]} at index ${stray.index} is not ${[...notation].join(", ")} or *`
      );
    }
    for (const letter of moves) {
      this.#step(letter === "*" ? SAVE : directionNamed(letter, notation));
    }
  }
  /** The `wasd` path of two legs to a cell, or "" where there is none. It changes nothing. */
  suggestMove(x, y) {
    return suggestMove(this.#position, x, y);
  }
  /** The rows, joined by line feeds. A layout's coin of more than 9 is drawn as `$`. */
  draw() {
    return boardOf(this.#position).join("\n");
  }
  #step(move) {
    const moved = this.#position.step(move) === MOVED;
    if (moved) this.#moves++;
    return moved;
  }
};
function build(layout) {
  const { width = USUAL_SIDE, height = USUAL_SIDE, walls = [], coins: coins2 = [], start: start2 } = layout;
  const isWhole = (value, most) => Number.isInteger(value) && value >= 1 && value <= most;
  if (!isWhole(width, LIMITS.side) || !isWhole(height, LIMITS.side)) {
    throw new RangeError(
      `a side is a whole number from 1 to ${LIMITS.side}, not ${width} by ${height}`
    );
  }
  const grid = { width, height, cells: new Uint8Array(width * height).fill(FLOOR) };
  for (const wall of walls) grid.cells[indexOf(grid, wall)] = WALL;
  const values = /* @__PURE__ */ new Map();
  for (const { x, y, value } of coins2) {
    const cell = indexOf(grid, { x, y });
    if (!isWhole(value, LARGEST_VALUE)) {
      throw new RangeError(`the coin at (${x}, ${y}) cannot be worth ${value}`);
    }
    if (grid.cells[cell] !== FLOOR) {
      throw new RangeError(`(${x}, ${y}) already has a wall or a coin`);
    }
    grid.cells[cell] = value > 9 ? RICH_COIN : 48 + value;
    values.set(cell, value);
  }
  const player = indexOf(grid, start2);
  if (grid.cells[player] === WALL) {
    throw new RangeError(`the start ${pointText(start2)} is a wall`);
  }
  return new CoinsPosition(grid, player, (_symbol, cell) => values.get(cell) ?? 0);
}

// src/games/dozo/items.ts
var PLACES = /* @__PURE__ */ new WeakMap();
var Item = class {
  /** -1 for an item that is on no board, as once it has vanished. */
  getX() {
    return PLACES.get(this)?.x ?? -1;
  }
  /** -1 for an item that is on no board. */
  getY() {
    return PLACES.get(this)?.y ?? -1;
  }
  /** Its neighbour, or `null` for an empty cell or the edge of the board. */
  giveItem(direction) {
    return PLACES.get(this)?.neighbour(directionNamed(direction, "lurd")) ?? null;
  }
  /** Tries to move it by one cell, with the boxes that it can push. Says whether it moved. */
  moveItem(direction) {
    return PLACES.get(this)?.move(directionNamed(direction, "lurd")) ?? false;
  }
};
var Wall = class extends Item {
};
var Dozo = class extends Item {
};
var Box = class extends Item {
  colour;
  /** @throws {RangeError} for another colour. */
  constructor(colour) {
    super();
    if (colour !== "red" && colour !== "blue") {
      throw new RangeError(`a box is "red" or "blue", not ${colour}`);
    }
    this.colour = colour;
  }
};
function itemFor(cell) {
  if (cell === "R" || cell === "B") return new Box(cell === "R" ? "red" : "blue");
  return cell === "#" ? new Wall() : cell === "@" ? new Dozo() : null;
}
function cellFor(item) {
  if (item instanceof Box) return item.colour === "red" ? "R" : "B";
  if (item instanceof Wall) return "#";
  if (item instanceof Dozo) return "@";
  if (item === null) return ".";
  throw new TypeError("expected a Wall, a Box, a Dozo or null");
}

// src/games/dozo/position.ts
var RED = 82;
var BLUE = 66;
var COLOURS = [RED, BLUE];
function isBox(cell) {
  return cell === RED || cell === BLUE;
}
function vanishingSize(colour) {
  return colour === RED ? 3 : 4;
}
function colourName(colour) {
  return colour === RED ? "red" : "blue";
}
function isStranded(colour, count) {
  return count > 0 && count < vanishingSize(colour);
}
function vanishAt(cells, width, start2, group) {
  const colour = cells[start2];
  let size = 1;
  group[0] = start2;
  cells[start2] = FLOOR;
  for (let i = 0; i < size; i++) {
    const cell = group[i];
    if (cells[cell - 1] === colour) cells[group[size++] = cell - 1] = FLOOR;
    if (cells[cell + 1] === colour) cells[group[size++] = cell + 1] = FLOOR;
    if (cells[cell - width] === colour) cells[group[size++] = cell - width] = FLOOR;
    if (cells[cell + width] === colour) cells[group[size++] = cell + width] = FLOOR;
  }
  if (size >= vanishingSize(colour)) return size;
  for (let i = 0; i < size; i++) cells[group[i]] = colour;
  return 0;
}
var LARGEST_PUSHED_GROUP = 3 + 8 * 3;
function clearInitialGroups(grid, onGroup) {
  const { width, cells } = grid;
  for (let first = 0; first < cells.length; first++) {
    const colour = cells[first];
    if (!isBox(colour)) continue;
    if (cells[first + 1] !== colour && cells[first + width] !== colour) continue;
    const group = [first];
    cells[first] = FLOOR;
    for (const cell of group) {
      for (const next of neighboursOf(grid, cell)) {
        if (cells[next] === colour) cells[group[group.length] = next] = FLOOR;
      }
    }
    if (group.length >= vanishingSize(colour)) onGroup(first, colour, group.length);
    else for (const cell of group) cells[cell] = colour;
  }
}
var SCRATCH = new Int32Array(LARGEST_PUSHED_GROUP);
function completesGroup(cells, width, cell, colour) {
  if (cells[cell - 1] !== colour && cells[cell + 1] !== colour && cells[cell - width] !== colour && cells[cell + width] !== colour) return false;
  const content = cells[cell];
  cells[cell] = colour;
  const size = vanishAt(cells, width, cell, SCRATCH);
  for (let i = 0; i < size; i++) cells[SCRATCH[i]] = colour;
  cells[cell] = content;
  return size > 0;
}
var DozoPosition = class _DozoPosition {
  width;
  height;
  /** Walls, floor and boxes. Dozo's own cell is floor. */
  cells;
  player;
  pushes = 0;
  cleared = 0;
  reds = 0;
  blues = 0;
  #steps;
  /** The boxes that vanished last. Most attempts clear none, and so need no array. */
  #group = SCRATCH;
  #groupSize = 0;
  /** Another position is copied, which is quicker than reading its board again. */
  constructor(source) {
    const { width, height, cells } = source;
    this.width = width;
    this.height = height;
    this.cells = copyOfBytes(cells);
    this.#steps = stepsFor(width);
    if (source instanceof _DozoPosition) {
      ({ player: this.player, cleared: this.cleared, reds: this.reds, blues: this.blues } = source);
      return;
    }
    this.player = cells.indexOf(PLAYER);
    this.cells[this.player] = FLOOR;
    clearInitialGroups(this, (_first, _colour, size) => this.cleared += size);
    for (let cell = 0; cell < cells.length; cell++) this.#tally(this.cells[cell], 1);
  }
  step(move, journal) {
    if (this.reds + this.blues === 0) return OVER;
    const step = this.#steps[move];
    const next = this.player + step;
    const ahead = this.cells[next];
    if (ahead === WALL) return BLOCKED;
    if (ahead !== FLOOR) return this.#push(next, step, journal);
    journal?.push(this.player, MOVED);
    this.#groupSize = 0;
    this.player = next;
    return MOVED;
  }
  /** Moving a line by one cell is the same as moving its first box to its far end. */
  #push(first, step, journal) {
    const { cells } = this;
    const colour = cells[first];
    const end = this.#lineEnd(first, step);
    if (cells[end] !== FLOOR) return BLOCKED;
    cells[first] = FLOOR;
    cells[end] = colour;
    const vanished = this.#vanish(end);
    const group = this.#group;
    journal?.push(...group.subarray(0, vanished), vanished, colour, end, this.player, PUSHED);
    this.player = first;
    this.pushes++;
    return PUSHED;
  }
  /** `step` with its state in local variables, which `| 0` keeps as machine integers. */
  sprint(code, start2, end, tally) {
    if (this.reds + this.blues === 0) return start2;
    const { cells } = this;
    const width = this.width | 0;
    const steps = this.#steps;
    const mayBlock = tally.blocked > 0;
    let player = this.player | 0;
    let pushes = 0;
    let blocked = 0;
    let joined = 0;
    let index = start2 | 0;
    for (; index < end; index++) {
      const move = code[index];
      if (move > DOWN) break;
      const step = steps[move];
      const next = player + step | 0;
      const ahead = cells[next];
      if (ahead <= FLOOR) {
        const walks = +(ahead === FLOOR);
        if (!mayBlock && walks === 0) break;
        player = player + (step & 0 - walks) | 0;
        blocked = blocked + 1 - walks | 0;
        continue;
      }
      let last = next + step | 0;
      while (cells[last] === ahead) last = last + step | 0;
      if (cells[last] !== FLOOR) {
        if (!mayBlock) break;
        blocked++;
        continue;
      }
      cells[player = next] = FLOOR;
      cells[last] = ahead;
      pushes++;
      if (cells[last - 1] === ahead || cells[last + 1] === ahead || cells[last - width] === ahead || cells[last + width] === ahead) {
        joined = last;
        index++;
        break;
      }
    }
    if (joined > 0) this.#vanish(joined);
    this.player = player;
    this.pushes += pushes;
    tally.moves += index - start2 - blocked;
    tally.blocked += blocked;
    return index;
  }
  #lineEnd(first, step) {
    let end = first + step;
    while (this.cells[end] === this.cells[first]) end += step;
    return end;
  }
  #vanish(cell) {
    const colour = this.cells[cell];
    const size = this.#groupSize = vanishAt(this.cells, this.width, cell, SCRATCH);
    if (size > 0) this.#group = SCRATCH.slice(0, size);
    this.cleared += size;
    this.#tally(colour, -size);
    return size;
  }
  #tally(cell, change) {
    if (cell === RED) this.reds += change;
    else if (cell === BLUE) this.blues += change;
  }
  undo(journal) {
    const pushed = takeLast(journal) === PUSHED;
    const first = this.player;
    this.player = takeLast(journal);
    if (!pushed) return;
    const end = takeLast(journal);
    const colour = takeLast(journal);
    const vanished = takeLast(journal);
    for (let i = 0; i < vanished; i++) this.cells[takeLast(journal)] = colour;
    this.cells[end] = FLOOR;
    this.cells[first] = colour;
    this.cleared -= vanished;
    this.#tally(colour, vanished);
    this.pushes--;
  }
  /** Changes a cell that is neither Dozo's nor on the edge. A completed group vanishes. */
  put(cell, content) {
    this.#tally(this.cells[cell], -1);
    this.#tally(content, 1);
    this.cells[cell] = content;
    if (isBox(content)) this.#vanish(cell);
  }
  /** The cells that the step just taken cleared. */
  lastVanished() {
    const group = this.#group.subarray(0, this.#groupSize);
    return Array.from(group, (cell) => pointAt(cell, this.width));
  }
  /** Says so if a colour has too few boxes left ever to vanish. */
  whyStranded() {
    const [colour, count] = isStranded(RED, this.reds) ? [RED, this.reds] : [BLUE, this.blues];
    if (!isStranded(colour, count)) return void 0;
    const boxes = counted(count, `${colourName(colour)} box`);
    return `only ${boxes} left, and it takes ${vanishingSize(colour)}`;
  }
  status() {
    return this.reds + this.blues === 0 ? "solved" : "unsolved";
  }
  facts() {
    const { pushes, cleared, reds, blues } = this;
    return { player: pointAt(this.player, this.width), pushes, cleared, remaining: reds + blues };
  }
  cell(x, y) {
    const cell = y * this.width + x;
    return cell === this.player ? PLAYER : this.cells[cell];
  }
  obstacle(move) {
    const step = this.#steps[move];
    const next = this.player + step;
    if (!isBox(this.cells[next])) return "a wall is in the way";
    const end = this.#lineEnd(next, step);
    const boxes = end === next + step ? "the box is" : "the boxes are";
    return `${boxes} against ${this.cells[end] === WALL ? "a wall" : "a box of the other colour"}`;
  }
};

// src/games/dozo/world.ts
var DozoWorld = class {
  width;
  height;
  /** The board inside a ring of walls, so that it stays closed whatever `place` does. */
  #position;
  #board;
  /** The items that a program has seen or placed, by their cells. */
  #items = /* @__PURE__ */ new Map();
  #moves = 0;
  /**
   * Takes a parsed level, or plain rows, which need no walls around them and may follow a `Dim`
   * line. `board` is what `drawWorld` draws on.
   *
   * @throws {TypeError} for a level of another game.
   * @throws {RangeError} for rows that are not a rectangle of cells with one `@`.
   */
  constructor(source, board2) {
    this.#board = board2;
    const { width, height, cells } = source instanceof Array ? readRows2(source) : levelOf(source, "dozo").grid;
    this.width = width;
    this.height = height;
    const ringed = new Uint8Array((width + 2) * (height + 2)).fill(WALL);
    for (let y = 0; y < height; y++) {
      ringed.set(cells.subarray(y * width, (y + 1) * width), this.#index(0, y));
    }
    this.#position = new DozoPosition({ width: width + 2, height: height + 2, cells: ringed });
  }
  get player() {
    return this.#pointOf(this.#position.player);
  }
  get moves() {
    return this.#moves;
  }
  get pushes() {
    return this.#position.pushes;
  }
  /** The boxes that have vanished, with those that did so at the start. */
  get cleared() {
    return this.#position.cleared;
  }
  get remaining() {
    return this.#position.reds + this.#position.blues;
  }
  get solved() {
    return this.remaining === 0;
  }
  /** @throws {RangeError} for a cell off the board. */
  cell(x, y) {
    this.#index(x, y);
    return String.fromCharCode(this.#position.cell(x + 1, y + 1));
  }
  /**
   * Replaces a cell. Placing `@` moves Dozo there, and a box that completes a group vanishes with
   * it. Where a wall is taken away, the edge of the board still blocks.
   *
   * @throws {RangeError} for a cell off the board, or for anything but `@` on Dozo.
   */
  place(x, y, cell) {
    const index = this.#index(x, y);
    if (!/^[.#RB@]$/.test(cell)) throw new RangeError(`${cell} is not a cell: use . # R B or @`);
    const content = cell.charCodeAt(0);
    if (content !== PLAYER && index === this.#position.player) {
      throw new RangeError(`Dozo stands at (${x}, ${y}): place @ elsewhere first`);
    }
    this.#position.put(index, content === PLAYER ? FLOOR : content);
    const dozo2 = this.#items.get(this.#position.player);
    if (content === PLAYER) this.#position.player = index;
    if (content === PLAYER && dozo2) this.#seat(dozo2, index);
    else this.#unseat(index);
    if (isBox(content)) this.#unseatVanished();
  }
  /** The same item for as long as it is on the board. @throws {RangeError} for a cell off it. */
  getCel(x, y) {
    const index = this.#index(x, y);
    const item = this.#items.get(index) ?? itemFor(this.cell(x, y));
    if (item) this.#seat(item, index);
    return item;
  }
  /** `place`, for an item, or `null` to clear the cell. One that is on a board leaves its cell. */
  placeCel(x, y, item) {
    const cell = cellFor(item);
    const index = this.#index(x, y);
    if (item && cell !== "@" && index !== this.#position.player) PLACES.get(item)?.leave();
    this.place(x, y, cell);
    if (item && this.cell(x, y) === cell) this.#seat(item, index);
  }
  /** Calls the board's `draw` for each cell, row by row. */
  drawWorld() {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.#board?.draw(x, y, this.getCel(x, y));
    }
  }
  /** Takes a direction's name, or one of the solver's letters, `lurd` in either case. */
  move(direction) {
    const outcome = this.#step(directionNamed(direction, "lurd"));
    if (outcome !== MOVED && outcome !== PUSHED) return outcome === OVER ? "over" : "blocked";
    this.#moves++;
    return outcome === MOVED ? "moved" : "pushed";
  }
  /** The rows, joined by line feeds. */
  draw() {
    return boardOf(this.#position).slice(1, -1).map((row) => row.slice(1, -1)).join("\n");
  }
  /** The engine makes the move, and the items follow. */
  #step(move) {
    const position = this.#position;
    const step = stepsFor(position.width)[move];
    const from = position.player;
    let last = from;
    while (isBox(position.cells[last + step])) last += step;
    const outcome = position.step(move);
    if (outcome !== MOVED && outcome !== PUSHED) return outcome;
    for (let cell = last; cell !== from - step; cell -= step) {
      const item = this.#items.get(cell);
      if (item) this.#seat(item, cell + step);
    }
    this.#unseatVanished();
    return outcome;
  }
  /** A box moves as if Dozo stood behind it, so Dozo's own cell blocks it as a wall would. */
  #shove(box, move) {
    const position = this.#position;
    const { player, cells } = position;
    const behind = box - stepsFor(position.width)[move];
    const bystander = this.#items.get(behind);
    this.#items.delete(behind);
    [position.player, cells[player]] = [behind, WALL];
    const outcome = this.#step(move);
    [position.player, cells[player]] = [player, FLOOR];
    if (bystander) this.#items.set(behind, bystander);
    if (outcome === PUSHED) this.#unseatVanished();
    return outcome === PUSHED;
  }
  #seat(item, index) {
    const { x, y } = this.#pointOf(index);
    const old = PLACES.get(item);
    if (old && isInside(this, old.x, old.y)) {
      const cell = this.#index(old.x, old.y);
      if (this.#items.get(cell) === item) this.#items.delete(cell);
    }
    this.#unseat(index);
    this.#items.set(index, item);
    PLACES.set(item, {
      x,
      y,
      leave: () => this.place(x, y, "."),
      neighbour: (move) => {
        const next = this.#pointOf(index + stepsFor(this.#position.width)[move]);
        return isInside(this, next.x, next.y) ? this.getCel(next.x, next.y) : null;
      },
      move: (move) => index === this.#position.player ? ["moved", "pushed"].includes(this.move(DIRECTIONS[move])) : isBox(this.#position.cells[index]) && this.#shove(index, move)
    });
  }
  #unseat(index) {
    const item = this.#items.get(index);
    if (item) PLACES.delete(item);
    this.#items.delete(index);
  }
  #unseatVanished() {
    for (const point of this.#position.lastVanished()) this.#unseat(indexOf(this.#position, point));
  }
  #pointOf(index) {
    const { x, y } = pointAt(index, this.#position.width);
    return { x: x - 1, y: y - 1 };
  }
  #index(x, y) {
    return indexOf(this, { x, y }) + (this.width + 2) + 2 * y + 1;
  }
};
function readRows2(lines) {
  const all = lines.join("\n").trimEnd().split(/\r?\n/);
  const dim = DIM_LINE.exec(all[0].trim());
  const rows = dim ? all.slice(1) : all;
  if (dim && (Number(dim[1]) !== rows[0]?.length || Number(dim[2]) !== rows.length)) {
    throw new RangeError(`${dim[0]} is not the size of the rows`);
  }
  rows.forEach((row, y) => {
    const x = row.search(/[^.#RB@]/i);
    if (x >= 0) throw new RangeError(`${row[x]} at (${x}, ${y}) is not a cell: use . # R B or @`);
    if (row.length !== rows[0].length) {
      throw new RangeError(`row ${y} has ${row.length} cells, but the first has ${rows[0].length}`);
    }
  });
  const players = rows.join("").split("@").length - 1;
  if (players !== 1) throw new RangeError(`the rows need one @, and have ${players}`);
  return gridOfRows(rows.map((row) => row.toUpperCase()));
}

// src/core/user_error.ts
var EXIT_FAILED = 1;
var UserError = class extends Error {
  help;
  /** 2 for bad usage or a missing path; 1 where the request was sound but is refused. */
  exitCode;
  constructor(message, help, exitCode = 2) {
    super(message);
    this.help = help;
    this.exitCode = exitCode;
  }
};
function ignoringFailure(call) {
  try {
    return call();
  } catch {
    return void 0;
  }
}

// src/formats/script/outline.ts
var KEYS = ["Level", "Expect", "Notation", "Board", "Title", "Name", "Author", "Date"];
var KEY = /^\s*(\p{L}[\p{L}\p{N} \t_-]*)$/u;
var LABEL = /(?:^| )(?:solution|answer|moves|actions|path|lurd)$/i;
var STEP_LABEL = /^(?:step|move) ?\d+$/i;
var LONGEST_KEY = 64;
var LONGEST_VALUE = 65536;
var COLON = 58;
function outlineScript(bytes, findings = new Findings(), { wrapped, movesOnly } = {}) {
  const source = new Source(bytes);
  const script = { source, bodies: [], expects: [], wrapped };
  let bodyStart = 0;
  let isLabelled = false;
  const closeBody = (end) => {
    if (script.board) readBoardLines(source, { start: bodyStart, end }, script.board.lines);
    else script.bodies.push({ start: bodyStart, end });
  };
  for (let colon = bytes.indexOf(COLON); colon >= 0; ) {
    const start2 = source.lineStart(colon, LONGEST_KEY);
    const end = source.lineEnd(colon);
    const startsLine = start2 === 0 || bytes[start2 - 1] === LF || bytes[start2 - 1] === CR;
    const key = startsLine ? KEY.exec(source.text(start2, colon))?.[1].trim() : void 0;
    if (key !== void 0) {
      closeBody(start2);
      bodyStart = end;
      if (movesOnly && key.toLowerCase() === "board") return script;
      const value = source.text(colon + 1, Math.min(end, colon + LONGEST_VALUE)).trim();
      const isLabel2 = LABEL.test(key) && !(/s$/i.test(key) && /^\d+$/.test(value)) && (!movesOnly || value === "" || isMoveText(value) || /^[\d\W]+$/.test(value));
      if (!script.board && (isLabel2 || STEP_LABEL.test(key))) {
        bodyStart = colon + 1;
        if (isLabel2 && isLabelled) {
          findings.add(RULES.doubtfulMove, () => ({
            message: "this may go on from the moves above, or be another answer",
            help: "keep one answer in a script, under one label",
            place: source.place(start2, colon)
          }));
        }
        isLabelled ||= isLabel2 && value !== "";
      } else if (!movesOnly || key.toLowerCase() === "notation") {
        readKey(script, { text: key, start: start2, end: colon }, { start: colon + 1, end }, findings);
      }
    }
    colon = bytes.indexOf(COLON, end);
  }
  closeBody(bytes.length);
  return script;
}
function placeOfRange({ source }, range) {
  return range ? source.place(range.start, range.end) : WHOLE_FILE;
}
function readKey(script, key, rest, findings) {
  const reject = (range, message, help) => findings.add(RULES.badHeader, () => ({ message, help, place: placeOfRange(script, range) }));
  const name = KEYS.find((known) => known.toLowerCase() === key.text.toLowerCase());
  if (name === void 0) {
    const help = suggestion(key.text, KEYS, "start the line with `#` to make it a comment");
    return reject(key, `${quoted(key.text)} is not a key of a script`, help);
  }
  if (rest.end - rest.start > LONGEST_VALUE) {
    return reject(key, `this line is longer than ${grouped(LONGEST_VALUE)} bytes`, "shorten it");
  }
  const raw = rawValue(script.source, rest, name === "Level");
  const text = script.source.text(raw.start, raw.end);
  const value = { ...raw, text };
  const repeated = () => reject(key, `a second \`${name}\` line`, "keep one of the two");
  switch (name) {
    case "Level":
      if (script.level) return repeated();
      if (text === "") return reject(key, "`Level` is empty", "write `Level: NAME.txt`");
      script.level = value;
      return;
    case "Expect":
      if (text === "") return reject(key, "`Expect` is empty", "write `Expect: solved`");
      script.expects.push(raw);
      return;
    case "Notation":
      if (script.notation) return repeated();
      script.notation = value;
      script.alphabet = ALPHABETS.find((alphabet) => alphabet === text.toLowerCase());
      if (script.alphabet) return;
      return reject(value, `${quoted(text)} is no notation`, suggestion(text, ALPHABETS));
    case "Board":
      if (script.board) return repeated();
      script.board = { key: { start: key.start, end: rest.end }, lines: [] };
      if (text === "") return;
      return reject(value, "text follows `Board:`", "put the rows on the lines below it");
    case "Name":
    case "Author":
      script.name ??= script.source.text(rest.start, rest.end).trim();
  }
}
function rawValue(source, rest, isPath) {
  const line = source.raw(rest.start, rest.end).replace(/\xc2\xa0|(?<![\x80-\xff])\xa0|\t/g, (space) => " ".repeat(space.length));
  const path = isPath ? /^ *"[^"]+"(?= +[#;]| *$)|^.*?\.[a-z]\w{0,7}(?:#\d+)?(?= +[#;]| *$)/is.exec(line)?.[0] : void 0;
  const uncommented = path ?? line.split(/ [#;]/, 1)[0];
  const trimmed = /[^ ](.*[^ ])?/s.exec(uncommented);
  const text = trimmed?.[0] ?? "";
  const start2 = rest.start + (trimmed?.index ?? 0);
  return { text, start: start2, end: start2 + text.length };
}
function readBoardLines(source, { start: start2, end }, lines) {
  for (const line of source.lines(start2, end)) {
    if (lines.length > 2 * LIMITS.side) return;
    const text = line.end > line.start ? unpadded(source.text(line.start, line.end)) : "";
    if (text !== "" && !isFence(text)) lines.push(line);
  }
}
function commentsOf({ source, board: board2, keys: keys2, wrapped }) {
  if (wrapped && keys2) return keys2.map(({ text: text2 }) => text2);
  const text = source.text(0, board2?.key.start ?? source.bytes.length);
  return Array.from(
    text.matchAll(/(?<=^|\s)[#;] *(\S.*)|^(?:title|date) *:.*/gim),
    ([key, comment = key]) => comment.trimEnd()
  );
}

// src/formats/text/encoding.ts
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
function isRead(content) {
  return typeof content === "string" || content instanceof Uint8Array;
}
var SNIFFED_BYTES = 4096;
function textBytes(content, limit, findings = new Findings()) {
  const refuse = (rule, what, help) => void findings.add(rule, () => ({ message: `the file ${what}`, help, place: WHOLE_FILE }));
  const bytes = isRead(content) ? asUtf8(bytesOf(content)) : content;
  if ("reason" in bytes) {
    const help = "check the file's name and its permissions";
    return refuse(RULES.unreadable, `cannot be read: ${bytes.reason}`, help);
  }
  if ("failure" in bytes || bytes.length > limit) {
    const help = "check that this is the right file, or make it smaller";
    return refuse(RULES.tooLarge, `is larger than ${limit / MEBIBYTE} MiB`, help);
  }
  if (bytes.lastIndexOf(0, SNIFFED_BYTES) < 0) return bytes;
  return refuse(RULES.unreadable, "is not plain text", "save it as plain text, in UTF-8");
}
var UTF8_MARK = /* @__PURE__ */ bytesOf("\uFEFF");
function asUtf8(bytes) {
  const encoding = getBOMEncoding(bytes);
  if (!encoding) return bytes;
  return asUtf8(
    encoding === "utf-8" ? bytes.subarray(UTF8_MARK.length) : bytesOf(legacyHookDecode(bytes))
  );
}
function isUnicode(content) {
  return typeof content === "string" || getBOMEncoding(content) !== null;
}

// src/games/connect/position.ts
var X = 88;
var O = 79;
var LONGEST_SIDE = 100;
var USUAL_SHAPE = { width: 7, height: 6, connect: 4 };
var AXES = [[1, 0], [0, 1], [1, 1], [1, -1]];
function emptyGrid({ width, height }) {
  return { width, height, cells: new Uint8Array(width * height).fill(FLOOR) };
}
function winScore({ width, height }, discs) {
  return width * height + 1 - discs >> 1;
}
var ConnectPosition = class {
  width;
  height;
  connect;
  cells;
  /** The discs in each column. */
  heights;
  discs = 0;
  /** A cell of the winning line, or -1. */
  #winning = -1;
  /** The column of the latest move, or -1. */
  lastColumn = -1;
  constructor({ width, height, cells }, connect2) {
    this.width = width;
    this.height = height;
    this.connect = connect2;
    this.cells = cells.slice();
    this.heights = new Uint8Array(width);
    cells.forEach((content, cell) => {
      if (content === FLOOR) return;
      this.heights[cell % width]++;
      this.discs++;
      if (this.#winning < 0 && this.completesLine(cell, content)) this.#winning = cell;
    });
  }
  get mover() {
    return this.discs % 2 === 0 ? X : O;
  }
  get isOver() {
    return this.#winning >= 0 || this.discs === this.cells.length;
  }
  /** The columns that are not full. */
  openColumns() {
    return [...this.heights.keys()].filter((column) => this.heights[column] < this.height);
  }
  /** The columns in which `disc` would win at once. */
  winningColumns(disc2) {
    return this.openColumns().filter((column) => this.completesLine(this.landing(column), disc2));
  }
  /** The cell on which a disc in this column would land. */
  landing(column) {
    return (this.height - 1 - this.heights[column]) * this.width + column;
  }
  step(column, journal) {
    if (this.isOver) return OVER;
    if (!(this.heights[column] < this.height)) return ILLEGAL;
    const cell = this.landing(column);
    this.cells[cell] = this.mover;
    if (this.completesLine(cell, this.mover)) this.#winning = cell;
    this.heights[column]++;
    this.discs++;
    journal?.push(this.lastColumn);
    this.lastColumn = column;
    return MOVED;
  }
  undo(journal) {
    this.heights[this.lastColumn]--;
    this.cells[this.landing(this.lastColumn)] = FLOOR;
    this.discs--;
    this.#winning = -1;
    this.lastColumn = takeLast(journal);
  }
  /** Where the latest move's disc lies. Before any move, it is off the board. */
  get lastDisc() {
    return { x: this.lastColumn, y: this.height - (this.heights[this.lastColumn] ?? 0) };
  }
  /** Looks at the position after a disc in an open column, and takes the disc back. */
  after(column, look) {
    const journal = [];
    this.step(column, journal);
    const seen = look(this);
    this.undo(journal);
    return seen;
  }
  /** Whether `disc` on `cell` is, or would be, part of a winning line. */
  completesLine(cell, disc2) {
    for (const [dx, dy] of AXES) {
      if (1 + this.#run(cell, disc2, dx, dy) + this.#run(cell, disc2, -dx, -dy) >= this.connect) {
        return true;
      }
    }
    return false;
  }
  /** How many of `disc` follow `cell` in one direction, without a gap. */
  #run(cell, disc2, dx, dy) {
    let x = cell % this.width + dx;
    let y = (cell / this.width | 0) + dy;
    let length = 0;
    for (; isInside(this, x, y) && this.cell(x, y) === disc2; x += dx, y += dy) length++;
    return length;
  }
  /** Every disc of the lines that won. */
  winningLine() {
    const cell = this.#winning;
    if (cell < 0) return [];
    return AXES.flatMap(([dx, dy]) => {
      const back = this.#run(cell, this.cells[cell], -dx, -dy);
      const length = back + 1 + this.#run(cell, this.cells[cell], dx, dy);
      return Array.from({ length: length >= this.connect ? length : 0 }, (_, i) => ({
        x: cell % this.width + (i - back) * dx,
        y: (cell / this.width | 0) + (i - back) * dy
      }));
    });
  }
  status() {
    if (this.#winning >= 0) return this.cells[this.#winning] === X ? "x-won" : "o-won";
    return this.isOver ? "draw" : "unfinished";
  }
  facts() {
    return { discs: this.discs };
  }
  cell(x, y) {
    return this.cells[y * this.width + x];
  }
  obstacle(column) {
    return column < this.width ? `column ${column + 1} is full` : `there is no column ${column + 1}`;
  }
};
function whyUnwinnable({ width, height, connect: connect2 }) {
  if (connect2 <= Math.max(width, height)) return void 0;
  return `no line of ${connect2} fits on a ${width} by ${height} board`;
}
function emptyPosition(shape) {
  return new ConnectPosition(emptyGrid(shape), shape.connect);
}
function soundColumns(position) {
  const { mover, width, height, heights } = position;
  const wins = position.winningColumns(mover);
  if (wins.length > 0) return wins;
  const other = mover === X ? O : X;
  const blocks = position.winningColumns(other);
  if (blocks.length > 0) return blocks;
  const open = position.openColumns();
  const safe = open.filter(
    (column) => heights[column] === height - 1 || !position.completesLine(position.landing(column) - width, other)
  );
  return safe.length > 0 ? safe : open;
}
function centreFirst(columns, width) {
  const offCentre = (column) => Math.abs(2 * column - width + 1);
  return columns.toSorted((a, b) => offCentre(a) - offCentre(b));
}

// src/games/connect/game.ts
function board(rows, length = 3) {
  return levelExample(`Game: connect / Connect: ${length} / Dim 4 2 / ${rows}`);
}
var good3 = board("O... / XX..");
var RULES3 = {
  unwinnable: error("unwinnable", {
    summary: "No winning line fits on a Connect X board.",
    details: "`Connect`, which is 4 by default, can be at most the board's longer side.",
    bad: board("O... / XX..", 5),
    good: good3
  }),
  floatingDisc: error("floating-disc", {
    summary: "A disc has an empty cell below it.",
    details: "A disc falls to the lowest empty cell of its column.",
    bad: board("...O / XX.."),
    good: good3
  }),
  discCount: error("disc-count", {
    summary: "The numbers of discs cannot come from taking turns.",
    details: "X moves first, so X has as many discs as O, or one more.",
    bad: board(".... / XX.."),
    good: good3
  }),
  impossibleWin: error("impossible-win", {
    summary: "The side to move already has a winning line.",
    details: "The game would have ended before the other side's last move.",
    bad: board("OO.. / XXXO"),
    good: good3
  }),
  finishedGame: warning("finished-game", {
    summary: "A Connect X position is already won or drawn.",
    details: "There is no move to make in it, and it has no score.",
    bad: board("OO.. / XXX."),
    good: good3
  })
};
var connect = {
  name: "connect",
  title: "Connect X",
  format: DIM_FORMAT,
  cells: {
    symbols: symbolTable(".XO"),
    legend: "Connect X's cells are `.` empty, `X` and `O`",
    maxSide: LONGEST_SIDE
  },
  // `Connect 4` is usually a title, but `Connect 5` probably lacks a colon, and gets a warning.
  keys: [{ name: "Connect", bare: /^connect[\s=]+(?!4$)\d+$/i }],
  rules: Object.values(RULES3),
  statuses: ["x-won", "o-won", "draw", "unfinished"],
  counts: ["discs"],
  signs: /^[.XO\s]+$/i,
  palette: [[".", "empty"], ["X", "disc of X"], ["O", "disc of O"]],
  answerForm: "X moves first. Write each move as its column, counted from 1 at the left, as in `4 4 3`.",
  colours: { "X": "red", ".": "dim" },
  check(rows, header, findings) {
    const length = header.number("Connect", 1, 1e6, 4) ?? USUAL_SHAPE.connect;
    const { grid } = rows;
    if (!grid || findings.faulty) return void 0;
    const message = whyUnwinnable({ ...grid, connect: length });
    if (message) {
      const [entry] = header.all("Connect"), longer = Math.max(grid.width, grid.height);
      findings.add(RULES3.unwinnable, () => ({
        message,
        help: `write \`Connect: ${longer}\` or less, or make the board larger`,
        place: entry ? header.placeOf(entry) : rows.place({ x: 0, y: 0 }, grid.width)
      }));
    }
    checkDiscs(rows, grid, findings);
    if (!findings.faulty) checkEnding(rows, new ConnectPosition(grid, length), findings);
    return setupOf(grid, length);
  }
};
function setupOf(grid, length) {
  return {
    grid,
    notation: { kind: "columns", columns: grid.width },
    settings: [`Connect: ${length}`],
    start: () => new ConnectPosition(grid, length)
  };
}
function checkDiscs(rows, { width, cells }, findings) {
  for (let cell = 0; cell + width < cells.length; cell++) {
    if (cells[cell] === FLOOR || cells[cell + width] !== FLOOR) continue;
    findings.add(RULES3.floatingDisc, () => ({
      message: `this disc in column ${cell % width + 1} has an empty cell below it`,
      help: "discs fall: move it down, or fill the cells below it",
      place: rows.place(pointAt(cell, width))
    }));
  }
  const [xs, os] = [X, O].map((disc2) => cells.filter((content) => content === disc2).length);
  if (xs === os || xs === os + 1) return;
  findings.add(RULES3.discCount, () => ({
    message: `X has ${counted(xs, "disc")} and O has ${os}`,
    help: "X moves first, so X has as many discs as O, or one more",
    place: rows.place(pointAt(cells.indexOf(xs > os ? X : O), width))
  }));
}
function checkEnding(rows, position, findings) {
  const { cells, mover, width } = position;
  const early = cells.findIndex(
    (disc2, cell) => disc2 === mover && position.completesLine(cell, disc2)
  );
  if (early >= 0) {
    findings.add(RULES3.impossibleWin, () => ({
      message: `${String.fromCharCode(mover)} has a winning line, but the other side has moved since`,
      help: "a game ends at its first line: take back the later discs, or break the line",
      place: rows.place(pointAt(early, width))
    }));
  } else if (position.isOver) {
    findings.add(RULES3.finishedGame, () => ({
      message: `the game is already over: ${position.status()}`,
      help: "take back the last disc, so that there is a move to make",
      place: rows.place(position.winningLine()[0] ?? { x: 0, y: 0 })
    }));
  }
}

// src/games/dozo/game.ts
var DOZO_RULES = {
  noBoxes: warning("no-boxes", {
    summary: "The board has no boxes.",
    details: "Such a level is solved before the first move.",
    bad: levelExample(corridor("#@....#")),
    good
  }),
  initialGroup: warning("initial-group", {
    summary: "A group vanishes before the first move.",
    details: "Three red boxes that touch, or four blue ones, vanish at the start, so the player never sees them.",
    bad: levelExample(corridor("#@.RRR#")),
    good
  }),
  tooFewBoxes: warning("too-few-boxes", {
    summary: "A colour has too few boxes ever to vanish.",
    details: "With 1 or 2 red boxes, or 1 to 3 blue ones, left after the start, the level cannot be solved.",
    bad: levelExample(corridor("#@R.R.#")),
    good
  })
};
function reportLeak(rows, grid, reach, findings) {
  const { exit } = reach, player = grid.cells.indexOf(PLAYER);
  const gap = pointAt(exit, grid.width);
  if (rows.cutShort && (gap.y === 0 || gap.y === grid.height - 1)) return;
  findings.add(BOARD_RULES.openBoard, () => {
    const trail = rowsOf(drawWayOut(grid, player, reach));
    const shown = trail.map((row, y) => row.replace(/#/g, (_, x) => rows.texts[y][x]));
    const box = isBox(grid.cells[exit]) ? "; a box cannot, as boxes move and vanish" : "";
    return { ...leakFault("Dozo", gap, exit === player, box), place: rows.place(gap, 1, shown) };
  });
}
function lintBoxes(rows, grid, arrivals, findings) {
  const board2 = { ...grid, cells: copyOfBytes(grid.cells) };
  const { width, cells } = board2;
  let vanished = 0;
  clearInitialGroups(board2, (first, colour, size) => {
    vanished += size;
    findings.add(DOZO_RULES.initialGroup, () => ({
      message: `this group of ${size} ${colourName(colour)} boxes vanishes before the first move`,
      help: `move boxes apart, so that fewer than ${vanishingSize(colour)} touch`,
      place: rows.place(pointAt(first, width))
    }));
  });
  const boxes = cellsWhere(board2, isBox);
  for (const box of boxes) {
    if (arrivals[box] !== 0) continue;
    findings.add(BOARD_RULES.sealedBox, () => ({
      message: `this ${colourName(cells[box])} box is walled off from Dozo`,
      help: "open a way to it, or remove it",
      place: rows.place(pointAt(box, width))
    }));
  }
  for (const colour of COLOURS) {
    const own = boxes.filter((box) => cells[box] === colour);
    if (!isStranded(colour, own.length)) continue;
    const needed = vanishingSize(colour);
    findings.add(DOZO_RULES.tooFewBoxes, () => ({
      message: `the game starts with only ${counted(own.length, `${colourName(colour)} box`)}, but it takes ${needed} to vanish`,
      help: `add ${needed - own.length} more, or remove ${own.length === 1 ? "it" : "them"}`,
      place: rows.place(pointAt(own[0], width))
    }));
  }
  if (vanished + boxes.length > 0) return;
  findings.add(DOZO_RULES.noBoxes, () => ({
    message: "the board has no boxes, so there is nothing to do",
    help: "add at least 3 red boxes (`R`) or 4 blue ones (`B`)",
    place: rows.place({ x: 0, y: 0 }, width)
  }));
}
var NOTATION2 = { kind: "steps", alphabet: "lurd", actions: [] };
var DOZO_ROOM = {
  floor: FLOOR,
  underPlayer: { [PLAYER]: FLOOR },
  walkable: [FLOOR],
  mattersOutside: isBox
};
var dozo = {
  name: "dozo",
  title: "Dozo",
  format: DIM_FORMAT,
  cells: {
    symbols: symbolTable(".#RB@"),
    legend: "Dozo's cells are `.` floor, `#` wall, `R` red box, `B` blue box and `@` Dozo; another game needs a `Game:` line",
    maxSide: LIMITS.side
  },
  keys: [],
  rules: Object.values(DOZO_RULES),
  statuses: ["solved", "unsolved"],
  counts: ["pushes", "cleared", "remaining"],
  signs: /[RB]/,
  progress: { fact: "cleared", better: ">=" },
  obstacles: "#RB",
  room: DOZO_ROOM,
  palette: [[".", "floor"], ["#", "wall"], ["@", "Dozo"], ["R", "red box"], ["B", "blue box"]],
  answerForm: LURD_ANSWER,
  colours: { "R": "red", "B": "blue", "@": "green", ".": "dim" },
  check(rows, _header, findings) {
    const player = findPlayer(rows, findings);
    const { grid } = rows;
    if (!player || !grid) return void 0;
    const reach = explore(grid, player.y * grid.width + player.x);
    if (reach.exit >= 0) reportLeak(rows, grid, reach, findings);
    else if (!findings.faulty) lintBoxes(rows, grid, reach.arrivals, findings);
    let first;
    const start2 = () => new DozoPosition(first ??= new DozoPosition(grid));
    return { grid, notation: NOTATION2, settings: [], start: start2 };
  }
};

// src/games/sokoban/cells.ts
var OPEN = 32;
var GOAL = 46;
var BOX = 36;
var BOX_ON_GOAL = 42;
var PUSHER = 64;
var PUSHER_ON_GOAL = 43;
var ALIASES = {
  "-": " ",
  "_": " ",
  "\xA0": " ",
  "b": "$",
  "B": "*",
  "p": "@",
  "P": "+"
};
var CELL_OF = new Uint8Array(256).map((_, code) => {
  const character = String.fromCharCode(code);
  return "# .$*@+".includes(character) ? code : ALIASES[character]?.charCodeAt(0) ?? 0;
});
function holdsBox(cell) {
  return cell === BOX || cell === BOX_ON_GOAL;
}
function holdsPusher(cell) {
  return cell === PUSHER || cell === PUSHER_ON_GOAL;
}
function isGoal(cell) {
  return cell === GOAL || cell === BOX_ON_GOAL || cell === PUSHER_ON_GOAL;
}
var COUNTS = new Int32Array(PUSHER + 1);
function countCells(cells) {
  const counts = COUNTS.fill(0);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  const players = counts[PUSHER] + counts[PUSHER_ON_GOAL];
  const goals = counts[GOAL] + counts[BOX_ON_GOAL] + counts[PUSHER_ON_GOAL];
  return { players, boxes: counts[BOX] + counts[BOX_ON_GOAL], goals };
}
function holding(cell, content) {
  if (!isGoal(cell)) return content;
  return content === BOX ? BOX_ON_GOAL : content === PUSHER ? PUSHER_ON_GOAL : GOAL;
}

// src/search/box_moves.ts
var Blocks = class {
  /** The number of cells that the player can walk to, and the cells in the order of the search. */
  size = 0;
  found = new Int32Array(0);
  /** For each cell, 1 + its index in `found`, or 0 if the player cannot get there. */
  order = new Int32Array(0);
  /** The side through which a cell was found, which leads back to the player. */
  entries = new Uint8Array(0);
  steps = new Int32Array(4);
  /** The highest `order` in each cell's subtree. */
  #last = new Int32Array(0);
  /** During the search, each cell's low-link. Afterwards, a cell that stands for its block. */
  #blocks = new Int32Array(0);
  /** For each cell, a bit for each side that has a passable neighbour. */
  #open = new Uint8Array(0);
  #passable;
  constructor(isPassable = (content) => content === EMPTY) {
    this.#passable = new Uint8Array(128).map((_, content) => Number(isPassable(content)));
  }
  /** Returns false, with the results unusable, if the player can get to the edge of the board. */
  survey(cells, width, player) {
    this.#prepare(width, cells.length);
    const { found, order, entries, steps } = this;
    const low = this.#blocks, last = this.#last, open = this.#open, passable = this.#passable;
    let size = 0;
    let cell = player;
    for (let entry = 0; ; ) {
      if (cell < width || cell + width >= cells.length || (cell + 1) % width < 2) return false;
      found[size++] = cell;
      entries[cell] = entry;
      let least2 = size;
      let sides = 0;
      for (let side2 = 0; side2 < 4; side2++) {
        const next = cell + steps[side2];
        least2 = Math.min(least2, (order[next] - 1 & 1073741823) + 1);
        sides |= passable[cells[next]] << side2;
      }
      order[cell] = size;
      low[cell] = least2;
      open[cell] = sides;
      for (; ; ) {
        sides = open[cell] & (+(order[cell - 1] === 0) | +(order[cell - width] === 0) << 1 | +(order[cell + 1] === 0) << 2 | +(order[cell + width] === 0) << 3);
        if (sides !== 0) break;
        last[cell] = size;
        if (cell === player) break;
        const parent = cell + steps[entries[cell]];
        low[parent] = Math.min(low[parent], low[cell]);
        cell = parent;
      }
      if (sides === 0) break;
      const side = 31 - Math.clz32(sides);
      cell += steps[side];
      entry = side ^ 2;
    }
    for (let i = 1; i < size; i++) {
      const cell2 = found[i];
      const parent = cell2 + steps[entries[cell2]];
      low[cell2] = low[cell2] >= order[parent] ? cell2 : low[parent];
    }
    this.size = size;
    return true;
  }
  #prepare(width, length) {
    if (this.found.length < length) {
      [this.found, this.order, this.#blocks, this.#last] = [0, 1, 2, 3].map(
        () => new Int32Array(length)
      );
      [this.entries, this.#open] = [0, 1].map(() => new Uint8Array(length));
    }
    this.order.fill(0, 0, length);
    if (this.steps[DOWN] !== width) this.steps.set(stepsFor(width));
  }
  /** A bit for each side of a box on `cell` to which the player can walk from `side`. */
  sidesFrom(cell, side) {
    const block = this.#blockOf(cell, side);
    return +(this.#blockOf(cell, 0) === block) | +(this.#blockOf(cell, 1) === block) << 1 | +(this.#blockOf(cell, 2) === block) << 2 | +(this.#blockOf(cell, 3) === block) << 3;
  }
  /** A side of a box on `cell` to which the player can walk from `player`. */
  sideToward(cell, player) {
    for (let side = 0; side < 4; side++) {
      const next = cell + this.steps[side];
      if (this.#cutsOff(cell, side) && this.order[player] >= this.order[next] && this.order[player] <= this.#last[next]) return side;
    }
    return this.entries[cell];
  }
  /** Into how many parts a box on `cell` would cut the floor. */
  partsAround(cell) {
    return +(this.order[cell] > 1) + +this.#cutsOff(cell, 0) + +this.#cutsOff(cell, 1) + +this.#cutsOff(cell, 2) + +this.#cutsOff(cell, 3);
  }
  /** Whether a box on `cell` cuts the floor on this side off from the player. */
  #cutsOff(cell, side) {
    const next = cell + this.steps[side];
    return this.order[next] > this.order[cell] && this.#blocks[next] === next && this.entries[next] === (side ^ 2);
  }
  /** A step lies in the block of whichever of its cells was found later. -1 for a blocked step. */
  #blockOf(cell, side) {
    const step = this.steps[side];
    const order = this.order[cell + step];
    return this.#blocks[cell + (step & this.order[cell] - order >> 31)] | order - 1 >> 31;
  }
};
var BoxMoves = class {
  size = 0;
  /** For each state: its cell, its sides as bits, its pushes, and the state before it or -1. */
  cells = new Int32Array(0);
  sides = new Uint8Array(0);
  pushes = new Int32Array(0);
  previous = new Int32Array(0);
  /** For each cell, a bit for each side that some state has. */
  reached = new Uint8Array(0);
  blocks;
  /** The floor is what `blocks` has last surveyed, with the box off the board. */
  constructor(blocks) {
    this.blocks = blocks;
  }
  /** Forgets the states of the last search. */
  begin() {
    const { found, size } = this.blocks;
    if (this.reached.length < found.length) this.reached = new Uint8Array(found.length);
    else for (let state = 0; state < this.size; state++) this.reached[this.cells[state]] = 0;
    if (this.cells.length < 2 * size) {
      [this.cells, this.pushes, this.previous] = [0, 1, 2].map(() => new Int32Array(2 * size));
      this.sides = new Uint8Array(2 * size);
    }
    this.size = 0;
  }
  /** Starts a box on a cell, with the player on one side of it. */
  add(cell, side, previous = -1) {
    const { size, blocks } = this;
    if (this.reached[cell] >> side & 1 || blocks.order[cell + blocks.steps[side]] === 0) return;
    this.reached[cell] |= this.sides[size] = blocks.sidesFrom(cell, side);
    this.cells[size] = cell;
    this.pushes[size] = previous < 0 ? 0 : this.pushes[previous] + 1;
    this.previous[size] = previous;
    this.size++;
  }
  addAllSides(cell) {
    for (let side = 0; side < 4; side++) this.add(cell, side);
  }
  /**
   * Pushes or pulls the box on from every state. `allowed` has a bit for each side of each cell
   * that it may come to. It goes no further from a cell at which `stops` says so.
   */
  spread(pulling, allowed, stops) {
    const { order, steps } = this.blocks;
    for (let state = 0; state < this.size; state++) {
      const cell = this.cells[state];
      if (stops && this.previous[state] >= 0 && stops(cell)) continue;
      for (let sides = this.sides[state]; sides !== 0; sides &= sides - 1) {
        const side = 31 - Math.clz32(sides & -sides);
        const next = pulling ? cell + steps[side] : cell - steps[side];
        if (order[next] !== 0 && (!allowed || allowed[next] >> side & 1)) {
          this.add(next, side, state);
        }
      }
    }
  }
  /** The pushes that lead to a state. For pulls, they are the pushes that lead back from it. */
  pathOf(state, pulling) {
    const path = [];
    for (; this.previous[state] >= 0; state = this.previous[state]) {
      const [later, earlier] = [this.cells[state], this.cells[this.previous[state]]];
      const [box, next] = pulling ? [later, earlier] : [earlier, later];
      path.push({ box, direction: this.blocks.steps.indexOf(next - box) });
    }
    return pulling ? path : path.reverse();
  }
};

// src/games/sokoban/lint.ts
var example = (lines) => levelExample(lines, "dozo validate level.sok");
var good4 = example("##### / #@$.# / #####");
var SOKOBAN_RULES = {
  noBoard: error("no-board", {
    summary: "A Sokoban file holds no board.",
    details: "A board is three or more lines of cells, with no blank line between them. All other lines are titles, notes or moves.",
    bad: example("Title: To be drawn"),
    good: good4
  }),
  boxCount: error("box-count", {
    summary: "A Sokoban board has more boxes than goals, or fewer.",
    details: "Each box needs a goal of its own, and there must be at least one. `*` is a box and a goal, and `+` is the player and a goal.",
    bad: example("###### / #@$$.# / ######"),
    good: good4
  }),
  // `solve` must be able to say that such a level has no solution, and a designer to try it.
  deadBox: error("dead-box", {
    playable: true,
    summary: "A Sokoban box could reach no goal, even if it were alone.",
    details: "It is in a corner, or along a wall with no goal, or the player cannot get behind it. The level cannot be solved, but it can still be played and formatted.",
    bad: example("##### / #$@.# / #####"),
    good: good4
  })
};
function lintBoard(grid, locate, findings) {
  const { players, boxes, goals } = countCells(grid.cells);
  if (players !== 1) reportPlayers(grid, locate, findings);
  if (boxes !== goals || boxes === 0 && players > 0) {
    findings.add(SOKOBAN_RULES.boxCount, () => countFault(grid, boxes, goals, locate));
  }
  if (players === 1) lintRoom(grid, locate, findings);
}
function firstWall(cells) {
  return Math.max(0, cells.indexOf(WALL));
}
function reportPlayers(grid, locate, findings) {
  const [first, ...extras] = cellsWhere(grid, holdsPusher);
  if (first === void 0) {
    return findings.add(BOARD_RULES.noPlayer, () => ({
      message: "the board has no player",
      help: "write `@` in the cell where the player starts, or `+` if that is a goal",
      place: locate(firstWall(grid.cells))
    }));
  }
  for (const extra of extras) {
    findings.add(BOARD_RULES.multiplePlayers, () => {
      const { line, column } = locate(first);
      return {
        message: `another player; the first is at line ${line}, column ${column}`,
        help: "keep one `@` or `+`, and put a blank line between two boards; Multiban is not supported",
        place: locate(extra)
      };
    });
  }
}
function countFault({ cells }, boxes, goals, locate) {
  if (boxes === goals) {
    return {
      message: "the board has no box and no goal",
      help: "add a box (`$`) and a goal (`.`)",
      place: locate(firstWall(cells))
    };
  }
  const [surplus, lacking] = boxes > goals ? ["box", "goal"] : ["goal", "box"];
  const gap = Math.abs(boxes - goals);
  const isSurplus = (cell) => boxes > goals ? cell === BOX : isGoal(cell) && !holdsBox(cell);
  return {
    message: `the board has ${counted(boxes, "box")} but ${counted(goals, "goal")}`,
    help: `add ${counted(gap, lacking)}, or remove ${counted(gap, surplus)}; \`*\` is both, and \`+\` is a goal`,
    place: locate(cells.findLastIndex(isSurplus))
  };
}
function lintRoom(grid, locate, findings) {
  const onFloor = grid.cells.indexOf(PUSHER);
  const player = onFloor >= 0 ? onFloor : grid.cells.indexOf(PUSHER_ON_GOAL);
  const lost = lostBoxes(grid, player);
  if (!lost) {
    return findings.add(BOARD_RULES.openBoard, () => {
      const reach = explore(grid, player), { exit } = reach;
      const box = holdsBox(grid.cells[exit]) ? "; a box cannot close it" : "";
      const problem = leakFault("the player", pointAt(exit, grid.width), exit === player, box);
      return { ...problem, place: locate(exit, drawWayOut(grid, player, reach)) };
    });
  }
  if (findings.faulty) return;
  for (const cell of lost.sealed) {
    findings.add(BOARD_RULES.sealedBox, () => ({
      message: "this box is off its goal, and walled off from the player",
      help: "open a way to it, or write `*` if it is decoration",
      place: locate(cell)
    }));
  }
  for (const cell of lost.dead) {
    const isWalled = (step) => grid.cells[cell - step] === WALL || grid.cells[cell + step] === WALL;
    findings.add(SOKOBAN_RULES.deadBox, () => ({
      message: isWalled(1) && isWalled(grid.width) ? "this box is in a corner, so it can never reach a goal" : "this box could reach no goal, even if it were the only one",
      help: "move the box or a goal, or open a way for the player to get behind it",
      place: locate(cell)
    }));
  }
}
function pullFromGoals(moves, cells) {
  const { found, size } = moves.blocks;
  moves.begin();
  for (let i = 0; i < size; i++) if (isGoal(cells[found[i]])) moves.addAllSides(found[i]);
  moves.spread(true);
  return moves.reached;
}
var lone = loneBoxMoves();
function lostBoxes({ cells, width }, player) {
  if (!lone.blocks.survey(cells, width, player)) return void 0;
  const live = pullFromGoals(lone, cells);
  const { order, entries } = lone.blocks;
  const sealed = [];
  const dead = [];
  for (let cell = cells.indexOf(BOX); cell >= 0; cell = cells.indexOf(BOX, cell + 1)) {
    if (order[cell] === 0) sealed.push(cell);
    else if (!(live[cell] >> entries[cell] & 1)) dead.push(cell);
  }
  return { sealed, dead };
}
function loneBoxMoves() {
  return new BoxMoves(new Blocks((content) => content !== WALL));
}

// src/games/sokoban/position.ts
var SokobanPosition = class {
  width;
  height;
  /** Walls, floor, goals and boxes. The player's own cell is floor or a goal. */
  cells;
  player;
  pushes = 0;
  /** The boxes that are off their goals. */
  remaining = 0;
  #steps;
  constructor({ width, height, cells }) {
    this.width = width;
    this.height = height;
    this.cells = copyOfBytes(cells);
    this.#steps = stepsFor(width);
    this.player = cells.findIndex(holdsPusher);
    this.cells[this.player] = holding(cells[this.player], OPEN);
    for (const cell of cells) if (cell === BOX) this.remaining++;
  }
  step(move, journal) {
    if (this.#isSolved) return OVER;
    const step = this.#steps[move];
    const next = this.player + step;
    if (this.cells[next] === WALL) return BLOCKED;
    const pushes = holdsBox(this.cells[next]);
    if (pushes) {
      const beyond = this.cells[next + step];
      if (beyond === WALL || holdsBox(beyond)) return BLOCKED;
      this.#shiftBox(next, next + step);
      this.pushes++;
    }
    const outcome = pushes ? PUSHED : MOVED;
    journal?.push(step, outcome);
    this.player = next;
    return outcome;
  }
  undo(journal) {
    const outcome = takeLast(journal);
    const step = takeLast(journal);
    if (outcome === PUSHED) {
      this.#shiftBox(this.player + step, this.player);
      this.pushes--;
    }
    this.player -= step;
  }
  #shiftBox(from, to) {
    const { cells } = this;
    this.remaining += Number(cells[to] === OPEN) - Number(cells[from] === BOX);
    cells[from] = holding(cells[from], OPEN);
    cells[to] = holding(cells[to], BOX);
  }
  /** Only a push solves a level, so one that starts with every box on a goal is still to play. */
  get #isSolved() {
    return this.remaining === 0 && this.pushes > 0;
  }
  status() {
    return this.#isSolved ? "solved" : "unsolved";
  }
  facts() {
    const { pushes, remaining } = this;
    return { player: pointAt(this.player, this.width), pushes, remaining };
  }
  cell(x, y) {
    const cell = y * this.width + x;
    return cell === this.player ? holding(this.cells[cell], PUSHER) : this.cells[cell];
  }
  obstacle(move) {
    const step = this.#steps[move];
    if (this.cells[this.player + step] === WALL) return "a wall is in the way";
    return "the box is against " + (this.cells[this.player + 2 * step] === WALL ? "a wall" : "another box");
  }
};

// src/games/sokoban/format/board.ts
var LARGEST_BOARD = (LIMITS.side + 1) ** 2;
var WrittenBoard = class _WrittenBoard {
  /** Set unless the rows have a fault, which has then been reported. */
  grid;
  #lines;
  #inFile;
  #rows = [];
  /** The columns at the left that are no part of the grid. */
  #margin = 0;
  static of(source, board2, findings) {
    const inFile = (place2) => movedDown(place2, board2.firstLine);
    if (board2.lines <= LIMITS.side && board2.end - board2.start <= LIMITS.levelBytes) {
      const text = source.text(board2.start, board2.end).replace(/\p{Cc}(?<![\t\r\n])$/u, "");
      return new _WrittenBoard(splitLines(text), inFile, findings);
    }
    const place = () => source.place(board2.start, board2.end);
    reportTooLarge(`the board has ${counted(board2.lines, "line")}`, place, findings);
    return new _WrittenBoard([], inFile, findings);
  }
  /** `inFile` turns a place among the lines into one in their file. */
  constructor(lines, inFile, findings) {
    this.#lines = lines;
    this.#inFile = inFile;
    if (lines.length === 0) return;
    if (this.#unpack(findings) && this.#checkSize(findings) && this.#checkCells(findings)) {
      this.grid = this.#toGrid();
    }
  }
  sketch() {
    return this.grid && { grid: this.grid, placeOfCell: this.locate };
  }
  /** Each row without its indent or padding, in the usual symbols. `-` and `_` are kept. */
  cleanRows() {
    const indent = Math.min(
      ...this.#rows.filter(({ text }) => text.trim()).map(({ text }) => indentOf(text))
    );
    return this.#rows.map(
      ({ text }) => text.slice(indent).trimEnd().replace(
        /[^-_]/g,
        (cell) => String.fromCharCode(CELL_OF[cell.charCodeAt(0)] || OPEN)
      ) || "-"
    );
  }
  locate = (cell, redraw) => {
    const width = this.grid?.width ?? 1;
    const { x, y } = pointAt(cell, width);
    const lines = [...this.#lines];
    if (redraw) {
      const drawn = rowsOf(redraw);
      this.#rows.forEach(({ line, origins }, y2) => {
        if (origins || !/[<^>v]/.test(drawn[y2])) return;
        const shown = [...lines[line].padEnd(this.#margin + width)];
        for (const { 0: arrow, index } of drawn[y2].matchAll(/[<^>v]/g)) {
          shown[this.#margin + index] = arrow;
        }
        lines[line] = shown.join("").trimEnd();
      });
    }
    return this.#placeInRow(this.#rows[y], this.#margin + x, 1, lines);
  };
  #placeInRow({ line, origins }, x, length, lines = this.#lines) {
    const start2 = origins ? origins[x] ?? origins.at(-1) ?? 0 : x;
    return this.#place(line, start2, origins ? 1 : length, lines);
  }
  #place(line, start2, length, lines = this.#lines) {
    const padded = lines.with(line, lines[line].padEnd(start2));
    return this.#inFile(placeIn(padded, { line, start: start2, end: start2 + length }, 0, lines.length - 1));
  }
  #unpack(findings) {
    const rows = [];
    let size = 0;
    for (const [line, text] of this.#lines.entries()) {
      if (!/[\d|()]/.test(text) || /[^#@+$*.\-_pPbB\s\d|()]/.test(text)) {
        rows.push({ line, text: text.trimEnd() });
        continue;
      }
      const origins = unpack(text.trimEnd().replace(/\|$/, ""));
      if (!Array.isArray(origins)) return this.#refusePacked(line, origins, findings);
      size += origins.length;
      if (size > LARGEST_BOARD) {
        return this.#refusePacked(line, { fault: "size", index: 0 }, findings);
      }
      const indent = origins.slice(0, text.includes("|") ? indentOf(text) : 0);
      let start2 = indent.length;
      for (let end = start2; end <= origins.length && rows.length <= LIMITS.side; end++) {
        if (end < origins.length && text[origins[end]] !== "|") continue;
        const own = [...indent, ...origins.slice(start2, end)];
        rows.push({ line, origins: own, text: own.map((index) => text[index]).join("").trimEnd() });
        start2 = end + 1;
      }
    }
    const hasWall = ({ text }) => /[#*]/.test(text);
    const walled = rows.slice(rows.findIndex(hasWall), rows.findLastIndex(hasWall) + 1);
    this.#rows = rows.length > LIMITS.side || walled.length === 0 ? rows : walled;
    return true;
  }
  #refusePacked(line, { fault, index }, findings) {
    const [token = " "] = /\d*./.exec(this.#lines[line].slice(index)) ?? [];
    const place = () => this.#place(line, index, token.length);
    if (fault === "size") {
      reportTooLarge("multiplied out, this is too large a board", place, findings);
    } else {
      const message = "this bracket has no partner";
      const help = "brackets repeat what is between them, as in `3(#-)`";
      findings.add(RULES.unknownCell, () => ({ message, help, place: place() }));
    }
    return false;
  }
  #checkSize(findings) {
    const rows = this.#rows;
    const row = rows[LIMITS.side] ?? rows.find(({ text }) => text.length > LIMITS.side);
    if (!row) return true;
    const isTall = rows.length > LIMITS.side;
    const message = isTall ? `the board has over ${counted(LIMITS.side, "row")}` : `this row has ${counted(row.text.length, "cell")}`;
    reportTooLarge(message, () => this.#placeInRow(row, isTall ? 0 : LIMITS.side, 1), findings);
    return false;
  }
  #checkCells(findings) {
    const [first] = this.#rows;
    if (this.#rows.every(({ text }) => /^\s*>/.test(text))) {
      findings.add(RULES.unknownCell, () => ({
        message: "the rows start with `>`, as when they are quoted in an e-mail",
        help: "remove the `>` from the start of each line",
        place: this.#placeInRow(first, first.text.indexOf(">"), 1)
      }));
      return false;
    }
    const tabs = /^[ \t]*\t/.exec(first.text)?.[0] ?? "";
    const indent = this.#rows.every(({ text }) => text === "" || text.startsWith(tabs)) ? tabs.length : 0;
    const strays = this.#rows.flatMap(
      (row) => [...row.text.slice(indent).matchAll(STRAY)].map(({ 0: text, index }) => ({
        text,
        isNote: [...text].length > 2,
        place: () => this.#placeInRow(row, indent + index, text.length)
      }))
    );
    const cells = strays.filter(({ text, isNote }) => !isNote && text[0] !== "	");
    const hasOtherSymbols = cells.length > MOST_SLIPS || cells.length > 1 && !this.#rows.some(({ text }) => /[@+pP]/.test(text));
    if (hasOtherSymbols) {
      const symbols = [...new Set(cells.map(({ text }) => [...text][0]))];
      findings.add(RULES.unknownCell, () => ({
        message: drawnInOtherSymbols(symbols),
        help: `${LEGEND}; \`--cells\` reads others, as in \`--cells 'X=$,O=.'\``,
        place: cells[0].place()
      }));
      return false;
    }
    for (const { text, isNote, place } of strays) {
      findings.add(RULES.unknownCell, () => ({
        message: isNote ? `${quoted(text)} is a note in the margin, not cells` : `${describeCharacter([...text][0])} is not a cell`,
        help: isNote ? "move it to a line of its own, above or below the board" : text[0] === "	" ? "write spaces, and indent all rows alike" : LEGEND,
        place: place()
      }));
    }
    return strays.length === 0;
  }
  #toGrid() {
    const texts = this.#rows.map(({ text }) => text.replace(/[-_\s]/g, " ").trimEnd());
    const indents = texts.map((text) => text ? indentOf(text) : LIMITS.side);
    const margin = this.#margin = Math.min(...indents);
    const width = Math.max(1, ...texts.map(({ length }) => length - margin));
    const cells = new Uint8Array(width * texts.length).fill(OPEN);
    texts.forEach((text, y) => {
      for (let x = margin; x < text.length; x++) {
        cells[y * width + x - margin] = CELL_OF[text.charCodeAt(x)];
      }
    });
    return { width, height: texts.length, cells };
  }
};
var STRAY = /[^#@+$*.\-_\s](?<=#\s+.)[^#]{2,}$|([^#@+$*.\-_pPbB \u00a0])\1?/gu;
var LEGEND = "Sokoban's cells are `#` wall, a space, `-` or `_` floor, `.` goal, `$` box, `*` box on a goal, `@` player and `+` player on a goal";
function reportTooLarge(message, place, findings) {
  const help = `a side of the board can be at most ${grouped(LIMITS.side)}`;
  findings.add(RULES.tooLarge, () => ({ message, help, place: place() }));
}
var scratch = new Uint8Array(0);
function peekGrid(bytes, { start: start2, end, lines: height, longest: width }) {
  if (scratch.length < width * height) scratch = new Uint8Array(width * height);
  const cells = scratch.subarray(0, width * height);
  let cell = 0;
  for (let offset2 = start2, rowEnd = width; cell < cells.length; rowEnd += width) {
    for (; offset2 < end && bytes[offset2] > CR; offset2++) cells[cell++] = CELL_OF[bytes[offset2]];
    while (cell < rowEnd) cells[cell++] = OPEN;
    while (bytes[offset2] <= CR) offset2++;
  }
  return { width, height, cells };
}
function unpack(line) {
  const result = [];
  const groups = [];
  const repeat = (start2, count) => {
    const unit = result.splice(start2);
    const limit = unit.some((index) => line[index] === "|") ? LARGEST_BOARD : LIMITS.side;
    if (unit.length === 0) return true;
    if (unit.length * count > limit || start2 + unit.length * count > LARGEST_BOARD) return false;
    for (let i = 0; i < count; i++) for (const index of unit) result.push(index);
    return true;
  };
  for (const { 0: token, 1: digits, 2: symbol, index } of line.matchAll(/(\d*)(\D)/gs)) {
    const count = digits === "" ? 1 : Number(digits);
    if (symbol === "(") {
      if (groups.push({ index, start: result.length, count }) > LIMITS.nesting) {
        return { fault: "size", index };
      }
    } else if (symbol === ")") {
      const group = groups.pop();
      if (!group) return { fault: "bracket", index };
      if (!repeat(group.start, group.count)) return { fault: "size", index: group.index };
    } else if (!repeat(result.push(index + token.length - 1) - 1, count)) {
      return { fault: "size", index };
    }
  }
  return groups.length > 0 ? { fault: "bracket", index: groups[0].index } : result;
}

// src/games/sokoban/format/editor.ts
var SOLUTION_LINE = 70;
var BARE_LABEL = /^Solution \d+\/\d+$/;
function editorOf(source, written, layout) {
  const { preamble, heading, board: board2, below, caption, parLine, strayUnit, nextHasNoHeading } = layout;
  const rewriting = ({ start: start2, end }, text) => source.editsTo({ start: start2, end: source.nextLine(end) }, `${text}
`);
  const trimming = (line) => rewriting(line, trimRawEnd(source.raw(line.start, line.end)));
  const replacing = (line, pattern, text) => source.editsTo(line, source.raw(line.start, line.end).replace(pattern, text));
  function insertAfter({ end }, lines, touchesNext) {
    const lineEnd = source.usualLineEnd;
    const parting = touchesNext && source.nextLine(end) < source.bytes.length ? lineEnd : "";
    return { start: end, end, text: lines.map((line) => lineEnd + line).join("") + parting };
  }
  return {
    source,
    // Gives a level plain rows, and ends each of its lines in LF with no padding before it.
    tidy() {
      const rows = written.cleanRows();
      const lines = [...source.lines(board2.start, board2.end)];
      const rowEdits = lines.length === rows.length ? lines.flatMap((line, y) => rewriting(line, rows[y])) : rewriting(board2, rows.join("\n"));
      const above = [...preamble, ...heading];
      return [...above.flatMap(trimming), ...rowEdits, ...below.flatMap(trimming)];
    },
    setPar(par, addsSolution) {
      const unit = strayUnit ? replacing(strayUnit, /(?<=[:=]).*/, " moves") : [];
      if (parLine) return [...replacing(parLine, /\d+/, String(par)), ...unit];
      const wouldStandAlone = nextHasNoHeading && !addsSolution && below.every(({ text }) => text === "");
      const lines = [`Par: ${par}`, ...wouldStandAlone ? ["Par unit: moves"] : []];
      const touchesNext = !addsSolution && caption === below.at(-1);
      return [insertAfter(caption ?? board2, lines, touchesNext), ...unit];
    },
    addSolution(text, { moves, pushes }) {
      const last = below.findLast(({ text: text2 }) => text2 !== "");
      const lines = scriptLines(`Solution ${moves}/${pushes}`, text);
      return [insertAfter(last ?? board2, lines, last === below.at(-1))];
    },
    // Removes only what `addSolution` wrote: a bare label, and right below it that many moves.
    removeSolution(script) {
      const lineAt = (offset2 = 0) => countWhile(below.length, (i) => below[i].end < offset2);
      const label = lineAt(script.solution?.start);
      const last = lineAt(script.bodies.at(-1)?.end);
      const lines = below.slice(label + 1, last + 1).map(({ text }) => text);
      const isBare = BARE_LABEL.test(below[label]?.text ?? "") && !below[last + 1]?.text && lines.every((line) => /^[lurd]+$/i.test(line)) && lines.join("").length === script.stated?.moves;
      let above = label - 1;
      while (below[above]?.text === "") above--;
      return isBare ? [{ start: (below[above] ?? board2).end, end: below[last].end, text: "" }] : [];
    }
  };
}
function scriptLines(label, moves) {
  return ["", label, ...wrap(moves, SOLUTION_LINE)];
}
function unquoting(source, { start: start2, end }) {
  const lines = [...source.lines(start2, end)];
  const [mark2] = /^[> ]*>/.exec(source.raw(start2, lines[0].end)) ?? [];
  if (!mark2 || lines.some((line) => !source.raw(line.start, line.end).startsWith(mark2))) {
    return void 0;
  }
  const edits = lines.map(({ start: start3 }) => ({ start: start3, end: start3 + mark2.length, text: "" }));
  return { changes: [`removed \`${mark2}\` from ${counted(lines.length, "row")}`], edits };
}

// src/games/sokoban/format/find_boards.ts
var HAS_WALL = 1;
var HAS_FLOOR = 2;
var HAS_PLAYER = 4;
var HAS_GOAL = 8;
var HAS_BOX = 16;
var HAS_PLACED_BOX = 32;
var HAS_LETTER = 64;
var HAS_PACKING = 128;
var HAS_ODD_SPACE = 256;
var HAS_OTHER = 512;
var HAS_COLON = 1024;
var LINE_END = 2048;
var CONTENT = new Uint16Array(256).fill(HAS_OTHER);
for (const [characters, bits] of [
  [" ", 0],
  ["#", HAS_WALL],
  ["-_", HAS_FLOOR],
  ["@+", HAS_PLAYER],
  [".", HAS_GOAL],
  ["$", HAS_BOX],
  ["*", HAS_PLACED_BOX],
  ["pPbB", HAS_LETTER],
  ["0123456789|()", HAS_PACKING],
  ["	\xC2\xA0", HAS_ODD_SPACE],
  [":=", HAS_OTHER | HAS_COLON],
  ["\r\n", LINE_END]
]) for (const character of characters) CONTENT[character.charCodeAt(0)] = bits;
function isPlain({ content }) {
  return (content & (HAS_PACKING | HAS_ODD_SPACE | HAS_OTHER)) === 0;
}
function showsBox({ content }) {
  return (content & (HAS_BOX | HAS_PLACED_BOX)) !== 0;
}
var BANNER = /^#+( +)[\d.\-_ ]*[\dpPbB]\1#+$|^#+\d([\d.\-_]*\d)?#+$/;
var FEWEST_ROWS = 3;
var LONGEST_NOTE = 8192;
var BoardFinder = class {
  #source;
  #offset = 0;
  #line = 0;
  #previous;
  #hasSeenKey = false;
  /** A board with other walls, to be returned after the rows that came before it. */
  #pending;
  constructor(source) {
    this.#source = source;
  }
  next() {
    while (this.#pending || this.#offset < this.#source.bytes.length) {
      const pending = this.#pending;
      this.#pending = void 0;
      const run = pending ?? this.#nextRun();
      if (run && (pending || this.#isBoard(run))) return this.#previous = run;
    }
  }
  /** Reads up to the next line of text, and returns the rows that came before it. */
  #nextRun() {
    const { bytes } = this.#source;
    let run;
    let all = 0;
    let longest = 0;
    while (this.#offset < bytes.length) {
      const start2 = this.#offset;
      let end = start2;
      let content = 0;
      for (; end < bytes.length; end++) {
        const bits = CONTENT[bytes[end]];
        if (bits === LINE_END) break;
        content |= bits;
      }
      this.#offset = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
      const line = this.#line++;
      const kind = content < HAS_LETTER && content & HAS_WALL ? "row" : this.#kindOf(start2, end, content, all);
      if (kind === "text" && content & HAS_COLON) this.#noteKey(start2, end, run);
      if (kind === "text" || kind === "filler" && !run) {
        if (content & (HAS_OTHER | HAS_PACKING | HAS_PLAYER) && !(content & HAS_WALL)) {
          this.#pending = this.#boardWithOtherWalls({ start: start2, end }, line);
        }
        break;
      }
      all |= content;
      longest = Math.max(longest, end - start2);
      if (kind === "filler") continue;
      const hasKeys = this.#hasSeenKey;
      run ??= { start: start2, end, firstLine: line, lines: 0, longest, content, hasKeys };
      this.#hasSeenKey = false;
      run.end = end;
      run.lines = line - run.firstLine + 1;
      run.longest = longest;
      run.content = all;
    }
    return run;
  }
  /** `above` is the content of the rows that it would continue. */
  #kindOf(start2, end, content, above) {
    if ((content & ~HAS_ODD_SPACE) === 0) return "text";
    if (content & HAS_OTHER) {
      const mayBeRow = content & HAS_WALL && end - start2 < LONGEST_NOTE;
      return mayBeRow ? kindOfSlip(this.#source.text(start2, end).trim()) : "text";
    }
    if (content === (HAS_FLOOR | HAS_PLACED_BOX) && this.#source.raw(start2, end).includes("_")) {
      return "row";
    }
    if (!(content & (HAS_PACKING | HAS_LETTER))) return content & HAS_WALL ? "row" : "filler";
    const text = this.#source.raw(start2, Math.min(end, start2 + LONGEST_NOTE)).trim();
    if (end - start2 < LONGEST_NOTE && /\d(\)|\||$)|^#[^#|]*$|^[^|]*\s\d+\s[^|]*$/.test(text)) {
      return "text";
    }
    if (!(above & HAS_PACKING) && BANNER.test(text)) return "text";
    return content & HAS_WALL ? "row" : content & HAS_FLOOR ? "filler" : "text";
  }
  /** The board that starts at a line of one symbol that is not `#`, if that is its wall. */
  #boardWithOtherWalls(top, firstLine) {
    const source = this.#source;
    const lead = source.bytes[top.start];
    if (lead > 32 && source.bytes.lastIndexOf(lead, top.end - 1) === top.start) return void 0;
    const textOf2 = ({ start: start3, end: end2 }) => end2 - start3 < LONGEST_NOTE ? source.text(start3, end2).replace(AROUND_ROW, "") : "";
    const [, wall] = OTHER_WALL.exec(textOf2(top)) ?? [];
    if (wall === void 0) return void 0;
    const rows = [];
    let { start: start2, end } = top;
    for (const line of source.lines(start2)) {
      const text = textOf2(line);
      if (!text.startsWith(wall) || !text.endsWith(wall)) break;
      rows.push(text);
      end = line.end;
    }
    this.#offset = source.nextLine(end);
    this.#line = firstLine + rows.length;
    if (rows.length < FEWEST_ROWS || !isRoom(rows, wall)) return void 0;
    const content = HAS_OTHER | (rows.some((row) => /[@$]/.test(row)) ? HAS_BOX : 0);
    return { start: start2, end, firstLine, lines: rows.length, longest: 0, content, hasKeys: false };
  }
  /** Rows of wall and stars are a ruler or a banner, unless they hold something to play. */
  #isBoard({ start: start2, end, lines, content }) {
    const hasPieces = (content & (HAS_PLAYER | HAS_GOAL | HAS_BOX)) !== 0;
    if (lines >= FEWEST_ROWS) {
      if (hasPieces || (content & (HAS_LETTER | HAS_OTHER)) === HAS_LETTER) return true;
      return (content & HAS_OTHER) !== 0 && isRoom(splitLines(this.#source.text(start2, end)).map((row) => row.trim()), "#");
    }
    if (content & HAS_OTHER) return false;
    if (content & HAS_PLAYER && content & (HAS_GOAL | HAS_BOX | HAS_PLACED_BOX)) return true;
    return (content & HAS_PACKING) !== 0 && /\|[^|]*\|/.test(this.#source.raw(start2, Math.min(end, start2 + LONGEST_NOTE)));
  }
  /** Marks the boards near an `Ignore` or `Game` key, and skips a `Comment` block. */
  #noteKey(start2, end, above) {
    const source = this.#source, { bytes } = source;
    let first = start2;
    while (bytes[first] <= 32 || bytes[first] === 59) first++;
    const initials = String.fromCharCode(bytes[first] | 32, bytes[first + 1] | 32);
    if (initials === "ig" || initials === "ga") {
      for (const board2 of [above, this.#previous]) if (board2) board2.hasKeys = true;
      this.#hasSeenKey = true;
    } else if (initials === "co") {
      const close = commentEnd(source, { start: start2, end }, source.bytes.length);
      if (close === void 0) return;
      for (; this.#offset < close; this.#line++) {
        this.#offset = source.nextLine(source.lineEnd(this.#offset));
      }
    }
  }
};
var AROUND_ROW = /^[\s_-]+|(?<![\s_-])[\s_-]+$/g;
var OTHER_WALL = /^([^\s@$*.;_-])(?:[\s_-]*\1){2,}$/u;
function isRoom(rows, wall) {
  const insides = rows.map((row) => row.replaceAll(wall, "")).filter((inside) => inside.trim());
  const hasGaps = /^\S(\s\S)+$/u.test(rows[0].replace(/\s+/g, " "));
  const isCaption = insides.length === 1 && /^\s[^@$]*\s$/.test(insides[0]) && !hasGaps;
  return new Set(insides.join("").replace(/\s/g, "")).size > 1 && !isCaption && !insides.some(hasWord2);
}
function hasWord2(text) {
  return /\p{L}\p{Ll}{3}|\p{Lu}{5}/u.test(text.replace(/(.)\1+/gu, "$1"));
}
function kindOfSlip(text) {
  if (/^>[> ]*[#$*][#@+$*.\-_ ]*$/.test(text)) return "row";
  if (/^;|^#\s*\d|:/.test(text)) return "text";
  const strays = text.replace(/[#@+$*.\-_pPbB\s]/g, "").length;
  if (strays <= 2 && /^[^\s]*$/.test(text) && text.split("#").length > 3) return "row";
  const hasMarginNote = /^#[@+$*.\-_ #]*[@+$*.\-_ ]#+\s[^#]+$/.test(text);
  const hasOtherSymbols = /^#.*#$/.test(text) && !(/^#+ .* #+$/.test(text) ? /[a-z]{2}|[A-Z]{4}/.test(text) : hasWord2(text));
  return hasMarginNote || hasOtherSymbols || strays <= 2 && text.length > 2 * strays ? "filler" : "text";
}
function commentEnd(source, line, limit) {
  const head = ({ start: start2, end }) => source.raw(start2, Math.min(end, start2 + 24));
  if (!/^\s*comment\s*:/i.test(head(line))) return void 0;
  for (const later of source.lines(source.nextLine(line.end), limit)) {
    const match = /^\s*comment([-_ ]end)?\s*:/i.exec(head(later));
    if (match) return match[1] ? later.end : void 0;
  }
}
function noteLines(source, from, to, endMark) {
  const lines = [];
  let quotedUntil = -1;
  for (const line of source.lines(from, to)) {
    const { start: start2, end } = line;
    if (start2 === to) break;
    if (start2 >= quotedUntil) quotedUntil = commentEnd(source, line, to) ?? -1;
    const written = source.text(start2, end).trim();
    const text = isFence(written) || written.startsWith("::") ? "" : written;
    lines.push({ start: start2, end, text, quoted: start2 < quotedUntil, isEndMark: written === endMark });
  }
  return lines;
}

// src/games/sokoban/format/scripts.ts
var MOVE_WORDS = /\b(?:left|up|right|down)\b/gi;
var AMONG_MOVES = /[\d()[\]*\s,'"]/g;
var WORD = /^(?=.*u)[LURDlurd][lurd]{1,4}$|^\dD$|^\D{0,2}\d+$/;
var SHORTEST_WITH_SLIP = 8;
var SHORTEST_WRAPPED = 30;
var LABEL2 = /^[^:]*\b(?:solution|saved? ?game|snapshot)s?\b(?! ?(?:name|comment|title))/i;
var PLAIN_LABEL = /^(?:best |my |optimal )?solution(?:\/\w+)?[^a-z(:]*(?:\(.*\)|by .*)?:?$/i;
var KEY2 = /^[\w -]+:\s*\S/;
var INLINE_LABEL = /^[^:]*:|^solution\s[\s=-]*(?=\d*[lurd(])/i;
var KNOWN_NOTE = /^(?:comment|note)/i;
var LEVELS_KEY = /^(?:title|par|note|ignore|comment|moves|lurd|path)\b/i;
var MOVES_KEY = /^(?:moves|lurd|path)\s*:/i;
var COUNTS2 = /(?<![\d/])(\d+) ?\/ ?(\d+)(?![\d/])/;
var NAMED_COUNTS = /(\d+) moves\W+(\d+) push|(?:moves|pushes):? (\d+)\W+(?:moves|pushes):? (\d+)/i;
var JUMP = /^\[[lurd\d]*\]/i;
function isLabel(text) {
  return LABEL2.test(text);
}
function isScriptKey(text) {
  return KEY2.test(text) && !LEVELS_KEY.test(text) && !isLabel(text);
}
function isMoves(line, isPromised) {
  const text = isPromised ? line.replace(/^;/, "") : line;
  const marks = text.replace(MOVE_WORDS, "r").replace(AMONG_MOVES, "");
  const slips = marks.replace(/[lurd]/gi, "").length;
  const moves = marks.length - slips;
  if (moves === 0 || /^;|:/.test(text)) return false;
  if (isPromised && /^\W*(\w+\W+){0,2}(left|up|right|down)\b/i.test(text)) return true;
  if (isPromised) return slips <= Math.max(Math.min(moves, 2), moves / 4);
  const mayHaveSlips = text.length >= SHORTEST_WITH_SLIP && !text.includes(" ");
  return slips <= Math.max(mayHaveSlips && moves >= 4 ? 2 : 0, moves / 10) && !/^\D{0,2}\d+$|^(?:left|up|right|down)\b[\s\d]*$/i.test(text);
}
function spellsWord(text) {
  return /^[A-Z][a-z]{2,}$/.test(text) && (WORD.test(text) || !isMoves(text, false));
}
function inlineStart(text, isPromised) {
  const [label] = INLINE_LABEL.exec(text) ?? [];
  if (label === void 0) return void 0;
  const value = text.slice(label.length).trim();
  const holds = isLabel(label) || isPromised && MOVES_KEY.test(label) ? isMoves(value, true) && (!spellsWord(value) || value.search(MOVE_WORDS) >= 0) : MOVES_KEY.test(label) && isMoves(value, false);
  return holds ? label.length : void 0;
}
function isPromisedAt(lines, index) {
  const line = lines.slice(0, index).findLast(
    ({ text }) => isLabel(text) || text !== "" && !KEY2.test(text)
  );
  return line !== void 0 && isLabel(line.text) && inlineStart(line.text, false) === void 0;
}
function holdsMoves(lines, index, isLikelyTitle = false) {
  const { text } = lines[index];
  const isPromised = isPromisedAt(lines, index);
  if (inlineStart(text, isPromised) !== void 0) return true;
  if (PLAIN_LABEL.test(text) && COUNTS2.test(text)) return true;
  const followsText = Boolean(lines[index - 1]?.text);
  if (isPromised) return isMoves(text, true) || followsText && isLabel(lines[index - 1].text);
  const standsOnBoard = index === lines.length - 1 && index > 0 && !followsText;
  return isMoves(text, false) && !WORD.test(text) && !standsOnBoard && !isLikelyTitle;
}
function scriptsIn(source, lines) {
  const scripts = [];
  let promise;
  let prose = [];
  const breakPromise = () => {
    if (promise && PLAIN_LABEL.test(promise.text)) scripts.push(scriptOf(source, prose, promise));
    promise = void 0;
    prose = [];
  };
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first];
    const { text, quoted: quoted2 } = line;
    if (text === "" && prose.length > 0) breakPromise();
    if (quoted2 || text === "") continue;
    const inline = inlineStart(text, promise !== void 0);
    const hasOwnLabel = inline !== void 0 && (!promise || isLabel(text.slice(0, inline)));
    if (inline === void 0 && isLabel(text)) {
      if (promise && KEY2.test(text) && !PLAIN_LABEL.test(text)) continue;
      breakPromise();
      promise = line;
      continue;
    }
    const isWord = !promise && spellsWord(text) && !lines[first + 1]?.text;
    if (inline === void 0 && (isWord || !isMoves(text, promise !== void 0))) {
      const isProse = !KEY2.test(text) && /^[^;].*[a-z]/i.test(text);
      if (promise && PLAIN_LABEL.test(promise.text)) {
        if (isProse && prose.length === 0) prose = [line];
      } else if (isProse || KNOWN_NOTE.test(text)) promise = void 0;
      if (!/^\d+$/.test(text) || !isMoves(lines[first + 1]?.text ?? "", false)) continue;
    }
    if (hasOwnLabel) breakPromise();
    const above = lines[first - 1];
    const isNamed = above?.text && !above.quoted && !KEY2.test(above.text) && above.end > (scripts.at(-1)?.bodies.at(-1)?.end ?? -1);
    const label = hasOwnLabel ? { ...line, text: text.slice(0, inline) } : promise ?? (isNamed ? above : void 0);
    const run = lines.slice(first, runEnd(lines, first, label, inline));
    const raw = inline === void 0 ? "" : source.raw(line.start, line.end);
    const skipped = raw.includes(":") ? raw.indexOf(":") + 1 : raw.search(/\S/) + (inline ?? 0);
    first += run.length - 1;
    if (skipped > 0) run[0] = { ...line, start: line.start + skipped, text: text.slice(inline) };
    const script = scriptOf(source, run, label);
    script.keys = keysAround(lines, first + 1 - run.length, first, label);
    scripts.push(script);
    [promise, prose] = [void 0, []];
  }
  breakPromise();
  return scripts;
}
function keysAround(lines, first, last, label) {
  const isOwn = (line) => isScriptKey(line?.text ?? "");
  let [start2, end] = [first, last + 1];
  while (label && isOwn(lines[start2 - 1]) && lines[start2 - 1].start > label.start) start2--;
  while (isOwn(lines[end])) end++;
  return [...lines.slice(start2, first), ...lines.slice(last + 1, end)];
}
function runEnd(lines, first, label, inline = 0) {
  const isPromised = label !== void 0 && isLabel(label.text);
  const stated = Number(isPromised && COUNTS2.exec(label.text)?.[1]);
  const isDoubleSpaced = isPromised && inline === 0 && lines[first - 1].text === "";
  let end = first + 1;
  let length = lines[first].text.length - inline;
  for (let next = end; next < lines.length && !lines[next].quoted; next++) {
    const { text } = lines[next];
    const before = lines[next - 1].text;
    if (text === "") {
      const wantsMore = length < stated && !/\d/.test(lines[first].text.slice(inline));
      if (before === "" || !(isDoubleSpaced || wantsMore)) break;
      continue;
    }
    if (/^\d+$/.test(text)) continue;
    if (spellsWord(text) && before.length < SHORTEST_WRAPPED && !(length < stated)) break;
    if (!isMoves(text, isPromised && before !== "") && !/^[lurd\d()*]+$/i.test(text)) break;
    end = next + 1;
    length += text.length;
  }
  return end;
}
function scriptName(label) {
  return label.replace(/^;\s*|[\s:=-]+$/g, "");
}
function scriptOf(source, lines, label) {
  const solution = label && /solution/i.test(label.text) ? label : void 0;
  const counts = solution && (COUNTS2.exec(solution.text) ?? NAMED_COUNTS.exec(solution.text));
  const [moves, pushes] = counts?.slice(1).filter(Boolean) ?? [];
  const stretches = lines.some(({ text }) => text.startsWith(";")) ? lines.map(({ start: start2, end }) => ({
    start: start2 + source.raw(start2, end).indexOf(";") + 1,
    end
  })) : lines.slice(0, 1).map(({ start: start2 }) => ({ start: start2, end: lines[lines.length - 1].end }));
  const mark2 = stretches.map(({ start: start2, end }) => start2 + source.bytes.subarray(start2, end).indexOf(42)).find((at, i) => at >= stretches[i].start) ?? Infinity;
  const played = stretches.filter(({ start: start2 }) => start2 <= mark2).map(({ start: start2, end }) => ({ start: start2, end: Math.min(end, mark2) }));
  const undone = stretches.filter(({ end }) => end > mark2).map(({ start: start2, end }) => ({ start: Math.max(start2, mark2 + 1), end }));
  return {
    source,
    bodies: solution ? [...played, ...undone] : played,
    undone: solution ? void 0 : undone,
    expects: [],
    alphabet: "lurd",
    wrapped: true,
    solution,
    stated: moves === void 0 ? void 0 : { moves: Number(moves), pushes: Number(pushes) },
    reverse: !solution && JUMP.test(lines[0]?.text ?? "") ? lines[0] : void 0,
    name: label && scriptName(label.text) || void 0
  };
}

// src/games/sokoban/format/notes.ts
function valueOfKey(lines, key) {
  for (const line of lines) {
    const [, name, value] = /^[;\s]*(\w+(?: \w+)?)\s*[:=](.*)/s.exec(line.text) ?? [];
    if (!line.quoted && name?.toLowerCase() === key) return { ...line, text: value.trim() };
  }
}
var KNOWN_KEY = /^[;\s]*(title|author|collection|set|copyright|description|id|date[\w ]*|e-?mail|website|homepage|url|difficulty|par( unit)?|note|ignore|comment\S*)\s*:/i;
var RULER = /^;?[-_=;\s]*$/;
var NUMBER = /^[;#\s]*((level|puzzle|maze|screen|no\.?):?\s*#?)?\d+\.?$/i;
var NAME = /^\d*[a-zA-Z]$|^((Left|Up|Right|Down) ?){1,4}$/;
var MOST_HEADING_LINES = 3;
var MOST_NUMBERED_LINES = 12;
function titleStyle(source) {
  const finder = new BoardFinder(source);
  const [first, second, third] = [finder.next(), finder.next(), finder.next()];
  if (!first) return { side: "nowhere" };
  const linesBelow = (board2, next, mark3) => noteLines(source, source.nextLine(board2.end), next?.start ?? source.bytes.length, mark3);
  let last = third ?? second ?? first;
  const linesAtEnd = (mark3) => {
    for (let next = finder.next(); next; next = finder.next()) last = next;
    return linesBelow(last, void 0, mark3);
  };
  const markIn = (lines) => {
    const index = lines.findIndex(({ text }) => text !== "" && !KNOWN_KEY.test(text));
    return captionIn(lines) || RULER.test(lines[index]?.text) ? lines[index].text : void 0;
  };
  const mark2 = markIn(linesBelow(first, second));
  const isRepeated = mark2 && second && mark2 === markIn(linesBelow(second, third)) && mark2 === markIn(linesAtEnd());
  const endMark = isRepeated ? mark2 : void 0;
  const above = noteLines(source, 0, first.start);
  const between = linesBelow(first, second, endMark);
  const side = titleSide(above, between, second !== void 0, () => linesAtEnd(endMark));
  return { side, endMark };
}
function titleSide(above, between, hasSeveral, linesAtEnd) {
  const hasKeysAbove = (lines, isFirst) => valueOfKey(lines.slice(headingStart(lines, "keys", isFirst)), "title") !== void 0;
  if (hasSeveral && hasKeysAbove(above, true) && hasKeysAbove(between, false)) {
    return valueOfKey(linesAtEnd(), "title") ? "above" : "keys";
  }
  const hasHeading = headingStart(above, "above", true) < above.length;
  const otherwise = hasHeading ? "above" : "nowhere";
  const caption = captionIn(between);
  if (!caption) return otherwise;
  if (!hasSeveral) return !hasHeading && caption.text.startsWith(";") ? "below" : otherwise;
  const index = between.indexOf(caption);
  const nextHeading = headingStart(between, "above", false);
  const touchesOwn = between.slice(0, index).every(({ text }) => text !== "");
  const touchesNext = index === between.length - 1;
  if (nextHeading > index && nextHeading < between.length || (hasHeading ? !touchesOwn || touchesNext : !touchesOwn && touchesNext)) return otherwise;
  const isWords = (line) => !holdsMoves([line], 0);
  const last = captionIn(linesAtEnd());
  return last && [caption, last].some(isWords) ? "below" : otherwise;
}
function captionIn(lines) {
  const index = lines.findIndex(
    ({ text, isEndMark }) => text !== "" && !isEndMark && !KNOWN_KEY.test(text)
  );
  const line = lines[index];
  if (!line || !mayBeTitle([line], 0, "below") || isLabel(line.text)) return void 0;
  return lines[index + 1]?.text && holdsMoves(lines, index + 1) ? void 0 : line;
}
function headingStart(lines, side, isFirst) {
  const last = lines.findLastIndex(({ text }) => text !== "");
  if (last < 0 || lines[last].quoted || lines[last].isEndMark) return lines.length;
  const first = lines.slice(0, last).findLastIndex(({ text, isEndMark }) => text === "" || isEndMark) + 1;
  const paragraph = lines.slice(first, last + 1);
  const standsApart = first > 0 || isFirst;
  const standsOnBoard = last === lines.length - 1 && standsApart;
  if (valueOfKey(paragraph, "title")) {
    const isOwn = standsOnBoard || isFirst && first === last || standsApart && side === "keys";
    return isOwn ? first : lines.length;
  }
  const words = paragraph.filter(({ text }) => !RULER.test(text));
  if (side === "below" || words.length === 0 || KNOWN_KEY.test(words[0].text)) return lines.length;
  const isNumbered = NUMBER.test(words[0].text);
  const isShort = words.length <= MOST_HEADING_LINES;
  const isHeading = words.length === 1 && (first === last || standsApart) || isNumbered && (isShort || standsApart && words.length <= MOST_NUMBERED_LINES) || isShort && first > 0 && (standsOnBoard || words[0].text.startsWith(";"));
  const isText = (line) => isFirst || KNOWN_KEY.test(line.text) || mayBeTitle(lines, lines.indexOf(line), side);
  if (!isHeading || !words.every(isText)) return lines.length;
  const before = lines.slice(0, first).findLastIndex(({ text }) => text !== "");
  const standsAlone = before > 0 ? lines[before - 1].text === "" : isFirst && before === 0;
  return !isNumbered && standsAlone && NUMBER.test(lines[before].text) ? before : first;
}
function mayBeTitle(lines, index, side) {
  const { text, quoted: quoted2 } = lines[index];
  return !quoted2 && !KNOWN_KEY.test(text) && !RULER.test(text) && !holdsMoves(lines, index, side !== "nowhere" && NAME.test(text));
}
function titleFrom({ heading, below, caption }) {
  const [first, second] = (caption ? [caption] : heading).map(({ text }) => text).filter((text) => !RULER.test(text) && !KNOWN_KEY.test(text)).map((text) => text.replace(/^;\s*/, ""));
  const written = second && !second.includes(":") ? `${first} ${second}` : first;
  return valueOfKey(below, "title")?.text || valueOfKey(heading, "title")?.text || written;
}

// src/games/sokoban/format/draft.ts
var NOTATION3 = { kind: "steps", alphabet: "lurd", actions: [] };
var COMMENT_FENCE = /^comment([-_ ]end)?\s*:$/i;
var NOWHERE = () => WHOLE_FILE;
var SokDraft = class {
  index;
  /** From the end of the board above, or 0, to the start of the one below, or infinity. */
  extent;
  #collection;
  #lines;
  #notes;
  #board;
  #level;
  /** Wrapped in an array, so that "no title" is remembered too. */
  #title;
  constructor(collection, index, lines, extent) {
    this.#collection = collection;
    this.index = index;
    this.#lines = lines;
    this.extent = extent;
  }
  check(findings) {
    const { source, game, rules } = this.#collection;
    if (this.#isPlainlySound()) return { game, file: this };
    const named = this.#lines.hasKeys ? this.#valueOf("game") : void 0;
    const variant = named && variantIn(named.text);
    if (variant) {
      findings.add(RULES.unreadable, () => variantFault(variant, this.#placeOf(named)));
      return { game };
    }
    const ignore = this.#lines.hasKeys ? valueOfKey(this.#own.below, "ignore") : void 0;
    if (ignore) {
      applyIgnoreKey(ignore.text, rules, findings, (message, help) => {
        findings.add(RULES.badHeader, () => ({ message, help, place: this.#placeOf(ignore) }));
      });
    }
    checkBoard(this.#board = WrittenBoard.of(source, this.#lines, findings), findings);
    findings.offerFix([RULES.unknownCell], () => unquoting(source, this.#lines));
    return findings.faulty ? { game } : { game, file: this };
  }
  board() {
    return this.#written.sketch();
  }
  /** The fast path: nearly every level is plain rows with no finding, and needs no string made. */
  #isPlainlySound() {
    const lines = this.#lines;
    if (!isPlain(lines) || lines.hasKeys || Math.max(lines.lines, lines.longest) > LIMITS.side) {
      return false;
    }
    const trial = new Findings();
    lintBoard(peekGrid(this.#collection.source.bytes, lines), NOWHERE, trial);
    return trial.isEmpty;
  }
  get title() {
    return (this.#title ??= [titleFrom(this.#own)])[0];
  }
  credits() {
    const { firstBoard } = this.#collection;
    return this.#collection.credits ??= creditsIn(this.#divide(0, firstBoard)[0]);
  }
  scripts() {
    const { below, caption } = this.#own;
    return scriptsIn(this.#collection.source, below.filter((line) => line !== caption));
  }
  leftovers() {
    const { preamble, heading, below } = this.#own;
    const { source } = this.#collection;
    const remarks = [...preamble, ...heading, ...below].filter(
      ({ start: start2, end }) => /^\s*::/.test(source.raw(start2, end))
    );
    return { "`::` line": remarks.length };
  }
  comments() {
    const { heading, below } = this.#own;
    const scripts = this.scripts();
    const names = new Set(scripts.map(({ name }) => name));
    const bodies = scripts.flatMap(({ bodies: bodies2 }) => bodies2);
    const keys2 = [
      this.#valueOf("title"),
      this.#valueOf("note"),
      this.#author,
      this.#par,
      this.#parUnit && this.#valueOf("par unit"),
      ...scripts.flatMap(({ keys: keys3 = [] }) => keys3)
    ];
    const held = new Set(keys2.map((line) => line?.start));
    let next = 0;
    return [...heading, ...below].filter(({ start: start2, end, text, quoted: quoted2 }) => {
      while (bodies[next]?.end < start2) next++;
      const words = text.replace(/^;\s*/, "");
      return !(bodies[next]?.start <= end) && !held.has(start2) && !COMMENT_FENCE.test(text) && /[^-_=;\s]/.test(text) && (quoted2 || !names.has(scriptName(text)) && !this.title?.includes(words));
    }).map(({ text }) => withoutCommentMark(text));
  }
  get level() {
    return this.#level ??= levelOn(this.#written, this.#collection.game, {
      title: this.title,
      par: this.#parUnit === "moves" ? Number(this.#par?.text) : void 0,
      pushPar: this.#parUnit === "pushes" ? Number(this.#par?.text) : void 0,
      author: this.#author?.text || void 0,
      note: this.#valueOf("note")?.text || void 0
    });
  }
  place() {
    return this.placeOfCell(this.level.grid.cells.indexOf(WALL));
  }
  placeOfCell(cell) {
    return this.#written.locate(cell);
  }
  placeOfPar() {
    return this.#par ? this.#placeOf(this.#par) : this.place();
  }
  #placeOf({ start: start2, end }) {
    return this.#collection.source.place(start2, end);
  }
  editor() {
    const { source, isTranslated } = this.#collection;
    if (isTranslated) return void 0;
    const end = this.#own.below.at(-1)?.end ?? this.#lines.end;
    return editorOf(source, this.#written, {
      ...this.#own,
      board: this.#lines,
      parLine: this.#par,
      strayUnit: this.#parUnit ? void 0 : this.#valueOf("par unit"),
      nextHasNoHeading: source.nextLine(end) === this.extent.end
    });
  }
  /** An `Author` line next to a solution names who solved the level, so it is passed over. */
  get #author() {
    const { below, heading } = this.#own;
    if (!valueOfKey(below, "author")) return valueOfKey(heading, "author");
    const scriptKeys = this.scripts().flatMap(({ keys: keys2 = [] }) => keys2);
    const taken = new Set(scriptKeys.map(({ start: start2 }) => start2));
    return valueOfKey([...below.filter(({ start: start2 }) => !taken.has(start2)), ...heading], "author");
  }
  /** Other programs write other things under this key, and those are only notes here. */
  get #par() {
    const line = this.#valueOf("par");
    return line && /^\d{1,9}$/.test(line.text) ? line : void 0;
  }
  /** Not set where there is no par, or it counts something else. */
  get #parUnit() {
    if (!this.#par) return void 0;
    const unit = this.#valueOf("par unit")?.text ?? "moves";
    return /^moves?$/i.test(unit) ? "moves" : /^push(es)?$/i.test(unit) ? "pushes" : void 0;
  }
  #valueOf(key) {
    return valueOfKey(this.#own.below, key) ?? valueOfKey(this.#own.heading, key);
  }
  get #written() {
    return this.#board ??= WrittenBoard.of(this.#collection.source, this.#lines, new Findings());
  }
  get #own() {
    if (this.#notes) return this.#notes;
    const { source } = this.#collection;
    const [isFirst, isLast] = [this.index === 1, this.extent.end === Infinity];
    const { side, endMark } = this.#style;
    const top = isFirst ? 0 : source.nextLine(this.extent.start);
    const [preamble, heading] = this.#divide(top, this.#lines.start, endMark);
    const start2 = source.nextLine(this.#lines.end);
    const below = isLast ? noteLines(source, start2, source.bytes.length, endMark) : this.#divide(start2, this.extent.end, endMark)[0];
    const caption = side === "below" ? captionIn(below) : void 0;
    return this.#notes = { preamble: isFirst ? preamble : [], heading, below, caption };
  }
  get #style() {
    return this.#collection.style ??= titleStyle(this.#collection.source);
  }
  /** Divides the text above a board into the notes of what came before, and the board's heading. */
  #divide(start2, end, endMark) {
    const lines = noteLines(this.#collection.source, start2, end, endMark);
    const cut = headingStart(lines, this.#style.side, start2 === 0);
    return [lines.slice(0, cut), lines.slice(cut)];
  }
};
function checkBoard({ grid, locate }, findings) {
  if (grid && isHexagonal(grid)) {
    findings.add(RULES.unreadable, () => variantFault("Hexoban", locate(grid.cells.indexOf(WALL))));
  } else if (grid) lintBoard(grid, locate, findings);
}
function levelOn({ grid }, game, about) {
  if (!grid) throw new TypeError("a level with errors cannot be played");
  const start2 = () => new SokobanPosition(grid);
  return { game, ...about, grid, notation: NOTATION3, settings: [], start: start2 };
}
function withoutCommentMark(text) {
  return text.replace(/^;\s?|^comment\s*:\s*/i, "");
}
function creditsIn(preamble) {
  const valueOf = (key) => valueOfKey(preamble, key)?.text || void 0;
  const lines = preamble.map(({ text }) => text).filter((text) => !COMMENT_FENCE.test(text));
  const notes = lines.map(withoutCommentMark).join("\n");
  return {
    title: valueOf("title") ?? valueOf("collection") ?? valueOf("set"),
    author: valueOf("author"),
    notes: notes.replace(/\n{3,}/g, "\n\n").trim() || void 0
  };
}
function variantIn(value) {
  return ["Hexoban", "Trioban"].find((name) => value.toLowerCase().startsWith(name.toLowerCase()));
}
function isHexagonal({ width, height, cells }) {
  const parity = (cell) => (cell % width + Math.floor(cell / width)) % 2;
  const first = parity(cells.indexOf(WALL));
  const walls = cells.reduce((count, content) => count + Number(content === WALL), 0);
  return height >= 3 && walls > 2 * height && cells.every((content, cell) => content === OPEN || parity(cell) === first);
}
function variantFault(name, place = WHOLE_FILE) {
  const message = `this is ${name}, a variant of Sokoban whose cells are not squares`;
  return { message, help: "only plain Sokoban is supported", place };
}

// src/games/sokoban/format/format.ts
var VARIANTS = { ".hsb": "Hexoban", ".tsb": "Trioban" };
var SNIFFED_BYTES2 = 1024;
var SOK_FORMAT = {
  extensions: [".sok", ".xsb"],
  scriptExtensions: [".sol"],
  maxBytes: LIMITS.collectionBytes,
  claims: (name) => /\.(sok|xsb|hsb|tsb)$/i.test(name),
  recognises(bytes) {
    const source = new Source(bytes);
    if (variantOf(source)) return true;
    const finder = new BoardFinder(source);
    for (let board2 = finder.next(); board2; board2 = finder.next()) {
      const above = source.raw(Math.max(0, board2.start - SNIFFED_BYTES2), board2.start);
      if (/^\s*(board|expect)\s*:/im.test(above)) return false;
      if (showsBox(board2)) return true;
    }
    return false;
  },
  translator,
  *split(bytes, name, { games, rules, isTranslated }) {
    const source = new Source(bytes);
    const [game] = games.filter(({ format: format2 }) => format2 === SOK_FORMAT);
    const variant = VARIANTS[name.slice(-4).toLowerCase()] ?? variantOf(source);
    if (variant) return yield faultyDraft(RULES.unreadable, variantFault(variant), game);
    const finder = new BoardFinder(source);
    let board2 = finder.next();
    if (!board2) return yield faultyDraft(SOKOBAN_RULES.noBoard, NO_BOARD, game);
    const collection = { source, game, rules, isTranslated, firstBoard: board2.start };
    for (let index = 1, start2 = 0; board2; index++) {
      const next = finder.next();
      yield new SokDraft(collection, index, board2, { start: start2, end: next?.start ?? Infinity });
      start2 = board2.end;
      board2 = next;
    }
  },
  print: (level, rows) => [
    ...rows.map((row) => printRow(row.trimEnd())),
    ...keyLines({ Title: level.title }),
    ...parLines(level),
    ""
  ].join("\n"),
  readBoard(source, lines) {
    const withoutComment = ({ start: start2, end }) => source.raw(start2, end).replace(/(^|\s);.*/s, "").trimEnd();
    const rows = lines.map((line) => ({ line, raw: withoutComment(line) })).filter(
      ({ raw }) => raw
    );
    const margin = Math.min(...rows.map(({ raw }) => raw.search(/[^-_\s]/)).filter((x) => x >= 0));
    return rows.map(({ line, raw }) => {
      const start2 = line.start + (margin < raw.length ? margin : 0);
      const cells = [...raw.slice(start2 - line.start)].map((cell) => CELL_OF[cell.charCodeAt(0)]);
      const text = cells.map((cell) => String.fromCharCode(cell)).join("").trimEnd();
      return { text, start: start2, end: line.start + raw.length, line, sound: !cells.includes(0) };
    });
  },
  printRow
};
function parLines({ par, pushPar }) {
  return keyLines(pushPar === void 0 ? { Par: par } : { "Par": pushPar, "Par unit": "pushes" });
}
function printRow(row) {
  return /^[ *]*\*$/.test(row) ? `${row.replaceAll(" ", "_")}_` : row || "-";
}
function variantOf(source) {
  const [preamble] = source.raw(0, SNIFFED_BYTES2).split("##");
  return variantIn(/^[; \t]*game *[:=] *(.*)/im.exec(preamble)?.[1] ?? "");
}
var NO_BOARD = {
  message: "the file holds no board",
  help: "a board is three or more rows with no blank line between them, such as `#####`, `#@$.#` and `#####`; `--cells` reads other symbols",
  place: WHOLE_FILE
};
var USUAL = "#@+$*.-_ ";
var PRESETS = {
  "ragen": "O=.,\u221A=*,X=$,P=@,S=+,0=#,1=_,2=.,3=*,4=$,5=@,6=+",
  "reasoning-gym": "+=#,*=@,%=+,@=$,X=.,$=*"
};
var GAP2 = /[\s,;|[\]'"]/;
function translator(list) {
  const usualOf = readPairs(list);
  const translated = (cells) => Array.from(cells, (own) => usualOf.get(own) ?? own).join("");
  const cellsIn = (line) => [...line].filter((sign) => usualOf.has(sign) && sign !== " " || !GAP2.test(sign));
  function kindOf(line) {
    const row = translated(cellsIn(line));
    const strays = [...row].filter((cell) => !USUAL.includes(cell)).length;
    if (!row.includes("#") || strays > 1 || /^\s*;|:/.test(line)) return "text";
    return /^[\d\s,;|[\]]+$/.test(line) ? "numbers" : "signs";
  }
  const isUsual2 = (board2) => [...usualOf].some(
    ([, usual]) => "#@+".includes(usual) && !usualOf.has(usual) && board2.includes(usual)
  ) && ![...usualOf].some(
    ([own, usual]) => "#@+".includes(usual) && !USUAL.includes(own) && board2.includes(own)
  );
  function translateBoard(rows, kind) {
    const isWhole = rows.length >= FEWEST_ROWS;
    if (kind === "text" || kind === "numbers" && !isWhole || isUsual2(rows.join())) return rows;
    const hasGaps = isWhole && !rows.some((row) => /[^\s,;|[\]'"]{2}/u.test(row));
    if (!hasGaps) {
      return rows.map((row) => translated(/^\W*["']/.test(row) ? row.split(/["']/)[1] : row));
    }
    const indent = rows[0].search(/\S/) % 2;
    const isSpaced = rows.every(
      (row) => [...row].every((sign, x) => x % 2 === indent ? !/[\t,[]/.test(sign) : sign === " ")
    );
    return rows.map(
      (row) => translated(isSpaced ? [...row].filter((_, x) => x % 2 === indent) : cellsIn(row))
    );
  }
  return (text) => {
    const lines = splitLines(text);
    const kinds = lines.map(kindOf);
    const starts = [...kinds.keys()].filter((y) => kinds[y] !== kinds[y - 1]);
    const changed = starts.flatMap(
      (y, i) => translateBoard(lines.slice(y, starts[i + 1]), kinds[y])
    );
    return changed.some((line, y) => line !== lines[y]) ? changed.join("\n") : text;
  };
}
function readPairs(list) {
  const pairs = Object.hasOwn(PRESETS, list.toLowerCase()) ? PRESETS[list.toLowerCase()] : list;
  const refuse = (why, help) => {
    throw new UserError(`\`--cells\` cannot be ${quoted(list)}${why}`, help);
  };
  const matches = [...pairs.matchAll(/(.)=(.)(?:, ?(?=.=)|$)/guy)];
  if (pairs === "" || matches.map(([pair]) => pair).join("") !== pairs) {
    const presets = Object.keys(PRESETS);
    const form = `write pairs such as \`&=@,B=$\`, or ${listed(presets.map(quoted))}`;
    refuse("", suggestion(list, presets, form));
  }
  const usualOf = /* @__PURE__ */ new Map();
  for (const [, own, usual] of matches) {
    if (usualOf.has(own)) refuse(`: ${quoted(own)} stands twice`, "give it one meaning");
    if (!USUAL.includes(usual)) {
      const help = "your symbol comes first, and then one of `#@+$*.-`";
      refuse(`: ${quoted(usual)} is not a usual symbol`, help);
    }
    usualOf.set(own, usual);
  }
  return usualOf;
}

// src/games/sokoban/game.ts
var SOKOBAN_ROOM = {
  floor: OPEN,
  underPlayer: { [PUSHER]: OPEN, [PUSHER_ON_GOAL]: GOAL },
  walkable: [OPEN, GOAL],
  mattersOutside: (content) => content === BOX || content === GOAL
};
var sokoban = {
  name: "sokoban",
  title: "Sokoban",
  format: SOK_FORMAT,
  rules: Object.values(SOKOBAN_RULES),
  statuses: ["solved", "unsolved"],
  counts: ["pushes", "remaining"],
  signs: /[$*+]/,
  progress: { fact: "remaining", better: "<=" },
  obstacles: "#$*",
  room: SOKOBAN_ROOM,
  palette: [
    [" ", "floor"],
    ["#", "wall"],
    ["@", "player"],
    ["$", "box"],
    [".", "goal"],
    ["*", "box on a goal"],
    ["+", "player on a goal"]
  ],
  answerForm: LURD_ANSWER,
  colours: { "@": "green", "+": "green", "*": "blue", ".": "red" }
};

// src/games/registry.ts
var GAMES = [dozo, coins, connect, sokoban];
var DEFAULT_GAME = GAMES[0];
var GAME_NAMES = GAMES.map(({ name }) => name);
function gameNamed(name) {
  return GAMES.find((game) => game.name === name.toLowerCase());
}

// src/games/sokoban/format/slc.ts
import { SaxesParser } from "saxes";
var ROOT = "SokobanLevels";
var LONGEST_ENTITY = 32;
var SNIFFED_BYTES3 = 1024;
var CHUNK_BYTES = 16384;
var SLC_FORMAT = {
  extensions: [".slc"],
  maxBytes: LIMITS.collectionBytes,
  isReadOnly: true,
  claims: (name) => /\.slc$/i.test(name),
  recognises: (bytes) => /^\s*<[^]*<SokobanL|^\s*<SokobanL/.test(startOf(bytes)),
  answersFor: (bytes) => /^\s*<(\?xml\s|(!DOCTYPE )?SokobanL)/.test(startOf(bytes)),
  *split(bytes, _name, { games, isUnicode: isUnicode2 }) {
    const [game] = games.filter(({ name }) => name === "sokoban");
    const decoder = isUnicode2 ? new TextDecoder() : decoderOf(bytes);
    if ("help" in decoder) return yield faultyDraft(RULES.unreadable, decoder, game);
    const parser = new SaxesParser();
    const reader = new CollectionReader(parser, game);
    const first = /^\s+(?=<\?xml)/.exec(startOf(bytes))?.[0] ?? "";
    parser.line += splitLines(first).length - 1;
    for (let start2 = first.length; !reader.fault; start2 += CHUNK_BYTES) {
      const chunk = bytes.subarray(start2, start2 + CHUNK_BYTES);
      parser.write(chunk.length > 0 ? decoder.decode(chunk, { stream: true }) : null);
      yield* reader.drafts.splice(0);
      if (chunk.length === 0) break;
    }
    const { count } = reader;
    const fault = reader.fault && causeOf(reader.fault, bytes, reader.soundLines);
    if (fault) yield faultyDraft(RULES.unreadable, fault, game, count > 0 ? count + 1 : void 0);
    else if (count === 0) yield faultyDraft(SOKOBAN_RULES.noBoard, NO_LEVEL, game);
  }
};
var BROKEN = "the XML is broken here, so the rest is not read";
var SHAPE = "a level is a `<Level>` with an `<L>` for each row, as in `<L>#@$.#</L>`";
var NO_LEVEL = { message: "the file holds no level", help: SHAPE, place: WHOLE_FILE };
var NO_ROWS = "the level has no rows";
var MEND_XML = "close each tag and each quote, and write `&` as `&amp;` and `<` as `&lt;`; a DTD is never read";
function startOf(bytes) {
  return bytes[0] === 60 || bytes[0] <= 32 ? new Source(bytes).raw(0, SNIFFED_BYTES3) : "";
}
function causeOf(fault, bytes, soundLines) {
  const source = new Source(bytes);
  for (let at = bytes.indexOf(38); at >= 0; at = bytes.indexOf(
    38,
    /* & */
    at + 1
  )) {
    if (/^&#?\w+;/.test(source.raw(at, at + LONGEST_ENTITY))) continue;
    const place = source.place(at, at + 1);
    if (place.line > fault.place.line) break;
    if (place.line >= soundLines) {
      return { message: `${BROKEN}: a bare \`&\``, help: "write it as `&amp;`", place };
    }
  }
  return fault;
}
function decoderOf(bytes) {
  const [, label = "utf-8"] = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']*)/.exec(startOf(bytes)) ?? [];
  try {
    return new TextDecoder(/^(utf-?16|ucs-2|unicode)/i.test(label) ? "utf-8" : label);
  } catch {
    const help = `${SAVE_AS_UTF8}, and declare \`encoding="utf-8"\``;
    return { message: `the encoding ${quoted(label)} is not known`, help, place: WHOLE_FILE };
  }
}
var CollectionReader = class {
  drafts = [];
  count = 0;
  fault;
  /** The line of the last tag that was read before any fault. */
  soundLines = 0;
  #parser;
  #game;
  /** The names of the elements that are open. */
  #open = [];
  /** The text of each element that describes the collection. */
  #about = /* @__PURE__ */ new Map();
  #authors = [];
  #credits;
  /** The level that is open. Its `texts` are whatever stands outside its rows. */
  #level;
  constructor(parser, game) {
    this.#parser = parser;
    this.#game = game;
    parser.on("opentag", (tag) => this.#enter(tag));
    parser.on("closetag", (tag) => this.#leave(tag));
    parser.on("text", (text) => this.#take(text));
    parser.on("cdata", (text) => this.#take(text));
    parser.on("error", ({ message }) => {
      this.#fail(`${BROKEN}: ${message.replace(/^[\d:]+ |\.$/g, "")}`, MEND_XML);
    });
  }
  get #place() {
    const { line, column } = this.#parser;
    return { line, column: Math.max(1, column), endLine: line, endColumn: Math.max(1, column) + 1 };
  }
  #fail(message, help) {
    this.fault ??= { message, help, place: this.#place };
  }
  #enter(tag) {
    const { name } = tag;
    if (!this.fault) this.soundLines = this.#parser.line;
    if (this.#open.push(name) === 1 && name !== ROOT) {
      const kind = name === "SokobanLibrary" ? "a SokoSolve library" : `XML whose root is ${quoted(name)}`;
      this.#fail(
        `the file is ${kind}, and not a collection in the SLC format`,
        "if it holds levels, save them as `.sok` or `.slc` from the program that made it"
      );
    } else if (name === "LevelCollection") this.#authors.push(attribute(tag, "Copyright"));
    else if (name === "Level" && !this.#level) {
      this.#level = { tag, place: this.#place, rows: [], texts: [] };
    } else if (name === "L" && this.#level) {
      this.#level.rows.push({ text: "", line: this.#parser.line, column: this.#parser.column });
    } else if (/^(level|l)$/i.test(name)) {
      this.#fail(`${quoted(`<${name}>`)} cannot stand here`, SHAPE);
    }
  }
  #take(text) {
    const name = this.#open.at(-1) ?? "";
    const level = this.#level;
    const row = name === "L" ? level?.rows.at(-1) : void 0;
    if (row) row.text += text;
    else if (!/\S/.test(text)) return;
    else if (level) level.texts.push(text);
    else {
      this.#about.set(name, (this.#about.get(name) ?? "") + text);
      this.#credits = void 0;
    }
  }
  #leave({ name }) {
    this.#open.pop();
    if (name !== "Level" || !this.#level || this.fault) return;
    const { tag, place, rows, texts } = this.#level;
    this.#level = void 0;
    const game = this.#game;
    const [title, shared] = [attribute(tag, "Id"), this.#authors.at(-1)];
    const author = attribute(tag, "Copyright") ?? (shared === this.#authors[0] ? void 0 : shared);
    const lines = rows.map(({ text }) => text.replaceAll("\n", "	"));
    const boardOf2 = (findings) => new WrittenBoard(lines, (local) => placeAmong(rows, local), findings);
    this.drafts.push({
      index: ++this.count,
      title,
      credits: () => this.#credits ??= this.#readCredits(),
      comments: () => texts.flatMap((text) => splitLines(text.trim())).map((line) => line.trim()),
      scripts: () => [],
      board: () => boardOf2(new Findings()).sketch(),
      check(findings) {
        const board2 = boardOf2(findings);
        if (rows.length > 0) checkBoard(board2, findings);
        else findings.add(SOKOBAN_RULES.noBoard, () => ({ message: NO_ROWS, help: SHAPE, place }));
        if (findings.faulty) return { game };
        const level = levelOn(board2, game, { title, author, par: void 0 });
        return {
          game,
          file: { level, place: () => place, placeOfPar: () => place, placeOfCell: board2.locate }
        };
      }
    });
  }
  #readCredits() {
    const texts = [...this.#about].flatMap(
      ([name, text]) => name === "Title" ? [] : name === "Description" ? text.trim() : `${name}: ${text.trim()}`
    );
    const title = this.#about.get("Title")?.trim().replace(/\s+/g, " ");
    return { title, author: this.#authors[0], notes: texts.join("\n") || void 0 };
  }
};
function attribute({ attributes }, name) {
  return attributes[name]?.trim() || void 0;
}
function placeAmong(rows, { excerpt, ...place }) {
  const { line, column } = rows[place.line - 1];
  const above = place.line - (excerpt?.firstLine ?? 0);
  const hasLineEach = rows.every((row, y) => row.line === rows[0].line + y);
  return {
    line,
    column: column + place.column,
    endLine: line,
    endColumn: column + place.endColumn,
    excerpt: excerpt && (hasLineEach ? { ...excerpt, firstLine: line - above } : { ...excerpt, firstLine: line, lines: [excerpt.lines[above]] })
  };
}

// src/core/remembering.ts
function remembering(answer) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, answer(key));
    return known.get(key);
  };
}

// src/core/symmetry.ts
function readingOf({ width, height }, x, y, isOnItsSide) {
  const first = (x > 0 ? 0 : width - 1) + (y > 0 ? 0 : (height - 1) * width);
  const [left, right] = x > 0 ? [LEFT, RIGHT] : [RIGHT, LEFT];
  const [up, down] = y > 0 ? [UP, DOWN] : [DOWN, UP];
  const directions = isOnItsSide ? [up, left, down, right] : [left, up, right, down];
  return isOnItsSide ? { first, width: height, height: width, across: y, down: x, directions } : { first, width, height, across: x, down: y, directions };
}
function readingsOf(grid) {
  const readings = [];
  for (const x of [1, -1]) {
    for (const y of [grid.width, -grid.width]) {
      if (grid.width >= grid.height) readings.push(readingOf(grid, x, y, false));
      if (grid.height >= grid.width) readings.push(readingOf(grid, x, y, true));
    }
  }
  return readings;
}
function turned(grid, quarters, isMirrored) {
  const x = quarters >= 2 === isMirrored ? 1 : -1;
  const y = quarters === 1 || quarters === 2 ? -grid.width : grid.width;
  return readAs(grid, readingOf(grid, x, y, quarters % 2 === 1));
}
function readAs({ cells }, reading) {
  const read = newBytes(cells.length);
  for (let i = 0; i < cells.length; i++) read[i] = cells[cellAt(reading, i)];
  return { grid: { width: reading.width, height: reading.height, cells: read }, reading };
}
function cellAt({ width, first, across, down }, index) {
  return first + index % width * across + Math.floor(index / width) * down;
}
function standardTurn(grid) {
  const { cells } = grid;
  const reading = readingsOf(grid).reduce((best, other) => {
    for (let i = 0; i < cells.length; i++) {
      const difference = cells[cellAt(other, i)] - cells[cellAt(best, i)];
      if (difference !== 0) return difference < 0 ? other : best;
    }
    return best;
  });
  return readAs(grid, reading);
}
function shapeOf(grid) {
  const { width, cells } = standardTurn(grid).grid;
  return `${width} ${decodeText(cells)}`;
}
var MOST_GROWTH = 8;
var LARGEST_SHIFTED = 4e4;
function lineUp(old, now) {
  const shifts = (grown) => {
    const length = Math.abs(grown);
    if (length > MOST_GROWTH || old.cells.length > LARGEST_SHIFTED) return [0, grown];
    return [0, -1, 1, ...Array.from({ length }, (_, i) => Math.sign(grown) * (i + 1))];
  };
  let best = { shift: { x: 0, y: 0 }, matches: -1 };
  const at = (grid, x, y) => isInside(grid, x, y) ? grid.cells[y * grid.width + x] : 0;
  for (const y of shifts(now.height - old.height)) {
    for (const x of shifts(now.width - old.width)) {
      const matches = old.cells.reduce(
        (sum, content, cell) => sum + Number(content === at(now, cell % old.width + x, Math.floor(cell / old.width) + y)),
        0
      );
      if (matches > best.matches) best = { shift: { x, y }, matches };
    }
  }
  const { shift: shift2 } = best, cells = [];
  for (let y = Math.min(0, shift2.y); y < Math.max(now.height, old.height + shift2.y); y++) {
    for (let x = Math.min(0, shift2.x); x < Math.max(now.width, old.width + shift2.x); x++) {
      if (at(now, x, y) !== at(old, x - shift2.x, y - shift2.y)) cells.push({ x, y });
    }
  }
  return { shift: shift2, cells };
}

// src/engine/rules.ts
var REQUIREMENTS = ["solution", "par", "unique"];
var UNTIDY = LEVEL.replace("Dim 7 3", "dim 7x3");
var SOLVABLE = "dozo validate level.txt --solvable";
function pairExample(other) {
  const files = { ...good.files, "other.txt": levelExample(other).files["level.txt"] };
  return { files, run: "dozo validate level.txt other.txt --require unique" };
}
function collectionExample(below) {
  return { files: { "set.sok": `#####
#@$.#
#####

${below}
` }, run: "dozo replay set.sok" };
}
function tableExample(level) {
  const files = { ...good.files, "attempts.jsonl": `{"level": "${level}", "moves": "r"}
` };
  return { files, run: "dozo replay attempts.jsonl" };
}
var OPERATION_RULES = {
  unsolvable: error("unsolvable", {
    intended: true,
    summary: "The level is proved to have no solution.",
    details: "If its aim is only to clear as many boxes as possible, add `Ignore: unsolvable`.",
    bad: levelExample(corridor("#R.@RR#"), SOLVABLE),
    good: levelExample(LEVEL, SOLVABLE)
  }),
  undecided: warning("undecided", {
    summary: "The search ran out of budget.",
    details: "Nothing is known to be wrong, but the level was not checked, so the exit code is 3. Raise the budget, or put a script that solves the level beside it. A `Par` that some solution meets, but that is not proved the least, gets this warning and still passes.",
    bad: levelExample(corridor("#@R...RR#"), `${SOLVABLE} --max-states 1`),
    good: levelExample(corridor("#@R...RR#"), SOLVABLE)
  }),
  wrongPar: error("wrong-par", {
    summary: "`Par` is not the fewest moves that solve the level.",
    details: "`dozo solve --write-par` sets the right one.",
    bad: levelExample(`Par: 2 / ${LEVEL}`, SOLVABLE),
    good: levelExample(`Par: 1 / ${LEVEL}`, SOLVABLE)
  }),
  noSolution: error("no-solution", {
    summary: "With `--require solution`, none of a level's own scripts solves it.",
    details: "Those are the moves below it in a collection, and each script that has its name or names it, in its folder or among the run's inputs.",
    bad: levelExample(LEVEL, "dozo validate level.txt --require solution"),
    good: { ...scriptExample("r"), run: "dozo validate level.txt --require solution" }
  }),
  noPar: error("no-par", {
    summary: "With `--require par`, a level has no `Par`.",
    details: "A par must also be the count of the level's best script, if it has one that solves it. Only `--solvable` proves that none is shorter.",
    bad: levelExample(LEVEL, "dozo validate level.txt --require par"),
    good: levelExample(`Par: 1 / ${LEVEL}`, "dozo validate level.txt --require par")
  }),
  duplicateLevel: error("duplicate-level", {
    summary: "With `--require unique`, a level is the same puzzle as an earlier one.",
    details: "It may be turned or mirrored, have other decoration, or start elsewhere on the floor that the player can walk to. Levels are compared within one run.",
    bad: pairExample(corridor("#RR.R@#")),
    good: pairExample(corridor("#RR..R@#"))
  }),
  expectationFailed: error("expectation-failed", {
    summary: "A script did not end as its `Expect` or `Board` says.",
    details: "If a change of the level makes the new counts or board right, `--update` writes them.",
    bad: scriptExample("Expect: solved\nl"),
    good: scriptExample("Expect: solved\nr")
  }),
  wrongCounts: warning("wrong-counts", {
    summary: "A solution's label gives other counts than its moves have.",
    details: "`Solution 12/3` says 12 moves and 3 pushes. The other order is accepted too.",
    bad: collectionExample("Solution 2/1\nR"),
    good: collectionExample("Solution 1/1\nR")
  }),
  reversePlay: warning("reverse-play", {
    summary: "A saved game in a collection was played backwards.",
    details: "Other programs save such a game with jumps in `[...]`. It is not replayed.",
    bad: collectionExample("Saved game\n[]L"),
    good: collectionExample("Saved game\nR")
  }),
  badRecord: error("bad-record", {
    summary: "A record of a table of attempts cannot be played.",
    details: "It is not whole, or its level cannot be found or has an error. The other records are still played.",
    bad: tableExample("other.txt"),
    good: tableExample("level.txt")
  }),
  blockedMove: error("blocked-move", {
    summary: "With `--strict`, a move was blocked.",
    details: "Without `--strict`, a blocked move is only counted, and the script goes on.",
    bad: scriptExample("ur", "--strict"),
    good: scriptExample("r", "--strict")
  }),
  unplayedMove: error("unplayed-move", {
    summary: "With `--strict`, there are moves after the end of the game.",
    details: "Without `--strict`, they are only counted.",
    bad: scriptExample("rr", "--strict"),
    good: scriptExample("r", "--strict")
  }),
  unformatted: error("unformatted", {
    summary: "With `fmt --check`, a level is not in its clean form.",
    details: "`dozo fmt` rewrites it, and keeps its comments and metadata.",
    bad: levelExample(UNTIDY, "dozo fmt --check level.txt"),
    good: levelExample(LEVEL, "dozo fmt --check level.txt")
  }),
  unwritable: error("unwritable", {
    summary: "A file that a command should change cannot be written.",
    details: "The file is left as it was, and the other files are still handled.",
    bad: levelExample(UNTIDY, "chmod a-w level.txt && dozo fmt level.txt"),
    good: levelExample(UNTIDY, "dozo fmt level.txt")
  }),
  internalError: error("internal-error", {
    summary: "A bug in dozo has ended one level's search.",
    details: "Nothing is known to be wrong with the level. The other levels still get their answers, and the exit code is 70. Please report it, with the level."
  })
};
var ALL_RULES = [
  .../* @__PURE__ */ new Set([
    ...Object.values(RULES),
    ...Object.values(BOARD_RULES),
    ...GAMES.flatMap((game) => game.rules),
    ...Object.values(OPERATION_RULES)
  ])
];
var LINT_ONLY_IDS = ALL_RULES.filter((rule) => rule.playable && rule !== OPERATION_RULES.undecided).map(({ id }) => id);
var RULE_IDS = ALL_RULES.map(({ id }) => id);
function ruleWithId(id) {
  return ALL_RULES[RULE_IDS.indexOf(id)];
}

// src/engine/level_text.ts
var CONTEXT = { games: GAMES, rules: ALL_RULES };
function printLevel(level) {
  return level.game.format.print(level, rowsOf(level.grid));
}
function splitText(text, format2) {
  const bytes = bytesOf(text);
  format2 ??= (GAMES.find(({ format: format3 }) => format3.recognises(bytes)) ?? DEFAULT_GAME).format;
  return format2.split(bytes, "", CONTEXT);
}
function readLevel(text, findings = new Findings(LINT_ONLY_IDS)) {
  const [draft] = splitText(text);
  return draft.check(findings).file?.level;
}
function trustedLevel(text) {
  const level = readLevel(text);
  if (!level) throw new Error("a level that was printed cannot be read back");
  return level;
}
function variantOf2({ game, settings }, grid, findings) {
  const text = printLevel({ game, settings, grid, title: void 0, par: void 0 });
  return readLevel(text, findings);
}

// src/engine/identity.ts
function puzzleId(level) {
  return fingerprint(
    printLevel({ ...level, title: void 0, par: void 0, pushPar: void 0 })
  );
}
function shapeKey({ game, grid, settings }) {
  const shape = shapeOf(game.room ? roomAlone(grid, game.room) : grid);
  return [game.name, ...settings, shape].join("\n");
}
function duplicateKey(level) {
  const { game: { name, room: room2 }, settings } = level;
  if (!room2) return shapeKey(level);
  const grid = roomAlone(level.grid, room2);
  const { cells } = grid;
  const player = playerOf(grid, room2);
  cells[player] = room2.underPlayer[cells[player]];
  const { arrivals } = explore(grid, player, (content) => room2.walkable.includes(content));
  arrivals.forEach((isReached, cell) => {
    if (isReached) cells[cell] = room2.walkable.indexOf(cells[cell]);
  });
  return [name, ...settings, shapeOf(grid)].join("\n");
}
function playerOf({ cells }, { underPlayer }) {
  return cells.findIndex((content) => underPlayer[content] !== void 0);
}
function roomMask(grid, room2) {
  return explore(grid, playerOf(grid, room2)).arrivals;
}
function wallsAndFloor(grid, room2) {
  const mask = roomMask(grid, room2);
  const touchesRoom = (cell) => neighboursOf(grid, cell).some((one) => mask[one]);
  return {
    walls: cellsWhere(grid, (content, cell) => content === WALL && touchesRoom(cell)),
    floor: cellsWhere(grid, (content, cell) => content === room2.floor && mask[cell] > 0)
  };
}
function roomAlone(grid, room2) {
  const mask = roomMask(grid, room2);
  const cells = grid.cells.map(
    (content, cell) => mask[cell] || room2.mattersOutside(content) ? content : WALL
  );
  return cropped({ ...grid, cells });
}
function standardForm(level, room2) {
  const { grid, reading } = standardTurn(roomAlone(level.grid, room2));
  const standard = variantOf2(level, grid);
  if (!standard) return { level, turnBack: (moves) => [...moves] };
  return {
    level: standard,
    turnBack: (moves) => moves.map((move) => reading.directions[move] ?? move)
  };
}

// src/engine/level_record.ts
function levelRecord(level, solution, comments = []) {
  const { game, title = null, author, note, settings, par } = level;
  return {
    id: puzzleId(level),
    game: game.name,
    title,
    author,
    note,
    comments: comments.length > 0 ? comments : void 0,
    settings: settings.length > 0 ? settings : void 0,
    board: rowsOf(level.grid),
    par,
    solution
  };
}
var ownSymbols = remembering(
  (cells) => GAMES.flatMap(
    (game) => game.format.translator ? { game, translate: game.format.translator(cells) } : []
  )[0]
);
function checkRecord(record, cells, findings) {
  const written = boardText(record, cells);
  if (written instanceof RecordFault) return written;
  const { text, game } = written;
  const format2 = game?.format === DEFAULT_GAME.format ? void 0 : game?.format;
  const [draft, second] = splitText(text, format2);
  if (second) return new RecordFault("`board` holds several levels", "give each a record");
  const checked = draft.check(findings);
  const slips = new Findings();
  if (isGiven(record.settings)) draft.check(slips);
  const slip = slips.list().find(({ rule }) => rule === RULES.misspeltKey.id);
  if (slip) return new RecordFault(`\`settings\` has an error: ${slip.message}`, slip.help);
  if (!checked.file || !game || checked.game === game) return checked;
  const message = `\`board\` is a level of ${checked.game?.title}, not of ${game.title}`;
  return new RecordFault(message, "mend `game`");
}
function boardText({ board: board2, game: named, settings }, cells) {
  const rows = linesOf(board2);
  if (!rows?.some((row) => row.trim() !== "")) {
    return new RecordFault("`board` holds no rows", "give a level's text, or its rows as a list");
  }
  const keys2 = isGiven(settings) ? linesOf(settings) : [];
  if (!keys2?.every((key) => /^[\w ]+:/.test(key))) {
    return new RecordFault("`settings` is not a list of keys", 'write it as in `["Connect: 5"]`');
  }
  const name = isGiven(named) ? textOf(named).trim() : void 0;
  let game = name === void 0 ? void 0 : gameNamed(name);
  if (name !== void 0 && !game) {
    return new RecordFault(`${quoted(name)} is not a game`, suggestion(name, GAME_NAMES));
  }
  let text = rows.join("\n");
  if (DEFAULT_GAME.format.recognises(bytesOf(text))) {
    return { text: [...keys2, text].join("\n"), game };
  }
  const own = cells === void 0 ? void 0 : ownSymbols(cells);
  if (own && (game ?? own.game) === own.game) [game, text] = [own.game, own.translate(text)];
  else if (!game && /^[\d\n]+$/.test(text)) {
    return new RecordFault(
      "the rows are numbers",
      "say what each stands for, as in `--cells '0=#,1=-,5=@'`"
    );
  }
  const shown = typeof board2 === "string" && GAMES.find(({ format: format2 }) => format2.recognises(bytesOf(text)));
  if (shown && shown === (game ?? shown)) return { text, game };
  const likely = game ? [game] : GAMES.filter(({ signs }) => signs.test(text));
  if (likely.length > 1) {
    const titles = listed(likely.map(({ title }) => title));
    return new RecordFault(`the rows could be of ${titles}`, "add `game` to say which");
  }
  [game = DEFAULT_GAME] = likely;
  const level = { game, settings: keys2, title: void 0, par: void 0 };
  return { text: game.format.print(level, splitLines(text.replace(/^\n+|\n+$/g, ""))), game };
}
function linesOf(value) {
  if (typeof value === "string") {
    if (/^\[\s*\[[^]*\]$/.test(value)) {
      return linesOf(parseValue(value.replaceAll("'", '"'))) ?? splitLines(value);
    }
    const items = /^\[\s*['"][^]*\]$/.test(value) && value.matchAll(/(['"])(.*?)\1/g);
    return items ? Array.from(items, (item) => item[2]) : splitLines(value);
  }
  const isCell = (item) => typeof item === "string" || /^\d$/.test(textOf(item));
  const rows = Array.isArray(value) && value.map((row) => Array.isArray(row) && row.every(isCell) ? row.join("") : row);
  return rows && rows.every((row) => typeof row === "string") ? rows : void 0;
}
function parOf({ par }) {
  if (!isGiven(par)) return void 0;
  const text = textOf(par);
  if (/^\d{1,9}(\.0)?$/.test(text)) return Number(par);
  return new RecordFault(`\`par\` cannot be ${quoted(text)}`, "give a whole number of moves");
}
function scriptTextOf(moves, { notation }) {
  if (typeof moves === "string") return moves;
  const columns = notation.kind === "columns" ? notation.columns : 0;
  if (columns > 0 && Number.isSafeInteger(moves)) return String(moves);
  const list = [moves ?? []].flat();
  const stray = list.findIndex(
    (move) => typeof move === "string" ? /[#;:]/.test(move) : !(Number.isInteger(move) && Number(move) <= columns && columns > 0)
  );
  if (stray < 0) return list.join(", ");
  const help = columns > 0 ? `a move is a column, from 1 to ${columns}` : 'write each move as text, as in `["left", "up"]`';
  return new RecordFault(`${quoted(textOf(list[stray]))} is not a move`, help);
}
function wholeLine(line) {
  return { ...WHOLE_FILE, line, endLine: line };
}
function atLine({ related: _, fix: __, excerpt, ...finding }, line, field) {
  const text = excerpt?.lines[finding.line - excerpt.firstLine];
  const place = finding.line > 1 && field === "moves" ? `line ${finding.line}, column` : "column";
  return {
    ...finding,
    ...wholeLine(line),
    message: finding.message + (excerpt ? `, at ${place} ${finding.column} of \`${field}\`` : ""),
    excerpt: excerpt && { ...excerpt, firstLine: line, lines: [text ?? ""] }
  };
}
var RECORDS_FORMAT = {
  // A folder's JSON is mostly reports and attempts, so only a file that is named counts.
  extensions: [],
  maxBytes: LIMITS.dataSetBytes,
  isReadOnly: true,
  claims: (name) => /\.(jsonl?|ndjson)$/i.test(name),
  recognises: () => false,
  answersFor: (bytes) => (bytes[0] | 32) === 123 && /^(\{\s*"|\[\s*["[{])/.test(new Source(bytes).raw(0, 80)),
  *split(bytes, _name, { cells }) {
    let index = 0;
    for (const [text, line] of recordsIn(bytes)) {
      yield recordDraft(parseRecord(text), ++index, line, cells);
    }
    if (index > 0) return;
    const empty = { message: "the file holds no record", help: "give each level a line" };
    yield faultyDraft(OPERATION_RULES.badRecord, { ...empty, place: WHOLE_FILE });
  }
};
function* recordsIn(bytes) {
  const whole = bytes.length <= LIMITS.record ? parseValue(decodeText(bytes)) : void 0;
  if (Array.isArray(whole)) {
    const isOne = linesOf(whole) && !whole.some((row) => Array.isArray(row) && row[0]?.length > 1);
    for (const item of isOne && whole.length > 0 ? [whole] : whole) {
      yield [JSON.stringify(linesOf(item) ? { board: item } : item), 1];
    }
  } else if (whole) yield [JSON.stringify(whole), 1];
  else {
    const source = new Source(bytes);
    let line = 0;
    for (const { start: start2, end } of source.lines()) {
      const text = source.text(start2, Math.min(end, start2 + 4 * LIMITS.record));
      line++;
      if (/\S/.test(text)) yield [text, line];
    }
  }
}
function recordDraft(parsed, index, line, cells) {
  const place = wholeLine(line);
  const record = parsed instanceof RecordFault ? {} : withKnownNames(parsed);
  const [title, author, note] = ["title", "author", "note"].map(
    (name) => isGiven(record[name]) ? textOf(record[name]).trim() : void 0
  );
  let moves = "";
  function read(findings) {
    if (parsed instanceof RecordFault) return parsed;
    if (isGiven(record.level) && !isGiven(record.board)) {
      return new RecordFault(
        "the record names its level, and holds none",
        "`dozo replay` plays such a table"
      );
    }
    const own = new Findings();
    const checked = checkRecord(record, cells, own);
    if (checked instanceof RecordFault) return checked;
    for (const one of own.list()) {
      const { excerpt, ...fault } = atLine(one, line, "board");
      findings.add(ruleWithId(one.rule), () => ({ ...fault, place: { ...place, excerpt } }));
    }
    if (!checked.file) return checked;
    const held = checked.file.level;
    const par = parOf(record) ?? held.par;
    if (par instanceof RecordFault) return par;
    const script = scriptTextOf(record.solution ?? record.moves, held);
    if (script instanceof RecordFault) return script;
    moves = script;
    const level = {
      ...held,
      title: title ?? held.title,
      author: author ?? held.author,
      note: note ?? held.note,
      par
    };
    return {
      ...checked,
      file: { level, place: () => place, placeOfPar: () => place, placeOfCell: () => place }
    };
  }
  return {
    index,
    title,
    scripts() {
      if (moves === "") read(new Findings());
      return moves === "" ? [] : [outlineScript(bytesOf(moves))];
    },
    comments: () => isGiven(record.comments) ? [record.comments].flat().map(textOf).flatMap(splitLines) : [],
    leftovers() {
      const isOther = (name) => name !== "moves" && !DATA_SET_FIELDS.includes(name);
      return { "other field": Object.keys(record).filter(isOther).length };
    },
    check(findings) {
      const checked = read(findings);
      if (!(checked instanceof RecordFault)) return checked;
      const { message, help } = checked;
      findings.add(OPERATION_RULES.badRecord, () => ({ message, help, place }));
      return {};
    }
  };
}

// src/engine/read.ts
var LEVEL_FORMATS = [
  .../* @__PURE__ */ new Set([DEFAULT_GAME.format, SLC_FORMAT, ...GAMES.map(({ format: format2 }) => format2)]),
  RECORDS_FORMAT
];
var LEVEL_EXTENSIONS = LEVEL_FORMATS.flatMap(
  (format2) => format2.extensions
);
var SCRIPT_EXTENSION = ".moves";
var FOREIGN_SCRIPT_EXTENSIONS = GAMES.flatMap(
  ({ format: format2 }) => format2.scriptExtensions
);
var SCRIPT_EXTENSIONS = [
  SCRIPT_EXTENSION,
  ...FOREIGN_SCRIPT_EXTENSIONS
];
function sizeLimitOf(name) {
  return LEVEL_FORMATS.find((format2) => format2.claims(name))?.maxBytes ?? LIMITS.collectionBytes;
}
function hasExtension(name, extensions) {
  return extensions.includes(name.slice(name.lastIndexOf(".")).toLowerCase());
}
function isLevelName(name) {
  return hasExtension(name, LEVEL_EXTENSIONS);
}
function isScriptName(name) {
  return hasExtension(name, SCRIPT_EXTENSIONS);
}
function formatOf(bytes, name) {
  const candidates = isScriptName(name) ? [DEFAULT_GAME.format] : LEVEL_FORMATS;
  return LEVEL_FORMATS.find((format2) => format2.claims(name)) ?? candidates.find((format2) => format2.recognises(bytes));
}
function compareLevelFiles(a, b) {
  return a === b ? 0 : compareNaturally(stemOf(a), stemOf(b)) || compareNaturally(a, b);
}
function inPlayOrder(items, fileOf) {
  return items.toSorted((a, b) => compareLevelFiles(fileOf(a), fileOf(b)));
}
function stemOf(path) {
  return path.replace(/\.[^./]*$/, "");
}
function splitLevels(content, name = "", cells) {
  const bytes = textBytes(content, sizeLimitOf(name));
  const format2 = bytes && (LEVEL_FORMATS.find((format3) => format3.answersFor?.(bytes)) ?? formatOf(bytes, name));
  const limit = bytes ? (format2 ?? DEFAULT_GAME.format).maxBytes : sizeLimitOf(name);
  if (!bytes || bytes.length > limit) {
    const check = (findings) => {
      textBytes(content, limit, findings);
      return {};
    };
    return [{ check }];
  }
  const conflict = mergeConflict(bytes);
  if (conflict) return [faultyDraft(RULES.mergeConflict, conflict)];
  const context = { ...CONTEXT, cells, isUnicode: isRead(content) && isUnicode(content) };
  const own = cells === void 0 ? void 0 : ownSymbols(cells);
  if (own && (format2 ?? own.game.format) === own.game.format) {
    const text = decodeText(bytes);
    const usual = own.translate(text);
    if (usual !== text) {
      return own.game.format.split(bytesOf(usual), name, { ...context, isTranslated: true });
    }
  }
  return (format2 ?? DEFAULT_GAME.format).split(bytes, name, context);
}
var CONVERT_FIRST = "first copy the levels into another form with `dozo convert`";
function editorFor(file, findings) {
  const editor = file?.editor?.();
  if (!file || editor) return editor;
  const message = "a file in this format, or in other symbols, cannot be rewritten";
  const fault = { message, help: CONVERT_FIRST, place: WHOLE_FILE };
  findings.add(OPERATION_RULES.unwritable, () => fault);
}
var MARKER = /^(?:<{7} [^>]*|>{7} [^<]*)$/;
var LONGEST_MARKER = 256;
function mergeConflict(bytes) {
  for (const sign of [
    60,
    /* < */
    62
    /* > */
  ]) {
    for (let at = bytes.indexOf(sign); at >= 0; at = bytes.indexOf(sign, at + 1)) {
      const source = new Source(bytes);
      if (source.lineStart(at, 1) < at) continue;
      const end = source.lineEnd(at, LONGEST_MARKER);
      if (!MARKER.test(source.raw(at, end))) continue;
      return {
        message: "this line marks a merge conflict that was not resolved",
        help: "keep one side, and delete the other with the lines of `<`, `=` and `>`",
        place: source.place(at, end)
      };
    }
  }
}
var SNIFFED_BYTES4 = 2048;
function isLevelText(bytes, name) {
  return formatOf(bytes.subarray(0, SNIFFED_BYTES4), name) !== void 0;
}
function readScript(content, findings, name = "", movesOnly = false) {
  const bytes = textBytes(content, LIMITS.scriptBytes, findings);
  if (!bytes) return void 0;
  if (!isLevelText(bytes, name)) {
    const wrapped = hasExtension(name, FOREIGN_SCRIPT_EXTENSIONS);
    const script = outlineScript(bytes, findings, { wrapped, movesOnly });
    if (wrapped && script.expects.length === 0) script.solution = { start: 0, end: 0 };
    return script;
  }
  findings.add(RULES.badMove, () => ({
    message: "this is a level, not a script",
    help: "name one level, and then its scripts: `dozo replay LEVEL SCRIPT...`",
    place: WHOLE_FILE
  }));
}

// src/engine/result.ts
var PackLevel = class {
  /** Its file's name. */
  file;
  draft;
  #findScripts;
  #scripts;
  #checked;
  /** `findScripts` gives those of its scripts that its file does not hold. */
  constructor(file, draft, findScripts) {
    this.file = file;
    this.draft = draft;
    this.#findScripts = findScripts;
  }
  get ref() {
    return { file: this.file, index: this.draft.index };
  }
  get name() {
    return levelName(this.ref);
  }
  get scripts() {
    return this.#scripts ??= [...this.draft.scripts?.() ?? [], ...this.#findScripts?.(this) ?? []];
  }
  /** The result of checking it for play, which ignores the rules that only `validate` reports. */
  get checked() {
    const findings = this.#checked?.findings ?? new Findings(LINT_ONLY_IDS);
    return this.#checked ??= { ...this.draft.check(findings), findings };
  }
  /** Not set where it has `errors`. */
  get level() {
    return this.checked.file?.level;
  }
  /** Its cells, as far as they can be read. */
  get grid() {
    return (this.level ?? this.draft.board?.())?.grid;
  }
  get errors() {
    return this.checked.findings.list();
  }
  /** Its result, with any findings that an operation has since added to `checked.findings`. */
  get result() {
    return resultOf(this.file, this.draft, this.checked.game, this.checked.findings);
  }
};
function resultOf(file, draft, game, findings, warningsFail = false) {
  const diagnostics = findings.list();
  const ok = !diagnostics.some(({ severity }) => warningsFail || severity === "error");
  const name = game?.name ?? null;
  const result = draft?.index === void 0 ? { file, game: name, ok, diagnostics } : { file, index: draft.index, title: draft.title ?? null, game: name, ok, diagnostics };
  return findings.omitted > 0 ? { ...result, omitted: findings.omitted } : result;
}
function levelName({ file, index }) {
  return typeof index === "number" ? `${file}#${index}` : file;
}
function withoutExcerpt({ excerpt: _, fix: __, related, ...finding }) {
  if (!related) return finding;
  return { ...finding, related: related.map(({ excerpt: _2, ...place }) => place) };
}
function withErrors(result, errors) {
  if (errors.length === 0) return result;
  return { ...result, ok: false, diagnostics: [...result.diagnostics, ...errors] };
}
function reported({ file: _, ...result }) {
  const fields = Object.entries({ ...result, diagnostics: result.diagnostics.map(withoutExcerpt) });
  return Object.fromEntries(fields.filter(([, value]) => value !== void 0));
}

// src/engine/library.ts
function checkOptions(options, kinds) {
  if (typeof options !== "object" || !options) throw new TypeError("the options are an object");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      throw new TypeError(`\`${name}\` is not an option; ${suggestion(name, Object.keys(kinds))}`);
    }
    const kind = kinds[name];
    const fault = value !== void 0 && whyNotOfKind(value, kind);
    if (!fault) continue;
    const isWrongType = typeof kind === "string" && kind !== "positive";
    throw new (isWrongType ? TypeError : RangeError)(`\`${name}\` ${fault.message}; ${fault.help}`);
  }
}
function whyNotOfKind(value, kind) {
  const not2 = (help, shown = value) => {
    const prefix = typeof shown === "string" ? "the text " : "";
    return { message: `cannot be ${prefix}${quoted(String(shown))}`, help };
  };
  if (typeof kind !== "string") {
    const strays = [value].flat().filter((word) => !kind.includes(word));
    return strays.length > 0 ? not2(suggestion(String(strays[0]), kind), strays[0]) : void 0;
  }
  if (kind === "positive") {
    return typeof value === "number" && value > 0 ? void 0 : not2("give a number above 0");
  }
  if (kind === "signal") {
    return "addEventListener" in Object(value) ? void 0 : not2("give an AbortSignal");
  }
  return ["any", typeof value].includes(kind) ? void 0 : not2(kind === "boolean" ? "give true or false" : `give a ${kind}`);
}
function checkedContent(content, what = "level") {
  if (typeof content === "string") return content;
  if (content instanceof Uint8Array) return new Uint8Array(content);
  throw new TypeError(`a ${what} is read from a string or a Uint8Array`);
}
function openLevel(input, given = []) {
  const isText = typeof input === "string" || input instanceof Uint8Array;
  const [draft, second] = isText ? splitLevels(checkedContent(input)) : [sourceOf(input).draft];
  if (second) throw new SyntaxError("the text holds several levels; read it with `parseLevels`");
  const opened = new PackLevel("", draft, () => given);
  if (opened.level) return { opened, level: opened.level };
  throw opened.checked.findings.toError();
}
function openLevels(content, name, given = [], cells) {
  const drafts = splitLevels(checkedContent(content), "", cells);
  return Array.from(drafts, (draft) => new PackLevel(name, draft, () => given));
}
function openScript(content) {
  return [readScript(checkedContent(content, "script"), new Findings()) ?? []].flat();
}
function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}
function isSeed(text) {
  return /^[\w-]{1,64}$/.test(text);
}
function parseLevel(content) {
  const [draft] = splitLevels(checkedContent(content));
  return parseDraft(draft);
}
function parseLevels(content) {
  return Array.from(splitLevels(checkedContent(content)), parseDraft);
}
function parseDraft(draft) {
  const findings = new Findings();
  const { file } = draft.check(findings);
  const level = file && !findings.hasError ? publish(draft, file) : void 0;
  return { level, diagnostics: findings.list().map(withoutExcerpt) };
}

// src/engine/search_limits.ts
var USUAL_LIMITS = { timeLimit: 60 };
var DEFAULT_MEBIBYTES = 1024;
var RUNTIME_MEBIBYTES = 132;
function startBudget({ maxStates, timeLimit = Infinity, memoryLimit = DEFAULT_MEBIBYTES }, signals) {
  const deadline = performance.now() + 1e3 * timeLimit;
  const bytes = Math.max(memoryLimit / 6, memoryLimit - RUNTIME_MEBIBYTES) * MEBIBYTE;
  const budget = new Budget(maxStates, bytes, (searched) => {
    signals?.addStates(searched);
    return signals?.stopped ? "interrupt" : performance.now() > deadline ? "time" : void 0;
  });
  if (signals?.stopped) budget.stoppedBy = "interrupt";
  return budget;
}
var SEARCH_OPTIONS = {
  maxStates: "positive",
  timeLimit: "positive",
  memoryLimit: "positive"
};
function limitsOf(given, usual = USUAL_LIMITS) {
  const { maxStates, timeLimit } = (given.maxStates ?? given.timeLimit) === void 0 ? usual : given;
  return { maxStates, timeLimit, memoryLimit: given.memoryLimit };
}

// src/formats/script/list_style.ts
var HEAD_BYTES = 65536;
var ARROW = /[-=]{0,3}>|[<^]|\xe2\x86[\x90-\x93]/g;
var RIGHT_ARROW = /^(?:[-=]{0,3}>|\xe2\x86\x92)/;
var ANGLE_BRACKETS = /<+[a-z\d][^<>\r\n]*(?<=[a-z)*])>+|^[ \t]*<+[^<>]*[a-z][^<>a-z]*>+[ \t]*$/gim;
var LAST_WHOLE_ITEM = /[a-z][^a-z]{0,80}$|\d\D{0,80}$/i;
var COMMENT_OR_FENCE = /(?<=^|\s)(?:[#;][^\r\n]*|[`~]{3}[`~\w-]*(?=\s|$))|\xc2?\xa0/g;
var IS_MARK = Array.from(
  { length: 256 },
  (_, byte) => /[\d<^>*\xe2]/.test(String.fromCharCode(byte))
);
function listStyle(script, notation) {
  if (!hasMarks(script)) return { arrowsSeparate: false };
  const text = headOf(script);
  const isMixed = notation.kind === "columns" || /[a-uw-z]/i.test(text);
  const arrows = isMixed ? [...text.matchAll(ARROW)] : [];
  const arrowsSeparate = arrows.length > 0 && standBetweenMoves(arrows, text, notation);
  const doubt = numbering(text, notation) ?? starredList(text, notation) ?? (arrowsSeparate || notation.kind === "columns" ? void 0 : strayArrow(arrows, text));
  if (!doubt) return { arrowsSeparate };
  const { mark: mark2, message, help } = doubt;
  const start2 = startOf2(script) + mark2.index;
  const place = script.source.place(start2, start2 + mark2[0].length);
  return { arrowsSeparate, doubt: { message, help, place } };
}
function hasMarks(script) {
  const { bytes } = script.source, first = startOf2(script);
  const end = Math.min(bytes.length, first + HEAD_BYTES);
  for (let offset2 = first; offset2 < end; offset2++) if (IS_MARK[bytes[offset2]]) return true;
  return false;
}
function startOf2({ bodies }) {
  return bodies.find(({ start: start2, end }) => end > start2)?.start ?? 0;
}
function headOf(script) {
  const first = startOf2(script);
  let text = "";
  for (const { start: start2, end } of script.bodies) {
    if (end <= start2) continue;
    if (start2 - first > HEAD_BYTES) break;
    const stop = Math.min(end, first + HEAD_BYTES);
    text = text.padEnd(start2 - first, "\n") + script.source.raw(start2, stop);
    if (stop < end) text = text.slice(0, text.search(LAST_WHOLE_ITEM) + 1);
  }
  return text.replace(COMMENT_OR_FENCE, (blank) => " ".repeat(blank.length));
}
function standBetweenMoves(arrows, text, { kind }) {
  const move = kind === "columns" ? /\d+/g : /[a-z*]+/gi;
  const holdsOneMove = (item) => {
    const counts = item.split(/[\r\n]+/).map((line) => line.match(move)?.length ?? 0);
    return counts.includes(1) && counts.every((count) => count <= 1);
  };
  return arrows.every(([arrow]) => RIGHT_ARROW.test(arrow)) && text.split(ARROW).every(holdsOneMove);
}
function strayArrow(arrows, text) {
  if (arrows.length === 0) return void 0;
  const meaning = arrows.every(([arrow]) => RIGHT_ARROW.test(arrow)) ? "punctuation" : text.replace(ANGLE_BRACKETS, "").search(ARROW) < 0 ? "a bracket" : repeatWords(text) ? "a picture of the move beside it" : void 0;
  return meaning && {
    mark: arrows[0],
    message: `this arrow may be a move, or only ${meaning}`,
    help: "remove the arrows, or write them as the other moves are written"
  };
}
function repeatWords(text) {
  const words = (text.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => word !== "v").map((word) => DIRECTIONS.findIndex((name) => name === word || name[0] === word));
  const arrows = (text.match(/[<^>]|\bv\b|(?<=\xe2\x86)[\x90-\x93]/g) ?? []).map((arrow) => "<^>v\x90\x91\x92\x93".indexOf(arrow) % DIRECTIONS.length);
  return words.join() === arrows.join();
}
function numbering(text, { kind }) {
  const isColumns = kind === "columns";
  const countsUp = (numbers2, total = 0) => numbers2.length === total && total >= (isColumns ? 3 : 2) && Number(numbers2[0][0]) <= 1 && numbers2.every(([digits], i) => Number(digits) === Number(numbers2[0][0]) + i);
  const starting = [...text.matchAll(/(?<=^[ \t]{0,80})\d+(?=[ \t,]+[^\s,])/gm)];
  const spaced = isColumns ? [] : [...text.matchAll(/(?<!\d)\d+(?=[ \t,])/g)];
  const numbers = countsUp(starting, text.match(/\S[^\r\n]*/g)?.length) ? starting : countsUp(spaced, text.match(/\d+/g)?.length) ? spaced : void 0;
  return numbers && {
    mark: numbers[1],
    message: `\`${numbers[1][0]}\` may be ${isColumns ? "a column" : "a count"}, or only the number of a step`,
    help: "number steps as in `2.`, " + (isColumns ? "or write the columns on one line" : "or write counts as in `2l`")
  };
}
function starredList(text, notation) {
  const action = notation.kind === "steps" && notation.actions.find(({ symbol }) => symbol === "*");
  const mark2 = action && /\*/.exec(text);
  if (!mark2) return void 0;
  const lines = text.match(/\S[^\r\n]*/g) ?? [];
  const isBulleted = lines.length > 1 && lines.every((line) => /^\* +[a-z]+\s*$/i.test(line)) && /left|up|right|down/i.test(text);
  if (!isBulleted && !lines.some((line) => /^\*\*[^*]+\*\*\s*$/.test(line))) return void 0;
  return {
    mark: mark2,
    message: `this \`*\` may be the move \`${action.word}\`, or only Markdown`,
    help: `remove the stars, or write \`${action.word}\``
  };
}

// src/formats/script/program.ts
var REPEAT = 128;
var END = 129;
var LARGEST_COUNT = 2 ** 30;
var Repeats = class {
  #code;
  #loopStarts = [];
  #roundsLeft = [];
  constructor({ code }) {
    this.#code = code;
  }
  /** Given the index of a `REPEAT` or an `END`, returns the index at which to go on. */
  jump(index) {
    const code = this.#code;
    if (code[index++] === END) {
      const top = this.#roundsLeft.length - 1;
      if (--this.#roundsLeft[top] > 0) return this.#loopStarts[top];
      this.#roundsLeft.pop();
      this.#loopStarts.pop();
      return index;
    }
    let count = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      more = code[index] >= 128;
      count += (code[index++] & 127) * scale;
    }
    this.#roundsLeft.push(count);
    this.#loopStarts.push(index);
    return index;
  }
};
var ProgramWriter = class {
  code;
  /** The bytes of code so far. */
  size = 0;
  /** The moves so far, with counts multiplied out. */
  length = 0;
  /** How many times a move written now will be played. */
  #weight = 1;
  #open = [];
  /** `2l` is the worst case, at two bytes of code for each of source. Unused pages cost nothing. */
  constructor(sourceBytes) {
    this.code = newBytes(2 * sourceBytes + 8);
  }
  /** Accounts for `count` moves that the caller has put at `code[size]` and on. */
  commit(count) {
    if (this.#weight === 0) return;
    this.size += count;
    this.length += count * this.#weight;
  }
  /** Starts a stretch that is played `count` times. `close` ends it, or drops it if it is empty. */
  open(count) {
    const start2 = this.size;
    let rest = Math.min(count, LARGEST_COUNT);
    if (rest > 1) {
      this.code[this.size++] = REPEAT;
      for (; rest >= 128; rest >>= 7) this.code[this.size++] = rest & 127 | 128;
      this.code[this.size++] = rest;
    }
    this.#open.push({ start: start2, bodyStart: this.size, weight: this.#weight });
    this.#weight = Math.min(this.#weight * Math.min(count, LARGEST_COUNT), LARGEST_COUNT);
  }
  close() {
    const group = this.#open.pop();
    if (!group) return;
    this.#weight = group.weight;
    if (this.size === group.bodyStart) this.size = group.start;
    else if (group.bodyStart > group.start) this.code[this.size++] = END;
  }
};

// src/formats/script/compile_moves.ts
function compileMoves(script, notation, declared, findings) {
  let alphabet = declared ?? script.usualAlphabet;
  const { arrowsSeparate, doubt } = listStyle(script, notation);
  const scan = (findings2, sought = -1) => {
    const pass = { script, findings: findings2, arrowsSeparate, sought };
    const scanner2 = notation.kind === "columns" ? new ColumnScanner(pass, notation) : new StepScanner(pass, notation, alphabet ?? notation.alphabet, declared !== void 0);
    scanner2.scan();
    return scanner2;
  };
  const trial = new Findings();
  let scanner = scan(trial);
  alphabet = scanner.otherAlphabet ?? alphabet;
  if (scanner.otherAlphabet || trial.faulty) scanner = scan(findings);
  if (doubt && !findings.faulty) findings.add(RULES.doubtfulMove, () => doubt);
  const { code, size, length } = scanner.writer;
  const placeOf = (index) => placeOfRange(script, scan(new Findings(), index).found);
  return { code: code.subarray(0, size), length, alphabet: scanner.knownAlphabet, placeOf };
}
var LIST_MARK = /['"`|]|\xe2\x80[\x93\x98\x99\x9c\x9d\xa2]|(?<=\s)\*(?= )|-(?= )|(?<=[a-z])-(?=[a-z])|(?<=[^\s.])\.(?=[\s'"`]|$)/iy;
var LONGEST_MARK = 4;
var MoveScanner = class {
  writer;
  /** Where in the script the sought move is. */
  found = { start: 0, end: 0 };
  /** The alphabet of the moves, once it is declared or a letter has shown it. */
  knownAlphabet;
  /** Set if the scan gave up because it had assumed the wrong alphabet. Scan again in this one. */
  otherAlphabet;
  source;
  bytes;
  wrapped;
  faulty = false;
  #pass;
  #halted = false;
  /** The number of the last step, in a numbered list. */
  #step;
  constructor(pass) {
    const { source, bodies, wrapped = false } = pass.script;
    this.source = source;
    this.bytes = source.bytes;
    this.writer = new ProgramWriter(sumOf(bodies, ({ start: start2, end }) => end - start2));
    this.wrapped = wrapped;
    this.#pass = pass;
  }
  /** Called after the last token. */
  finish() {
  }
  scan() {
    for (const { start: start2, end } of this.#pass.script.bodies) {
      for (let offset2 = start2; offset2 < end && !this.#halted; ) {
        const skipped = this.#separatorLength(offset2);
        offset2 = skipped > 0 ? offset2 + skipped : this.token(offset2, end);
      }
    }
    if (!this.#halted) this.finish();
  }
  emit(move, start2, end) {
    this.writer.code[this.writer.size] = move;
    this.commit(1, start2, end - start2);
  }
  /** Accounts for `count` moves already in the code, each from `length` bytes of source. */
  commit(count, start2, length) {
    const within = this.#pass.sought - this.writer.size;
    if (within >= 0 && within < count) {
      this.found = { start: start2 + within * length, end: start2 + (within + 1) * length };
    }
    this.writer.commit(count);
    if (this.writer.length <= LIMITS.moves) return;
    this.halt(
      { start: start2, end: start2 + count * length },
      `with its counts multiplied out, the script passes ${grouped(LIMITS.moves)} moves here`,
      "use smaller counts"
    );
  }
  /**
   * Reports a fault with the message and help that `describe` gives. Returns the end of the line,
   * where the scan goes on, since the rest of the line would only repeat the fault.
   */
  reject(rule, range, describe) {
    this.faulty = true;
    this.#pass.findings.add(rule, () => {
      const [message, help] = describe();
      return { message, help, place: this.source.place(range.start, range.end) };
    });
    return this.source.lineEnd(range.end);
  }
  /** Reports that the script is past a limit, and ends the scan. */
  halt(range, message, help) {
    this.reject(RULES.tooLarge, range, () => [message, help]);
    this.abandon();
  }
  /** Ends the scan. */
  abandon() {
    this.#halted = true;
    return this.bytes.length;
  }
  /** The length of the right arrow at `offset`, where such arrows only separate; otherwise 0. */
  separatingArrow(offset2) {
    if (!this.#pass.arrowsSeparate) return 0;
    return RIGHT_ARROW.exec(this.source.raw(offset2, offset2 + LONGEST_MARK))?.[0].length ?? 0;
  }
  /** The length of the punctuation of a list at `offset`; 0 for anything else. */
  listMark(offset2) {
    const before = offset2 > 0 ? this.source.raw(offset2 - 1, offset2) : "\n";
    LIST_MARK.lastIndex = before.length;
    return LIST_MARK.exec(before + this.source.raw(offset2, offset2 + LONGEST_MARK))?.[0].length ?? 0;
  }
  /** If the digits number an item of a list, as in `2.`, `2)` or `2:`, returns where to go on. */
  stepNumber(digits) {
    const { bytes } = this;
    const mark2 = bytes[digits.end];
    if (mark2 !== 46 && mark2 !== 41 && mark2 !== 58) return void 0;
    const [last, number] = [this.#step, this.numberIn(digits)];
    const isFirst = last === void 0 && number <= 1 && this.writer.size === 0;
    const startsItem = (digits.start === 0 || this.isSeparator(digits.start - 1)) && /^ *[^\s.]/.test(this.source.raw(digits.end + 1, digits.end + 2 * LONGEST_MARK));
    if (!startsItem || last === void 0 && !isFirst) return void 0;
    this.#step = number;
    if (last === void 0 || number === last + 1 || number === 1 && last === 1) {
      return digits.end + 1;
    }
    return this.reject(RULES.badMove, digits, () => [
      `step ${grouped(number)} follows step ${grouped(last)}`,
      "add the steps that are missing, or mend the numbers"
    ]);
  }
  digitsEnd(offset2) {
    const { bytes } = this;
    let end = offset2;
    for (; isDigit(bytes[offset2]) || this.wrapped && isSpace(bytes[offset2]); offset2++) {
      if (isDigit(bytes[offset2])) end = offset2 + 1;
    }
    return end;
  }
  /** The value of some digits. Too many give `Infinity`, which is past every limit. */
  numberIn({ start: start2, end }) {
    let value = 0;
    for (let i = start2; i < end; i++) {
      if (isDigit(this.bytes[i])) value = value * 10 + this.bytes[i] - 48;
    }
    return value;
  }
  isSeparator(offset2) {
    return offset2 >= this.bytes.length || this.#separatorLength(offset2) > 0;
  }
  /** The length of the space, comma, comment or code fence at `offset`; 0 for anything else. */
  #separatorLength(offset2) {
    const { bytes, source } = this;
    const byte = bytes[offset2];
    if (isSpace(byte) || byte === 44) return 1;
    if (byte === 194 && bytes[offset2 + 1] === 160) return 2;
    const mayComment = byte === 35 || byte === 59;
    const mayFence = byte === 96 || byte === 126;
    if (!(mayComment || mayFence) || offset2 > 0 && !isSpace(bytes[offset2 - 1])) return 0;
    const end = source.lineEnd(offset2);
    return mayComment || isFence(source.text(offset2, end).trimEnd()) ? end - offset2 : 0;
  }
};
function isDigit(byte) {
  return byte >= 48 && byte <= 57;
}
function isSpace(byte) {
  return byte === 32 || byte === LF || byte === CR || byte === 9 || byte === 160;
}
var ARROWS = "\u2190\u2191\u2192\u2193";
var LONGEST_WORD = 32;
var NO_MOVE = 255;
var MOVE_OF_LETTER = { lurd: moveTable(LETTERS.lurd), wasd: moveTable(LETTERS.wasd) };
var MOVE_OF_ARROW = moveTable("<^>");
var StepScanner = class extends MoveScanner {
  #alphabet;
  /** Whether the script or the user chose the alphabet, rather than its letters. */
  #declared;
  #moveOfLetter;
  #actions;
  /** The offsets of the brackets that are still open. */
  #brackets = [];
  /** The digits of a count that is waiting for its move. */
  #count;
  #hasReportedMixing = false;
  constructor(pass, { actions }, alphabet, declared) {
    super(pass);
    this.#alphabet = alphabet;
    this.#declared = declared;
    if (declared) this.knownAlphabet = alphabet;
    this.#moveOfLetter = MOVE_OF_LETTER[alphabet];
    this.#actions = actions;
  }
  token(offset2, end) {
    const byte = this.bytes[offset2];
    if (isLetter(byte)) return this.#letters(offset2, end);
    if (isDigit(byte)) return this.#digits(offset2);
    if (byte === 40) return this.#openBracket(offset2);
    if (byte === 41) return this.#closeBracket(offset2);
    if (byte === 91 && this.#isList(offset2)) return this.#openBracket(offset2);
    if (byte === 93 && this.#brackets.length > 0) return this.#closeBracket(offset2);
    const separator = this.separatingArrow(offset2);
    if (separator > 0) return this.#punctuation(offset2 + separator);
    const move = this.#actions.find(({ symbol }) => symbol.charCodeAt(0) === byte)?.move ?? MOVE_OF_ARROW[byte];
    if (move !== NO_MOVE) return this.#move(move, offset2, offset2 + 1);
    const range = { start: offset2, end: offset2 + this.source.characterLength(offset2) };
    const arrow = this.#arrowAt(offset2);
    if (arrow >= 0) return this.#move(arrow, offset2, range.end);
    const mark2 = this.listMark(offset2);
    if (mark2 > 0) return this.#punctuation(offset2 + mark2);
    return this.#badMove(range, () => {
      const character = this.source.text(offset2, range.end) || "\uFEFF";
      const help = "#;".includes(character) ? "spaces or commas separate moves; after a space, this starts a comment to the line's end" : this.wrapped && "[]".includes(character) ? "it marks a jump of reverse play, which is not supported" : this.#legend();
      return [`${describeCharacter(character)} is not a move`, help];
    });
  }
  finish() {
    if (this.#count) this.#trailingCount(this.#count);
    const unclosed = this.#brackets.at(-1);
    if (unclosed === void 0 || this.faulty) return;
    const range = { start: unclosed, end: unclosed + 1 };
    const [open, close] = this.bytes[unclosed] === 40 ? "()" : "[]";
    this.#badMove(range, () => [
      `this \`${open}\` is never closed`,
      `add a \`${close}\` after its moves`
    ]);
  }
  get #words() {
    return [...DIRECTIONS, ...this.#actions.map(({ word }) => word)];
  }
  #isList(offset2) {
    return !this.wrapped || /^\[(?:['"]|\w+,)/.test(this.source.raw(offset2, offset2 + LONGEST_WORD));
  }
  /** A count does not reach over punctuation, since `2 'ur'` could mean `2(ur)` or `2u r`. */
  #punctuation(end) {
    return this.#count ? this.#trailingCount(this.#count) : end;
  }
  #move(move, start2, end) {
    const count = this.#takeCount();
    if (count !== 1) this.writer.open(count);
    this.emit(move, start2, end);
    if (count !== 1) this.writer.close();
    return end;
  }
  /** A run of letters is all moves, or else one word. */
  #letters(start2, end) {
    const { bytes, writer } = this;
    const stop = translate(bytes, { start: start2, end }, this.#moveOfLetter, writer.code, writer.size);
    if (isLetter(bytes[stop])) return this.#word(start2, stop);
    this.#confirm(start2, stop);
    if (!this.#count) {
      this.commit(stop - start2, start2, 1);
      return stop;
    }
    this.#move(this.#moveOfLetter[bytes[start2]], start2, start2 + 1);
    return start2 + 1;
  }
  /** Reads a run of letters of which the one at `stop` is no move in this alphabet. */
  #word(start2, stop) {
    const { bytes } = this;
    let end = stop;
    while (isLetter(bytes[end])) end++;
    let word = "";
    for (let i = start2; i < Math.min(end, start2 + LONGEST_WORD); i++) {
      word += String.fromCharCode(bytes[i]);
    }
    const lower = word.toLowerCase();
    const move = this.#actions.find((action) => action.word === lower)?.move ?? DIRECTIONS.findIndex((name) => name === lower);
    if (move >= 0) return this.#move(move, start2, end);
    const letter = { start: stop, end: stop + 1 };
    let stray = stop;
    while (stray < end && /[lurdwasv]/i.test(String.fromCharCode(bytes[stray]))) stray++;
    if (stray === end) {
      this.#confirm(start2, stop);
      return this.#foreignLetter(letter);
    }
    if (end - start2 >= LONGEST_WORD || /^[lurdwasv]*.[lurdwasv]*$/i.test(word)) {
      const character = quoted(String.fromCharCode(bytes[stray]));
      const range = { start: stray, end: stray + 1 };
      return this.#badMove(range, () => [`${character} is not a move`, this.#legend()]);
    }
    return this.#badMove({ start: start2, end }, () => [
      `${quoted(word)} is not a move`,
      /^(expect|level|notation|board)$/i.test(word) ? `a key takes a colon: \`${word}:\`` : suggestion(word, this.#words, `${this.#legend()}; \`#\` starts a comment`)
    ]);
  }
  /** Any of these letters but `d` and `v`, which both alphabets have, confirms the alphabet. */
  #confirm(start2, end) {
    for (let i = start2; i < end && !this.knownAlphabet; i++) {
      const lower = this.bytes[i] | 32;
      if (lower !== 100 && lower !== 118) this.knownAlphabet = this.#alphabet;
    }
  }
  #foreignLetter(range) {
    const other = ALPHABETS[1 - ALPHABETS.indexOf(this.#alphabet)];
    if (!this.knownAlphabet) {
      this.otherAlphabet = other;
      return this.abandon();
    }
    this.#count = void 0;
    if (this.#hasReportedMixing) return this.source.lineEnd(range.end);
    this.#hasReportedMixing = true;
    const letter = quoted(this.source.text(range.start, range.end));
    return this.reject(RULES.mixedNotation, range, () => [
      `${letter} is a \`${other}\` move, but ` + (this.#declared ? "the notation is set to" : "the moves before it are") + ` \`${this.#alphabet}\``,
      "keep to one notation, since `d` is down in `lurd` and right in `wasd`; a name needs `Name:`"
    ]);
  }
  #digits(start2) {
    const range = { start: start2, end: this.digitsEnd(start2) };
    if (this.#count) return this.#trailingCount(this.#count, range.end);
    const next = this.#brackets.length === 0 ? this.stepNumber(range) : void 0;
    if (next !== void 0) return next;
    if (!this.wrapped && this.isSeparator(range.end) && this.#isDetached(range)) {
      return this.#trailingCount(range);
    }
    this.#count = range;
    return range.end;
  }
  /** Whether a number seems not to count the next move: `r2 u`, `r 2, u`, or the last of a line. */
  #isDetached({ start: start2, end }) {
    const { bytes } = this;
    const opens = start2 === 0 || `(['"`.includes(String.fromCharCode(bytes[start2 - 1]));
    if (!opens && !this.isSeparator(start2 - 1)) return true;
    while (bytes[end] === 32 || bytes[end] === 9) end++;
    if (bytes[end] === 44) return bytes[start2 - 1] === 32 && isLetter(bytes[start2 - 2]);
    return bytes[end] === LF || bytes[end] === CR;
  }
  #takeCount() {
    const count = this.#count ? this.numberIn(this.#count) : 1;
    this.#count = void 0;
    return count;
  }
  #trailingCount(range, resume = range.end) {
    this.#badMove(range, () => [
      `the count ${quoted(this.source.text(range.start, range.end))} has no move after it`,
      "a count comes before its move, as in `3l` or `2(ur)`"
    ]);
    return this.source.lineEnd(resume);
  }
  #openBracket(offset2) {
    if (this.#brackets.length === LIMITS.nesting) {
      const message = `brackets are nested more than ${LIMITS.nesting} deep`;
      this.halt({ start: offset2, end: offset2 + 1 }, message, "use fewer brackets");
    }
    this.#brackets.push(offset2);
    this.writer.open(this.#takeCount());
    return offset2 + 1;
  }
  #closeBracket(offset2) {
    if (this.#count) return this.#trailingCount(this.#count, offset2);
    if (this.#brackets.pop() === void 0 && !this.faulty) {
      const range = { start: offset2, end: offset2 + 1 };
      return this.#badMove(range, () => ["this `)` closes nothing", "remove it, or add its `(`"]);
    }
    this.writer.close();
    return offset2 + 1;
  }
  /** The four arrows are U+2190 to U+2193, in the order of the directions. */
  #arrowAt(offset2) {
    const { bytes } = this;
    const move = bytes[offset2 + 2] - 144;
    const isArrow = bytes[offset2] === 226 && bytes[offset2 + 1] === 134 && move in DIRECTIONS;
    return isArrow ? move : -1;
  }
  #badMove(range, describe) {
    this.#count = void 0;
    return this.reject(RULES.badMove, range, describe);
  }
  #legend() {
    const words = this.#words.join(" ");
    return `write \`l u r d\`, \`w a s d\`, \`${words}\`, \`< ^ > v\` or \`${ARROWS}\``;
  }
};
function isLetter(byte) {
  const lower = byte | 32;
  return lower >= 97 && lower <= 122;
}
function moveTable(symbols) {
  const table = new Uint8Array(256).fill(NO_MOVE);
  for (const [move, symbol] of [...[...symbols].entries(), [DOWN, "v"]]) {
    table[symbol.charCodeAt(0)] = table[symbol.toUpperCase().charCodeAt(0)] = move;
  }
  return table;
}
var BLOCK = 1024;
function translate(source, { start: start2, end }, table, code, size) {
  const shift2 = size - start2;
  let offset2 = start2;
  for (let move; offset2 < end && (move = table[source[offset2]]) !== NO_MOVE; ) {
    code[offset2++ + shift2] = move;
    if (offset2 - start2 !== BLOCK) continue;
    const [from, to] = [source, code].map(
      (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    );
    while (offset2 + BLOCK <= end && translateBlock(from, table, to, offset2, shift2)) offset2 += BLOCK;
  }
  return offset2;
}
function translateBlock(source, table, code, start2, shift2) {
  for (let offset2 = start2; offset2 < start2 + BLOCK; offset2 += 4) {
    const bytes = source.getInt32(offset2, true);
    const moves = table[bytes & 255] | table[bytes >> 8 & 255] << 8 | table[bytes >> 16 & 255] << 16 | table[bytes >>> 24] << 24;
    if (moves & 2155905152) return false;
    code.setInt32(offset2 + shift2, moves, true);
  }
  return true;
}
var LINE_END_BYTES = 80;
var ColumnScanner = class extends MoveScanner {
  #columns;
  constructor(pass, { columns }) {
    super(pass);
    this.#columns = columns;
  }
  token(start2) {
    const separated = this.#columns > WIDEST_SINGLE_DIGIT;
    if (!isDigit(this.bytes[start2])) {
      const mark2 = this.#punctuation(start2);
      if (mark2 > 0) return start2 + mark2;
      const end = start2 + this.source.characterLength(start2);
      return this.reject(RULES.badMove, { start: start2, end }, () => [
        `${describeCharacter(this.source.text(start2, end) || "\uFEFF")} is not a move`,
        `a move is a column's number, as in \`${separated ? "10,4,3" : "4453"}\``
      ]);
    }
    if (!isDigit(this.bytes[start2 - 1])) {
      const next = this.stepNumber({ start: start2, end: this.digitsEnd(start2) });
      if (next !== void 0) return next;
    }
    const range = { start: start2, end: separated ? this.digitsEnd(start2) : start2 + 1 };
    const column = this.numberIn(range);
    if (column < 1 || column > this.#columns) {
      return this.reject(RULES.illegalMove, range, () => [
        `there is no column ${quoted(this.source.text(start2, range.end))}`,
        `columns count from 1 to ${this.#columns}` + (separated ? "; on a board this wide, separate them with commas or spaces" : "")
      ]);
    }
    this.emit(column - 1, start2, range.end);
    return range.end;
  }
  /** The length of the punctuation at `offset`, or 0 if it is none that may be skipped. */
  #punctuation(offset2) {
    const character = String.fromCharCode(this.bytes[offset2]);
    if ("[]()".includes(character)) {
      return Number(this.writer.size === 0 ? !this.#endsLine(offset2) : this.#endsLine(offset2));
    }
    if (character === "." && !this.#endsLine(offset2)) return 0;
    return this.separatingArrow(offset2) || this.listMark(offset2);
  }
  #endsLine(offset2) {
    return /^\.?[ \t]*(?:[\r\n]|$)/.test(this.source.raw(offset2 + 1, offset2 + LINE_END_BYTES));
  }
};

// src/engine/moves.ts
var SPRINT_LENGTH = 2048;
function runProgram(position, program, observe) {
  const { code } = program;
  const repeats = new Repeats(program);
  const tally = { moves: 0, blocked: 0 };
  let free = 0;
  let firstBlocked;
  let stop;
  for (let index = 0; index < code.length; ) {
    if (position.sprint && !observe) {
      index = position.sprint(code, index, Math.min(code.length, index + SPRINT_LENGTH), tally);
      if (index === code.length) break;
    }
    const move = code[index];
    if (move >= REPEAT) {
      index = repeats.jump(index);
      continue;
    }
    const outcome = position.step(move);
    if (outcome < FREE) tally.moves++;
    else if (outcome === FREE) free++;
    else if (outcome > BLOCKED) {
      stop = { index, outcome };
      break;
    } else if (tally.blocked++ === 0) firstBlocked = { index, obstacle: position.obstacle(move) };
    observe?.(move, outcome);
    index++;
  }
  const unplayed = program.length - tally.moves - tally.blocked - free;
  return { moves: tally.moves, blocked: tally.blocked, unplayed, firstBlocked, stop };
}
var MOST_LISTED_MOVES = 1e6;
function listMoves(level, script, findings, { notation, most = MOST_LISTED_MOVES } = {}) {
  const program = compileMoves(script, level.notation, notation ?? script.alphabet, findings);
  if (findings.faulty) return void 0;
  if (program.length > most) {
    findings.add(RULES.tooLarge, () => ({
      message: `the script has ${grouped(program.length)} moves, and this takes ${grouped(most)}`,
      help: "a plain `replay` plays longer scripts",
      place: WHOLE_FILE
    }));
    return void 0;
  }
  const moves = [];
  const position = level.start();
  const { stop } = runProgram(position, program, (move, outcome) => {
    if (outcome < BLOCKED) moves.push(move);
  });
  if (stop?.outcome !== ILLEGAL) return moves;
  reportIllegal(position, program, stop.index, findings);
}
function expand(program) {
  const repeats = new Repeats(program);
  const moves = [];
  for (let index = 0; index < program.code.length; ) {
    if (program.code[index] >= REPEAT) index = repeats.jump(index);
    else moves.push(program.code[index++]);
  }
  return moves;
}
function writtenMoves({ notation }, scripts, most) {
  return scripts.flatMap((script) => {
    const findings = new Findings();
    const program = compileMoves(script, notation, script.alphabet, findings);
    const isUsable = !findings.faulty && program.length > 0 && program.length <= most;
    return isUsable ? [expand(program)] : [];
  });
}
function asText(level, scripts, more = []) {
  const texts = writtenMoves(level, scripts, MOST_LISTED_MOVES).map(
    (moves) => moves.map((move) => spellMove(level.notation, move)).join(separatorOf(level.notation))
  );
  return { level: printLevel(level), scripts: [...texts, ...more] };
}
function scriptOfText(text) {
  return outlineScript(bytesOf(text));
}
function reportIllegal(position, program, index, findings) {
  findings.add(RULES.illegalMove, () => ({
    message: position.obstacle(program.code[index]),
    help: "play another move here",
    place: program.placeOf(index)
  }));
}
var SCRIPT_LINE = 80;
function transcribe(level, moves) {
  const position = level.start();
  const steps = [];
  let counted2 = 0;
  for (const move of moves) {
    const outcome = position.step(move);
    if (outcome > FREE) return void 0;
    if (outcome < FREE) counted2++;
    steps.push(spellMove(level.notation, move, outcome));
  }
  return {
    text: steps.join(separatorOf(level.notation)),
    status: position.status(),
    moves: counted2,
    facts: position.facts()
  };
}
function wrapMoves(text) {
  const unit = text.includes(",") ? `.{1,${SCRIPT_LINE}}(?:,|$)` : `.{1,${SCRIPT_LINE}}`;
  return text.match(new RegExp(unit, "g")) ?? [];
}
function notationLines({ notation }, text) {
  return notation.kind === "steps" && /^[d*]+$/i.test(text) ? [`Notation: ${notation.alphabet}`] : [];
}
function expectationOf({ game }, { status, moves, facts }, { optimal, improve: improve2 }) {
  const { progress } = game;
  if (status !== "solved" && progress) {
    return `${progress.fact}${progress.better}${facts[progress.fact]}`;
  }
  return (optimal ?? improve2) === "pushes" && "pushes" in facts ? `solved, pushes<=${facts.pushes}` : `solved, moves<=${moves}`;
}
function printSolution(level, played, goal) {
  const expect = `Expect: ${expectationOf(level, played, goal)}`;
  return [expect, ...notationLines(level, played.text), ...wrapMoves(played.text), ""].join("\n");
}
function lengthsOf({ moves, facts }) {
  return { moves, pushes: Number(facts.pushes ?? moves) };
}
function bestAmong(level, scripts, metric = "moves") {
  return scripts.flatMap((given) => {
    const script = typeof given === "string" ? scriptOfText(given) : given;
    const moves = listMoves(level, script, new Findings());
    const played = moves && transcribe(level, moves);
    return moves && played?.status === "solved" ? [{ moves, played }] : [];
  }).sort((a, b) => compareLengths(lengthsOf(a.played), lengthsOf(b.played), metric))[0];
}

// src/features/solve/ask_worker.ts
async function askWorker(source, question, signal) {
  const threads = typeof Worker === "undefined" ? process.getBuiltinModule("worker_threads") : void 0;
  if (signal?.aborted) return void 0;
  let end = () => {
  };
  return await new Promise((resolve, reject) => {
    const url = threads ? "" : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const port = 'globalThis.parentPort = require("worker_threads").parentPort;';
    const worker = threads ? new threads.Worker(port + source, { eval: true, execArgv: [] }) : new Worker(url, { type: "Deno" in globalThis ? "module" : "classic" });
    const abort = () => resolve(void 0);
    end = () => {
      signal?.removeEventListener("abort", abort);
      worker.terminate();
      if (url) URL.revokeObjectURL(url);
    };
    if ("on" in worker) {
      worker.on("message", resolve);
      worker.on("error", reject);
    } else {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`the search's worker failed: ${event.message}`));
      };
    }
    signal?.addEventListener("abort", abort);
    worker.postMessage(question);
  }).finally(() => end());
}

// src/features/solve/built/search_worker.js
var search_worker_default = '(()=>{var Dd=Object.defineProperty;var rl=(s,e)=>(e=Symbol[s])?e:Symbol.for("Symbol."+s),ol=s=>{throw TypeError(s)};var Wd=(s,e)=>{for(var t in e)Dd(s,t,{get:e[t],enumerable:!0})};var D=(s,e,t)=>{if(e!=null){typeof e!="object"&&typeof e!="function"&&ol("Object expected");var n,r;t&&(n=e[rl("asyncDispose")]),n===void 0&&(n=e[rl("dispose")],t&&(r=n)),typeof n!="function"&&ol("Object not disposable"),r&&(n=function(){try{r.call(this)}catch(o){return Promise.reject(o)}}),s.push([t,n,e])}else t&&s.push([t]);return e},Y=(s,e,t)=>{var n=typeof SuppressedError=="function"?SuppressedError:function(i,a,l,u){return u=Error(l),u.name="SuppressedError",u.error=i,u.suppressed=a,u},r=i=>e=t?new n(i,e,"An error was suppressed during disposal"):(t=!0,i),o=i=>{for(;i=s.pop();)try{var a=i[1]&&i[1].call(i[2]);if(i[0])return Promise.resolve(a).then(o,l=>(r(l),o()))}catch(l){r(l)}if(t)throw e};return o()};var w=Symbol.dispose??Symbol.for("Symbol.dispose");function ue(s,e,t){return Math.max(e,Math.min(s,t))}function ke(s,e){return s.reduce((t,n)=>t+e(n),0)}var Hd=new TextEncoder;function Vt(s){return typeof s=="string"?Hd.encode(s):s}var lo=65536,sl=new ArrayBuffer(lo),ao=0;function Kt(s){return s>lo/8?new Uint8Array(s):(ao+s>lo&&([sl,ao]=[new ArrayBuffer(lo),0]),ao+=s,new Uint8Array(sl,ao-s,s))}function gn(s){let e=Kt(s.length);return e.set(s),e}var Yd=new TextDecoder;function jt(s){return Yd.decode(s)}var k={side:2e3,levelBytes:16777216,collectionBytes:134217728,scriptBytes:134217728,dataSetBytes:1073741824,record:16777216,document:268435456,classBytes:1073741824,classFiles:5e5,handInBytes:134217728,handInFiles:2e4,moves:5e8,nesting:64,findingsPerFile:100,sarifResults:25e3};var De={line:1,column:1,endLine:1,endColumn:1},fr="\\uFFFD",Vd="save the file as UTF-8";function M(s,e){return{id:s,severity:"error",...e}}function ne(s,e){return{id:s,severity:"warning",playable:!0,...e}}function Kd({id:s,severity:e},{place:t,...n}){return{rule:s,severity:e,...n,...t}}function jd(s,e){let t=({severity:n})=>n==="error"?0:1;return s.length>e?s.toSorted((n,r)=>t(n)-t(r)).slice(0,e):s}var X=class{faulty=!1;#e;#t=[];#n;#r=0;constructor(e=[]){this.#e=e}ignores(e){return this.#e.includes(e.id)}ignore(e){this.#e.includes(e)||(this.#e=[...this.#e,e])}add(e,t){if(e.playable||(this.faulty=!0),this.ignores(e))return;this.#r++,this.#n??=new Map;let n=this.#n.get(e)??0;if(n===k.findingsPerFile)return;this.#n.set(e,n+1);let r=Kd(e,t()),{excerpt:o,line:i,help:a}=r,l=o?.lines[i-o.firstLine]?.includes(fr);this.#t.push(l?{...r,help:`${Vd}; ${a}`}:r)}offerFix(e,t){let n=({rule:o})=>e.some(({id:i})=>i===o),r=this.#t.some(n)&&t();r&&(this.#t=this.#t.map(o=>n(o)?{...o,fix:r}:o))}list(){if(this.#r===0)return[];let e=(t,n)=>t.line-n.line||t.column-n.column;return jd(this.#t.toSorted(e),k.findingsPerFile).sort(e)}toError(){let e=this.list().find(({severity:n})=>n==="error"),t=`line ${e?.line}, column ${e?.column}`;return new SyntaxError(e&&`${t}: ${e.message}; ${e.help}`)}get hasError(){return this.#t.some(({severity:e})=>e==="error")}get isEmpty(){return this.#r===0}get omitted(){return Math.max(0,this.#r-k.findingsPerFile)}};var We=["left","up","right","down"],xn=[{x:-1,y:0},{x:0,y:-1},{x:1,y:0},{x:0,y:1}],ut=0,ct=1,Xt=2,He=3,uo=4,wn=5;function ei(s){return s.filter(e=>e<We.length).length}function vn(s,e,t){return s[t]-e[t]||s.moves+s.pushes-e.moves-e.pushes}var E=35,v=46,Xd=[];function be(s){return Xd[s]??=Int32Array.of(-1,-s,1,s)}function B(s,e){return{x:s%e,y:Math.floor(s/e)}}function Sn({x:s,y:e}){return`(${s}, ${e})`}function qt(s,e,t){return Number.isInteger(e)&&Number.isInteger(t)&&e>=0&&t>=0&&e<s.width&&t<s.height}function co({width:s,height:e},t){return t<s||t>=(e-1)*s||(t+1)%s<2}function Rt({width:s,height:e,cells:t}){let n=jt(t),r=[];for(let o=0;o<e;o++)r.push(n.slice(o*s,(o+1)*s));return r}function Ie({cells:s},e){let t=[];for(let n=0;n<s.length;n++)e(s[n],n)&&t.push(n);return t}function Tt(s,e,t){let n=s.cells.slice();for(let r of e)n[r]=t;return{width:s.width,height:s.height,cells:n}}function Be(s,e,t){return Math.abs(s%t-e%t)+Math.abs((s/t|0)-(e/t|0))}var Lt=new Int32Array(0);function et(s,e,t){let{width:n}=s,r=(s.height-1)*n,o=t?s.cells.map(l=>t(l)?v:E):s.cells;Lt.length<o.length&&(Lt=new Int32Array(o.length));let i=Kt(o.length),a=-1;i[Lt[0]=e]=1;for(let l=0,u=1;l<u;l++){let c=Lt[l],d=c%n,h=d>0?c-1:c,m=d<n-1?c+1:c,p=c>=n?c-n:c,f=c<r?c+n:c;a<0&&(m-h<2||f-p<2*n)&&(a=c),!i[h]&&o[h]!==E&&(i[Lt[u++]=h]=1),!i[p]&&o[p]!==E&&(i[Lt[u++]=p]=2),!i[m]&&o[m]!==E&&(i[Lt[u++]=m]=3),!i[f]&&o[f]!==E&&(i[Lt[u++]=f]=4)}return{arrivals:i,exit:a}}function qd(s,e,t,{arrivals:n}){let r=be(t),o=[];for(let i=s;i!==e;i-=r[n[i]-1])o.push(n[i]-1);return o.reverse()}function ho(s,e,t){let n=s.cells.slice(),r=e;for(let o of qd(t.exit,e,s.width,t))r!==e&&(n[r]="<^>v".charCodeAt(o)),r+=be(s.width)[o];return{...s,cells:n}}function il({width:s,cells:e},t){let n=t%s;return[n>0?t-1:-1,n<s-1?t+1:-1,t-s,t+s].filter(r=>r>=0&&r<e.length)}function al(s,e){let[t,n]=[0,s];for(;t<n;){let r=t+n>>1;e(r)?t=r+1:n=r}return t}function q(s){return String(s).replace(/(?<!\\.\\d*)\\B(?=(\\d{3})+\\b)/g,",")}function ti(s){return s+(/(x|sh|ch)$/.test(s)?"es":"s")}function I(s,e){return`${q(s)} ${s===1?e:ti(e)}`}function Jt(s,e="or"){return s.length<2?s.join(""):`${s.slice(0,-1).join(", ")} ${e} ${s.at(-1)}`}function _(s){return`\\`${s.length>48?`${s.slice(0,45).toWellFormed()}...`:s}\\``}function ll(s,e){return s.match(new RegExp(`\\\\S.{0,${e-1}}(?=\\\\s|$)|\\\\S{${e}}`,"gsu"))??[]}function ul(s){return s.split(/[\\s,]+/).filter(Boolean)}function cl(s,e,t){if(s===e)return!0;if(t===0||Math.abs(s.length-e.length)>t)return!1;let n=0;for(;s[n]===e[n];)n++;let r=(i,a)=>cl(s.slice(n+i),e.slice(n+a),t-1),o=s[n]===e[n+1]&&s[n+1]===e[n];return r(1,1)||r(1,0)||r(0,1)||o&&r(2,2)}function ni(s,e,t=s.length>4?2:1){for(let n=0;n<=t;n++){let r=e.find(o=>cl(s.toLowerCase(),o.toLowerCase(),n));if(r!==void 0)return r}}function Ye(s,e,t){let n=e.find(r=>s.replace(/^-+/,"").length>2&&r.startsWith(s))??ni(s,e);return n!==void 0?`did you mean \\`${n}\\`?`:t??`use ${Jt(e.map(r=>`\\`${r}\\``))}`}var Jd=/[\\p{Cc}\\p{Cs}\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]/u,Zd=/(?<=##(?:vso)?)\\[|:(?<=^\\s*:)(?=:[^\\s:])/,kb=new RegExp(`${Jd.source}|${Zd.source}`,"gu");var R=v,he=64;function An(s){let e=new Uint8Array(128);for(let t of s)e[t.charCodeAt(0)]=e[t.toLowerCase().charCodeAt(0)]=t.charCodeAt(0);return e}function T(s,e="dozo validate level.txt"){let[t]=/level\\.\\w+/.exec(e)??[""];return{files:{[t]:`${s.replaceAll(" / ",`\n`)}\n`},run:e}}function ce(s){let e="#".repeat(s.length);return`Dim ${s.length} 3 / ${e} / ${s} / ${e}`}var me=ce("#@R.RR#"),ri="####### / #@R.RR# / #######",dl="Game: connect / Dim 4 4 / .... / .... / .... / ....",oe=T(me);function J(s,e="",t=me){return{files:{...T(t).files,"level.moves":s},run:`dozo replay level.moves ${e}`.trim()}}var L={missingHeader:M("missing-header",{summary:"The level has no `Dim` line.",details:"`Dim WIDTH HEIGHT` parts the notes above it from the rows below it.",bad:T(ri),good:oe}),badHeader:M("bad-header",{summary:"A `Dim` line or a key has a bad value.",details:"`Dim` stands once, with two positive whole numbers. A known key must have a value that it can take. In a script an unknown key is an error too, so that a mistyped `Expect` cannot pass.",bad:T(`Dim 7 / ${ri}`),good:oe}),dimMismatch:M("dim-mismatch",{summary:"The rows agree with each other, but not with `Dim`.",details:"`Dim` gives the width first, then the height.",bad:T(`Dim 3 7 / ${ri}`),good:oe}),rowLength:M("row-length",{summary:"A row is not as long as the others.",details:"A board is a rectangle. Fill the space outside the walls with `.`.",bad:T("Dim 7 3 / ####### / #@R.RR# / ######"),good:oe}),unknownCell:M("unknown-cell",{summary:"A row holds a character that is no cell of its game.",details:"The usual causes are a space meant as floor, Sokoban\'s `$`, `*` and `+`, a word processor\'s `\\u2026`, a note in the margin, and an invisible character.",bad:T(ce("#@R RR#")),good:oe}),tooLarge:M("too-large",{summary:"A file, a board or a script is past a limit.",details:"A side is at most 2,000 cells, or 100 in Connect X. A level is at most 16 MiB, a collection 128 MiB. A script is at most 128 MiB, 500 million moves and 64 brackets deep.",bad:J("9999(9999(9999r))"),good:J("r")}),unreadable:M("unreadable",{summary:"A file is not text, or cannot be read.",details:"Files may be UTF-8, or UTF-16 with its byte order mark. A script\'s `Level` is a path from the script\'s own folder.",bad:J(`Level: levle.txt\nr`),good:J(`Level: level.txt\nr`)}),mergeConflict:M("merge-conflict",{summary:"A level file holds the markers of a merge conflict.",details:"Both sides could be read as notes or as levels, so none of the file is checked.",bad:T(`<<<<<<< HEAD / Par: 1 / ======= / Par: 2 / >>>>>>> other / ${me}`),good:T(`Par: 1 / ${me}`)}),misspeltKey:ne("misspelt-key",{summary:"A key is one slip away from a known one.",details:"An unknown key is kept but has no effect, and a line with no colon is only a note.",bad:T(`Parr: 1 / ${me}`),good:T(`Par: 1 / ${me}`)}),badMove:M("bad-move",{summary:"A script holds something that is no move.",details:"A count comes before its move, brackets must match, and a comment starts with `#` or `;`. Nothing is played until the whole script is sound.",bad:J("r2"),good:J("2r")}),doubtfulMove:M("doubtful-move",{summary:"A script can be read in two ways.",details:"In `1 left` and `2 right`, the numbers may count moves or number them. In `<RR>`, the arrows may be moves or brackets. Nothing is played until only one reading is left.",bad:J(`1 left\n2 right\n3 right`),good:J(`1. left\n2. right\n3. right`)}),mixedNotation:M("mixed-notation",{summary:"A script has both `lurd` and `wasd` moves.",details:"`d` is down in one and right in the other, so a script must keep to one of them.",bad:J("wr"),good:J("wd")}),illegalMove:M("illegal-move",{summary:"A Connect X move names a column that is full or missing.",details:"Columns count from 1. On a board up to 9 wide, each digit is one move.",bad:J("11111","",dl),good:J("11112","",dl)})};var hl={" ":"a space","	":"a tab","\\xA0":"a no-break space (U+00A0)","\\xAD":"a soft hyphen (U+00AD)","\\u200B":"a zero-width space (U+200B)","\\uFEFF":"a byte order mark (U+FEFF)","`":"a backtick",[fr]:"a byte that is not UTF-8"};function mo(s){return/^[\\p{C}\\p{Z}\\p{M}\\p{Default_Ignorable_Code_Point}]/u.test(s)}function ml(s){return`U+${s.codePointAt(0)?.toString(16).toUpperCase().padStart(4,"0")}`}function dt(s){return Object.hasOwn(hl,s)?hl[s]:mo(s)?`the invisible character ${ml(s)}`:_(s)+(s>"~"?` (${ml(s)})`:"")}function br(s){return s===32||s===9||s===160}function Ve(s){let e=0;for(;e<s.length&&br(s.charCodeAt(e));)e++;return e}function Z(s){let e=Ve(s),t=s.length;for(;t>e&&br(s.charCodeAt(t-1));)t--;return t-e===s.length?s:s.slice(e,t)}function ht(s){return s.split(s.includes("\\r")?/\\r\\n?|\\n/:`\n`)}function _e(s){return/^(`{3,}|~{3,})[ \\t]*[\\w-]*$/.test(s)}function En(s){return Object.entries(s).flatMap(([e,t])=>t===void 0?[]:`${e}: ${ht(String(t)).join(" ")}`)}var fo=2,Qd=8;function po(s){let e=s.slice(0,Qd).map(dt);return`the board is drawn in other symbols: ${Jt(e,"and")}`}var Ke=10,ye=13,oi=240,fl=8192,pl={offset:0,line:1,column:1},Ce=class{bytes;#e=pl;constructor(e){this.bytes=e}text(e,t){return jt(this.bytes.subarray(e,t))}raw(e,t){let n="";for(let r=e;r<t;r+=fl){let o=this.bytes.subarray(r,Math.min(t,r+fl));n+=Reflect.apply(String.fromCharCode,void 0,o)}return n}*lines(e=0,t=this.bytes.length){for(;;){let n=this.lineEnd(e,t-e);if(yield{start:e,end:n},n>=t)return;e=this.nextLine(n)}}lineStart(e,t){let{bytes:n}=this,r=Math.max(0,e-t);for(;e>r&&n[e-1]!==Ke&&n[e-1]!==ye;)e--;return e}lineEnd(e,t=this.bytes.length){let{bytes:n}=this,r=Math.min(n.length,e+t);for(;e<r&&n[e]!==Ke&&n[e]!==ye;)e++;return e}nextLine(e){let t=this.bytes[e]===ye&&this.bytes[e+1]===Ke?2:1;return Math.min(this.bytes.length,e+t)}get usualLineEnd(){let e=this.lineEnd(0);return this.raw(e,this.nextLine(e))||`\n`}editsTo({start:e,end:t},n){return this.raw(e,t)===n?[]:[{start:e,end:t,text:n}]}characterLength(e){let t=this.bytes[e],n=t>=240?4:t>=224?3:t>=194?2:1;for(let r=1;r<n;r++)if((this.bytes[e+r]&192)!==128)return 1;return n}place(e,t){let{line:n,column:r}=this.#n(e),o=Math.min(t,this.lineEnd(e,oi)),i=this.text(this.#t(this.lineStart(e,oi)),e),a=this.text(e,o),l=this.text(o,this.#t(this.lineEnd(o,oi))),u={line:0,start:i.length,end:i.length+a.length},c=ii(Pt([i+a+l],u),n-1);return{...c,column:r,endColumn:r+c.endColumn-c.column}}#t(e){let t=e+3;for(;e<t&&(this.bytes[e]&192)===128;)e++;return e}#n(e){let{bytes:t}=this,{offset:n,line:r,column:o}=e<this.#e.offset?pl:this.#e;for(;n<e;){let i=t[n];i===Ke||i===ye?(n=this.nextLine(n),r++,o=1):(n+=i<128?1:this.characterLength(n),o++)}return this.#e={offset:n,line:r,column:o},this.#e}},yr=100,si=15;function Pt(s,{line:e,start:t,end:n},r=e,o=e){let i=Math.max(r,Math.min(e-(si>>1),o-si+1)),a=Math.min(o,i+si-1),l=t<yr-10?0:t-yr/2,u=l>0?"...":"",c=h=>u+h.slice(l,l+yr).toWellFormed()+(h.length>l+yr?"...":""),d=1+bl(s[e],0,t);return{line:e+1,column:d,endLine:e+1,endColumn:d+Math.max(1,bl(s[e],t,n)),excerpt:{firstLine:i+1,lines:s.slice(i,a+1).map(c),markStart:u.length+t-l,markEnd:u.length+Math.min(n-l,yr)}}}function je(s,e){let t=s[e].trimEnd();return Pt(s,{line:e,start:t.length-t.trimStart().length,end:t.length})}function bl(s,e,t){let n=0;for(let r=e;r<t;r++)(s.charCodeAt(r)&64512)!==56320&&n++;return n}function ii(s,e){let{line:t,endLine:n,excerpt:r}=s;return{...s,line:t+e,endLine:n+e,excerpt:r&&{...r,firstLine:r.firstLine+e}}}function eh(s){let e=new Uint8Array(s.length);for(let t=0;t<s.length;t++)e[t]=s.charCodeAt(t);return e}function bo(s){let e=s.includes("\\xA0")&&jt(eh(s)).includes(fr),t=s.length;for(;;)if(s[t-1]===" "||s[t-1]==="	")t--;else if(s[t-1]==="\\xA0"&&s[t-2]==="\\xC2"&&!e)t-=2;else return s.slice(0,t)}var th=/^([\\p{L}\\ufffd][\\p{L}\\p{N}\\ufffd \\t\\u00a0_\'()/-]{0,63}):(.*)$/su,nh=/^dim(?![a-z_-])/i,rh=/^dim[^\\da-z\\xc0-\\uffff]*[a-z\\xc0-\\uffff]/i,oh=/^(?!#+ \\p{L})[#.@]|^[A-Z\\d]+([#.@]\\S*)?$/u;function gl(s,e){let t=ht(s),n={lines:t,entries:[],notes:[],rows:[],dims:[]},r=sh(t),[o,i]=r<0?ah(t):[r+1,t.length];for(let a=0;a<t.length;a++){let l=Z(t[a]);if(l===""||l[0]===";")continue;let u=a>=o&&a<=i;if(u&&l[0]<"A")n.rows.push(a);else if(a===r||u&&ih(l)){if(n.dims.push(a),n.rows.length>0)return lh(n)}else if(!_e(l)){let c=th.exec(l);c?n.entries.push({line:a,key:uh(c[1]),value:c[2].trim()}):u&&!e(l)?n.rows.push(a):n.notes.push(a)}}return n}function sh(s){let e=-1;for(let t=0;t<s.length;t++){let n=Z(s[t]);if(nh.test(n)){if(!rh.test(n)&&n.length>3)return t;e<0&&(e=t)}}return e}function ih(s){return/^dim[\\s:]+\\d/i.test(s)}function ah(s){let e=t=>oh.test(Z(t));return[s.findIndex(e),s.findLastIndex(e)]}function lh(s){let e=s.rows[s.rows.length-1];return{...s,entries:s.entries.filter(({line:t})=>t<e)}}function uh(s){return s.trim().replace(/\\s+/g," ")}var gr=class{entries;#e;#t;constructor(e,t){this.entries=e.entries,this.#e=e,this.#t=t}all(e){return this.entries.filter(t=>t.key.toLowerCase()===e.toLowerCase())}single(e){let t=this.all(e),n=t[0];for(let r of t)r.value.toLowerCase()!==n.value.toLowerCase()&&this.reject(r,`\\`${e}\\` is ${_(r.value)} here, but ${_(n.value)} on line ${n.line+1}`,"keep one of the two lines");return n}number(e,t,n,r){let o=this.single(e);if(!o)return;let i=/^\\d+$/.test(o.value)?Number(o.value):NaN;if(i>=t&&i<=n)return i;this.reject(o,`\\`${e}\\` is ${o.value?_(o.value):"empty"}, not a whole number from ${t} to ${q(n)}`,`write digits only, as in \\`${e}: ${r}\\``)}reject(e,t,n){this.#t.add(L.badHeader,()=>({message:t,help:n,place:this.placeOf(e)}))}placeOf({line:e,value:t}){let{lines:n}=this.#e;if(t==="")return je(n,e);let r=n[e].lastIndexOf(t);return Pt(n,{line:e,start:r,end:r+t.length})}checkSpelling(e){let{lines:t,entries:n,notes:r}=this.#e,o=e.map(({name:i})=>i);for(let{key:i,line:a}of n){let l=i.replace(/ .$/,""),u=ni(l,o,1);u===void 0||u.toLowerCase()===l.toLowerCase()||this.#t.add(L.misspeltKey,()=>({message:`${_(i)} is not a known key, so it has no effect`,help:`did you mean \\`${u}${i.slice(l.length)}\\`?`,place:je(t,a)}))}for(let i of r){let a=Z(t[i]);e.some(({bare:l})=>l?.test(a))&&this.#t.add(L.misspeltKey,()=>({message:`${_(a)} has no colon, so it is a note and has no effect`,help:`write ${_(a.replace(/^(\\w+(?: [a-z]\\b(?=.))?)[\\s=]*/i,"$1: "))}`,place:je(t,i)}))}}},ch=/^dim(?:\\s*:\\s*|\\s+)(\\d+)(?:\\s*[x\xD7,]\\s*|\\s+)(\\d+)$/i;function Mt({width:s,height:e}){return`Dim ${s} ${e}`}function yo({lines:s,dims:e},t,n){if(e.length===0)return;for(let l=1;l<e.length;l++)n.add(L.badHeader,()=>({message:`a second \\`Dim\\` line; the first is line ${e[0]+1}`,help:"a file holds one level: remove this line, or move its level to another file",place:je(s,e[l])}));let r=Z(s[e[0]]),o=ch.exec(r),i=Number(o?.[1]),a=Number(o?.[2]);if(!(i>0&&a>0)){n.add(L.badHeader,()=>({message:`${_(r)} does not give two positive whole numbers`,help:"write the width, then the height, and nothing else, as in `Dim 12 5`",place:je(s,e[0])}));return}return i>t||a>t?(n.add(L.tooLarge,()=>({message:`${_(r)} is too large a board`,help:`a side of the board can be at most ${q(t)}`,place:je(s,e[0])})),"too-large"):e.length===1?{width:i,height:a}:void 0}function ai({lines:s,rows:e},t){return{message:s.some(n=>n.trim())?"there is no `Dim` line":"the file is empty",help:t?`add \\`${Mt(t)}\\` above the rows; \\`dozo fmt --fix\\` does so where the size is beyond doubt`:"a level is a line `Dim WIDTH HEIGHT`, then its rows",place:t?je(s,e[0]):De}}function li({lines:s,dims:e},t,n){let r=(a,l)=>({message:`\\`Dim\\` says ${t.width} wide and ${t.height} high, but ${a}`,help:l,place:je(s,e[0])});if(!n)return r("no rows follow it","put the rows below this line");let o=`the board has ${I(n.height,"row")} of ${I(n.width,"cell")}`,i=`write \\`${Mt(n)}\\``;return t.width===n.height&&t.height===n.width?r(`${o}: width and height are swapped`,`the width comes first: ${i}`):r(o,`${i}, or mend the rows`)}var yl=200;function xl(s){return[109,77].some(e=>{for(let t=s.indexOf(e,2);t>=0;t=s.indexOf(e,t+1)){if((s[t-1]|32)!==105||(s[t-2]|32)!==100)continue;let n=new Ce(s),r=n.text(n.lineStart(t,yl),n.lineEnd(t,yl));if(/^\\s*dim[\\s:]*\\d/i.test(r))return!0}return!1})}var xr=class{texts;doubtful=new Set;grid;sketch;cutShort=!1;indent;syntax;#e;constructor(e,t){[this.#e,this.syntax]=[e,t],this.indent=dh(e),this.texts=e.rows.map(n=>{let r=e.lines[n];return r.slice(this.indent,Ve(r))+Z(r)})}place({x:e,y:t},n=1,r){let{rows:o}=this.#e,{lines:i}=this.#e,a=Math.min(this.indent,Ve(i[o[t]]))+e;if(r){let l=[...i];o.forEach((u,c)=>l[u]=i[u].slice(0,this.indent)+r[c]),i=l}return Pt(i,{line:o[t],start:a,end:a+n},o[0],o.at(-1))}};function ci(s,e,t){let n=yo(s,e.maxSide,t);if(n==="too-large")return;let r=s.dims.length>0;if(s.rows.length===0){r?n&&t.add(L.dimMismatch,()=>li(s,n)):t.add(L.missingHeader,()=>ai(s));return}let o=new xr(s,e);if(mh(o,t))return;let{texts:i,doubtful:a}=o,l=fh(i,n);if(o.sketch={width:l,height:i.length,cells:ph(o,l)},!yh(o,r,t)){for(let u of a)i[u]=gh(o,u,l,t);if(!(a.size===i.length&&/^\\S( \\S)+$/.test(i[0]))){if(a.size>0&&[...a].some(u=>i[u].includes(" "))&&s.rows.forEach((u,c)=>s.lines[u]!==i[c]&&a.add(c)),i.every(u=>u.length===l)&&(o.grid=o.sketch),r||t.add(L.missingHeader,()=>ai(s,o.sketch)),(o.grid||bh(o,l,t))&&n){let u=i.length-a.size,c=Math.max(u,Math.min(n.height,i.length)),d={width:u>0?l:n.width,height:c};(d.width!==n.width||c!==n.height)&&(t.add(L.dimMismatch,()=>li(s,n,d)),o.cutShort=l===n.width&&c<n.height)}return o}}}function dh({lines:s,rows:e}){let t=1/0;for(let n of e){let r=Ve(s[n]);r>=t||(t===1/0||!/^\\s*\\p{L}+\\s/u.test(s[n]))&&(t=r)}return t}var hh=1e6;function mh(s,e){let{texts:t,syntax:{maxSide:n}}=s,r=t.length>n,o=a=>a.length>n&&(a.length>hh||!/\\S\\s/.test(a.slice(0,n+1))),i=r?n:t.findIndex(o);return i<0?!1:(e.add(L.tooLarge,()=>({message:r?`the board has ${I(t.length,"row")}`:`this row has ${I(t[i].length,"cell")}`,help:`a side of the board can be at most ${q(n)}`,place:s.place({x:r?0:n,y:i})})),!0)}function fh(s,e){if(e&&s.some(n=>n.length===e.width))return e.width;let t=new Map;for(let n of s){let r=n.search(/(?<=\\S)\\s|$/);t.set(r,(t.get(r)??0)+1)}return[...t].reduce((n,r)=>r[1]>n[1]?r:n)[0]}function ph({texts:s,doubtful:e,syntax:{symbols:t}},n){let r=Kt(n*s.length).fill(R);for(let o=0;o<s.length;o++){let i=s[o];for(let a=0;a<i.length;a++){let l=i.charCodeAt(a),u=l<t.length?t[l]:0;u===0&&e.add(o),a<n&&(r[o*n+a]=u||E)}}return r}function bh(s,e,t){let r=[...s.texts.keys()].filter(o=>!s.doubtful.has(o)).filter(o=>s.texts[o].length!==e);for(let o of r){let{length:i}=s.texts[o],a=Math.abs(i-e);t.add(L.rowLength,()=>({message:`this row has ${I(i,"cell")}, but the board is ${q(e)} wide`,help:o===s.texts.length-1&&/^[lurd]+$/i.test(s.texts[o])?"if these are moves, put them in a script beside the level":i<e?`add ${I(a,"cell")}; \\`.\\` is an empty one`:`remove ${I(a,"cell")}`,place:s.place({x:Math.min(i,e),y:o},i<e?1:a)}))}return r.length===0}function yh(s,e,t){let{symbols:n,legend:r}=s.syntax;if(s.doubtful.size===0)return!1;let o=[...s.doubtful].flatMap(c=>{let d=s.texts[c];return[.../^ *(\\S).*\\1$/u.test(d)&&!ui(d)&&!/^\\S([\\t,;]\\S)+$/.test(d)&&!/^#( #)+$/.test(s.texts[0])?d.matchAll(/(.)\\1*/gu):[]].filter(([m])=>!n[m.charCodeAt(0)]).map(({0:{length:m},1:p,index:f})=>({symbol:p,x:f,y:c,length:m}))}),i=[...new Set(o.map(({symbol:c})=>c))].filter(c=>c!==" "),a=!s.texts.some(c=>c.includes("@")),l=e?fo:a&&i.length>0?0:1;if(o.length<=l||e&&i.some(mo))return!1;let u=o.find(({symbol:c})=>c===i[0])??o[0];return t.add(L.unknownCell,()=>({message:i.length===0?"the board has spaces for its empty cells":po(i),help:i.length===0?"write `.` for each empty cell, inside and outside the walls":i.length===1&&e?vl(i[0],!1,r):`${r}; a Sokoban level has no \\`Dim\\`, and uses \\`#@$.*+\\` with spaces for floor; \\`--cells\\` reads one in other symbols`,place:s.place(u,u.length)})),!0}function ui(s){return/\\p{Ll}{2}/u.test(s.replace(/[rbxo]/g,""))}function gh(s,e,t,n){let{syntax:r}=s,o=s.texts[e],i=wl(o,t);if(i)return i===wl(s.texts[e-1]??"",t)||n.add(L.unknownCell,()=>({message:`${dt(i)} stands between the cells, from this row on`,help:"write each row\'s cells with nothing between them; `--cells` reads Sokoban with gaps",place:s.place({x:1,y:e},1)})),o;let a=xh(o,t),l=o.slice(0,a);for(let u=0;u<l.length;){let c=u;if(r.symbols[l.charCodeAt(u)]){u++;continue}let d=String.fromCodePoint(l.codePointAt(u)??0);for(;l.startsWith(d,u);)u+=d.length;n.add(L.unknownCell,()=>({message:`${dt(d)} is not a cell`,help:vl(d,c===0,r.legend),place:s.place({x:c,y:e},u-c)}))}return a<o.length&&n.add(L.unknownCell,()=>({message:`${_(o.slice(a).trim())} `+(a===0?"is not a row of cells":"is a note in the margin, not cells"),help:"move it above `Dim`, or to a line of its own that starts with `;`",place:s.place({x:a,y:e},o.length-a)})),l}function xh(s,e){let t=r=>2*r.replace(/[^#.@]/g,"").length>=r.length,n=s.slice(0,e);return br(s.charCodeAt(e))&&!/\\s$/.test(n)&&(t(n)||!ui(n))?e:ui(s)&&!t(s)?0:s.length}function wl(s,e){let t=/^\\S([ \\t,;])\\S(?:\\1\\S)+$/.exec(s)?.[1];return t===" "&&s.length===e?void 0:t}function vl(s,e,t){return br(s.charCodeAt(0))?`write \\`.\\` for an empty cell${e?", and indent all rows alike":""}`:mo(s)?"delete it; it often comes with text copied from a web page":s==="\\u2026"?"a word processor made this from three dots: write `...`":"$*+".includes(s)?`that is Sokoban\'s notation; ${t}`:t}var go="Write each step as `l`, `u`, `r` or `d`, for left, up, right or down, as in `rrdl`.";function di(s,e,t,n){return{index:n,check(r){return r.add(s,()=>e),{game:t}}}}var Ee={noPlayer:M("no-dozo",{summary:"The board has no `@`.",details:"`@` marks where the player starts.",bad:T(ce("#.R.RR#")),good:oe}),multiplePlayers:M("multiple-dozos",{summary:"The board has more than one `@`.",details:"There is one player.",bad:T(ce("#@R@RR#")),good:oe}),openBoard:M("open-board",{summary:"The player can reach the edge of the board.",details:"Walls must close the room. Boxes do not, since they move. A diagonal gap does not leak, and cells outside the walls may be empty.",bad:T("Dim 7 3 / ###.### / #@R.RR# / #######"),good:oe}),sealedBox:ne("sealed-box",{summary:"A box is walled off from the player.",details:"Neither the player nor another box can ever touch it, so the level cannot be solved.",bad:T(ce("#@R.RR#R#")),good:oe})};function xo(s,e,t,n){return t?{message:`${s} stands on the edge of the board`,help:"surround the room with `#`"}:{message:`${s} can reach the edge of the board at ${Sn(e)}`,help:`close the gap with \\`#\\`${n}`}}function wo(s,e,t,n){for(let r of new Set(ul(s.toLowerCase()))){let o=e.find(i=>i.id===r);if(o)o.severity==="error"&&!o.intended?n(`\\`${r}\\` is an error, which a level cannot ignore`,"`Ignore` takes warnings, and `unsolvable`"):t.ignore(r);else{let i=Ye(r,e.map(({id:a})=>a),"`dozo explain` lists the rules");n(`${_(r)} is not a rule`,i)}}}function Sl(s,e,{grid:t,indent:n,keys:r}){let o=[...s.lines()],i=wh(e),a=Rt(t),l=new Map(e.rows.map((c,d)=>[c,a[d]]));l.set(e.dims[0],Mt(t));let u=(c,d)=>bo(s.raw(o[c].start,o[c].end)).replace(new RegExp(`^(?:[ \\\\t\\\\xa0]|\\\\xc2\\\\xa0){0,${d}}`),"");for(let{line:c,key:d,value:h}of e.entries){let m=u(c,Ve(e.lines[c])),[,p="",f=""]=/^(\\w+)( \\w)?$/.exec(d)??[],b=r.find(({name:g})=>g.toLowerCase()===p.toLowerCase()),y=b?.bare?h:m.replace(/^[^:]*:(?:[ \\t]|\\xc2\\xa0)*/,"");l.set(c,b?`${b.name}${f.toUpperCase()}:${y&&` ${y}`}`:m)}return o.flatMap(({start:c,end:d},h)=>{let f=Z(e.lines[h])===""||i.includes(h)?"":`${l.get(h)??u(h,n)}\n`;return s.editsTo({start:c,end:s.nextLine(d)},f)})}function wh({lines:s,dims:e,rows:t}){let n=[...s.keys()].filter(l=>_e(Z(s[l]))),r=n.filter(l=>l<e[0]),o=r.length%2===1?r[r.length-1]:void 0,i=n[r.length];return o===void 0||!(i>t[t.length-1])?[]:/^[`~]+(\\s*(text|txt|plain\\w*)|[a-z]*)$/.test(Z(s[o]))&&/^[`~]+$/.test(Z(s[i]))?[o,i]:[]}function Al(s,{dims:e,entries:t},n){let r=t.filter(({key:d})=>d.toLowerCase()==="par"),o=[...s.lines()],i=d=>s.raw(o[d].start,o[d].end);if(r.length>0)return r.flatMap(({line:d})=>s.editsTo(o[d],i(d).replace(/\\d+/,String(n))));let{start:a,end:l}=o[e[0]],u=i(e[0]).replace(/dim.*/is,""),c=s.raw(l,s.nextLine(l));return[{start:a,end:a,text:`${u}Par: ${n}${c}`}]}var Zt=32,vh=/^dim[\\s\\d:x\xD7,.-]*$/i;function El(s,e,t){let{lines:n,dims:r,rows:o}=e;if(o.length===0||r.length>1)return;let i=new xr(e,t),a=Eh(i);if(!a)return;let l=yo(e,t.maxSide,new X),u=l==="too-large"?void 0:l,c=a.cells.indexOf(he),d=c<0?void 0:et(a,c),h=d?.exit===-1?d.arrivals:void 0;if(Sh(e,i,a,u,h))return;let m=[...s.lines()],p=" ".repeat(i.indent),f=[],b=[],y=Mt(a);if(r.length===0){let{start:x}=m[o[0]];f.push(`added \\`${y}\\``),b.push({start:x,end:x,text:p+y+s.usualLineEnd})}else(!u||Mt(u)!==y)&&vh.test(Z(n[r[0]]))&&(f.push(`changed \\`${Z(n[r[0]])}\\` to \\`${y}\\``),b.push({...m[r[0]],text:p+y}));let g=Ie(a,(x,S)=>x===Zt&&!h?.[S]);if(g.length>0){let x=Rt(Tt(a,g,R));f.push(`wrote \\`.\\` in ${I(g.length,"blank cell")} outside the walls`),b.push(...o.map((S,A)=>({...m[S],text:p+x[A]})))}return b.length>0?{changes:f,edits:b}:void 0}function Sh({lines:s,dims:e,rows:t,notes:n},{texts:r},o,i,a){let l=o.cells.includes(Zt);if(l){let u=r.filter(d=>d.trim().length===i?.width).length,c=i&&i.width<o.width&&2*u>o.height;if(!a||c||Ah(o,a))return!0}return e.length===0&&n.some(u=>u>t[0])?!0:i?.height===o.height?!1:[r[0],r[o.height-1]].some(u=>!/[#.@]/.test(u))||s.slice(t[0],t.at(-1)).some(u=>u.trim()==="")?!0:i?.width===o.width&&(!a||l)}function Ah({width:s,cells:e},t){let n=o=>!!t[o]||e[o]===he,r=new Set;return e.forEach((o,i)=>n(i)&&r.add(Math.floor(i/s))),e.some((o,i)=>{if(o!==Zt||n(i)||!r.has(Math.floor(i/s)))return!1;let[a,l]=[i-s,i+s];return e[a]!==Zt&&e[l]!==Zt||[a-1,a+1,l-1,l+1].some(n)})}function Eh({texts:s,syntax:{symbols:e,maxSide:t}}){let n=s.reduce((i,{length:a})=>Math.max(i,a),0);if(Math.max(n,s.length)>t)return;let o=Vt(s.map(i=>i.padEnd(n)).join("")).map(i=>i===Zt?Zt:e[i]??0);return o.includes(0)?void 0:{width:n,height:s.length,cells:o}}var Ol="dozo",Oh=[L.missingHeader,L.badHeader,L.dimMismatch,L.rowLength,L.unknownCell];function wr(s){return"cells"in s}var hi;function Ll(s){if(hi)return hi;let e=s.games.map(({name:n})=>n).join("|"),t=s.rules.map(({id:n})=>n).join("|");return hi=[{name:"Title"},{name:"Author"},{name:"Name"},{name:"Game",bare:new RegExp(`^game[\\\\s=]+(${e})$`,"i")},{name:"Par",bare:/^par[\\s=]+\\d+$/i},{name:"Ignore",bare:new RegExp(`^ignore[\\\\s=]+(${t})\\\\b`,"i")},...s.games.filter(wr).flatMap(n=>n.keys)]}function mi(s,e){let t=Ll(e);return gl(jt(s),n=>t.some(({bare:r})=>r?.test(n)))}function Lh(s,e){let t=Rl(new gr(s,new X),e),n=t&&ci(s,t.cells,new X),r=n?.sketch;return r&&{grid:r,placeOfCell:o=>n.place(B(o,r.width))}}function Rh({lines:s,entries:e,notes:t,rows:n,dims:r},o){let a=["Title","Name","Author","Note","Game","Par",...o.filter(wr).flatMap(({keys:d})=>d.map(({name:h})=>h))],l=new RegExp(`^(${a.join("|")})( \\\\w)?$`,"i"),u=e.some(({key:d})=>/^(title|name)$/i.test(d)),c=new Set([...n,...r,...e.filter(({key:d})=>l.test(d)).map(({line:d})=>d),...u?[]:t.slice(0,1)]);return s.filter((d,h)=>!c.has(h)).map(d=>d.trim()).filter(d=>d!==""&&!_e(d)).map(d=>d.replace(/^;\\s?/,""))}function Th(s,e,t){let n=Ll(e),r=mi(s,e),o=new gr(r,t);for(let b of o.all("Ignore"))wo(b.value,e.rules,t,o.reject.bind(o,b));o.checkSpelling(n);let i=Rl(o,e.games),a=i&&ci(r,i.cells,t);i&&t.faulty&&t.offerFix(Oh,()=>El(new Ce(s),r,i.cells));let l=i&&a&&i.check(a,o,t),u=o.number("Par",0,k.moves,12);if(!i||!a||!l||t.faulty)return{game:i};let{grid:c,notation:d,settings:h,start:m}=l,p=b=>o.all(b).map(({value:y})=>y).join(" ")||void 0,f={level:{grid:c,notation:d,settings:h,start:m,game:i,par:u,title:Ph(o,r),author:p("Author"),note:p("Note")},place:()=>je(r.lines,r.dims[0]),placeOfPar:()=>o.placeOf(o.all("Par")[0]),placeOfCell:b=>a.place(B(b,c.width)),editor(){let b=new Ce(s);return{source:b,tidy:()=>Sl(b,r,{grid:c,indent:a.indent,keys:n}),setPar:y=>Al(b,r,y)}}};return{game:i,file:f}}function Rl(s,e){let t=s.single("Game"),n=t?.value.toLowerCase()??Ol,r=e.find(o=>o.name===n);if(r&&wr(r))return r;if(t)if(r){let o=`remove the \\`Dim\\` line, and call the file NAME${r.format.extensions[0]}`;s.reject(t,`${r.title} has a file format of its own, with no \\`Dim\\``,o)}else{let o=e.filter(wr).map(({name:i})=>i);s.reject(t,`${_(t.value)} is not a game`,Ye(t.value,o))}}function Ph(s,{lines:e,notes:t}){let n=s.all("Title")[0]??s.all("Name")[0];return n?n.value||void 0:t.length>0?e[t[0]].trim().replace(/^#+\\s+/,""):void 0}var On={extensions:[".txt"],scriptExtensions:[],maxBytes:k.levelBytes,claims:()=>!1,recognises:xl,split:(s,e,t)=>[{board:()=>Lh(mi(s,t),t.games),comments:()=>Rh(mi(s,t),t.games),check:n=>Th(s,t,n)}],print:({game:s,title:e,par:t,settings:n},r)=>[...En({Title:e,Game:s.name===Ol?void 0:s.name}),...n,...En({Par:t}),Mt({width:r[0].length,height:r.length}),...r,""].join(`\n`),readBoard(s,e,{game:t,grid:n}){let r=[];for(let o of e){let i=Z(s.text(o.start,o.end));if(/^(;|#\\s)/.test(i))continue;let a=Z(i.split(/\\s[#;]/,1)[0]).toUpperCase(),l=o.start+s.raw(o.start,o.end).search(/[^ \\t\\xc2\\xa0]|$/),u=[...a].every(h=>wr(t)&&t.cells.symbols[h.charCodeAt(0)]>0),c=r.length<n.height&&a.length===n.width,d=u&&(c||/[#.@]/.test(a));r.push({text:a,start:l,end:l+a.length,line:o,sound:d})}return r},printRow:s=>s};function vo(s,e){let[t,n]=[void 0,0];if(s.texts.forEach((r,o)=>{for(let i=r.indexOf("@");i>=0;i=r.indexOf("@",i+1),n++){let a=t??={x:i,y:o};n!==0&&e.add(Ee.multiplePlayers,()=>{let{line:l,column:u}=s.place(a);return{message:`another \\`@\\`; the first is at line ${l}, column ${u}`,help:"keep one `@`, and write `.` for the others",place:s.place({x:i,y:o})}})}}),n>0)return n===1?t:void 0;e.add(Ee.noPlayer,()=>({message:"the board has no `@`",help:"write `@` in the cell where the player starts",place:s.place({x:0,y:0},s.texts[0].length)}))}var fi=class{message;help;fields;constructor(e,t,n={}){this.fields=n,this.message=e,this.help=t}},Vy=new fi(`the record is longer than ${q(k.record)} characters`,"put a large level in a file of its own, and write long runs of moves with counts");var Tl=JSON;function Pl(s){try{return/\\d{16}/.test(s)?Tl.parse(s,(e,t,{source:n})=>Number.isInteger(t)&&!Number.isSafeInteger(t)?Tl.rawJSON(n):t):JSON.parse(s)}catch{return}}function Ml(s){return s!=null&&s!==""}var Mh=["game","title","author","note","comments","settings","board","par"],kh=["id","solution",...Mh],Ky=new Set([...kh,"level","moves","expect","saved"]);function re(s){let e=s.pop();if(e===void 0)throw new RangeError("there is no step to undo");return e}function kl(s,e){for(let t of e)s.step(t);return s}var Oe=4,Ne=-1,vr=9;function ge(s){return s!==R&&s!==E&&s!==he}function Ln(s,e,t){return(Math.abs((s/t|0)-(e/t|0))+1)*(Math.abs(s%t-e%t)+1)}function pi(s,e,t,n){return Be(s,n,t)+Be(n,e,t)===Be(s,e,t)}function mt(s,e,t,n){let r=Math.min(s%t,e%t),o=Math.max(s%t,e%t);for(let i=Math.min(s,e)/t|0;i*t<=Math.max(s,e);i++)for(let a=r;a<=o;a++)n(i*t+a)}var So=class s{width;height;cells;valuation;maxScore=0;player;saved=Ne;score=0;coinsLeft=0;#e=Ne;#t;constructor({width:e,height:t,cells:n},r,o){this.width=e,this.height=t,this.cells=n.slice(),this.player=r,this.valuation=o,n[r]===he&&(this.cells[r]=R);for(let i=0;i<n.length;i++)ge(n[i])&&(this.coinsLeft++,this.maxScore+=o(n[i],i))}step(e,t){let{width:n,player:r,saved:o,coinsLeft:i}=this,a=e===Oe?r:this.neighbour(r,e);return a<0?He:(this.#e=Ne,e===Oe?this.saved=r:(this.#t=t,this.#n(this.player=a),o!==Ne&&Ln(o,a,n)>=vr&&(mt(o,a,n,this.#n),this.#e=o,this.saved=Ne)),t?.push(i-this.coinsLeft,o,r),e===Oe?Xt:ut)}copy(){let e=new s(this,this.player,this.valuation);return e.saved=this.saved,e}neighbour(e,t){let n=e%this.width+xn[t].x,r=e+xn[t].x+xn[t].y*this.width;return n>=0&&n<this.width&&r>=0&&r<this.cells.length&&this.cells[r]!==E?r:-1}#n=e=>{let t=this.cells[e];ge(t)&&(this.#t?.push(t,e),this.score+=this.valuation(t,e),this.coinsLeft--,this.cells[e]=R)};undo(e){this.player=re(e),this.saved=re(e);for(let t=re(e);t>0;t--){let n=re(e);this.cells[n]=re(e),this.score-=this.valuation(this.cells[n],n),this.coinsLeft++}}status(){return this.coinsLeft===0?"solved":"unsolved"}get savedPoint(){return this.saved===Ne?null:B(this.saved,this.width)}lastSwept(){let{player:e,width:t}=this,n=[],r=this.#e;return r!==Ne&&mt(r,e,t,o=>n.push(o)),n.filter(o=>o!==e).map(o=>B(o,t))}get savedArea(){return Ln(this.saved,this.player,this.width)}isFramed(e){return this.saved!==Ne&&pi(this.saved,this.player,this.width,e)}resume({saved:e}){if(!Ml(e))return;let{x:t,y:n}=typeof e=="string"?Pl(e)??{}:e,r=n*this.width+t;if(!(qt(this,t,n)&&this.cells[r]===R&&Ln(r,this.player,this.width)<vr))return"saved";this.saved=r}facts(){let{score:e,maxScore:t,savedPoint:n}=this;return{player:B(this.player,this.width),score:e,maxScore:t,saved:n}}cell(e,t){let n=t*this.width+e;return n===this.player?he:this.cells[n]}obstacle(e){let{x:t,y:n}=B(this.player,this.width);return qt(this,t+xn[e].x,n+xn[e].y)?"a wall is in the way":"that is the edge of the board"}};var Rn=class s{states=0;stoppedBy;#e;#t;#n;#r=0;#s=0;#o=new Set;constructor(e=1/0,t=1/0,n){this.#e=e,this.#n=t,this.#t=n}racer;part(e,t=1/0){let n=i=>(this.stoppedBy??=this.#t?.(i),this.stoppedBy),r=Math.min(t,Math.floor(this.statesLeft*e)),o=new s(r,Math.floor(this.#n*e),n);return o.stoppedBy=this.stoppedBy,o}within(e,t){let n=this.part(1,e);try{return t(n)}finally{n.freeAll(),n.mayGoOn(),this.countParts(n.states),e===1/0&&(this.stoppedBy??=n.stoppedBy)}}countParts(e){let t=Math.min(e,this.statesLeft);this.#r+=t,this.spend(t)}spend(e){return this.states+=e,this.states>=this.#e&&(this.stoppedBy??="states"),++this.#s>=8||this.states-this.#r>=4096?this.mayGoOn():this.stoppedBy===void 0}mayGoOn(){return this.stoppedBy??=this.#t?.(this.states-this.#r),this.#r=this.states,this.#s=0,this.stoppedBy===void 0}get statesLeft(){return this.#e-this.states}get bytesLeft(){return this.#n}reserve(e){return e>this.#n?this.refuseMemory():(this.#n-=e,!0)}allocate(e,t){if(t>=2**31)return void this.refuseMemory();if(!this.reserve(t*e.BYTES_PER_ELEMENT))return;let n=new e(t);return n.byteLength>=16384&&this.#o.add(n),n}refuseMemory(){return this.stoppedBy??="memory",!1}free(e){this.#n+=e.byteLength,this.#o.delete(e)&&e.buffer.transfer?.(0)}freeAll(){for(let e of this.#o)this.free(e)}};var ft=vr-1,Ih=16;function Sr(s,e,t){let n=[{cell:e,steps:0,move:-1}],r=[],o=new Set([e]);for(let i of n)for(let a=0;a<4;a++){let l=s.neighbour(i.cell,a);if(l<0||o.has(l))continue;o.add(l);let u={cell:l,steps:i.steps+1,move:a,previous:i};(t(u)?r:n).push(u)}return{inside:n,ends:r}}function Qt(s,e){let{width:t}=s;return Sr(s,e,({cell:n})=>Ln(e,n,t)>=vr)}function bi(s){return s.previous?[...bi(s.previous),s.move]:[]}function yi({width:s,height:e,cells:t},n){let{x:r,y:o}=B(n,s),i=l=>ue(o+l,0,e-1)*s+ue(r+l,0,s-1),a=[];return mt(i(-ft),i(ft),s,l=>{t[l]!==E&&Ln(l,n,s)<=2*ft&&a.push(l)}),a}function Ar(s,e=new Rn){let{cells:t,width:n,player:r}=s,o=et(s,r).arrivals;o[r]=Number(We.some((d,h)=>s.neighbour(r,h)>=0));let i=Bh(o,s),a=new Map,l=[],u=new Uint8Array(t.length),c=d=>{u[d]=1,e.spend(Ih);for(let{cell:h}of Qt(s,d).ends)mt(d,h,n,m=>{ge(t[m])&&!o[m]&&!a.has(m)&&a.set(m,d)})};for(let d=0;d<t.length&&!e.stoppedBy;d++)if(!(!ge(t[d])||o[d]||a.has(d))){for(let h of i(d)?yi(s,d):[])o[h]&&!u[h]&&!a.has(d)&&c(h);a.has(d)||l.push(d)}return{walkable:o,sweptFrom:a,lost:l}}function Bh(s,{width:e,height:t}){let n=Math.ceil(e/ft)+2,r=new Uint8Array(n*(Math.ceil(t/ft)+2)),o=a=>((a/e/ft|0)+1)*n+(a%e/ft|0)+1;for(let a=0;a<s.length;a++)s[a]&&(r[o(a)]=1);let i=[-n,0,n].flatMap(a=>[a-1,a,a+1]);return a=>i.some(l=>r[o(a)+l]===1)}var Er=(s,e="")=>T(`Game: coins / ${e}Dim ${s.length} 1 / ${s}`),gi=Er("@.A","Coin A: 250 / "),Tn={undefinedCoin:M("undefined-coin",{summary:"A letter on a Coins board has no value.",details:"A digit is a coin of its own value. A letter needs a `Coin` key.",bad:Er("@.A"),good:gi}),unusedCoin:ne("unused-coin",{summary:"A `Coin` key gives a value to a letter that is not on the board.",details:"The letter may be mistyped, or its coin may have been removed.",bad:Er("@.5","Coin A: 250 / "),good:gi}),unreachableCoin:ne("unreachable-coin",{summary:"A coin can be neither walked to nor swept.",details:"A coin behind walls can be had only if some walk from a save first makes a rectangle of 9 cells or more with the coin inside it.",bad:Er("@.#5"),good:T("Game: coins / Dim 3 3 / @.. / ##. / 5#.")}),noCoins:ne("no-coins",{summary:"A Coins board has no coins.",details:"Such a level is solved before the first move.",bad:Er("@.."),good:gi})},_h=1e9,Ch="ABCDEFGHIJKLMNOPQRSTUVWXYZ",Nh={kind:"steps",alphabet:"wasd",actions:[{move:Oe,symbol:"*",word:"save"}]},zh={floor:R,underPlayer:{[he]:R},walkable:[R],mattersOutside:ge},Il={name:"coins",title:"Coins",format:On,cells:{symbols:An(`.#@123456789${Ch}`),legend:"Coins\' cells are `.` floor, `#` wall, `@` the player, `1` to `9` and letters for coins",maxSide:k.side},keys:[{name:"Coin",bare:/^coin [a-z][\\s=]+\\d+$/i}],rules:Object.values(Tn),statuses:["solved","unsolved"],counts:["score","maxScore"],signs:/[1-9]/,progress:{fact:"score",better:">="},obstacles:"#",room:zh,palette:[[".","floor"],["#","wall"],["@","player"],...[..."123456789"].map(s=>[s,`coin of ${s}`])],answerForm:"Write each step as `a`, `w`, `d` or `s`, for left, up, right or down, and a save as `*`, as in `*ddss`.",colours:{"@":"green",".":"dim"},check(s,e,t){let n=vo(s,t),r=Fh(e);Uh(s,e,r,t);let{grid:o}=s;if(!n||!o||t.faulty)return;let i=u=>r.get(String.fromCharCode(u))??u-48,a=()=>new So(o,n.y*o.width+n.x,i);$h(s,a(),t);let l=[...r].sort().map(([u,c])=>`Coin ${u}: ${c}`);return{grid:o,notation:Nh,settings:l,start:a}}};function Fh(s){let e=new Map;for(let t of s.entries){let n=/^coin(?: (\\S+))?$/i.exec(t.key),r=n?.[1]?.toUpperCase()??"";if(!(!n||e.has(r)))if(/^[A-Z]$/.test(r))e.set(r,s.number(`Coin ${r}`,1,_h,250)??0);else{let o=`${_(t.key)} does not name one letter`;s.reject(t,o,"write `Coin A: 250`")}}return e}function Uh(s,e,t,n){let r=new Set;s.texts.forEach((o,i)=>{if(!s.doubtful.has(i))for(let{0:a,index:l}of o.matchAll(/[a-z]/gi)){let u=a.toUpperCase();!r.has(u)&&!t.has(u)&&n.add(Tn.undefinedCoin,()=>({message:`the coin \\`${u}\\` has no value`,help:`add a line such as \\`Coin ${u}: 10\\`, or write a digit from 1 to 9`,place:s.place({x:l,y:i})})),r.add(u)}});for(let o of t.keys())r.has(o)||n.faulty||n.add(Tn.unusedCoin,()=>({message:`no coin \\`${o}\\` is on the board`,help:"place one, or remove this line",place:e.placeOf(e.all(`Coin ${o}`)[0])}))}function $h(s,e,t){if(e.coinsLeft===0&&t.add(Tn.noCoins,()=>({message:"the board has no coins, so there is nothing to do",help:"add a coin: a digit from 1 to 9",place:s.place({x:0,y:0},e.width)})),!t.ignores(Tn.unreachableCoin))for(let n of Ar(e).lost)t.add(Tn.unreachableCoin,()=>({message:"this coin can be neither walked to nor swept",help:"open a way to it, or leave room to walk round it after a save",place:s.place(B(n,e.width))}))}var Xe=88,en=79,Bl=100,kt={width:7,height:6,connect:4},Ao=[[1,0],[0,1],[1,1],[1,-1]];function _l({width:s,height:e}){return{width:s,height:e,cells:new Uint8Array(s*e).fill(R)}}function tt({width:s,height:e},t){return s*e+1-t>>1}var Pn=class{width;height;connect;cells;heights;discs=0;#e=-1;lastColumn=-1;constructor({width:e,height:t,cells:n},r){this.width=e,this.height=t,this.connect=r,this.cells=n.slice(),this.heights=new Uint8Array(e),n.forEach((o,i)=>{o!==R&&(this.heights[i%e]++,this.discs++,this.#e<0&&this.completesLine(i,o)&&(this.#e=i))})}get mover(){return this.discs%2===0?Xe:en}get isOver(){return this.#e>=0||this.discs===this.cells.length}openColumns(){return[...this.heights.keys()].filter(e=>this.heights[e]<this.height)}winningColumns(e){return this.openColumns().filter(t=>this.completesLine(this.landing(t),e))}landing(e){return(this.height-1-this.heights[e])*this.width+e}step(e,t){if(this.isOver)return wn;if(!(this.heights[e]<this.height))return uo;let n=this.landing(e);return this.cells[n]=this.mover,this.completesLine(n,this.mover)&&(this.#e=n),this.heights[e]++,this.discs++,t?.push(this.lastColumn),this.lastColumn=e,ut}undo(e){this.heights[this.lastColumn]--,this.cells[this.landing(this.lastColumn)]=R,this.discs--,this.#e=-1,this.lastColumn=re(e)}get lastDisc(){return{x:this.lastColumn,y:this.height-(this.heights[this.lastColumn]??0)}}after(e,t){let n=[];this.step(e,n);let r=t(this);return this.undo(n),r}completesLine(e,t){for(let[n,r]of Ao)if(1+this.#t(e,t,n,r)+this.#t(e,t,-n,-r)>=this.connect)return!0;return!1}#t(e,t,n,r){let o=e%this.width+n,i=(e/this.width|0)+r,a=0;for(;qt(this,o,i)&&this.cell(o,i)===t;o+=n,i+=r)a++;return a}winningLine(){let e=this.#e;return e<0?[]:Ao.flatMap(([t,n])=>{let r=this.#t(e,this.cells[e],-t,-n),o=r+1+this.#t(e,this.cells[e],t,n);return Array.from({length:o>=this.connect?o:0},(i,a)=>({x:e%this.width+(a-r)*t,y:(e/this.width|0)+(a-r)*n}))})}status(){return this.#e>=0?this.cells[this.#e]===Xe?"x-won":"o-won":this.isOver?"draw":"unfinished"}facts(){return{discs:this.discs}}cell(e,t){return this.cells[t*this.width+e]}obstacle(e){return e<this.width?`column ${e+1} is full`:`there is no column ${e+1}`}};function Cl({width:s,height:e,connect:t}){if(!(t<=Math.max(s,e)))return`no line of ${t} fits on a ${s} by ${e} board`}function Nl(s){return new Pn(_l(s),s.connect)}function zl(s){let{mover:e,width:t,height:n,heights:r}=s,o=s.winningColumns(e);if(o.length>0)return o;let i=e===Xe?en:Xe,a=s.winningColumns(i);if(a.length>0)return a;let l=s.openColumns(),u=l.filter(c=>r[c]===n-1||!s.completesLine(s.landing(c)-t,i));return u.length>0?u:l}function Eo(s,e){let t=n=>Math.abs(2*n-e+1);return s.toSorted((n,r)=>t(n)-t(r))}function Mn(s,e=3){return T(`Game: connect / Connect: ${e} / Dim 4 2 / ${s}`)}var Or=Mn("O... / XX.."),kn={unwinnable:M("unwinnable",{summary:"No winning line fits on a Connect X board.",details:"`Connect`, which is 4 by default, can be at most the board\'s longer side.",bad:Mn("O... / XX..",5),good:Or}),floatingDisc:M("floating-disc",{summary:"A disc has an empty cell below it.",details:"A disc falls to the lowest empty cell of its column.",bad:Mn("...O / XX.."),good:Or}),discCount:M("disc-count",{summary:"The numbers of discs cannot come from taking turns.",details:"X moves first, so X has as many discs as O, or one more.",bad:Mn(".... / XX.."),good:Or}),impossibleWin:M("impossible-win",{summary:"The side to move already has a winning line.",details:"The game would have ended before the other side\'s last move.",bad:Mn("OO.. / XXXO"),good:Or}),finishedGame:ne("finished-game",{summary:"A Connect X position is already won or drawn.",details:"There is no move to make in it, and it has no score.",bad:Mn("OO.. / XXX."),good:Or})},Fl={name:"connect",title:"Connect X",format:On,cells:{symbols:An(".XO"),legend:"Connect X\'s cells are `.` empty, `X` and `O`",maxSide:Bl},keys:[{name:"Connect",bare:/^connect[\\s=]+(?!4$)\\d+$/i}],rules:Object.values(kn),statuses:["x-won","o-won","draw","unfinished"],counts:["discs"],signs:/^[.XO\\s]+$/i,palette:[[".","empty"],["X","disc of X"],["O","disc of O"]],answerForm:"X moves first. Write each move as its column, counted from 1 at the left, as in `4 4 3`.",colours:{X:"red",".":"dim"},check(s,e,t){let n=e.number("Connect",1,1e6,4)??kt.connect,{grid:r}=s;if(!r||t.faulty)return;let o=Cl({...r,connect:n});if(o){let[i]=e.all("Connect"),a=Math.max(r.width,r.height);t.add(kn.unwinnable,()=>({message:o,help:`write \\`Connect: ${a}\\` or less, or make the board larger`,place:i?e.placeOf(i):s.place({x:0,y:0},r.width)}))}return Dh(s,r,t),t.faulty||Wh(s,new Pn(r,n),t),Gh(r,n)}};function Gh(s,e){return{grid:s,notation:{kind:"columns",columns:s.width},settings:[`Connect: ${e}`],start:()=>new Pn(s,e)}}function Dh(s,{width:e,cells:t},n){for(let i=0;i+e<t.length;i++)t[i]===R||t[i+e]!==R||n.add(kn.floatingDisc,()=>({message:`this disc in column ${i%e+1} has an empty cell below it`,help:"discs fall: move it down, or fill the cells below it",place:s.place(B(i,e))}));let[r,o]=[Xe,en].map(i=>t.filter(a=>a===i).length);r===o||r===o+1||n.add(kn.discCount,()=>({message:`X has ${I(r,"disc")} and O has ${o}`,help:"X moves first, so X has as many discs as O, or one more",place:s.place(B(t.indexOf(r>o?Xe:en),e))}))}function Wh(s,e,t){let{cells:n,mover:r,width:o}=e,i=n.findIndex((a,l)=>a===r&&e.completesLine(l,a));i>=0?t.add(kn.impossibleWin,()=>({message:`${String.fromCharCode(r)} has a winning line, but the other side has moved since`,help:"a game ends at its first line: take back the later discs, or break the line",place:s.place(B(i,o))})):e.isOver&&t.add(kn.finishedGame,()=>({message:`the game is already over: ${e.status()}`,help:"take back the last disc, so that there is a move to make",place:s.place(e.winningLine()[0]??{x:0,y:0})}))}var qe=82,nt=66,xe=[qe,nt];function tn(s){return s===qe||s===nt}function V(s){return s===qe?3:4}function rt(s){return s===qe?"red":"blue"}function de(s,e){return e>0&&e<V(s)}function It(s,e,t,n){let r=s[t],o=1;n[0]=t,s[t]=R;for(let i=0;i<o;i++){let a=n[i];s[a-1]===r&&(s[n[o++]=a-1]=R),s[a+1]===r&&(s[n[o++]=a+1]=R),s[a-e]===r&&(s[n[o++]=a-e]=R),s[a+e]===r&&(s[n[o++]=a+e]=R)}if(o>=V(r))return o;for(let i=0;i<o;i++)s[n[i]]=r;return 0}var Hh=27;function xi(s,e){let{width:t,cells:n}=s;for(let r=0;r<n.length;r++){let o=n[r];if(!tn(o)||n[r+1]!==o&&n[r+t]!==o)continue;let i=[r];n[r]=R;for(let a of i)for(let l of il(s,a))n[l]===o&&(n[i[i.length]=l]=R);if(i.length>=V(o))e(r,o,i.length);else for(let a of i)n[a]=o}}var Lr=new Int32Array(Hh);function Oo(s,e,t,n){if(s[t-1]!==n&&s[t+1]!==n&&s[t-e]!==n&&s[t+e]!==n)return!1;let r=s[t];s[t]=n;let o=It(s,e,t,Lr);for(let i=0;i<o;i++)s[Lr[i]]=n;return s[t]=r,o>0}var Rr=class s{width;height;cells;player;pushes=0;cleared=0;reds=0;blues=0;#e;#t=Lr;#n=0;constructor(e){let{width:t,height:n,cells:r}=e;if(this.width=t,this.height=n,this.cells=gn(r),this.#e=be(t),e instanceof s){({player:this.player,cleared:this.cleared,reds:this.reds,blues:this.blues}=e);return}this.player=r.indexOf(he),this.cells[this.player]=R,xi(this,(o,i,a)=>this.cleared+=a);for(let o=0;o<r.length;o++)this.#i(this.cells[o],1)}step(e,t){if(this.reds+this.blues===0)return wn;let n=this.#e[e],r=this.player+n,o=this.cells[r];return o===E?He:o!==R?this.#r(r,n,t):(t?.push(this.player,ut),this.#n=0,this.player=r,ut)}#r(e,t,n){let{cells:r}=this,o=r[e],i=this.#s(e,t);if(r[i]!==R)return He;r[e]=R,r[i]=o;let a=this.#o(i),l=this.#t;return n?.push(...l.subarray(0,a),a,o,i,this.player,ct),this.player=e,this.pushes++,ct}sprint(e,t,n,r){if(this.reds+this.blues===0)return t;let{cells:o}=this,i=this.width|0,a=this.#e,l=r.blocked>0,u=this.player|0,c=0,d=0,h=0,m=t|0;for(;m<n;m++){let p=e[m];if(p>3)break;let f=a[p],b=u+f|0,y=o[b];if(y<=R){let x=+(y===R);if(!l&&x===0)break;u=u+(f&0-x)|0,d=d+1-x|0;continue}let g=b+f|0;for(;o[g]===y;)g=g+f|0;if(o[g]!==R){if(!l)break;d++;continue}if(o[u=b]=R,o[g]=y,c++,o[g-1]===y||o[g+1]===y||o[g-i]===y||o[g+i]===y){h=g,m++;break}}return h>0&&this.#o(h),this.player=u,this.pushes+=c,r.moves+=m-t-d,r.blocked+=d,m}#s(e,t){let n=e+t;for(;this.cells[n]===this.cells[e];)n+=t;return n}#o(e){let t=this.cells[e],n=this.#n=It(this.cells,this.width,e,Lr);return n>0&&(this.#t=Lr.slice(0,n)),this.cleared+=n,this.#i(t,-n),n}#i(e,t){e===qe?this.reds+=t:e===nt&&(this.blues+=t)}undo(e){let t=re(e)===ct,n=this.player;if(this.player=re(e),!t)return;let r=re(e),o=re(e),i=re(e);for(let a=0;a<i;a++)this.cells[re(e)]=o;this.cells[r]=R,this.cells[n]=o,this.cleared-=i,this.#i(o,i),this.pushes--}put(e,t){this.#i(this.cells[e],-1),this.#i(t,1),this.cells[e]=t,tn(t)&&this.#o(e)}lastVanished(){let e=this.#t.subarray(0,this.#n);return Array.from(e,t=>B(t,this.width))}whyStranded(){let[e,t]=de(qe,this.reds)?[qe,this.reds]:[nt,this.blues];return de(e,t)?`only ${I(t,`${rt(e)} box`)} left, and it takes ${V(e)}`:void 0}status(){return this.reds+this.blues===0?"solved":"unsolved"}facts(){let{pushes:e,cleared:t,reds:n,blues:r}=this;return{player:B(this.player,this.width),pushes:e,cleared:t,remaining:n+r}}cell(e,t){let n=t*this.width+e;return n===this.player?he:this.cells[n]}obstacle(e){let t=this.#e[e],n=this.player+t;if(!tn(this.cells[n]))return"a wall is in the way";let r=this.#s(n,t);return`${r===n+t?"the box is":"the boxes are"} against ${this.cells[r]===E?"a wall":"a box of the other colour"}`}};var Lo={noBoxes:ne("no-boxes",{summary:"The board has no boxes.",details:"Such a level is solved before the first move.",bad:T(ce("#@....#")),good:oe}),initialGroup:ne("initial-group",{summary:"A group vanishes before the first move.",details:"Three red boxes that touch, or four blue ones, vanish at the start, so the player never sees them.",bad:T(ce("#@.RRR#")),good:oe}),tooFewBoxes:ne("too-few-boxes",{summary:"A colour has too few boxes ever to vanish.",details:"With 1 or 2 red boxes, or 1 to 3 blue ones, left after the start, the level cannot be solved.",bad:T(ce("#@R.R.#")),good:oe})};function Yh(s,e,t,n){let{exit:r}=t,o=e.cells.indexOf(he),i=B(r,e.width);s.cutShort&&(i.y===0||i.y===e.height-1)||n.add(Ee.openBoard,()=>{let l=Rt(ho(e,o,t)).map((c,d)=>c.replace(/#/g,(h,m)=>s.texts[d][m])),u=tn(e.cells[r])?"; a box cannot, as boxes move and vanish":"";return{...xo("Dozo",i,r===o,u),place:s.place(i,1,l)}})}function Vh(s,e,t,n){let r={...e,cells:gn(e.cells)},{width:o,cells:i}=r,a=0;xi(r,(u,c,d)=>{a+=d,n.add(Lo.initialGroup,()=>({message:`this group of ${d} ${rt(c)} boxes vanishes before the first move`,help:`move boxes apart, so that fewer than ${V(c)} touch`,place:s.place(B(u,o))}))});let l=Ie(r,tn);for(let u of l)t[u]===0&&n.add(Ee.sealedBox,()=>({message:`this ${rt(i[u])} box is walled off from Dozo`,help:"open a way to it, or remove it",place:s.place(B(u,o))}));for(let u of xe){let c=l.filter(h=>i[h]===u);if(!de(u,c.length))continue;let d=V(u);n.add(Lo.tooFewBoxes,()=>({message:`the game starts with only ${I(c.length,`${rt(u)} box`)}, but it takes ${d} to vanish`,help:`add ${d-c.length} more, or remove ${c.length===1?"it":"them"}`,place:s.place(B(c[0],o))}))}a+l.length>0||n.add(Lo.noBoxes,()=>({message:"the board has no boxes, so there is nothing to do",help:"add at least 3 red boxes (`R`) or 4 blue ones (`B`)",place:s.place({x:0,y:0},o)}))}var Kh={kind:"steps",alphabet:"lurd",actions:[]},jh={floor:R,underPlayer:{[he]:R},walkable:[R],mattersOutside:tn},Ul={name:"dozo",title:"Dozo",format:On,cells:{symbols:An(".#RB@"),legend:"Dozo\'s cells are `.` floor, `#` wall, `R` red box, `B` blue box and `@` Dozo; another game needs a `Game:` line",maxSide:k.side},keys:[],rules:Object.values(Lo),statuses:["solved","unsolved"],counts:["pushes","cleared","remaining"],signs:/[RB]/,progress:{fact:"cleared",better:">="},obstacles:"#RB",room:jh,palette:[[".","floor"],["#","wall"],["@","Dozo"],["R","red box"],["B","blue box"]],answerForm:go,colours:{R:"red",B:"blue","@":"green",".":"dim"},check(s,e,t){let n=vo(s,t),{grid:r}=s;if(!n||!r)return;let o=et(r,n.y*r.width+n.x);o.exit>=0?Yh(s,r,o,t):t.faulty||Vh(s,r,o.arrivals,t);let i;return{grid:r,notation:Kh,settings:[],start:()=>new Rr(i??=new Rr(r))}}};var Xh={"-":" ",_:" ","\\xA0":" ",b:"$",B:"*",p:"@",P:"+"},In=new Uint8Array(256).map((s,e)=>{let t=String.fromCharCode(e);return"# .$*@+".includes(t)?e:Xh[t]?.charCodeAt(0)??0});function Bn(s){return s===36||s===42}function Ro(s){return s===64||s===43}function To(s){return s===46||s===42||s===43}var qh=new Int32Array(65);function $l(s){let e=qh.fill(0);for(let r=0;r<s.length;r++)e[s[r]]++;let t=e[64]+e[43],n=e[46]+e[42]+e[43];return{players:t,boxes:e[36]+e[42],goals:n}}function Tr(s,e){return To(s)?e===36?42:e===64?43:46:e}var Po=class extends Error{help;exitCode;constructor(e,t,n=2){super(e),this.help=t,this.exitCode=n}};var Bt=class{size=0;found=new Int32Array(0);order=new Int32Array(0);entries=new Uint8Array(0);steps=new Int32Array(4);#e=new Int32Array(0);#t=new Int32Array(0);#n=new Uint8Array(0);#r;constructor(e=t=>t===v){this.#r=new Uint8Array(128).map((t,n)=>Number(e(n)))}survey(e,t,n){this.#s(t,e.length);let{found:r,order:o,entries:i,steps:a}=this,l=this.#t,u=this.#e,c=this.#n,d=this.#r,h=0,m=n;for(let p=0;;){if(m<t||m+t>=e.length||(m+1)%t<2)return!1;r[h++]=m,i[m]=p;let f=h,b=0;for(let g=0;g<4;g++){let x=m+a[g];f=Math.min(f,(o[x]-1&1073741823)+1),b|=d[e[x]]<<g}for(o[m]=h,l[m]=f,c[m]=b;b=c[m]&(+(o[m-1]===0)|+(o[m-t]===0)<<1|+(o[m+1]===0)<<2|+(o[m+t]===0)<<3),!(b!==0||(u[m]=h,m===n));){let g=m+a[i[m]];l[g]=Math.min(l[g],l[m]),m=g}if(b===0)break;let y=31-Math.clz32(b);m+=a[y],p=y^2}for(let p=1;p<h;p++){let f=r[p],b=f+a[i[f]];l[f]=l[f]>=o[b]?f:l[b]}return this.size=h,!0}#s(e,t){this.found.length<t&&([this.found,this.order,this.#t,this.#e]=[0,1,2,3].map(()=>new Int32Array(t)),[this.entries,this.#n]=[0,1].map(()=>new Uint8Array(t))),this.order.fill(0,0,t),this.steps[3]!==e&&this.steps.set(be(e))}sidesFrom(e,t){let n=this.#i(e,t);return+(this.#i(e,0)===n)|+(this.#i(e,1)===n)<<1|+(this.#i(e,2)===n)<<2|+(this.#i(e,3)===n)<<3}sideToward(e,t){for(let n=0;n<4;n++){let r=e+this.steps[n];if(this.#o(e,n)&&this.order[t]>=this.order[r]&&this.order[t]<=this.#e[r])return n}return this.entries[e]}partsAround(e){return+(this.order[e]>1)+ +this.#o(e,0)+ +this.#o(e,1)+ +this.#o(e,2)+ +this.#o(e,3)}#o(e,t){let n=e+this.steps[t];return this.order[n]>this.order[e]&&this.#t[n]===n&&this.entries[n]===(t^2)}#i(e,t){let n=this.steps[t],r=this.order[e+n];return this.#t[e+(n&this.order[e]-r>>31)]|r-1>>31}},_t=class{size=0;cells=new Int32Array(0);sides=new Uint8Array(0);pushes=new Int32Array(0);previous=new Int32Array(0);reached=new Uint8Array(0);blocks;constructor(e){this.blocks=e}begin(){let{found:e,size:t}=this.blocks;if(this.reached.length<e.length)this.reached=new Uint8Array(e.length);else for(let n=0;n<this.size;n++)this.reached[this.cells[n]]=0;this.cells.length<2*t&&([this.cells,this.pushes,this.previous]=[0,1,2].map(()=>new Int32Array(2*t)),this.sides=new Uint8Array(2*t)),this.size=0}add(e,t,n=-1){let{size:r,blocks:o}=this;this.reached[e]>>t&1||o.order[e+o.steps[t]]===0||(this.reached[e]|=this.sides[r]=o.sidesFrom(e,t),this.cells[r]=e,this.pushes[r]=n<0?0:this.pushes[n]+1,this.previous[r]=n,this.size++)}addAllSides(e){for(let t=0;t<4;t++)this.add(e,t)}spread(e,t,n){let{order:r,steps:o}=this.blocks;for(let i=0;i<this.size;i++){let a=this.cells[i];if(!(n&&this.previous[i]>=0&&n(a)))for(let l=this.sides[i];l!==0;l&=l-1){let u=31-Math.clz32(l&-l),c=e?a+o[u]:a-o[u];r[c]!==0&&(!t||t[c]>>u&1)&&this.add(c,u,i)}}}pathOf(e,t){let n=[];for(;this.previous[e]>=0;e=this.previous[e]){let[r,o]=[this.cells[e],this.cells[this.previous[e]]],[i,a]=t?[r,o]:[o,r];n.push({box:i,direction:this.blocks.steps.indexOf(a-i)})}return t?n:n.reverse()}};var Mo=s=>T(s,"dozo validate level.sok"),wi=Mo("##### / #@$.# / #####"),_n={noBoard:M("no-board",{summary:"A Sokoban file holds no board.",details:"A board is three or more lines of cells, with no blank line between them. All other lines are titles, notes or moves.",bad:Mo("Title: To be drawn"),good:wi}),boxCount:M("box-count",{summary:"A Sokoban board has more boxes than goals, or fewer.",details:"Each box needs a goal of its own, and there must be at least one. `*` is a box and a goal, and `+` is the player and a goal.",bad:Mo("###### / #@$$.# / ######"),good:wi}),deadBox:M("dead-box",{playable:!0,summary:"A Sokoban box could reach no goal, even if it were alone.",details:"It is in a corner, or along a wall with no goal, or the player cannot get behind it. The level cannot be solved, but it can still be played and formatted.",bad:Mo("##### / #$@.# / #####"),good:wi})};function Si(s,e,t){let{players:n,boxes:r,goals:o}=$l(s.cells);n!==1&&Jh(s,e,t),(r!==o||r===0&&n>0)&&t.add(_n.boxCount,()=>Zh(s,r,o,e)),n===1&&Qh(s,e,t)}function Dl(s){return Math.max(0,s.indexOf(E))}function Jh(s,e,t){let[n,...r]=Ie(s,Ro);if(n===void 0)return t.add(Ee.noPlayer,()=>({message:"the board has no player",help:"write `@` in the cell where the player starts, or `+` if that is a goal",place:e(Dl(s.cells))}));for(let o of r)t.add(Ee.multiplePlayers,()=>{let{line:i,column:a}=e(n);return{message:`another player; the first is at line ${i}, column ${a}`,help:"keep one `@` or `+`, and put a blank line between two boards; Multiban is not supported",place:e(o)}})}function Zh({cells:s},e,t,n){if(e===t)return{message:"the board has no box and no goal",help:"add a box (`$`) and a goal (`.`)",place:n(Dl(s))};let[r,o]=e>t?["box","goal"]:["goal","box"],i=Math.abs(e-t),a=l=>e>t?l===36:To(l)&&!Bn(l);return{message:`the board has ${I(e,"box")} but ${I(t,"goal")}`,help:`add ${I(i,o)}, or remove ${I(i,r)}; \\`*\\` is both, and \\`+\\` is a goal`,place:n(s.findLastIndex(a))}}function Qh(s,e,t){let n=s.cells.indexOf(64),r=n>=0?n:s.cells.indexOf(43),o=Io(s,r);if(!o)return t.add(Ee.openBoard,()=>{let i=et(s,r),{exit:a}=i,l=Bn(s.cells[a])?"; a box cannot close it":"";return{...xo("the player",B(a,s.width),a===r,l),place:e(a,ho(s,r,i))}});if(!t.faulty){for(let i of o.sealed)t.add(Ee.sealedBox,()=>({message:"this box is off its goal, and walled off from the player",help:"open a way to it, or write `*` if it is decoration",place:e(i)}));for(let i of o.dead){let a=l=>s.cells[i-l]===E||s.cells[i+l]===E;t.add(_n.deadBox,()=>({message:a(1)&&a(s.width)?"this box is in a corner, so it can never reach a goal":"this box could reach no goal, even if it were the only one",help:"move the box or a goal, or open a way for the player to get behind it",place:e(i)}))}}}function em(s,e){let{found:t,size:n}=s.blocks;s.begin();for(let r=0;r<n;r++)To(e[t[r]])&&s.addAllSides(t[r]);return s.spread(!0),s.reached}var vi=tm();function Io({cells:s,width:e},t){if(!vi.blocks.survey(s,e,t))return;let n=em(vi,s),{order:r,entries:o}=vi.blocks,i=[],a=[];for(let l=s.indexOf(36);l>=0;l=s.indexOf(36,l+1))r[l]===0?i.push(l):n[l]>>o[l]&1||a.push(l);return{sealed:i,dead:a}}function tm(){return new _t(new Bt(s=>s!==E))}var Bo=class{width;height;cells;player;pushes=0;remaining=0;#e;constructor({width:e,height:t,cells:n}){this.width=e,this.height=t,this.cells=gn(n),this.#e=be(e),this.player=n.findIndex(Ro),this.cells[this.player]=Tr(n[this.player],32);for(let r of n)r===36&&this.remaining++}step(e,t){if(this.#n)return wn;let n=this.#e[e],r=this.player+n;if(this.cells[r]===E)return He;let o=Bn(this.cells[r]);if(o){let a=this.cells[r+n];if(a===E||Bn(a))return He;this.#t(r,r+n),this.pushes++}let i=o?ct:ut;return t?.push(n,i),this.player=r,i}undo(e){let t=re(e),n=re(e);t===ct&&(this.#t(this.player+n,this.player),this.pushes--),this.player-=n}#t(e,t){let{cells:n}=this;this.remaining+=+(n[t]===32)-+(n[e]===36),n[e]=Tr(n[e],32),n[t]=Tr(n[t],36)}get#n(){return this.remaining===0&&this.pushes>0}status(){return this.#n?"solved":"unsolved"}facts(){let{pushes:e,remaining:t}=this;return{player:B(this.player,this.width),pushes:e,remaining:t}}cell(e,t){let n=t*this.width+e;return n===this.player?Tr(this.cells[n],64):this.cells[n]}obstacle(e){let t=this.#e[e];return this.cells[this.player+t]===E?"a wall is in the way":"the box is against "+(this.cells[this.player+2*t]===E?"a wall":"another box")}};var Oi=(k.side+1)**2,Pr=class s{grid;#e;#t;#n=[];#r=0;static of(e,t,n){let r=i=>ii(i,t.firstLine);if(t.lines<=k.side&&t.end-t.start<=k.levelBytes){let i=e.text(t.start,t.end).replace(/\\p{Cc}(?<![\\t\\r\\n])$/u,"");return new s(ht(i),r,n)}let o=()=>e.place(t.start,t.end);return Ai(`the board has ${I(t.lines,"line")}`,o,n),new s([],r,n)}constructor(e,t,n){this.#e=e,this.#t=t,e.length!==0&&this.#i(n)&&this.#l(n)&&this.#u(n)&&(this.grid=this.#c())}sketch(){return this.grid&&{grid:this.grid,placeOfCell:this.locate}}cleanRows(){let e=Math.min(...this.#n.filter(({text:t})=>t.trim()).map(({text:t})=>Ve(t)));return this.#n.map(({text:t})=>t.slice(e).trimEnd().replace(/[^-_]/g,n=>String.fromCharCode(In[n.charCodeAt(0)]||32))||"-")}locate=(e,t)=>{let n=this.grid?.width??1,{x:r,y:o}=B(e,n),i=[...this.#e];if(t){let a=Rt(t);this.#n.forEach(({line:l,origins:u},c)=>{if(u||!/[<^>v]/.test(a[c]))return;let d=[...i[l].padEnd(this.#r+n)];for(let{0:h,index:m}of a[c].matchAll(/[<^>v]/g))d[this.#r+m]=h;i[l]=d.join("").trimEnd()})}return this.#s(this.#n[o],this.#r+r,1,i)};#s({line:e,origins:t},n,r,o=this.#e){let i=t?t[n]??t.at(-1)??0:n;return this.#o(e,i,t?1:r,o)}#o(e,t,n,r=this.#e){let o=r.with(e,r[e].padEnd(t));return this.#t(Pt(o,{line:e,start:t,end:t+n},0,r.length-1))}#i(e){let t=[],n=0;for(let[i,a]of this.#e.entries()){if(!/[\\d|()]/.test(a)||/[^#@+$*.\\-_pPbB\\s\\d|()]/.test(a)){t.push({line:i,text:a.trimEnd()});continue}let l=rm(a.trimEnd().replace(/\\|$/,""));if(!Array.isArray(l))return this.#a(i,l,e);if(n+=l.length,n>Oi)return this.#a(i,{fault:"size",index:0},e);let u=l.slice(0,a.includes("|")?Ve(a):0),c=u.length;for(let d=c;d<=l.length&&t.length<=k.side;d++){if(d<l.length&&a[l[d]]!=="|")continue;let h=[...u,...l.slice(c,d)];t.push({line:i,origins:h,text:h.map(m=>a[m]).join("").trimEnd()}),c=d+1}}let r=({text:i})=>/[#*]/.test(i),o=t.slice(t.findIndex(r),t.findLastIndex(r)+1);return this.#n=t.length>k.side||o.length===0?t:o,!0}#a(e,{fault:t,index:n},r){let[o=" "]=/\\d*./.exec(this.#e[e].slice(n))??[],i=()=>this.#o(e,n,o.length);if(t==="size")Ai("multiplied out, this is too large a board",i,r);else{let a="this bracket has no partner",l="brackets repeat what is between them, as in `3(#-)`";r.add(L.unknownCell,()=>({message:a,help:l,place:i()}))}return!1}#l(e){let t=this.#n,n=t[k.side]??t.find(({text:i})=>i.length>k.side);if(!n)return!0;let r=t.length>k.side,o=r?`the board has over ${I(k.side,"row")}`:`this row has ${I(n.text.length,"cell")}`;return Ai(o,()=>this.#s(n,r?0:k.side,1),e),!1}#u(e){let[t]=this.#n;if(this.#n.every(({text:l})=>/^\\s*>/.test(l)))return e.add(L.unknownCell,()=>({message:"the rows start with `>`, as when they are quoted in an e-mail",help:"remove the `>` from the start of each line",place:this.#s(t,t.text.indexOf(">"),1)})),!1;let n=/^[ \\t]*\\t/.exec(t.text)?.[0]??"",r=this.#n.every(({text:l})=>l===""||l.startsWith(n))?n.length:0,o=this.#n.flatMap(l=>[...l.text.slice(r).matchAll(nm)].map(({0:u,index:c})=>({text:u,isNote:[...u].length>2,place:()=>this.#s(l,r+c,u.length)}))),i=o.filter(({text:l,isNote:u})=>!u&&l[0]!=="	");if(i.length>fo||i.length>1&&!this.#n.some(({text:l})=>/[@+pP]/.test(l))){let l=[...new Set(i.map(({text:u})=>[...u][0]))];return e.add(L.unknownCell,()=>({message:po(l),help:`${Wl}; \\`--cells\\` reads others, as in \\`--cells \'X=$,O=.\'\\``,place:i[0].place()})),!1}for(let{text:l,isNote:u,place:c}of o)e.add(L.unknownCell,()=>({message:u?`${_(l)} is a note in the margin, not cells`:`${dt([...l][0])} is not a cell`,help:u?"move it to a line of its own, above or below the board":l[0]==="	"?"write spaces, and indent all rows alike":Wl,place:c()}));return o.length===0}#c(){let e=this.#n.map(({text:i})=>i.replace(/[-_\\s]/g," ").trimEnd()),t=e.map(i=>i?Ve(i):k.side),n=this.#r=Math.min(...t),r=Math.max(1,...e.map(({length:i})=>i-n)),o=new Uint8Array(r*e.length).fill(32);return e.forEach((i,a)=>{for(let l=n;l<i.length;l++)o[a*r+l-n]=In[i.charCodeAt(l)]}),{width:r,height:e.length,cells:o}}},nm=/[^#@+$*.\\-_\\s](?<=#\\s+.)[^#]{2,}$|([^#@+$*.\\-_pPbB \\u00a0])\\1?/gu,Wl="Sokoban\'s cells are `#` wall, a space, `-` or `_` floor, `.` goal, `$` box, `*` box on a goal, `@` player and `+` player on a goal";function Ai(s,e,t){let n=`a side of the board can be at most ${q(k.side)}`;t.add(L.tooLarge,()=>({message:s,help:n,place:e()}))}var Ei=new Uint8Array(0);function Hl(s,{start:e,end:t,lines:n,longest:r}){Ei.length<r*n&&(Ei=new Uint8Array(r*n));let o=Ei.subarray(0,r*n),i=0;for(let a=e,l=r;i<o.length;l+=r){for(;a<t&&s[a]>ye;a++)o[i++]=In[s[a]];for(;i<l;)o[i++]=32;for(;s[a]<=ye;)a++}return{width:r,height:n,cells:o}}function rm(s){let e=[],t=[],n=(r,o)=>{let i=e.splice(r),a=i.some(l=>s[l]==="|")?Oi:k.side;if(i.length===0)return!0;if(i.length*o>a||r+i.length*o>Oi)return!1;for(let l=0;l<o;l++)for(let u of i)e.push(u);return!0};for(let{0:r,1:o,2:i,index:a}of s.matchAll(/(\\d*)(\\D)/gs)){let l=o===""?1:Number(o);if(i==="("){if(t.push({index:a,start:e.length,count:l})>k.nesting)return{fault:"size",index:a}}else if(i===")"){let u=t.pop();if(!u)return{fault:"bracket",index:a};if(!n(u.start,u.count))return{fault:"size",index:u.index}}else if(!n(e.push(a+r.length-1)-1,l))return{fault:"size",index:a}}return t.length>0?{fault:"bracket",index:t[0].index}:e}var om=70,sm=/^Solution \\d+\\/\\d+$/;function Yl(s,e,t){let{preamble:n,heading:r,board:o,below:i,caption:a,parLine:l,strayUnit:u,nextHasNoHeading:c}=t,d=({start:f,end:b},y)=>s.editsTo({start:f,end:s.nextLine(b)},`${y}\n`),h=f=>d(f,bo(s.raw(f.start,f.end))),m=(f,b,y)=>s.editsTo(f,s.raw(f.start,f.end).replace(b,y));function p({end:f},b,y){let g=s.usualLineEnd,x=y&&s.nextLine(f)<s.bytes.length?g:"";return{start:f,end:f,text:b.map(S=>g+S).join("")+x}}return{source:s,tidy(){let f=e.cleanRows(),b=[...s.lines(o.start,o.end)],y=b.length===f.length?b.flatMap((x,S)=>d(x,f[S])):d(o,f.join(`\n`));return[...[...n,...r].flatMap(h),...y,...i.flatMap(h)]},setPar(f,b){let y=u?m(u,/(?<=[:=]).*/," moves"):[];if(l)return[...m(l,/\\d+/,String(f)),...y];let g=c&&!b&&i.every(({text:A})=>A===""),x=[`Par: ${f}`,...g?["Par unit: moves"]:[]],S=!b&&a===i.at(-1);return[p(a??o,x,S),...y]},addSolution(f,{moves:b,pushes:y}){let g=i.findLast(({text:S})=>S!==""),x=im(`Solution ${b}/${y}`,f);return[p(g??o,x,g===i.at(-1))]},removeSolution(f){let b=(O=0)=>al(i.length,P=>i[P].end<O),y=b(f.solution?.start),g=b(f.bodies.at(-1)?.end),x=i.slice(y+1,g+1).map(({text:O})=>O),S=sm.test(i[y]?.text??"")&&!i[g+1]?.text&&x.every(O=>/^[lurd]+$/i.test(O))&&x.join("").length===f.stated?.moves,A=y-1;for(;i[A]?.text==="";)A--;return S?[{start:(i[A]??o).end,end:i[g].end,text:""}]:[]}}}function im(s,e){return["",s,...ll(e,om)]}function Vl(s,{start:e,end:t}){let n=[...s.lines(e,t)],[r]=/^[> ]*>/.exec(s.raw(e,n[0].end))??[];if(!r||n.some(i=>!s.raw(i.start,i.end).startsWith(r)))return;let o=n.map(({start:i})=>({start:i,end:i+r.length,text:""}));return{changes:[`removed \\`${r}\\` from ${I(n.length,"row")}`],edits:o}}var Cn=1,Li=2,_o=4,Ri=8,Ir=16,Co=32,kr=64,Nn=128,Ti=256,pt=512,jl=1024,Xl=2048,ql=new Uint16Array(256).fill(pt);for(let[s,e]of[[" ",0],["#",Cn],["-_",Li],["@+",_o],[".",Ri],["$",Ir],["*",Co],["pPbB",kr],["0123456789|()",Nn],["	\\xC2\\xA0",Ti],[":=",pt|jl],[`\\r\n`,Xl]])for(let t of s)ql[t.charCodeAt(0)]=e;function Jl({content:s}){return(s&(Nn|Ti|pt))===0}function Zl({content:s}){return(s&(Ir|Co))!==0}var am=/^#+( +)[\\d.\\-_ ]*[\\dpPbB]\\1#+$|^#+\\d([\\d.\\-_]*\\d)?#+$/,No=3,Mr=8192,nn=class{#e;#t=0;#n=0;#r;#s=!1;#o;constructor(e){this.#e=e}next(){for(;this.#o||this.#t<this.#e.bytes.length;){let e=this.#o;this.#o=void 0;let t=e??this.#i();if(t&&(e||this.#u(t)))return this.#r=t}}#i(){let{bytes:e}=this.#e,t,n=0,r=0;for(;this.#t<e.length;){let o=this.#t,i=o,a=0;for(;i<e.length;i++){let d=ql[e[i]];if(d===Xl)break;a|=d}this.#t=i+(e[i]===ye&&e[i+1]===Ke?2:1);let l=this.#n++,u=a<kr&&a&Cn?"row":this.#a(o,i,a,n);if(u==="text"&&a&jl&&this.#c(o,i,t),u==="text"||u==="filler"&&!t){a&(pt|Nn|_o)&&!(a&Cn)&&(this.#o=this.#l({start:o,end:i},l));break}if(n|=a,r=Math.max(r,i-o),u==="filler")continue;let c=this.#s;t??={start:o,end:i,firstLine:l,lines:0,longest:r,content:a,hasKeys:c},this.#s=!1,t.end=i,t.lines=l-t.firstLine+1,t.longest=r,t.content=n}return t}#a(e,t,n,r){if((n&~Ti)===0)return"text";if(n&pt)return n&Cn&&t-e<Mr?cm(this.#e.text(e,t).trim()):"text";if(n===(Li|Co)&&this.#e.raw(e,t).includes("_"))return"row";if(!(n&(Nn|kr)))return n&Cn?"row":"filler";let o=this.#e.raw(e,Math.min(t,e+Mr)).trim();return t-e<Mr&&/\\d(\\)|\\||$)|^#[^#|]*$|^[^|]*\\s\\d+\\s[^|]*$/.test(o)||!(r&Nn)&&am.test(o)?"text":n&Cn?"row":n&Li?"filler":"text"}#l(e,t){let n=this.#e,r=n.bytes[e.start];if(r>32&&n.bytes.lastIndexOf(r,e.end-1)===e.start)return;let o=({start:d,end:h})=>h-d<Mr?n.text(d,h).replace(lm,""):"",[,i]=um.exec(o(e))??[];if(i===void 0)return;let a=[],{start:l,end:u}=e;for(let d of n.lines(l)){let h=o(d);if(!h.startsWith(i)||!h.endsWith(i))break;a.push(h),u=d.end}if(this.#t=n.nextLine(u),this.#n=t+a.length,a.length<No||!Kl(a,i))return;let c=pt|(a.some(d=>/[@$]/.test(d))?Ir:0);return{start:l,end:u,firstLine:t,lines:a.length,longest:0,content:c,hasKeys:!1}}#u({start:e,end:t,lines:n,content:r}){let o=(r&(_o|Ri|Ir))!==0;return n>=No?o||(r&(kr|pt))===kr?!0:(r&pt)!==0&&Kl(ht(this.#e.text(e,t)).map(i=>i.trim()),"#"):r&pt?!1:r&_o&&r&(Ri|Ir|Co)?!0:(r&Nn)!==0&&/\\|[^|]*\\|/.test(this.#e.raw(e,Math.min(t,e+Mr)))}#c(e,t,n){let r=this.#e,{bytes:o}=r,i=e;for(;o[i]<=32||o[i]===59;)i++;let a=String.fromCharCode(o[i]|32,o[i+1]|32);if(a==="ig"||a==="ga"){for(let l of[n,this.#r])l&&(l.hasKeys=!0);this.#s=!0}else if(a==="co"){let l=eu(r,{start:e,end:t},r.bytes.length);if(l===void 0)return;for(;this.#t<l;this.#n++)this.#t=r.nextLine(r.lineEnd(this.#t))}}},lm=/^[\\s_-]+|(?<![\\s_-])[\\s_-]+$/g,um=/^([^\\s@$*.;_-])(?:[\\s_-]*\\1){2,}$/u;function Kl(s,e){let t=s.map(o=>o.replaceAll(e,"")).filter(o=>o.trim()),n=/^\\S(\\s\\S)+$/u.test(s[0].replace(/\\s+/g," ")),r=t.length===1&&/^\\s[^@$]*\\s$/.test(t[0])&&!n;return new Set(t.join("").replace(/\\s/g,"")).size>1&&!r&&!t.some(Ql)}function Ql(s){return/\\p{L}\\p{Ll}{3}|\\p{Lu}{5}/u.test(s.replace(/(.)\\1+/gu,"$1"))}function cm(s){if(/^>[> ]*[#$*][#@+$*.\\-_ ]*$/.test(s))return"row";if(/^;|^#\\s*\\d|:/.test(s))return"text";let e=s.replace(/[#@+$*.\\-_pPbB\\s]/g,"").length;if(e<=2&&/^[^\\s]*$/.test(s)&&s.split("#").length>3)return"row";let t=/^#[@+$*.\\-_ #]*[@+$*.\\-_ ]#+\\s[^#]+$/.test(s),n=/^#.*#$/.test(s)&&!(/^#+ .* #+$/.test(s)?/[a-z]{2}|[A-Z]{4}/.test(s):Ql(s));return t||n||e<=2&&s.length>2*e?"filler":"text"}function eu(s,e,t){let n=({start:r,end:o})=>s.raw(r,Math.min(o,r+24));if(/^\\s*comment\\s*:/i.test(n(e)))for(let r of s.lines(s.nextLine(e.end),t)){let o=/^\\s*comment([-_ ]end)?\\s*:/i.exec(n(r));if(o)return o[1]?r.end:void 0}}function zn(s,e,t,n){let r=[],o=-1;for(let i of s.lines(e,t)){let{start:a,end:l}=i;if(a===t)break;a>=o&&(o=eu(s,i,t)??-1);let u=s.text(a,l).trim(),c=_e(u)||u.startsWith("::")?"":u;r.push({start:a,end:l,text:c,quoted:a<o,isEndMark:u===n})}return r}var ru=/\\b(?:left|up|right|down)\\b/gi,dm=/[\\d()[\\]*\\s,\'"]/g,ou=/^(?=.*u)[LURDlurd][lurd]{1,4}$|^\\dD$|^\\D{0,2}\\d+$/;var hm=/^[^:]*\\b(?:solution|saved? ?game|snapshot)s?\\b(?! ?(?:name|comment|title))/i,zo=/^(?:best |my |optimal )?solution(?:\\/\\w+)?[^a-z(:]*(?:\\(.*\\)|by .*)?:?$/i,Br=/^[\\w -]+:\\s*\\S/,mm=/^[^:]*:|^solution\\s[\\s=-]*(?=\\d*[lurd(])/i,fm=/^(?:comment|note)/i,pm=/^(?:title|par|note|ignore|comment|moves|lurd|path)\\b/i,tu=/^(?:moves|lurd|path)\\s*:/i,Pi=/(?<![\\d/])(\\d+) ?\\/ ?(\\d+)(?![\\d/])/,bm=/(\\d+) moves\\W+(\\d+) push|(?:moves|pushes):? (\\d+)\\W+(?:moves|pushes):? (\\d+)/i,ym=/^\\[[lurd\\d]*\\]/i;function ot(s){return hm.test(s)}function gm(s){return Br.test(s)&&!pm.test(s)&&!ot(s)}function Ct(s,e){let t=e?s.replace(/^;/,""):s,n=t.replace(ru,"r").replace(dm,""),r=n.replace(/[lurd]/gi,"").length,o=n.length-r;if(o===0||/^;|:/.test(t))return!1;if(e&&/^\\W*(\\w+\\W+){0,2}(left|up|right|down)\\b/i.test(t))return!0;if(e)return r<=Math.max(Math.min(o,2),o/4);let i=t.length>=8&&!t.includes(" ");return r<=Math.max(i&&o>=4?2:0,o/10)&&!/^\\D{0,2}\\d+$|^(?:left|up|right|down)\\b[\\s\\d]*$/i.test(t)}function Mi(s){return/^[A-Z][a-z]{2,}$/.test(s)&&(ou.test(s)||!Ct(s,!1))}function ki(s,e){let[t]=mm.exec(s)??[];if(t===void 0)return;let n=s.slice(t.length).trim();return(ot(t)||e&&tu.test(t)?Ct(n,!0)&&(!Mi(n)||n.search(ru)>=0):tu.test(t)&&Ct(n,!1))?t.length:void 0}function xm(s,e){let t=s.slice(0,e).findLast(({text:n})=>ot(n)||n!==""&&!Br.test(n));return t!==void 0&&ot(t.text)&&ki(t.text,!1)===void 0}function Fo(s,e,t=!1){let{text:n}=s[e],r=xm(s,e);if(ki(n,r)!==void 0||zo.test(n)&&Pi.test(n))return!0;let o=!!s[e-1]?.text;if(r)return Ct(n,!0)||o&&ot(s[e-1].text);let i=e===s.length-1&&e>0&&!o;return Ct(n,!1)&&!ou.test(n)&&!i&&!t}function su(s,e){let t=[],n,r=[],o=()=>{n&&zo.test(n.text)&&t.push(nu(s,r,n)),n=void 0,r=[]};for(let i=0;i<e.length;i++){let a=e[i],{text:l,quoted:u}=a;if(l===""&&r.length>0&&o(),u||l==="")continue;let c=ki(l,n!==void 0),d=c!==void 0&&(!n||ot(l.slice(0,c)));if(c===void 0&&ot(l)){if(n&&Br.test(l)&&!zo.test(l))continue;o(),n=a;continue}let h=!n&&Mi(l)&&!e[i+1]?.text;if(c===void 0&&(h||!Ct(l,n!==void 0))){let S=!Br.test(l)&&/^[^;].*[a-z]/i.test(l);if(n&&zo.test(n.text)?S&&r.length===0&&(r=[a]):(S||fm.test(l))&&(n=void 0),!/^\\d+$/.test(l)||!Ct(e[i+1]?.text??"",!1))continue}d&&o();let m=e[i-1],p=m?.text&&!m.quoted&&!Br.test(m.text)&&m.end>(t.at(-1)?.bodies.at(-1)?.end??-1),f=d?{...a,text:l.slice(0,c)}:n??(p?m:void 0),b=e.slice(i,vm(e,i,f,c)),y=c===void 0?"":s.raw(a.start,a.end),g=y.includes(":")?y.indexOf(":")+1:y.search(/\\S/)+(c??0);i+=b.length-1,g>0&&(b[0]={...a,start:a.start+g,text:l.slice(c)});let x=nu(s,b,f);x.keys=wm(e,i+1-b.length,i,f),t.push(x),[n,r]=[void 0,[]]}return o(),t}function wm(s,e,t,n){let r=a=>gm(a?.text??""),[o,i]=[e,t+1];for(;n&&r(s[o-1])&&s[o-1].start>n.start;)o--;for(;r(s[i]);)i++;return[...s.slice(o,e),...s.slice(t+1,i)]}function vm(s,e,t,n=0){let r=t!==void 0&&ot(t.text),o=Number(r&&Pi.exec(t.text)?.[1]),i=r&&n===0&&s[e-1].text==="",a=e+1,l=s[e].text.length-n;for(let u=a;u<s.length&&!s[u].quoted;u++){let{text:c}=s[u],d=s[u-1].text;if(c===""){let h=l<o&&!/\\d/.test(s[e].text.slice(n));if(d===""||!(i||h))break;continue}if(!/^\\d+$/.test(c)){if(Mi(c)&&d.length<30&&!(l<o)||!Ct(c,r&&d!=="")&&!/^[lurd\\d()*]+$/i.test(c))break;a=u+1,l+=c.length}}return a}function Ii(s){return s.replace(/^;\\s*|[\\s:=-]+$/g,"")}function nu(s,e,t){let n=t&&/solution/i.test(t.text)?t:void 0,r=n&&(Pi.exec(n.text)??bm.exec(n.text)),[o,i]=r?.slice(1).filter(Boolean)??[],a=e.some(({text:d})=>d.startsWith(";"))?e.map(({start:d,end:h})=>({start:d+s.raw(d,h).indexOf(";")+1,end:h})):e.slice(0,1).map(({start:d})=>({start:d,end:e[e.length-1].end})),l=a.map(({start:d,end:h})=>d+s.bytes.subarray(d,h).indexOf(42)).find((d,h)=>d>=a[h].start)??1/0,u=a.filter(({start:d})=>d<=l).map(({start:d,end:h})=>({start:d,end:Math.min(h,l)})),c=a.filter(({end:d})=>d>l).map(({start:d,end:h})=>({start:Math.max(d,l+1),end:h}));return{source:s,bodies:n?[...u,...c]:u,undone:n?void 0:c,expects:[],alphabet:"lurd",wrapped:!0,solution:n,stated:o===void 0?void 0:{moves:Number(o),pushes:Number(i)},reverse:!n&&ym.test(e[0]?.text??"")?e[0]:void 0,name:t&&Ii(t.text)||void 0}}function Le(s,e){for(let t of s){let[,n,r]=/^[;\\s]*(\\w+(?: \\w+)?)\\s*[:=](.*)/s.exec(t.text)??[];if(!t.quoted&&n?.toLowerCase()===e)return{...t,text:r.trim()}}}var Fn=/^[;\\s]*(title|author|collection|set|copyright|description|id|date[\\w ]*|e-?mail|website|homepage|url|difficulty|par( unit)?|note|ignore|comment\\S*)\\s*:/i,Uo=/^;?[-_=;\\s]*$/,iu=/^[;#\\s]*((level|puzzle|maze|screen|no\\.?):?\\s*#?)?\\d+\\.?$/i,Sm=/^\\d*[a-zA-Z]$|^((Left|Up|Right|Down) ?){1,4}$/,Am=3,Em=12;function au(s){let e=new nn(s),[t,n,r]=[e.next(),e.next(),e.next()];if(!t)return{side:"nowhere"};let o=(f,b,y)=>zn(s,s.nextLine(f.end),b?.start??s.bytes.length,y),i=r??n??t,a=f=>{for(let b=e.next();b;b=e.next())i=b;return o(i,void 0,f)},l=f=>{let b=f.findIndex(({text:y})=>y!==""&&!Fn.test(y));return Cr(f)||Uo.test(f[b]?.text)?f[b].text:void 0},u=l(o(t,n)),d=u&&n&&u===l(o(n,r))&&u===l(a())?u:void 0,h=zn(s,0,t.start),m=o(t,n,d);return{side:Om(h,m,n!==void 0,()=>a(d)),endMark:d}}function Om(s,e,t,n){let r=(p,f)=>Le(p.slice(_r(p,"keys",f)),"title")!==void 0;if(t&&r(s,!0)&&r(e,!1))return Le(n(),"title")?"above":"keys";let o=_r(s,"above",!0)<s.length,i=o?"above":"nowhere",a=Cr(e);if(!a)return i;if(!t)return!o&&a.text.startsWith(";")?"below":i;let l=e.indexOf(a),u=_r(e,"above",!1),c=e.slice(0,l).every(({text:p})=>p!==""),d=l===e.length-1;if(u>l&&u<e.length||(o?!c||d:!c&&d))return i;let h=p=>!Fo([p],0),m=Cr(n());return m&&[a,m].some(h)?"below":i}function Cr(s){let e=s.findIndex(({text:n,isEndMark:r})=>n!==""&&!r&&!Fn.test(n)),t=s[e];if(!(!t||!lu([t],0,"below")||ot(t.text)))return s[e+1]?.text&&Fo(s,e+1)?void 0:t}function _r(s,e,t){let n=s.findLastIndex(({text:f})=>f!=="");if(n<0||s[n].quoted||s[n].isEndMark)return s.length;let r=s.slice(0,n).findLastIndex(({text:f,isEndMark:b})=>f===""||b)+1,o=s.slice(r,n+1),i=r>0||t,a=n===s.length-1&&i;if(Le(o,"title"))return a||t&&r===n||i&&e==="keys"?r:s.length;let l=o.filter(({text:f})=>!Uo.test(f));if(e==="below"||l.length===0||Fn.test(l[0].text))return s.length;let u=iu.test(l[0].text),c=l.length<=Am,d=l.length===1&&(r===n||i)||u&&(c||i&&l.length<=Em)||c&&r>0&&(a||l[0].text.startsWith(";")),h=f=>t||Fn.test(f.text)||lu(s,s.indexOf(f),e);if(!d||!l.every(h))return s.length;let m=s.slice(0,r).findLastIndex(({text:f})=>f!==""),p=m>0?s[m-1].text==="":t&&m===0;return!u&&p&&iu.test(s[m].text)?m:r}function lu(s,e,t){let{text:n,quoted:r}=s[e];return!r&&!Fn.test(n)&&!Uo.test(n)&&!Fo(s,e,t!=="nowhere"&&Sm.test(n))}function uu({heading:s,below:e,caption:t}){let[n,r]=(t?[t]:s).map(({text:i})=>i).filter(i=>!Uo.test(i)&&!Fn.test(i)).map(i=>i.replace(/^;\\s*/,"")),o=r&&!r.includes(":")?`${n} ${r}`:n;return Le(e,"title")?.text||Le(s,"title")?.text||o}var Lm={kind:"steps",alphabet:"lurd",actions:[]},cu=/^comment([-_ ]end)?\\s*:$/i,Rm=()=>De,$o=class{index;extent;#e;#t;#n;#r;#s;#o;constructor(e,t,n,r){this.#e=e,this.index=t,this.#t=n,this.extent=r}check(e){let{source:t,game:n,rules:r}=this.#e;if(this.#i())return{game:n,file:this};let o=this.#t.hasKeys?this.#d("game"):void 0,i=o&&Bi(o.text);if(i)return e.add(L.unreadable,()=>Go(i,this.#a(o))),{game:n};let a=this.#t.hasKeys?Le(this.#h.below,"ignore"):void 0;return a&&wo(a.text,r,e,(l,u)=>{e.add(L.badHeader,()=>({message:l,help:u,place:this.#a(a)}))}),Tm(this.#r=Pr.of(t,this.#t,e),e),e.offerFix([L.unknownCell],()=>Vl(t,this.#t)),e.faulty?{game:n}:{game:n,file:this}}board(){return this.#f.sketch()}#i(){let e=this.#t;if(!Jl(e)||e.hasKeys||Math.max(e.lines,e.longest)>k.side)return!1;let t=new X;return Si(Hl(this.#e.source.bytes,e),Rm,t),t.isEmpty}get title(){return(this.#o??=[uu(this.#h)])[0]}credits(){let{firstBoard:e}=this.#e;return this.#e.credits??=Mm(this.#p(0,e)[0])}scripts(){let{below:e,caption:t}=this.#h;return su(this.#e.source,e.filter(n=>n!==t))}leftovers(){let{preamble:e,heading:t,below:n}=this.#h,{source:r}=this.#e;return{"`::` line":[...e,...t,...n].filter(({start:i,end:a})=>/^\\s*::/.test(r.raw(i,a))).length}}comments(){let{heading:e,below:t}=this.#h,n=this.scripts(),r=new Set(n.map(({name:u})=>u)),o=n.flatMap(({bodies:u})=>u),i=[this.#d("title"),this.#d("note"),this.#l,this.#u,this.#c&&this.#d("par unit"),...n.flatMap(({keys:u=[]})=>u)],a=new Set(i.map(u=>u?.start)),l=0;return[...e,...t].filter(({start:u,end:c,text:d,quoted:h})=>{for(;o[l]?.end<u;)l++;let m=d.replace(/^;\\s*/,"");return!(o[l]?.start<=c)&&!a.has(u)&&!cu.test(d)&&/[^-_=;\\s]/.test(d)&&(h||!r.has(Ii(d))&&!this.title?.includes(m))}).map(({text:u})=>du(u))}get level(){return this.#s??=Pm(this.#f,this.#e.game,{title:this.title,par:this.#c==="moves"?Number(this.#u?.text):void 0,pushPar:this.#c==="pushes"?Number(this.#u?.text):void 0,author:this.#l?.text||void 0,note:this.#d("note")?.text||void 0})}place(){return this.placeOfCell(this.level.grid.cells.indexOf(E))}placeOfCell(e){return this.#f.locate(e)}placeOfPar(){return this.#u?this.#a(this.#u):this.place()}#a({start:e,end:t}){return this.#e.source.place(e,t)}editor(){let{source:e,isTranslated:t}=this.#e;if(t)return;let n=this.#h.below.at(-1)?.end??this.#t.end;return Yl(e,this.#f,{...this.#h,board:this.#t,parLine:this.#u,strayUnit:this.#c?void 0:this.#d("par unit"),nextHasNoHeading:e.nextLine(n)===this.extent.end})}get#l(){let{below:e,heading:t}=this.#h;if(!Le(e,"author"))return Le(t,"author");let n=this.scripts().flatMap(({keys:o=[]})=>o),r=new Set(n.map(({start:o})=>o));return Le([...e.filter(({start:o})=>!r.has(o)),...t],"author")}get#u(){let e=this.#d("par");return e&&/^\\d{1,9}$/.test(e.text)?e:void 0}get#c(){if(!this.#u)return;let e=this.#d("par unit")?.text??"moves";return/^moves?$/i.test(e)?"moves":/^push(es)?$/i.test(e)?"pushes":void 0}#d(e){return Le(this.#h.below,e)??Le(this.#h.heading,e)}get#f(){return this.#r??=Pr.of(this.#e.source,this.#t,new X)}get#h(){if(this.#n)return this.#n;let{source:e}=this.#e,[t,n]=[this.index===1,this.extent.end===1/0],{side:r,endMark:o}=this.#m,i=t?0:e.nextLine(this.extent.start),[a,l]=this.#p(i,this.#t.start,o),u=e.nextLine(this.#t.end),c=n?zn(e,u,e.bytes.length,o):this.#p(u,this.extent.end,o)[0],d=r==="below"?Cr(c):void 0;return this.#n={preamble:t?a:[],heading:l,below:c,caption:d}}get#m(){return this.#e.style??=au(this.#e.source)}#p(e,t,n){let r=zn(this.#e.source,e,t,n),o=_r(r,this.#m.side,e===0);return[r.slice(0,o),r.slice(o)]}};function Tm({grid:s,locate:e},t){s&&km(s)?t.add(L.unreadable,()=>Go("Hexoban",e(s.cells.indexOf(E)))):s&&Si(s,e,t)}function Pm({grid:s},e,t){if(!s)throw new TypeError("a level with errors cannot be played");return{game:e,...t,grid:s,notation:Lm,settings:[],start:()=>new Bo(s)}}function du(s){return s.replace(/^;\\s?|^comment\\s*:\\s*/i,"")}function Mm(s){let e=r=>Le(s,r)?.text||void 0,n=s.map(({text:r})=>r).filter(r=>!cu.test(r)).map(du).join(`\n`);return{title:e("title")??e("collection")??e("set"),author:e("author"),notes:n.replace(/\\n{3,}/g,`\n\n`).trim()||void 0}}function Bi(s){return["Hexoban","Trioban"].find(e=>s.toLowerCase().startsWith(e.toLowerCase()))}function km({width:s,height:e,cells:t}){let n=i=>(i%s+Math.floor(i/s))%2,r=n(t.indexOf(E)),o=t.reduce((i,a)=>i+ +(a===E),0);return e>=3&&o>2*e&&t.every((i,a)=>i===32||n(a)===r)}function Go(s,e=De){return{message:`this is ${s}, a variant of Sokoban whose cells are not squares`,help:"only plain Sokoban is supported",place:e}}var Im={".hsb":"Hexoban",".tsb":"Trioban"},fu=1024,Ni={extensions:[".sok",".xsb"],scriptExtensions:[".sol"],maxBytes:k.collectionBytes,claims:s=>/\\.(sok|xsb|hsb|tsb)$/i.test(s),recognises(s){let e=new Ce(s);if(mu(e))return!0;let t=new nn(e);for(let n=t.next();n;n=t.next()){let r=e.raw(Math.max(0,n.start-fu),n.start);if(/^\\s*(board|expect)\\s*:/im.test(r))return!1;if(Zl(n))return!0}return!1},translator:Nm,*split(s,e,{games:t,rules:n,isTranslated:r}){let o=new Ce(s),[i]=t.filter(({format:d})=>d===Ni),a=Im[e.slice(-4).toLowerCase()]??mu(o);if(a)return yield di(L.unreadable,Go(a),i);let l=new nn(o),u=l.next();if(!u)return yield di(_n.noBoard,_m,i);let c={source:o,game:i,rules:n,isTranslated:r,firstBoard:u.start};for(let d=1,h=0;u;d++){let m=l.next();yield new $o(c,d,u,{start:h,end:m?.start??1/0}),h=u.end,u=m}},print:(s,e)=>[...e.map(t=>hu(t.trimEnd())),...En({Title:s.title}),...Bm(s),""].join(`\n`),readBoard(s,e){let t=({start:o,end:i})=>s.raw(o,i).replace(/(^|\\s);.*/s,"").trimEnd(),n=e.map(o=>({line:o,raw:t(o)})).filter(({raw:o})=>o),r=Math.min(...n.map(({raw:o})=>o.search(/[^-_\\s]/)).filter(o=>o>=0));return n.map(({line:o,raw:i})=>{let a=o.start+(r<i.length?r:0),l=[...i.slice(a-o.start)].map(c=>In[c.charCodeAt(0)]);return{text:l.map(c=>String.fromCharCode(c)).join("").trimEnd(),start:a,end:o.start+i.length,line:o,sound:!l.includes(0)}})},printRow:hu};function Bm({par:s,pushPar:e}){return En(e===void 0?{Par:s}:{Par:e,"Par unit":"pushes"})}function hu(s){return/^[ *]*\\*$/.test(s)?`${s.replaceAll(" ","_")}_`:s||"-"}function mu(s){let[e]=s.raw(0,fu).split("##");return Bi(/^[; \\t]*game *[:=] *(.*)/im.exec(e)?.[1]??"")}var _m={message:"the file holds no board",help:"a board is three or more rows with no blank line between them, such as `#####`, `#@$.#` and `#####`; `--cells` reads other symbols",place:De},Ci="#@+$*.-_ ",_i={ragen:"O=.,\\u221A=*,X=$,P=@,S=+,0=#,1=_,2=.,3=*,4=$,5=@,6=+","reasoning-gym":"+=#,*=@,%=+,@=$,X=.,$=*"},Cm=/[\\s,;|[\\]\'"]/;function Nm(s){let e=zm(s),t=a=>Array.from(a,l=>e.get(l)??l).join(""),n=a=>[...a].filter(l=>e.has(l)&&l!==" "||!Cm.test(l));function r(a){let l=t(n(a)),u=[...l].filter(c=>!Ci.includes(c)).length;return!l.includes("#")||u>1||/^\\s*;|:/.test(a)?"text":/^[\\d\\s,;|[\\]]+$/.test(a)?"numbers":"signs"}let o=a=>[...e].some(([,l])=>"#@+".includes(l)&&!e.has(l)&&a.includes(l))&&![...e].some(([l,u])=>"#@+".includes(u)&&!Ci.includes(l)&&a.includes(l));function i(a,l){let u=a.length>=No;if(l==="text"||l==="numbers"&&!u||o(a.join()))return a;if(!(u&&!a.some(m=>/[^\\s,;|[\\]\'"]{2}/u.test(m))))return a.map(m=>t(/^\\W*["\']/.test(m)?m.split(/["\']/)[1]:m));let d=a[0].search(/\\S/)%2,h=a.every(m=>[...m].every((p,f)=>f%2===d?!/[\\t,[]/.test(p):p===" "));return a.map(m=>t(h?[...m].filter((p,f)=>f%2===d):n(m)))}return a=>{let l=ht(a),u=l.map(r),c=[...u.keys()].filter(h=>u[h]!==u[h-1]),d=c.flatMap((h,m)=>i(l.slice(h,c[m+1]),u[h]));return d.some((h,m)=>h!==l[m])?d.join(`\n`):a}}function zm(s){let e=Object.hasOwn(_i,s.toLowerCase())?_i[s.toLowerCase()]:s,t=(o,i)=>{throw new Po(`\\`--cells\\` cannot be ${_(s)}${o}`,i)},n=[...e.matchAll(/(.)=(.)(?:, ?(?=.=)|$)/guy)];if(e===""||n.map(([o])=>o).join("")!==e){let o=Object.keys(_i),i=`write pairs such as \\`&=@,B=$\\`, or ${Jt(o.map(_))}`;t("",Ye(s,o,i))}let r=new Map;for(let[,o,i]of n)r.has(o)&&t(`: ${_(o)} stands twice`,"give it one meaning"),Ci.includes(i)||t(`: ${_(i)} is not a usual symbol`,"your symbol comes first, and then one of `#@+$*.-`"),r.set(o,i);return r}var Fm={floor:32,underPlayer:{64:32,43:46},walkable:[32,46],mattersOutside:s=>s===36||s===46},pu={name:"sokoban",title:"Sokoban",format:Ni,rules:Object.values(_n),statuses:["solved","unsolved"],counts:["pushes","remaining"],signs:/[$*+]/,progress:{fact:"remaining",better:"<="},obstacles:"#$*",room:Fm,palette:[[" ","floor"],["#","wall"],["@","player"],["$","box"],[".","goal"],["*","box on a goal"],["+","player on a goal"]],answerForm:go,colours:{"@":"green","+":"green","*":"blue",".":"red"}};var rn=[Ul,Il,Fl,pu],bu=rn[0],z0=rn.map(({name:s})=>s);var zi=me.replace("Dim 7 3","dim 7x3"),Un="dozo validate level.txt --solvable";function yu(s){return{files:{...oe.files,"other.txt":T(s).files["level.txt"]},run:"dozo validate level.txt other.txt --require unique"}}function Wo(s){return{files:{"set.sok":`#####\n#@$.#\n#####\n\n${s}\n`},run:"dozo replay set.sok"}}function gu(s){return{files:{...oe.files,"attempts.jsonl":`{"level": "${s}", "moves": "r"}\n`},run:"dozo replay attempts.jsonl"}}var xu={unsolvable:M("unsolvable",{intended:!0,summary:"The level is proved to have no solution.",details:"If its aim is only to clear as many boxes as possible, add `Ignore: unsolvable`.",bad:T(ce("#R.@RR#"),Un),good:T(me,Un)}),undecided:ne("undecided",{summary:"The search ran out of budget.",details:"Nothing is known to be wrong, but the level was not checked, so the exit code is 3. Raise the budget, or put a script that solves the level beside it. A `Par` that some solution meets, but that is not proved the least, gets this warning and still passes.",bad:T(ce("#@R...RR#"),`${Un} --max-states 1`),good:T(ce("#@R...RR#"),Un)}),wrongPar:M("wrong-par",{summary:"`Par` is not the fewest moves that solve the level.",details:"`dozo solve --write-par` sets the right one.",bad:T(`Par: 2 / ${me}`,Un),good:T(`Par: 1 / ${me}`,Un)}),noSolution:M("no-solution",{summary:"With `--require solution`, none of a level\'s own scripts solves it.",details:"Those are the moves below it in a collection, and each script that has its name or names it, in its folder or among the run\'s inputs.",bad:T(me,"dozo validate level.txt --require solution"),good:{...J("r"),run:"dozo validate level.txt --require solution"}}),noPar:M("no-par",{summary:"With `--require par`, a level has no `Par`.",details:"A par must also be the count of the level\'s best script, if it has one that solves it. Only `--solvable` proves that none is shorter.",bad:T(me,"dozo validate level.txt --require par"),good:T(`Par: 1 / ${me}`,"dozo validate level.txt --require par")}),duplicateLevel:M("duplicate-level",{summary:"With `--require unique`, a level is the same puzzle as an earlier one.",details:"It may be turned or mirrored, have other decoration, or start elsewhere on the floor that the player can walk to. Levels are compared within one run.",bad:yu(ce("#RR.R@#")),good:yu(ce("#RR..R@#"))}),expectationFailed:M("expectation-failed",{summary:"A script did not end as its `Expect` or `Board` says.",details:"If a change of the level makes the new counts or board right, `--update` writes them.",bad:J(`Expect: solved\nl`),good:J(`Expect: solved\nr`)}),wrongCounts:ne("wrong-counts",{summary:"A solution\'s label gives other counts than its moves have.",details:"`Solution 12/3` says 12 moves and 3 pushes. The other order is accepted too.",bad:Wo(`Solution 2/1\nR`),good:Wo(`Solution 1/1\nR`)}),reversePlay:ne("reverse-play",{summary:"A saved game in a collection was played backwards.",details:"Other programs save such a game with jumps in `[...]`. It is not replayed.",bad:Wo(`Saved game\n[]L`),good:Wo(`Saved game\nR`)}),badRecord:M("bad-record",{summary:"A record of a table of attempts cannot be played.",details:"It is not whole, or its level cannot be found or has an error. The other records are still played.",bad:gu("other.txt"),good:gu("level.txt")}),blockedMove:M("blocked-move",{summary:"With `--strict`, a move was blocked.",details:"Without `--strict`, a blocked move is only counted, and the script goes on.",bad:J("ur","--strict"),good:J("r","--strict")}),unplayedMove:M("unplayed-move",{summary:"With `--strict`, there are moves after the end of the game.",details:"Without `--strict`, they are only counted.",bad:J("rr","--strict"),good:J("r","--strict")}),unformatted:M("unformatted",{summary:"With `fmt --check`, a level is not in its clean form.",details:"`dozo fmt` rewrites it, and keeps its comments and metadata.",bad:T(zi,"dozo fmt --check level.txt"),good:T(me,"dozo fmt --check level.txt")}),unwritable:M("unwritable",{summary:"A file that a command should change cannot be written.",details:"The file is left as it was, and the other files are still handled.",bad:T(zi,"chmod a-w level.txt && dozo fmt level.txt"),good:T(zi,"dozo fmt level.txt")}),internalError:M("internal-error",{summary:"A bug in dozo has ended one level\'s search.",details:"Nothing is known to be wrong with the level. The other levels still get their answers, and the exit code is 70. Please report it, with the level."})},Ho=[...new Set([...Object.values(L),...Object.values(Ee),...rn.flatMap(s=>s.rules),...Object.values(xu)])],wu=Ho.filter(s=>s.playable&&s!==xu.undecided).map(({id:s})=>s),H0=Ho.map(({id:s})=>s);var Um={games:rn,rules:Ho};function $m(s,e){let t=Vt(s);return e??=(rn.find(({format:n})=>n.recognises(t))??bu).format,e.split(t,"",Um)}function Gm(s,e=new X(wu)){let[t]=$m(s);return t.check(e).file?.level}function vu(s){let e=Gm(s);if(!e)throw new Error("a level that was printed cannot be read back");return e}var Fi=65536,Ui=/[-=]{0,3}>|[<^]|\\xe2\\x86[\\x90-\\x93]/g,Yo=/^(?:[-=]{0,3}>|\\xe2\\x86\\x92)/,Dm=/<+[a-z\\d][^<>\\r\\n]*(?<=[a-z)*])>+|^[ \\t]*<+[^<>]*[a-z][^<>a-z]*>+[ \\t]*$/gim,Wm=/[a-z][^a-z]{0,80}$|\\d\\D{0,80}$/i,Hm=/(?<=^|\\s)(?:[#;][^\\r\\n]*|[`~]{3}[`~\\w-]*(?=\\s|$))|\\xc2?\\xa0/g,Ym=Array.from({length:256},(s,e)=>/[\\d<^>*\\xe2]/.test(String.fromCharCode(e)));function Su(s,e){if(!Vm(s))return{arrowsSeparate:!1};let t=Km(s),r=e.kind==="columns"||/[a-uw-z]/i.test(t)?[...t.matchAll(Ui)]:[],o=r.length>0&&jm(r,t,e),i=Jm(t,e)??Zm(t,e)??(o||e.kind==="columns"?void 0:Xm(r,t));if(!i)return{arrowsSeparate:o};let{mark:a,message:l,help:u}=i,c=$i(s)+a.index,d=s.source.place(c,c+a[0].length);return{arrowsSeparate:o,doubt:{message:l,help:u,place:d}}}function Vm(s){let{bytes:e}=s.source,t=$i(s),n=Math.min(e.length,t+Fi);for(let r=t;r<n;r++)if(Ym[e[r]])return!0;return!1}function $i({bodies:s}){return s.find(({start:e,end:t})=>t>e)?.start??0}function Km(s){let e=$i(s),t="";for(let{start:n,end:r}of s.bodies){if(r<=n)continue;if(n-e>Fi)break;let o=Math.min(r,e+Fi);t=t.padEnd(n-e,`\n`)+s.source.raw(n,o),o<r&&(t=t.slice(0,t.search(Wm)+1))}return t.replace(Hm,n=>" ".repeat(n.length))}function jm(s,e,{kind:t}){let n=t==="columns"?/\\d+/g:/[a-z*]+/gi,r=o=>{let i=o.split(/[\\r\\n]+/).map(a=>a.match(n)?.length??0);return i.includes(1)&&i.every(a=>a<=1)};return s.every(([o])=>Yo.test(o))&&e.split(Ui).every(r)}function Xm(s,e){if(s.length===0)return;let t=s.every(([n])=>Yo.test(n))?"punctuation":e.replace(Dm,"").search(Ui)<0?"a bracket":qm(e)?"a picture of the move beside it":void 0;return t&&{mark:s[0],message:`this arrow may be a move, or only ${t}`,help:"remove the arrows, or write them as the other moves are written"}}function qm(s){let e=(s.toLowerCase().match(/[a-z]+/g)??[]).filter(n=>n!=="v").map(n=>We.findIndex(r=>r===n||r[0]===n)),t=(s.match(/[<^>]|\\bv\\b|(?<=\\xe2\\x86)[\\x90-\\x93]/g)??[]).map(n=>"<^>v\\x90\\x91\\x92\\x93".indexOf(n)%We.length);return e.join()===t.join()}function Jm(s,{kind:e}){let t=e==="columns",n=(a,l=0)=>a.length===l&&l>=(t?3:2)&&Number(a[0][0])<=1&&a.every(([u],c)=>Number(u)===Number(a[0][0])+c),r=[...s.matchAll(/(?<=^[ \\t]{0,80})\\d+(?=[ \\t,]+[^\\s,])/gm)],o=t?[]:[...s.matchAll(/(?<!\\d)\\d+(?=[ \\t,])/g)],i=n(r,s.match(/\\S[^\\r\\n]*/g)?.length)?r:n(o,s.match(/\\d+/g)?.length)?o:void 0;return i&&{mark:i[1],message:`\\`${i[1][0]}\\` may be ${t?"a column":"a count"}, or only the number of a step`,help:"number steps as in `2.`, "+(t?"or write the columns on one line":"or write counts as in `2l`")}}function Zm(s,e){let t=e.kind==="steps"&&e.actions.find(({symbol:i})=>i==="*"),n=t&&/\\*/.exec(s);if(!n)return;let r=s.match(/\\S[^\\r\\n]*/g)??[];if(!(!(r.length>1&&r.every(i=>/^\\* +[a-z]+\\s*$/i.test(i))&&/left|up|right|down/i.test(s))&&!r.some(i=>/^\\*\\*[^*]+\\*\\*\\s*$/.test(i))))return{mark:n,message:`this \\`*\\` may be the move \\`${t.word}\\`, or only Markdown`,help:`remove the stars, or write \\`${t.word}\\``}}var $n=["lurd","wasd"],Vo={lurd:"lurd",wasd:"awds"},Gi=9;function Au(s,e,t){if(s.kind==="columns")return String(e+1);let n=Vo[s.alphabet][e]??s.actions.find(r=>r.move===e)?.symbol;return t===ct?n.toUpperCase():n}function Eu(s){return s.match(/\\p{L}+|[<^>\u2190-\u2193]/gu)?.every(t=>/^(?:[lurdwasv<^>\u2190-\u2193]+|left|up|right|down|save)$/i.test(t))??!1}function Ou(s){return s.kind==="columns"&&s.columns>Gi?",":""}var Lu=["Level","Expect","Notation","Board","Title","Name","Author","Date"],Qm=/^\\s*(\\p{L}[\\p{L}\\p{N} \\t_-]*)$/u,ef=/(?:^| )(?:solution|answer|moves|actions|path|lurd)$/i,tf=/^(?:step|move) ?\\d+$/i,nf=64,Di=65536,Ru=58;function Tu(s,e=new X,{wrapped:t,movesOnly:n}={}){let r=new Ce(s),o={source:r,bodies:[],expects:[],wrapped:t},i=0,a=!1,l=u=>{o.board?sf(r,{start:i,end:u},o.board.lines):o.bodies.push({start:i,end:u})};for(let u=s.indexOf(Ru);u>=0;){let c=r.lineStart(u,nf),d=r.lineEnd(u),m=c===0||s[c-1]===Ke||s[c-1]===ye?Qm.exec(r.text(c,u))?.[1].trim():void 0;if(m!==void 0){if(l(c),i=d,n&&m.toLowerCase()==="board")return o;let p=r.text(u+1,Math.min(d,u+Di)).trim(),f=ef.test(m)&&!(/s$/i.test(m)&&/^\\d+$/.test(p))&&(!n||p===""||Eu(p)||/^[\\d\\W]+$/.test(p));!o.board&&(f||tf.test(m))?(i=u+1,f&&a&&e.add(L.doubtfulMove,()=>({message:"this may go on from the moves above, or be another answer",help:"keep one answer in a script, under one label",place:r.place(c,u)})),a||=f&&p!==""):(!n||m.toLowerCase()==="notation")&&rf(o,{text:m,start:c,end:u},{start:u+1,end:d},e)}u=s.indexOf(Ru,d)}return l(s.length),o}function Wi({source:s},e){return e?s.place(e.start,e.end):De}function rf(s,e,t,n){let r=(c,d,h)=>n.add(L.badHeader,()=>({message:d,help:h,place:Wi(s,c)})),o=Lu.find(c=>c.toLowerCase()===e.text.toLowerCase());if(o===void 0){let c=Ye(e.text,Lu,"start the line with `#` to make it a comment");return r(e,`${_(e.text)} is not a key of a script`,c)}if(t.end-t.start>Di)return r(e,`this line is longer than ${q(Di)} bytes`,"shorten it");let i=of(s.source,t,o==="Level"),a=s.source.text(i.start,i.end),l={...i,text:a},u=()=>r(e,`a second \\`${o}\\` line`,"keep one of the two");switch(o){case"Level":if(s.level)return u();if(a==="")return r(e,"`Level` is empty","write `Level: NAME.txt`");s.level=l;return;case"Expect":if(a==="")return r(e,"`Expect` is empty","write `Expect: solved`");s.expects.push(i);return;case"Notation":return s.notation?u():(s.notation=l,s.alphabet=$n.find(c=>c===a.toLowerCase()),s.alphabet?void 0:r(l,`${_(a)} is no notation`,Ye(a,$n)));case"Board":return s.board?u():(s.board={key:{start:e.start,end:t.end},lines:[]},a===""?void 0:r(l,"text follows `Board:`","put the rows on the lines below it"));case"Name":case"Author":s.name??=s.source.text(t.start,t.end).trim()}}function of(s,e,t){let n=s.raw(e.start,e.end).replace(/\\xc2\\xa0|(?<![\\x80-\\xff])\\xa0|\\t/g,u=>" ".repeat(u.length)),o=(t?/^ *"[^"]+"(?= +[#;]| *$)|^.*?\\.[a-z]\\w{0,7}(?:#\\d+)?(?= +[#;]| *$)/is.exec(n)?.[0]:void 0)??n.split(/ [#;]/,1)[0],i=/[^ ](.*[^ ])?/s.exec(o),a=i?.[0]??"",l=e.start+(i?.index??0);return{text:a,start:l,end:l+a.length}}function sf(s,{start:e,end:t},n){for(let r of s.lines(e,t)){if(n.length>2*k.side)return;let o=r.end>r.start?Z(s.text(r.start,r.end)):"";o!==""&&!_e(o)&&n.push(r)}}var jo=128,Pu=129,Hi=2**30,Nr=class{#e;#t=[];#n=[];constructor({code:e}){this.#e=e}jump(e){let t=this.#e;if(t[e++]===Pu){let r=this.#n.length-1;return--this.#n[r]>0?this.#t[r]:(this.#n.pop(),this.#t.pop(),e)}let n=0;for(let r=1,o=!0;o;r*=128)o=t[e]>=128,n+=(t[e++]&127)*r;return this.#n.push(n),this.#t.push(e),e}},Ko=class{code;size=0;length=0;#e=1;#t=[];constructor(e){this.code=Kt(2*e+8)}commit(e){this.#e!==0&&(this.size+=e,this.length+=e*this.#e)}open(e){let t=this.size,n=Math.min(e,Hi);if(n>1){for(this.code[this.size++]=jo;n>=128;n>>=7)this.code[this.size++]=n&127|128;this.code[this.size++]=n}this.#t.push({start:t,bodyStart:this.size,weight:this.#e}),this.#e=Math.min(this.#e*Math.min(e,Hi),Hi)}close(){let e=this.#t.pop();e&&(this.#e=e.weight,this.size===e.bodyStart?this.size=e.start:e.bodyStart>e.start&&(this.code[this.size++]=Pu))}};function Ji(s,e,t,n){let r=t??s.usualAlphabet,{arrowsSeparate:o,doubt:i}=Su(s,e),a=(p,f=-1)=>{let b={script:s,findings:p,arrowsSeparate:o,sought:f},y=e.kind==="columns"?new qi(b,e):new ji(b,e,r??e.alphabet,t!==void 0);return y.scan(),y},l=new X,u=a(l);r=u.otherAlphabet??r,(u.otherAlphabet||l.faulty)&&(u=a(n)),i&&!n.faulty&&n.add(L.doubtfulMove,()=>i);let{code:c,size:d,length:h}=u.writer,m=p=>Wi(s,a(new X,p).found);return{code:c.subarray(0,d),length:h,alphabet:u.knownAlphabet,placeOf:m}}var Mu=/[\'"`|]|\\xe2\\x80[\\x93\\x98\\x99\\x9c\\x9d\\xa2]|(?<=\\s)\\*(?= )|-(?= )|(?<=[a-z])-(?=[a-z])|(?<=[^\\s.])\\.(?=[\\s\'"`]|$)/iy,Yi=4,Jo=class{writer;found={start:0,end:0};knownAlphabet;otherAlphabet;source;bytes;wrapped;faulty=!1;#e;#t=!1;#n;constructor(e){let{source:t,bodies:n,wrapped:r=!1}=e.script;this.source=t,this.bytes=t.bytes,this.writer=new Ko(ke(n,({start:o,end:i})=>i-o)),this.wrapped=r,this.#e=e}finish(){}scan(){for(let{start:e,end:t}of this.#e.script.bodies)for(let n=e;n<t&&!this.#t;){let r=this.#r(n);n=r>0?n+r:this.token(n,t)}this.#t||this.finish()}emit(e,t,n){this.writer.code[this.writer.size]=e,this.commit(1,t,n-t)}commit(e,t,n){let r=this.#e.sought-this.writer.size;r>=0&&r<e&&(this.found={start:t+r*n,end:t+(r+1)*n}),this.writer.commit(e),!(this.writer.length<=k.moves)&&this.halt({start:t,end:t+e*n},`with its counts multiplied out, the script passes ${q(k.moves)} moves here`,"use smaller counts")}reject(e,t,n){return this.faulty=!0,this.#e.findings.add(e,()=>{let[r,o]=n();return{message:r,help:o,place:this.source.place(t.start,t.end)}}),this.source.lineEnd(t.end)}halt(e,t,n){this.reject(L.tooLarge,e,()=>[t,n]),this.abandon()}abandon(){return this.#t=!0,this.bytes.length}separatingArrow(e){return this.#e.arrowsSeparate?Yo.exec(this.source.raw(e,e+Yi))?.[0].length??0:0}listMark(e){let t=e>0?this.source.raw(e-1,e):`\n`;return Mu.lastIndex=t.length,Mu.exec(t+this.source.raw(e,e+Yi))?.[0].length??0}stepNumber(e){let{bytes:t}=this,n=t[e.end];if(n!==46&&n!==41&&n!==58)return;let[r,o]=[this.#n,this.numberIn(e)],i=r===void 0&&o<=1&&this.writer.size===0;if(!(!((e.start===0||this.isSeparator(e.start-1))&&/^ *[^\\s.]/.test(this.source.raw(e.end+1,e.end+2*Yi)))||r===void 0&&!i))return this.#n=o,r===void 0||o===r+1||o===1&&r===1?e.end+1:this.reject(L.badMove,e,()=>[`step ${q(o)} follows step ${q(r)}`,"add the steps that are missing, or mend the numbers"])}digitsEnd(e){let{bytes:t}=this,n=e;for(;Gn(t[e])||this.wrapped&&Vi(t[e]);e++)Gn(t[e])&&(n=e+1);return n}numberIn({start:e,end:t}){let n=0;for(let r=e;r<t;r++)Gn(this.bytes[r])&&(n=n*10+this.bytes[r]-48);return n}isSeparator(e){return e>=this.bytes.length||this.#r(e)>0}#r(e){let{bytes:t,source:n}=this,r=t[e];if(Vi(r)||r===44)return 1;if(r===194&&t[e+1]===160)return 2;let o=r===35||r===59;if(!(o||(r===96||r===126))||e>0&&!Vi(t[e-1]))return 0;let a=n.lineEnd(e);return o||_e(n.text(e,a).trimEnd())?a-e:0}};function Gn(s){return s>=48&&s<=57}function Vi(s){return s===32||s===Ke||s===ye||s===9||s===160}var af="\\u2190\\u2191\\u2192\\u2193",Ki=32,Zi=255,lf={lurd:Xi(Vo.lurd),wasd:Xi(Vo.wasd)},uf=Xi("<^>"),ji=class extends Jo{#e;#t;#n;#r;#s=[];#o;#i=!1;constructor(e,{actions:t},n,r){super(e),this.#e=n,this.#t=r,r&&(this.knownAlphabet=n),this.#n=lf[n],this.#r=t}token(e,t){let n=this.bytes[e];if(Xo(n))return this.#d(e,t);if(Gn(n))return this.#p(e);if(n===40)return this.#v(e);if(n===41)return this.#x(e);if(n===91&&this.#l(e))return this.#v(e);if(n===93&&this.#s.length>0)return this.#x(e);let r=this.separatingArrow(e);if(r>0)return this.#u(e+r);let o=this.#r.find(({symbol:u})=>u.charCodeAt(0)===n)?.move??uf[n];if(o!==Zi)return this.#c(o,e,e+1);let i={start:e,end:e+this.source.characterLength(e)},a=this.#A(e);if(a>=0)return this.#c(a,e,i.end);let l=this.listMark(e);return l>0?this.#u(e+l):this.#w(i,()=>{let u=this.source.text(e,i.end)||"\\uFEFF",c="#;".includes(u)?"spaces or commas separate moves; after a space, this starts a comment to the line\'s end":this.wrapped&&"[]".includes(u)?"it marks a jump of reverse play, which is not supported":this.#S();return[`${dt(u)} is not a move`,c]})}finish(){this.#o&&this.#b(this.#o);let e=this.#s.at(-1);if(e===void 0||this.faulty)return;let t={start:e,end:e+1},[n,r]=this.bytes[e]===40?"()":"[]";this.#w(t,()=>[`this \\`${n}\\` is never closed`,`add a \\`${r}\\` after its moves`])}get#a(){return[...We,...this.#r.map(({word:e})=>e)]}#l(e){return!this.wrapped||/^\\[(?:[\'"]|\\w+,)/.test(this.source.raw(e,e+Ki))}#u(e){return this.#o?this.#b(this.#o):e}#c(e,t,n){let r=this.#g();return r!==1&&this.writer.open(r),this.emit(e,t,n),r!==1&&this.writer.close(),n}#d(e,t){let{bytes:n,writer:r}=this,o=cf(n,{start:e,end:t},this.#n,r.code,r.size);return Xo(n[o])?this.#f(e,o):(this.#h(e,o),this.#o?(this.#c(this.#n[n[e]],e,e+1),e+1):(this.commit(o-e,e,1),o))}#f(e,t){let{bytes:n}=this,r=t;for(;Xo(n[r]);)r++;let o="";for(let c=e;c<Math.min(r,e+Ki);c++)o+=String.fromCharCode(n[c]);let i=o.toLowerCase(),a=this.#r.find(c=>c.word===i)?.move??We.findIndex(c=>c===i);if(a>=0)return this.#c(a,e,r);let l={start:t,end:t+1},u=t;for(;u<r&&/[lurdwasv]/i.test(String.fromCharCode(n[u]));)u++;if(u===r)return this.#h(e,t),this.#m(l);if(r-e>=Ki||/^[lurdwasv]*.[lurdwasv]*$/i.test(o)){let c=_(String.fromCharCode(n[u])),d={start:u,end:u+1};return this.#w(d,()=>[`${c} is not a move`,this.#S()])}return this.#w({start:e,end:r},()=>[`${_(o)} is not a move`,/^(expect|level|notation|board)$/i.test(o)?`a key takes a colon: \\`${o}:\\``:Ye(o,this.#a,`${this.#S()}; \\`#\\` starts a comment`)])}#h(e,t){for(let n=e;n<t&&!this.knownAlphabet;n++){let r=this.bytes[n]|32;r!==100&&r!==118&&(this.knownAlphabet=this.#e)}}#m(e){let t=$n[1-$n.indexOf(this.#e)];if(!this.knownAlphabet)return this.otherAlphabet=t,this.abandon();if(this.#o=void 0,this.#i)return this.source.lineEnd(e.end);this.#i=!0;let n=_(this.source.text(e.start,e.end));return this.reject(L.mixedNotation,e,()=>[`${n} is a \\`${t}\\` move, but `+(this.#t?"the notation is set to":"the moves before it are")+` \\`${this.#e}\\``,"keep to one notation, since `d` is down in `lurd` and right in `wasd`; a name needs `Name:`"])}#p(e){let t={start:e,end:this.digitsEnd(e)};if(this.#o)return this.#b(this.#o,t.end);let n=this.#s.length===0?this.stepNumber(t):void 0;return n!==void 0?n:!this.wrapped&&this.isSeparator(t.end)&&this.#y(t)?this.#b(t):(this.#o=t,t.end)}#y({start:e,end:t}){let{bytes:n}=this;if(!(e===0||`([\'"`.includes(String.fromCharCode(n[e-1])))&&!this.isSeparator(e-1))return!0;for(;n[t]===32||n[t]===9;)t++;return n[t]===44?n[e-1]===32&&Xo(n[e-2]):n[t]===Ke||n[t]===ye}#g(){let e=this.#o?this.numberIn(this.#o):1;return this.#o=void 0,e}#b(e,t=e.end){return this.#w(e,()=>[`the count ${_(this.source.text(e.start,e.end))} has no move after it`,"a count comes before its move, as in `3l` or `2(ur)`"]),this.source.lineEnd(t)}#v(e){if(this.#s.length===k.nesting){let t=`brackets are nested more than ${k.nesting} deep`;this.halt({start:e,end:e+1},t,"use fewer brackets")}return this.#s.push(e),this.writer.open(this.#g()),e+1}#x(e){if(this.#o)return this.#b(this.#o,e);if(this.#s.pop()===void 0&&!this.faulty){let t={start:e,end:e+1};return this.#w(t,()=>["this `)` closes nothing","remove it, or add its `(`"])}return this.writer.close(),e+1}#A(e){let{bytes:t}=this,n=t[e+2]-144;return t[e]===226&&t[e+1]===134&&n in We?n:-1}#w(e,t){return this.#o=void 0,this.reject(L.badMove,e,t)}#S(){return`write \\`l u r d\\`, \\`w a s d\\`, \\`${this.#a.join(" ")}\\`, \\`< ^ > v\\` or \\`${af}\\``}};function Xo(s){let e=s|32;return e>=97&&e<=122}function Xi(s){let e=new Uint8Array(256).fill(Zi);for(let[t,n]of[...[...s].entries(),[3,"v"]])e[n.charCodeAt(0)]=e[n.toUpperCase().charCodeAt(0)]=t;return e}var qo=1024;function cf(s,{start:e,end:t},n,r,o){let i=o-e,a=e;for(let l;a<t&&(l=n[s[a]])!==Zi;){if(r[a+++i]=l,a-e!==qo)continue;let[u,c]=[s,r].map(d=>new DataView(d.buffer,d.byteOffset,d.length));for(;a+qo<=t&&df(u,n,c,a,i);)a+=qo}return a}function df(s,e,t,n,r){for(let o=n;o<n+qo;o+=4){let i=s.getInt32(o,!0),a=e[i&255]|e[i>>8&255]<<8|e[i>>16&255]<<16|e[i>>>24]<<24;if(a&2155905152)return!1;t.setInt32(o+r,a,!0)}return!0}var hf=80,qi=class extends Jo{#e;constructor(e,{columns:t}){super(e),this.#e=t}token(e){let t=this.#e>Gi;if(!Gn(this.bytes[e])){let o=this.#t(e);if(o>0)return e+o;let i=e+this.source.characterLength(e);return this.reject(L.badMove,{start:e,end:i},()=>[`${dt(this.source.text(e,i)||"\\uFEFF")} is not a move`,`a move is a column\'s number, as in \\`${t?"10,4,3":"4453"}\\``])}if(!Gn(this.bytes[e-1])){let o=this.stepNumber({start:e,end:this.digitsEnd(e)});if(o!==void 0)return o}let n={start:e,end:t?this.digitsEnd(e):e+1},r=this.numberIn(n);return r<1||r>this.#e?this.reject(L.illegalMove,n,()=>[`there is no column ${_(this.source.text(e,n.end))}`,`columns count from 1 to ${this.#e}`+(t?"; on a board this wide, separate them with commas or spaces":"")]):(this.emit(r-1,e,n.end),n.end)}#t(e){let t=String.fromCharCode(this.bytes[e]);return"[]()".includes(t)?Number(this.writer.size===0?!this.#n(e):this.#n(e)):t==="."&&!this.#n(e)?0:this.separatingArrow(e)||this.listMark(e)}#n(e){return/^\\.?[ \\t]*(?:[\\r\\n]|$)/.test(this.source.raw(e+1,e+hf))}};var mf=2048;function ff(s,e,t){let{code:n}=e,r=new Nr(e),o={moves:0,blocked:0},i=0,a,l;for(let c=0;c<n.length&&!(s.sprint&&!t&&(c=s.sprint(n,c,Math.min(n.length,c+mf),o),c===n.length));){let d=n[c];if(d>=jo){c=r.jump(c);continue}let h=s.step(d);if(h<Xt)o.moves++;else if(h===Xt)i++;else if(h>He){l={index:c,outcome:h};break}else o.blocked++===0&&(a={index:c,obstacle:s.obstacle(d)});t?.(d,h),c++}let u=e.length-o.moves-o.blocked-i;return{moves:o.moves,blocked:o.blocked,unplayed:u,firstBlocked:a,stop:l}}var pf=1e6;function bf(s,e,t,{notation:n,most:r=pf}={}){let o=Ji(e,s.notation,n??e.alphabet,t);if(t.faulty)return;if(o.length>r){t.add(L.tooLarge,()=>({message:`the script has ${q(o.length)} moves, and this takes ${q(r)}`,help:"a plain `replay` plays longer scripts",place:De}));return}let i=[],a=s.start(),{stop:l}=ff(a,o,(u,c)=>{c<He&&i.push(u)});if(l?.outcome!==uo)return i;gf(a,o,l.index,t)}function yf(s){let e=new Nr(s),t=[];for(let n=0;n<s.code.length;)s.code[n]>=jo?n=e.jump(n):t.push(s.code[n++]);return t}function ku({notation:s},e,t){return e.flatMap(n=>{let r=new X,o=Ji(n,s,n.alphabet,r);return!r.faulty&&o.length>0&&o.length<=t?[yf(o)]:[]})}function Qi(s){return Tu(Vt(s))}function gf(s,e,t,n){n.add(L.illegalMove,()=>({message:s.obstacle(e.code[t]),help:"play another move here",place:e.placeOf(t)}))}function ea(s,e){let t=s.start(),n=[],r=0;for(let o of e){let i=t.step(o);if(i>Xt)return;i<Xt&&r++,n.push(Au(s.notation,o,i))}return{text:n.join(Ou(s.notation)),status:t.status(),moves:r,facts:t.facts()}}function Dn({moves:s,facts:e}){return{moves:s,pushes:Number(e.pushes??s)}}function Iu(s,e,t="moves"){return e.flatMap(n=>{let r=typeof n=="string"?Qi(n):n,o=bf(s,r,new X),i=o&&ea(s,o);return o&&i?.status==="solved"?[{moves:o,played:i}]:[]}).sort((n,r)=>vn(Dn(n.played),Dn(r.played),t))[0]}var xf=1024,wf=132;function _u({maxStates:s,timeLimit:e=1/0,memoryLimit:t=xf},n){let r=performance.now()+1e3*e,o=Math.max(t/6,t-wf)*1048576,i=new Rn(s,o,a=>(n?.addStates(a),n?.stopped?"interrupt":performance.now()>r?"time":void 0));return n?.stopped&&(i.stoppedBy="interrupt"),i}var Cu=8;function Nu(s,e,t){let n=Sf(s,e,t),r=[];for(;s.coinsLeft>e.lost.length;){let o=n();if(!t.spend(Cu))return;for(let i of vf(s,o)){if(s.coinsLeft===e.lost.length)break;s.step(i),r.push(i)}}return r}function vf(s,e){let{cells:t,width:n}=s,r=[s.player];for(let l of e)r.push(s.neighbour(r[r.length-1],l));let i={coins:e.length>0&&ge(t[r[e.length]])?1:0,steps:Math.max(1,e.length),moves:()=>e},a=Math.max(0,e.length-Cu);for(let l=a;l<=e.length;l++)for(let u of Qt(s,r[l]).ends){let c=0;mt(r[l],u.cell,n,h=>c+=Number(ge(t[h])));let d=l+u.steps;c*(i.steps-a)<=i.coins*(d-a)||(i={coins:c,steps:d,moves:()=>[...e.slice(0,l),Oe,...bi(u)]})}return i.moves()}function Sf(s,e,t){let{cells:n}=s,r=be(s.width),o=new Map;for(let[c,d]of e.sweptFrom)o.set(d,[...o.get(d)??[],c]);let i=new Int32Array(n.length),a=new Int32Array(n.length),l=0,u=c=>{let d=[];for(;c!==s.player;c-=r[i[c]&3])d.push(i[c]&3);return d.reverse()};return()=>{i[a[0]=s.player]=l+=4;for(let c=0,d=1;c<d;c++){let h=a[c];if(ge(n[h])||o.get(h)?.some(m=>ge(n[m])))return t.spend(d>>6),u(h);for(let m=0;m<4;m++){let p=s.neighbour(h,m);p>=0&&i[p]<l&&(i[a[d++]=p]=l+m)}}throw new Error("a coin that can be had was not found")}}var ta=6;function ze(s,e,t,n,r=!0){let o=[...new Set(e)].sort((l,u)=>l-u);if(o.length===0)return[];let i=o.slice(0,ta).map(l=>Sn(B(l,t)));o.length>ta&&i.push(I(o.length-ta,"more cell"));let a=o.length===1?`the ${s} at ${i[0]} ${n}`:`the ${ti(s)} at ${Jt(i,"and")} ${n.replace(/^is /,"are ")}`;return[{cells:o,reason:a,stuck:r}]}function Wn(s){return s=Math.imul(s^s>>>16,2246822507),s=Math.imul(s^s>>>13,3266489909),s^s>>>16}function Af(s,e){let t=e;for(let n=0;n<s.length;n++)t=Wn(t+s.charCodeAt(n)+2654435769|0);return t}var Re=class{#e;constructor(...e){this.#e=Af(e.join(`\n`),0)}below(e){return this.#e=this.#e+2654435769|0,(Wn(this.#e)>>>0)%e}between(e,t){return e+this.below(t-e+1)}pick(e){return e[this.below(e.length)]}shuffled(e){let t=[...e];for(let n=t.length-1;n>0;n--){let r=this.below(n+1);[t[n],t[r]]=[t[r],t[n]]}return t}};var Ef=512,zu=1<<22,we=class{data=new Int32Array(0);count=0;stride;budget;constructor(e,t){this.stride=e,this.budget=t}ensure(e){let t=(this.count+e)*this.stride;if(t<=this.data.length)return!0;let n=Math.max(Ef,2*this.data.length),r=Math.max(t,Math.min(n,Math.floor(this.budget.bytesLeft/4))),o=this.budget.allocate(Int32Array,r);if(!o)return!1;for(let i=0;i<this.data.length;i+=zu){if(i>0&&!this.budget.mayGoOn())return!1;o.set(this.data.subarray(i,i+zu),i)}return this.budget.free(this.data),this.data=o,!0}release(){this.budget.free(this.data),this.data=new Int32Array(0)}},Fu=1048574,Nt=class extends we{#e=new Int32Array(0);ensure(e){for(;4*(this.count+e)>this.#e.length;){let t=this.#e,n=this.budget.allocate(Int32Array,Math.max(1024,2*t.length));if(!n)return!1;this.#e=n;for(let r=0;r<t.length;r+=2)if(t[r+1]>0&&this.#t(t[r],t[r+1]-1),(r&Fu)===Fu&&!this.budget.mayGoOn())return!1;this.budget.free(t)}return super.ensure(e)}find(e,t,n){let r=this.#e,o=r.length-1;for(let i=e<<1&o;r[i+1]!==0;i=i+2&o){let a=r[i+1]-1;if(r[i]===e&&this.isOn(a,t,n))return a}return-1}mayHave(e){let t=this.#e,n=t.length-1;for(let r=e<<1&n;t[r+1]>0;r=r+2&n)if(t[r]===e)return!0;return!1}add(e){let t=this.count++*this.stride;return this.#t(e,t),t}#t(e,t){let n=this.#e,r=n.length-1,o=e<<1&r;for(;n[o+1]!==0;)o=o+2&r;n[o]=e,n[o+1]=t+1}release(){super.release(),this.budget.free(this.#e),this.#e=new Int32Array(0)}},Hn=class extends we{#e=new Int32Array(256);#t=0;constructor(e){super(1,e)}push(e,t){if(t>=this.#e.length){let n=new Int32Array(2*t);n.set(this.#e),this.#e=n}this.data[e]=this.#e[t],this.#e[t]=e+1,t<this.#t&&(this.#t=t)}pop(){for(;this.#t<this.#e.length&&this.#e[this.#t]===0;)this.#t++;if(this.#t===this.#e.length)return-1;let e=this.#e[this.#t]-1;return this.#e[this.#t]=this.data[e],e}};function se(s,e){return Wn(s<<1|e)}function Yn(...s){let e=0;for(let[t,n]of s.entries())for(let r of n)e^=se(r,t);return e}var K=8,Of=15e5,Lf=300;function Uu(s,e,t,n){let{width:r,player:o,saved:i}=s,a=new Map(e.map((x,S)=>[x,1<<S])),l=new Map,u=i===Ne?o:i,c=new Set([u]),d=x=>!n||n.has(x)||x===i,h=0;for(let x of c){let{inside:S,ends:A}=d(x)?Qt(s,x):Sr(s,x,()=>!0);l.set(x,new Map(S.map(({cell:O})=>[O,h++])));for(let{cell:O}of[...S,...A])c.add(O);if(h>Of||!t.spend(S.length)||!t.reserve(Lf*(S.length+(n?1:0))))return}let m=new Int32Array(h*K).fill(-1),p=new Int32Array(h*K),f=(x,S)=>l.get(x)?.get(S)??-1,b=(x,S,A)=>{let O=G=>p[x]|=a.get(G)??0,P=f(S,A);m[x]=P>=0?P:f(A,A),P>=0||!d(S)?O(A):mt(S,A,r,O)},y=new Int32Array(h),g=new Uint8Array(h);for(let[x,S]of l){if(!t.spend(0))return;for(let[A,O]of S){y[O]=A,g[O]=Number(A===x&&n!==void 0&&d(x));for(let P=0;P<4;P++){let G=s.neighbour(A,P);G<0||(b(O*K+P,x,G),A!==x&&b(O*K+4+P,A,G))}}}return{width:r,coins:e,start:f(u,o),size:h,targets:m,takes:p,cells:y,saving:g}}function Zo({saving:s},e){return e%K>=4||s[Math.floor(e/K)]?[Oe,e&3]:[e&3]}var Rf=6e6,Tf=48,na=2**29,Qo=class{ports;pickups;from=[];graph;#e;#t;#n;constructor(e){let{start:t,size:n,takes:r,targets:o}=this.graph=e,i=new Map([[t,0]]),a=new Map;r.forEach((l,u)=>{if(l===0)return;let c=i.get(o[u])??i.size;i.set(o[u],c);let d=a.get(`${c} ${l}`)??{port:c,coins:l,edges:[]};a.set(`${c} ${l}`,d),d.edges.push(u)}),this.ports=[...i.keys()],this.pickups=[...a.values()],[this.#e,this.#t,this.#n]=[0,1,2].map(()=>new Int32Array(n))}get areFew(){return this.ports.length*this.pickups.length<=Rf}measure(e){let{ports:t,pickups:n}=this,r=new Map,o=i=>{let a=r.get(i);if(a)return a;e.spend(this.graph.size>>5)&&e.mayGoOn()&&e.reserve(4*(t.length+n.length))&&this.#o(t[i]);let l={toPort:Int32Array.from(t,u=>this.#e[u]),toPickup:Int32Array.from(n,u=>this.#r(this.#s(u)))};return r.set(i,l),l};o(0);for(let[i,{toPickup:a}]of r){let l=[];for(let u of[...n.keys()].sort((c,d)=>a[c]-a[d])){let c=n[u];if(!(l.some(h=>(c.coins&~h.pickup.coins)===0&&h.moves+o(h.pickup.port).toPort[c.port]<=a[u])||a[u]>na)){if(!e.spend(1)||!e.reserve(Tf))return!1;l.push({pickup:c,moves:a[u]}),o(c.port)}}this.from[i]=l}return e.mayGoOn()}walk(e,t){this.#o(this.ports[e]);let n=[];for(let r=this.#s(t);r>=0;r=this.#t[r/K|0])n.push(r);return n.reverse().flatMap(r=>Zo(this.graph,r))}#r(e){return this.#e[e/K|0]+1}#s({edges:e}){return e.reduce((t,n)=>this.#r(n)<this.#r(t)?n:t)}#o(e){let{targets:t}=this.graph,n=this.#e.fill(na),r=this.#t,o=this.#n;n[o[0]=e]=0,r[e]=-1;for(let i=0,a=1;i<a;i++){let l=o[i];for(let u=l*K;u<(l+1)*K;u++){let c=t[u];c<0||n[c]!==na||(n[o[a++]=c]=n[l]+1,r[c]=u)}}}};var $u=65535,es=class{#e;#t;#n;constructor(e,t,n,r){let{size:o,targets:i}=e;this.#e=n,this.#t=o,this.#n=new Uint16Array(o<<n.length);let a=e.takes.map(u=>this.#r(u)),l=Int32Array.from(a.keys()).filter(u=>a[u]!==0);for(let u=1;u<1<<n.length&&r.spend(o>>4);u++){let c=this.#n.subarray(u*o,(u+1)*o).fill($u);for(let d=0;d<l.length;d++){let h=l[d];if((a[h]&u)===0)continue;let m=1+this.#n[(u&~a[h])*o+i[h]];m<c[h/K|0]&&(c[h/K|0]=m)}t(c)}}movesFor(e,t){return this.#n[this.#r(e)*this.#t+t]}#r(e){let t=0;for(let n=0;n<this.#e.length;n++)t|=(e>>this.#e[n]&1)<<n;return t}};function Gu({size:s,targets:e}){let t=new Int32Array(s+1);for(let i of e)i>=0&&t[i]++;for(let i=0;i<s;i++)t[i+1]+=t[i];let n=new Int32Array(t[s]);e.forEach((i,a)=>{i>=0&&(n[--t[i]]=a/K|0)});let r=new Int32Array(s),o=new Int32Array(s);return i=>{let a=[];for(let l=0;l<i.length;l++)if(i[l]!==$u){for(;a.length<=i[l];)a.push(-1);o[l]=a[i[l]],a[i[l]]=l}for(let l=0,u=0,c=0;l<a.length||u<c;l++){for(let d=a[l]??-1;d>=0;d=o[d])i[d]===l&&(r[c++]=d);for(let d=c;u<d;u++)for(let h=t[r[u]],m=t[r[u]+1];h<m;h++)i[n[h]]>l+1&&(i[r[c++]=n[h]]=l+1)}}}var Pf=300,Mf=1e-6,ra=class{#e;#t;#n;#r;#s;#o;#i;#a;constructor({graph:e,ports:t,from:n}){let r=this.#e=e.coins.length,o=[...e.coins.keys()],i=(b,y)=>Be(e.cells[t[b]],e.coins[y],e.width),a=b=>o.filter(y=>b>>y&1),l=new Set(n.flatMap(b=>b.map(({pickup:y})=>y))),u=new Map([...l].map(b=>[b,a(b.coins)])),c=t.map(()=>0);for(let{port:b,coins:y}of l)c[b]|=y;let d=this.#t=c.map((b,y)=>b&&Math.min(...a(b).map(g=>i(y,g)))),h=this.#n=new Float64Array(t.length*r).fill(1/0),m=o.map(()=>o.map(()=>1/0));n.forEach((b,y)=>{for(let{pickup:g,moves:x}of b){let S=x+d[y]-d[g.port];for(let A of u.get(g)??[])h[y*r+A]=Math.min(h[y*r+A],S)}for(let g of a(c[y]))for(let x of o)m[g][x]=Math.min(m[g][x],h[y*r+x])});for(let b of u.values())for(let y of b)for(let g of b)m[y][g]=Math.min(m[y][g],0);let p=this.#s=o.map(b=>o.reduce((y,g)=>y+m[g][b]-m[b][g],0)/(2*r)),f=(b,y)=>m[b][y]+p[b]-p[y];this.#r=Float64Array.from(o.flatMap(b=>o.map(y=>Math.min(f(b,y),f(y,b))))),this.#o=o.map(()=>0),this.#i=new Float64Array(r),this.#a=new Int32Array(r),this.#c()}ofSet(e,t){let n=this.#e,r=this.#o,o=this.#i.fill(1/0),i=0,a=-1;for(let l=31-Math.clz32(e),u=e;u!==0;){u&=~(1<<l),i-=2*r[l],(a<0||r[l]+this.#s[l]<r[a]+this.#s[a])&&(a=l);let c=-1;for(let d=u;d!==0;d&=d-1){let h=31-Math.clz32(d&-d),m=this.#r[l*n+h]+r[l]+r[h];m<o[h]&&(o[h]=m,this.#a[h]=l),(c<0||o[h]<o[c])&&(c=h)}if(c<0)break;if(i+=o[l=c],t)for(let d of[c,this.#a[c]])t[d]++}return t&&t[a]++,i+r[a]+this.#s[a]}from(e,t,n){return Math.ceil(n+this.#l(e,this.#u(e,t))-this.#t[e]-Mf)}#l(e,t){return this.#n[e*this.#e+t]+this.#o[t]-this.#s[t]}#u(e,t){let n=31-Math.clz32(t);for(let r=t;r!==0;r&=r-1){let o=31-Math.clz32(r&-r);this.#l(e,o)<this.#l(e,n)&&(n=o)}return n}#c(){let e=2**this.#e-1,t={bound:-1/0,tolls:this.#o};for(let n=0,r=0;n<Pf;n++,r*=.98){let o=this.#o.map(()=>0),i=this.#u(0,e),a=this.ofSet(e,o)+this.#l(0,i);o[i]++,n===0&&(r=Math.abs(a)/this.#e/8),a>t.bound&&(t={bound:a,tolls:this.#o}),this.#o=this.#o.map((l,u)=>l+r*(o[u]-2))}this.#o=t.tolls}},kf=96,If=4e6;function Du(s,e){if(!s.measure(e))return;let{graph:t,ports:n,from:r}=s,o=new ra(s),i=Math.min(If,e.bytesLeft/kf/2),a=new Map,l=new Map,u=[],c={moves:1/0,chain:[...u]},d=(m,p)=>{if(p===0)return 0;let f=a.get(p)??o.ofSet(p);return a.size<i&&a.set(p,f),o.from(m,p,f)},h=(m,p,f)=>{if(p===0)return void(c={moves:f,chain:[...u]});if(!e.spend(1+(r[m].length>>3)))return;let b=[];for(let{pickup:y,moves:g}of r[m]){let x=p&~y.coins,S=f+g;if(x===p)continue;let A=S+d(y.port,x);A<c.moves&&b.push({pickup:y,rest:x,after:S,least:A})}for(let{pickup:y,rest:g,after:x,least:S}of b.sort((A,O)=>A.least-O.least)){let A=g*n.length+y.port;if(S>=c.moves||e.stoppedBy)return;(l.get(A)??1/0)<=x||((l.size<i||l.has(A))&&l.set(A,x),u.push(y),h(y.port,g,x),u.pop())}};if(h(0,2**t.coins.length-1,0),c.moves!==1/0)return c.chain.flatMap((m,p)=>s.walk(c.chain[p-1]?.port??0,m))}var Bf=30,_f=2e3,Cf=8e5,Nf=3,zf=128,Ff=16e6,Uf=0,$f=1,Gf=2,Wu=3,Df=4,oa=5;function Hu(s,e,t,{isLarge:n=s.cells.length>_f,tableEntries:r=Cf}={}){if(e.length>Bf)return;if(e.length===0)return[];let o=n?Vf(s,e,t):void 0,i=Uu(s,e,t,o);if(!i)return;let a=n?new Qo(i):void 0;return a?.areFew?Du(a,t):Wf(i,r,t)}function Wf(s,e,t){let n=Hf(s,e,t),r=new we(oa,t),o=new Hn(t),i=new Map,a=(u,c,d,h,m)=>{let p=u*s.size+c;if((i.get(p)??1/0)<=d||!t.reserve(zf))return;i.set(p,d);let f=0;for(let b of n)f=Math.max(f,b.movesFor(u,c));r.data.set([u,c,d,h,m],r.count*oa),o.push(r.count++,d+f)},l=()=>(i.size<Ff||t.refuseMemory())&&r.ensure(K)&&o.ensure(r.count+K);for(l()&&a(2**s.coins.length-1,s.start,0,-1,0);t.spend(K)&&l();){let u=o.pop()*oa;if(u<0)break;let{data:c}=r,[d,h,m]=[c[u+Uf],c[u+$f],c[u+Gf]];if(d===0)return Yf(s,c,u);if(i.get(d*s.size+h)===m)for(let p=h*K;p<(h+1)*K;p++){let f=s.targets[p];f>=0&&a(d&~s.takes[p],f,m+1,u,p)}}}function Hf(s,e,t){let{coins:n,width:r}=s,o=Math.min(n.length,Math.max(1,31-Math.clz32(e/s.size))),i=(c,d)=>Be(n[c],n[d],r),a=Gu(s),l=new Set(n.keys()),u=[];for(let c of l){if(u.length===Nf||!t.reserve(2*s.size<<o))break;let d=[c],h=m=>Math.min(...d.map(p=>i(m,p)))*(l.has(m)?3:2);for(;d.length<o;)d.push([...n.keys()].reduce((m,p)=>h(p)>h(m)?p:m));for(let m of d)l.delete(m);u.push(new es(s,a,d,t))}return u}function Yf(s,e,t){let n=[];for(;e[t+Wu]>=0;t=e[t+Wu])n.push(e[t+Df]);return n.reverse().flatMap(r=>Zo(s,r))}function Vf(s,e,t){let n=new Set;for(let r of e){let o=Sr(s,r,({steps:l})=>l===2*ft),i=new Map([...o.inside,...o.ends].map(({cell:l,steps:u})=>[l,u])),a=l=>i.get(l)??1/0;for(let l of yi(s,r)){if(n.has(l))continue;if(!t.spend(1))return n;let{inside:u,ends:c}=Qt(s,l),d=f=>c.filter(b=>pi(l,b.cell,s.width,f)),h=f=>u.some(b=>b.cell===f)||d(f).length>0,m=d(r);if(m.length===0)continue;(m.some(({cell:f,steps:b})=>a(l)+a(f)>b)||e.some(f=>f!==r&&h(f)))&&n.add(l)}}return n}var Yu={coins:12,cells:150},Vu="can be neither walked to nor swept",Ku={whyLost(s,e,t){let{lost:n}=Ar(s,t);return t.stoppedBy?[]:ze("coin",n,s.width,Vu)},solve:Kf};function Kf(s,{optimal:e,best:t},n,r){let o=Ar(s,n);if(n.stoppedBy)return{status:"unknown"};let{length:i}=o.lost,a=i>0?`${I(i,"coin")} ${Vu}`:void 0;if(a&&!t)return{status:"unsolvable",reason:a};let l=a?"unsolvable":"solved",u=Nu(s.copy(),o,n);if(!u)return{status:"unknown"};let c=s.coinsLeft<=Yu.coins&&s.cells.length<=Yu.cells;if(!e&&!c)return{status:l,reason:a,moves:u};let d=new Set(o.lost),h=Ie(s,(y,g)=>ge(y)&&!d.has(g)),m=Hu(s,h,n,{tableEntries:r}),p=!n.stoppedBy,f=m&&jf(s,m,n);if(f&&p)return{status:l,reason:a,moves:f,optimal:a?void 0:"moves"};let b=f&&ei(f)<ei(u)?f:u;return e?{status:"unknown",moves:b,reason:n.stoppedBy?void 0:"it has over 30 coins or too many cells; gave up"}:{status:l,reason:a,moves:b}}function jf(s,e,t){let n=s.copy(),r=[];for(let a of e)for(let l of n.saved===Ne&&a!==Oe?[Oe,a]:[a])n.step(l),r.push(l);let o=s.copy(),i=[];for(let a=r.length-1;a>=0;a--){if(r[a]!==Oe||!t.mayGoOn())continue;let l=r.toSpliced(a,1);for(let u of l)o.step(u,i);for(o.coinsLeft===n.coinsLeft&&(r=l);i.length>0;)o.undo(i)}return r}var ju=`\n11111=2 11112=2 11113=0 11114=-1 11115=2 11116=0 11117=2 11121=3 11122=1 11123=3 11124=1 11125=2\n11126=3 11127=3 11131=3 11132=3 11133=1 11134=2 11135=3 11136=3 11137=4 11141=6 11142=5 11143=5\n11144=2 11145=6 11146=5 11147=5 11151=5 11152=5 11153=2 11154=-2 11155=3 11156=3 11157=5 11161=4\n11162=4 11163=2 11164=-1 11165=2 11166=2 11167=2 11171=2 11172=2 11173=2 11174=-2 11175=2 11176=0\n11177=2 11211=0 11212=-2 11213=1 11214=-3 11215=1 11216=1 11217=1 11221=2 11222=0 11223=2 11224=0\n11225=2 11226=0 11227=2 11232=1 11233=0 11234=3 11235=3 11236=3 11237=3 11242=1 11243=4 11244=0\n11245=4 11246=5 11247=3 11252=-2 11253=0 11254=-3 11255=3 11256=-2 11257=-2 11262=-2 11263=0\n11264=-3 11265=-1 11266=2 11267=2 11272=-3 11273=0 11274=-3 11275=0 11276=2 11277=0 11311=0 11313=-3\n11314=-2 11315=1 11316=1 11317=2 11322=0 11323=0 11324=0 11325=2 11326=2 11327=3 11331=3 11332=2\n11333=0 11334=0 11335=4 11336=2 11337=3 11343=1 11344=0 11345=4 11346=4 11347=6 11353=-1 11354=-1\n11355=-2 11356=0 11357=2 11363=0 11364=-2 11365=0 11366=-2 11367=2 11373=-3 11374=-4 11375=0\n11376=-2 11377=1 11411=-3 11414=-4 11415=-3 11416=-3 11417=-2 11422=-2 11424=-3 11425=-2 11426=-2\n11427=2 11433=0 11434=0 11435=3 11436=-1 11437=0 11441=2 11442=3 11443=0 11444=-1 11445=3 11446=0\n11447=2 11454=-2 11455=-4 11456=0 11457=-2 11464=-4 11465=2 11466=-3 11467=0 11474=-4 11475=-2\n11476=-1 11477=0 11511=1 11515=2 11516=0 11517=2 11522=-2 11525=1 11526=0 11527=2 11533=0 11535=-2\n11536=0 11537=2 11544=1 11545=2 11546=4 11547=5 11551=4 11552=2 11553=4 11554=1 11555=2 11556=2\n11557=3 11565=2 11566=-1 11567=3 11575=-2 11576=1 11577=2 11611=-2 11616=0 11617=1 11622=-1 11626=-2\n11627=3 11633=0 11636=2 11637=1 11644=0 11646=-2 11647=5 11655=1 11656=2 11657=3 11661=2 11662=1\n11663=0 11664=-1 11665=2 11666=0 11667=3 11676=-2 11677=0 11711=0 11717=2 11722=1 11727=3 11733=0\n11737=4 11744=0 11747=4 11755=0 11757=4 11766=2 11767=2 11771=1 11772=0 11773=0 11774=-1 12111=3\n12112=2 12113=2 12114=2 12115=2 12116=2 12117=2 12121=1 12122=1 12123=3 12124=1 12125=3 12126=4\n12127=4 12131=0 12132=1 12133=0 12134=0 12135=0 12136=3 12137=3 12141=3 12142=3 12143=2 12144=2\n12145=3 12146=5 12147=3 12151=1 12152=3 12153=3 12154=1 12155=1 12156=3 12157=3 12161=0 12162=3\n12163=3 12164=0 12165=3 12166=2 12167=2 12171=0 12172=1 12173=0 12174=0 12175=2 12176=2 12177=2\n12212=-2 12221=3 12222=2 12223=3 12224=2 12225=2 12226=3 12227=3 12232=-3 12233=2 12234=-3 12235=1\n12236=1 12237=1 12242=-2 12243=3 12244=-4 12245=1 12246=3 12247=1 12252=0 12253=3 12254=-2 12255=2\n12256=3 12257=3 12262=1 12263=3 12264=-2 12265=2 12266=-2 12267=2 12272=-2 12273=1 12274=-3 12275=1\n12276=2 12277=1 12322=3 12323=1 12324=3 12325=3 12326=3 12327=3 12331=5 12332=3 12333=3 12334=3\n12335=3 12336=4 12337=4 12343=1 12344=2 12345=3 12346=4 12347=3 12353=2 12354=2 12355=1 12356=3\n12357=3 12363=2 12364=3 12365=3 12366=3 12367=3 12373=0 12374=0 12375=1 12376=0 12377=2 12422=3\n12424=2 12425=2 12426=2 12427=2 12433=-2 12434=2 12435=1 12436=0 12437=0 12441=5 12442=3 12443=3\n12444=2 12445=3 12446=3 12447=4 12454=1 12455=2 12456=3 12457=2 12464=-4 12465=3 12466=-2 12467=2\n12474=-2 12475=0 12476=2 12477=1 12522=1 12525=1 12526=0 12527=3 12533=-2 12535=-3 12536=0 12537=0\n12544=0 12545=2 12546=4 12547=3 12551=3 12552=2 12553=3 12554=2 12555=0 12556=0 12557=4 12565=2\n12566=2 12575=0 12576=0 12577=2 12622=3 12626=3 12627=4 12633=0 12636=1 12637=3 12644=-2 12646=3\n12647=5 12655=2 12656=3 12657=3 12661=2 12662=2 12663=2 12664=1 12665=0 12666=2 12667=3 12676=0\n12677=2 12722=3 12727=4 12733=0 12737=3 12744=2 12747=4 12755=2 12757=3 13111=3 13112=3 13113=0\n13114=2 13115=3 13116=2 13117=3 13131=2 13132=4 13133=2 13134=3 13135=4 13136=5 13137=7 13141=3\n13142=5 13143=18 13144=18 13145=3 13146=4 13147=18 13151=4 13152=3 13153=18 13154=4 13155=18 13156=4\n13157=18 13161=2 13162=3 13163=0 13164=3 13165=2 13166=0 13171=0 13172=0 13173=0 13174=-2 13175=0\n13176=2 13177=3 13221=3 13222=3 13223=1 13224=4 13225=3 13226=3 13227=4 13232=3 13233=3 13234=4\n13235=3 13236=3 13237=4 13242=2 13243=3 13244=1 13245=2 13246=5 13247=5 13252=2 13253=2 13254=0\n13255=2 13256=2 13257=4 13262=3 13263=2 13264=3 13265=3 13266=3 13272=3 13273=-1 13274=3 13275=3\n13276=3 13277=3 13313=-3 13323=-3 13331=3 13332=3 13333=1 13334=3 13335=2 13336=2 13337=3 13343=18\n13344=18 13345=0 13346=1 13347=18 13353=18 13354=-1 13355=18 13356=0 13357=18 13363=-2 13364=0\n13365=-1 13366=-2 13373=-2 13374=1 13375=-1 13376=1 13377=0 13433=3 13434=2 13435=5 13436=3 13437=4\n13441=5 13442=5 13443=4 13444=3 13445=5 13446=5 13447=4 13454=0 13455=0 13456=0 13457=4 13464=2\n13465=3 13466=0 13474=1 13475=3 13476=2 13477=4 13533=3 13535=3 13536=4 13537=4 13544=0 13545=0\n13546=3 13547=4 13551=4 13552=3 13553=2 13554=4 13555=3 13556=4 13557=3 13565=2 13566=3 13575=-2\n13576=3 13577=3 13633=2 13636=3 13637=5 13644=-1 13646=0 13647=5 13655=-2 13656=2 13661=3 13662=3\n13663=2 13664=3 13665=3 13666=3 13667=2 13676=2 13677=3 13733=5 13737=7 13744=18 13747=18 14111=5\n14112=4 14113=4 14114=2 14115=5 14116=4 14117=4 14141=5 14142=6 14143=5 14144=6 14145=6 14146=6\n14147=11 14151=6 14152=18 14153=5 14154=18 14155=18 14156=6 14161=5 14162=18 14163=4 14164=18\n14165=3 14166=18 14171=3 14172=5 14173=4 14174=2 14175=4 14176=3 14177=5 14221=5 14222=5 14223=5\n14224=3 14225=6 14226=5 14227=5 14242=6 14243=5 14244=5 14245=6 14246=5 14247=6 14252=18 14253=4\n14254=18 14255=18 14256=5 14262=18 14263=5 14264=18 14265=3 14266=18 14272=0 14273=5 14274=2 14275=4\n14276=5 14277=4 14331=5 14332=5 14333=4 14334=5 14335=6 14336=5 14337=6 14343=5 14344=5 14345=6\n14346=5 14347=6 14353=0 14354=2 14355=2 14356=2 14363=2 14364=2 14365=3 14366=0 14373=1 14374=2\n14375=3 14376=3 14377=6 14414=-3 14424=-4 14434=18 14441=4 14442=4 14443=5 14444=2 14445=4 14446=4\n14447=4 14454=18 14455=18 14456=0 14464=18 14465=2 14466=18 14474=-3 14475=1 14476=0 14477=2 14544=6\n14545=5 14546=6 14551=6 14552=6 14553=6 14554=2 14555=6 14556=6 14565=2 14566=2 14575=0 14576=5\n14577=3 14644=4 14646=5 14655=3 14656=2 14661=4 14662=5 14663=5 14664=2 14665=6 14666=5 14676=-2\n14677=3 14744=3 15111=5 15112=4 15113=2 15114=-2 15115=2 15116=2 15117=2 15151=4 15152=7 15153=5\n15154=4 15155=5 15156=4 15161=0 15162=18 15163=2 15164=0 15165=18 15166=18 15171=-2 15172=5 15173=3\n15174=-2 15175=0 15176=2 15177=5 15221=4 15222=4 15223=2 15224=-2 15225=3 15226=1 15252=7 15253=4\n15254=-2 15255=4 15256=2 15262=18 15263=3 15264=-2 15265=18 15266=18 15272=0 15273=2 15274=-4\n15275=2 15276=-1 15277=4 15331=4 15332=1 15333=2 15334=0 15335=0 15336=3 15353=1 15354=2 15355=0\n15356=3 15363=-2 15364=-2 15365=0 15366=-1 15373=-2 15374=-2 15375=1 15376=0 15377=2 15441=5\n15442=-1 15443=2 15444=-2 15445=2 15446=5 15454=0 15455=-2 15456=5 15464=0 15465=-2 15466=-3\n15474=-3 15475=-3 15476=2 15477=-2 15515=-3 15525=-2 15535=18 15545=18 15551=4 15552=4 15553=2\n15554=2 15555=3 15556=4 15565=18 15566=18 15575=-3 15576=2 15577=3 15655=2 15656=3 15661=3 15662=2\n15663=2 15664=4 15665=2 15666=3 15676=0 15677=2 16111=3 16112=4 16113=2 16114=-1 16115=2 16116=3\n16117=3 16161=3 16162=5 16163=3 16164=3 16165=4 16166=3 16171=0 16172=3 16173=3 16174=-2 16175=2\n16176=3 16177=3 16221=5 16222=4 16223=2 16224=2 16225=2 16226=4 16262=5 16263=2 16264=2 16265=2\n16266=3 16272=-2 16273=2 16274=-3 16275=-2 16276=2 16277=3 16331=4 16332=2 16333=2 16334=2 16335=4\n16336=3 16363=2 16364=1 16365=3 16366=2 16373=1 16374=-3 16375=1 16376=-1 16377=3 16441=3 16442=3\n16443=3 16444=2 16445=5 16446=3 16464=-2 16465=4 16466=3 16474=-3 16475=2 16476=-3 16477=-2 16551=3\n16552=3 16553=3 16554=4 16555=2 16556=3 16565=3 16566=3 16575=1 16576=-1 16577=2 16616=-2 16626=0\n16636=0 16646=18 16656=18 16661=4 16662=4 16663=1 16664=2 16665=2 16666=3 16676=-2 16677=2 17111=2\n17112=2 17113=2 17114=-2 17115=0 17116=0 17117=2 17171=-2 17172=0 17173=2 17174=-2 17175=2 17176=0\n17177=2 17221=2 17222=1 17223=3 17224=1 17225=2 17226=2 17227=3 17272=-3 17273=1 17274=-3 17275=0\n17276=2 17277=2 17331=4 17332=2 17333=0 17334=0 17335=2 17336=2 17337=3 17373=-3 17374=-4 17375=0\n17376=-1 17377=2 17441=2 17442=3 17443=0 17444=-2 17445=3 17446=2 17447=4 17474=0 17475=-2 17476=0\n17477=-1 17551=2 17552=2 17553=2 17554=2 17555=2 17556=3 17557=3 17575=-2 17576=0 17577=2 17661=2\n17662=2 17663=0 17664=1 17665=3 17666=1 17667=1 17676=-1 17677=1 17717=2 17727=3 17737=3 17747=4\n17757=4 17767=2 17771=2 17772=1 17773=2 17774=-2 17775=2 17776=0 17777=2 21111=0 21112=2 21113=0\n21114=0 21115=0 21116=2 21121=2 21122=1 21123=1 21124=1 21125=0 21126=2 21131=0 21132=0 21133=2\n21134=0 21135=0 21136=1 21141=4 21142=-1 21143=4 21144=-1 21145=1 21146=4 21151=3 21152=3 21153=3\n21154=3 21155=0 21156=3 21161=3 21162=-1 21163=1 21164=1 21165=-2 21166=0 21171=0 21172=-1 21173=0\n21174=-2 21175=-2 21176=2 21177=2 21211=-1 21212=-3 21213=0 21214=-3 21215=-2 21216=-1 21221=3\n21222=-1 21223=2 21224=2 21225=-2 21226=2 21227=2 21232=-3 21233=-3 21234=-2 21235=-2 21236=0\n21242=-2 21243=-2 21244=-2 21245=-2 21246=3 21252=-3 21253=0 21254=-3 21255=0 21256=2 21262=-3\n21263=-2 21264=-3 21265=-3 21266=-2 21272=-3 21273=-2 21274=-4 21275=-3 21276=0 21277=-1 21311=0\n21313=0 21314=0 21315=0 21316=0 21322=2 21323=2 21324=1 21325=0 21326=2 21331=3 21332=3 21333=0\n21334=0 21335=0 21336=2 21343=2 21344=0 21345=3 21346=4 21353=2 21354=2 21355=1 21356=3 21363=0\n21364=-2 21365=-2 21366=0 21373=0 21374=-2 21375=-2 21376=0 21377=0 21411=-1 21414=-4 21415=-4\n21416=0 21422=2 21424=-3 21425=-2 21426=0 21433=0 21434=-2 21435=2 21436=2 21441=5 21442=3 21443=2\n21444=2 21445=2 21446=3 21454=0 21455=0 21456=3 21464=-4 21465=-1 21466=-3 21474=-2 21475=-3 21476=3\n21477=0 21511=0 21515=-3 21516=0 21522=0 21525=0 21526=0 21533=-3 21535=-3 21536=-1 21544=0 21545=0\n21546=4 21551=0 21552=-2 21553=2 21554=-2 21555=-2 21556=0 21565=-1 21566=-3 21575=-4 21577=0\n21611=2 21616=-2 21622=1 21626=2 21633=0 21636=0 21644=-2 21646=-2 21655=2 21656=2 21661=2 21662=2\n21663=1 21664=0 21665=0 21666=2 22121=4 22122=3 22123=4 22124=2 22125=3 22126=3 22127=4 22212=0\n22221=2 22222=2 22223=2 22224=1 22225=1 22226=2 22227=2 22232=3 22233=2 22234=3 22235=3 22236=3\n22242=6 22243=5 22244=0 22245=5 22246=5 22252=3 22253=2 22254=1 22255=2 22256=2 22262=3 22263=0\n22264=-4 22265=-2 22266=3 22272=-1 22273=1 22274=-3 22275=0 22277=2 22322=0 22323=3 22324=-18\n22325=4 22326=3 22327=4 22331=3 22332=0 22333=1 22334=-18 22335=4 22336=2 22337=3 22343=4 22344=2\n22345=4 22346=5 22353=2 22354=1 22355=2 22356=2 22363=-2 22364=-18 22365=2 22366=2 22373=-3\n22374=-18 22375=0 22377=2 22422=-2 22424=-2 22425=1 22426=0 22427=1 22433=2 22434=1 22435=4 22436=4\n22441=4 22442=3 22443=-18 22444=-3 22445=4 22446=4 22447=4 22454=1 22455=0 22456=3 22464=-4 22465=1\n22466=-3 22474=-5 22475=0 22477=1 22522=-1 22525=2 22526=3 22527=3 22533=1 22535=0 22536=1 22544=0\n22545=2 22546=5 22551=3 22552=2 22553=3 22554=0 22555=1 22556=2 22557=2 22565=0 22566=2 22575=0\n22577=2 22622=2 22626=2 22627=3 22633=2 22636=3 22644=0 22646=4 22655=2 22656=2 22661=3 22662=2\n22663=2 22664=1 22722=2 22727=4 23221=3 23222=1 23223=1 23224=2 23225=2 23226=2 23227=2 23232=-2\n23233=1 23234=3 23235=3 23236=3 23242=-2 23243=2 23244=-2 23245=-2 23246=0 23252=-2 23253=-1\n23254=-3 23255=-4 23256=2 23262=-2 23263=1 23264=-2 23265=0 23266=-2 23272=-2 23273=2 23274=-3\n23275=0 23277=0 23313=-4 23323=-3 23332=3 23333=1 23334=2 23335=2 23336=2 23343=-3 23344=0 23345=-1\n23346=2 23353=-4 23354=-4 23355=-4 23356=-2 23363=-4 23364=2 23365=0 23366=1 23373=-4 23374=0\n23375=-2 23377=0 23433=2 23434=0 23435=4 23436=5 23442=3 23443=5 23444=3 23445=5 23446=5 23454=-1\n23455=-3 23456=2 23464=0 23465=2 23466=0 23474=-1 23475=0 23477=3 23533=2 23535=3 23536=3 23544=-3\n23545=-2 23546=2 23552=2 23553=1 23554=3 23555=3 23556=3 23565=-4 23566=1 23575=2 23577=3 23633=2\n23636=3 23644=-3 23646=-3 24221=5 24222=3 24223=4 24224=0 24225=5 24226=5 24227=4 24242=-2 24243=5\n24244=-2 24245=5 24246=5 24252=-2 24253=0 24254=18 24255=18 24262=-3 24263=3 24264=18 24265=-3\n24266=18 24272=-4 24273=2 24274=-4 24275=0 24277=-2 24332=4 24333=5 24334=0 24335=5 24336=6 24343=6\n24344=4 24345=5 24346=6 24353=2 24354=0 24355=2 24363=2 24364=0 24365=2 24366=2 24373=3 24374=0\n24375=2 24377=5 24414=-4 24424=-4 24434=-5 24442=4 24443=4 24444=0 24445=4 24446=4 24454=18 24455=18\n24464=18 24465=-1 24466=18 24474=-4 24475=0 24477=-1 24544=3 24545=5 24552=2 24553=5 24554=0 24555=5\n24565=2 24566=0 24575=-2 24577=4 24644=5 25221=4 25222=3 25223=2 25224=3 25225=3 25226=3 25227=3\n25252=-2 25253=2 25254=-2 25255=-2 25262=-3 25263=-2 25264=-3 25265=18 25266=18 25272=-3 25273=-2\n25274=-3 25275=1 25277=-1 25332=2 25333=0 25334=0 25335=1 25353=2 25354=2 25355=0 25363=-1 25364=-2\n25365=-1 25366=0 25373=0 25374=-2 25375=-1 25377=2 25442=3 25443=2 25444=-2 25445=1 25454=1 25455=-2\n25464=-4 25465=-2 25466=-3 25474=-4 25475=-4 25477=-2 25515=-3 25525=-2 25535=-4 25545=18 25552=2\n25553=2 25554=1 25555=1 25565=18 25566=18 25575=-4 25577=2 26221=3 26222=2 26223=0 26224=-2 26225=0\n26226=2 26227=2 26262=-2 26263=-4 26264=-4 26265=-2 26266=3 26272=-3 26273=2 26274=-4 26275=-2\n26276=-2 26277=-2 26332=-2 26333=-2 26334=-18 26335=2 26336=2 26363=-2 26364=-18 26365=0 26366=-2\n26373=0 26374=-18 26375=-2 26376=-2 26377=0 26442=-2 26443=-18 26444=-3 26445=2 26446=0 26464=-5\n26465=2 26466=-1 26474=-5 26475=-2 26476=-3 26477=-3 26552=0 26553=2 26554=2 26555=-2 26556=2\n26565=2 26566=0 26575=-3 26576=-2 26577=-2 26616=-2 26626=3 26636=3 26646=18 26656=18 26662=2\n26663=-2 26664=-2 26665=1 26666=3 26676=-2 26677=-2 27221=3 27222=0 27223=-2 27224=-3 27225=0\n27226=2 27227=0 27272=-3 27273=-3 27274=-4 27275=0 27277=-2 27332=-2 27333=-2 27334=-18 27335=-1\n27337=2 27373=-6 27374=-18 27375=0 27377=2 27442=-3 27443=-18 27444=-3 27445=-1 27447=3 27474=-4\n27475=-3 27477=-3 27552=0 27553=2 27554=0 27555=0 27557=3 27575=-3 27577=0 27717=0 27727=2 27737=3\n27747=3 27757=3 27767=2 27772=-2 27773=0 27774=-3 27775=0 27777=1 31111=2 31113=-3 31114=-4 31115=0\n31121=0 31122=-1 31123=0 31124=0 31125=0 31131=2 31133=1 31134=0 31135=2 31141=4 31143=0 31144=2\n31145=4 31151=1 31153=0 31154=2 31155=0 31161=2 31163=0 31164=1 31165=1 31166=0 31171=0 31173=0\n31174=-2 31175=0 31177=2 31311=-3 31313=-4 31314=-4 31315=-4 31322=-4 31323=-4 31324=-1 31325=-4\n31331=0 31332=2 31333=0 31334=0 31335=0 31336=2 31337=2 31343=-3 31344=0 31345=0 31353=-4 31354=0\n31355=-2 31363=-4 31364=-2 31365=-4 31366=-3 31373=-4 31374=-4 31375=-4 31377=0 31411=-3 31414=-9\n31415=-18 31422=-2 31424=0 31425=0 31433=-2 31434=-5 31435=-18 31441=2 31443=-2 31444=-3 31445=-18\n31454=0 31455=-2 31464=-2 31465=0 31466=-2 31474=-10 31475=-18 31477=-2 31511=0 31515=-4 31522=-2\n31525=-3 31533=-2 31535=-3 31544=0 31545=0 31551=0 31553=-3 31554=-18 31555=-2 31565=-4 31566=0\n32212=-3 32222=0 32223=1 32224=2 32225=0 32232=2 32233=-2 32234=0 32235=1 32242=-2 32243=1 32244=2\n32245=0 32252=0 32253=-3 32254=1 32255=-3 32262=1 32263=3 32264=2 32265=2 32266=-2 32272=-2 32273=0\n32274=-2 32277=0 32322=0 32323=-3 32324=1 32325=2 32331=3 32332=3 32333=1 32334=2 32335=2 32336=2\n32337=3 32343=-2 32344=-2 32345=2 32353=-4 32354=2 32355=-3 32363=-3 32364=2 32365=0 32366=0\n32373=-4 32374=-3 32377=0 32422=2 32424=2 32425=2 32433=0 32434=3 32435=2 32442=2 32443=3 32444=2\n32445=3 32454=2 32455=-2 32464=2 32465=3 32466=0 32474=0 32477=1 32522=0 32525=0 32533=-1 32535=0\n32544=2 32545=0 32552=2 32553=2 32554=2 32555=0 33131=6 33132=5 33133=5 33134=3 33135=5 33136=5\n33137=5 33232=4 33233=0 33234=-18 33235=5 33236=2 33237=3 33313=-2 33323=-2 33331=3 33332=3 33333=3\n33334=0 33335=1 33336=2 33337=3 33343=6 33344=1 33345=3 33353=-1 33354=0 33355=-2 33363=-2 33364=-3\n33366=0 33373=-3 33374=-4 33377=1 33433=-2 33434=3 33435=-18 33436=2 33437=4 33441=3 33442=-18\n33443=-2 33444=-2 33445=-18 33446=3 33447=4 33454=0 33455=0 33464=-4 33466=0 33474=-4 33477=-2\n33533=1 33535=4 33536=4 33537=4 33544=5 33545=3 33551=5 33552=5 33553=2 33554=-18 33633=5 33636=4\n33637=3 33733=3 33737=4 34331=5 34332=4 34333=3 34334=0 34335=3 34336=4 34337=4 34343=-3 34344=3\n34345=5 34353=-2 34354=2 34355=-1 34363=-3 34364=2 34366=-1 34373=-3 34374=2 34377=2 34414=-5\n34424=-6 34434=-5 34443=4 34444=0 34445=6 34454=-5 34455=0 34464=-5 34466=2 34474=-5 34477=2 34544=3\n35331=2 35332=2 35333=3 35334=4 35335=0 35336=3 35337=3 35353=-3 35354=4 35355=-2 35363=-4 35364=-4\n35365=-3 35366=-3 35373=-4 35374=-4 35375=-3 35377=1 35443=4 35444=3 35445=2 35454=0 35455=5 35464=0\n35465=-2 35466=-2 35474=0 35475=-4 35477=2 35515=-4 35525=-2 35535=-2 35545=-2 35553=0 35554=2\n35555=0 35565=-3 35566=0 35575=-4 35577=2 36331=3 36332=2 36333=1 36334=2 36335=0 36336=3 36337=4\n36363=-5 36364=-5 36366=-1 36373=-3 36374=-4 36376=0 36377=0 36443=-2 36444=-3 36446=0 36464=-7\n36466=-3 36474=-7 36476=-3 36477=0 36616=-2 36626=0 36636=0 36646=-3 36656=-2 36663=2 36664=-4\n36666=-1 36676=-3 36677=-1 37331=1 37332=3 37333=0 37334=-6 37335=0 37336=0 37337=2 37373=-11\n37374=-11 37377=-2 37443=-3 37444=-4 37447=2 37474=-11 37477=-4 37717=0 37727=2 37737=3 37747=5\n37757=3 37767=0 37773=1 37774=-3 37777=2 41111=0 41114=-4 41121=-2 41122=-2 41124=0 41131=-2 41133=0\n41134=0 41141=2 41144=-1 41151=2 41154=1 41155=0 41161=0 41164=0 41166=-3 41171=-2 41174=0 41177=0\n41411=-4 41414=-11 41422=0 41424=-7 41433=0 41434=-5 41441=4 41442=4 41443=0 41444=-4 41445=0\n41446=-1 41447=4 41454=-5 41455=1 41464=-6 41466=-4 41474=-10 42212=-3 42222=-1 42224=-5 42232=-3\n42233=0 42234=2 42242=-2 42244=-2 42252=-2 42254=-3 42255=-1 42262=-2 42264=-4 42266=-2 42272=-3\n42422=-5 42424=-7 42433=-4 42434=-5 42441=4 42442=4 42443=5 42444=0 42445=2 42446=0 42447=4 42454=-5\n42455=2 42464=-5 43313=-4 43323=-5 43333=0 43334=0 43343=1 43344=-3 43353=-4 43354=0 43355=-4\n43363=0 43373=-4 43433=0 43434=-5 43441=4 43442=4 43443=4 43444=0 43445=4 43446=4 43447=4 43454=-5\n44141=6 44142=5 44143=3 44144=5 44145=5 44146=5 44147=5 44242=6 44243=-18 44244=3 44245=5 44246=5\n44343=5 44344=2 44345=-18 44414=-3 44424=-4 44434=-3 44441=2 44442=2 44443=2 44444=-1\n`;var Xu=5,Xf;function sa(s){if(s.discs>Xu||!Qf(s))return;let e=Xf??=qf(),t=qu(s);if(e.has(t)||s.discs===Xu)return e.get(t);let n=s.openColumns().map(r=>s.after(r,sa));if(n.every(r=>r!==void 0))return e.set(t,0-Math.min(...n)),e.get(t)}function qf(){let s=new Map;for(let[,e,t]of ju.matchAll(/(\\d+)=(\\S+)/g))for(let n of Jf(e))s.set(qu(Zf(n)),Number(t));return s}function Jf(s){let e=[...s].map(t=>Number(t)-1);return[e,e.map(t=>kt.width-1-t)]}function Zf(s){return kl(Nl(kt),s)}function qu({cells:s}){return String.fromCharCode(...s)}function Qf({width:s,height:e,connect:t}){return s===kt.width&&e===kt.height&&t===kt.connect}var ca={};Wd(ca,{FACT_SETS:()=>np,FACT_SHIFT:()=>tp,FORCED:()=>ic,FRAME_BYTES:()=>ep,HASH:()=>sc,LOSS_SHIFT:()=>ac,MERIT:()=>rp,MOVER:()=>Ur,MOVER_CANNOT_WIN:()=>$r,MOVER_LOSES:()=>ns,OTHER_CANNOT_WIN:()=>rs,SAFE:()=>oc,TAKEN:()=>Xn,TRAPPED:()=>os,checksFor:()=>la,compileKernel:()=>ua,fitsBitboard:()=>ss});var F={if:4,else:5,end:11,select:27,localGet:32,localSet:33,load:41,store:55,constant:66,isZero:80,popCount:123,widen:173,add:124,subtract:125,multiply:126,and:131,or:132,xor:133,shiftLeft:134,shiftRight:136,lessThan:84,narrow:167},Ju=127,Zu=126,Qu=3;function zt(s){let e=BigInt.asIntN(64,BigInt(s)),t=Number(e&127n),n=e>>7n;return n===(t&64?-1n:0n)?[t]:[t|128,...zt(n)]}function Vn(s){return(e,...t)=>[...e,...t.flatMap(n=>[...n,s])]}var N=s=>[F.constant,...zt(s)],W=Vn(F.and),ie=Vn(F.or),on=Vn(F.xor),Kn=Vn(F.add),jn=Vn(F.subtract),ec=Vn(F.multiply),Ft=s=>on(s,N(-1)),zr=s=>[...s,F.popCount];function Fe(s,e){return Math.abs(e)>=64?N(0):[...s,...N(Math.abs(e)),e<0?F.shiftRight:F.shiftLeft]}function tc(s){return[...N(1),...s,F.shiftLeft]}function bt(s,e,t){return[...e,...t,...s,F.isZero,F.select]}function nc(s,e){return[...s,...e,...s,...e,F.lessThan,F.select]}var ts=class{#e;#t=[];#n=0;constructor(e){this.#e=e}name(e){let t=zt(this.#e+this.#n++);return this.#t.push(...e,F.localSet,...t),[F.localGet,...t]}parameter(e){return[F.localGet,e,F.widen]}when(e,t,n){this.#t.push(...e,F.isZero,F.if,Zu,...n,F.else);let r=t();return this.name([...r,F.end])}load(e,t){return this.name([F.localGet,e,F.load,Qu,...zt(t)])}store(e,t,n){this.#t.push(F.localGet,e,...n,F.store,Qu,...zt(t))}compile(e,t){let n=u=>[...zt(u.length),...u],r=u=>n([...new TextEncoder().encode(u)]),o=[1,...zt(this.#n),Zu,...this.#t,...e,F.narrow,F.end],i=new WebAssembly.Module(Uint8Array.from([0,97,115,109,1,0,0,0,1,...n([1,96,...n(Array(this.#e).fill(Ju)),1,Ju]),3,...n([1,0]),5,...n([1,0,...zt(Math.ceil(t/65536))]),7,...n([2,...r("run"),0,0,...r("memory"),2,0]),10,...n([1,...n(o)])])),{run:a,memory:l}=new WebAssembly.Instance(i).exports;return{run:a,memory:l.buffer}}};var Ur=0,Xn=8,oc=16,sc=24,rc=32,ep=40,$r=65536,ns=1<<17,rs=1<<18,ic=1<<19,os=1<<20,ac=21,tp=16,np=32,rp=65535,op=5,lc=1,uc=2,ia=0,Fr=1,sp=2,ip=3,ap=0x9e3779b97f4a7c15n;function la(s,e){return(3*s<=e?lc:0)|(2*s>=e?uc:0)}function ss({width:s,height:e}){return s*(e+1)<=64}function ua(s,e){let t=new ts(4),n=new aa(s,t),{board:r,bottom:o}=n,i=(Me,Qe,Ot=N(0))=>t.when(W(t.parameter(ip),N(Me)),Qe,Ot),a=t.load(ia,Xn),l=t.load(ia,Ur),u=t.name(W(tc(t.parameter(sp)),r)),c=t.name(ie(a,u)),d=t.name(on(l,a)),h=t.name(ie(l,u)),m=t.name(on(r,c)),p=t.name(W(Kn(c,o),r)),f=t.name(W(n.completing(h),m)),b=t.name(W(p,f)),y=bt(W(b,jn(b,N(1))),b,N(0)),g=t.name(W(bt(b,p,y),Ft(Fe(f,-1))));t.store(Fr,oc,g),t.store(Fr,Ur,d),t.store(Fr,Xn,c),t.store(Fr,rc,f);let x=t.name(Kn(d,c)),S=i(lc,()=>nc(x,n.mirrored(x)),x);t.store(Fr,sc,ec(S,N(ap)));let A=n.sentinelsAbove(W(f,n.firstOfPairs,Ft(p))),O=t.name(W(zr(on(m,A)),N(1))),P=t.when(ie(A,on(O,N(1))),()=>{let Me=n.columnsBelow(W(A,jn(A,O))),Qe=t.name(W(m,Ft(ie(on(n.firstOfPairs,Me),p)))),Ot=t.name(ie(W(f,Qe),n.sentinels)),mr=t.name(W(jn(Ot,o),Ft(Ot))),io=W(mr,m,Ft(Qe)),H=Fe(Kn(zr(W(m,Ft(mr))),N(1)),-1),z=ie(N(ns),Fe(H,ac)),$=bt(n.lineStarts(ie(h,Qe)),N($r),z);return bt(n.lineStarts(ie(d,io)),$,N(0))},N(0)),G=i(uc,()=>ie(bt(n.lineStarts(ie(d,m)),N($r),N(0)),bt(n.lineStarts(ie(h,m)),N(rs),N(0)))),Se=ie(bt(W(g,jn(g,N(1))),N(ic),N(0)),bt(g,N(os),N(0))),te=t.name(W(f,Ft(Fe(t.load(ia,rc),1)))),Ae=Kn(Fe(zr(te),1),zr(W(te,Fe(p,1))));return t.compile(ie(P,G,Se,Fe(Ae,op)),e)}var aa=class{board;bottom;sentinels;firstOfPairs;#e;#t;#n;constructor(e,t){let{width:n,height:r,connect:o}=e,i=a=>{let l=0n;for(let u=0;u<n*(r+1);u++)a(u%(r+1))&&(l|=1n<<BigInt(u));return N(l)};this.board=i(a=>a<r),this.bottom=i(a=>a===0),this.sentinels=i(a=>a===r),this.firstOfPairs=i(a=>a<r&&(r-a)%2===0),this.#e=e,this.#t=t,this.#n=[...o<=r?[1]:[],...o<=n?[r+1]:[],...o<=Math.min(n,r)?[r,r+2]:[]]}completing(e){let{connect:t}=this.#e,n=this.#n.flatMap(r=>{let[o,i]=[r,-r].map(a=>{let l=[N(-1)];for(let u=1;u<t;u++)l.push(this.#t.name(W(l[u-1],Fe(e,u*a))));return l});return r===1?[o[t-1]]:o.map((a,l)=>W(a,i[t-1-l]))});return ie(N(0),...n)}lineStarts(e){let t=this.#t.name(e),n=this.#n.map(r=>{let o=t;for(let i=1;i<this.#e.connect;i*=2){let a=Math.min(i,this.#e.connect-i);o=this.#t.name(W(o,Fe(o,-a*r)))}return o});return ie(N(0),...n)}sentinelsAbove(e){return this.#t.name(W(Kn(e,this.board),this.sentinels))}columnsBelow(e){let t=this.#t.name(e);return jn(t,Fe(t,-this.#e.height))}mirrored(e){let{width:t,height:n}=this.#e,r=Array.from({length:t},(o,i)=>{let a=(1n<<BigInt(n+1))-1n<<BigInt(i*(n+1));return Fe(W(e,N(a)),(t-1-2*i)*(n+1))});return this.#t.name(ie(N(0),...r))}};function sn(s){return~(s|0-s)>>31}function cc(s){return(s&63)-32}function dc(s){return(s>>6&63)-32}var Ut=class s{isShared;#e;#t;#n;static bytesFor(e){return 16*2**e+16384}constructor(e){let t=typeof e=="number"?new ArrayBuffer(s.bytesFor(e)):e,n=t.byteLength-16384;this.#e=new Int32Array(t,0,n/4),this.#t=new Int32Array(t,n),this.#n=1+Math.clz32(n/16),this.isShared=!(t instanceof ArrayBuffer)}touch(e){return this.#e[e>>>this.#n<<2]}boundsOf(e,t){let n=t>>>this.#n<<2,r=this.#r(n,e,t),o=r|this.#r(n+2,e,t)&sn(r);return o|4032&sn(o)}store(e,t,n,r,o){if(t===0)return;let i=this.#e,a=t>>>this.#n<<2,l=Math.min(7,33-Math.clz32(o)>>1);this.#r(a,e,t)===0&&(l<(i[a+1]>>12&7)?a+=2:(i[a+2]=i[a],i[a+3]=i[a+1]));let u=t<<15|l<<12|r+32<<6|n+32;i[a]=e^u,i[a+1]=u}#r(e,t,n){let r=this.#e[e+1];return r&sn(this.#e[e]^r^t|(r^n<<15)>>15)}isBusy(e){return this.#t[e>>>20]===e}setBusy(e,t){this.#t[e>>>20]=t?e:0}};var{FACT_SETS:Gr,FACT_SHIFT:hc,FORCED:lp,FRAME_BYTES:bc,HASH:is,LOSS_SHIFT:up,MERIT:mc,SAFE:fc}=ca,ls=class extends Error{};function ha(s){try{return s()}catch(e){if(e instanceof ls)return;throw e}}var cp=20,dp=25,hp=12,mp=9,pc=1024,us=class{#e;#t;#n;#r;#s;#o=new Ut(15);#i;#a;#l;#u;#c;#d;#f=[];#h;#m=0;#p=0;#y=0;constructor(e,t){let{width:n,height:r}=e,o=n*r,i=o+2,a=n*i,{run:l,memory:u}=ua(e,a*bc);this.#e=n,this.#t=o,this.#n=l,this.#r=new Int32Array(u),this.#s=t,this.#d=t.isShared?o-dp:-1;let c=Eo([...Array(n).keys()],n).reverse();this.#i=new Int32Array(64).map((d,h)=>c.indexOf(Math.floor(h/(r+1)))),this.#a=new Int32Array(i).map((d,h)=>la(h,o)),this.#l=new Int32Array(Gr*i).map((d,h)=>fp(h%Gr<<hc,o-Math.floor(h/Gr))),this.#u=new Int32Array(a),this.#c=new Int32Array(a)}score(e,t,n=-1/0,r=1/0){let{discs:o}=e;if(e.winningColumns(e.mover).length>0)return ue(tt(e,o),n,r);this.#h=t;let i=this.#g(e),a=ue(-tt(e,o+1),n,r),l=ue(tt(e,o+2),n,r);for(;a<l;){let u=pp(a,l,this.#t-o),c=this.#b(i,o,u);c>=u?a=Math.min(c,l):l=Math.max(c,a)}return a||0}moveReaching(e,t,n){let[r]=e.winningColumns(e.mover);if(r!==void 0)return r;this.#h=n;let o=this.#g(e),i=o+this.#e,a=this.#v(o,i,e.discs+1);if(this.#A(i,a,e.discs+1,t)<t)return;let l=new DataView(this.#r.buffer),u=d=>l.getBigUint64(yt(d)+Xn,!0),c=(u(this.#p)^u(o)).toString(2).length-1;return Math.floor(c/(e.height+1))}#g(e){let{width:t,height:n}=e,[r,o]=[0n,0n];e.cells.forEach((u,c)=>{let d=1n<<BigInt(c%t*(n+1)+n-1-Math.floor(c/t));u!==R&&(r|=d),u!==R&&u!==e.mover&&(o|=d)});let i=e.discs*t,a=yt(i+t),l=new DataView(this.#r.buffer);return l.setBigUint64(a+Ur,o,!0),l.setBigUint64(a+Xn,r,!0),this.#u[i]=this.#n(a,yt(i),n,this.#a[e.discs]),i}#b(e,t,n){let r=this.#L(e,t),o=r<<16>>16,i=r>>16;if(o>=n)return o;if(i<n)return i;this.#m=this.#m+1|0,(this.#m&pc-1)===0&&this.#E();let a=this.#m,l=(t+1)*this.#e,u=this.#v(e,l,t+1);if(u===l+1)return 0-this.#b(l,t+1,1-n);let c=this.#A(l,u,t+1,n),d=yt(e)+is>>2,h=c>=n,m=this.#m-a|0;return this.#O(t).store(this.#r[d],this.#r[d+1],h?c:o,h?i:c,m),c}#v(e,t,n){let r=this.#r,o=yt(e),i=this.#u,a=this.#a[n],l=t,u=r[o+fc>>2],c=r[o+fc+4>>2];for(;(u|c)!==0;){let h=sn(u),m=u|c&h,p=m&-m,f=31-Math.clz32(p)+(32&h);u&=~p|h,c&=~(p&h),i[l]=this.#n(o,yt(l),f,a)|this.#i[f],l++}let d=this.#s;for(let h=t;this.#O(n)===d&&h<l;h++)this.#y^=d.touch(this.#x(h))&1;return l}#x(e){return this.#r[yt(e)+is+4>>2]&sn(this.#u[e]&lp)}#A(e,t,n,r){let o=this.#c,i=this.#u,a=-64,l=e;for(let u=e;u<t;u++){let c=this.#L(u,n),d=0-(c>>16),h=0-(c<<16>>16);if(d>=r)return this.#p=u,d;if(h<r){h>a&&(a=h);continue}let m=l++;for(;m>e&&(i[o[m-1]]&mc)<(i[u]&mc);m--)o[m]=o[m-1];o[m]=u}if(n<=this.#d)return this.#w(e,l,n,r,a);for(let u=e;u<l;u++){let c=0-this.#b(o[u],n,1-r);if(c>=r)return this.#p=o[u],c;c>a&&(a=c)}return a}#w(e,t,n,r,o){let i=this.#s,a=[...this.#c.subarray(e,t)];for(let[l,u]of a.entries()){let c=this.#r[yt(u)+is>>2];if(l>0&&l<t-e&&i.isBusy(c)){a.push(u);continue}let d=0-this.#S({frame:u,discs:n,target:1-r},c);if(d>=r)return this.#p=u,d;o=Math.max(o,d)}return o}#S(e,t){let{frame:n,discs:r,target:o}=e;this.#s.setBusy(t,!0),this.#f.push(e);try{for(;;)try{return this.#b(n,r,o)}catch(i){if(i!==e)throw i}}finally{this.#f.pop(),this.#s.setBusy(t,!1)}}#E(){if(!this.#h?.spend(pc))throw new ls;for(let e of this.#f){let t=this.#L(e.frame,e.discs);if(t<<16>>16>=e.target||t>>16<e.target)throw e}}#O(e){return this.#t-e>cp?this.#s:this.#o}#L(e,t){let n=this.#u[e],r=this.#l[t*Gr+(n>>hc&Gr-1)],o=this.#O(t).boundsOf(this.#r[yt(e)+is>>2],this.#x(e)),i=n>>up,a=da(0-(r>>16),i|-64&sn(i));return as(da(r<<16>>16,cc(o)),0-da(a,0-dc(o)))}};function da(s,e){return s-(s-e&s-e>>31)}function fp(s,e){if(s&os)return as(0-(e>>1),0-(e>>1));if(e<=2)return as(0,0);let t=s&rs?0:0-(e-2>>1);return as(t,s&ns?-1:s&$r?0:e-1>>1)}function yt(s){return s*bc}function as(s,e){return e<<16|s&65535}function pp(s,e,t){let n=Math.max(1,t-hp>>1);do{for(let r of[n,1-n])if(s<r&&r<=e)return r;n-=2}while(n>=mp);return ue(1,s+1,e)}var ma=2**24,fa=2**40,Dr=class{#e;#t;#n;#r;#s;#o;#i=1/0;constructor(e,t){this.#e=e,this.#t=t,this.#n=new pa(e),this.#r=new Int32Array(e.width).map((n,r)=>e.landing(r)),this.#o=e.discs,this.#s=1+(e.connect*(8+e.width)>>5)}choose(e,t=1/0,n=[]){let{cells:r,discs:o,width:i}=this.#e,a=o%2,l=e.find(c=>this.#n.wins(this.#r[c],a));if(l!==void 0)return{column:l,score:tt(this.#e,o)};this.#i=t;let u=this.#u([...e],a);for(let c=0;;c++){let d={column:u[0],value:-fa};for(let m of u){let p=n[m]??0,f=p+this.#a(m,c,d.value-p,fa);if(this.#t.stoppedBy)return{column:d.column};f>d.value&&(d={column:m,value:f})}let h=Math.round(d.value/ma)||0;if(h!==0||o+c+1>=r.length)return{column:d.column,score:t>=i?h:void 0};u=[d.column,...u.filter(m=>m!==d.column)]}}#a(e,t,n,r){let o=this.#r[e],i=this.#o++%2;this.#r[e]=o-this.#e.width,this.#n.change(o,i,1);let a=-this.#l(t,-r,-n);return this.#n.change(o,i,-1),this.#r[e]=o,this.#o--,a}#l(e,t,n){let r=this.#e,o=this.#n,i=this.#o%2;if(this.#o===r.cells.length||!this.#t.spend(this.#s))return 0;let a=[],l=[];for(let c=0;c<r.width;c++){let d=this.#r[c];if(!(d<0)){if(o.wins(d,i))return ma*tt(r,this.#o);o.wins(d,1-i)&&l.push(c),(d<r.width||!o.wins(d-r.width,1-i))&&a.push(c)}}if(l.length>0&&(a=l.length===1&&a.includes(l[0])?l:[]),a.length===0)return-ma*tt(r,this.#o+1);if(e===0)return i===0?o.balance:-o.balance;let u=-fa;for(let c of this.#u(a,i).slice(0,this.#i))if(u=Math.max(u,this.#a(c,e-1,Math.max(t,u),n)),u>=n)break;return u}#u(e,t){let n=[];for(let r of e)n[r]=this.#n.gain(this.#r[r],t);return e.sort((r,o)=>n[o]-n[r])}},bp=[0,24,6],yp=50,pa=class{balance=0;#e;#t;#n;#r;#s;#o;#i;#a;constructor(e){let{width:t,height:n,connect:r,cells:o}=e,i=Array.from(o,()=>[]),a=[];for(let l=0;l<o.length;l++)for(let[u,c]of Ao){let{x:d,y:h}=B(l,t);if(!qt(e,d+(r-1)*u,h+(r-1)*c))continue;let m=Array.from({length:r},(p,f)=>l+f*(c*t+u));for(let p of m)i[p].push(a.length);a.push(m.reduce((p,f)=>p+f))}this.#e=r,this.#n=Int32Array.from(i.flat()),this.#t=new Int32Array(o.length+1),i.forEach(({length:l},u)=>this.#t[u+1]=this.#t[u]+l),this.#r=new Uint8Array(2*a.length),this.#s=Int32Array.from(a),this.#o=new Uint16Array(2*o.length),this.#i=new Int32Array(r+2).map((l,u)=>u&&u+(bp[r-u]??0)),this.#a=o.map((l,u)=>(n-1-(u/t|0))%2),a.forEach((l,u)=>this.#l(u,1)),o.forEach((l,u)=>l!==R&&this.change(u,l===Xe?0:1,1))}change(e,t,n){for(let r=this.#t[e];r<this.#t[e+1];r++){let o=this.#n[r];this.#l(o,-1),this.#r[2*o+t]+=n,this.#s[o]-=n*e,this.#l(o,1)}}wins(e,t){return this.#o[2*e+t]>0}gain(e,t){let n=0;for(let r=this.#t[e];r<this.#t[e+1];r++){let o=this.#r[2*this.#n[r]+t],i=this.#r[2*this.#n[r]+1-t];i===0?n+=this.#i[o+1]-this.#i[o]:o===0&&(n+=this.#i[i])}return n}#l(e,t){for(let n=0;n<2;n++){if(this.#r[2*e+1-n]>0)continue;let r=this.#r[2*e+n],o=this.#i[r];if(r===this.#e-1){let i=this.#s[e];this.#o[2*i+n]+=t,this.#a[i]===n&&(o+=yp)}this.balance+=(n===0?t:-t)*o}}};var gp=8,xp=3;function gc(s,e){if(s.height>=s.connect||s.height>gp)return!1;let t=new ba(s.height);return[Xe,en].every(n=>{let r=o=>{if(s.isOver)return s.status()==="draw"||s.mover===n;if(s.mover===n&&wp(s,t))return!0;if(o===0||!e.spend(s.cells.length))return!1;let i=l=>s.after(l,()=>r(o-1)),a=s.openColumns();return s.mover===n?a.every(i):a.some(i)};return[...Array(xp+1).keys()].some(r)})}function wp(s,e){let{width:t,height:n,connect:r,heights:o,mover:i}=s,a=(f,b)=>{let y=0;for(let g=0;g<n;g++)y|=Number(b(s.cell(f,n-1-g)))<<g;return y},l=[...o.keys()],u=l.map(f=>a(f,b=>b===i)),c=l.map(f=>u[f]|a(f,b=>b===R)),d=l.map(f=>f+r>t?0:c.slice(f,f+r).reduce((b,y)=>b&y)),h=(s.cells.length-s.discs)%2===1,m=new Map,p=(f,b,y)=>{if(d.slice(b,Math.max(0,f+2-r)).some(Boolean)||y>Number(h))return!1;if(f>=t)return!d.slice(b).some(Boolean);let g=`${f} ${b} ${y}`,x=m.get(g);if(x===void 0){let S=d.slice(Math.max(b,f+2-r),f+1).reduce((A,O)=>A|O,0);x=f+1<t&&e.isSafe([o[f],o[f+1],u[f]&S,u[f+1]&S,S],h)&&p(f+2,f+1,y+(o[f]+o[f+1])%2)||p(f+1,b,y),m.set(g,x)}return x};return p(0,0,0)}function yc([,,s,e]){return(s&e)!==0}var ba=class{#e;#t=new Map;constructor(e){this.#e=e}isSafe(e,t){let n=`${e} ${t}`,r=this.#t.get(n);if(r===void 0){let o=t&&(e[0]+e[1])%2===0;r=!yc(e)&&(!o||this.#n(e,t))&&this.#r(e,1).every(i=>!yc(i)&&this.#n(i,t)),this.#t.set(n,r)}return r}#n(e,t){let n=this.#r(e,0);return n.length===0||n.some(r=>this.isSafe(r,t))}#r([e,t,n,r,o],i){let a=[];return e<this.#e&&a.push([e+1,t,n|i<<e&o,r,o]),t<this.#e&&a.push([e,t+1,n,r|i<<t&o,o]),a}};var vp=2e5,ga=class{#e;constructor(e,t){this.#e=ss(e)?new us(e,t):void 0}score(e,t,n=!1){let r=n?1:1/0,o=ya(e,t)??(this.#e?ha(()=>this.#e?.score(e,t,-r,r)):new Dr(e,t).choose(xc(e)).score);return o&&ue(o,-r,r)}scoreOfColumn(e,t,n,r=!1){let o=r?1:tt(e,e.discs);return e.after(t,i=>{if(i.isOver)return i.status()==="draw"?0:o;let a=this.score(i,n,r);return a&&-a})}choose(e,t){let n=xc(e),r=ya(e,t);if(r!==void 0){let i=n.find(a=>e.after(a,l=>l.isOver||ya(l,t)===-r));if(i!==void 0)return{column:i,score:r}}let o=this.#e;return o?ha(()=>{let i=r??o.score(e,t);return{column:o.moveReaching(e,i,t)??n[0],score:i}})??{column:n[0]}:new Dr(e,t).choose(n)}};function ya(s,e){return s.height>=s.connect?sa(s):gc(s,e.part(1,vp))?0:void 0}function xc(s){return Eo(zl(s),s.width)}var Sp=22,wc={solve(s,e,t){let n=s.status();if(n!=="unfinished")return{status:n==="draw"?"draw":"loss",reason:"the game is already over"};let r=Ap(s,t);if(!r)return{status:"unknown"};let{column:o,score:i}=new ga(s,r).choose(s,t);return i===void 0?{status:"unknown"}:{status:i>0?"win":i<0?"loss":"draw",score:i,moves:[o]}}};function Ap(s,e){let t=ss(s)?s.cells.length-s.discs:0,n=ue(t-8,15,Sp);for(;n>15&&2*Ut.bytesFor(n)>e.bytesLeft;)n--;return e.reserve(Ut.bytesFor(n))?new Ut(n):void 0}function vc(s){let e=new(s>1?SharedArrayBuffer:ArrayBuffer)(4*(2+s));return new Int32Array(e)[0]=2147483647,Array.from({length:s},(t,n)=>({index:n,size:s,memory:e}))}var ds=class{index;size;#e;#t=2147483647;#n;constructor({index:e,size:t,memory:n}){this.index=e,this.size=t,this.#e=new Int32Array(n)}begin(e,t){let n=this.#e;Atomics.store(n,2+this.index,e);for(let r;(r=Atomics.load(n,1))<t;)Atomics.compareExchange(n,1,r,t);return e<Atomics.load(n,0)}finish(e){let t=this.#e;this.#t=e;for(let n;(n=Atomics.load(t,0))>e;)Atomics.compareExchange(t,0,n,e)}get lastRound(){return Atomics.load(this.#e,1)}hasTheAnswer(){let e=this.#e;Atomics.store(e,2+this.index,2147483647);let t=()=>Atomics.load(e,0)===this.#t&&(this.#t<2147483647||this.index===0);for(let n=0;n<this.size&&this.#n===void 0;n++)for(let r;t()&&(r=Atomics.load(e,2+n))<this.#t;)Atomics.wait(e,2+n,r,1);return this.#n??=t()}};var xa=5e4;function hs(s,e,t=1/0){let n=e.racer??new ds(vc(1)[0]),r=ke(s,({share:d})=>d),o=Ep(s,n.size),i=s.map((d,h)=>({...d,index:h,part:e.part(d.share/r),run:void 0})).filter(({index:d})=>o[d]===n.index),a=i.map(({part:d})=>d),l,u=Math.ceil(t/r/xa),c=0;for(;i.length>0&&!l&&c<u&&e.mayGoOn();)c++,i=i.filter(d=>{let h=c*s.length+d.index;if(l||!n.begin(h,c))return!1;d.run??=d.start(d.part);let m=d.run(c*d.share*xa);return m&&m.status!=="unknown"&&(l=m,n.finish(h)),!m&&!d.part.stoppedBy});for(let d of a)d.freeAll();return n.hasTheAnswer()?(e.countParts((l?c-1:n.lastRound)*r*xa),!l&&n.lastRound<u&&e.refuseMemory(),l??{status:"unknown"}):{status:"unknown"}}function Ep(s,e){let t=Array(e).fill(0);return s.map(({share:n})=>{let r=t.indexOf(Math.min(...t));return t[r]+=n,r})}function gt(s,e){return t=>{let n;for(;!n&&s.states<t&&!s.stoppedBy;)n=e();return n}}var Op=200;function Wr(s,e,t){return gt(e,()=>st(s,s.run(Op),t))}function st(s,e,t=!1){return e==="solved"?{status:"solved",pushes:s.pushesTo(s.best),fewestPushes:t}:e==="exhausted"?{status:"unsolvable"}:void 0}var an=32;function ee({boxes:s}){return s[0].length+s[1].length}function ln({rules:s,room:e,boxes:t}){let n=e.cells.slice();return t.forEach((r,o)=>r.forEach(i=>n[i]=s.kinds[o])),n}function it({pushesLines:s},e,t,n){let r=t+n;for(;s&&e[r]===e[t];)r+=n;return e[r]===v?r:-1}var Sc=new Int32Array(an);function ms(s,e,t,n){return e[n]=e[t],e[t]=v,s.rules.vanish(e,s.room.width,n,Sc)}function Ac(s,e,t,n){let{rules:r,room:{steps:o,walker:i}}=s,a=e[t];for(let l of o){let u=i.distance(t-l)<0?-1:it(r,e,t,l);if(u<0)continue;let c=ms(s,e,t,u);n(u,l,c);for(let d=0;d<c;d++)e[Sc[d]]=a;e[u]=v,e[t]=a}}var C=-1,ps=2**30,dn={estimate:()=>0};function Zn(s,e){return{deadCells:s.deadCells,estimate:(t,n,r,o,i,a)=>Math.max(C,e*s.estimate(t,n,r,o,i,a))}}var Tc=0,Jn=1,Ue=2,cn=3,fs=4,Ec=5,$e=6,Aa=class extends Nt{firstSlots;#e;#t;constructor({rules:e,boxes:t},n){super($e+t[0].length+t[1].length,n),[this.#e,this.#t]=e.kinds,this.firstSlots=t[0].length}isOn(e,t,n){let{data:r}=this,o=r[e+Ue],i=r[e+cn];if(o+i!==n)return!1;let a=e+$e,l=a+this.firstSlots;for(let u=0;u<o;u++)if(t[r[a+u]]!==this.#e)return!1;for(let u=0;u<i;u++)if(t[r[l+u]]!==this.#t)return!1;return!0}get draft(){return this.count*this.stride}add(e){return this.data[this.draft+Tc]=e,this.data[this.draft+Jn]=-1,super.add(e)}paint(e,t,n,r){let{data:o}=this,i=e+$e,a=i+this.firstSlots;for(let l=o[e+Ue]-1;l>=0;l--)t[o[i+l]]=n;for(let l=o[e+cn]-1;l>=0;l--)t[o[a+l]]=r}},wa=0,Hr=1,un=2,Oc=3,va=4,qn=5,Sa=6,Lc=4,Rc=8,Lp=64,Rp=12,ae=class{best=0;fewestBoxes;#e;#t;#n;#r;#s;#o;#i;#a;#l=new Int32Array(an);#u;constructor(e,t,n){let{rules:r,room:o,boxes:i,player:a}=e;if(this.#e=t,this.#t=n,this.#n=r,this.#r=o,this.#s=n.allocate(Uint8Array,o.cells.length)??new Uint8Array(0),this.#o=new Aa(e,n),this.#i=new we(Sa,n),this.#a=new Hn(n),this.#u=t.bound??ps,this.fewestBoxes=t.boxesStay?1/0:ee(e),this.#s.length===0||!this.#d(1))return;let l=this.#s,{data:u}=this.#o;l.set(o.cells),u.set(i.flat(),$e),u[Ue]=i[0].length,u[cn]=i[1].length,this.#o.paint(0,l,...r.kinds),t.heuristics.forEach((c,d)=>{let[h,m]=[$e+d*i[0].length,i[d].length];u[fs+d]=c.estimate(u,h,m,-1,l,a)}),this.#o.paint(0,l,v,v),!(u[fs]===C||u[Ec]===C)&&(this.#g(this.#o.add(Yn(...e.boxes)),a,0,-1,0),t.boxesStay&&this.#c(0)===0&&(u[Jn]=-1))}#c(e){let{data:t}=this.#o;return t[e+fs]+t[e+Ec]}run(e=1/0,t=0){let n=this.#t;for(;e-- >0&&!n.stoppedBy;){let r=this.#a.pop();if(r<0)return"exhausted";let o=r*Sa,i=this.#i.data;if(i[o+qn]&Rc)continue;let a=i[o+wa],{data:l}=this.#o,u=l[a+Ue]+l[a+cn],c=this.#e.boxesStay?Math.max(this.#c(a),o>0?0:1):u;if(c<this.fewestBoxes&&(this.fewestBoxes=c,this.best=o),c<=t)return"solved";this.#d(4*u)&&n.spend(this.#f(o,a,u))}return"paused"}pushesTo(e){let t=this.#i.data,n=[];for(;e>0;e=t[e+Oc])n.push({box:t[e+Hr],direction:t[e+qn]&3});return n.reverse()}boxesAt(e){let{data:t,firstSlots:n}=this.#o,r=this.#i.data[e+wa],o=i=>{let a=r+$e+i*n;return[...t.subarray(a,a+t[r+Ue+i])]};return[o(0),o(1)]}[w](){this.#o.release(),this.#i.release(),this.#a.release(),this.#t.free(this.#s)}#d(e){return this.#o.ensure(e)&&this.#i.ensure(e)&&this.#a.ensure(this.#i.count+e)}#f(e,t,n){let r=this.#s,o=this.#o,i=this.#i.data,{kinds:a}=this.#n;o.paint(t,r,a[0],a[1]);let l=this.#r.walker.flood(r,i[e+Hr]),u=0;return this.#h(e,t)&&(i[e+qn]|=Lc,this.#e.fence?.enter(e,i[e+un],o,t),u=this.#m(e,t,0)+this.#m(e,t,1)),o.paint(t,r,v,v),1+u+Math.floor((l+u*n)/Lp)}#h(e,t){let n=this.#i.data,r=n[e+un],o=this.#o.data[t+Jn];for(;o>=0;o=n[o+va]){let i=this.#r.walker.distance(n[o+Hr]);if(o===e||i<0)continue;let a=i*this.#e.walkCost;if(n[o+qn]&Lc){if(n[o+un]+a<=r)return!1}else r+a<=n[o+un]&&(n[o+qn]|=Rc)}return!0}#m(e,t,n){let r=this.#s,{steps:o,walker:i}=this.#r,{data:a}=this.#o,{walkCost:l,heuristics:u,fence:c,pushCost:d=1}=this.#e,{deadCells:h}=u[n],m=$e+n*this.#o.firstSlots,p=a[t+Ue+n],f=this.#i.data[e+un]+d,b=0;for(let y=m;y<m+p;y++){let g=a[t+y];for(let x=0;x<4;x++){let S=o[x],A=i.distance(g-S);if(A<0)continue;let O=it(this.#n,r,g,S);if(O<0||h?.[O]||c&&!c.allows(n,g,x,O,f+A*l))continue;if(!c&&p>Rp&&!this.#t.mayGoOn())return b;b++;let P=this.#p(t,n,y,O);P>=0&&this.#g(P,g,f+A*l,e,x)}}return b}#p(e,t,n,r){let o=this.#s,i=this.#l,{data:a}=this.#o,l=a[e+n],u=o[l];o[l]=v,o[r]=u;let c=this.#n.vanish(o,this.#r.width,r,i),d=a[e+Tc]^se(l,t)^se(r,t);for(let p=0;p<c;p++)d^=se(i[p],t);let h=a[e+Ue]+a[e+cn]-c,m=this.#o.find(d,o,h);m<0&&this.#y(e,t,n,r,c)&&(m=this.#o.add(d));for(let p=0;p<c;p++)o[i[p]]=u;return o[r]=v,o[l]=u,m}#y(e,t,n,r,o){let{draft:i,data:a,stride:l,firstSlots:u}=this.#o;for(let b=Ue;b<l;b++)a[i+b]=a[e+b];a[i+n]=r;let c=i+$e+t*u,d=a[i+Ue+t]-=o;for(let b=c,y=c;o>0&&y<c+d;b++)this.#s[a[b]]!==v&&(a[y++]=a[b]);let h=this.#e.heuristics[t],m=o>0?-1:i+n,p=a[e+n],f=h.estimate(a,c,d,m,this.#s,p);return a[i+fs+t]=f,f!==C}#g(e,t,n,r,o){let{data:i}=this.#o,a=this.#i.data;for(let d=i[e+Jn];d>=0;d=a[d+va])if(a[d+Hr]===t&&a[d+un]<=n)return;let l=this.#b(e,t,this.#u-n);if(l===C)return;let u=this.#i.count++,c=u*Sa;a[c+wa]=e,a[c+Hr]=t,a[c+un]=n,a[c+Oc]=r,a[c+va]=i[e+Jn],a[c+qn]=o,i[e+Jn]=c,this.#a.push(u,n+l)}#b(e,t,n){let{data:r,firstSlots:o}=this.#o,{heuristics:i,walkCost:a}=this.#e,l=this.#c(e);for(let u=0;u<2&&a>0&&l<n;u++){let c=e+$e+u*o,d=r[e+Ue+u],h=i[u].moves?.(r,c,d,t)??0;if(h===C)return C;l=Math.max(l,h)}return l<n?l:C}};function Yr(s,e){let t=0;for(let r=0;r<e.length;r++)t+=+(e[r]===v);let n=new Ea(s,e.length,t);return{width:s,height:e.length/s,cells:e,steps:be(s),floorCount:t,walker:n}}function bs(s,e){let{arrivals:t}=et(s,e),n=new Uint8Array(s.cells.length);for(let r=0;r<n.length;r++)n[r]=t[r]===0?E:v;return Yr(s.width,n)}function j(s,e,...t){let n=[];for(let r of t)for(let o=e.indexOf(r);o>=0;o=e.indexOf(r,o+1))s.cells[o]===v&&n.push(o);return n}function Ze(s,e){let t=new Uint8Array(s.cells.length);for(let n of e)t[n]=1;return t}function Vr(s,e,t){let n=t-e,r=t+e,o=+(s[t-1]===v),i=+(s[t+1]===v),a=+(s[n]===v),l=+(s[r]===v),u=(a&o&+(s[n-1]===v))+(a&i&+(s[n+1]===v))+(l&o&+(s[r-1]===v))+(l&i&+(s[r+1]===v));return o+i+a+l-u-1}var Oa=15,U=32767;function ve(s,e,t=!1){let{cells:n}=s,r=be(s.width),o=new Int16Array(n.length).fill(U),i=new Int32Array(n.length);i.set(e);for(let a of e)o[a]=0;for(let a=0,l=e.length;a<l;a++){let u=i[a];for(let c=0;c<4;c++){let d=u+r[c];n[d]===E||o[d]!==U||n[t?d+r[c]:u-r[c]]===E||(o[d]=Math.min(o[u]+1,U-1),i[l++]=d)}}return o}function ys(s){return new Uint8Array(s.length).map((e,t)=>s[t]===U?0:Oa)}var Ea=class{reached;#e;#t;#n=1;#r=1;constructor(e,t,n){this.#t=e,this.#e=new Int32Array(t),this.reached=new Int32Array(n)}flood(e,t,n=-1){let r=this.#e,o=this.reached,i=this.#t;this.#r>2**29&&(r.fill(0),this.#r=1);let a=this.#n=this.#r,l=1;r[o[0]=t]=a;for(let u=0;u<l&&o[u]!==n;u++){let c=o[u],d=r[c]+1,h=c-i,m=c+i;e[c-1]===v&&r[c-1]<a&&(r[o[l++]=c-1]=d),e[c+1]===v&&r[c+1]<a&&(r[o[l++]=c+1]=d),e[h]===v&&r[h]<a&&(r[o[l++]=h]=d),e[m]===v&&r[m]<a&&(r[o[l++]=m]=d)}return this.#r=r[o[l-1]]+1,l}firstOf(e){let t=this.reached[0];for(let n=1;n<e;n++)t=Math.min(t,this.reached[n]);return t}distance(e){return this.#e[e]-this.#n}pathTo(e){let t=be(this.#t),n=[];for(let r=this.distance(e);r>0;r--){let o=t.findIndex(i=>this.distance(e-i)===r-1);n.push(o),e-=t[o]}return n.reverse()}};function fe(s,e,t){let{rules:n,room:{steps:r,walker:o}}=s,i=ln(s),a=[],{player:l}=s;for(let{box:u,direction:c}of e){let d=r[c];o.flood(i,l,u-d);let h=n.kinds.includes(i[u])?it(n,i,u,d):-1;if(o.distance(u-d)<0||h<0)throw new Error("the search made a push that the rules do not allow");for(let m of o.pathTo(u-d))a.push(m);a.push(c),ms(s,i,u,h),l=u,t?.(i,l,a.length)}return a}function Qn(s,e){return{moves:fe(s,e).length,pushes:e.length}}function Mc(s,e){let{rules:t,room:{steps:n}}=s,r=ln(s),o=new Map(s.boxes.flat().map(u=>[u,u])),i=new Set([s.player,...o.keys()]),a=[],{player:l}=s;for(let u of e){let c=n[u];if(i.add(l+=c),r[l]===v)continue;let d=it(t,r,l,c);a.push({box:l,direction:u,origin:o.get(l)??l});for(let h=d;h!==l;h-=c)o.set(h,o.get(h-c)??h);i.add(d),ms(s,r,l,d)}return{pushes:a,touched:i}}var Pc=3;function kc(s,e,t){let{rules:n,room:r,boxes:o,player:i}=s,a=i,l=fe(s,e).map(g=>a+=r.steps[g]),u=[i,...o.flat(),...l],c=(g,x)=>{let S=u.reduce((G,Se)=>Math.min(G,g(Se)),x),A=u.reduce((G,Se)=>Math.max(G,g(Se)),0),O=Math.max(0,S-Pc-1),P=Math.min(x-1,A+Pc+1);return[O,P-O+1]},[d,h]=c(g=>g%r.width,r.width),[m,p]=c(g=>g/r.width|0,r.height);if(h*p>t)return;let f=g=>((g/r.width|0)-m)*h+g%r.width-d,b=g=>((g/h|0)+m)*r.width+g%h+d,y=new Uint8Array(h*p).map((g,x)=>co({width:h,height:p},x)?E:r.cells[b(x)]);return{puzzle:{rules:n,room:Yr(h,y),player:f(i),boxes:[o[0].map(f),o[1].map(f)]},inward:({box:g,direction:x})=>({box:f(g),direction:x}),outward:({box:g,direction:x})=>({box:b(g),direction:x})}}function er({rules:s,room:e},t,n){let[r,o]=s.kinds.map(i=>j(e,t,i));return{rules:s,room:e,player:n,boxes:[r,o]}}function Te(s,e){let t=1;for(let n=1;n<=e;n++)t=t*(s-n+1)/n;return Math.max(0,t)}function gs(s,e){return e===0?[[]]:Array.from({length:s},(t,n)=>n).flatMap(t=>gs(t,e-1).map(n=>[...n,t]))}var Kr=4,tr=class{size;cells;cellCount;numbers;ranks;constructor(e,t,n){if(n>Kr)throw new RangeError(`sets of ${n} boxes are too large`);this.size=n,this.cells=t,this.cellCount=t.length,this.numbers=new Int32Array(e.cells.length).fill(-1),t.forEach((r,o)=>this.numbers[r]=o),this.ranks=new Int32Array(4*t.length+4).map((r,o)=>o>>2<t.length&&(o&3)<n?Te(o>>2,(o&3)+1):0)}indexOf(e,t,n,r){let{ranks:o}=this,i=t-e>>>31,a=n-e>>>31,l=r-e>>>31,u=n-t>>>31,c=r-t>>>31,d=r-n>>>31;return o[4*e+i+a+l]+o[4*t+1-i+u+c]+o[4*n+2-a-u+d]+o[4*r+3-l-c-d]}},nr=class{members;indexes;#e;#t;#n;#r;#s;#o=0;constructor(e,t){let{size:n}=this.#e=e,r=gs(t,n);this.members=Int32Array.from(r,o=>o.reduce((i,a)=>i|1<<a,0)),this.indexes=new Int32Array(r.length),this.#t=new Int32Array(8*t+8).map((o,i)=>Te(i>>3,i&7)),this.#n=[...Array.from({length:n},()=>new Int32Array(r.length+1)),this.indexes],this.#r=new Int32Array(t),this.#s=new Int32Array(t)}index(e,t,n){let r=this.#s,o=n^this.#o;for(let i=0;i<n;i++)o|=r[i]^e[t+i],r[i]=e[t+i];return this.#o=n,o!==0&&this.#i(n),this.#t[8*n+this.#e.size]}#i(e){let{numbers:t,ranks:n,size:r}=this.#e,o=this.#s,i=this.#r,a=this.#t;for(let l=0;l<e;l++){let u=0;for(let c=0;c<e;c++)u+=o[c]-o[l]>>>31;i[u]=t[o[l]]}for(let l=0;l<r;l++){let u=this.#n[l],c=this.#n[l+1];for(let d=l,h=0;d<=e-r+l;d++){let m=n[4*i[d]+l];for(let p=0,f=a[8*d+l];p<f;p++)c[h++]=u[p]+m}}}};var pe=255,Ic=16,xs=255,Ra=8,vs=512,Bc=new Int32Array(vs+1),La=new Int32Array(32*vs+1),$t=class{#e;#t;#n;#r;#s;#o;#i;#a;#l;#u;#c;#d;#f;#h;#m;#p;#y;#g=1;#b=0;static bytesFor(e,t,n){let r=2**_c(e)*1.375+8;return(n+1)*r+4*Te(t.cellCount,t.size)}constructor(e,t,n,r){this.#e=t,this.#t=n,this.#n=r;let o=[-1];this.#r=new Int32Array(e.cells.length).map((l,u)=>e.cells[u]===E?0:o.push(u)-1),this.#s=Int32Array.from(o,l=>t.numbers[l]??-1),this.#o=new Int32Array(4*o.length).map((l,u)=>u<4?0:this.#r[o[u>>2]+e.steps[u&3]]),this.#i=new Int32Array(o.length),this.#a=new Uint8Array(o.length),this.#o.forEach((l,u)=>{l>>5===u>>7?this.#i[u>>2]|=1<<l:l>0&&(this.#a[u>>2]=1)}),this.#l=_c(e);let i=n.mostSets+1,a=l=>r.allocate(Int32Array,l)??new Int32Array(0);this.#u=a(Te(t.cellCount,t.size)),this.#c=r.allocate(Int16Array,4*i)??new Int16Array(0),this.#d=r.allocate(Uint8Array,i<<this.#l)??new Uint8Array(0),this.#f=new Int32Array(this.#d.buffer),this.#h=new Int32Array(this.#v().buffer),[this.#m,this.#p,this.#y]=[0,1,2].map(()=>a(i<<this.#l>>5))}#v(){let{cells:e,cellCount:t}=this.#e,n=this.#o,r=new Uint8Array(t+1<<this.#l);return e.forEach((o,i)=>{let a=i<<this.#l;r[a]=r[a+this.#r[o]]=xs;for(let l=0;l<4;l++)for(let u=0,c=this.#r[o];u<this.#t.longestLine;u++)c=n[4*c+(l^2)],n[4*c+(l^2)]>0&&(r[a+c]|=1<<l)}),r}moves(e,t){let n=this.#d[this.#u[e]+this.#r[t]]-Ic;return(n|n>>31)&pe}fill(e){let t=this.#n,n=this.#e;for(let o of e){let[i,a,l,u]=[0,1,2,3].map(d=>n.numbers[o[d]]??n.cellCount),c=this.#S(i,a,l,u);for(let d=1;d<this.#s.length;d++)jr(this.#y,c+d)}let r=o=>Math.ceil(o/Ra);for(let o=0,i=-1;i<this.#b&&!t.stoppedBy;o++){i=this.#b,[this.#p,this.#y]=[this.#y,this.#p];let a=this.#g<<this.#l>>5;for(let l=0;l<a&&!t.stoppedBy;l+=vs){let u=r(this.#b),c=Math.min(a,l+vs);this.#x(l,c,Math.min(Ic+o,xs-1)),t.spend(r(this.#b)-u)}}for(let o of[this.#m,this.#p,this.#y,this.#c])t.free(o);return!t.stoppedBy}#x(e,t,n){let r=this.#d,o=(1<<this.#l)-1,i=this.#i,a=this.#a,l=this.#m,u=this.#p,c=this.#y,d=0,h=0,m=0;for(let p=e;p<t;p++)Bc[d]=p,d+=+((u[p]&~l[p])!==0);for(let p=0;p<d;p++){let f=Bc[p],b=u[f]&~l[f],y=0;for(l[f]|=b;b!==0;b&=b-1,m++){let g=f<<5|31-Math.clz32(b&-b),x=r[g];r[g]=n,y|=i[g&o],La[h]=g<<4|x,h+=+((x|a[g&o])!==0)}c[f]|=y}this.#b+=m;for(let p=0;p<h;p++)this.#A(La[p]>>4,La[p]&15)}#A(e,t){let n=e&(1<<this.#l)-1,r=e-n;for(let o=0;this.#a[n]&&o<4;o++)jr(this.#y,r+this.#o[4*n+o]);for(;t>0;t&=t-1)this.#w(r,n,31-Math.clz32(t&-t))}#w(e,t,n){let r=this.#o,o=this.#c,i=r[4*t+(n^2)];if(this.#d[e+i]===xs)return;let a=e>>this.#l<<2,l=o[a],u=o[a+1],c=o[a+2],d=o[a+3];for(let h=0,m=t;h<this.#t.longestLine;h++){let p=r[4*m+n];if(p===0)return;if(this.#d[e+p]===xs){let f=this.#s[p],b=this.#s[m];if(b<0)return;l=ws(l,f,b),u=ws(u,f,b),c=ws(c,f,b),d=ws(d,f,b);let y=this.#S(l,u,c,d);y>0&&jr(this.#y,y+i)}m=p}}#S(e,t,n,r){let o=this.#e.indexOf(e,t,n,r);return this.#u[o]>0||this.#t.pushes?.[o]===pe?this.#u[o]:this.#u[o]=this.#E(e,t,n,r)}#E(e,t,n,r){let o=this.#c,i=this.#h,a=this.#l-2,l=this.#g++;o[4*l]=e,o[4*l+1]=t,o[4*l+2]=n,o[4*l+3]=r;for(let c=0;c<1<<a;c++)this.#f[l<<a|c]=i[e<<a|c]|i[t<<a|c]|i[n<<a|c]|i[r<<a|c];let u=l<<this.#l;jr(this.#m,u);for(let c=0;c<this.#e.size;c++)jr(this.#m,u+this.#r[this.#e.cells[o[4*l+c]]]);return u}};function jr(s,e){s[e>>5]|=1<<e}function ws(s,e,t){return s^(e^t)&(s^e)-1>>31}function _c({floorCount:s}){return Math.max(5,32-Math.clz32(s))}var Tp=2,Ss=class extends tr{pushes;touching;room;livingSets=0;#e;#t;#n;#r;constructor(e,t,n){if(super(e,t,n),this.room=e,this.#e=Math.floor(31/n),t.length>2**this.#e)throw new RangeError(`a table cannot hold sets of ${n} among ${t.length} cells`);this.pushes=new Uint8Array(Te(t.length,n)).fill(pe),this.#t=new Int32Array(this.pushes.length),this.touching=Pp(this);let r=(i,a)=>this.numbers[i-a]>=0&&e.cells[i-2*a]!==E,o=i=>e.steps.reduce((a,l,u)=>a|Number(r(i,l))<<u,0);this.#n=Uint8Array.from(t,o),this.#r=new Int32Array(Kr).fill(this.cellCount)}fill(e,t){let n=new Uint8Array(this.numbers.length);for(let o of this.touching)o.forEach((i,a)=>this.#r[a]=this.numbers[i]),this.#o(0);let r=0;for(let o=0,i=0;o<this.livingSets;o++)if(o===i&&(i=this.livingSets,r=Math.min(r+1,pe-1)),this.#s(this.#t[o],n,e,r),o%Tp===0&&!t.spend(1))return!1;return!0}#s(e,t,n,r){let{size:o,numbers:i,cells:a}=this,{steps:l}=this.room,u=this.#r;for(let c=0;c<o;c++)t[a[u[c]=this.#i(e,c)]]=c+1;for(let c=0;c<o;c++){let d=a[u[c]];for(let h=this.#n[u[c]];h>0;h&=h-1){let m=l[31-Math.clz32(h&-h)],p=d-m;if(t[p]|t[p-m])continue;for(let y=d;t[y];y+=m)u[t[y]-1]=i[p],this.#o(r),u[t[y]-1]=i[y];let f=d+m;if(!n||!t[f+m]||t[f]||i[f]<0)continue;let b=t[f+m]-1;u[c]=i[p],u[b]=i[f],this.#o(r),u[c]=i[d],u[b]=i[f+m]}}for(let c=0;c<o;c++)t[a[u[c]]]=0}#o(e){let t=this.#r,n=this.indexOf(t[0],t[1],t[2],t[3]);if(this.pushes[n]!==pe)return;this.pushes[n]=e;let r=0;for(let o=0;o<this.size;o++)r|=t[o]<<o*this.#e;this.#t[this.livingSets++]=r}#i(e,t){return e>>t*this.#e&(1<<this.#e)-1}};function Pp({room:s,cells:e,numbers:t,size:n}){let r=[],o=(i,a,l)=>{if(i.length===n)return void r.push(i.toSorted((u,c)=>u-c));a.forEach((u,c)=>{let d=Array.from(s.steps,h=>u+h).filter(h=>h>(i[0]??u)&&t[h]>=0&&!l.includes(h));o([...i,u],[...a.slice(c+1),...d],[...l,...d])})};for(let i of e)o([],[i],[i]);return r}var Mp=15e5,kp=14e6,Ip=500,Bp=2e3;function _p(s){return{estimate:(e,t,n)=>de(s,n)?C:Math.sign(n)}}function Cc(s,e,t){let{room:n}=s,r=xe[e],o=s.boxes[e],i=_p(r);if(o.length<V(r)||n.floorCount>Bp)return i;let a=ve(n,o),l=[...a.keys()].filter(u=>a[u]!==U);for(let u=V(r);u>=2;u--){let c=Te(l.length,u);if(c>Mp||Te(o.length,u)>Ip||5*c>t.bytesLeft/4||!t.reserve(5*c))continue;let d=new Ss(n,l,u);return d.fill(r===nt&&o.length>u,t)?new Xr(d,r,o.length):i}return i}var Xr=class{#e;#t;#n;#r=new Int32Array(pe+1);#s;#o;#i;constructor(e,t,n){let r=e.size===V(t)&&n>=2*e.size;this.#o=r?new Ta(e):void 0,this.#e=e,this.#t=t,this.#n=new nr(e,n),this.#s=new Int32Array(this.#n.indexes.length)}estimate(e,t,n){if(n===0)return 0;if(de(this.#t,n))return C;let{pushes:r}=this.#e,{indexes:o}=this.#n,i=this.#s,a=this.#n.index(e,t,n);for(let l=0;l<a;l++)i[l]=r[o[l]];return this.#a(e,t,n,a)}lonely(e){let{members:t,indexes:n}=this.#n,r=0;for(let o=this.#n.index(Int32Array.from(e),0,e.length)-1;o>=0;o--)this.#e.pushes[n[o]]!==pe&&(r|=t[o]);return e.toSorted((o,i)=>o-i).filter((o,i)=>!(r>>i&1))}get statesToLearnMoves(){return this.#e.livingSets*this.#e.room.floorCount/Ra}learnMoves(e){let t=this.#e,{room:n,livingSets:r}=t;if(r*n.floorCount>kp||$t.bytesFor(n,t,r)>e.bytesLeft/4)return;let o={longestLine:V(this.#t)-1,mostSets:r,pushes:t.pushes},i=new $t(n,t,o,e);i.fill(t.touching)&&(this.#i=i)}moves(e,t,n,r){let o=this.#i;if(n===0||!o)return 0;let{indexes:i}=this.#n,a=this.#s,l=this.#n.index(e,t,n);for(let u=0;u<l;u++)a[u]=o.moves(i[u],r);return this.#a(e,t,n,l)}#a(e,t,n,r){let o=this.#s,i=pe;if(r===1)i=o[0];else if(n===2*this.#e.size&&this.#o?.mustHalve(e,t,n))for(let a=0;2*a<r;a++)i=Math.min(i,Math.max(o[a],o[r-1-a]));else i=this.#l(n,r);return i===pe?C:Math.max(1,i)}#l(e,t){let{members:n}=this.#n,r=this.#s,o=this.#r,i=pe;for(let u=0;u<t;u++)o[r[u]]|=n[u],i+=r[u]-i&r[u]-i>>31;let a=i,l=~(-2<<e-1);for(;a<pe&&(l&=~o[a])!==0;)a++;for(let u=0;u<t;u++)o[r[u]]=0;return a}},Ta=class{#e;#t;constructor({room:e,cells:t,numbers:n,size:r}){let{cells:o,steps:i,walker:a}=e,l=h=>n[h]>=0,u=t.filter(h=>i.filter(m=>l(h+m)).length>=3);this.#t=u.length+31>>5,this.#e=new Int32Array(o.length*this.#t);let c=o.map((h,m)=>l(m)?h:E),d=t.map(h=>ve(e,[h]));u.forEach((h,m)=>{a.flood(c,h);let p=t.filter(f=>a.distance(f)>=0&&a.distance(f)<r);t.forEach((f,b)=>{p.every(y=>d[b][y]===U)||(this.#e[f*this.#t+(m>>5)]|=1<<m)})})}mustHalve(e,t,n){for(let r=0;r<this.#t;r++){let o=-1;for(let i=t;i<t+n;i++)o&=this.#e[e[i]*this.#t+r];if(o!==0)return!1}return!0}};var Cp={kinds:[qe,nt],pushesLines:!0,vanish:It};function As(s){let{player:e,cells:t}=s;return er({rules:Cp,room:bs(s,e)},t,e)}function Nc({reds:s,blues:e},t){return s+e-ee(t)}function at(s){return[s(0),s(1)]}function Es(s,e){return{...s,boxes:at(t=>t===e?s.boxes[e]:[])}}var Np=5e3,zp=100,Fp=500,hn=class{#e;#t;#n;constructor(e,t,n=[]){this.#e=e,this.#t=t,this.#n=at(r=>Up(Cc(e,r,t),n[r]))}search(e,t,n=this.#e,r=this.#t){let o=e==="moves"?1:0;return new ae(n,{heuristics:this.#n,walkCost:o,bound:t},r)}learnMoves(){for(let e of this.#n)e.learnMoves?.(this.#t)}lonelyBoxes(e){let t=this.#n[e];return t instanceof Xr?t.lonely(this.#e.boxes[e]):[]}isHopelessAlone(e){var n=[];try{let t=D(n,this.search("pushes",void 0,Es(this.#e,e)));return t.run(Np)==="exhausted"}catch(r){var o=r,i=!0}finally{Y(n,o,i)}}cheapest(e,t){let n=i=>{var l=[];try{let a=D(l,this.search(e,t));return st(a,a.run(i))}catch(u){var c=u,d=!0}finally{Y(l,c,d)}};if(e==="pushes")return n(1/0);let r=ke(this.#n,i=>i.statesToLearnMoves??0),o=n(Math.max(Fp,Math.floor(r/zp)));return o||this.#t.stoppedBy?o:(this.learnMoves(),n(1/0))}};function Up(s,e){return e?{estimate(t,n,r,o,i,a){let l=s.estimate(t,n,r,o,i,a);return l===C?C:e.mayClear(t,n,r,a)?l:C}}:s}function Os(s){let e=xe.find((n,r)=>s(r));return e===void 0?void 0:{status:"unsolvable",reason:`the ${rt(e)} boxes alone cannot be cleared`}}var Ls=class{gain;front=0;total;#e;#t;#n;#r;#s;#o;#i;#a;#l;#u;#c;#d=0;constructor(e,t,n,r,o){let{room:i,rules:a}=e,l=t.length+1,u=this.#o=Math.ceil(l/32);[this.#e,this.#t,this.#n]=[i,t,n],[this.#r,this.#s]=[r,o],this.#i=new Int32Array(l),this.#a=new Int32Array(l),this.#l=new Int32Array(2*i.cells.length*u).fill(-1),this.#c=new Int32Array((o.boxes+2)*u);let c=new Set(e.boxes.flat()),d=0,h=(m,p,f)=>{if(d>0&&c.add(t[d-1].box+i.steps[t[d-1].direction]),d>0&&a.pushesLines)for(let b of j(i,m,...a.kinds))c.add(b);for(let b of c){let y=a.kinds.indexOf(m[b]);y<0||(this.#l[(2*b+y)*u+(d>>5)]&=~(1<<d),this.#a[d]++)}this.#i[d]=(f-d)*r.walkCost+d++*r.pushCost};h(ln(e),e.player,0),fe(e,t,h),this.total=this.#i[t.length],this.#u=ys(ve(i,o.reorders?[]:[...c],!0));for(let{box:m,direction:p}of t)this.#u[m+i.steps[p]]|=1<<p}enter(e,t,{data:n,firstSlots:r},o){let i=this.#o,a=this.#c,l=this.#l,u=a.length-i,c=n[o+Ue],d=c+n[o+cn];this.#d=-1;for(let h=0;h<i;h++){for(let m=h;m<a.length;m+=i)a[m]=0;for(let m=0;m<d&&a[u+h]!==-1;m++){let p=m<c?2*n[o+$e+m]:2*n[o+$e+r+m-c]+1,f=l[p*i+h];for(let b=u+h;b>h;b-=i)a[b]|=a[b-i]&f;a[h]|=f}a[u+h]!==-1&&(this.#d=h);for(let m=~a[h];m!==0;m&=m-1){let p=32*h+31-Math.clz32(m&-m);this.#a[p]===d&&this.#f(e,t,p)}}}#f(e,t,n){let r=this.#t.at(n),{walkCost:o,pushCost:i}=this.#r;if(!r&&(!this.#n||e===0))return;let a=r?this.#e.walker.distance(r.box-this.#e.steps[r.direction]):0;if(a<0)return;this.front=Math.max(this.front,n);let l=r?this.#i[n+1]-t-a*o-i:this.total-t;l>0&&l>=(this.gain?.saved??0)&&(this.gain={saved:l,node:e,next:n})}allows(e,t,n,r,o){if(!(this.#u[t+this.#e.steps[n]]>>n&1))return!1;let i=this.#o,a=this.#c,{boxes:l,slack:u}=this.#s;for(let c=this.#d;c>=0;c--){let d=this.#l[(2*t+e)*i+c],h=~this.#l[(2*r+e)*i+c],m=l*i+c,p=~a[m-i]|~a[m]&(d|h)|~a[m+i]&d&h;if(c===i-1&&(p&=-1>>>32*i-this.#i.length),p===0)continue;let f=this.#i[32*c+31-Math.clz32(p)];return o<=f-(this.gain?.saved??0)+u*this.#r.pushCost}return!1}};var $p={moves:{walkCost:32,pushCost:33},pushes:{walkCost:1,pushCost:128}},Rs=[{boxes:1,slack:10,reorders:!0},{boxes:1,slack:40},{boxes:2,slack:10,reorders:!0},{boxes:2,slack:0},{boxes:2,slack:20}],Gp=2,Dp=15,Wp=511,Hp=1e5,Yp=32,Vp=8,Kp=2e4,qr=class{#e;#t;#n;#r=0;#s=0;constructor(e,t,n){this.#e=t.length>0?kc(e,t,Kp):void 0,this.#t=n,this.#n=this.#e?t.map(this.#e.inward):t}get pushes(){return this.#e?this.#n.map(this.#e.outward):this.#n}advance(e,t=1/0){let n=jp(this.#r);if(!this.#e||this.#r>=t||!e.mayGoOn()||this.#r>=Rs.length&&n.boxes>ee(this.#e.puzzle))return!1;let r=this.#n;return this.#o(this.#e.puzzle,n,e),this.#s=Math.max(this.#s,this.#r),this.#n!==r?this.#r=0:++this.#r>=Gp&&(this.#r=Math.max(this.#r,this.#s)),!0}#o(e,t,n){let r=$p[this.#t];for(let u=0,c=e;!n.stoppedBy;){var o=[];try{let d=this.#n,h=d.slice(u,u+Wp);let m=u+h.length===d.length;let p=new Ls(c,h,m,r,t);n.spend(h.length*(1+(ee(c)>>2)));let f={heuristics:[dn,dn],...r,bound:p.total,fence:p};let b=D(o,new ae(c,f,n));let y=b.run(Hp);let{node:g,next:x}=y==="solved"?{node:b.best,next:d.length}:p.gain??{node:0,next:0};let S=[...b.pushesTo(g),...d.slice(u+x)];x>0&&this.#i(c,S,d.slice(u))&&(this.#n=[...d.slice(0,u),...S]);if(y==="solved"||m&&y==="exhausted")return;let A=this.#n.length-d.length+(y==="paused"?p.front:h.length);let O=Math.max(Vp,A-Math.min(A>>1,Yp));let P=this.#n.slice(u,u+O);if((u+=P.length)>=this.#n.length)return;c=Xp(c,P)}catch(i){var a=i,l=!0}finally{Y(o,a,l)}}}#i(e,t,n){return vn(Qn(e,t),Qn(e,n),this.#t)<0}};function jp(s){let e=s-Rs.length;return Rs[s]??{boxes:3+(e>>1),slack:(e%2+(e>>2))*Dp}}function Xp(s,e){let[t,n]=[s,e.length];return fe(s,e,(r,o)=>{--n===0&&(t=er(s,r,o))}),t}var qp=4e5;function Gt(s,e,t,n="moves",r=Rs.length){if(!t.mayGoOn())return e;let o=new qr(s,e,n);return t.within(qp,i=>{for(;o.advance(i,r););}),o.pushes}var Jp=31,Zp=8,Qp=64;function Ts(s,e,t){let{rules:n,room:{walker:r}}=s,o=s.boxes.flatMap((c,d)=>c.map(h=>({cell:h,content:n.kinds[d]}))).map((c,d)=>({...c,origins:1<<d}));if(o.length>Jp)return;let i=s.room.cells.slice(),a=new Map,l=[{player:s.player,boxes:o}],u=2**o.length-1;for(let c;u!==0&&(c=l.pop());){let d=c.boxes.toSorted((f,b)=>f.cell-b.cell);for(let{cell:f,content:b,origins:y}of d)i[f]=b,e(f)&&(u&=~y);let h=r.flood(i,c.player);if(!t.spend(Zp+Math.floor(h/Qp)))return;let m=[r.firstOf(h),...d.map(f=>f.cell*256+f.content)].join(),p=a.get(m);(!p||d.some(({origins:f},b)=>f&u&~p[b].origins))&&(p?.forEach(({origins:f},b)=>d[b].origins|=f),a.set(m,d),u&=~e1(s,i,d,l));for(let{cell:f}of d)i[f]=v}return o.filter((c,d)=>u>>d&1).map(({cell:c})=>c)}function e1(s,e,t,n){let r=0;for(let{cell:o}of t)Ac(s,e,o,(i,a)=>{let l=t.map(u=>{let c=(u.cell-o)/a,d=Number.isInteger(c)&&c>=0&&c<(i-o)/a;return{...u,cell:d?u.cell+a:u.cell}});for(let{cell:u,origins:c}of l)e[u]===v&&(r|=c);n.push({player:o,boxes:l.filter(({cell:u})=>e[u]!==v)})});return r}function Jr(s,{pushes:e,fewestPushes:t,isMended:n},r,o,i){let a=c=>{let d=r==="pushes"?Gt(s,c,o,"pushes",1):c;return{status:"solved",moves:fe(s,d),optimal:r,isMended:n}};if(r==="pushes"&&t)return a(e);let l=Gt(s,e,o,r);if(!r)return a(l);let u=!o.stoppedBy&&i(r,Qn(s,l)[r],o);return u?a(u.status==="solved"?u.pushes:l):{status:"unknown",moves:fe(s,l),isMended:n}}function Ps(s,e){return`${I(s,"box")} ${s===1?"is":"are"} walled off from ${e}`}var zc=3e5,t1=4,n1=7;function Ms(s,e,t,n,r){if(e.length===0)return{status:"solved",moves:[],optimal:t};let o=new qr(s,Mc(s,e).pushes,t),i=(a,l)=>({status:"solved",moves:fe(s,a),optimal:l});for(let a=zc,l=!0;n.mayGoOn();a*=t1){let u=a>zc?n1*a:a,c=n.part(1);for(;l&&c.states<u;)l=o.advance(c);c.freeAll(),n.countParts(c.states);let{pushes:d}=o,h=Qn(s,d)[t],m=l?a:1/0,p=n.within(m,f=>r(t,h,f));if(p){let f=p.status==="solved"?p.pushes:d;return i(Gt(s,f,n,t),t)}if(!l)break}return i(o.pushes)}var r1=[0,4,4,16];function xt(s,e={}){let{opensFirst:t=!1}=e,n=()=>s.below(2)===0;return{isGreedy:t&&n(),staysInGroup:!0,groupsByHindrance:t||n(),keepsBack:!t&&n(),noise:s.pick(r1),seed:s.below(2**30),...e}}function eo(s){let e=2**(31-Math.clz32(s));return s===2*e-1?e:eo(s-e+1)}var wt=1<<30,Pa=0,Ma=1,Zr=2,ks=3,ka=4,Ia=5,Fc=6,mn=7,fn=8,Qr=9,Dt=10,Is=24,Ba=13,Uc=5,$c=6,o1=2**24,s1=4,i1=3,Gc=-1,a1=2**(31-Is)-1;function Dc(s){return s>>Is}var Bs=class extends we{#e;#t;#n;constructor(e,t,n,r){super(Dt,r),[this.#e,this.#t,this.#n]=[e,t,n]}add(e,t,n,r,o){let i=this.#t,{data:a}=this,l=this.count++*Dt,u=e&~wt;a[l+Pa]=e,a[l+Ma]=t<<2|n,a[l+ks]=r,a[l+Ia]=o,a[l+Fc]=i.clearance?.(u,t)??0,a[l+Zr]=i.progress(u,t),a[l+ka]=i.hindrance(u,t),a[l+mn]=i.distance(u,t,n)}judge(e,t){let{data:n}=this,{opensFirst:r,keepsBack:o,noise:i,seed:a=0}=this.#e;for(let l=0;l<this.count*Dt;l+=Dt){let u=_a(2**Ba-1-n[l+Zr],Ba),c=_a(n[l+ks],Uc),d=_a(n[l+ka]+n[l+Ia]+s1,$c),h=r?c<<Ba|u:u<<Uc|c;n[l+fn]=h<<$c|d,i&&(n[l+mn]+=(Wn(t^a^l)>>>1)%i),o&&n[l+Zr]<=e.progress&&(n[l+mn]=o1-n[l+mn]),n[l+Qr]=0}if(r)return void this.#r(fn,-1,2**Is,-1/0,1/0);this.#r(Zr,1,e.progress,-1/0,1/0)||this.#r(Fc,1,0,e.progress,e.regions),this.#r(ks,-1,e.regions,e.progress,1/0),this.#r(ka,-1,e.hindrance,e.progress,e.regions),this.#r(Ia,-1,0,e.progress,e.regions)}handOut(e,t){let{data:n,count:r}=this,o=this.#e.isGreedy||r<=i1;for(let i=0;i<r*Dt;i+=Dt){if(n[i+fn]===Gc)continue;let l=Math.min(a1,e+(o?0:+(n[i+Qr]<1)))<<Is|n[i+fn];t(l,n[i+mn],n[i+Pa],n[i+Ma])}}#r(e,t,n,r,o){let{data:i}=this,a=this.count*Dt;for(;;){let l=-1,u=0;for(let d=0;d<a;d+=Dt){let h=t*(i[d+e]-n);h<=0||h<u||i[d+Qr]<0||i[d+Zr]<r||i[d+ks]>o||(h>u||(i[d+fn]-i[l+fn]||i[d+mn]-i[l+mn])<0)&&(l=d,u=h)}if(l<0)return!1;if(i[l+Qr]>0)return!0;let c=this.#n(i[l+Pa],i[l+Ma]);if(i[l+Qr]=c==="new"?1:-1,c==="new")return!0;c==="lost"&&(i[l+fn]=Gc)}}};function _a(s,e){return ue(s,0,(1<<e)-1)}var lt=class{room;rules;cells;boxes;firstSlots;player=0;moved=-1;regions;regionCount=0;regionCells;regionEnds;#e;constructor(e){let{room:t,rules:n,boxes:r}=e;this.room=t,this.rules=n,this.cells=ln(e),this.boxes=Int32Array.from(r.flat()),this.firstSlots=r[0].length,this.regions=new Int32Array(t.cells.length),this.regionCells=new Int32Array(t.floorCount),this.regionEnds=new Int32Array(t.floorCount+1),this.#e=Int32Array.from(j(t,t.cells,v))}kindOf(e){return+(e>=this.firstSlots)}load(e,t){let{boxes:n,cells:r}=this;for(let o=0;o<n.length;o++)n[o]>0&&(r[n[o]]=v);for(let o=0;o<n.length;o++){let i=n[o]=e[t+o];i>0&&(r[i]=this.rules.kinds[this.kindOf(o)])}}move(e,t){let n=this.cells[this.boxes[e]];this.cells[this.boxes[e]]=v,this.cells[this.boxes[e]=t]=n}remove(e){this.cells[this.boxes[e]]=v,this.boxes[e]*=-1}findPlayersRegion(){return this.regions.fill(0),this.regionCount=0,this.#t(this.player)}findOtherRegions(){let{cells:e,regions:t}=this,n=this.#e;for(let r=0;r<n.length;r++)t[n[r]]===0&&e[n[r]]===v&&this.#t(n[r])}#t(e){let{cells:t,regions:n,regionCells:r,regionEnds:o,room:{steps:i}}=this,a=o[this.regionCount],l=n[r[a]=e]=++this.regionCount,u=e;for(let c=a++;c<a;c++){let d=r[c];u=Math.min(u,d);for(let h=0;h<4;h++){let m=d+i[h];t[m]===v&&n[m]===0&&(n[r[a++]=m]=l)}}return o[l]=a,u}regionsAround(e){let{regions:t,room:{width:n}}=this,r=t[e-1],o=t[e+1],i=t[e-n],a=t[e+n];return+(r>0)+ +(o>0&&o!==r)+ +(i>0&&i!==r&&i!==o)+ +(a>0&&a!==r&&a!==o&&a!==i)}};var Pe=5,Na=class extends we{score=-1/0;constructor(e){super(Pe,e)}push(e,t,n,r,o){let{data:i}=this,a=this.count++;for(;a>0&&Hc(e,t,i,a-1>>1);a=a-1>>1)Ca(i,a-1>>1,a);i[a*Pe]=e,i[a*Pe+1]=t,i[a*Pe+2]=n,i[a*Pe+3]=r,i[a*Pe+4]=o}pop(){let{data:e}=this,t=--this.count,n=[e[0],e[2],e[3],e[4]],r=0;for(let o=1;o<t&&(o+1<t&&Wc(e,o+1,o)&&o++,!!Wc(e,o,t));o=2*r+1)Ca(e,o,r),r=o;return Ca(e,t,r),n}};function Hc(s,e,t,n){return(s-t[n*Pe]||e-t[n*Pe+1])<0}function Wc(s,e,t){return Hc(s[e*Pe],s[e*Pe+1],s,t)}function Ca(s,e,t){for(let n=0;n<Pe;n++)s[t*Pe+n]=s[e*Pe+n]}var _s=class{heaps=[];#e=new Map;#t;#n;#r=0;#s=!1;constructor(e){this.#t=e}groupFor(e,t){let n=this.#e.get(e);n===void 0&&(this.#e.set(e,n=this.heaps.push(new Na(this.#t))-1),this.#r=n-1);let r=this.heaps[n];return r.score=Math.max(r.score,t),(!this.#n||t>this.#n.score)&&(this.#n=r),n}pop(){return this.#s=!this.#s,(this.#s?this.#o():this.#i())?.pop()}#o(){if(this.#n?.count)return this.#n;this.#n=void 0;for(let e of this.heaps)e.count>0&&(!this.#n||e.score>this.#n.score)&&(this.#n=e);return this.#n}#i(){let{heaps:e}=this;for(let t=e.length;t>0;t--){let n=e[this.#r=(this.#r+1)%e.length];if(n.count>0)return n}}};var Cs=0,Ua=1,Ns=2,Yc=3,za=4,Fa=5,vt=6,$a=class extends Nt{hash=0;#e;#t=0;constructor(e,t){super(vt+e.boxes.length,t),this.#e=e}visit(e,t){let n=this.#e,{boxes:r}=n,{data:o}=this;this.#t=n.findPlayersRegion();let i=0,a=0;for(let u=0;u<r.length;u++)r[u]<=0||(i^=se(r[u],n.kindOf(u)),a++);if(this.find(this.hash=i,n.cells,a)>=0)return-1;let l=this.add(i);return o[l+Cs]=e,o[l+Ua]=t,o[l+Ns]=n.player,o[l+Yc]=this.#t,o.set(r,l+vt),l}like(e){return this.mayHave(e.hash)?(this.#t=e.#t,this.find(e.hash,e.#e.cells,e.#e.boxes.length)):-1}isOn(e,t,n){let r=this.#e,{data:o}=this;for(let i=0;i<r.boxes.length;i++){let a=o[e+vt+i];if(a>0&&t[a]!==r.rules.kinds[r.kindOf(i)])return!1;n-=+(a>0)}return n===0&&o[e+Yc]===this.#t}},rr=63,l1=2**16,Vc=8,Ge=class{best=-1;board;#e;#t;#n;#r;#s;#o=new _t(new Bt);#i;#a;#l;#u;#c=[];#d=-1;#f=-1/0;constructor(e,t,n,{starts:r=[e.player],style:o={},partner:i}={}){this.board=new lt(e),this.#e=t,this.#t=n,this.#n=o,this.#r=i,this.#s=new $a(this.board,n),this.#i=new _s(n),this.#a=new Bs(o,t,this.#v.bind(this),n),this.#l=[...r],this.#u=this.board.boxes.slice()}run(e){let{board:t}=this,n=this.#t;for(;n.states<e&&!n.stoppedBy&&this.#s.ensure(1);){if(this.#l.length>0){if(t.load(this.#u,0),[t.player]=this.#l.splice(0,1),t.moved=-1,this.#m(-1,0,0))return"solved";continue}let r=this.#c.pop()??this.#i.pop();if(!r)return"exhausted";let[o,i,a,l]=r;if(this.#h(i,a,l),this.#m(i,a,Dc(o)))return"solved"}return"paused"}#h(e,t,n){let{board:r}=this;r.load(this.#s.data,e+vt),r.moved=t&~wt,r.player=t&wt?r.boxes[r.moved]:(n>>2)+r.room.steps[n&3],r.move(r.moved,n>>2),this.#e.settle?.(r)}#m(e,t,n){let{board:r}=this,o=this.#e,i=this.#s.visit(e,t);if(this.#t.spend(1+Math.floor((r.regionEnds[1]+2*r.boxes.length)/2/Vc)),i<0)return!1;let a=this.#r&&this.#r.#s;if(a&&(this.#d=a.like(this.#s))>=0)return this.best=i,!0;r.findOtherRegions();let l=o.judge(r,this.#t);if(l==="solved"&&(this.best=i),l!=="open")return l==="solved";let u=r.boxes.findIndex(m=>m>0),c=r.boxes[u],d=o.progress(u,c),h=o.hindrance(u,c);this.#p(i,d,h,o.distance(u,c,-1)),this.#a.count=0;for(let m=0;m<r.boxes.length;m++)if(r.boxes[m]>0&&o.mayMove?.(m)!==!1&&!this.#y(m))return!1;return this.#a.judge({progress:d,regions:r.regionCount,hindrance:h},this.#s.hash),this.#b(i,n),!1}#p(e,t,n,r){let{data:o}=this.#s,{opensFirst:i,staysInGroup:a,groupsByHindrance:l}=this.#n,u=rr-Math.min(this.board.regionCount,rr),c=rr-Math.min(n,rr),d=u*(rr+1)+c,h=i?d*l1+t:t*(rr+1)**2+d,m=h+1/(1+r);m>this.#f&&([this.best,this.#f]=[e,m]);let p=o[e+Cs],f=a&&p>=0&&o[p+Fa]>=h;o[e+Fa]=f?o[p+Fa]:h,o[e+za]=f?o[p+za]:this.#i.groupFor(l?h:h-c,h)}#y(e){let{board:t}=this,n=this.#e,r=this.#o,{blocks:o}=r,{cells:i,regions:a,room:{steps:l,width:u}}=t,c=t.boxes[e],d=n.allowed(e),h=!1;for(let y=0;y<4;y++){let g=l[y];if(a[c+g]!==1)continue;let x=n.pulling?c+g:c-g;i[n.pulling?x+g:x]===v&&(h||=!d||(d[x]>>y&1)===1);let S=!n.pulling&&i[x]===i[c]?it(t.rules,i,c,-g):-1;if(!(S<0)){if(!this.#a.ensure(1))return!1;this.#a.add(e|wt,S,y,t.regionCount,0)}}if(!h)return!0;let m=this.#g(e,d),p=Vr(i,u,c),f=t.regionCount-t.regionsAround(c),b=this.#a.ensure(r.size);for(let y=1;b&&y<r.size;y++){let g=r.cells[y],x=r.sides[y],S=31-Math.clz32(x),A=f+o.partsAround(g);this.#a.add(e,g,S,A,Vr(i,u,g)-p)}return i[c]=m,this.#t.spend(1+Math.floor((o.size+4*r.size)/Vc))&&b}#g(e,t){let{board:n}=this,r=this.#e,o=this.#o,{cells:i,boxes:a,player:l,room:u}=n,c=n.kindOf(e),d=i[a[e]];i[a[e]]=v,o.blocks.survey(i,u.width,l),o.begin(),o.add(a[e],o.blocks.entries[a[e]]);let h=m=>r.stopsAt?.(n,c,m)===!0;return o.spread(r.pulling===!0,t,r.stopsAt&&h),d}#b(e,t){let n=this.#i.heaps[this.#s.data[e+za]],r=this.#r&&this.#r.#s;n.ensure(this.#a.count)&&this.#a.handOut(t,(o,i,a,l)=>{r?.mayHave(this.#x(a,l>>2))?this.#c.push([o,e,a,l]):n.push(o,i,e,a,l)})}#v(e,t){let{board:n}=this,r=e&~wt,o=n.boxes[r],i=t>>2;if(i!==o&&this.#s.mayHave(this.#x(r,i)))return"known";n.move(r,i);let a=e&wt?o:i+n.room.steps[t&3],l=this.#e.isLost?.(n,r,a)===!0;return n.move(r,o),l?"lost":"new"}#x(e,t){let n=this.board.kindOf(e);return this.#s.hash^se(this.board.boxes[e],n)^se(t,n)}get bestPuzzle(){let{data:e,stride:t}=this.#s,{rules:n,room:r,firstSlots:o}=this.board,{best:i}=this,a=[...e.subarray(i+vt,i+t)],[l,u]=[a.slice(0,o),a.slice(o)].map(c=>c.filter(d=>d>0));return{rules:n,room:r,player:e[i+Ns],boxes:[l,u]}}trailTo(e){let{data:t,stride:n}=this.#s,r=[];for(;e>=0;e=t[e+Cs])r.push(t.slice(e+vt,e+n));return r.reverse()}pushesTo(e){let t=this.#d<0?[]:this.#r?.pushesTo(this.#d)??[],{board:n}=this,r=this.#o,{data:o}=this.#s,{steps:i,width:a}=n.room,l=this.#e.pulling===!0,u=[];for(let c;(c=o[e+Cs])>=0;e=c){let d=o[e+Ua]&~wt,[h,m]=[o[c+vt+d],Math.abs(o[e+vt+d])];if(o[e+Ua]&wt){let b=Math.sign(m-h)*(Math.abs(m-h)<a?1:a);u.push([{box:h,direction:i.indexOf(b)}]);continue}n.load(o,c+vt),n.player=o[c+Ns],n.cells[h]=this.#g(d);let p=i.indexOf(o[e+Ns]-m),f=(b,y)=>b===m&&(r.sides[y]>>p&1)===1;u.push(r.pathOf(r.cells.findIndex(f),l))}return(l?[t,...u]:[...u.reverse(),t]).flat()}[w](){this.#s.release(),this.#a.release();for(let e of this.#i.heaps)e.release()}};var u1=8,c1=64;function Kc(s,e,t,n){for(let r of e){let o=h1(s,r,t,n),i=[];o(d1(s,t,o,n),i);let a=i[i.length-1].filter(l=>!t.includes(l>>1));if(2*(i[0].length-a.length)>=ee(s))return i}}function d1(s,e,t,n){let r=j(s.room,s.room.cells,v),o=s.rules.pushesLines?[0,1]:[0],i={player:s.player,boxes:jc(s)},a=t(i),l=u=>{let c=t(u);c>a&&([i,a]=[u,c])};for(let u=0;u<u1&&a<e.length;u++){let c=i,{player:d,boxes:h}=c;for(let m of h)l({player:d,boxes:h.filter(p=>p!==m)});for(let m of r){if(n.stoppedBy)return i;if(!(m===d||h.some(p=>p>>1===m))&&(u===0&&l({player:m,boxes:h}),!e.includes(m)))for(let p of o)l({player:d,boxes:[...h,2*m+p]})}if(i===c)break}return i}function h1({rules:s,room:e},t,n,r){let o={...e,cells:e.cells.map((u,c)=>co(e,c)?E:v)},i=Ze(e,n),a=new Int32Array(an),l=1+Math.floor((t.length+e.cells.length)/c1);return({player:u,boxes:c},d)=>{if(!r.spend(l)&&!d)return-1/0;let h=o.cells.slice(),m=()=>jc(er({rules:s,room:o},h,u));for(let y of c)h[y>>1]=s.kinds[y&1];let[p,f]=[0,-1];for(let y of t){let g=e.steps[y],x=u+g;if(h[x]===v){u=x;continue}let S=h[x]===E?-1:it(s,h,x,g);if(S<0){p++;continue}u=x,x!==f&&d?.push(m()),[h[f=S],h[x]]=[h[x],v];let A=d&&m();s.vanish(h,e.width,S,a)>0&&A&&d.push(A)}let b=m();return d?.push(b),ke(b,y=>i[y>>1]?1:-2)-p}}function jc({boxes:s}){return s.flatMap((e,t)=>e.map(n=>2*n+t))}var m1=4,Xc=1e5;function Fs(s,e,t,n){if(e.length===0)return s;let r=o=>{let i=n(o),{puzzle:a}=i[0],l=o.within(Xc,m=>Kc(a,e,t,m)),u=a.room.cells.length;if(!l||!o.reserve(2*u*l.length))return()=>({status:"unknown"});let c=new Re("mending"),d=0,h;return gt(o,()=>{var Ae=[];try{let{puzzle:m,starts:p,rules:f,focuses:b,finish:y}=i[d%i.length];let g=b===!0&&d%2===0;let x=Xc*eo(1+(d++>>1));let S=f.pulling?l.toReversed():l;let A=p1(f,S,u,g);let O=D(Ae,h);let P=h=new Ge(m,A,o,{starts:p,style:xt(c,{isGreedy:!0,keepsBack:!1}),partner:i.length>1?O:void 0});let G=st(P,P.run(o.states+x));if(G?.status==="solved")return{...G,isMended:!0};if(G&&!g)return{status:"unknown"};let Se=P.best>0?y?.(P.bestPuzzle,x):void 0;if(Se?.status!=="solved")return;let te=[...P.pushesTo(P.best),...Se.pushes];return{status:"solved",pushes:te,isMended:!0}}catch(Me){var Qe=Me,Ot=!0}finally{Y(Ae,Qe,Ot)}})};return[{share:ke(s,({share:o})=>o)/m1,start:r},...s]}var zs=100,f1=40*zs;function p1(s,e,t,n){let r=e.length,o=new Uint8Array(2*t*r);e.forEach((c,d)=>c.forEach(h=>o[h*r+d]=1));let i=[],a=new Int32Array(r),l=[],u=0;return{pulling:s.pulling,allowed:s.allowed.bind(s),stopsAt:s.stopsAt?.bind(s),settle:s.settle?.bind(s),distance:s.distance.bind(s),hindrance:()=>0,mayMove:c=>!n||!o[i[c]*r+u],judge(c,d){let h=s.judge(c,d);if(h!=="open")return h;i=Array.from(c.boxes,(f,b)=>2*f+c.kindOf(b));let m=i.filter(f=>f>0),p=0;for(let f=0;f<r;f++){let b=e[f].length+m.length;for(let y of m)b-=2*o[y*r+f];p=Math.max(p,a[f]=f1+f-zs*b/2)}return u=Math.min(a.lastIndexOf(p)+1,r-1),l.length=0,a.forEach((f,b)=>f+2*zs>p&&l.push(b)),d.spend(r*m.length>>8),"open"},progress(c,d){let h=i[c],[m,p]=[h*r,(2*d+(h&1))*r],f=0;for(let b of l)f=Math.max(f,a[b]+zs*(o[p+b]-o[m+b]));return f}}}var or=class{#e=new Int32Array(31);#t=new Int32Array(30);#n=0;#r=0;#s=0;clear(){this.#n=this.#r=0}push(e){return this.#e[this.#r]=e,this.#s=0,this.#o(this.#r)?(this.#r++,!0):!1}pop(){this.#r--;for(let e=this.#n;e!==0;e&=e-1)this.#t[31-Math.clz32(e&-e)]===this.#r&&(this.#n^=e&-e)}#o(e){let t=this.#e[e]&~this.#n,n=31-Math.clz32(t);if(t!==0)this.#n|=1<<n;else do{let r=this.#e[e]&~this.#s;if(r===0)return!1;n=31-Math.clz32(r),this.#s|=1<<n}while(!this.#o(this.#t[n]));return this.#t[n]=e,!0}};var sr=class{board;group=new Int32Array(an);#e;constructor(e){this.#e=e}allowed(e){}stopsAt(e,t,n){return Oo(e.cells,e.room.width,n,e.rules.kinds[t])}settle(e){let{cells:t,boxes:n,room:r}=e;It(t,r.width,n[e.moved],this.group)!==0&&n.forEach((o,i)=>t[o]===v&&e.remove(i))}judge(e,t){let{boxes:n,moved:r,player:o}=this.board=e;return r>=0&&!this.mayClear(e,e.kindOf(r),o)?"dead":n.some(i=>i>0)?"open":"solved"}distance(e,t,n){return this.board?Be(this.board.boxes[e],t,this.board.room.width):0}mayClear({boxes:e,firstSlots:t},n,r){let[o,i]=n===0?[0,t]:[t,e.length-t];return this.#e[n]?.mayClear(e,o,i,r)!==!1}};var qc=2**30,ir=class{costs;rowOf;work=0;#e;#t;#n;#r;#s;#o;constructor(e,t){this.costs=new Int32Array(e*t),[this.#e,this.#o]=[0,1].map(()=>new Int32Array(e)),[this.rowOf,this.#t,this.#n,this.#r]=[0,1,2,3].map(()=>new Int32Array(t)),this.#s=new Uint8Array(t)}solve(e,t){let{costs:n,rowOf:r}=this;if(e>t)return C;for(let a=0;a<t;a++)r[a]=-1,this.#t[a]=0;this.work=e*t;let o=0;for(let a=0;a<e;a++){let l=U,u=-1;for(let c=0;c<t;c++){let d=n[a*t+c];d<l&&(u=-1),d<=l&&u<0&&r[c]<0&&(u=c),l=Math.min(l,d)}if(l===U)return C;this.#e[a]=l,u>=0?r[u]=a:this.#o[o++]=a}for(let a=0;a<o;a++)if(!this.#i(this.#o[a],t))return C;let i=0;for(let a=0;a<t;a++)r[a]>=0&&(i+=n[r[a]*t+a]);return i}#i(e,t){let{costs:n,rowOf:r}=this,o=this.#t,i=this.#e,a=this.#n,l=this.#r,u=this.#s;for(let h=0;h<t;h++)a[h]=qc,u[h]=0;let c=-1,d=0;for(let h=e;h>=0;h=r[c]){let m=-1,p=qc;for(let f=0;f<t;f++){if(u[f])continue;let b=n[h*t+f],y=d+b-i[h]-o[f];b!==U&&y<a[f]&&(a[f]=y,l[f]=c),(a[f]<p||a[f]===p&&m>=0&&r[f]<0)&&(p=a[m=f])}if(this.work+=t,m<0)return!1;d=p,u[c=m]=1}i[e]+=d;for(let h=0;h<t;h++)!u[h]||h===c||(i[r[h]]+=d-a[h],o[h]-=d-a[h]);for(;c>=0;c=l[c])r[c]=l[c]<0?e:r[l[c]];return!0}};var b1=32e6,St=class{blocks=new Bt;moves=new _t(this.blocks);#e=new Map;static isAffordable({cells:e},t,n){let r=4*e.length*t;return r<=b1&&2*r<n.bytesLeft/4}constructor({room:e,player:t}){this.blocks.survey(e.cells,e.width,t)}to(e,t=!1){let n=2*e+Number(t),r=this.#e.get(n)??this.toNearest([e],t);return this.#e.set(n,r),r}toNearest(e,t=!1){let{moves:n,blocks:r}=this,o=new Int16Array(4*r.order.length).fill(U);n.begin();for(let i of e)n.addAllSides(i);n.spread(!t);for(let i of e)o.fill(0,4*i,4*i+4);for(let i=0;i<n.size;i++)for(let a=0;a<4;a++)n.sides[i]>>a&1&&(o[4*n.cells[i]+a]=Math.min(n.pushes[i],U-1));return o}sidesReaching(e,t=!1){return this.toNearest(e,t),this.moves.reached.slice()}indexOf(e,t){return 4*e+this.blocks.sideToward(e,t)}};function ar(s,e){return Math.min(s[4*e],s[4*e+1],s[4*e+2],s[4*e+3])}var y1=20,At=class{total=0;#e;#t;#n;constructor(e,t,n,r=!1){this.#t=e,this.#e=t.map(o=>e.to(o,r)),this.#n=new ir(t.length,n)}look({boxes:e,player:t},n,r){let o=this.#e,i=this.#n,a=i.rowOf.length;for(let l=0;l<a;l++){let u=this.#t.indexOf(e[n+l],t);for(let c=0;c<o.length;c++)i.costs[c*a+l]=o[c][u]}return this.total=i.solve(o.length,a),r.spend(1+(i.work>>5)),this.total!==C}after(e,t,n){let{rowOf:r,costs:o}=this.#n,i=r[e];if(i<0||n<0)return this.total;let a=this.#e[i][4*t+n]-o[i*r.length+e];return this.total+Math.min(a,y1)}};var g1=500,x1=10,Jc=(s,e)=>e;function $s(s,e){let t=s.shuffled([...Array(e).keys()]);return s.pick([Jc,(n,r)=>-r,n=>x1*t[n]])}function Gs(s,e,t,n,r){var p=[];try{let{targets:o,sources:i,starts:a,style:l}=e;let u={...s,boxes:[o,[]]};let c=D(p,new Ge(u,w1(e,t),r,{starts:a??Ga(u),style:l}));let d=c.run(r.states+n)==="solved";let h=c.trailTo(c.best).map(g=>[...g].filter(x=>x>0));let m=(h.at(-1)??[...o]).toSorted((g,x)=>Number(i.includes(x))-Number(i.includes(g)));h.length===0&&h.push([...m]);for(;m.pop()!==void 0;)h.push([...m]);return{steps:h.reverse(),isWhole:d,pushes:d?c.pushesTo(c.best):[]}}catch(f){var b=f,y=!0}finally{Y(p,b,y)}}function Ga(s){let e=new lt(s);return e.findOtherRegions(),Array.from({length:e.regionCount},(t,n)=>e.regionCells[e.regionEnds[n]])}function w1({targets:s,sources:e,isEndless:t=!1,precedence:n=Jc,stopsAt:r},o){let i=e.filter(f=>!s.includes(f)),a=o.toNearest(i,!0),l=f=>Math.min(a[f],g1),u=f=>ar(a,f)<U,c=t?s.filter(u).length:i.length,d=o.sidesReaching(e,!0),h=new Uint8Array(d.length),m=new Int32Array(s.length),p=0;return{pulling:!0,stopsAt:r,allowed:()=>d,progress:(f,b)=>p+h[b],hindrance:()=>0,distance:(f,b,y)=>m[f]+(y<0?0:l(4*b+y)),settle(f){let b=f.boxes[f.moved];i.includes(b)&&(t||!f.boxes.includes(-b))&&f.remove(f.moved)},judge(f){let{boxes:b,player:y,moved:g}=f;if(b[g]>0&&r?.(f,0,b[g]))return"dead";for(let x of i)h[x]=1;return p=0,b.forEach((x,S)=>{x>0?m[S]=n(S,l(o.indexOf(x,y))):(h[-x]=+t,p++)}),p>=c?"solved":"open"}}}var Us=8,lr=class{#e;#t;#n;#r=[];#s;#o;#i=[];#a=0;constructor({room:e},t,n,r,o){let i=t.length;this.#s=e,this.#o=t;let[a,l]=[0,1].map(()=>new Int8Array(e.cells.length*i));this.#e=n===0?[a,l]:[l,a],this.#t=Int32Array.from(t,({length:h})=>h),this.#n=new Int32Array(i);let u=j(e,e.cells,v),c=new Set,d=new Set(t.at(-1));for(let h=i-1;h>=0&&o.mayGoOn();h--){let m=new Set(t[h]);for(let f of m)c.add(f);for(let f of d)m.has(f)||d.delete(f);let p=[...c].filter(f=>!m.has(f));if(r&&p.length>0){let f=ve(Tt(e,d,E),p,!0);for(let b of u)a[b*i+h]=+(f[b]===U)}for(let f of m)a[f*i+h]=-1}}look(e){let t=this.#n,n=t.length;t.set(this.#t),e.boxes.forEach((r,o)=>{let i=this.#e[e.kindOf(o)];for(let a=0;r>0&&a<n;a++)t[a]+=i[r*n+a]}),this.#r.length=0;for(let r=n-1;r>=0;r--)t[r]<=2&&this.#r.push(r);this.#a=this.#r.find(r=>t[r]===0)??0}clearance(e,t){let n=this.#i[this.#a]??=this.#l();return n[t]>n[e]?(U-n[e])*U+n[t]:0}#l(){let{cells:e,walker:t}=this.#s,[n,r=[]]=this.#o.slice(this.#a),o=r.find(i=>!n.includes(i));return o===void 0?new Int32Array(e.length):(t.flood(e,o),Int32Array.from(e,(i,a)=>ue(t.distance(a),0,U-1)))}after(e,t,n){let r=this.#n,o=r.length,i=this.#e[e],a=this.#r,l=0;for(let d=0;d<a.length&&l===0;d++)r[a[d]]+i[n*o+a[d]]-i[t*o+a[d]]===0&&(l=a[d]);let u=Math.min(l+1,o-1),c=r[u]+i[n*o+u]-i[t*o+u];return Us*(l+1)-ue(c,1,Us)}};var v1=2e3,S1=3,A1=5,E1=[.9,.6,.3];function Zc(s,{kind:e,boxes:t},{player:n,cells:r},o,{zones:i,jams:a,random:l,budget:u}){let{room:c,rules:d}=s,h=d.kinds[e],{steps:m,isWhole:p,pushes:f}=Gs({...s,rules:{...d,kinds:[h,0]}},{targets:r,sources:t,starts:[n],precedence:$s(l,r.length),stopsAt:(te,Ae,Me)=>Oo(te.cells,c.width,Me,h)},i.distances,v1*o,u);if(!p)return;let b=s.boxes[e].filter(te=>!t.includes(te)),[y,g]=s.boxes.with(e,[...t,...b]),x={...s,boxes:[y,g]},S=f.flatMap(({box:te,direction:Ae})=>[te,te-c.steps[Ae]]),A=i.distances.sidesReaching(r),O=l.pick(E1),P=[...y,...g].map(te=>t.includes(te)?A:i.placesKeeping(O,i.of(te,s.player))),G=l.below(A1)===0,Se=l.below(S1)===0;return u.spend(c.cells.length),{puzzle:x,kind:e,cells:r,plan:new lr(x,m,e,!1,u),way:Ze(c,[n,...r,...S]),allowed:G?[]:P,hasJammed:(te,Ae,Me)=>!Se&&!r.includes(Ae)&&a.hasJammed(te,Ae,Me)}}var O1=1e3,L1=5e3,R1=5,T1={staysInGroup:!1,keepsBack:!1,noise:0};function*Qc(s,e,t){var c=[];try{let{puzzle:n}=s,{random:r,budget:o}=t;let i=new Da(s,t);let a=xt(r,e>1?{}:T1);let l=D(c,new Ge(n,i,o,{style:a}));let u=o.states+L1*e;for(let p=!0;p;)p=l.run(u)==="solved",l.best>0&&(yield{puzzle:l.bestPuzzle,pushes:l.pushesTo(l.best)})}catch(d){var h=d,m=!0}finally{Y(c,h,m)}}var Da=class extends sr{#e;#t;#n;#r;#s=0;constructor(e,{zones:t,partitions:n,random:r}){super(n),this.#e=r.below(R1)>0,this.#t=e,this.#n=new At(t.distances,e.cells,e.cells.length),this.#r=e.kind*e.puzzle.boxes[0].length}allowed(e){return this.#t.allowed[e]}mayMove(e){let t=this.board,{way:n}=this.#t;if(!t||!this.#e||this.#o(e))return!0;let r=t.boxes[e];return n[r]===1||t.room.steps.some(o=>n[r+o]===1||t.regions[r+o]>1)}judge(e,t){let{cells:n,boxes:r,moved:o,player:i}=e;return super.judge(e,t)==="dead"?"dead":r[o]<0?"solved":o>=0&&this.#t.hasJammed(n,r[o],i)||!this.#n.look(e,this.#r,t)?"dead":(this.#t.plan.look(e),this.#s=r.reduce((a,l,u)=>a+this.#i(u,l),0),"open")}isLost(e,t,n){let{boxes:r,cells:o}=e,i=o[r[t]],a=It(o,e.room.width,r[t],this.group),l=Array.from(this.group.subarray(0,a),c=>r.indexOf(c));for(let c of l)r[c]*=-1;let u=!this.mayClear(e,e.kindOf(t),n)||a===0&&this.#t.hasJammed(o,r[t],n);for(let c of l)o[r[c]*=-1]=i;return u}#o(e){return e>=this.#r&&e<this.#r+this.#t.cells.length}#i(e,t){return this.#o(e)?0:this.#t.way[t]}progress(e,t){let n=this.board;if(!n)return 0;let r=n.kindOf(e),o=n.boxes[e];return t!==o&&this.stopsAt(n,r,t)?r===this.#t.kind?O1:0:this.#t.plan.after(r,o,t)}hindrance(e,t){return this.#s+this.#i(e,t)-this.#i(e,this.board?.boxes[e]??t)}distance(e,t,n){return this.#o(e)?this.#n.after(e-this.#r,t,n):this.#n.total+super.distance(e,t,n)}},P1=1e4,M1=50,k1=10,I1=[0,3,10];function*ed(s,e,t){var d=[];try{let{puzzle:n}=s,{budget:r,random:o}=t,i=ee(n);let a=o.pick(I1);let l=at(f=>Zn(B1(f,s,a,t),k1));let u=D(d,new ae(n,{heuristics:l,walkCost:0},r));let c=r.states+P1*e;for(;r.states<c&&!r.stoppedBy;){let f=u.run(M1,i-1);if(f==="exhausted")return;if(f==="paused")continue;let b=u.pushesTo(u.best),y=b[b.length-1].box;yield{puzzle:{...n,boxes:u.boxesAt(u.best),player:y},pushes:b},u.fewestBoxes=i}}catch(h){var m=h,p=!0}finally{Y(d,m,p)}}function B1(s,e,t,{zones:{distances:n},partitions:r,budget:o}){let{puzzle:i,cells:a,way:l,allowed:u}=e,c=s===e.kind?a.length:0,d=new At(n,a.slice(0,c),c);return{estimate(h,m,p,f,b,y){if(f>=0){let x=h[f],S=n.blocks.sideToward(x,y);if(!((u[s*i.boxes[0].length+f-m]?.[x]??Oa)>>S&1)||e.hasJammed(b,x,y))return C}if(r[s]?.mayClear(h,m,p,y)===!1)return C;if(p<i.boxes[s].length)return 0;if(!d.look({boxes:h,player:y},m,o))return C;let g=d.total;for(let x=m+c;x<m+p;x++)g+=t*l[h[x]];return g}}}var _1=3,C1=12,N1=3,z1=12,F1=16,U1=8,$1=20,Ds=class{#e;#t=new Map;#n=new Map;constructor(e){this.#e=e}group({puzzle:e,tries:t}){let{boxes:[n,r],player:o}=e,{zones:i,random:a}=this.#e,l=this.#r([...n,...r],t),u=+!n.includes(l),c=e.boxes[u],d=this.#e.partitions[u];if(!d)return;let h=g=>i.of(g,o),m=this.#s(l,c,e.room),p=G1(d,c.length);for(let g=0;g<C1&&p.length>0;g++){let x=[p.length,p.length,1+g+t].map(P=>a.below(P)),S=p[Math.min(...x)],A=m(2+2*g+Math.min(t,z1)),O=A.slice(0,S);if(d.canVanish(O.map(h))&&d.mayClear(A,S,c.length-S,o))return{kind:u,boxes:O}}let f=d.shareOut(c.map(h));if(f.length===0)return;let b=m(U1),y=g=>b.splice(b.findIndex(x=>h(x)===g),1);return{kind:u,boxes:a.pick(f).flatMap(y)}}#r(e,t){let n=r=>this.#n.get(r)??0;for(let r of t>0?e:[])this.#n.set(r,n(r)+1/e.length);return Array.from({length:_1},()=>this.#e.random.pick(e)).reduce((r,o)=>n(o)>n(r)?o:r)}#s(e,t,n){let{random:r}=this.#e;n.walker.flood(n.cells,e);let o=t.map(i=>n.walker.distance(i));return i=>t.map((a,l)=>({box:a,rank:a===e?-1:o[l]+r.below(i)})).sort((a,l)=>a.rank-l.rank).map(({box:a})=>a)}ending({puzzle:e,tries:t},{kind:n,boxes:r}){let{zones:o,partitions:i,random:a,budget:l}=this.#e,u=r.length*(1+a.below(Math.min(2+t,F1))),c=t>=N1&&a.below(2)===0?this.#o(e,r.length,u):this.#i(e,r,u),d=r.map(f=>o.of(f,e.player)),h=r.length+1,m,p=1/0;for(let f of i[n]?.familiesFor(d)??[]){let{endings:b}=f,y=this.#t.get(f);for(let g=0;g<b.length;g+=h){let x=0;for(let S=1;S<h;S++)x+=c[b[g+S]];x<p&&(x+=(y?.get(g)??0)+a.below(u))<p&&(p=x,m={player:b[g],cells:b.slice(g+1,g+h),family:f,at:g})}l.spend(1+(b.length>>7))}return m}blame({cells:e,family:t,at:n},r){let o=this.#t.get(t)??new Map;this.#t.set(t,o.set(n,(o.get(n)??0)+r*e.length))}#o({room:e},t,n){let{walker:r}=e,{random:o}=this.#e,i=j(e,e.cells,v),a=new Int32Array(e.cells.length);r.flood(e.cells,o.pick(i));for(let l of i)a[l]=t*r.distance(l)+o.below(n);return a}#i(e,t,n){let{room:r,player:o}=e,{moves:i,blocks:a}=this.#e.zones.distances,l=new Int32Array(r.cells.length).fill(U),u=new Int32Array(r.cells.length);for(let c of t){i.begin(),i.add(c,a.sideToward(c,o)),i.spread(!1);for(let d=i.size-1;d>=0;d--){let h=i.cells[d];l[h]=Math.min(l[h],i.pushes[d]),(d===0||i.cells[d-1]!==h)&&(u[h]+=Math.min(i.pushes[d]-$1,0))}}for(let c of a.found.subarray(0,a.size))u[c]+=t.length*l[c]+this.#e.random.below(n);for(let c of e.boxes.flat())t.includes(c)||(u[c]+=2*t.length);return u}};function G1({families:s},e){let t=[...s.keys()].filter(r=>s[r].length>0),n=[!0];for(let r=1;r<e;r++)n.push(t.some(o=>n[r-o]));return t.filter(r=>n[e-r])}var D1=12,W1=4e3,H1=2*1048576,Y1=1e5,V1=128,td=4,ur=class{room;budget;failures=new Set;#e;#t=[];#n=[];#r;#s;#o=0;constructor(e,t,n){let{length:r}=e.cells;this.room=e,this.budget=t,this.#e=n,this.#r=Array.from({length:r}),this.#s=Math.min(W1,H1/r)}get count(){return this.#t.length}isLostBy(e,t,n){let r=this.#r[t];return r!==void 0&&this.#a(r,0,e,n)}hasAny(e,t,n){return this.budget.spend(Math.floor((this.count-n)/V1)),this.#a(this.#n,n,e,t)}noteFailures(e){this.failures.size>=Y1&&this.failures.clear();for(let t of e)this.failures.add(t)}get isTimeToLearn(){return this.#o*this.#e<=this.budget.states&&this.count<this.#s}learnAmong(e,t){let n=this.budget.states,r=this.lostAmong(e,t);for(let o of r??[]){let i=r?.filter(a=>a!==o)??[];r?.includes(o)&&(r=this.lostAmong(i,t)??r)}return this.#o+=this.budget.states-n,r&&r.length<=D1&&this.#i(r,t),r!==void 0}#i(e,t){let n=l=>[...[0,l.length>>1,l.length-1].map(u=>l[u]??e[0]),this.count];this.#n.push(...n(e));for(let l of e)(this.#r[l]??=[]).push(...n(e.filter(u=>u!==l)));let{room:r}=this,{walker:o}=r,{cells:i}=Tt(r,e,E),a=Ze(r,o.reached.subarray(0,o.flood(i,t)));this.#t.push({boxes:e,region:a})}#a(e,t,n,r){for(let o=t*td;o<e.length;o+=td){if(+(n[e[o]]===v)|+(n[e[o+1]]===v)|+(n[e[o+2]]===v))continue;let{boxes:i,region:a}=this.#t[e[o+3]];if(a[r]&&i.every(l=>n[l]!==v))return!0}return!1}};var K1=5,nd=[3,4,5,6],rd=8,j1=.7,X1=500,q1=2,J1=8,Ws=class extends ur{#e;#t;#n=0;constructor({width:e,cells:t},{isRoomy:n},r){super(Yr(e,t),r,K1),this.#e=[...t.keys()].filter(o=>n[o]!==0),this.#t=t.map(o=>+(o===E))}isLostBy(e,t,n){return this.#i(e,t)||super.isLostBy(e,t,n)}hasJammed(e,t,n){return this.isLostBy(e,t,n)||this.isTimeToLearn&&this.learnAmong(this.#r(e,t,n),n)&&super.isLostBy(e,t,n)}#r(e,t,n){let{walker:r,cells:o}=this.room,i=nd[this.#n++%nd.length],a=[];for(let l of r.reached.subarray(0,r.flood(o,t)))if(!(e[l]===v||this.isLostBy(e,l,n))&&a.push(l)===i)break;return a}lostAmong(e,t){let{room:n,budget:r}=this,{walker:o}=n,i=n.cells.slice();r.spend(Math.floor(i.length/J1));for(let c of e)i[c]=E;let a=(Yn(e)^se(o.firstOf(o.flood(i,t)),1))>>2;if(this.failures.has(a))return;let l=ve(n,this.#s(e),!0),u=e.filter(c=>l[c]!==U);if(u.length>1&&this.#o(u,t,l))return u;this.noteFailures([a])}#s(e){let t=ve(this.room,e),n=this.#e.filter(i=>t[i]!==U),r=n.reduce((i,a)=>Math.max(i,t[a]),0),o=Math.min(rd,Math.ceil(r*j1));return n.filter(i=>t[i]>=o)}#o(e,t,n){var a=[];try{let r={kinds:[qe,nt],pushesLines:!1,vanish(d,h,m,p){return n[m]>0?0:(d[p[0]=m]=v,1)}};let o={estimate:(d,h,m,p,f,b)=>{let y=d[p];if(p>=0&&(n[y]===U||this.isLostBy(f,y,b)))return C;let g=0;for(let x=h;x<h+m;x++)g+=rd+n[d[x]];return g}};let i=D(a,new ae({rules:r,room:this.room,player:t,boxes:[e,[]]},{heuristics:[Zn(o,q1),dn],walkCost:0},this.budget));return i.run(X1)==="exhausted"}catch(l){var u=l,c=!0}finally{Y(a,u,c)}}#i(e,t){let{steps:n,width:r}=this.room,o=this.#t,i=c=>e[t-c]===v&&e[t+c]===v;if(i(1)||i(r))return!1;let a=[t];o[t]=1;for(let c of a)for(let d of n)e[c+d]===v||o[c+d]||(o[c+d]=1,a.push(c+d));let l=c=>o[c]===1&&this.#a(e,c);for(let c;o[t]&&(c=a.find(l));)o[c]=0;let u=o[t]===1;for(let c of a)o[c]=0;return u}#a(e,t){let n=this.#t;return this.room.steps.some(r=>{let o=t+r;for(;n[o]&&e[o]===e[t];)o+=r;return!n[t-r]&&!n[o]})}};var Z1=20,Q1=4,od={planning:30,building:5},e2={every:3,times:4},t2=8,to=class{#e;#t;#n;constructor(e,t,n,r){let o=new Re("builder",r),i=new Ws(e.room,t.zones,n);this.#e={...t,jams:i,random:o,budget:n},this.#t=new Ds(this.#e),this.#n=new Wa(e,this.#e)}attempt(){let e=this.#n,t=e.next(),n=id(t.tries+1);for(let{puzzle:r,pushes:o}of this.#r(t,n)){let i=[...t.pushes,...o];if(ee(r)===0)return{status:"solved",pushes:i};if(!e.has(r)){if(ee(r)<ee(t.puzzle))return e.advance({puzzle:r,pushes:i});e.offer({puzzle:r,pushes:i},n>1)}}e.fail()}*#r(e,t){let n=this.#t,r=this.#e;for(let o=0;o<Q1;o++){r.budget.spend(Z1);let i=n.group(e),a=i&&n.ending(e,i);if(!i||!a)return;let l=Zc(e.puzzle,i,a,o===0?t:1,r);if(l)return yield*(t>1&&r.random.below(t2)===0?ed:Qc)(l,t,r),n.blame(a,od.building);n.blame(a,od.planning)}}};function id(s){let{every:e,times:t}=e2;return s%e===0?t*id(s/e):1}var n2=4,r2=3,o2=400,s2=8,Wa=class{#e;#t;#n=new Set;#r=0;#s;constructor(e,t){this.#e=t,this.#s={puzzle:e,pushes:[],tries:0,faults:0},this.#t=[[this.#s]]}next(){let e=this.#t[this.#r],{random:t}=this.#e,n=t.below(r2)===0;return this.#s=n?e[t.below(1+t.below(e.length))]:this.#o(e)}#o(e){let t=({tries:n,faults:r})=>(n+1)*2**r;for(;;){let n=e.reduce((o,i)=>t(i)<=t(o)?i:o),r=this.#a(n.puzzle);if(r<=n.faults)return n;n.faults=r}}has(e){return this.#n.has(sd(e))}advance(e){this.#s.tries++,this.#i(e,this.#r+1,0)&&this.#r++}fail(){++this.#s.tries<n2||(this.#r=this.#e.random.below(this.#t.length))}offer(e,t){let n=this.#a(e.puzzle);n<this.#s.faults+Number(t)&&this.#i(e,this.#r,n)}#i(e,t,n){let r=o2+s2*e.pushes.length;return this.#e.budget.reserve(r)?(this.#n.add(sd(e.puzzle)),(this.#t[t]??=[]).push({...e,tries:0,faults:n}),!0):!1}#a(e){let t=new lt(e),{player:n}=e,{jams:r,zones:o}=this.#e;t.player=n,t.findPlayersRegion(),t.findOtherRegions();let i=t.boxes.filter(l=>r.hasJammed(t.cells,l,n)),a=t.boxes.filter(l=>!o.isRoomy[l]);return t.regionCount-1+i.length+a.length}};function sd({boxes:s}){return s.map(e=>e.toSorted((t,n)=>t-n).join()).join("/")}function ad(s){let e=new Map;return t=>(e.has(t)||e.set(t,s(t)),e.get(t))}var i2=1/4,Hs=class{distances;#e;leadsTo;isRoomy;#t;#n=ad(e=>{let t=new Uint8Array(this.#e.length/4);return this.#e.forEach((n,r)=>t[r>>2]|=+(n>=e)<<(r&3)),t});constructor(e,t){let{moves:n}=this.distances=new St(e),{room:r}=e,o=this.#e=new Int32Array(4*r.cells.length).fill(-1),i=[],a=(c,d)=>(c[d>>2]>>(d&3)&1)===1,l=(c,d)=>(n.begin(),n.add(c>>2,c&3),n.spread(d),n.reached.slice()),u=j(r,r.cells,v).flatMap(c=>[0,1,2,3].map(d=>4*c+d)).filter(c=>r.cells[(c>>2)+r.steps[c&3]]===v);for(let c of u){if(o[c]>=0)continue;let[d,h]=[l(c,!0),l(c,!1)],m=u.filter(p=>a(h,p)&&a(d,p));for(let p of m)o[p]=0;i.push({ahead:h,size:n.size,places:m}),t.spend(r.floorCount>>2)}i.sort((c,d)=>c.size-d.size).forEach((c,d)=>c.places.forEach(h=>o[h]=d)),this.#t=i.map(({size:c})=>c),this.isRoomy=this.placesKeeping(i2,i.length-1),this.leadsTo=i.map(({ahead:c})=>Uint8Array.from(i,d=>Number(a(c,d.places[0]))))}get count(){return this.leadsTo.length}of(e,t){return this.#e[this.distances.indexOf(e,t)]}placesKeeping(e,t){let n=this.#t.findIndex(r=>r>=e*this.#t[t]);return this.#n(n)}reachers(e){let t=new Int32Array(this.count);for(let n=0;n<e.length;n++){let r=this.leadsTo[e[n]],o=e.length>30?2**30-1:1<<n;for(let i=0;i<t.length;i++)t[i]|=-r[i]&o}return t}},pn=class{size=1;#e=new Map;#t;constructor(e){this.#t=e}numberOf(e,t=e.length){for(let r=1;r<t;r++){let o=e[r],i=r;for(;i>0&&e[i-1]>o;i--)e[i]=e[i-1];e[i]=o}let n=0;for(let r=0;r<t;r++){let o=n*this.#t+e[r];n=this.#e.get(o)??this.size++,n===this.size-1&&this.#e.set(o,n)}return n}};var a2=4e5,ld=12;function ud(s,e,t,n,r){let{room:{cells:o,steps:i},boxes:a,rules:l}=s,u=V(l.kinds[e]),c=a[e].length,d=t.reachers(a[e].map(H=>t.of(H,s.player))),h=Array.from({length:n+1},()=>[]),m=new Map,p=new pn(t.count),f=new or,[b,y]=[0,1].map(()=>new Uint8Array(o.length)),[g,x,S]=[0,1,2].map(()=>new Int32Array(c)),A=[],[O,P,G]=[0,0,0],Se=(H,z,$)=>{let le=1;for(let Zs=0;Zs<4&&le<$;Zs++){let Qs=H+i[Zs];b[Qs]&&Qs!==z&&(le+=Se(Qs,H,$-le))}return le},te=H=>O===n||Se(H,-1,u)>=u||!f.push(d[x[O]=t.of(H,P)])?!1:(b[g[O++]=H]=1,!0),Ae=()=>{b[g[--O]]=0,f.pop()},Me=H=>{for(let z=0;z<4;z++){let $=H+i[z];o[$]===v&&!y[$]&&(y[A[A.length]=$]=1)}},Qe=H=>{for(;A.length>H;)y[A.pop()??0]=0},Ot=()=>{for(let $=0;$<O;$++)S[$]=x[$];let H=p.numberOf(S,O),z=m.get(H);z||(m.set(H,z={zones:[...S.subarray(0,O)],endings:[]}),h[O].push(z)),z.endings.push(P);for(let $=0;$<O;$++)z.endings.push(g[$]);G++},mr=H=>{O>=u&&!de(l.kinds[e],c-O)&&Ot();for(let z=H;z<A.length&&G<=io&&r.spend(1);z++){if(!te(A[z]))continue;let{length:$}=A;Me(A[z]),mr(z+1),Qe($),Ae()}},io=Math.min(a2,r.bytesLeft/4/(ld*(n+1)));for(let H of j(s.room,o,v))for(let z of i)if(o[P=H-z]!==E){for(let $=H+z;o[$]===v&&te($-z);$+=z){for(let le=P;le!==$+z;le+=z)y[le]=1;for(let le=H+z;le!==$+z;le+=z)Me(le);mr(0),Qe(0);for(let le=P;le!==$+z;le+=z)y[le]=0}for(;O>0;)Ae()}return G<=io&&r.reserve(G*ld*n)&&!r.stoppedBy?h:void 0}var l2=14,u2=400,c2=15e5,cd=2e4,d2=100,h2=5e5,Ys=class s{families;#e;#t;#n;#r=new or;#s=new Int32Array(30);#o;#i=new Map;#a=new Map;#l=new Int32Array(31).fill(cd);#u=0;static of(e,t,n,r){let{length:o}=e.boxes[t],i=V(xe[t]),a=Math.min(o,2*i-1),l=o>l2?a:o;for(let u of new Set([l,a,Math.min(a,i+1)])){let c=ud(e,t,n,u,r);if(c)return new s(c,n,xe[t],r)}}constructor(e,t,n,r){this.families=e,this.#e=t,this.#t=n,this.#n=r,this.#o=new pn(t.count)}copyFor(e){return new s(this.families,this.#e,this.#t,e)}mayClear(e,t,n,r,o){let i=this.#s,a=0;for(let h=t;h<t+n;h++){if(e[h]>0&&a===30)return!0;e[h]>0&&(i[a++]=this.#e.of(e[h],r))}let{size:l}=this.#o;(l>h2||this.#n.bytesLeft<u2*l)&&this.#c();let u=this.#a.get(this.#o.numberOf(i,a));if(u!==void 0)return u!==null;let c=this.#l;this.#u=o??c[a];let d=this.#d([...i.subarray(0,a)]);return this.#u<=0&&(c[a]=Math.max(d2,c[a]>>1)),d!==null}mayClearAtStart({boxes:e,player:t},n){return this.mayClear(e[n],0,e[n].length,t,c2)}#c(){this.#o=new pn(this.#e.count),this.#i.clear(),this.#a.clear()}shareOut(e){this.#u=cd;let t=this.#d(e);if(!t?.length)return[];let n=[...e];for(let r of t)n.splice(n.indexOf(r),1);return[t,...this.shareOut(n)]}#d(e){let t=this.#o.numberOf(e),n=this.#a.get(t);if(n!==void 0)return n;let r=(i,a,l,u)=>{if(this.#u--<=0||!this.#n.spend(1))return[];if(i.length===u)return this.canVanish([...i])&&this.#d([...a,...e.slice(l)])?i:null;for(let c=l;c<=e.length-(u-i.length);c++){if(c>l&&e[c]===e[c-1])continue;let d=r([...i,e[c]],[...a,...e.slice(l,c)],c+1,u);if(d)return d}return null},o=e.length===0?[]:null;for(let i=V(this.#t);i<=e.length&&!o;i++)de(this.#t,e.length-i)||(o=i>=this.families.length?[]:r([e[0]],[],1,i));return this.#a.set(t,o),o}canVanish(e){let t=this.#o.numberOf(e),n=this.#i.get(t);return n===void 0&&this.#i.set(t,n=!this.familiesFor(e).next().done),n}*familiesFor(e){let t=this.#e.reachers(e),n=this.#r,r=this.families[e.length],o=4+(t.length*e.length+4*r.length>>6);this.#n.spend(o),this.#u-=o;for(let i=0;i<r.length;i++){let a=r[i].zones,l=0;for(;l<a.length&&t[a[l]]!==0;)l++;if(!(l<a.length)){for(n.clear(),l=0;l<a.length&&n.push(t[a[l]]);)l++;l===a.length&&(yield r[i])}}}};var m2=600,f2=16,p2=48,bn=class{pushes=[];fewestBoxes;#e;#t;#n;#r=new Re("planner");#s=0;constructor(e,t){this.#e=e,this.#t=t,this.#n=at(n=>new Va(e.room,xe[n],t)),this.fewestBoxes=ee(e)}attempt(){let{room:e}=this.#e,t=ee(this.#e)*(e.width+e.cells.length/e.width),n=Math.max(m2,t>>1)*(1+this.#s/f2),r=this.#o(Math.floor(n),0);return r==="exhausted"?{status:"unsolvable"}:r==="solved"?{status:"solved",pushes:this.pushes}:void 0}clearMost(e){for(let t of this.#n)t.tolerant=!0;return this.#o(1/0,e)}#o(e,t){var a=[];try{let n=at(d=>{let h=this.#e.boxes[d];return h.length>p2?h:this.#r.shuffled(h)});let r={heuristics:this.#n,walkCost:0};let o=D(a,new ae({...this.#e,boxes:n},r,this.#t));let i=o.run(e,t);this.#s++;o.fewestBoxes<this.fewestBoxes&&(this.fewestBoxes=o.fewestBoxes,this.pushes=o.pushesTo(o.best));i==="paused"&&!this.#t.stoppedBy&&o.boxesAt(o.best).forEach((d,h)=>this.#n[h].blame(d));return i}catch(l){var u=l,c=!0}finally{Y(a,u,c)}}},b2=2,Ha=24,y2=2,Ya=12,Va=class{tolerant=!1;#e;#t;#n;#r;#s=new Map;#o;constructor(e,t,n){this.#e=t,this.#t=V(t),this.#n=e.width,this.#r=n,this.#o=new Uint8Array(e.cells.length)}blame(e){for(let t of e)this.#s.set(t,(this.#s.get(t)??0)+16*y2);for(let[t,n]of this.#s)this.#o[t]=n>>4,this.#s.set(t,n-(n>>3))}estimate(e,t,n,r){if(de(this.#e,n))return this.tolerant?Ya*n:C;let o=this.#t,i=t+n,a=i-n%o;r>=0?this.#a(e,Math.min(a-o,r-(r-t)%o),t,i):this.#i(e,t,a,i);let l=this.tolerant?Ya:1/0,u=this.tolerant?Ya*n:0;for(let c=t;c<i;c++)u+=this.#o[e[c]];for(let c=t;c<a;c+=o)u+=b2+Math.min(l,this.#u(e,c));for(let c=a;c<i;c++)u+=Math.min(l,this.#l(e,e[c],t,a));return u}#i(e,t,n,r){for(let o=!0;o;){o=!1;let i=Math.min(r-t,2*Ha*this.#t);for(let a=t;a<n&&this.#r.spend(i>>2);a+=this.#t)this.#a(e,a,t,r)&&(o=this.#r.mayGoOn())}}#a(e,t,n,r){let o=this.#t,i=Math.min(r,t+Ha*o),a=this.#u(e,t),l=!1;for(let u=Math.max(n,t-Ha*o);u<i;u+=o){if(u===t)continue;let c=u+o<=r,d=a+(c?this.#u(e,u):0);for(let h=t;h<t+o;h++)for(let m=u;m<Math.min(r,u+o);m++){dd(e,h,m);let p=this.#u(e,t),f=c?this.#u(e,u):0;p+f>=d?dd(e,h,m):[a,d,l]=[p,p+f,!0]}}return l}#l(e,t,n,r){let o=1/0;for(let i=n;i<r;i++){let a=e[i];e[i]=t,o=Math.min(o,this.#u(e,i-(i-n)%this.#t)),e[i]=a}return o}#u(e,t){let n=0;for(let r=t;r<t+this.#t;r++)for(let o=t;o<r;o++)n+=Be(e[r],e[o],this.#n);return n}};function dd(s,e,t){let n=s[e];s[e]=s[t],s[t]=n}var hd=1200,g2=8*hd,Ka={building:5,proving:2,planning:5};function ja(s,e){let{floorCount:t,cells:n}=s.room;if(t>hd||n.length>g2)return;let r=new Hs(s,e);return{zones:r,partitions:at(o=>Ys.of(s,o,r,e))}}function md(s,e,t=[]){let n=u=>e?.partitions.map(c=>c?.copyFor(u))??[],r=(u,{zones:c})=>({share:Ka.building,start(d){let h=new to(s,{zones:c,partitions:n(d)},d,u);return gt(d,()=>h.attempt())}}),o={share:Ka.planning,start(u){let c=new bn(s,u);return gt(u,()=>c.attempt())}},i={share:Ka.proving,start(u){let c=new hn(s,u,n(u)),d=s.boxes.every(({length:m})=>m>0),h=Os(m=>d&&c.isHopelessAlone(m));return h?()=>h:Wr(c.search("pushes"),u,!0)}},a=s.boxes.some(({length:u})=>u>30),l=e?.partitions.every(Boolean)?[r(0,e),a?o:r(1,e),i]:[o,i];return Fs(l,t,[],u=>{let c=n(u),d=(h,m)=>{let p=e?.partitions.every(Boolean)?new to(h,{...e,partitions:c},u,u.states):new bn(h,u);return gt(u,()=>p.attempt())(u.states+m)};return[{puzzle:s,rules:new sr(c),focuses:!0,finish:d}]})}var x2=6e6,pd={races:!0,whyLost:A2,solve(s,{optimal:e,best:t,broken:n=[]},r){let o=As(s),i=Nc(s,o),a=i>0?Ps(i,"Dozo"):void 0;if(a&&!t)return{status:"unsolvable",reason:a};let l=new bn(o,r),u=w2(o,l,n,r,t?x2:1/0);if(r.racer?.hasTheAnswer()===!1)return{status:"unknown"};if(u.status!=="solved")return t?v2(o,l,u,a,r):u;let c=Jr(o,u,e,r,fd(o));return a?{...c,status:"unsolvable",reason:a}:c},improve(s,e,t,n){let r=As(s);return Ms(r,e,t,n,fd(r))}};function fd(s){return(e,t,n)=>new hn(s,n).cheapest(e,t)}function w2(s,e,t,n,r){if(ee(s)===0)return{status:"solved",pushes:[]};let[o]=yd(s);if(o){let[u,c]=o;return{status:"unsolvable",reason:`${I(c,`${rt(u)} box`)} cannot make a group of ${V(u)}`}}let i=e.attempt();if(i?.status==="solved")return i;let a=ja(s,n);return Os(u=>bd(a,s,u))??i??hs(md(s,a,t),n,r)}function bd(s,e,t){return s?.partitions[t]?.mayClearAtStart(e,t)===!1}function v2(s,e,t,n,r){let o=ke(yd(s),([,u])=>u),i=Math.max(o,t.status==="unsolvable"?1:0),a=e.clearMost(i)!=="paused",l=fe(s,Gt(s,e.pushes,r));return e.fewestBoxes===0&&!n?{status:"solved",moves:l}:{status:a?"unsolvable":"unknown",moves:l,reason:t.reason??n}}function yd({boxes:s}){return xe.map((e,t)=>[e,s[t].length]).filter(([e,t])=>de(e,t))}var S2=4e6;function A2(s,e,t){let n=As(s),{width:r}=s,o=a=>t.within(e,l=>Ts(a,()=>!1,l)),i=o(n);return xe.flatMap((a,l)=>{let u=`${rt(a)} box`,c=n.boxes[l],d=()=>{if(c.length===0)return[];if(de(a,c.length))return ze(u,c,r,`cannot make a group of ${V(a)}`);let m=Es(n,l),p=i?.filter(f=>c.includes(f))??o(m);return t.within(S2,f=>{let b=p?.length?void 0:new hn(m,f),y=p??b?.lonelyBoxes(l)??[];return y.length>0?ze(u,y,r,"can never vanish"):b?.isHopelessAlone(l)||bd(ja(m,f),m,l)?ze(u,c,r,"cannot all be cleared",!1):[]})},h=Ie(s,(m,p)=>m===a&&n.room.cells[p]===E);return[...ze(u,h,r,"is walled off from Dozo"),...d()]})}function Et({pulling:s,live:e,puzzle:t},n,r,o){let i=t.room.steps[o],a=s?r+i:r-i;return e[a]>>o&1&&n[a]===v&&n[a+i*(s?1:2)]===v?a:-1}var E2={kinds:[36,42],pushesLines:!1,vanish:()=>0},O2=65536,L2=500;function R2(s){let{cells:e,player:t}=s,n=bs(s,t),r=j(n,e,36,42);return{rules:E2,room:n,player:t,boxes:[r,[]]}}function no(s){return{heuristics:[s,dn],boxesStay:!0,walkCost:0}}var dr=class{puzzle;goals;isGoal;nearest;isSmall;live;deadCells;#e;constructor(e,t){let{cells:n}=e,{room:r}=this.puzzle=R2(e);this.goals=j(r,n,46,42),this.isGoal=Ze(r,this.goals),this.nearest=ve(r,t.mayGoOn()?this.goals:[],!0),this.isSmall=n.length<=O2&&this.goals.length<=L2&&St.isAffordable(r,4*this.goals.length,t),this.live=this.isSmall?this.distances.sidesReaching(this.goals):ys(this.nearest),this.deadCells=this.live.map(o=>+(o===0))}get distances(){return this.#e??=new St(this.puzzle)}get forward(){let{puzzle:e,goals:t,isGoal:n,live:r}=this;return{pulling:!1,puzzle:e,starts:[e.player],targets:t,isTarget:n,live:r}}get backward(){let e={...this.puzzle,boxes:[this.goals,[]]},t=this.boxes,n=this.distances.sidesReaching(t,!0),r=Ze(e.room,t);return{pulling:!0,puzzle:e,starts:Ga(e),targets:t,isTarget:r,live:n}}get boxes(){return this.puzzle.boxes[0]}};var Wt=class{frozen;count=0;#e;#t;#n;constructor(e){let{room:t,boxes:n}=e.puzzle;this.#e=e,this.#t=t.steps,this.frozen=new Int32Array(n[0].length),this.#n=t.cells.map(r=>+(r===E))}isAnyLost(e){this.frozen.set(e);for(let t=0;t<e.length;t++)this.#n[e[t]]=1;return this.#r(e.length)}isLost(e,t){this.count=0;let{frozen:n}=this,r=this.#n,o=this.#t;for(let a=0;a<4;a++)if(Et(this.#e,e,t,a)>=0)return!1;let i=1;r[n[0]=t]=1;for(let a=0;a<i;a++)for(let l=0;l<4;l++){let u=n[a]+o[l];e[u]===36&&!r[u]&&(r[n[i++]=u]=1)}return this.#r(i)}#r(e){let{frozen:t}=this,n=this.#n;for(let o=-1;o!==e;){o=e;for(let i=e-1;i>=0;i--)this.#s(t[i])&&(n[t[i]]=0,t[i]=t[--e])}let r=!1;for(let o=0;o<e;o++)n[t[o]]=0,r||=!this.#e.isTarget[t[o]];return this.count=e,r}#s(e){let{live:t,pulling:n}=this.#e,r=this.#n;for(let o=0;o<4;o++){let i=this.#t[o],a=n?e+i:e-i;if(!r[a]&&!r[n?a+i:e+i]&&t[a]>>o&1)return!0}return!1}};var T2=9,P2=60,M2=3,Vs={straight:5,roundCorner:2,isHasty:!0},k2={straight:8,roundCorner:4,isHasty:!1},xd=[Vs,Vs,Vs,k2],Ks=class extends ur{#e;#t;#n;#r=0;#s=Vs;#o=0;#i=0;constructor(e,t){super(e.puzzle.room,t,T2),this.#e=e,this.#t=new Wt(e),this.#n=this.room.cells.slice()}isLostBy(e,t,n){return!this.#e.pulling&&this.#t.isLost(e,t)||super.isLostBy(e,t,n)}isLost(e,t=0){return this.hasAny(e.cells,e.player,t)||this.isTimeToLearn&&this.learn(e)}learn({boxes:e,player:t}){return this.#s=xd[this.#r++%xd.length],this.learnAmong([...e],t)}lostAmong(e,t){let{failures:n}=this,r=this.#s,o=[];for(;;){this.#f(e,t);let i=r.isHasty?e.filter(u=>!this.#c(u)):e;if(this.#h(e),i.length<e.length){e=i;continue}let a=(this.#o^se(this.#i,1)^r.straight<<2)>>2;o.push(a);let l=n.has(a)?"open":this.#a(e,t);if(l==="lost")return e;if(l==="open")break;e=e.toSpliced(l,1)}this.noteFailures(o)}#a(e,t){let n=this.#n,r=[],o=[{boxes:e,player:t,moved:-1}];for(let i;i=o.pop();){let{boxes:a}=i;this.#f(a,i.player);let l=this.#o,u=this.#i,c=h=>h.hash===l&&h.region===u&&h.boxes.every(m=>n[m]===36),d;if(r.length>P2||this.#u(a)?d="open":r.some(c)||(r.push({hash:l,region:u,boxes:a}),d=this.#l(i,e,o)),this.#h(a),d!==void 0)return d}return"lost"}#l({boxes:e,moved:t},n,r){let o=this.#n,{steps:i,width:a}=this.room,{straight:l,roundCorner:u}=this.#s;for(let c=1;c<=e.length;c++){let d=(t+c)%e.length,h=e[d];for(let m=0;m<4;m++){let p=this.#d(h,m),f=p+i[m];if(p<0)continue;o[h]=v,o[p]=36;let b=this.isLostBy(o,p,f);if(o[p]=v,o[h]=36,b)continue;let y=Math.abs(p%a-n[d]%a),g=Math.abs(Math.floor(p/a)-Math.floor(n[d]/a));if(y+g>=(y>0&&g>0?u:l))return d;r.push({boxes:e.with(d,p),player:f,moved:d})}}}#u(e){let{isTarget:t,pulling:n,puzzle:{room:r,player:o}}=this.#e;return e.every(i=>t[i])&&(!n||r.walker.distance(o)>=0)}#c(e){let t=0;for(let n=0;n<4;n++)this.#d(e,n)>=0&&(t|=1<<(n&1));return t===M2}#d(e,t){let{steps:n,walker:r}=this.room;return r.distance(e+n[t])<0?-1:Et(this.#e,this.#n,e,t)}#f(e,t){let{walker:n}=this.room;this.#o=0;for(let o of e)this.#n[o]=36,this.#o^=se(o,0);let r=n.flood(this.#n,t);this.#i=n.firstOf(r),this.budget.spend(2+(r>>4)+(e.length>>1))}#h(e){for(let t of e)this.#n[t]=v}};var wd=8*1048576,I2=8,B2=16,yn=class{course;ways;patterns;#e;#t;#n;#r;#s=new Map;#o=0;#i=!1;constructor(e,t,n){this.course=t,this.#e=n,this.patterns=new Ks(t,n),this.#n=new Wt(t),this.#r=t.pulling?void 0:new Xa(e),this.ways=this.#t=this.#l([],e.distances)}judge(e){let{boxes:t,regions:n}=e,{isTarget:r,pulling:o,puzzle:i}=this.course;return t.every(a=>r[a])&&(!o||n[i.player]===1)?"solved":this.patterns.isLost(e)||!this.fillsTargets(e)?"dead":(this.chooseCorral(e),"open")}chooseCorral(e){return this.#i=this.#r?.choose(e)===!0}fillsTargets(e){return this.#e.spend(e.boxes.length>>1),this.#n.isAnyLost(e.boxes)?!1:(this.ways=this.#a(e),this.ways.assignment.look(e,0,this.#e))}mayMove(e){return!this.#i||this.#r?.chosen[e]===1}#a({room:e,player:t}){let{count:n,frozen:r}=this.#n,{targets:o}=this.course,i=I2*e.cells.length*o.length;if(n===0||i>wd)return this.#t;let a=r.subarray(0,n).sort(),l=a.join(),u=this.#s.get(l)?.find(({distances:h})=>h.blocks.order[t]>0);if(u)return u;(this.#o+=i)>wd&&(this.#s.clear(),this.#o=i),this.#e.spend(Math.floor(o.length*e.floorCount/B2));let c=new St({room:Tt(e,a,E),player:t}),d=this.#l([...a],c);return this.#s.set(l,[...this.#s.get(l)??[],d]),d}#l(e,t){let{targets:n,pulling:r,puzzle:o}=this.course,i=t.sidesReaching(n.filter(l=>!e.includes(l)),r),a=new At(t,n,o.boxes[0].length,r);return{frozen:e,distances:t,live:i,assignment:a}}},Xa=class{chosen;#e;#t;#n=[];constructor(e){this.#e=e,this.chosen=new Uint8Array(e.live.length),this.#t=new Uint8Array(e.live.length)}choose(e){let t=1/0;for(let n=2;n<=e.regionCount&&t>0;n++){let r=this.#s(e,n);r<t&&(t=r,this.chosen.set(this.#t));for(let o of this.#n)this.#t[o]=0;this.#n.length=0}return t<1/0}#r(e){this.#t[e]||(this.#t[e]=1,this.#n.push(e))}#s({cells:e,regions:t,regionCells:n,regionEnds:r,room:{steps:o}},i){let{live:a,isGoal:l}=this.#e,u=this.#n,c=!1;this.#r(n[r[i-1]]);for(let h=0;h<u.length;h++){let m=u[h];c||=e[m]===36!=(l[m]===1);for(let p=0;p<4;p++){let f=m+o[p],b=m-o[p];if(e[f]!==E)if(e[m]===v)this.#r(f);else{if(!(a[b]>>p&1)||e[b]===36&&this.#t[b])continue;if(t[f]!==1)this.#r(f);else{if(t[b]===1)return 1/0;this.#r(b)}}}}let d=0;for(let h of u)for(let m=0;e[h]===36&&m<4;m++){let p=h-o[m];t[h+o[m]]===1&&e[p]===v&&a[p]>>m&1&&d++}return c?d:1/0}};var _2=8,Ht=class{pulling;deadlocks;boxes=new Int32Array(0);isAim;#e=0;constructor(e){this.deadlocks=e,this.pulling=e.course.pulling,this.isAim=e.course.isTarget}judge(e,t){let n=this.deadlocks.judge(e);return n!=="open"?n:(this.boxes=e.boxes,this.look(e,t),"open")}look({boxes:e},t){this.#e=e.reduce((n,r)=>n+this.isAim[r],0)}allowed(){return this.deadlocks.ways.live}isLost({cells:e,boxes:t},n,r){return this.deadlocks.patterns.isLostBy(e,t[n],r)}mayMove(e){return this.deadlocks.mayMove(this.boxes[e])}progress(e,t){return Us*(this.#e+this.isAim[t]-this.isAim[this.boxes[e]])}hindrance(){return 0}distance(e,t,n){return this.deadlocks.ways.assignment.after(e,t,n)}},js=class extends Ht{#e;constructor(e,t){super(e),this.#e=t}look(e){this.#e.look(e)}progress(e,t){return this.#e.after(0,this.boxes[e],t)}clearance(e,t){return this.#e.clearance(this.boxes[e],t)}},Xs=class extends Ht{#e;#t=!0;constructor(e,t,n){super(e),this.isAim=Ze(e.course.puzzle.room,n),this.#e=new At(t,n,n.length,this.pulling)}look(e,t){super.look(e,t),this.#t=this.#e.look(e,0,t)}hindrance(){return this.#t?0:_2}distance(e,t,n){return this.#t?this.#e.after(e,t,n):super.distance(e,t,n)}},qs=class extends Ht{#e;#t=0;#n=0;constructor(e,t,n){super(e),this.#e=t.map(r=>Math.max(0,n-r))}look({boxes:e,cells:t}){let{course:n}=this.deadlocks;this.#t=this.#n=0;for(let r of e){this.#t+=this.#e[r];let o=!n.pulling&&n.isTarget[r]===1;for(let i=0;i<4&&!o;i++)o=Et(n,t,r,i)>=0;o||this.#n++}}progress(){return 0}hindrance(){return this.#n}distance(e,t){return this.#t+this.#e[t]-this.#e[this.boxes[e]]}};var vd=256,ro=class{deadCells;moves;#e;#t;#n;#r;#s;constructor(e,t,n){this.#t=t,this.moves=n?.moves;let{goals:r,live:o}=this.#e=e,i=e.isSmall&&n?.size!==r.length-1;this.deadCells=e.deadCells,this.#n=new Wt(e.forward),this.#r=i?new ir(r.length,r.length):void 0,this.#s=new Int16Array(i?o.length*r.length:0);for(let[a,l]of i?r.entries():[]){if(!t.mayGoOn())break;let u=e.distances.to(l);for(let c=0;c<o.length;c++)this.#s[c*r.length+a]=c===l?0:ar(u,c)}}estimate(e,t,n,r,o){if(r>=0&&this.#n.isLost(o,e[r]))return C;let i=this.#r,a=this.#s,l=0;for(let c=0;c<n;c++){let d=e[t+c];if(this.deadCells[d])return C;l+=this.#e.nearest[d];for(let h=0;i&&h<n;h++)i.costs[c*n+h]=a[d*n+h]}if(!i)return l;let u=i.solve(n,n);return i.work>=vd&&this.#t.spend(Math.floor(i.work/vd)),u}};function Sd({isGoal:s}){return{estimate(e,t,n){let r=0;for(let o=t;o<t+n;o++)r+=1-s[e[o]];return r}}}var C2=70,N2=2e3;function Ad(s,{puzzle:{room:e},boxes:t,goals:n,live:r},o){if(e.floorCount>N2)return;let i=ve(e,t),a=[...r.keys()].filter(l=>r[l]&&i[l]!==U);if([...t,...n].every(l=>a.includes(l)))for(let l=Math.min(n.length-1,Kr);l>=2;l--){let u=Te(a.length,l);if(Te(n.length,l)>C2||u*e.floorCount>s)continue;let c=new tr(e,a,l);if($t.bytesFor(e,c,u)>o.bytesLeft/2)continue;let d=new $t(e,c,{longestLine:1,mostSets:u},o),h=gs(n.length,l).map(m=>m.map(p=>n[p]));return d.fill(h)?{size:l,moves:z2(d,new nr(c,n.length))}:void 0}}function z2(s,e){return(t,n,r,o)=>{let{indexes:i}=e,a=0;for(let l=e.index(t,n,r)-1;l>=0;l--)a=Math.max(a,s.moves(i[l],o));return a===pe?C:a}}var qa=0,oo=1,Ed=2,Od=3,Yt=4,hr=5,Ld=1,Ja=2,Za=4,F2=3,U2=8,Js=class extends Nt{#e;#t;#n;#r;#s;#o;#i=e=>!(this.data[e+Yt]&Za);constructor(e,t){let{puzzle:n,boxes:r,forward:o,backward:i}=e,{room:a}=n,l=Math.ceil(a.floorCount/32);super(hr+2*l,t),this.#e=[o,i].map(c=>new el(e,c,t));let u=this.#t=new lt(n);this.#n=new Int32Array(l),this.#r=new Int32Array(r.length),this.#s=Int32Array.from(j(a,a.cells,v)),this.#o=new Int32Array(a.cells.length).fill(-1),this.#s.forEach((c,d)=>this.#o[c]=d);for(let c of this.#e){let{puzzle:{boxes:[d]},starts:h}=c.course;u.load(Int32Array.from(d),0),c.look(u.boxes),this.#n.fill(0);for(let p of d)this.#a(this.#n,0,p);let m=Yn(d);for(u.player of this.ensure(h.length)?h:[])this.#m(c,-1,m)}}run(e){let{budget:t}=this,[n,r]=this.#e;for(;t.states<e&&!t.stoppedBy&&this.ensure(4*this.#r.length);){let o=r.waiting<n.waiting?r:n;if(o.waiting===0)return{status:"unsolvable"};let i=this.count,a=this.#d(o,o.take(this.#i));if(a)return{status:"solved",pushes:a};t.spend(2+(this.count-i)*(F2+this.#n.length))}}#a(e,t,n){let r=this.#o[n];e[t+(r>>5)]^=1<<r}#l(e,t,n){this.#a(this.#n,0,t),this.#a(this.#n,0,n),this.#t.move(e,n)}#u(e,t){let n=this.#o[t];return n>=0&&(this.data[e+hr+this.#n.length+(n>>5)]>>n&1)===1}isOn(e){let{data:t}=this,n=this.#n;for(let r=0;r<n.length;r++)if(t[e+hr+r]!==n[r])return!1;return this.#u(e,this.#t.player)}#c(e){let{data:t}=this,n=this.#r;for(let r=0,o=0;r<this.#n.length;r++)for(let i=this.#n[r]=t[e+hr+r];i!==0;i&=i-1)n[o++]=this.#s[32*r+31-Math.clz32(i&-i)];this.#t.load(n,0),this.#t.player=t[e+oo]>>2}#d(e,t){let{data:n}=this,r=this.#t,{boxes:o,cells:i,room:{steps:a}}=r,{course:l,deadlocks:u}=e,{patterns:c}=u,{pulling:d}=l;if(n[t+Yt]|=Za,this.#c(t),c.isLost(r,n[t+Od])||this.#f(l,t)&&!u.fillsTargets(r))return;let h=!d&&n[t+Yt]&Ja&&this.#h(e);e.look(o);for(let m=0;m<o.length;m++){let p=o[m];if(!(h&&!u.mayMove(p)))for(let f=0;f<4;f++){let b=Et(l,i,p,f);if(b<0||!this.#u(t,p+a[f]))continue;this.#l(m,p,b),r.player=b+a[f];let y=n[t+Ed]^se(p,0)^se(b,0),g=this.find(y,i,0);if(g<0)c.isLostBy(i,b,r.player)||this.#m(e,t,y,p,b,f);else if((n[g+Yt]&Ld)!==+d){let x=this.#m(e,t,y,p,b,f);return d?this.#y(g,x):this.#y(x,g)}this.#l(m,b,p)}}}#f(e,t){let{cells:n,player:r,room:o}=this.#t,i=r-o.steps[this.data[t+oo]&3];return n[i]===36&&e.isTarget[i]===1&&o.steps.every((a,l)=>Et(e,n,i,l)<0)}#h({deadlocks:e}){return this.budget.spend(U2),this.#t.findPlayersRegion(),this.#t.findOtherRegions(),e.chooseCorral(this.#t)}#m(e,t,n,r=0,o=0,i=0){let a=this.add(n),{data:l}=this,u=this.#n,{cells:c,player:d,room:h}=this.#t,m=a+hr+u.length;l[a+qa]=t,l[a+oo]=d<<2|i,l[a+Ed]=n,l[a+Od]=e.deadlocks.patterns.count;for(let p=0;p<u.length;p++)l[a+hr+p]=u[p];if(t>=0&&this.#p(t,r,o)){for(let p=0;p<u.length;p++)l[m+p]=l[m-a+t+p];this.#a(l,m,r),this.#a(l,m,o),l[a+Yt]=l[t+Yt]&~Za}else{let{walker:p,floorCount:f}=h,b=p.flood(c,d);for(let g=0;g<b;g++)this.#a(l,m,p.reached[g]);let y=b+this.#r.length<f;l[a+Yt]=(e.course.pulling?Ld:0)|(y?Ja:0)}return e.add(a,r,o,(l[a+Yt]&Ja)!==0),a}#p(e,t,n){let{cells:r,room:{steps:o,width:i}}=this.#t;for(let a=0;a<4;a++){let l=t+o[a];if((r[l]===v||l===n)&&!this.#u(e,l))return!1}return Vr(r,i,n)<=0}#y(e,t){let{data:n}=this,{steps:r}=this.#t.room,o=(i,a)=>{let l=[];for(;n[i+qa]>=0;i=n[i+qa]){let u=n[i+oo]>>2,c=n[i+oo]&3;l.push({box:u-a*r[c],direction:c^2})}return l};return[...o(e,0).reverse(),...o(t,1)]}},Rd=30,$2=3,G2=15,Qa=class{#e=0;#t;#n;#r=[];#s=new Re("frontier");#o=1/0;#i=0;#a=0;constructor(e,t){this.#t=e,this.#n=t}look(e){this.#e=0;for(let t=0;t<e.length;t++)this.#e+=this.#t[e[t]]}add(e,t,n,r){let o=2*(this.#e+this.#t[n]-this.#t[t])+ +r;for(;this.#r.length<=o;)this.#r.push(void 0);let i=this.#r[o]??=new we(1,this.#n);i.ensure(1)&&(i.data[i.count++]=e),this.#o=Math.min(this.#o,o)}take(){let e=this.#r,t=this.#s;for(;!e[this.#o]?.count;)this.#o++;let n=++this.#a%$2===0,r=n?this.#i+1:this.#o,o;for(;!(o=e[r])?.count;)r=r<e.length?r+1:this.#o;n&&(this.#i=r);let{data:i}=o,a=--o.count,l=a-t.below(Math.min(a+1,1<<t.below(G2+1))),u=i[l];return i[l]=i[a],u}},el=class{course;deadlocks;waiting=0;#e;#t=0;constructor(e,t,n){let{targets:r,isTarget:o,pulling:i}=this.course=t;this.deadlocks=new yn(e,t,n);let a=new Int32Array(o.length).fill(Rd),l=new Int32Array(o.length);for(let u of r){let c=e.distances.to(u,i);for(let d=0;d<o.length;d++){let h=Math.min(ar(c,d),Rd);a[d]=Math.min(a[d],h),l[d]+=h}}this.#e=[Int32Array.from(o,u=>1-u),a,l.map(u=>u/r.length)].map(u=>new Qa(u,n))}look(e){for(let t of this.#e)t.look(e)}add(e,t,n,r){for(let o of this.#e)o.add(e,t,n,r);this.waiting++}take(e){this.waiting--;let t=this.#e[this.#t=(this.#t+1)%this.#e.length];for(;;){let n=t.take();if(e(n))return n}}};var D2=4e5,W2=6e7,H2=15e4,Y2=3,V2=4,Td={floor:500,boxes:50},so={packing:3,relay:3,meeting:3,greedy:3,fewestPushes:1};function tl(s,e,t,n,r=!1){let o=e==="moves"?1:0,a=o?Ad(r?W2:D2,s,t):void 0,l=no(new ro(s,t,a));return new ae(s.puzzle,{...l,walkCost:o,bound:n},t)}function kd(s,e=[]){let{boxes:t,goals:n,isGoal:r}=s,o={share:so.fewestPushes,start:c=>Wr(tl(s,"pushes",c),c,!0)};if(t.every(c=>r[c]))return[o];let i={share:so.greedy,start(c){let d=no(Zn(new ro(s,c),V2));return Wr(new ae(s.puzzle,d,c),c,!1)}};if(!s.isSmall)return[i,o];let a={share:so.meeting,start(c){let d=new Js(s,c);return h=>d.run(h)}},l=[Pd(so.packing,c=>j2(s,c)),a,Pd(so.relay,c=>J2(s,c))];return s.puzzle.room.floorCount>Td.floor&&t.length<=Td.boxes&&l.unshift(i),Fs(l,e,n,c=>Id(s,c).map(d=>({...d.course,rules:new Ht(d)})))}function Id(s,e){let{forward:t,backward:n}=s;return[t,n].map(r=>new yn(s,r,e))}function Pd(s,e){return{share:s,start(t){let n=e(t),r=0;return gt(t,()=>{let o=eo(1+Math.floor(r/Y2));return n(r++,H2*o)})}}}var Md=["endless","none","endless","counted","endless","endless"],K2=2;function j2(s,e){let{puzzle:t,goals:n,boxes:r,distances:o}=s,i=new yn(s,s.forward,e),a=new Re("packing"),l;function u(c,d){let h=$s(a,n.length),m=l&&{precedence:h,style:xt(a,{keepsBack:!1})},p={targets:n,sources:r,isEndless:c,...m},{steps:f,isWhole:b}=Gs(t,p,o,d,e);return(b||!l)&&(l=new lr(t,f,0,!0,e)),l}return(c,d)=>{var f=[];try{let h=Md[c%Md.length];let m=h==="none"?new Ht(i):new js(i,u(h==="endless",d));let p=D(f,new Ge(t,m,e,{style:xt(a)}));return st(p,p.run(e.states+K2*d))}catch(b){var y=b,g=!0}finally{Y(f,y,g)}}}var X2=[3,12],q2=2;function J2(s,e){let t=Id(s,e),n=new Re("relay");function r(i){let{puzzle:a,starts:l}=i.course,u=new qs(i,s.nearest,n.pick(X2)),c=xt(n,{opensFirst:!0});return new Ge(a,u,e,{starts:l,style:c})}function o(i,a,l){let u=new Xs(a,s.distances,i.bestPuzzle.boxes[0]),c=n.below(q2)>0,d=xt(n,{opensFirst:c,isGreedy:c}),{puzzle:h,starts:m}=l?{puzzle:l,starts:[l.player]}:a.course;return new Ge(h,u,e,{starts:m,style:d,partner:i})}return(i,a)=>{var x=[];try{let l=i%2===1;let[u,c]=l?t.toReversed():t;let d=(P,G=1)=>st(P,P.run(e.states+G*a));let h=D(x,r(u));let m=d(h,1/2);if(m||h.best<0)return m;let p=D(x,o(h,c));let f=d(p);if(f||p.best<0)return f;let b=D(x,o(p,u,h.bestPuzzle));let y=d(b);if(y?.status!=="solved")return;let g=[h.pushesTo(h.best),y.pushes];return{status:"solved",pushes:(l?g.reverse():g).flat()}}catch(S){var A=S,O=!0}finally{Y(x,A,O)}}}var Bd=40,Z2=3e4,Q2=4e5,Nd={races:!0,whyLost:rb,solve(s,{optimal:e,best:t,broken:n=[]},r){if(s.status()==="solved")return{status:"solved",moves:[],optimal:e};if(!r.reserve(Bd*s.cells.length))return{status:"unknown"};let o=new dr(s,r);if(!r.mayGoOn())return{status:"unknown"};let{puzzle:i}=o,a=_d(o),l=sb(s,o),u=r.part(1,Q2),c=e&&!l&&a(e,ps,u);if(u.freeAll(),c)return r.countParts(u.states),c.status!=="solved"?c:e==="pushes"?Jr(i,c,e,r,a):{status:"solved",moves:fe(i,c.pushes),optimal:e};let d=l?{status:"unsolvable",reason:l}:r.within(Z2,m=>a("pushes",ps,m))??hs(kd(o,n),r);if(r.racer?.hasTheAnswer()===!1)return{status:"unknown"};if(d.status!=="solved")return t&&d.status==="unsolvable"?nb(o,d.reason,r):d;let h={...d,pushes:tb(o,d.pushes)};return Jr(i,h,e,r,a)},improve(s,e,t,n){if(!n.reserve(Bd*s.cells.length))return{status:"solved",moves:e};let r=new dr(s,n);return Ms(r.puzzle,e,t,n,_d(r))}},eb=2e7;function _d(s){return(e,t,n)=>{var i=[];try{let r=n.statesLeft>=eb;let o=D(i,tl(s,e,n,t,r));return st(o,o.run(),e==="pushes")}catch(a){var l=a,u=!0}finally{Y(i,l,u)}}}function tb({boxes:s,isGoal:e,puzzle:t},n){let r=s.filter(i=>!e[i]).length,o=n.findIndex(({box:i,direction:a})=>(r+=e[i]-e[i+t.room.steps[a]],r===0));return n.slice(0,o+1)}function nb(s,e,t){var d=[];try{let{puzzle:n,boxes:r,goals:o,live:i}=s;let a=D(d,new ae(n,no(Sd(s)),t));let l=Math.max(r.length-o.length,r.filter(f=>!i[f]).length,e?0:1);let u=r.length===0||a.run(1/0,l)!=="paused";let c=fe(n,Gt(n,a.pushesTo(a.best),t));return{status:u?"unsolvable":"unknown",moves:c,reason:e}}catch(h){var m=h,p=!0}finally{Y(d,m,p)}}var Cd="is walled off from the player";function rb(s,e,t){let{width:n}=s,r=new dr(s,t);if(!t.mayGoOn())return[];let{puzzle:o,isGoal:i}=r,a=h=>Ie(s,(m,p)=>m===h&&o.room.cells[p]===E),l=Io(s,o.player)?.dead??[],u=new Set(l),d=(t.within(e,h=>Ts(o,m=>i[m]===1,h))??ob(r).filter(h=>!i[h])).filter(h=>!u.has(h));return[...ze("box",a(36),n,Cd),...ze("goal",a(46),n,Cd,!1),...ze("box",l,n,"can reach no goal"),...ze("box",d,n,"can never be brought to a goal")]}function ob({boxes:s,puzzle:{room:e}}){let t=new Set(s),n=o=>e.cells[o]===E||t.has(o),r=[...s];for(let o of r)![1,e.width].every(a=>n(o-a)||n(o+a))&&t.delete(o)&&r.push(...e.steps.map(a=>o+a));return[...t]}function sb(s,{boxes:e,goals:t,isGoal:n,puzzle:r}){let o=s.remaining-e.filter(a=>!n[a]).length;if(o>0)return Ps(o,"the player");if(e.length===0)return"the player has no box to push";if(e.length!==t.length)return`the player can get to ${I(e.length,"box")} but only ${I(t.length,"goal")}`;let i=Io(s,r.player)?.dead[0];if(i!==void 0)return`the box at ${Sn(B(i,r.room.width))} can reach no goal`}var nl={dozo:pd,coins:Ku,connect:wc,sokoban:Nd};var ib=16,ab=2e4,lb=2e4;function Fd(s,e,t,n=[]){let r=e.optimal??e.improve??"moves",o=Iu(s,n,r),i=o?[]:ku(s,n,lb),a=o&&e.improve?{...o,status:"solved"}:Ud(s,{...e,broken:i},t);return e.improve?a=ub(s,a,r,t):o&&!a.bug&&zd(r,o)<zd(r,a)&&(a=a.optimal||a.status==="unsolvable"?{status:"unknown",bug:"a script does what the search proved impossible"}:{...o,status:e.optimal?"unknown":"solved",reason:e.optimal&&a.reason}),{...a,stoppedBy:t.stoppedBy,states:t.states}}function zd(s,{played:e}){return e?.status==="solved"?Dn(e)[s]:1/0}function ub(s,e,t,n){let{moves:r,played:o}=e,i=nl[s.game.name];if(!i||!r||o?.status!=="solved")return e;let a=Dn(o),u=Ud(s,{optimal:t},n,{solve:(h,m,p)=>i.improve?.(h,r,t,p)??i.solve(h,m,p)});return u.bug?u:{...u.played?.status==="solved"&&vn(Dn(u.played),a,t)<=0?u:{...e,optimal:u.optimal},status:"solved",before:a,isMended:e.isMended}}function Ud(s,e,t,n=nl[s.game.name]){if(!n)return{status:"unknown",reason:`${s.game.title} has no solver`};if(!t.mayGoOn()||!t.reserve(ib*s.grid.cells.length))return{status:"unknown"};try{let r=cb(s,n,n.solve(s.start(),e,t),t);if(!r.moves)return r;let o=ea(s,r.moves);return o&&(r.status!=="solved"||o.status==="solved")?{...r,played:o}:{status:"unknown",bug:"the solver\'s solution does not replay"}}catch(r){return{status:"unknown",bug:String(r)}}finally{t.freeAll()}}function cb(s,e,t,n){if(t.status!=="unsolvable")return t;n.freeAll();let r=e.whyLost?.(s.start(),ab,n.part(1))??[];return r.length>0?{...t,causes:r,reason:db(r)}:t}function db(s){return s.map(({reason:e})=>e).join("; ")}var $d=globalThis,Gd=$d.parentPort??$d;Gd.onmessage=({data:{level:s,goal:e,limits:t,scripts:n,stop:r}})=>{let o=_u(t,{addStates(){},get stopped(){return r!==void 0&&Atomics.load(r,0)===1}});Gd.postMessage(Fd(vu(s),e,o,n.map(Qi)))};})();\n';

// src/features/solve/findings.ts
var MOST_MARKED_BOXES = 50;
var OPTION_TO_RAISE = {
  states: "--max-states",
  time: "--time-limit",
  memory: "--memory-limit"
};
function reportBug(file, bug, findings) {
  findings.add(OPERATION_RULES.internalError, () => ({
    message: `the search failed: ${bug}`,
    help: "this is a bug in dozo; please report it with this level",
    place: file.place()
  }));
}
function reportUnsolved(file, { status, reason, causes = [], played, bug, stoppedBy, states }, goal, findings, unmetPar) {
  if (bug !== void 0) return reportBug(file, bug, findings);
  if (status === "unsolvable") {
    for (const cause of causes.length > 0 ? causes : [{ reason, cells: [] }]) {
      findings.add(OPERATION_RULES.unsolvable, () => {
        const [place = file.place(), ...others] = cause.cells.slice(0, MOST_MARKED_BOXES).map((cell) => file.placeOfCell(cell));
        return {
          message: "the level cannot be solved: " + (cause.reason ?? "every way to play it was searched"),
          help: "`dozo analyze` lists the edits that mend it; or add `Ignore: unsolvable` if that is meant",
          place,
          related: others.length > 0 ? others : void 0
        };
      });
    }
  }
  if (status !== "unknown") return;
  let open = goal.best ? "the most that can be cleared is not proved" : "the level is not decided";
  if (played?.status === "solved") {
    const lacking = unmetPar === void 0 ? `the fewest ${goal.optimal} are not proved` : `no solution is known that meets its \`Par\` of ${grouped(unmetPar)}`;
    open = `the level is solved in ${counted(played.moves, "move")}, but ${lacking}`;
  }
  findings.add(OPERATION_RULES.undecided, () => ({
    message: `${open}: ${describeStop(stoppedBy) ?? reason}` + (states === void 0 ? "" : ` after ${grouped(states)} states`),
    help: remedyFor(stoppedBy),
    place: file.place()
  }));
}
function remedyFor(stop) {
  if (stop) return stop === "interrupt" ? "run it again" : `raise \`${OPTION_TO_RAISE[stop]}\``;
  return "a proof needs a smaller level; with no `Par` and no `--optimal`, any solution will do";
}
function describeStop(stop) {
  if (stop === void 0) return void 0;
  return stop === "interrupt" ? "the search was interrupted" : `the search ran out of ${stop}`;
}

// src/games/analyst.ts
function* removalsOf(grid, floor, nounFor) {
  for (const [cell, content] of grid.cells.entries()) {
    const noun = nounFor(content);
    if (noun) yield removal(grid, cell, floor, noun);
  }
}
function removal(grid, cell, floor, noun) {
  const what = `the ${noun} at ${pointText(pointAt(cell, grid.width))}`;
  return { cell, grid: withCells(grid, [cell], floor), what };
}

// src/games/coins/quick_route.ts
var SAVES_TRIED = 8;
function quickRoute(position, access, budget) {
  const walkToNearest = nearestFinder(position, access, budget);
  const route = [];
  while (position.coinsLeft > access.lost.length) {
    const walk = walkToNearest();
    if (!budget.spend(SAVES_TRIED)) return void 0;
    for (const move of bestEnding(position, walk)) {
      if (position.coinsLeft === access.lost.length) break;
      position.step(move);
      route.push(move);
    }
  }
  return route;
}
function bestEnding(position, walk) {
  const { cells, width } = position;
  const trail = [position.player];
  for (const move of walk) trail.push(position.neighbour(trail[trail.length - 1], move));
  const coins2 = walk.length > 0 && isCoin(cells[trail[walk.length]]) ? 1 : 0;
  let best = { coins: coins2, steps: Math.max(1, walk.length), moves: () => walk };
  const shared = Math.max(0, walk.length - SAVES_TRIED);
  for (let turn = shared; turn <= walk.length; turn++) {
    for (const stop of exploreSave(position, trail[turn]).ends) {
      let coins3 = 0;
      forEachBetween(trail[turn], stop.cell, width, (cell) => coins3 += Number(isCoin(cells[cell])));
      const steps = turn + stop.steps;
      if (coins3 * (best.steps - shared) <= best.coins * (steps - shared)) continue;
      best = { coins: coins3, steps, moves: () => [...walk.slice(0, turn), SAVE, ...movesTo(stop)] };
    }
  }
  return best.moves();
}
function nearestFinder(position, access, budget) {
  const { cells } = position, steps = stepsFor(position.width);
  const served = /* @__PURE__ */ new Map();
  for (const [coin, save] of access.sweptFrom) served.set(save, [...served.get(save) ?? [], coin]);
  const marks = new Int32Array(cells.length);
  const queue2 = new Int32Array(cells.length);
  let stamp = 0;
  const pathTo = (cell) => {
    const path = [];
    for (; cell !== position.player; cell -= steps[marks[cell] & 3]) path.push(marks[cell] & 3);
    return path.reverse();
  };
  return () => {
    marks[queue2[0] = position.player] = stamp += 4;
    for (let head = 0, size = 1; head < size; head++) {
      const cell = queue2[head];
      if (isCoin(cells[cell]) || served.get(cell)?.some((at) => isCoin(cells[at]))) {
        budget.spend(size >> 6);
        return pathTo(cell);
      }
      for (let move = 0; move < 4; move++) {
        const next = position.neighbour(cell, move);
        if (next >= 0 && marks[next] < stamp) marks[queue2[size++] = next] = stamp + move;
      }
    }
    throw new Error("a coin that can be had was not found");
  };
}

// src/games/solver.ts
var MOST_NAMED = 6;
function lossCause(noun, found, width, predicate, stuck = true) {
  const cells = [...new Set(found)].sort((a, b) => a - b);
  if (cells.length === 0) return [];
  const named = cells.slice(0, MOST_NAMED).map((cell) => pointText(pointAt(cell, width)));
  if (cells.length > MOST_NAMED) named.push(counted(cells.length - MOST_NAMED, "more cell"));
  const reason = cells.length === 1 ? `the ${noun} at ${named[0]} ${predicate}` : `the ${plural(noun)} at ${listed(named, "and")} ${predicate.replace(/^is /, "are ")}`;
  return [{ cells, reason, stuck }];
}

// src/search/records.ts
var FIRST_CAPACITY = 512;
var NUMBERS_BETWEEN_CHECKS = 1 << 22;
var Records = class {
  /** Replaced when the table grows. */
  data = new Int32Array(0);
  count = 0;
  stride;
  budget;
  constructor(stride, budget) {
    this.stride = stride;
    this.budget = budget;
  }
  /** Makes room for `more` records. Returns false if the budget has no memory or time for them. */
  ensure(more) {
    const needed = (this.count + more) * this.stride;
    if (needed <= this.data.length) return true;
    const doubled = Math.max(FIRST_CAPACITY, 2 * this.data.length);
    const length = Math.max(needed, Math.min(doubled, Math.floor(this.budget.bytesLeft / 4)));
    const grown = this.budget.allocate(Int32Array, length);
    if (!grown) return false;
    for (let at = 0; at < this.data.length; at += NUMBERS_BETWEEN_CHECKS) {
      if (at > 0 && !this.budget.mayGoOn()) return false;
      grown.set(this.data.subarray(at, at + NUMBERS_BETWEEN_CHECKS), at);
    }
    this.budget.free(this.data);
    this.data = grown;
    return true;
  }
  release() {
    this.budget.free(this.data);
    this.data = new Int32Array(0);
  }
};
var ENTRIES_BETWEEN_CHECKS = 1048574;
var IndexedRecords = class extends Records {
  /** Pairs of a hash and 1 + a record's offset. Open addressing, at most half full. */
  #index = new Int32Array(0);
  ensure(more) {
    while (4 * (this.count + more) > this.#index.length) {
      const old = this.#index;
      const grown = this.budget.allocate(Int32Array, Math.max(1024, 2 * old.length));
      if (!grown) return false;
      this.#index = grown;
      for (let i = 0; i < old.length; i += 2) {
        if (old[i + 1] > 0) this.#link(old[i], old[i + 1] - 1);
        if ((i & ENTRIES_BETWEEN_CHECKS) === ENTRIES_BETWEEN_CHECKS && !this.budget.mayGoOn()) {
          return false;
        }
      }
      this.budget.free(old);
    }
    return super.ensure(more);
  }
  /** The offset of the record whose boxes are on `cells`, in whatever order, or -1. */
  find(hash, cells, boxCount) {
    const index = this.#index, mask = index.length - 1;
    for (let slot = hash << 1 & mask; index[slot + 1] !== 0; slot = slot + 2 & mask) {
      const record = index[slot + 1] - 1;
      if (index[slot] === hash && this.isOn(record, cells, boxCount)) return record;
    }
    return -1;
  }
  /** Whether some record has this hash. */
  mayHave(hash) {
    const index = this.#index, mask = index.length - 1;
    for (let slot = hash << 1 & mask; index[slot + 1] > 0; slot = slot + 2 & mask) {
      if (index[slot] === hash) return true;
    }
    return false;
  }
  /** Keeps the record after the last, and returns its offset. */
  add(hash) {
    const record = this.count++ * this.stride;
    this.#link(hash, record);
    return record;
  }
  #link(hash, record) {
    const index = this.#index, mask = index.length - 1;
    let slot = hash << 1 & mask;
    while (index[slot + 1] !== 0) slot = slot + 2 & mask;
    index[slot] = hash;
    index[slot + 1] = record + 1;
  }
  release() {
    super.release();
    this.budget.free(this.#index);
    this.#index = new Int32Array(0);
  }
};
var BucketQueue = class extends Records {
  /** For each priority, 1 + its newest item, or 0. */
  #heads = new Int32Array(256);
  #lowest = 0;
  constructor(budget) {
    super(1, budget);
  }
  push(item, priority) {
    if (priority >= this.#heads.length) {
      const grown = new Int32Array(2 * priority);
      grown.set(this.#heads);
      this.#heads = grown;
    }
    this.data[item] = this.#heads[priority];
    this.#heads[priority] = item + 1;
    if (priority < this.#lowest) this.#lowest = priority;
  }
  /** The item of the lowest priority, or -1 if there is none. */
  pop() {
    while (this.#lowest < this.#heads.length && this.#heads[this.#lowest] === 0) this.#lowest++;
    if (this.#lowest === this.#heads.length) return -1;
    const item = this.#heads[this.#lowest] - 1;
    this.#heads[this.#lowest] = this.data[item];
    return item;
  }
};
function keyOf(cell, kind) {
  return scramble(cell << 1 | kind);
}
function hashOf(...kinds) {
  let hash = 0;
  for (const [kind, boxes] of kinds.entries()) for (const box of boxes) hash ^= keyOf(box, kind);
  return hash;
}

// src/games/coins/subset_table.ts
var UNREACHED = 65535;
var SubsetTable = class {
  #chosen;
  #size;
  /** By `subset * size + node`. */
  #moves;
  /** `chosen` holds the coins' bit numbers. If the budget runs out, the rest of the table is 0. */
  constructor(graph, spread, chosen, budget) {
    const { size, targets } = graph;
    this.#chosen = chosen;
    this.#size = size;
    this.#moves = new Uint16Array(size << chosen.length);
    const takes = graph.takes.map((coins2) => this.#subsetOf(coins2));
    const taking = Int32Array.from(takes.keys()).filter((edge) => takes[edge] !== 0);
    for (let subset = 1; subset < 1 << chosen.length && budget.spend(size >> 4); subset++) {
      const row = this.#moves.subarray(subset * size, (subset + 1) * size).fill(UNREACHED);
      for (let i = 0; i < taking.length; i++) {
        const edge = taking[i];
        if ((takes[edge] & subset) === 0) continue;
        const moves = 1 + this.#moves[(subset & ~takes[edge]) * size + targets[edge]];
        if (moves < row[edge / EDGES | 0]) row[edge / EDGES | 0] = moves;
      }
      spread(row);
    }
  }
  movesFor(coins2, node) {
    return this.#moves[this.#subsetOf(coins2) * this.#size + node];
  }
  #subsetOf(coins2) {
    let subset = 0;
    for (let i = 0; i < this.#chosen.length; i++) subset |= (coins2 >> this.#chosen[i] & 1) << i;
    return subset;
  }
};
function spreaderOf({ size, targets }) {
  const starts = new Int32Array(size + 1);
  for (const target of targets) if (target >= 0) starts[target]++;
  for (let node = 0; node < size; node++) starts[node + 1] += starts[node];
  const nodes = new Int32Array(starts[size]);
  targets.forEach((target, edge) => {
    if (target >= 0) nodes[--starts[target]] = edge / EDGES | 0;
  });
  const queue2 = new Int32Array(size), nextSeed = new Int32Array(size);
  return (moves) => {
    const firstSeed = [];
    for (let node = 0; node < moves.length; node++) {
      if (moves[node] === UNREACHED) continue;
      while (firstSeed.length <= moves[node]) firstSeed.push(-1);
      nextSeed[node] = firstSeed[moves[node]];
      firstSeed[moves[node]] = node;
    }
    for (let level = 0, head = 0, tail = 0; level < firstSeed.length || head < tail; level++) {
      for (let seed = firstSeed[level] ?? -1; seed >= 0; seed = nextSeed[seed]) {
        if (moves[seed] === level) queue2[tail++] = seed;
      }
      for (const end = tail; head < end; head++) {
        for (let i = starts[queue2[head]], last = starts[queue2[head] + 1]; i < last; i++) {
          if (moves[nodes[i]] > level + 1) moves[queue2[tail++] = nodes[i]] = level + 1;
        }
      }
    }
  };
}

// src/games/coins/tour.ts
var ROUNDS = 300;
var ROUNDING = 1e-6;
var TourBound = class {
  #count;
  #offsets;
  /** From each port to the first pickup of each coin, and between two coins either way. */
  #entries;
  #between;
  #slopes;
  #tolls;
  #nearest;
  #parents;
  constructor({ graph, ports, from: legsFrom }) {
    const count = this.#count = graph.coins.length;
    const coins2 = [...graph.coins.keys()];
    const apart = (port, coin) => stepsApart(graph.cells[ports[port]], graph.coins[coin], graph.width);
    const coinsOf = (set) => coins2.filter((coin) => set >> coin & 1);
    const pickups = new Set(legsFrom.flatMap((legs) => legs.map(({ pickup }) => pickup)));
    const taken = new Map([...pickups].map((pickup) => [pickup, coinsOf(pickup.coins)]));
    const takenAt = ports.map(() => 0);
    for (const { port, coins: coins3 } of pickups) takenAt[port] |= coins3;
    const offsets = this.#offsets = takenAt.map(
      (set, port) => set && Math.min(...coinsOf(set).map((coin) => apart(port, coin)))
    );
    const entries = this.#entries = new Float64Array(ports.length * count).fill(Infinity);
    const directed = coins2.map(() => coins2.map(() => Infinity));
    legsFrom.forEach((legs, from) => {
      for (const { pickup, moves } of legs) {
        const cost = moves + offsets[from] - offsets[pickup.port];
        for (const coin of taken.get(pickup) ?? []) {
          entries[from * count + coin] = Math.min(entries[from * count + coin], cost);
        }
      }
      for (const a of coinsOf(takenAt[from])) {
        for (const b of coins2) {
          directed[a][b] = Math.min(directed[a][b], entries[from * count + b]);
        }
      }
    });
    for (const together of taken.values()) {
      for (const a of together) {
        for (const b of together) directed[a][b] = Math.min(directed[a][b], 0);
      }
    }
    const slopes = this.#slopes = coins2.map(
      (b) => coins2.reduce((sum, a) => sum + directed[a][b] - directed[b][a], 0) / (2 * count)
    );
    const levelled = (a, b) => directed[a][b] + slopes[a] - slopes[b];
    this.#between = Float64Array.from(
      coins2.flatMap((a) => coins2.map((b) => Math.min(levelled(a, b), levelled(b, a))))
    );
    this.#tolls = coins2.map(() => 0);
    this.#nearest = new Float64Array(count);
    this.#parents = new Int32Array(count);
    this.#chooseTolls();
  }
  /** The cheapest spanning tree's part of the bound. `degrees` counts each coin's edges. */
  ofSet(set, degrees) {
    const count = this.#count, tolls = this.#tolls, nearest2 = this.#nearest.fill(Infinity);
    let total = 0;
    let last = -1;
    for (let coin = 31 - Math.clz32(set), rest = set; rest !== 0; ) {
      rest &= ~(1 << coin);
      total -= 2 * tolls[coin];
      if (last < 0 || tolls[coin] + this.#slopes[coin] < tolls[last] + this.#slopes[last]) {
        last = coin;
      }
      let next = -1;
      for (let others = rest; others !== 0; others &= others - 1) {
        const other = 31 - Math.clz32(others & -others);
        const cost = this.#between[coin * count + other] + tolls[coin] + tolls[other];
        if (cost < nearest2[other]) {
          nearest2[other] = cost;
          this.#parents[other] = coin;
        }
        if (next < 0 || nearest2[other] < nearest2[next]) next = other;
      }
      if (next < 0) break;
      total += nearest2[coin = next];
      if (degrees) {
        for (const end of [next, this.#parents[next]]) degrees[end]++;
      }
    }
    if (degrees) degrees[last]++;
    return total + tolls[last] + this.#slopes[last];
  }
  /** The whole bound, given `ofSet` for the set. */
  from(port, set, ofSet) {
    return Math.ceil(
      ofSet + this.#entry(port, this.#firstCoin(port, set)) - this.#offsets[port] - ROUNDING
    );
  }
  #entry(port, coin) {
    return this.#entries[port * this.#count + coin] + this.#tolls[coin] - this.#slopes[coin];
  }
  #firstCoin(port, set) {
    let first = 31 - Math.clz32(set);
    for (let others = set; others !== 0; others &= others - 1) {
      const coin = 31 - Math.clz32(others & -others);
      if (this.#entry(port, coin) < this.#entry(port, first)) first = coin;
    }
    return first;
  }
  /** Subgradient ascent: raises the toll of a coin with over two edges, and lowers a leaf's. */
  #chooseTolls() {
    const all = 2 ** this.#count - 1;
    let best = { bound: -Infinity, tolls: this.#tolls };
    for (let round = 0, step = 0; round < ROUNDS; round++, step *= 0.98) {
      const degrees = this.#tolls.map(() => 0);
      const first = this.#firstCoin(0, all);
      const bound = this.ofSet(all, degrees) + this.#entry(0, first);
      degrees[first]++;
      if (round === 0) step = Math.abs(bound) / this.#count / 8;
      if (bound > best.bound) best = { bound, tolls: this.#tolls };
      this.#tolls = this.#tolls.map((toll, coin) => toll + step * (degrees[coin] - 2));
    }
    this.#tolls = best.tolls;
  }
};
var BYTES_PER_MEMO = 96;
var MOST_MEMOS = 4e6;
function shortestTour(legs, budget) {
  if (!legs.measure(budget)) return void 0;
  const { graph, ports, from } = legs;
  const bound = new TourBound(legs);
  const room2 = Math.min(MOST_MEMOS, budget.bytesLeft / BYTES_PER_MEMO / 2);
  const trees = /* @__PURE__ */ new Map();
  const fewest = /* @__PURE__ */ new Map();
  const chain2 = [];
  let best = { moves: Infinity, chain: [...chain2] };
  const estimate = (port, left) => {
    if (left === 0) return 0;
    const tree = trees.get(left) ?? bound.ofSet(left);
    if (trees.size < room2) trees.set(left, tree);
    return bound.from(port, left, tree);
  };
  const extend = (port, left, made) => {
    if (left === 0) return void (best = { moves: made, chain: [...chain2] });
    if (!budget.spend(1 + (from[port].length >> 3))) return;
    const options = [];
    for (const { pickup, moves } of from[port]) {
      const rest = left & ~pickup.coins;
      const after = made + moves;
      if (rest === left) continue;
      const least2 = after + estimate(pickup.port, rest);
      if (least2 < best.moves) options.push({ pickup, rest, after, least: least2 });
    }
    for (const { pickup, rest, after, least: least2 } of options.sort((a, b) => a.least - b.least)) {
      const key = rest * ports.length + pickup.port;
      if (least2 >= best.moves || budget.stoppedBy) return;
      if ((fewest.get(key) ?? Infinity) <= after) continue;
      if (fewest.size < room2 || fewest.has(key)) fewest.set(key, after);
      chain2.push(pickup);
      extend(pickup.port, rest, after);
      chain2.pop();
    }
  };
  extend(0, 2 ** graph.coins.length - 1, 0);
  if (best.moves === Infinity) return void 0;
  return best.chain.flatMap((pickup, i) => legs.walk(best.chain[i - 1]?.port ?? 0, pickup));
}

// src/games/coins/shortest_route.ts
var MOST_COINS = 30;
var LARGEST_SMALL_BOARD = 2e3;
var TABLE_ENTRIES = 8e5;
var TABLES = 3;
var BYTES_PER_VISIT = 128;
var MOST_VISITS = 16e6;
var COINS = 0;
var NODE = 1;
var MOVES = 2;
var PARENT = 3;
var EDGE = 4;
var STATE = 5;
function shortestRoute(position, coins2, budget, { isLarge = position.cells.length > LARGEST_SMALL_BOARD, tableEntries = TABLE_ENTRIES } = {}) {
  if (coins2.length > MOST_COINS) return void 0;
  if (coins2.length === 0) return [];
  const useful = isLarge ? usefulSaves(position, coins2, budget) : void 0;
  const graph = walkGraph(position, coins2, budget, useful);
  if (!graph) return void 0;
  const legs = isLarge ? new Legs(graph) : void 0;
  return legs?.areFew ? shortestTour(legs, budget) : searchGraph(graph, tableEntries, budget);
}
function searchGraph(graph, tableEntries, budget) {
  const tables = tablesFor(graph, tableEntries, budget);
  const states = new Records(STATE, budget);
  const queue2 = new BucketQueue(budget);
  const fewest = /* @__PURE__ */ new Map();
  const visit2 = (left, node, moves, parent, edge) => {
    const key = left * graph.size + node;
    if ((fewest.get(key) ?? Infinity) <= moves || !budget.reserve(BYTES_PER_VISIT)) return;
    fewest.set(key, moves);
    let estimate = 0;
    for (const table of tables) estimate = Math.max(estimate, table.movesFor(left, node));
    states.data.set([left, node, moves, parent, edge], states.count * STATE);
    queue2.push(states.count++, moves + estimate);
  };
  const hasRoom = () => (fewest.size < MOST_VISITS || budget.refuseMemory()) && states.ensure(EDGES) && queue2.ensure(states.count + EDGES);
  if (hasRoom()) visit2(2 ** graph.coins.length - 1, graph.start, 0, -1, 0);
  while (budget.spend(EDGES) && hasRoom()) {
    const state = queue2.pop() * STATE;
    if (state < 0) break;
    const { data } = states;
    const [left, node, moves] = [data[state + COINS], data[state + NODE], data[state + MOVES]];
    if (left === 0) return movesTo2(graph, data, state);
    if (fewest.get(left * graph.size + node) !== moves) continue;
    for (let edge = node * EDGES; edge < (node + 1) * EDGES; edge++) {
      const target = graph.targets[edge];
      if (target >= 0) visit2(left & ~graph.takes[edge], target, moves + 1, state, edge);
    }
  }
}
function tablesFor(graph, entries, budget) {
  const { coins: coins2, width } = graph;
  const count = Math.min(coins2.length, Math.max(1, 31 - Math.clz32(entries / graph.size)));
  const apart = (a, b) => stepsApart(coins2[a], coins2[b], width);
  const spread = spreaderOf(graph);
  const unused = new Set(coins2.keys());
  const tables = [];
  for (const first of unused) {
    if (tables.length === TABLES || !budget.reserve(2 * graph.size << count)) break;
    const chosen = [first];
    const appeal = (coin) => Math.min(...chosen.map((other) => apart(coin, other))) * (unused.has(coin) ? 3 : 2);
    while (chosen.length < count) {
      chosen.push(
        [...coins2.keys()].reduce((best, coin) => appeal(coin) > appeal(best) ? coin : best)
      );
    }
    for (const coin of chosen) unused.delete(coin);
    tables.push(new SubsetTable(graph, spread, chosen, budget));
  }
  return tables;
}
function movesTo2(graph, data, state) {
  const edges = [];
  for (; data[state + PARENT] >= 0; state = data[state + PARENT]) edges.push(data[state + EDGE]);
  return edges.reverse().flatMap((edge) => movesOfEdge(graph, edge));
}
function usefulSaves(position, coins2, budget) {
  const useful = /* @__PURE__ */ new Set();
  for (const coin of coins2) {
    const near = walksFrom(position, coin, ({ steps }) => steps === 2 * SWEEP_REACH);
    const walks = new Map([...near.inside, ...near.ends].map(({ cell, steps }) => [cell, steps]));
    const walk = (cell) => walks.get(cell) ?? Infinity;
    for (const save of savesNear(position, coin)) {
      if (useful.has(save)) continue;
      if (!budget.spend(1)) return useful;
      const { inside, ends } = exploreSave(position, save);
      const sweepsOver = (cell) => ends.filter((end) => isBetween(save, end.cell, position.width, cell));
      const isInReach = (cell) => inside.some((stop) => stop.cell === cell) || sweepsOver(cell).length > 0;
      const sweeps = sweepsOver(coin);
      if (sweeps.length === 0) continue;
      const isShorter = sweeps.some(({ cell, steps }) => walk(save) + walk(cell) > steps);
      if (isShorter || coins2.some((other) => other !== coin && isInReach(other))) useful.add(save);
    }
  }
  return useful;
}

// src/games/coins/solver.ts
var QUICKLY_EXACT = { coins: 12, cells: 150 };
var OUT_OF_REACH = "can be neither walked to nor swept";
var solver = {
  whyLost(position, _states, budget) {
    const { lost } = accessOf(position, budget);
    return budget.stoppedBy ? [] : lossCause("coin", lost, position.width, OUT_OF_REACH);
  },
  solve
};
function solve(position, { optimal, best }, budget, tableEntries) {
  const access = accessOf(position, budget);
  if (budget.stoppedBy) return { status: "unknown" };
  const { length: lost } = access.lost;
  const reason = lost > 0 ? `${counted(lost, "coin")} ${OUT_OF_REACH}` : void 0;
  if (reason && !best) return { status: "unsolvable", reason };
  const status = reason ? "unsolvable" : "solved";
  const quick = quickRoute(position.copy(), access, budget);
  if (!quick) return { status: "unknown" };
  const isSmall = position.coinsLeft <= QUICKLY_EXACT.coins && position.cells.length <= QUICKLY_EXACT.cells;
  if (!optimal && !isSmall) return { status, reason, moves: quick };
  const lostCells = new Set(access.lost);
  const coins2 = cellsWhere(position, (content, cell) => isCoin(content) && !lostCells.has(cell));
  const shortest = shortestRoute(position, coins2, budget, { tableEntries });
  const isProved = !budget.stoppedBy;
  const found = shortest && withUsefulSaves(position, shortest, budget);
  if (found && isProved) {
    return { status, reason, moves: found, optimal: reason ? void 0 : "moves" };
  }
  const moves = found && stepsIn(found) < stepsIn(quick) ? found : quick;
  if (!optimal) return { status, reason, moves };
  return {
    status: "unknown",
    moves,
    reason: budget.stoppedBy ? void 0 : "it has over 30 coins or too many cells; gave up"
  };
}
function withUsefulSaves(start2, route, budget) {
  const position = start2.copy();
  let moves = [];
  for (const move of route) {
    for (const made of position.saved === NO_SAVE && move !== SAVE ? [SAVE, move] : [move]) {
      position.step(made);
      moves.push(made);
    }
  }
  const trial = start2.copy();
  const journal = [];
  for (let i = moves.length - 1; i >= 0; i--) {
    if (moves[i] !== SAVE || !budget.mayGoOn()) continue;
    const without = moves.toSpliced(i, 1);
    for (const move of without) trial.step(move, journal);
    if (trial.coinsLeft === position.coinsLeft) moves = without;
    while (journal.length > 0) trial.undo(journal);
  }
  return moves;
}

// src/games/coins/analyst.ts
var QUICK_TRY = { tableEntries: 1e5, states: 3e5 };
var analyst = {
  ...COINS_ROOM,
  removals: (grid) => removalsOf(grid, FLOOR, (content) => isCoin(content) && "coin"),
  // A sweep passes over walls, so only the walk needs its cells.
  touchedBy(start2, moves) {
    const position = start2.copy();
    const touched = /* @__PURE__ */ new Set([position.player]);
    for (const move of moves) {
      position.step(move);
      touched.add(position.player);
    }
    return touched;
  },
  fewestBelow(start2, bound, budget) {
    const goal = { optimal: "moves" };
    const quick = budget.within(
      QUICK_TRY.states,
      (part) => solve(start2, goal, part, QUICK_TRY.tableEntries)
    );
    const answer = quick.status === "unknown" ? solve(start2, goal, budget) : quick;
    const isTooLong = answer.status === "solved" && stepsIn(answer.moves ?? []) >= bound;
    return isTooLong ? { status: "unsolvable" } : answer;
  },
  intricacy: (start2, solution) => rate(start2, solution).difficulty,
  rate
};
function rate(start2, solution) {
  const moves = stepsIn(solution);
  const sweeps = solution.length - moves;
  const nearestFirst = quickRoute(start2.copy(), accessOf(start2), new Budget()) ?? solution;
  const movesSaved = Math.max(0, stepsIn(nearestFirst) - moves);
  return {
    difficulty: 2 * sweeps + 2 * movesSaved + Math.floor(moves / 5),
    measures: { moves, sweeps, movesSaved }
  };
}

// src/games/connect/exact/opening_lines.ts
var OPENING_LINES = `
11111=2 11112=2 11113=0 11114=-1 11115=2 11116=0 11117=2 11121=3 11122=1 11123=3 11124=1 11125=2
11126=3 11127=3 11131=3 11132=3 11133=1 11134=2 11135=3 11136=3 11137=4 11141=6 11142=5 11143=5
11144=2 11145=6 11146=5 11147=5 11151=5 11152=5 11153=2 11154=-2 11155=3 11156=3 11157=5 11161=4
11162=4 11163=2 11164=-1 11165=2 11166=2 11167=2 11171=2 11172=2 11173=2 11174=-2 11175=2 11176=0
11177=2 11211=0 11212=-2 11213=1 11214=-3 11215=1 11216=1 11217=1 11221=2 11222=0 11223=2 11224=0
11225=2 11226=0 11227=2 11232=1 11233=0 11234=3 11235=3 11236=3 11237=3 11242=1 11243=4 11244=0
11245=4 11246=5 11247=3 11252=-2 11253=0 11254=-3 11255=3 11256=-2 11257=-2 11262=-2 11263=0
11264=-3 11265=-1 11266=2 11267=2 11272=-3 11273=0 11274=-3 11275=0 11276=2 11277=0 11311=0 11313=-3
11314=-2 11315=1 11316=1 11317=2 11322=0 11323=0 11324=0 11325=2 11326=2 11327=3 11331=3 11332=2
11333=0 11334=0 11335=4 11336=2 11337=3 11343=1 11344=0 11345=4 11346=4 11347=6 11353=-1 11354=-1
11355=-2 11356=0 11357=2 11363=0 11364=-2 11365=0 11366=-2 11367=2 11373=-3 11374=-4 11375=0
11376=-2 11377=1 11411=-3 11414=-4 11415=-3 11416=-3 11417=-2 11422=-2 11424=-3 11425=-2 11426=-2
11427=2 11433=0 11434=0 11435=3 11436=-1 11437=0 11441=2 11442=3 11443=0 11444=-1 11445=3 11446=0
11447=2 11454=-2 11455=-4 11456=0 11457=-2 11464=-4 11465=2 11466=-3 11467=0 11474=-4 11475=-2
11476=-1 11477=0 11511=1 11515=2 11516=0 11517=2 11522=-2 11525=1 11526=0 11527=2 11533=0 11535=-2
11536=0 11537=2 11544=1 11545=2 11546=4 11547=5 11551=4 11552=2 11553=4 11554=1 11555=2 11556=2
11557=3 11565=2 11566=-1 11567=3 11575=-2 11576=1 11577=2 11611=-2 11616=0 11617=1 11622=-1 11626=-2
11627=3 11633=0 11636=2 11637=1 11644=0 11646=-2 11647=5 11655=1 11656=2 11657=3 11661=2 11662=1
11663=0 11664=-1 11665=2 11666=0 11667=3 11676=-2 11677=0 11711=0 11717=2 11722=1 11727=3 11733=0
11737=4 11744=0 11747=4 11755=0 11757=4 11766=2 11767=2 11771=1 11772=0 11773=0 11774=-1 12111=3
12112=2 12113=2 12114=2 12115=2 12116=2 12117=2 12121=1 12122=1 12123=3 12124=1 12125=3 12126=4
12127=4 12131=0 12132=1 12133=0 12134=0 12135=0 12136=3 12137=3 12141=3 12142=3 12143=2 12144=2
12145=3 12146=5 12147=3 12151=1 12152=3 12153=3 12154=1 12155=1 12156=3 12157=3 12161=0 12162=3
12163=3 12164=0 12165=3 12166=2 12167=2 12171=0 12172=1 12173=0 12174=0 12175=2 12176=2 12177=2
12212=-2 12221=3 12222=2 12223=3 12224=2 12225=2 12226=3 12227=3 12232=-3 12233=2 12234=-3 12235=1
12236=1 12237=1 12242=-2 12243=3 12244=-4 12245=1 12246=3 12247=1 12252=0 12253=3 12254=-2 12255=2
12256=3 12257=3 12262=1 12263=3 12264=-2 12265=2 12266=-2 12267=2 12272=-2 12273=1 12274=-3 12275=1
12276=2 12277=1 12322=3 12323=1 12324=3 12325=3 12326=3 12327=3 12331=5 12332=3 12333=3 12334=3
12335=3 12336=4 12337=4 12343=1 12344=2 12345=3 12346=4 12347=3 12353=2 12354=2 12355=1 12356=3
12357=3 12363=2 12364=3 12365=3 12366=3 12367=3 12373=0 12374=0 12375=1 12376=0 12377=2 12422=3
12424=2 12425=2 12426=2 12427=2 12433=-2 12434=2 12435=1 12436=0 12437=0 12441=5 12442=3 12443=3
12444=2 12445=3 12446=3 12447=4 12454=1 12455=2 12456=3 12457=2 12464=-4 12465=3 12466=-2 12467=2
12474=-2 12475=0 12476=2 12477=1 12522=1 12525=1 12526=0 12527=3 12533=-2 12535=-3 12536=0 12537=0
12544=0 12545=2 12546=4 12547=3 12551=3 12552=2 12553=3 12554=2 12555=0 12556=0 12557=4 12565=2
12566=2 12575=0 12576=0 12577=2 12622=3 12626=3 12627=4 12633=0 12636=1 12637=3 12644=-2 12646=3
12647=5 12655=2 12656=3 12657=3 12661=2 12662=2 12663=2 12664=1 12665=0 12666=2 12667=3 12676=0
12677=2 12722=3 12727=4 12733=0 12737=3 12744=2 12747=4 12755=2 12757=3 13111=3 13112=3 13113=0
13114=2 13115=3 13116=2 13117=3 13131=2 13132=4 13133=2 13134=3 13135=4 13136=5 13137=7 13141=3
13142=5 13143=18 13144=18 13145=3 13146=4 13147=18 13151=4 13152=3 13153=18 13154=4 13155=18 13156=4
13157=18 13161=2 13162=3 13163=0 13164=3 13165=2 13166=0 13171=0 13172=0 13173=0 13174=-2 13175=0
13176=2 13177=3 13221=3 13222=3 13223=1 13224=4 13225=3 13226=3 13227=4 13232=3 13233=3 13234=4
13235=3 13236=3 13237=4 13242=2 13243=3 13244=1 13245=2 13246=5 13247=5 13252=2 13253=2 13254=0
13255=2 13256=2 13257=4 13262=3 13263=2 13264=3 13265=3 13266=3 13272=3 13273=-1 13274=3 13275=3
13276=3 13277=3 13313=-3 13323=-3 13331=3 13332=3 13333=1 13334=3 13335=2 13336=2 13337=3 13343=18
13344=18 13345=0 13346=1 13347=18 13353=18 13354=-1 13355=18 13356=0 13357=18 13363=-2 13364=0
13365=-1 13366=-2 13373=-2 13374=1 13375=-1 13376=1 13377=0 13433=3 13434=2 13435=5 13436=3 13437=4
13441=5 13442=5 13443=4 13444=3 13445=5 13446=5 13447=4 13454=0 13455=0 13456=0 13457=4 13464=2
13465=3 13466=0 13474=1 13475=3 13476=2 13477=4 13533=3 13535=3 13536=4 13537=4 13544=0 13545=0
13546=3 13547=4 13551=4 13552=3 13553=2 13554=4 13555=3 13556=4 13557=3 13565=2 13566=3 13575=-2
13576=3 13577=3 13633=2 13636=3 13637=5 13644=-1 13646=0 13647=5 13655=-2 13656=2 13661=3 13662=3
13663=2 13664=3 13665=3 13666=3 13667=2 13676=2 13677=3 13733=5 13737=7 13744=18 13747=18 14111=5
14112=4 14113=4 14114=2 14115=5 14116=4 14117=4 14141=5 14142=6 14143=5 14144=6 14145=6 14146=6
14147=11 14151=6 14152=18 14153=5 14154=18 14155=18 14156=6 14161=5 14162=18 14163=4 14164=18
14165=3 14166=18 14171=3 14172=5 14173=4 14174=2 14175=4 14176=3 14177=5 14221=5 14222=5 14223=5
14224=3 14225=6 14226=5 14227=5 14242=6 14243=5 14244=5 14245=6 14246=5 14247=6 14252=18 14253=4
14254=18 14255=18 14256=5 14262=18 14263=5 14264=18 14265=3 14266=18 14272=0 14273=5 14274=2 14275=4
14276=5 14277=4 14331=5 14332=5 14333=4 14334=5 14335=6 14336=5 14337=6 14343=5 14344=5 14345=6
14346=5 14347=6 14353=0 14354=2 14355=2 14356=2 14363=2 14364=2 14365=3 14366=0 14373=1 14374=2
14375=3 14376=3 14377=6 14414=-3 14424=-4 14434=18 14441=4 14442=4 14443=5 14444=2 14445=4 14446=4
14447=4 14454=18 14455=18 14456=0 14464=18 14465=2 14466=18 14474=-3 14475=1 14476=0 14477=2 14544=6
14545=5 14546=6 14551=6 14552=6 14553=6 14554=2 14555=6 14556=6 14565=2 14566=2 14575=0 14576=5
14577=3 14644=4 14646=5 14655=3 14656=2 14661=4 14662=5 14663=5 14664=2 14665=6 14666=5 14676=-2
14677=3 14744=3 15111=5 15112=4 15113=2 15114=-2 15115=2 15116=2 15117=2 15151=4 15152=7 15153=5
15154=4 15155=5 15156=4 15161=0 15162=18 15163=2 15164=0 15165=18 15166=18 15171=-2 15172=5 15173=3
15174=-2 15175=0 15176=2 15177=5 15221=4 15222=4 15223=2 15224=-2 15225=3 15226=1 15252=7 15253=4
15254=-2 15255=4 15256=2 15262=18 15263=3 15264=-2 15265=18 15266=18 15272=0 15273=2 15274=-4
15275=2 15276=-1 15277=4 15331=4 15332=1 15333=2 15334=0 15335=0 15336=3 15353=1 15354=2 15355=0
15356=3 15363=-2 15364=-2 15365=0 15366=-1 15373=-2 15374=-2 15375=1 15376=0 15377=2 15441=5
15442=-1 15443=2 15444=-2 15445=2 15446=5 15454=0 15455=-2 15456=5 15464=0 15465=-2 15466=-3
15474=-3 15475=-3 15476=2 15477=-2 15515=-3 15525=-2 15535=18 15545=18 15551=4 15552=4 15553=2
15554=2 15555=3 15556=4 15565=18 15566=18 15575=-3 15576=2 15577=3 15655=2 15656=3 15661=3 15662=2
15663=2 15664=4 15665=2 15666=3 15676=0 15677=2 16111=3 16112=4 16113=2 16114=-1 16115=2 16116=3
16117=3 16161=3 16162=5 16163=3 16164=3 16165=4 16166=3 16171=0 16172=3 16173=3 16174=-2 16175=2
16176=3 16177=3 16221=5 16222=4 16223=2 16224=2 16225=2 16226=4 16262=5 16263=2 16264=2 16265=2
16266=3 16272=-2 16273=2 16274=-3 16275=-2 16276=2 16277=3 16331=4 16332=2 16333=2 16334=2 16335=4
16336=3 16363=2 16364=1 16365=3 16366=2 16373=1 16374=-3 16375=1 16376=-1 16377=3 16441=3 16442=3
16443=3 16444=2 16445=5 16446=3 16464=-2 16465=4 16466=3 16474=-3 16475=2 16476=-3 16477=-2 16551=3
16552=3 16553=3 16554=4 16555=2 16556=3 16565=3 16566=3 16575=1 16576=-1 16577=2 16616=-2 16626=0
16636=0 16646=18 16656=18 16661=4 16662=4 16663=1 16664=2 16665=2 16666=3 16676=-2 16677=2 17111=2
17112=2 17113=2 17114=-2 17115=0 17116=0 17117=2 17171=-2 17172=0 17173=2 17174=-2 17175=2 17176=0
17177=2 17221=2 17222=1 17223=3 17224=1 17225=2 17226=2 17227=3 17272=-3 17273=1 17274=-3 17275=0
17276=2 17277=2 17331=4 17332=2 17333=0 17334=0 17335=2 17336=2 17337=3 17373=-3 17374=-4 17375=0
17376=-1 17377=2 17441=2 17442=3 17443=0 17444=-2 17445=3 17446=2 17447=4 17474=0 17475=-2 17476=0
17477=-1 17551=2 17552=2 17553=2 17554=2 17555=2 17556=3 17557=3 17575=-2 17576=0 17577=2 17661=2
17662=2 17663=0 17664=1 17665=3 17666=1 17667=1 17676=-1 17677=1 17717=2 17727=3 17737=3 17747=4
17757=4 17767=2 17771=2 17772=1 17773=2 17774=-2 17775=2 17776=0 17777=2 21111=0 21112=2 21113=0
21114=0 21115=0 21116=2 21121=2 21122=1 21123=1 21124=1 21125=0 21126=2 21131=0 21132=0 21133=2
21134=0 21135=0 21136=1 21141=4 21142=-1 21143=4 21144=-1 21145=1 21146=4 21151=3 21152=3 21153=3
21154=3 21155=0 21156=3 21161=3 21162=-1 21163=1 21164=1 21165=-2 21166=0 21171=0 21172=-1 21173=0
21174=-2 21175=-2 21176=2 21177=2 21211=-1 21212=-3 21213=0 21214=-3 21215=-2 21216=-1 21221=3
21222=-1 21223=2 21224=2 21225=-2 21226=2 21227=2 21232=-3 21233=-3 21234=-2 21235=-2 21236=0
21242=-2 21243=-2 21244=-2 21245=-2 21246=3 21252=-3 21253=0 21254=-3 21255=0 21256=2 21262=-3
21263=-2 21264=-3 21265=-3 21266=-2 21272=-3 21273=-2 21274=-4 21275=-3 21276=0 21277=-1 21311=0
21313=0 21314=0 21315=0 21316=0 21322=2 21323=2 21324=1 21325=0 21326=2 21331=3 21332=3 21333=0
21334=0 21335=0 21336=2 21343=2 21344=0 21345=3 21346=4 21353=2 21354=2 21355=1 21356=3 21363=0
21364=-2 21365=-2 21366=0 21373=0 21374=-2 21375=-2 21376=0 21377=0 21411=-1 21414=-4 21415=-4
21416=0 21422=2 21424=-3 21425=-2 21426=0 21433=0 21434=-2 21435=2 21436=2 21441=5 21442=3 21443=2
21444=2 21445=2 21446=3 21454=0 21455=0 21456=3 21464=-4 21465=-1 21466=-3 21474=-2 21475=-3 21476=3
21477=0 21511=0 21515=-3 21516=0 21522=0 21525=0 21526=0 21533=-3 21535=-3 21536=-1 21544=0 21545=0
21546=4 21551=0 21552=-2 21553=2 21554=-2 21555=-2 21556=0 21565=-1 21566=-3 21575=-4 21577=0
21611=2 21616=-2 21622=1 21626=2 21633=0 21636=0 21644=-2 21646=-2 21655=2 21656=2 21661=2 21662=2
21663=1 21664=0 21665=0 21666=2 22121=4 22122=3 22123=4 22124=2 22125=3 22126=3 22127=4 22212=0
22221=2 22222=2 22223=2 22224=1 22225=1 22226=2 22227=2 22232=3 22233=2 22234=3 22235=3 22236=3
22242=6 22243=5 22244=0 22245=5 22246=5 22252=3 22253=2 22254=1 22255=2 22256=2 22262=3 22263=0
22264=-4 22265=-2 22266=3 22272=-1 22273=1 22274=-3 22275=0 22277=2 22322=0 22323=3 22324=-18
22325=4 22326=3 22327=4 22331=3 22332=0 22333=1 22334=-18 22335=4 22336=2 22337=3 22343=4 22344=2
22345=4 22346=5 22353=2 22354=1 22355=2 22356=2 22363=-2 22364=-18 22365=2 22366=2 22373=-3
22374=-18 22375=0 22377=2 22422=-2 22424=-2 22425=1 22426=0 22427=1 22433=2 22434=1 22435=4 22436=4
22441=4 22442=3 22443=-18 22444=-3 22445=4 22446=4 22447=4 22454=1 22455=0 22456=3 22464=-4 22465=1
22466=-3 22474=-5 22475=0 22477=1 22522=-1 22525=2 22526=3 22527=3 22533=1 22535=0 22536=1 22544=0
22545=2 22546=5 22551=3 22552=2 22553=3 22554=0 22555=1 22556=2 22557=2 22565=0 22566=2 22575=0
22577=2 22622=2 22626=2 22627=3 22633=2 22636=3 22644=0 22646=4 22655=2 22656=2 22661=3 22662=2
22663=2 22664=1 22722=2 22727=4 23221=3 23222=1 23223=1 23224=2 23225=2 23226=2 23227=2 23232=-2
23233=1 23234=3 23235=3 23236=3 23242=-2 23243=2 23244=-2 23245=-2 23246=0 23252=-2 23253=-1
23254=-3 23255=-4 23256=2 23262=-2 23263=1 23264=-2 23265=0 23266=-2 23272=-2 23273=2 23274=-3
23275=0 23277=0 23313=-4 23323=-3 23332=3 23333=1 23334=2 23335=2 23336=2 23343=-3 23344=0 23345=-1
23346=2 23353=-4 23354=-4 23355=-4 23356=-2 23363=-4 23364=2 23365=0 23366=1 23373=-4 23374=0
23375=-2 23377=0 23433=2 23434=0 23435=4 23436=5 23442=3 23443=5 23444=3 23445=5 23446=5 23454=-1
23455=-3 23456=2 23464=0 23465=2 23466=0 23474=-1 23475=0 23477=3 23533=2 23535=3 23536=3 23544=-3
23545=-2 23546=2 23552=2 23553=1 23554=3 23555=3 23556=3 23565=-4 23566=1 23575=2 23577=3 23633=2
23636=3 23644=-3 23646=-3 24221=5 24222=3 24223=4 24224=0 24225=5 24226=5 24227=4 24242=-2 24243=5
24244=-2 24245=5 24246=5 24252=-2 24253=0 24254=18 24255=18 24262=-3 24263=3 24264=18 24265=-3
24266=18 24272=-4 24273=2 24274=-4 24275=0 24277=-2 24332=4 24333=5 24334=0 24335=5 24336=6 24343=6
24344=4 24345=5 24346=6 24353=2 24354=0 24355=2 24363=2 24364=0 24365=2 24366=2 24373=3 24374=0
24375=2 24377=5 24414=-4 24424=-4 24434=-5 24442=4 24443=4 24444=0 24445=4 24446=4 24454=18 24455=18
24464=18 24465=-1 24466=18 24474=-4 24475=0 24477=-1 24544=3 24545=5 24552=2 24553=5 24554=0 24555=5
24565=2 24566=0 24575=-2 24577=4 24644=5 25221=4 25222=3 25223=2 25224=3 25225=3 25226=3 25227=3
25252=-2 25253=2 25254=-2 25255=-2 25262=-3 25263=-2 25264=-3 25265=18 25266=18 25272=-3 25273=-2
25274=-3 25275=1 25277=-1 25332=2 25333=0 25334=0 25335=1 25353=2 25354=2 25355=0 25363=-1 25364=-2
25365=-1 25366=0 25373=0 25374=-2 25375=-1 25377=2 25442=3 25443=2 25444=-2 25445=1 25454=1 25455=-2
25464=-4 25465=-2 25466=-3 25474=-4 25475=-4 25477=-2 25515=-3 25525=-2 25535=-4 25545=18 25552=2
25553=2 25554=1 25555=1 25565=18 25566=18 25575=-4 25577=2 26221=3 26222=2 26223=0 26224=-2 26225=0
26226=2 26227=2 26262=-2 26263=-4 26264=-4 26265=-2 26266=3 26272=-3 26273=2 26274=-4 26275=-2
26276=-2 26277=-2 26332=-2 26333=-2 26334=-18 26335=2 26336=2 26363=-2 26364=-18 26365=0 26366=-2
26373=0 26374=-18 26375=-2 26376=-2 26377=0 26442=-2 26443=-18 26444=-3 26445=2 26446=0 26464=-5
26465=2 26466=-1 26474=-5 26475=-2 26476=-3 26477=-3 26552=0 26553=2 26554=2 26555=-2 26556=2
26565=2 26566=0 26575=-3 26576=-2 26577=-2 26616=-2 26626=3 26636=3 26646=18 26656=18 26662=2
26663=-2 26664=-2 26665=1 26666=3 26676=-2 26677=-2 27221=3 27222=0 27223=-2 27224=-3 27225=0
27226=2 27227=0 27272=-3 27273=-3 27274=-4 27275=0 27277=-2 27332=-2 27333=-2 27334=-18 27335=-1
27337=2 27373=-6 27374=-18 27375=0 27377=2 27442=-3 27443=-18 27444=-3 27445=-1 27447=3 27474=-4
27475=-3 27477=-3 27552=0 27553=2 27554=0 27555=0 27557=3 27575=-3 27577=0 27717=0 27727=2 27737=3
27747=3 27757=3 27767=2 27772=-2 27773=0 27774=-3 27775=0 27777=1 31111=2 31113=-3 31114=-4 31115=0
31121=0 31122=-1 31123=0 31124=0 31125=0 31131=2 31133=1 31134=0 31135=2 31141=4 31143=0 31144=2
31145=4 31151=1 31153=0 31154=2 31155=0 31161=2 31163=0 31164=1 31165=1 31166=0 31171=0 31173=0
31174=-2 31175=0 31177=2 31311=-3 31313=-4 31314=-4 31315=-4 31322=-4 31323=-4 31324=-1 31325=-4
31331=0 31332=2 31333=0 31334=0 31335=0 31336=2 31337=2 31343=-3 31344=0 31345=0 31353=-4 31354=0
31355=-2 31363=-4 31364=-2 31365=-4 31366=-3 31373=-4 31374=-4 31375=-4 31377=0 31411=-3 31414=-9
31415=-18 31422=-2 31424=0 31425=0 31433=-2 31434=-5 31435=-18 31441=2 31443=-2 31444=-3 31445=-18
31454=0 31455=-2 31464=-2 31465=0 31466=-2 31474=-10 31475=-18 31477=-2 31511=0 31515=-4 31522=-2
31525=-3 31533=-2 31535=-3 31544=0 31545=0 31551=0 31553=-3 31554=-18 31555=-2 31565=-4 31566=0
32212=-3 32222=0 32223=1 32224=2 32225=0 32232=2 32233=-2 32234=0 32235=1 32242=-2 32243=1 32244=2
32245=0 32252=0 32253=-3 32254=1 32255=-3 32262=1 32263=3 32264=2 32265=2 32266=-2 32272=-2 32273=0
32274=-2 32277=0 32322=0 32323=-3 32324=1 32325=2 32331=3 32332=3 32333=1 32334=2 32335=2 32336=2
32337=3 32343=-2 32344=-2 32345=2 32353=-4 32354=2 32355=-3 32363=-3 32364=2 32365=0 32366=0
32373=-4 32374=-3 32377=0 32422=2 32424=2 32425=2 32433=0 32434=3 32435=2 32442=2 32443=3 32444=2
32445=3 32454=2 32455=-2 32464=2 32465=3 32466=0 32474=0 32477=1 32522=0 32525=0 32533=-1 32535=0
32544=2 32545=0 32552=2 32553=2 32554=2 32555=0 33131=6 33132=5 33133=5 33134=3 33135=5 33136=5
33137=5 33232=4 33233=0 33234=-18 33235=5 33236=2 33237=3 33313=-2 33323=-2 33331=3 33332=3 33333=3
33334=0 33335=1 33336=2 33337=3 33343=6 33344=1 33345=3 33353=-1 33354=0 33355=-2 33363=-2 33364=-3
33366=0 33373=-3 33374=-4 33377=1 33433=-2 33434=3 33435=-18 33436=2 33437=4 33441=3 33442=-18
33443=-2 33444=-2 33445=-18 33446=3 33447=4 33454=0 33455=0 33464=-4 33466=0 33474=-4 33477=-2
33533=1 33535=4 33536=4 33537=4 33544=5 33545=3 33551=5 33552=5 33553=2 33554=-18 33633=5 33636=4
33637=3 33733=3 33737=4 34331=5 34332=4 34333=3 34334=0 34335=3 34336=4 34337=4 34343=-3 34344=3
34345=5 34353=-2 34354=2 34355=-1 34363=-3 34364=2 34366=-1 34373=-3 34374=2 34377=2 34414=-5
34424=-6 34434=-5 34443=4 34444=0 34445=6 34454=-5 34455=0 34464=-5 34466=2 34474=-5 34477=2 34544=3
35331=2 35332=2 35333=3 35334=4 35335=0 35336=3 35337=3 35353=-3 35354=4 35355=-2 35363=-4 35364=-4
35365=-3 35366=-3 35373=-4 35374=-4 35375=-3 35377=1 35443=4 35444=3 35445=2 35454=0 35455=5 35464=0
35465=-2 35466=-2 35474=0 35475=-4 35477=2 35515=-4 35525=-2 35535=-2 35545=-2 35553=0 35554=2
35555=0 35565=-3 35566=0 35575=-4 35577=2 36331=3 36332=2 36333=1 36334=2 36335=0 36336=3 36337=4
36363=-5 36364=-5 36366=-1 36373=-3 36374=-4 36376=0 36377=0 36443=-2 36444=-3 36446=0 36464=-7
36466=-3 36474=-7 36476=-3 36477=0 36616=-2 36626=0 36636=0 36646=-3 36656=-2 36663=2 36664=-4
36666=-1 36676=-3 36677=-1 37331=1 37332=3 37333=0 37334=-6 37335=0 37336=0 37337=2 37373=-11
37374=-11 37377=-2 37443=-3 37444=-4 37447=2 37474=-11 37477=-4 37717=0 37727=2 37737=3 37747=5
37757=3 37767=0 37773=1 37774=-3 37777=2 41111=0 41114=-4 41121=-2 41122=-2 41124=0 41131=-2 41133=0
41134=0 41141=2 41144=-1 41151=2 41154=1 41155=0 41161=0 41164=0 41166=-3 41171=-2 41174=0 41177=0
41411=-4 41414=-11 41422=0 41424=-7 41433=0 41434=-5 41441=4 41442=4 41443=0 41444=-4 41445=0
41446=-1 41447=4 41454=-5 41455=1 41464=-6 41466=-4 41474=-10 42212=-3 42222=-1 42224=-5 42232=-3
42233=0 42234=2 42242=-2 42244=-2 42252=-2 42254=-3 42255=-1 42262=-2 42264=-4 42266=-2 42272=-3
42422=-5 42424=-7 42433=-4 42434=-5 42441=4 42442=4 42443=5 42444=0 42445=2 42446=0 42447=4 42454=-5
42455=2 42464=-5 43313=-4 43323=-5 43333=0 43334=0 43343=1 43344=-3 43353=-4 43354=0 43355=-4
43363=0 43373=-4 43433=0 43434=-5 43441=4 43442=4 43443=4 43444=0 43445=4 43446=4 43447=4 43454=-5
44141=6 44142=5 44143=3 44144=5 44145=5 44146=5 44147=5 44242=6 44243=-18 44244=3 44245=5 44246=5
44343=5 44344=2 44345=-18 44414=-3 44424=-4 44434=-3 44441=2 44442=2 44443=2 44444=-1
`;

// src/games/connect/exact/book.ts
var OPENING_DISCS = 5;
var scores;
function openingScore(position) {
  if (position.discs > OPENING_DISCS || !isUsual(position)) return void 0;
  const known = scores ??= readLines();
  const key = keyOf2(position);
  if (known.has(key) || position.discs === OPENING_DISCS) return known.get(key);
  const replies = position.openColumns().map((column) => position.after(column, openingScore));
  if (!replies.every((reply) => reply !== void 0)) return void 0;
  known.set(key, 0 - Math.min(...replies));
  return known.get(key);
}
function readLines() {
  const read = /* @__PURE__ */ new Map();
  for (const [, digits, score] of OPENING_LINES.matchAll(/(\d+)=(\S+)/g)) {
    for (const moves of withMirror(digits)) read.set(keyOf2(usualPosition(moves)), Number(score));
  }
  return read;
}
function withMirror(digits) {
  const moves = [...digits].map((digit) => Number(digit) - 1);
  return [moves, moves.map((column) => USUAL_SHAPE.width - 1 - column)];
}
function usualPosition(moves) {
  return playAll(emptyPosition(USUAL_SHAPE), moves);
}
function keyOf2({ cells }) {
  return String.fromCharCode(...cells);
}
function isUsual({ width, height, connect: connect2 }) {
  return width === USUAL_SHAPE.width && height === USUAL_SHAPE.height && connect2 === USUAL_SHAPE.connect;
}

// src/games/connect/exact/kernel.ts
var kernel_exports = {};
__export(kernel_exports, {
  FACT_SETS: () => FACT_SETS,
  FACT_SHIFT: () => FACT_SHIFT,
  FORCED: () => FORCED,
  FRAME_BYTES: () => FRAME_BYTES,
  HASH: () => HASH,
  LOSS_SHIFT: () => LOSS_SHIFT,
  MERIT: () => MERIT,
  MOVER: () => MOVER,
  MOVER_CANNOT_WIN: () => MOVER_CANNOT_WIN,
  MOVER_LOSES: () => MOVER_LOSES,
  OTHER_CANNOT_WIN: () => OTHER_CANNOT_WIN,
  SAFE: () => SAFE,
  TAKEN: () => TAKEN,
  TRAPPED: () => TRAPPED,
  checksFor: () => checksFor,
  compileKernel: () => compileKernel,
  fitsBitboard: () => fitsBitboard
});

// src/games/connect/exact/wasm.ts
var OP = {
  if: 4,
  else: 5,
  end: 11,
  select: 27,
  localGet: 32,
  localSet: 33,
  load: 41,
  store: 55,
  constant: 66,
  isZero: 80,
  popCount: 123,
  widen: 173,
  add: 124,
  subtract: 125,
  multiply: 126,
  and: 131,
  or: 132,
  xor: 133,
  shiftLeft: 134,
  shiftRight: 136,
  lessThan: 84,
  narrow: 167
};
var I32 = 127;
var I64 = 126;
var ALIGNED = 3;
function encode(number) {
  const value = BigInt.asIntN(64, BigInt(number));
  const low = Number(value & 127n);
  const rest = value >> 7n;
  return rest === (low & 64 ? -1n : 0n) ? [low] : [low | 128, ...encode(rest)];
}
function chain(op) {
  return (first, ...rest) => [...first, ...rest.flatMap((word) => [...word, op])];
}
var constant = (value) => [OP.constant, ...encode(value)];
var and = chain(OP.and);
var or = chain(OP.or);
var xor = chain(OP.xor);
var add = chain(OP.add);
var subtract = chain(OP.subtract);
var multiply = chain(OP.multiply);
var not = (word) => xor(word, constant(-1));
var popCount = (word) => [...word, OP.popCount];
function shift(word, bits) {
  if (Math.abs(bits) >= 64) return constant(0);
  return [...word, ...constant(Math.abs(bits)), bits < 0 ? OP.shiftRight : OP.shiftLeft];
}
function bit(number) {
  return [...constant(1), ...number, OP.shiftLeft];
}
function ifZero(test, then, otherwise) {
  return [...then, ...otherwise, ...test, OP.isZero, OP.select];
}
function least(a, b) {
  return [...a, ...b, ...a, ...b, OP.lessThan, OP.select];
}
var WasmFunction = class {
  #parameters;
  #code = [];
  #locals = 0;
  constructor(parameters) {
    this.#parameters = parameters;
  }
  /** Computes a value once, so that it can be used many times. */
  name(word) {
    const local = encode(this.#parameters + this.#locals++);
    this.#code.push(...word, OP.localSet, ...local);
    return [OP.localGet, ...local];
  }
  parameter(index) {
    return [OP.localGet, index, OP.widen];
  }
  /** Unlike `ifZero`, this branches, so `then` is computed only if `test` is not zero. */
  when(test, then, otherwise) {
    this.#code.push(...test, OP.isZero, OP.if, I64, ...otherwise, OP.else);
    const result = then();
    return this.name([...result, OP.end]);
  }
  load(parameter, offset2) {
    return this.name([OP.localGet, parameter, OP.load, ALIGNED, ...encode(offset2)]);
  }
  store(parameter, offset2, word) {
    this.#code.push(OP.localGet, parameter, ...word, OP.store, ALIGNED, ...encode(offset2));
  }
  /** The function returns the low 32 bits of `result`. */
  compile(result, memoryBytes) {
    const sized = (bytes) => [...encode(bytes.length), ...bytes];
    const text = (name) => sized([...new TextEncoder().encode(name)]);
    const body = [1, ...encode(this.#locals), I64, ...this.#code, ...result, OP.narrow, OP.end];
    const module = new WebAssembly.Module(Uint8Array.from([
      ...[0, 97, 115, 109, 1, 0, 0, 0],
      ...[1, ...sized([1, 96, ...sized(Array(this.#parameters).fill(I32)), 1, I32])],
      // Its type.
      ...[3, ...sized([1, 0])],
      // The function.
      ...[5, ...sized([1, 0, ...encode(Math.ceil(memoryBytes / 65536))])],
      // The memory.
      ...[7, ...sized([2, ...text("run"), 0, 0, ...text("memory"), 2, 0])],
      // The exports.
      ...[10, ...sized([1, ...sized(body)])]
      // The code.
    ]));
    const { run, memory } = new WebAssembly.Instance(module).exports;
    return { run, memory: memory.buffer };
  }
};

// src/games/connect/exact/kernel.ts
var MOVER = 0;
var TAKEN = 8;
var SAFE = 16;
var HASH = 24;
var THREATS = 32;
var FRAME_BYTES = 40;
var MOVER_CANNOT_WIN = 1 << 16;
var MOVER_LOSES = 1 << 17;
var OTHER_CANNOT_WIN = 1 << 18;
var FORCED = 1 << 19;
var TRAPPED = 1 << 20;
var LOSS_SHIFT = 21;
var FACT_SHIFT = 16;
var FACT_SETS = 32;
var MERIT = 65535;
var TIE_BITS = 5;
var CHECK_MIRROR = 1;
var CHECK_ROOM = 2;
var PARENT2 = 0;
var CHILD = 1;
var CELL = 2;
var CHECKS = 3;
var SCRAMBLER = 0x9e3779b97f4a7c15n;
function checksFor(discs, cells) {
  return (3 * discs <= cells ? CHECK_MIRROR : 0) | (2 * discs >= cells ? CHECK_ROOM : 0);
}
function fitsBitboard({ width, height }) {
  return width * (height + 1) <= 64;
}
function compileKernel(shape, memoryBytes) {
  const code = new WasmFunction(4);
  const bits = new Bitboards(shape, code);
  const { board: board2, bottom } = bits;
  const checking = (check, then, otherwise = constant(0)) => code.when(and(code.parameter(CHECKS), constant(check)), then, otherwise);
  const before = code.load(PARENT2, TAKEN);
  const parentMover = code.load(PARENT2, MOVER);
  const disc2 = code.name(and(bit(code.parameter(CELL)), board2));
  const taken = code.name(or(before, disc2));
  const mover = code.name(xor(parentMover, before));
  const other = code.name(or(parentMover, disc2));
  const empty = code.name(xor(board2, taken));
  const playable = code.name(and(add(taken, bottom), board2));
  const threats = code.name(and(bits.completing(other), empty));
  const urgent = code.name(and(playable, threats));
  const block = ifZero(and(urgent, subtract(urgent, constant(1))), urgent, constant(0));
  const safe = code.name(and(ifZero(urgent, playable, block), not(shift(threats, -1))));
  code.store(CHILD, SAFE, safe);
  code.store(CHILD, MOVER, mover);
  code.store(CHILD, TAKEN, taken);
  code.store(CHILD, THREATS, threats);
  const key = code.name(add(mover, taken));
  const plainKey = checking(CHECK_MIRROR, () => least(key, bits.mirrored(key)), key);
  code.store(CHILD, HASH, multiply(plainKey, constant(SCRAMBLER)));
  const swappable = bits.sentinelsAbove(and(threats, bits.firstOfPairs, not(playable)));
  const isOdd = code.name(and(popCount(xor(empty, swappable)), constant(1)));
  const answered = code.when(or(swappable, xor(isOdd, constant(1))), () => {
    const swapped = bits.columnsBelow(and(swappable, subtract(swappable, isOdd)));
    const answers = code.name(and(empty, not(or(xor(bits.firstOfPairs, swapped), playable))));
    const ends = code.name(or(and(threats, answers), bits.sentinels));
    const open = code.name(and(subtract(ends, bottom), not(ends)));
    const reachable = and(open, empty, not(answers));
    const loss = shift(add(popCount(and(empty, not(open))), constant(1)), -1);
    const lost = or(constant(MOVER_LOSES), shift(loss, LOSS_SHIFT));
    const held = ifZero(bits.lineStarts(or(other, answers)), constant(MOVER_CANNOT_WIN), lost);
    return ifZero(bits.lineStarts(or(mover, reachable)), held, constant(0));
  }, constant(0));
  const cramped = checking(CHECK_ROOM, () => or(
    ifZero(bits.lineStarts(or(mover, empty)), constant(MOVER_CANNOT_WIN), constant(0)),
    ifZero(bits.lineStarts(or(other, empty)), constant(OTHER_CANNOT_WIN), constant(0))
  ));
  const forced = or(
    ifZero(and(safe, subtract(safe, constant(1))), constant(FORCED), constant(0)),
    ifZero(safe, constant(TRAPPED), constant(0))
  );
  const useful = code.name(and(threats, not(shift(code.load(PARENT2, THREATS), 1))));
  const merit = add(shift(popCount(useful), 1), popCount(and(useful, shift(playable, 1))));
  return code.compile(or(answered, cramped, forced, shift(merit, TIE_BITS)), memoryBytes);
}
var Bitboards = class {
  board;
  bottom;
  sentinels;
  /** The rows that have an odd number of rows above them. */
  firstOfPairs;
  #shape;
  #code;
  /** The distance in bits between neighbours, for each way that a winning line fits. */
  #strides;
  constructor(shape, code) {
    const { width, height, connect: connect2 } = shape;
    const rows = (wanted) => {
      let bits = 0n;
      for (let bit2 = 0; bit2 < width * (height + 1); bit2++) {
        if (wanted(bit2 % (height + 1))) bits |= 1n << BigInt(bit2);
      }
      return constant(bits);
    };
    this.board = rows((row) => row < height);
    this.bottom = rows((row) => row === 0);
    this.sentinels = rows((row) => row === height);
    this.firstOfPairs = rows((row) => row < height && (height - row) % 2 === 0);
    this.#shape = shape;
    this.#code = code;
    this.#strides = [
      ...connect2 <= height ? [1] : [],
      ...connect2 <= width ? [height + 1] : [],
      ...connect2 <= Math.min(width, height) ? [height, height + 2] : []
    ];
  }
  /** The cells that would give `discs` a line. Some may be taken or off the board. */
  completing(discs) {
    const { connect: connect2 } = this.#shape;
    const found = this.#strides.flatMap((stride) => {
      const [before, after] = [stride, -stride].map((step) => {
        const runs = [constant(-1)];
        for (let n = 1; n < connect2; n++) {
          runs.push(this.#code.name(and(runs[n - 1], shift(discs, n * step))));
        }
        return runs;
      });
      if (stride === 1) return [before[connect2 - 1]];
      return before.map((run, n) => and(run, after[connect2 - 1 - n]));
    });
    return or(constant(0), ...found);
  }
  /** Not zero where a whole line lies within `cells`. */
  lineStarts(cells) {
    const named = this.#code.name(cells);
    const starts = this.#strides.map((stride) => {
      let runs = named;
      for (let length = 1; length < this.#shape.connect; length *= 2) {
        const more = Math.min(length, this.#shape.connect - length);
        runs = this.#code.name(and(runs, shift(runs, -more * stride)));
      }
      return runs;
    });
    return or(constant(0), ...starts);
  }
  /** The sentinel of each column that has one of `cells`. */
  sentinelsAbove(cells) {
    return this.#code.name(and(add(cells, this.board), this.sentinels));
  }
  columnsBelow(sentinels) {
    const named = this.#code.name(sentinels);
    return subtract(named, shift(named, -this.#shape.height));
  }
  mirrored(word) {
    const { width, height } = this.#shape;
    const columns = Array.from({ length: width }, (_, column) => {
      const bits = (1n << BigInt(height + 1)) - 1n << BigInt(column * (height + 1));
      return shift(and(word, constant(bits)), (width - 1 - 2 * column) * (height + 1));
    });
    return this.#code.name(or(constant(0), ...columns));
  }
};

// src/games/connect/exact/score_table.ts
var BIAS = 32;
var WORK_SHIFT = 12;
var MOST_WORK = 7;
var CHECK_SHIFT = 15;
var BYTES_PER_BUCKET = 16;
var BUSY_SHIFT = 20;
var BUSY_BYTES = 4 << 32 - BUSY_SHIFT;
var SMALLEST_TABLE_BITS = CHECK_SHIFT;
var UNBOUNDED = 63 << 6;
function zeroMask(word) {
  return ~(word | 0 - word) >> 31;
}
function lowerOf(bounds) {
  return (bounds & 63) - BIAS;
}
function upperOf(bounds) {
  return (bounds >> 6 & 63) - BIAS;
}
var ScoreTable = class _ScoreTable {
  isShared;
  #words;
  #busy;
  #shift;
  static bytesFor(bits) {
    return BYTES_PER_BUCKET * 2 ** bits + BUSY_BYTES;
  }
  /** Makes a table of `2 ** source` buckets, or one in given memory, sized by `bytesFor`. */
  constructor(source) {
    const memory = typeof source === "number" ? new ArrayBuffer(_ScoreTable.bytesFor(source)) : source;
    const bytes = memory.byteLength - BUSY_BYTES;
    this.#words = new Int32Array(memory, 0, bytes / 4);
    this.#busy = new Int32Array(memory, bytes);
    this.#shift = 1 + Math.clz32(bytes / BYTES_PER_BUCKET);
    this.isShared = !(memory instanceof ArrayBuffer);
  }
  /** Prefetches a bucket. Touching several in a row lets their cache misses overlap. */
  touch(high) {
    return this.#words[high >>> this.#shift << 2];
  }
  boundsOf(low, high) {
    const slot = high >>> this.#shift << 2;
    const first = this.#entryAt(slot, low, high);
    const either = first | this.#entryAt(slot + 2, low, high) & zeroMask(first);
    return either | UNBOUNDED & zeroMask(either);
  }
  /** A hash whose `high` is 0 is not kept, since callers look that up to mean no position. */
  store(low, high, lower, upper, nodes) {
    if (high === 0) return;
    const words = this.#words;
    let slot = high >>> this.#shift << 2;
    const work = Math.min(MOST_WORK, 33 - Math.clz32(nodes) >> 1);
    if (this.#entryAt(slot, low, high) === 0) {
      if (work < (words[slot + 1] >> WORK_SHIFT & MOST_WORK)) slot += 2;
      else {
        words[slot + 2] = words[slot];
        words[slot + 3] = words[slot + 1];
      }
    }
    const entry = high << CHECK_SHIFT | work << WORK_SHIFT | upper + BIAS << 6 | lower + BIAS;
    words[slot] = low ^ entry;
    words[slot + 1] = entry;
  }
  /** The entry in a slot if it is the position's, and otherwise 0, which no stored one is. */
  #entryAt(slot, low, high) {
    const entry = this.#words[slot + 1];
    return entry & zeroMask(this.#words[slot] ^ entry ^ low | (entry ^ high << CHECK_SHIFT) >> CHECK_SHIFT);
  }
  /** Whether another thread seems to be searching a position. A wrong answer only costs time. */
  isBusy(low) {
    return this.#busy[low >>> BUSY_SHIFT] === low;
  }
  setBusy(low, isBusy) {
    this.#busy[low >>> BUSY_SHIFT] = isBusy ? low : 0;
  }
};

// src/games/connect/exact/exact_solver.ts
var { FACT_SETS: FACT_SETS2, FACT_SHIFT: FACT_SHIFT2, FORCED: FORCED2, FRAME_BYTES: FRAME_BYTES2, HASH: HASH2, LOSS_SHIFT: LOSS_SHIFT2, MERIT: MERIT2, SAFE: SAFE2 } = kernel_exports;
var OutOfBudget = class extends Error {
};
function withinBudget(work) {
  try {
    return work();
  } catch (error2) {
    if (error2 instanceof OutOfBudget) return void 0;
    throw error2;
  }
}
var ENDGAME_CELLS = 20;
var CELLS_WORTH_SHARING = 25;
var SHORT_GAME_DISCS = 12;
var LEAST_EARLY_SCORE = 9;
var NODES_BETWEEN_CHECKS = 1024;
var ExactSolver = class {
  #width;
  #cellCount;
  #play;
  #words;
  #opening;
  #endgame = new ScoreTable(SMALLEST_TABLE_BITS);
  /** For each bit of a bitboard, how near its column is to the centre. */
  #centrality;
  /** For each number of discs, the kernel's checks that are worth their time. */
  #checks;
  /** `plainBounds` for each number of discs and each set of facts. */
  #plainBounds;
  /** What the kernel returned for each frame. */
  #facts;
  /** Each depth's frames, in the order in which to search them. */
  #order;
  /** With more discs than this, a position is too little work to share out. */
  #mostDiscsShared;
  /** The searches under way that another thread may finish first. */
  #watched = [];
  #budget;
  #nodes = 0;
  /** The child that last reached its target. */
  #reaching = 0;
  /** Keeps the reads of `touch` from being optimised away. */
  #sink = 0;
  constructor(shape, table) {
    const { width, height } = shape;
    const cells = width * height;
    const depths = cells + 2;
    const frames = width * depths;
    const { run, memory } = compileKernel(shape, frames * FRAME_BYTES2);
    this.#width = width;
    this.#cellCount = cells;
    this.#play = run;
    this.#words = new Int32Array(memory);
    this.#opening = table;
    this.#mostDiscsShared = table.isShared ? cells - CELLS_WORTH_SHARING : -1;
    const columns = centreFirst([...Array(width).keys()], width).reverse();
    this.#centrality = new Int32Array(64).map(
      (_, cell) => columns.indexOf(Math.floor(cell / (height + 1)))
    );
    this.#checks = new Int32Array(depths).map((_, discs) => checksFor(discs, cells));
    this.#plainBounds = new Int32Array(FACT_SETS2 * depths).map(
      (_, i) => plainBounds(i % FACT_SETS2 << FACT_SHIFT2, cells - Math.floor(i / FACT_SETS2))
    );
    this.#facts = new Int32Array(frames);
    this.#order = new Int32Array(frames);
  }
  /**
   * The score of an unfinished game, clamped to the range from `least` to `most`. A narrow range is
   * quicker: -1 to 1 tells only who wins.
   *
   * @throws {OutOfBudget}
   */
  score(position, budget, least2 = -Infinity, most = Infinity) {
    const { discs } = position;
    if (position.winningColumns(position.mover).length > 0) {
      return clamp(winScore(position, discs), least2, most);
    }
    this.#budget = budget;
    const root = this.#load(position);
    let lower = clamp(-winScore(position, discs + 1), least2, most);
    let upper = clamp(winScore(position, discs + 2), least2, most);
    while (lower < upper) {
      const target = nextTarget(lower, upper, this.#cellCount - discs);
      const bound = this.#search(root, discs, target);
      if (bound >= target) lower = Math.min(bound, upper);
      else upper = Math.max(bound, lower);
    }
    return lower || 0;
  }
  /**
   * A column that keeps the score at `target` or above, if there is one that does not lose at once.
   *
   * @throws {OutOfBudget}
   */
  moveReaching(position, target, budget) {
    const [win] = position.winningColumns(position.mover);
    if (win !== void 0) return win;
    this.#budget = budget;
    const root = this.#load(position);
    const first = root + this.#width;
    const end = this.#playSafeMoves(root, first, position.discs + 1);
    if (this.#searchChildren(first, end, position.discs + 1, target) < target) return void 0;
    const memory = new DataView(this.#words.buffer);
    const takenIn = (frame) => memory.getBigUint64(addressOf(frame) + TAKEN, true);
    const cell = (takenIn(this.#reaching) ^ takenIn(root)).toString(2).length - 1;
    return Math.floor(cell / (position.height + 1));
  }
  /**
   * Writes the position into a frame, and returns the frame. The kernel can only make moves, so
   * this gives it the board with the other side to move, and has it pass by playing outside the
   * board.
   */
  #load(position) {
    const { width, height } = position;
    let [taken, waiting] = [0n, 0n];
    position.cells.forEach((disc2, cell) => {
      const bit2 = 1n << BigInt(cell % width * (height + 1) + height - 1 - Math.floor(cell / width));
      if (disc2 !== FLOOR) taken |= bit2;
      if (disc2 !== FLOOR && disc2 !== position.mover) waiting |= bit2;
    });
    const root = position.discs * width;
    const scratch2 = addressOf(root + width);
    const memory = new DataView(this.#words.buffer);
    memory.setBigUint64(scratch2 + MOVER, waiting, true);
    memory.setBigUint64(scratch2 + TAKEN, taken, true);
    this.#facts[root] = this.#play(scratch2, addressOf(root), height, this.#checks[position.discs]);
    return root;
  }
  /**
   * Whether a frame's score reaches `target`. Returns a lower bound that does, or an upper bound
   * that does not. The mover must have no win in one move.
   */
  #search(frame, discs, target) {
    const known = this.#bounds(frame, discs);
    const lower = known << 16 >> 16;
    const upper = known >> 16;
    if (lower >= target) return lower;
    if (upper < target) return upper;
    this.#nodes = this.#nodes + 1 | 0;
    if ((this.#nodes & NODES_BETWEEN_CHECKS - 1) === 0) this.#checkIn();
    const startNodes = this.#nodes;
    const first = (discs + 1) * this.#width;
    const end = this.#playSafeMoves(frame, first, discs + 1);
    if (end === first + 1) return 0 - this.#search(first, discs + 1, 1 - target);
    const bound = this.#searchChildren(first, end, discs + 1, target);
    const hash = addressOf(frame) + HASH2 >> 2;
    const reached = bound >= target;
    const nodes = this.#nodes - startNodes | 0;
    this.#tableFor(discs).store(
      this.#words[hash],
      this.#words[hash + 1],
      reached ? bound : lower,
      reached ? upper : bound,
      nodes
    );
    return bound;
  }
  /** Fills in the frames from `first` on, and returns the one after the last. */
  #playSafeMoves(frame, first, discs) {
    const words = this.#words;
    const parent = addressOf(frame);
    const facts = this.#facts;
    const checks = this.#checks[discs];
    let end = first;
    let low = words[parent + SAFE2 >> 2];
    let high = words[parent + SAFE2 + 4 >> 2];
    while ((low | high) !== 0) {
      const inHigh = zeroMask(low);
      const word = low | high & inHigh;
      const lowest = word & -word;
      const cell = 31 - Math.clz32(lowest) + (32 & inHigh);
      low &= ~lowest | inHigh;
      high &= ~(lowest & inHigh);
      facts[end] = this.#play(parent, addressOf(end), cell, checks) | this.#centrality[cell];
      end++;
    }
    const table = this.#opening;
    for (let child = first; this.#tableFor(discs) === table && child < end; child++) {
      this.#sink ^= table.touch(this.#placeOf(child)) & 1;
    }
    return end;
  }
  /**
   * The high word of a frame's hash, which picks its bucket. A position with a forced move is never
   * stored, so it gets 0, which finds nothing and costs no cache miss.
   */
  #placeOf(frame) {
    return this.#words[addressOf(frame) + HASH2 + 4 >> 2] & zeroMask(this.#facts[frame] & FORCED2);
  }
  #searchChildren(first, end, discs, target) {
    const order = this.#order;
    const facts = this.#facts;
    let best = -64;
    let open = first;
    for (let child = first; child < end; child++) {
      const known = this.#bounds(child, discs);
      const atLeast = 0 - (known >> 16);
      const atMost = 0 - (known << 16 >> 16);
      if (atLeast >= target) {
        this.#reaching = child;
        return atLeast;
      }
      if (atMost < target) {
        if (atMost > best) best = atMost;
        continue;
      }
      let place = open++;
      for (; place > first && (facts[order[place - 1]] & MERIT2) < (facts[child] & MERIT2); place--) {
        order[place] = order[place - 1];
      }
      order[place] = child;
    }
    if (discs <= this.#mostDiscsShared) return this.#searchShared(first, open, discs, target, best);
    for (let i = first; i < open; i++) {
      const bound = 0 - this.#search(order[i], discs, 1 - target);
      if (bound >= target) {
        this.#reaching = order[i];
        return bound;
      }
      if (bound > best) best = bound;
    }
    return best;
  }
  /**
   * Searches the children while other threads search the same tree, as in ABDADA. Every thread
   * takes the first child, since it usually gives a cutoff. A later child that another thread is
   * busy with is put off until last, by when its answer is usually in the table.
   */
  #searchShared(first, open, discs, target, best) {
    const table = this.#opening;
    const children = [...this.#order.subarray(first, open)];
    for (const [i, child] of children.entries()) {
      const low = this.#words[addressOf(child) + HASH2 >> 2];
      if (i > 0 && i < open - first && table.isBusy(low)) {
        children.push(child);
        continue;
      }
      const bound = 0 - this.#searchWatched({ frame: child, discs, target: 1 - target }, low);
      if (bound >= target) {
        this.#reaching = child;
        return bound;
      }
      best = Math.max(best, bound);
    }
    return best;
  }
  /** `#search`, but it ends early if another thread settles the same question first. */
  #searchWatched(question, low) {
    const { frame, discs, target } = question;
    this.#opening.setBusy(low, true);
    this.#watched.push(question);
    try {
      for (; ; ) {
        try {
          return this.#search(frame, discs, target);
        } catch (thrown) {
          if (thrown !== question) throw thrown;
        }
      }
    } finally {
      this.#watched.pop();
      this.#opening.setBusy(low, false);
    }
  }
  /** Unwinds the search if the budget has run out, or another thread has answered a question. */
  #checkIn() {
    if (!this.#budget?.spend(NODES_BETWEEN_CHECKS)) throw new OutOfBudget();
    for (const question of this.#watched) {
      const known = this.#bounds(question.frame, question.discs);
      if (known << 16 >> 16 >= question.target || known >> 16 < question.target) throw question;
    }
  }
  /** The endgame has a table of its own, small enough to stay in a core's own cache. */
  #tableFor(discs) {
    return this.#cellCount - discs > ENDGAME_CELLS ? this.#opening : this.#endgame;
  }
  /** The bounds on a frame's score that are known without searching, as `packed` gives them. */
  #bounds(frame, discs) {
    const facts = this.#facts[frame];
    const plain = this.#plainBounds[discs * FACT_SETS2 + (facts >> FACT_SHIFT2 & FACT_SETS2 - 1)];
    const stored = this.#tableFor(discs).boundsOf(
      this.#words[addressOf(frame) + HASH2 >> 2],
      this.#placeOf(frame)
    );
    const loss = facts >> LOSS_SHIFT2;
    const leastLoss = larger(0 - (plain >> 16), loss | -64 & zeroMask(loss));
    return packed(
      larger(plain << 16 >> 16, lowerOf(stored)),
      0 - larger(leastLoss, 0 - upperOf(stored))
    );
  }
};
function larger(a, b) {
  return a - (a - b & a - b >> 31);
}
function plainBounds(facts, left) {
  if (facts & TRAPPED) return packed(0 - (left >> 1), 0 - (left >> 1));
  if (left <= 2) return packed(0, 0);
  const lower = facts & OTHER_CANNOT_WIN ? 0 : 0 - (left - 2 >> 1);
  return packed(
    lower,
    facts & MOVER_LOSES ? -1 : facts & MOVER_CANNOT_WIN ? 0 : left - 1 >> 1
  );
}
function addressOf(frame) {
  return frame * FRAME_BYTES2;
}
function packed(lower, upper) {
  return upper << 16 | lower & 65535;
}
function nextTarget(lower, upper, left) {
  let win = Math.max(1, left - SHORT_GAME_DISCS >> 1);
  do {
    for (const target of [win, 1 - win]) if (lower < target && target <= upper) return target;
    win -= 2;
  } while (win >= LEAST_EARLY_SCORE);
  return clamp(1, lower + 1, upper);
}

// src/games/connect/lookahead.ts
var PROVED = 2 ** 24;
var INFINITE = 2 ** 40;
var Lookahead = class {
  #position;
  #budget;
  #lines;
  /** The cell on which a disc would land in each column. Negative for a full one. */
  #landings;
  /** A node of a large board or a long line is more work, and counts as more states. */
  #statesPerNode;
  #discs;
  #breadth = Infinity;
  constructor(position, budget) {
    this.#position = position;
    this.#budget = budget;
    this.#lines = new LineCounts(position);
    this.#landings = new Int32Array(position.width).map((_, column) => position.landing(column));
    this.#discs = position.discs;
    this.#statesPerNode = 1 + (position.connect * (8 + position.width) >> 5);
  }
  /**
   * The best of `columns`. Below the root, only the `breadth` most promising moves are searched.
   * `noise` is a small bonus for each column, which decides between moves that look about as good.
   */
  choose(columns, breadth = Infinity, noise = []) {
    const { cells, discs, width } = this.#position;
    const side = discs % 2;
    const win = columns.find((column) => this.#lines.wins(this.#landings[column], side));
    if (win !== void 0) return { column: win, score: winScore(this.#position, discs) };
    this.#breadth = breadth;
    let order = this.#promising([...columns], side);
    for (let depth = 0; ; depth++) {
      let best = { column: order[0], value: -INFINITE };
      for (const column of order) {
        const bonus = noise[column] ?? 0;
        const value = bonus + this.#valueOf(column, depth, best.value - bonus, INFINITE);
        if (this.#budget.stoppedBy) return { column: best.column };
        if (value > best.value) best = { column, value };
      }
      const score = Math.round(best.value / PROVED) || 0;
      if (score !== 0 || discs + depth + 1 >= cells.length) {
        return { column: best.column, score: breadth >= width ? score : void 0 };
      }
      order = [best.column, ...order.filter((column) => column !== best.column)];
    }
  }
  /** The value of a move, to the side that makes it. It must not be a win at once. */
  #valueOf(column, depth, alpha, beta) {
    const cell = this.#landings[column];
    const side = this.#discs++ % 2;
    this.#landings[column] = cell - this.#position.width;
    this.#lines.change(cell, side, 1);
    const value = -this.#search(depth, -beta, -alpha);
    this.#lines.change(cell, side, -1);
    this.#landings[column] = cell;
    this.#discs--;
    return value;
  }
  #search(depth, alpha, beta) {
    const position = this.#position;
    const lines = this.#lines;
    const side = this.#discs % 2;
    if (this.#discs === position.cells.length || !this.#budget.spend(this.#statesPerNode)) return 0;
    let safe = [];
    const blocks = [];
    for (let column = 0; column < position.width; column++) {
      const cell = this.#landings[column];
      if (cell < 0) continue;
      if (lines.wins(cell, side)) return PROVED * winScore(position, this.#discs);
      if (lines.wins(cell, 1 - side)) blocks.push(column);
      if (cell < position.width || !lines.wins(cell - position.width, 1 - side)) safe.push(column);
    }
    if (blocks.length > 0) safe = blocks.length === 1 && safe.includes(blocks[0]) ? blocks : [];
    if (safe.length === 0) return -PROVED * winScore(position, this.#discs + 1);
    if (depth === 0) return side === 0 ? lines.balance : -lines.balance;
    let best = -INFINITE;
    for (const column of this.#promising(safe, side).slice(0, this.#breadth)) {
      best = Math.max(best, this.#valueOf(column, depth - 1, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }
  #promising(columns, side) {
    const gains = [];
    for (const column of columns) gains[column] = this.#lines.gain(this.#landings[column], side);
    return columns.sort((a, b) => gains[b] - gains[a]);
  }
};
var NEARLY = [0, 24, 6];
var WELL_PLACED_THREAT = 50;
var LineCounts = class {
  /** How much better X stands than O. */
  balance = 0;
  #connect;
  /** The lines through `cell` are `#lines[#starts[cell]]` up to `#lines[#starts[cell + 1]]`. */
  #starts;
  #lines;
  /** Indexed by `2 * line + side`. */
  #discs;
  /** The sum of a line's empty cells, which is the cell itself when only one is left. */
  #gaps;
  /** Indexed by `2 * cell + side`: how many lines a disc there would complete. */
  #threats;
  /** The value of an unblocked line, by the number of discs in it. */
  #worth;
  /** For each cell, the side whose threats are well placed in its row. */
  #rowSides;
  constructor(position) {
    const { width, height, connect: connect2, cells } = position;
    const through = Array.from(cells, () => []);
    const gaps = [];
    for (let cell = 0; cell < cells.length; cell++) {
      for (const [dx, dy] of AXES) {
        const { x, y } = pointAt(cell, width);
        if (!isInside(position, x + (connect2 - 1) * dx, y + (connect2 - 1) * dy)) continue;
        const members = Array.from({ length: connect2 }, (_, i) => cell + i * (dy * width + dx));
        for (const member of members) through[member].push(gaps.length);
        gaps.push(members.reduce((sum, member) => sum + member));
      }
    }
    this.#connect = connect2;
    this.#lines = Int32Array.from(through.flat());
    this.#starts = new Int32Array(cells.length + 1);
    through.forEach(({ length }, cell) => this.#starts[cell + 1] = this.#starts[cell] + length);
    this.#discs = new Uint8Array(2 * gaps.length);
    this.#gaps = Int32Array.from(gaps);
    this.#threats = new Uint16Array(2 * cells.length);
    this.#worth = new Int32Array(connect2 + 2).map(
      (_, discs) => discs && discs + (NEARLY[connect2 - discs] ?? 0)
    );
    this.#rowSides = cells.map((_, cell) => (height - 1 - (cell / width | 0)) % 2);
    gaps.forEach((_, line) => this.#account(line, 1));
    cells.forEach((disc2, cell) => disc2 !== FLOOR && this.change(cell, disc2 === X ? 0 : 1, 1));
  }
  /** Adds a disc, or with -1 takes it back. */
  change(cell, side, by) {
    for (let i = this.#starts[cell]; i < this.#starts[cell + 1]; i++) {
      const line = this.#lines[i];
      this.#account(line, -1);
      this.#discs[2 * line + side] += by;
      this.#gaps[line] -= by * cell;
      this.#account(line, 1);
    }
  }
  wins(cell, side) {
    return this.#threats[2 * cell + side] > 0;
  }
  /** How much a disc would add to one side's lines and take from the other's. */
  gain(cell, side) {
    let gain = 0;
    for (let i = this.#starts[cell]; i < this.#starts[cell + 1]; i++) {
      const own = this.#discs[2 * this.#lines[i] + side];
      const other = this.#discs[2 * this.#lines[i] + 1 - side];
      if (other === 0) gain += this.#worth[own + 1] - this.#worth[own];
      else if (own === 0) gain += this.#worth[other];
    }
    return gain;
  }
  /** Adds a line's share of the balance and the threats, or with -1 removes it. */
  #account(line, by) {
    for (let side = 0; side < 2; side++) {
      if (this.#discs[2 * line + 1 - side] > 0) continue;
      const discs = this.#discs[2 * line + side];
      let worth = this.#worth[discs];
      if (discs === this.#connect - 1) {
        const gap = this.#gaps[line];
        this.#threats[2 * gap + side] += by;
        if (this.#rowSides[gap] === side) worth += WELL_PLACED_THREAT;
      }
      this.balance += (side === 0 ? by : -by) * worth;
    }
  }
};

// src/games/connect/pairing.ts
var TALLEST = 8;
var MOST_PLIES = 3;
function isDrawByPairing(position, budget) {
  if (position.height >= position.connect || position.height > TALLEST) return false;
  const pairs = new PairGame(position.height);
  return [X, O].every((attacker) => {
    const holds = (plies) => {
      if (position.isOver) return position.status() === "draw" || position.mover === attacker;
      if (position.mover === attacker && hasPairing(position, pairs)) return true;
      if (plies === 0 || !budget.spend(position.cells.length)) return false;
      const holdsAfter = (column) => position.after(column, () => holds(plies - 1));
      const columns = position.openColumns();
      return position.mover === attacker ? columns.every(holdsAfter) : columns.some(holdsAfter);
    };
    return [...Array(MOST_PLIES + 1).keys()].some(holds);
  });
}
function hasPairing(position, pairs) {
  const { width, height, connect: connect2, heights, mover } = position;
  const rowsWhere = (x, test) => {
    let rows = 0;
    for (let row = 0; row < height; row++) {
      rows |= Number(test(position.cell(x, height - 1 - row))) << row;
    }
    return rows;
  };
  const columns = [...heights.keys()];
  const owned = columns.map((x) => rowsWhere(x, (cell) => cell === mover));
  const open = columns.map((x) => owned[x] | rowsWhere(x, (cell) => cell === FLOOR));
  const live = columns.map(
    (x) => x + connect2 > width ? 0 : open.slice(x, x + connect2).reduce((a, b) => a & b)
  );
  const isOdd = (position.cells.length - position.discs) % 2 === 1;
  const known = /* @__PURE__ */ new Map();
  const pairFrom = (x, covered, oddPairs) => {
    if (live.slice(covered, Math.max(0, x + 2 - connect2)).some(Boolean) || oddPairs > Number(isOdd)) return false;
    if (x >= width) return !live.slice(covered).some(Boolean);
    const key = `${x} ${covered} ${oddPairs}`;
    let found = known.get(key);
    if (found === void 0) {
      const rows = live.slice(Math.max(covered, x + 2 - connect2), x + 1).reduce((a, b) => a | b, 0);
      found = x + 1 < width && pairs.isSafe(
        [heights[x], heights[x + 1], owned[x] & rows, owned[x + 1] & rows, rows],
        isOdd
      ) && pairFrom(x + 2, x + 1, oddPairs + (heights[x] + heights[x + 1]) % 2) || pairFrom(x + 1, covered, oddPairs);
      known.set(key, found);
    }
    return found;
  };
  return pairFrom(0, 0, 0);
}
function isLost([, , ownsLeft, ownsRight]) {
  return (ownsLeft & ownsRight) !== 0;
}
var PairGame = class {
  #height;
  #known = /* @__PURE__ */ new Map();
  constructor(height) {
    this.#height = height;
  }
  /**
   * Whether the defender holds the pair with the attacker to move. With `mayLead`, the defender
   * must also hold it when moving first, whenever it has an even number of discs.
   */
  isSafe(pair, mayLead) {
    const key = `${pair} ${mayLead}`;
    let safe = this.#known.get(key);
    if (safe === void 0) {
      const mustLead = mayLead && (pair[0] + pair[1]) % 2 === 0;
      safe = !isLost(pair) && (!mustLead || this.#hasAnswer(pair, mayLead)) && this.#after(pair, 1).every((next) => !isLost(next) && this.#hasAnswer(next, mayLead));
      this.#known.set(key, safe);
    }
    return safe;
  }
  #hasAnswer(pair, mayLead) {
    const answers = this.#after(pair, 0);
    return answers.length === 0 || answers.some((next) => this.isSafe(next, mayLead));
  }
  /** The pair after each move in it. `disc` is 1 for the attacker's. */
  #after([left, right, ownsLeft, ownsRight, rows], disc2) {
    const next = [];
    if (left < this.#height) {
      next.push([left + 1, right, ownsLeft | disc2 << left & rows, ownsRight, rows]);
    }
    if (right < this.#height) {
      next.push([left, right + 1, ownsLeft, ownsRight | disc2 << right & rows, rows]);
    }
    return next;
  }
};

// src/games/connect/solver.ts
var STATES_FOR_PAIRING = 2e5;
var Scorer = class {
  #exact;
  constructor(shape, table) {
    this.#exact = fitsBitboard(shape) ? new ExactSolver(shape, table) : void 0;
  }
  /** For an unfinished game. */
  score(position, budget, weak = false) {
    const most = weak ? 1 : Infinity;
    const score = knownScore(position, budget) ?? (this.#exact ? withinBudget(() => this.#exact?.score(position, budget, -most, most)) : new Lookahead(position, budget).choose(columnsToTry(position)).score);
    return score && clamp(score, -most, most);
  }
  /** What the side to move gets by playing in an open column. */
  scoreOfColumn(position, column, budget, weak = false) {
    const win = weak ? 1 : winScore(position, position.discs);
    return position.after(column, (next) => {
      if (next.isOver) return next.status() === "draw" ? 0 : win;
      const reply = this.score(next, budget, weak);
      return reply && -reply;
    });
  }
  /** The best column. Without a score, it is only a guess. */
  choose(position, budget) {
    const columns = columnsToTry(position);
    const known = knownScore(position, budget);
    if (known !== void 0) {
      const column = columns.find(
        (column2) => position.after(column2, (next) => next.isOver || knownScore(next, budget) === -known)
      );
      if (column !== void 0) return { column, score: known };
    }
    const exact = this.#exact;
    if (!exact) return new Lookahead(position, budget).choose(columns);
    return withinBudget(() => {
      const score = known ?? exact.score(position, budget);
      return { column: exact.moveReaching(position, score, budget) ?? columns[0], score };
    }) ?? { column: columns[0] };
  }
};
function knownScore(position, budget) {
  if (position.height >= position.connect) return openingScore(position);
  return isDrawByPairing(position, budget.part(1, STATES_FOR_PAIRING)) ? 0 : void 0;
}
function columnsToTry(position) {
  return centreFirst(soundColumns(position), position.width);
}
var LARGEST_TABLE_BITS = 22;
var solver2 = {
  solve(position, _goal, budget) {
    const status = position.status();
    if (status !== "unfinished") {
      return { status: status === "draw" ? "draw" : "loss", reason: "the game is already over" };
    }
    const table = tableFor(position, budget);
    if (!table) return { status: "unknown" };
    const { column, score } = new Scorer(position, table).choose(position, budget);
    if (score === void 0) return { status: "unknown" };
    return { status: score > 0 ? "win" : score < 0 ? "loss" : "draw", score, moves: [column] };
  }
};
function tableFor(position, budget) {
  const empty = fitsBitboard(position) ? position.cells.length - position.discs : 0;
  let bits = clamp(empty - 8, SMALLEST_TABLE_BITS, LARGEST_TABLE_BITS);
  while (bits > SMALLEST_TABLE_BITS && 2 * ScoreTable.bytesFor(bits) > budget.bytesLeft) bits--;
  return budget.reserve(ScoreTable.bytesFor(bits)) ? new ScoreTable(bits) : void 0;
}

// src/search/racer.ts
var NONE = 2 ** 31 - 1;
var BEST = 0;
var LAST_ROUND = 1;
var TURNS = 2;
function racePlaces(size) {
  const memory = new (size > 1 ? SharedArrayBuffer : ArrayBuffer)(4 * (TURNS + size));
  new Int32Array(memory)[BEST] = NONE;
  return Array.from({ length: size }, (_, index) => ({ index, size, memory }));
}
var Racer = class {
  index;
  size;
  #words;
  #finish = NONE;
  #hasTheAnswer;
  constructor({ index, size, memory }) {
    this.index = index;
    this.size = size;
    this.#words = new Int32Array(memory);
  }
  /** Announces this thread's next turn. Returns false if a lane has won in an earlier one. */
  begin(turn, round) {
    const words = this.#words;
    Atomics.store(words, TURNS + this.index, turn);
    for (let last; (last = Atomics.load(words, LAST_ROUND)) < round; ) {
      Atomics.compareExchange(words, LAST_ROUND, last, round);
    }
    return turn < Atomics.load(words, BEST);
  }
  finish(turn) {
    const words = this.#words;
    this.#finish = turn;
    for (let best; (best = Atomics.load(words, BEST)) > turn; ) {
      Atomics.compareExchange(words, BEST, best, turn);
    }
  }
  get lastRound() {
    return Atomics.load(this.#words, LAST_ROUND);
  }
  /**
   * Ends this thread's part in the race, and tells whether it is the one to give the answer: the
   * winner, or with no winner the first. It waits until no other can still change that.
   */
  hasTheAnswer() {
    const words = this.#words;
    Atomics.store(words, TURNS + this.index, NONE);
    const mayBe = () => Atomics.load(words, BEST) === this.#finish && (this.#finish < NONE || this.index === 0);
    for (let other = 0; other < this.size && this.#hasTheAnswer === void 0; other++) {
      for (let turn; mayBe() && (turn = Atomics.load(words, TURNS + other)) < this.#finish; ) {
        Atomics.wait(words, TURNS + other, turn, 1);
      }
    }
    return this.#hasTheAnswer ??= mayBe();
  }
};

// src/search/race.ts
var STATES_PER_SHARE = 5e4;
function race(lanes, budget, states = Infinity) {
  const racer = budget.racer ?? new Racer(racePlaces(1)[0]);
  const total = sumOf(lanes, ({ share }) => share);
  const members = shareOut(lanes, racer.size);
  let running = lanes.map((lane, index) => ({
    ...lane,
    index,
    part: budget.part(lane.share / total),
    run: void 0
  })).filter(({ index }) => members[index] === racer.index);
  const parts = running.map(({ part }) => part);
  let verdict;
  const rounds = Math.ceil(states / total / STATES_PER_SHARE);
  let round = 0;
  while (running.length > 0 && !verdict && round < rounds && budget.mayGoOn()) {
    round++;
    running = running.filter((lane) => {
      const turn = round * lanes.length + lane.index;
      if (verdict || !racer.begin(turn, round)) return false;
      lane.run ??= lane.start(lane.part);
      const result = lane.run(round * lane.share * STATES_PER_SHARE);
      if (result && result.status !== "unknown") {
        verdict = result;
        racer.finish(turn);
      }
      return !result && !lane.part.stoppedBy;
    });
  }
  for (const part of parts) part.freeAll();
  if (!racer.hasTheAnswer()) return { status: "unknown" };
  budget.countParts((verdict ? round - 1 : racer.lastRound) * total * STATES_PER_SHARE);
  if (!verdict && racer.lastRound < rounds) budget.refuseMemory();
  return verdict ?? { status: "unknown" };
}
function shareOut(lanes, threads) {
  const loads = Array(threads).fill(0);
  return lanes.map(({ share }) => {
    const thread = loads.indexOf(Math.min(...loads));
    loads[thread] += share;
    return thread;
  });
}
function repeating(budget, attempt) {
  return (until) => {
    let verdict;
    while (!verdict && budget.states < until && !budget.stoppedBy) verdict = attempt();
    return verdict;
  };
}
var TURNS_AT_A_TIME = 200;
function runnerOf(search2, budget, provesPushes) {
  return repeating(budget, () => verdictOf(search2, search2.run(TURNS_AT_A_TIME), provesPushes));
}
function verdictOf(search2, progress, fewestPushes = false) {
  if (progress === "solved") {
    return { status: "solved", pushes: search2.pushesTo(search2.best), fewestPushes };
  }
  return progress === "exhausted" ? { status: "unsolvable" } : void 0;
}

// src/search/puzzle.ts
var LARGEST_GROUP = 32;
function boxCountOf({ boxes }) {
  return boxes[0].length + boxes[1].length;
}
function furnish({ rules, room: room2, boxes }) {
  const cells = room2.cells.slice();
  boxes.forEach((own, kind) => own.forEach((cell) => cells[cell] = rules.kinds[kind]));
  return cells;
}
function endOfPush({ pushesLines }, cells, box, step) {
  let end = box + step;
  while (pushesLines && cells[end] === cells[box]) end += step;
  return cells[end] === EMPTY ? end : -1;
}
var GROUP = new Int32Array(LARGEST_GROUP);
function moveBox(puzzle, cells, box, end) {
  cells[end] = cells[box];
  cells[box] = EMPTY;
  return puzzle.rules.vanish(cells, puzzle.room.width, end, GROUP);
}
function tryPushes(puzzle, cells, box, look) {
  const { rules, room: { steps, walker } } = puzzle, content = cells[box];
  for (const step of steps) {
    const end = walker.distance(box - step) < 0 ? -1 : endOfPush(rules, cells, box, step);
    if (end < 0) continue;
    const vanished = moveBox(puzzle, cells, box, end);
    look(end, step, vanished);
    for (let i = 0; i < vanished; i++) cells[GROUP[i]] = content;
    cells[end] = EMPTY;
    cells[box] = content;
  }
}

// src/search/push_search.ts
var DEAD = -1;
var NO_BOUND = 2 ** 30;
var BLIND = { estimate: () => 0 };
function weighted(heuristic, weight) {
  return {
    deadCells: heuristic.deadCells,
    estimate: (boxes, first, count, moved, cells, player) => Math.max(DEAD, weight * heuristic.estimate(boxes, first, count, moved, cells, player))
  };
}
var HASH3 = 0;
var NEWEST_NODE = 1;
var FIRST_COUNT = 2;
var SECOND_COUNT = 3;
var FIRST_ESTIMATE = 4;
var SECOND_ESTIMATE = 5;
var BOXES = 6;
var Layouts = class extends IndexedRecords {
  firstSlots;
  #first;
  #second;
  constructor({ rules, boxes }, budget) {
    super(BOXES + boxes[0].length + boxes[1].length, budget);
    [this.#first, this.#second] = rules.kinds;
    this.firstSlots = boxes[0].length;
  }
  isOn(layout, cells, boxCount) {
    const { data } = this;
    const firsts = data[layout + FIRST_COUNT];
    const seconds = data[layout + SECOND_COUNT];
    if (firsts + seconds !== boxCount) return false;
    const firstStart = layout + BOXES;
    const secondStart = firstStart + this.firstSlots;
    for (let i = 0; i < firsts; i++) if (cells[data[firstStart + i]] !== this.#first) return false;
    for (let i = 0; i < seconds; i++) {
      if (cells[data[secondStart + i]] !== this.#second) return false;
    }
    return true;
  }
  /** The offset of the record after the last, in which the next layout can be drafted. */
  get draft() {
    return this.count * this.stride;
  }
  /** Keeps the draft. */
  add(hash) {
    this.data[this.draft + HASH3] = hash;
    this.data[this.draft + NEWEST_NODE] = -1;
    return super.add(hash);
  }
  /** Writes a layout's boxes on a board, as `first` and `second`. */
  paint(layout, cells, first, second) {
    const { data } = this;
    const firstStart = layout + BOXES;
    const secondStart = firstStart + this.firstSlots;
    for (let i = data[layout + FIRST_COUNT] - 1; i >= 0; i--) cells[data[firstStart + i]] = first;
    for (let i = data[layout + SECOND_COUNT] - 1; i >= 0; i--) {
      cells[data[secondStart + i]] = second;
    }
  }
};
var LAYOUT = 0;
var PLAYER2 = 1;
var COST = 2;
var PARENT3 = 3;
var SIBLING = 4;
var FLAGS = 5;
var NODE2 = 6;
var EXPANDED = 4;
var DOMINATED = 8;
var CELLS_PER_STATE = 64;
var MANY_BOXES = 12;
var PushSearch = class {
  /** The node with the fewest boxes so far, and their number; with `boxesStay`, its estimate. */
  best = 0;
  fewestBoxes;
  #strategy;
  #budget;
  #rules;
  #room;
  #cells;
  #layouts;
  #nodes;
  #queue;
  #group = new Int32Array(LARGEST_GROUP);
  #bound;
  constructor(puzzle, strategy, budget) {
    const { rules, room: room2, boxes, player } = puzzle;
    this.#strategy = strategy;
    this.#budget = budget;
    this.#rules = rules;
    this.#room = room2;
    this.#cells = budget.allocate(Uint8Array, room2.cells.length) ?? new Uint8Array(0);
    this.#layouts = new Layouts(puzzle, budget);
    this.#nodes = new Records(NODE2, budget);
    this.#queue = new BucketQueue(budget);
    this.#bound = strategy.bound ?? NO_BOUND;
    this.fewestBoxes = strategy.boxesStay ? Infinity : boxCountOf(puzzle);
    if (this.#cells.length === 0 || !this.#ensure(1)) return;
    const cells = this.#cells;
    const { data } = this.#layouts;
    cells.set(room2.cells);
    data.set(boxes.flat(), BOXES);
    data[FIRST_COUNT] = boxes[0].length;
    data[SECOND_COUNT] = boxes[1].length;
    this.#layouts.paint(0, cells, ...rules.kinds);
    strategy.heuristics.forEach((heuristic, kind) => {
      const [first, count] = [BOXES + kind * boxes[0].length, boxes[kind].length];
      data[FIRST_ESTIMATE + kind] = heuristic.estimate(data, first, count, -1, cells, player);
    });
    this.#layouts.paint(0, cells, EMPTY, EMPTY);
    if (data[FIRST_ESTIMATE] === DEAD || data[SECOND_ESTIMATE] === DEAD) return;
    this.#addNode(this.#layouts.add(hashOf(...puzzle.boxes)), player, 0, -1, 0);
    if (strategy.boxesStay && this.#needOf(0) === 0) data[NEWEST_NODE] = -1;
  }
  #needOf(layout) {
    const { data } = this.#layouts;
    return data[layout + FIRST_ESTIMATE] + data[layout + SECOND_ESTIMATE];
  }
  /** Takes at most `turns` nodes, and is solved once no more than `enough` boxes are left. */
  run(turns = Infinity, enough = 0) {
    const budget = this.#budget;
    while (turns-- > 0 && !budget.stoppedBy) {
      const item = this.#queue.pop();
      if (item < 0) return "exhausted";
      const node = item * NODE2;
      const nodes = this.#nodes.data;
      if (nodes[node + FLAGS] & DOMINATED) continue;
      const layout = nodes[node + LAYOUT];
      const { data } = this.#layouts;
      const boxCount = data[layout + FIRST_COUNT] + data[layout + SECOND_COUNT];
      const left = this.#strategy.boxesStay ? Math.max(this.#needOf(layout), node > 0 ? 0 : 1) : boxCount;
      if (left < this.fewestBoxes) {
        this.fewestBoxes = left;
        this.best = node;
      }
      if (left <= enough) return "solved";
      if (this.#ensure(4 * boxCount)) budget.spend(this.#expand(node, layout, boxCount));
    }
    return "paused";
  }
  pushesTo(node) {
    const nodes = this.#nodes.data;
    const pushes = [];
    for (; node > 0; node = nodes[node + PARENT3]) {
      pushes.push({ box: nodes[node + PLAYER2], direction: nodes[node + FLAGS] & 3 });
    }
    return pushes.reverse();
  }
  boxesAt(node) {
    const { data, firstSlots } = this.#layouts;
    const layout = this.#nodes.data[node + LAYOUT];
    const boxesOf2 = (kind) => {
      const first = layout + BOXES + kind * firstSlots;
      return [...data.subarray(first, first + data[layout + FIRST_COUNT + kind])];
    };
    return [boxesOf2(0), boxesOf2(1)];
  }
  /** Gives the memory back to the budget. The search cannot be used again. */
  [dispose]() {
    this.#layouts.release();
    this.#nodes.release();
    this.#queue.release();
    this.#budget.free(this.#cells);
  }
  #ensure(more) {
    return this.#layouts.ensure(more) && this.#nodes.ensure(more) && this.#queue.ensure(this.#nodes.count + more);
  }
  /** Returns the work that it took, in states. */
  #expand(node, layout, boxCount) {
    const cells = this.#cells;
    const layouts = this.#layouts;
    const nodes = this.#nodes.data;
    const { kinds } = this.#rules;
    layouts.paint(layout, cells, kinds[0], kinds[1]);
    const reached = this.#room.walker.flood(cells, nodes[node + PLAYER2]);
    let tried = 0;
    if (this.#outranksSiblings(node, layout)) {
      nodes[node + FLAGS] |= EXPANDED;
      this.#strategy.fence?.enter(node, nodes[node + COST], layouts, layout);
      tried = this.#pushEach(node, layout, 0) + this.#pushEach(node, layout, 1);
    }
    layouts.paint(layout, cells, EMPTY, EMPTY);
    return 1 + tried + Math.floor((reached + tried * boxCount) / CELLS_PER_STATE);
  }
  /**
   * Of two nodes with one layout, if the player can walk from the first's cell to the second's and
   * arrive at no greater cost, the second can do nothing that the first cannot do as cheaply.
   * Walks can be reversed, so one flood compares this node with its siblings both ways.
   */
  #outranksSiblings(node, layout) {
    const nodes = this.#nodes.data;
    const cost = nodes[node + COST];
    let other = this.#layouts.data[layout + NEWEST_NODE];
    for (; other >= 0; other = nodes[other + SIBLING]) {
      const distance = this.#room.walker.distance(nodes[other + PLAYER2]);
      if (other === node || distance < 0) continue;
      const walk = distance * this.#strategy.walkCost;
      if (nodes[other + FLAGS] & EXPANDED) {
        if (nodes[other + COST] + walk <= cost) return false;
      } else if (cost + walk <= nodes[other + COST]) nodes[other + FLAGS] |= DOMINATED;
    }
    return true;
  }
  /** Tries every push of one kind, and returns how many there were. */
  #pushEach(node, layout, kind) {
    const cells = this.#cells, { steps, walker } = this.#room;
    const { data } = this.#layouts;
    const { walkCost, heuristics, fence, pushCost = 1 } = this.#strategy;
    const { deadCells } = heuristics[kind];
    const first = BOXES + kind * this.#layouts.firstSlots;
    const count = data[layout + FIRST_COUNT + kind];
    const cost = this.#nodes.data[node + COST] + pushCost;
    let tried = 0;
    for (let slot = first; slot < first + count; slot++) {
      const box = data[layout + slot];
      for (let direction = 0; direction < 4; direction++) {
        const step = steps[direction];
        const walk = walker.distance(box - step);
        if (walk < 0) continue;
        const end = endOfPush(this.#rules, cells, box, step);
        if (end < 0 || deadCells?.[end]) continue;
        if (fence && !fence.allows(kind, box, direction, end, cost + walk * walkCost)) continue;
        if (!fence && count > MANY_BOXES && !this.#budget.mayGoOn()) return tried;
        tried++;
        const child = this.#layoutAfter(layout, kind, slot, end);
        if (child >= 0) this.#addNode(child, box, cost + walk * walkCost, node, direction);
      }
    }
    return tried;
  }
  /** The layout in which the box in `slot` has gone to `end`, or -1 if that one is dead. */
  #layoutAfter(parent, kind, slot, end) {
    const cells = this.#cells;
    const group = this.#group;
    const { data } = this.#layouts;
    const box = data[parent + slot];
    const content = cells[box];
    cells[box] = EMPTY;
    cells[end] = content;
    const vanished = this.#rules.vanish(cells, this.#room.width, end, group);
    let hash = data[parent + HASH3] ^ keyOf(box, kind) ^ keyOf(end, kind);
    for (let i = 0; i < vanished; i++) hash ^= keyOf(group[i], kind);
    const boxCount = data[parent + FIRST_COUNT] + data[parent + SECOND_COUNT] - vanished;
    let layout = this.#layouts.find(hash, cells, boxCount);
    if (layout < 0 && this.#draft(parent, kind, slot, end, vanished)) {
      layout = this.#layouts.add(hash);
    }
    for (let i = 0; i < vanished; i++) cells[group[i]] = content;
    cells[end] = EMPTY;
    cells[box] = content;
    return layout;
  }
  /** Drafts the layout that is on the board, and returns whether it is alive. */
  #draft(parent, kind, slot, end, vanished) {
    const { draft, data, stride, firstSlots } = this.#layouts;
    for (let i = FIRST_COUNT; i < stride; i++) data[draft + i] = data[parent + i];
    data[draft + slot] = end;
    const first = draft + BOXES + kind * firstSlots;
    const count = data[draft + FIRST_COUNT + kind] -= vanished;
    for (let from = first, to = first; vanished > 0 && to < first + count; from++) {
      if (this.#cells[data[from]] !== EMPTY) data[to++] = data[from];
    }
    const heuristic = this.#strategy.heuristics[kind];
    const moved = vanished > 0 ? -1 : draft + slot, player = data[parent + slot];
    const estimate = heuristic.estimate(data, first, count, moved, this.#cells, player);
    data[draft + FIRST_ESTIMATE + kind] = estimate;
    return estimate !== DEAD;
  }
  #addNode(layout, player, cost, parent, direction) {
    const { data } = this.#layouts;
    const nodes = this.#nodes.data;
    for (let other = data[layout + NEWEST_NODE]; other >= 0; other = nodes[other + SIBLING]) {
      if (nodes[other + PLAYER2] === player && nodes[other + COST] <= cost) return;
    }
    const estimate = this.#estimate(layout, player, this.#bound - cost);
    if (estimate === DEAD) return;
    const item = this.#nodes.count++;
    const node = item * NODE2;
    nodes[node + LAYOUT] = layout;
    nodes[node + PLAYER2] = player;
    nodes[node + COST] = cost;
    nodes[node + PARENT3] = parent;
    nodes[node + SIBLING] = data[layout + NEWEST_NODE];
    nodes[node + FLAGS] = direction;
    data[layout + NEWEST_NODE] = node;
    this.#queue.push(item, cost + estimate);
  }
  /**
   * `DEAD` where it is `limit` or more. A push moves one kind, so the kinds' pushes add up. A step
   * can serve both, so moves do not.
   */
  #estimate(layout, player, limit) {
    const { data, firstSlots } = this.#layouts;
    const { heuristics, walkCost } = this.#strategy;
    let estimate = this.#needOf(layout);
    for (let kind = 0; kind < 2 && walkCost > 0 && estimate < limit; kind++) {
      const first = layout + BOXES + kind * firstSlots;
      const count = data[layout + FIRST_COUNT + kind];
      const moves = heuristics[kind].moves?.(data, first, count, player) ?? 0;
      if (moves === DEAD) return DEAD;
      estimate = Math.max(estimate, moves);
    }
    return estimate < limit ? estimate : DEAD;
  }
};

// src/search/random_play.ts
var MOST_PLAYS = 300;
var ENOUGH_WINS = 30;
function triesToWin(puzzle, heuristics, mostPushes, eagerness, budget) {
  const random = new Random("player");
  const draft = new Int32Array(boxCountOf(puzzle));
  let cells, boxes;
  const estimateOf = (kind, moved, player) => {
    let count = 0;
    for (const box of boxes[kind]) if (cells[box] !== EMPTY) draft[count++] = box;
    budget.spend(1);
    return heuristics[kind].estimate(draft, 0, count, moved, cells, player);
  };
  const optionsFrom = (player) => {
    budget.spend(1 + (puzzle.room.walker.flood(cells, player) >> 6));
    const options = [];
    boxes.forEach(
      (own, kind) => own.forEach((box, slot) => {
        tryPushes(puzzle, cells, box, (end, _step, vanished) => {
          if (heuristics[kind].deadCells?.[end]) return;
          own[slot] = end;
          const estimate = estimateOf(kind, vanished > 0 ? -1 : slot, box);
          if (estimate !== DEAD) options.push({ kind, slot, end, estimate });
        });
        own[slot] = box;
      })
    );
    return options;
  };
  const winsAPlay = () => {
    cells = furnish(puzzle);
    boxes = puzzle.boxes.map((own) => [...own]);
    let { player } = puzzle;
    const estimates = boxes.map((_, kind) => estimateOf(kind, -1, player));
    const weightOf2 = ({ kind, estimate }) => estimate < estimates[kind] ? eagerness : 1;
    for (let pushes = 0; pushes < mostPushes && !budget.stoppedBy; pushes++) {
      const options = optionsFrom(player);
      if (options.length === 0) return false;
      let draw = random.below(sumOf(options, weightOf2));
      const chosen = options.find((option) => (draw -= weightOf2(option)) < 0) ?? options[0];
      const { kind, slot, end, estimate } = chosen;
      player = boxes[kind][slot];
      boxes[kind][slot] = end;
      if (moveBox(puzzle, cells, player, end) > 0) {
        boxes[kind] = boxes[kind].filter((box) => cells[box] !== EMPTY);
      }
      estimates[kind] = estimate;
      if (estimates.every((left) => left === 0)) return true;
    }
    return false;
  };
  let [plays, wins] = [0, 0];
  for (; plays < MOST_PLAYS && wins < ENOUGH_WINS && budget.mayGoOn(); plays++) {
    if (winsAPlay()) wins++;
  }
  return wins === 0 ? 2 * MOST_PLAYS : Math.round(plays / wins);
}

// src/search/room.ts
function roomOf(width, cells) {
  let floorCount = 0;
  for (let cell = 0; cell < cells.length; cell++) floorCount += Number(cells[cell] === EMPTY);
  const walker = new Walker(width, cells.length, floorCount);
  return { width, height: cells.length / width, cells, steps: stepsFor(width), floorCount, walker };
}
function roomAround(grid, player) {
  const { arrivals } = explore(grid, player);
  const cells = new Uint8Array(grid.cells.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = arrivals[cell] === 0 ? WALL : EMPTY;
  return roomOf(grid.width, cells);
}
function cellsWith(room2, cells, ...contents) {
  const found = [];
  for (const content of contents) {
    for (let cell = cells.indexOf(content); cell >= 0; cell = cells.indexOf(content, cell + 1)) {
      if (room2.cells[cell] === EMPTY) found.push(cell);
    }
  }
  return found;
}
function maskOf(room2, cells) {
  const mask = new Uint8Array(room2.cells.length);
  for (const cell of cells) mask[cell] = 1;
  return mask;
}
function waysShut(cells, width, cell) {
  const above = cell - width, below = cell + width;
  const left = +(cells[cell - 1] === EMPTY), right = +(cells[cell + 1] === EMPTY);
  const up = +(cells[above] === EMPTY), down = +(cells[below] === EMPTY);
  const corners = (up & left & +(cells[above - 1] === EMPTY)) + (up & right & +(cells[above + 1] === EMPTY)) + (down & left & +(cells[below - 1] === EMPTY)) + (down & right & +(cells[below + 1] === EMPTY));
  return left + right + up + down - corners - 1;
}
var ALL_SIDES = 15;
var FAR = 32767;
function pushDistances(room2, starts, pulling = false) {
  const { cells } = room2;
  const steps = stepsFor(room2.width);
  const distances = new Int16Array(cells.length).fill(FAR);
  const queue2 = new Int32Array(cells.length);
  queue2.set(starts);
  for (const start2 of starts) distances[start2] = 0;
  for (let head = 0, size = starts.length; head < size; head++) {
    const cell = queue2[head];
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (cells[next] === WALL || distances[next] !== FAR || cells[pulling ? next + steps[side] : cell - steps[side]] === WALL) continue;
      distances[next] = Math.min(distances[cell] + 1, FAR - 1);
      queue2[size++] = next;
    }
  }
  return distances;
}
function liveSides(distances) {
  return new Uint8Array(distances.length).map((_, cell) => distances[cell] === FAR ? 0 : ALL_SIDES);
}
var Walker = class {
  /** The cells that the last flood reached come first. */
  reached;
  /** A cell's distance plus `#base`, so that nothing needs clearing between floods. */
  #marks;
  #width;
  #base = 1;
  #nextBase = 1;
  constructor(width, cellCount, floorCount) {
    this.#width = width;
    this.#marks = new Int32Array(cellCount);
    this.reached = new Int32Array(floorCount);
  }
  /** Returns how many cells it reached. It may stop once it has reached `target`. */
  flood(cells, start2, target = -1) {
    const marks = this.#marks;
    const queue2 = this.reached;
    const width = this.#width;
    if (this.#nextBase > 2 ** 29) {
      marks.fill(0);
      this.#nextBase = 1;
    }
    const base = this.#base = this.#nextBase;
    let size = 1;
    marks[queue2[0] = start2] = base;
    for (let i = 0; i < size && queue2[i] !== target; i++) {
      const cell = queue2[i];
      const mark2 = marks[cell] + 1;
      const up = cell - width;
      const down = cell + width;
      if (cells[cell - 1] === EMPTY && marks[cell - 1] < base) {
        marks[queue2[size++] = cell - 1] = mark2;
      }
      if (cells[cell + 1] === EMPTY && marks[cell + 1] < base) {
        marks[queue2[size++] = cell + 1] = mark2;
      }
      if (cells[up] === EMPTY && marks[up] < base) marks[queue2[size++] = up] = mark2;
      if (cells[down] === EMPTY && marks[down] < base) marks[queue2[size++] = down] = mark2;
    }
    this.#nextBase = marks[queue2[size - 1]] + 1;
    return size;
  }
  /** The first, in reading order, of the cells that the last flood reached. */
  firstOf(reached) {
    let first = this.reached[0];
    for (let i = 1; i < reached; i++) first = Math.min(first, this.reached[i]);
    return first;
  }
  /** Negative for a cell that was not reached. */
  distance(cell) {
    return this.#marks[cell] - this.#base;
  }
  /** The directions of a shortest walk to a cell that was reached. */
  pathTo(cell) {
    const steps = stepsFor(this.#width);
    const path = [];
    for (let left = this.distance(cell); left > 0; left--) {
      const direction = steps.findIndex((step) => this.distance(cell - step) === left - 1);
      path.push(direction);
      cell -= steps[direction];
    }
    return path.reverse();
  }
};

// src/search/route.ts
function movesOfPushes(puzzle, pushes, afterPush) {
  const { rules, room: { steps, walker } } = puzzle;
  const cells = furnish(puzzle);
  const moves = [];
  let { player } = puzzle;
  for (const { box, direction } of pushes) {
    const step = steps[direction];
    walker.flood(cells, player, box - step);
    const end = rules.kinds.includes(cells[box]) ? endOfPush(rules, cells, box, step) : -1;
    if (walker.distance(box - step) < 0 || end < 0) {
      throw new Error("the search made a push that the rules do not allow");
    }
    for (const move of walker.pathTo(box - step)) moves.push(move);
    moves.push(direction);
    moveBox(puzzle, cells, box, end);
    player = box;
    afterPush?.(cells, player, moves.length);
  }
  return moves;
}
function lengthsOf2(puzzle, pushes) {
  return { moves: movesOfPushes(puzzle, pushes).length, pushes: pushes.length };
}
function traceMoves(puzzle, moves) {
  const { rules, room: { steps } } = puzzle;
  const cells = furnish(puzzle);
  const origins = new Map(puzzle.boxes.flat().map((box) => [box, box]));
  const touched = /* @__PURE__ */ new Set([puzzle.player, ...origins.keys()]);
  const pushes = [];
  let { player } = puzzle;
  for (const direction of moves) {
    const step = steps[direction];
    touched.add(player += step);
    if (cells[player] === EMPTY) continue;
    const end = endOfPush(rules, cells, player, step);
    pushes.push({ box: player, direction, origin: origins.get(player) ?? player });
    for (let cell = end; cell !== player; cell -= step) {
      origins.set(cell, origins.get(cell - step) ?? cell);
    }
    touched.add(end);
    moveBox(puzzle, cells, player, end);
  }
  return { pushes, touched };
}
var MARGIN = 3;
function cropAround(puzzle, solution, mostCells) {
  const { rules, room: room2, boxes, player } = puzzle;
  let cell = player;
  const trail = movesOfPushes(puzzle, solution).map((move) => cell += room2.steps[move]);
  const used2 = [player, ...boxes.flat(), ...trail];
  const span = (of, size) => {
    const least2 = used2.reduce((least3, cell2) => Math.min(least3, of(cell2)), size);
    const most = used2.reduce((most2, cell2) => Math.max(most2, of(cell2)), 0);
    const first = Math.max(0, least2 - MARGIN - 1), last = Math.min(size - 1, most + MARGIN + 1);
    return [first, last - first + 1];
  };
  const [left, width] = span((cell2) => cell2 % room2.width, room2.width);
  const [top, height] = span((cell2) => cell2 / room2.width | 0, room2.height);
  if (width * height > mostCells) return void 0;
  const inward = (cell2) => ((cell2 / room2.width | 0) - top) * width + cell2 % room2.width - left;
  const outward = (cell2) => ((cell2 / width | 0) + top) * room2.width + cell2 % width + left;
  const cells = new Uint8Array(width * height).map(
    (_, cell2) => isOnEdge({ width, height }, cell2) ? WALL : room2.cells[outward(cell2)]
  );
  return {
    puzzle: {
      rules,
      room: roomOf(width, cells),
      player: inward(player),
      boxes: [boxes[0].map(inward), boxes[1].map(inward)]
    },
    inward: ({ box, direction }) => ({ box: inward(box), direction }),
    outward: ({ box, direction }) => ({ box: outward(box), direction })
  };
}
function puzzleOn({ rules, room: room2 }, cells, player) {
  const [first, second] = rules.kinds.map((content) => cellsWith(room2, cells, content));
  return { rules, room: room2, player, boxes: [first, second] };
}

// src/games/pushing/analyst.ts
function pushAnalyst(puzzleOf3, strategyOf2, prove, learnFrom) {
  const answering = (prove2) => (start2, bound, budget) => {
    const verdict = prove2(start2, bound, budget) ?? { status: "unknown" };
    if (verdict.status !== "solved") return verdict;
    return { status: "solved", moves: movesOfPushes(puzzleOf3(start2), verdict.pushes) };
  };
  return {
    touchedBy: (start2, moves) => traceMoves(puzzleOf3(start2), moves).touched,
    fewestBelow: answering(prove),
    learnFrom: learnFrom && ((start2, budget) => answering(learnFrom(start2, budget))),
    intricacy: (start2, solution) => intricacy(shapeOfSolution(puzzleOf3(start2), solution)),
    rate(start2, solution, budget) {
      const puzzle = puzzleOf3(start2);
      const shape = shapeOfSolution(puzzle, solution);
      const trials = budget.mayGoOn() && budget.within(
        Infinity,
        (part) => runTrials(puzzle, solution, strategyOf2(start2, puzzle, part), part)
      );
      if (!trials || budget.stoppedBy) {
        const difficulty = points(WEIGHT_OF_INTRICACY * doublings(intricacy(shape)));
        return { difficulty, measures: shape };
      }
      const measures = { ...trials, ...shape };
      const names = Object.keys(WEIGHTS);
      const sum = sumOf(names, (name) => WEIGHTS[name] * doublings(measures[name]));
      return { difficulty: points(sum), measures };
    }
  };
}
var STATES_PER_TRIAL = 5e5;
var GREED = 8;
var EAGERNESS = 4;
var SPARE_PUSHES = 10;
var WEIGHTS = { positions: 24, aimedTries: 18, blindTries: 27, moves: 60, leastPushes: -70 };
var WEIGHT_OF_INTRICACY = 120;
function runTrials(puzzle, solution, strategy, budget) {
  const { heuristics } = strategy, cells = furnish(puzzle);
  const most = 2 * traceMoves(puzzle, solution).pushes.length + SPARE_PUSHES;
  const tries = (eagerness) => budget.within(
    STATES_PER_TRIAL,
    (part) => triesToWin(puzzle, heuristics, most, eagerness, part)
  );
  const positions = budget.within(STATES_PER_TRIAL, (part) => {
    const greedy = [weighted(heuristics[0], GREED), weighted(heuristics[1], GREED)];
    new PushSearch(puzzle, { ...strategy, heuristics: greedy }, part).run();
    return part.states;
  });
  const [first, second] = puzzle.boxes.map(
    (own, kind) => heuristics[kind].estimate(Int32Array.from(own), 0, own.length, -1, cells, puzzle.player)
  );
  return {
    positions,
    aimedTries: tries(EAGERNESS),
    blindTries: tries(1),
    leastPushes: first + second
  };
}
function shapeOfSolution(puzzle, solution) {
  const { pushes } = traceMoves(puzzle, solution);
  const met = /* @__PURE__ */ new Set();
  let [runs, boxChanges, returns] = [0, 0, 0];
  pushes.forEach(({ origin, direction }, i) => {
    const isChange = i > 0 && origin !== pushes[i - 1].origin;
    if (isChange || direction !== pushes[i - 1]?.direction) runs++;
    if (isChange) boxChanges++;
    if (isChange && met.has(origin)) returns++;
    met.add(origin);
  });
  return { moves: solution.length, runs, boxChanges, returns };
}
function intricacy({ moves, runs, boxChanges, returns }) {
  return runs + 2 * boxChanges + 3 * returns + Math.floor(moves / 10);
}
var PARTS_OF_A_DOUBLING = 64;
function doublings(count) {
  const whole = 31 - Math.clz32(count + 1);
  return (whole - 1) * PARTS_OF_A_DOUBLING + Math.floor((count + 1) * PARTS_OF_A_DOUBLING / 2 ** whole);
}
function points(sum) {
  return Math.max(0, Math.round(sum / (10 * PARTS_OF_A_DOUBLING)));
}

// src/search/cell_sets.ts
function binomial(n, k) {
  let result = 1;
  for (let i = 1; i <= k; i++) result = result * (n - i + 1) / i;
  return Math.max(0, result);
}
function subsets(bound, size) {
  if (size === 0) return [[]];
  return Array.from({ length: bound }, (_, last) => last).flatMap((last) => subsets(last, size - 1).map((set) => [...set, last]));
}
var LARGEST_SET = 4;
var CellSets = class {
  size;
  cells;
  cellCount;
  /** Each cell's place in `cells`, or -1. */
  numbers;
  /** A sorted set's index is the sum of `ranks[4 * number + place]`. */
  ranks;
  constructor(room2, cells, size) {
    if (size > LARGEST_SET) throw new RangeError(`sets of ${size} boxes are too large`);
    this.size = size;
    this.cells = cells;
    this.cellCount = cells.length;
    this.numbers = new Int32Array(room2.cells.length).fill(-1);
    cells.forEach((cell, number) => this.numbers[cell] = number);
    this.ranks = new Int32Array(4 * cells.length + 4).map((_, i) => i >> 2 < cells.length && (i & 3) < size ? binomial(i >> 2, (i & 3) + 1) : 0);
  }
  /** Takes the numbers in any order. It counts the lower ones, since sorting would branch. */
  indexOf(a, b, c, d) {
    const { ranks } = this;
    const ab = b - a >>> 31, ac = c - a >>> 31, ad = d - a >>> 31;
    const bc = c - b >>> 31, bd = d - b >>> 31, cd = d - c >>> 31;
    return ranks[4 * a + ab + ac + ad] + ranks[4 * b + 1 - ab + bc + bd] + ranks[4 * c + 2 - ac - bc + cd] + ranks[4 * d + 3 - ad - bd - cd];
  }
};
var SetsOfBoxes = class {
  /** For each set, a bit for each of its boxes. The sets among the first few boxes come first. */
  members;
  /** What `index` found. */
  indexes;
  #sets;
  /** `binomial(n, k)`, at `8 * n + k`. */
  #binomials;
  /** For each size up to the whole, what the sets of that size add to an index. */
  #sums;
  #sorted;
  /** The boxes that `indexes` is for. A search asks about the same ones many times in a row. */
  #latest;
  #latestCount = 0;
  /** For at most 32 boxes. */
  constructor(sets, mostBoxes) {
    const { size } = this.#sets = sets;
    const all = subsets(mostBoxes, size);
    this.members = Int32Array.from(all, (set) => set.reduce((bits, box) => bits | 1 << box, 0));
    this.indexes = new Int32Array(all.length);
    this.#binomials = new Int32Array(8 * mostBoxes + 8).map((_, i) => binomial(i >> 3, i & 7));
    this.#sums = [
      ...Array.from({ length: size }, () => new Int32Array(all.length + 1)),
      this.indexes
    ];
    this.#sorted = new Int32Array(mostBoxes);
    this.#latest = new Int32Array(mostBoxes);
  }
  /** Fills `indexes`, and returns how many sets there are. */
  index(boxes, first, count) {
    const latest = this.#latest;
    let changes = count ^ this.#latestCount;
    for (let box = 0; box < count; box++) {
      changes |= latest[box] ^ boxes[first + box];
      latest[box] = boxes[first + box];
    }
    this.#latestCount = count;
    if (changes !== 0) this.#indexLatest(count);
    return this.#binomials[8 * count + this.#sets.size];
  }
  /** The sets that end with some box are the smaller sets of the boxes before it, and that box. */
  #indexLatest(count) {
    const { numbers, ranks, size } = this.#sets;
    const latest = this.#latest, sorted = this.#sorted, binomials = this.#binomials;
    for (let i = 0; i < count; i++) {
      let place = 0;
      for (let other = 0; other < count; other++) place += latest[other] - latest[i] >>> 31;
      sorted[place] = numbers[latest[i]];
    }
    for (let place = 0; place < size; place++) {
      const smaller = this.#sums[place], sums = this.#sums[place + 1];
      for (let box = place, at = 0; box <= count - size + place; box++) {
        const rank = ranks[4 * sorted[box] + place];
        for (let i = 0, end = binomials[8 * box + place]; i < end; i++) {
          sums[at++] = smaller[i] + rank;
        }
      }
    }
  }
};

// src/search/move_table.ts
var NEVER = 255;
var SEEN = 16;
var TAKEN2 = 255;
var ENTRIES_PER_STATE = 8;
var STRETCH = 512;
var FRESH_WORDS = new Int32Array(STRETCH + 1);
var CHORES = new Int32Array(32 * STRETCH + 1);
var MoveTable = class {
  #sets;
  #rules;
  #budget;
  /** Each floor cell's column, from 1. Column 0 stands for every wall, and is always `TAKEN`. */
  #columns;
  /** Each column's number in the sets, or -1 where no box can be. */
  #numbers;
  /** The column beside each, at `4 * column + direction`. */
  #beside;
  /** For each column, a bit for each one beside it in the same word, and 1 if any is in another. */
  #besideInWord;
  #leavesWord;
  /** A row has `1 << #shift` columns. */
  #shift;
  /** Where each set's row starts, or 0 until it is met. Nothing in row 0 is ever seen. */
  #rows;
  /** The numbers of each row's boxes, four to a row. */
  #boxesOfRows;
  #entries;
  #entryWords;
  /** For each number, the row of a box alone. A set's row starts as the bitwise or of these. */
  #loneRows;
  /** A bit for each entry. The layers need no clearing, since their old bits are all in `#seen`. */
  #seen;
  #layer;
  #next;
  #rowCount = 1;
  #filled = 0;
  /** What filling a table takes at most. Some of it is given back afterwards. */
  static bytesFor(room2, sets, mostSets) {
    const row = 2 ** shiftFor(room2) * (1 + 3 / 8) + 8;
    return (mostSets + 1) * row + 4 * binomial(sets.cellCount, sets.size);
  }
  /** The budget must have `bytesFor` left. */
  constructor(room2, sets, rules, budget) {
    this.#sets = sets;
    this.#rules = rules;
    this.#budget = budget;
    const floor = [-1];
    this.#columns = new Int32Array(room2.cells.length).map((_, cell) => room2.cells[cell] === WALL ? 0 : floor.push(cell) - 1);
    this.#numbers = Int32Array.from(floor, (cell) => sets.numbers[cell] ?? -1);
    this.#beside = new Int32Array(4 * floor.length).map((_, i) => i < 4 ? 0 : this.#columns[floor[i >> 2] + room2.steps[i & 3]]);
    this.#besideInWord = new Int32Array(floor.length);
    this.#leavesWord = new Uint8Array(floor.length);
    this.#beside.forEach((other, i) => {
      if (other >> 5 === i >> 7) this.#besideInWord[i >> 2] |= 1 << other;
      else if (other > 0) this.#leavesWord[i >> 2] = 1;
    });
    this.#shift = shiftFor(room2);
    const rows = rules.mostSets + 1;
    const words = (length) => budget.allocate(Int32Array, length) ?? new Int32Array(0);
    this.#rows = words(binomial(sets.cellCount, sets.size));
    this.#boxesOfRows = budget.allocate(Int16Array, 4 * rows) ?? new Int16Array(0);
    this.#entries = budget.allocate(Uint8Array, rows << this.#shift) ?? new Uint8Array(0);
    this.#entryWords = new Int32Array(this.#entries.buffer);
    this.#loneRows = new Int32Array(this.#makeLoneRows().buffer);
    [this.#seen, this.#layer, this.#next] = [0, 1, 2].map(() => words(rows << this.#shift >> 5));
  }
  #makeLoneRows() {
    const { cells, cellCount } = this.#sets, beside = this.#beside;
    const rows = new Uint8Array(cellCount + 1 << this.#shift);
    cells.forEach((cell, number) => {
      const row = number << this.#shift;
      rows[row] = rows[row + this.#columns[cell]] = TAKEN2;
      for (let direction = 0; direction < 4; direction++) {
        for (let n = 0, near = this.#columns[cell]; n < this.#rules.longestLine; n++) {
          near = beside[4 * near + (direction ^ 2)];
          if (beside[4 * near + (direction ^ 2)] > 0) rows[row + near] |= 1 << direction;
        }
      }
    });
    return rows;
  }
  /** The moves for the set with an index, or `NEVER`. */
  moves(index, player) {
    const moves = this.#entries[this.#rows[index] + this.#columns[player]] - SEEN;
    return (moves | moves >> 31) & NEVER;
  }
  /** Searches backwards from the ends. Returns whether the budget let it finish. */
  fill(ends) {
    const budget = this.#budget, sets = this.#sets;
    for (const end of ends) {
      const [a, b, c, d] = [0, 1, 2, 3].map((place) => sets.numbers[end[place]] ?? sets.cellCount);
      const row = this.#rowOf(a, b, c, d);
      for (let column = 1; column < this.#numbers.length; column++) mark(this.#next, row + column);
    }
    const statesFor = (entries) => Math.ceil(entries / ENTRIES_PER_STATE);
    for (let moves = 0, before = -1; before < this.#filled && !budget.stoppedBy; moves++) {
      before = this.#filled;
      [this.#layer, this.#next] = [this.#next, this.#layer];
      const words = this.#rowCount << this.#shift >> 5;
      for (let word = 0; word < words && !budget.stoppedBy; word += STRETCH) {
        const paid = statesFor(this.#filled);
        const end = Math.min(words, word + STRETCH);
        this.#stepBack(word, end, Math.min(SEEN + moves, TAKEN2 - 1));
        budget.spend(statesFor(this.#filled) - paid);
      }
    }
    for (const array of [this.#seen, this.#layer, this.#next, this.#boxesOfRows]) {
      budget.free(array);
    }
    return !budget.stoppedBy;
  }
  /**
   * Fills in a stretch of the layer, in memory order. A branch on whether a word or an entry has
   * work would be mispredicted, so each pass lists those without branching, for the next pass.
   */
  #stepBack(start2, end, value) {
    const entries = this.#entries, mask = (1 << this.#shift) - 1;
    const besideInWord = this.#besideInWord, leavesWord = this.#leavesWord;
    const seen = this.#seen, layer = this.#layer, next = this.#next;
    let wordCount = 0, choreCount = 0, filled = 0;
    for (let word = start2; word < end; word++) {
      FRESH_WORDS[wordCount] = word;
      wordCount += +((layer[word] & ~seen[word]) !== 0);
    }
    for (let i = 0; i < wordCount; i++) {
      const word = FRESH_WORDS[i];
      let fresh = layer[word] & ~seen[word];
      let reached = 0;
      for (seen[word] |= fresh; fresh !== 0; fresh &= fresh - 1, filled++) {
        const entry = word << 5 | 31 - Math.clz32(fresh & -fresh);
        const pulls = entries[entry];
        entries[entry] = value;
        reached |= besideInWord[entry & mask];
        CHORES[choreCount] = entry << 4 | pulls;
        choreCount += +((pulls | leavesWord[entry & mask]) !== 0);
      }
      next[word] |= reached;
    }
    this.#filled += filled;
    for (let i = 0; i < choreCount; i++) this.#goOnFrom(CHORES[i] >> 4, CHORES[i] & 15);
  }
  #goOnFrom(entry, pulls) {
    const column = entry & (1 << this.#shift) - 1;
    const row = entry - column;
    for (let side = 0; this.#leavesWord[column] && side < 4; side++) {
      mark(this.#next, row + this.#beside[4 * column + side]);
    }
    for (; pulls > 0; pulls &= pulls - 1) {
      this.#pullBack(row, column, 31 - Math.clz32(pulls & -pulls));
    }
  }
  #pullBack(row, column, direction) {
    const beside = this.#beside, boxes = this.#boxesOfRows;
    const from = beside[4 * column + (direction ^ 2)];
    if (this.#entries[row + from] === TAKEN2) return;
    const first = row >> this.#shift << 2;
    let a = boxes[first], b = boxes[first + 1], c = boxes[first + 2], d = boxes[first + 3];
    for (let n = 0, near = column; n < this.#rules.longestLine; n++) {
      const far = beside[4 * near + direction];
      if (far === 0) return;
      if (this.#entries[row + far] === TAKEN2) {
        const box = this.#numbers[far], to = this.#numbers[near];
        if (to < 0) return;
        a = replaced(a, box, to);
        b = replaced(b, box, to);
        c = replaced(c, box, to);
        d = replaced(d, box, to);
        const before = this.#rowOf(a, b, c, d);
        if (before > 0) mark(this.#next, before + from);
      }
      near = far;
    }
  }
  #rowOf(a, b, c, d) {
    const index = this.#sets.indexOf(a, b, c, d);
    if (this.#rows[index] > 0 || this.#rules.pushes?.[index] === NEVER) return this.#rows[index];
    return this.#rows[index] = this.#addRow(a, b, c, d);
  }
  #addRow(a, b, c, d) {
    const boxes = this.#boxesOfRows, lone2 = this.#loneRows, shift2 = this.#shift - 2;
    const number = this.#rowCount++;
    boxes[4 * number] = a;
    boxes[4 * number + 1] = b;
    boxes[4 * number + 2] = c;
    boxes[4 * number + 3] = d;
    for (let word = 0; word < 1 << shift2; word++) {
      this.#entryWords[number << shift2 | word] = lone2[a << shift2 | word] | lone2[b << shift2 | word] | lone2[c << shift2 | word] | lone2[d << shift2 | word];
    }
    const row = number << this.#shift;
    mark(this.#seen, row);
    for (let i = 0; i < this.#sets.size; i++) {
      mark(this.#seen, row + this.#columns[this.#sets.cells[boxes[4 * number + i]]]);
    }
    return row;
  }
};
function mark(bits, entry) {
  bits[entry >> 5] |= 1 << entry;
}
function replaced(number, old, fresh) {
  return number ^ (old ^ fresh) & (number ^ old) - 1 >> 31;
}
function shiftFor({ floorCount }) {
  return Math.max(5, 32 - Math.clz32(floorCount));
}

// src/games/dozo/search/group_table.ts
var ENTRIES_PER_STATE2 = 2;
var GroupTable = class extends CellSets {
  pushes;
  /** The cells of each set that touches already. */
  touching;
  room;
  /** Once it is filled, how many sets can be made to touch. They are all in `#queue`. */
  livingSets = 0;
  #bits;
  #queue;
  /** By a cell's number, a bit for each direction in which a box can have been pushed onto it. */
  #pulls;
  /** The cell numbers of the set that is being expanded. */
  #set;
  /** `cells` are those that a box can get to, in order. */
  constructor(room2, cells, size) {
    super(room2, cells, size);
    this.room = room2;
    this.#bits = Math.floor(31 / size);
    if (cells.length > 2 ** this.#bits) {
      throw new RangeError(`a table cannot hold sets of ${size} among ${cells.length} cells`);
    }
    this.pushes = new Uint8Array(binomial(cells.length, size)).fill(NEVER);
    this.#queue = new Int32Array(this.pushes.length);
    this.touching = polyominoes(this);
    const canPull = (cell, step) => this.numbers[cell - step] >= 0 && room2.cells[cell - 2 * step] !== WALL;
    const pullsOf = (cell) => room2.steps.reduce((bits, step, way) => bits | Number(canPull(cell, step)) << way, 0);
    this.#pulls = Uint8Array.from(cells, pullsOf);
    this.#set = new Int32Array(LARGEST_SET).fill(this.cellCount);
  }
  /** Searches backwards from every set that touches. Returns whether the budget let it finish. */
  fill(splitLines2, budget) {
    const taken = new Uint8Array(this.numbers.length);
    for (const group of this.touching) {
      group.forEach((cell, i) => this.#set[i] = this.numbers[cell]);
      this.#visit(0);
    }
    let pushes = 0;
    for (let head = 0, layerEnd = 0; head < this.livingSets; head++) {
      if (head === layerEnd) {
        layerEnd = this.livingSets;
        pushes = Math.min(pushes + 1, NEVER - 1);
      }
      this.#pullEach(this.#queue[head], taken, splitLines2, pushes);
      if (head % ENTRIES_PER_STATE2 === 0 && !budget.spend(1)) return false;
    }
    return true;
  }
  /**
   * Visits each set that is one pull away. `taken` is scratch space, all 0 between calls, which
   * holds 1 + the index in the set of the box on each cell.
   */
  #pullEach(packed2, taken, split, pushes) {
    const { size, numbers, cells } = this, { steps } = this.room, set = this.#set;
    for (let i = 0; i < size; i++) taken[cells[set[i] = this.#numberIn(packed2, i)]] = i + 1;
    for (let i = 0; i < size; i++) {
      const rear = cells[set[i]];
      for (let pulls = this.#pulls[set[i]]; pulls > 0; pulls &= pulls - 1) {
        const step = steps[31 - Math.clz32(pulls & -pulls)];
        const from = rear - step;
        if (taken[from] | taken[from - step]) continue;
        for (let front = rear; taken[front]; front += step) {
          set[taken[front] - 1] = numbers[from];
          this.#visit(pushes);
          set[taken[front] - 1] = numbers[front];
        }
        const middle = rear + step;
        if (!split || !taken[middle + step] || taken[middle] || numbers[middle] < 0) continue;
        const other = taken[middle + step] - 1;
        set[i] = numbers[from];
        set[other] = numbers[middle];
        this.#visit(pushes);
        set[i] = numbers[rear];
        set[other] = numbers[middle + step];
      }
    }
    for (let i = 0; i < size; i++) taken[cells[set[i]]] = 0;
  }
  #visit(pushes) {
    const set = this.#set;
    const index = this.indexOf(set[0], set[1], set[2], set[3]);
    if (this.pushes[index] !== NEVER) return;
    this.pushes[index] = pushes;
    let packed2 = 0;
    for (let i = 0; i < this.size; i++) packed2 |= set[i] << i * this.#bits;
    this.#queue[this.livingSets++] = packed2;
  }
  #numberIn(packed2, place) {
    return packed2 >> place * this.#bits & (1 << this.#bits) - 1;
  }
};
function polyominoes({ room: room2, cells, numbers, size }) {
  const found = [];
  const grow = (group, offered, tried) => {
    if (group.length === size) return void found.push(group.toSorted((a, b) => a - b));
    offered.forEach((cell, i) => {
      const fresh = Array.from(room2.steps, (step) => cell + step).filter((next) => next > (group[0] ?? cell) && numbers[next] >= 0 && !tried.includes(next));
      grow([...group, cell], [...offered.slice(i + 1), ...fresh], [...tried, ...fresh]);
    });
  };
  for (const cell of cells) grow([], [cell], [cell]);
  return found;
}

// src/games/dozo/search/lower_bound.ts
var LARGEST_TABLE = 15e5;
var LARGEST_MOVE_TABLE = 14e6;
var MOST_SETS = 500;
var MOST_CELLS = 2e3;
function countingBound(colour) {
  return {
    estimate: (_boxes, _first, count) => isStranded(colour, count) ? DEAD : Math.sign(count)
  };
}
function lowerBound(puzzle, kind, budget) {
  const { room: room2 } = puzzle, colour = COLOURS[kind], boxes = puzzle.boxes[kind];
  const counting = countingBound(colour);
  if (boxes.length < vanishingSize(colour) || room2.floorCount > MOST_CELLS) return counting;
  const distances = pushDistances(room2, boxes);
  const cells = [...distances.keys()].filter((cell) => distances[cell] !== FAR);
  for (let size = vanishingSize(colour); size >= 2; size--) {
    const entries = binomial(cells.length, size);
    if (entries > LARGEST_TABLE || binomial(boxes.length, size) > MOST_SETS) continue;
    if (5 * entries > budget.bytesLeft / 4 || !budget.reserve(5 * entries)) continue;
    const table = new GroupTable(room2, cells, size);
    const filled = table.fill(colour === BLUE && boxes.length > size, budget);
    return filled ? new CoverBound(table, colour, boxes.length) : counting;
  }
  return counting;
}
var CoverBound = class {
  #table;
  #colour;
  #sets;
  /** For each cost, a bit for each box of the sets that have it. All 0 between calls. */
  #boxesByCost = new Int32Array(NEVER + 1);
  #costs;
  #hubs;
  #moveTable;
  constructor(table, colour, mostBoxes) {
    const halves = table.size === vanishingSize(colour) && mostBoxes >= 2 * table.size;
    this.#hubs = halves ? new Hubs(table) : void 0;
    this.#table = table;
    this.#colour = colour;
    this.#sets = new SetsOfBoxes(table, mostBoxes);
    this.#costs = new Int32Array(this.#sets.indexes.length);
  }
  estimate(boxes, first, count) {
    if (count === 0) return 0;
    if (isStranded(this.#colour, count)) return DEAD;
    const { pushes } = this.#table, { indexes } = this.#sets, costs = this.#costs;
    const setCount = this.#sets.index(boxes, first, count);
    for (let i = 0; i < setCount; i++) costs[i] = pushes[indexes[i]];
    return this.#combine(boxes, first, count, setCount);
  }
  /** The boxes that can never touch enough others of their colour. */
  lonely(boxes) {
    const { members, indexes } = this.#sets;
    let joined = 0;
    for (let i = this.#sets.index(Int32Array.from(boxes), 0, boxes.length) - 1; i >= 0; i--) {
      if (this.#table.pushes[indexes[i]] !== NEVER) joined |= members[i];
    }
    return boxes.toSorted((a, b) => a - b).filter((_, box) => !(joined >> box & 1));
  }
  get statesToLearnMoves() {
    return this.#table.livingSets * this.#table.room.floorCount / ENTRIES_PER_STATE;
  }
  learnMoves(budget) {
    const groups = this.#table;
    const { room: room2, livingSets: mostSets } = groups;
    if (mostSets * room2.floorCount > LARGEST_MOVE_TABLE) return;
    if (MoveTable.bytesFor(room2, groups, mostSets) > budget.bytesLeft / 4) return;
    const rules = { longestLine: vanishingSize(this.#colour) - 1, mostSets, pushes: groups.pushes };
    const table = new MoveTable(room2, groups, rules, budget);
    if (table.fill(groups.touching)) this.#moveTable = table;
  }
  moves(boxes, first, count, player) {
    const table = this.#moveTable;
    if (count === 0 || !table) return 0;
    const { indexes } = this.#sets, costs = this.#costs;
    const setCount = this.#sets.index(boxes, first, count);
    for (let i = 0; i < setCount; i++) costs[i] = table.moves(indexes[i], player);
    return this.#combine(boxes, first, count, setCount);
  }
  /** The bound for all the boxes, from the cost of each set in `#costs`. */
  #combine(boxes, first, count, setCount) {
    const costs = this.#costs;
    let bound = NEVER;
    if (setCount === 1) bound = costs[0];
    else if (count === 2 * this.#table.size && this.#hubs?.mustHalve(boxes, first, count)) {
      for (let i = 0; 2 * i < setCount; i++) {
        bound = Math.min(bound, Math.max(costs[i], costs[setCount - 1 - i]));
      }
    } else bound = this.#costliestBox(count, setCount);
    return bound === NEVER ? DEAD : Math.max(1, bound);
  }
  /** The least cost such that every box is in some set that costs no more. */
  #costliestBox(count, setCount) {
    const { members } = this.#sets, costs = this.#costs, boxesByCost = this.#boxesByCost;
    let least2 = NEVER;
    for (let i = 0; i < setCount; i++) {
      boxesByCost[costs[i]] |= members[i];
      least2 += costs[i] - least2 & costs[i] - least2 >> 31;
    }
    let cost = least2;
    let left = ~(-2 << count - 1);
    while (cost < NEVER && (left &= ~boxesByCost[cost]) !== 0) cost++;
    for (let i = 0; i < setCount; i++) boxesByCost[costs[i]] = 0;
    return cost;
  }
};
var Hubs = class {
  /** For each cell, a bit for each hub that a box there can get near. */
  #bits;
  #words;
  constructor({ room: room2, cells: boxCells, numbers, size }) {
    const { cells, steps, walker } = room2;
    const isOpen = (cell) => numbers[cell] >= 0;
    const hubs = boxCells.filter((cell) => steps.filter((step) => isOpen(cell + step)).length >= 3);
    this.#words = hubs.length + 31 >> 5;
    this.#bits = new Int32Array(cells.length * this.#words);
    const boxRoom = cells.map((content, cell) => isOpen(cell) ? content : WALL);
    const reaches = boxCells.map((cell) => pushDistances(room2, [cell]));
    hubs.forEach((hub, i) => {
      walker.flood(boxRoom, hub);
      const near = boxCells.filter(
        (cell) => walker.distance(cell) >= 0 && walker.distance(cell) < size
      );
      boxCells.forEach((cell, j) => {
        if (near.every((target) => reaches[j][target] === FAR)) return;
        this.#bits[cell * this.#words + (i >> 5)] |= 1 << i;
      });
    });
  }
  mustHalve(boxes, first, count) {
    for (let word = 0; word < this.#words; word++) {
      let shared = -1;
      for (let i = first; i < first + count; i++) {
        shared &= this.#bits[boxes[i] * this.#words + word];
      }
      if (shared !== 0) return false;
    }
    return true;
  }
};

// src/games/dozo/search/puzzle.ts
var DOZO_BOXES = { kinds: [RED, BLUE], pushesLines: true, vanish: vanishAt };
function puzzleOf(position) {
  const { player, cells } = position;
  return puzzleOn({ rules: DOZO_BOXES, room: roomAround(position, player) }, cells, player);
}
function sealedCount({ reds, blues }, puzzle) {
  return reds + blues - boxCountOf(puzzle);
}
function perColour(make) {
  return [make(0), make(1)];
}
function withOnly(puzzle, kind) {
  return { ...puzzle, boxes: perColour((other) => other === kind ? puzzle.boxes[kind] : []) };
}

// src/games/dozo/search/prover.ts
var TURNS_FOR_ONE_COLOUR = 5e3;
var TABLE_STATES_PER_TURN = 100;
var FEWEST_TURNS = 500;
var Prover = class {
  #puzzle;
  #budget;
  #heuristics;
  /** With `partitions`, it prunes boxes that cannot be split into groups, and learns no moves. */
  constructor(puzzle, budget, partitions = []) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.#heuristics = perColour(
      (kind) => pruned(lowerBound(puzzle, kind, budget), partitions[kind])
    );
  }
  search(metric, bound, puzzle = this.#puzzle, budget = this.#budget) {
    const walkCost = metric === "moves" ? 1 : 0;
    return new PushSearch(puzzle, { heuristics: this.#heuristics, walkCost, bound }, budget);
  }
  /** Builds the tables that make a search for the fewest moves quick. */
  learnMoves() {
    for (const heuristic of this.#heuristics) heuristic.learnMoves?.(this.#budget);
  }
  lonelyBoxes(kind) {
    const heuristic = this.#heuristics[kind];
    return heuristic instanceof CoverBound ? heuristic.lonely(this.#puzzle.boxes[kind]) : [];
  }
  /**
   * Whether a short search proves that a colour cannot be cleared even with the other off the board.
   * The other colour only ever blocks, so the level then has no solution either.
   */
  isHopelessAlone(kind) {
    var _stack = [];
    try {
      const search2 = __using(_stack, this.search("pushes", void 0, withOnly(this.#puzzle, kind)));
      return search2.run(TURNS_FOR_ONE_COLOUR) === "exhausted";
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  }
  /** The cheapest solution below `bound`, a proof of none, or `undefined` if the budget ends. */
  cheapest(metric, bound) {
    const attempt = (turns) => {
      var _stack = [];
      try {
        const search2 = __using(_stack, this.search(metric, bound));
        return verdictOf(search2, search2.run(turns));
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        __callDispose(_stack, _error, _hasError);
      }
    };
    if (metric === "pushes") return attempt(Infinity);
    const states = sumOf(this.#heuristics, (one) => one.statesToLearnMoves ?? 0);
    const quick = attempt(Math.max(FEWEST_TURNS, Math.floor(states / TABLE_STATES_PER_TURN)));
    if (quick || this.#budget.stoppedBy) return quick;
    this.learnMoves();
    return attempt(Infinity);
  }
};
function pruned(heuristic, partitions) {
  if (!partitions) return heuristic;
  return {
    estimate(boxes, first, count, moved, cells, player) {
      const estimate = heuristic.estimate(boxes, first, count, moved, cells, player);
      if (estimate === DEAD) return DEAD;
      return partitions.mayClear(boxes, first, count, player) ? estimate : DEAD;
    }
  };
}
function hopeless(isHopeless) {
  const colour = COLOURS.find((_, kind) => isHopeless(kind));
  if (colour === void 0) return void 0;
  const reason = `the ${colourName(colour)} boxes alone cannot be cleared`;
  return { status: "unsolvable", reason };
}

// src/games/dozo/analyst.ts
var analyst2 = {
  ...DOZO_ROOM,
  removals: (grid) => removalsOf(grid, FLOOR, (content) => isBox(content) && `${colourName(content)} box`),
  ...pushAnalyst(
    puzzleOf,
    (_position, puzzle, budget) => ({
      heuristics: perColour((kind) => lowerBound(puzzle, kind, budget)),
      walkCost: 0
    }),
    (position, bound, budget) => unlessSealed(position, (puzzle) => new Prover(puzzle, budget).cheapest("moves", bound)),
    (start2, budget) => {
      const prover = new Prover(puzzleOf(start2), budget);
      prover.learnMoves();
      return (position, bound, part) => unlessSealed(position, (puzzle) => {
        var _stack = [];
        try {
          const search2 = __using(_stack, prover.search("moves", bound, puzzle, part));
          return verdictOf(search2, search2.run());
        } catch (_) {
          var _error = _, _hasError = true;
        } finally {
          __callDispose(_stack, _error, _hasError);
        }
      });
    }
  )
};
function unlessSealed(position, prove) {
  const puzzle = puzzleOf(position);
  return sealedCount(position, puzzle) > 0 ? { status: "unsolvable" } : prove(puzzle);
}

// src/search/vicinity.ts
var Vicinity = class {
  gain;
  /** The furthest of the stretch's positions that the search has come to. */
  front = 0;
  /** What the whole stretch costs. */
  total;
  #room;
  #pushes;
  #endsSolution;
  #costs;
  #near;
  #words;
  /** For each position: its cost, and its number of boxes. */
  #costAt;
  #boxesAt;
  /** For each kind and cell: the positions that have no such box there. */
  #lacking;
  /** For each cell, a bit for each direction in which a box may be pushed to it. */
  #arrivals;
  /** Row `n`: the positions from which more than `n` boxes of the entered node are off. */
  #beyond;
  /** The last word of those rows in which any position is near enough to matter. */
  #lastWord = 0;
  constructor(start2, pushes, endsSolution, costs, near) {
    const { room: room2, rules } = start2, count = pushes.length + 1;
    const words = this.#words = Math.ceil(count / 32);
    [this.#room, this.#pushes, this.#endsSolution] = [room2, pushes, endsSolution];
    [this.#costs, this.#near] = [costs, near];
    this.#costAt = new Int32Array(count);
    this.#boxesAt = new Int32Array(count);
    this.#lacking = new Int32Array(2 * room2.cells.length * words).fill(-1);
    this.#beyond = new Int32Array((near.boxes + 2) * words);
    const used2 = new Set(start2.boxes.flat());
    let index = 0;
    const note = (cells, _player, moves) => {
      if (index > 0) used2.add(pushes[index - 1].box + room2.steps[pushes[index - 1].direction]);
      if (index > 0 && rules.pushesLines) {
        for (const cell of cellsWith(room2, cells, ...rules.kinds)) used2.add(cell);
      }
      for (const cell of used2) {
        const kind = rules.kinds.indexOf(cells[cell]);
        if (kind < 0) continue;
        this.#lacking[(2 * cell + kind) * words + (index >> 5)] &= ~(1 << index);
        this.#boxesAt[index]++;
      }
      this.#costAt[index] = (moves - index) * costs.walkCost + index++ * costs.pushCost;
    };
    note(furnish(start2), start2.player, 0);
    movesOfPushes(start2, pushes, note);
    this.total = this.#costAt[pushes.length];
    this.#arrivals = liveSides(pushDistances(room2, near.reorders ? [] : [...used2], true));
    for (const { box, direction } of pushes) {
      this.#arrivals[box + room2.steps[direction]] |= 1 << direction;
    }
  }
  enter(node, cost, { data, firstSlots }, layout) {
    const words = this.#words, beyond = this.#beyond, lacking = this.#lacking;
    const top = beyond.length - words;
    const firsts = data[layout + FIRST_COUNT], count = firsts + data[layout + SECOND_COUNT];
    this.#lastWord = -1;
    for (let word = 0; word < words; word++) {
      for (let at = word; at < beyond.length; at += words) beyond[at] = 0;
      for (let i = 0; i < count && beyond[top + word] !== -1; i++) {
        const place = i < firsts ? 2 * data[layout + BOXES + i] : 2 * data[layout + BOXES + firstSlots + i - firsts] + 1;
        const off = lacking[place * words + word];
        for (let at = top + word; at > word; at -= words) beyond[at] |= beyond[at - words] & off;
        beyond[word] |= off;
      }
      if (beyond[top + word] !== -1) this.#lastWord = word;
      for (let same = ~beyond[word]; same !== 0; same &= same - 1) {
        const index = 32 * word + 31 - Math.clz32(same & -same);
        if (this.#boxesAt[index] === count) this.#rejoin(node, cost, index);
      }
    }
  }
  /** Notes what it saves to go on with the solution from a position that a node has. */
  #rejoin(node, cost, index) {
    const push = this.#pushes.at(index), { walkCost, pushCost } = this.#costs;
    if (!push && (!this.#endsSolution || node === 0)) return;
    const walk = push ? this.#room.walker.distance(push.box - this.#room.steps[push.direction]) : 0;
    if (walk < 0) return;
    this.front = Math.max(this.front, index);
    const saved = push ? this.#costAt[index + 1] - cost - walk * walkCost - pushCost : this.total - cost;
    if (saved > 0 && saved >= (this.gain?.saved ?? 0)) this.gain = { saved, node, next: index };
  }
  allows(kind, box, direction, end, cost) {
    if (!(this.#arrivals[box + this.#room.steps[direction]] >> direction & 1)) return false;
    const words = this.#words, beyond = this.#beyond, { boxes, slack } = this.#near;
    for (let word = this.#lastWord; word >= 0; word--) {
      const wasOff = this.#lacking[(2 * box + kind) * words + word];
      const isOn = ~this.#lacking[(2 * end + kind) * words + word];
      const at = boxes * words + word;
      let near = ~beyond[at - words] | ~beyond[at] & (wasOff | isOn) | ~beyond[at + words] & wasOff & isOn;
      if (word === words - 1) near &= -1 >>> 32 * words - this.#costAt.length;
      if (near === 0) continue;
      const furthest = this.#costAt[32 * word + 31 - Math.clz32(near)];
      return cost <= furthest - (this.gain?.saved ?? 0) + slack * this.#costs.pushCost;
    }
    return false;
  }
};

// src/search/shorten.ts
var COSTS = {
  moves: { walkCost: 32, pushCost: 33 },
  pushes: { walkCost: 1, pushCost: 128 }
};
var VICINITIES = [
  { boxes: 1, slack: 10, reorders: true },
  { boxes: 1, slack: 40 },
  { boxes: 2, slack: 10, reorders: true },
  { boxes: 2, slack: 0 },
  { boxes: 2, slack: 20 }
];
var QUICK_VICINITIES = 2;
var MORE_SLACK = 15;
var LONGEST_STRETCH = 511;
var NODES_PER_SEARCH = 1e5;
var MOST_OVERLAP = 32;
var LEAST_ADVANCE = 8;
var LARGEST_ROOM = 2e4;
var Shortener = class {
  #crop;
  #metric;
  #pushes;
  /** The vicinity that is next, and the widest that has been tried. */
  #step = 0;
  #widest = 0;
  constructor(puzzle, pushes, metric) {
    this.#crop = pushes.length > 0 ? cropAround(puzzle, pushes, LARGEST_ROOM) : void 0;
    this.#metric = metric;
    this.#pushes = this.#crop ? pushes.map(this.#crop.inward) : pushes;
  }
  get pushes() {
    return this.#crop ? this.#pushes.map(this.#crop.outward) : this.#pushes;
  }
  /** Searches one more vicinity. Returns false if none is left of the first `steps`. */
  advance(budget, steps = Infinity) {
    const near = vicinityAt(this.#step);
    if (!this.#crop || this.#step >= steps || !budget.mayGoOn()) return false;
    if (this.#step >= VICINITIES.length && near.boxes > boxCountOf(this.#crop.puzzle)) return false;
    const before = this.#pushes;
    this.#sweep(this.#crop.puzzle, near, budget);
    this.#widest = Math.max(this.#widest, this.#step);
    if (this.#pushes !== before) this.#step = 0;
    else if (++this.#step >= QUICK_VICINITIES) this.#step = Math.max(this.#step, this.#widest);
    return true;
  }
  #sweep(puzzle, near, budget) {
    const costs = COSTS[this.#metric];
    for (let from = 0, start2 = puzzle; !budget.stoppedBy; ) {
      var _stack = [];
      try {
        const all = this.#pushes, stretch = all.slice(from, from + LONGEST_STRETCH);
        const isLast = from + stretch.length === all.length;
        const fence = new Vicinity(start2, stretch, isLast, costs, near);
        budget.spend(stretch.length * (1 + (boxCountOf(start2) >> 2)));
        const strategy = {
          heuristics: [BLIND, BLIND],
          ...costs,
          bound: fence.total,
          fence
        };
        const search2 = __using(_stack, new PushSearch(start2, strategy, budget));
        const progress = search2.run(NODES_PER_SEARCH);
        const { node, next } = progress === "solved" ? { node: search2.best, next: all.length } : fence.gain ?? { node: 0, next: 0 };
        const changed = [...search2.pushesTo(node), ...all.slice(from + next)];
        if (next > 0 && this.#isShorter(start2, changed, all.slice(from))) {
          this.#pushes = [...all.slice(0, from), ...changed];
        }
        if (progress === "solved" || isLast && progress === "exhausted") return;
        const covered = this.#pushes.length - all.length + (progress === "paused" ? fence.front : stretch.length);
        const advance = Math.max(LEAST_ADVANCE, covered - Math.min(covered >> 1, MOST_OVERLAP));
        const passed = this.#pushes.slice(from, from + advance);
        if ((from += passed.length) >= this.#pushes.length) return;
        start2 = puzzleAfter(start2, passed);
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        __callDispose(_stack, _error, _hasError);
      }
    }
  }
  #isShorter(start2, ours, theirs) {
    return compareLengths(lengthsOf2(start2, ours), lengthsOf2(start2, theirs), this.#metric) < 0;
  }
};
function vicinityAt(step) {
  const further = step - VICINITIES.length;
  return VICINITIES[step] ?? { boxes: 3 + (further >> 1), slack: (further % 2 + (further >> 2)) * MORE_SLACK };
}
function puzzleAfter(start2, pushes) {
  let [after, left] = [start2, pushes.length];
  movesOfPushes(start2, pushes, (cells, player) => {
    if (--left === 0) after = puzzleOn(start2, cells, player);
  });
  return after;
}
var STATES_TO_TIDY = 4e5;
function shorten(puzzle, found, budget, metric = "moves", steps = VICINITIES.length) {
  if (!budget.mayGoOn()) return found;
  const shortener = new Shortener(puzzle, found, metric);
  budget.within(STATES_TO_TIDY, (part) => {
    while (shortener.advance(part, steps)) ;
  });
  return shortener.pushes;
}

// src/search/stuck_boxes.ts
var MOST_BOXES = 31;
var STATES_PER_POSITION = 8;
var CELLS_PER_STATE2 = 64;
function findStuckBoxes(puzzle, isGoal2, budget) {
  const { rules, room: { walker } } = puzzle;
  const start2 = puzzle.boxes.flatMap((own, kind) => own.map((cell) => ({ cell, content: rules.kinds[kind] }))).map((box, i) => ({ ...box, origins: 1 << i }));
  if (start2.length > MOST_BOXES) return void 0;
  const cells = puzzle.room.cells.slice();
  const seen = /* @__PURE__ */ new Map();
  const waiting = [{ player: puzzle.player, boxes: start2 }];
  let stuck = 2 ** start2.length - 1;
  for (let state; stuck !== 0 && (state = waiting.pop()); ) {
    const boxes = state.boxes.toSorted((a, b) => a.cell - b.cell);
    for (const { cell, content, origins } of boxes) {
      cells[cell] = content;
      if (isGoal2(cell)) stuck &= ~origins;
    }
    const reached = walker.flood(cells, state.player);
    if (!budget.spend(STATES_PER_POSITION + Math.floor(reached / CELLS_PER_STATE2))) {
      return void 0;
    }
    const key = [walker.firstOf(reached), ...boxes.map((box) => box.cell * 256 + box.content)].join();
    const known = seen.get(key);
    if (!known || boxes.some(({ origins }, i) => origins & stuck & ~known[i].origins)) {
      known?.forEach(({ origins }, i) => boxes[i].origins |= origins);
      seen.set(key, boxes);
      stuck &= ~pushEach(puzzle, cells, boxes, waiting);
    }
    for (const { cell } of boxes) cells[cell] = EMPTY;
  }
  return start2.filter((_, i) => stuck >> i & 1).map(({ cell }) => cell);
}
function pushEach(puzzle, cells, boxes, next) {
  let vanished = 0;
  for (const { cell: first } of boxes) {
    tryPushes(puzzle, cells, first, (end, step) => {
      const moved = boxes.map((box) => {
        const place = (box.cell - first) / step;
        const isInLine = Number.isInteger(place) && place >= 0 && place < (end - first) / step;
        return { ...box, cell: isInLine ? box.cell + step : box.cell };
      });
      for (const { cell, origins } of moved) if (cells[cell] === EMPTY) vanished |= origins;
      next.push({ player: first, boxes: moved.filter(({ cell }) => cells[cell] !== EMPTY) });
    });
  }
  return vanished;
}

// src/games/pushing/answer.ts
function answerFrom(puzzle, { pushes: found, fewestPushes, isMended }, optimal, budget, prove) {
  const solved = (pushes) => {
    const tidy2 = optimal === "pushes" ? shorten(puzzle, pushes, budget, "pushes", 1) : pushes;
    return { status: "solved", moves: movesOfPushes(puzzle, tidy2), optimal, isMended };
  };
  if (optimal === "pushes" && fewestPushes) return solved(found);
  const known = shorten(puzzle, found, budget, optimal);
  if (!optimal) return solved(known);
  const cheaper = !budget.stoppedBy && prove(optimal, lengthsOf2(puzzle, known)[optimal], budget);
  if (!cheaper) return { status: "unknown", moves: movesOfPushes(puzzle, known), isMended };
  return solved(cheaper.status === "solved" ? cheaper.pushes : known);
}
function walledOff(boxes, player) {
  return `${counted(boxes, "box")} ${boxes === 1 ? "is" : "are"} walled off from ${player}`;
}
var STATES_TO_PROVE = 3e5;
var PROOF_GROWTH = 4;
var SHORTENING_PER_PROOF = 7;
function improveSolution(puzzle, known, metric, budget, prove) {
  if (known.length === 0) return { status: "solved", moves: [], optimal: metric };
  const shortener = new Shortener(puzzle, traceMoves(puzzle, known).pushes, metric);
  const answer = (pushes, optimal) => ({
    status: "solved",
    moves: movesOfPushes(puzzle, pushes),
    optimal
  });
  for (let states = STATES_TO_PROVE, mayWiden = true; budget.mayGoOn(); states *= PROOF_GROWTH) {
    const toShorten = states > STATES_TO_PROVE ? SHORTENING_PER_PROOF * states : states;
    const part = budget.part(1);
    while (mayWiden && part.states < toShorten) mayWiden = shortener.advance(part);
    part.freeAll();
    budget.countParts(part.states);
    const { pushes } = shortener;
    const bound = lengthsOf2(puzzle, pushes)[metric];
    const toProve = mayWiden ? states : Infinity;
    const verdict = budget.within(toProve, (part2) => prove(metric, bound, part2));
    if (verdict) {
      const best = verdict.status === "solved" ? verdict.pushes : pushes;
      return answer(shorten(puzzle, best, budget, metric), metric);
    }
    if (!mayWiden) break;
  }
  return answer(shortener.pushes);
}

// src/search/candidates.ts
var NOISES = [0, 4, 4, 16];
function randomStyle(random, fixed = {}) {
  const { opensFirst = false } = fixed;
  const coin = () => random.below(2) === 0;
  return {
    isGreedy: opensFirst && coin(),
    staysInGroup: true,
    groupsByHindrance: opensFirst || coin(),
    keepsBack: !opensFirst && coin(),
    noise: random.pick(NOISES),
    seed: random.below(2 ** 30),
    ...fixed
  };
}
function restartLength(attempt) {
  const half = 2 ** (31 - Math.clz32(attempt));
  return attempt === 2 * half - 1 ? half : restartLength(attempt - half + 1);
}
var LINE = 1 << 30;
var SLOT = 0;
var ARRIVAL = 1;
var PROGRESS = 2;
var REGIONS = 3;
var HINDRANCE = 4;
var SHUT = 5;
var CLEARANCE = 6;
var DISTANCE = 7;
var RANK = 8;
var ADVICE = 9;
var CANDIDATE = 10;
var RANK_BITS = 24;
var PROGRESS_BITS = 13;
var REGION_BITS = 5;
var HINDRANCE_BITS = 6;
var FARTHEST = 2 ** 24;
var MOST_OPENED = 4;
var FEW_MOVES = 3;
var LOST = -1;
var HEAVIEST = 2 ** (31 - RANK_BITS) - 1;
function weightOf(priority) {
  return priority >> RANK_BITS;
}
var Candidates = class extends Records {
  #style;
  #features;
  #foresee;
  constructor(style, features, foresee, budget) {
    super(CANDIDATE, budget);
    [this.#style, this.#features, this.#foresee] = [style, features, foresee];
  }
  add(move, to, side, regions, shut) {
    const features = this.#features, { data } = this;
    const at = this.count++ * CANDIDATE, slot = move & ~LINE;
    data[at + SLOT] = move;
    data[at + ARRIVAL] = to << 2 | side;
    data[at + REGIONS] = regions;
    data[at + SHUT] = shut;
    data[at + CLEARANCE] = features.clearance?.(slot, to) ?? 0;
    data[at + PROGRESS] = features.progress(slot, to);
    data[at + HINDRANCE] = features.hindrance(slot, to);
    data[at + DISTANCE] = features.distance(slot, to, side);
  }
  /** Ranks the moves, and advises the best for each of a few aims. `salt` varies the noise. */
  judge(now, salt) {
    const { data } = this, { opensFirst, keepsBack, noise, seed = 0 } = this.#style;
    for (let at = 0; at < this.count * CANDIDATE; at += CANDIDATE) {
      const left = capped(2 ** PROGRESS_BITS - 1 - data[at + PROGRESS], PROGRESS_BITS);
      const regions = capped(data[at + REGIONS], REGION_BITS);
      const hindrance = capped(
        data[at + HINDRANCE] + data[at + SHUT] + MOST_OPENED,
        HINDRANCE_BITS
      );
      const lead = opensFirst ? regions << PROGRESS_BITS | left : left << REGION_BITS | regions;
      data[at + RANK] = lead << HINDRANCE_BITS | hindrance;
      if (noise) data[at + DISTANCE] += (scramble(salt ^ seed ^ at) >>> 1) % noise;
      if (keepsBack && data[at + PROGRESS] <= now.progress) {
        data[at + DISTANCE] = FARTHEST - data[at + DISTANCE];
      }
      data[at + ADVICE] = 0;
    }
    if (opensFirst) return void this.#advise(RANK, -1, 2 ** RANK_BITS, -Infinity, Infinity);
    if (!this.#advise(PROGRESS, 1, now.progress, -Infinity, Infinity)) {
      this.#advise(CLEARANCE, 1, 0, now.progress, now.regions);
    }
    this.#advise(REGIONS, -1, now.regions, now.progress, Infinity);
    this.#advise(HINDRANCE, -1, now.hindrance, now.progress, now.regions);
    this.#advise(SHUT, -1, 0, now.progress, now.regions);
  }
  /** Hands on each move that is not proved lost. One that is not advised adds 1 to `weight`. */
  handOut(weight, take) {
    const { data, count } = this, isFree = this.#style.isGreedy || count <= FEW_MOVES;
    for (let at = 0; at < count * CANDIDATE; at += CANDIDATE) {
      if (data[at + RANK] === LOST) continue;
      const own = Math.min(HEAVIEST, weight + (isFree ? 0 : +(data[at + ADVICE] < 1)));
      const priority = own << RANK_BITS | data[at + RANK];
      take(priority, data[at + DISTANCE], data[at + SLOT], data[at + ARRIVAL]);
    }
  }
  /**
   * One of FESS's advisors: advises the move that most improves a feature on its value `now`, in
   * the direction of `sign`. The move must have at least `progress` and at most `regions`.
   */
  #advise(feature, sign, now, progress, regions) {
    const { data } = this, end = this.count * CANDIDATE;
    for (; ; ) {
      let best = -1;
      let most = 0;
      for (let at = 0; at < end; at += CANDIDATE) {
        const gain = sign * (data[at + feature] - now);
        if (gain <= 0 || gain < most || data[at + ADVICE] < 0 || data[at + PROGRESS] < progress || data[at + REGIONS] > regions) continue;
        if (gain > most || (data[at + RANK] - data[best + RANK] || data[at + DISTANCE] - data[best + DISTANCE]) < 0) {
          best = at;
          most = gain;
        }
      }
      if (best < 0) return false;
      if (data[best + ADVICE] > 0) return true;
      const outlook = this.#foresee(data[best + SLOT], data[best + ARRIVAL]);
      data[best + ADVICE] = outlook === "new" ? 1 : -1;
      if (outlook === "new") return true;
      if (outlook === "lost") data[best + RANK] = LOST;
    }
  }
};
function capped(value, bits) {
  return clamp(value, 0, (1 << bits) - 1);
}

// src/search/board.ts
var Board = class {
  room;
  rules;
  cells;
  /** The cell of the box in each slot. A box that has vanished has its last cell, negated. */
  boxes;
  /** The slots below this hold the first kind of box, and the rest the second. */
  firstSlots;
  player = 0;
  /** The slot of the box that has just moved, or -1. */
  moved = -1;
  /** For each empty cell, the number of its region. The player's region is 1. */
  regions;
  regionCount = 0;
  /** The cells of the regions in their order, and where each region ends among them. */
  regionCells;
  regionEnds;
  #floor;
  constructor(puzzle) {
    const { room: room2, rules, boxes } = puzzle;
    this.room = room2;
    this.rules = rules;
    this.cells = furnish(puzzle);
    this.boxes = Int32Array.from(boxes.flat());
    this.firstSlots = boxes[0].length;
    this.regions = new Int32Array(room2.cells.length);
    this.regionCells = new Int32Array(room2.floorCount);
    this.regionEnds = new Int32Array(room2.floorCount + 1);
    this.#floor = Int32Array.from(cellsWith(room2, room2.cells, EMPTY));
  }
  kindOf(slot) {
    return Number(slot >= this.firstSlots);
  }
  /** Takes the boxes from `data[offset]` on. */
  load(data, offset2) {
    const { boxes, cells } = this;
    for (let slot = 0; slot < boxes.length; slot++) if (boxes[slot] > 0) cells[boxes[slot]] = EMPTY;
    for (let slot = 0; slot < boxes.length; slot++) {
      const box = boxes[slot] = data[offset2 + slot];
      if (box > 0) cells[box] = this.rules.kinds[this.kindOf(slot)];
    }
  }
  move(slot, to) {
    const content = this.cells[this.boxes[slot]];
    this.cells[this.boxes[slot]] = EMPTY;
    this.cells[this.boxes[slot] = to] = content;
  }
  remove(slot) {
    this.cells[this.boxes[slot]] = EMPTY;
    this.boxes[slot] *= -1;
  }
  /** Numbers only the player's region. Returns its lowest cell: the normalised player position. */
  findPlayersRegion() {
    this.regions.fill(0);
    this.regionCount = 0;
    return this.#fill(this.player);
  }
  /** Call it after `findPlayersRegion`. */
  findOtherRegions() {
    const { cells, regions } = this, floor = this.#floor;
    for (let i = 0; i < floor.length; i++) {
      if (regions[floor[i]] === 0 && cells[floor[i]] === EMPTY) this.#fill(floor[i]);
    }
  }
  #fill(start2) {
    const { cells, regions, regionCells, regionEnds, room: { steps } } = this;
    let size = regionEnds[this.regionCount];
    const region = regions[regionCells[size] = start2] = ++this.regionCount;
    let first = start2;
    for (let head = size++; head < size; head++) {
      const cell = regionCells[head];
      first = Math.min(first, cell);
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side];
        if (cells[next] === EMPTY && regions[next] === 0) {
          regions[regionCells[size++] = next] = region;
        }
      }
    }
    regionEnds[region] = size;
    return first;
  }
  /** How many different regions touch a box. */
  regionsAround(box) {
    const { regions, room: { width } } = this;
    const a = regions[box - 1], b = regions[box + 1], c = regions[box - width], d = regions[box + width];
    return +(a > 0) + +(b > 0 && b !== a) + +(c > 0 && c !== a && c !== b) + +(d > 0 && d !== a && d !== b && d !== c);
  }
};

// src/search/move_groups.ts
var MOVE = 5;
var MoveHeap = class extends Records {
  /** The best score of a position whose moves have come here. */
  score = -Infinity;
  constructor(budget) {
    super(MOVE, budget);
  }
  push(priority, tie, position, slot, arrival) {
    const { data } = this;
    let place = this.count++;
    for (; place > 0 && comesBefore(priority, tie, data, place - 1 >> 1); place = place - 1 >> 1) {
      copy(data, place - 1 >> 1, place);
    }
    data[place * MOVE] = priority;
    data[place * MOVE + 1] = tie;
    data[place * MOVE + 2] = position;
    data[place * MOVE + 3] = slot;
    data[place * MOVE + 4] = arrival;
  }
  pop() {
    const { data } = this;
    const last = --this.count;
    const first = [data[0], data[2], data[3], data[4]];
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && isBefore(data, child + 1, child)) child++;
      if (!isBefore(data, child, last)) break;
      copy(data, child, place);
      place = child;
    }
    copy(data, last, place);
    return first;
  }
};
function comesBefore(priority, tie, data, place) {
  return (priority - data[place * MOVE] || tie - data[place * MOVE + 1]) < 0;
}
function isBefore(data, place, other) {
  return comesBefore(data[place * MOVE], data[place * MOVE + 1], data, other);
}
function copy(data, from, to) {
  for (let i = 0; i < MOVE; i++) data[to * MOVE + i] = data[from * MOVE + i];
}
var MoveGroups = class {
  heaps = [];
  #byKey = /* @__PURE__ */ new Map();
  #budget;
  #best;
  #turn = 0;
  #isBestsTurn = false;
  constructor(budget) {
    this.#budget = budget;
  }
  /** The number of the group with some key. A new one has the next turn. */
  groupFor(key, score) {
    let group = this.#byKey.get(key);
    if (group === void 0) {
      this.#byKey.set(key, group = this.heaps.push(new MoveHeap(this.#budget)) - 1);
      this.#turn = group - 1;
    }
    const heap = this.heaps[group];
    heap.score = Math.max(heap.score, score);
    if (!this.#best || score > this.#best.score) this.#best = heap;
    return group;
  }
  /** Takes the next move, unless none is left. */
  pop() {
    this.#isBestsTurn = !this.#isBestsTurn;
    const heap = this.#isBestsTurn ? this.#bestLeft() : this.#nextLeft();
    return heap?.pop();
  }
  #bestLeft() {
    if (this.#best?.count) return this.#best;
    this.#best = void 0;
    for (const heap of this.heaps) {
      if (heap.count > 0 && (!this.#best || heap.score > this.#best.score)) this.#best = heap;
    }
    return this.#best;
  }
  #nextLeft() {
    const { heaps } = this;
    for (let left = heaps.length; left > 0; left--) {
      const heap = heaps[this.#turn = (this.#turn + 1) % heaps.length];
      if (heap.count > 0) return heap;
    }
  }
};

// src/search/feature_search.ts
var PARENT4 = 0;
var MOVED_SLOT = 1;
var PLAYER_CELL = 2;
var PLAYER_REGION = 3;
var GROUP2 = 4;
var SCORE = 5;
var SLOTS = 6;
var Positions = class extends IndexedRecords {
  /** The hash of the boxes of the position last visited. */
  hash = 0;
  #board;
  #region = 0;
  constructor(board2, budget) {
    super(SLOTS + board2.boxes.length, budget);
    this.#board = board2;
  }
  /** Keeps the position on the board, and returns its offset, or -1 if it is known. */
  visit(parent, move) {
    const board2 = this.#board, { boxes } = board2, { data } = this;
    this.#region = board2.findPlayersRegion();
    let hash = 0;
    let count = 0;
    for (let slot = 0; slot < boxes.length; slot++) {
      if (boxes[slot] <= 0) continue;
      hash ^= keyOf(boxes[slot], board2.kindOf(slot));
      count++;
    }
    if (this.find(this.hash = hash, board2.cells, count) >= 0) return -1;
    const position = this.add(hash);
    data[position + PARENT4] = parent;
    data[position + MOVED_SLOT] = move;
    data[position + PLAYER_CELL] = board2.player;
    data[position + PLAYER_REGION] = this.#region;
    data.set(boxes, position + SLOTS);
    return position;
  }
  /** This table's record of the position that `other` has just visited, or -1. */
  like(other) {
    if (!this.mayHave(other.hash)) return -1;
    this.#region = other.#region;
    return this.find(other.hash, other.#board.cells, other.#board.boxes.length);
  }
  isOn(position, cells, boxCount) {
    const board2 = this.#board, { data } = this;
    for (let slot = 0; slot < board2.boxes.length; slot++) {
      const box = data[position + SLOTS + slot];
      if (box > 0 && cells[box] !== board2.rules.kinds[board2.kindOf(slot)]) return false;
      boxCount -= Number(box > 0);
    }
    return boxCount === 0 && data[position + PLAYER_REGION] === this.#region;
  }
};
var MOST_SCORED = 63;
var PROGRESS_RANGE = 2 ** 16;
var CELLS_PER_STATE3 = 8;
var FeatureSearch = class {
  /** The position that was solved, or else the one with the best score. */
  best = -1;
  board;
  #features;
  #budget;
  #style;
  #partner;
  #positions;
  #moves = new BoxMoves(new Blocks());
  #groups;
  #candidates;
  #starts;
  #startBoxes;
  /** Moves that may lead to a position of the partner, and so come before all others. */
  #meetings = [];
  /** The partner's position that is `best`, if they have met. */
  #met = -1;
  #bestScore = -Infinity;
  constructor(puzzle, features, budget, { starts = [puzzle.player], style = {}, partner } = {}) {
    this.board = new Board(puzzle);
    this.#features = features;
    this.#budget = budget;
    this.#style = style;
    this.#partner = partner;
    this.#positions = new Positions(this.board, budget);
    this.#groups = new MoveGroups(budget);
    this.#candidates = new Candidates(style, features, this.#foresee.bind(this), budget);
    this.#starts = [...starts];
    this.#startBoxes = this.board.boxes.slice();
  }
  /** Pauses once `budget.states` reaches `until`. */
  run(until) {
    const { board: board2 } = this, budget = this.#budget;
    while (budget.states < until && !budget.stoppedBy && this.#positions.ensure(1)) {
      if (this.#starts.length > 0) {
        board2.load(this.#startBoxes, 0);
        [board2.player] = this.#starts.splice(0, 1);
        board2.moved = -1;
        if (this.#visit(-1, 0, 0)) return "solved";
        continue;
      }
      const move = this.#meetings.pop() ?? this.#groups.pop();
      if (!move) return "exhausted";
      const [priority, parent, slot, arrival] = move;
      this.#make(parent, slot, arrival);
      if (this.#visit(parent, slot, weightOf(priority))) return "solved";
    }
    return "paused";
  }
  #make(parent, slot, arrival) {
    const { board: board2 } = this;
    board2.load(this.#positions.data, parent + SLOTS);
    board2.moved = slot & ~LINE;
    board2.player = slot & LINE ? board2.boxes[board2.moved] : (arrival >> 2) + board2.room.steps[arrival & 3];
    board2.move(board2.moved, arrival >> 2);
    this.#features.settle?.(board2);
  }
  /** Looks at the position on the board, and returns whether it is solved. */
  #visit(parent, slot, weight) {
    const { board: board2 } = this, features = this.#features;
    const position = this.#positions.visit(parent, slot);
    this.#budget.spend(
      1 + Math.floor((board2.regionEnds[1] + 2 * board2.boxes.length) / 2 / CELLS_PER_STATE3)
    );
    if (position < 0) return false;
    const partner = this.#partner && this.#partner.#positions;
    if (partner && (this.#met = partner.like(this.#positions)) >= 0) {
      this.best = position;
      return true;
    }
    board2.findOtherRegions();
    const judgement = features.judge(board2, this.#budget);
    if (judgement === "solved") this.best = position;
    if (judgement !== "open") return judgement === "solved";
    const present = board2.boxes.findIndex((box2) => box2 > 0), box = board2.boxes[present];
    const progress = features.progress(present, box), hindrance = features.hindrance(present, box);
    this.#place(position, progress, hindrance, features.distance(present, box, -1));
    this.#candidates.count = 0;
    for (let slot2 = 0; slot2 < board2.boxes.length; slot2++) {
      if (board2.boxes[slot2] > 0 && features.mayMove?.(slot2) !== false && !this.#listMoves(slot2)) {
        return false;
      }
    }
    this.#candidates.judge(
      { progress, regions: board2.regionCount, hindrance },
      this.#positions.hash
    );
    this.#enqueue(position, weight);
    return false;
  }
  /** Scores a position, and gives it a group. */
  #place(position, progress, hindrance, distance) {
    const { data } = this.#positions, { opensFirst, staysInGroup, groupsByHindrance } = this.#style;
    const whole = MOST_SCORED - Math.min(this.board.regionCount, MOST_SCORED);
    const clear = MOST_SCORED - Math.min(hindrance, MOST_SCORED);
    const freedom = whole * (MOST_SCORED + 1) + clear;
    const score = opensFirst ? freedom * PROGRESS_RANGE + progress : progress * (MOST_SCORED + 1) ** 2 + freedom;
    const finely = score + 1 / (1 + distance);
    if (finely > this.#bestScore) [this.best, this.#bestScore] = [position, finely];
    const parent = data[position + PARENT4];
    const stays = staysInGroup && parent >= 0 && data[parent + SCORE] >= score;
    data[position + SCORE] = stays ? data[parent + SCORE] : score;
    data[position + GROUP2] = stays ? data[parent + GROUP2] : this.#groups.groupFor(groupsByHindrance ? score : score - clear, score);
  }
  /** Adds the moves of one box to the candidates. Returns whether the budget let it. */
  #listMoves(slot) {
    const { board: board2 } = this, features = this.#features, moves = this.#moves, { blocks } = moves;
    const { cells, regions, room: { steps, width } } = board2;
    const box = board2.boxes[slot];
    const allowed = features.allowed(slot);
    let canMove = false;
    for (let side = 0; side < 4; side++) {
      const step = steps[side];
      if (regions[box + step] !== 1) continue;
      const next = features.pulling ? box + step : box - step;
      if (cells[features.pulling ? next + step : next] === EMPTY) {
        canMove ||= !allowed || (allowed[next] >> side & 1) === 1;
      }
      const end = !features.pulling && cells[next] === cells[box] ? endOfPush(board2.rules, cells, box, -step) : -1;
      if (end < 0) continue;
      if (!this.#candidates.ensure(1)) return false;
      this.#candidates.add(slot | LINE, end, side, board2.regionCount, 0);
    }
    if (!canMove) return true;
    const content = this.#explore(slot, allowed);
    const shut = waysShut(cells, width, box);
    const others = board2.regionCount - board2.regionsAround(box);
    const fits = this.#candidates.ensure(moves.size);
    for (let state = 1; fits && state < moves.size; state++) {
      const to = moves.cells[state], sides = moves.sides[state];
      const side = 31 - Math.clz32(sides), regionCount = others + blocks.partsAround(to);
      this.#candidates.add(slot, to, side, regionCount, waysShut(cells, width, to) - shut);
    }
    cells[box] = content;
    return this.#budget.spend(1 + Math.floor((blocks.size + 4 * moves.size) / CELLS_PER_STATE3)) && fits;
  }
  /** Lifts a box off the board, and finds where it can be taken. Returns what its cell held. */
  #explore(slot, allowed) {
    const { board: board2 } = this, features = this.#features, moves = this.#moves;
    const { cells, boxes, player, room: room2 } = board2, kind = board2.kindOf(slot);
    const content = cells[boxes[slot]];
    cells[boxes[slot]] = EMPTY;
    moves.blocks.survey(cells, room2.width, player);
    moves.begin();
    moves.add(boxes[slot], moves.blocks.entries[boxes[slot]]);
    const stops = (cell) => features.stopsAt?.(board2, kind, cell) === true;
    moves.spread(features.pulling === true, allowed, features.stopsAt && stops);
    return content;
  }
  /** Puts the candidates into their position's group. */
  #enqueue(position, weight) {
    const heap = this.#groups.heaps[this.#positions.data[position + GROUP2]];
    const partner = this.#partner && this.#partner.#positions;
    if (!heap.ensure(this.#candidates.count)) return;
    this.#candidates.handOut(weight, (priority, tie, slot, arrival) => {
      if (partner?.mayHave(this.#hashAfter(slot, arrival >> 2))) {
        this.#meetings.push([priority, position, slot, arrival]);
      } else heap.push(priority, tie, position, slot, arrival);
    });
  }
  #foresee(move, arrival) {
    const { board: board2 } = this;
    const slot = move & ~LINE, from = board2.boxes[slot], to = arrival >> 2;
    if (to !== from && this.#positions.mayHave(this.#hashAfter(slot, to))) return "known";
    board2.move(slot, to);
    const player = move & LINE ? from : to + board2.room.steps[arrival & 3];
    const isLost2 = this.#features.isLost?.(board2, slot, player) === true;
    board2.move(slot, from);
    return isLost2 ? "lost" : "new";
  }
  /** The hash of the position on the board after a move, if no box vanishes. */
  #hashAfter(slot, to) {
    const kind = this.board.kindOf(slot);
    return this.#positions.hash ^ keyOf(this.board.boxes[slot], kind) ^ keyOf(to, kind);
  }
  /** The boxes and the player of the best position. */
  get bestPuzzle() {
    const { data, stride } = this.#positions, { rules, room: room2, firstSlots } = this.board;
    const { best } = this, slots = [...data.subarray(best + SLOTS, best + stride)];
    const [first, second] = [slots.slice(0, firstSlots), slots.slice(firstSlots)].map(
      (own) => own.filter((box) => box > 0)
    );
    return { rules, room: room2, player: data[best + PLAYER_CELL], boxes: [first, second] };
  }
  /** The boxes of each position on the way to one, from the start. */
  trailTo(position) {
    const { data, stride } = this.#positions;
    const trail = [];
    for (; position >= 0; position = data[position + PARENT4]) {
      trail.push(data.slice(position + SLOTS, position + stride));
    }
    return trail.reverse();
  }
  /**
   * The pushes from the start to a position. For pulls, they are the pushes from it to the start.
   * Where the partner has been met, its own way is joined on.
   */
  pushesTo(position) {
    const rest = this.#met < 0 ? [] : this.#partner?.pushesTo(this.#met) ?? [];
    const { board: board2 } = this, moves = this.#moves, { data } = this.#positions;
    const { steps, width } = board2.room;
    const pulling = this.#features.pulling === true;
    const runs = [];
    for (let parent; (parent = data[position + PARENT4]) >= 0; position = parent) {
      const slot = data[position + MOVED_SLOT] & ~LINE;
      const [from, to] = [data[parent + SLOTS + slot], Math.abs(data[position + SLOTS + slot])];
      if (data[position + MOVED_SLOT] & LINE) {
        const step = Math.sign(to - from) * (Math.abs(to - from) < width ? 1 : width);
        runs.push([{ box: from, direction: steps.indexOf(step) }]);
        continue;
      }
      board2.load(data, parent + SLOTS);
      board2.player = data[parent + PLAYER_CELL];
      board2.cells[from] = this.#explore(slot);
      const side = steps.indexOf(data[position + PLAYER_CELL] - to);
      const isArrival = (cell, state) => cell === to && (moves.sides[state] >> side & 1) === 1;
      runs.push(moves.pathOf(moves.cells.findIndex(isArrival), pulling));
    }
    return (pulling ? [rest, ...runs] : [...runs.reverse(), rest]).flat();
  }
  [dispose]() {
    this.#positions.release();
    this.#candidates.release();
    for (const heap of this.#groups.heaps) heap.release();
  }
};

// src/search/old_solution.ts
var MOST_CHANGES = 8;
var MOVES_PER_STATE = 64;
function recoverTrail(puzzle, solutions, goals, budget) {
  for (const moves of solutions) {
    const play = playerOf2(puzzle, moves, goals, budget);
    const trail = [];
    play(bestGuess(puzzle, goals, play, budget), trail);
    const strays = trail[trail.length - 1].filter((box) => !goals.includes(box >> 1));
    if (2 * (trail[0].length - strays.length) >= boxCountOf(puzzle)) return trail;
  }
}
function bestGuess(puzzle, goals, play, budget) {
  const floor = cellsWith(puzzle.room, puzzle.room.cells, EMPTY);
  const kinds = puzzle.rules.pushesLines ? [0, 1] : [0];
  let best = { player: puzzle.player, boxes: boxesOf(puzzle) };
  let fit = play(best);
  const consider = (guess) => {
    const own = play(guess);
    if (own > fit) [best, fit] = [guess, own];
  };
  for (let changes = 0; changes < MOST_CHANGES && fit < goals.length; changes++) {
    const before = best, { player, boxes } = before;
    for (const gone of boxes) consider({ player, boxes: boxes.filter((box) => box !== gone) });
    for (const cell of floor) {
      if (budget.stoppedBy) return best;
      if (cell === player || boxes.some((box) => box >> 1 === cell)) continue;
      if (changes === 0) consider({ player: cell, boxes });
      if (goals.includes(cell)) continue;
      for (const kind of kinds) consider({ player, boxes: [...boxes, 2 * cell + kind] });
    }
    if (best === before) break;
  }
  return best;
}
function playerOf2({ rules, room: room2 }, moves, goals, budget) {
  const open = { ...room2, cells: room2.cells.map((_, cell) => isOnEdge(room2, cell) ? WALL : EMPTY) };
  const isGoal2 = maskOf(room2, goals);
  const group = new Int32Array(LARGEST_GROUP);
  const states = 1 + Math.floor((moves.length + room2.cells.length) / MOVES_PER_STATE);
  return ({ player, boxes }, trail) => {
    if (!budget.spend(states) && !trail) return -Infinity;
    const cells = open.cells.slice();
    const boxesNow = () => boxesOf(puzzleOn({ rules, room: open }, cells, player));
    for (const box of boxes) cells[box >> 1] = rules.kinds[box & 1];
    let [blocked, pushed] = [0, -1];
    for (const move of moves) {
      const step = room2.steps[move], next = player + step;
      if (cells[next] === EMPTY) {
        player = next;
        continue;
      }
      const end = cells[next] === WALL ? -1 : endOfPush(rules, cells, next, step);
      if (end < 0) {
        blocked++;
        continue;
      }
      player = next;
      if (next !== pushed) trail?.push(boxesNow());
      [cells[pushed = end], cells[next]] = [cells[next], EMPTY];
      const whole = trail && boxesNow();
      if (rules.vanish(cells, room2.width, end, group) > 0 && whole) trail.push(whole);
    }
    const left = boxesNow();
    trail?.push(left);
    return sumOf(left, (box) => isGoal2[box >> 1] ? 1 : -2) - blocked;
  };
}
function boxesOf({ boxes }) {
  return boxes.flatMap((own, kind) => own.map((cell) => 2 * cell + kind));
}

// src/search/mending.ts
var SHARES_OF_OTHERS = 4;
var STATES_PER_TRY = 1e5;
function withMending(lanes, broken, goals, endsFor) {
  if (broken.length === 0) return lanes;
  const start2 = (budget) => {
    const ends = endsFor(budget), { puzzle } = ends[0];
    const trail = budget.within(
      STATES_PER_TRY,
      (part) => recoverTrail(puzzle, broken, goals, part)
    );
    const cellCount = puzzle.room.cells.length;
    if (!trail || !budget.reserve(2 * cellCount * trail.length)) {
      return () => ({ status: "unknown" });
    }
    const random = new Random("mending");
    let tries = 0;
    let last;
    return repeating(budget, () => {
      var _stack = [];
      try {
        const { puzzle: puzzle2, starts, rules, focuses, finish } = ends[tries % ends.length];
        const isFocused = focuses === true && tries % 2 === 0;
        const states = STATES_PER_TRY * restartLength(1 + (tries++ >> 1));
        const steps = rules.pulling ? trail.toReversed() : trail;
        const features = alongTrail(rules, steps, cellCount, isFocused);
        const before = __using(_stack, last);
        const search2 = last = new FeatureSearch(puzzle2, features, budget, {
          starts,
          style: randomStyle(random, { isGreedy: true, keepsBack: false }),
          partner: ends.length > 1 ? before : void 0
        });
        const verdict = verdictOf(search2, search2.run(budget.states + states));
        if (verdict?.status === "solved") return { ...verdict, isMended: true };
        if (verdict && !isFocused) return { status: "unknown" };
        const rest = search2.best > 0 ? finish?.(search2.bestPuzzle, states) : void 0;
        if (rest?.status !== "solved") return void 0;
        const pushes = [...search2.pushesTo(search2.best), ...rest.pushes];
        return { status: "solved", pushes, isMended: true };
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        __callDispose(_stack, _error, _hasError);
      }
    });
  };
  return [{ share: sumOf(lanes, ({ share }) => share) / SHARES_OF_OTHERS, start: start2 }, ...lanes];
}
var STEPS_PER_BOX = 100;
var FIRST_PROGRESS = 40 * STEPS_PER_BOX;
function alongTrail(rules, trail, cellCount, isFocused) {
  const count = trail.length;
  const has = new Uint8Array(2 * cellCount * count);
  trail.forEach((boxes2, step) => boxes2.forEach((box) => has[box * count + step] = 1));
  let boxes = [];
  const worth = new Int32Array(count);
  const near = [];
  let next = 0;
  return {
    pulling: rules.pulling,
    allowed: rules.allowed.bind(rules),
    stopsAt: rules.stopsAt?.bind(rules),
    settle: rules.settle?.bind(rules),
    distance: rules.distance.bind(rules),
    hindrance: () => 0,
    mayMove: (slot) => !isFocused || !has[boxes[slot] * count + next],
    judge(board2, budget) {
      const judgement = rules.judge(board2, budget);
      if (judgement !== "open") return judgement;
      boxes = Array.from(board2.boxes, (cell, slot) => 2 * cell + board2.kindOf(slot));
      const present = boxes.filter((box) => box > 0);
      let best = 0;
      for (let step = 0; step < count; step++) {
        let unlike = trail[step].length + present.length;
        for (const box of present) unlike -= 2 * has[box * count + step];
        best = Math.max(best, worth[step] = FIRST_PROGRESS + step - STEPS_PER_BOX * unlike / 2);
      }
      next = Math.min(worth.lastIndexOf(best) + 1, count - 1);
      near.length = 0;
      worth.forEach((own, step) => own + 2 * STEPS_PER_BOX > best && near.push(step));
      budget.spend(count * present.length >> 8);
      return "open";
    },
    progress(slot, to) {
      const box = boxes[slot];
      const [left, taken] = [box * count, (2 * to + (box & 1)) * count];
      let best = 0;
      for (const step of near) {
        best = Math.max(best, worth[step] + STEPS_PER_BOX * (has[taken + step] - has[left + step]));
      }
      return best;
    }
  };
}

// src/games/dozo/search/box_allotment.ts
var MOST_ALLOTTED = 30;
var BoxAllotment = class {
  /** For each cell, a bit for each box that can reach it. */
  #reachers = new Int32Array(MOST_ALLOTTED + 1);
  /** The cell that each box is matched to. It is valid only for the boxes in `#busy`. */
  #cellOf = new Int32Array(MOST_ALLOTTED);
  #busy = 0;
  #count = 0;
  #tried = 0;
  clear() {
    this.#busy = this.#count = 0;
  }
  /** Adds a cell that the boxes in `reachers` can reach, unless a cell would then have no box. */
  push(reachers) {
    this.#reachers[this.#count] = reachers;
    this.#tried = 0;
    if (!this.#seat(this.#count)) return false;
    this.#count++;
    return true;
  }
  /** Takes back the last cell that was added. */
  pop() {
    this.#count--;
    for (let rest = this.#busy; rest !== 0; rest &= rest - 1) {
      if (this.#cellOf[31 - Math.clz32(rest & -rest)] === this.#count) this.#busy ^= rest & -rest;
    }
  }
  /** Gives a cell a free box, or else takes another cell's box and finds that cell a new one. */
  #seat(cell) {
    const idle = this.#reachers[cell] & ~this.#busy;
    let box = 31 - Math.clz32(idle);
    if (idle !== 0) this.#busy |= 1 << box;
    else {
      do {
        const untried = this.#reachers[cell] & ~this.#tried;
        if (untried === 0) return false;
        box = 31 - Math.clz32(untried);
        this.#tried |= 1 << box;
      } while (!this.#seat(this.#cellOf[box]));
    }
    this.#cellOf[box] = cell;
    return true;
  }
};

// src/games/dozo/search/clearing.ts
var Clearing = class {
  /** The position that was judged last. */
  board;
  group = new Int32Array(LARGEST_GROUP);
  #partitions;
  constructor(partitions) {
    this.#partitions = partitions;
  }
  allowed(_slot) {
    return void 0;
  }
  stopsAt(board2, kind, cell) {
    return completesGroup(board2.cells, board2.room.width, cell, board2.rules.kinds[kind]);
  }
  settle(board2) {
    const { cells, boxes, room: room2 } = board2;
    if (vanishAt(cells, room2.width, boxes[board2.moved], this.group) === 0) return;
    boxes.forEach((box, slot) => cells[box] === EMPTY && board2.remove(slot));
  }
  judge(board2, _budget) {
    const { boxes, moved, player } = this.board = board2;
    if (moved >= 0 && !this.mayClear(board2, board2.kindOf(moved), player)) return "dead";
    return boxes.some((box) => box > 0) ? "open" : "solved";
  }
  /** How far the box goes, so that short moves come first. */
  distance(slot, to, _side) {
    return this.board ? stepsApart(this.board.boxes[slot], to, this.board.room.width) : 0;
  }
  /** False only where it is proved that the boxes of one colour cannot all vanish. */
  mayClear({ boxes, firstSlots }, kind, player) {
    const [first, count] = kind === 0 ? [0, firstSlots] : [firstSlots, boxes.length - firstSlots];
    return this.#partitions[kind]?.mayClear(boxes, first, count, player) !== false;
  }
};

// src/search/matching.ts
var UNREACHED2 = 2 ** 30;
var Matching = class {
  /** The cost of each pair, at `row * columns + column`. `FAR` forbids one. */
  costs;
  /** After `solve`: the row of each column, or -1. */
  rowOf;
  /** The entries that the last `solve` looked at. */
  work = 0;
  #rowPrices;
  #prices;
  #slack;
  #from;
  #inTree;
  #waiting;
  constructor(mostRows, mostColumns) {
    this.costs = new Int32Array(mostRows * mostColumns);
    [this.#rowPrices, this.#waiting] = [0, 1].map(() => new Int32Array(mostRows));
    [this.rowOf, this.#prices, this.#slack, this.#from] = [0, 1, 2, 3].map(
      () => new Int32Array(mostColumns)
    );
    this.#inTree = new Uint8Array(mostColumns);
  }
  /** The least total, or `DEAD` if some row can get no column. */
  solve(rows, columns) {
    const { costs, rowOf } = this;
    if (rows > columns) return DEAD;
    for (let column = 0; column < columns; column++) {
      rowOf[column] = -1;
      this.#prices[column] = 0;
    }
    this.work = rows * columns;
    let waiting = 0;
    for (let row = 0; row < rows; row++) {
      let least2 = FAR;
      let free = -1;
      for (let column = 0; column < columns; column++) {
        const cost = costs[row * columns + column];
        if (cost < least2) free = -1;
        if (cost <= least2 && free < 0 && rowOf[column] < 0) free = column;
        least2 = Math.min(least2, cost);
      }
      if (least2 === FAR) return DEAD;
      this.#rowPrices[row] = least2;
      if (free >= 0) rowOf[free] = row;
      else this.#waiting[waiting++] = row;
    }
    for (let i = 0; i < waiting; i++) if (!this.#augment(this.#waiting[i], columns)) return DEAD;
    let total = 0;
    for (let column = 0; column < columns; column++) {
      if (rowOf[column] >= 0) total += costs[rowOf[column] * columns + column];
    }
    return total;
  }
  /** Matches one more row along the cheapest augmenting path, found by Dijkstra's search. */
  #augment(start2, columns) {
    const { costs, rowOf } = this;
    const prices = this.#prices, rowPrices = this.#rowPrices;
    const slack = this.#slack, from = this.#from, inTree = this.#inTree;
    for (let column = 0; column < columns; column++) {
      slack[column] = UNREACHED2;
      inTree[column] = 0;
    }
    let last = -1;
    let reached = 0;
    for (let row = start2; row >= 0; row = rowOf[last]) {
      let next = -1;
      let least2 = UNREACHED2;
      for (let column = 0; column < columns; column++) {
        if (inTree[column]) continue;
        const cost = costs[row * columns + column];
        const through = reached + cost - rowPrices[row] - prices[column];
        if (cost !== FAR && through < slack[column]) {
          slack[column] = through;
          from[column] = last;
        }
        if (slack[column] < least2 || slack[column] === least2 && next >= 0 && rowOf[column] < 0) {
          least2 = slack[next = column];
        }
      }
      this.work += columns;
      if (next < 0) return false;
      reached = least2;
      inTree[last = next] = 1;
    }
    rowPrices[start2] += reached;
    for (let column = 0; column < columns; column++) {
      if (!inTree[column] || column === last) continue;
      rowPrices[rowOf[column]] += reached - slack[column];
      prices[column] -= reached - slack[column];
    }
    for (; last >= 0; last = from[last]) rowOf[last] = from[last] < 0 ? start2 : rowOf[from[last]];
    return true;
  }
};

// src/search/box_distances.ts
var MOST_ENTRIES = 32e6;
var BoxDistances = class {
  blocks = new Blocks();
  moves = new BoxMoves(this.blocks);
  #tables = /* @__PURE__ */ new Map();
  /** Whether this number of tables, one for each target, is quick to make and fits in memory. */
  static isAffordable({ cells }, targets, budget) {
    const entries = 4 * cells.length * targets;
    return entries <= MOST_ENTRIES && 2 * entries < budget.bytesLeft / 4;
  }
  constructor({ room: room2, player }) {
    this.blocks.survey(room2.cells, room2.width, player);
  }
  /**
   * The pushes from each `4 * cell + side` to a target, or `FAR`. With `pulling` it is the pulls to
   * the target, which are the pushes from it.
   */
  to(target, pulling = false) {
    const key = 2 * target + Number(pulling);
    const table = this.#tables.get(key) ?? this.toNearest([target], pulling);
    this.#tables.set(key, table);
    return table;
  }
  toNearest(targets, pulling = false) {
    const { moves, blocks } = this;
    const table = new Int16Array(4 * blocks.order.length).fill(FAR);
    moves.begin();
    for (const target of targets) moves.addAllSides(target);
    moves.spread(!pulling);
    for (const target of targets) table.fill(0, 4 * target, 4 * target + 4);
    for (let state = 0; state < moves.size; state++) {
      for (let side = 0; side < 4; side++) {
        if (moves.sides[state] >> side & 1) {
          table[4 * moves.cells[state] + side] = Math.min(moves.pushes[state], FAR - 1);
        }
      }
    }
    return table;
  }
  /** For each cell, a bit for each side from which a box can get to one of the targets. */
  sidesReaching(targets, pulling = false) {
    this.toNearest(targets, pulling);
    return this.moves.reached.slice();
  }
  /** The index, in a table, of a box with the player somewhere else. */
  indexOf(box, player) {
    return 4 * box + this.blocks.sideToward(box, player);
  }
};
function fromBestSide(table, cell) {
  return Math.min(table[4 * cell], table[4 * cell + 1], table[4 * cell + 2], table[4 * cell + 3]);
}
var MOST_ADDED_PUSHES = 20;
var Assignment = class {
  total = 0;
  #tables;
  #distances;
  #matching;
  constructor(distances, targets, boxCount, pulling = false) {
    this.#distances = distances;
    this.#tables = targets.map((target) => distances.to(target, pulling));
    this.#matching = new Matching(targets.length, boxCount);
  }
  /** Matches the boxes from slot `first` on. Returns false for a deadlock: a target gets no box. */
  look({ boxes, player }, first, budget) {
    const tables = this.#tables, matching = this.#matching, count = matching.rowOf.length;
    for (let box = 0; box < count; box++) {
      const index = this.#distances.indexOf(boxes[first + box], player);
      for (let row = 0; row < tables.length; row++) {
        matching.costs[row * count + box] = tables[row][index];
      }
    }
    this.total = matching.solve(tables.length, count);
    budget.spend(1 + (matching.work >> 5));
    return this.total !== DEAD;
  }
  /** Estimates the total after one box of the last `look` has moved, without matching again. */
  after(box, to, side) {
    const { rowOf, costs } = this.#matching, row = rowOf[box];
    if (row < 0 || side < 0) return this.total;
    const added = this.#tables[row][4 * to + side] - costs[row * rowOf.length + box];
    return this.total + Math.min(added, MOST_ADDED_PUSHES);
  }
};

// src/search/packing_plan.ts
var FARTHEST2 = 500;
var PULLS_PER_PLACE = 10;
var NEAREST_FIRST = (_slot, pulls) => pulls;
function randomPrecedence(random, boxCount) {
  const places = random.shuffled([...Array(boxCount).keys()]);
  return random.pick([
    NEAREST_FIRST,
    (_slot, pulls) => -pulls,
    (slot) => PULLS_PER_PLACE * places[slot]
  ]);
}
function planPacking(puzzle, packing, distances, states, budget) {
  var _stack = [];
  try {
    const { targets, sources, starts, style } = packing;
    const packed2 = { ...puzzle, boxes: [targets, []] };
    const search2 = __using(_stack, new FeatureSearch(packed2, unpacking(packing, distances), budget, {
      starts: starts ?? cellOfEachRegion(packed2),
      style
    }));
    const isWhole = search2.run(budget.states + states) === "solved";
    const steps = search2.trailTo(search2.best).map((boxes) => [...boxes].filter((box) => box > 0));
    const rest = (steps.at(-1) ?? [...targets]).toSorted(
      (a, b) => Number(sources.includes(b)) - Number(sources.includes(a))
    );
    if (steps.length === 0) steps.push([...rest]);
    while (rest.pop() !== void 0) steps.push([...rest]);
    return { steps: steps.reverse(), isWhole, pushes: isWhole ? search2.pushesTo(search2.best) : [] };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function cellOfEachRegion(puzzle) {
  const board2 = new Board(puzzle);
  board2.findOtherRegions();
  return Array.from(
    { length: board2.regionCount },
    (_, region) => board2.regionCells[board2.regionEnds[region]]
  );
}
function unpacking({ targets, sources, isEndless = false, precedence = NEAREST_FIRST, stopsAt }, distances) {
  const sinks = sources.filter((cell) => !targets.includes(cell));
  const nearest2 = distances.toNearest(sinks, true);
  const pullsFrom = (index) => Math.min(nearest2[index], FARTHEST2);
  const mayLeave = (cell) => fromBestSide(nearest2, cell) < FAR;
  const wanted = isEndless ? targets.filter(mayLeave).length : sinks.length;
  const live = distances.sidesReaching(sources, true);
  const free = new Uint8Array(live.length);
  const own = new Int32Array(targets.length);
  let gone = 0;
  return {
    pulling: true,
    stopsAt,
    allowed: () => live,
    progress: (_slot, to) => gone + free[to],
    hindrance: () => 0,
    distance: (slot, to, side) => own[slot] + (side < 0 ? 0 : pullsFrom(4 * to + side)),
    settle(board2) {
      const cell = board2.boxes[board2.moved];
      if (sinks.includes(cell) && (isEndless || !board2.boxes.includes(-cell))) {
        board2.remove(board2.moved);
      }
    },
    judge(board2) {
      const { boxes, player, moved } = board2;
      if (boxes[moved] > 0 && stopsAt?.(board2, 0, boxes[moved])) return "dead";
      for (const sink of sinks) free[sink] = 1;
      gone = 0;
      boxes.forEach((box, slot) => {
        if (box > 0) own[slot] = precedence(slot, pullsFrom(distances.indexOf(box, player)));
        else {
          free[-box] = +isEndless;
          gone++;
        }
      });
      return gone >= wanted ? "solved" : "open";
    }
  };
}
var PER_STEP = 8;
var PlanProgress = class {
  /**
   * At `cell * stepCount + step`: -1 where the step has a box, and 1 where a box would be shut out
   * by the step's boxes. There is a table for each kind.
   */
  #effects;
  #sizes;
  /** For each step, the boxes that are missing or shut out in the position last looked at. */
  #needs;
  /** The steps that one move could complete, the last first. */
  #near = [];
  #room;
  #steps;
  /** For each step that has been asked about, the walk from the cell that the next step fills. */
  #walks = [];
  /** The last step that the position last looked at has completed. */
  #done = 0;
  /** With `shutsOut`, a step is not done while it cuts a box off from the targets that are left. */
  constructor({ room: room2 }, steps, kind, shutsOut, budget) {
    const count = steps.length;
    this.#room = room2;
    this.#steps = steps;
    const [own, other] = [0, 1].map(() => new Int8Array(room2.cells.length * count));
    this.#effects = kind === 0 ? [own, other] : [other, own];
    this.#sizes = Int32Array.from(steps, ({ length }) => length);
    this.#needs = new Int32Array(count);
    const floor = cellsWith(room2, room2.cells, EMPTY);
    const used2 = /* @__PURE__ */ new Set(), kept = new Set(steps.at(-1));
    for (let step = count - 1; step >= 0 && budget.mayGoOn(); step--) {
      const boxes = new Set(steps[step]);
      for (const box of boxes) used2.add(box);
      for (const box of kept) if (!boxes.has(box)) kept.delete(box);
      const wanted = [...used2].filter((cell) => !boxes.has(cell));
      if (shutsOut && wanted.length > 0) {
        const reaching = pushDistances(withCells(room2, kept, WALL), wanted, true);
        for (const cell of floor) own[cell * count + step] = Number(reaching[cell] === FAR);
      }
      for (const box of boxes) own[box * count + step] = -1;
    }
  }
  look(board2) {
    const needs = this.#needs, count = needs.length;
    needs.set(this.#sizes);
    board2.boxes.forEach((box, slot) => {
      const effects = this.#effects[board2.kindOf(slot)];
      for (let step = 0; box > 0 && step < count; step++) {
        needs[step] += effects[box * count + step];
      }
    });
    this.#near.length = 0;
    for (let step = count - 1; step >= 0; step--) if (needs[step] <= 2) this.#near.push(step);
    this.#done = this.#near.find((step) => needs[step] === 0) ?? 0;
  }
  /** Greatest for taking the box that is nearest to the next step's cell farthest away from it. */
  clearance(from, to) {
    const walk = this.#walks[this.#done] ??= this.#walkFromNextCell();
    return walk[to] > walk[from] ? (FAR - walk[from]) * FAR + walk[to] : 0;
  }
  #walkFromNextCell() {
    const { cells, walker } = this.#room, [now, next = []] = this.#steps.slice(this.#done);
    const cell = next.find((box) => !now.includes(box));
    if (cell === void 0) return new Int32Array(cells.length);
    walker.flood(cells, cell);
    return Int32Array.from(cells, (_, other) => clamp(walker.distance(other), 0, FAR - 1));
  }
  /** The progress after one box of the position last looked at has moved. */
  after(kind, from, to) {
    const needs = this.#needs, count = needs.length;
    const effects = this.#effects[kind], near = this.#near;
    let done = 0;
    for (let i = 0; i < near.length && done === 0; i++) {
      if (needs[near[i]] + effects[to * count + near[i]] - effects[from * count + near[i]] === 0) {
        done = near[i];
      }
    }
    const next = Math.min(done + 1, count - 1);
    const need = needs[next] + effects[to * count + next] - effects[from * count + next];
    return PER_STEP * (done + 1) - clamp(need, 1, PER_STEP);
  }
};

// src/games/dozo/search/blueprint.ts
var STATES_TO_PLAN = 2e3;
var TRIES_PER_JAMMING_TRY = 3;
var TRIES_PER_FREE_TRY = 5;
var SHARES_KEPT = [0.9, 0.6, 0.3];
function drawBlueprint(from, { kind, boxes }, { player, cells }, effort, { zones, jams, random, budget }) {
  const { room: room2, rules } = from, colour = rules.kinds[kind];
  const { steps, isWhole, pushes } = planPacking(
    { ...from, rules: { ...rules, kinds: [colour, 0] } },
    {
      targets: cells,
      sources: boxes,
      starts: [player],
      precedence: randomPrecedence(random, cells.length),
      stopsAt: (board2, _kind, cell) => completesGroup(board2.cells, room2.width, cell, colour)
    },
    zones.distances,
    STATES_TO_PLAN * effort,
    budget
  );
  if (!isWhole) return void 0;
  const others = from.boxes[kind].filter((box) => !boxes.includes(box));
  const [reds, blues] = from.boxes.with(kind, [...boxes, ...others]);
  const puzzle = { ...from, boxes: [reds, blues] };
  const crossed = pushes.flatMap(({ box, direction }) => [box, box - room2.steps[direction]]);
  const toEnding = zones.distances.sidesReaching(cells), share = random.pick(SHARES_KEPT);
  const allowed = [...reds, ...blues].map(
    (box) => boxes.includes(box) ? toEnding : zones.placesKeeping(share, zones.of(box, from.player))
  );
  const isFree = random.below(TRIES_PER_FREE_TRY) === 0;
  const mayJam = random.below(TRIES_PER_JAMMING_TRY) === 0;
  budget.spend(room2.cells.length);
  return {
    puzzle,
    kind,
    cells,
    plan: new PlanProgress(puzzle, steps, kind, false, budget),
    way: maskOf(room2, [player, ...cells, ...crossed]),
    allowed: isFree ? [] : allowed,
    hasJammed: (board2, box, at) => !mayJam && !cells.includes(box) && jams.hasJammed(board2, box, at)
  };
}

// src/games/dozo/search/build_group.ts
var VANISHES = 1e3;
var STATES_BY_RUNS = 5e3;
var TRIES_PER_OPEN_TRY = 5;
var PLAIN = { staysInGroup: false, keepsBack: false, noise: 0 };
function* buildByRuns(blueprint, effort, tools) {
  var _stack = [];
  try {
    const { puzzle } = blueprint, { random, budget } = tools;
    const features = new GroupFeatures(blueprint, tools);
    const style = randomStyle(random, effort > 1 ? {} : PLAIN);
    const search2 = __using(_stack, new FeatureSearch(puzzle, features, budget, { style }));
    const until = budget.states + STATES_BY_RUNS * effort;
    for (let isBuilt = true; isBuilt; ) {
      isBuilt = search2.run(until) === "solved";
      if (search2.best > 0) yield { puzzle: search2.bestPuzzle, pushes: search2.pushesTo(search2.best) };
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
var GroupFeatures = class extends Clearing {
  #isFocused;
  #blueprint;
  #assignment;
  /** The slot of the group's first box. Its other boxes follow. */
  #first;
  #inTheWay = 0;
  constructor(blueprint, { zones, partitions, random }) {
    super(partitions);
    this.#isFocused = random.below(TRIES_PER_OPEN_TRY) > 0;
    this.#blueprint = blueprint;
    this.#assignment = new Assignment(zones.distances, blueprint.cells, blueprint.cells.length);
    this.#first = blueprint.kind * blueprint.puzzle.boxes[0].length;
  }
  allowed(slot) {
    return this.#blueprint.allowed[slot];
  }
  /** A box is in the way if it is on or beside the group's way, or shuts Dozo out of a region. */
  mayMove(slot) {
    const board2 = this.board, { way } = this.#blueprint;
    if (!board2 || !this.#isFocused || this.#isMember(slot)) return true;
    const box = board2.boxes[slot];
    return way[box] === 1 || board2.room.steps.some((step) => way[box + step] === 1 || board2.regions[box + step] > 1);
  }
  judge(board2, budget) {
    const { cells, boxes, moved, player } = board2;
    if (super.judge(board2, budget) === "dead") return "dead";
    if (boxes[moved] < 0) return "solved";
    if (moved >= 0 && this.#blueprint.hasJammed(cells, boxes[moved], player)) return "dead";
    if (!this.#assignment.look(board2, this.#first, budget)) return "dead";
    this.#blueprint.plan.look(board2);
    this.#inTheWay = boxes.reduce((count, box, slot) => count + this.#blocks(slot, box), 0);
    return "open";
  }
  isLost(board2, slot, player) {
    const { boxes, cells } = board2;
    const content = cells[boxes[slot]];
    const gone = vanishAt(cells, board2.room.width, boxes[slot], this.group);
    const slots = Array.from(this.group.subarray(0, gone), (cell) => boxes.indexOf(cell));
    for (const other of slots) boxes[other] *= -1;
    const isLost2 = !this.mayClear(board2, board2.kindOf(slot), player) || gone === 0 && this.#blueprint.hasJammed(cells, boxes[slot], player);
    for (const other of slots) cells[boxes[other] *= -1] = content;
    return isLost2;
  }
  #isMember(slot) {
    return slot >= this.#first && slot < this.#first + this.#blueprint.cells.length;
  }
  /** 1 if a box from outside the group would be on the group's way at `cell`, and else 0. */
  #blocks(slot, cell) {
    return this.#isMember(slot) ? 0 : this.#blueprint.way[cell];
  }
  progress(slot, to) {
    const board2 = this.board;
    if (!board2) return 0;
    const kind = board2.kindOf(slot), from = board2.boxes[slot];
    if (to !== from && this.stopsAt(board2, kind, to)) {
      return kind === this.#blueprint.kind ? VANISHES : 0;
    }
    return this.#blueprint.plan.after(kind, from, to);
  }
  hindrance(slot, to) {
    return this.#inTheWay + this.#blocks(slot, to) - this.#blocks(slot, this.board?.boxes[slot] ?? to);
  }
  distance(slot, to, side) {
    if (this.#isMember(slot)) return this.#assignment.after(slot - this.#first, to, side);
    return this.#assignment.total + super.distance(slot, to, side);
  }
};
var STATES_BY_PUSHES = 1e4;
var TURNS_AT_A_TIME2 = 50;
var GREED2 = 10;
var PUSHES_IN_THE_WAY = [0, 3, 10];
function* buildByPushes(blueprint, effort, tools) {
  var _stack = [];
  try {
    const { puzzle } = blueprint, { budget, random } = tools, count = boxCountOf(puzzle);
    const inTheWay = random.pick(PUSHES_IN_THE_WAY);
    const heuristics = perColour(
      (kind) => weighted(heuristicFor(kind, blueprint, inTheWay, tools), GREED2)
    );
    const search2 = __using(_stack, new PushSearch(puzzle, { heuristics, walkCost: 0 }, budget));
    const until = budget.states + STATES_BY_PUSHES * effort;
    while (budget.states < until && !budget.stoppedBy) {
      const progress = search2.run(TURNS_AT_A_TIME2, count - 1);
      if (progress === "exhausted") return;
      if (progress === "paused") continue;
      const pushes = search2.pushesTo(search2.best), player = pushes[pushes.length - 1].box;
      yield { puzzle: { ...puzzle, boxes: search2.boxesAt(search2.best), player }, pushes };
      search2.fewestBoxes = count;
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function heuristicFor(kind, blueprint, inTheWay, { zones: { distances }, partitions, budget }) {
  const { puzzle, cells: ending, way, allowed } = blueprint;
  const members = kind === blueprint.kind ? ending.length : 0;
  const assignment = new Assignment(distances, ending.slice(0, members), members);
  return {
    estimate(boxes, first, count, moved, cells, player) {
      if (moved >= 0) {
        const box = boxes[moved], side = distances.blocks.sideToward(box, player);
        const sides = allowed[kind * puzzle.boxes[0].length + moved - first]?.[box] ?? ALL_SIDES;
        if (!(sides >> side & 1) || blueprint.hasJammed(cells, box, player)) return DEAD;
      }
      if (partitions[kind]?.mayClear(boxes, first, count, player) === false) return DEAD;
      if (count < puzzle.boxes[kind].length) return 0;
      if (!assignment.look({ boxes, player }, first, budget)) return DEAD;
      let pushes = assignment.total;
      for (let i = first + members; i < first + count; i++) pushes += inTheWay * way[boxes[i]];
      return pushes;
    }
  };
}

// src/games/dozo/search/group_picker.ts
var SAMPLED_SEEDS = 3;
var SAMPLED_GROUPS = 12;
var TRIES_NEARBY = 3;
var MOST_BOX_NOISE = 12;
var MOST_CELL_NOISE = 16;
var SHARE_OUT_NOISE = 8;
var MOST_PUSHES_COUNTED = 20;
var GroupPicker = class {
  #tools;
  /** The penalties of endings that have failed, by their family and their index in it. */
  #blames = /* @__PURE__ */ new Map();
  /** For each cell, how often a box on it was still there at a stage that had to be tried again. */
  #leftOver = /* @__PURE__ */ new Map();
  constructor(tools) {
    this.#tools = tools;
  }
  /** Some boxes that lie near each other, and without which the rest may still vanish. */
  group({ puzzle, tries }) {
    const { boxes: [reds, blues], player } = puzzle, { zones, random } = this.#tools;
    const seed = this.#seed([...reds, ...blues], tries);
    const kind = Number(!reds.includes(seed));
    const own = puzzle.boxes[kind];
    const partitions = this.#tools.partitions[kind];
    if (!partitions) return void 0;
    const zoneOf = (box) => zones.of(box, player);
    const nearestFirst = this.#orderAround(seed, own, puzzle.room);
    const sizes = sizesOfGroups(partitions, own.length);
    for (let sample = 0; sample < SAMPLED_GROUPS && sizes.length > 0; sample++) {
      const draws = [sizes.length, sizes.length, 1 + sample + tries].map((n) => random.below(n));
      const size = sizes[Math.min(...draws)];
      const order2 = nearestFirst(2 + 2 * sample + Math.min(tries, MOST_BOX_NOISE));
      const boxes = order2.slice(0, size);
      if (!partitions.canVanish(boxes.map(zoneOf))) continue;
      if (partitions.mayClear(order2, size, own.length - size, player)) return { kind, boxes };
    }
    const groups = partitions.shareOut(own.map(zoneOf));
    if (groups.length === 0) return void 0;
    const order = nearestFirst(SHARE_OUT_NOISE);
    const takeNearest = (zone) => order.splice(order.findIndex((box) => zoneOf(box) === zone), 1);
    return { kind, boxes: random.pick(groups).flatMap(takeNearest) };
  }
  /** A box that is often left to the last is hard, and should have the first choice of partners. */
  #seed(boxes, tries) {
    const timesLeft = (box) => this.#leftOver.get(box) ?? 0;
    for (const box of tries > 0 ? boxes : []) {
      this.#leftOver.set(box, timesLeft(box) + 1 / boxes.length);
    }
    return Array.from({ length: SAMPLED_SEEDS }, () => this.#tools.random.pick(boxes)).reduce((a, b) => timesLeft(b) > timesLeft(a) ? b : a);
  }
  /** Returns a function that sorts the boxes by their distance from `seed`, plus random noise. */
  #orderAround(seed, boxes, room2) {
    const { random } = this.#tools;
    room2.walker.flood(room2.cells, seed);
    const apart = boxes.map((box) => room2.walker.distance(box));
    return (noise) => boxes.map((box, i) => ({ box, rank: box === seed ? -1 : apart[i] + random.below(noise) })).sort((a, b) => a.rank - b.rank).map(({ box }) => box);
  }
  /** An ending that is about the nearest to the group, or at times to some cell of the room. */
  ending({ puzzle, tries }, { kind, boxes }) {
    const { zones, partitions, random, budget } = this.#tools;
    const noise = boxes.length * (1 + random.below(Math.min(2 + tries, MOST_CELL_NOISE)));
    const costs = tries >= TRIES_NEARBY && random.below(2) === 0 ? this.#costsAroundAnyCell(puzzle, boxes.length, noise) : this.#costsOfCells(puzzle, boxes, noise);
    const ownZones = boxes.map((box) => zones.of(box, puzzle.player));
    const stride = boxes.length + 1;
    let best;
    let least2 = Infinity;
    for (const family of partitions[kind]?.familiesFor(ownZones) ?? []) {
      const { endings } = family, blames = this.#blames.get(family);
      for (let at = 0; at < endings.length; at += stride) {
        let cost = 0;
        for (let i = 1; i < stride; i++) cost += costs[endings[at + i]];
        if (cost < least2 && (cost += (blames?.get(at) ?? 0) + random.below(noise)) < least2) {
          least2 = cost;
          best = { player: endings[at], cells: endings.slice(at + 1, at + stride), family, at };
        }
      }
      budget.spend(1 + (endings.length >> 7));
    }
    return best;
  }
  /** Adds `cost` for each of an ending's cells, at every stage, so that others get a turn. */
  blame({ cells, family, at }, cost) {
    const blames = this.#blames.get(family) ?? /* @__PURE__ */ new Map();
    this.#blames.set(family, blames.set(at, (blames.get(at) ?? 0) + cost * cells.length));
  }
  /** Favours the cells around a random one, since the nearest may be too crowded to build on. */
  #costsAroundAnyCell({ room: room2 }, perStep, noise) {
    const { walker } = room2, { random } = this.#tools;
    const floor = cellsWith(room2, room2.cells, EMPTY);
    const costs = new Int32Array(room2.cells.length);
    walker.flood(room2.cells, random.pick(floor));
    for (const cell of floor) costs[cell] = perStep * walker.distance(cell) + random.below(noise);
    return costs;
  }
  /** A cell is cheap if a box of the group is near, the rest not far, and no other box on it. */
  #costsOfCells(puzzle, boxes, noise) {
    const { room: room2, player } = puzzle, { moves, blocks } = this.#tools.zones.distances;
    const nearest2 = new Int32Array(room2.cells.length).fill(FAR);
    const costs = new Int32Array(room2.cells.length);
    for (const box of boxes) {
      moves.begin();
      moves.add(box, blocks.sideToward(box, player));
      moves.spread(false);
      for (let state = moves.size - 1; state >= 0; state--) {
        const cell = moves.cells[state];
        nearest2[cell] = Math.min(nearest2[cell], moves.pushes[state]);
        if (state === 0 || moves.cells[state - 1] !== cell) {
          costs[cell] += Math.min(moves.pushes[state] - MOST_PUSHES_COUNTED, 0);
        }
      }
    }
    for (const cell of blocks.found.subarray(0, blocks.size)) {
      costs[cell] += boxes.length * nearest2[cell] + this.#tools.random.below(noise);
    }
    for (const box of puzzle.boxes.flat()) if (!boxes.includes(box)) costs[box] += 2 * boxes.length;
    return costs;
  }
};
function sizesOfGroups({ families }, count) {
  const sizes = [...families.keys()].filter((size) => families[size].length > 0);
  const isSum = [true];
  for (let sum = 1; sum < count; sum++) isSum.push(sizes.some((size) => isSum[sum - size]));
  return sizes.filter((size) => isSum[count - size]);
}

// src/search/dead_patterns.ts
var MOST_BOXES2 = 12;
var MOST_PATTERNS = 4e3;
var MOST_BYTES = 2 * MEBIBYTE;
var MOST_FAILURES = 1e5;
var PATTERNS_PER_STATE = 128;
var ENTRY2 = 4;
var DeadPatterns = class {
  room;
  budget;
  /** Hashes of the boxes in which no pattern was found. A collision only loses a pattern. */
  failures = /* @__PURE__ */ new Set();
  #statesPerLearningState;
  #patterns = [];
  #all = [];
  /** For each cell, the entries of the patterns with a box on it. */
  #byCell;
  #most;
  #spent = 0;
  /** Of every `statesPerLearningState` states of the budget, one goes to learning. */
  constructor(room2, budget, statesPerLearningState) {
    const { length } = room2.cells;
    this.room = room2;
    this.budget = budget;
    this.#statesPerLearningState = statesPerLearningState;
    this.#byCell = Array.from({ length });
    this.#most = Math.min(MOST_PATTERNS, MOST_BYTES / length);
  }
  get count() {
    return this.#patterns.length;
  }
  /** Whether the box on a cell is part of a pattern. */
  isLostBy(cells, box, player) {
    const index = this.#byCell[box];
    return index !== void 0 && this.#matches(index, 0, cells, player);
  }
  /** Whether a position matches any pattern whose number is `first` or more. */
  hasAny(cells, player, first) {
    this.budget.spend(Math.floor((this.count - first) / PATTERNS_PER_STATE));
    return this.#matches(this.#all, first, cells, player);
  }
  noteFailures(keys2) {
    if (this.failures.size >= MOST_FAILURES) this.failures.clear();
    for (const key of keys2) this.failures.add(key);
  }
  get isTimeToLearn() {
    return this.#spent * this.#statesPerLearningState <= this.budget.states && this.count < this.#most;
  }
  /** Returns whether the suspects are deadlocked, and stores a minimal subset as a pattern. */
  learnAmong(suspects, player) {
    const before = this.budget.states;
    let lost = this.lostAmong(suspects, player);
    for (const box of lost ?? []) {
      const others = lost?.filter((other) => other !== box) ?? [];
      if (lost?.includes(box)) lost = this.lostAmong(others, player) ?? lost;
    }
    this.#spent += this.budget.states - before;
    if (lost && lost.length <= MOST_BOXES2) this.#keep(lost, player);
    return lost !== void 0;
  }
  #keep(boxes, player) {
    const entryOf = (cells2) => [
      ...[0, cells2.length >> 1, cells2.length - 1].map((i) => cells2[i] ?? boxes[0]),
      this.count
    ];
    this.#all.push(...entryOf(boxes));
    for (const box of boxes) {
      (this.#byCell[box] ??= []).push(...entryOf(boxes.filter((other) => other !== box)));
    }
    const { room: room2 } = this, { walker } = room2, { cells } = withCells(room2, boxes, WALL);
    const region = maskOf(room2, walker.reached.subarray(0, walker.flood(cells, player)));
    this.#patterns.push({ boxes, region });
  }
  #matches(index, first, cells, player) {
    for (let at = first * ENTRY2; at < index.length; at += ENTRY2) {
      if (+(cells[index[at]] === EMPTY) | +(cells[index[at + 1]] === EMPTY) | +(cells[index[at + 2]] === EMPTY)) continue;
      const { boxes, region } = this.#patterns[index[at + 3]];
      if (region[player] && boxes.every((box) => cells[box] !== EMPTY)) return true;
    }
    return false;
  }
};

// src/games/dozo/search/jams.ts
var STATES_PER_LEARNING_STATE = 5;
var SUSPECTS = [3, 4, 5, 6];
var FAR_ENOUGH = 8;
var SHARE_OF_FARTHEST = 0.7;
var MOST_POSITIONS = 500;
var GREED3 = 2;
var CELLS_PER_STATE4 = 8;
var Jams = class extends DeadPatterns {
  #roomyCells;
  /** 1 for each wall, and for each box that is taken to be stuck. */
  #isFixed;
  #lessons = 0;
  constructor({ width, cells }, { isRoomy }, budget) {
    super(roomOf(width, cells), budget, STATES_PER_LEARNING_STATE);
    this.#roomyCells = [...cells.keys()].filter((cell) => isRoomy[cell] !== 0);
    this.#isFixed = cells.map((content) => Number(content === WALL));
  }
  isLostBy(cells, box, player) {
    return this.#isStuck(cells, box) || super.isLostBy(cells, box, player);
  }
  /** `isLostBy` for a box that has just moved. At times it first tries to learn a new pattern. */
  hasJammed(cells, box, player) {
    return this.isLostBy(cells, box, player) || this.isTimeToLearn && this.learnAmong(this.#suspects(cells, box, player), player) && super.isLostBy(cells, box, player);
  }
  /** The nearest boxes that are not known to be jammed already. */
  #suspects(cells, box, player) {
    const { walker, cells: walls } = this.room, count = SUSPECTS[this.#lessons++ % SUSPECTS.length];
    const suspects = [];
    for (const cell of walker.reached.subarray(0, walker.flood(walls, box))) {
      if (cells[cell] === EMPTY || this.isLostBy(cells, cell, player)) continue;
      if (suspects.push(cell) === count) break;
    }
    return suspects;
  }
  /**
   * Searches for a way to push the suspects to the exits, where each is taken off the board.
   * Colours are ignored. Returns the jammed boxes if there is no way.
   */
  lostAmong(suspects, player) {
    const { room: room2, budget } = this, { walker } = room2, cells = room2.cells.slice();
    budget.spend(Math.floor(cells.length / CELLS_PER_STATE4));
    for (const box of suspects) cells[box] = WALL;
    const key = (hashOf(suspects) ^ keyOf(walker.firstOf(walker.flood(cells, player)), 1)) >> 2;
    if (this.failures.has(key)) return void 0;
    const toExit = pushDistances(room2, this.#exitsFor(suspects), true);
    const boxes = suspects.filter((box) => toExit[box] !== FAR);
    if (boxes.length > 1 && this.#neverGetOut(boxes, player, toExit)) return boxes;
    this.noteFailures([key]);
  }
  /** The cells at which a box counts as having got away. */
  #exitsFor(boxes) {
    const pushes = pushDistances(this.room, boxes);
    const roomy = this.#roomyCells.filter((cell) => pushes[cell] !== FAR);
    const farthest = roomy.reduce((most, cell) => Math.max(most, pushes[cell]), 0);
    const least2 = Math.min(FAR_ENOUGH, Math.ceil(farthest * SHARE_OF_FARTHEST));
    return roomy.filter((cell) => pushes[cell] >= least2);
  }
  #neverGetOut(boxes, player, toExit) {
    var _stack = [];
    try {
      const rules = {
        kinds: [RED, BLUE],
        pushesLines: false,
        vanish(cells, _width, cell, group) {
          if (toExit[cell] > 0) return 0;
          cells[group[0] = cell] = EMPTY;
          return 1;
        }
      };
      const toExits = {
        estimate: (own, first, count, moved, cells, player2) => {
          const box = own[moved];
          if (moved >= 0 && (toExit[box] === FAR || this.isLostBy(cells, box, player2))) return DEAD;
          let pushes = 0;
          for (let i = first; i < first + count; i++) pushes += FAR_ENOUGH + toExit[own[i]];
          return pushes;
        }
      };
      const search2 = __using(_stack, new PushSearch(
        { rules, room: this.room, player, boxes: [boxes, []] },
        { heuristics: [weighted(toExits, GREED3), BLIND], walkCost: 0 },
        this.budget
      ));
      return search2.run(MOST_POSITIONS) === "exhausted";
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  }
  /** Whether a box cannot move at all. */
  #isStuck(cells, box) {
    const { steps, width } = this.room, isFixed = this.#isFixed;
    const isFreeAlong = (step) => cells[box - step] === EMPTY && cells[box + step] === EMPTY;
    if (isFreeAlong(1) || isFreeAlong(width)) return false;
    const touching = [box];
    isFixed[box] = 1;
    for (const cell of touching) {
      for (const step of steps) {
        if (cells[cell + step] === EMPTY || isFixed[cell + step]) continue;
        isFixed[cell + step] = 1;
        touching.push(cell + step);
      }
    }
    const frees = (cell) => isFixed[cell] === 1 && this.#mayMove(cells, cell);
    for (let free; isFixed[box] && (free = touching.find(frees)); ) isFixed[free] = 0;
    const isStuck = isFixed[box] === 1;
    for (const cell of touching) isFixed[cell] = 0;
    return isStuck;
  }
  /** Whether a box has room to be pushed, with the fixed ones of its colour that are in line. */
  #mayMove(cells, box) {
    const isFixed = this.#isFixed;
    return this.room.steps.some((step) => {
      let end = box + step;
      while (isFixed[end] && cells[end] === cells[box]) end += step;
      return !isFixed[box - step] && !isFixed[end];
    });
  }
};

// src/games/dozo/search/group_builder.ts
var STATES_TO_PICK = 20;
var MOST_PICKS = 4;
var BLAME = { planning: 30, building: 5 };
var LONGER_TRY = { every: 3, times: 4 };
var TRIES_PER_PUSHING_TRY = 8;
var GroupBuilder = class {
  #tools;
  #picker;
  #stages;
  constructor(puzzle, survey, budget, seed) {
    const random = new Random("builder", seed);
    const jams = new Jams(puzzle.room, survey.zones, budget);
    this.#tools = { ...survey, jams, random, budget };
    this.#picker = new GroupPicker(this.#tools);
    this.#stages = new Stages(puzzle, this.#tools);
  }
  attempt() {
    const stages = this.#stages, stage = stages.next(), effort = effortOf(stage.tries + 1);
    for (const { puzzle, pushes: more } of this.#build(stage, effort)) {
      const pushes = [...stage.pushes, ...more];
      if (boxCountOf(puzzle) === 0) return { status: "solved", pushes };
      if (stages.has(puzzle)) continue;
      if (boxCountOf(puzzle) < boxCountOf(stage.puzzle)) return stages.advance({ puzzle, pushes });
      stages.offer({ puzzle, pushes }, effort > 1);
    }
    stages.fail();
  }
  /** The positions that one try reaches. If the caller stops at none, the ending is penalised. */
  *#build(stage, effort) {
    const picker = this.#picker, tools = this.#tools;
    for (let pick = 0; pick < MOST_PICKS; pick++) {
      tools.budget.spend(STATES_TO_PICK);
      const group = picker.group(stage);
      const ending = group && picker.ending(stage, group);
      if (!group || !ending) return;
      const blueprint = drawBlueprint(stage.puzzle, group, ending, pick === 0 ? effort : 1, tools);
      if (blueprint) {
        const byPushes = effort > 1 && tools.random.below(TRIES_PER_PUSHING_TRY) === 0;
        yield* (byPushes ? buildByPushes : buildByRuns)(blueprint, effort, tools);
        return picker.blame(ending, BLAME.building);
      }
      picker.blame(ending, BLAME.planning);
    }
  }
};
function effortOf(attempt) {
  const { every, times } = LONGER_TRY;
  return attempt % every === 0 ? times * effortOf(attempt / every) : 1;
}
var TRIES_BEFORE_JUMP = 4;
var TRIES_PER_CHANCE_TRY = 3;
var BYTES_PER_STAGE = 400;
var BYTES_PER_PUSH = 8;
var Stages = class {
  #tools;
  /** By the number of groups that have vanished. */
  #byDepth;
  #seen = /* @__PURE__ */ new Set();
  #depth = 0;
  #current;
  constructor(puzzle, tools) {
    this.#tools = tools;
    this.#current = { puzzle, pushes: [], tries: 0, faults: 0 };
    this.#byDepth = [[this.#current]];
  }
  next() {
    const stages = this.#byDepth[this.#depth], { random } = this.#tools;
    const isByChance = random.below(TRIES_PER_CHANCE_TRY) === 0;
    return this.#current = isByChance ? stages[random.below(1 + random.below(stages.length))] : this.#mostDue(stages);
  }
  /** The least tried stage. Its faults are counted again, since more jams may be known by now. */
  #mostDue(stages) {
    const weightedTries = ({ tries, faults }) => (tries + 1) * 2 ** faults;
    for (; ; ) {
      const stage = stages.reduce((a, b) => weightedTries(b) <= weightedTries(a) ? b : a);
      const faults = this.#faultsOf(stage.puzzle);
      if (faults <= stage.faults) return stage;
      stage.faults = faults;
    }
  }
  has(puzzle) {
    return this.#seen.has(layoutOf(puzzle));
  }
  /** Ends a try that has made a group vanish. The next try is at that depth. */
  advance(built) {
    this.#current.tries++;
    if (this.#keep(built, this.#depth + 1, 0)) this.#depth++;
  }
  /** Ends a try in which no group has vanished. */
  fail() {
    if (++this.#current.tries < TRIES_BEFORE_JUMP) return;
    this.#depth = this.#tools.random.below(this.#byDepth.length);
  }
  /**
   * Keeps the position where a try got stuck, if it has fewer faults than the try's start, or just
   * as many after a long try. A tight room may take more untangling than one try can do.
   */
  offer(built, wasLong) {
    const faults = this.#faultsOf(built.puzzle);
    if (faults < this.#current.faults + Number(wasLong)) this.#keep(built, this.#depth, faults);
  }
  #keep(built, depth, faults) {
    const bytes = BYTES_PER_STAGE + BYTES_PER_PUSH * built.pushes.length;
    if (!this.#tools.budget.reserve(bytes)) return false;
    this.#seen.add(layoutOf(built.puzzle));
    (this.#byDepth[depth] ??= []).push({ ...built, tries: 0, faults });
    return true;
  }
  #faultsOf(puzzle) {
    const board2 = new Board(puzzle), { player } = puzzle, { jams, zones } = this.#tools;
    board2.player = player;
    board2.findPlayersRegion();
    board2.findOtherRegions();
    const jammed = board2.boxes.filter((box) => jams.hasJammed(board2.cells, box, player));
    const cramped = board2.boxes.filter((box) => !zones.isRoomy[box]);
    return board2.regionCount - 1 + jammed.length + cramped.length;
  }
};
function layoutOf({ boxes }) {
  return boxes.map((own) => own.toSorted((a, b) => a - b).join()).join("/");
}

// src/games/dozo/search/zones.ts
var ROOMY_SHARE = 1 / 4;
var Zones = class {
  distances;
  /** The zone of each `4 * cell + side`. A box in a lower zone has fewer places to go. */
  #zoneOf;
  /** For each zone, 1 for each that a box can get to from it. */
  leadsTo;
  /** Not 0 for each cell from which a box has much of the room to go to. */
  isRoomy;
  /** For each zone, how many places a box can get to from it. */
  #reaches;
  /** The places of a zone and of all zones with higher numbers. */
  #placesFrom = remembering((first) => {
    const sides = new Uint8Array(this.#zoneOf.length / 4);
    this.#zoneOf.forEach((own, place) => sides[place >> 2] |= +(own >= first) << (place & 3));
    return sides;
  });
  constructor(puzzle, budget) {
    const { moves } = this.distances = new BoxDistances(puzzle);
    const { room: room2 } = puzzle;
    const zoneOf = this.#zoneOf = new Int32Array(4 * room2.cells.length).fill(-1);
    const found = [];
    const isIn = (sides, place) => (sides[place >> 2] >> (place & 3) & 1) === 1;
    const spread = (place, pulling) => {
      moves.begin();
      moves.add(place >> 2, place & 3);
      moves.spread(pulling);
      return moves.reached.slice();
    };
    const places = cellsWith(room2, room2.cells, EMPTY).flatMap((cell) => [0, 1, 2, 3].map((side) => 4 * cell + side)).filter((place) => room2.cells[(place >> 2) + room2.steps[place & 3]] === EMPTY);
    for (const place of places) {
      if (zoneOf[place] >= 0) continue;
      const [behind, ahead] = [spread(place, true), spread(place, false)];
      const own = places.filter((other) => isIn(ahead, other) && isIn(behind, other));
      for (const other of own) zoneOf[other] = 0;
      found.push({ ahead, size: moves.size, places: own });
      budget.spend(room2.floorCount >> 2);
    }
    found.sort((a, b) => a.size - b.size).forEach(
      (zone, i) => zone.places.forEach((place) => zoneOf[place] = i)
    );
    this.#reaches = found.map(({ size }) => size);
    this.isRoomy = this.placesKeeping(ROOMY_SHARE, found.length - 1);
    this.leadsTo = found.map(
      ({ ahead }) => Uint8Array.from(found, (other) => Number(isIn(ahead, other.places[0])))
    );
  }
  get count() {
    return this.leadsTo.length;
  }
  of(box, player) {
    return this.#zoneOf[this.distances.indexOf(box, player)];
  }
  /**
   * The places from which a box can reach at least `share` times as many places as it can from
   * `zone`, as a bit for each side of each cell.
   */
  placesKeeping(share, zone) {
    const first = this.#reaches.findIndex((reach) => reach >= share * this.#reaches[zone]);
    return this.#placesFrom(first);
  }
  /**
   * Takes the zone of each box, and gives for each zone a bit for each box that can reach it. With
   * more boxes than bits, a zone that any box can reach gets all the bits.
   */
  reachers(zones) {
    const reachers = new Int32Array(this.count);
    for (let box = 0; box < zones.length; box++) {
      const leadsTo = this.leadsTo[zones[box]];
      const bits = zones.length > MOST_ALLOTTED ? 2 ** MOST_ALLOTTED - 1 : 1 << box;
      for (let zone = 0; zone < reachers.length; zone++) reachers[zone] |= -leadsTo[zone] & bits;
    }
    return reachers;
  }
};
var ZoneSets = class {
  size = 1;
  /** The trie's edges: from a set's number and one more zone, to the number of the longer set. */
  #longer = /* @__PURE__ */ new Map();
  #zoneCount;
  constructor(zoneCount) {
    this.#zoneCount = zoneCount;
  }
  /** Sorts the first `count` zones in place. */
  numberOf(zones, count = zones.length) {
    for (let i = 1; i < count; i++) {
      const zone = zones[i];
      let place = i;
      for (; place > 0 && zones[place - 1] > zone; place--) zones[place] = zones[place - 1];
      zones[place] = zone;
    }
    let number = 0;
    for (let i = 0; i < count; i++) {
      const key = number * this.#zoneCount + zones[i];
      number = this.#longer.get(key) ?? this.size++;
      if (number === this.size - 1) this.#longer.set(key, number);
    }
    return number;
  }
};

// src/games/dozo/search/endings.ts
var MOST_ENDINGS = 4e5;
var BYTES_PER_CELL = 12;
function listEndings(puzzle, kind, zones, largest, budget) {
  const { room: { cells: walls, steps }, boxes, rules } = puzzle;
  const enough = vanishingSize(rules.kinds[kind]);
  const total = boxes[kind].length;
  const reachers = zones.reachers(boxes[kind].map((box) => zones.of(box, puzzle.player)));
  const bySize = Array.from({ length: largest + 1 }, () => []);
  const families = /* @__PURE__ */ new Map();
  const sets = new ZoneSets(zones.count);
  const allotment = new BoxAllotment();
  const [held, offered] = [0, 1].map(() => new Uint8Array(walls.length));
  const [cells, ownZones, sorted] = [0, 1, 2].map(() => new Int32Array(total));
  const offers = [];
  let [size, player, count] = [0, 0, 0];
  const groupAt = (cell, from, limit) => {
    let found = 1;
    for (let side = 0; side < 4 && found < limit; side++) {
      const next = cell + steps[side];
      if (held[next] && next !== from) found += groupAt(next, cell, limit - found);
    }
    return found;
  };
  const hold = (cell) => {
    if (size === largest || groupAt(cell, -1, enough) >= enough) return false;
    if (!allotment.push(reachers[ownZones[size] = zones.of(cell, player)])) return false;
    held[cells[size++] = cell] = 1;
    return true;
  };
  const release = () => {
    held[cells[--size]] = 0;
    allotment.pop();
  };
  const offerAround = (cell) => {
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (walls[next] === EMPTY && !offered[next]) offered[offers[offers.length] = next] = 1;
    }
  };
  const withdraw = (length) => {
    while (offers.length > length) offered[offers.pop() ?? 0] = 0;
  };
  const record = () => {
    for (let i = 0; i < size; i++) sorted[i] = ownZones[i];
    const number = sets.numberOf(sorted, size);
    let family = families.get(number);
    if (!family) {
      families.set(number, family = { zones: [...sorted.subarray(0, size)], endings: [] });
      bySize[size].push(family);
    }
    family.endings.push(player);
    for (let i = 0; i < size; i++) family.endings.push(cells[i]);
    count++;
  };
  const grow = (first) => {
    if (size >= enough && !isStranded(rules.kinds[kind], total - size)) record();
    for (let i = first; i < offers.length && count <= most && budget.spend(1); i++) {
      if (!hold(offers[i])) continue;
      const { length } = offers;
      offerAround(offers[i]);
      grow(i + 1);
      withdraw(length);
      release();
    }
  };
  const most = Math.min(MOST_ENDINGS, budget.bytesLeft / 4 / (BYTES_PER_CELL * (largest + 1)));
  for (const first of cellsWith(puzzle.room, walls, EMPTY)) {
    for (const step of steps) {
      if (walls[player = first - step] === WALL) continue;
      for (let end = first + step; walls[end] === EMPTY && hold(end - step); end += step) {
        for (let cell = player; cell !== end + step; cell += step) offered[cell] = 1;
        for (let cell = first + step; cell !== end + step; cell += step) offerAround(cell);
        grow(0);
        withdraw(0);
        for (let cell = player; cell !== end + step; cell += step) offered[cell] = 0;
      }
      while (size > 0) release();
    }
  }
  return count <= most && budget.reserve(count * BYTES_PER_CELL * largest) && !budget.stoppedBy ? bySize : void 0;
}

// src/games/dozo/search/partitions.ts
var MOST_FOR_PROOF = 14;
var BYTES_PER_SET = 400;
var STEPS_AT_START = 15e5;
var STEPS_LATER = 2e4;
var LEAST_STEPS = 100;
var MOST_REMEMBERED = 5e5;
var Partitions = class _Partitions {
  /** By the size of their group. A size beyond the list is taken to be possible. */
  families;
  #zones;
  #colour;
  #budget;
  #allotment = new BoxAllotment();
  #scratch = new Int32Array(MOST_ALLOTTED);
  #sets;
  /** By the number of a set of zones: whether its boxes can vanish as one group. */
  #groups = /* @__PURE__ */ new Map();
  /** By the same number: what `#firstGroup` has returned. */
  #firsts = /* @__PURE__ */ new Map();
  /** By the number of boxes, the steps that the next test may take. */
  #patience = new Int32Array(MOST_ALLOTTED + 1).fill(STEPS_LATER);
  #steps = 0;
  /** Returns `undefined` where even the smallest groups have too many endings to list. */
  static of(puzzle, kind, zones, budget) {
    const { length } = puzzle.boxes[kind];
    const enough = vanishingSize(COLOURS[kind]);
    const needed = Math.min(length, 2 * enough - 1);
    const wanted = length > MOST_FOR_PROOF ? needed : length;
    for (const largest of /* @__PURE__ */ new Set([wanted, needed, Math.min(needed, enough + 1)])) {
      const families = listEndings(puzzle, kind, zones, largest, budget);
      if (families) return new _Partitions(families, zones, COLOURS[kind], budget);
    }
  }
  constructor(families, zones, colour, budget) {
    this.families = families;
    this.#zones = zones;
    this.#colour = colour;
    this.#budget = budget;
    this.#sets = new ZoneSets(zones.count);
  }
  /** The same endings with caches of its own, so that no lane's answers depend on another's. */
  copyFor(budget) {
    return new _Partitions(this.families, this.#zones, this.#colour, budget);
  }
  /**
   * False if it is proved that `count` boxes from `boxes[first]` cannot all vanish. An entry of 0
   * or less is a box that has gone. More than `MOST_ALLOTTED` boxes are not tested.
   */
  mayClear(boxes, first, count, player, steps) {
    const zones = this.#scratch;
    let size = 0;
    for (let i = first; i < first + count; i++) {
      if (boxes[i] > 0 && size === MOST_ALLOTTED) return true;
      if (boxes[i] > 0) zones[size++] = this.#zones.of(boxes[i], player);
    }
    const { size: cached } = this.#sets;
    if (cached > MOST_REMEMBERED || this.#budget.bytesLeft < BYTES_PER_SET * cached) this.#forget();
    const known = this.#firsts.get(this.#sets.numberOf(zones, size));
    if (known !== void 0) return known !== null;
    const patience = this.#patience;
    this.#steps = steps ?? patience[size];
    const group = this.#firstGroup([...zones.subarray(0, size)]);
    if (this.#steps <= 0) patience[size] = Math.max(LEAST_STEPS, patience[size] >> 1);
    return group !== null;
  }
  /** `mayClear` for a puzzle's start, which is worth far more steps. */
  mayClearAtStart({ boxes, player }, kind) {
    return this.mayClear(boxes[kind], 0, boxes[kind].length, player, STEPS_AT_START);
  }
  #forget() {
    this.#sets = new ZoneSets(this.#zones.count);
    this.#groups.clear();
    this.#firsts.clear();
  }
  /** One partition of some boxes, as each group's zones. It lacks groups where the test gave up. */
  shareOut(zones) {
    this.#steps = STEPS_LATER;
    const group = this.#firstGroup(zones);
    if (!group?.length) return [];
    const rest = [...zones];
    for (const zone of group) rest.splice(rest.indexOf(zone), 1);
    return [group, ...this.shareOut(rest)];
  }
  /**
   * The first group of a partition, which holds the box with the fewest places to go. Returns
   * `null` if there is no partition, and an empty list if there is no box or the test gave up.
   */
  #firstGroup(zones) {
    const number = this.#sets.numberOf(zones);
    const known = this.#firsts.get(number);
    if (known !== void 0) return known;
    const choose = (group, rest, next, size) => {
      if (this.#steps-- <= 0 || !this.#budget.spend(1)) return [];
      if (group.length === size) {
        return this.canVanish([...group]) && this.#firstGroup([...rest, ...zones.slice(next)]) ? group : null;
      }
      for (let i = next; i <= zones.length - (size - group.length); i++) {
        if (i > next && zones[i] === zones[i - 1]) continue;
        const found2 = choose([...group, zones[i]], [...rest, ...zones.slice(next, i)], i + 1, size);
        if (found2) return found2;
      }
      return null;
    };
    let found = zones.length === 0 ? [] : null;
    for (let size = vanishingSize(this.#colour); size <= zones.length && !found; size++) {
      if (isStranded(this.#colour, zones.length - size)) continue;
      found = size >= this.families.length ? [] : choose([zones[0]], [], 1, size);
    }
    this.#firsts.set(number, found);
    return found;
  }
  /** Whether boxes in these zones have an ending as one group. */
  canVanish(zones) {
    const number = this.#sets.numberOf(zones);
    let answer = this.#groups.get(number);
    if (answer === void 0) {
      this.#groups.set(number, answer = !this.familiesFor(zones).next().done);
    }
    return answer;
  }
  /** The families whose cells these boxes can fill. */
  *familiesFor(zones) {
    const reachers = this.#zones.reachers(zones), allotment = this.#allotment;
    const families = this.families[zones.length];
    const work = 4 + (reachers.length * zones.length + 4 * families.length >> 6);
    this.#budget.spend(work);
    this.#steps -= work;
    for (let i = 0; i < families.length; i++) {
      const wanted = families[i].zones;
      let filled = 0;
      while (filled < wanted.length && reachers[wanted[filled]] !== 0) filled++;
      if (filled < wanted.length) continue;
      allotment.clear();
      for (filled = 0; filled < wanted.length && allotment.push(reachers[wanted[filled]]); ) {
        filled++;
      }
      if (filled === wanted.length) yield families[i];
    }
  }
};

// src/games/dozo/search/planner.ts
var FIRST_TURNS = 600;
var ATTEMPTS_TO_DOUBLE = 16;
var MOST_SHUFFLED = 48;
var Planner = class {
  /** The pushes that have cleared the most so far. */
  pushes = [];
  fewestBoxes;
  #puzzle;
  #budget;
  #groupings;
  #random = new Random("planner");
  #attempts = 0;
  constructor(puzzle, budget) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.#groupings = perColour((kind) => new Grouping(puzzle.room, COLOURS[kind], budget));
    this.fewestBoxes = boxCountOf(puzzle);
  }
  /** Runs one more short search. Returns `undefined` unless that settles the puzzle. */
  attempt() {
    const { room: room2 } = this.#puzzle;
    const crossing = boxCountOf(this.#puzzle) * (room2.width + room2.cells.length / room2.width);
    const turns = Math.max(FIRST_TURNS, crossing >> 1) * (1 + this.#attempts / ATTEMPTS_TO_DOUBLE);
    const progress = this.#search(Math.floor(turns), 0);
    if (progress === "exhausted") return { status: "unsolvable" };
    return progress === "solved" ? { status: "solved", pushes: this.pushes } : void 0;
  }
  /** Searches for the most boxes that can be cleared, or until only `least` remain. */
  clearMost(least2) {
    for (const grouping of this.#groupings) grouping.tolerant = true;
    return this.#search(Infinity, least2);
  }
  #search(turns, enough) {
    var _stack = [];
    try {
      const boxes = perColour((kind) => {
        const own = this.#puzzle.boxes[kind];
        return own.length > MOST_SHUFFLED ? own : this.#random.shuffled(own);
      });
      const strategy = { heuristics: this.#groupings, walkCost: 0 };
      const search2 = __using(_stack, new PushSearch({ ...this.#puzzle, boxes }, strategy, this.#budget));
      const progress = search2.run(turns, enough);
      this.#attempts++;
      if (search2.fewestBoxes < this.fewestBoxes) {
        this.fewestBoxes = search2.fewestBoxes;
        this.pushes = search2.pushesTo(search2.best);
      }
      if (progress === "paused" && !this.#budget.stoppedBy) {
        search2.boxesAt(search2.best).forEach((cells, kind) => this.#groupings[kind].blame(cells));
      }
      return progress;
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  }
};
var PER_GROUP = 2;
var NEIGHBOURS = 24;
var BLAME2 = 2;
var TOLERATED_COST = 12;
var Grouping = class {
  /** Set to clear as many boxes as possible. No position is then a deadlock. */
  tolerant = false;
  #colour;
  #size;
  #width;
  #budget;
  #blame = /* @__PURE__ */ new Map();
  #penalties;
  constructor(room2, colour, budget) {
    this.#colour = colour;
    this.#size = vanishingSize(colour);
    this.#width = room2.width;
    this.#budget = budget;
    this.#penalties = new Uint8Array(room2.cells.length);
  }
  /** Learns from a dead end: boxes were left on these cells, so get them off these cells sooner. */
  blame(cells) {
    for (const cell of cells) this.#blame.set(cell, (this.#blame.get(cell) ?? 0) + 16 * BLAME2);
    for (const [cell, blame] of this.#blame) {
      this.#penalties[cell] = blame >> 4;
      this.#blame.set(cell, blame - (blame >> 3));
    }
  }
  estimate(boxes, first, count, moved) {
    if (isStranded(this.#colour, count)) return this.tolerant ? TOLERATED_COST * count : DEAD;
    const size = this.#size;
    const end = first + count;
    const spare = end - count % size;
    if (moved >= 0) {
      this.#swapFor(boxes, Math.min(spare - size, moved - (moved - first) % size), first, end);
    } else this.#replan(boxes, first, spare, end);
    const cap = this.tolerant ? TOLERATED_COST : Infinity;
    let total = this.tolerant ? TOLERATED_COST * count : 0;
    for (let box = first; box < end; box++) total += this.#penalties[boxes[box]];
    for (let group = first; group < spare; group += size) {
      total += PER_GROUP + Math.min(cap, this.#cost(boxes, group));
    }
    for (let box = spare; box < end; box++) {
      total += Math.min(cap, this.#joiningCost(boxes, boxes[box], first, spare));
    }
    return total;
  }
  #replan(boxes, first, spare, end) {
    for (let improved = true; improved; ) {
      improved = false;
      const work = Math.min(end - first, 2 * NEIGHBOURS * this.#size);
      for (let group = first; group < spare && this.#budget.spend(work >> 2); group += this.#size) {
        if (this.#swapFor(boxes, group, first, end)) improved = this.#budget.mayGoOn();
      }
    }
  }
  /** Swaps boxes of one group with others wherever that is cheaper. Returns whether it did. */
  #swapFor(boxes, group, first, end) {
    const size = this.#size;
    const last = Math.min(end, group + NEIGHBOURS * size);
    let own = this.#cost(boxes, group);
    let improved = false;
    for (let other = Math.max(first, group - NEIGHBOURS * size); other < last; other += size) {
      if (other === group) continue;
      const whole = other + size <= end;
      let both = own + (whole ? this.#cost(boxes, other) : 0);
      for (let i = group; i < group + size; i++) {
        for (let j = other; j < Math.min(end, other + size); j++) {
          swap(boxes, i, j);
          const mine = this.#cost(boxes, group), theirs = whole ? this.#cost(boxes, other) : 0;
          if (mine + theirs >= both) swap(boxes, i, j);
          else [own, both, improved] = [mine, mine + theirs, true];
        }
      }
    }
    return improved;
  }
  /** A box that is left over must vanish with some group, as if it took a member's place. */
  #joiningCost(boxes, box, first, spare) {
    let cheapest = Infinity;
    for (let i = first; i < spare; i++) {
      const member = boxes[i];
      boxes[i] = box;
      cheapest = Math.min(cheapest, this.#cost(boxes, i - (i - first) % this.#size));
      boxes[i] = member;
    }
    return cheapest;
  }
  /** The sum of the Manhattan distances between each two boxes of a group. */
  #cost(boxes, group) {
    let sum = 0;
    for (let i = group; i < group + this.#size; i++) {
      for (let j = group; j < i; j++) sum += stepsApart(boxes[i], boxes[j], this.#width);
    }
    return sum;
  }
};
function swap(boxes, i, j) {
  const box = boxes[i];
  boxes[i] = boxes[j];
  boxes[j] = box;
}

// src/games/dozo/search/lanes.ts
var LARGEST_ZONED_ROOM = 1200;
var LARGEST_ZONED_BOARD = 8 * LARGEST_ZONED_ROOM;
var SHARES = { building: 5, proving: 2, planning: 5 };
function surveyOf(puzzle, budget) {
  const { floorCount, cells } = puzzle.room;
  if (floorCount > LARGEST_ZONED_ROOM || cells.length > LARGEST_ZONED_BOARD) return void 0;
  const zones = new Zones(puzzle, budget);
  return { zones, partitions: perColour((kind) => Partitions.of(puzzle, kind, zones, budget)) };
}
function lanesFor(puzzle, survey, broken = []) {
  const own = (budget) => survey?.partitions.map((partitions) => partitions?.copyFor(budget)) ?? [];
  const building = (seed, { zones }) => ({
    share: SHARES.building,
    start(budget) {
      const builder3 = new GroupBuilder(puzzle, { zones, partitions: own(budget) }, budget, seed);
      return repeating(budget, () => builder3.attempt());
    }
  });
  const planning = {
    share: SHARES.planning,
    start(budget) {
      const planner = new Planner(puzzle, budget);
      return repeating(budget, () => planner.attempt());
    }
  };
  const proving = {
    share: SHARES.proving,
    start(budget) {
      const prover = new Prover(puzzle, budget, own(budget));
      const hasBothColours = puzzle.boxes.every(({ length }) => length > 0);
      const verdict = hopeless((kind) => hasBothColours && prover.isHopelessAlone(kind));
      return verdict ? () => verdict : runnerOf(prover.search("pushes"), budget, true);
    }
  };
  const isCrowded = puzzle.boxes.some(({ length }) => length > MOST_ALLOTTED);
  const lanes = survey?.partitions.every(Boolean) ? [building(0, survey), isCrowded ? planning : building(1, survey), proving] : [planning, proving];
  return withMending(lanes, broken, [], (budget) => {
    const partitions = own(budget);
    const finish = (rest, states) => {
      const search2 = survey?.partitions.every(Boolean) ? new GroupBuilder(rest, { ...survey, partitions }, budget, budget.states) : new Planner(rest, budget);
      return repeating(budget, () => search2.attempt())(budget.states + states);
    };
    return [{ puzzle, rules: new Clearing(partitions), focuses: true, finish }];
  });
}

// src/games/dozo/solver.ts
var STATES_FOR_ALL = 6e6;
var solver3 = {
  races: true,
  whyLost,
  solve(position, { optimal, best, broken = [] }, budget) {
    const puzzle = puzzleOf(position);
    const sealed = sealedCount(position, puzzle);
    const reason = sealed > 0 ? walledOff(sealed, "Dozo") : void 0;
    if (reason && !best) return { status: "unsolvable", reason };
    const planner = new Planner(puzzle, budget);
    const found = find(puzzle, planner, broken, budget, best ? STATES_FOR_ALL : Infinity);
    if (budget.racer?.hasTheAnswer() === false) return { status: "unknown" };
    if (found.status !== "solved") {
      return best ? clearMost(puzzle, planner, found, reason, budget) : found;
    }
    const answer = answerFrom(puzzle, found, optimal, budget, proverOf(puzzle));
    return reason ? { ...answer, status: "unsolvable", reason } : answer;
  },
  improve(position, known, metric, budget) {
    const puzzle = puzzleOf(position);
    return improveSolution(puzzle, known, metric, budget, proverOf(puzzle));
  }
};
function proverOf(puzzle) {
  return (metric, bound, budget) => new Prover(puzzle, budget).cheapest(metric, bound);
}
function find(puzzle, planner, broken, budget, states) {
  if (boxCountOf(puzzle) === 0) return { status: "solved", pushes: [] };
  const [stranded] = strandedColours(puzzle);
  if (stranded) {
    const [colour, count] = stranded;
    const boxes = counted(count, `${colourName(colour)} box`);
    return {
      status: "unsolvable",
      reason: `${boxes} cannot make a group of ${vanishingSize(colour)}`
    };
  }
  const quick = planner.attempt();
  if (quick?.status === "solved") return quick;
  const survey = surveyOf(puzzle, budget);
  const lost = hopeless((kind) => cannotShareOut(survey, puzzle, kind));
  return lost ?? quick ?? race(lanesFor(puzzle, survey, broken), budget, states);
}
function cannotShareOut(survey, puzzle, kind) {
  return survey?.partitions[kind]?.mayClearAtStart(puzzle, kind) === false;
}
function clearMost(puzzle, planner, found, sealed, budget) {
  const stranded = sumOf(strandedColours(puzzle), ([, count]) => count);
  const fewestLeft = Math.max(stranded, found.status === "unsolvable" ? 1 : 0);
  const isProved = planner.clearMost(fewestLeft) !== "paused";
  const moves = movesOfPushes(puzzle, shorten(puzzle, planner.pushes, budget));
  if (planner.fewestBoxes === 0 && !sealed) return { status: "solved", moves };
  return { status: isProved ? "unsolvable" : "unknown", moves, reason: found.reason ?? sealed };
}
function strandedColours({ boxes }) {
  return COLOURS.map((colour, kind) => [colour, boxes[kind].length]).filter(([colour, count]) => isStranded(colour, count));
}
var STATES_FOR_TABLES = 4e6;
function whyLost(position, states, budget) {
  const puzzle = puzzleOf(position);
  const { width } = position;
  const search2 = (searched) => budget.within(states, (part) => findStuckBoxes(searched, () => false, part));
  const exactlyStuck = search2(puzzle);
  return COLOURS.flatMap((colour, kind) => {
    const noun = `${colourName(colour)} box`;
    const boxes = puzzle.boxes[kind];
    const inRoom = () => {
      if (boxes.length === 0) return [];
      if (isStranded(colour, boxes.length)) {
        return lossCause(noun, boxes, width, `cannot make a group of ${vanishingSize(colour)}`);
      }
      const alone = withOnly(puzzle, kind);
      const known = exactlyStuck?.filter((box) => boxes.includes(box)) ?? search2(alone);
      return budget.within(STATES_FOR_TABLES, (part) => {
        const prover = known?.length ? void 0 : new Prover(alone, part);
        const stuck = known ?? prover?.lonelyBoxes(kind) ?? [];
        if (stuck.length > 0) return lossCause(noun, stuck, width, "can never vanish");
        const isHopeless = prover?.isHopelessAlone(kind) || cannotShareOut(surveyOf(alone, part), alone, kind);
        return isHopeless ? lossCause(noun, boxes, width, "cannot all be cleared", false) : [];
      });
    };
    const sealed = cellsWhere(
      position,
      (content, cell) => content === colour && puzzle.room.cells[cell] === WALL
    );
    return [...lossCause(noun, sealed, width, "is walled off from Dozo"), ...inRoom()];
  });
}

// src/games/sokoban/search/warehouse.ts
function destinationOf({ pulling, live, puzzle }, cells, box, side) {
  const step = puzzle.room.steps[side], to = pulling ? box + step : box - step;
  return live[to] >> side & 1 && cells[to] === EMPTY && cells[to + step * (pulling ? 1 : 2)] === EMPTY ? to : -1;
}
var SOKOBAN_BOXES = {
  kinds: [BOX, BOX_ON_GOAL],
  pushesLines: false,
  vanish: () => 0
};
var MOST_CELLS2 = 65536;
var MOST_BOXES3 = 500;
function puzzleOf2(position) {
  const { cells, player } = position;
  const room2 = roomAround(position, player);
  const boxes = cellsWith(room2, cells, BOX, BOX_ON_GOAL);
  return { rules: SOKOBAN_BOXES, room: room2, player, boxes: [boxes, []] };
}
function strategyWith(heuristic) {
  return { heuristics: [heuristic, BLIND], boxesStay: true, walkCost: 0 };
}
var Warehouse = class {
  puzzle;
  goals;
  isGoal;
  /** The pushes from each cell to the nearest goal, for a lone box and a player on any side. */
  nearest;
  /** Whether the room and its boxes are few enough for a table to each goal, and a matching. */
  isSmall;
  /** For each cell, a bit for each side from which a box alone could be pushed to a goal. */
  live;
  /** 1 for each cell with no such side. */
  deadCells;
  #distances;
  constructor(position, budget) {
    const { cells } = position;
    const { room: room2 } = this.puzzle = puzzleOf2(position);
    this.goals = cellsWith(room2, cells, GOAL, BOX_ON_GOAL);
    this.isGoal = maskOf(room2, this.goals);
    this.nearest = pushDistances(room2, budget.mayGoOn() ? this.goals : [], true);
    this.isSmall = cells.length <= MOST_CELLS2 && this.goals.length <= MOST_BOXES3 && BoxDistances.isAffordable(room2, 4 * this.goals.length, budget);
    this.live = this.isSmall ? this.distances.sidesReaching(this.goals) : liveSides(this.nearest);
    this.deadCells = this.live.map((sides) => Number(sides === 0));
  }
  get distances() {
    return this.#distances ??= new BoxDistances(this.puzzle);
  }
  get forward() {
    const { puzzle, goals: targets, isGoal: isTarget, live } = this;
    return { pulling: false, puzzle, starts: [puzzle.player], targets, isTarget, live };
  }
  get backward() {
    const puzzle = { ...this.puzzle, boxes: [this.goals, []] }, targets = this.boxes;
    const live = this.distances.sidesReaching(targets, true);
    const isTarget = maskOf(puzzle.room, targets);
    return { pulling: true, puzzle, starts: cellOfEachRegion(puzzle), targets, isTarget, live };
  }
  get boxes() {
    return this.puzzle.boxes[0];
  }
};

// src/games/sokoban/search/freeze.ts
var Freeze = class {
  /** The frozen boxes that were found last. */
  frozen;
  count = 0;
  #course;
  #steps;
  /** 1 for each wall, and for each box that is taken to be frozen. */
  #isFixed;
  constructor(course) {
    const { room: room2, boxes } = course.puzzle;
    this.#course = course;
    this.#steps = room2.steps;
    this.frozen = new Int32Array(boxes[0].length);
    this.#isFixed = room2.cells.map((content) => Number(content === WALL));
  }
  /** Whether some box is frozen off the targets. */
  isAnyLost(boxes) {
    this.frozen.set(boxes);
    for (let i = 0; i < boxes.length; i++) this.#isFixed[boxes[i]] = 1;
    return this.#thaw(boxes.length);
  }
  /** A far quicker test after a push, which looks only at the cluster of boxes around `box`. */
  isLost(cells, box) {
    this.count = 0;
    const { frozen } = this, isFixed = this.#isFixed, steps = this.#steps;
    for (let side = 0; side < 4; side++) {
      if (destinationOf(this.#course, cells, box, side) >= 0) return false;
    }
    let count = 1;
    isFixed[frozen[0] = box] = 1;
    for (let head = 0; head < count; head++) {
      for (let side = 0; side < 4; side++) {
        const next = frozen[head] + steps[side];
        if (cells[next] === BOX && !isFixed[next]) isFixed[frozen[count++] = next] = 1;
      }
    }
    return this.#thaw(count);
  }
  /** Frees all of the first `count` that can move. Returns whether one is left off the targets. */
  #thaw(count) {
    const { frozen } = this, isFixed = this.#isFixed;
    for (let before = -1; before !== count; ) {
      before = count;
      for (let i = count - 1; i >= 0; i--) {
        if (!this.#mayMove(frozen[i])) continue;
        isFixed[frozen[i]] = 0;
        frozen[i] = frozen[--count];
      }
    }
    let isLost2 = false;
    for (let i = 0; i < count; i++) {
      isFixed[frozen[i]] = 0;
      isLost2 ||= !this.#course.isTarget[frozen[i]];
    }
    this.count = count;
    return isLost2;
  }
  #mayMove(box) {
    const { live, pulling } = this.#course, isFixed = this.#isFixed;
    for (let side = 0; side < 4; side++) {
      const step = this.#steps[side], to = pulling ? box + step : box - step;
      if (!isFixed[to] && !isFixed[pulling ? to + step : box + step] && live[to] >> side & 1) {
        return true;
      }
    }
    return false;
  }
};

// src/games/sokoban/search/pattern_prover.ts
var STATES_PER_LEARNING_STATE2 = 9;
var MOST_POSITIONS2 = 60;
var BOTH_AXES = 3;
var HASTY = { straight: 5, roundCorner: 2, isHasty: true };
var THOROUGH = { straight: 8, roundCorner: 4, isHasty: false };
var PATIENCES = [HASTY, HASTY, HASTY, THOROUGH];
var PatternProver = class extends DeadPatterns {
  #course;
  #freeze;
  #cells;
  #lessons = 0;
  #patience = HASTY;
  /** Set by `#place`: the hash of the boxes, and the first cell of the player's region. */
  #hash = 0;
  #region = 0;
  constructor(course, budget) {
    super(course.puzzle.room, budget, STATES_PER_LEARNING_STATE2);
    this.#course = course;
    this.#freeze = new Freeze(course);
    this.#cells = this.room.cells.slice();
  }
  /** Whether the box that has just come to a cell is frozen off the goals, or completes a pattern. */
  isLostBy(cells, box, player) {
    return !this.#course.pulling && this.#freeze.isLost(cells, box) || super.isLostBy(cells, box, player);
  }
  /** Whether a position has a known pattern numbered `first` or later, or one that is learned now. */
  isLost(board2, first = 0) {
    return this.hasAny(board2.cells, board2.player, first) || this.isTimeToLearn && this.learn(board2);
  }
  /** Tries to prove a position lost. */
  learn({ boxes, player }) {
    this.#patience = PATIENCES[this.#lessons++ % PATIENCES.length];
    return this.learnAmong([...boxes], player);
  }
  lostAmong(boxes, player) {
    const { failures } = this, patience = this.#patience, tried = [];
    for (; ; ) {
      this.#place(boxes, player);
      const held = patience.isHasty ? boxes.filter((box) => !this.#movesBothWays(box)) : boxes;
      this.#lift(boxes);
      if (held.length < boxes.length) {
        boxes = held;
        continue;
      }
      const key = (this.#hash ^ keyOf(this.#region, 1) ^ patience.straight << 2) >> 2;
      tried.push(key);
      const outcome = failures.has(key) ? "open" : this.#search(boxes, player);
      if (outcome === "lost") return boxes;
      if (outcome === "open") break;
      boxes = boxes.toSpliced(outcome, 1);
    }
    this.noteFailures(tried);
  }
  /** Tries every way to move the boxes. A number is the index of a box that has got away. */
  #search(start2, player) {
    const cells = this.#cells;
    const seen = [];
    const waiting = [{ boxes: start2, player, moved: -1 }];
    for (let state; state = waiting.pop(); ) {
      const { boxes } = state;
      this.#place(boxes, state.player);
      const hash = this.#hash, region = this.#region;
      const isSame = (other) => other.hash === hash && other.region === region && other.boxes.every((box) => cells[box] === BOX);
      let outcome;
      if (seen.length > MOST_POSITIONS2 || this.#isEnd(boxes)) outcome = "open";
      else if (!seen.some(isSame)) {
        seen.push({ hash, region, boxes });
        outcome = this.#expand(state, start2, waiting);
      }
      this.#lift(boxes);
      if (outcome !== void 0) return outcome;
    }
    return "lost";
  }
  /** Adds the position after each move, unless a box gets away. Then it returns that one's index. */
  #expand({ boxes, moved }, start2, waiting) {
    const cells = this.#cells, { steps, width } = this.room;
    const { straight, roundCorner } = this.#patience;
    for (let turn = 1; turn <= boxes.length; turn++) {
      const i = (moved + turn) % boxes.length, box = boxes[i];
      for (let side = 0; side < 4; side++) {
        const to = this.#destination(box, side), player = to + steps[side];
        if (to < 0) continue;
        cells[box] = EMPTY;
        cells[to] = BOX;
        const isLost2 = this.isLostBy(cells, to, player);
        cells[to] = EMPTY;
        cells[box] = BOX;
        if (isLost2) continue;
        const across = Math.abs(to % width - start2[i] % width);
        const down = Math.abs(Math.floor(to / width) - Math.floor(start2[i] / width));
        if (across + down >= (across > 0 && down > 0 ? roundCorner : straight)) return i;
        waiting.push({ boxes: boxes.with(i, to), player, moved: i });
      }
    }
  }
  /** Pulls must also end with the player able to walk to where he starts. */
  #isEnd(boxes) {
    const { isTarget, pulling, puzzle: { room: room2, player } } = this.#course;
    return boxes.every((box) => isTarget[box]) && (!pulling || room2.walker.distance(player) >= 0);
  }
  #movesBothWays(box) {
    let axes = 0;
    for (let side = 0; side < 4; side++) {
      if (this.#destination(box, side) >= 0) axes |= 1 << (side & 1);
    }
    return axes === BOTH_AXES;
  }
  #destination(box, side) {
    const { steps, walker } = this.room;
    return walker.distance(box + steps[side]) < 0 ? -1 : destinationOf(this.#course, this.#cells, box, side);
  }
  /** Puts boxes in the room, and finds where the player can then walk. */
  #place(boxes, player) {
    const { walker } = this.room;
    this.#hash = 0;
    for (const box of boxes) {
      this.#cells[box] = BOX;
      this.#hash ^= keyOf(box, 0);
    }
    const reached = walker.flood(this.#cells, player);
    this.#region = walker.firstOf(reached);
    this.budget.spend(2 + (reached >> 4) + (boxes.length >> 1));
  }
  #lift(boxes) {
    for (const box of boxes) this.#cells[box] = EMPTY;
  }
};

// src/games/sokoban/search/deadlocks.ts
var MOST_TABLE_BYTES = 8 * MEBIBYTE;
var BYTES_PER_ENTRY = 8;
var ENTRIES_PER_STATE3 = 16;
var Deadlocks = class {
  course;
  /** The ways of the position that was judged last. */
  ways;
  patterns;
  #budget;
  /** The ways with no box frozen. */
  #open;
  #freeze;
  #corrals;
  /** By the frozen boxes. There may be several, since the player can be on either side of them. */
  #known = /* @__PURE__ */ new Map();
  #bytes = 0;
  #inCorral = false;
  constructor(warehouse, course, budget) {
    this.course = course;
    this.#budget = budget;
    this.patterns = new PatternProver(course, budget);
    this.#freeze = new Freeze(course);
    this.#corrals = course.pulling ? void 0 : new Corrals(warehouse);
    this.ways = this.#open = this.#waysWith([], warehouse.distances);
  }
  /** Applies every test to a position whose regions are numbered, and chooses its corral. */
  judge(board2) {
    const { boxes, regions } = board2, { isTarget, pulling, puzzle } = this.course;
    if (boxes.every((box) => isTarget[box]) && (!pulling || regions[puzzle.player] === 1)) {
      return "solved";
    }
    if (this.patterns.isLost(board2) || !this.fillsTargets(board2)) return "dead";
    this.chooseCorral(board2);
    return "open";
  }
  /** If this finds a corral, `mayMove` then allows only its boxes. */
  chooseCorral(board2) {
    return this.#inCorral = this.#corrals?.choose(board2) === true;
  }
  /** Frozen boxes are walls from now on, so each target must get a box of its own past them. */
  fillsTargets(board2) {
    this.#budget.spend(board2.boxes.length >> 1);
    if (this.#freeze.isAnyLost(board2.boxes)) return false;
    this.ways = this.#waysFor(board2);
    return this.ways.assignment.look(board2, 0, this.#budget);
  }
  mayMove(box) {
    return !this.#inCorral || this.#corrals?.chosen[box] === 1;
  }
  #waysFor({ room: room2, player }) {
    const { count, frozen: all } = this.#freeze, { targets } = this.course;
    const bytes = BYTES_PER_ENTRY * room2.cells.length * targets.length;
    if (count === 0 || bytes > MOST_TABLE_BYTES) return this.#open;
    const frozen = all.subarray(0, count).sort();
    const key = frozen.join();
    const known = this.#known.get(key)?.find(({ distances: distances2 }) => distances2.blocks.order[player] > 0);
    if (known) return known;
    if ((this.#bytes += bytes) > MOST_TABLE_BYTES) {
      this.#known.clear();
      this.#bytes = bytes;
    }
    this.#budget.spend(Math.floor(targets.length * room2.floorCount / ENTRIES_PER_STATE3));
    const distances = new BoxDistances({ room: withCells(room2, frozen, WALL), player });
    const ways = this.#waysWith([...frozen], distances);
    this.#known.set(key, [...this.#known.get(key) ?? [], ways]);
    return ways;
  }
  #waysWith(frozen, distances) {
    const { targets, pulling, puzzle } = this.course;
    const live = distances.sidesReaching(targets.filter((cell) => !frozen.includes(cell)), pulling);
    const assignment = new Assignment(distances, targets, puzzle.boxes[0].length, pulling);
    return { frozen, distances, live, assignment };
  }
};
var Corrals = class {
  /** After `choose` has returned true: 1 for each cell of the corral, and for each of its boxes. */
  chosen;
  #warehouse;
  #inside;
  #members = [];
  constructor(warehouse) {
    this.#warehouse = warehouse;
    this.chosen = new Uint8Array(warehouse.live.length);
    this.#inside = new Uint8Array(warehouse.live.length);
  }
  /**
   * Looks for the PI-corral with the fewest pushes, and returns whether there is one.
   *
   * That is some regions and boxes, with every box that touches the regions among them, such that
   * each possible first push of one of those boxes can be made now, and goes into the regions.
   * If one of the boxes is off its goal, or a goal in the regions is empty, any solution makes one
   * of those pushes. All that it does before that is outside, and is still possible after it. So
   * the push may as well come first. Such a corral with no push at all is a deadlock.
   */
  choose(board2) {
    let fewest = Infinity;
    for (let region = 2; region <= board2.regionCount && fewest > 0; region++) {
      const pushes = this.#close(board2, region);
      if (pushes < fewest) {
        fewest = pushes;
        this.chosen.set(this.#inside);
      }
      for (const cell of this.#members) this.#inside[cell] = 0;
      this.#members.length = 0;
    }
    return fewest < Infinity;
  }
  #add(cell) {
    if (this.#inside[cell]) return;
    this.#inside[cell] = 1;
    this.#members.push(cell);
  }
  /** Grows a region into a PI-corral, and counts its pushes. Returns `Infinity` if it cannot. */
  #close({ cells, regions, regionCells, regionEnds, room: { steps } }, region) {
    const { live, isGoal: isGoal2 } = this.#warehouse, members = this.#members;
    let isNeeded = false;
    this.#add(regionCells[regionEnds[region - 1]]);
    for (let head = 0; head < members.length; head++) {
      const cell = members[head];
      isNeeded ||= cells[cell] === BOX !== (isGoal2[cell] === 1);
      for (let side = 0; side < 4; side++) {
        const behind = cell + steps[side], ahead = cell - steps[side];
        if (cells[behind] === WALL) continue;
        if (cells[cell] === EMPTY) this.#add(behind);
        else if (!(live[ahead] >> side & 1) || cells[ahead] === BOX && this.#inside[ahead]) {
          continue;
        } else if (regions[behind] !== 1) this.#add(behind);
        else if (regions[ahead] === 1) return Infinity;
        else this.#add(ahead);
      }
    }
    let pushes = 0;
    for (const cell of members) {
      for (let side = 0; cells[cell] === BOX && side < 4; side++) {
        const ahead = cell - steps[side];
        if (regions[cell + steps[side]] === 1 && cells[ahead] === EMPTY && live[ahead] >> side & 1) pushes++;
      }
    }
    return isNeeded ? pushes : Infinity;
  }
};

// src/games/sokoban/search/features.ts
var OFF_COURSE = 8;
var ToTargets = class {
  pulling;
  deadlocks;
  boxes = new Int32Array(0);
  isAim;
  #inPlace = 0;
  constructor(deadlocks) {
    this.deadlocks = deadlocks;
    this.pulling = deadlocks.course.pulling;
    this.isAim = deadlocks.course.isTarget;
  }
  judge(board2, budget) {
    const judgement = this.deadlocks.judge(board2);
    if (judgement !== "open") return judgement;
    this.boxes = board2.boxes;
    this.look(board2, budget);
    return "open";
  }
  /** Prepares the features of a position that is not lost. */
  look({ boxes }, _budget) {
    this.#inPlace = boxes.reduce((count, box) => count + this.isAim[box], 0);
  }
  allowed() {
    return this.deadlocks.ways.live;
  }
  isLost({ cells, boxes }, slot, player) {
    return this.deadlocks.patterns.isLostBy(cells, boxes[slot], player);
  }
  mayMove(slot) {
    return this.deadlocks.mayMove(this.boxes[slot]);
  }
  progress(slot, to) {
    return PER_STEP * (this.#inPlace + this.isAim[to] - this.isAim[this.boxes[slot]]);
  }
  hindrance() {
    return 0;
  }
  distance(slot, to, side) {
    return this.deadlocks.ways.assignment.after(slot, to, side);
  }
};
var AlongPlan = class extends ToTargets {
  #plan;
  constructor(deadlocks, plan) {
    super(deadlocks);
    this.#plan = plan;
  }
  look(board2) {
    this.#plan.look(board2);
  }
  progress(slot, to) {
    return this.#plan.after(0, this.boxes[slot], to);
  }
  clearance(slot, to) {
    return this.#plan.clearance(this.boxes[slot], to);
  }
};
var ToPosition = class extends ToTargets {
  #assignment;
  #isOnCourse = true;
  constructor(deadlocks, distances, boxes) {
    super(deadlocks);
    this.isAim = maskOf(deadlocks.course.puzzle.room, boxes);
    this.#assignment = new Assignment(distances, boxes, boxes.length, this.pulling);
  }
  look(board2, budget) {
    super.look(board2, budget);
    this.#isOnCourse = this.#assignment.look(board2, 0, budget);
  }
  hindrance() {
    return this.#isOnCourse ? 0 : OFF_COURSE;
  }
  distance(slot, to, side) {
    return this.#isOnCourse ? this.#assignment.after(slot, to, side) : super.distance(slot, to, side);
  }
};
var Untangling = class extends ToTargets {
  /** For each cell, by how many pushes it is too near to a goal. */
  #nearness;
  #total = 0;
  #stuck = 0;
  constructor(deadlocks, nearest2, farEnough) {
    super(deadlocks);
    this.#nearness = nearest2.map((pushes) => Math.max(0, farEnough - pushes));
  }
  look({ boxes, cells }) {
    const { course } = this.deadlocks;
    this.#total = this.#stuck = 0;
    for (const box of boxes) {
      this.#total += this.#nearness[box];
      let isFree = !course.pulling && course.isTarget[box] === 1;
      for (let side = 0; side < 4 && !isFree; side++) {
        isFree = destinationOf(course, cells, box, side) >= 0;
      }
      if (!isFree) this.#stuck++;
    }
  }
  progress() {
    return 0;
  }
  hindrance() {
    return this.#stuck;
  }
  distance(slot, to) {
    return this.#total + this.#nearness[to] - this.#nearness[this.boxes[slot]];
  }
};

// src/games/sokoban/search/lower_bound.ts
var WORK_PER_STATE = 256;
var MatchingBound = class {
  deadCells;
  moves;
  #warehouse;
  #budget;
  #freeze;
  #matching;
  /** At `cell * goals + goal`, the pushes from the best side. */
  #pushes;
  constructor(warehouse, budget, moveBound) {
    this.#budget = budget;
    this.moves = moveBound?.moves;
    const { goals, live } = this.#warehouse = warehouse;
    const matches = warehouse.isSmall && moveBound?.size !== goals.length - 1;
    this.deadCells = warehouse.deadCells;
    this.#freeze = new Freeze(warehouse.forward);
    this.#matching = matches ? new Matching(goals.length, goals.length) : void 0;
    this.#pushes = new Int16Array(matches ? live.length * goals.length : 0);
    for (const [i, goal] of matches ? goals.entries() : []) {
      if (!budget.mayGoOn()) break;
      const table = warehouse.distances.to(goal);
      for (let cell = 0; cell < live.length; cell++) {
        this.#pushes[cell * goals.length + i] = cell === goal ? 0 : fromBestSide(table, cell);
      }
    }
  }
  estimate(boxes, first, count, moved, cells) {
    if (moved >= 0 && this.#freeze.isLost(cells, boxes[moved])) return DEAD;
    const matching = this.#matching, pushes = this.#pushes;
    let sum = 0;
    for (let box = 0; box < count; box++) {
      const cell = boxes[first + box];
      if (this.deadCells[cell]) return DEAD;
      sum += this.#warehouse.nearest[cell];
      for (let goal = 0; matching && goal < count; goal++) {
        matching.costs[box * count + goal] = pushes[cell * count + goal];
      }
    }
    if (!matching) return sum;
    const total = matching.solve(count, count);
    if (matching.work >= WORK_PER_STATE) {
      this.#budget.spend(Math.floor(matching.work / WORK_PER_STATE));
    }
    return total;
  }
};
function offGoals({ isGoal: isGoal2 }) {
  return {
    estimate(boxes, first, count) {
      let off = 0;
      for (let i = first; i < first + count; i++) off += 1 - isGoal2[boxes[i]];
      return off;
    }
  };
}
var MOST_SETS2 = 70;
var MOST_CELLS3 = 2e3;
function moveBoundWithin(entries, { puzzle: { room: room2 }, boxes, goals, live }, budget) {
  if (room2.floorCount > MOST_CELLS3) return void 0;
  const reached = pushDistances(room2, boxes);
  const cells = [...live.keys()].filter((cell) => live[cell] && reached[cell] !== FAR);
  if (![...boxes, ...goals].every((cell) => cells.includes(cell))) return void 0;
  for (let size = Math.min(goals.length - 1, LARGEST_SET); size >= 2; size--) {
    const mostSets = binomial(cells.length, size);
    if (binomial(goals.length, size) > MOST_SETS2 || mostSets * room2.floorCount > entries) continue;
    const sets = new CellSets(room2, cells, size);
    if (MoveTable.bytesFor(room2, sets, mostSets) > budget.bytesLeft / 2) continue;
    const table = new MoveTable(room2, sets, { longestLine: 1, mostSets }, budget);
    const ends = subsets(goals.length, size).map((set) => set.map((goal) => goals[goal]));
    if (!table.fill(ends)) return void 0;
    return { size, moves: mostOfAnySet(table, new SetsOfBoxes(sets, goals.length)) };
  }
}
function mostOfAnySet(table, sets) {
  return (boxes, first, count, player) => {
    const { indexes } = sets;
    let most = 0;
    for (let i = sets.index(boxes, first, count) - 1; i >= 0; i--) {
      most = Math.max(most, table.moves(indexes[i], player));
    }
    return most === NEVER ? DEAD : most;
  };
}

// src/games/sokoban/search/meeting.ts
var PARENT5 = 0;
var ARRIVAL2 = 1;
var HASH4 = 2;
var PATTERNS = 3;
var FLAGS2 = 4;
var BITS = 5;
var IS_PULLED = 1;
var IS_SHUT_OUT = 2;
var IS_EXPANDED = 4;
var STATES_PER_POSITION2 = 3;
var STATES_PER_CORRAL = 8;
var MeetingSearch = class extends IndexedRecords {
  #ends;
  /** The position in hand, and its boxes as bits and as a list. */
  #board;
  #bits;
  #boxes;
  /** The cell of each bit, and the bit of each cell or -1. */
  #floor;
  #bitOf;
  #isWaiting = (record) => !(this.data[record + FLAGS2] & IS_EXPANDED);
  constructor(warehouse, budget) {
    const { puzzle, boxes, forward, backward } = warehouse, { room: room2 } = puzzle;
    const words = Math.ceil(room2.floorCount / 32);
    super(BITS + 2 * words, budget);
    this.#ends = [forward, backward].map((course) => new End(warehouse, course, budget));
    const board2 = this.#board = new Board(puzzle);
    this.#bits = new Int32Array(words);
    this.#boxes = new Int32Array(boxes.length);
    this.#floor = Int32Array.from(cellsWith(room2, room2.cells, EMPTY));
    this.#bitOf = new Int32Array(room2.cells.length).fill(-1);
    this.#floor.forEach((cell, bit2) => this.#bitOf[cell] = bit2);
    for (const end of this.#ends) {
      const { puzzle: { boxes: [own] }, starts } = end.course;
      board2.load(Int32Array.from(own), 0);
      end.look(board2.boxes);
      this.#bits.fill(0);
      for (const box of own) this.#flip(this.#bits, 0, box);
      const hash = hashOf(own);
      for (board2.player of this.ensure(starts.length) ? starts : []) this.#keep(end, -1, hash);
    }
  }
  run(until) {
    const { budget } = this, [pushed, pulled] = this.#ends;
    while (budget.states < until && !budget.stoppedBy && this.ensure(4 * this.#boxes.length)) {
      const end = pulled.waiting < pushed.waiting ? pulled : pushed;
      if (end.waiting === 0) return { status: "unsolvable" };
      const before = this.count;
      const pushes = this.#expand(end, end.take(this.#isWaiting));
      if (pushes) return { status: "solved", pushes };
      budget.spend(2 + (this.count - before) * (STATES_PER_POSITION2 + this.#bits.length));
    }
  }
  #flip(words, first, cell) {
    const bit2 = this.#bitOf[cell];
    words[first + (bit2 >> 5)] ^= 1 << bit2;
  }
  #move(slot, from, to) {
    this.#flip(this.#bits, 0, from);
    this.#flip(this.#bits, 0, to);
    this.#board.move(slot, to);
  }
  #reaches(record, cell) {
    const bit2 = this.#bitOf[cell];
    return bit2 >= 0 && (this.data[record + BITS + this.#bits.length + (bit2 >> 5)] >> bit2 & 1) === 1;
  }
  isOn(record) {
    const { data } = this, bits = this.#bits;
    for (let i = 0; i < bits.length; i++) if (data[record + BITS + i] !== bits[i]) return false;
    return this.#reaches(record, this.#board.player);
  }
  #load(record) {
    const { data } = this, boxes = this.#boxes;
    for (let word = 0, count = 0; word < this.#bits.length; word++) {
      for (let bits = this.#bits[word] = data[record + BITS + word]; bits !== 0; bits &= bits - 1) {
        boxes[count++] = this.#floor[32 * word + 31 - Math.clz32(bits & -bits)];
      }
    }
    this.#board.load(boxes, 0);
    this.#board.player = data[record + ARRIVAL2] >> 2;
  }
  /** Keeps the positions that one move leads to. Returns a solution if the other end has one of them. */
  #expand(end, record) {
    const { data } = this, board2 = this.#board, { boxes, cells, room: { steps } } = board2;
    const { course, deadlocks } = end, { patterns } = deadlocks, { pulling } = course;
    data[record + FLAGS2] |= IS_EXPANDED;
    this.#load(record);
    if (patterns.isLost(board2, data[record + PATTERNS])) return void 0;
    if (this.#hasSettled(course, record) && !deadlocks.fillsTargets(board2)) return void 0;
    const inCorral = !pulling && data[record + FLAGS2] & IS_SHUT_OUT && this.#findsCorral(end);
    end.look(boxes);
    for (let slot = 0; slot < boxes.length; slot++) {
      const from = boxes[slot];
      if (inCorral && !deadlocks.mayMove(from)) continue;
      for (let side = 0; side < 4; side++) {
        const to = destinationOf(course, cells, from, side);
        if (to < 0 || !this.#reaches(record, from + steps[side])) continue;
        this.#move(slot, from, to);
        board2.player = to + steps[side];
        const hash = data[record + HASH4] ^ keyOf(from, 0) ^ keyOf(to, 0);
        const known = this.find(hash, cells, 0);
        if (known < 0) {
          if (!patterns.isLostBy(cells, to, board2.player)) {
            this.#keep(end, record, hash, from, to, side);
          }
        } else if ((data[known + FLAGS2] & IS_PULLED) !== +pulling) {
          const kept = this.#keep(end, record, hash, from, to, side);
          return pulling ? this.#join(known, kept) : this.#join(kept, known);
        }
        this.#move(slot, to, from);
      }
    }
  }
  /** Whether the box that has just moved is stuck on a target, where it may bar the way to others. */
  #hasSettled(course, record) {
    const { cells, player, room: room2 } = this.#board;
    const box = player - room2.steps[this.data[record + ARRIVAL2] & 3];
    return cells[box] === BOX && course.isTarget[box] === 1 && room2.steps.every((_, side) => destinationOf(course, cells, box, side) < 0);
  }
  #findsCorral({ deadlocks }) {
    this.budget.spend(STATES_PER_CORRAL);
    this.#board.findPlayersRegion();
    this.#board.findOtherRegions();
    return deadlocks.chooseCorral(this.#board);
  }
  /** Keeps the position in hand, in which a box has just gone between two cells. */
  #keep(end, parent, hash, from = 0, to = 0, side = 0) {
    const record = this.add(hash), { data } = this, bits = this.#bits;
    const { cells, player, room: room2 } = this.#board, region = record + BITS + bits.length;
    data[record + PARENT5] = parent;
    data[record + ARRIVAL2] = player << 2 | side;
    data[record + HASH4] = hash;
    data[record + PATTERNS] = end.deadlocks.patterns.count;
    for (let i = 0; i < bits.length; i++) data[record + BITS + i] = bits[i];
    if (parent >= 0 && this.#keepsRegion(parent, from, to)) {
      for (let i = 0; i < bits.length; i++) data[region + i] = data[region - record + parent + i];
      this.#flip(data, region, from);
      this.#flip(data, region, to);
      data[record + FLAGS2] = data[parent + FLAGS2] & ~IS_EXPANDED;
    } else {
      const { walker, floorCount } = room2, reached = walker.flood(cells, player);
      for (let i = 0; i < reached; i++) this.#flip(data, region, walker.reached[i]);
      const isShutOut = reached + this.#boxes.length < floorCount;
      data[record + FLAGS2] = (end.course.pulling ? IS_PULLED : 0) | (isShutOut ? IS_SHUT_OUT : 0);
    }
    end.add(record, from, to, (data[record + FLAGS2] & IS_SHUT_OUT) !== 0);
    return record;
  }
  /** Whether a move only trades one cell of the player's region for another. */
  #keepsRegion(parent, from, to) {
    const { cells, room: { steps, width } } = this.#board;
    for (let side = 0; side < 4; side++) {
      const next = from + steps[side];
      if ((cells[next] === EMPTY || next === to) && !this.#reaches(parent, next)) return false;
    }
    return waysShut(cells, width, to) <= 0;
  }
  #join(pushed, pulled) {
    const { data } = this, { steps } = this.#board.room;
    const wayTo2 = (record, ahead) => {
      const pushes = [];
      for (; data[record + PARENT5] >= 0; record = data[record + PARENT5]) {
        const player = data[record + ARRIVAL2] >> 2, side = data[record + ARRIVAL2] & 3;
        pushes.push({ box: player - ahead * steps[side], direction: side ^ 2 });
      }
      return pushes;
    };
    return [...wayTo2(pushed, 0).reverse(), ...wayTo2(pulled, 1)];
  }
};
var FARTHEST3 = 30;
var TURNS_PER_ROUND_TURN = 3;
var MOST_DOUBLINGS = 15;
var RankedQueue = class {
  /** The total cost of the boxes in the position that is being expanded. */
  #sum = 0;
  #costs;
  #budget;
  #ranks = [];
  #random = new Random("frontier");
  #lowest = Infinity;
  #inTurn = 0;
  #turns = 0;
  constructor(costs, budget) {
    this.#costs = costs;
    this.#budget = budget;
  }
  look(boxes) {
    this.#sum = 0;
    for (let i = 0; i < boxes.length; i++) this.#sum += this.#costs[boxes[i]];
  }
  add(record, from, to, isShutOut) {
    const rank = 2 * (this.#sum + this.#costs[to] - this.#costs[from]) + +isShutOut;
    while (this.#ranks.length <= rank) this.#ranks.push(void 0);
    const waiting = this.#ranks[rank] ??= new Records(1, this.#budget);
    if (waiting.ensure(1)) waiting.data[waiting.count++] = record;
    this.#lowest = Math.min(this.#lowest, rank);
  }
  /** The queue must not be empty. */
  take() {
    const ranks = this.#ranks, random = this.#random;
    while (!ranks[this.#lowest]?.count) this.#lowest++;
    const goesRound = ++this.#turns % TURNS_PER_ROUND_TURN === 0;
    let rank = goesRound ? this.#inTurn + 1 : this.#lowest;
    let waiting;
    while (!(waiting = ranks[rank])?.count) rank = rank < ranks.length ? rank + 1 : this.#lowest;
    if (goesRound) this.#inTurn = rank;
    const { data } = waiting, last = --waiting.count;
    const at = last - random.below(Math.min(last + 1, 1 << random.below(MOST_DOUBLINGS + 1)));
    const record = data[at];
    data[at] = data[last];
    return record;
  }
};
var End = class {
  course;
  deadlocks;
  /** How many of its positions are not yet taken. */
  waiting = 0;
  #queues;
  #turn = 0;
  constructor(warehouse, course, budget) {
    const { targets, isTarget, pulling } = this.course = course;
    this.deadlocks = new Deadlocks(warehouse, course, budget);
    const nearest2 = new Int32Array(isTarget.length).fill(FARTHEST3);
    const total = new Int32Array(isTarget.length);
    for (const target of targets) {
      const table = warehouse.distances.to(target, pulling);
      for (let cell = 0; cell < isTarget.length; cell++) {
        const pushes = Math.min(fromBestSide(table, cell), FARTHEST3);
        nearest2[cell] = Math.min(nearest2[cell], pushes);
        total[cell] += pushes;
      }
    }
    this.#queues = [
      Int32Array.from(isTarget, (is) => 1 - is),
      nearest2,
      total.map((pushes) => pushes / targets.length)
    ].map((costs) => new RankedQueue(costs, budget));
  }
  /** Call it with a position's boxes before adding its successors. */
  look(boxes) {
    for (const queue2 of this.#queues) queue2.look(boxes);
  }
  add(record, from, to, isShutOut) {
    for (const queue2 of this.#queues) queue2.add(record, from, to, isShutOut);
    this.waiting++;
  }
  /** The next position that `isWanted`. There must be one. */
  take(isWanted) {
    this.waiting--;
    const queue2 = this.#queues[this.#turn = (this.#turn + 1) % this.#queues.length];
    for (; ; ) {
      const record = queue2.take();
      if (isWanted(record)) return record;
    }
  }
};

// src/games/sokoban/search/lanes.ts
var QUICK_MOVE_TABLE = 4e5;
var LARGEST_MOVE_TABLE2 = 6e7;
var STATES_PER_TRY2 = 15e4;
var TRIES_PER_LENGTH = 3;
var GREED4 = 4;
var ROOMY = { floor: 500, boxes: 50 };
var SHARES2 = { packing: 3, relay: 3, meeting: 3, greedy: 3, fewestPushes: 1 };
function optimalSearch(warehouse, metric, budget, bound, isLong = false) {
  const walkCost = metric === "moves" ? 1 : 0;
  const entries = isLong ? LARGEST_MOVE_TABLE2 : QUICK_MOVE_TABLE;
  const table = walkCost ? moveBoundWithin(entries, warehouse, budget) : void 0;
  const strategy = strategyWith(new MatchingBound(warehouse, budget, table));
  return new PushSearch(warehouse.puzzle, { ...strategy, walkCost, bound }, budget);
}
function lanesFor2(warehouse, broken = []) {
  const { boxes, goals, isGoal: isGoal2 } = warehouse;
  const fewestPushes = {
    share: SHARES2.fewestPushes,
    start: (budget) => runnerOf(optimalSearch(warehouse, "pushes", budget), budget, true)
  };
  if (boxes.every((box) => isGoal2[box])) return [fewestPushes];
  const greedy = {
    share: SHARES2.greedy,
    start(budget) {
      const strategy = strategyWith(weighted(new MatchingBound(warehouse, budget), GREED4));
      return runnerOf(new PushSearch(warehouse.puzzle, strategy, budget), budget, false);
    }
  };
  if (!warehouse.isSmall) return [greedy, fewestPushes];
  const meeting = {
    share: SHARES2.meeting,
    start(budget) {
      const search2 = new MeetingSearch(warehouse, budget);
      return (until) => search2.run(until);
    }
  };
  const lanes = [
    restartingLane(SHARES2.packing, (budget) => packer(warehouse, budget)),
    meeting,
    restartingLane(SHARES2.relay, (budget) => relay(warehouse, budget))
  ];
  const isRoomy = warehouse.puzzle.room.floorCount > ROOMY.floor && boxes.length <= ROOMY.boxes;
  if (isRoomy) lanes.unshift(greedy);
  return withMending(
    lanes,
    broken,
    goals,
    (budget) => bothEnds(warehouse, budget).map((end) => ({ ...end.course, rules: new ToTargets(end) }))
  );
}
function bothEnds(warehouse, budget) {
  const { forward, backward } = warehouse;
  return [forward, backward].map((course) => new Deadlocks(warehouse, course, budget));
}
function restartingLane(share, prepare) {
  return {
    share,
    start(budget) {
      const attempt = prepare(budget);
      let number = 0;
      return repeating(budget, () => {
        const length = restartLength(1 + Math.floor(number / TRIES_PER_LENGTH));
        return attempt(number++, STATES_PER_TRY2 * length);
      });
    }
  };
}
var PLANS = ["endless", "none", "endless", "counted", "endless", "endless"];
var FOLLOWING_PER_PLANNING = 2;
function packer(warehouse, budget) {
  const { puzzle, goals: targets, boxes: sources, distances } = warehouse;
  const deadlocks = new Deadlocks(warehouse, warehouse.forward, budget);
  const random = new Random("packing");
  let plan;
  function replan(isEndless, states) {
    const precedence = randomPrecedence(random, targets.length);
    const variation = plan && { precedence, style: randomStyle(random, { keepsBack: false }) };
    const packing = { targets, sources, isEndless, ...variation };
    const { steps, isWhole } = planPacking(puzzle, packing, distances, states, budget);
    if (isWhole || !plan) plan = new PlanProgress(puzzle, steps, 0, true, budget);
    return plan;
  }
  return (number, states) => {
    var _stack = [];
    try {
      const kind = PLANS[number % PLANS.length];
      const features = kind === "none" ? new ToTargets(deadlocks) : new AlongPlan(deadlocks, replan(kind === "endless", states));
      const search2 = __using(_stack, new FeatureSearch(puzzle, features, budget, { style: randomStyle(random) }));
      return verdictOf(search2, search2.run(budget.states + FOLLOWING_PER_PLANNING * states));
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  };
}
var FAR_ENOUGH2 = [3, 12];
var SEARCHES_PER_EAGER = 2;
function relay(warehouse, budget) {
  const ends = bothEnds(warehouse, budget);
  const random = new Random("relay");
  function untangling(end) {
    const { puzzle, starts } = end.course;
    const features = new Untangling(end, warehouse.nearest, random.pick(FAR_ENOUGH2));
    const style = randomStyle(random, { opensFirst: true });
    return new FeatureSearch(puzzle, features, budget, { starts, style });
  }
  function aimedAt(partner, end, from) {
    const features = new ToPosition(end, warehouse.distances, partner.bestPuzzle.boxes[0]);
    const opensFirst = random.below(SEARCHES_PER_EAGER) > 0;
    const style = randomStyle(random, { opensFirst, isGreedy: opensFirst });
    const { puzzle, starts } = from ? { puzzle: from, starts: [from.player] } : end.course;
    return new FeatureSearch(puzzle, features, budget, { starts, style, partner });
  }
  return (number, states) => {
    var _stack = [];
    try {
      const startsAtGoals = number % 2 === 1;
      const [near, far] = startsAtGoals ? ends.toReversed() : ends;
      const run = (search2, share = 1) => verdictOf(search2, search2.run(budget.states + share * states));
      const first = __using(_stack, untangling(near));
      const early = run(first, 1 / 2);
      if (early || first.best < 0) return early;
      const second = __using(_stack, aimedAt(first, far));
      const verdict = run(second);
      if (verdict || second.best < 0) return verdict;
      const third = __using(_stack, aimedAt(second, near, first.bestPuzzle));
      const last = run(third);
      if (last?.status !== "solved") return void 0;
      const legs = [first.pushesTo(first.best), last.pushes];
      return { status: "solved", pushes: (startsAtGoals ? legs.reverse() : legs).flat() };
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  };
}

// src/games/sokoban/solver.ts
var BYTES_PER_CELL2 = 40;
var STATES_TO_TRY = 3e4;
var STATES_TO_TRY_PROOF = 4e5;
var solver4 = {
  races: true,
  whyLost: whyLost2,
  solve(position, { optimal, best, broken = [] }, budget) {
    if (position.status() === "solved") return { status: "solved", moves: [], optimal };
    if (!budget.reserve(BYTES_PER_CELL2 * position.cells.length)) return { status: "unknown" };
    const warehouse = new Warehouse(position, budget);
    if (!budget.mayGoOn()) return { status: "unknown" };
    const { puzzle } = warehouse;
    const prove = proverOf2(warehouse);
    const reason = whyPlainlyLost(position, warehouse);
    const part = budget.part(1, STATES_TO_TRY_PROOF);
    const verdict = optimal && !reason && prove(optimal, NO_BOUND, part);
    part.freeAll();
    if (verdict) {
      budget.countParts(part.states);
      if (verdict.status !== "solved") return verdict;
      return optimal === "pushes" ? answerFrom(puzzle, verdict, optimal, budget, prove) : { status: "solved", moves: movesOfPushes(puzzle, verdict.pushes), optimal };
    }
    const found = reason ? { status: "unsolvable", reason } : budget.within(STATES_TO_TRY, (part2) => prove("pushes", NO_BOUND, part2)) ?? race(lanesFor2(warehouse, broken), budget);
    if (budget.racer?.hasTheAnswer() === false) return { status: "unknown" };
    if (found.status !== "solved") {
      return best && found.status === "unsolvable" ? packMost(warehouse, found.reason, budget) : found;
    }
    const won = { ...found, pushes: upToWin(warehouse, found.pushes) };
    return answerFrom(puzzle, won, optimal, budget, prove);
  },
  improve(position, known, metric, budget) {
    if (!budget.reserve(BYTES_PER_CELL2 * position.cells.length)) {
      return { status: "solved", moves: known };
    }
    const warehouse = new Warehouse(position, budget);
    return improveSolution(warehouse.puzzle, known, metric, budget, proverOf2(warehouse));
  }
};
var STATES_FOR_LARGE_TABLE = 2e7;
function proverOf2(warehouse) {
  return (metric, bound, budget) => {
    var _stack = [];
    try {
      const isLong = budget.statesLeft >= STATES_FOR_LARGE_TABLE;
      const search2 = __using(_stack, optimalSearch(warehouse, metric, budget, bound, isLong));
      return verdictOf(search2, search2.run(), metric === "pushes");
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      __callDispose(_stack, _error, _hasError);
    }
  };
}
function upToWin({ boxes, isGoal: isGoal2, puzzle }, pushes) {
  let offGoals2 = boxes.filter((box) => !isGoal2[box]).length;
  const win = pushes.findIndex(({ box, direction }) => {
    offGoals2 += isGoal2[box] - isGoal2[box + puzzle.room.steps[direction]];
    return offGoals2 === 0;
  });
  return pushes.slice(0, win + 1);
}
function packMost(warehouse, reason, budget) {
  var _stack = [];
  try {
    const { puzzle, boxes, goals, live } = warehouse;
    const search2 = __using(_stack, new PushSearch(puzzle, strategyWith(offGoals(warehouse)), budget));
    const least2 = Math.max(
      boxes.length - goals.length,
      boxes.filter((box) => !live[box]).length,
      reason ? 0 : 1
    );
    const isProved = boxes.length === 0 || search2.run(Infinity, least2) !== "paused";
    const moves = movesOfPushes(puzzle, shorten(puzzle, search2.pushesTo(search2.best), budget));
    return { status: isProved ? "unsolvable" : "unknown", moves, reason };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
var WALLED_OFF = "is walled off from the player";
function whyLost2(position, states, budget) {
  const { width } = position;
  const warehouse = new Warehouse(position, budget);
  if (!budget.mayGoOn()) return [];
  const { puzzle, isGoal: isGoal2 } = warehouse;
  const sealed = (wanted) => cellsWhere(position, (content, cell) => content === wanted && puzzle.room.cells[cell] === WALL);
  const dead = lostBoxes(position, puzzle.player)?.dead ?? [];
  const isDead = new Set(dead);
  const blocked = budget.within(states, (part) => findStuckBoxes(puzzle, (cell) => isGoal2[cell] === 1, part)) ?? immovableBoxes(warehouse).filter((box) => !isGoal2[box]);
  const stuck = blocked.filter((box) => !isDead.has(box));
  return [
    ...lossCause("box", sealed(BOX), width, WALLED_OFF),
    ...lossCause("goal", sealed(GOAL), width, WALLED_OFF, false),
    ...lossCause("box", dead, width, "can reach no goal"),
    ...lossCause("box", stuck, width, "can never be brought to a goal")
  ];
}
function immovableBoxes({ boxes, puzzle: { room: room2 } }) {
  const held = new Set(boxes);
  const isFirm = (cell) => room2.cells[cell] === WALL || held.has(cell);
  const doubtful = [...boxes];
  for (const cell of doubtful) {
    const isHeld = [1, room2.width].every((step) => isFirm(cell - step) || isFirm(cell + step));
    if (!isHeld && held.delete(cell)) doubtful.push(...room2.steps.map((step) => cell + step));
  }
  return [...held];
}
function whyPlainlyLost(position, { boxes, goals, isGoal: isGoal2, puzzle }) {
  const sealed = position.remaining - boxes.filter((box) => !isGoal2[box]).length;
  if (sealed > 0) return walledOff(sealed, "the player");
  if (boxes.length === 0) return "the player has no box to push";
  if (boxes.length !== goals.length) {
    return `the player can get to ${counted(boxes.length, "box")} but only ${counted(goals.length, "goal")}`;
  }
  const dead = lostBoxes(position, puzzle.player)?.dead[0];
  if (dead === void 0) return void 0;
  return `the box at ${pointText(pointAt(dead, puzzle.room.width))} can reach no goal`;
}

// src/games/sokoban/analyst.ts
function withoutGoal(cell) {
  return holdsBox(cell) ? BOX : holdsPusher(cell) ? PUSHER : OPEN;
}
var TURNS_WITH_QUICK_TABLE = 1e5;
function strategyOf(position, _puzzle, budget) {
  return strategyWith(new MatchingBound(new Warehouse(position, budget), budget));
}
var analyst3 = {
  ...SOKOBAN_ROOM,
  // A level has as many goals as boxes, so a box takes a goal with it.
  *removals(grid) {
    const goals = cellsWhere(grid, isGoal);
    for (const cell of cellsWhere(grid, holdsBox)) {
      const box = removal(grid, cell, holding(grid.cells[cell], OPEN), "box");
      for (const goal of goals) {
        const both = removal(box.grid, goal, withoutGoal(box.grid.cells[goal]), "goal");
        yield { cell, grid: both.grid, what: `${box.what} and ${both.what}` };
      }
    }
  },
  ...pushAnalyst(puzzleOf2, strategyOf, (position, bound, budget) => {
    const warehouse = new Warehouse(position, budget);
    if (budget.mayGoOn() && whyPlainlyLost(position, warehouse)) return { status: "unsolvable" };
    const attempt = (isLong, turns) => {
      var _stack = [];
      try {
        if (!budget.mayGoOn()) return void 0;
        const search2 = __using(_stack, optimalSearch(warehouse, "moves", budget, bound, isLong));
        return verdictOf(search2, search2.run(turns));
      } catch (_) {
        var _error = _, _hasError = true;
      } finally {
        __callDispose(_stack, _error, _hasError);
      }
    };
    return attempt(false, TURNS_WITH_QUICK_TABLE) ?? attempt(true, Infinity);
  })
};

// src/games/solvers.ts
var SOLVERS = { dozo: solver3, coins: solver, connect: solver2, sokoban: solver4 };
var ANALYSTS = {
  dozo: analyst2,
  coins: analyst,
  sokoban: analyst3
};

// src/features/solve/search.ts
var BYTES_PER_CELL3 = 16;
var STATES_TO_EXPLAIN = 2e4;
var MOST_MENDED_MOVES = 2e4;
function solveLevel(level, goal, budget, scripts = []) {
  const metric = goal.optimal ?? goal.improve ?? "moves";
  const known = bestAmong(level, scripts, metric);
  const broken = known ? [] : writtenMoves(level, scripts, MOST_MENDED_MOVES);
  let found = known && goal.improve ? { ...known, status: "solved" } : search(level, { ...goal, broken }, budget);
  if (goal.improve) found = improve(level, found, metric, budget);
  else if (known && !found.bug && lengthIn(metric, known) < lengthIn(metric, found)) {
    found = found.optimal || found.status === "unsolvable" ? { status: "unknown", bug: "a script does what the search proved impossible" } : {
      ...known,
      status: goal.optimal ? "unknown" : "solved",
      reason: goal.optimal && found.reason
    };
  }
  return { ...found, stoppedBy: budget.stoppedBy, states: budget.states };
}
function lengthIn(metric, { played }) {
  return played?.status === "solved" ? lengthsOf(played)[metric] : Infinity;
}
function improve(level, first, metric, budget) {
  const { moves, played } = first, solver5 = SOLVERS[level.game.name];
  if (!solver5 || !moves || played?.status !== "solved") return first;
  const before = lengthsOf(played);
  const solve3 = (start2, goal, budget2) => solver5.improve?.(start2, moves, metric, budget2) ?? solver5.solve(start2, goal, budget2);
  const found = search(level, { optimal: metric }, budget, { solve: solve3 });
  if (found.bug) return found;
  const isAsGood = found.played?.status === "solved" && compareLengths(lengthsOf(found.played), before, metric) <= 0;
  const best = isAsGood ? found : { ...first, optimal: found.optimal };
  return { ...best, status: "solved", before, isMended: first.isMended };
}
function search(level, goal, budget, solver5 = SOLVERS[level.game.name]) {
  if (!solver5) return { status: "unknown", reason: `${level.game.title} has no solver` };
  if (!budget.mayGoOn() || !budget.reserve(BYTES_PER_CELL3 * level.grid.cells.length)) {
    return { status: "unknown" };
  }
  try {
    const answer = explained(level, solver5, solver5.solve(level.start(), goal, budget), budget);
    if (!answer.moves) return answer;
    const played = transcribe(level, answer.moves);
    if (played && (answer.status !== "solved" || played.status === "solved")) {
      return { ...answer, played };
    }
    return { status: "unknown", bug: "the solver's solution does not replay" };
  } catch (error2) {
    return { status: "unknown", bug: String(error2) };
  } finally {
    budget.freeAll();
  }
}
function explained(level, solver5, answer, budget) {
  if (answer.status !== "unsolvable") return answer;
  budget.freeAll();
  const causes = solver5.whyLost?.(level.start(), STATES_TO_EXPLAIN, budget.part(1)) ?? [];
  return causes.length > 0 ? { ...answer, causes, reason: describeCauses(causes) } : answer;
}
function describeCauses(causes) {
  return causes.map(({ reason }) => reason).join("; ");
}

// src/engine/expectations.ts
var STATUS = /([a-z-]+)(?![^\s,])(?!\s*[^\sa-z,])/;
var COMPARISON = /([a-z]{1,32})\s{0,8}(=|<=|>=)\s{0,8}(\d+|par(?:\s{0,8}\+\s{0,8}\d+)?)(?![^\s,])/;
var TERM = new RegExp(`${STATUS.source}|${COMPARISON.source}|[^\\s,][^,]*`, "gi");
function parseTerms(list) {
  return Array.from(list.matchAll(TERM), (match) => termOf(match, match.index));
}
function termOf([text, status, name, sign, operand], index) {
  if (status) return { kind: "status", text, index };
  if (!sign) return { kind: "bad", text, index };
  const value = Number(/\d*$/.exec(operand)?.[0]);
  const overPar = /^par/i.test(operand) || void 0;
  return { kind: "count", text, index, name, relation: sign, value, overPar };
}
var ANY_STATUS = [
  ...new Set(GAMES.flatMap(({ statuses }) => statuses))
];
function interpret(term, level) {
  const form = "a comparison is a count, then `=`, `<=` or `>=`, then a number, `par` or `par+N`: `moves<=4`";
  if (term.kind === "bad") {
    return { message: `${quoted(term.text)} cannot be expected`, help: form };
  }
  if (!level && term.kind === "count") return term;
  const word = term.kind === "status" ? term.text : term.name;
  const counts = level ? ["moves", "blocked", "unplayed", ...level.game.counts] : [];
  const known = term.kind === "count" ? counts : level?.game.statuses ?? ANY_STATUS;
  const name = known.find((other) => other.toLowerCase() === word.toLowerCase());
  if (name === void 0) {
    const help = counts.includes(word) ? form : suggestion(word, known);
    return { message: `${quoted(word)} is not a ${term.kind} of this game`, help };
  }
  if (term.kind === "status") return { ...term, text: name };
  if (!term.overPar) return { ...term, name };
  if (level?.par !== void 0) return { ...term, name, value: level.par + term.value };
  return {
    message: `${quoted(term.text)} needs a par, and the level has none`,
    help: "`dozo solve --write-par` gives a level file one; for a log, add `--field par=PATH`"
  };
}

// src/features/replay/expected.ts
var DIFF_LINES = 40;
var Expected = class {
  #script;
  #format;
  #terms = [];
  /** Not set where the script has no `Board`, or the user expects something else. */
  #rows;
  /** `override` is a list of terms that takes the place of the script's own, and of its board. */
  constructor(script, level, override, findings) {
    const { source, board: board2 } = this.#script = script;
    this.#format = level.game.format;
    for (const term of override === void 0 ? termsIn(script) : parseTerms(override)) {
      const meant = interpret(term, level);
      if (!("help" in meant)) this.#terms.push(meant);
      else findings.add(RULES.badHeader, () => ({ ...meant, place: this.#placeOf(term.range) }));
    }
    if (!board2) return;
    const rows = this.#format.readBoard(source, board2.lines, level);
    if (override === void 0) this.#rows = rows;
    for (const { line } of rows.filter(({ sound }) => !sound)) {
      findings.add(RULES.badHeader, () => ({
        message: `${quoted(source.text(line.start, line.end).trim())} is not a row of a board`,
        help: "`Board:` comes last, so put moves above it; below it, a comment starts with `;`",
        place: this.#placeOf(line)
      }));
    }
  }
  get isEmpty() {
    return this.#terms.length === 0 && !this.#rows && !this.#script.stated;
  }
  /** Whether it expects just so many blocked moves, which are then no likely cause of a fault. */
  allowsBlocked(ending) {
    return this.#terms.some(
      (term) => term.kind === "count" && term.name === "blocked" && isMet(term, ending)
    );
  }
  /** Where the script is `updating`, what `update` rewrites is no fault. */
  faults(ending, updating = false) {
    const unmet = this.#terms.filter((term) => !isMet(term, ending) && !(updating && isExactCount(term))).map((term) => () => this.#unmetFault(term, ending));
    const wrongBoard = !updating && this.#boardFault(ending.board);
    return wrongBoard ? [...unmet, () => wrongBoard] : unmet;
  }
  #unmetFault(term, ending) {
    return {
      message: `expected \`${term.text}\`, but ` + (term.kind === "status" ? `the status is \`${ending.status}\`` : `${term.name} is ${grouped(ending.counts[term.name])}` + (term.overPar ? `, against ${grouped(term.value)}` : "")),
      help: isExactCount(term) && term.range ? "mend the moves, or run with `--update` if this count is now right" : "`--trace` shows the board after each move",
      place: this.#placeOf(term.range)
    };
  }
  #boardFault(actual) {
    if (!this.#rows) return void 0;
    const widest = Math.max(...actual.map((row) => row.length));
    const expected = this.#rows.map(({ text }) => text);
    const all = Array.from({ length: Math.max(expected.length, actual.length) }, (_, y) => y);
    const wrong = all.filter((y) => expected[y] !== actual[y]);
    if (wrong.length === 0) return void 0;
    const shown = (all.length <= DIFF_LINES ? all : wrong).slice(0, DIFF_LINES);
    return {
      message: `the final board differs from \`Board\` in ${counted(wrong.length, "row")}`,
      help: "`-` is expected and `+` happened; mend the moves, or run with `--update`",
      place: this.#placeOf(this.#rows[wrong[0]]?.line ?? this.#script.board?.key),
      diff: shown.flatMap(
        (y) => expected[y] === actual[y] ? [` ${actual[y]}`] : [
          ...y < expected.length ? [`-${expected[y].slice(0, 2 * widest)}`] : [],
          ...y < actual.length ? [`+${actual[y]}`] : []
        ]
      )
    };
  }
  /** How the counts in a solution's label are wrong. Programs give them in either order. */
  falseCounts({ status, counts }) {
    const { stated, solution } = this.#script;
    const actual = `${counts.moves}/${counts.pushes}`;
    if (!stated || status !== "solved") return void 0;
    const { moves, pushes } = stated;
    if (actual === `${moves}/${pushes}` || actual === `${pushes}/${moves}`) return void 0;
    return {
      message: `the label says ${moves}/${pushes}, but the solution has ${counted(counts.moves, "move")} and ${counted(counts.pushes, "push")}`,
      help: `write \`${actual}\``,
      place: this.#placeOf(solution)
    };
  }
  /** Rewrites exact counts and `Board` to what happened. Statuses and bounds stay as they are. */
  update(ending) {
    const { source } = this.#script;
    const edits = this.#terms.flatMap((term) => {
      if (!isExactCount(term) || !term.range || isMet(term, ending)) return [];
      const { start: start2, end } = term.range;
      const text = source.raw(start2, end).replace(/\d+$/, String(ending.counts[term.name]));
      return [{ start: start2, end, text }];
    }).concat(this.#boardEdits(ending.board));
    if (edits.length === 0) return void 0;
    const marked = (mark2, text) => text.split(/[\r\n]+/).filter(Boolean).map((line) => mark2 + line);
    const diff2 = edits.flatMap(
      ({ start: start2, end, text }) => marked("-", source.text(start2, end)).concat(marked("+", text))
    );
    return { bytes: applyEdits(source.bytes, edits), diff: diff2 };
  }
  /** Changes row by row, so that the comments among and beside the rows stay. */
  #boardEdits(actual) {
    const { board: board2, source } = this.#script, { printRow: printRow2 } = this.#format, rows = this.#rows;
    if (!board2 || !rows) return [];
    const edits = rows.flatMap(({ text, start: start2, end: end2, line }, y) => {
      if (text === actual[y]) return [];
      if (y < actual.length) return [{ start: start2, end: end2, text: printRow2(actual[y]) }];
      const comment = source.raw(end2, line.end).search(/[#;]/);
      if (comment >= 0) return [{ start: line.start, end: end2 + comment + 1, text: ";" }];
      return [{ start: line.start, end: source.nextLine(line.end), text: "" }];
    });
    const missing = actual.slice(rows.length).map((row) => source.usualLineEnd + printRow2(row));
    if (missing.length === 0) return edits;
    const { end } = rows.at(-1)?.line ?? board2.key;
    return [...edits, { start: end, end, text: missing.join("") }];
  }
  #placeOf(range) {
    return placeOfRange(this.#script, range);
  }
};
function termsIn({ source, expects, solution }) {
  const terms = expects.flatMap(
    (field) => parseTerms(field.text).map((term) => {
      const start2 = field.start + term.index, end = start2 + term.text.length;
      return { ...term, range: { start: start2, end }, text: source.text(start2, end) };
    })
  );
  if (solution) terms.push({ kind: "status", text: "solved", index: 0, range: solution });
  return terms;
}
function isMet(term, { status, counts }) {
  if (term.kind === "status") return term.text === status;
  const actual = counts[term.name];
  return actual === term.value || term.relation === (actual < term.value ? "<=" : ">=");
}
function isExactCount(term) {
  return term.kind === "count" && term.relation === "=" && !term.overPar;
}

// src/features/replay/run.ts
function replay(level, script, options = {}) {
  checkOptions(options, {
    expect: "any",
    notation: ALPHABETS,
    strict: "boolean",
    trace: "boolean"
  });
  const { opened } = openLevel(level);
  const findings = new Findings();
  const read = readScript(checkedContent(script, "script"), findings);
  return reported(replayOn(opened, "", read, options, findings).result);
}
function replayOn(opened, file, script, settings, findings = new Findings()) {
  const level = opened?.level;
  const { status, moves, blocked, unplayed, facts, update, end: _, ...boards } = script && level ? playScript(level, script, settings, findings) : NOT_PLAYED;
  const counts = { par: level?.par ?? null, moves, blocked, unplayed, ...facts };
  const own = { level: void 0, name: script?.name, status, ...counts, ...boards };
  const result = { ...resultOf(file, opened?.draft, opened?.checked.game, findings), ...own };
  if (!opened || level) return { result, update };
  const levelErrors = opened.errors.map((error2) => ({ ...error2, file: opened.file }));
  const diagnostics = [...levelErrors, ...result.diagnostics].slice(0, LIMITS.findingsPerFile);
  return { result: { ...result, ok: false, diagnostics } };
}
var NOT_PLAYED = {
  status: "invalid",
  board: [],
  moves: 0,
  blocked: 0,
  unplayed: 0,
  facts: {}
};
var TRACE_STEPS = 1e5;
var TRACE_CELLS = 32e6;
function playScript(level, script, options, findings) {
  const { reverse } = script;
  if (reverse) {
    findings.add(OPERATION_RULES.reversePlay, () => ({
      message: "this game was played backwards, so it is passed over",
      help: "only moves that start from the level's own position can be checked",
      place: placeOfRange(script, reverse)
    }));
    return { ...NOT_PLAYED, status: "skipped" };
  }
  const position = level.start();
  const alphabet = options.notation ?? script.alphabet;
  const program = compileMoves(script, level.notation, alphabet, findings);
  const expected = new Expected(script, level, options.expect, findings);
  if (findings.faulty) return NOT_PLAYED;
  const trace = options.trace ? [] : void 0;
  const run = runProgram(position, program, trace && tracer(level, position, trace));
  const board2 = boardOf(position);
  const { moves, blocked, unplayed } = run;
  const traceCut = trace && trace.length < moves + blocked || void 0;
  const [status, facts] = [position.status(), position.facts()];
  const played = { status, board: board2, moves, blocked, unplayed, facts, end: position, trace, traceCut };
  if (run.stop?.outcome === ILLEGAL) {
    reportIllegal(position, program, run.stop.index, findings);
    return { ...played, status: "invalid" };
  }
  if (options.strict) reportWaste(program, run, findings);
  if (expected.isEmpty) return played;
  const counts = { moves, blocked, unplayed, ...facts };
  const ending = { status, counts, board: board2 };
  const updating = options.update && options.expect === void 0;
  const failures = expected.faults(ending, updating);
  const isSuspect = !options.strict && !expected.allowsBlocked(ending);
  failures.forEach(
    (describe, i) => findings.add(
      OPERATION_RULES.expectationFailed,
      () => i === 0 && isSuspect ? withBlockedMove(describe(), program, run) : describe()
    )
  );
  const wrongCounts = failures.length === 0 && expected.falseCounts(ending);
  if (wrongCounts) findings.add(OPERATION_RULES.wrongCounts, () => wrongCounts);
  return updating ? { ...played, update: expected.update(ending) } : played;
}
function withBlockedMove(fault, program, { firstBlocked }) {
  if (!firstBlocked) return fault;
  const place = program.placeOf(firstBlocked.index);
  return {
    ...fault,
    help: `the first blocked move is at line ${place.line}, column ${place.column}; ${fault.help}`,
    related: [{ ...place, message: `blocked: ${firstBlocked.obstacle}` }]
  };
}
function tracer(level, position, trace) {
  const most = Math.min(TRACE_STEPS, TRACE_CELLS / level.grid.cells.length);
  return (move, outcome) => {
    if (trace.length >= most) return;
    const blocked = outcome === BLOCKED;
    trace.push({ move: spellMove(level.notation, move), blocked, board: boardOf(position) });
  };
}
function reportWaste(program, run, findings) {
  const { firstBlocked, stop } = run;
  if (firstBlocked) {
    findings.add(OPERATION_RULES.blockedMove, () => ({
      message: `this move is blocked: ${firstBlocked.obstacle}` + (run.blocked > 1 ? ` (the first of ${counted(run.blocked, "blocked move")})` : ""),
      help: "remove it; `--trace` shows the board after each move",
      place: program.placeOf(firstBlocked.index)
    }));
  }
  if (stop) {
    findings.add(OPERATION_RULES.unplayedMove, () => ({
      message: `the game has already ended here, with ${counted(run.unplayed, "move")} to go`,
      help: "remove the moves from here on",
      place: program.placeOf(stop.index)
    }));
  }
}
function playedOn(level, script) {
  return playScript(level, script, { expect: "" }, new Findings());
}

// src/features/solve/run.ts
async function solve2(input, options = {}) {
  checkOptions(options, {
    optimal: METRICS,
    improve: METRICS,
    from: "any",
    best: "boolean",
    signal: "signal",
    ...SEARCH_OPTIONS
  });
  const { optimal, improve: improve2, best, from, signal } = options;
  const goal = { optimal, improve: improve2, best };
  if ([optimal, improve2, best].filter(Boolean).length > 1) {
    throw new RangeError("`optimal`, `improve` and `best` do not go together");
  }
  const given = from === void 0 ? [] : openScript(from);
  const { opened, level } = openLevel(input, given);
  if (from !== void 0 && !(improve2 && bestAmong(level, given))) {
    throw new RangeError("`from` is a script that solves the level, and goes with `improve`");
  }
  const limits = limitsOf(options);
  if (!signal) return reported(solveOpened(opened, goal, startBudget(limits)).result);
  const spent = startBudget(limits, { stopped: true, addStates() {
  } });
  const found = await searchOnWorker({ ...asText(level, opened.scripts), goal, limits }, signal) ?? { ...solveLevel(level, goal, spent, opened.scripts), states: void 0 };
  return reported(solveOpened(opened, goal, spent, found).result);
}
function solveOpened(opened, goal, budget, found) {
  const { file, findings } = opened.checked;
  if (!file) return { result: { ...opened.result, status: "invalid" } };
  const best = found ?? solveLevel(file.level, goal, budget, opened.scripts);
  const isEnough = goal.settles && best.played?.status === "solved" && best.stoppedBy !== "interrupt";
  const solution = isEnough ? { ...best, status: "solved", reason: void 0 } : best;
  reportUnsolved(file, solution, goal, findings);
  const unsettled = solution.status === "unknown" && { ok: false, limit: best.stoppedBy, states: best.states };
  return { result: { ...opened.result, ...fieldsOf(solution, goal), ...unsettled }, solution };
}
async function searchOnWorker(job, signal) {
  const stop = "SharedArrayBuffer" in globalThis ? new Int32Array(new SharedArrayBuffer(4)) : void 0;
  const reply = await askWorker(search_worker_default, { ...job, stop }, signal);
  if (stop) Atomics.store(stop, 0, 1);
  return reply;
}
function fieldsOf({ status, played, optimal, reason, score, before, isMended }, goal) {
  if (!played) return { status, reason };
  if (score !== void 0) return { status, score, solution: played.text };
  const facts = played.facts;
  return {
    status,
    solution: played.text,
    moves: played.moves,
    pushes: facts.pushes,
    optimal: optimal ?? null,
    before: before && { moves: before.moves, pushes: "pushes" in facts ? before.pushes : void 0 },
    mended: isMended,
    cleared: goal.best ? facts.cleared : void 0,
    remaining: goal.best && !("cleared" in facts) ? facts.remaining : void 0,
    score: facts.score,
    reason
  };
}

// src/features/analyze/best_solution.ts
var STATES_TO_RATE = 3e6;
var STATES_BESIDE_A_SCRIPT = 5e7;
function solveAndRate(subject, known, isRated) {
  const { level, analyst: analyst4, solver: solver5, budget } = subject;
  if (!known && !budget.mayGoOn()) return { status: "unknown" };
  const standard = standardForm(level, analyst4);
  const { status, moves, optimal } = budget.within(
    known ? STATES_BESIDE_A_SCRIPT : Infinity,
    (part) => part.mayGoOn() ? solver5.solve(standard.level.start(), {}, part) : { status: "unknown" }
  );
  if (status !== "solved" || !moves) {
    if (!known) return { status: status === "unsolvable" ? status : "unknown" };
    const rating2 = isRated ? analyst4.rate(level.start(), known.moves, budget) : void 0;
    return { status: "solved", best: known, rating: rating2, isProvisional: true };
  }
  const first = replayed(standard.level, moves, optimal === "moves");
  const best = proveFewest({ ...subject, level: standard.level }, first, STATES_TO_RATE);
  const rating = isRated ? analyst4.rate(standard.level.start(), best.moves, budget) : void 0;
  return {
    status,
    best: replayed(level, standard.turnBack(best.moves), best.isFewest),
    rating,
    isProvisional: budget.stoppedBy !== void 0
  };
}
function shortened({ level, solver: solver5, budget }, known, states) {
  if (known.isFewest || !budget.mayGoOn()) return known;
  const found = budget.within(
    states,
    (part) => solver5.improve?.(level.start(), known.moves, "moves", part)
  );
  return found?.moves ? replayed(level, found.moves, found.optimal === "moves") : known;
}
function proveFewest(subject, known, states) {
  const { level, analyst: analyst4, budget } = subject;
  return budget.within(states, (part) => {
    if (known.isFewest || !part.mayGoOn()) return known;
    const { status, moves } = analyst4.fewestBelow(level.start(), known.played.moves, part);
    if (status === "solved" && moves) return replayed(level, moves, true);
    return { ...known, isFewest: status === "unsolvable" };
  });
}
function replayed(level, moves, isFewest) {
  const played = transcribe(level, moves);
  if (played?.status !== "solved") throw new Error("the solver's solution does not replay");
  return { moves, played, isFewest: isFewest || played.moves === 0 };
}

// src/features/analyze/edits.ts
var CELLS_PER_STATE5 = 2;
var FIRST_ROUND_STATES = 1e6;
var ROUND_GROWTH = 8;
function settleVariants({ level, budget }, questions, settle) {
  let gaveUp = false;
  for (let states = FIRST_ROUND_STATES; ; states *= ROUND_GROWTH) {
    const open = [];
    for (const question of questions) {
      if (!budget.mayGoOn()) return false;
      budget.within(states, (part) => {
        if (part.spend(Math.ceil(level.grid.cells.length / CELLS_PER_STATE5)) && part.mayGoOn()) {
          const variant = variantOf2(level, question.grid);
          if (!variant || settle(variant, question, part)) return;
        }
        if (part.stoppedBy === "states") open.push(question);
        else gaveUp = true;
      });
    }
    if (open.length === 0) return !gaveUp;
    questions = open;
  }
}
function* withEach(grid, cells, content) {
  for (const cell of cells) yield { cell, grid: withCells(grid, [cell], content) };
}
function findBlocking(subject, floor, known, bound) {
  const { level, analyst: analyst4, budget } = subject;
  const start2 = level.start();
  const needed = new Set(floor);
  const narrow = (moves) => {
    const touched = analyst4.touchedBy(start2, moves);
    for (const cell of needed) if (!touched.has(cell)) needed.delete(cell);
  };
  narrow(known.moves);
  const walls = [];
  const search2 = needed.size > 0 && analyst4.learnFrom?.(start2, budget) || analyst4.fewestBelow;
  const walled = withEach(level.grid, needed, WALL);
  const complete = settleVariants(subject, walled, (variant, { cell }, part) => {
    const { status, moves } = search2(variant.start(), bound, part);
    if (status === "solved" && moves) narrow(moves);
    if (status === "unsolvable") walls.push(cell);
    return status !== "unknown";
  });
  return { needed, walls: walls.sort((a, b) => a - b), complete };
}
function findLonger(subject, best) {
  const { level, analyst: analyst4, solver: solver5 } = subject;
  const { floor } = wallsAndFloor(level.grid, analyst4);
  const blocking = findBlocking(subject, floor, best, best.played.moves + 1);
  const walls = [];
  const walled = withEach(level.grid, blocking.walls, WALL);
  const complete = settleVariants(subject, walled, (variant, { cell }, part) => {
    const { status, moves = [] } = solver5.solve(variant.start(), { optimal: "moves" }, part);
    if (status !== "solved") return status === "unsolvable";
    const { played } = replayed(variant, moves, true);
    walls.push({ ...pointAt(cell, level.grid.width), moves: played.moves });
    return true;
  });
  return {
    walls: walls.sort((a, b) => b.moves - a.moves || a.y - b.y || a.x - b.x),
    complete: complete && blocking.complete
  };
}
function findSpare(subject, best) {
  const { level, analyst: analyst4 } = subject;
  const { walls, floor } = wallsAndFloor(level.grid, analyst4);
  const fewest = best.played.moves;
  const { needed, complete: knowsFloor } = findBlocking(subject, floor, best, fewest + 1);
  const spare = /* @__PURE__ */ new Set();
  const opened = withEach(level.grid, walls, analyst4.floor);
  const knowsWalls = settleVariants(subject, opened, (variant, { cell }, part) => {
    const { status } = analyst4.fewestBelow(variant.start(), fewest, part);
    if (status === "unsolvable") spare.add(cell);
    return status !== "unknown";
  });
  return {
    walls: walls.filter((wall) => spare.has(wall)),
    floor: floor.filter((cell) => !needed.has(cell)),
    complete: knowsFloor && knowsWalls
  };
}
function findRepairs(subject) {
  const { level: { grid }, analyst: analyst4, solver: solver5 } = subject;
  function* removals() {
    for (const piece of analyst4.removals(grid)) if (!repairs.has(piece.cell)) yield piece;
    for (const wall of wallsAndFloor(grid, analyst4).walls) {
      yield removal(grid, wall, analyst4.floor, "wall");
    }
  }
  const repairs = /* @__PURE__ */ new Map();
  const complete = settleVariants(subject, removals(), (variant, { cell, what }, part) => {
    if (repairs.has(cell)) return true;
    const { status, moves = [] } = solver5.solve(variant.start(), {}, part);
    if (status !== "solved") return status === "unsolvable";
    replayed(variant, moves, false);
    repairs.set(cell, { cell, what });
    return true;
  });
  return { repairs: [...repairs.values()].sort((a, b) => a.cell - b.cell), complete };
}
function findShortcut(subject, best, own) {
  const { level, analyst: analyst4 } = subject, { text: solution, moves } = best.played;
  if (!own || own.played.moves <= moves) {
    const saves = (level.par ?? 0) - moves;
    const shortcut = { solution, moves, beats: "par", saves, push: null, at: null };
    return { shortcut: saves > 0 ? shortcut : void 0, walls: [], complete: true };
  }
  const [ours, theirs] = [best, own].map(({ moves: moves2 }) => pushesOf(level, moves2));
  const parting = ours.findIndex((push2, i) => JSON.stringify(push2) !== JSON.stringify(theirs[i]));
  const [push, at] = parting < 0 ? [null, null] : [parting + 1, ours[parting].box];
  const used2 = analyst4.touchedBy(level.start(), own.moves);
  const unused = wallsAndFloor(level.grid, analyst4).floor.filter((cell) => !used2.has(cell));
  return {
    shortcut: { solution, moves, beats: "script", saves: own.played.moves - moves, push, at },
    ...findBlocking(subject, unused, best, own.played.moves)
  };
}
function pushesOf(level, moves) {
  const position = level.start();
  return moves.flatMap((move) => {
    const box = position.step(move) === PUSHED && playerIn(position);
    return box ? [{ box, move }] : [];
  });
}

// src/features/analyze/analysis.ts
var USUAL_PARTS = ["difficulty", "duplicates", "spare", "shortcuts", "repairs"];
var PARTS = [...USUAL_PARTS, "edits"];
var STATES_TO_EXPLAIN2 = 1e6;
var STATES_FOR_SCRIPT = 1e6;
var STATES_TO_SHORTEN = 8e6;
var BYTES_PER_CELL4 = 64;
var BYTES_PER_SPARE_CELL = 192;
var MOST_CELLS_LISTED_LATE = 1e5;
function needsSearch(parts) {
  return parts.some((part) => part !== "duplicates");
}
function analyzeLevel(level, parts, opened, budget) {
  const [solver5, analyst4] = [SOLVERS[level.game.name], ANALYSTS[level.game.name]];
  if (!solver5 || !analyst4) return { status: "skipped", complete: true };
  const fits = !needsSearch(parts) || budget.reserve(BYTES_PER_CELL4 * level.grid.cells.length);
  const key = fits && parts.includes("duplicates") ? duplicateKey(level) : void 0;
  if (!needsSearch(parts)) return { complete: true, key };
  return { ...searchParts({ level, analyst: analyst4, solver: solver5, budget }, parts, opened.scripts), key };
}
function analyzeText({ level, scripts }, parts, budget) {
  const known = { scripts: scripts.map(scriptOfText) };
  return ignoringFailure(() => analyzeLevel(trustedLevel(level), parts, known, budget)) ?? { status: "unknown", complete: false };
}
function searchParts(subject, parts, scripts) {
  const { level, budget } = subject;
  const wants = (part) => parts.includes(part);
  const own = bestAmong(level, scripts);
  const quickLook = wants("shortcuts") ? STATES_FOR_SCRIPT : 0;
  const script = own && shortened(subject, { ...own, isFewest: false }, quickLook);
  const rated = solveAndRate(subject, script, wants("difficulty"));
  const { status, best: found, rating, isProvisional } = rated;
  let best = script && found && !found.isFewest && script.played.moves <= found.played.moves ? script : found;
  const needsFewest = wants("spare") || wants("shortcuts") || wants("edits");
  if (best && needsFewest) {
    best = proveFewest(subject, shortened(subject, best, STATES_TO_SHORTEN), Infinity);
  }
  const foundShortcut = wants("shortcuts") && best ? findShortcut(subject, best, own) : void 0;
  const shortcut = foundShortcut?.shortcut ?? null;
  const longer = wants("edits") && best?.isFewest ? findLonger(subject, best) : void 0;
  const spare = wants("spare") && best?.isFewest ? budget.reserve(BYTES_PER_SPARE_CELL * level.grid.cells.length) ? findSpare(subject, best) : { walls: [], floor: [], complete: false } : void 0;
  const loss = wants("repairs") && status === "unsolvable" ? explainLoss(subject) : void 0;
  const isBestSettled = best !== void 0 && (!needsFewest || best.isFewest) && !(wants("difficulty") && isProvisional);
  const complete = (status === "unsolvable" || isBestSettled) && [spare, foundShortcut, longer, loss].every((part) => part?.complete !== false);
  const points2 = (cells = []) => cells.slice(0, budget.stoppedBy && MOST_CELLS_LISTED_LATE).map(
    (cell) => pointAt(cell, level.grid.width)
  );
  return {
    status,
    ...best && solutionFieldsOf(best),
    par: level.par,
    reason: loss?.reason,
    complete,
    limit: complete ? void 0 : budget.stoppedBy,
    ...wants("difficulty") && {
      difficulty: rating?.difficulty ?? null,
      measures: rating?.measures ?? null,
      provisional: isProvisional || void 0
    },
    ...wants("spare") && { spareWalls: points2(spare?.walls), spareFloor: points2(spare?.floor) },
    ...wants("shortcuts") && { shortcut: shortcut && { ...shortcut, walls: points2(foundShortcut?.walls) } },
    ...wants("edits") && { longer: longer?.walls ?? [] },
    ...wants("repairs") && {
      repairs: points2(loss?.repairs.map(({ cell }) => cell)),
      removals: loss?.repairs.map(({ what }) => what) ?? [],
      stuck: points2(loss?.stuck)
    },
    board: rowsOf(level.grid).map((row) => row.trimEnd())
  };
}
function solutionFieldsOf({ played: { text, moves, facts }, isFewest }) {
  const pushes = typeof facts.pushes === "number" ? facts.pushes : void 0;
  return { solution: text, moves, pushes, optimal: isFewest ? "moves" : null };
}
function explainLoss(subject) {
  const { level, solver: solver5, budget } = subject;
  const causes = solver5.whyLost?.(level.start(), STATES_TO_EXPLAIN2, budget) ?? [];
  return {
    stuck: causes.flatMap(({ cells, stuck }) => stuck ? cells : []).sort((a, b) => a - b),
    reason: describeCauses(causes) || void 0,
    ...findRepairs(subject)
  };
}

// src/features/analyze/marks.ts
var MEANINGS = {
  spareWall: "spare wall: the fewest moves are the same without it",
  spareFloor: "spare floor: the fewest moves are the same with a wall there",
  shortcut: "where the shorter solution parts from the script",
  closing: "a wall here closes the shortcut",
  longer: "a wall here makes the level longer",
  stuck: "stuck, however the level is played",
  repair: "removing this alone makes the level solvable"
};
var BEST_WALLS = 3;
function marksOf(analysis) {
  const { spareWalls, spareFloor, stuck, repairs, longer, shortcut } = analysis;
  const marks = (kind, cells = []) => cells.length > 0 ? [{ kind, cells, meaning: MEANINGS[kind] }] : [];
  return [
    ...marks("spareWall", spareWalls),
    ...marks("spareFloor", spareFloor),
    ...marks("shortcut", shortcut?.at ? [shortcut.at] : []),
    ...marks("closing", shortcut?.walls.slice(0, BEST_WALLS)),
    ...marks("longer", longer?.slice(0, BEST_WALLS)),
    ...marks("stuck", stuck),
    ...marks("repair", repairs)
  ];
}
function describeVerdict({ status, moves, pushes, optimal }) {
  if (status === "unsolvable") return "cannot be solved";
  if (moves === void 0) return status === "skipped" ? "not analyzed" : "not decided";
  return `solved in ${counted(moves, "move")} (${optimal ? "the fewest" : "the best found"})` + (pushes === void 0 ? "" : ` and ${counted(pushes, "push")}`);
}

// src/features/analyze/verdict.ts
function searchStep({ step, level: text, scripts: texts }, budget) {
  const [level, scripts] = [trustedLevel(text), texts.map(scriptOfText)];
  if (step === "prove") {
    return solveLevel(level, { optimal: statedPar(level).metric }, budget, scripts);
  }
  const known = bestAmong(level, scripts);
  if (step === "solve") {
    return known ? { ...known, status: "solved" } : solveLevel(level, {}, budget, scripts);
  }
  const rated = analyzeLevel(level, ["difficulty"], { scripts }, budget);
  return {
    ...bestAmong(level, [rated.solution ?? "", ...scripts]),
    status: "solved",
    optimal: rated.optimal ?? void 0,
    difficulty: rated.difficulty ?? void 0
  };
}

// src/features/analyze/run.ts
async function analyze(input, options = {}) {
  checkOptions(options, { only: PARTS, ...SEARCH_OPTIONS });
  const parts = [options.only ?? USUAL_PARTS].flat();
  const limits = limitsOf(options);
  const levels = [input].flat().map((level) => openLevel(level).opened);
  const results = levels.map((level) => analyzeDraft(level, parts, startBudget(limits)));
  const reports = withDuplicates(results, (_, i) => `#${i + 1}`).map(reported);
  return Array.isArray(input) ? reports : reports[0];
}
function analyzeDraft(opened, parts, budget) {
  const { file, findings } = opened.checked;
  if (!file) return { ...opened.result, status: "invalid", complete: false };
  try {
    return { ...opened.result, ...analyzeLevel(file.level, parts, opened, budget) };
  } catch (error2) {
    reportBug(file, String(error2), findings);
    return { ...opened.result, status: "unknown", complete: false };
  }
}
function withDuplicates(results, nameOf, firsts = /* @__PURE__ */ new Map()) {
  return results.map((result, place) => {
    if (result.key === void 0) return result;
    const duplicateOf = firsts.get(result.key) ?? null;
    if (duplicateOf === null) firsts.set(result.key, nameOf(result, place));
    return { ...result, key: void 0, duplicateOf };
  });
}
function byDifficulty(results) {
  const rank = ({ difficulty }) => difficulty ?? Number.MAX_SAFE_INTEGER;
  return results.toSorted((a, b) => rank(a) - rank(b));
}

// src/features/convert/copy.ts
var TURNS2 = ["0", "90", "180", "270"];
function copyOf(original, level, { turn = 0, mirror = false }) {
  const { file, draft } = original;
  const [index, credits, comments] = [draft.index, draft.credits?.(), draft.comments?.() ?? []];
  const { notation } = level;
  if (turn > 0 && notation.kind === "columns") {
    throw new UserError(
      `${original.name} cannot be turned, since the discs of ${level.game.title} fall down`,
      "leave it out, or only mirror it"
    );
  }
  const change = turn > 0 || mirror ? turned(level.grid, turn / 90, mirror) : void 0;
  const changedMove = (move) => {
    if (!change) return move;
    if (notation.kind === "columns") return notation.columns - 1 - move;
    return move < DIRECTIONS.length ? change.reading.directions.indexOf(move) : move;
  };
  const changed = change && original.scripts.length > 0 ? variantOf2(level, change.grid) : level;
  const scripts = original.scripts.flatMap((script) => {
    const moves = script.reverse ? void 0 : listMoves(level, script, new Findings());
    if (!moves?.length) return [];
    const played = changed && transcribe(changed, moves.map(changedMove));
    if (!played) throw new Error("a script that was turned does not replay");
    const solves = played.status === "solved";
    const expects = script.expects.map(({ text }) => text).filter(
      (text) => !/blocked|unplayed/i.test(text)
    );
    const usual = solves ? [expectationOf(level, played, {})] : script.solution ? ["solved"] : [];
    return [{
      name: script.name,
      text: played.text,
      solves,
      moves: played.moves,
      pushes: Number(played.facts.pushes ?? 0),
      keys: [
        ...(expects.length > 0 ? expects : usual).map((terms) => `Expect: ${terms}`),
        ...notationLines(level, played.text)
      ],
      hasBoard: script.board !== void 0,
      comments: commentsOf(script)
    }];
  });
  return { ...level, file, index, credits, grid: change?.grid ?? level.grid, comments, scripts };
}
function shortestSolution({ scripts }) {
  return scripts.filter(({ solves }) => solves).sort((a, b) => a.moves - b.moves)[0];
}

// src/formats/xml.ts
function escapeXml(text) {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function escapeXmlData(text) {
  return text.replace(
    /([\t\x7f-\x9f])|[^\t\x7f-\x9f]+/g,
    (part, control) => control ? `&#${part.charCodeAt(0)};` : escapeXml(part)
  );
}
function attributeText(attributes, escape = escapeXml) {
  return Object.entries(attributes).map(([key, value]) => value === void 0 ? "" : ` ${key}="${escape(String(value))}"`).join("");
}
function element(name, attributes, content = "") {
  const written = attributeText(attributes);
  return content === "" ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}

// src/games/sokoban/format/writers.ts
var SOK_WRITER = {
  format: SOK_FORMAT,
  holds: ["par", "note", "comments", "scripts"],
  takes: ({ format: format2 }) => format2 === SOK_FORMAT,
  head({ title, author, notes }) {
    const lines = [
      ...keyLines({ Collection: title, Author: author }),
      ...commentBlock(notes ? splitLines(notes) : [])
    ];
    return lines.length > 0 ? `${notAlone(lines).join("\n")}

` : "";
  },
  level(level, number) {
    const { grid, title, author, note, comments, scripts } = level;
    const notes = [
      ...keyLines({ Title: title, Author: author }),
      ...parLines(level),
      ...keyLines({ Note: note }),
      ...comments.filter((line) => IGNORE_KEY.test(line)),
      ...commentBlock(comments.filter((line) => !IGNORE_KEY.test(line)))
    ];
    return [
      ...number > 1 ? [""] : [],
      ...rowsOf(grid).map((row) => printRow(row.trimEnd())),
      ...scripts.length > 0 ? notes : notAlone(notes),
      ...scripts.flatMap(linesOfScript),
      ""
    ].join("\n");
  }
};
var FENCES = ["Comment:", "Comment-End:"];
function notAlone(lines) {
  return lines.length === 1 ? [...lines, ...FENCES] : lines;
}
var NEEDS_MARK = /^\s*(comment([-_ ]end)?\s*:|;|dim\b)|^(?=.*[#@+$*])[#@+$*.\-_\s\d|()]*$/i;
function commentBlock(lines) {
  const marked = lines.map((line) => NEEDS_MARK.test(line) ? `; ${line}` : line.trimEnd());
  return lines.length > 0 ? [FENCES[0], ...marked, FENCES[1]] : [];
}
function linesOfScript(script) {
  const keys2 = script.comments.map((line) => isScriptKey(line) ? line : `Remark: ${line}`);
  return [...scriptLines(labelOf(script), script.text), ...keys2];
}
function labelOf({ name = "", solves, moves, pushes }) {
  const own = name.replace(/\s*:\s*/g, " ").trim();
  const usual = solves ? `Solution ${moves}/${pushes}` : "Snapshot";
  if (/^(solution[\s\d/]*)?$/i.test(own)) return solves || own === "" ? usual : own;
  return isLabel(own) && (!solves || /solution/i.test(own)) ? own : `${usual} (${own})`;
}
var CONTACT = /^(Email|Url): *(.*)$/;
var SLC_WRITER = {
  format: SLC_FORMAT,
  holds: [],
  takes: SOK_WRITER.takes,
  head({ title = "", author, notes = "" }, { width, height }) {
    const lines = splitLines(notes);
    const contacts = [];
    for (const name of title ? ["Url", "Email"] : []) {
      if (CONTACT.exec(lines.at(-1) ?? "")?.[1] === name) contacts.unshift(...lines.splice(-1));
    }
    const description = lines.map(escapeXmlData).join("\n");
    const attributes = { Copyright: author ?? "", MaxWidth: width, MaxHeight: height };
    return [
      '<?xml version="1.0" encoding="utf-8"?>',
      "<SokobanLevels>",
      `  <Title>${escapeXmlData(title)}</Title>`,
      `  <Description>${description}</Description>`,
      ...contacts.map((line) => `  ${escapeXmlData(line).replace(CONTACT, "<$1>$2</$1>")}`),
      `  <LevelCollection${attributeText(attributes, escapeXmlData)}>
`
    ].join("\n");
  },
  level({ grid, title, author }, number) {
    const { width, height } = grid;
    const attributes = { Id: title ?? number, Width: width, Height: height, Copyright: author };
    return [
      `    <Level${attributeText(attributes, escapeXmlData)}>`,
      ...rowsOf(grid).map((row) => `      <L>${row.trimEnd()}</L>`),
      "    </Level>\n"
    ].join("\n");
  },
  tail: "  </LevelCollection>\n</SokobanLevels>\n"
};

// src/games/writers.ts
var WRITERS = [DIM_WRITER, SOK_WRITER, SLC_WRITER];

// src/report/formats.ts
function terminalSafe(json) {
  return json.replace(
    /[[\x7f-\x9f\u2028-\u202e\u2066-\u2069](?<=##\[|[^[])/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
var MONTH = "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)";
var TAKEN_FOR_A_VALUE = new RegExp(
  `^(0\\d+|\\d{12,}|\\d+([-/.,:e]\\d+)+|\\d+[- ]?${MONTH}|${MONTH}[- ]?\\d+|true|false)$`,
  "i"
);

// src/features/convert/target.ts
var Losses = class {
  counts = {};
  add(noun, count = 1) {
    if (count) this.counts[noun] = (this.counts[noun] ?? 0) + Number(count);
  }
  /** Counts the parts of a level that the form does not hold. The script `kept` is written anyway. */
  addParts(copy2, held, kept) {
    const lacks = (extra) => !held.includes(extra);
    this.add("par", lacks("par") && statedPar(copy2).count !== void 0);
    this.add("note", lacks("note") && copy2.note !== void 0);
    this.add("comment line", lacks("comments") && copy2.comments.length);
    for (const script of copy2.scripts) {
      if (script !== kept && lacks("scripts")) this.add(script.solves ? "solution" : "script");
      else this.add("expected board", script.hasBoard);
    }
  }
};
var FOLDER = "folder";
var EXTENSIONS = [
  ...WRITERS.flatMap(({ format: format2 }) => format2.extensions),
  JSON_LINES_EXTENSIONS[0]
];
var FORMS = [...EXTENSIONS.map((name) => name.slice(1)), FOLDER];
function fileTarget(form, isMerged, losses) {
  return JSON_LINES_EXTENSIONS.includes(`.${form}`) ? recordsTarget(losses) : textTarget(`.${form}`, isMerged, losses);
}
function recordsTarget(losses) {
  const credits = /* @__PURE__ */ new Set();
  return {
    maxBytes: RECORDS_FORMAT.maxBytes,
    add(copy2) {
      credits.add(copy2.credits);
      const solution = shortestSolution(copy2);
      losses.addParts(copy2, ["par", "note", "comments"], solution);
      losses.add("comment line", solution?.comments.length ?? 0);
      losses.add("par", copy2.pushPar !== void 0);
      const record = levelRecord(withAuthor(copy2), solution?.text, copy2.comments);
      return `${terminalSafe(JSON.stringify(record))}
`;
    },
    finish() {
      for (const { title, notes } of distinctCredits(credits)) {
        losses.add("collection title", title !== void 0);
        losses.add("collection note", notes !== void 0);
      }
      return ["", ""];
    }
  };
}
function textTarget(extension, isMerged, losses) {
  const named = WRITERS.filter(({ format: format2 }) => format2.extensions.includes(extension));
  const writers = named[0].format === DEFAULT_GAME.format ? WRITERS : named;
  const credits = /* @__PURE__ */ new Set();
  const largest = { width: 0, height: 0 };
  let writer;
  let opening;
  let count = 0;
  return {
    get maxBytes() {
      return writer?.format.maxBytes ?? Infinity;
    },
    add(copy2) {
      const { game, grid } = copy2;
      writer ??= writers.find((writer2) => writer2.takes(game));
      if (!writer?.takes(game) || count > 0 && !writer.head) {
        const name = levelName(copy2);
        const loner = writer?.head ? game : opening?.copy.game ?? game;
        throw new UserError(
          writers === named ? `${name} is a level of ${game.title}, which a \`${extension}\` file cannot hold` : `a level of ${loner.title} needs a \`${extension}\` file to itself`,
          "write to a folder, ending in `/`, or to a `.jsonl` file"
        );
      }
      credits.add(copy2.credits);
      largest.width = Math.max(largest.width, grid.width);
      largest.height = Math.max(largest.height, grid.height);
      losses.addParts(copy2, writer.holds);
      const text = writer.level(isMerged ? withAuthor(copy2) : copy2, ++count);
      const alone = (writer.head?.({}, grid) ?? "") + text + (writer.tail ?? "");
      requireReadable(alone, extension, copy2);
      opening ??= { copy: copy2, text };
      return text;
    },
    finish() {
      const head = writer?.head?.(mergedCredits(credits), largest) ?? "";
      const tail = writer?.tail ?? "";
      if (opening) requireReadable(head + opening.text + tail, extension, opening.copy);
      return [head, tail];
    }
  };
}
function requireReadable(text, extension, copy2) {
  const findings = new Findings(LINT_ONLY_IDS);
  const [draft, second] = splitLevels(text, extension);
  const level = draft.check(findings).file?.level;
  if (level && !second && isSameBytes(level.grid.cells, copy2.grid.cells)) return;
  throw new UserError(
    `${levelName(copy2)} could not be read back from a \`${extension}\` file` + (level ? "" : `: ${findings.list()[0].message}`),
    "nothing is written; change the title or note that causes this, or write to a `.jsonl` file",
    EXIT_FAILED
  );
}
function ownFiles(copy2, losses) {
  const [writer] = WRITERS.filter((writer2) => writer2.takes(copy2.game));
  const beside = shortestSolution(copy2) ?? (writer.holds.includes("scripts") ? void 0 : copy2.scripts.at(0));
  losses.addParts(copy2, writer.holds, beside);
  const scripts = copy2.scripts.filter((script) => script !== beside);
  const text = (writer.head?.(tidyCredits(copy2.credits), copy2.grid) ?? "") + writer.level({ ...copy2, scripts }, 1);
  requireReadable(text, writer.format.extensions[0], copy2);
  const stem = stemFor(copy2);
  const files = [{ name: stem + writer.format.extensions[0], text }];
  return beside ? [...files, { name: stem + SCRIPT_EXTENSION, text: scriptFile(beside) }] : files;
}
function scriptFile({ name, comments, keys: keys2, text }) {
  return [
    ...comments.map((comment) => `# ${comment}`),
    ...keyLines({ Name: /^solution[\s\d/]*$/i.test(name ?? "") ? void 0 : name }),
    ...keys2,
    ...wrapMoves(text),
    ""
  ].join("\n");
}
var LONGEST_STEM = 40;
function stemFor({ file, index, title = "" }) {
  const own = isLevelName(file) && (index === void 0 || title === "") ? stemOf(file).replace(/^(.*\/)?(\d+[-_ .]|\d+$)?/, "") : title;
  const words = /^\d*$/.test(own) ? [] : plainWords(own);
  return [...["", ...words].join("-")].slice(0, LONGEST_STEM).join("").replace(/-$/, "");
}
function numbered(name, number, count) {
  return String(number).padStart(Math.max(2, String(count).length), "0") + name;
}
function withAuthor(copy2) {
  return copy2.author || !copy2.credits?.author ? copy2 : { ...copy2, author: copy2.credits.author };
}
function tidyCredits({ title, author, notes = "" } = {}) {
  const isNote = (line) => {
    const value = /^(?:title|collection|set|author)\s*[:=](.*)/i.exec(line)?.[1].trim();
    return value === void 0 || value !== title && value !== author;
  };
  return { title, author, notes: splitLines(notes).filter(isNote).join("\n").trim() || void 0 };
}
function distinctCredits(credits) {
  const all = Array.from(credits, tidyCredits);
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}
function mergedCredits(credits) {
  const all = distinctCredits(credits);
  if (all.length === 1) return all[0];
  const paragraphs = all.map(
    ({ title, author, notes }) => [
      (title ?? author) && `From ${title ?? "a collection"}${author ? `, by ${author}` : ""}.`,
      notes
    ].filter(Boolean).join("\n")
  );
  const isOneAuthor = all.every(({ author }) => author === all[0].author);
  return {
    author: isOneAuthor ? all[0].author : void 0,
    notes: paragraphs.filter(Boolean).join("\n\n") || void 0
  };
}

// src/features/convert/run.ts
async function convert(input, options) {
  checkOptions({ ...options, to: options?.to ?? "nothing", turn: options?.turn?.toString() }, {
    to: FORMS,
    turn: TURNS2,
    mirror: "boolean",
    unique: "boolean",
    sort: ["difficulty"],
    cells: "any",
    ...SEARCH_OPTIONS
  });
  const originals = [input].flat().flatMap(
    (content, i) => openLevels(content, `input ${i + 1}`, [], options.cells)
  );
  const conversion = new Conversion(options);
  let copies = originals.flatMap((original) => conversion.take(original) ?? []);
  if (options.sort) {
    const ratings = copies.map((copy2) => rate2(textOfCopy(copy2), startBudget(limitsOf(options))));
    copies = conversion.sorted(copies, ratings);
  }
  const { losses } = conversion;
  const files = (options.to === FOLDER ? copies : []).flatMap(
    (copy2, i) => ownFiles(copy2, losses).map(({ name, text: text2 }) => [numbered(name, i + 1, copies.length), text2])
  );
  let text = "";
  if (options.to !== FOLDER && copies.length > 0) {
    const target = fileTarget(options.to, Array.isArray(input) && input.length > 1, losses);
    const levels = copies.map(target.add).join("");
    const [head, tail] = target.finish();
    text = head + levels + tail;
  }
  const diagnostics = originals.flatMap(({ errors }) => errors).map(withoutExcerpt);
  return { ...conversion.summary(), diagnostics, text, files: Object.fromEntries(files) };
}
var Conversion = class {
  losses = new Losses();
  #options;
  /** With `unique`: the author, par and so on of each level that was taken, by `duplicateKey`. */
  #seen = /* @__PURE__ */ new Map();
  #counts = { levels: 0, duplicates: 0, invalid: 0, unrated: 0 };
  constructor(options) {
    this.#options = options;
  }
  take(original) {
    const { level } = original;
    if (!level) return void this.#counts.invalid++;
    if (this.#options.unique && isPuzzle(level.game)) {
      const key = duplicateKey(level);
      const parts = {
        author: level.author,
        par: level.par,
        note: level.note,
        script: original.scripts.length > 0 || void 0
      };
      const kept = this.#seen.get(key);
      if (kept) {
        for (const [noun, part] of Object.entries(parts)) {
          this.losses.add(`duplicate's ${noun}`, part !== void 0 && part !== kept[noun]);
        }
        return void this.#counts.duplicates++;
      }
      this.#seen.set(key, parts);
    }
    this.#counts.levels++;
    const copy2 = copyOf(original, level, this.#options);
    this.losses.add("unplayable script", original.scripts.length - copy2.scripts.length);
    for (const [noun, count] of Object.entries(original.draft.leftovers?.() ?? {})) {
      this.losses.add(noun, count);
    }
    for (const script of original.scripts) {
      if (!script.undone?.length) continue;
      const rest = { ...script, bodies: script.undone };
      const undone = compileMoves(rest, level.notation, "lurd", new Findings());
      this.losses.add("undone move", undone.length);
    }
    return copy2;
  }
  /** In the order of `analyze --sort difficulty`. */
  sorted(copies, ratings) {
    this.#counts.unrated = ratings.filter((rating) => rating === void 0).length;
    const rated = copies.map((copy2, i) => ({ copy: copy2, difficulty: ratings[i] }));
    return byDifficulty(rated).map(({ copy: copy2 }) => copy2);
  }
  summary() {
    return { ok: this.#counts.invalid === 0, ...this.#counts, lost: this.losses.counts };
  }
};
function textOfCopy(copy2) {
  return { level: printLevel(copy2), scripts: copy2.scripts.map(({ text }) => text) };
}
function rate2(text, budget) {
  return analyzeText(text, ["difficulty"], budget).difficulty ?? void 0;
}

// src/features/diff/pairing.ts
var titleOf2 = ({ opened: { level, draft } }) => {
  const title = level?.title ?? draft.title;
  return /^(level ?)?\d*$/i.test(title ?? "") ? void 0 : title;
};
var shapeOfLevel = ({ opened: { level } }) => level && shapeKey(level);
var inItsFile = (keyOf3) => (level) => {
  const key = keyOf3(level);
  return key && `${level.file}
${key}`;
};
var wholeOf = (placed) => {
  const { level, draft, errors, grid } = placed.opened;
  const keys2 = level ? [level.settings, level.par, level.pushPar, level.author, level.note] : errors.map(({ rule }) => rule);
  const rows = grid && rowsOf(grid);
  return JSON.stringify([level?.game.name, rows, titleOf2(placed), keys2, draft.comments?.()]);
};
var WAYS = [
  [inItsFile(wholeOf), "none"],
  [inItsFile(shapeOfLevel), "same-puzzle"],
  [shapeOfLevel, "same-puzzle"],
  [inItsFile(titleOf2), "edited"],
  [inItsFile(({ opened: { draft } }) => draft.index === void 0 ? "alone" : void 0), "edited"],
  [titleOf2, "edited"]
];
function pairLevels(old, now) {
  const [left, unpaired] = [new Set(old), new Set(now)];
  const pairs = new Map(now.map((is) => [is, { change: "added", new: is.opened }]));
  const pair = (was, is, change) => {
    if (!left.has(was) || !unpaired.delete(is)) return;
    left.delete(was);
    if (change === "none") pairs.delete(is);
    else pairs.set(is, { change, old: was.opened, new: is.opened });
  };
  const pairBy = (keyOf3, change) => {
    const byKey = /* @__PURE__ */ new Map();
    for (const was of [...left].reverse()) {
      const key = keyOf3(was);
      if (!byKey.get(key)?.push(was)) byKey.set(key, [was]);
    }
    for (const is of unpaired) {
      const key = keyOf3(is), was = key && byKey.get(key)?.pop();
      if (was) pair(was, is, change);
    }
  };
  for (const way of WAYS) pairBy(...way);
  for (const { was, is } of alikeFirst([...left], [...unpaired])) pair(was, is, "edited");
  pairBy(inItsFile(({ opened: { draft } }) => `${draft.index} ${draft.title}`), "edited");
  const removed = [...left].map(({ opened }) => ({ change: "removed", old: opened }));
  return [...pairs.values(), ...removed];
}
var NEIGHBOURS2 = 50;
var MOST_UNLIKE = 0.25;
function alikeFirst(old, now) {
  const grids = new Map([...old, ...now].map((one) => [one, one.opened.grid]));
  return now.flatMap((is, i) => {
    const place = Math.floor(i * old.length / now.length);
    return old.slice(Math.max(0, place - NEIGHBOURS2), place + NEIGHBOURS2).flatMap((was) => {
      const [a, b] = [grids.get(was), grids.get(is)];
      if (!a || !b || was.opened.checked.game !== is.opened.checked.game) return [];
      const unlike = lineUp(a, b).cells.length / Math.max(a.cells.length, b.cells.length);
      return unlike <= MOST_UNLIKE ? { was, is, unlike } : [];
    });
  }).sort((a, b) => a.unlike - b.unlike);
}
function withoutSharedEnds([old, now]) {
  const [a, b] = [old, now].map(({ content }) => textBytes(content, Infinity));
  if (!a || !b) return [old.levels, now.levels];
  const { before, after } = sharedEnds(a, b);
  const count = (isShared) => {
    const countIn = (levels, { length }) => levels.filter(({ draft: { extent } }) => extent && isShared(extent, length)).length;
    return Math.min(countIn(old.levels, a), countIn(now.levels, b));
  };
  const first = count(({ end }) => end < before);
  const last = count(({ start: start2 }, length) => start2 > length - after);
  return [old, now].map(({ levels }) => levels.slice(first, levels.length - last));
}

// src/features/diff/run.ts
async function diff(old, now, options = {}) {
  checkOptions(options, { scripts: "any", ...SEARCH_OPTIONS });
  const scripts = [options.scripts ?? []].flat().flatMap(openScript);
  const [was, is] = withoutSharedEnds([old, now].map((content, side) => ({
    content,
    levels: side ? openLevels(content, "new") : openLevels(content, "old", scripts)
  }))).map((levels) => levels.map((opened) => ({ opened, file: "" })));
  const newBudget = () => startBudget(limitsOf(options));
  return pairLevels(was, is).map((pair) => resultFor(pair, searchPair(requestFor(pair), newBudget))).map(reported);
}
function requestFor({ change, old, new: now }) {
  if (change !== "added" && change !== "edited") return [];
  return [old, now].map((opened) => {
    const level = opened?.level;
    return level && isPuzzle(level.game) ? asText(level, opened.scripts) : void 0;
  });
}
function searchPair(sides, newBudget) {
  let known = [];
  return sides.map((side) => {
    if (!side) return void 0;
    const budget = newBudget();
    const scripts = [...side.scripts, ...known];
    let found = searchStep({ ...side, step: "solve", scripts }, budget);
    if (found.played) {
      found = searchStep({ ...side, step: "rate", scripts: [found.played.text] }, budget);
    }
    known = found.played ? [found.played.text] : [];
    return found;
  });
}
function resultFor({ change, old, new: now }, [was, is]) {
  if (now?.checked.file && is) reportUnsolved(now.checked.file, is, {}, now.checked.findings);
  const own = now?.result ?? { ...old.result, ok: true, diagnostics: [] };
  const sides = { change, old: sideOf(old, was), new: sideOf(now, is) };
  const result = { ...own, ok: own.ok && is?.status !== "unknown", ...sides };
  if (change !== "edited" || !old || !now) return result;
  const [a, b] = [old.grid, now.grid];
  const isSameGame = old.checked.game === (now.checked.game ?? old.checked.game);
  const solution = isSameGame && old.level && (bestAmong(old.level, old.scripts) ?? was)?.moves;
  return {
    ...result,
    ...solution ? tryOn(now.level, solution) : { oldSolution: null },
    ...a && b ? lineUp(a, b) : { cells: [] }
  };
}
function sideOf(opened, verdict) {
  if (!opened) return null;
  const { file, draft, level, grid } = opened;
  const { status = level ? void 0 : "invalid", played, optimal, difficulty } = verdict ?? {};
  return {
    file,
    index: draft.index ?? null,
    title: level?.title ?? draft.title ?? null,
    par: level?.par ?? null,
    status,
    moves: played?.moves,
    optimal: played && (optimal ? "moves" : null),
    difficulty,
    board: grid ? rowsOf(grid).map((row) => row.trimEnd()) : []
  };
}
function tryOn(level, moves) {
  if (!level) return { oldSolution: "fails" };
  const position = level.start();
  let firstBlocked;
  moves.forEach((move, i) => {
    const at = position.step(move) === BLOCKED && playerIn(position);
    if (at) firstBlocked ??= { move: i + 1, at, obstacle: position.obstacle(move) };
  });
  return { oldSolution: position.status() === "solved" ? "solves" : "fails", firstBlocked };
}

// src/features/format/run.ts
async function format(content, options = {}) {
  checkOptions(options, { fix: "boolean" });
  const unreadable = new Findings();
  const read = textBytes(checkedContent(content), sizeLimitOf(""), unreadable);
  if (!read) throw unreadable.toError();
  const { bytes, results, fixes } = formatText(read, "", options);
  const diagnostics = results.flatMap((result) => result.diagnostics).map(withoutExcerpt);
  const changed = !isSameBytes(bytes, read);
  return { ok: diagnostics.length === 0, diagnostics, changed, fixes, text: decodeText(bytes) };
}
var FIX_PASSES = 2;
function formatText(content, name, { fix, split = splitLevels }) {
  let bytes = textBytes(content, sizeLimitOf(name));
  const mended = /* @__PURE__ */ new Map();
  for (let pass = 0; fix && bytes && pass < FIX_PASSES; pass++) {
    const edits = Array.from(split(bytes), (draft) => {
      const findings = new Findings();
      draft.check(findings);
      const fixes = [...new Set(findings.list().flatMap(({ fix: fix2 }) => fix2 ?? []))];
      for (const { changes } of fixes) {
        mended.set(draft.index, [...mended.get(draft.index) ?? [], ...changes]);
      }
      return fixes.flatMap(({ edits: edits2 }) => edits2);
    }).flat();
    if (edits.length === 0) break;
    bytes = applyEdits(bytes, edits);
  }
  const text = new EditedText(bytes ?? new Uint8Array());
  const results = Array.from(split(bytes ?? content), (draft) => {
    const level = new PackLevel(name, draft);
    const edits = editorFor(level.checked.file, level.checked.findings)?.tidy() ?? [];
    const fixes = mended.get(draft.index) ?? [];
    text.apply(edits);
    const changed = edits.length + fixes.length > 0;
    return Object.assign(level.result, { changed }, fix && { fixes });
  });
  return { bytes: text.finish(), results, fixes: [...mended.values()].flat() };
}

// src/games/generator.ts
var DIFFICULTIES = ["easy", "medium", "hard"];

// src/games/coins/generator.ts
var RECIPES = {
  easy: { width: 7, height: 5, coins: 4, walledIn: 0, sweeps: 1, movesSaved: [0, 1] },
  medium: { width: 9, height: 7, coins: 7, walledIn: 1, sweeps: 2, movesSaved: [2, 6] },
  hard: { width: 10, height: 10, coins: 11, walledIn: 2, sweeps: 4, movesSaved: [7, Infinity] }
};
var WALL_PERCENT = 20;
var STATES_TO_PROVE2 = 2e6;
var generator = {
  attempt(random, difficulty) {
    const { width, height, coins: coins2, walledIn, sweeps, movesSaved } = RECIPES[difficulty];
    const cells = new Uint8Array(width * height).map(
      () => random.below(100) < WALL_PERCENT ? WALL : FLOOR
    );
    const grid = { width, height, cells };
    const [player, ...spots] = random.shuffled([...cells.keys()]).slice(0, 1 + coins2);
    const start2 = () => new CoinsPosition(grid, player, (symbol) => symbol - 48);
    for (const coin of spots.slice(0, walledIn)) {
      for (let move = 0; move < 4; move++) {
        const next = start2().neighbour(coin, move);
        if (next >= 0) cells[next] = WALL;
      }
    }
    for (const coin of spots) cells[coin] = 48 + random.between(1, 9);
    cells[player] = PLAYER;
    const access = accessOf(start2());
    if (access.lost.length > 0 || access.sweptFrom.size < walledIn) return void 0;
    cells.forEach(
      (content, cell) => cells[cell] = content === FLOOR && !access.walkable[cell] ? WALL : content
    );
    const { status, moves } = solve(start2(), { optimal: "moves" }, new Budget(STATES_TO_PROVE2));
    if (status !== "solved" || !moves) return void 0;
    const { measures } = rate(start2(), moves);
    const fits = measures.sweeps >= sweeps && isWithinBounds(measures.movesSaved, movesSaved);
    return fits ? { grid, settings: [], solution: moves } : void 0;
  }
};

// src/games/connect/generator.ts
var RECIPES2 = {
  easy: { rounds: 7, winIn: [2, 3] },
  medium: { rounds: 8, winIn: [4, 5] },
  hard: { rounds: 8, winIn: [6, 9] }
};
var STATES_TO_PROVE3 = 2e5;
var generator2 = {
  attempt(random, difficulty) {
    const { rounds, winIn } = RECIPES2[difficulty];
    const position = emptyPosition(USUAL_SHAPE);
    for (let i = 0; i < 2 * rounds; i++) position.step(random.pick(soundColumns(position)));
    if (position.isOver) return void 0;
    const [most, least2] = winIn.map(
      (moves) => winScore(position, position.discs + 2 * (moves - 1))
    );
    const solver5 = new ExactSolver(position, new ScoreTable(SMALLEST_TABLE_BITS));
    const score = withinBudget(
      () => solver5.score(position, new Budget(STATES_TO_PROVE3), least2 - 1, most + 1)
    );
    if (score === void 0 || score < least2 || score > most) return void 0;
    const grid = gridOf(position);
    const solution = [];
    for (let target = score; !position.isOver; target = -target) {
      const best = solver5.moveReaching(position, target, new Budget()) ?? soundColumns(position)[0];
      solution.push(best);
      position.step(best);
    }
    return { grid, settings: [`Connect: ${position.connect}`], solution };
  }
};

// src/games/pushing/backward_play.ts
var HAULS_PER_BOX = {
  easy: 1.5,
  medium: 3,
  hard: 6
};
var HAULS_COMPARED = 6;
var LONGEST_HAUL = 6;
var WORTH_OF_FIRST_HAUL = 6;
var BackwardPlay = class {
  #rules;
  #room;
  #random;
  #group = new Int32Array(LARGEST_GROUP);
  /** The latest first, as they are to be played. */
  #pushes = [];
  #state;
  constructor(rules, room2, random) {
    this.#rules = rules;
    this.#room = room2;
    this.#random = random;
    const player = random.pick(cellsWith(room2, room2.cells, EMPTY));
    this.#state = { cells: room2.cells.slice(), player, homes: /* @__PURE__ */ new Map() };
  }
  /** Up to `size` empty cells that are joined by their sides. */
  freeCluster(size) {
    const { cells, player } = this.#state;
    const isFree = (cell) => cells[cell] === EMPTY && cell !== player;
    const cluster = [];
    let offered = cellsWith(this.#room, cells, EMPTY).filter(isFree);
    while (cluster.length < size && offered.length > 0) {
      cluster.push(this.#random.pick(offered));
      offered = cluster.flatMap((cell) => Array.from(this.#room.steps, (step) => cell + step)).filter((cell) => isFree(cell) && !cluster.includes(cell));
    }
    return cluster;
  }
  place(boxes, content) {
    this.#state = copyOf2(this.#state);
    for (const box of boxes) {
      this.#state.cells[box] = content;
      this.#state.homes.set(box, box);
    }
  }
  /** Takes back the push that made just these boxes vanish, if there can have been one. */
  bringBack(group, content) {
    const before = this.#state;
    this.place(group, content);
    const placed = this.#state;
    if (this.#vanishing(placed.cells, group[0]) === group.length) {
      for (const push of this.#random.shuffled(this.#pullsOf(placed, group))) {
        const state = copyOf2(placed);
        this.#pull(state, push);
        if ([push.box, ...group].some((cell) => this.#vanishing(state.cells, cell) > 0)) continue;
        this.#keep(state, [push]);
        return true;
      }
    }
    this.#state = before;
    return false;
  }
  /** Each haul is the best of a few, by how far it takes its box from its home. */
  scatter(hauls) {
    for (let i = 0; i < hauls; i++) {
      const firsts = this.#pullsOf(this.#state, this.#state.homes.keys());
      const drawn = this.#random.shuffled(firsts).slice(0, HAULS_COMPARED);
      const tried = drawn.flatMap((first) => this.#haul(first) ?? []);
      const [best] = tried.sort((a, b) => b.worth - a.worth);
      if (best) this.#keep(best.state, best.pushes);
    }
  }
  /** The boxes as they stand, on `EMPTY` floor, and the moves from there to the end. */
  finish() {
    const { cells, homes } = this.#state;
    const { width, height, walker } = this.#room;
    walker.flood(cells, this.#state.player);
    const grid = { width, height, cells };
    const player = this.#random.pick(cellsWhere(grid, (_, cell) => walker.distance(cell) >= 0));
    const start2 = puzzleOn({ rules: this.#rules, room: this.#room }, cells, player);
    const unmoved = [...homes].filter(([cell, home]) => cell === home).length;
    return { grid, player, solution: movesOfPushes(start2, this.#pushes), unmoved };
  }
  /** Pulls one box some way. Nothing if that shuts the player in, since play would end there. */
  #haul(first) {
    const { width, steps, walker, floorCount } = this.#room;
    const state = copyOf2(this.#state);
    const from = first.box + steps[first.direction];
    const home = state.homes.get(from) ?? from;
    const pushes = [];
    const length = this.#random.between(1, LONGEST_HAUL);
    for (let push = first; push && pushes.length < length; ) {
      this.#pull(state, push);
      if (this.#vanishing(state.cells, push.box) > 0) return void 0;
      pushes.unshift(push);
      const backwards = push.direction ^ 2;
      const pulls = this.#pullsOf(state, [push.box]);
      [push] = this.#random.shuffled(pulls.filter(({ direction }) => direction !== backwards));
    }
    if (3 * walker.flood(state.cells, state.player) < floorCount - state.homes.size) {
      return void 0;
    }
    const gain = stepsApart(pushes[0].box, home, width) - stepsApart(from, home, width);
    return { state, pushes, worth: gain + (from === home ? WORTH_OF_FIRST_HAUL : 0) };
  }
  /** The pulls that the player can walk to, each as the push that takes it back. */
  #pullsOf({ cells, player }, boxes) {
    const { steps, walker } = this.#room;
    walker.flood(cells, player);
    return [...boxes].flatMap(
      (cell) => [...steps].flatMap(
        (step, direction) => walker.distance(cell - step) >= 0 && cells[cell - 2 * step] === EMPTY ? [{ box: cell - step, direction }] : []
      )
    );
  }
  #pull(state, { box, direction }) {
    const step = this.#room.steps[direction];
    state.cells[box] = state.cells[box + step];
    state.cells[box + step] = EMPTY;
    state.homes.set(box, state.homes.get(box + step) ?? box);
    state.homes.delete(box + step);
    state.player = box - step;
  }
  #keep(state, pushes) {
    this.#state = state;
    this.#pushes = [...pushes, ...this.#pushes];
  }
  /** How many boxes would vanish with the one on a cell. */
  #vanishing(cells, cell) {
    return cells[cell] === EMPTY ? 0 : this.#rules.vanish(cells.slice(), this.#room.width, cell, this.#group);
  }
};
function copyOf2({ cells, player, homes }) {
  return { cells: cells.slice(), player, homes: new Map(homes) };
}

// src/games/pushing/generation.ts
var STATES_TO_SCREEN = 3e4;
var STATES_TO_PROVE4 = 1e6;
function drawnLevels(game) {
  const fewest = (grid, optimal, states) => {
    const answer = game.solver.solve(game.start(grid), { optimal }, new Budget(states));
    return answer.optimal && answer.moves;
  };
  const takesEffort = (grid, [least2, most]) => {
    const budget = new Budget(most < Infinity ? most + 1 : least2);
    game.plainSearch(game.start(grid), budget).run();
    return isWithinBounds(budget.states, [least2, most]);
  };
  return (random, difficulty) => {
    const recipe = game.recipes[difficulty];
    const [least2] = recipe.effort;
    const drawn = game.draw(random, recipe);
    if (!drawn) return void 0;
    const puzzle = game.puzzleOf(game.start(drawn));
    const screened = fewest(drawn, "pushes", STATES_TO_SCREEN + 2 * least2) ?? [];
    if (traceMoves(puzzle, screened).pushes.length < recipe.fewestPushes) return void 0;
    const solution = takesEffort(drawn, [least2, Infinity]) && fewest(drawn, "moves", STATES_TO_PROVE4);
    if (!solution) return void 0;
    const grid = cropped(wallUpUnused(drawn, traceMoves(puzzle, solution).touched, game.floor));
    return takesEffort(grid, recipe.effort) ? { grid, settings: [], solution } : void 0;
  };
}
function randomRoom(random, side, wallPercent, content) {
  const sides = [random.between(...side) + 2, random.between(...side) + 2];
  const size = { width: Math.max(...sides), height: Math.min(...sides) };
  const grid = strewWalls(random, size, wallPercent, content);
  const floor = random.shuffled(cellsWhere(grid, (cell) => cell === content));
  const { arrivals } = explore(grid, floor[0] ?? 0);
  return { grid, floor: floor.every((cell) => arrivals[cell] !== 0) ? floor : [] };
}
function strewWalls(random, size, wallPercent, content) {
  const { width, height } = size, percent2 = random.between(...wallPercent);
  const cells = new Uint8Array(width * height).map(
    (_, cell) => isOnEdge(size, cell) || random.below(100) < percent2 ? WALL : content
  );
  return { width, height, cells };
}
function roomOfSize(random, size) {
  const grid = strewWalls(random, size, random.below(5) > 0 ? [20, 34] : [0, 12], EMPTY);
  const floor = cellsWhere(grid, (cell) => cell === EMPTY);
  if (floor.length === 0) return void 0;
  const room2 = roomAround(grid, random.pick(floor));
  return fillsItsBoard(room2) ? room2 : void 0;
}
function fillsItsBoard(grid) {
  return cropped(grid).cells.length === grid.cells.length;
}
function wallUpUnused(grid, used2, floor) {
  const cells = grid.cells.slice();
  const around = (cell) => Array.from(stepsFor(grid.width), (step) => cell + step);
  const isDead = (cell) => cells[cell] === floor && !used2.has(cell) && (!around(cell).some((next) => used2.has(next)) || around(cell).filter((next) => cells[next] !== WALL).length < 2);
  for (let dead; (dead = cells.findIndex((_, cell) => isDead(cell))) >= 0; ) cells[dead] = WALL;
  return { ...grid, cells };
}

// src/games/dozo/generator.ts
var PLACES_TO_TRY = 40;
var LARGEST_BUILT_GROUP = 5;
var builder = {
  fewestBoxes: vanishingSize(RED),
  attempt(random, wanted, difficulty) {
    const room2 = roomOfSize(random, wanted);
    if (!room2) return void 0;
    const play = new BackwardPlay(DOZO_BOXES, room2, random);
    for (let left = wanted.boxes; left > 0; ) {
      const size = groupSize(random, left);
      const colour = size < vanishingSize(BLUE) || random.below(4) === 0 ? RED : BLUE;
      for (let tries = 1; ; tries++) {
        const group = play.freeCluster(size);
        if (group.length === size && play.bringBack(group, colour)) break;
        if (tries === PLACES_TO_TRY) return void 0;
      }
      play.scatter(size * HAULS_PER_BOX[difficulty]);
      left -= size;
    }
    const { grid, player, solution } = play.finish();
    return { grid: withCells(grid, [player], PLAYER), solution };
  }
};
function groupSize(random, left) {
  const least2 = vanishingSize(RED);
  const sizes = [least2, least2, least2 + 1, least2 + 1, LARGEST_BUILT_GROUP];
  return random.pick(sizes.filter((size) => size === left || left - size >= least2));
}
var RECIPES3 = {
  easy: {
    side: [4, 5],
    boxes: [[3, 0], [0, 4], [4, 0], [3, 4]],
    fewestPushes: 3,
    effort: [40, 1500]
  },
  medium: {
    side: [5, 6],
    boxes: [[3, 4], [3, 4], [6, 0], [5, 0], [0, 5], [4, 4]],
    fewestPushes: 7,
    effort: [4e3, 5e4]
  },
  hard: {
    side: [6, 7],
    boxes: [[3, 4], [6, 4], [3, 5], [4, 4], [0, 8], [7, 0]],
    fewestPushes: 12,
    effort: [15e4, Infinity]
  }
};
var WALL_PERCENT2 = [12, 24];
var generator3 = {
  builder,
  attempt: drawnLevels({
    recipes: RECIPES3,
    floor: FLOOR,
    solver: solver3,
    start: (grid) => new DozoPosition(grid),
    puzzleOf,
    draw: drawBoard,
    plainSearch(position, budget) {
      const heuristics = [countingBound(RED), countingBound(BLUE)];
      return new PushSearch(puzzleOf(position), { heuristics, walkCost: 0 }, budget);
    }
  })
};
function drawBoard(random, { side, boxes }) {
  const { grid, floor } = randomRoom(random, side, WALL_PERCENT2, FLOOR);
  const [reds, blues] = random.pick(boxes);
  if (floor.length < 2 * (reds + blues)) return void 0;
  floor.slice(0, 1 + reds + blues).forEach(
    (cell, i) => grid.cells[cell] = i === 0 ? PLAYER : i <= reds ? RED : BLUE
  );
  return new DozoPosition(grid).cleared === 0 ? grid : void 0;
}

// src/games/sokoban/generator.ts
var LARGEST_CLUSTER = { easy: 2, medium: 4, hard: 7 };
var builder2 = {
  fewestBoxes: 1,
  attempt(random, wanted, difficulty) {
    const room2 = roomOfSize(random, wanted);
    if (!room2 || room2.floorCount <= wanted.boxes) return void 0;
    const play = new BackwardPlay(SOKOBAN_BOXES, room2, random);
    const goals = [];
    while (goals.length < wanted.boxes) {
      const size = random.between(1, LARGEST_CLUSTER[difficulty]);
      const cluster = play.freeCluster(Math.min(size, wanted.boxes - goals.length));
      play.place(cluster, BOX);
      goals.push(...cluster);
    }
    play.scatter(wanted.boxes * HAULS_PER_BOX[difficulty]);
    const { grid, player, solution, unmoved } = play.finish();
    if (4 * unmoved > wanted.boxes) return void 0;
    const cells = grid.cells.map((content) => content === EMPTY ? OPEN : content);
    cells[player] = PUSHER;
    for (const goal of goals) cells[goal] = holding(GOAL, cells[goal]);
    return { grid: { ...grid, cells }, solution };
  }
};
var RECIPES4 = {
  easy: { side: [4, 5], boxes: [2, 2], fewestPushes: 5, effort: [60, 600] },
  medium: { side: [5, 6], boxes: [3, 3], fewestPushes: 11, effort: [2e3, 15e3] },
  hard: { side: [6, 7], boxes: [4, 5], fewestPushes: 20, effort: [5e4, Infinity] }
};
var WALL_PERCENT3 = [16, 28];
var generator4 = {
  builder: builder2,
  attempt: drawnLevels({
    recipes: RECIPES4,
    floor: OPEN,
    solver: solver4,
    start: (grid) => new SokobanPosition(grid),
    puzzleOf: puzzleOf2,
    draw: drawBoard2,
    plainSearch(position, budget) {
      const warehouse = new Warehouse(position, budget);
      const { estimate } = offGoals(warehouse);
      const heuristic = {
        deadCells: warehouse.deadCells,
        estimate: (...boxes) => Math.sign(estimate(...boxes))
      };
      return new PushSearch(warehouse.puzzle, strategyWith(heuristic), budget);
    }
  })
};
function drawBoard2(random, { side, boxes }) {
  const { grid, floor } = randomRoom(random, side, WALL_PERCENT3, OPEN);
  const count = random.between(...boxes);
  if (floor.length < 4 * count) return void 0;
  const [player, ...rest] = floor;
  const goals = rest.splice(0, count);
  const nearest2 = pushDistances(grid, goals, true);
  const starts = rest.filter((cell) => nearest2[cell] !== FAR).slice(0, count);
  grid.cells[player] = PUSHER;
  for (const goal of goals) grid.cells[goal] = GOAL;
  for (const start2 of starts) grid.cells[start2] = BOX;
  return starts.length === count ? grid : void 0;
}

// src/games/generators.ts
var GENERATORS = {
  dozo: generator3,
  coins: generator,
  connect: generator2,
  sokoban: generator4
};

// src/features/generate/to_order.ts
var SMALLEST_SIDE = 3;
var LARGEST_SIDE = 40;
var MOST_BOXES4 = 100;
var ROOMIER = "ask for a larger board or fewer boxes";
var RANGES = [
  ["width", SMALLEST_SIDE, LARGEST_SIDE],
  ["height", SMALLEST_SIDE, LARGEST_SIDE],
  ["boxes", 1, MOST_BOXES4]
];
var CELLS_PER_BOX = 10;
var MOVES_PER_BOX = 10;
var MOST_BOXES_FOR_PAR = 6;
function specify(game, order, par) {
  const { builder: builder3 } = GENERATORS[game.name];
  if ((order.width ?? order.height ?? order.boxes) === void 0) {
    const boxes2 = par && builder3 && clamp(Math.round(par[0] / MOVES_PER_BOX), builder3.fewestBoxes, MOST_BOXES_FOR_PAR);
    return boxes2 ? specify(game, { boxes: boxes2 }) : void 0;
  }
  for (const [name, least2, most] of RANGES) {
    const value = order[name] ?? least2;
    if (Number.isInteger(value) && value >= least2 && value <= most) continue;
    throw new UserError(`\`${name}\` is a whole number from ${least2} to ${most}, not ${value}`);
  }
  if (!builder3) {
    throw new UserError(
      `${game.title} levels cannot be made to a size`,
      "leave out the width, the height and the boxes"
    );
  }
  const side = (length) => clamp(Math.round(length) + 2, 6, LARGEST_SIDE);
  const area = order.boxes && order.boxes * CELLS_PER_BOX;
  const across = (other, ratio) => side(area ? area / (other - 2) : (other - 2) * ratio);
  const width = order.width ?? (order.height ? across(order.height, 4 / 3) : side(Math.sqrt((area ?? 0) * 4 / 3)));
  const height = order.height ?? across(width, 3 / 4);
  const inside = (width - 2) * (height - 2);
  const boxes = order.boxes ?? clamp(Math.round(inside / CELLS_PER_BOX), builder3.fewestBoxes, MOST_BOXES4);
  if (boxes < builder3.fewestBoxes) {
    const fewest = counted(builder3.fewestBoxes, "box");
    throw new UserError(`a level of ${game.title} needs at least ${fewest}`, "ask for more boxes");
  }
  if (boxes + 2 > inside) {
    throw new UserError(
      `a board of ${width} by ${height} has ${counted(inside, "cell")} inside its walls, which is too few for ${counted(boxes, "box")}`,
      ROOMIER
    );
  }
  return { width, height, boxes };
}
var MOST_ATTEMPTS = 1e3;
var CANDIDATES = 12;
var FINALISTS = 3;
var STATES_TO_SOLVE = 3e5;
var STATES_TO_PROVE5 = 3e6;
var STATES_FOR_SPARE = 4e6;
var FEW_BOXES = 10;
var POWER_OF_RATING = { easy: 0, medium: 1, hard: 2 };
var PULLED = 0;
var SEARCHED = 1;
var PROVED2 = 2;
function buildToOrder(tools, wanted, difficulty, random, budget) {
  const scaled = (amount) => Math.ceil(amount * FEW_BOXES / Math.max(FEW_BOXES, wanted.boxes));
  const prove = (candidate) => budget.within(scaled(STATES_TO_PROVE5), (part) => proved(tools, candidate, part));
  const candidates = [], { par } = wanted;
  for (let attempt = 0; attempt < scaled(MOST_ATTEMPTS); attempt++) {
    if (candidates.length >= scaled(CANDIDATES) || !budget.mayGoOn()) break;
    const made = tools.builder.attempt(random, wanted, difficulty);
    if (!made) continue;
    const candidate = budget.within(
      scaled(STATES_TO_SOLVE),
      (part) => tightened(tools, made, part)
    );
    if (candidate && !par) candidates.push(candidate);
    if (!candidate || !par || candidate.played.moves < par[0]) continue;
    const fewest = prove(candidate);
    if (fewest.source === PROVED2 && isWithinBounds(fewest.played.moves, par)) {
      return { ...fewest, isFewest: true };
    }
  }
  const merit = ({ rating, useful }) => {
    let product = useful * useful * useful;
    for (let i = 0; i < POWER_OF_RATING[difficulty]; i++) product *= rating;
    return product;
  };
  const bestFirst = (a, b) => b.source - a.source || merit(b) - merit(a);
  const finalists = [];
  for (const candidate of candidates.sort(bestFirst).slice(0, FINALISTS)) {
    const finalist = prove(candidate);
    const isProved = finalist.source === PROVED2;
    finalists.push(
      isProved ? budget.within(STATES_FOR_SPARE, (part) => withSpare(tools, finalist, part)) : finalist
    );
    if (!isProved && wanted.boxes > FEW_BOXES) break;
  }
  const [best] = finalists.sort(bestFirst);
  return best && !budget.stoppedBy ? { ...best, isFewest: best.source === PROVED2 } : void 0;
}
function tightened({ game, solver: solver5, analyst: analyst4 }, { grid: board2, solution: pulled }, budget) {
  const levelOf2 = (grid) => cleanLevel({ game, grid, settings: [] });
  const loose = levelOf2(board2);
  if (!loose || transcribe(loose, pulled)?.status !== "solved") return void 0;
  const found = solver5.solve(loose.start(), {}, budget);
  const moves = found.moves && found.moves.length < pulled.length ? found.moves : pulled;
  const touched = analyst4.touchedBy(loose.start(), moves);
  const tight = wallUpUnused(board2, touched, analyst4.floor);
  const level = levelOf2(withThinWalls(fillsItsBoard(tight) ? tight : board2, analyst4.floor));
  const played = level && transcribe(level, moves);
  if (!level || played?.status !== "solved") return void 0;
  const { floor } = wallsAndFloor(level.grid, analyst4);
  const useful = percent(floor.filter((cell) => touched.has(cell)).length, floor.length);
  const rating = analyst4.intricacy(level.start(), moves);
  return { level, moves, played, source: found.moves ? SEARCHED : PULLED, useful, rating };
}
function proved({ analyst: analyst4 }, built, budget) {
  const { level } = built;
  const { optimal, moves, played } = solveLevel(level, { optimal: "moves" }, budget);
  if (!moves || !played || played.moves > built.played.moves) return built;
  const rating = analyst4.intricacy(level.start(), moves);
  return { ...built, moves, played, source: optimal ? PROVED2 : SEARCHED, rating };
}
function withSpare({ analyst: analyst4, solver: solver5 }, built, budget) {
  const spare = findSpare({ level: built.level, analyst: analyst4, solver: solver5, budget }, built);
  const { walls, floor } = wallsAndFloor(built.level.grid, analyst4);
  const cells = walls.length + floor.length;
  return { ...built, useful: percent(cells - spare.walls.length - spare.floor.length, cells) };
}
function percent(part, whole) {
  return whole === 0 ? 100 : Math.floor(100 * part / whole);
}
function withThinWalls(grid, floor) {
  const { width, height, cells } = grid;
  const isBuried = (cell) => [-1, 0, 1].every(
    (dy) => [-1, 0, 1].every((dx) => {
      const [x, y] = [cell % width + dx, Math.floor(cell / width) + dy];
      return !isInside(grid, x, y) || cells[y * width + x] === WALL;
    })
  );
  const thin = cells.slice();
  const waiting = [...cells.keys()].filter((cell) => isOnEdge(grid, cell));
  for (let cell; (cell = waiting.pop()) !== void 0; ) {
    if (thin[cell] !== WALL || !isBuried(cell)) continue;
    thin[cell] = floor;
    waiting.push(...neighboursOf(grid, cell));
  }
  return { width, height, cells: thin };
}
function cleanLevel(board2) {
  const findings = new Findings();
  const level = variantOf2(board2, board2.grid, findings);
  return findings.isEmpty ? level : void 0;
}

// src/features/generate/run.ts
async function generate(options = {}) {
  const size = { width: "number", height: "number", boxes: "number" };
  checkOptions(options, {
    game: Object.keys(GENERATORS),
    difficulty: DIFFICULTIES,
    seed: "any",
    ...size
  });
  const seed = String(options.seed ?? newSeed());
  if (!isSeed(seed)) throw new RangeError("`seed` is made of letters, digits, `-` and `_`");
  const pack = packOf(options, seed, 1);
  const made = fillOrder(pack, startBudget({}));
  if (!made) throw refusal(pack, 0);
  const { text, par, script = "" } = made;
  return { seed, level: text, par, script };
}
function packOf(options, seed, count, par) {
  const game = gameNamed(options.game ?? "") ?? DEFAULT_GAME;
  const { difficulty = "medium" } = options;
  if (par && !isPuzzle(game)) {
    throw new UserError(`a level of ${game.title} has no par`, "leave `--par` out");
  }
  const specification = specify(game, options, par);
  return { game: game.name, difficulty, seed, count, specification, par };
}
function refusal({ specification: size, par }, made) {
  const found = made === 0 ? "no level" : `only ${counted(made, "different level")}`;
  const wanted = size ? ` of ${size.width} by ${size.height} with ${counted(size.boxes, "box")}` : "";
  const help = par ? "widen `--par`, or change the size or the difficulty" : size ? ROOMIER : "ask for fewer";
  return new UserError(
    `found ${found}${wanted}${par ? ` whose par is ${par[0]} to ${par[1]}` : ""}`,
    help,
    EXIT_FAILED
  );
}
function generateLevel(order) {
  const game = gameNamed(order.game) ?? DEFAULT_GAME;
  const random = randomFor(order);
  for (; ; ) {
    const candidate = GENERATORS[game.name].attempt(random, order.difficulty);
    const level = candidate && cleanLevel({ ...candidate, game });
    if (level) return finished({ ...level, title: order.title }, candidate.solution, true);
  }
}
var MOST_MISSES = 300;
function fillOrder(pack, budget, index = 0, retry = 0) {
  const { difficulty, specification, par } = pack;
  const title = `${capitalised(difficulty)} ${index + 1} of seed ${pack.seed}`;
  const order = { ...pack, seed: `${pack.seed}/${index}/${retry}`, title };
  if (!specification) {
    for (let misses = 0; misses < MOST_MISSES && budget.mayGoOn(); misses++) {
      const seed = misses > 0 ? `${order.seed}/${misses}` : order.seed;
      const made = generateLevel({ ...order, seed });
      if (!par || isWithinBounds(made.length, par)) return made;
    }
    return void 0;
  }
  const game = gameNamed(order.game) ?? DEFAULT_GAME;
  const { builder: builder3 } = GENERATORS[game.name];
  const [solver5, analyst4] = [SOLVERS[game.name], ANALYSTS[game.name]];
  if (!builder3 || !solver5 || !analyst4) throw new TypeError(`${game.title} has no builder`);
  const tools = { game, builder: builder3, solver: solver5, analyst: analyst4 };
  const random = randomFor(order);
  const built = buildToOrder(tools, { ...specification, par }, difficulty, random, budget);
  return built && finished({ ...built.level, title }, built.moves, built.isFewest);
}
function randomFor({ game, difficulty, seed }) {
  return new Random(game, difficulty, seed);
}
function finished(level, solution, isFewest) {
  const shape = duplicateKey(level);
  if (!isPuzzle(level.game)) {
    return { text: printLevel(level), record: levelRecord(level), length: solution.length, shape };
  }
  const played = transcribe(level, solution);
  if (played?.status !== "solved") throw new Error("a generated level's solution does not replay");
  const par = isFewest ? played.moves : void 0;
  const script = printSolution(level, played, {});
  const record = levelRecord({ ...level, par }, played.text);
  return { text: printLevel({ ...level, par }), record, par, length: played.moves, script, shape };
}

// src/features/validate/run.ts
var PROOF_LIMITS = { maxStates: 5e6 };
function demandsOf(given, config = {}) {
  const bounds = given.maxStates ?? given.timeLimit ? given : config;
  const memoryLimit = given.memoryLimit ?? config.memoryLimit;
  return {
    ignore: [given.ignore ?? [], config.ignore ?? []].flat(),
    require: [given.require ?? [], config.require ?? []].flat(),
    strict: given.strict ?? config.strict ?? false,
    limits: given.solvable ?? config.solvable ? limitsOf({ ...bounds, memoryLimit }, PROOF_LIMITS) : void 0
  };
}
function needsPlay({ limits, require: require2 }) {
  return limits !== void 0 || require2.some((one) => one !== "unique");
}
function validateLevel(opened, demands, checkPlay) {
  const findings = new Findings(demands.ignore);
  const { game, file } = opened.draft.check(findings);
  const isLintOnly = demands.require.length === 0 && !demands.limits;
  let isDecided = true;
  if (file && checkPlay && needsPlay(demands) && isPuzzle(file.level.game)) {
    isDecided = checkPlay(opened, file, demands, findings);
  } else if (!file && !isLintOnly && !findings.hasError) {
    isDecided = false;
    findings.add(OPERATION_RULES.undecided, () => ({
      message: "the level was not played, since it has an error that `--ignore` hides",
      help: "run it without `--ignore` to see the error",
      place: WHOLE_FILE
    }));
  }
  const result = () => {
    const linted = resultOf(opened.file, opened.draft, game, findings, demands.strict);
    if (isDecided && !demands.require.includes("unique")) return linted;
    const isCompared = file && isPuzzle(file.level.game) && demands.require.includes("unique") && !findings.ignores(OPERATION_RULES.duplicateLevel);
    return {
      ...linted,
      ok: linted.ok && (isDecided || findings.ignores(OPERATION_RULES.undecided)),
      // An excerpt for each of a million levels would fill the memory.
      shape: isCompared ? { key: duplicateKey(file.level), place: { ...file.place(), excerpt: void 0 } } : void 0
    };
  };
  return { isClean: findings.isEmpty, result };
}
function failDuplicates(results, all = results) {
  const firsts = /* @__PURE__ */ new Map();
  for (const result of inPlayOrder(all, ({ file }) => file)) {
    if (result.shape && !firsts.has(result.shape.key)) firsts.set(result.shape.key, result);
  }
  return results.map(({ shape, ...result }) => {
    const first = shape && firsts.get(shape.key);
    if (!first || first.file === result.file && first.index === result.index) return result;
    return withErrors(result, [
      findingOf(OPERATION_RULES.duplicateLevel, {
        message: `the level is the same puzzle as ${levelName(first)}`,
        help: "change or remove one of them",
        place: shape.place
      })
    ]);
  });
}

// src/features/validate/with_search.ts
async function validate(content, options = {}) {
  checkOptions(options, {
    solvable: "boolean",
    require: REQUIREMENTS,
    ignore: RULE_IDS,
    strict: "boolean",
    scripts: "any",
    ...SEARCH_OPTIONS
  });
  const demands = demandsOf(options);
  const given = [options.scripts ?? []].flat().flatMap(openScript);
  const results = openLevels(content, "", given).map(
    (opened) => validateLevel(opened, demands, playCheck(searchWith())).result()
  );
  return failDuplicates(results).map(reported);
}
function searchWith(signals) {
  return (level, goal, scripts, limits) => solveLevel(level, goal, startBudget(limits, signals), scripts);
}
function playCheck(prove) {
  return ({ scripts }, file, { require: require2, limits }, findings) => {
    const { count: par } = statedPar(file.level);
    const isSearched = limits && !findings.hasError;
    const known = shortestSolving(file.level, scripts);
    if (require2.includes("solution") && !known) {
      findings.add(OPERATION_RULES.noSolution, () => ({
        message: scripts.length > 0 ? "none of the level's scripts solves it" : "the level has no script that solves it",
        help: "`dozo solve --write` saves one; a script of your own counts if it has the level's name, or a `Level:` line",
        place: file.place()
      }));
    }
    if (require2.includes("par") && par === void 0) {
      findings.add(OPERATION_RULES.noPar, () => ({
        message: "the level has no `Par`",
        help: "`dozo solve --write-par` sets it",
        place: file.place()
      }));
    }
    const isDecided = !isSearched || checkSolvable(file, known, (goal) => prove(file.level, goal, scripts, limits), findings);
    const isJudged = findings.list().some(({ rule }) => rule === OPERATION_RULES.wrongPar.id);
    if (require2.includes("par") && !isJudged && known && isParWrong(par, known.count, true)) {
      wrongPar(file, findings, "known", known);
    }
    return isDecided;
  };
}
function shortestSolving(level, scripts) {
  const { metric } = statedPar(level);
  const [best] = scripts.flatMap((script) => {
    const played = playedOn(level, script);
    return played.status === "solved" ? [{ script, count: lengthsOf(played)[metric] }] : [];
  }).sort((a, b) => a.count - b.count);
  if (!best) return void 0;
  const shown = best.count <= LONGEST_SHOWN ? bestAmong(level, [best.script]) : void 0;
  return { count: best.count, text: shown?.played.text };
}
function checkSolvable(file, known, search2, findings) {
  const { level } = file;
  const { metric, count: par } = statedPar(level);
  const mayBeUnsolvable = findings.ignores(OPERATION_RULES.unsolvable);
  if (par === void 0 && (known || mayBeUnsolvable)) return true;
  if (known && isParWrong(par, known.count, false)) return wrongPar(file, findings, "known", known);
  const goal = { optimal: par === void 0 ? void 0 : metric };
  const solution = search2(goal);
  const { played, status } = solution;
  const optimal = solution.optimal === metric;
  const found = played && { count: lengthsOf(played)[metric], text: played.text };
  if (found && isParWrong(par, found.count, optimal)) {
    const basis = known?.count === par ? "shortcut" : optimal ? "proved" : "known";
    return wrongPar(file, findings, basis, found);
  }
  if (status === "unsolvable" && mayBeUnsolvable) return wrongPar(file, findings, "proved");
  const unmet = found && par !== void 0 && found.count > par ? par : void 0;
  reportUnsolved(file, solution, goal, findings, unmet);
  return status !== "unknown" || par !== void 0 && found?.count === par;
}
var LONGEST_SHOWN = 400;
function wrongPar(file, findings, basis, best) {
  const { metric, count: par = 0 } = statedPar(file.level);
  const [truth, help] = best ? truthAgainst(par, metric, basis, best) : ["the level cannot be solved", "remove `Par`"];
  findings.add(OPERATION_RULES.wrongPar, () => {
    const edits = best && file.editor?.()?.setPar(best.count);
    return {
      message: `\`Par\` is ${grouped(par)}, but ${truth}`,
      help,
      place: file.placeOfPar(),
      fix: edits && { changes: [`set \`Par\` to ${best.count}`], edits }
    };
  });
  return true;
}
function truthAgainst(par, metric, basis, { count, text }) {
  const length = counted(count, metric === "moves" ? "move" : "push");
  const example2 = text && text.length <= LONGEST_SHOWN ? `, as in \`${text}\`` : "";
  const accept = `write \`Par: ${count}\``;
  if (basis === "proved") return [`the fewest ${metric} are ${grouped(count)}${example2}`, accept];
  if (basis === "shortcut") {
    const help = `\`dozo analyze\` shows it, and the walls that close it; to accept it, ${accept}`;
    return [`a shortcut solves the level in ${length}${example2}`, help];
  }
  if (count < par) {
    return [`the level can be solved in ${length}${example2}`, "`dozo solve --write-par` sets it"];
  }
  return [
    `no script meets it: the best takes ${length}`,
    "save a solution that does, or run `dozo solve --write --write-par`, with `--force` if that keeps your script"
  ];
}

// src/games/svg_theme.ts
var CELL2 = 40;
function cellsPath({ width, height }, covers) {
  const runs = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start2 = x;
      while (x < width && covers(y * width + x)) x++;
      const length = (x - start2) * CELL2;
      if (length > 0) runs.push(`M${start2 * CELL2} ${y * CELL2}h${length}v${CELL2}h-${length}z`);
    }
  }
  return runs.join("");
}
var ROOM_PATTERNS = [
  `<pattern id="floor" width="80" height="80" patternUnits="userSpaceOnUse"><path d="M0 0h80v80H0z" fill="#f4eddf"/><path d="M0 0h40v80h40V40H0z" fill="#ece3d0"/></pattern>`,
  `<pattern id="wall" width="40" height="40" patternUnits="userSpaceOnUse"><path d="M0 0h40v40H0z" fill="#565c7a"/><path d="M0 10h40M0 30h40M10 10v20M30 30v10M30 0v10" stroke="#474c68" stroke-width="2"/></pattern>`
];
function room(board2, floor) {
  const walls = cellsPath(board2, (cell) => board2.cells[cell] === WALL);
  return `<path d="${floor}" fill="url(#floor)"/><path d="${walls}" transform="translate(0 4)" opacity=".22"/><path d="${walls}" fill="url(#wall)"/>`;
}
var PLAYER_PIECE = `<ellipse cx="20" cy="35" rx="12" ry="3" opacity=".18"/><path d="M6 30V19a14 14 0 0 1 28 0v11q0 5-5 5H11q-5 0-5-5z" fill="#3fae6a"/><circle cx="15" cy="18" r="4.5" fill="#fff"/><circle cx="25" cy="18" r="4.5" fill="#fff"/><circle cx="15" cy="19" r="2" fill="#22263a"/><circle cx="25" cy="19" r="2" fill="#22263a"/><path d="M16 27q4 3 8 0" fill="none" stroke="#1d5c36" stroke-width="2" stroke-linecap="round"/>`;
function boxPiece(face, side, mark2) {
  return `<rect x="3" y="6" width="34" height="32" rx="6" fill="${side}"/><rect x="3" y="2" width="34" height="32" rx="6" fill="${face}"/><path d="${mark2}" fill="none" stroke="#fff" stroke-width="2.5" stroke-linejoin="round"/>`;
}
function closedRoom(board2, isPlayer) {
  const player = board2.cells.findIndex(isPlayer);
  const reached = player < 0 ? board2.cells : explore(board2, player).arrivals;
  return room(board2, cellsPath(board2, (cell) => reached[cell] > 0));
}
function roomTheme(player, own) {
  const draw = (piece, position) => piece === player ? PLAYER_PIECE : own.draw(piece, position);
  return { ...own, patterns: [...ROOM_PATTERNS, ...own.patterns], player, draw };
}

// src/games/coins/themes.ts
var themes_exports = {};
__export(themes_exports, {
  svgTheme: () => svgTheme,
  terminalTheme: () => terminalTheme
});

// src/games/terminal_theme.ts
var FLOOR_PAPER = 235;
var ROOM_TILES = {
  floor: { small: " \xB7", large: ["    ", " \xB7  "], ascii: " .", ink: 240, paper: FLOOR_PAPER },
  wall: { small: "\u2588\u2588", large: ["\u2588\u2588\u2588\u2588", "\u2588\u2588\u2588\u2588"], ascii: "##", ink: 60, paper: 60 },
  player: { small: "@@", large: ["(\u2022\u2022)", " \u256F\u2570 "], ink: 120, paper: FLOOR_PAPER },
  outside: { small: "  ", large: ["    ", "    "], ink: 0 }
};

// src/games/coins/themes.ts
var RECTANGLE_PAPER = 23;
var SAVED = { small: "<>", large: [" \u2571\u2572 ", " \u2572\u2571 "], ink: 87, paper: RECTANGLE_PAPER };
var FRAMED_FLOOR = { small: "::", large: ["\xB7 \xB7 ", " \xB7 \xB7"], ink: 44 };
var FRAMED_WALL = { small: "\u2593\u2593", large: ["\u2593\u2593\u2593\u2593", "\u2593\u2593\u2593\u2593"], ascii: "%%", ink: 67 };
function coinTile(symbol, value) {
  const label = (value < 100 ? String(value) : symbol).padStart(2, "$");
  return {
    ...ROOM_TILES.floor,
    small: label,
    large: ["\u256D\u2500\u2500\u256E", `\u2570${label}\u256F`],
    ascii: label,
    ink: 220
  };
}
var terminalTheme = {
  goal: "Collect every coin. Save your position, and walk on: once the rectangle between you and the save has 9 cells or more, every coin in it is yours, behind walls too, and the save is used up.",
  legend: [
    [ROOM_TILES.player, "you"],
    [coinTile("5", 5), "coin"],
    [SAVED, "save"],
    [FRAMED_FLOOR, "rectangle"]
  ],
  keys: [{ key: "space", move: SAVE, help: "save" }],
  scene(position) {
    const { width } = position;
    const tileOn = (cell, isFramed) => {
      const content = position.cells[cell];
      if (cell === position.player) return ROOM_TILES.player;
      if (cell === position.saved) return SAVED;
      if (content === WALL) return isFramed ? FRAMED_WALL : ROOM_TILES.wall;
      if (content === FLOOR) return isFramed ? FRAMED_FLOOR : ROOM_TILES.floor;
      return coinTile(String.fromCharCode(content), position.valuation(content, cell));
    };
    return {
      tile(x, y) {
        const cell = y * width + x;
        if (!position.isFramed(cell)) return tileOn(cell, false);
        return { ...tileOn(cell, true), paper: RECTANGLE_PAPER };
      },
      focus: () => pointAt(position.player, width),
      gauges() {
        const { score, maxScore, savedPoint, savedArea: area } = position;
        return [
          `score ${grouped(score)}/${grouped(maxScore)}`,
          savedPoint ? `saved ${pointText(savedPoint)} ${area}/${SWEEP_AREA}` : "no save"
        ];
      },
      flash: () => position.lastSwept()
    };
  }
};
var svgTheme = roomTheme(PLAYER, {
  patterns: [],
  backdrop: (board2) => room(board2, `M0 0h${board2.width * CELL2}v${board2.height * CELL2}H0z`),
  overlay({ savedPoint: save, player, width }) {
    if (!save) return "";
    const { x, y } = pointAt(player, width);
    const [left, top] = [Math.min(x, save.x) * CELL2 + 2, Math.min(y, save.y) * CELL2 + 2];
    const [across, down] = [x - save.x, y - save.y].map(
      (apart) => (Math.abs(apart) + 1) * CELL2 - 4
    );
    return `<rect x="${left}" y="${top}" width="${across}" height="${down}" rx="6" fill="#12a5b833" stroke="#0b7285" stroke-width="3" stroke-dasharray="7 5"/><path transform="translate(${save.x * CELL2} ${save.y * CELL2})" d="M14 32V9l15 6-15 6" fill="#0b7285" stroke="#0b7285" stroke-width="3" stroke-linejoin="round"/>`;
  },
  pieceOn: (cell) => cell === PLAYER || isCoin(cell) ? cell : void 0,
  draw(cell, position) {
    const value = String(position?.valuation(cell, 0) ?? "");
    const label = !value || value.length > 4 ? String.fromCharCode(cell) : value;
    const size = Math.min(17, Math.floor(36 / label.length));
    return `<circle cx="20" cy="22" r="15" fill="#b9821a"/><circle cx="20" cy="19" r="15" fill="#f5c142"/><text x="20" y="${19 + size * 0.36}" font-size="${size}" fill="#6b4500">${label}</text>`;
  }
});

// src/games/connect/themes.ts
var themes_exports2 = {};
__export(themes_exports2, {
  DISC_TILES: () => DISC_TILES,
  svgTheme: () => svgTheme2,
  terminalTheme: () => terminalTheme2
});
var PAPER = 18;
var EMPTY2 = { small: " \xB7", large: ["    ", " \xB7  "], ascii: " .", ink: 68, paper: PAPER };
var DISC_TILES = {
  [X]: { small: "><", large: [" \u2572\u2571 ", " \u2571\u2572 "], ink: 231, paper: 160 },
  [O]: { small: "()", large: ["\u256D\u2500\u2500\u256E", "\u2570\u2500\u2500\u256F"], ink: 16, paper: 220 }
};
var LAST_TILES = {
  [X]: { ...DISC_TILES[X], small: "}{", large: ["[\u2572\u2571]", "[\u2571\u2572]"] },
  [O]: { ...DISC_TILES[O], small: "{}", large: ["\u250F\u2501\u2501\u2513", "\u2517\u2501\u2501\u251B"] }
};
var WINNING_TILES = {
  [X]: { small: "XX", large: ["*\u2572\u2571*", "*\u2571\u2572*"], ink: 160, paper: 231 },
  [O]: { small: "OO", large: ["\u256D**\u256E", "\u2570**\u256F"], ink: 136, paper: 231 }
};
var terminalTheme2 = {
  goal: "Drop discs in turn. The first to have a line of the length shown wins. That is usually 4, across, down or diagonally.",
  legend: [
    [DISC_TILES[X], "X"],
    [DISC_TILES[O], "O"],
    [LAST_TILES[X], "last X"],
    [LAST_TILES[O], "last O"]
  ],
  keys: [],
  scene(position) {
    return {
      tile(x, y) {
        const disc2 = position.cell(x, y);
        if (!(disc2 in DISC_TILES)) return EMPTY2;
        const isHere = (point) => point.x === x && point.y === y;
        if (position.winningLine().some(isHere)) return WINNING_TILES[disc2];
        return isHere(position.lastDisc) ? LAST_TILES[disc2] : DISC_TILES[disc2];
      },
      focus() {
        const { lastColumn, width, height } = position;
        return lastColumn < 0 ? { x: width >> 1, y: height - 1 } : position.lastDisc;
      },
      gauges: () => [`connect ${position.connect}`]
    };
  }
};
function disc(face, mark2) {
  return `<circle cx="20" cy="20" r="16" fill="${face}"/>${mark2}`;
}
var PIECES = {
  [X]: disc(
    "#e5534b",
    `<path d="M14 14l12 12m0-12L14 26" stroke="#fff" stroke-width="3" stroke-linecap="round"/>`
  ),
  [O]: disc(
    "#f5c142",
    `<circle cx="20" cy="20" r="7" fill="none" stroke="#6b4500" stroke-width="3"/>`
  )
};
var svgTheme2 = {
  patterns: [
    `<pattern id="holes" width="40" height="40" patternUnits="userSpaceOnUse"><circle cx="20" cy="20" r="16" fill="#1b2b55"/></pattern>`
  ],
  backdrop({ width, height }) {
    const size = `width="${width * CELL2}" height="${height * CELL2}"`;
    return `<rect ${size} rx="8" fill="#2f62c4"/><rect ${size} fill="url(#holes)"/>`;
  },
  pieceOn: (cell) => cell in PIECES ? cell : void 0,
  draw: (piece) => PIECES[piece],
  entry: ({ x }) => ({ x, y: 0 })
};

// src/games/dozo/themes.ts
var themes_exports3 = {};
__export(themes_exports3, {
  svgTheme: () => svgTheme3,
  terminalTheme: () => terminalTheme3
});
var TILES = {
  [FLOOR]: ROOM_TILES.floor,
  [WALL]: ROOM_TILES.wall,
  [PLAYER]: ROOM_TILES.player,
  [RED]: { small: "()", large: ["\u256D\u2500\u2500\u256E", "\u2570\u2500\u2500\u256F"], ink: 224, paper: 160 },
  [BLUE]: { small: "[]", large: ["\u2554\u2550\u2550\u2557", "\u255A\u2550\u2550\u255D"], ink: 195, paper: 26 }
};
var terminalTheme3 = {
  goal: "Push boxes together until none is left. Boxes of one colour that share a side are a group. A group of 3 red or 4 blue boxes, or more, vanishes. You can push a whole line of one colour if the cell beyond it is empty. You can never pull.",
  legend: [[ROOM_TILES.player, "Dozo"], [TILES[RED], "red box"], [TILES[BLUE], "blue box"]],
  keys: [],
  scene(position) {
    const { width } = position;
    const inside = explore(position, position.player).arrivals;
    return {
      tile(x, y) {
        const cell = position.cell(x, y);
        return cell === FLOOR && !inside[y * width + x] ? ROOM_TILES.outside : TILES[cell];
      },
      focus: () => pointAt(position.player, width),
      gauges: () => [
        `pushes ${grouped(position.pushes)}`,
        `boxes left ${grouped(position.reds + position.blues)}`
      ],
      flash: () => position.lastVanished(),
      lossReason: () => position.whyStranded()
    };
  }
};
var PIECES2 = {
  [RED]: boxPiece("#e5534b", "#b23730", "M20 10l9 15H11z"),
  [BLUE]: boxPiece("#3f82e8", "#2a5db0", "M13 11h14v14H13z")
};
var svgTheme3 = roomTheme(PLAYER, {
  patterns: [],
  backdrop: (board2) => closedRoom(board2, (content) => content === PLAYER),
  pieceOn: (cell) => cell === PLAYER || cell in PIECES2 ? cell : void 0,
  draw: (piece) => PIECES2[piece]
});

// src/games/sokoban/themes.ts
var themes_exports4 = {};
__export(themes_exports4, {
  svgTheme: () => svgTheme4,
  terminalTheme: () => terminalTheme4
});
var GOAL_PAPER = 22;
var TILES2 = {
  " ": ROOM_TILES.floor,
  "#": ROOM_TILES.wall,
  "@": ROOM_TILES.player,
  "+": { small: "@+", large: ["(\u2022\u2022)", "\u2572\u256F\u2570\u2571"], ink: 120, paper: GOAL_PAPER },
  ".": { small: "<>", large: [" \u2571\u2572 ", " \u2572\u2571 "], ink: 157, paper: GOAL_PAPER },
  "$": { small: "[]", large: ["\u250C\u2500\u2500\u2510", "\u2514\u2500\u2500\u2518"], ink: 230, paper: 130 },
  "*": { small: "{}", large: ["\u2554\u2571\u2572\u2557", "\u255A\u2572\u2571\u255D"], ink: 231, paper: 28 }
};
var terminalTheme4 = {
  goal: "Push every box onto a goal. You can push one box at a time, and never pull.",
  legend: [
    [TILES2["@"], "you"],
    [TILES2.$, "box"],
    [TILES2["."], "goal"],
    [TILES2["*"], "box on a goal"]
  ],
  keys: [],
  scene(position) {
    const { width, cells } = position;
    const lone2 = loneBoxMoves();
    lone2.blocks.survey(cells, width, position.player);
    const live = pullFromGoals(lone2, cells);
    const dead = lone2.blocks.found.slice(0, lone2.blocks.size).filter((cell) => live[cell] === 0);
    return {
      tile(x, y) {
        const cell = String.fromCharCode(position.cell(x, y));
        return cell === " " && !lone2.blocks.order[y * width + x] ? ROOM_TILES.outside : TILES2[cell];
      },
      focus: () => pointAt(position.player, width),
      gauges: () => [`pushes ${grouped(position.pushes)}`, `boxes left ${grouped(position.remaining)}`],
      lossReason: () => dead.some((cell) => cells[cell] === BOX) ? "a box can no longer reach any goal" : void 0
    };
  }
};
var CRATE = boxPiece("#d9923b", "#a5661d", "M11 9l18 18m0-18L11 27");
var GOAL_PATTERN = `<pattern id="goal" width="40" height="40" patternUnits="userSpaceOnUse"><rect x="1.5" y="1.5" width="37" height="37" rx="5" fill="#bfe5c6" stroke="#2c7a4b" stroke-width="3"/><path d="M20 12l8 8-8 8-8-8z" fill="#2c7a4b"/></pattern>`;
var svgTheme4 = roomTheme(PUSHER, {
  patterns: [GOAL_PATTERN],
  backdrop(board2) {
    const goals = cellsPath(board2, (cell) => isGoal(board2.cells[cell]));
    return closedRoom(board2, holdsPusher) + `<path d="${goals}" fill="url(#goal)"/>`;
  },
  pieceOn: (cell) => holdsBox(cell) ? BOX : holdsPusher(cell) ? PUSHER : void 0,
  draw: () => `<g transform="translate(3 3)scale(.85)">${CRATE}</g>`
});

// src/games/themes.ts
var THEMES = { dozo: themes_exports3, coins: themes_exports, connect: themes_exports2, sokoban: themes_exports4 };

// src/report/storyboard.ts
var REACH = 9;
function followPieces(position, moves, { pieceOn, player }, focus) {
  const { width, height } = position;
  const tracks = [];
  const standing = /* @__PURE__ */ new Map();
  const reconcile = (x, y, step) => {
    const piece = pieceOn(position.cell(x, y));
    const known = standing.get(y * width + x);
    if (known?.piece === piece) return;
    if (known) known.vanishes = step;
    standing.delete(y * width + x);
    if (piece === void 0) return;
    const track = { piece, start: { x, y }, slides: [], appears: step };
    standing.set(y * width + x, track);
    tracks.push(track);
  };
  const slide = (from, move, step, pushing) => {
    const track = standing.get(from);
    if (!track) return;
    const to = from + stepsFor(width)[move];
    if (pushing) slide(to, move, step, true);
    const taken = standing.get(to);
    if (taken) taken.vanishes = step;
    standing.delete(from);
    standing.set(to, track);
    track.slides.push({ ...pointAt(to, width), step });
  };
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) reconcile(x, y);
  moves.forEach((move, step) => {
    const before = focus();
    const walks = player !== void 0 && pieceOn(position.cell(before.x, before.y)) === player;
    const outcome = position.step(move);
    if (walks && (outcome === MOVED || outcome === PUSHED)) {
      slide(before.y * width + before.x, move, step, outcome === PUSHED);
    }
    const centre = focus();
    for (let y = centre.y - REACH; y <= centre.y + REACH; y++) {
      for (let x = centre.x - REACH; x <= centre.x + REACH; x++) {
        if (isInside(position, x, y)) reconcile(x, y, step);
      }
    }
  });
  return tracks;
}

// src/report/svg.ts
var INK = "#eef0f8";
var MOST_ANIMATED_MOVES = 1e4;
var MARGIN2 = 16;
var CAPTION = 30;
var STEP_SECONDS = 0.25;
var LEAD_IN = 4;
var LEAD_OUT = 8;
var OPACITY = { attributeName: "opacity" };
function svgCard({ width, height }, body, title) {
  const top = MARGIN2 + (title ? CAPTION : 0);
  const size = { width: width + 2 * MARGIN2, height: top + height + MARGIN2 };
  const fontSize = Math.min(17, Math.floor(1.7 * width / lettersIn(title ?? " ")) || 1);
  const caption = { x: size.width / 2, y: 32, "font-size": fontSize, fill: INK };
  const content = [
    title && element("title", {}, escapeXml(title)),
    element("rect", { ...size, rx: 12, fill: "#22263a" }),
    title && element("text", caption, escapeXml(title)),
    element("g", { transform: `translate(${MARGIN2} ${top})` }, `
${body}
`)
  ];
  return element("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
    "font-family": "system-ui, sans-serif",
    "font-weight": 600,
    "text-anchor": "middle"
  }, `
${content.filter(Boolean).join("\n")}
`) + "\n";
}
function lettersIn(text) {
  return printable(text).replace(/[\u2e80-\ud7af]/g, "mm").length;
}
function svgOf(drawing, title) {
  const shared = element("defs", {}, [...new Set(drawing.definitions)].join("\n"));
  return svgCard(drawing, `${shared}
${drawing.body}`, title);
}
function drawLevel(level, moves = [], loop = false) {
  const { svgTheme: svgTheme5, terminalTheme: terminalTheme5 } = THEMES[level.game.name];
  const position = level.start();
  const backdrop = svgTheme5.backdrop(level.grid);
  const tracks = followPieces(position, moves, svgTheme5, terminalTheme5.scene(position).focus);
  const ids = [];
  const definitions = [...new Set(tracks.map(({ piece }) => piece))].map((piece) => {
    const shape = svgTheme5.draw(piece, position);
    ids[piece] = `piece-${piece}-${fingerprint(shape).slice(0, 6)}`;
    return element("g", { id: ids[piece] }, shape);
  });
  const timeline = { length: LEAD_IN + moves.length + LEAD_OUT, loop };
  const pieces = tracks.sort((a, b) => Number(a.piece === svgTheme5.player) - Number(b.piece === svgTheme5.player)).map((track) => drawPiece(track, ids[track.piece], svgTheme5, timeline));
  const overlay = svgTheme5.overlay?.(position), last = moves.length;
  if (overlay) {
    const fade = animate(timeline, "animate", OPACITY, [[last - 0.2, "0"], [last, "1"]]);
    pieces.unshift(element("g", {}, overlay + fade));
  }
  return {
    width: level.grid.width * CELL2,
    height: level.grid.height * CELL2,
    definitions: [...svgTheme5.patterns, ...definitions],
    body: [backdrop, ...pieces].join("\n")
  };
}
function shiftTo(point) {
  return `translate(${offset(point)})`;
}
function offset({ x, y }) {
  return `${x * CELL2} ${y * CELL2}`;
}
function drawPiece(track, id, svgTheme5, timeline) {
  const { start: start2, slides, appears, vanishes } = track;
  const path = slides.flatMap((slide, i) => [
    [slide.step, offset(slides[i - 1] ?? start2)],
    [slide.step + 0.8, offset(slide)]
  ]);
  const fades = [];
  if (appears !== void 0) {
    const entry = svgTheme5.entry?.(start2) ?? start2;
    path.unshift([appears, offset(entry)], [appears + 0.9, offset(start2)]);
    fades.push([appears, "0"], [appears + 0.1, "1"]);
  }
  if (vanishes !== void 0) fades.push([vanishes + 0.8, "1"], [vanishes + 1.5, "0"]);
  return element(
    "use",
    {
      href: `#${id}`,
      transform: shiftTo(slides.at(-1) ?? start2),
      opacity: vanishes === void 0 ? void 0 : 0
    },
    animate(timeline, "animateTransform", { attributeName: "transform", type: "translate" }, path) + animate(timeline, "animate", OPACITY, fades)
  );
}
function animate({ length, loop }, name, target, frames) {
  if (frames.length === 0) return "";
  const times = frames.map(([step]) => Number(((LEAD_IN + step) / length).toFixed(7)));
  const values = frames.map(([, value]) => value);
  return element(name, {
    ...target,
    dur: `${length * STEP_SECONDS}s`,
    keyTimes: [0, ...times, 1].join(";"),
    values: [values[0], ...values, values.at(-1)].join(";"),
    repeatCount: loop ? "indefinite" : void 0
  });
}

// src/features/render/run.ts
async function render(input, options = {}) {
  checkOptions(options, { script: "any", loop: "boolean", analyze: "boolean" });
  if (options.analyze && options.script) {
    throw new RangeError("`analyze` and `script` do not go together");
  }
  const { opened, level } = openLevel(input);
  const findings = new Findings();
  const script = readScript(checkedContent(options.script ?? "", "script"), findings);
  const moves = script && listMoves(level, script, findings, { most: MOST_ANIMATED_MOVES });
  if (!moves) throw findings.toError();
  const analysis = options.analyze ? analyzeDraft(opened, USUAL_PARTS, startBudget(USUAL_LIMITS)) : void 0;
  return pictureOf({ level, analysis }, moves, options.loop);
}
function pictureOf({ level, analysis }, moves = [], loop = false) {
  const drawing = drawLevel(level, moves, loop);
  if (!analysis) return svgOf(drawing, level.title);
  const marks = marksOf(analysis);
  const notes = [`${capitalised(describeVerdict(analysis))}.`];
  if (!analysis.complete) notes.push("Only what is proved is marked.");
  return svgOf(withLegend(withMarks(drawing, marks), notes, marks), level.title);
}
var LEGEND_ROW = 42;
var LEGEND_WIDTH = 480;
function stroke(path, colour) {
  const line = { d: path, fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("path", { ...line, stroke: "#fff", "stroke-width": 7 }) + element("path", { ...line, stroke: colour, "stroke-width": 3.5 });
}
var SHAPES = {
  spareWall: stroke("M11 29L29 11M13 13h.1M27 27h.1", "#0b7285"),
  spareFloor: stroke("M10 22q5-8 10-2t10-2", "#0b7285"),
  shortcut: stroke("M14 10l12 10-12 10", "#9c5700"),
  closing: stroke("M10 10h20v20H10z", "#9c5700"),
  longer: stroke("M20 10v20M10 20h20", "#1b7f3b"),
  stuck: stroke("M12 12l16 16m0-16L12 28", "#22263a"),
  repair: stroke("M20 3a17 17 0 1 0 .1 0", "#1b7f3b")
};
function use(kind, x, y) {
  return element("use", { href: `#mark-${kind}`, x, y });
}
function withMarks(drawing, marks) {
  const shapes = marks.map(({ kind }) => element("g", { id: `mark-${kind}` }, SHAPES[kind]));
  const uses = marks.flatMap(
    ({ kind, cells }) => cells.map(({ x, y }) => use(kind, x * CELL2, y * CELL2))
  );
  return {
    ...drawing,
    definitions: [...drawing.definitions, ...shapes],
    body: [drawing.body, ...uses].join("\n")
  };
}
function withLegend(drawing, notes, marks) {
  const meanings = new Map(marks.map(({ kind, meaning }) => [kind, meaning]));
  const lines = [...notes.map((note) => [void 0, note]), ...meanings];
  const width = Math.max(drawing.width, LEGEND_WIDTH);
  const font = { "text-anchor": "start", fill: INK, "font-size": 13, "font-weight": 400 };
  const rows = lines.map(([kind, text], i) => {
    const y = drawing.height + 8 + i * LEGEND_ROW;
    return (kind ? use(kind, 0, y) : "") + element("text", { x: kind ? CELL2 + 8 : 4, y: y + 25, ...font }, escapeXml(text));
  });
  const centring = { transform: `translate(${(width - drawing.width) / 2})` };
  return {
    definitions: drawing.definitions,
    width,
    height: drawing.height + 8 + lines.length * LEGEND_ROW,
    body: [element("g", centring, drawing.body), ...rows].join("\n")
  };
}

// src/games/history.ts
var START = { previous: void 0, length: 0, moves: 0 };
function movesOf(line) {
  const moves = [];
  for (; line.previous; line = line.previous) moves.push(line.move);
  return moves.reverse();
}
var Playhead = class {
  #position;
  #journal = [];
  #line = START;
  constructor(level) {
    this.#position = level.start();
  }
  /** Valid until the next call. It costs the distance from the line last asked for. */
  at(line) {
    const ahead = [];
    for (let target = line; target !== this.#line; ) {
      if (target.previous && target.length >= this.#line.length) {
        ahead.push(target.move);
        target = target.previous;
      } else {
        this.#position.undo(this.#journal);
        this.#line = this.#line.previous ?? START;
      }
    }
    for (const move of ahead.reverse()) this.#position.step(move, this.#journal);
    this.#line = line;
    return this.#position;
  }
  /** The line with one more move, or the same line where the move has no effect. */
  extend(line, move) {
    const outcome = this.at(line).step(move, this.#journal);
    if (outcome >= BLOCKED) return line;
    const moves = line.moves + (outcome === FREE ? 0 : 1);
    return this.#line = { previous: line, move, outcome, length: line.length + 1, moves };
  }
};
function visit(history, line) {
  if (line === history.line) return history;
  return { line, past: { top: history.line, rest: history.past }, future: void 0 };
}
function undo(history) {
  const { line, past, future } = history;
  return past ? { line: past.top, past: past.rest, future: { top: line, rest: future } } : history;
}
function redo(history) {
  const { line, past, future } = history;
  return future ? { line: future.top, past: { top: line, rest: past }, future: future.rest } : history;
}
function historyOf(playhead, moves) {
  let history = { line: START, past: void 0, future: void 0 };
  for (const move of moves) history = visit(history, playhead.extend(history.line, move));
  return history;
}
var Play = class _Play {
  level;
  #playhead;
  #history;
  constructor(level, moves = []) {
    this.level = level;
    this.#playhead = new Playhead(level);
    this.#history = historyOf(this.#playhead, moves);
  }
  /** Valid until the next call of any method. */
  get position() {
    return this.#playhead.at(this.#history.line);
  }
  /** Every move that took effect, even an action that `moves` does not count. */
  get steps() {
    return movesOf(this.#history.line);
  }
  get moves() {
    return this.#history.line.moves;
  }
  /** The games that were given up by a restart, to which undo leads back. */
  get earlierGames() {
    const games = [];
    for (let { line, past } = this.#history; past; line = past.top, past = past.rest) {
      if (line === START) games.unshift(movesOf(past.top));
    }
    return games;
  }
  get canUndo() {
    return this.#history.past !== void 0;
  }
  get canRedo() {
    return this.#history.future !== void 0;
  }
  step(move) {
    const line = this.#playhead.extend(this.#history.line, move);
    if (!this.#go(visit(this.#history, line)) || !line.previous) return this.position.step(move);
    return line.outcome;
  }
  /** Each of these three returns whether it changed anything. */
  undo() {
    return this.#go(undo(this.#history));
  }
  redo() {
    return this.#go(redo(this.#history));
  }
  restart() {
    return this.#go(visit(this.#history, START));
  }
  clone() {
    const copy2 = new _Play(this.level);
    copy2.#history = this.#history;
    return copy2;
  }
  #go(history) {
    const isChange = history !== this.#history;
    this.#history = history;
    return isChange;
  }
};

// src/features/play/run.ts
var RESULTS = [
  "moved",
  "pushed",
  "saved",
  "blocked",
  "blocked",
  "over"
];
function start(level) {
  return inPlay(new Play(openLevel(level).level));
}
function inPlay(play) {
  return {
    get board() {
      return boardOf(play.position);
    },
    get status() {
      return play.position.status();
    },
    get moves() {
      return play.moves;
    },
    get facts() {
      return play.position.facts();
    },
    get script() {
      return transcribe(play.level, play.steps)?.text ?? "";
    },
    move: (move) => RESULTS[readMoves(play.level, move).map((one) => play.step(one)).at(-1) ?? 0],
    undo: () => play.undo(),
    redo: () => play.redo(),
    clone: () => inPlay(play.clone())
  };
}
function readMoves({ notation }, written) {
  if (typeof written === "number") {
    const columns = notation.kind === "columns" ? notation.columns : 0;
    if (Number.isInteger(written) && written >= 1 && written <= columns) return [written - 1];
    throw new SyntaxError(`there is no column ${written}`);
  }
  const findings = new Findings();
  const script = readScript(String(written), findings);
  const program = script && compileMoves(script, notation, script.alphabet, findings);
  if (!program || findings.faulty) throw findings.toError();
  if (program.length === 0 || program.length > MOST_LISTED_MOVES) {
    throw new SyntaxError(
      `\`move\` takes from 1 to ${MOST_LISTED_MOVES} moves, not ${program.length}`
    );
  }
  return expand(program);
}
export {
  Box,
  CoinsWorld,
  Dozo,
  DozoWorld,
  Item,
  MapGenerationController,
  MapGraph,
  MapNode,
  NodeState,
  Wall,
  analyze,
  convert,
  diff,
  format,
  generate,
  parseLevel,
  parseLevels,
  render,
  replay,
  solve2 as solve,
  start,
  validate
};
