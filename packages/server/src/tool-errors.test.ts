import { initializeAgent } from "@hawser/agents";
import { ConversationBufferMemory, tool } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { expect, test } from "@jest/globals";
import { clientOf } from "../test/desk.ts";
import { createHandler } from "./index.ts";

/** All that a client can read of three runs whose tool throws, and what the log heard. */
async function seen({ givesUp = false, ...options }) {
  const find = tool({ name: "find", description: "Finds.", run: () => Promise.reject(new Error("hunter2")) });
  const replies = ({ messages }) =>
    messages.at(-1).role === "tool" && !givesUp ? "Sorry." : { toolCalls: [{ name: "find", input: "it" }] };
  const model = new FakeChatModel({ replies });
  const agent = initializeAgent({ model, tools: [find], memory: new ConversationBufferMemory() });
  const errors = [];
  const { raw } = clientOf(
    createHandler({ agent, onError: (error) => errors.push(error.message), ...options }),
  );
  const texts = [];
  for (const request of [
    ["POST", "/invoke", { input: "Go", sessionId: "s" }],
    ["POST", "/stream", { input: "Go" }],
    ["POST", "/chat", { messages: [{ role: "user", parts: [{ type: "text", text: "Go" }] }] }],
    ["GET", "/sessions/s"],
  ])
    texts.push(await (await raw(...request)).text());
  return { leaks: texts.map((text) => text.includes("hunter2")), errors };
}

test("what a tool throws goes to the log, and by no route to the client", async () => {
  expect(await seen({})).toEqual({
    leaks: Array(4).fill(false),
    errors: Array(3).fill('The tool "find" failed: hunter2'),
  });
  expect((await seen({ givesUp: true })).leaks).toEqual(Array(4).fill(false));
});

test("toolErrors shows it", async () => {
  expect(await seen({ toolErrors: true })).toEqual({ leaks: Array(4).fill(true), errors: [] });
});
