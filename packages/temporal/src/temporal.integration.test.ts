import { runLog, sleep } from "@hawser/core";
import { createHandler } from "@hawser/server";
import { describe, expect, jest, test } from "@jest/globals";
import { until } from "../../../test/processes.ts";
import { clientOf } from "../../server/test/desk.ts";
import {
  approve,
  ask,
  client,
  durable,
  lines,
  own,
  postgres,
  REFUND,
  rows,
  startWorker,
  stopWorkers,
  WORK,
  workers,
} from "../test/cluster.ts";

describe("an agent means the same as in one process", () => {
  const consulting = (id) => ["consult", { input: ask(id) }];
  test.each([
    [
      "parallel calls, an unknown tool and a sub-agent",
      "plain",
      ask("same", [WORK, ["nothing", {}], consulting("x")], [WORK]),
      "done",
    ],
    ["the limit on steps", "brief", ask("same", [WORK], [WORK], [WORK]), "max-iterations"],
    ["a repeated failure", "plain", ask("same", ...Array(6).fill([["nothing", {}]])), "repeated-failure"],
    ["a budget of tokens", "thrifty", ask("same", ...Array(9).fill([WORK])), "token-budget"],
    ["a budget of time", "hurried", ask("same", [["work", { ms: 3_000 }]]), "time-budget"],
    ["a typed answer", "typed", JSON.stringify({ id: "same", answer: '{"when":"2030-01-02"}' }), "done"],
    ["a pause", "plain", ask("same", [WORK, REFUND]), "paused"],
  ])("%s", async (_, name, question, ending) => {
    const here = await own.agents[name].invoke(question, { userId: "ann", context: "the worker" });
    const there = await durable(name).invoke(question, { userId: "ann" });
    expect(there.reason ?? there.status).toBe(ending);
    expect(there).toEqual({ ...here, runId: there.runId });
  });

  test("an update that the server refuses, since its execution has closed, is sent anew", async () => {
    const send = client.workflow.executeUpdateWithStart.bind(client.workflow);
    const spy = jest.spyOn(client.workflow, "executeUpdateWithStart");
    spy.mockImplementationOnce(async (...args) => {
      await send(...args);
      throw new Error("14 UNAVAILABLE: Workflow was not started: StartDeduped");
    });
    const result = await durable("plain").invoke(ask("late", [WORK]));
    expect([result.status, result.steps.length, spy.mock.calls.length]).toEqual(["done", 2, 2]);
    spy.mockRestore();
  });

  test("a wait that the server times out is taken up again, and its decision counts once", async () => {
    const agent = durable("plain");
    const { runId } = await agent.invoke(ask("waited", [REFUND]), { runId: "waited" });
    const send = client.workflow.executeUpdateWithStart.bind(client.workflow);
    const spy = jest
      .spyOn(client.workflow, "executeUpdateWithStart")
      .mockImplementationOnce(async (...args) => {
        await Promise.all([send(...args), sleep(1_100)]);
        throw Object.assign(new Error("context deadline exceeded"), { code: 4, details: "", metadata: {} });
      });
    const result = await agent.resume(runId, approve("c0-0")).finally(() => spy.mockRestore());
    expect([result.status, lines("tool waited").length]).toEqual(["done", 1]);
  });

  test("parallel sub-agents cannot each spend the whole budget", async () => {
    const result = await durable("thrifty").invoke(
      ask("spend", Array(8).fill(["consult", { input: ask("sub") }])),
    );
    expect(result.reason).toBe("token-budget");
    expect(result.usage.inputTokens + result.usage.outputTokens).toBeLessThan(700 + 110);
  });

  test("turns of one session take turns, with those of a plain process too", async () => {
    const options = { sessionId: "shared" };
    const agents = [durable("remembering"), own.agents.remembering];
    const results = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((index) => agents[index % 2].invoke(ask(`turn${index}`), options)),
    );
    expect(results.map(({ output }) => parseInt(output)).sort((a, b) => a - b)).toEqual([0, 2, 4, 6, 8, 10]);
    expect(await own.history.turns("shared")).toHaveLength(6);
    await own.history.delete("shared");
    expect(await agents[0].getRun(results[0].runId)).toBeUndefined();
  });

  test("decisions are checked, belong to their user, and run the tool once", async () => {
    const agent = durable("remembering");
    const owner = { sessionId: "pay", userId: "ann" };
    const { runId } = await agent.invoke(ask("pay", [REFUND]), owner);
    expect((await agent.invoke(ask("meanwhile"), owner)).status).toBe("done");
    await expect(agent.resume(runId, approve("c0-0"), { userId: "bob" })).rejects.toMatchObject({
      code: "run_not_found",
    });
    const bad = [{ id: "c0-0", decision: "edit", input: { ms: "soon" } }];
    await expect(agent.resume(runId, bad)).rejects.toMatchObject({ code: "invalid_decision" });
    const results = await Promise.all([1, 2, 3].map(() => agent.resume(runId, approve("c0-0"), owner)));
    expect(results.map(({ output }) => output)).toEqual(Array(3).fill("worked for ann in the worker"));
    await expect(agent.resume(runId, [{ id: "c0-0", decision: "reject" }])).rejects.toMatchObject({
      code: "already_decided",
    });
    expect(lines(`tool ${runId}`)).toHaveLength(1);
    expect(await own.history.turns("pay")).toHaveLength(2);
  });

  test("a stream has each call and result, then the answer", async () => {
    const events = await Array.fromAsync(durable("plain").stream(ask("stream", [WORK])));
    expect(events.map(({ type }) => type)).toEqual(["tool-call", "tool-result", "text"]);
  });

  test("a passing fault of the model is outlasted, and a lasting one fails the run, which can resume", async () => {
    const agent = durable("remembering");
    const question = (fail) => JSON.stringify({ id: fail, fail });
    expect((await agent.invoke(question("server"), { sessionId: "f" })).status).toBe("done");
    const failing = agent.invoke(question("quota"), { sessionId: "f", runId: "quota" });
    await expect(failing).rejects.toMatchObject({ code: "quota", message: "No: quota" });
    expect(lines("model quota")).toHaveLength(1);
    expect((await agent.resume("quota")).status).toBe("done");
  });

  test("an abort reaches the tool, frees the session, and leaves a run that can resume", async () => {
    const [agent, abort] = [durable("remembering"), new AbortController()];
    const running = agent.invoke(ask("abort", [["work", { ms: 50_000 }]]), {
      sessionId: "a",
      runId: "abort",
      signal: abort.signal,
    });
    await until(() => lines("tool abort").length > 0);
    abort.abort(new Error("enough"));
    await expect(running).rejects.toThrow("enough");
    expect((await agent.resume("abort")).output).toMatch(/interrupted/);
    expect([lines("tool abort"), lines("aborted abort")].map(({ length }) => length)).toEqual([1, 1]);
  });
});

