import { stateGraph } from "./state_graph.ts";

/** The rules of Dozo as plainly as they can be written. A board is an array of row strings. */

const STEPS = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };

function groupAt(cells, x, y, group = new Set<string>(), colour = cells[y][x]) {
  if (cells[y]?.[x] !== colour || group.has(`${x},${y}`)) return group;
  group.add(`${x},${y}`);
  for (const [dx, dy] of Object.values(STEPS)) groupAt(cells, x + dx, y + dy, group, colour);
  return group;
}

export function settle(rows: string[]) {
  const cells = rows.map((row) => [...row]);
  return cells.map((row, y) =>
    row.map((cell, x) => {
      const size = { R: 3, B: 4 }[cell];
      return size && groupAt(cells, x, y).size >= size ? "." : cell;
    }).join("")
  );
}

export function boxCount(rows: string[]) {
  return rows.join("").replace(/[^RB]/g, "").length;
}

/** Returns nothing for a blocked move. */
export function move(rows: string[], letter: string) {
  const [dx, dy] = STEPS[letter];
  const cells = rows.map((row) => [...row]);
  const y = rows.findIndex((row) => row.includes("@"));
  const x = rows[y].indexOf("@");
  const at = (n) => cells[y + n * dy][x + n * dx];
  let boxes = 0;
  while ("RB".includes(at(boxes + 1))) boxes++;
  const line = Array.from({ length: boxes }, (_, i) => at(i + 1));
  if (at(boxes + 1) !== "." || new Set(line).size > 1) return undefined;
  [".", "@", ...line].forEach((cell, n) => cells[y + n * dy][x + n * dx] = cell);
  const moved = cells.map((row) => row.join(""));
  return { rows: boxes > 0 ? settle(moved) : moved, pushed: boxes > 0 };
}

export function playModel(start: string[], letters: string) {
  let board = settle(start);
  const counts = { moves: 0, pushes: 0, blocked: 0, unplayed: 0 };
  for (const letter of letters.toLowerCase()) {
    const next = boxCount(board) > 0 && move(board, letter);
    if (!next) {
      counts[next === false ? "unplayed" : "blocked"]++;
      continue;
    }
    board = next.rows;
    counts.moves++;
    counts.pushes += Number(next.pushed);
  }
  const remaining = boxCount(board);
  const status = remaining === 0 ? "solved" : "unsolved";
  return { board, ...counts, remaining, cleared: boxCount(start) - remaining, status };
}

/** Visits every position, cheapest first. Returns the cost of a solution and the fewest boxes. */
export function searchModel(start: string[], metric: "moves" | "pushes") {
  const seen = new Set<string>();
  let fewestBoxes = Infinity;
  for (let layer = [settle(start)], cost = 0; layer.length > 0; cost++) {
    const next = [];
    for (const rows of layer) {
      if (seen.has(rows.join(""))) continue;
      seen.add(rows.join(""));
      fewestBoxes = Math.min(fewestBoxes, boxCount(rows));
      if (fewestBoxes === 0) return { cost, fewestBoxes };
      for (const letter of "lurd") {
        const moved = move(rows, letter);
        if (moved) (metric === "moves" || moved.pushed ? next : layer).push(moved.rows);
      }
    }
    layer = next;
  }
  return { cost: undefined, fewestBoxes };
}

export function dozoGraph(start: string[], most: number) {
  return stateGraph(settle(start), {
    keyOf: (rows) => rows.join(""),
    stepsFrom: (from) =>
      [..."lurd"].flatMap((letter) => move(from, letter) ?? []).map(({ rows, pushed }) => ({
        state: rows,
        pushed,
      })),
    isSolved: (rows) => boxCount(rows) === 0,
  }, most);
}

/** A walled room with the pieces strewn about it. */
export function randomRows(random, width: number, height: number, pieces: string) {
  const cells = random.shuffled([...pieces.padEnd(width * height, ".")]).join("");
  const wall = "#".repeat(width + 2);
  return [wall, ...cells.match(new RegExp(`.{${width}}`, "g")).map((row) => `#${row}#`), wall];
}
