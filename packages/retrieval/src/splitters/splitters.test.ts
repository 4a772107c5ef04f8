import { describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/cl100k_base";
import { countTokens as countGpt2 } from "gpt-tokenizer/encoding/r50k_base";
import { doc } from "../../test/scratch.ts";
import {
  CharacterTextSplitter,
  CodeTextSplitter,
  locationOf,
  MarkdownTextSplitter,
  RecursiveCharacterTextSplitter,
  TokenTextSplitter,
} from "../index.ts";

const piece = fc.oneof(
  fc.constantFrom(
    " ",
    " ",
    "\n",
    "\n\n",
    "\r\n",
    "\t",
    ". ",
    "。",
    "# ",
    "\n## ",
    "\n```\n",
    "}",
    "word",
    "it's",
    "1234",
    "争议",
    "😀",
    "e\u0301",
    "\u00a0",
    "<|endoftext|>",
    "a".repeat(40),
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const texts = fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => pieces.join(""));
const plain = { disallowedSpecial: new Set<string>() };
const bytes = (text) => Buffer.byteLength(text);

describe.each([
  ["character", (options) => new CharacterTextSplitter(options), (text) => text.length],
  ["recursive", (options) => new RecursiveCharacterTextSplitter(options), (text) => text.length],
  ["Markdown", (options) => new MarkdownTextSplitter(options), (text) => text.length],
  ["code", (options) => new CodeTextSplitter(options), (text) => text.length],
  ["token", (options) => new TokenTextSplitter(options), (text) => countTokens(text, plain)],
  [
    "GPT-2 token",
    (options) => new TokenTextSplitter({ ...options, encodingName: "gpt2" }),
    (text) => countGpt2(text, plain),
  ],
  ["byte", (options) => new RecursiveCharacterTextSplitter({ ...options, lengthFunction: bytes }), bytes],
])("the %s splitter", (_, create, lengthOf) => {
  test("keeps to the size, loses nothing, cuts no code point, and gives exact offsets and lines", () =>
    fc.assert(
      fc.asyncProperty(texts, fc.integer({ min: 4, max: 60 }), fc.nat(), async (text, chunkSize, seed) => {
        const chunks = await create({ chunkSize, chunkOverlap: seed % chunkSize }).splitDocuments([
          doc(text),
        ]);
        const lineOf = (offset) => text.slice(0, offset).split("\n").length;
        let previous = { start: -1, end: 0 };
        for (const { pageContent, metadata } of chunks) {
          const { start, end } = metadata;
          const faults = {
            long: lengthOf(pageContent) > chunkSize,
            cut: !pageContent.isWellFormed(),
            untrimmed: pageContent === "" || pageContent !== pageContent.trim(),
            moved: text.slice(start, end) !== pageContent,
            lines: metadata.startLine !== lineOf(start) || metadata.endLine !== lineOf(end),
            stuck: start <= previous.start || end <= previous.end,
            gap: text.slice(previous.end, start).trim() !== "",
          };
          expect(Object.keys(faults).filter((name) => faults[name])).toEqual([]);
          previous = metadata;
        }
        expect(text.slice(previous.end).trim()).toBe("");
      }),
      { seed: 5, numRuns: 150 },
    ));
});

const split = (text, chunkSize, chunkOverlap = 0) =>
  new RecursiveCharacterTextSplitter({ chunkSize, chunkOverlap }).splitText(text);

test("cuts at paragraphs before sentences, and at sentences before words", async () => {
  expect(await split("One two. Three.\n\nFour five six. Seven eight nine.", 24)).toEqual([
    "One two. Three.",
    "Four five six.",
    "Seven eight nine.",
  ]);
});

test("counts the sentence ends of Chinese and Japanese", async () => {
  expect(await split("今天下雨。明天是晴天！你去哪里？", 8)).toEqual([
    "今天下雨。",
    "明天是晴天！",
    "你去哪里？",
  ]);
});

test.each([0, 3, 12])(
  "keeps a joined emoji, a flag and an accent whole, with an overlap of %d",
  async (overlap) => {
    for (const character of ["👩‍👩‍👧", "🇫🇷", "e\u0301"]) {
      for (const chunk of await split(character.repeat(20), 19, overlap))
        expect(chunk.replaceAll(character, "")).toBe("");
    }
  },
);

test("repeats whole words, up to the overlap", async () => {
  expect(await split("aa bb cc dd ee ff", 8, 3)).toEqual(["aa bb cc", "cc dd ee", "ee ff"]);
  expect(await split("abcdefgh", 4, 1)).toEqual(["abcd", "defg", "gh"]);
  const tokens = new TokenTextSplitter({ chunkSize: 3, chunkOverlap: 1 });
  expect(await tokens.splitText("one two three four five")).toEqual(["one two three", "three four five"]);
});

test("gives each of many identical lines its own number", async () => {
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 9, chunkOverlap: 4 });
  const chunks = await splitter.splitDocuments([doc("same\n".repeat(4), { source: "a.txt" }, "a")]);
  expect(chunks.map((chunk) => [chunk.id, locationOf(chunk)])).toEqual([
    ["a#0", "a.txt, lines 1-2"],
    ["a#1", "a.txt, lines 2-3"],
    ["a#2", "a.txt, lines 3-4"],
  ]);
});

