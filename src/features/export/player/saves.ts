// A player's games. A key names the puzzle itself, so they outlast a new export, title or order.

import { puzzleId } from "../../../engine/identity.ts";
import { bestAmong, type Played, readTranscript, transcribe } from "../../../engine/moves.ts";
import type { Game, Level } from "../../../games/game.ts";
import { Play } from "../../../games/history.ts";
import { store, stored } from "./storage.ts";

/** A level's best solution, its game in progress, or the games that came before that. */
type Kind = "best" | "game" | "restarted";

const MOST_EARLIER_GAMES = 10;

function read(level: Level, kind: Kind): string[] {
  return stored(`${kind}-${puzzleId(level)}`).split("\n").filter(Boolean);
}

function write(level: Level, kind: Kind, games: readonly string[]): void {
  store(`${kind}-${puzzleId(level)}`, games.join("\n"));
}

export function isBegun(level: Level): boolean {
  return read(level, "game").length > 0;
}

/** The player's shortest solution. */
export function bestGame(level: Level): Played | undefined {
  return bestAmong(level, read(level, "best"));
}

/** Whether the player has won any level of a game, and so knows its aim and its keys. */
export function knows({ name }: Game): boolean {
  return stored(`won-${name}`) !== "";
}

/** A game that goes on from where it was left. Undo leads back through the earlier ones. */
export class SavedPlay extends Play {
  /** What this tab last stored. Any other game in storage is another tab's, and is kept. */
  #own: string[] = [];

  constructor(level: Level) {
    super(level);
    const [current = ""] = read(level, "game");
    for (const text of this.#own = [...read(level, "restarted"), current]) {
      this.restart();
      for (const move of readTranscript(level, text) ?? []) this.step(move);
    }
  }

  save(): void {
    const { level } = this;
    const games = [...this.earlierGames.slice(-MOST_EARLIER_GAMES), this.steps].map((moves) =>
      transcribe(level, moves)
    );
    const now = games[games.length - 1], isWon = now?.status === "solved";
    if (isWon) store(`won-${level.game.name}`, "yes");
    if (isWon && now.moves < (bestGame(level)?.played.moves ?? Infinity)) {
      write(level, "best", [now.text]);
    }

    const others = [...read(level, "restarted"), ...read(level, "game")].filter((text) =>
      !this.#own.includes(text)
    );
    this.#own = games.map((game) => isWon || game?.status !== "unsolved" ? "" : game.text);
    const earlier = new Set([...this.#own.slice(0, -1), ...others].filter(Boolean));
    write(level, "restarted", [...earlier].slice(-MOST_EARLIER_GAMES));
    write(level, "game", this.#own.slice(-1));
  }
}
