import type { Comparison, Example, Experiment } from "@hawser/tracing";
import { UsageError } from "../flags.ts";
import { note } from "../terminal/output.ts";

const NUMBER = /^-?(?:\d+\.?\d*|\.\d+)$/;
/** A mean this close to a limit has met it, and differs by rounding. */
const SLACK = 1e-9;

/** The least mean that `--min` allows each evaluator. */
export function minimumsOf(texts: string[] = [], keys: string[]): [key: string, least: number][] {
  return texts.flatMap((text) => {
    const [value = "", key] = text.split(/=(?=[^=]*$)/).reverse();
    if (!NUMBER.test(value))
      throw new UsageError(`--min takes a score such as 0.8, or f1=0.8, not "${text}".`);
    if (key !== undefined && !keys.includes(key))
      throw new UsageError(`--min names "${key}", but the evaluators are: ${keys.join(", ")}.`);
    return (key === undefined ? keys : [key]).map((name): [string, number] => [name, Number(value)]);
  });
}

/** How far `--tolerance` lets a mean fall. */
export function toleranceOf(text = "0"): number {
  if (NUMBER.test(text) && Number(text) >= 0) return Number(text);
  throw new UsageError(`--tolerance takes a fall in score such as 0.05, not "${text}".`);
}

/** Throws, before anything is run, if the evaluators named in `comparing` would have nothing to compare with. */
export function checkExpected(examples: readonly Example[], comparing: readonly string[]): void {
  const lacking = examples.filter(({ expected }) => expected == null).length;
  const [key] = comparing;
  if (key === undefined || lacking === 0) return;
  if (lacking < examples.length)
    return note(
      `${lacking} of the ${examples.length} examples have no expected answer, so ${key} leaves them out.`,
    );
  const others = Object.keys(examples[0]?.metadata ?? {}).join(", ");
  throw new Error(
    `${key} applies to none of the examples, which have no expected answer. Name its column with --expected${others && `: one of ${others}`}.`,
  );
}

/** The evaluators that failed, which leaves their means over only some of the examples. */
export function scoringFaults({ scores }: Experiment): string[] {
  return Object.entries(scores).flatMap(([key, { errors }]) =>
    errors > 0 ? [`${key} failed to score ${errors} of the runs.`] : [],
  );
}

/** Why an experiment does not pass. A run that failed is a reason unless a minimum has counted it. */
export function shortfalls(experiment: Experiment, minimums: [string, number][]): string[] {
  const { scores, failures, runs } = experiment;
  const unscored = Object.entries(scores).flatMap(([key, { errors, count }]) =>
    errors + count === 0 ? [`${key} applies to none of the examples, which lack what it compares with.`] : [],
  );
  const low = minimums.flatMap(([key, least]) => {
    const { mean = least } = scores[key] ?? {};
    return mean < least - SLACK ? [`${key} is ${mean.toFixed(3)}, below ${least}.`] : [];
  });
  const failed = failures > 0 && minimums.length === 0 ? [`${failures} of ${runs} runs gave no answer.`] : [];
  return [...failed, ...scoringFaults(experiment), ...unscored, ...low];
}

/** Why a candidate does not pass against its baseline. */
export function regressions({ scores, examples }: Comparison, tolerance: number): string[] {
  if (Object.keys(scores).length === 0) return ["The baseline shares no scored example with it."];
  const falls = Object.entries(scores)
    .filter(([, { difference }]) => difference.mean < -tolerance - SLACK)
    .map(
      ([key, { baseline, candidate }]) =>
        `${key} fell from ${baseline.toFixed(3)} to ${candidate.toFixed(3)}.`,
    );
  const uncounted = examples.filter(
    (one) => one.change === "regressed" && Object.keys(one.scores).length === 0,
  );
  return uncounted.length > 0
    ? [...falls, `${uncounted.length} of the examples that had an answer now fail.`]
    : falls;
}
