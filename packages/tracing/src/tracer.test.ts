import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { initializeAgent } from "@hawser/agents";
import {
  ConversationBufferMemory,
  ConversationChain,
  ModelError,
  textMessage,
  tool,
  traceable,
} from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { describe, expect, jest, test } from "@jest/globals";
import * as fc from "fast-check";
import { bytesOf, DOCUMENTS, newTracer, searchingAgent, searchingModel } from "../test/setup.ts";

/** Traces one call of a function that gives back its input. */
async function echo(tracer, value, options = {}) {
  await traceable((input) => input, { name: "echo", callbacks: [tracer], ...options })(value);
  return tracer.getRun((await tracer.listRuns({ limit: 1 }))[0].id);
}

describe("a trace", () => {
  test("holds the tree, the exact prompts, the documents, the tokens and the cost", async () => {
    const { tracer, callbacks } = newTracer({
      project: "p",
      tags: ["v1"],
      prices: { scripted: { input: 2, output: 10, cacheRead: 1 } },
    });
    const model = searchingModel();
    const { runId } = await searchingAgent({ model }).invoke("When?", {
      callbacks,
      tags: ["web"],
      sessionId: "s",
      metadata: { a: 1 },
      context: "private",
    });
    const run = await tracer.getRun(runId);
    const shared = {
      project: "p",
      rootId: runId,
      status: "done",
      tags: ["v1", "web"],
      sessionId: "s",
      metadata: { a: 1 },
    };
    expect(run).toMatchObject({
      ...shared,
      name: "guide",
      input: "When?",
      output: { output: "At high water." },
      usage: { inputTokens: 300, outputTokens: 30 },
      children: [
        { ...shared, kind: "model", output: { content: [{ type: "tool-call", name: "search" }] } },
        {
          kind: "tool",
          input: { input: "lock" },
          children: [{ kind: "retriever", input: "lock", output: DOCUMENTS }],
        },
        { ...shared, kind: "model", output: { finishReason: "stop" } },
      ],
    });
    expect([run.children[0].input, run.children[2].input]).toEqual(
      model.requests.map(({ messages, tools }) => ({ messages, tools })),
    );
    expect(run.cost).toBeCloseTo((100 * 2 + 20 * 10 + 100 * 2 + 100 * 1 + 10 * 10) / 1e6, 12);
    expect(await tracer.getRun(run.children[1].id)).toEqual(run.children[1]);
    expect(await tracer.getRun("none")).toBeUndefined();
    expect(await bytesOf(tracer)).not.toContain("private");
  });

  test("has no cost where one model has no price", async () => {
    const { tracer, callbacks } = newTracer({ prices: { known: { input: 1, output: 1 } } });
    const ask = (model) =>
      new FakeChatModel({
        model,
        replies: [{ text: "x", usage: { inputTokens: 1, outputTokens: 1 } }],
      }).invoke("q");
    await traceable(async () => [await ask("known"), await ask("other")], { callbacks })();
    const run = await tracer.getRun((await tracer.listRuns())[0].id);
    expect([run, ...run.children].map(({ cost }) => cost)).toEqual([undefined, 2e-6, undefined]);
    expect(() => newTracer({ prices: { m: 3 } })).toThrow("what a million tokens cost");
  });

  test("times the first token from the attempt that gave the reply", async () => {
    const { tracer } = newTracer();
    const base = { runId: "m", name: "a:b", kind: "model" };
    tracer.onEvent({ ...base, type: "start", time: 1_000, input: "q", tags: [], metadata: {} });
    for (const [type, time] of [
      ["chunk", 1_010],
      ["retry", 1_020],
      ["chunk", 1_300],
      ["chunk", 1_400],
      ["end", 1_500],
    ])
      tracer.onEvent({ ...base, type, time, error: new Error("busy") });
    expect(await tracer.getRun("m")).toMatchObject({
      startTime: 1_000,
      endTime: 1_500,
      timeToFirstToken: 300,
      events: [{ type: "retry", message: "busy" }],
    });
  });

  test("tells a failure, an abort, a cut reply and a limit from an answer", async () => {
    const { tracer, callbacks } = newTracer();
    const ask = (reply, options) =>
      new FakeChatModel({ replies: [reply] }).invoke("q", { callbacks, ...options }).catch(() => {});
    await ask(new ModelError("quota", "No credit."), { runId: "failed" });
    await ask("x", { signal: AbortSignal.abort() });
    await ask({ text: "Half", finishReason: "length" });
    await searchingAgent({ maxIterations: 1 }).invoke("q", { callbacks });
    expect((await tracer.listRuns()).map(({ status }) => status)).toEqual([
      "stopped",
      "stopped",
      "aborted",
      "error",
    ]);
    expect((await tracer.getRun("failed")).error).toMatchObject({ code: "quota", message: "No credit." });
  });

  test("is the same when it is stored in pieces as it runs", async () => {
    const { tracer, callbacks } = newTracer();
    const seen = [];
    const search = tool({
      name: "search",
      description: "",
      run: async () => void seen.push(await tracer.getRun("r")),
    });
    const model = searchingModel();
    await searchingAgent({ model, tools: [search] }).invoke("q", { callbacks, runId: "r" });
    expect(seen).toMatchObject([
      { status: "running", children: [{ status: "done" }, { status: "running" }] },
    ]);
    const run = await tracer.getRun("r");
    expect([run, ...run.children].map(({ status }) => status)).toEqual(Array(4).fill("done"));
    expect(run.children[2].input.messages).toEqual(model.requests[1].messages);
  });

  test("keeps concurrent runs apart", async () => {
    const { tracer, callbacks } = newTracer();
    const agent = searchingAgent();
    const results = await Promise.all(
      Array.from({ length: 30 }, (_, index) => agent.invoke(`q${index}`, { callbacks })),
    );
    for (const [index, { runId }] of results.entries())
      expect((await tracer.getRun(runId)).children[2].input.messages[1]).toEqual(
        textMessage("user", `q${index}`),
      );
  });
});

