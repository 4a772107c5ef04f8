import { describe, expect, test } from "@jest/globals";
import {
  ChatPromptTemplate,
  escapeTemplate,
  FewShotChatMessagePromptTemplate,
  FewShotPromptTemplate,
  LengthBasedExampleSelector,
  PromptTemplate,
  textMessage,
  transcriptOf,
} from "@hawser/core";
import * as fc from "fast-check";
import { readLines } from "../../../../test/cases.ts";

describe("a template", () => {
  test.each(readLines("cases/templates.jsonl"))("$id: $kind", ({ template, values, expect: expected }) => {
    const format = () => PromptTemplate.fromTemplate(template).format(values);
    if (expected.error) expect(format).toThrow(/\{|brace/);
    else expect(format()).toBe(expected.text);
  });

  test("with a JSON example fails at construction, naming the place and the escape", () => {
    expect(() => PromptTemplate.fromTemplate('Hi\nReply {"a": 1}')).toThrow(
      /line 2, column 7.*\{\{ and \}\}/,
    );
    expect(PromptTemplate.literal('Reply {"a": 1}').format({})).toBe('Reply {"a": 1}');
  });

  test("keeps any escaped text and any value as they stand", async () => {
    const text = fc.string({ unit: fc.constantFrom("{", "}", "$", "&", "a", "\\", "\n", "世") });
    await fc.assert(
      fc.property(text, text, (fixed, value) => {
        const prompt = PromptTemplate.fromTemplate(`${escapeTemplate(fixed)}{变量}${escapeTemplate(fixed)}`);
        expect(prompt.format({ 变量: value })).toBe(fixed + value + fixed);
      }),
      { seed: 1 },
    );
  });

  test("names what is missing and what was given", () => {
    expect(() => PromptTemplate.fromTemplate("{city}").format({ citty: "x" })).toThrow(
      "{city}, but was given only: citty",
    );
    expect(() => PromptTemplate.fromTemplate("{city}").format({ city: null })).toThrow("{city}");
  });

  test("shows documents and messages as text, and refuses a promise", () => {
    const prompt = PromptTemplate.fromTemplate("{x}");
    expect(
      prompt.format({
        x: [
          { pageContent: "a", metadata: {} },
          { pageContent: "b", metadata: {} },
        ],
      }),
    ).toBe("a\n\nb");
    expect(prompt.format({ x: [textMessage("user", "hi"), textMessage("assistant", "yo")] })).toBe(
      "Human: hi\nAI: yo",
    );
    expect(() => prompt.format({ x: Promise.resolve("a") })).toThrow("is a Promise");
  });

  test("takes partial values, fixed or made at each use", () => {
    let day = 0;
    const prompt = PromptTemplate.fromTemplate("{who} {day} {what}").partial({
      who: "{Ann}",
      day: () => ++day,
    });
    expect(prompt.inputVariables).toEqual(["what"]);
    expect([prompt.format({ what: "a" }), prompt.format({ what: "b" })]).toEqual(["{Ann} 1 a", "{Ann} 2 b"]);
    expect(() => prompt.partial({ whta: "x" })).toThrow("no variable {whta}");
  });
});

describe("few-shot prompts", () => {
  const examplePrompt = PromptTemplate.fromTemplate("Q: {q}\nA: {a}");
  const examples = [
    { q: "one {x}", a: '{"n": 1}' },
    { q: "two", a: "2" },
  ];

  test("never parse example data as a template", () => {
    const prompt = new FewShotPromptTemplate({
      examples,
      examplePrompt,
      prefix: "On {topic}",
      suffix: "Q: {q}",
      exampleSeparator: "\n--\n",
    });
    expect(prompt.format({ topic: "sums", q: "three" })).toBe(
      'On sums\n--\nQ: one {x}\nA: {"n": 1}\n--\nQ: two\nA: 2\n--\nQ: three',
    );
  });

  test("refuse an example that lacks a value, at construction", () => {
    expect(() => new FewShotPromptTemplate({ examples: [{ q: "x" }], examplePrompt })).toThrow("{a}");
  });

  test("give a long input fewer examples", () => {
    const exampleSelector = new LengthBasedExampleSelector({
      examples,
      examplePrompt,
      maxTokens: 40,
      countTokens: (text) => text.length,
    });
    const prompt = new FewShotPromptTemplate({ exampleSelector, examplePrompt, suffix: "{q}" });
    expect(
      [1, 15, 30].map((length) => prompt.format({ q: "x".repeat(length) }).split("Q:").length - 1),
    ).toEqual([2, 1, 0]);
  });

  test("wait for an asynchronous selector under invoke, and say so under format", async () => {
    const exampleSelector = { selectExamples: async () => examples.slice(1) };
    const fewShot = new FewShotChatMessagePromptTemplate({
      exampleSelector,
      examplePrompt: ChatPromptTemplate.fromMessages([
        ["human", "{q}"],
        ["ai", "{a}"],
      ]),
    });
    const prompt = ChatPromptTemplate.fromMessages([fewShot, ["human", "{input}"]]);
    expect(transcriptOf(await prompt.invoke({ input: "go" }))).toBe("Human: two\nAI: 2\nHuman: go");
    expect(() => prompt.format({ input: "go" })).toThrow("invoke");
  });
});

describe("a chat prompt", () => {
  const prompt = ChatPromptTemplate.fromMessages([
    { role: "system", content: "Say {this}" },
    ["placeholder", "{history}"],
    ["human", "{input}"],
  ]);

  test("joins literal messages, history and templates", () => {
    expect(prompt.inputVariables).toEqual(["history", "input"]);
    expect(transcriptOf(prompt.format({ history: [["ai", "{no}"]], input: "hi" }))).toBe(
      "System: Say {this}\nAI: {no}\nHuman: hi",
    );
  });

  test("refuses a missing history and an unknown role", () => {
    expect(() => prompt.format({ input: "hi" })).toThrow("{history}");
    expect(() => ChatPromptTemplate.fromMessages([["humn", "x"]])).toThrow('Unknown role "humn"');
  });
});

test("a prompt of text where messages are needed, or the reverse, is an error", () => {
  const [text, chat] = [PromptTemplate.fromTemplate("{a}"), ChatPromptTemplate.fromTemplate("{a}")];
  const examples = [{ a: "hi" }];
  for (const a of ["hi", ""])
    expect(() => ChatPromptTemplate.fromMessages([text]).format({ a })).toThrow("no role");
  expect(() => new FewShotPromptTemplate({ examples, examplePrompt: chat })).toThrow("a PromptTemplate");
  expect(() => new FewShotChatMessagePromptTemplate({ examples, examplePrompt: text })).toThrow(
    "a ChatPromptTemplate",
  );
});

test("a chat prompt may have any number of entries", () => {
  expect(ChatPromptTemplate.fromMessages(Array(30_000).fill(["human", "hi"])).format({})).toHaveLength(
    30_000,
  );
});

test("one document gives its text, and none of its metadata", () => {
  const a = { pageContent: "text", metadata: { owner: "ann" } };
  expect(PromptTemplate.fromTemplate("{a}").format({ a })).toBe("text");
});
