import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { steady } from "../harness.js";
import { startMockOpenAI } from "../mock-openai.js";

const TURNS = 30;
const CONTROL = "floor: not traced";
const BARE = "floor: a bare log";
const SMALL = "floor: 1,000 stored";

/** The five steps of the usual mock, but as a model sends them: each reply has 20 tokens, `pace` ms apart. */
async function startPacedModel(pace) {
  async function reply(request, response) {
    const step = (await json(request)).messages.filter(({ role }) => role === "tool").length + 1;
    const send = (delta, finish_reason) =>
      response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (let token = 0; token < 20; token++)
      await sleep(pace, send({ content: ` ${Math.random().toString(36).slice(-4)}` }));
    const call = {
      index: 0,
      id: `call_${step}`,
      function: { name: "add", arguments: `{"a":${step},"b":1}` },
    };
    send(step < 5 ? { tool_calls: [call] } : { content: " done" }, step < 5 ? "tool_calls" : "stop");
    response.end("data: [DONE]\n\n");
  }
  const server = createServer((request, response) => void reply(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    context: `http://127.0.0.1:${server.address().port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * The CPU of runs with a listener, as a percentage of that without. Each side has a process of its own, so
 * that neither collects the other's garbage, and they take turns, so that both meet the same machine.
 */
const overhead =
  (listener, { concurrency, perTurn, warmUp = 20 }) =>
  async (baseURL) => {
    const folder = mkdtempSync(join(tmpdir(), "hawser-bench-"));
    const sides = ["none", listener].map((name) =>
      fork(new URL("../traced-runs.js", import.meta.url), [baseURL, name, join(folder, "traces.db")]).on(
        "exit",
        (code) => code && process.exit(code),
      ),
    );
    const askEach = async (message) => {
      const replies = [];
      for (const side of sides) {
        side.send(message);
        replies.push((await once(side, "message"))[0]);
      }
      return replies;
    };
    await Promise.all(sides.map((side) => once(side, "message")));
    const totals = [];
    for (let turn = 0; turn < warmUp + TURNS; turn++)
      totals.push(await askEach({ concurrency, runs: perTurn }));
    const [plain, traced] = [0, 1].map(
      (side) => (totals.at(-1)[side] - totals[warmUp - 1][side]) / TURNS / perTurn,
    );
    assert.equal((await askEach("count"))[1], listener === "none" ? 0 : (warmUp + TURNS) * perTurn);
    rmSync(folder, { recursive: true });
    return {
      value: (100 * traced) / plain,
      "µs a run without": plain * 1_000,
      "µs added": (traced - plain) * 1_000,
    };
  };

/** Stores `count` runs of an agent that calls a tool, and gives the ids of a thousand, evenly spread. */
async function fill(path, count) {
  const { initializeAgent } = await import("@hawser/agents");
  const { tool } = await import("@hawser/core");
  const { FakeChatModel } = await import("@hawser/core/testing");
  const { Tracer } = await import("@hawser/tracing");
  const usage = { inputTokens: 120, outputTokens: 30 };
  const replies = ({ messages }) =>
    messages.length > 1
      ? { text: "It is on its way.", usage }
      : { toolCalls: [{ name: "orders", input: "7" }], usage };
  const orders = tool({
    name: "orders",
    description: "Finds an order.",
    run: () => `Sent: ${Math.random()}. `.repeat(10),
  });
  const agent = initializeAgent({ model: new FakeChatModel({ replies }), tools: [orders] });
  const tracer = new Tracer({ path });
  const ids = [];
  for (let index = 0; index < count; index++) {
    const { runId } = await agent.invoke(`Where is order ${index}?`, { callbacks: [tracer] });
    if (index % (count / 1_000) === 0) ids.push(runId);
  }
  await tracer.close();
  return { path, ids };
}

async function fillStores() {
  const folder = mkdtempSync(join(tmpdir(), "hawser-bench-"));
  const context = {
    small: await fill(join(folder, "small.db"), 1_000),
    large: await fill(join(folder, "large.db"), 100_000),
  };
  return { context, close: () => rmSync(folder, { recursive: true }) };
}

/** Makes the requests that the page makes, and counts the CPU of both ends. */
async function open({ path, ids }) {
  const { startStudio } = await import("@hawser/studio");
  const { Tracer } = await import("@hawser/tracing");
  const { url } = await startStudio({ tracer: new Tracer({ path }) });
  const headers = { "content-type": "application/json" };
  const call = async (name, input = {}) =>
    (await fetch(`${url}/api/${name}`, { method: "POST", headers, body: JSON.stringify(input) })).json();
  const value = await steady(async () => {
    assert.deepEqual((await call("store")).projects, ["default"]);
    assert.equal((await call("runs", { limit: 51 })).length, 51);
  });
  let next = 0;
  const run = await steady(async () => {
    const id = ids[next++ % ids.length];
    assert.equal((await call("run", { id })).output.output, "It is on its way.");
    assert.equal((await call("outline", { id })).length, 4);
  });
  const search = await steady(async () =>
    assert.deepEqual(await call("runs", { limit: 51, search: "absent" }), []),
  );
  return { value, run, "a search that finds nothing": search, MB: statSync(path).size / 1e6 };
}

export const rows = [
  ...[
    { title: "instant replies, one at a time", concurrency: 1, perTurn: 100 },
    { title: "instant replies, 100 at a time", concurrency: 100, perTurn: 100 },
    { title: "1,000 tokens a second, 10 at a time", pace: 1, concurrency: 10, perTurn: 30 },
    {
      title: "50 tokens a second, one at a time",
      pace: 20,
      concurrency: 1,
      perTurn: 1,
      warmUp: 5,
      rounds: 1,
    },
  ].map(({ title, pace, rounds, ...load }) => ({
    title: `Tracing a 5-step agent over HTTP: ${title}`,
    unit: "% of the CPU without",
    setup: pace ? () => startPacedModel(pace) : startMockOpenAI,
    rounds,
    targets: [{ against: CONTROL, within: 1.1 }],
    contenders: {
      Hawser: overhead("tracer", load),
      [BARE]: overhead("bare log", load),
      [CONTROL]: overhead("none", load),
    },
  })),
  {
    title: "Studio: opening the list, and a run, with 100,000 stored",
    unit: "ms",
    rounds: 7,
    setup: fillStores,
    targets: ["value", "run"].map((figure) => ({ against: SMALL, within: 1.3, figure })),
    contenders: { Hawser: ({ large }) => open(large), [SMALL]: ({ small }) => open(small) },
  },
];
