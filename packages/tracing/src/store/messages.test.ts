import { textMessage } from "@hawser/core";
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { bytesOf, newTracer } from "../../test/setup.ts";

const text = fc.oneof(
  fc.string({ maxLength: 150, size: "max" }),
  fc.constantFrom("text", "tool-call", "@text:x", `@list:${"a".repeat(20)}`),
);
const json = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }));
const partOf = (type, fields, optional) =>
  fc.record(
    { type: fc.constant(type), ...fields, ...optional },
    { requiredKeys: ["type", ...Object.keys(fields)] },
  );
const part = fc.oneof(
  partOf("text", { text }, {}),
  partOf("text", { text }, { providerData: json }),
  partOf("reasoning", { text }, {}),
  partOf("image", { url: text }, {}),
  partOf("tool-call", { id: text, name: text, input: json }, { invalid: json }),
  partOf("tool-result", { id: text, name: text, output: text }, { isError: fc.boolean() }),
);
const content = fc.array(part, { maxLength: 3 });
const usage = fc.oneof(
  fc.record({ inputTokens: fc.nat(1), outputTokens: fc.nat(1) }),
  fc.record(
    { inputTokens: fc.nat(), outputTokens: fc.nat(), cacheReadTokens: fc.nat() },
    { requiredKeys: [] },
  ),
);
const step = fc.record({
  added: fc.array(
    fc.record(
      { role: fc.constantFrom("user", "tool", "assistant"), content, name: text },
      { requiredKeys: ["role", "content"] },
    ),
    { maxLength: 4 },
  ),
  settings: fc.record(
    { temperature: fc.nat(2), stop: fc.array(text), tools: fc.array(fc.record({ name: text })) },
    { requiredKeys: [] },
  ),
  reply: fc.record({
    role: fc.constant("assistant"),
    content,
    finishReason: fc.constantFrom("stop", "length"),
    usage,
  }),
  usage: fc.option(usage, { nil: undefined, freq: 2 }),
  keepsReply: fc.boolean(),
  isStoredMidway: fc.boolean(),
});

/** Tells the tracer of a loop's calls, and gives each one's request, reply and usage as JSON has them. */
async function loop(tracer, id, steps) {
  const base = { name: "a:b", time: 1, tags: [], metadata: {} };
  tracer.onEvent({ ...base, type: "start", kind: "agent", runId: id });
  const [messages, calls] = [[], []];
  for (const { added, settings, reply, usage: total = reply.usage, keepsReply, isStoredMidway } of steps) {
    const call = { ...base, kind: "model", runId: `${id}.${calls.length}`, parentId: id };
    messages.push(...added);
    tracer.onEvent({ ...call, type: "start", input: { messages, ...settings, prepared: true } });
    if (isStoredMidway) await tracer.flush();
    tracer.onEvent({ ...call, type: "end", output: reply, usage: total });
    calls.push({
      id: call.runId,
      input: { messages: [...messages], ...settings },
      output: reply,
      usage: total,
    });
    if (keepsReply) messages.push({ role: "assistant", content: reply.content });
  }
  tracer.onEvent({ ...base, type: "end", kind: "agent", runId: id });
  return JSON.parse(JSON.stringify(calls));
}

test("a loop's prompts and replies come back as they were, wherever it is stored in pieces", async () => {
  const { tracer } = newTracer({ path: ":memory:" });
  let count = 0;
  const property = fc.asyncProperty(fc.array(step, { maxLength: 5 }), async (steps) => {
    const calls = await loop(tracer, `${++count}`, steps);
    const { children } = await tracer.getRun(`${count}`);
    expect(
      children.map(({ id, input, output, usage: total }) => ({ id, input, output, usage: total })),
    ).toEqual(calls);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

test("no field of a loop's messages keeps a key", async () => {
  const { tracer } = newTracer();
  const key = `sk-proj-${"a1".repeat(20)}`;
  const parts = [
    ...textMessage("user", key).content,
    { type: "tool-call", id: key, name: key, input: { password: "hidden", key } },
    { type: "tool-result", id: key, name: key, output: `{"password":"hidden"} ${key}` },
  ];
  const counts = { inputTokens: 1, outputTokens: 1 };
  const reply = { role: "assistant", content: parts, finishReason: "stop", usage: counts };
  await loop(tracer, "r", [{ added: [{ role: "user", content: parts }], settings: { stop: [key] }, reply }]);
  const bytes = await bytesOf(tracer);
  expect(bytes).toContain("[redacted]");
  expect(bytes).not.toMatch(/sk-proj|hidden/);
});
