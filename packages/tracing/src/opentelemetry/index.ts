import { type Listener, messageOf, type RunEvent } from "@hawser/core";
import { context, type Span, SpanKind, SpanStatusCode, trace, type TracerProvider } from "@opentelemetry/api";
import { type Redact, Scrubber } from "../capture/secrets.ts";
import { errorSnapshot, snapshot } from "../capture/snapshot.ts";
import { endOf, startOf, usageOf } from "./attributes.ts";

/** Options of `openTelemetryListener`. */
export interface OpenTelemetryOptions {
  /** The default is the one that your SDK registered. */
  tracerProvider?: TracerProvider;
  /** Sends prompts, replies, documents and tools' values too. The conventions leave them out by default. */
  captureContent?: boolean;
  /** Rewrites each text before it is sent. API keys are taken out with or without it. */
  redact?: Redact;
}

/** Makes each run a span that follows the GenAI conventions. An outermost run nests in the active span. */
export function openTelemetryListener({
  tracerProvider,
  captureContent,
  redact,
}: OpenTelemetryOptions = {}): Listener {
  const tracer = (tracerProvider ?? trace).getTracer("@hawser/tracing");
  const scrubber = new Scrubber(redact);
  const capture = captureContent ? (value: unknown) => snapshot(value, scrubber) : undefined;
  const open = new Map<string | undefined, { span: Span; start: number; firstChunk?: number }>();

  return (event: RunEvent) => {
    // A bare number could be taken for a reading of performance.now().
    const time = () => new Date(event.time);
    if (event.type === "start") {
      scrubber.refresh(event.time);
      const tags = event.tags.map((tag) => scrubber.text(String(tag), "tags"));
      const { name, attributes } = startOf({ ...event, tags }, capture);
      const parent = open.get(event.parentId)?.span;
      const isRemote =
        event.kind === "retriever" || (event.kind === "model" && !event.name.startsWith("local:"));
      const options = { kind: isRemote ? SpanKind.CLIENT : SpanKind.INTERNAL, startTime: time(), attributes };
      const span = tracer.startSpan(
        name,
        options,
        parent ? trace.setSpan(context.active(), parent) : undefined,
      );
      return void open.set(event.runId, { span, start: event.time });
    }
    const run = open.get(event.runId);
    if (!run) return;
    const { span } = run;
    if (event.type === "chunk") return void (run.firstChunk ??= event.time);
    if (event.type === "retry" || event.type === "warning") {
      if (event.type === "retry") run.firstChunk = undefined;
      return void span.addEvent(
        event.type,
        { "exception.message": scrubber.text(messageOf(event.error)) },
        time(),
      );
    }
    open.delete(event.runId);
    if (event.kind === "model") {
      span.setAttributes(usageOf(event.usage));
      if (run.firstChunk)
        span.setAttribute("gen_ai.response.time_to_first_chunk", (run.firstChunk - run.start) / 1_000);
    }
    if (event.type === "end") span.setAttributes(endOf(event, capture));
    else {
      const { name, code, message } = errorSnapshot(event.error, scrubber);
      span.setAttribute("error.type", event.aborted ? "aborted" : (code ?? name));
      span.setStatus({ code: SpanStatusCode.ERROR, message });
    }
    span.end(time());
  };
}
