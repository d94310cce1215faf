// The board of the editor: it draws a design with its marks and its cursor, and tells of strokes.

import {
  gridOfRows,
  indexOf,
  isInside,
  type Point,
  pointAt,
  pointText,
  type Size,
} from "../../../core/grid.ts";
import { clamp } from "../../../core/numbers.ts";
import { CELL } from "../../../games/svg_theme.ts";
import { shiftTo } from "../../../report/svg.ts";
import { cellUnder, showGrid } from "../player/board.ts";
import { html, svg } from "../player/dom.ts";
import { keepTouches } from "../player/input.ts";
import { type Design, gameOf } from "./design.ts";

/** A frame around a cell, perhaps with a number in it. The kind is its class in the styles. */
export interface CellMark extends Point {
  readonly kind: "error" | "warning" | "longer";
  readonly label?: number;
}

/** `erases` is for the second button of a mouse. `end` is told whether the stroke counts. */
export interface Stroke {
  cover(cells: number[], erases: boolean): void;
  end(isKept: boolean): void;
}

/** In pixels. */
const LARGEST_CELL = 64;

export class Canvas {
  readonly element: HTMLElement;
  #cursor: Point = { x: 1, y: 1 };
  #size: Size = { width: 1, height: 1 };
  #isStroking = false;
  readonly #picture: SVGSVGElement = svg("svg", { role: "img" });
  readonly #marks: SVGGElement = svg("g");
  readonly #frame: SVGElement = svg("rect", {
    class: "cursor",
    width: `${CELL}`,
    height: `${CELL}`,
  });

  constructor(stroke: Stroke) {
    const element = this.element = html("div", {
      class: "board",
      tabindex: "0",
      role: "application",
    }, this.#picture);
    const cover = (event: PointerEvent, isFirst: boolean): void => {
      const to = cellUnder(this.#picture, event), from = isFirst ? to : this.#cursor;
      const points = between(from, to).filter(({ x, y }) => isInside(this.#size, x, y));
      if (points.length > 0) {
        stroke.cover(points.map((point) => indexOf(this.#size, point)), event.buttons === 2);
      }
      this.moveTo(to);
    };
    const end = (isKept: boolean): void => {
      if (this.#isStroking) stroke.end(isKept);
      this.#isStroking = false;
    };
    element.onpointerdown = (event) => {
      // A second finger means a pinch, and not paint.
      if (!event.isPrimary) return end(false);
      element.setPointerCapture(event.pointerId);
      element.classList.remove("typing");
      this.#isStroking = true;
      cover(event, true);
    };
    element.onpointermove = (event) => this.#isStroking && event.isPrimary && cover(event, false);
    element.onpointerup = () => end(true);
    element.onpointercancel = () => end(false);
    element.oncontextmenu = (event) => event.preventDefault();
    element.onkeydown = () => element.classList.add("typing");
    keepTouches(element);
  }

  /** The cell that the keys paint. */
  get cell(): number {
    const { width, height } = this.#size;
    return clamp(this.#cursor.y, 0, height - 1) * width + clamp(this.#cursor.x, 0, width - 1);
  }

  moveTo(point: Point): void {
    this.#cursor = point;
    const shown = pointAt(this.cell, this.#size.width);
    this.#frame.setAttribute("transform", shiftTo(shown));
    this.element.ariaLabel = `The board. The cursor is at ${pointText(shown)}.`;
  }

  show(design: Design): void {
    const grid = gridOfRows(design.rows), [width, height] = [grid.width * CELL, grid.height * CELL];
    const picture = this.#picture;
    this.#size = grid;
    showGrid(picture, gameOf(design), grid);
    const lines = design.rows.map((_, y) => `M0 ${y * CELL}h${width}`).join("") +
      Array.from(design.rows[0], (_, x) => `M${x * CELL} 0v${height}`).join("");
    picture.prepend(svg("rect", { class: "outside", width: `${width}`, height: `${height}` }));
    picture.append(svg("path", { class: "lines", d: lines }), this.#marks, this.#frame);
    picture.ariaLabel = `The board, row by row:\n${design.rows.join("\n")}`;
    picture.style.maxWidth = `${grid.width * LARGEST_CELL}px`;
    picture.style.maxHeight = `${grid.height * LARGEST_CELL}px`;
    this.moveTo(this.#cursor);
  }

  mark(marks: readonly CellMark[]): void {
    this.#marks.innerHTML = marks.map(({ x, y, kind, label = "" }) =>
      `<g class="mark ${kind}" transform="${shiftTo({ x, y })}">` +
      `<rect x="2" y="2" width="36" height="36" rx="6"/><text x="20" y="26">${label}</text></g>`
    ).join("");
  }
}

/** The cells of a straight line, so that a quick stroke leaves no gaps. */
function between(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + (to.x - from.x) * step / steps),
    y: Math.round(from.y + (to.y - from.y) * step / steps),
  }));
}
