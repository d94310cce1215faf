import { currentVisit, Rejection } from "../../../campaign/run.ts";
import { submit } from "../../../campaign/submit.ts";
import { Findings } from "../../../core/finding.ts";
import { inputAt, nameOf } from "../../../system/input.ts";
import { loadScript } from "../../../system/load_script.ts";
import type { Command } from "../../command.ts";
import { showFindings } from "../../require_valid.ts";
import { inlineScript, MOVES_OPTION } from "../../script_options.ts";
import { load, nextLines, runStep, STEP_OPTIONS, store, withEncounter } from "./step.ts";

export const command: Command = {
  usage: ["campaign submit SCRIPT [OPTIONS]"],
  description: "Play a script in the current encounter, and complete its node on a win.\n" +
    "In a duel the script holds your next moves only, and the computer replies to each.",
  options: { ...MOVES_OPTION, ...STEP_OPTIONS },
  examples: [
    ["Hand in a solution", "campaign submit answer.moves --save run.json"],
    ["Make one move of a duel", "campaign submit --moves 4 --save run.json"],
  ],

  run: (args) =>
    runStep(args, "submit", async (file) => {
      const [path] = args.take(args.has("moves") ? [] : ["SCRIPT"]);
      const input = inlineScript(args) ?? inputAt(path);
      const { run, level } = await withEncounter(load(file));
      const findings = new Findings();
      const script = loadScript(input, findings);
      const submission = script && await submit(run, level, script, findings).finally(() => {
        if (!findings.faulty && !findings.isEmpty) {
          showFindings(args, nameOf(input), findings.list());
        }
      });
      if (!submission) {
        const [{ line, column, message, help }] = findings.list();
        throw new Rejection(`${nameOf(input)}:${line}:${column}: ${message}`, help);
      }

      const { outcome, ending } = submission;
      const replies = submission.replies.map((column) => column + 1);
      const { id } = currentVisit(run).stop;
      const verdict = {
        won: `Node ${id} is completed.`,
        lost: "The duel starts again.",
        open: "Your move.",
      }[outcome];
      const said = [
        replies.length > 0 && `The computer plays ${replies.join(", ")}.`,
        ending,
        verdict,
      ];
      return {
        run: store(file, submission.run),
        ok: outcome !== "lost",
        text: (overview) =>
          `${said.filter(Boolean).join("\n")}\n${outcome === "won" ? nextLines(overview) : ""}`,
        fields: { outcome, replies },
      };
    }),
};
