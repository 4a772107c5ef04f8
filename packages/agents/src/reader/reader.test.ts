import { describe, expect, test } from "@jest/globals";
import { initializeAgent } from "@hawser/agents";
import { tool } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import * as fc from "fast-check";
import { z } from "zod";
import { readLines } from "../../../../test/cases.ts";
import { collect } from "../../../../test/runs.ts";

const AGENTS = {
  react: "zero-shot-react-description",
  conversational: "conversational-react-description",
  "conversational-chat": "chat-conversational-react-description",
  "self-ask": "self-ask-with-search",
  docstore: "react-docstore",
};
const CASES = readLines("cases/agent-replies.jsonl");
const toolsOf = (format) => CASES.find((row) => row.format === format).tools;

/** What a whole agent does with one reply, in the form of the cases, and the answer that it streams. */
async function outcomeOf(format, reply, chunkSize) {
  const ran = [];
  const tools = toolsOf(format).map((name) =>
    tool({
      name,
      description: name,
      schema: name === "get_weather" ? z.looseObject({ city: z.string() }) : undefined,
      run: (input) => ran.push({ tool: name, input }),
    }),
  );
  const model = new FakeChatModel({ replies: [reply], chunkSize });
  const stream = initializeAgent({ agent: AGENTS[format], model, tools, maxIterations: 1 }).stream("Go.");
  const events = await collect(stream);
  const result = await stream.result;
  const kept = events.slice(events.findLastIndex(({ type }) => type === "discard") + 1);
  expect(
    kept
      .filter(({ type }) => type === "text")
      .map(({ text }) => text)
      .join(""),
  ).toBe(result.output ?? "");
  expect(ran.length).toBeLessThan(2);
  const outcome =
    result.status === "done" ? { finish: result.output } : ran[0] ? { action: ran[0] } : { retry: true };
  return { outcome, events };
}

