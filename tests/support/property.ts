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
