import type { EndEvent, ErrorEvent, RunEvent, StartEvent } from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import { Trace } from "../store/trace.ts";
import { Writer } from "../store/writer.ts";
import { Encoder } from "./encoder.ts";
import { Inbox } from "./inbox.ts";
import type { Price } from "./prices.ts";
import type { Scrubber } from "./secrets.ts";
import { Span } from "./span.ts";

/** What a recorder needs from its tracer. */
export interface RecorderSettings {
  project: string;
  tags: readonly string[];
  prices: Map<string, Price>;
  scrubber: Scrubber;
}

/** Events are recorded this many at a time. One by one, the code is cold, and a long wait loads the collector. */
const BATCH = 1_000;

/** Turns the events of runs into the records of traces. */
export class Recorder {
  readonly writer: Writer;
  readonly #settings: RecorderSettings;
  readonly #encoder: Encoder;
  readonly #open = new Map<string | undefined, Span>();
  /** Those with a start or an end that has not been encoded. */
  readonly #changed: Span[] = [];
  readonly #inbox = new Inbox();
  /** How many runs are open, those in the inbox included. */
  #running = 0;

  constructor(database: SqliteFile, settings: RecorderSettings) {
    this.#settings = settings;
    this.#encoder = new Encoder(settings.scrubber, settings.tags);
    this.writer = new Writer(database, {
      catchUp: () => this.#catchUp(),
      isIdle: () => this.#running === 0,
      abandon: () => this.#abandon(),
    });
  }

  hear(event: RunEvent): void {
    const { type, time } = event;
    this.#inbox.add(event);
    if (type === "start") {
      if (this.#running++ === 0 || event.parentId === undefined) this.#settings.scrubber.refresh(time);
      this.writer.heard();
    } else if (type === "end" || type === "error") {
      this.#running--;
      if (this.#inbox.events.length >= BATCH) this.#catchUp();
      this.writer.ended(time);
    }
  }

  #record(event: RunEvent): void {
    try {
      if (event.type === "start") this.#start(event);
      else if (event.type === "end" || event.type === "error") this.#end(event);
      else if (event.type !== "chunk") this.#open.get(event.runId)?.heardTrouble(event);
      else if (event.kind === "model") this.#open.get(event.runId)?.heardChunk(event.time);
    } catch (error) {
      this.writer.warn(error);
    }
  }

  #start(event: StartEvent): void {
    const parent = this.#open.get(event.parentId);
    const span = new Span(event, parent, parent?.trace ?? new Trace(this.#settings.project, event.time));
    this.#open.set(event.runId, span);
    this.#changed.push(span);
  }

  #end(event: EndEvent | ErrorEvent): void {
    const span = this.#open.get(event.runId);
    if (!span) return;
    this.#open.delete(event.runId);
    span.heardEnd(event, this.#settings.prices);
    if (span.isEncoded) this.#changed.push(span);
  }

  #catchUp(): void {
    for (const event of this.#inbox.events.splice(0)) this.#record(event);
    this.#running = this.#open.size;
    this.#encode(this.#changed.splice(0));
  }

  #encode(spans: Span[]): void {
    const traces: Trace[] = [];
    for (const span of spans) {
      const { trace } = span;
      try {
        const id = span.isEncoded ? undefined : span.id;
        if (trace.add(this.#encoder.encode(span), id)) traces.push(trace);
      } catch (error) {
        trace.lost = true;
        this.writer.warn(error);
      }
    }
    for (const trace of traces) {
      try {
        trace.seal();
      } catch (error) {
        trace.lost = true;
        this.writer.warn(error);
      }
      this.writer.changed(trace);
    }
  }

  #abandon(): void {
    this.#catchUp();
    const error = { name: "Exit", message: "The process exited before this run ended." };
    const outcome = { type: "error", error, aborted: true, partial: undefined, usage: undefined } as const;
    for (const { id, name, kind, parent } of [...this.#open.values()].reverse())
      this.#end({ ...outcome, runId: id, parentId: parent?.id, name, kind, time: Date.now() });
  }
}
