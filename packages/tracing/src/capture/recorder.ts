import {
  type EndEvent,
  type ErrorEvent,
  isRecord,
  type Message,
  messageOf,
  type RunEvent,
  type StartEvent,
} from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import type { RunStatus, TracedRun } from "../run.ts";
import { type Loop, type RunRecord, Trace } from "../store/trace.ts";
import { Writer } from "../store/writer.ts";
import { gist, storedAnswer } from "./gist.ts";
import { Inbox } from "./inbox.ts";
import { costOf, type Price } from "./prices.ts";
import { LoopRequest, PromptRecorder } from "./prompt.ts";
import type { Scrubber } from "./secrets.ts";
import { errorSnapshot, isAgentResult, snapshot } from "./snapshot.ts";

interface OpenRun {
  readonly trace: Trace;
  readonly parent: OpenRun | undefined;
  readonly start: StartEvent;
  readonly record: RunRecord;
  /** The batch that `record` is in. While that waits, the end of the run goes in the same record. */
  readonly batch: RunRecord[];
  readonly loop: Loop | undefined;
  firstToken: number | undefined;
  cost: number | undefined;
  events: TracedRun["events"] | undefined;
}

/** What a recorder needs from its tracer. */
export interface RecorderSettings {
  project: string;
  tags: readonly string[];
  prices: Map<string, Price>;
  scrubber: Scrubber;
}

function statusOf(event: EndEvent | ErrorEvent): RunStatus {
  if (event.type === "error") return event.aborted ? "aborted" : "error";
  const { output } = event;
  if (isAgentResult(output) && (output.status === "paused" || output.status === "stopped"))
    return output.status;
  const reason = event.kind === "model" && isRecord(output) ? output.finishReason : "stop";
  return reason === "stop" || reason === "tool-calls" ? "done" : "stopped";
}

function lastMessage(input: unknown): unknown {
  const request = input instanceof LoopRequest ? input.request : input;
  return isRecord(request) && Array.isArray(request.messages) ? request.messages.at(-1) : undefined;
}

/** Prompts that wait list no more messages than this, since a long loop's list each other's. */
const MOST_MESSAGES = 100_000;

/** Turns the events of runs into the records of traces. */
export class Recorder {
  readonly writer: Writer;
  readonly #settings: RecorderSettings;
  readonly #prompts: PromptRecorder;
  readonly #open = new Map<string | undefined, OpenRun>();
  readonly #inbox = new Inbox();
  /** How many runs are open, those in the inbox included. */
  #running = 0;

  constructor(database: SqliteFile, settings: RecorderSettings) {
    this.#settings = settings;
    this.#prompts = new PromptRecorder(settings.scrubber);
    this.writer = new Writer(database, {
      catchUp: () => this.#catchUp(),
      isIdle: () => this.#running === 0,
      abandon: () => this.#abandon(),
    });
  }

  hear(event: RunEvent): void {
    const { type, time } = event;
    if (type === "chunk" && event.kind !== "model") return;
    this.#inbox.add(event);
    if (type === "start") {
      if (this.#running++ === 0 || event.parentId === undefined) this.#settings.scrubber.refresh(time);
      if (this.#inbox.messages > MOST_MESSAGES) this.#catchUp();
      this.writer.heard();
    } else if (type === "end" || type === "error") {
      this.#running--;
      this.writer.ended(time);
    }
  }

  #catchUp(): void {
    for (const event of this.#inbox.take()) {
      try {
        this.#record(event);
      } catch (error) {
        this.writer.warn(error);
      }
    }
    this.#running = this.#open.size;
  }

  #record(event: RunEvent): void {
    if (event.type === "start") return this.#start(event);
    const run = this.#open.get(event.runId);
    if (!run) return;
    if (event.type === "chunk") run.firstToken ??= event.time;
    else if (event.type === "retry" || event.type === "warning") {
      if (event.type === "retry") run.firstToken = undefined;
      const message = event.type === "retry" ? messageOf(event.error) : event.message;
      (run.events ??= []).push({
        type: event.type,
        time: event.time,
        message: this.#settings.scrubber.text(message),
      });
    } else this.#end(run, event);
  }

