import { counted } from "../core/words.ts";
import type { Result } from "../jobs/result.ts";
import type { Layout } from "./report.ts";
import { findingTotals } from "./text.ts";

export const validateLayout: Layout<Result> = {
  command: "validate",
  body: () => [],
  closing: ({ summary }) => `Checked ${counted(summary.files, "level")}: ${findingTotals(summary)}`,
  headings: ["errors", "warnings"],
  cells({ diagnostics }) {
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    return { errors, warnings: diagnostics.length - errors };
  },
};
