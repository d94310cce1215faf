import type { Duel, DuelRecord } from "../../../games/connect/duel.ts";
import type { Post, TerminalApp } from "../../../terminal/app.ts";
import { span, STYLES, wrapped } from "../../../terminal/frame.ts";
import { LevelView } from "../../../terminal/level_view.ts";
import type { Notice, Screen } from "../../../terminal/screen.ts";
import { ConnectUi } from "./dialogue.ts";
import { duelScreen, type DuelState, newDuelState } from "./screen.ts";
import { Thinker } from "./thinker.ts";

const TITLE = "Connect X";

export class ScreenUi extends ConnectUi {
  readonly isScripted = false;
  readonly #app: TerminalApp;
  #transcript: Notice[] = [];

  constructor(app: TerminalApp) {
    super();
    this.#app = app;
  }

  say(notice: Notice): void {
    this.#transcript.push(notice);
  }

  async ask(asked: string, usual: string): Promise<string | undefined> {
    const question = `${asked} [${usual}]`;
    const prompt = { transcript: this.#transcript, question, typed: "" };
    const { answer: typed } = await this.#app.run(promptScreen, prompt);
    const answer = typed === "" ? usual : typed ?? undefined;
    this.say({ tone: "quiet", text: `${question} ${answer ?? ""}` });
    return answer;
  }

  async play(game: DuelRecord): Promise<{ duel: Duel; left: boolean }> {
    const levelView = new LevelView(game.level, game.clocks ? `${TITLE}: Bullet` : TITLE);
    const start = newDuelState(levelView, game, performance.now());
    const { duel, exit } = await runDuel(this.#app, start);
    this.#transcript = [];
    return { duel: duel.elapse(performance.now()), left: exit !== "onward" };
  }
}

/** A question under what has been said so far. It ends with `answer` set, to `null` on leaving. */
interface PromptState {
  readonly transcript: readonly Notice[];
  readonly question: string;
  readonly typed: string;
  readonly answer?: string | null;
}

const LONGEST_ANSWER = 20;

const promptScreen: Screen<PromptState> = {
  isDone: ({ answer }) => answer !== undefined,

  press(state, key) {
    const typed = [...state.typed];
    if (key === "escape") return { ...state, answer: null };
    if (key === "enter") return { ...state, answer: state.typed.trim() };
    if (key === "backspace") return { ...state, typed: typed.slice(0, -1).join("") };
    const character = key === "space" ? " " : key;
    if ([...character].length > 1 || typed.length >= LONGEST_ANSWER) return state;
    return { ...state, typed: state.typed + character };
  },

  view({ transcript, question, typed }, viewport) {
    const width = Math.min(viewport.width - 2, 76);
    const asking = wrapped(`${question} ${typed}`, width - 2, STYLES.title);
    const cursor = [span(typed === "" ? " " : ""), span(" ", { inverse: true })];
    // A blank row of the full width keeps the text from moving sideways as it grows.
    const blank = [span(" ".repeat(Math.max(0, width)))];
    const rows = [
      ...transcript.flatMap(({ text, tone }) => wrapped(text, width, STYLES[tone])),
      ...asking.map((row, i) => i === asking.length - 1 ? [...row, ...cursor] : row),
    ];
    return {
      top: [[span(` ${TITLE}`, STYLES.title)]],
      body: ({ height }) => [blank, ...rows.slice(-Math.max(1, height - 1))].slice(-height),
      bottom: [],
      keys: [["enter", "answer"], ["escape", "quit"]],
    };
  },
};

/** Shows a duel until the player leaves it, with the computer's moves, hints and the review. */
export async function runDuel(
  app: TerminalApp,
  start: DuelState,
  observe?: (state: DuelState, post: Post<DuelState>) => void,
): Promise<DuelState> {
  using thinker = new Thinker();
  return await app.run(duelScreen, start, (state, post) => {
    observe?.(state, post);
    thinker.serve(state, post);
    return state;
  });
}
