import { invokeStep, runStep } from "@hawser/core";
import { expect, test } from "@jest/globals";
import { Client } from "@temporalio/client";
import { until } from "../../../test/processes.ts";
import { ask, client, connection, durable, lines, own, REFUND } from "../test/cluster.ts";

test("waiting for a session uses up none of the model's attempts", async () => {
  const [agent, options] = [durable("remembering"), { sessionId: "queue" }];
  await agent.start(ask("first", [["work", { ms: 4_000 }]]), { ...options, runId: "first" });
  await until(() => lines("tool first").length > 0);
  const failing = agent.invoke(JSON.stringify({ id: "queued", fail: "server", always: true }), options);
  await expect(failing).rejects.toMatchObject({ code: "server" });
  expect(lines("model queued")).toHaveLength(5);
});

test("a step's own error is final, whatever its code", async () => {
  await expect(durable("engaged").invoke()).rejects.toMatchObject({ code: "busy" });
});

test("a turn inside a turn of the same session is refused, on a worker and on a client", async () => {
  const options = { sessionId: "nest" };
  const { output } = await durable("nesting").invoke(ask("nest", [["reenter", {}]]), options);
  expect(output).toMatch(/would wait for ever/);
  const { memory } = own.agents.nesting;
  const execute = (_, run) => memory.turn(run, "", () => runStep(durable("nesting"), ask("inner"), run));
  await expect(invokeStep({ name: "outer", kind: "chain", execute }, "", options)).rejects.toMatchObject({
    code: "nested_session",
  });
});

test("what Temporal cannot carry is refused, and the run is unharmed", async () => {
  const agent = durable("plain");
  for (const note of ["x".repeat(40_000), 1n]) {
    const refused = agent.invoke(ask("big"), { runId: "big", metadata: { note } });
    await expect(refused).rejects.toMatchObject({ code: "invalid_option" });
  }
  await agent.invoke(ask("big", [REFUND]), { runId: "big" });
  const edit = (size) => [{ id: "c0-0", decision: "edit", input: { note: "x".repeat(size) } }];
  await expect(agent.resume("big", edit(3_000_000))).rejects.toMatchObject({ code: "invalid_decision" });
  expect((await agent.resume("big", edit(990_000))).status).toBe("done");
});

test.each(["cancel", "terminate"])("a caller is told of another's %s, and can resume", async (runId) => {
  const agent = durable("plain");
  const running = agent.invoke(ask(runId, [["work", { ms: 3_000 }]]), { runId }).catch((error) => error);
  await until(() => lines(`tool ${runId}`).length > 0);
  await client.workflow.getHandle(agent.workflowId(runId))[runId]();
  expect(await running).toMatchObject({ code: "run_cancelled" });
  expect([(await agent.resume(runId)).status, lines(`tool ${runId}`).length]).toEqual(["done", 1]);
});

test.each(["invoke", "start"])("a fault of Temporal's in %s names its cause and the run", async (runId) => {
  const lost = durable("plain", { client: new Client({ connection, namespace: "nowhere" }) });
  await expect(lost[runId](ask(runId), { runId })).rejects.toMatchObject({
    code: "temporal_failed",
    message: expect.stringMatching(`nowhere.*resume\\("${runId}"\\)`),
  });
  expect((await durable("plain").resume(runId)).status).toBe("done");
});
