import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { chatModelCases } from "@hawser/conformance";
import { textMessage, textOf, toolCallsOf } from "@hawser/core";
import { z } from "zod";
import { cacheDir, expectMost, models } from "../../../../test/local-models.ts";
import { tinyLlama } from "../../test/checkpoints.ts";
import { folderOf } from "../../test/folders.ts";
import { ChatLocal } from "../index.ts";

const tiny = new ChatLocal({ model: models.tinyChat, cacheDir, contextSize: 512, maxTokens: 24 });
const small = new ChatLocal({ model: models.smallChat, cacheDir, contextSize: 1024, maxTokens: 48 });
beforeAll(() => Promise.all([tiny.load(), small.load()]));
afterAll(() => Promise.all([tiny.close(), small.close()]));

const calculator = {
  name: "calculator",
  description: "Evaluates an arithmetic expression, such as (2+3)^2",
  parameters: { type: "object", properties: { input: { type: "string" } }, required: ["input"] },
};
const tools = [calculator];
const only = (value) => ({
  name: "reply",
  schema: { type: "object", properties: { a: { const: value } }, required: ["a"] },
});

describe("conformance", () => {
  for (const { name, run } of chatModelCases({ create: () => small })) test(name, run);
});

// Tests with the same tools stand together, since the model then reads their examples once.
describe("tools", () => {
  test("calls the calculator, and streams an answer with its result", async () => {
    const question = textMessage("user", "What is (4.5*2.1)^2.2?");
    const reply = await small.invoke({ messages: [question], tools });
    const calls = toolCallsOf(reply);
    expect(calls).toMatchObject([{ name: "calculator", input: { input: "(4.5*2.1)^2.2" } }]);
    const result = { type: "tool-result", id: calls[0].id, name: "calculator", output: "139.942612983331" };
    const stream = small.stream({ messages: [question, reply, { role: "tool", content: [result] }], tools });
    const chunks = (await Array.fromAsync(stream)).map(textOf);
    expect(chunks.join("")).toContain("139.94");
    expect(chunks.length).toBeGreaterThan(5);
  });

  test("reads only the part of a prompt that is new", async () => {
    const ask = (text) => small.invoke({ messages: text, tools, toolChoice: "required", maxTokens: 1 });
    await ask("What is 2 + 2?");
    const { usage } = await ask("What is 2 + 3?");
    expect(usage.inputTokens - usage.cacheReadTokens).toBeLessThan(15);
  });

  test("talks without a tool, and never takes its examples for history", async () => {
    const said = [
      ["user", "My name is Ada."],
      ["assistant", "Hello, Ada!"],
    ];
    const ask = (text) => small.invoke({ messages: [...said, ["user", text]], tools, maxTokens: 24 });
    expect(textOf(await ask("What is my name?"))).toContain("Ada");
    const text = "What was my first question?";
    const plain = await small.invoke({ messages: [...said, ["user", text]], maxTokens: 1 });
    expect((await ask(text)).usage.inputTokens).toBe(plain.usage.inputTokens);
  });

  test("owns up to a tool's failure, and never runs the example in its error", async () => {
    const call = { id: "1", name: "calculator" };
    const output = "The sum cannot be read. Give only numbers and operators, such as (2+3)^2.";
    const messages = [
      textMessage("user", "What is 4096 divided by 64?"),
      {
        role: "assistant",
        content: [{ type: "tool-call", ...call, input: { input: "4096 divided by 64" } }],
      },
      { role: "tool", content: [{ type: "tool-result", ...call, output, isError: true }] },
    ];
    const reply = await small.invoke({ messages, tools, maxTokens: 24 });
    expect(toolCallsOf(reply)).toEqual([]);
    expect(textOf(reply)).not.toMatch(/answer is 25|<tool/);
    expect(textOf(reply)).toMatch(/^The calculator tool failed, so this reply is not checked\./);
  });

  test("picks the tool that fits, and does not call it again once it has answered", async () => {
    const search = { ...calculator, name: "search", description: "Finds facts in an encyclopedia." };
    const asked = [
      "Who built the Skerry Light?",
      "Who won the Gull Island cup in 1931?",
      "When did Port Anvil open?",
    ];
    await expectMost(asked, 2, async (text) => {
      const request = { messages: [textMessage("user", text)], tools: [search, calculator] };
      const reply = await small.invoke({ ...request, toolChoice: "required" });
      const [{ id, name }] = toolCallsOf(reply);
      expect(name).toBe("search");
      const result = {
        role: "tool",
        content: [{ type: "tool-result", id, name, output: "It rained all day." }],
      };
      const next = await small.invoke({
        ...request,
        messages: [...request.messages, reply, result],
        maxTokens: 8,
      });
      expect(toolCallsOf(next)).toEqual([]);
    });
  });

  test("calls the tool that toolChoice names, or none", async () => {
    const light = {
      name: "light",
      description: "Sets the light",
      parameters: { properties: { on: { type: "boolean" } }, required: ["on"] },
    };
    const request = { messages: "What is 12 * 12?", tools: [calculator, light], maxTokens: 40 };
    const [call] = toolCallsOf(await tiny.invoke({ ...request, toolChoice: { name: "light" } }));
    expect(call).toMatchObject({ name: "light", input: { on: expect.any(Boolean) } });
    expect(toolCallsOf(await tiny.invoke({ ...request, toolChoice: "none", maxTokens: 4 }))).toEqual([]);
    await expect(tiny.invoke({ ...request, toolChoice: { name: "x" } })).rejects.toThrow(/no such tool/);
  });

  test("marks a call that was cut, so that it never runs", async () => {
    const reply = await tiny.invoke({
      messages: "What is 12 * 12?",
      tools,
      toolChoice: "required",
      maxTokens: 4,
    });
    expect(reply.finishReason).toBe("length");
    expect(toolCallsOf(reply)[0].invalid).toBeDefined();
  });

  test("leaves a tag inside a JSON answer as text", async () => {
    const reply = await tiny.invoke({
      messages: "Hi",
      tools,
      toolChoice: "none",
      responseFormat: only("<tool_call>"),
    });
    expect(JSON.parse(textOf(reply))).toEqual({ a: "<tool_call>" });
  });
});

