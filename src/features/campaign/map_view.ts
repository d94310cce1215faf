import { capitalised } from "../../core/words.ts";
import { gap, type Row, span, type Style, STYLES, widthOf } from "../../terminal/frame.ts";
import { COLUMNS, type NodeState } from "./map_graph.ts";
import { drawnNodes, isDuel, type NodeView, type Overview, starsFor } from "./overview.ts";

const COLUMN_WIDTH = 15;
export const MAP_WIDTH = COLUMNS * COLUMN_WIDTH;
export const ROWS_PER_LAYER = 3;

/** The brackets tell the states apart without colour. */
const MARKS: Readonly<Record<NodeState, { open: string; close: string; style: Style }>> = {
  CURRENT: { open: ">", close: "<", style: { ...STYLES.warning, bold: true } },
  AVAILABLE: { open: "[", close: "]", style: STYLES.key },
  LOCKED: { open: "(", close: ")", style: STYLES.quiet },
  COMPLETED: { open: "=", close: "=", style: STYLES.good },
};

const [WEST, NORTH, EAST, SOUTH] = [1, 2, 4, 8];
/** Indexed by the sides that a character's lines touch: `WEST | NORTH` is `╯`. */
const UNICODE_LINES = " ─│╯──╰┴│╮│┤╭┬├┼";
const ASCII_LINES = " -|'--'+|.|+.+++";

export function legendRow(): Row {
  const states = Object.entries(MARKS)
    .map(([state, { open, close, style }]) =>
      span(`${open}${state.toLowerCase()}${close}  `, style)
    );
  return [...states, span("* easy  ** medium  *** hard", STYLES.quiet)];
}

/** The map from its last layer down to its start. */
export function mapRows(overview: Overview, ascii: boolean, selected?: string): Row[] {
  const layers = [...Map.groupBy(drawnNodes(overview), ({ layer }) => layer).values()];
  return layers.flatMap((layer, i) => {
    const edges = i + 1 < layers.length
      ? edgeRows(layer, layers[i + 1], ascii ? ASCII_LINES : UNICODE_LINES)
      : [];
    return [labelRow(layer, selected), ...edges];
  }).reverse();
}

function centreOf({ column }: NodeView): number {
  return column * COLUMN_WIDTH + (COLUMN_WIDTH >> 1);
}

function labelRow(layer: readonly NodeView[], selected: string | undefined): Row {
  return layer.reduce((row: Row, node) => {
    const { open, close, style } = MARKS[node.state];
    const game = isDuel(node) ? "Duel" : capitalised(node.game);
    const label = `${open}${node.id} ${game}${"*".repeat(starsFor(node.difficulty))}${close}`;
    const before = centreOf(node) - (label.length >> 1) - widthOf(row);
    return [...row, gap(before), span(label, { ...style, inverse: node.id === selected })];
  }, []);
}

/**
 * The two rows of lines above a layer, the lower first. An edge that shifts leaves and arrives
 * beside the centre, so that no two edges share a line, except those of a node alone in its layer.
 */
function edgeRows(below: readonly NodeView[], above: readonly NodeView[], lines: string): Row[] {
  const [lower, upper] = [0, 1].map(() => new Uint8Array(MAP_WIDTH));
  const taken = new Uint8Array(MAP_WIDTH);
  const offset = below.length === 1 || above.length === 1 ? 0 : 3;
  for (const from of below) {
    for (const to of above.filter(({ id }) => from.next.includes(id))) {
      const side = Math.sign(to.column - from.column);
      const [start, end] = [centreOf(from) + side * offset, centreOf(to) - side * offset];
      lower[start] |= SOUTH;
      lower[end] |= NORTH;
      upper[end] |= NORTH | SOUTH;
      const [left, right] = [Math.min(start, end), Math.max(start, end)];
      for (let x = left; x < right; x++) {
        lower[x] |= EAST;
        lower[x + 1] |= WEST;
      }
      if (from.state === "COMPLETED" && to.state !== "LOCKED") taken.fill(1, left, right + 1);
    }
  }
  return [lower, upper].map((sides) =>
    Array.from(sides, (bits, x) => span(lines[bits], taken[x] ? STYLES.good : STYLES.quiet))
  );
}
