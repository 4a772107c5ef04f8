import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { initializeAgent } from "@hawser/agents";
import {
  type ChatHistory,
  ConversationBufferMemory,
  LongTermMemory,
  runLog,
  textOf,
  tool,
} from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { afterAll, expect, test } from "@jest/globals";
import { refundAgent } from "./agent.ts";
import { type Address, runWorker, startWorker } from "./processes.ts";

const folder = mkdtempSync(join(tmpdir(), "hawser-ledgers-"));
afterAll(() => rmSync(folder, { recursive: true }));

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const linesOf = (path: string) => readFileSync(path, "utf8").split("\n").slice(0, -1);

function newSession() {
  const sessionId = crypto.randomUUID();
  const ledger = join(folder, sessionId);
  writeFileSync(ledger, "");
  return { sessionId, ledger };
}

/** Answers with everything that the user has said in the session. */
function echoAgent(history: ChatHistory) {
  const model = new FakeChatModel({
    replies: async ({ messages }) => {
      await sleep(Math.random() * 3);
      return messages
        .filter(({ role }) => role === "user")
        .map(textOf)
        .join();
    },
  });
  return initializeAgent({ model, tools: [], memory: new ConversationBufferMemory({ history }) });
}

/** What agents rely on in any store. Each call of `open` gives another connection to the same data. */
export function testAgents(open: () => ChatHistory) {
  test("50 overlapping turns keep 100 messages in order", async () => {
    const { sessionId } = newSession();
    const agent = echoAgent(open());
    await Promise.all(upTo(50).map((turn) => agent.run(String(turn), { sessionId })));
    expect((await open().messages(sessionId)).map(textOf)).toEqual(
      upTo(50).flatMap((turn) => [String(turn), upTo(turn + 1).join()]),
    );
  });

  test("two overlapping approvals run the tool once", async () => {
    const { sessionId, ledger } = newSession();
    const { runId, pending } = await refundAgent(open(), ledger).invoke("order", { sessionId });
    expect(linesOf(ledger)).toEqual([]);
    const approve = () =>
      refundAgent(open(), ledger).resume(runId, [{ id: pending[0].id, decision: "approve" }]);
    expect(await Promise.all([approve(), approve()])).toMatchObject([
      { output: "Done." },
      { output: "Done." },
    ]);
    expect(linesOf(ledger)).toEqual(["order"]);
    expect(await open().turns(sessionId)).toHaveLength(1);
  });

  test("no session sees another's messages", async () => {
    const { sessionId: base } = newSession();
    const ids = ["", "a", "A", "a ", "a:b", "a/b", "%", "_", "*", "' OR ''='", "é", "e\u0301"].map(
      (end) => base + end,
    );
    const agent = echoAgent(open());
    const say = (sessionId: string, index: number) => agent.run(`s${index}`, { sessionId });
    await Promise.all(ids.map(say));
    await open().delete(`${base}%`);
    expect(await Promise.all(ids.map(say))).toEqual(
      ids.map((id, index) => (id.endsWith("%") ? `s${index}` : `s${index},s${index}`)),
    );
  });

  test("an abort during a tool leaves the next turn valid", async () => {
    const { sessionId } = newSession();
    const controller = new AbortController();
    const stall = tool({
      name: "stall",
      description: "Never ends.",
      run: () => new Promise(() => setTimeout(() => controller.abort(new Error("stopped")), 5)),
    });
    const model = new FakeChatModel({
      replies: ["one", { toolCalls: [{ name: "stall", input: { input: "x" } }] }, "three"],
    });
    const agent = initializeAgent({
      model,
      tools: [stall],
      memory: new ConversationBufferMemory({ history: open() }),
    });
    await agent.run("1", { sessionId });
    await expect(agent.run("2", { sessionId, signal: controller.signal })).rejects.toThrow("stopped");
    expect(await agent.run("3", { sessionId })).toBe("three");
    const sent = model.requests[2].messages.filter(({ role }) => role !== "system");
    expect(sent.map(textOf)).toEqual(["1", "one", "3"]);
    expect((await open().messages(sessionId)).map(textOf)).toEqual(["1", "one", "3", "three"]);
  });

  test("deleting a session erases its paused run", async () => {
    const { sessionId, ledger } = newSession();
    const agent = refundAgent(open(), ledger);
    const { runId } = await agent.invoke("order", { sessionId });
    expect(await open().sessions()).toContain(sessionId);
    await open().delete(sessionId);
    expect(await open().sessions()).not.toContain(sessionId);
    expect(await agent.getRun(runId)).toBeUndefined();
  });
}