describe("workflows", () => {
  test("steps, an agent's approval and a pause", async () => {
    const order = durable("order");
    const { runId, pending } = await order.invoke(
      { id: "o1", question: ask("o1", [REFUND]) },
      { userId: "ann" },
    );
    expect(pending).toEqual([{ id: "help/c0-0", tool: "refund", input: {} }]);
    expect((await order.resume(runId, approve("help/c0-0"))).pending).toMatchObject([
      { id: "ship", input: { parts: ["a", "b", "c"] } },
    ]);
    expect(await order.resume(runId, approve("ship"))).toMatchObject({
      output: { answer: "worked for ann in the worker", shipped: "ship it" },
      usage: { inputTokens: 200 },
    });
    expect([lines("step o1"), lines("model o1"), lines(`tool ${runId}`)].map(({ length }) => length)).toEqual(
      [4, 2, 1],
    );
  });

  test("the function can catch its agent's failure", async () => {
    const order = durable("order");
    const { runId } = await order.invoke({ id: "o2", question: JSON.stringify({ id: "o2", fail: "quota" }) });
    expect((await order.resume(runId, approve("ship"))).output.answer).toBe("caught quota");
  });

  test("a resume tries only the failed step again", async () => {
    await expect(durable("flaky").invoke("f1", { runId: "f1" })).rejects.toMatchObject({
      code: "step_failed",
      message: "not yet",
    });
    expect((await durable("flaky").resume("f1")).output).toEqual([1, 2]);
    expect(lines("step f1")).toHaveLength(1);
  });
});

test("the server takes it in place of the agent", async () => {
  const user = clientOf(createHandler({ agent: durable("remembering") }));
  const { runId, pending } = await user.post("/invoke", { input: ask("served", [REFUND]), sessionId: "s" });
  expect((await user.get("/approvals")).runs).toMatchObject([{ runId, sessionId: "s" }]);
  const { events } = await user.post(`/runs/${runId}/resume`, {
    decisions: approve(pending[0].id),
    stream: true,
  });
  expect(events.at(-1)).toMatchObject(["result", { output: "worked for local in the worker" }]);
  expect((await user.get("/sessions/s")).turns).toHaveLength(1);
});

test("a run that paused in one process is approved on Temporal, and the other way round", async () => {
  const sides = [own.agents.remembering, durable("remembering")];
  for (const [first, second] of [sides, sides.toReversed()]) {
    const { runId } = await first.invoke(ask("moved", [REFUND]), { sessionId: "moved" });
    expect((await second.resume(runId, approve("c0-0"))).output).toMatch(/^worked/);
  }
});

