import { expect, test } from "@jest/globals";
import { reply } from "./reply.ts";

// The models that tests download are too small to be left to choose between a tool and JSON.
test("JSON whose first token ends like the start of a call keeps its order", async () => {
  const tokens = ['["<', "b", '>"]'];
  const slot = { cached: () => 0, complete: async (_, { onToken }) => (tokens.forEach(onToken), "stop") };
  const engine = { slot: async () => slot, tokenize: () => [], template: { tokenize: () => [] } };
  const request = {
    messages: [],
    tools: [{ name: "search", description: "Searches.", parameters: {} }],
    responseFormat: { name: "tags", schema: { type: "array" } },
  };
  const chunks = [];
  await reply(engine, request, { push: (chunk) => chunks.push(chunk) });
  expect(chunks.map(({ text }) => text).join("")).toBe('["<b>"]');
});
