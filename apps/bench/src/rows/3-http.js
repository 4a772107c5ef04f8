import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { cpuTime, steady } from "../harness.js";
import { startMockOpenAI } from "../mock-openai.js";

const TOKENS = 2_000;
const FLOOR = "floor: bare SDK";
const PROGRAMS = { Hawser: "hawser", "LangChain.js": "langchain", "AI SDK": "ai-sdk", [FLOOR]: "bare-sdk" };

/** One contender for each program in ../programs, which all make the same one-tool agent. */
const eachProgram = (measure) =>
  Object.fromEntries(
    Object.entries(PROGRAMS).map(([name, file]) => [
      name,
      (baseURL) => measure(new URL(`../programs/${file}.js`, import.meta.url), baseURL),
    ]),
  );

async function bundleSize(program) {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(program)],
    // Without its own tsconfig, esbuild would follow the repository's paths to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    write: false,
  });
  return outputFiles[0].contents.length / 1_000;
}

async function perToken(open, textOf) {
  const time = await steady(async () => {
    let length = 0;
    for await (const chunk of await open()) length += textOf(chunk).length;
    assert.equal(length, TOKENS * 5);
  });
  return (time * 1_000) / TOKENS;
}

const model = `tokens-${TOKENS}`;

const hawser = (provider, name, address) => async (baseURL) => {
  const chat = new (await import(`@hawser/${provider}`))[name]({ model, ...address(baseURL) });
  return perToken(
    () => chat.stream("Go."),
    (chunk) => chunk.text,
  );
};

export const rows = [
  {
    title: "Streamed token over HTTP, in one burst",
    unit: "µs",
    setup: startMockOpenAI,
    targets: [{ times: 2.5 }],
    contenders: {
      Hawser: hawser("openai", "ChatOpenAI", (baseURL) => ({ baseURL })),
      "Hawser, Responses": hawser("openai", "ChatOpenAI", (baseURL) => ({ baseURL, api: "responses" })),
      "Hawser, Anthropic": hawser("anthropic", "ChatAnthropic", (url) => ({ baseURL: new URL(url).origin })),
      "Hawser, Hugging Face": hawser("huggingface", "ChatHuggingFace", (url) => ({
        endpointUrl: new URL(url).origin,
      })),
      async "LangChain.js"(baseURL) {
        const { ChatOpenAI } = await import("@langchain/openai");
        const chat = new ChatOpenAI({ model, apiKey: "none", configuration: { baseURL } });
        chat.getNumTokens = async (text) => text.length / 4;
        return perToken(
          () => chat.stream("Go."),
          (chunk) => chunk.content,
        );
      },
      async "AI SDK"(baseURL) {
        const [{ streamText }, { createOpenAI }] = await Promise.all([
          import("ai"),
          import("@ai-sdk/openai"),
        ]);
        const chat = createOpenAI({ baseURL, apiKey: "none" }).chat(model);
        return perToken(
          () => streamText({ model: chat, prompt: "Go." }).textStream,
          (text) => text,
        );
      },
      async [FLOOR](baseURL) {
        const client = new (await import("openai")).OpenAI({ baseURL, apiKey: "none" });
        const open = () => client.chat.completions.create({ model, messages: [], stream: true });
        return perToken(open, (chunk) => chunk.choices[0]?.delta.content ?? "");
      },
    },
  },
  {
    title: "Process start to first agent reply",
    unit: "ms",
    rounds: 9,
    setup: startMockOpenAI,
    targets: [
      { against: "LangChain.js", times: 2.5 },
      { against: FLOOR, within: 1.1 },
    ],
    contenders: eachProgram(async (program, baseURL) => {
      const { createAgent } = await import(program);
      assert.equal(await createAgent(baseURL, "steps-2")("Go."), "done");
      return cpuTime();
    }),
  },
  {
    title: "200 concurrent 5-step agents over HTTP",
    unit: "ms",
    setup: startMockOpenAI,
    targets: [
      { against: "LangChain.js", times: 3 },
      { against: FLOOR, within: 1.15 },
    ],
    contenders: eachProgram(async (program, baseURL) => {
      const ask = (await import(program)).createAgent(baseURL, "steps-5");
      const value = await steady(async () => {
        const answers = await Promise.all(Array.from({ length: 200 }, (_, index) => ask(`Go ${index}.`)));
        assert(answers.every((answer) => answer === "done"));
      });
      return { value, "peak MB": process.resourceUsage().maxRSS / 1_024 };
    }),
  },
  {
    title: "Minified bundle of a one-tool OpenAI agent",
    unit: "kB",
    rounds: 1,
    targets: [{ times: 2 }],
    contenders: {
      ...eachProgram(bundleSize),
      // The AI SDK's agent can stream, as the others can. The function that the other rows call cannot.
      "AI SDK": async () => ({
        value: await bundleSize(new URL("../programs/ai-sdk-agent.js", import.meta.url)),
        "with generateText alone": await bundleSize(new URL("../programs/ai-sdk.js", import.meta.url)),
      }),
    },
  },
];