test("cites a loader's rows, and not the lines of the extracted text", async () => {
  const marks = {
    unit: "row",
    at: [
      [0, 3],
      [4, 7],
      [8, 9],
    ],
  };
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 7, chunkOverlap: 0 });
  const chunks = await splitter.splitDocuments([
    doc("aaa\nbbb\nccc", { source: "a.xlsx", sheet: "May", marks }),
  ]);
  expect(chunks.map((chunk) => locationOf(chunk))).toEqual([
    "a.xlsx, sheet May, rows 3-7",
    "a.xlsx, sheet May, row 9",
  ]);
});

test("takes separators as plain text or as patterns", async () => {
  const cut = (text, separator) =>
    new CharacterTextSplitter({ separator, chunkSize: 8, chunkOverlap: 0 }).splitText(text);
  expect(await cut("abc.*defg.*hi", ".*")).toEqual(["abc.*", "defg.*hi"]);
  expect(await cut("a b\n## c d", "\n## ")).toEqual(["a b", "## c d"]);
  expect(await cut("abc😀defgHij", /(?=H)/u)).toEqual(["abc😀def", "gHij"]);
});

test("Markdown is cut at headings, but not at comments in fenced code", async () => {
  const code = "```sh\n# a comment\n\nls\n```";
  const text = `# Guide\n\nRead this first of all.\n\n## Install\n\n${code}\n\n## Use\n\nRun it, and then wait.`;
  const chunks = await new MarkdownTextSplitter({ chunkSize: 42, chunkOverlap: 0 }).splitDocuments([
    doc(text),
  ]);
  expect(chunks.map(({ pageContent, metadata }) => [pageContent, metadata.headings])).toEqual([
    ["# Guide\n\nRead this first of all.", ["Guide"]],
    [`## Install\n\n${code}`, ["Guide", "Install"]],
    ["## Use\n\nRun it, and then wait.", ["Guide", "Use"]],
  ]);
});

test("code is cut between definitions, not at a blank line inside one", async () => {
  const [first, second] = ["def one():\n    return 1", "def two():\n    x = 2\n\n    return x"];
  expect(
    await new CodeTextSplitter({ chunkSize: 50, chunkOverlap: 0 }).splitText(`${first}\n\n${second}`),
  ).toEqual([first, second]);
});

test("refuses sizes that cannot work", async () => {
  expect(() => new CharacterTextSplitter({ chunkSize: 5, chunkOverlap: 5 })).toThrow("less than chunkSize");
  expect(() => new CharacterTextSplitter({ chunkSize: 0 })).toThrow("chunkSize");
  await expect(split("😀", 1)).rejects.toThrow("too small");
  await expect(new TokenTextSplitter({ chunkSize: 1 }).splitText("🦩")).rejects.toThrow("too small");
});

test("a wrong option is named, and null metadata is none", async () => {
  const slow = new RecursiveCharacterTextSplitter({ lengthFunction: async (text) => text.length });
  await expect(slow.splitText("a b")).rejects.toThrow("lengthFunction must return a number");
  expect(() => new RecursiveCharacterTextSplitter({ separators: "\n" })).toThrow("must be an array");
  expect(await new CharacterTextSplitter().splitDocuments([doc("a", null)])).toMatchObject([
    { metadata: { start: 0, end: 1 } },
  ]);
});