const act = (tool, input) => ({ action: { tool, input } });
const RETRY = { retry: true };
const MORE = Object.entries({
  react: [
    ["**Thought**: x\n**Action**: `search`\n**Action Input**: `owls`", act("search", "owls")],
    ["**Action: search**\n**Action Input: owls**", act("search", "owls")],
    ["- Thought: x\n- Action: search\n- Action Input: owls", act("search", "owls")],
    ["1. Thought: x\n2. Action: search\n3. Action Input: owls", act("search", "owls")],
    ["### Action\nsearch\n### Action Input\nowls", act("search", "owls")],
    ["ACTION : Search.\nACTION_INPUT : owls", act("search", "owls")],
    ["  Thought: x\n  Action: search\n  Action Input: owls\n  Observation: made up", act("search", "owls")],
    ["Thought: I must look. Action: search Action Input: owls", act("search", "owls")],
    ["Thought: I know it now. Final Answer: 42", { finish: "42" }],
    ["Action: search\nAction Input: a\nAction: search\nAction Input: b", act("search", "a")],
    ["Action: search\nAction Input: a\n\n**Observation:** b\n\n**Final Answer:** c", act("search", "a")],
    ['Action: search\nAction Input: "owls" OR "bats"', act("search", '"owls" OR "bats"')],
    ["Action: run_sql\nAction Input: 'SELECT 1'", act("run_sql", "SELECT 1")],
    [
      "Action: python\nAction Input: ```python\nif x:\n    y()\n```\nThen I will see.",
      act("python", "if x:\n    y()"),
    ],
    ["Action: python\nAction Input: ```python\nos.remove('/srv", RETRY],
    [
      "Action: python\nAction Input: job = dict(\n  action: 1\n)\nthought: no",
      act("python", "job = dict(\n  action: 1\n)\nthought: no"),
    ],
    ['Action: get_weather\nAction Input: {"city": "Nu', RETRY],
    ["Action: get_weather\nAction Input: Lima", act("get_weather", { city: "Lima" })],
    ['Action: get_weather(city="Lima", days=2)', act("get_weather", { city: "Lima", days: 2 })],
    [
      'Action: get_weather\nAction Input: ```json\n{"city": "Lima"}\n```',
      act("get_weather", { city: "Lima" }),
    ],
    [
      'Thought: x\nAction:\n```json\n{"action": "search", "action_input": "owls"}\n```',
      act("search", "owls"),
    ],
    ["Action: Final Answer\nAction Input: 42", { finish: "42" }],
    ["Action: N/A\nFinal Answer: 42", { finish: "42" }],
    ["Action: Use the search tool\nAction Input: owls", RETRY],
    ["```\nThought: x\n```\nFinal Answer: 42", { finish: "42" }],
    ["```text\nFinal Answer: Run:\n```sh\nls\n```\n```", { finish: "Run:\n```sh\nls\n```" }],
    ["```\nAction: search\nAction Input: owls\n```\nI shall wait.", act("search", "owls")],
    ["Final Answer: 30\n</think>\nFinal Answer: 32", { finish: "32" }],
    [
      "Final Answer: Lab notes\nObservation: it fizzed\nAction: add water\nDone.",
      { finish: "Lab notes\nObservation: it fizzed\nAction: add water\nDone." },
    ],
    ["Final Answer: Try this:\nQuestion: Why?", { finish: "Try this:\nQuestion: Why?" }],
    ["Final Answer: Quiz\nQuestion: 1+1?\nAnswer: 2", { finish: "Quiz\nQuestion: 1+1?\nAnswer: 2" }],
    ["Final Answer: 42\nAction: search\nAction Input: more", { finish: "42" }],
    [
      "Final Answer: Legs.\nDog: four\nHuman: two\nBird: two",
      { finish: "Legs.\nDog: four\nHuman: two\nBird: two" },
    ],
    ["Final Answer: Quiz.\nTopic: knots\nQuestion: Why?", { finish: "Quiz.\nTopic: knots\nQuestion: Why?" }],
    ["Final Answer: 42\n\nQuestion: What next?", { finish: "42" }],
    ["Final Answer: 42\nObservation:", { finish: "42" }],
    [
      'Final Answer: {"action": "search", "action_input": "x"}',
      { finish: '{"action": "search", "action_input": "x"}' },
    ],
    ["Final Answer:", RETRY],
  ],
  conversational: [
    ["Hello! How can I help?", { finish: "Hello! How can I help?" }],
    ["Thought: Do I need to use a tool? No AI: Hi.", { finish: "Hi." }],
    ["Do I need to use a tool? No", RETRY],
    ["Thought: hm", RETRY],
    ["AI: Fields.\nML: one\nAI: two\nNLP: three", { finish: "Fields.\nML: one\nAI: two\nNLP: three" }],
    ["A sample:\n\nUser: Hello\n\nAssistant: Hi", { finish: "A sample:\n\nUser: Hello\n\nAssistant: Hi" }],
    ["Let me see:\nQuestion: Why?\nThought: Do I need to use a tool? No\nAI: Tides.", { finish: "Tides." }],
    ["AI: Hi.\nHuman: Thanks\nAI: Welcome", { finish: "Hi." }],
  ],
  "conversational-chat": [
    ['{"action_input": "Late.", "action": "Final Answer"}', { finish: "Late." }],
    ['{"action": "Final Answer", "action_input": 42}', { finish: "42" }],
    [
      '{"action": "get_weather", "action_input": "{\\"city\\": \\"Lima\\"}"}',
      act("get_weather", { city: "Lima" }),
    ],
    [
      '{"action": "search", "action_input": "a"}\n{"action": "Final Answer", "action_input": "b"}',
      act("search", "a"),
    ],
    ['{"action": "search", "action_input": "\\"exact phrase\\""}', act("search", '"exact phrase"')],
    ['{"action": "mail", "action_input": "a"}', RETRY],
    ['{"action_input": "a"}', RETRY],
    ['Sure.\n{"action_input": "a"}', RETRY],
    ['Sure.\n{"acti', RETRY],
    ["Final Answer: Fine.", { finish: "Fine." }],
  ],
  "self-ask": [
    ["Are follow up questions needed here: Yes.\nFollow-Up: Who?", act("Intermediate Answer", "Who?")],
    ["Yes. Follow up: Who?\nIntermediate", act("Intermediate Answer", "Who?")],
    ["Intermediate answer: Paris.\nSo, the final answer is: Paris", { finish: "Paris" }],
    ["Yes.", RETRY],
  ],
  docstore: [
    ["Thought 3: x\n**Action 3:** Search[Owl (bird)]\nObservation 3: made up", act("Search", "Owl (bird)")],
    ["Thought: x\nSearch[Owl]", act("Search", "Owl")],
    ["Action: Search [Owl].", act("Search", "Owl")],
    ["Action: **Finish[a [b] c]**", { finish: "a [b] c" }],
    ["Action: Finish[one\ntwo]", { finish: "one\ntwo" }],
    ["Action: Search\nAction Input: Owl", act("Search", "Owl")],
    ["Action: Browse[Owl]", RETRY],
    ["Action: Finish[]", RETRY],
  ],
}).flatMap(([format, rows]) =>
  rows.map(([reply, expected]) => ({
    id: format,
    kind: JSON.stringify(reply),
    format,
    reply,
    expect: expected,
  })),
);

