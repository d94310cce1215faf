import { paintFor } from "../../cli/colour.ts";
import type { Command } from "../../cli/command.ts";
import { EXIT_OK } from "../../core/user_error.ts";
import { ALL_RULES, ruleNamed } from "../../engine/rules.ts";
import { jsonReport } from "../../report/json.ts";
import { stdout } from "../../system/streams.ts";
import { ruleList, rulesMarkdown, ruleText } from "./report.ts";

export const command: Command = {
  usage: ["explain [RULE] [OPTIONS]"],
  description: "List the rules, or explain one with a bad and a good example.",
  options: {
    json: { help: "print JSON" },
    markdown: { help: "print a Markdown page" },
  },
  examples: [["List the rules", "explain"], ["Understand a finding", "explain open-board"]],

  run(args) {
    args.exclusive("json", "markdown");
    const [wanted] = args.take([], 1).map(ruleNamed);
    const rules = ALL_RULES.filter(({ id }) => id === (wanted ?? id))
      .map(({ playable: _, intended: __, ...rule }) => rule);
    if (args.has("json")) stdout.write(jsonReport({ rules }));
    else if (args.has("markdown")) stdout.write(rulesMarkdown(rules));
    else if (wanted) stdout.write(ruleText(rules[0], paintFor(args)));
    else stdout.write(ruleList(rules, paintFor(args)));
    return EXIT_OK;
  },
};
