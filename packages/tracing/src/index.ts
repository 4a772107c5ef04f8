export type { Price, Prices } from "./capture/prices.ts";
export type { Redact } from "./capture/secrets.ts";
export { withoutKeys } from "./capture/snapshot.ts";
export * from "./evaluation/compare.ts";
export * from "./evaluation/evaluate.ts";
export type { Evaluator, EvaluatorInput, Evaluators, Verdict } from "./evaluation/evaluator.ts";
export type { Example, ExpectedCall } from "./evaluation/examples.ts";
export type {
  ExampleResult,
  Experiment,
  ExperimentSummary,
  Score,
  ScoreSummary,
} from "./evaluation/experiment.ts";
export * from "./evaluation/files.ts";
export * from "./evaluation/judge.ts";
export type { Estimate } from "./evaluation/statistics.ts";
export * from "./evaluation/structure.ts";
export { contains, embeddingSimilarity, exactMatch, f1 } from "./evaluation/text.ts";
export * from "./langsmith/exporter.ts";
export * from "./replay/replay-model.ts";
export type * from "./run.ts";
export {
  answerOf,
  type Datasets,
  type DatasetSummary,
  resumedIdOf,
  type StoredExample,
} from "./store/datasets.ts";
export type { PruneOptions } from "./store/deletion.ts";
export type { Experiments, StoredExperiment } from "./store/experiments.ts";
export type { FeedbackInput } from "./store/feedback.ts";
export type { ListOptions, RunFilter } from "./store/list.ts";
export type { RunStats, RunTotals } from "./store/stats.ts";
export * from "./tracer.ts";
