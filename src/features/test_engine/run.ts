import { type Engine, type EngineFault, judge } from "./judge.ts";
import { expectedOf, lastMoveOf, type RuleQuestions, type Subject } from "./question.ts";
import { type Ask, type Failure, shrink } from "./shrink.ts";

/** All that an engine is asked. */
export interface Exam {
  readonly subject: Subject;
  readonly rules: readonly RuleQuestions[];
  readonly seeded: RuleQuestions;
  /** The rules that have no case on a board of the size asked for. */
  readonly unfit: readonly string[];
}

/** Whether an engine keeps one rule. The example is set only if it does not. */
export interface RuleVerdict {
  readonly rule: string;
  readonly ok: boolean;
  readonly kind?: EngineFault["kind"];
  readonly reason?: string;
  /** What the last move of the example does. */
  readonly lastMove?: string;
  readonly input?: string;
  readonly expected?: string;
  readonly got?: string;
  readonly errors?: string;
  /** Whether the example is a case of this rule, and not of one that the case tripped over. */
  readonly fitsRule?: boolean;
}

const FORM_RULE = "The engine reads a case, and prints its answer in the agreed form";
/** This many seeded games are run side by side, and the first of them that fails is reported. */
const GAMES_AT_A_TIME = 8;

export function rulesOf({ rules, seeded }: Exam): string[] {
  const tested = [...rules, seeded].filter(({ questions }) => questions.length > 0);
  return [FORM_RULE, ...tested.map(({ rule }) => rule)];
}

/**
 * A verdict on the form of an engine's output, and then on each rule. If nothing that it prints can
 * be read, there is only the first. Only the first `mostShrunk` failures are made smaller.
 */
export async function testEngine(
  { subject, rules, seeded }: Exam,
  engine: Engine,
  mostShrunk = Infinity,
): Promise<RuleVerdict[]> {
  const asked = new Map<string, Promise<Failure | undefined>>();
  const ask: Ask = (question) => {
    const answer = asked.get(question.input) ?? engine(question.input).then((reply) => {
      const fault = judge(subject.tests, question, reply);
      return fault && { ...fault, question, reply };
    });
    asked.set(question.input, answer);
    return answer;
  };
  const verdict = async (rule: string, failure: Failure | undefined): Promise<RuleVerdict> => {
    if (!failure) return { rule, ok: true };
    if (mostShrunk-- <= 0) return failedVerdict(subject, rule, failure);
    const isOwnCase = rule !== FORM_RULE && rule !== seeded.rule;
    return failedVerdict(subject, rule, await shrink(subject, failure, ask, isOwnCase));
  };

  const probes = await Promise.all(rules[0].questions.slice(0, 4).map(ask));
  const [probe] = probes;
  const hasNoBoard = (failure?: Failure): boolean =>
    failure !== undefined && failure.kind !== "wrong" && failure.kind !== "form";
  if (probe && probes.every(hasNoBoard)) return [failedVerdict(subject, FORM_RULE, probe)];

  // A right answer in the wrong form fails the rule of form, and not the rule that it was asked for.
  const forms: (Failure | undefined)[] = [];
  const firstFailure = async (
    { questions }: RuleQuestions,
    index: number,
    atATime: number,
  ): Promise<Failure | undefined> => {
    for (let i = 0; i < questions.length; i += atATime) {
      for (const failure of await Promise.all(questions.slice(i, i + atATime).map(ask))) {
        if (failure?.kind === "form") forms[index] ??= failure;
        else if (failure) return failure;
      }
    }
  };
  const failures = await Promise.all(rules.map((one, i) => firstFailure(one, i, 1)));
  // Each try that hangs takes the whole time limit, so only the first hang is shrunk.
  const firstHang = failures.findIndex((failure) => failure?.kind === "hang");
  const verdicts = await Promise.all(
    failures.map((failure, i) =>
      failure?.kind === "hang" && i > firstHang
        ? failedVerdict(subject, rules[i].rule, failure)
        : verdict(rules[i].rule, failure)
    ),
  );
  // These games use every rule, so they have nothing to add until each holds by itself.
  if (seeded.questions.length > 0 && verdicts.every(({ ok }) => ok)) {
    const failure = await firstFailure(seeded, rules.length, GAMES_AT_A_TIME);
    verdicts.push(await verdict(seeded.rule, failure));
  }
  return [await verdict(FORM_RULE, forms.find(Boolean)), ...verdicts];
}

/**
 * The failures whose examples show the most: each board once, and under a rule that it is about.
 * Only where there is no such example are the others of use.
 */
export function bestExamples<T extends RuleVerdict>(verdicts: readonly T[]): T[] {
  const failures = verdicts.filter(({ kind }) => kind);
  const hasFit = failures.some(({ fitsRule }) => fitsRule);
  return failures.filter(({ fitsRule, rule }) => fitsRule || !hasFit || rule === FORM_RULE)
    .filter(({ input, kind }, i, all) =>
      all.findIndex((other) => other.input === input && other.kind === kind) === i
    );
}

function failedVerdict(
  subject: Subject,
  rule: string,
  { kind, reason, question, reply, fitsRule }: Failure,
): RuleVerdict {
  return {
    rule,
    ok: false,
    kind,
    reason,
    lastMove: rule === FORM_RULE ? undefined : lastMoveOf(subject, question),
    input: question.input,
    expected: expectedOf(question),
    got: reply.output,
    errors: reply.errors,
    fitsRule: fitsRule ?? false,
  };
}
