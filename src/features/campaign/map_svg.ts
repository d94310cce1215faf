import type { Point } from "../../core/grid.ts";
import { capitalised } from "../../core/words.ts";
import { element, escapeXml } from "../../formats/xml.ts";
import { svgCard } from "../../report/svg.ts";
import { COLUMNS, type NodeState } from "./map_graph.ts";
import { drawnNodes, type NodeView, type Overview, starsFor } from "./overview.ts";

const STEP = { x: 108, y: 76 };
const NODE = { width: 92, height: 42 };

/** The outline and the mark tell the states apart without colour. */
const LOOKS: Readonly<
  Record<NodeState, { mark: string; text: string; shape: Record<string, string | number> }>
> = {
  CURRENT: {
    mark: "▶ ",
    text: "#22263a",
    shape: { fill: "#f5c142", stroke: "#fff", "stroke-width": 4 },
  },
  AVAILABLE: {
    mark: "",
    text: "#fff",
    shape: { fill: "#2f62c4", stroke: "#fff", "stroke-width": 2 },
  },
  LOCKED: {
    mark: "",
    text: "#a3a9c6",
    shape: { fill: "#2c3149", stroke: "#6b7194", "stroke-dasharray": "4 3" },
  },
  COMPLETED: { mark: "✓ ", text: "#fff", shape: { fill: "#2c7a4b" } },
};

export function mapSvg(overview: Overview): string {
  const nodes = drawnNodes(overview);
  const layers = nodes[nodes.length - 1].layer;
  const centreOf = ({ column, layer }: NodeView): Point => ({
    x: (column + 0.5) * STEP.x,
    y: (layers - layer + 0.5) * STEP.y,
  });
  const edges = nodes.flatMap((from) =>
    nodes.filter(({ id }) => from.next.includes(id)).map((to) => {
      const [a, b] = [centreOf(from), centreOf(to)];
      const taken = from.state === "COMPLETED" && to.state !== "LOCKED";
      const d = `M${a.x} ${a.y - NODE.height / 2}L${b.x} ${b.y + NODE.height / 2}`;
      const stroke = taken ? "#6fd696" : "#6b7194";
      return element("path", { d, stroke, "stroke-width": taken ? 4 : 2 });
    })
  );
  const boxes = nodes.map((node) => {
    const { x, y } = centreOf(node);
    const { mark, text, shape } = LOOKS[node.state];
    const label = (dy: number, words: string): string =>
      element("text", { x, y: y + dy, fill: text, "font-size": 13 }, escapeXml(words));
    const corner = { x: x - NODE.width / 2, y: y - NODE.height / 2 };
    return element("rect", { ...corner, ...NODE, rx: 10, ...shape }) +
      label(-3, mark + capitalised(node.game)) +
      label(13, `${node.id} ${"★".repeat(starsFor(node.difficulty))}`);
  });
  const size = { width: COLUMNS * STEP.x, height: layers * STEP.y };
  return svgCard(size, [...edges, ...boxes].join("\n"), `Campaign ${overview.seed}`);
}
