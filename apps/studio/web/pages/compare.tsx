import type { ExampleComparison } from "@hawser/tracing";
import { Link } from "wouter";
import { useQueryState } from "../address.ts";
import { duration, plural, score, signed, tokens } from "../format.ts";
import { ROW_KEYS, useKeys } from "../keys.ts";
import { Empty, Heading, Problem, usePaged } from "../parts/basics.tsx";
import { Icon } from "../parts/icon.tsx";
import { Answer, Interval, Question } from "../parts/scores.tsx";
import { type Output, useServer } from "../server.ts";

const CHANGES = { regressed: "Regressed", improved: "Improved", same: "Unchanged" };
const VERDICTS = {
  better: ["good", "Better"],
  worse: ["bad", "Worse"],
  unclear: ["", "Could be chance"],
  same: ["", "No change"],
};

function Summary({ comparison: { scores, baseline, candidate } }: { comparison: Output<"compare"> }) {
  return (
    <div className="cards">
      {Object.entries(scores).map(
        ([
          key,
          {
            difference: { mean, low, high },
            verdict,
            ...means
          },
        ]) => (
          <section key={key} className="card" aria-label={key}>
            <h2>
              {key} <span className={`chip ${VERDICTS[verdict][0]}`}>{VERDICTS[verdict][1]}</span>
            </h2>
            <p className="big">
              <span className="muted">{score(means.baseline)} →</span> {score(means.candidate)}
            </p>
            <Interval summary={baseline.scores[key]} className="baseline" />
            <Interval summary={candidate.scores[key]} />
            <p className="muted small">
              Change {signed(mean)} over {plural(means.count, "example")}
              {low !== undefined && high !== undefined && ` (95%: ${signed(low)} to ${signed(high)})`}
            </p>
          </section>
        ),
      )}
      <section className="card">
        <h2>Mean latency</h2>
        <p className="big">
          <span className="muted">{duration(baseline.latency)} →</span> {duration(candidate.latency)}
        </p>
        <p className="muted small">
          Tokens: {tokens(baseline.usage)} → {tokens(candidate.usage)}
        </p>
        <p className="muted small">
          Failed runs: {baseline.failures} → {candidate.failures}
        </p>
      </section>
    </div>
  );
}

function Row({ example: { baseline, candidate, scores, change } }: { example: ExampleComparison }) {
  const moved = (sign: number) =>
    Object.entries(scores)
      .filter(([, pair]) => (pair.candidate - pair.baseline) * sign > 1e-6)
      .map(([key]) => key);
  return (
    <tr className={change}>
      <td>
        <Question input={candidate[0]?.input} expected={candidate[0]?.expected} />
        {change !== "same" && (
          <span className={`chip ${change === "regressed" ? "bad" : "good"}`}>{CHANGES[change]}</span>
        )}
      </td>
      <td>
        {baseline.map((result) => (
          <Answer key={result.runId} result={result} fell={[]} />
        ))}
      </td>
      <td>
        {candidate.map((result, index) => (
          <Answer key={result.runId} result={result} fell={moved(-1)} rose={moved(1)} isMain={index === 0} />
        ))}
      </td>
    </tr>
  );
}

/** Two experiments side by side, with what got worse first. */
export function ComparePage() {
  const [{ baseline = "", candidate = "", show = "" }, change] = useQueryState();
  const { data, error } = useServer("compare", { baseline, candidate });
  const groups = Map.groupBy<string, ExampleComparison>(data?.examples ?? [], (example) => example.change);
  const [examples, more] = usePaged(
    (show ? [show] : Object.keys(CHANGES)).flatMap((name) => groups.get(name) ?? []),
  );
  useKeys(ROW_KEYS);
  if (!data) return <Problem error={error} />;
  return (
    <>
      <Heading
        title={`${data.baseline.name} → ${data.candidate.name}`}
        above={<Link href="/experiments">Experiments</Link>}
      >
        <button onClick={() => change({ baseline: candidate, candidate: baseline })}>
          <Icon name="swap" /> Swap
        </button>
      </Heading>
      {[data.baseline, data.candidate]
        .filter(({ status }) => status !== "done")
        .map(({ id, name }) => (
          <p key={id} role="status" className="failed">
            {name} has not finished, so only a part of it is compared.
          </p>
        ))}
      <Summary comparison={data} />
      <div className="filters">
        {Object.entries({ "": "All", ...CHANGES }).map(([name, label]) => (
          <button key={name} aria-pressed={show === name} onClick={() => change({ show: name })}>
            {label}{" "}
            <span className="muted">{name ? (groups.get(name)?.length ?? 0) : data.examples.length}</span>
          </button>
        ))}
        {data.unmatched > 0 && (
          <span className="muted small">
            Left out: {plural(data.unmatched, "example")} that only one of them has.
          </span>
        )}
      </div>
      {data.examples.length === 0 ? (
        <Empty title="No example is in both">
          <p>Run both experiments on the same dataset.</p>
        </Empty>
      ) : (
        <table>
          <thead>
            <tr>
              <th>Example</th>
              <th>
                <i className="dot baseline" /> Baseline:{" "}
                <Link href={`/experiments/${data.baseline.id}`}>{data.baseline.name}</Link>
              </th>
              <th>
                <i className="dot" /> Candidate:{" "}
                <Link href={`/experiments/${data.candidate.id}`}>{data.candidate.name}</Link>
              </th>
            </tr>
          </thead>
          <tbody>
            {examples.map((example) => (
              <Row key={example.exampleId} example={example} />
            ))}
          </tbody>
        </table>
      )}
      {more}
    </>
  );
}
