import {
  type EndEvent,
  type ErrorEvent,
  isRecord,
  type Json,
  messageOf,
  type RetryEvent,
  type RunKind,
  type StartEvent,
  type Usage,
  type WarningEvent,
} from "@hawser/core";
import type { RunStatus, TracedRun } from "../run.ts";
import type { Rest } from "../store/record.ts";
import type { Trace } from "../store/trace.ts";
import { costOf, type Price } from "./prices.ts";
import { LoopRequest, type Turn, turnOf } from "./prompt.ts";
import { errorSnapshot, isAgentResult, VERBATIM } from "./snapshot.ts";

function statusOf(event: EndEvent | ErrorEvent): RunStatus {
  if (event.type === "error") return event.aborted ? "aborted" : "error";
  const { output } = event;
  if (event.kind === "model") {
    const reason = isRecord(output) ? output.finishReason : "stop";
    return reason === "stop" || reason === "tool-calls" ? "done" : "stopped";
  }
  return isAgentResult(output) && (output.status === "paused" || output.status === "stopped")
    ? output.status
    : "done";
}

/** What has been heard of one run, with its secrets still in it. */
export class Span {
  readonly trace: Trace;
  readonly parent: Span | undefined;
  readonly n: number;
  readonly id: string;
  readonly name: string;
  readonly kind: RunKind;
  /** Times are milliseconds after the start of the trace. */
  readonly start: number;
  end: number | undefined;
  firstToken: number | undefined;
  input: unknown;
  turn: Turn | undefined;
  output: unknown;
  usage: Usage | undefined;
  /** What has not been encoded yet. */
  rest: Rest | undefined;
  /** Whether its start has been encoded. */
  isEncoded = false;
  readonly #sessionId: string | undefined;
  readonly #tags: readonly string[];
  readonly #metadata: object;
  #cost: number | undefined;
  #events: TracedRun["events"] | undefined;

  constructor(event: StartEvent, parent: Span | undefined, trace: Trace) {
    const { sessionId, tags, metadata, input } = event;
    this.trace = trace;
    this.parent = parent;
    this.id = String(event.runId);
    this.name = event.name;
    this.kind = event.kind;
    this.start = this.#since(event.time);
    this.#sessionId = sessionId;
    this.#tags = tags;
    this.#metadata = metadata;
    if (sessionId !== (parent && parent.#sessionId))
      this.rest = { sessionId: sessionId == null ? null : String(sessionId) };
    if (parent ? tags !== parent.#tags : tags.length !== 0) (this.rest ??= {}).tags = [...tags];
    if (parent ? metadata !== parent.#metadata : Object.keys(metadata).length > 0)
      (this.rest ??= {}).metadata = metadata as Json;
    this.n = trace.runs++;
    if (input instanceof LoopRequest) this.turn = turnOf(input, this.n, trace.loops);
    else this.input = input;
  }

  heardChunk(time: number): void {
    this.firstToken ??= this.#since(time);
  }

  heardTrouble(event: RetryEvent | WarningEvent): void {
    if (event.type === "retry") this.firstToken = undefined;
    const message = event.type === "retry" ? messageOf(event.error) : event.message;
    (this.#events ??= []).push({ type: event.type, time: event.time, message });
  }

  heardEnd(event: EndEvent | ErrorEvent, prices: Map<string, Price>): void {
    const { parent, firstToken, turn } = this;
    const { usage } = event;
    this.end = this.#since(event.time);
    this.usage = usage;
    if (this.kind === "model" && usage) this.#cost = costOf(prices, this.name, usage);
    if (parent && this.#cost !== undefined) parent.#cost = (parent.#cost ?? 0) + this.#cost;
    if (parent && firstToken !== undefined)
      parent.firstToken = Math.min(parent.firstToken ?? firstToken, firstToken);
    const status = statusOf(event);
    if (status !== "done") (this.rest ??= {}).status = status;
    if (Number.isFinite(this.#cost)) (this.rest ??= {}).cost = this.#cost;
    if (this.#events) (this.rest ??= {}).events = this.#events;
    if (event.type === "error") {
      const error = errorSnapshot(event.error, VERBATIM);
      this.rest = { ...this.rest, error, partial: event.partial || undefined };
    } else {
      this.output = event.output;
      if (turn?.loop.n === this.n) turn.loop.reply = event.output;
    }
    if (!parent) this.trace.loops.clear();
  }

  #since(time: number): number {
    return Math.round(time - this.trace.startTime);
  }
}