  #start(start: StartEvent): void {
    const { project, scrubber } = this.#settings;
    const { runId: id, name, kind, time, sessionId, tags, metadata } = start;
    const parent = this.#open.get(start.parentId);
    const trace = parent?.trace ?? new Trace(project, time);
    const record: RunRecord = {
      n: trace.runs++,
      parent: parent?.record.n,
      id: String(id),
      name,
      kind,
      start: time - trace.startTime,
    };
    if (sessionId !== parent?.start.sessionId) {
      record.sessionId = sessionId ?? null;
      if (sessionId !== undefined) trace.sessions.add(sessionId);
    }
    if (tags !== parent?.start.tags) {
      record.tags = [...new Set([...this.#settings.tags, ...tags])].map((tag) =>
        scrubber.text(String(tag), "tags"),
      );
      for (const tag of record.tags) trace.tags.add(tag);
    }
    if (metadata !== parent?.start.metadata)
      record.metadata = snapshot(metadata, scrubber, trace.packer.shorten);
    const { input } = start;
    if (!parent) {
      trace.root = record;
      trace.input = gist(snapshot(kind === "model" ? lastMessage(input) : input, scrubber));
    }
    const loop = input instanceof LoopRequest ? this.#prompts.record(input, record, trace) : undefined;
    if (!loop) record.input = snapshot(input, scrubber, trace.packer.shorten);
    trace.names.add(name);
    const batch = trace.records;
    batch.push(record);
    this.#open.set(id, {
      trace,
      parent,
      start,
      record,
      batch,
      loop,
      firstToken: undefined,
      cost: undefined,
      events: undefined,
    });
    this.writer.changed(trace);
  }

  #end(run: OpenRun, event: EndEvent | ErrorEvent): void {
    const { prices, scrubber } = this.#settings;
    const { trace, parent, firstToken } = run;
    const { usage, time } = event;
    this.#open.delete(event.runId);
    if (event.kind === "model" && usage) run.cost = costOf(prices, event.name, usage);
    if (parent && run.cost !== undefined) parent.cost = (parent.cost ?? 0) + run.cost;
    if (parent && firstToken !== undefined)
      parent.firstToken = Math.min(parent.firstToken ?? Infinity, firstToken);

    const record: RunRecord = run.batch === trace.records ? run.record : { n: run.record.n };
    if (record !== run.record) trace.records.push(record);
    const status = statusOf(event);
    if (status !== "done") record.status = status;
    record.end = time - trace.startTime;
    record.timeToFirstToken = firstToken === undefined ? undefined : firstToken - run.start.time;
    record.usage = usage;
    record.cost = Number.isFinite(run.cost) ? run.cost : undefined;
    record.events = run.events;
    if (event.type === "error") {
      record.error = errorSnapshot(event.error, scrubber);
      if (event.partial) record.partial = scrubber.text(event.partial, "text");
    } else if (event.output !== undefined) {
      // A run of kind "model" always gives a reply.
      if (run.loop?.n === record.n) run.loop.reply = event.output as Message;
      record.output = snapshot(event.output, scrubber, trace.packer.shorten);
      if (!parent) trace.output = gist(storedAnswer(snapshot(event.output, scrubber)));
    }
    if (!parent) {
      trace.prompts.clear();
      if (record !== trace.root) trace.root = { ...trace.root, ...record };
    }
    this.writer.changed(trace);
  }

  #abandon(): void {
    this.#catchUp();
    const error = { name: "Exit", message: "The process exited before this run ended." };
    for (const run of [...this.#open.values()].reverse()) {
      const time = Date.now();
      this.#end(run, {
        ...run.start,
        type: "error",
        time,
        error,
        aborted: true,
        partial: undefined,
        usage: undefined,
      });
    }
  }
}