test.each([...CASES, ...MORE])("$id: $kind", async ({ format, reply, expect: expected }) => {
  for (const chunkSize of [1, 3, 10_000])
    expect((await outcomeOf(format, reply, chunkSize)).outcome).toEqual(expected);
});

test.each(CASES.filter((row) => row.expect.finish))(
  "$id streams nothing that it must take back",
  async ({ format, reply }) => {
    for (const chunkSize of [1, 4])
      expect((await outcomeOf(format, reply, chunkSize)).events).not.toContainEqual({ type: "discard" });
  },
);

test.each([
  ["react", "Thought: Easy.\n**Final Answer:** one two\nthree four"],
  [
    "conversational-chat",
    '```json\n{"thought": "Easy.", "action": "Final Answer", "action_input": "one two\\nthree four"}\n```',
  ],
])("the answer comes piece by piece, after its thought: %s", async (format, reply) => {
  const { events } = await outcomeOf(format, reply, 2);
  expect(events[0]).toEqual({ type: "thought", text: "Easy." });
  expect(events.length).toBeGreaterThan(7);
});

describe("any text", () => {
  const PIECES = [
    "Thought:",
    "Action:",
    "Action Input:",
    "Final Answer:",
    "Observation:",
    "Question:",
    "AI:",
    "Follow up:",
    "\n",
    "\n",
    "\n",
    "\r\n",
    " ",
    "search",
    "Search[",
    "Finish[",
    "]",
    "x",
    "**",
    "```",
    '"',
    "{",
    "}",
    '{"action": "Final Answer", "action_input": "',
    "<think>",
    "</think>",
    "<|im_end|>",
    "None",
    "世",
  ];

  test("reads the same in any chunking, and never throws", async () => {
    const replies = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 16, size: "max" });
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(AGENTS)),
        replies,
        fc.integer({ min: 1, max: 9 }),
        async (format, reply, size) => {
          expect((await outcomeOf(format, reply, size)).outcome).toEqual(
            (await outcomeOf(format, reply, 10_000)).outcome,
          );
        },
      ),
      { seed: 5, numRuns: 2_000 },
    );
  });

  test.each([
    " ",
    "\n",
    "*",
    "[",
    "`",
    "<",
    "a",
    "Thought: a\n",
    "Action: None\n",
    "```\n",
    "</think>\n",
    ". ",
  ])("is read to its end with 100,000 of %j", async (unit) => {
    for (const start of ["", "Final Answer: a", "Action: search\nAction Input: a", "Action: a"]) {
      expect((await outcomeOf("react", `${start}${unit.repeat(100_000)}b`, 50)).outcome).toBeDefined();
    }
  });
});
