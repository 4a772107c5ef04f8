import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuTime, steady } from "../harness.js";
import { startMockOpenAI } from "../mock-openai.js";
import { seeded } from "../prose.js";

const ROUNDS = 80;
const WARM_UP_ROUNDS = 20;
const CONTROL = "floor: not traced";
const BARE = "floor: a bare log";
const SMALL = "floor: 1,000 stored";

async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "hawser-bench-"));
  try {
    return await work(join(folder, "traces.db"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The five steps of the usual mock, but as a model sends them: each reply has 20 tokens, a millisecond apart. */
async function startPacedModel() {
  async function reply(request, response) {
    const step = (await json(request)).messages.filter(({ role }) => role === "tool").length + 1;
    const send = (delta, finish_reason) =>
      response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (let token = 0; token < 20; token++)
      await sleep(1, send({ content: ` ${Math.random().toString(36).slice(-4)}` }));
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

async function tracerAt(path) {
  const tracer = new (await import("@hawser/tracing")).Tracer({ path });
  return Object.assign(tracer, { count: async () => (await tracer.stats()).runs });
}

/** The least that a tracer must do: a row of JSON for each run. It copies nothing, hides no key and cannot be searched. */
async function bareLogAt(path) {
  const database = new (await import("node:sqlite")).DatabaseSync(path);
  database.exec(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE runs (id PRIMARY KEY, steps)",
  );
  const insert = database.prepare("INSERT INTO runs VALUES (?, ?)");
  const [open, ended] = [new Map(), []];
  return {
    onEvent({ type, runId, parentId, name, kind, time, input, output, usage }) {
      if (type === "start") {
        open.set(runId, open.get(parentId) ?? []);
        open
          .get(runId)
          .push({ runId, name, kind, time, input: kind === "model" ? input.messages.at(-1) : input });
      } else if (type === "end") {
        open.get(runId).push({ time, usage, output: kind === "agent" ? output.output : output });
        if (!parentId) ended.push(open.get(runId));
        open.delete(runId);
      }
    },
    flush() {
      database.exec("BEGIN");
      for (const steps of ended.splice(0)) insert.run(steps[0].runId, JSON.stringify(steps));
      database.exec("COMMIT");
      return true;
    },
    count: () => database.prepare("SELECT count(*) AS count FROM runs").get().count,
  };
}

/**
 * The CPU of runs with a tracer, as a percentage of that without. Processes differ by more than the effect,
 * so the two take turns in one, and the control shows what the method gives with no tracer on either side.
 */
const overhead = (listenerAt, isTraced, concurrency, perTurn) => (baseURL) =>
  inFolder(async (path) => {
    const { addGlobalListener } = await import("@hawser/core");
    const ask = (await import("../programs/hawser.js")).createAgent(baseURL, "steps-5");
    const tracer = await listenerAt(path);
    let asked = 0;
    async function turn(withTracer) {
      const stop = withTracer ? addGlobalListener(tracer) : undefined;
      const start = cpuTime();
      for (let runs = 0; runs < perTurn; runs += concurrency) {
        // Every question is new, so that no prompt is in the store already.
        const answers = await Promise.all(Array.from({ length: concurrency }, () => ask(`Go ${asked++}.`)));
        assert(answers.every((answer) => answer.endsWith("done")));
      }
      assert(await tracer.flush());
      stop?.();
      return (cpuTime() - start) / perTurn;
    }
    const turns = [];
    // The order is drawn, or the collector's rhythm would fall on one side.
    const random = seeded();
    for (let round = 0; round < ROUNDS; round++) {
      const first = random() < 0.5 ? await turn(false) : undefined;
      const traced = await turn(isTraced);
      turns.push([first ?? (await turn(false)), traced]);
    }
    assert.equal(await tracer.count(), isTraced ? ROUNDS * perTurn : 0);
    const counted = turns.slice(WARM_UP_ROUNDS);
    const [plain, traced] = [0, 1].map(
      (side) => counted.reduce((sum, pair) => sum + pair[side], 0) / counted.length,
    );
    return {
      value: (100 * traced) / plain,
      "µs a run without": plain * 1_000,
      "µs added": (traced - plain) * 1_000,
    };
  });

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
    ["instant replies, one at a time", startMockOpenAI, 1, 100],
    ["instant replies, 100 at a time", startMockOpenAI, 100, 100],
    ["replies token by token, 10 at a time", startPacedModel, 10, 10],
  ].map(([title, setup, ...load]) => ({
    title: `Tracing a 5-step agent over HTTP: ${String(title)}`,
    unit: "% of the CPU without",
    setup,
    targets: [{ against: CONTROL, within: 1.1 }],
    contenders: {
      Hawser: overhead(tracerAt, true, ...load),
      [BARE]: overhead(bareLogAt, true, ...load),
      [CONTROL]: overhead(tracerAt, false, ...load),
    },
  })),
  {
    title: "Studio: opening the list, and a run, with 100,000 stored",
    unit: "ms",
    setup: fillStores,
    targets: ["value", "run"].map((figure) => ({ against: SMALL, within: 1.3, figure })),
    contenders: { Hawser: ({ large }) => open(large), [SMALL]: ({ small }) => open(small) },
  },
];
