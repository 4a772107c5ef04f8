import { ModelError } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { beforeEach, expect, test } from "@jest/globals";
import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import * as conventions from "@opentelemetry/semantic-conventions/incubating";
import { searchingAgent } from "../../test/setup.ts";
import { openTelemetryListener } from "./index.ts";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

test("nests a run's spans in the active one, without their content", async () => {
  await trace.getTracer("app").startActiveSpan("request", async (span) => {
    await searchingAgent().run("When?", { callbacks: [openTelemetryListener()], sessionId: "s" });
    span.end();
  });
  const spans = exporter.getFinishedSpans();
  const parentOf = ({ parentSpanContext }) =>
    spans.find((span) => span.spanContext().spanId === parentSpanContext?.spanId)?.name;
  expect(spans.map((span) => [span.name, parentOf(span)])).toEqual([
    ["chat scripted", "invoke_agent guide"],
    ["retrieval handbook", "execute_tool search"],
    ["execute_tool search", "invoke_agent guide"],
    ["chat scripted", "invoke_agent guide"],
    ["invoke_agent guide", "request"],
    ["request", undefined],
  ]);
  expect(spans[3].kind).toBe(SpanKind.CLIENT);
  expect(spans[3].attributes).toMatchObject({
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": "fake",
    "gen_ai.request.model": "scripted",
    "gen_ai.conversation.id": "s",
    "gen_ai.usage.input_tokens": 200,
    "gen_ai.usage.cache_read.input_tokens": 100,
    "gen_ai.response.finish_reasons": ["stop"],
  });
  expect(JSON.stringify(spans.map(({ attributes }) => attributes))).not.toMatch(/When|water|lock/);
});

test("sends content when asked, under the conventions' own names", async () => {
  await searchingAgent().run(`Use sk-${"a1".repeat(16)}`, {
    callbacks: [openTelemetryListener({ captureContent: true })],
  });
  const spans = exporter.getFinishedSpans();
  expect(JSON.parse(spans[3].attributes["gen_ai.input.messages"]).slice(1)).toMatchObject([
    { role: "user", parts: [{ type: "text", content: "Use [redacted]" }] },
    { role: "assistant", parts: [{ type: "tool_call", name: "search", arguments: { input: "lock" } }] },
    { role: "tool", parts: [{ type: "tool_call_response", response: "The lock opens at high water." }] },
  ]);
  const known = Object.values(conventions);
  const names = spans.flatMap(({ attributes }) => Object.keys(attributes));
  expect(names.filter((name) => !name.startsWith("hawser.") && !known.includes(name))).toEqual([]);
});

test("marks a failure", async () => {
  const model = new FakeChatModel({ replies: [new ModelError("quota", "No credit.")] });
  await expect(model.invoke("q", { callbacks: [openTelemetryListener()] })).rejects.toThrow();
  expect(exporter.getFinishedSpans()).toMatchObject([
    { status: { code: SpanStatusCode.ERROR, message: "No credit." }, attributes: { "error.type": "quota" } },
  ]);
});

test("clears tags as it does other texts", async () => {
  const callbacks = [openTelemetryListener({ redact: (text) => text.replace("ann", "someone") })];
  await searchingAgent().run("When?", { callbacks, tags: [`sk-${"a1".repeat(16)}`, "ann"] });
  expect(exporter.getFinishedSpans()[0].attributes["hawser.tags"]).toEqual(["[redacted]", "someone"]);
});