describe("values", () => {
  test("come back as they were", async () => {
    const { tracer } = newTracer({ path: ":memory:" });
    const text = fc.oneof(
      fc.string({ unit: "binary", maxLength: 200, size: "max" }),
      fc.constantFrom("@text:x", `@list:${"a".repeat(20)}`, "\ud800", "__proto__"),
    );
    const messages = fc.array(fc.record({ role: fc.constant("user"), content: text }));
    const value = fc.oneof(fc.jsonValue(), text, messages, fc.dictionary(text, fc.oneof(text, messages)));
    const property = fc.asyncProperty(value, async (given) =>
      expect(JSON.stringify((await echo(tracer, given)).input)).toBe(JSON.stringify(given)),
    );
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });

  test("are kept as they were when the run saw them", async () => {
    const { tracer, callbacks } = newTracer();
    const messages = [textMessage("user", "before")];
    const change = async (input) => {
      await new FakeChatModel({ replies: ["x"] }).invoke(input.messages);
      input.messages[0].content[0].text = "after";
    };
    await traceable(change, { callbacks })({ messages });
    expect(await bytesOf(tracer)).not.toContain("after");
  });

  test("that JSON lacks are described, and never fail the run", async () => {
    const { tracer } = newTracer();
    const value = {
      big: 1n,
      nan: NaN,
      date: new Date(0),
      map: new Map([["a", 1]]),
      set: new Set([1]),
      bytes: Buffer.alloc(3),
      error: new Error("x"),
      model: searchingModel(),
      bad: {
        get x() {
          throw new Error("no");
        },
      },
    };
    expect((await echo(tracer, Object.assign(value, { self: value }))).input).toEqual({
      big: "1",
      nan: "NaN",
      date: "1970-01-01T00:00:00.000Z",
      map: { a: 1 },
      set: [1],
      bytes: "[Buffer, 3 bytes]",
      error: { name: "Error", message: "x" },
      model: "[FakeChatModel]",
      bad: "[unreadable]",
      self: "[circular]",
    });

    const deep = Array.from({ length: 50_000 }).reduce((inner) => [inner], 0);
    for (const large of [Array(2e6), deep])
      expect(JSON.stringify((await echo(tracer, large)).input)).toMatch(/too (large|many) to keep/);
  });
});

