import type { Grid, Point } from "../../../core/grid.ts";
import { DELTAS, DIRECTIONS, type Move } from "../../../core/moves.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Game } from "../../../games/game.ts";
import { boardOf, gridOf, playerIn, type Position } from "../../../games/position.ts";
import { CELL } from "../../../games/svg_theme.ts";
import { followPieces, type Track } from "../../../report/storyboard.ts";
import { drawGrid, shiftTo } from "../../../report/svg.ts";
import { html, svg } from "./dom.ts";
import type { Entry } from "./entry.ts";

/** In pixels. A board whose cells would be smaller is seen through a window that follows the player. */
const SMALLEST_CELL = 11;
const WINDOWED_CELL = 18;
const LARGEST_CELL = 84;
const ARROW =
  '<path d="M11 20h17m-7-8l8 8-8 8" fill="none" stroke-linecap="round" stroke-linejoin="round"';

/** The board as SVG. Each piece is one element for the whole game, so that CSS can move it. */
export class Board {
  readonly element: HTMLElement;
  readonly #entry: Entry;
  readonly #picture: SVGSVGElement;
  readonly #overlay: SVGGElement = svg("g");
  readonly #hint: SVGGElement = svg("g", { class: "arrow" });
  readonly #pieces: SVGGElement[];
  #player: Point = { x: 0, y: 0 };
  #showsWhole = false;

  constructor(entry: Entry, closed: AbortSignal) {
    const { level, themes: { svgTheme } } = this.#entry = entry;
    const start = level.start();
    const tracks = this.#tracksAfter([]);
    this.#pieces = tracks.map(({ piece }) => {
      const element = svg("g", { class: "piece" }, `<g>${svgTheme.draw(piece, start)}</g>`);
      element.classList.toggle("player", piece === svgTheme.player);
      return element;
    });
    this.#picture = svg("svg", { role: "img" }, svgTheme.backdrop(gridOf(start)));
    const players = this.#pieces.filter(({ classList }) => classList.contains("player"));
    // Adding the player again moves him to the end, so that he is drawn over the other pieces.
    this.#picture.append(this.#overlay, ...this.#pieces, ...players, this.#hint);
    this.element = html("div", { class: "board", tabindex: "-1" }, this.#picture);
    const observer = new ResizeObserver(() => this.#frame());
    observer.observe(this.element);
    closed.addEventListener("abort", () => observer.disconnect());
  }

  /** `position` is where `steps` lead. */
  show(steps: readonly Move[], position: Position): void {
    this.#tracksAfter(steps).forEach(({ start, slides, vanishes }, i) => {
      const { x, y } = slides.at(-1) ?? start;
      this.#pieces[i].style.transform = `translate(${x * CELL}px, ${y * CELL}px)`;
      this.#pieces[i].classList.toggle("gone", vanishes !== undefined);
    });
    this.#overlay.innerHTML = this.#entry.themes.svgTheme.overlay?.(position) ?? "";
    const rows = boardOf(position).join("\n");
    this.#picture.setAttribute("aria-label", `The board, row by row:\n${rows}`);
    this.#player = playerIn(position) ?? this.#player;
    this.#hint.replaceChildren();
    this.#frame();
  }

  /** Switches a large board between its window and the whole of it. */
  toggleWhole(): void {
    this.#showsWhole = !this.#showsWhole;
    this.#frame();
  }

  /** Draws an arrow on the cell that a step leads to. */
  pointOut(move: Move): void {
    if (move >= DIRECTIONS.length) return;
    const [x, y] = [this.#player.x + DELTAS[move].x, this.#player.y + DELTAS[move].y];
    this.#hint.setAttribute("transform", `${shiftTo({ x, y })}rotate(${90 * move + 180} 20 20)`);
    this.#hint.innerHTML =
      `${ARROW} stroke="#fff" stroke-width="9"/>${ARROW} stroke="#22263a" stroke-width="4"/>`;
  }

  cellAt(point: Point): Point {
    return cellUnder(this.#picture, point);
  }

  #tracksAfter(steps: readonly Move[]): Track[] {
    const { level, themes: { svgTheme, terminalTheme } } = this.#entry;
    const position = level.start();
    return followPieces(position, steps, svgTheme, terminalTheme.scene(position).focus);
  }

  #frame(): void {
    const { width, height } = this.#entry.level.grid;
    const { clientWidth, clientHeight } = this.element;
    const isLarge = Math.min(clientWidth / width, clientHeight / height) < SMALLEST_CELL;
    this.element.classList.toggle("large", isLarge);
    const span = (cells: number, pixels: number, focus: number): [first: number, count: number] => {
      const count = isLarge && !this.#showsWhole
        ? clamp(Math.floor(pixels / WINDOWED_CELL), 1, cells)
        : cells;
      return [clamp(focus - (count >> 1), 0, cells - count), count];
    };
    const [left, across] = span(width, clientWidth, this.#player.x);
    const [top, down] = span(height, clientHeight, this.#player.y);
    const viewBox = [left, top, across, down].map((cells) => cells * CELL);
    this.#picture.setAttribute("viewBox", viewBox.join(" "));
    this.#picture.style.maxWidth = `${across * LARGEST_CELL}px`;
    this.#picture.style.maxHeight = `${down * LARGEST_CELL}px`;
  }
}

/** The cell of a picture that is under a point of the window. It may be off the board. */
export function cellUnder(picture: SVGSVGElement, { x, y }: Point): Point {
  const point = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM()?.inverse());
  return { x: Math.floor(point.x / CELL), y: Math.floor(point.y / CELL) };
}

/** Draws a board that need not be a level. The page holds the patterns. */
export function showGrid(picture: SVGElement, game: Game, grid: Grid): void {
  const { width, height, body } = drawGrid(game, grid);
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.innerHTML = body;
}
