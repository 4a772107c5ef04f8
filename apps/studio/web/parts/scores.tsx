import type { ExampleResult, Feedback, ScoreSummary } from "@hawser/tracing";
import { Link } from "wouter";
import { runAddress } from "../address.ts";
import { asText, score } from "../format.ts";
import { Icon } from "./icon.tsx";

/** The key of the feedback that the buttons give. */
export const RATING = "rating";

/** Only a full score or none is plainly good or bad. */
const toneOf = (value: number | undefined) => (value === 1 ? "good" : value === 0 ? "bad" : "");

/** One piece of feedback, in brief. */
export function FeedbackChip({ feedback: { key, score: value, comment } }: { feedback: Feedback }) {
  const tone = toneOf(value);
  return (
    <span className={`chip ${tone}`} title={comment}>
      {key === RATING && tone ? (
        <>
          <Icon name={tone} /> {tone}
        </>
      ) : (
        <>
          <span className="line" title={comment ?? key}>
            {key}
          </span>
          {value !== undefined && ` ${Number(value.toFixed(2))}`}
        </>
      )}
    </span>
  );
}

/** A mean on a scale from 0 to 1, inside its confidence interval. */
export function Interval({
  summary,
  className = "",
}: {
  summary: ScoreSummary | undefined;
  className?: string;
}) {
  const { mean, low = mean, high = mean } = summary ?? {};
  if (mean === undefined || low === undefined || high === undefined || low < 0 || high > 1) return null;
  return (
    <span
      className={`interval ${className}`}
      title={`95% confidence interval: ${score(low)} to ${score(high)}`}
    >
      <i style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />
      <b style={{ left: `${mean * 100}%` }} />
    </span>
  );
}

/** What the target answered, with its scores and a link to its run. `fell` and `rose` name scores to mark. */
export function Answer({
  result,
  fell,
  rose,
  isMain,
}: {
  result: ExampleResult;
  fell?: string[];
  rose?: string[];
  isMain?: boolean;
}) {
  return (
    <div className="answer">
      <p className={`clamp ${result.error ? "failed" : ""}`} dir="auto">
        {result.error ?? asText(result.answer)}
      </p>
      <div className="chips">
        {Object.entries(result.scores).map(([key, { score: value, comment, error }]) => {
          const [tone, arrow] = fell?.includes(key)
            ? ["bad", " ↓"]
            : rose?.includes(key)
              ? ["good", " ↑"]
              : [fell ? "" : toneOf(value), ""];
          return (
            <span key={key} className={`chip ${error ? "warn" : tone}`} title={error ?? comment}>
              <span className="line">{key}</span> {error ? "failed" : score(value)}
              {arrow}
            </span>
          );
        })}
        <Link className={isMain ? "row-link small" : "small"} href={runAddress(result.runId)}>
          Open run
        </Link>
      </div>
    </div>
  );
}

/** An example's input, and what it expects. */
export function Question({ input, expected }: { input: unknown; expected?: unknown }) {
  return (
    <>
      <p className="clamp strong" dir="auto">
        {asText(input)}
      </p>
      {expected !== undefined && (
        <p className="clamp muted" dir="auto">
          Expected: {asText(expected)}
        </p>
      )}
    </>
  );
}
