import { type ExampleResult, type Experiment, scoresOf } from "./experiment.ts";
import { type Estimate, mean, signTest, tEstimate } from "./statistics.ts";

/** One evaluator in two experiments, over the examples that it scored in both. */
export interface ScoreComparison {
  baseline: number;
  candidate: number;
  /** The candidate less the baseline, paired by example. */
  difference: Estimate;
  count: number;
  improved: number;
  regressed: number;
  /** `unclear` is a difference that chance could explain. */
  verdict: "better" | "worse" | "unclear" | "same";
}

/** One example in two experiments. */
export interface ExampleComparison {
  exampleId: string;
  /** A result for each repetition. */
  baseline: ExampleResult[];
  candidate: ExampleResult[];
  scores: Record<string, { baseline: number; candidate: number }>;
  /** `regressed` if any score fell or more runs failed, and otherwise `improved` if any rose. */
  change: "regressed" | "improved" | "same";
}

/** What `compareExperiments` gives. */
export interface Comparison {
  scores: Record<string, ScoreComparison>;
  /** The examples that are in both. */
  examples: ExampleComparison[];
  /** How many are in only one, and so are left out. */
  unmatched: number;
}

type Pair = ExampleComparison["scores"][string];

/** A difference this small comes of rounding. */
const deltaOf = ({ baseline, candidate }: Pair) =>
  Math.abs(candidate - baseline) < 1e-6 ? 0 : candidate - baseline;

const answered = (results: ExampleResult[]) => mean(results.map(({ error }) => Number(error === undefined)));

function compareScores(pairs: Pair[]): ScoreComparison {
  const deltas = pairs.map(deltaOf);
  const difference = tEstimate(deltas, [-1, 1]);
  const improved = deltas.filter((delta) => delta > 0).length;
  const regressed = deltas.filter((delta) => delta < 0).length;
  // Where every change has one size, as with pass or fail, Student's interval is too sure of itself.
  const isUniform = new Set(deltas.filter(Boolean).map((delta) => Math.abs(delta).toFixed(6))).size === 1;
  const isClear = isUniform
    ? signTest(improved, regressed) < 0.05
    : (difference.low ?? 0) > 0 || (difference.high ?? 0) < 0;
  const direction = difference.mean > 0 ? "better" : "worse";
  return {
    baseline: mean(pairs.map((pair) => pair.baseline)),
    candidate: mean(pairs.map((pair) => pair.candidate)),
    difference,
    count: pairs.length,
    improved,
    regressed,
    verdict: improved + regressed === 0 ? "same" : isClear ? direction : "unclear",
  };
}

/** Compares two experiments, example by example, on the evaluators that they share. Higher is better. */
export function compareExperiments(baseline: Experiment, candidate: Experiment): Comparison {
  const before = Map.groupBy(baseline.results, (result) => result.exampleId);
  const after = Map.groupBy(candidate.results, (result) => result.exampleId);
  const keys = Object.keys(candidate.scores);
  const examples = [...after].flatMap(([exampleId, results]): ExampleComparison[] => {
    const earlier = before.get(exampleId);
    if (!earlier) return [];
    const pairs = keys
      .map(
        (key) =>
          [key, { baseline: mean(scoresOf(earlier, key)), candidate: mean(scoresOf(results, key)) }] as const,
      )
      .filter(([, pair]) => !Number.isNaN(pair.baseline + pair.candidate));
    const deltas = pairs.map(([, pair]) => deltaOf(pair));
    deltas.push(deltaOf({ baseline: answered(earlier), candidate: answered(results) }));
    const change = deltas.some((delta) => delta < 0)
      ? "regressed"
      : deltas.some(Boolean)
        ? "improved"
        : "same";
    return [{ exampleId, baseline: earlier, candidate: results, scores: Object.fromEntries(pairs), change }];
  });
  const scores = keys.flatMap((key) => {
    const pairs = examples.flatMap((example) => example.scores[key] ?? []);
    return pairs.length > 0 ? [[key, compareScores(pairs)] as const] : [];
  });
  return {
    scores: Object.fromEntries(scores),
    examples,
    unmatched: before.size + after.size - 2 * examples.length,
  };
}
