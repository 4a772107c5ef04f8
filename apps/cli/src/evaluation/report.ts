import { preview } from "@hawser/core";
import type { Comparison, Estimate, Experiment } from "@hawser/tracing";

const MOST_LISTED = 5;

const fixed = (value: number | undefined) => value?.toFixed(3) ?? "-";
const intervalOf = ({ low, high }: Partial<Estimate>) =>
  low === undefined ? "-" : `${fixed(low)} to ${fixed(high)}`;

/** Rows in columns. */
export function columns(rows: string[][]): string {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map(
      (row) =>
        `${row
          .map((cell, column) => cell.padEnd(width(column)))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

function listed(title: string, lines: string[]): string {
  if (lines.length === 0) return "";
  const rest = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  return `\n${title}:\n${[...lines.slice(0, MOST_LISTED), ...rest].map((line) => `  ${line}\n`).join("")}`;
}

/** An experiment's means, and what failed. */
export function describeExperiment({
  name,
  id,
  examples,
  runs,
  failures,
  scores,
  results,
}: Experiment): string {
  const rows = Object.entries(scores).map(([key, score]) => [
    key,
    fixed(score.mean),
    intervalOf(score),
    String(score.count),
  ]);
  const errors = results.flatMap(({ input, error, scores }) => [
    ...(error === undefined ? [] : [`${preview(input, 50)}: ${error}`]),
    ...Object.entries(scores).flatMap(([key, score]) =>
      score.error === undefined ? [] : [`${key}, on ${preview(input, 50)}: ${score.error}`],
    ),
  ]);
  const head = `${name} (${id}): ${examples} examples, ${runs} runs, ${failures} failed\n\n`;
  return (
    head + columns([["evaluator", "mean", "95% interval", "examples"], ...rows]) + listed("Errors", errors)
  );
}

/** How a candidate did against a baseline, and where it fell. */
export function describeComparison(
  { scores, examples, unmatched }: Comparison,
  baseline: Experiment,
): string {
  const rows = Object.entries(scores).map(([key, { difference, verdict, ...score }]) => [
    key,
    fixed(score.baseline),
    fixed(score.candidate),
    `${difference.mean > 0 ? "+" : ""}${fixed(difference.mean)}`,
    intervalOf(difference),
    String(score.count),
    verdict === "unclear" ? "could be chance" : verdict,
  ]);
  const regressions = examples
    .filter(({ change }) => change === "regressed")
    .map(
      ({ baseline: [before], candidate: [now] }) =>
        `${preview(now?.input, 50)}: was ${preview(before?.error ?? before?.answer, 50)}, now ${preview(now?.error ?? now?.answer, 50)}`,
    );
  const head = `Against ${baseline.name} (${baseline.id}), on ${examples.length} examples${unmatched > 0 ? ` (${unmatched} more are in only one)` : ""}\n\n`;
  return (
    head +
    columns([["evaluator", "baseline", "now", "change", "95% interval", "examples", "verdict"], ...rows]) +
    listed("Regressed", regressions)
  );
}