/** What agents rely on in a store that processes share. */
export function testProcesses(open: () => ChatHistory, address: () => Address) {
  test("approvals from two processes run the tool once", async () => {
    const { sessionId, ledger } = newSession();
    const { runId, pending } = await refundAgent(open(), ledger).invoke("order", { sessionId });
    const approve = () => runWorker(address(), "approve", ledger, runId, pending[0].id);
    expect(await Promise.all([approve(), approve()])).toEqual([["done"], ["done"]]);
    expect(linesOf(ledger)).toEqual(["order"]);
    expect(await open().turns(sessionId)).toHaveLength(1);
  });
}

/** Two sessions share the store, and the process of each is killed `kills / 2` times. */
export function testKills(kills: number, open: () => ChatHistory, address: () => Address) {
  async function survive(): Promise<number> {
    const { sessionId, ledger } = newSession();
    const history = open();
    let cutShort = 0;
    for (let kill = 0; kill < kills / 2; kill++) {
      const { child, ready, ended } = startWorker(address(), "refund", ledger, sessionId, "Infinity");
      child.stdin.end();
      await ready;
      // One kill in three may land while the process connects or recovers.
      if (kill % 3) await Promise.race([ended, new Promise((resolve) => child.stdout.once("data", resolve))]);
      await sleep(Math.random() * 60);
      child.kill("SIGKILL");
      const acknowledged = (await ended).slice(1).map(Number);
      const turns = await history.turns(sessionId);
      expect(turns.length).toBeGreaterThan(acknowledged.at(-1) ?? -1);
      if ((await history.store.read(runLog(`${sessionId}-${turns.length}`))).length > 0) cutShort++;
    }
    await runWorker(address(), "refund", ledger, sessionId, "0");

    const paid = linesOf(ledger);
    expect(paid).toEqual([...new Set(paid)]);
    for (const { position, messages } of await history.turns(sessionId)) {
      const order = `${sessionId}-${position}`;
      expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
      expect(textOf(messages[0])).toBe(order);
      if (!JSON.stringify(messages[2]).includes("interrupted")) expect(paid).toContain(order);
      const steps = (await history.store.read(runLog(order))).map(({ value }) => JSON.parse(value).type);
      expect(steps).toEqual(["start", "reply", "decisions", "call", "result", "reply", "end"]);
    }
    return cutShort;
  }

  test(`${kills} kills lose no acknowledged turn, leave no half turn and repeat no tool`, async () => {
    const [first, second] = await Promise.all([survive(), survive()]);
    expect(first + second).toBeGreaterThan(kills / 10);
  });
}

/** What the fixture of each store holds, as the release that wrote version 1 left it. */
export async function expectVersion1(history: ChatHistory) {
  expect(await history.sessions()).toEqual(["ada"]);
  expect((await history.messages("ada")).map(textOf)).toEqual(["Привет, 世界", "Hello."]);
  expect(await history.summary("ada")).toEqual({ turns: 1, text: "A greeting." });
  expect(await new LongTermMemory({ store: history.store }).list("ada")).toMatchObject([
    { text: "Likes tea." },
  ]);
  const { ledger } = newSession();
  const agent = refundAgent(history, ledger);
  const { pending } = await agent.getRun("run-1");
  expect(await agent.resume("run-1", [{ id: pending[0].id, decision: "approve" }])).toMatchObject({
    output: "Done.",
  });
  expect(linesOf(ledger)).toEqual(["order 7"]);
  expect(await history.turns("ada")).toHaveLength(2);
}
