// One side of the tracing rows. It runs an agent when it is told to, and replies with its CPU time so far.
import assert from "node:assert/strict";
import { addGlobalListener } from "@hawser/core";
import { cpuTime } from "./harness.js";
import { createAgent } from "./programs/hawser.js";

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
    firstChunkOnly: true,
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

const [baseURL, name, path] = process.argv.slice(2);
const listener = await { tracer: tracerAt, "bare log": bareLogAt }[name]?.(path);
if (listener) addGlobalListener(listener);
const ask = createAgent(baseURL, "steps-5");
let asked = 0;

async function turn({ concurrency, runs }) {
  for (let done = 0; done < runs; done += concurrency) {
    // Every question is new, so that no prompt is in the store already.
    const answers = await Promise.all(Array.from({ length: concurrency }, () => ask(`Go ${asked++}.`)));
    assert(answers.every((answer) => answer.endsWith("done")));
  }
  assert((await listener?.flush()) ?? true);
  return cpuTime();
}

const reply = async (message) =>
  process.send(message === "count" ? ((await listener?.count()) ?? 0) : await turn(message));
process.on("message", (message) => void reply(message));
process.on("disconnect", () => process.exit());
process.send("ready");