test("a tool's result outlasts an outage of the store", async () => {
  const agent = durable("plain");
  await agent.start(ask("outage", [["work", { ms: 500 }]]), { runId: "outage" });
  await until(() => lines("tool outage").length > 0);
  await postgres.crash();
  await sleep(1_000);
  await postgres.restart();
  expect((await agent.resume("outage")).output).toMatch(/^worked/);
  expect([lines("tool outage"), lines("model outage")].map(({ length }) => length)).toEqual([1, 2]);
});

test("a long run with large results stays far under Temporal's limits", async () => {
  const agent = durable("plain");
  const wide = Array(48).fill(WORK);
  await agent.start(ask("long", [["work", { size: 5_000_000 }]], ...Array(8).fill(wide)), { runId: "long" });
  const { raw } = await client.workflow.getHandle(agent.workflowId("long")).describe();
  const result = await agent.resume("long");
  expect(result.status).toBe("done");
  expect(result.steps[0].calls[0].output.length).toBeGreaterThan(5_000_000);
  expect(lines("tool long:")).toHaveLength(8 * 48 + 1);
  const first = await client.workflow
    .getHandle(agent.workflowId("long"), raw.workflowExecutionInfo.firstRunId)
    .describe();
  expect(first.status.name).toBe("CONTINUED_AS_NEW");
  expect(first.historyLength).toBeLessThan(1_500);
  expect(first.historySize).toBeLessThan(1_000_000);
});

test("paused runs outlive every worker, and a worker that shuts down finishes its tool", async () => {
  const [agent, order] = [durable("plain"), durable("order")];
  const paused = await agent.invoke(ask("restart", [WORK], [REFUND]), { runId: "restart" });
  const waiting = await order.invoke({ id: "o3", question: ask("o3") });
  await agent.start(ask("deploy", [["work", { ms: 1_000 }]]), { runId: "deploy" });
  await until(() => lines("tool deploy").length > 0);
  await stopWorkers("SIGTERM");
  expect((await agent.getRun("restart")).pending).toEqual(paused.pending);
  await Promise.all([startWorker(), startWorker()]);

  expect((await agent.resume("restart", approve("c1-0"))).status).toBe("done");
  expect((await order.resume(waiting.runId, approve("ship"))).status).toBe("done");
  expect((await agent.resume("deploy")).output).toMatch(/^worked/);
  // The new workers have replayed these histories, and repeated no call, charge or trace.
  expect(lines("model restart")).toEqual(["model restart 0", "model restart 1", "model restart 2"]);
  expect(lines("trace restart").map((line) => line.split(" ")[2])).toEqual([
    "model",
    "tool",
    "model",
    "tool",
    "model",
  ]);
  expect([lines("step o3"), lines("model o3")].map(({ length }) => length)).toEqual([4, 1]);
});

test("200 runs on two workers all finish when one is killed, and no finished step runs again", async () => {
  while (workers.length < 2) await startWorker();
  const agent = durable("remembering", { heartbeatTimeout: 8_000 });
  const ids = Array.from({ length: 200 }, (_, index) => `many${index}`);
  const slow = [["work", { ms: 300 }]];
  const running = Promise.all(ids.map((id) => agent.invoke(ask(id, slow), { runId: id, sessionId: id })));
  const [victim] = workers;
  const toolsOf = ({ pid }) =>
    rows().filter((row) => row[0].startsWith("tool many") && Number(row[1]) === pid);
  await until(() => toolsOf(victim).length >= 30);
  await victim.stop("SIGKILL");
  const finished = [];
  for (const id of ids) {
    const entries = (await own.store.read(runLog(id))).map(({ value }) => JSON.parse(value));
    entries
      .filter(({ type }) => type === "reply")
      .forEach((_, step) => finished.push([`model ${id} ${step}`]));
  }
  const before = rows().length;
  const results = await running;

  expect(results.map(({ status }) => status)).toEqual(ids.map(() => "done"));
  const later = new Set(
    rows()
      .slice(before)
      .map(([line]) => line),
  );
  expect(finished.length).toBeGreaterThanOrEqual(30);
  expect(finished.filter(([line]) => later.has(line))).toEqual([]);
  expect(later.size).toBeGreaterThan(0);
  const tools = lines("tool many");
  expect(new Set(tools).size).toBe(tools.length);
  // The kill cut some tools short. The model is told so, and they are not called again.
  const outputs = results.map(({ output }) => output);
  expect(outputs.filter((output) => output.includes("interrupted")).length).toBeGreaterThan(0);
  expect(outputs.filter((output) => !/^worked|interrupted/.test(output))).toEqual([]);
  for (const id of ids) expect(await own.history.turns(id)).toHaveLength(1);
});