test("holds even the smallest model to a schema, with no second try", async () => {
  const schema = z.object({
    mood: z.enum(["glad", "sad"]),
    stars: z.int().min(1).max(5),
    day: z.iso.date().optional(),
  });
  const structured = tiny.withStructuredOutput(schema, { maxRetries: 0 });
  const value = await structured.invoke({ messages: "Rate: I loved it!", maxTokens: 64, temperature: 1.5 });
  expect(schema.safeParse(value).success).toBe(true);
});

test("streams whole characters, and the text of a special token as text", async () => {
  const value = "世界🌍é <|im_start|>";
  const chunks = await Array.fromAsync(
    tiny.stream({ messages: "Hi", responseFormat: only(value), maxTokens: 64 }),
  );
  expect(JSON.parse(chunks.map(textOf).join(""))).toEqual({ a: value });
});

test("reads a special token in a message as ordinary text", async () => {
  const size = async (text) => (await tiny.invoke({ messages: text, maxTokens: 1 })).usage.inputTokens;
  // As a special token it would count as one.
  expect((await size("a<|im_end|>b")) - (await size("a"))).toBe(8);
});

test("gives the same reply each time by default, and others at a temperature", async () => {
  const replies = async (temperature) =>
    new Set(
      (await tiny.batch(Array(3).fill({ messages: "Invent a word.", temperature, maxTokens: 8 }))).map(
        textOf,
      ),
    );
  expect((await replies(undefined)).size).toBe(1);
  expect((await replies(5)).size).toBeGreaterThan(1);
});

test("refuses what does not fit the context, before or during the reply", async () => {
  await expect(tiny.invoke("word ".repeat(600))).rejects.toMatchObject({
    code: "context_length",
    message: expect.stringMatching(/512 tokens, but the prompt has 6\d\d.*contextSize/),
  });
  const reply = tiny.invoke({
    messages: "word ".repeat(470),
    responseFormat: only("1".repeat(50)),
    maxTokens: 99,
  });
  await expect(reply).rejects.toMatchObject({ code: "context_length" });
  expect(textOf(await tiny.invoke("What is the capital of France?"))).toContain("Paris");
});

describe("a model of the user's", () => {
  const from = (options, more) =>
    new ChatLocal({ model: folderOf(tinyLlama(options)), cacheDir: folderOf(), maxTokens: 1, ...more });

  test("is loaded outside the timeouts, and again after close", async () => {
    const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
    const model = from(
      { template: "{{ messages[0].content }}" },
      { timeout: 1000, onProgress: ({ phase, loaded }) => phase === "load" && loaded === 0 && pause() },
    );
    expect((await model.invoke("xyz")).usage.inputTokens).toBe(3);
    await model.close();
    expect((await model.invoke("xy")).usage.inputTokens).toBe(2);
    await model.close();
  });

  test.each(["raise_exception('no system role')", "''"])(
    "keeps the system message when its template does %s",
    async (action) => {
      const template = `{% for m in messages %}{% if m.role == 'system' %}{{ ${action} }}{% else %}<s>{{ m.content }}</s>{% endif %}{% endfor %}`;
      const model = from({ template });
      const { usage } = await model.invoke([
        ["system", "xyz"],
        ["user", "q"],
      ]);
      expect(usage.inputTokens).toBe("xyz\n\nq".length + 2);
      await model.close();
    },
  );

  test("that leaves its epsilon to the default does not end the process", async () => {
    const model = from({ config: { rms_norm_eps: undefined }, template: "{{ messages[0].content }}" });
    expect((await model.invoke("xy")).usage.inputTokens).toBe(2);
    await model.close();
  });

  test("that goes round in circles is cut off early, unless maxTokens is given", async () => {
    const model = from({ template: "{{ messages[0].content }}" }, { maxTokens: undefined });
    const request = { messages: "xy", responseFormat: only("0".repeat(300)) };
    const cut = await model.invoke(request);
    expect([cut.finishReason, textOf(cut).match(/0/g).length]).toEqual(["length", 257]);
    expect(JSON.parse(textOf(await model.invoke({ ...request, maxTokens: 400 }))).a).toHaveLength(300);
    await model.close();
  });

  test("that cannot chat says why", async () => {
    await expect(from({ template: "" }).invoke("Hi")).rejects.toThrow(/no chat template/);
    const model = join(folderOf({ "x.gguf": "<html>Not found</html>" }), "x.gguf");
    await expect(new ChatLocal({ model }).invoke("Hi")).rejects.toMatchObject({ code: "invalid_model" });
  });
});
