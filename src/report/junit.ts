import { levelName, type Result } from "../operations/result.ts";
import { type CommandReport, mainFinding, type Report } from "./report.ts";
import { PLAIN } from "./style.ts";
import { findingLines } from "./text.ts";
import { element, escapeXml } from "./xml.ts";

/** One test case for each level or script. */
export function format<R extends Result>({ command, results, summary }: Report<R>): string {
  const name = `dozo ${command.name}`;
  const failures = results.filter(({ ok }) => !ok).length;
  const totals = { name, tests: results.length, failures, errors: 0, time: summary.seconds };
  const cases = results.map((result) => `\n${testCase(result, command)}`);
  const suite = element("testsuite", totals, `${cases.join("")}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${
    element("testsuites", totals, `\n${suite}\n`)
  }\n`;
}

function testCase<R extends Result>(result: R, command: CommandReport<R>): string {
  const name = command.label?.(result) ?? levelName(result.file, result.index);
  const details = findingLines([result], PLAIN).map(escapeXml).join("\n");
  const main = mainFinding(result);
  const content = result.ok
    ? details && element("system-out", {}, details)
    : element("failure", { message: main?.message, type: main?.rule }, details);
  return element(
    "testcase",
    { classname: `dozo.${command.name}`, name, file: result.file },
    content,
  );
}
