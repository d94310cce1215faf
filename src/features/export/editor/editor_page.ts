import { gridOfRows, pointAt } from "../../../core/grid.ts";
import { DELTAS } from "../../../core/moves.ts";
import { remembering } from "../../../core/remembering.ts";
import { capitalised } from "../../../core/words.ts";
import type { Played } from "../../../engine/moves.ts";
import { showGrid } from "../player/board.ts";
import { button, enable, html, isForControl, showHelp, svg } from "../player/dom.ts";
import { meaningOf } from "../player/input.ts";
import { Canvas } from "./canvas.ts";
import { type Design, floorOf, gameOf, painted, resized, SIDES, solutionOf } from "./design.ts";
import { draftLink, storedDesign, storeDesign } from "./drafts.ts";
import { showFiles, showLink } from "./files.ts";
import { DesignReport } from "./report.ts";

const MOST_UNDOS = 500;

const HELP = [
  "Choose a cell from the palette, and paint with a mouse or a finger. The second mouse button erases. With Fill on, a stroke paints all the like cells that are joined.",
  "With the keys alone, the arrows move the cursor. Type a cell's symbol to paint it, or press Enter for the chosen one, or hold Shift to paint as you move. Delete erases.",
  "U undoes, Y redoes, F turns Fill on and off, and > and < grow and shrink the chosen side. E plays the level, and E again comes back. Your win becomes its solution.",
];

type History = Record<"undo" | "redo", Design[]>;

/** Each draft's undo outlasts a trial of it. */
const historyOfDraft = remembering<string, History>(() => ({ undo: [], redo: [] }));

