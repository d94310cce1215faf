// What the editor says of a design: its findings at once, and then whatever the searches find.

import { errorsFirst } from "../../../core/finding.ts";
import { indexOf } from "../../../core/grid.ts";
import { capitalised, counted } from "../../../core/words.ts";
import { bestAmong } from "../../../engine/moves.ts";
import type { Level } from "../../../games/game.ts";
import { verdictText } from "../../analyze/run.ts";
import { button, html, pause, prose } from "../player/dom.ts";
import { ask } from "../player/worker.ts";
import type { Canvas, CellMark } from "./canvas.ts";
import { type Design, inspect, type Inspection } from "./design.ts";
import { comparison, textToSearch, verdictsOn } from "./drafts.ts";

/** A search waits so long for the next stroke. */
const PAUSE_MILLISECONDS = 120;
const MOST_FINDINGS_SHOWN = 6;

export class DesignReport {
  readonly status: HTMLElement = html("p", { role: "status" });
  readonly details: HTMLElement = html("ul", { class: "findings" });
  /** Not set while the design has an error. */
  level?: Level;
  readonly #canvas: Canvas;
  readonly #keep: (solutions: Pick<Design, "solution" | "found">) => void;
  /** Aborted when the board changes, so that nothing is said of an earlier one. */
  #current = new AbortController();
  #inspection?: Inspection;

  /** `keep` stores a solution with the design. */
  constructor(canvas: Canvas, keep: (solutions: Pick<Design, "solution" | "found">) => void) {
    this.#canvas = canvas;
    this.#keep = keep;
  }

  stop(): void {
    this.#current.abort();
  }

  async update(design: Design): Promise<void> {
    this.stop();
    const { signal } = this.#current = new AbortController();
    const { level, findings, pointOf } = this.#inspection = inspect(design);
    const error = findings.find(({ severity }) => severity === "error");
    this.level = level;
    if (level) this.#say("Searching...", "");
    else this.#say(`Not a level yet: ${error?.message}.`, "error");
    this.#mark([]);
    this.details.replaceChildren(
      ...errorsFirst([...findings], MOST_FINDINGS_SHOWN).map(({ severity, message, help }) => {
        const text = `${capitalised(message)}. ${capitalised(help)}.`;
        return html("li", { class: severity }, ...prose(text));
      }),
    );
    await pause(PAUSE_MILLISECONDS);
    if (!level || signal.aborted) return;

    const own = bestAmong(level, [design.solution ?? ""])?.played.moves;
    const yours = html("li");
    for await (const verdict of verdictsOn(textToSearch(design, level), signal)) {
      const { played, causes = [], status } = verdict;
      if (played) this.#keep({ found: played.text });
      const toneIfUnsolved = status === "unsolvable" ? "error" : "warning";
      this.#say(verdictText(verdict), played ? "good" : toneIfUnsolved);
      const blamed = causes.flatMap(({ cells }) => cells);
      this.#mark(blamed.map((cell) => ({ ...pointOf(cell), kind: "error" })));
      if (!own || !played) continue;
      const adopt = button("Use the shorter one", () => {
        this.#keep({ solution: played.text });
        yours.remove();
      });
      yours.replaceChildren(
        `Its solution has ${counted(own, "move")}. ${comparison(own, verdict)} `,
        played.moves < own ? adopt : "",
      );
      this.details.prepend(yours);
    }
  }

  /** Marks the cells on which a wall would make the level longer. */
  async showLonger(design: Design): Promise<void> {
    const { level } = this, pointOf = this.#inspection?.pointOf;
    if (!level || !pointOf) return;
    const line = html("li", { class: "longer" }, "Trying a wall on each cell...");
    this.details.querySelector(".longer")?.remove();
    this.details.prepend(line);
    const analysis = await ask("longer", textToSearch(design, level), this.#current.signal)
      .catch(() => ({ longer: [], complete: false }));
    if (!analysis) return;
    const { longer = [], complete } = analysis;
    this.#mark(
      longer.map((wall) => ({
        ...pointOf(indexOf(level.grid, wall)),
        kind: "longer",
        label: wall.moves,
      })),
    );
    line.textContent =
      (longer.length > 0
        ? "A wall on a numbered cell makes the level take so many moves."
        : "No one wall was found that makes the level longer.") +
      (complete ? "" : " The search ran out, so there may be more.");
  }

  #say(text: string, tone: string): void {
    this.status.replaceChildren(...prose(text));
    this.status.className = tone;
  }

  #mark(found: readonly CellMark[]): void {
    const own = this.#inspection?.findings.flatMap(({ cell, severity }) =>
      cell ? { ...cell, kind: severity } : []
    );
    this.#canvas.mark([...own ?? [], ...found]);
  }
}