describe("space", () => {
  async function sizeAfter(work) {
    const { tracer, callbacks } = newTracer();
    const last = await work(callbacks, tracer);
    await tracer.close();
    return { size: statSync(tracer.path).size, last, tracer };
  }

  test.each(["tool-calling", "zero-shot-react-description"])(
    "is linear in the steps of a %s agent",
    async (agent) => {
      const run = (steps) =>
        sizeAfter(async (callbacks) => {
          let step = 0;
          const call = () =>
            agent === "tool-calling"
              ? { toolCalls: [{ name: "read", input: { input: `${step}` } }] }
              : `Action: read\nAction Input: ${step}`;
          const model = new FakeChatModel({
            replies: () => (++step < steps ? call() : "Final Answer: done"),
          });
          const read = tool({
            name: "read",
            description: "Reads.",
            run: (page) => `<page ${page}>${"text ".repeat(200)}`,
          });
          await initializeAgent({ agent, model, tools: [read], maxIterations: steps }).run("Read.", {
            callbacks,
            runId: "r",
          });
          return model.requests.at(-1).messages;
        });
      const [short, long] = [await run(200), await run(800)];
      expect(long.size).toBeLessThan(short.size * 4.2);
      if (agent === "tool-calling") expect((await bytesOf(long.tracer)).split("<page 7>")).toHaveLength(2);
      expect((await long.tracer.getRun("r")).children.at(-1).input.messages).toEqual(long.last);
    },
  );

  test("is linear in the turns of a conversation", async () => {
    const run = (turns) =>
      sizeAfter(async (callbacks) => {
        const chain = new ConversationChain({
          model: new FakeChatModel({ replies: () => "Yes." }),
          memory: new ConversationBufferMemory(),
        });
        for (let turn = 0; turn < turns; turn++)
          await chain.predict({ input: `Turn ${turn}?`.padEnd(90, ".") }, { callbacks });
      });
    // Each prompt in full would take over 1 MB.
    expect((await run(120)).size - (await run(1)).size).toBeLessThan(120 * 3_000);
  });
});

describe("secrets", () => {
  test("are taken out by shape, by name and by the environment's values", async () => {
    process.env.ACME_API_KEY = "plain+words.only";
    const keys = [
      `sk-proj-${"a1".repeat(20)}`,
      `sk-ant-api03-${"B_".repeat(20)}`,
      `hf_${"c".repeat(34)}`,
      `lsv2_pt_${"4".repeat(32)}`,
      process.env.ACME_API_KEY,
    ];
    const { tracer, callbacks } = newTracer();
    const text = `${keys.join(" and ")} Bearer ${"z".repeat(30)} ?api_key=hidden1hidden1`;
    const fail = async () => {
      await new FakeChatModel({ replies: [text] }).invoke(text);
      throw new Error(text);
    };
    await traceable(fail, { callbacks, tags: [keys[0]], metadata: { headers: { "X-Api-Key": "hidden" } } })({
      apiKey: "hidden",
      [keys[0]]: text,
    }).catch(() => {});
    const { id } = (await tracer.listRuns())[0];
    await tracer.addFeedback(id, { key: "note", comment: text });
    const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
    await tracer.datasets.add("d", [{ input: text }]);
    warn.mockRestore();
    const bytes = (await bytesOf(tracer)).toLowerCase();
    delete process.env.ACME_API_KEY;
    expect([...keys, "zzzzzzzz", "hidden"].filter((key) => bytes.includes(key.toLowerCase()))).toEqual([]);
    const harmless = {
      text: "A task-force-on-risk-management and sk-learn-compatible-things",
      maxTokens: 5,
      key: "helpful",
    };
    expect((await echo(tracer, harmless)).input).toEqual(harmless);
  });

  test("pass through the hook, and a hook that fails keeps nothing", async () => {
    const { tracer, callbacks } = newTracer({ redact: (text) => text.replace(/\S+@\S+/g, "[email]") });
    await searchingAgent().invoke("I am a@b.example", { callbacks, metadata: { "a@b.example": true } });
    expect(await bytesOf(tracer)).not.toContain("a@b.example");
    expect((await tracer.listRuns())[0].input).toBe("I am [email]");
    const broken = newTracer({ redact: () => JSON.parse("{") }).tracer;
    expect((await echo(broken, "personal")).input).toBe("[the redact hook failed]");
  });
});

