import { describe, expect, test } from "@jest/globals";
import { JsonOutputParser, ListOutputParser, StringOutputParser } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import * as fc from "fast-check";
import { z } from "zod";
import { readLines } from "../../../../test/cases.ts";
import { collect } from "../../../../test/runs.ts";

const parser = new JsonOutputParser();
const streamOf = (reply, chunkSize, next = parser) =>
  new FakeChatModel({ replies: [reply], chunkSize }).pipe(next).stream("go");
const ERROR = { error: true };

const MORE = [
  ['See [1] and [2]. The result is {"a": 1}, as {asked}.', { value: { a: 1 } }],
  ['{"a": 1}\n\nNote: {a} is the count [approx.]', { value: { a: 1 } }],
  ["Here's the ['best' guess: {\"a\": 1}", { value: { a: 1 } }],
  ["The list is [1, 2, 3].", { value: [1, 2, 3] }],
  ["```json\n42\n```", { value: 42 }],
  ["null", { value: null }],
  ['"text"', { value: "text" }],
  ["[]", { value: [] }],
  ['```json {"a": 1}```', { value: { a: 1 } }],
  ['```json\n{"a": 1}', { value: { a: 1 } }],
  ['<think>{"a": 0}</think>```json\n{"a": 1}\n```<|im_end|>\n', { value: { a: 1 } }],
  ['Maybe {"a": "unclosed\n</think>\n{"a": 1}', { value: { a: 1 } }],
  ['Maybe {"a": 0} </think> {"a": 1}', { value: { a: 1 } }],
  ['Result: {"tag": "</think>"}', { value: { tag: "</think>" } }],
  ['```sh\ncurl -d \'{"q": 0}\'\n```\n{"a": 1}', { value: { a: 1 } }],
  ['{"a": 1}\nAgain:\n{"a": 1}', { value: { a: 1 } }],
  ['{"path": "C:\\users\\u12"}', { value: { path: "C:\\users\\u12" } }],
  ["{'a': 'it\\'s'}", { value: { a: "it's" } }],
  ['{"quote": "she said “hi”"}', { value: { quote: "she said “hi”" } }],
  ['As in [1], "Knots": {"a": 1}', { value: { a: 1 } }],
  ["I found nothing [1].", ERROR],
  ['{"a": {"b": 1}}, "c": 2}', ERROR],
  ['"a": {"b": 1},\n"c": 2}', ERROR],
  ['<think>{"a": 1}', ERROR],
  ['{"a": 1}\n{"a": 2}', ERROR],
  ['{"a": 1}\n{"a": ', ERROR],
  ['{"a": {"b": 1}, "c": 12', ERROR],
  ['{"ids": [...], "inner":\n{"b": 1}}', ERROR],
  ['{a: oops, b: {"c": 1}}', ERROR],
  ['{"a": 1 "b": 2}', ERROR],
  ['{"a": NaN}', ERROR],
  ['{"a": }', ERROR],
  ["[1,,2]", ERROR],
  ["[[1], [2", ERROR],
  ["[".repeat(100_000) + "]".repeat(100_000), ERROR],
].map(([reply, expected], index) => ({
  id: `more-${index}`,
  kind: reply.slice(0, 40),
  reply,
  expect: expected,
}));

