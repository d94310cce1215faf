/** Some files, and a shell line to run on them. The tests run every example. */
export interface Example {
  readonly files: Readonly<Record<string, string>>;
  readonly run: string;
}

export interface Explanation {
  readonly summary: string;
  readonly details: string;
  readonly bad: Example;
  readonly good: Example;
}

/** What `dozo explain` says, by rule id. */
export type RuleDocs = Readonly<Record<string, Explanation>>;

/** A level to validate. Its lines are written with ` / ` between them. */
export function levelExample(lines: string, run = "dozo validate level.txt"): Example {
  return { files: { "level.txt": `${lines.replaceAll(" / ", "\n")}\n` }, run };
}

/** A level of one row between walls, as `levelExample` takes it. */
export function corridor(row: string): string {
  const wall = "#".repeat(row.length);
  return `Dim ${row.length} 3 / ${wall} / ${row} / ${wall}`;
}
