import type { Result } from "../jobs/result.ts";
import { jsonReport } from "./json.ts";
import type { Report } from "./report.ts";
import type { Paint } from "./style.ts";
import { textReport } from "./text.ts";

type Formatter = <R extends Result>(report: Report<R>, paint: Paint) => string | Promise<string>;

/** The rarer ones load only when they are asked for. */
const FORMATTERS = {
  text: textReport,
  json: jsonReport,
} satisfies Record<string, Formatter>;

export type Format = keyof typeof FORMATTERS;
export const FORMATS = Object.keys(FORMATTERS) as Format[];

export function formatReport<R extends Result>(
  format: Format,
  report: Report<R>,
  paint: Paint,
): string | Promise<string> {
  const formatter: Formatter = FORMATTERS[format];
  return formatter(report, paint);
}
