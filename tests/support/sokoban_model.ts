// Sokoban at its plainest, with sets of cells, to test the engine and the solver against.
import { stateGraph } from "./state_graph.ts";

const STEPS = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };

function read(rows: string[]) {
  const width = rows[0].length;
  const text = rows.join("");
  const where = (symbols) => [...text].flatMap((cell, i) => symbols.includes(cell) ? [i] : []);
  const step = (letter) => STEPS[letter][0] + width * STEPS[letter][1];
  return { width, text, step, goals: where(".*+"), boxes: where("$*"), player: where("@+")[0] };
}

/** The state after a step, or nothing if it is blocked. */
function after(text, { player, boxes }, step) {
  const [next, beyond] = [player + step, player + 2 * step];
  if (text[next] === "#") return undefined;
  if (!boxes.includes(next)) return { player: next, boxes, pushed: false };
  if (text[beyond] === "#" || boxes.includes(beyond)) return undefined;
  return { player: next, boxes: boxes.map((box) => box === next ? beyond : box), pushed: true };
}

export function playSokoban(rows: string[], letters: string) {
  const { width, text, step, goals, ...start } = read(rows);
  let state = start;
  const counts = { moves: 0, pushes: 0, blocked: 0, unplayed: 0 };
  const remaining = () => state.boxes.filter((box) => !goals.includes(box)).length;
  const isSolved = () => counts.pushes > 0 && remaining() === 0;
  for (const letter of letters.toLowerCase()) {
    const next = isSolved() ? undefined : after(text, state, step(letter));
    counts[isSolved() ? "unplayed" : next ? "moves" : "blocked"]++;
    if (next?.pushed) counts.pushes++;
    state = next ?? state;
  }
  const cells = [...text].map((cell, i) =>
    cell === "#"
      ? cell
      : (i === state.player ? "@+" : state.boxes.includes(i) ? "$*" : " .")[+goals.includes(i)]
  );
  const board = rows.map((_, y) => cells.slice(y * width, (y + 1) * width).join("").trimEnd());
  return { ...counts, remaining: remaining(), status: isSolved() ? "solved" : "unsolved", board };
}

/** The fewest moves or pushes that put every box on a goal, or `Infinity`. */
export function fewestSokoban(rows: string[], metric: string, only?: number[]) {
  const { text, step, goals, player, boxes } = read(rows);
  const seen = new Set();
  for (
    let cost = 0, layer = [{ player, boxes: only ?? boxes, pushed: false }];
    layer.length > 0;
    cost++
  ) {
    const later = [];
    for (const state of layer) {
      if (state.pushed && state.boxes.every((box) => goals.includes(box))) return cost;
      const key = `${state.player} ${state.boxes.toSorted()}`;
      if (seen.has(key)) continue;
      seen.add(key);
      for (const next of Object.keys(STEPS).map((letter) => after(text, state, step(letter)))) {
        if (next) (next.pushed || metric === "moves" ? later : layer).push(next);
      }
    }
    layer = later;
  }
  return Infinity;
}

export function sokobanGraph(rows: string[], most: number) {
  const { text, step, goals, player, boxes } = read(rows);
  return stateGraph({ player, boxes }, {
    keyOf: (state) => `${state.player} ${state.boxes.toSorted()}`,
    stepsFrom: (from) =>
      Object.keys(STEPS).flatMap((letter) => after(text, from, step(letter)) ?? [])
        .map((state) => ({ state, pushed: state.pushed })),
    isSolved: (state) => state.boxes.every((box) => goals.includes(box)),
  }, most);
}

/** A random room whose boxes were pulled off its goals, so that it has a solution. */
export function pulledLevel(random, width: number, height: number, count: number) {
  const wall = "#".repeat(width + 2);
  const inside = () => Array.from({ length: width }, () => random.pick([..."    #"])).join("");
  const cells = [
    ...[wall, ...Array.from({ length: height }, () => `#${inside()}#`), wall].join(""),
  ];
  let [player, ...goals] = random.shuffled([...cells.keys()].filter((i) => cells[i] === " ")).slice(
    0,
    count + 1,
  );
  let boxes = goals;
  for (let i = 0; i < 300; i++) {
    const step = random.pick([-1, 1, -wall.length, wall.length]);
    if (cells[player + step] === "#" || boxes.includes(player + step)) continue;
    if (random.below(2)) boxes = boxes.map((box) => box === player - step ? player : box);
    player += step;
  }
  if (boxes.every((box) => goals.includes(box))) return pulledLevel(random, width, height, count);
  const drawn = cells.map((cell, i) =>
    cell === "#"
      ? cell
      : (i === player ? "@+" : boxes.includes(i) ? "$*" : " .")[+goals.includes(i)]
  );
  return drawn.join("").match(new RegExp(`.{${wall.length}}`, "g"));
}
