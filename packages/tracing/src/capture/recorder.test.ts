import { initializeAgent } from "@hawser/agents";
import { textMessage, tool, traceable } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { describe, expect, jest, test } from "@jest/globals";
import { bytesOf, newTracer, searchingAgent } from "../../test/setup.ts";

/** Runs `work` inside an open run, so that nothing is written before it has ended. Gives the runs that it made. */
async function whileBusy(tracer, work) {
  await traceable(work, { name: "outer", callbacks: [tracer] })();
  return (await tracer.getRun((await tracer.listRuns())[0].id)).children;
}

describe("a run that waits to be recorded", () => {
  test("keeps its reply, metadata, usage and error as they were", async () => {
    const { tracer } = newTracer();
    const runs = await whileBusy(tracer, async () => {
      const metadata = { customer: { plan: "before" } };
      const model = new FakeChatModel({ replies: ["before", new Error("before")] });
      const reply = await model.invoke("q", { metadata });
      reply.content[0].text = metadata.customer.plan = "after";
      await model.invoke("q").catch((error) => (error.message = "after"));
      (await searchingAgent().invoke("q")).usage.inputTokens = 0;
    });
    expect(runs).toMatchObject([
      { output: { content: [{ text: "before" }] }, metadata: { customer: { plan: "before" } } },
      { error: { message: "before" } },
      { usage: { inputTokens: 300 }, output: { usage: { inputTokens: 300 } } },
    ]);
  });

  test("keeps the prompt that it had, in a loop that adds to one list", async () => {
    const { tracer } = newTracer();
    const runs = await whileBusy(tracer, async () => {
      const model = new FakeChatModel({ replies: () => "Yes." });
      const messages = [];
      // These are more events than may wait.
      for (let turn = 0; turn < 400; turn++) {
        messages.push(textMessage("user", `${turn}?`));
        messages.push(await model.invoke({ messages, prepared: true }));
      }
    });
    expect(runs.map(({ input }) => input.messages.length)).toEqual(runs.map((_, turn) => 2 * turn + 1));
    expect(runs[399].input.messages.at(-1)).toEqual(textMessage("user", "399?"));
  });

  test("keeps the settings that it had, in a loop that changes one request", async () => {
    const { tracer } = newTracer();
    const runs = await whileBusy(tracer, async () => {
      const model = new FakeChatModel({ replies: () => "Yes." });
      const request = { messages: [textMessage("user", "q")], prepared: true, temperature: 0 };
      await model.invoke(request);
      await model.invoke(Object.assign(request, { temperature: 1, tools: [{ name: "t" }] }));
    });
    expect(runs.map(({ input }) => [input.temperature, input.tools])).toEqual([
      [0, undefined],
      [1, [{ name: "t" }]],
    ]);
  });

  test("loses a key that has left the environment since", async () => {
    const { tracer } = newTracer();
    const start = { type: "start", name: "f", kind: "function", tags: [], metadata: {} };
    process.env.ACME_API_KEY = "plain+words.only";
    tracer.onEvent({ ...start, runId: "a", time: Date.now(), input: "It is plain+words.only" });
    delete process.env.ACME_API_KEY;
    tracer.onEvent({ ...start, runId: "b", time: Date.now() + 2_000, input: "" });
    for (const runId of ["a", "b"]) tracer.onEvent({ ...start, type: "end", runId, time: Date.now() });
    expect((await tracer.getRun("a")).input).toBe("It is [redacted]");
    expect(await bytesOf(tracer)).not.toContain("plain+words");
  });

  test.each([
    ["read", { tags: 7 }],
    ["written as JSON", { tags: [], name: 7n }],
  ])("is stored although one before it cannot be %s", async (_, fault) => {
    const { tracer } = newTracer();
    const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
    const start = { type: "start", name: "f", kind: "function", time: 1, metadata: {}, input: "q" };
    tracer.onEvent({ ...start, runId: "bad", ...fault });
    tracer.onEvent({ ...start, runId: "good", tags: [] });
    tracer.onEvent({ ...start, runId: "good", type: "end", output: "a" });
    expect(await tracer.getRun("good")).toMatchObject({ status: "done", output: "a" });
    expect(warn).toHaveBeenCalledTimes(1);
    warn.mockRestore();
  });
});

test("every run beneath one parent has a UUID of its own", async () => {
  const { tracer } = newTracer();
  const runs = await whileBusy(tracer, () =>
    Promise.all(
      Array.from(
        { length: 600 },
        traceable(() => 1),
      ),
    ),
  );
  const uuid = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
  expect(new Set(runs.map(({ id }) => id).filter((id) => uuid.test(id))).size).toBe(600);
});

test("an agent with fallbacks has each prompt whole, and its question is read no more often for more steps", async () => {
  async function trace(steps) {
    let [step, readings] = [0, 0];
    const { tracer, callbacks } = newTracer({
      redact: (text) => ((readings += Number(text === "Read.")), text),
    });
    const spare = new FakeChatModel({
      replies: () =>
        ++step < steps ? { toolCalls: [{ name: "read", input: { input: `${step}` } }] } : "Done.",
    });
    const model = new FakeChatModel({ replies: () => new Error("Down.") }).withFallbacks([spare]);
    const tools = [tool({ name: "read", description: "Reads.", run: (page) => page })];
    const { runId } = await initializeAgent({ model, tools }).invoke("Read.", { callbacks });
    const calls = (await tracer.getRun(runId)).children.filter(({ name }) => name === "Fallbacks");
    expect(calls).toHaveLength(steps);
    for (const [index, { kind, input, output, children }] of calls.entries()) {
      const { messages, tools: offered } = spare.requests[index];
      expect([kind, input.messages, input.tools]).toEqual(["chain", messages, offered]);
      expect(children).toMatchObject([
        { kind: "model", status: "error", input: { messages } },
        { kind: "model", status: "done", input: { messages }, output },
      ]);
    }
    return readings;
  }
  expect(await trace(8)).toBe(await trace(2));
});

test("a session whose id is a number goes by its digits", async () => {
  const { tracer, callbacks } = newTracer();
  for (const sessionId of [7, 7n])
    await new FakeChatModel({ replies: ["a"] }).invoke("q", { callbacks, sessionId });
  expect(await tracer.deleteSession("7")).toMatchObject({ runs: 2 });
});
