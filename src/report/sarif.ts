import { VERSION } from "../core/version.ts";
import type { Result } from "../operations/result.ts";
import { loadRuleDocs } from "../operations/rule_docs.ts";
import { jsonDocument } from "./json.ts";
import { locatedFindings, type Report } from "./report.ts";

/** SARIF 2.1.0, with all that GitHub's code scanning asks for. */
export async function format<R extends Result>({ results }: Report<R>): Promise<string> {
  const ruleDocs = await loadRuleDocs();
  const rules = ruleDocs.map(({ id, severity, summary, details }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: details },
    help: { text: `${details} Run \`dozo explain ${id}\` for an example.` },
    defaultConfiguration: { level: severity },
  }));
  const findings = locatedFindings(results).map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: ruleDocs.findIndex(({ id }) => id === finding.rule),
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
  return jsonDocument({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{
      tool: { driver: { name: "dozo", version: VERSION, rules } },
      columnKind: "unicodeCodePoints",
      results: findings,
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
  return file.startsWith("/") ? `file://${path}` : path;
}
