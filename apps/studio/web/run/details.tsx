import type { ReactNode } from "react";
import { Link } from "wouter";
import { query, runAddress, useQueryState } from "../address.ts";
import { asText, cost, count, duration, elapsed, plural } from "../format.ts";
import { Copy, Kind, Status } from "../parts/basics.tsx";
import type { Output } from "../server.ts";
import { AddExample } from "./add-example.tsx";
import { FeedbackList, Rating } from "./feedback.tsx";
import { Call, isObject, Text, Value } from "./values.tsx";

type Run = Output<"run">;

function Section({ title, value, children }: { title: string; value?: unknown; children?: ReactNode }) {
  return (
    <section className="section" aria-label={title}>
      <h3>
        {title} {value !== undefined && <Copy text={() => asText(value, 2)} />}
      </h3>
      {children ?? <Value value={value} />}
    </section>
  );
}

function Facts({ run }: { run: Run }) {
  const facts = {
    Latency: duration(elapsed(run)),
    ...(run.timeToFirstToken !== undefined && { "First token": duration(run.timeToFirstToken) }),
    ...(run.usage && {
      "Tokens in": count(run.usage.inputTokens),
      "Tokens out": count(run.usage.outputTokens),
      Cost: cost(run.cost),
    }),
  };
  return (
    <dl className="figures">
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Prompt({ request: { messages, tools, ...settings } }: { request: Record<string, unknown> }) {
  return (
    <Section title="Prompt" value={messages}>
      <Value value={messages} />
      {Array.isArray(tools) && tools.length > 0 && (
        <details>
          <summary>
            {plural(tools.length, "tool")} offered:{" "}
            {tools
              .filter(isObject)
              .map((tool) => asText(tool.name))
              .join(", ")}
          </summary>
          {tools.map((tool, index) => (
            <Value key={index} value={tool} depth={1} />
          ))}
        </details>
      )}
      {Object.keys(settings).length > 0 && (
        <details>
          <summary>Settings</summary>
          <Value value={settings} depth={1} />
        </details>
      )}
    </Section>
  );
}

/** What an output says, without what the facts above it have said already. */
function essence(output: unknown): unknown {
  if (!isObject(output) || typeof output.runId !== "string" || !("status" in output && "usage" in output))
    return output;
  const { runId: _, usage: __, status: ___, ...rest } = output;
  return "output" in rest && Object.keys(rest).length === 1 ? rest.output : rest;
}

function Pending({ calls, runId }: { calls: unknown[]; runId: string }) {
  return (
    <Section title="Paused for approval" value={calls}>
      {calls.filter(isObject).map(({ tool, input }, index) => (
        <Call key={index} name={tool} input={input} />
      ))}
      <p className="muted small">
        A resumption is a run of its own.{" "}
        <Link href={`/${query({ search: runId })}`}>List this run with its resumptions</Link>
      </p>
    </Section>
  );
}

function Readable({ run }: { run: Run }) {
  const { kind, input, output, error, partial, documents, events, resumedId } = run;
  const isCall = kind === "model" || (run.name === "Fallbacks" && isObject(input) && "messages" in input);
  const titles = kind === "retriever" ? ["Query", "Documents"] : ["Input", isCall ? "Reply" : "Output"];
  const finish =
    kind === "model" && run.status === "stopped" && isObject(output) ? output.finishReason : undefined;
  return (
    <>
      {error && (
        <div className="problem">
          <Text>{`${error.code ?? error.name}: ${error.message}`}</Text>
          {error.stack && (
            <details>
              <summary>Stack</summary>
              <Text className="code">{error.stack}</Text>
            </details>
          )}
        </div>
      )}
      {finish && (
        <p className="problem warn">The reply is not whole. Its finish reason is “{asText(finish)}”.</p>
      )}
      {events.map(({ type, message }, index) => (
        <p key={index} className="problem warn">
          {type === "retry" ? `Retried after: ${message}` : message}
        </p>
      ))}
      {isCall && isObject(input) ? (
        <Prompt request={input} />
      ) : resumedId !== undefined && isObject(input) ? (
        <Section title="Decisions" value={input.decisions}>
          {[input.decisions].flat().map((decision, index) => (
            <Value key={index} value={decision} />
          ))}
          <p className="muted small">
            This resumes <Link href={runAddress(resumedId)}>an earlier run</Link>.
          </p>
        </Section>
      ) : (
        <Section title={titles[0] ?? ""} value={input} />
      )}
      {run.status === "paused" && isObject(output) && Array.isArray(output.pending) ? (
        <Pending calls={output.pending} runId={asText(output.runId)} />
      ) : (
        output !== undefined && <Section title={titles[1] ?? ""} value={essence(output)} />
      )}
      {partial && <Section title="Written before it ended" value={partial} />}
      {documents.length > 0 && <Section title="Retrieved documents" value={documents} />}
    </>
  );
}

/** One run of a trace, laid out to read. */
export function Details({ run }: { run: Run }) {
  const [{ view }, change] = useQueryState();
  const { answer, documents: _, resumedId: __, ...stored } = run;
  return (
    <div className="details">
      <header>
        <div className="name">
          <Kind kind={run.kind} />
          <h2 className="line" title={run.name}>
            {run.name}
          </h2>
          <Status status={run.status} />
        </div>
        <div className="actions">
          <Rating run={run} />
          <AddExample runId={run.id} answer={answer} />
        </div>
      </header>
      <div className="facts">
        <Facts run={run} />
        <div className="switch">
          <button aria-pressed={!view} onClick={() => change({ view: "" })}>
            Read
          </button>
          <button aria-pressed={view === "json"} onClick={() => change({ view: "json" })}>
            JSON
          </button>
        </div>
      </div>
      {view === "json" ? (
        <Section title="As stored" value={stored}>
          <pre className="text code">{asText(stored, 2)}</pre>
        </Section>
      ) : (
        <Readable run={run} />
      )}
      <Section title="Feedback">
        <FeedbackList run={run} />
      </Section>
      {Object.keys(run.metadata).length > 0 && <Section title="Metadata" value={run.metadata} />}
      <footer className="muted small">
        <span>{new Date(run.startTime).toLocaleString()}</span>
        <Link href={`/${query({ project: run.project })}`}>{run.project}</Link>
        {run.sessionId && (
          <Link href={`/${query({ sessionId: run.sessionId })}`}>Session {run.sessionId}</Link>
        )}
        {run.tags.map((tag) => (
          <Link key={tag} href={`/${query({ tag })}`}>
            #{tag}
          </Link>
        ))}
        <code>{run.id}</code>
      </footer>
    </div>
  );
}
