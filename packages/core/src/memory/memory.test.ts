import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, jest, test } from "@jest/globals";
import {
  ChatHistory,
  ChatPromptTemplate,
  ConversationBufferMemory,
  ConversationBufferWindowMemory,
  ConversationChain,
  ConversationSummaryBufferMemory,
  ConversationSummaryMemory,
  ConversationTokenBufferMemory,
  countTokensOf,
  InMemoryChatHistory,
  InMemoryStore,
  LLMChain,
  LongTermMemory,
  PromptTemplate,
  runnable,
  textMessage,
  textOf,
  transcriptOf,
  trimMessages,
} from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import * as fc from "fast-check";
import { never, recorder } from "../../../../test/runs.ts";

const echo = () => new FakeChatModel({ replies: async ({ messages }) => `re ${textOf(messages.at(-1))}` });
const summariser = () => new FakeChatModel({ replies: () => "gist" });
const texts = (messages) => messages.map(textOf);
async function talk(memory, inputs, options = {}) {
  const chain = new ConversationChain({ model: echo(), memory });
  for (const input of inputs) await chain.predict({ input }, options);
}

describe.each([
  ["buffer", () => new ConversationBufferMemory()],
  ["window", () => new ConversationBufferWindowMemory({ k: 2 })],
  ["token buffer", () => new ConversationTokenBufferMemory({ maxTokens: 50 })],
  ["summary", () => new ConversationSummaryMemory({ model: summariser() })],
  ["summary buffer", () => new ConversationSummaryBufferMemory({ model: summariser(), maxTokens: 50 })],
])("%s memory", (_, make) => {
  test("keeps 50 overlapping turns in order, and sessions apart", async () => {
    const memory = make();
    const inputs = Array.from({ length: 50 }, (_, index) => `m${index}`);
    await Promise.all([
      ...inputs.map((input) => talk(memory, [input], { sessionId: "a" })),
      talk(memory, ["other"], { sessionId: "b" }),
    ]);
    expect(texts(await memory.history.messages("a"))).toEqual(
      inputs.flatMap((input) => [input, `re ${input}`]),
    );
    expect(texts(await memory.history.messages("b"))).toEqual(["other", "re other"]);
  });

  test("stores nothing of a turn that fails or is aborted, and goes on", async () => {
    const memory = make();
    const model = new FakeChatModel({
      replies: ({ messages }) =>
        textOf(messages.at(-1)) === "hang" ? never() : { text: "cut", finishReason: "length" },
    });
    const chain = new ConversationChain({ model, memory });
    await expect(chain.predict({ input: "x" })).rejects.toThrow("cut off");
    await expect(chain.predict({ input: "hang" }, { signal: AbortSignal.timeout(5) })).rejects.toBeDefined();
    await talk(memory, ["next"]);
    expect(texts(await memory.history.messages())).toEqual(["next", "re next"]);
  });
});

test("a string prompt gets the history as a transcript", async () => {
  const chain = new LLMChain({
    model: echo(),
    prompt: PromptTemplate.fromTemplate("[{history}] {q}"),
    memory: new ConversationBufferWindowMemory({ k: 1 }),
  });
  await chain.run("one");
  expect(await chain.run("two")).toBe("re [Human: one\nAI: re [] one] two");
  expect(await chain.memory.messages()).toHaveLength(2);
});

test("a chain records messages and documents as the model saw them", async () => {
  const said = async (entry, values) => {
    const prompt = ChatPromptTemplate.fromMessages([["placeholder", "{history}"], entry]);
    const chain = new LLMChain({ model: echo(), prompt, memory: new ConversationBufferMemory() });
    await chain.invoke(values);
    return (await chain.memory.messages()).slice(0, -1);
  };
  const photo = { role: "user", content: [{ type: "image", data: "AAAA", mediaType: "image/png" }] };
  const notes = [{ pageContent: "text", metadata: { owner: "ann" } }];
  expect(await said(["placeholder", "{input}"], { input: [photo] })).toEqual([photo]);
  expect(texts(await said(["human", "{input}"], { input: textMessage("user", "hi") }))).toEqual(["hi"]);
  expect(texts(await said(["human", "{notes} {q}"], { notes, q: "why" }))).toEqual(["notes: text\nq: why"]);
});

