import type { Point } from "../../../core/grid.ts";
import { type Play, walkTo } from "../../../engine/play.ts";
import { printRecording } from "../../../engine/moves.ts";
import type { Move } from "../../../formats/script/notation.ts";
import { BLOCKED } from "../../../games/position.ts";
import { describeBlocked, describeHint, NO_WAY_THERE } from "../../play/run.ts";
import { Board } from "./board.ts";
import { html, showDialog } from "./dom.ts";
import { bestGame, type Entry, resumedGame, saveGame, saveRestart } from "./entry.ts";
import { Hints } from "./hints.ts";
import { type Action, meaningOf, watchPointer } from "./input.ts";
import { LevelView, type PlaceInPack } from "./level_view.ts";

const WALK_MILLISECONDS = 70;
const WATCH_MILLISECONDS = 180;

/** One level in play. It listens to the page until `closed`. */
export class LevelPage {
  readonly #entry: Entry;
  readonly #play: Play;
  readonly #board: Board;
  readonly #view: LevelView;
  readonly #hints: Hints;
  /** The rest of a walk that a tap has begun. */
  #walk: Move[] = [];
  #isWatching = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(entry: Entry, place: PlaceInPack, closed: AbortSignal) {
    const { level, text } = this.#entry = entry;
    this.#play = resumedGame(level);
    this.#hints = new Hints(text);
    this.#board = new Board(entry, closed);
    this.#view = new LevelView(entry, place, this.#board.element, (action) => this.#act(action));
    watchPointer(this.#board.element, (move) => this.#act(move), (at) => this.#tap(at));
    addEventListener("keydown", (event) => this.#press(event), { signal: closed });
    closed.addEventListener("abort", () => this.#interrupt());
    this.#draw();
  }

  get element(): HTMLElement {
    return this.#view.element;
  }

  #press(event: KeyboardEvent): void {
    const meaning = meaningOf(event);
    if (meaning === undefined || document.querySelector("dialog")) return;
    const { target } = event;
    if (meaning === "extra" && target instanceof HTMLButtonElement) return;
    if (meaning === "onward" && target instanceof Element && target.matches("a, button")) return;
    event.preventDefault();
    if (typeof meaning === "number" && !this.#isWon) {
      this.#board.element.focus({ preventScroll: true });
    }
    this.#act(meaning);
  }

  get #isWon(): boolean {
    return this.#play.position.status() === "solved";
  }

  #act(action: Move | Action): void {
    // These only look, so a walk or a hint goes on.
    if (action === "help") return this.#view.showHelp();
    if (action === "whole") return this.#board.toggleWhole();
    this.#interrupt();
    if (typeof action === "number") this.#step(action);
    else if (action === "extra") {
      this.#entry.themes.terminalTheme.keys.forEach(({ move }) => this.#step(move));
    } else if (action === "hint") this.#hint();
    else if (action === "copy") this.#copy();
    else if (action === "menu") location.hash = "";
    else if (action === "onward") this.#view.goOnward();
    else if (action === "restart") this.#restart();
    else if (action === "best") this.#watchBest();
    else if (this.#play[action]()) this.#changed();
  }

  #restart(): void {
    saveRestart(this.#entry.level, this.#play.steps);
    if (this.#play.restart()) this.#changed();
  }

  #watchBest(): void {
    this.#walk = bestGame(this.#entry.level);
    if (this.#walk.length === 0) return;
    this.#restart();
    this.#isWatching = true;
    this.#walkOn();
  }

  /** Any new wish ends a walk, and makes a hint that is still being worked out useless. */
  #interrupt(): void {
    clearTimeout(this.#timer);
    this.#walk = [];
    this.#isWatching = false;
    this.#hints.giveUp();
    this.#view.say();
  }

  #step(move: Move): void {
    if (this.#isWon) return;
    if (this.#play.step(move) < BLOCKED) this.#changed();
    else this.#view.refuse(describeBlocked(this.#play.position, move));
  }

  #tap(at: Point): void {
    if (this.#isWatching) return this.#interrupt();
    // A quick player taps the next cell before the walk has ended, and means it from there.
    const target = this.#board.cellAt(at);
    for (const move of this.#walk) this.#step(move);
    this.#interrupt();
    if (this.#isWon) return;
    const walk = walkTo(this.#entry.level.game, this.#play.position, target);
    if (!walk) return this.#view.refuse(NO_WAY_THERE);
    this.#walk = walk;
    this.#walkOn();
  }

  #walkOn(): void {
    const move = this.#walk.shift();
    if (move === undefined) return;
    this.#step(move);
    this.#timer = setTimeout(
      () => this.#walkOn(),
      this.#isWatching ? WATCH_MILLISECONDS : WALK_MILLISECONDS,
    );
  }

  async #hint(): Promise<void> {
    if (this.#isWon) return;
    this.#view.say("Thinking...", true);
    const hint = await this.#hints.after(this.#play.steps);
    if (!hint) return;
    this.#view.say(describeHint(hint, this.#entry.themes.terminalTheme), hint.kind === "way");
    if (hint.kind === "way") this.#board.pointOut(hint.moves[0]);
  }

  async #copy(): Promise<void> {
    const { level, file } = this.#entry;
    const { steps } = this.#play;
    const moves = steps.length > 0 ? steps : bestGame(level);
    if (moves.length === 0) return this.#view.refuse("There are no moves to copy yet.");
    const script = printRecording(file, level, moves);
    const where = `a .moves file in the same folder as ${file.replace(/#\d+$/, "")}`;
    try {
      await navigator.clipboard.writeText(script);
      const what = steps.length > 0 ? "Your moves are" : "Your best game is";
      this.#view.say(`${what} copied. Paste into ${where}.`, true);
    } catch {
      const text = html("textarea", { readonly: "", "aria-label": "Your moves" }, script);
      showDialog(html("p", {}, `Copy this into ${where}.`), text);
      text.select();
    }
  }

  #changed(): void {
    saveGame(this.#entry.level, this.#play.steps);
    this.#draw();
  }

  #draw(): void {
    this.#board.show(this.#play.steps, this.#play.position);
    this.#view.show(this.#play);
  }
}
