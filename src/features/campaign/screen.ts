import type { Size } from "../../core/grid.ts";
import { DELTAS, LEFT, RIGHT } from "../../core/moves.ts";
import { clamp } from "../../core/numbers.ts";
import { counted } from "../../core/words.ts";
import { centred, type Row, span, spread, STYLES } from "../../terminal/frame.ts";
import { directionOf, isConfirm, isQuit } from "../../terminal/keys.ts";
import { helpPage, type Notice, noticeRows, type Screen } from "../../terminal/screen.ts";
import { COLUMNS } from "./map_graph.ts";
import { legendRow, MAP_WIDTH, mapRows, ROWS_PER_LAYER } from "./map_view.ts";
import { describeNode, isDuel, type Overview, summaryOf } from "./overview.ts";

export interface MapState {
  readonly overview: Overview;
  /** An index into the overview's choices. */
  readonly cursor: number;
  /** How many layers the player has scrolled up. */
  readonly scroll: number;
  readonly notice?: Notice;
  /** While an encounter is being made, only quitting works. */
  readonly waiting?: boolean;
  readonly helping?: boolean;
  readonly exit?: "quit" | "onward";
}

const GOAL = "Win an encounter in each row, from the bottom of the map to the top. " +
  "Once you enter one, you must win it to go on. You can try it again and again. " +
  "A win earns 1 to 3 stars by its difficulty, and one more unless it is over par.";
const HELP_KEYS = [
  ["left, right", "choose the next encounter"],
  ["up, down", "scroll the map"],
  ["enter, space", "enter the chosen encounter"],
  ["q, escape", "save and quit"],
];

export const mapScreen: Screen<MapState> = {
  isDone: ({ exit }) => exit !== undefined,

  press(state, key) {
    const { choices, nodes, current } = state.overview;
    if (state.helping) return { ...state, helping: false };
    if (isQuit(key)) return { ...state, exit: "quit" };
    if (state.waiting) return state;
    if (key === "?") return { ...state, helping: true };
    if (isConfirm(key)) return { ...state, exit: "onward" };
    const direction = directionOf(key);
    if (direction === undefined) return state;
    if (direction === LEFT || direction === RIGHT) {
      const cursor = clamp(state.cursor + DELTAS[direction].x, 0, choices.length - 1);
      return { ...state, cursor, scroll: 0, notice: undefined };
    }
    const layer = nodes.find(({ id }) => id === current)?.layer ?? 1;
    const layersAbove = nodes[nodes.length - 1].layer - layer;
    return { ...state, scroll: clamp(state.scroll - DELTAS[direction].y, -layer, layersAbove) };
  },

  view({ overview, cursor, scroll, notice, helping }, { width, ascii }) {
    const title = [span(` Campaign ${overview.seed}`, STYLES.title)];
    const top = [spread(title, [span(`${counted(overview.stars, "star")} `)], width)];
    if (helping) return helpPage(top, { goal: GOAL, legend: [] }, HELP_KEYS);
    const selected = overview.nodes.find(({ id }) => id === overview.choices[cursor]);
    if (!selected) {
      const lines = summaryOf(overview);
      const rows = lines.map((text, i) => [span(text, i === lines.length - 1 ? STYLES.good : {})]);
      const keys = [["enter", "finish"]];
      return { top, body: ({ height }) => rows.slice(-height), bottom: [], keys };
    }
    const keys = [["up, down", "scroll"], ["enter", "play"], ["?", "help"], ["q", "quit"]];
    if (overview.choices.length > 1) keys.unshift(["left, right", "choose"]);
    const text = describeNode(selected) + (isDuel(selected) ? ". You can force a win." : "");
    const body = ({ height }: Size): Row[] => {
      const rows = mapRows(overview, ascii, selected.id);
      const focus = rows.length - 1 - (selected.layer - 1 + scroll) * ROWS_PER_LAYER;
      const first = clamp(focus - (2 * height / 3 | 0), 0, rows.length - height);
      // In a narrow window, the map slides to keep the selection in it.
      const left = Math.max(0, Math.round((MAP_WIDTH - width) * selected.column / (COLUMNS - 1)));
      return rows.slice(first, first + height).map((row) => withoutFirst(row, left));
    };
    const said = noticeRows(notice ?? { tone: "plain", text }, width);
    return { top, body, bottom: [centred(legendRow(), width), ...said], keys };
  },
};

/** Cuts columns off the left of a row. Each of the map's characters is one column wide. */
function withoutFirst(row: Row, columns: number): Row {
  return row.map((part) => {
    const text = part.text.slice(Math.max(0, columns));
    columns -= part.text.length;
    return { ...part, text };
  });
}
