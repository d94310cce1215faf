import { trustedLevel } from "../../engine/level_text.ts";
import { describeGoal } from "../../games/connect/duel.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { type Line, movesOf } from "../../games/history.ts";
import type { SaveFile } from "../../system/save_file.ts";
import { WorkerPool } from "../../system/workers.ts";
import type { TerminalApp } from "../../terminal/app.ts";
import { LevelView } from "../../terminal/level_view.ts";
import type { Notice } from "../../terminal/screen.ts";
import { playDuelEncounter } from "../connect/on_screen.ts";
import { playPuzzleEncounter } from "../play/on_screen.ts";
import { type Encounter, orderFor, task } from "./encounter.ts";
import { overviewOf, summaryOf } from "./overview.ts";
import type { Run } from "./run.ts";
import { mapScreen, type MapState } from "./screen.ts";

/** A campaign in the terminal. Every change of the run is saved at once. */
export class CampaignPlay {
  readonly #app: TerminalApp;
  readonly #file: SaveFile<Run>;
  #run: Run;
  #notice?: Notice;
  #saved = false;

  constructor(app: TerminalApp, file: SaveFile<Run>, run: Run) {
    this.#app = app;
    this.#file = file;
    this.#run = run;
  }

  async play(): Promise<void> {
    this.#update(this.#run);
    // A run that was left in the middle of an encounter goes on there.
    const { visit, outcome } = this.#run;
    if (visit.level && visit.moves.length && outcome !== "won") await this.#encounter(visit.level);
    for (;;) {
      const { overview, cursor, exit } = await this.#app.run(mapScreen, this.#map());
      if (overview.finished) return this.#app.afterwards(...summaryOf(overview));
      if (exit !== "onward") break;
      this.#notice = undefined;
      this.#update(this.#run.enter(overview.choices[cursor]));
      const level = this.#run.visit.level ?? await this.#prepare();
      if (!level) break;
      await this.#encounter(level);
    }
    if (this.#saved) this.#app.afterwards(`Saved to ${this.#file.path}.`);
  }

  #update(run: Run): void {
    this.#run = run;
    const failure = this.#app.attempt(() => this.#file.write(run));
    this.#saved = !failure;
    if (failure) this.#notice = { tone: "bad", text: failure.message };
  }

  #map(): MapState {
    return { overview: overviewOf(this.#run), cursor: 0, scroll: 0, notice: this.#notice };
  }

  /** Makes the encounter on a worker. Returns `undefined` if the player leaves meanwhile. */
  async #prepare(): Promise<Level | undefined> {
    using background = new WorkerPool(task, undefined);
    let made: Encounter | undefined;
    const waiting: MapState = {
      ...this.#map(),
      waiting: true,
      notice: { tone: "quiet", text: "Preparing the encounter..." },
    };
    await this.#app.run(mapScreen, waiting, (state, post) => {
      if (made || background.busy) return state;
      background.ask(orderFor(this.#run)).then((encounter) => {
        made = encounter;
        post((state) => ({ ...state, exit: "onward" }));
      });
      return state;
    });
    if (!made) return undefined;
    if (made.warning) this.#notice = { tone: "warning", text: made.warning };
    const level = trustedLevel(made.text);
    this.#update(this.#run.withVisit({ level }));
    return level;
  }

  async #encounter(level: Level): Promise<void> {
    const { game } = level;
    const note = isPuzzle(game) ? level.note : describeGoal(level);
    // The title matches the map's description of the node.
    const title = `${level.title ?? game.title}, ${this.#run.visit.stop.difficulty}`;
    const levelView = new LevelView({ ...level, title, note }, title);
    const notice = this.#notice;
    let saved: Line | undefined;
    // A win stands, whatever is undone after it.
    const keep = (line: Line): void => {
      if (line === saved || this.#run.outcome === "won") return;
      this.#update(this.#run.withVisit({ moves: movesOf(saved = line) }));
    };

    let conceded = false;
    const start = { moves: this.#run.visit.moves, seed: this.#run.encounterSeed, notice };
    if (isPuzzle(game)) await playPuzzleEncounter(this.#app, levelView, start, keep);
    else conceded = await playDuelEncounter(this.#app, levelView, start, keep);
    if (!conceded && this.#run.outcome !== "lost") return;
    this.#notice = { tone: "warning", text: "The duel was not won. It can be, so try it again." };
    this.#update(this.#run.withVisit({ moves: [] }));
  }
}
