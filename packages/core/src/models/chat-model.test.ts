import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, jest, test } from "@jest/globals";
import {
  ChatModel,
  InMemoryCache,
  ModelError,
  parallel,
  PromptTemplate,
  RateLimiter,
  StringOutputParser,
  textOf,
  toModelError,
} from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import * as fc from "fast-check";
import { z } from "zod";
import { collect, never, recorder } from "../../../../test/runs.ts";

/** A provider whose `generate` is the given function. */
function provider(generate, options = {}) {
  const capabilities = { tools: true, structuredOutput: false, images: false, files: false };
  return new (class extends ChatModel {
    generate = generate;
  })({ provider: "test", model: "m", capabilities }, options);
}
const FINISH = { type: "finish", reason: "stop" };
const say = (call, ...texts) => texts.forEach((text) => call.push({ type: "text", text }));
const busy = (retryAfter = 1) => new ModelError("rate_limit", "busy", { retryAfter });

afterEach(() => void jest.useRealTimers());

describe("retries", () => {
  test("wait as long as the provider asks, and stop at maxRetries", async () => {
    const log = recorder();
    const model = new FakeChatModel({ replies: [busy(20), busy(5), busy(), "late"] });
    await expect(model.invoke("x", log)).rejects.toThrow("busy");
    expect(log.ofType("retry").map(({ delay }) => delay)).toEqual([20, 5]);
  });

  test.each([
    [{ status: 429, code: "insufficient_quota" }, "quota"],
    [{ status: 401 }, "authentication"],
    [{ status: 400, code: "context_length_exceeded" }, "context_length"],
    [{ status: 429, headers: new Headers({ "retry-after": "3600" }) }, "rate_limit"],
  ])("are not made for %j", async (failure, code) => {
    const model = new FakeChatModel({
      replies: [
        toModelError({ provider: "p", message: "key sk-12345678", apiKey: "sk-12345678", ...failure }),
        "x",
      ],
    });
    await expect(model.invoke("x")).rejects.toMatchObject({
      code,
      message: expect.stringContaining("key [key]"),
    });
  });

  test("are made for a cut stream only while no chunk has reached the caller", async () => {
    let attempts = 0;
    const model = provider(async (_, call) => {
      say(call, "part");
      if (++attempts === 3) call.push(FINISH);
    });
    await expect(collect(model.stream("x"))).rejects.toMatchObject({ code: "cut_stream" });
    expect(attempts).toBe(1);
    expect(textOf(await model.invoke("x"))).toBe("part");
  });

  test("stop waiting on abort", async () => {
    const model = new FakeChatModel({ replies: [busy(50_000), "x"] });
    await expect(model.invoke("x", { signal: AbortSignal.timeout(5) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
    expect(model.requests).toHaveLength(1);
  });
});

describe("timeouts", () => {
  test("are on by default", async () => {
    jest.useFakeTimers();
    const outcome = new FakeChatModel({ replies: never }).invoke("x").catch((error) => error);
    await jest.advanceTimersByTimeAsync(601_000);
    expect(await outcome).toMatchObject({ code: "timeout" });
  });

  test("let a slow, steady stream run until the overall limit", async () => {
    jest.useFakeTimers();
    const model = provider((_, call) => (setInterval(() => say(call, "x"), 90), never()), {
      idleTimeout: 100,
      timeout: 1_000,
    });
    const outcome = model.invoke("x").catch((error) => error);
    await jest.advanceTimersByTimeAsync(1_001);
    expect((await outcome).message).toContain("no whole reply within 1000 ms");
  });
});

test("leaving a stream aborts the request, and reports the text and usage so far", async () => {
  const log = recorder();
  let signal;
  const model = provider((_, call) => {
    signal = call.signal;
    call.push({ type: "usage", usage: { inputTokens: 9 } });
    say(call, "Half");
    return never();
  });
  const stream = model.stream("x", log);
  for await (const _ of stream) break;
  expect(signal.aborted).toBe(true);
  log.expectAllClosed();
  expect(log.events.at(-1)).toMatchObject({
    type: "error",
    aborted: true,
    partial: "Half",
    usage: { inputTokens: 9 },
  });
  await expect(stream.result).rejects.toMatchObject({ name: "AbortError" });
});

test("stop sequences and reasoning tags read the same in any chunking", async () => {
  const text = fc.string({ unit: fc.constantFrom("E", "N", "D", "END", "a", " ", "<", "<think>") });
  await fc.assert(
    fc.asyncProperty(text, fc.integer({ min: 1, max: 6 }), async (body, size) => {
      const chunks = `\n<think>why END</think>\nx${body}`.match(new RegExp(`.{1,${size}}`, "gs"));
      const stream = provider((_, call) => (say(call, ...chunks), call.push(FINISH)), {
        stop: ["END"],
      }).stream("x");
      const expected = `x${body}`.split("END")[0];
      expect((await collect(stream)).map(textOf).join("")).toBe(expected);
      expect((await stream.result).content).toEqual([
        { type: "reasoning", text: "why END" },
        { type: "text", text: expected },
      ]);
    }),
    { seed: 3 },
  );
});

describe("a provider", () => {
  test("gets safe, distinct tool names, which are mapped back", async () => {
    const tools = ["a b", "a_b", "搜索", "计算"].map((name) => ({ name, description: "", parameters: {} }));
    const model = provider((request, call) => {
      for (const { name } of request.tools)
        call.push({ type: "tool-call", name: /^[\w-]+$/.exec(name)[0], arguments: "" });
      call.push(FINISH);
    });
    const { content, finishReason } = await model.invoke({ messages: "x", tools });
    expect([content.map(({ name }) => name), finishReason]).toEqual([
      ["a b", "a_b", "搜索", "计算"],
      "tool-calls",
    ]);
  });

  test("gets a history in which every call has its result, and no lone surrogate", async () => {
    let sent;
    const model = provider((request, call) => ((sent = request.messages), call.push(FINISH)));
    await model.invoke([
      { role: "tool", content: [{ type: "tool-result", id: "lost", name: "t", output: "orphan" }] },
      { role: "assistant", content: [{ type: "tool-call", id: "1", name: "t", input: {} }] },
      "half \ud83d",
    ]);
    expect(sent.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "user"]);
    expect(sent[2].content[0]).toMatchObject({ id: "1", isError: true });
    expect(textOf(sent[3])).toBe("half \uFFFD");
  });

  test("is never sent an image that it would ignore", async () => {
    const image = { role: "user", content: [{ type: "image", url: "https://example.org/a.png" }] };
    await expect(provider(never).invoke([image])).rejects.toThrow("does not take images");
  });
});

test("unknown usage is not zero", async () => {
  const model = new FakeChatModel({
    replies: ["a", { text: "b", usage: { inputTokens: 2, outputTokens: 1 } }],
  });
  expect((await model.invoke("x")).usage).toEqual({});
  await model.invoke("x");
  expect(model.usage).toEqual({ inputTokens: 2, outputTokens: 1, unreportedCalls: 1 });
});

describe("fallbacks", () => {
  const spare = () => new FakeChatModel({ replies: ["spare"] });

  test("take over from a failed model, and name every failure", async () => {
    const failing = (message) => new FakeChatModel({ replies: () => new ModelError("quota", message) });
    expect((await collect(failing("a").withFallbacks([spare()]).stream("x"))).map(textOf)).toEqual(["spare"]);
    await expect(
      failing("first")
        .withFallbacks([failing("second")])
        .invoke("x"),
    ).rejects.toThrow(/first.*second/);
  });

  test("do not splice a second reply onto a stream", async () => {
    const cut = provider(async (_, call) => say(call, "Half"));
    await expect(collect(cut.withFallbacks([spare()]).stream("x"))).rejects.toMatchObject({
      code: "cut_stream",
    });
  });
});

describe("the cache", () => {
  test("answers the same request only, and never with a cut reply", async () => {
    const model = new FakeChatModel({
      replies: [{ text: "cut", finishReason: "length" }, "one", "two"],
      cache: new InMemoryCache(),
    });
    const texts = [];
    for (const input of ["x", "x", "x", { messages: "x", temperature: 1 }])
      texts.push((await collect(model.stream(input))).map(textOf).join(""));
    expect(texts).toEqual(["cut", "one", "one", "two"]);
  });

  test("cannot fail a call", async () => {
    const broken = () => Promise.reject(new Error("down"));
    expect(
      textOf(await new FakeChatModel({ replies: ["ok"], cache: { get: broken, set: broken } }).invoke("x")),
    ).toBe("ok");
  });
});

describe("a rate limiter", () => {
  test("spaces out requests, and an aborted one gives up its place", async () => {
    jest.useFakeTimers();
    const model = new FakeChatModel({
      replies: () => "x",
      rateLimiter: new RateLimiter({ requestsPerMinute: 60 }),
    });
    const controller = new AbortController();
    const all = Promise.allSettled([
      model.invoke("a"),
      model.invoke("b", controller),
      model.invoke("c"),
      model.invoke("d"),
    ]);
    controller.abort();
    await jest.advanceTimersByTimeAsync(1_500);
    expect(model.requests.map(({ messages }) => textOf(messages[0]))).toEqual(["a", "c"]);
    await jest.advanceTimersByTimeAsync(1_000);
    expect((await all).map(({ status }) => status)).toEqual([
      "fulfilled",
      "rejected",
      "fulfilled",
      "fulfilled",
    ]);
  });

  test("bounds the requests in flight", async () => {
    let running = 0;
    const replies = async () => String([++running, await sleep(2), running--][0]);
    const model = new FakeChatModel({ replies, rateLimiter: new RateLimiter({ concurrency: 2 }) });
    expect(Math.max(...(await model.batch(["a", "b", "c", "d", "e"])).map(textOf).map(Number))).toBe(2);
  });
});

describe("withStructuredOutput", () => {
  const schema = z.object({ age: z.number() });

  test("asks again with what was wrong, and gives up in the end", async () => {
    const model = new FakeChatModel({ replies: ["no idea", '{"age": "ten"}', '{"age": 10}', "a", "b", "c"] });
    expect(await model.withStructuredOutput(schema).invoke("x")).toEqual({ age: 10 });
    expect(textOf(model.requests[2].messages.at(-1))).toContain("age: ");
    await expect(model.withStructuredOutput(schema).invoke("x")).rejects.toMatchObject({
      code: "invalid_output",
      text: "c",
    });
  });

  test("uses the provider's own support, with an object at the root", async () => {
    const model = new FakeChatModel({
      replies: ['{"value": ["a", "b"]}'],
      capabilities: { structuredOutput: true },
    });
    const chunks = await collect(model.withStructuredOutput(z.array(z.string())).stream("x"));
    expect([chunks[0], chunks.at(-1)]).toEqual([["a"], ["a", "b"]]);
    expect(model.requests[0].responseFormat.schema.type).toBe("object");
  });
});

test("a cut reply goes neither into a prompt nor out of a tool", async () => {
  const model = new FakeChatModel({ replies: () => ({ text: "The dose is 1", finishReason: "length" }) });
  const polishing = parallel({ draft: model }).pipe(PromptTemplate.fromTemplate("Polish: {draft}"));
  const naming = { name: "ask", description: "Asks." };
  for (const step of [polishing, model.asTool(naming)])
    await expect(step.invoke("Dose?")).rejects.toMatchObject({ code: "incomplete_reply" });
  expect(await new FakeChatModel({ replies: ["Ten."] }).asTool(naming).invoke("Dose?")).toBe("Ten.");
});

test("a reply that ends inside its reasoning is cut, and not an empty answer", async () => {
  const chain = provider((_, call) => {
    call.push({ type: "text", text: "<think>Three knots. Let me" });
    call.push({ type: "finish", reason: "stop" });
  }).pipe(new StringOutputParser());
  await expect(chain.invoke("Knots?")).rejects.toMatchObject({ code: "incomplete_reply" });
});

test("a listener that only times the first chunk is sent no more, and takes none from another", async () => {
  const model = new FakeChatModel({ replies: () => "abc", chunkSize: 1 });
  const heard = { timer: [], other: [] };
  const into = (texts) => (event) => event.type === "chunk" && texts.push(event.chunk.text);
  const timer = { firstChunkOnly: true, onEvent: into(heard.timer) };
  await model.invoke("Go", { callbacks: [timer] });
  expect(heard.timer).toEqual(["a"]);
  await model.invoke("Go", { callbacks: [timer, into(heard.other)] });
  expect(heard.other).toEqual(["a", "b", "c"]);
});
