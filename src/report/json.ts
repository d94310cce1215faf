import { withoutExcerpts } from "../engine/result.ts";
import type { StreamedFormat } from "./report.ts";

const REPORT_VERSION = 1;

/** `JSON.stringify` leaves these raw, and a terminal or a CI runner would act on them. */
export function terminalSafe(json: string): string {
  return json.replace(
    /[[\x7f-\x9f\u2028-\u202e\u2066-\u2069](?<=##\[|[^[])/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function jsonDocument(value: object): string {
  return `${terminalSafe(JSON.stringify(value, null, 2))}\n`;
}

/** A report that is written all at once. */
export function jsonReport(fields: object): string {
  return jsonDocument({ version: REPORT_VERSION, ...fields });
}

/** The verdict and the summary come last, since the results are written as they come. */
export const JSON_REPORT: StreamedFormat = {
  head: ({ name }) => `{"version":${REPORT_VERSION},"command":"${name}","results":[`,
  encode: (result) => `\n${JSON.stringify(withoutExcerpts(result))}`,
  joint: ",",
  escape: terminalSafe,
  tail(report) {
    const { command, ok, summary } = report;
    return `\n],${
      terminalSafe(JSON.stringify({ ...command.fields?.(report), ok, summary })).slice(1)
    }\n`;
  },
};

export const JSON_LINES: StreamedFormat = {
  encode: (result) => `${JSON.stringify(withoutExcerpts(result))}\n`,
  escape: terminalSafe,
};
