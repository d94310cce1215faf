import type { Command } from "../../cli/arguments.ts";
import { readSeed, SEED_OPTION } from "../../cli/options.ts";
import { JOBS_OPTION, runAll } from "../../cli/runner.ts";
import { Random } from "../../core/random.ts";
import { EXIT_INTERRUPTED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { counted, listed, quoted, suggestion } from "../../core/words.ts";
import { chooseMove, type Skill, SKILLS, whyNotPerfect } from "../../games/connect/choose_move.ts";
import { emptyPosition, type Shape } from "../../games/connect/position.ts";
import { jsonReport } from "../../report/formats.ts";
import { dropPermission } from "../../system/environment.ts";
import { stdout } from "../../system/streams.ts";
import type { Task } from "../../system/workers.ts";
import { readShape, SHAPE_OPTIONS } from "./options.ts";

interface Match {
  readonly shape: Shape;
  readonly skills: readonly Skill[];
  readonly seed: string;
}

/** Plays the game with a given number. The result is for the first skill, or `null` on Ctrl-C. */
export const task: Task<Match, "win" | "draw" | "loss" | null, number> = {
  url: import.meta.url,
  prepare: ({ shape, skills, seed }, signals) => (game) => {
    const position = emptyPosition(shape);
    const random = new Random(seed, game);
    // The first level is X in the even games and O in the odd ones.
    const player = (): number => (position.discs + game) % 2;
    while (!position.isOver) {
      if (signals.stopped) return null;
      position.step(chooseMove(position, skills[player()], random));
    }
    return position.status() === "draw" ? "draw" : player() === 0 ? "loss" : "win";
  },
};

const USUAL_GAMES = 200;

export const command: Command = {
  usage: ["connect match LEVEL LEVEL [OPTIONS]"],
  description: `Play seeded games between two of the computer's levels: ${listed(SKILLS)}.\n` +
    "They take turns to move first. A win scores 1 and a draw a half.",
  options: {
    "--games N": `how many; ${USUAL_GAMES} by default`,
    ...SEED_OPTION,
    ...SHAPE_OPTIONS,
    "--json": "print JSON",
    ...JOBS_OPTION,
  },
  isColourless: true,
  examples: { "See how much better medium is": "connect match medium easy --seed 1" },

  async run(args) {
    const skills = args.take(["the first LEVEL", "the second LEVEL"]).map(skillNamed);
    const shape = readShape(args);
    const reason = skills.includes("perfect") && whyNotPerfect(shape, false);
    if (reason) throw new UserError(reason, "use `hard`");
    const seed = readSeed(args);
    const numbers = [...Array(args.integer("games", 1, 1_000_000) ?? USUAL_GAMES).keys()];
    dropPermission("write");

    const { replies, interrupted } = await runAll(args, {
      task,
      settings: { shape, skills, seed },
      items: numbers,
      load: "long",
      noun: "game",
    });
    const [wins, draws, losses] = ["win", "draw", "loss"].map((end) =>
      replies.filter((reply) => reply === end).length
    );
    const games = wins + draws + losses;
    const percent = Math.round(1000 * (wins + draws / 2) / Math.max(1, games)) / 10;
    const report = { command: "connect match", ok: !interrupted, levels: skills, ...shape, seed };
    stdout.write(
      args.has("json")
        ? jsonReport({ ...report, games, wins, draws, losses, percent })
        : `${skills.join(" against ")}, ${counted(games, "game")} from seed ${seed}: ` +
          `${wins} won, ${draws} drawn, ${losses} lost, a score of ${percent}%\n`,
    );
    return interrupted ? EXIT_INTERRUPTED : EXIT_OK;
  },
};

function skillNamed(name: string): Skill {
  const skill = SKILLS.find((known) => known === name.toLowerCase());
  if (skill) return skill;
  throw new UserError(`${quoted(name)} is not a level of the computer`, suggestion(name, SKILLS));
}
