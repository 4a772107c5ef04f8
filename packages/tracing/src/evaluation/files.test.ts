import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { tempFile } from "../../test/setup.ts";
import { readExamples } from "../index.ts";

const read = (name, content, columns) => readExamples(tempFile(name, content), columns);

test.each([
  ["a.csv", 'input,expected\n"Café, or tea?",007\n'],
  ["a.csv", "\uFEFFQuestion;Answer\r\nCafé, or tea?;007\r\n;\r\n"],
  ["a.csv", 'sep=,\nMy "best" questions,\n\n Expected Output , Input ,\n007, "Café, or tea?",\n'],
  ["a.tsv", "prompt\treference\rCafé, or tea?\t007"],
  ["a.jsonl", '\uFEFF\n{"question":"Café, or tea?","answer":"007"}\r\n\r\n'],
  ["a.csv", '```csv\ninput,expected\n"Café, or tea?",007\n```\n'],
  ["a.csv", 'Prompt,v2,,\nquestion,answer,,\n"Café, or tea?",007,,\n'],
  ["a.json", '[{"input":"Café, or tea?","expected":"007"}]'],
])("reads %s saved as %j", async (name, content) => {
  expect(await read(name, content)).toEqual([{ input: "Café, or tea?", expected: "007" }]);
});

test("knows ids, tools, named columns and metadata", async () => {
  expect(
    await read("a.csv", 'id,City,Day,Sky,tools,note\n7,Oslo,1,,"a, b",x\n', {
      input: ["city", "day"],
      expected: "sky",
    }),
  ).toEqual([{ id: "7", input: { city: "Oslo", day: "1" }, tools: ["a", "b"], metadata: { note: "x" } }]);
});

test.each([
  ["a.csv", "", "no examples"],
  ["a.csv", "input,expected\n", "no examples"],
  ["a.csv", "city,sky\nOslo,grey\n", "no header names the input"],
  ["a.csv", "input,expected\na,b\nOne, two,c\n", "line 3 has more cells"],
  ["a.csv", "input,expected\n,b\n", "line 2 has nothing"],
  ["a.csv", 'input,expected\n"open,b\nc,d\n', "Quote Not Closed"],
  ["a.csv", "input,answer,Answer\na,b,c\n", "two columns"],
  ["a.csv", Buffer.from("input\ncafé", "latin1"), "not UTF-8"],
  ["a.jsonl", '{"input":1}\n{"input":', "line 2 is not a JSON object"],
  ["a.csv", "question,reference,output\na,b,c\n", 'both "reference" and "output" could be the expected'],
  ["a.csv", "prompt,question,answer\na,b,c\n", 'both "prompt" and "question" could be the input'],
  ["a.jsonl", '{"input":1,"answer":1}\n{"input":2,"expected":2}', "Use one name in every row"],
  ["a.jsonl", '{"input":1,"answer":1,"Answer":2}', "two keys"],
  ["a.jsonl", '{"text":1}', "It has: text"],
])("refuses %s saved as %j", (name, content, words) => expect(read(name, content)).rejects.toThrow(words));

test("reads back any quoted cells, with any delimiter", async () => {
  const cell = fc.string({
    unit: fc.constantFrom("a", "é", " ", ",", ";", "\t", '"', "\n", "|"),
    minLength: 1,
  });
  const examples = fc.array(fc.record({ input: cell, expected: cell }), { minLength: 1 });
  const property = fc.asyncProperty(examples, fc.constantFrom(",", ";", "\t"), async (given, delimiter) => {
    const lines = [{ input: "input", expected: "expected" }, ...given].map((row) =>
      Object.values(row)
        .map((text) => `"${text.replaceAll('"', '""')}"`)
        .join(delimiter),
    );
    expect(await read("a.csv", lines.join("\n"))).toEqual(given);
  });
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

test.each([
  ["a.jsonl", '{"question":"a","answer":"b"}\n{"Question":"c","Answer":"d"}', { input: "c", expected: "d" }],
  ["a.csv", "question,answer,ground_truth\na,b,c", { input: "a", expected: "c", metadata: { answer: "b" } }],
  [
    "a.tsv",
    'question\tanswer\n"Hamlet" is by whom? \t"Him"',
    { input: '"Hamlet" is by whom?', expected: "Him" },
  ],
])("reads the last row of %s saved as %j", async (name, content, last) => {
  expect((await read(name, content)).at(-1)).toEqual(last);
});
