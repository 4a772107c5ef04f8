import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { ChatAnthropic } from "@hawser/anthropic";
import { textOf } from "@hawser/core";
import { ChatHuggingFace, HuggingFaceEmbeddings } from "@hawser/huggingface";
import { ChatOpenAI, OpenAIEmbeddings } from "@hawser/openai";
import { z } from "zod";
import "../../openai/test/dispatcher.ts";
import { startLlamaServer, WITH_TOOLS } from "../../../test/llama-server.ts";
import { models } from "../../../test/local-models.ts";
import { chatModelCases, embeddingsCases } from "./index.ts";

const apiKey = "key-of-this-test";
let chat;
let embedder;
beforeAll(async () => {
  chat = await startLlamaServer(models.tinyChat, [...WITH_TOOLS, "--temp", "0", "--api-key", apiKey]);
  embedder = await startLlamaServer(models.englishEmbeddings, ["--embeddings"]);
});
afterAll(() => Promise.all([chat?.close(), embedder?.close()]));

const capabilities = { images: false, files: false };
const CHAT_MODELS = {
  "ChatOpenAI, chat": (more) => new ChatOpenAI({ baseURL: chat.baseURL, apiKey, capabilities, ...more }),
  "ChatOpenAI, responses": (more) =>
    new ChatOpenAI({ baseURL: chat.baseURL, api: "responses", apiKey, capabilities, ...more }),
  ChatAnthropic: (more) => new ChatAnthropic({ baseURL: chat.url, apiKey, capabilities, ...more }),
  ChatHuggingFace: (more) => new ChatHuggingFace({ baseURL: chat.url, apiKey, capabilities, ...more }),
};

describe.each(Object.entries(CHAT_MODELS))("%s", (route, create) => {
  // The server ignores a schema on these routes, and so small a model cannot follow one unaided.
  const ignoresSchema = /responses|Anthropic/.test(route);
  for (const { name, run } of chatModelCases({ create })) {
    if (!ignoresSchema || !name.includes("structured")) test(name, run);
  }
  if (ignoresSchema) {
    test("gives an error, and no wrong value, when the server ignores the schema", async () => {
      const structured = create({ maxTokens: 96 }).withStructuredOutput(z.object({ age: z.int() }), {
        maxRetries: 0,
      });
      const outcome = await structured.invoke("Ada is 36.").then(
        ({ age }) => age,
        ({ code }) => code,
      );
      expect([36, "invalid_output", "incomplete_reply"]).toContain(outcome);
    });
  }

  test("answers with streaming off", async () => {
    const reply = await create({ streaming: false, maxTokens: 16 }).invoke("What is the capital of France?");
    expect(textOf(reply)).toContain("Paris");
  });

  test("tells a wrong key from a prompt that is too long", async () => {
    await expect(create({ apiKey: "wrong" }).invoke("Hi")).rejects.toMatchObject({ code: "authentication" });
    await expect(create().invoke("word ".repeat(5_000))).rejects.toMatchObject({ code: "context_length" });
  });
});

test.each([
  ["ChatOpenAI", (options) => new ChatOpenAI({ ...options, api: "completions" })],
  ["ChatHuggingFace", (options) => new ChatHuggingFace({ ...options, task: "text-generation" })],
])("%s continues a plain prompt", async (_, create) => {
  const reply = await create({ baseURL: chat.baseURL, apiKey, maxTokens: 3 }).invoke(
    "The capital of France is",
  );
  expect(textOf(reply)).toContain("Paris");
  expect(reply).toMatchObject({ finishReason: "length", usage: { inputTokens: 5, outputTokens: 3 } });
});

describe.each([
  ["OpenAIEmbeddings", () => new OpenAIEmbeddings({ baseURL: embedder.baseURL })],
  ["HuggingFaceEmbeddings", () => new HuggingFaceEmbeddings({ baseURL: `${embedder.baseURL}/embeddings` })],
])("%s", (_, create) => {
  for (const { name, run } of embeddingsCases({ create })) test(name, run);
});
