import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { cpuTime } from "../harness.js";

const MB = 1024 * 1024;

/** Starts the mock model and the clients, then the server that `start` makes for that model. */
async function underLoad(start) {
  const load = fork(new URL("../server-load.js", import.meta.url), { execArgv: [] });
  load.on("exit", () => process.exit(1));
  const [baseURL] = await once(load, "message");
  const url = await start(baseURL);
  return async (job, count, pace) => {
    load.send({ job, url, count, pace });
    return (await once(load, "message"))[0];
  };
}

async function hawser(baseURL) {
  const [{ initializeAgent }, { ChatOpenAI }, { serve }] = await Promise.all([
    import("@hawser/agents"),
    import("@hawser/openai"),
    import("@hawser/server/node"),
  ]);
  const agent = initializeAgent({ model: new ChatOpenAI({ baseURL, model: "mock" }) });
  return (await serve({ agent, port: 0, authenticate: (request) => request.headers.get("authorization") }))
    .url;
}

async function listen(server) {
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4_096 }), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

async function aiSdk(baseURL) {
  const [{ convertToModelMessages, streamText }, { createOpenAI }] = await Promise.all([
    import("ai"),
    import("@ai-sdk/openai"),
  ]);
  const model = createOpenAI({ baseURL, apiKey: "none" }).chat("mock");
  const server = createServer((request, response) => {
    void json(request).then(async ({ messages }) =>
      streamText({ model, messages: await convertToModelMessages(messages) }).pipeUIMessageStreamToResponse(
        response,
      ),
    );
  });
  return listen(server);
}

/** Relays each token with `node:http` alone: no checks, limits, errors or cancellation. */
async function bareRelay(baseURL) {
  const server = createServer((incoming, response) => {
    void json(incoming).then(async ({ messages }) => {
      const outgoing = request(`${baseURL}/chat/completions`, { method: "POST" });
      const [reply] = await once(outgoing.end(JSON.stringify({ messages })), "response");
      response.writeHead(200, { "content-type": "text/event-stream" });
      let rest = "";
      reply.setEncoding("utf8").on("data", (text) => {
        const events = (rest + text).split("\n\n");
        rest = events.pop();
        const deltas = events.flatMap(
          (event) => (event[6] === "{" && JSON.parse(event.slice(6)).choices[0].delta.content) || [],
        );
        response.write(
          deltas
            .map((delta) => `data: ${JSON.stringify({ type: "text-delta", id: "0", delta })}\n\n`)
            .join(""),
        );
      });
      reply.on("end", () => response.end("data: [DONE]\n\n"));
    });
  });
  return listen(server);
}

const streams = (start, pace) => async () => {
  const run = await underLoad(start);
  await run("streams", 200, 20);
  const before = cpuTime();
  const { tally, delay } = await run("streams", 1_000, pace);
  const value = cpuTime() - before;
  assert.deepEqual(tally, { lost: 0, crossed: 0 });
  return { value, "ms a token waits": delay, "peak MB": process.resourceUsage().maxRSS / 1024, ...tally };
};

export const rows = [
  // A server that falls behind reads and writes tokens in bunches, which saves it CPU. At the slow pace none does.
  ...[20, 200].map((pace) => ({
    title: `Server CPU for 1,000 concurrent useChat streams of 50 tokens, ${pace} ms apart`,
    unit: "ms",
    targets: [{ times: 2 }],
    contenders: {
      Hawser: streams(hawser, pace),
      "AI SDK": streams(aiSdk, pace),
      "floor: a bare relay": streams(bareRelay, pace),
    },
  })),
  {
    title: "Server heap growth from request 5,000 to 50,000",
    unit: "MB",
    rounds: 1,
    contenders: {
      async Hawser() {
        const run = await underLoad(hawser);
        const memoryAfter = async (count) => {
          await run("requests", count);
          // What a finalizer frees is collected only the next time.
          for (let round = 0; round < 3; round++) await setTimeout(100).then(() => globalThis.gc());
          const { heapUsed, rss } = process.memoryUsage();
          return { heap: heapUsed / MB, rss: rss / MB };
        };
        const [early, middle, late] = [
          await memoryAfter(5_000),
          await memoryAfter(20_000),
          await memoryAfter(25_000),
        ];
        return {
          value: late.heap - early.heap,
          "heap at 5,000": early.heap,
          "heap at 25,000": middle.heap,
          "heap at 50,000": late.heap,
          "RSS at 5,000": early.rss,
          "RSS at 25,000": middle.rss,
          "RSS at 50,000": late.rss,
        };
      },
    },
  },
];
