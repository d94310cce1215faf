import type { Command } from "../../cli/arguments.ts";
import { paintFor } from "../../cli/options.ts";
import type { Example, Rule } from "../../core/finding.ts";
import { EXIT_OK } from "../../core/user_error.ts";
import { wrap } from "../../core/words.ts";
import { ALL_RULES, ruleNamed } from "../../engine/rules.ts";
import type { Game } from "../../games/game.ts";
import { gameNamed } from "../../games/registry.ts";
import { THEMES } from "../../games/themes.ts";
import { jsonReport } from "../../report/formats.ts";
import type { Paint } from "../../report/paint.ts";
import { stdout } from "../../system/streams.ts";

export const command: Command = {
  usage: ["explain [RULE] [OPTIONS]", "explain GAME"],
  description: "List the lint's rules, or explain one with a bad and a good example.\n" +
    "For a game, print how it is played, in words that can go in a prompt.",
  options: {
    "--json": "print JSON",
    "--markdown": "print a Markdown page",
  },
  examples: {
    "List the rules": "explain",
    "Understand a finding": "explain open-board",
    "Start a prompt": "explain dozo",
  },

  run(args) {
    args.exclusive("json", "markdown");
    const game = gameNamed(args.take([], 1)[0] ?? "");
    if (game) {
      const text = gameText(game);
      stdout.write(args.has("json") ? jsonReport({ game: game.name, text }) : text);
      return EXIT_OK;
    }
    const [wanted] = args.positionals.map(ruleNamed);
    const rules = ALL_RULES.filter(({ id }) => id === (wanted ?? id))
      .map(({ playable: _, intended: __, ...rule }) => rule);
    if (args.has("json")) stdout.write(jsonReport({ rules }));
    else if (args.has("markdown")) stdout.write(rulesMarkdown(rules));
    else if (wanted) stdout.write(ruleText(rules[0], paintFor(args)));
    else stdout.write(ruleList(rules, paintFor(args)));
    return EXIT_OK;
  },
};

function gameText({ name, title, palette, room, answerForm }: Game): string {
  const symbols = palette.map(([symbol, meaning]) =>
    `${symbol === " " ? "a space" : `\`${symbol}\``}: ${meaning}`
  );
  return [
    `${title} is played on a grid. ${THEMES[name].terminalTheme.goal}`,
    `The board is given row by row, from the top. Its cells are ${symbols.join("; ")}.` +
    (room ? " You are `@`. You step one cell at a time, and a step into a wall does nothing." : ""),
    answerForm,
  ].map((text) => `${wrap(text, 100).join("\n")}\n`).join("\n");
}

function ruleList(rules: readonly Rule[], paint: Paint): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const lines = rules.map(({ id, severity, summary }) =>
    `${paint("cyan", id.padEnd(width))}  ${severity.padEnd(7)}  ${summary}`
  );
  return [...lines, "", "`dozo explain RULE` gives a bad and a good example.", ""].join("\n");
}

function ruleText({ id, severity, summary, details, bad, good }: Rule, paint: Paint): string {
  const shown = (heading: string, example: Example): string =>
    [heading, ...session(example).map((line) => `  ${line}`)].join("\n");
  const paragraphs = [
    `${paint("bold", id)} (${severity}): ${summary}`,
    wrap(details, 80).join("\n"),
    ...bad && good ? [shown(paint("red", "Bad:"), bad), shown(paint("green", "Good:"), good)] : [],
  ];
  return `${paragraphs.join("\n\n")}\n`;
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

/** An example as it would look in a shell: its files, and then its command. */
function session({ files, run }: Example): string[] {
  const listings = Object.entries(files)
    .flatMap(([name, text]) => [`$ cat ${name}`, ...text.trimEnd().split("\n")]);
  return [...listings, `$ ${run}`];
}
