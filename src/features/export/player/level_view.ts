import type { Move } from "../../../core/moves.ts";
import { capitalised, grouped } from "../../../core/words.ts";
import type { Play } from "../../../games/history.ts";
import { describeLoss, describeWin } from "../../play/run.ts";
import { button, enable, html, showHelp } from "./dom.ts";
import type { Entry } from "./entry.ts";
import type { Action } from "./input.ts";
import { bestGame, knows } from "./saves.ts";

export interface Link {
  readonly label: string;
  readonly href: string;
}

export const LEVELS: Link = { label: "Levels", href: "#" };

/** What a level is part of: a pack, a link or the editor. */
export interface LevelContext {
  /** As "3 of 10". */
  readonly place?: string;
  readonly back?: Link;
  /** Where a win leads. */
  readonly onward?: Link;
  /** A game to watch. */
  readonly shown?: { readonly name: string; readonly moves: readonly Move[] };
  edit?(): void;
  /** It may `say` more until `signal` is aborted. */
  onWin?(moves: readonly Move[], say: (text: string) => void, signal: AbortSignal): void;
}

const BUTTONS = [
  ["undo", "Undo", "U"],
  ["redo", "Redo", "Y"],
  ["restart", "Restart", "R"],
  ["hint", "Hint", "T"],
  ["copy", "Copy", "C"],
  ["best", "Best", "B"],
  ["share", "Share", undefined],
  ["whole", "Zoom", "V"],
] as const;

/** On a phone, a title of more letters gets a line of its own. */
const LONG_TITLE = 24;

const HOW_TO_MOVE = "Move with the arrow keys, a swipe or a tap.";

/** All that is shown around the board. */
export class LevelView {
  readonly element: HTMLElement;
  readonly #entry: Entry;
  readonly #context: LevelContext;
  readonly #about: HTMLElement = html("p", { class: "quiet" });
  readonly #status: HTMLElement = html("p", { role: "status" });
  readonly #message: HTMLElement = html("p", { class: "message", "aria-live": "polite" });
  readonly #buttons: Map<Action, HTMLElement> = new Map();
  readonly #onward?: HTMLElement;
  /** What holds for as long as the position does. */
  #loss?: string;
  #welcome?: string;

  constructor(
    entry: Entry,
    context: LevelContext,
    board: HTMLElement,
    act: (action: Action) => void,
  ) {
    const { title, level: { note }, themes: { terminalTheme } } = this.#entry = entry;
    const { back, onward, edit, shown } = this.#context = context;
    const acting = (action: Action, label: string, key?: string): HTMLElement => {
      const element = button(label, ({ detail }) => {
        // After a click, Space and Enter should go to the game and not to this button again.
        if (detail > 0) board.focus({ preventScroll: true });
        act(action);
      }, key);
      this.#buttons.set(element.dataset.action = action, element);
      return element;
    };
    this.#onward = onward &&
      html("a", { class: "button primary", href: onward.href }, onward.label);
    const headingClass = title.length > LONG_TITLE ? "long" : "";
    const header = html(
      "header",
      {},
      back && html("a", { class: "button", href: back.href }, back.label),
      html("div", { class: headingClass }, html("h1", {}, title), this.#about),
      edit && acting("edit", "Edit", "E"),
      acting("help", "Help"),
    );
    const buttons = [
      ...terminalTheme.keys.map(({ help, key }) =>
        acting("extra", capitalised(help), capitalised(key))
      ),
      ...BUTTONS.map(([action, label, key]) => acting(action, label, key)),
      shown && acting("watch", "Watch"),
    ];
    const footer = html(
      "footer",
      {},
      this.#status,
      html("div", { class: "outcome" }, this.#message, this.#onward),
      html("div", { class: "buttons" }, ...buttons),
      note !== undefined && html("p", { class: "note quiet" }, note),
    );
    this.element = html("main", { class: "level" }, header, board, footer);
  }

  show(play: Play, isWatched: boolean): void {
    const { level, themes: { terminalTheme } } = this.#entry;
    const { position, moves } = play;
    const isWon = !isWatched && position.status() === "solved";
    const scene = terminalTheme.scene(position);
    const best = bestGame(level)?.played.moves;
    this.#about.textContent = [
      this.#context.place,
      level.author && `by ${level.author}`,
      level.par !== undefined && `par ${grouped(level.par)}`,
      best !== undefined && `best ${grouped(best)}`,
    ].filter(Boolean).join(" · ");
    const count = `${isWatched ? "Watching: move" : "Moves"} ${grouped(moves)}`;
    const gauges = [count, ...scene.gauges()];
    this.#status.textContent = isWon ? describeWin(level, moves, position) : gauges.join(" · ");
    this.#loss = isWon ? undefined : describeLoss(scene);
    const isNew = !knows(level.game) && !play.canUndo;
    this.#welcome = isNew ? `${terminalTheme.goal.replace(/\..*/, ".")} ${HOW_TO_MOVE}` : undefined;
    this.say();
    this.element.classList.toggle("won", isWon);
    enable(this.#buttons.get("undo"), play.canUndo);
    enable(this.#buttons.get("redo"), play.canRedo);
    enable(this.#buttons.get("restart"), play.steps.length > 0);
    enable(this.#buttons.get("hint"), !isWon);
    enable(this.#buttons.get("best"), best !== undefined);
    if (!this.#onward) return;
    this.#onward.hidden = !isWon;
    if (isWon) this.#onward.focus({ preventScroll: true });
  }

  /** With no text, it says what there is to say of the position. */
  say(text = this.#loss ?? this.#welcome ?? "", isGood = text === this.#welcome): void {
    this.#message.textContent = text;
    this.#message.classList.toggle("good", isGood);
  }

  /** Says why nothing happened, which must not hide that the position is lost. */
  refuse(reason: string): void {
    this.say([reason, this.#loss].filter(Boolean).join(" "));
  }

  goOnward(): void {
    if (this.#onward?.hidden === false) this.#onward.click();
  }

  showHelp(): void {
    const { level: { game }, themes: { terminalTheme: { goal, keys } } } = this.#entry;
    const orPush = game.counts.includes("pushes") ? ", and a box beside you to push it" : "";
    showHelp(game.title, [
      goal,
      "Move with the arrow keys, with W, A, S and D, or with a swipe. " +
      `Tap a cell to walk there${orPush}. Pinch to zoom.`,
      ...keys.map(({ key, help }) =>
        `To ${help}, press ${capitalised(key)} or the ${capitalised(help)} button.`
      ),
      "U undoes, Y redoes, R restarts and T gives a hint. C copies your moves as a script, and B " +
      "plays your best game. V shows the whole of a large board." +
      (this.#context.back ? " Escape goes to the list of levels." : ""),
    ]);
  }
}
