import { look } from "../../games/connect/look.ts";
import { type Duel, type DuelRecord, elapse, startDuel } from "../../play/duel.ts";
import { duelScreen, newDuelState } from "../../screens/duel.ts";
import { promptScreen } from "../../screens/prompt.ts";
import type { Notice } from "../../screens/screen.ts";
import { Table } from "../../screens/table.ts";
import type { Stage } from "../interactive/stage.ts";
import { Thinker } from "../interactive/thinker.ts";
import type { Venue } from "./venue.ts";

const TITLE = "Connect X";

export class ScreenVenue implements Venue {
  readonly #stage: Stage;
  #transcript: Notice[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  say(notice: Notice): void {
    this.#transcript.push(notice);
  }

  async ask(question: string): Promise<string | undefined> {
    const prompt = { title: TITLE, transcript: this.#transcript, question, typed: "" };
    const { answer } = await this.#stage.run(promptScreen, prompt);
    this.say({ tone: "quiet", text: `${question} ${answer ?? ""}` });
    return answer ?? undefined;
  }

  async play(game: DuelRecord): Promise<{ duel: Duel; left: boolean }> {
    const table = new Table(game.level, look, game.clocks ? `${TITLE}: Bullet` : TITLE);
    const start = newDuelState(table, startDuel(game, performance.now(), table.playhead), true);
    using thinker = new Thinker();
    const { duel, exit } = await this.#stage.run(duelScreen, start, (state, post) => {
      thinker.serve(state, post);
      return state;
    });
    this.#transcript = [];
    return { duel: elapse(duel, performance.now()), left: exit !== "onward" };
  }
}