test("a sub-agent under the default session has a session of its own, which is deleted with it", async () => {
  const memory = new ConversationBufferMemory();
  const sub = new ConversationChain({ model: echo(), memory }).asTool({ name: "sub", description: "Helps." });
  const outer = runnable((_, run) => memory.turn(run, "outer", () => sub.invoke("inner")));
  expect(await outer.invoke(1)).toBe("re inner");
  expect(await memory.messages()).toEqual([]);
  await memory.history.delete("default");
  expect(await memory.history.sessions()).toEqual([]);
});

test.each([
  ["model must be", () => new ConversationChain({ llm: echo() })],
  ["prompt must be", () => new LLMChain({ model: echo(), prompt: "{q}" })],
  ["memory must be", () => new ConversationChain({ model: echo(), memory: new InMemoryChatHistory() })],
  ["history must be", () => new ConversationBufferMemory({ history: new InMemoryStore() })],
  ["{ history }", () => new ConversationBufferMemory(new InMemoryChatHistory())],
  ["{ history }", () => new ConversationBufferWindowMemory({ chatHistory: new InMemoryChatHistory() })],
  ["model must be", () => new ConversationSummaryMemory({ llm: echo() })],
  ["store must be", () => new LongTermMemory({ store: new InMemoryChatHistory() })],
])("a wrong part is refused at construction: %s", (message, make) => {
  expect(make).toThrow(message);
});

test.each([{ limit: -1 }, { from: 1.5 }, { from: NaN }, 3])("the range %j is refused", async (range) => {
  await expect(new InMemoryChatHistory().turns("s", range)).rejects.toMatchObject({ code: "invalid_option" });
});

test("a persistent history refuses a turn with no session", async () => {
  const history = new ChatHistory(Object.assign(new InMemoryStore(), { persistent: true }));
  await expect(talk(new ConversationBufferMemory({ history }), ["x"])).rejects.toMatchObject({
    code: "missing_session",
  });
});

test("an abort while the turn is being stored does not hide that it was", async () => {
  const memory = new ConversationBufferMemory();
  const controller = new AbortController();
  const append = memory.history.append.bind(memory.history);
  memory.history.append = async (...args) => (controller.abort(), await sleep(5), append(...args));
  await talk(memory, ["x"], controller);
  expect(await memory.messages()).toHaveLength(2);
});

test("a turn inside a turn of the same session is an error, not a wait for ever", async () => {
  const memory = new ConversationBufferMemory();
  const nested = runnable(async (_, context) => talk(memory, ["inner"], context));
  const outer = runnable((_, run) => memory.turn(run, "outer", () => nested.invoke(1)));
  await expect(outer.invoke(1)).rejects.toMatchObject({ code: "nested_session" });
});

test("a session is listed, exported and erased with its summary", async () => {
  const history = new InMemoryChatHistory();
  await talk(new ConversationSummaryMemory({ model: summariser(), history }), ["x"], { sessionId: "s" });
  expect(await history.sessions()).toEqual(["s"]);
  expect(await history.export("s")).toMatchObject({
    version: 1,
    turns: [{ position: 0 }],
    summary: { turns: 1, text: "gist" },
  });
  await history.delete("s");
  expect([await history.sessions(), await history.summary("s")]).toEqual([[], undefined]);
});

describe("summaries", () => {
  const long = Array.from({ length: 30 }, (_, index) => `fact number ${index}`);

  test("cover every turn that is not shown, within the budget, and not at every turn", async () => {
    const model = summariser();
    const memory = new ConversationSummaryBufferMemory({ model, maxTokens: 150 });
    for (const input of long) {
      await talk(memory, [input]);
      expect(countTokensOf(await memory.messages())).toBeLessThanOrEqual(150);
    }
    const seen = transcriptOf([
      ...model.requests.flatMap(({ messages }) => messages),
      ...(await memory.messages()),
    ]);
    expect(long.filter((input) => !seen.includes(`Human: ${input}\n`))).toEqual([]);
    expect(model.requests.length).toBeLessThan(10);
  });

  test.each([new Error("down"), "  ", { text: "cut", finishReason: "length" }])(
    "that fail lose nothing, are reported, and are tried again: %j",
    async (failure) => {
      const log = recorder();
      let reply = failure;
      const memory = new ConversationSummaryMemory({ model: new FakeChatModel({ replies: () => reply }) });
      await talk(memory, ["a", "b"], log);
      expect(log.ofType("warning")).toHaveLength(2);
      expect(texts(await memory.messages())).toEqual(["a", "re a", "b", "re b"]);
      reply = "gist";
      await talk(memory, ["c"]);
      expect(texts(await memory.messages())).toEqual(["Earlier: gist"]);
      expect(await memory.history.messages()).toHaveLength(6);
    },
  );

  test("take a message larger than the budget in pieces, and keep it whole in the history", async () => {
    const model = new FakeChatModel({ replies: () => "long gist ".repeat(100) });
    const memory = new ConversationSummaryBufferMemory({ model, maxTokens: 60, batchTokens: 500 });
    const huge = "世界🌍".repeat(500);
    await talk(memory, [huge]);
    expect(countTokensOf(await memory.messages())).toBeLessThanOrEqual(60);
    expect(
      model.requests.every(
        ({ messages }) => countTokensOf(messages) < 900 && textOf(messages[0]).isWellFormed(),
      ),
    ).toBe(true);
    expect(textOf((await memory.history.messages())[0])).toBe(huge);
  });
});

