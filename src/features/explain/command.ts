import type { Command } from "../../cli/main.ts";
import { paintFor } from "../../cli/options.ts";
import type { Example, Rule } from "../../core/finding.ts";
import { EXIT_OK } from "../../core/user_error.ts";
import { wrap } from "../../core/words.ts";
import { ALL_RULES, ruleNamed } from "../../engine/rules.ts";
import { jsonReport } from "../../report/streamed.ts";
import type { Paint } from "../../report/report.ts";
import { stdout } from "../../system/streams.ts";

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

function ruleList(rules: readonly Rule[], paint: Paint): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const lines = rules.map(({ id, severity, summary }) =>
    `${paint("cyan", id.padEnd(width))}  ${severity.padEnd(7)}  ${summary}`
  );
  return [...lines, "", "`dozo explain RULE` gives a bad and a good example.", ""].join("\n");
}

function ruleText(rule: Rule, paint: Paint): string {
  const indented = (example: Example): string[] => session(example).map((line) => `  ${line}`);
  return [
    `${paint("bold", rule.id)} (${rule.severity}): ${rule.summary}`,
    "",
    ...wrap(rule.details, 80),
    "",
    ...rule.bad && rule.good
      ? [
        paint("red", "Bad:"),
        ...indented(rule.bad),
        "",
        paint("green", "Good:"),
        ...indented(rule.good),
        "",
      ]
      : [],
  ].join("\n");
}

function rulesMarkdown(rules: readonly Rule[]): string {
  const fenced = (example: Example): string => ["```text", ...session(example), "```"].join("\n");
  const sections = rules.flatMap(({ id, severity, summary, details, bad, good }) => [
    `## ${id}`,
    wrap(`**${severity}**: ${summary} ${details}`, 100).join("\n"),
    ...bad && good ? ["Bad:", fenced(bad), "Good:", fenced(good)] : [],
  ]);
  const intro = "This page is the output of `dozo explain --markdown`.";
  return `${["# Lint rules", intro, ...sections].join("\n\n")}\n`;
}

function session({ files, run }: Example): string[] {
  const listings = Object.entries(files)
    .flatMap(([name, text]) => [`$ cat ${name}`, ...text.trimEnd().split("\n")]);
  return [...listings, `$ ${run}`];
}
