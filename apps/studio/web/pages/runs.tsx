import type { RunSummary } from "@hawser/tracing";
import { useState } from "react";
import { Link } from "wouter";
import { query, runAddress, useQueryState } from "../address.ts";
import { cost, duration, elapsed, moment, tokens } from "../format.ts";
import { ROW_KEYS, useKeys } from "../keys.ts";
import { Download, Empty, Heading, Kind, openRow, Problem, Snippet, Status } from "../parts/basics.tsx";
import { Filters, useFilter } from "../parts/filters.tsx";
import { FeedbackChip } from "../parts/scores.tsx";
import { useServer } from "../server.ts";

const PAGE = 50;
const MOST = 5_000;

function Welcome({ path }: { path: string }) {
  return (
    <Empty title="No runs yet">
      <p>Trace something, and it appears here as it happens. Nothing leaves this machine.</p>
      <h3>From the command</h3>
      <Snippet>{'hawser ask --trace "What is 17% of 2,340?"'}</Snippet>
      <h3>A whole program, with no change to its code</h3>
      <Snippet>node --import @hawser/tracing/register app.js</Snippet>
      <h3>Only the runs that you choose</h3>
      <Snippet>{`import { Tracer } from "@hawser/tracing";\n\nconst tracer = new Tracer();\nawait agent.invoke("Hello", { callbacks: [tracer] });`}</Snippet>
      <p className="muted">
        Watching <code>{path}</code>
      </p>
    </Empty>
  );
}

function Row({ run, showsProject }: { run: RunSummary; showsProject: boolean }) {
  const [, change] = useQueryState();
  return (
    <tr onClick={openRow}>
      <td>
        <div className="name">
          <Kind kind={run.kind} />
          <div>
            <Link className="row-link line" href={runAddress(run.id)}>
              {run.name}
            </Link>
            <div className="labels muted small">
              {showsProject && <span className="line">{run.project}</span>}
              {run.tags.map((tag) => (
                <button
                  key={tag}
                  className="tag line"
                  title={`Filter by the tag ${tag}`}
                  onClick={() => change({ tag })}
                >
                  #{tag}
                </button>
              ))}
            </div>
          </div>
        </div>
      </td>
      <td>
        <p className="line" dir="auto">
          {run.input}
        </p>
        <p className={`line ${run.error ? "failed" : "muted"}`} dir="auto">
          {run.error ?? run.output}
        </p>
      </td>
      <td>
        <div className="chips">
          {run.status !== "done" && <Status status={run.status} />}
          {run.feedback.slice(-2).map((feedback) => (
            <FeedbackChip key={feedback.id} feedback={feedback} />
          ))}
        </div>
      </td>
      <td className="number">{duration(elapsed(run))}</td>
      <td className="number wide">{tokens(run.usage)}</td>
      <td className="number wide">{cost(run.cost)}</td>
      <td className="number muted" title={new Date(run.startTime).toLocaleString()}>
        {moment(run.startTime)}
      </td>
    </tr>
  );
}

/** The list of runs. */
export function RunsPage() {
  const filter = useFilter();
  const [limit, setLimit] = useState(PAGE);
  const store = useServer("store", {}).data;
  const { data: runs, error } = useServer("runs", { ...filter, limit: limit + 1 });
  useKeys(ROW_KEYS);
  if (store?.projects.length === 0)
    return (
      <>
        <Heading title="Runs" />
        <Welcome path={store.path} />
      </>
    );
  return (
    <>
      <Heading title="Runs">
        <Download href={`/export/runs.csv${query(filter)}`}>CSV</Download>
      </Heading>
      <Filters />
      <Problem error={error} />
      {runs?.length === 0 && (
        <Empty title="No run matches">
          <p>
            <Link href="/">Clear the filters</Link> to see them all.
          </p>
        </Empty>
      )}
      {runs?.[0] && (
        <table className="runs clickable">
          <thead>
            <tr>
              <th>Run</th>
              <th>Input and output</th>
              <th>Status, feedback</th>
              <th className="number">Latency</th>
              <th className="number wide">Tokens</th>
              <th className="number wide">Cost</th>
              <th className="number">Started</th>
            </tr>
          </thead>
          <tbody>
            {runs.slice(0, limit).map((run) => (
              <Row
                key={run.cursor}
                run={run}
                showsProject={!filter.project && store?.projects.length !== 1}
              />
            ))}
          </tbody>
        </table>
      )}
      {runs && runs.length > limit && (
        <button
          className="more"
          disabled={limit === MOST}
          onClick={() => setLimit(Math.min(MOST, limit * 2))}
        >
          {limit === MOST ? "Filter to see older runs" : "Show older runs"}
        </button>
      )}
    </>
  );
}