describe("feedback", () => {
  test("is stored by the id of any run, and can be replaced and taken back", async () => {
    const { tracer, callbacks } = newTracer();
    const { runId } = await searchingAgent().invoke("q", { callbacks });
    await tracer.addFeedback(runId, { id: "vote", key: "helpful", score: true });
    await tracer.addFeedback(runId, { id: "vote", key: "helpful", score: 0, comment: "No." });
    const note = await tracer.addFeedback((await tracer.getRun(runId)).children[1].id, {
      key: "note",
      comment: "Slow.",
    });
    expect(await tracer.getRun(runId)).toMatchObject({
      feedback: [{ score: 0, comment: "No." }],
      children: [{ feedback: [] }, { feedback: [note] }, {}],
    });
    await tracer.deleteFeedback("vote");
    expect((await tracer.getRun(runId)).feedback).toEqual([]);
    await expect(tracer.addFeedback("none", { key: "k", score: 1 })).rejects.toMatchObject({
      code: "run_not_found",
    });
    for (const bad of [{ key: "k" }, { score: 1 }, { key: "k", score: NaN }, { key: "k", score: "1" }])
      await expect(tracer.addFeedback(runId, bad)).rejects.toThrow("Feedback needs");
  });
});

describe("the list", () => {
  test("searches, filters, pages and totals", async () => {
    const { tracer } = newTracer({ project: "a" });
    const other = newTracer({ project: "b", path: tracer.path }).tracer;
    const first = await echo(tracer, "Привет, МИР 100%", { tags: ["ru"] });
    await sleep(2);
    await searchingAgent().invoke("东京在哪里", { callbacks: [tracer], sessionId: "s" });
    await sleep(2);
    await traceable(() => Promise.reject(new Error("Broken")), { callbacks: [other] })("third").catch(
      () => {},
    );
    await other.flush();
    await tracer.addFeedback(first.id, { key: "k", score: 0 });
    const found = async (filter) => (await tracer.listRuns(filter)).map(({ input }) => input[0]).join("");
    const filters = [
      {},
      { search: "мир привет" },
      { search: "%" },
      { search: "京" },
      { search: "HANDBOOK" },
      { search: "broken" },
      { tag: "ru" },
      { sessionId: "s" },
      { project: "b" },
      { status: "error" },
      { status: "done" },
      { feedback: "bad" },
      { feedback: "good" },
      { until: first.startTime + 1 },
    ];
    expect(await Promise.all(filters.map(found))).toEqual([
      "t东П",
      "П",
      "П",
      "东",
      "东",
      "t",
      "П",
      "东",
      "t",
      "t",
      "东П",
      "П",
      "",
      "П",
    ]);
    expect(await found({ after: (await tracer.listRuns({ limit: 1 }))[0].cursor })).toBe("东П");
    expect(await tracer.projects()).toEqual(["a", "b"]);
    const stats = await tracer.stats();
    expect(stats).toMatchObject({ runs: 3, errors: 1, inputTokens: 300, outputTokens: 30, unpriced: 1 });
    expect(stats.periods.reduce((sum, { runs }) => sum + runs, 0)).toBe(3);
  });
});
