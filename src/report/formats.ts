import type { Result } from "../jobs/result.ts";
import type { Report } from "./report.ts";
import type { Paint } from "./style.ts";

type Formatter = <R extends Result>(report: Report<R>, paint: Paint) => string | Promise<string>;

/** Each loads only when it is asked for. */
const FORMATTERS = {
  text: async () => (await import("./text.ts")).textReport,
  json: async () => (await import("./json.ts")).jsonReport,
} satisfies Record<string, () => Promise<Formatter>>;

export type Format = keyof typeof FORMATTERS;
export const FORMATS = Object.keys(FORMATTERS) as Format[];

export async function formatReport<R extends Result>(
  format: Format,
  report: Report<R>,
  paint: Paint,
): Promise<string> {
  const formatter: Formatter = await FORMATTERS[format]();
  return formatter(report, paint);
}
