import type { Point } from "../../../core/grid.ts";
import { BLOCKED, type Move } from "../../../core/moves.ts";
import { printLevel } from "../../../engine/level_text.ts";
import { printRecording } from "../../../engine/moves.ts";
import { Play } from "../../../games/history.ts";
import { describeBlocked, describeHint, walkTo } from "../../play/run.ts";
import { answerHint, hintFromPlan } from "../../solve/run.ts";
import { Board } from "./board.ts";
import { copy, html, isForControl, pause, showDialog } from "./dom.ts";
import type { Entry } from "./entry.ts";
import { type Action, meaningOf, watchPointer } from "./input.ts";
import { type LevelContext, LevelView } from "./level_view.ts";
import { showShare } from "./link.ts";
import { bestGame, SavedPlay } from "./saves.ts";
import { ask } from "./worker.ts";

const WALK_MILLISECONDS = 70;
const WATCH_MILLISECONDS = 180;

/** One level in play. It listens to the page until `closed`. */
export class LevelPage {
  readonly #entry: Entry;
  readonly #context: LevelContext;
  readonly #play: SavedPlay;
  readonly #board: Board;
  readonly #view: LevelView;
  /** The rest of a walk that a tap has begun. */
  #walk: Move[] = [];
  /** A game that is shown in place of the player's own, which stays as it is. */
  #watched?: Play;
  /** The solution that the last hint was from. */
  #plan?: readonly Move[];
  /** Aborted at the player's next wish, which ends a walk, a shown game and a search. */
  #wish = new AbortController();

  constructor(entry: Entry, context: LevelContext, closed: AbortSignal) {
    this.#entry = entry;
    this.#context = context;
    this.#play = new SavedPlay(entry.level);
    this.#board = new Board(entry, closed);
    this.#view = new LevelView(entry, context, this.#board.element, (action) => this.#act(action));
    watchPointer(this.#board.element, (move) => this.#act(move), (at) => this.#tap(at));
    addEventListener("keydown", (event) => this.#press(event), { signal: closed });
    closed.addEventListener("abort", () => this.#interrupt());
    this.#draw();
    if (this.#play.earlierGames.length > 0) {
      this.#view.say("Undo leads back to an earlier game.", true);
    }
    if (context.shown) this.#act("watch");
  }

  get element(): HTMLElement {
    return this.#view.element;
  }

  #press(event: KeyboardEvent): void {
    const meaning = meaningOf(event);
    if (meaning === undefined || isForControl(event)) return;
    event.preventDefault();
    if (typeof meaning === "number" && !this.#isWon) {
      this.#board.element.focus({ preventScroll: true });
    }
    this.#act(meaning);
  }

  get #isWon(): boolean {
    return this.#play.position.status() === "solved";
  }

  /** The moves so far, or before the first move the best game. */
  get #ownGame(): readonly Move[] {
    const { steps, level } = this.#play;
    return steps.length > 0 ? steps : bestGame(level)?.moves ?? [];
  }

  #act(action: Move | Action): void {
    // These only look, so a walk or a hint goes on.
    if (action === "help") return this.#view.showHelp();
    if (action === "whole") return this.#board.toggleWhole();
    const { level, themes } = this.#entry, { shown, edit, back } = this.#context;
    const wasWatching = this.#interrupt();
    if (action === "edit") edit?.();
    else if (action === "share") showShare(level, this.#ownGame);
    else if (action === "best") this.#watch("your best game", bestGame(level)?.moves);
    else if (action === "watch") this.#watch(shown?.name, shown?.moves);
    else if (wasWatching) return;
    else if (typeof action === "number") this.#step(action);
    else if (action === "extra") themes.terminalTheme.keys.forEach(({ move }) => this.#step(move));
    else if (action === "hint") this.#hint();
    else if (action === "copy") this.#copy();
    else if (action === "menu") location.hash = back?.href ?? location.hash;
    else if (action === "onward") this.#view.goOnward();
    else if (this.#play[action]()) this.#changed();
  }

  async #watch(name = "", moves: readonly Move[] = []): Promise<void> {
    if (moves.length === 0) return;
    const { signal } = this.#wish;
    const game = this.#watched = new Play(this.#entry.level);
    for (const move of moves) {
      this.#draw();
      this.#view.say(`Playing ${name}. Move or tap to stop.`, true);
      await pause(WATCH_MILLISECONDS);
      if (signal.aborted) return;
      game.step(move);
    }
    this.#draw();
    this.#view.say(`That was ${name}. Move or tap to go back to your own game.`, true);
  }

  /** Ends whatever is going on by itself. Returns whether a game was being watched. */
  #interrupt(): boolean {
    const wasWatching = this.#watched !== undefined;
    this.#wish.abort();
    [this.#walk, this.#watched, this.#wish] = [[], undefined, new AbortController()];
    if (wasWatching) this.#draw();
    this.#view.say();
    return wasWatching;
  }

  #step(move: Move): void {
    if (this.#isWon) return;
    if (this.#play.step(move) < BLOCKED) this.#changed();
    else this.#view.refuse(describeBlocked(this.#play.position, move));
  }

  async #tap(at: Point): Promise<void> {
    // A quick player taps the next cell before the walk has ended, and means it from there.
    const target = this.#board.cellAt(at);
    for (const move of this.#walk) this.#step(move);
    if (this.#isWon && !this.#watched || this.#interrupt()) return;
    const walk = walkTo(this.#play.position, target, this.#entry.level.game.obstacles);
    if (typeof walk === "string") return this.#view.refuse(walk);
    const { signal } = this.#wish;
    for (const [i, move] of walk.entries()) {
      this.#walk = walk.slice(i + 1);
      this.#step(move);
      await pause(WALK_MILLISECONDS);
      if (signal.aborted) return;
    }
  }

  async #hint(): Promise<void> {
    if (this.#isWon) return;
    this.#view.say("Thinking...", true);
    const request = { level: printLevel(this.#entry.level), moves: this.#play.steps };
    // A site that shows the page may forbid workers, and a slow hint is better than none.
    const hint = hintFromPlan(this.#plan, request.moves) ??
      await ask("hint", request, this.#wish.signal).catch(() => answerHint(request));
    if (!hint) return;
    this.#view.say(describeHint(hint, this.#entry.themes.terminalTheme), hint.kind === "way");
    if (hint.kind !== "way") return;
    this.#plan = [...request.moves, ...hint.moves];
    this.#board.pointOut(hint.moves[0]);
  }

  async #copy(): Promise<void> {
    const { level, file } = this.#entry, moves = this.#ownGame;
    if (moves.length === 0) return this.#view.refuse("There are no moves to copy yet.");
    const script = printRecording(file, level, moves);
    const where = file
      ? `a .moves file in the same folder as ${file.replace(/#\d+$/, "")}`
      : "a .moves file with the same name as the level's file";
    const what = this.#play.steps.length > 0 ? "Your moves are" : "Your best game is";
    if (await copy(script)) return this.#view.say(`${what} copied. Paste into ${where}.`, true);
    const text = html("textarea", { readonly: "", "aria-label": "Your moves" }, script);
    showDialog(html("p", {}, `Copy this into ${where}.`), text);
    text.select();
  }

  #changed(): void {
    this.#play.save();
    this.#draw();
    if (!this.#isWon) return;
    const say = (text: string): void => this.#view.say(text, true);
    this.#context.onWin?.(this.#play.steps, say, this.#wish.signal);
  }

  #draw(): void {
    const game = this.#watched ?? this.#play;
    this.#board.show(game.steps, game.position);
    this.#view.show(game, game === this.#watched);
  }
}