describe("JsonOutputParser", () => {
  test.each([...readLines("cases/json-replies.jsonl"), ...MORE])(
    "$id: $kind",
    async ({ reply, expect: expected }) => {
      const outputs = [
        () => parser.invoke(reply),
        ...[1, 7].map((size) => async () => (await collect(streamOf(reply, size))).at(-1)),
      ];
      for (const output of outputs) {
        if (expected.error) await expect(output()).rejects.toMatchObject({ code: "invalid_output" });
        else expect(JSON.stringify(await output())).toBe(JSON.stringify(expected.value));
      }
      expect({}.admin).toBeUndefined();
    },
  );

  test("streams the value as it grows, and leaves earlier chunks alone", async () => {
    const chunks = await collect(streamOf({ text: ['Sure: {"a": "x', 'y", "b": [1', "2, 3", "]}"] }, 0));
    expect(chunks.slice(0, 4)).toEqual([
      { a: "x" },
      { a: "xy", b: [] },
      { a: "xy", b: [12] },
      { a: "xy", b: [12, 3] },
    ]);
  });

  test("copies a bounded amount for each character of a long array", async () => {
    const text = JSON.stringify(Array.from({ length: 20_000 }, (_, index) => index));
    const chunks = await collect(streamOf(text, 4));
    expect(chunks.reduce((copied, chunk) => copied + chunk.length, 0)).toBeLessThan(text.length * 6);
    expect(chunks.at(-1)).toHaveLength(20_000);
  });

  test("validates, and names the field", async () => {
    const typed = new JsonOutputParser({ schema: z.object({ n: z.number().transform((n) => n * 2) }) });
    expect(await typed.invoke('{"n": 2}')).toEqual({ n: 4 });
    await expect(typed.invoke('{"n": "2"}')).rejects.toThrow(/schema: n: /);
    expect(typed.formatInstructions).toContain('"required":["n"]');
  });

  test("refuses a bare schema, which would check nothing", () => {
    expect(() => new JsonOutputParser(z.object({}))).toThrow("{ schema }");
  });

  test("looks past 300,000 end tokens", () => {
    expect(parser.parse(`{"a": 1}${"</s>".repeat(300_000)}`)).toEqual({ a: 1 });
  });

  test("reads any value in prose, and refuses every cut of it", async () => {
    const values = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }), { minKeys: 1 });
    await fc.assert(
      fc.property(values, fc.nat(), fc.boolean(), (value, cut, indent) => {
        const text = JSON.stringify(value, undefined, indent ? 2 : 0);
        expect(JSON.stringify(parser.parse(`Here it is: ${text} Enjoy.`))).toBe(JSON.stringify(value));
        expect(() => parser.parse(`Here it is: ${text.slice(0, cut % text.length)}`)).toThrow();
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test.each(["{", "[x", "['", "{a:", "```", '{"a":x}', "[1] ", " ", "/*", "[/*", "\n"])(
    "ends on 300,000 of %j",
    (unit) => {
      expect(() => parser.parse(`x ${unit.repeat(300_000)}x`)).toThrow(/JSON/);
    },
  );
});

describe("a reply that was cut off or refused", () => {
  test.each(["length", "content-filter", "refusal"])(
    "is an error in every parser: %s",
    async (finishReason) => {
      for (const next of [new StringOutputParser(), parser, new ListOutputParser()]) {
        await expect(collect(streamOf({ text: "[1, 2]", finishReason }, 2, next))).rejects.toMatchObject({
          code: "incomplete_reply",
        });
      }
    },
  );

  test("passes only where the cut was asked for", async () => {
    expect(
      await streamOf(
        { text: "Once upon", finishReason: "length" },
        2,
        new StringOutputParser({ allowCut: true }),
      ).result,
    ).toBe("Once upon");
  });
});

test.each([
  ["red, green, blue", ["red", "green", "blue"]],
  ['"Paris, France", Rome', ["Paris, France", "Rome"]],
  ["1,000 m, 2,500 m", ["1,000 m", "2,500 m"]],
  ["红、绿，蓝", ["红", "绿", "蓝"]],
  ["Here you are:\r\n1. One, two\r\n2) Three\r\nEnjoy!", ["One, two", "Three"]],
  ["- a\n* b", ["a", "b"]],
  ["Bayern\n1. FC Köln\nHamburg", ["Bayern", "1. FC Köln", "Hamburg"]],
  ["Just one:\n1. Red\nEnjoy!", ["Red"]],
  ["- Heat it,\n  but not the tray\n- Bake\nEnjoy!", ["Heat it, but not the tray", "Bake"]],
  ["1. red, 2. green, 3. blue", ["red", "green", "blue"]],
  ["1. Turn to page 7. Read it", ["Turn to page 7. Read it"]],
  ["[1] Smith 2020\n[2] Jones 2021", ["Smith 2020", "Jones 2021"]],
  ["Colours:\nred\nblue", ["red", "blue"]],
  ['```json\n["a", "b"]\n```', ["a", "b"]],
  ['Here are two.\n```json\n["a", "b"]\n```', ["a", "b"]],
  ['Here you go: ["a", "b"]', ["a", "b"]],
  ["[-1, true]", ["-1", "true"]],
  ['[{"a": 1}, {"b": 2}]', ['{"a":1}', '{"b":2}']],
  ['tags: ["a"]\n[]', ['tags: ["a"]', "[]"]],
  ["- maybe\n</think>\n- a\n- b", ["a", "b"]],
  ["", []],
])("ListOutputParser reads %j", async (reply, items) => {
  expect(await new ListOutputParser().invoke(reply)).toEqual(items);
});
