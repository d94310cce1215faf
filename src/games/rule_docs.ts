/** Some files, and a shell line to run on them. The tests run every example. */
export interface Example {
  readonly files: Readonly<Record<string, string>>;
  readonly run: string;
}

export interface Explanation {
  readonly summary: string;
  readonly details: string;
  /** A rule that no file can be made to break has no examples. */
  readonly bad?: Example;
  readonly good?: Example;
}

/** What `dozo explain` says, by rule id. */
export type RuleDocs = Readonly<Record<string, Explanation>>;

/** A level, in the file that `run` names. Its lines are written with ` / ` between them. */
export function levelExample(lines: string, run = "dozo validate level.txt"): Example {
  const [name] = /level\.\w+/.exec(run) ?? [""];
  return { files: { [name]: `${lines.replaceAll(" / ", "\n")}\n` }, run };
}