test("a budgeted turn reads as little of a long history as of a short one", async () => {
  const memory = new ConversationTokenBufferMemory({ maxTokens: 300 });
  for (let count = 0; count < 5_000; count++) await memory.history.append("s", ["q", ["ai", "a"]]);
  const read = jest.spyOn(memory.history.store, "read");
  expect(await memory.messages("s")).toHaveLength(60);
  expect((await Promise.all(read.mock.results.map(({ value }) => value))).flat().length).toBeLessThan(70);
});

test("trimMessages keeps the system message and the most whole turns that fit", async () => {
  const call = { role: "assistant", content: [{ type: "tool-call", id: "1", name: "t", input: {} }] };
  const result = { role: "tool", content: [{ type: "tool-result", id: "1", name: "t", output: "x" }] };
  const turn = fc
    .tuple(fc.string(), fc.boolean())
    .map(([text, tools]) => [
      textMessage("user", text),
      ...(tools ? [call, result] : []),
      textMessage("assistant", "ok"),
    ]);
  const system = textMessage("system", "s");
  await fc.assert(
    fc.property(fc.array(turn), fc.integer({ min: 10, max: 200 }), (turns, maxTokens) => {
      const options = turns.map((_, from) => [system, ...turns.slice(from).flat()]);
      expect(trimMessages([system, ...turns.flat()], { maxTokens })).toEqual(
        options.find((kept) => countTokensOf(kept) <= maxTokens) ?? [system],
      );
    }),
    { seed: 4 },
  );
});

describe("long-term memory", () => {
  test("carries a user's facts to their other sessions, and to nobody else", async () => {
    const learner = new FakeChatModel({
      replies: ({ messages }) =>
        JSON.stringify({ facts: textOf(messages[0]).includes("vegan") ? ["Is vegan."] : [] }),
    });
    const longTerm = new LongTermMemory({ model: learner });
    const model = echo();
    const chain = new ConversationChain({ model, memory: new ConversationBufferMemory({ longTerm }) });
    await chain.predict({ input: "I am vegan" }, { sessionId: "1", userId: "ann" });
    await chain.predict({ input: "Dinner?" }, { sessionId: "2", userId: "ann" });
    await chain.predict({ input: "Dinner?" }, { sessionId: "3", userId: "bob" });
    expect(model.requests.map(({ messages }) => transcriptOf(messages).includes("- Is vegan."))).toEqual([
      false,
      true,
      false,
    ]);
    await expect(chain.predict({ input: "x" })).rejects.toMatchObject({ code: "missing_user" });
  });

  test("keeps a fact once, though it comes twice at the same time", async () => {
    const memory = new LongTermMemory();
    await Promise.all(["Sails", "Sails", "Rows"].map((text) => memory.remember("ann", text)));
    expect((await memory.list("ann")).map(({ text }) => text)).toEqual(["Sails", "Rows"]);
  });

  test("recalls through a retriever, and not what another process has erased", async () => {
    const store = new InMemoryStore();
    const retriever = (facts) =>
      runnable((query) => facts.filter(({ pageContent }) => pageContent.includes(query)));
    const memory = new LongTermMemory({ store, retriever });
    const cat = await memory.remember("ann", "Has a cat");
    await memory.asTool().invoke("Has a boat", { userId: "ann" });
    await memory.remember("ann", "Has a cat");
    await memory.remember("bob", "Hates a cat");
    expect(await memory.recall("ann", "cat")).toEqual([cat]);
    await new LongTermMemory({ store }).forget("ann", cat.id);
    expect([await memory.recall("ann", "cat"), (await memory.list("ann")).map(({ text }) => text)]).toEqual([
      [],
      ["Has a boat"],
    ]);
  });
});
