// Importing this gives a suite its own Postgres, Temporal and one worker.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "@jest/globals";
import { Client, Connection } from "@temporalio/client";
import pg from "pg";
import { startProgram } from "../../../test/processes.ts";
import { startPostgres, startTemporal } from "../../../test/services.ts";
import { onTemporal } from "../src/index.ts";
import { catalogue } from "./catalogue.ts";

const taskQueue = "tests";
let temporal, pool, ledger;
export let postgres, connection, client, own;
export const workers = [];

export async function startWorker() {
  const worker = await startProgram(new URL("./worker.ts", import.meta.url), [
    temporal.url,
    postgres.url,
    ledger,
    taskQueue,
  ]);
  workers.push(worker);
  return worker;
}

export async function stopWorkers(signal) {
  await Promise.all(workers.splice(0).map((worker) => worker.stop(signal)));
}

beforeAll(async () => {
  [postgres, temporal] = await Promise.all([startPostgres(), startTemporal()]);
  ledger = join(temporal.folder, "ledger");
  writeFileSync(ledger, "");
  pool = new pg.Pool({ connectionString: postgres.url });
  connection = await Connection.connect({ address: temporal.url });
  client = new Client({ connection });
  own = catalogue(pool, ledger);
  await startWorker();
});

afterAll(async () => {
  await stopWorkers("SIGKILL");
  await Promise.all([connection?.close(), pool?.end()]);
  await Promise.all([postgres?.stop(), temporal?.stop()]);
});

export const durable = (name, options = {}) =>
  onTemporal(own.agents[name] ?? own.workflows[name], { client, taskQueue, store: own.store, ...options });
export const ask = (id, ...steps) => JSON.stringify({ id, steps });
export const rows = () =>
  readFileSync(ledger, "utf8")
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t"));
export const lines = (prefix) => rows().flatMap(([line]) => (line.startsWith(prefix) ? [line] : []));
export const approve = (id) => [{ id, decision: "approve" }];
export const [WORK, REFUND] = [
  ["work", {}],
  ["refund", {}],
];
