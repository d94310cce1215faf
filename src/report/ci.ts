import { errorsFirst } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { counted, printable } from "../core/words.ts";
import { levelName, type Result } from "../engine/result.ts";
import { ALL_RULES } from "../engine/rules.ts";
import { element, escapeXml } from "../formats/xml.ts";
import { jsonDocument } from "./formats.ts";
import { PLAIN } from "./paint.ts";
import {
  type CommandReport,
  type Located,
  locatedFindings,
  mainFinding,
  type Report,
  type TestCase,
  VERSION,
} from "./report.ts";
import { findingLines } from "./text.ts";

/** Gives a file's path as a CI service knows it. */
type PathOf = (file: string) => string;

export const CI_REPORTS = { github: githubReport, sarif: sarifReport, junit: junitReport };

/** Workflow commands, which GitHub Actions turns into annotations. */
function githubReport<R extends Result>(report: Report<R>, pathOf: PathOf): string {
  const commands = locatedFindings(report.results, pathOf).map(annotation);
  return [...commands, `${report.command.closing(report)}.`, ""].join("\n");
}

function annotation(finding: Located): string {
  const { severity, rule, file, line, column, endLine, endColumn, message, help, diff } = finding;
  // GitHub's `endColumn` is the last column marked, and ours is the one after it.
  const last = Math.max(column, endColumn - 1);
  const place = `line=${line},endLine=${endLine},col=${column},endColumn=${last}`;
  const text = [message, ...diff ?? [], `help: ${help}`].join("\n");
  const title = escapeProperty(`dozo (${rule})`);
  return `::${severity} file=${escapeProperty(file)},${place},title=${title}::${escapeData(text)}`;
}

function escapeData(text: string): string {
  return printable(text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A"));
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

/** SARIF 2.1.0, with all that GitHub's code scanning asks for. */
function sarifReport<R extends Result>({ results }: Report<R>, pathOf: PathOf): string {
  const rules = ALL_RULES.map(({ id, severity, summary, details }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: details },
    help: { text: `${details} Run \`dozo explain ${id}\` for an example.` },
    defaultConfiguration: { level: severity },
  }));
  const all = locatedFindings(results, pathOf);
  const findings = errorsFirst(all, LIMITS.sarifResults).map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: finding.severity,
    message: { text: plainMessage(`${finding.message}\nhelp: ${finding.help}`) },
    locations: [{
      physicalLocation: {
        artifactLocation: { uri: uriOf(finding.file) },
        region: {
          startLine: finding.line,
          startColumn: finding.column,
          endLine: finding.endLine,
          endColumn: finding.endColumn,
        },
      },
    }],
  }));
  const omitted = all.length - findings.length;
  const notice = { text: `${counted(omitted, "more finding")} did not fit.` };
  return jsonDocument({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{
      tool: { driver: { name: "dozo", version: VERSION, rules } },
      columnKind: "unicodeCodePoints",
      results: findings,
      invocations: omitted === 0 ? undefined : [{
        executionSuccessful: true,
        toolExecutionNotifications: [{ level: "warning", message: notice }],
      }],
    }],
  });
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function plainMessage(text: string): string {
  return text.replace(/[[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}

function uriOf(file: string): string {
  const path = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  if (/^[a-z]:\//i.test(file)) return `file:///${path.replace("%3A", ":")}`;
  // A UNC path starts with its host.
  if (file.startsWith("//")) return `file:${path}`;
  return file.startsWith("/") ? `file://${path}` : path;
}

/** One test case for each level or script, unless the command has cases of its own. */
function junitReport<R extends Result>({ command, results, summary }: Report<R>): string {
  const cases = withUniqueNames(
    results.flatMap((result) => command.testCases?.(result) ?? usualCase(result, command)),
  );
  const name = `dozo ${command.name}`;
  const failures = cases.filter(({ failure }) => failure).length;
  const totals = { name, tests: cases.length, failures, errors: 0, time: summary.seconds };
  const lines = cases.map((one) => `${caseElement(one)}\n`);
  const suite = element("testsuite", totals, `\n${lines.join("")}`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n` +
    `${element("testsuites", totals, `\n${suite}\n`)}\n`;
}

/** GitLab keeps only one of the cases that share a name. */
function withUniqueNames(cases: readonly TestCase[]): TestCase[] {
  const copies = new Map<string, number>();
  return cases.map((one) => {
    let { name } = one;
    for (let copy; (copy = copies.get(`${one.group}\n${name}`)); name += ` [${copy + 1}]`) {
      copies.set(`${one.group}\n${name}`, copy + 1);
    }
    copies.set(`${one.group}\n${name}`, 1);
    return { ...one, name };
  });
}

function usualCase<R extends Result>(result: R, command: CommandReport<R>): TestCase {
  const main = mainFinding(result);
  return {
    group: `dozo.${command.name}`,
    name: command.label?.(result) ?? levelName(result),
    file: result.file,
    failure: result.ok ? undefined : { message: main?.message, type: main?.rule },
    details: findingLines([result], PLAIN),
  };
}

function caseElement({ group, name, file, failure, details }: TestCase): string {
  const text = details.map(escapeXml).join("\n");
  const content = failure
    ? element("failure", failure, text)
    : text && element("system-out", {}, text);
  return element("testcase", { classname: group, name, file }, content);
}