/** One draft in the editor. It listens to the page until `closed`. */
export class EditorPage {
  readonly element: HTMLElement;
  readonly #id: string;
  readonly #canvas: Canvas;
  readonly #report: DesignReport;
  #design: Design;
  /** The design before the stroke that is being made. */
  #settled: Design;
  readonly #history: History;
  #brush = "#";
  readonly #swatches: Map<string, HTMLElement> = new Map();
  readonly #side: HTMLSelectElement = html(
    "select",
    { "aria-label": "The side to grow or shrink" },
    ...[...SIDES].reverse().map((side) => html("option", {}, side)),
  );
  readonly #size: HTMLElement = html("span", { class: "quiet" });
  readonly #unsaved: HTMLElement = html("p", { class: "warning", role: "alert" });
  readonly #fields = (["title", "author", "note"] as const).map((name) => {
    const input = html("input", {
      "aria-label": capitalised(name),
      placeholder: capitalised(name),
      maxlength: "500",
    });
    input.oninput = () =>
      this.#keep({ [name]: name === "title" ? input.value : input.value || undefined });
    return { name, input };
  });
  readonly #buttons = {
    play: button("Play", () => this.#play("try"), "E"),
    undo: button("Undo", () => this.#go("undo", "redo"), "U"),
    redo: button("Redo", () => this.#go("redo", "undo"), "Y"),
    fill: button("Fill", () => this.#toggleFill(), "F"),
    watch: button("Watch", () => this.#play("watch")),
    longer: button("Longer", () => this.#report.showLonger(this.#design)),
    share: button("Share", () => showLink(this.#design)),
  };

  constructor(id: string, design: Design, closed: AbortSignal) {
    this.#id = id;
    this.#design = this.#settled = design;
    this.#history = historyOfDraft(id);
    this.#canvas = new Canvas({
      cover: (cells, erases) =>
        this.#show(this.#painted(cells, erases ? this.#floor : this.#brush)),
      end: (isKept) => isKept ? this.#commit(this.#design) : this.#show(this.#settled),
    });
    this.#report = new DesignReport(this.#canvas, (solutions) => this.#keep(solutions));
    this.element = this.#layOut();
    addEventListener("keydown", (event) => this.#press(event), { signal: closed });
    // Another tab's edit is taken over as a step that can be undone.
    addEventListener("storage", () => this.#commit(storedDesign(id) ?? this.#design, false), {
      signal: closed,
    });
    closed.addEventListener("abort", () => this.#report.stop());
    this.#choose(this.#brush);
    this.#buttons.fill.ariaPressed = "false";
    this.#show(design, true);
    this.#keep({});
  }

  #layOut(): HTMLElement {
    const game = gameOf(this.#design),
      { play, undo, redo, fill, watch, longer, share } = this.#buttons;
    const [title, ...others] = this.#fields.map(({ input }) => input);
    for (const [symbol, name] of game.palette) {
      const swatch = button("", () => this.#choose(symbol), symbol === " " ? "␣" : symbol);
      const picture = svg("svg", { "aria-hidden": "true" });
      showGrid(picture, game, gridOfRows([symbol]));
      swatch.prepend(picture);
      swatch.title = swatch.ariaLabel = capitalised(name);
      this.#swatches.set(symbol, swatch);
    }
    const row = (...parts: HTMLElement[]): HTMLElement =>
      html("div", { class: "buttons" }, ...parts);
    const help = button("Help", () => showHelp("Drawing a level", HELP));
    play.className = "primary";
    return html(
      "main",
      { class: "editor" },
      html("header", {}, html("a", { class: "button", href: "#" }, "Levels"), title, play),
      this.#canvas.element,
      html(
        "aside",
        {},
        this.#report.status,
        html("div", { class: "buttons palette" }, ...this.#swatches.values()),
        row(undo, redo, fill, help),
        row(
          this.#side,
          button("Grow", () => this.#resize(true), ">"),
          button("Shrink", () => this.#resize(false), "<"),
          this.#size,
        ),
        row(watch, longer, button("Files", () => showFiles(this.#design)), share),
        this.#unsaved,
        this.#report.details,
        ...others,
      ),
    );
  }

  get #floor(): string {
    return floorOf(gameOf(this.#design));
  }

  get #solution(): Played | undefined {
    return this.#report.level && solutionOf(this.#design, this.#report.level);
  }

  #press(event: KeyboardEvent): void {
    if (isForControl(event) || event.altKey && !event.getModifierState("AltGraph")) return;
    const { key, shiftKey } = event, meaning = meaningOf(event), canvas = this.#canvas;
    const paint = (symbol: string): void => this.#commit(this.#painted([canvas.cell], symbol));
    if (meaning === "undo" && key !== "Backspace") this.#go("undo", "redo");
    else if (meaning === "redo") this.#go("redo", "undo");
    else if (event.metaKey || event.ctrlKey && !event.altKey) return;
    else if (this.#swatches.has(key.toUpperCase())) paint(this.#choose(key.toUpperCase()));
    else if (typeof meaning === "number") {
      const { x, y } = pointAt(canvas.cell, this.#design.rows[0].length);
      canvas.moveTo({ x: x + DELTAS[meaning].x, y: y + DELTAS[meaning].y });
      canvas.element.focus();
      if (shiftKey) paint(this.#brush);
    } else if (key === "Enter" || key === " ") paint(this.#brush);
    else if (key === "Delete" || key === "Backspace") paint(this.#floor);
    else if (key === ">" || key === "<") this.#resize(key === ">");
    else if (key.toLowerCase() === "f") this.#toggleFill();
    else if (meaning === "edit") this.#play("try");
    else if (meaning === "menu") location.hash = "";
    else return;
    event.preventDefault();
  }

  #choose(symbol: string): string {
    for (const [own, swatch] of this.#swatches) swatch.ariaPressed = String(own === symbol);
    return this.#brush = symbol;
  }

  #toggleFill(): void {
    this.#buttons.fill.ariaPressed = String(this.#buttons.fill.ariaPressed !== "true");
  }

  #painted(cells: number[], symbol: string): Design {
    return painted(this.#design, cells, symbol, this.#buttons.fill.ariaPressed === "true");
  }

  #resize(grows: boolean): void {
    this.#commit(resized(this.#design, this.#side.value as typeof SIDES[number], grows));
  }

  #play(mode: "try" | "watch"): void {
    if (mode === "try" ? this.#report.level : this.#solution) {
      location.hash = draftLink(this.#id, mode);
    }
  }

  /** Makes a design one step of the history. */
  #commit(design: Design, isOwn = true): void {
    if (!isSameBoard(design, this.#settled)) {
      if (this.#history.undo.push(this.#settled) > MOST_UNDOS) this.#history.undo.shift();
      this.#history.redo.length = 0;
    }
    this.#show(this.#settled = design);
    if (isOwn) this.#keep({});
  }

  /** Only the board goes back. A title or a solution that came later stays. */
  #go(from: "undo" | "redo", to: "undo" | "redo"): void {
    const { rows } = this.#history[from].pop() ?? {};
    if (!rows) return;
    this.#history[to].push(this.#settled);
    this.#show(this.#settled = { ...this.#design, rows });
    this.#keep({});
  }

  /** Stores the design, with some changes that are not to its board. */
  #keep(changes: Partial<Design>): void {
    this.#design = { ...this.#design, ...changes };
    this.#settled = { ...this.#settled, ...changes };
    this.#unsaved.textContent = storeDesign(this.#id, this.#settled)
      ? ""
      : "The browser's storage is full or refused, so this draft ends with the page. Keep it through Files.";
    this.#enableButtons();
  }

  #show(design: Design, isNew = !isSameBoard(design, this.#design)): void {
    this.#design = design;
    for (const { name, input } of this.#fields) input.value = design[name] ?? "";
    if (isNew) {
      this.#size.textContent = `${design.rows[0].length} by ${design.rows.length}`;
      this.#canvas.show(design);
      this.#report.update(design);
    }
    this.#enableButtons();
  }

  #enableButtons(): void {
    const { play, undo, redo, watch, longer, share } = this.#buttons;
    for (const one of [play, longer, share]) enable(one, this.#report.level !== undefined);
    enable(watch, this.#solution !== undefined);
    enable(undo, this.#history.undo.length > 0);
    enable(redo, this.#history.redo.length > 0);
  }
}

function isSameBoard(a: Design, b: Design): boolean {
  return a.rows.join("\n") === b.rows.join("\n");
}
