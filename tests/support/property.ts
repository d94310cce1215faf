import * as fc from "fast-check";

export { fc };

/** A seeded property test, so that a failure is the same on every run. */
export function forAll(arbitraries, check, runs = 300) {
  fc.assert(fc.property(...arbitraries, (...values) => void check(...values)), {
    seed: 2026,
    numRuns: runs,
  });
}

/** Rows of `cells` with one `@`, inside a ring of walls unless `walled` is false. */
export function boards(cells: string, maxWidth: number, maxHeight: number, walled = true) {
  return fc.tuple(fc.integer({ min: 2, max: maxWidth }), fc.integer({ min: 1, max: maxHeight }))
    .chain(([width, height]) => {
      const size = width * height;
      const inside = fc.array(fc.constantFrom(...cells), { minLength: size, maxLength: size });
      return fc.tuple(inside, fc.nat(size - 1)).map(([drawn, player]) => {
        const text = drawn.with(player, "@").join("");
        const rows = text.match(new RegExp(`.{${width}}`, "g"));
        const wall = "#".repeat(width + 2);
        return walled ? [wall, ...rows.map((row) => `#${row}#`), wall] : rows;
      });
    });
}

export function words(letters: string, maxLength: number) {
  return fc.array(fc.constantFrom(...letters), { maxLength, size: "max" }).map((all) =>
    all.join("")
  );
}

export function forAllAsync(arbitraries, check, runs = 300) {
  return fc.assert(
    fc.asyncProperty(...arbitraries, async (...values) => void await check(...values)),
    { seed: 2026, numRuns: runs },
  );
}

/** Closed Sokoban boards with a player, and up to `most` boxes and as many goals. */
export function warehouses(maxWidth: number, maxHeight: number, most: number) {
  return fc.tuple(
    boards("    #", maxWidth, maxHeight),
    fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: most }),
  )
    .map(([rows, pairs]) => {
      const cells = [...rows.join("")];
      const pick = (symbols, number) => {
        const free = [...cells.keys()].filter((i) => symbols.includes(cells[i]));
        return free[number % free.length];
      };
      for (const [boxNumber, goalNumber] of pairs) {
        const [box, goal] = [pick(" .", boxNumber), pick(" $@", goalNumber)];
        if (box === undefined) break;
        cells[box] = cells[box] === "." ? "*" : "$";
        cells[goal] = { " ": ".", "$": "*", "@": "+" }[cells[goal]];
      }
      return cells.join("").match(new RegExp(`.{${rows[0].length}}`, "g"));
    })
    .filter((rows) => /[$*]/.test(rows.join("")));
}
