import { execFile } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { ConversationBufferMemory, tool, traceable } from "@hawser/core";
import { afterEach, describe, expect, jest, test } from "@jest/globals";
import { bytesOf, newTracer, searchingAgent, tempFile } from "../../test/setup.ts";
import { contains, evaluate } from "../index.ts";

afterEach(() => jest.restoreAllMocks());

function database(sql, path = tempFile("traces.db")) {
  const connection = new DatabaseSync(path);
  connection.exec(sql);
  connection.close();
  return path;
}

describe("a store that cannot be used", () => {
  test.each([
    ["is not a database", () => tempFile("traces.db", "words ".repeat(500)), "not a database"],
    ["is another program's", () => database("CREATE TABLE mine (x)"), "not a Hawser trace store"],
    [
      "is newer",
      () => database("PRAGMA application_id = 0x48775472; PRAGMA user_version = 2"),
      "Upgrade Hawser",
    ],
  ])("and %s is left as it is, with one warning, and the run goes on", async (_, make, words) => {
    const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
    const path = make();
    const before = readFileSync(path);
    const { tracer, callbacks } = newTracer({ path });
    for (const question of ["a", "b"])
      expect(await searchingAgent().run(question, { callbacks })).toBe("At high water.");
    expect(await tracer.flush()).toBe(false);
    await expect(tracer.listRuns()).rejects.toThrow(words);
    expect(warn.mock.calls).toEqual([[expect.stringContaining(words)]]);
    expect(readFileSync(path).equals(before)).toBe(true);
    // What waited is stored once the store works.
    writeFileSync(path, "");
    expect(await tracer.listRuns()).toHaveLength(2);
  });

  test("for now, being locked, holds up no run and loses none", async () => {
    const { tracer, callbacks } = newTracer();
    await tracer.projects();
    const other = new DatabaseSync(tracer.path);
    other.exec("BEGIN IMMEDIATE");
    const { runId } = await searchingAgent().invoke("q", { callbacks });
    setTimeout(() => other.close(), 30);
    expect((await tracer.getRun(runId)).children).toHaveLength(3);
  });
});

describe("the switch for a whole program", () => {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const program = (home, ending) =>
    promisify(execFile)(
      process.execPath,
      [
        "--import",
        "@hawser/tracing/register",
        "--input-type=module",
        "-e",
        `import { traceable } from "@hawser/core";
         for (let index = 0; index < 50; index++) await traceable((n) => n, { name: "step" })(index);
         ${ending}`,
      ],
      { cwd, env: { HAWSER_HOME: home, HAWSER_PROJECT: "mine" } },
    ).catch((error) => error);

  test("loses nothing however the program exits, with several writing at once", async () => {
    const home = tempFile("home");
    const endings = [
      "",
      "process.exit(0)",
      "throw new Error('crash')",
      "await traceable(() => process.exit(3))('cut')",
    ];
    const outcomes = await Promise.all(endings.map((ending) => program(home, ending)));
    expect(outcomes.map(({ code = 0 }) => code)).toEqual([0, 0, 1, 3]);
    const { tracer } = newTracer({ path: join(home, "traces.db") });
    expect((await tracer.stats({ project: "mine", status: "done" })).runs).toBe(200);
    expect(await tracer.listRuns({ status: "aborted" })).toMatchObject([
      { input: "cut", error: expect.stringContaining("exited") },
    ]);
    expect(statSync(tracer.path).mode & 0o777).toBe(0o600);
  });
});

describe("deleting", () => {
  const long = (word) => `${word} `.repeat(40);

  test("old runs keeps the history that newer ones share with them", async () => {
    const { tracer, callbacks } = newTracer();
    const agent = searchingAgent({ memory: new ConversationBufferMemory() });
    await agent.invoke(long("alone"), { callbacks, sessionId: "other" });
    for (const runId of ["one", "two", "three"]) await agent.invoke(long(runId), { callbacks, runId });
    await tracer.addFeedback("one", { key: "k", comment: "forgotten" });
    const before = await tracer.getRun("three");
    expect([
      await tracer.prune({ olderThanDays: 1 }),
      await tracer.prune({ keep: 0, project: "none" }),
      await tracer.prune({ keep: 1 }),
    ]).toEqual([0, 0, 3]);
    expect(await tracer.getRun("three")).toEqual(before);
    expect(await bytesOf(tracer)).not.toMatch(/alone|forgotten/);
    for (const bad of [{}, undefined, { olderThanDays: -1 }, { olderThanDays: null }, { keep: NaN }])
      await expect(tracer.prune(bad)).rejects.toMatchObject({ code: "invalid_option" });
    expect(await tracer.prune({ olderThanDays: 0 })).toBe(1);
  });

  test("a session leaves none of it in the files, not even in examples and experiments", async () => {
    const { tracer, callbacks } = newTracer();
    const agent = searchingAgent();
    const { runId } = await agent.invoke(long("confidential"), { callbacks, sessionId: "gone-7" });
    await traceable(() => agent.invoke("confidential too", { sessionId: "gone-7" }), { callbacks })();
    await agent.invoke(long("public"), { callbacks, sessionId: "stays", runId: "kept" });
    await tracer.datasets.addRuns("d", [runId, "kept"]);
    await evaluate(agent, { data: "d", evaluators: [contains()], tracer });
    expect(await tracer.deleteSession("gone-7")).toEqual({ runs: 3, examples: 1 });
    expect(await bytesOf(tracer)).not.toMatch(/confidential|gone-7/);
    expect((await tracer.getRun("kept")).input).toBe(long("public"));
    expect(await tracer.experiments.list()).toMatchObject([{ examples: 1 }]);
    await expect(tracer.deleteSession(undefined)).rejects.toThrow("is a string");
  });

  test("a run that is still going keeps it deleted", async () => {
    const { tracer, callbacks } = newTracer();
    await traceable(async () => tracer.deleteRun((await tracer.listRuns())[0].id), { callbacks })();
    expect(await tracer.listRuns()).toEqual([]);
  });
});

test("datasets take examples and runs, all or none, and each once", async () => {
  const { tracer, callbacks } = newTracer();
  await searchingAgent().invoke("When?", { callbacks, runId: "r" });
  for (let time = 0; time < 2; time++) await tracer.datasets.add("d", [{ input: "a", expected: "b" }]);
  await expect(tracer.datasets.addRuns("d", ["r", "none"])).rejects.toMatchObject({ code: "run_not_found" });
  expect(await tracer.datasets.list()).toMatchObject([{ name: "d", examples: 1 }]);
  await tracer.datasets.addRuns("d", ["r"]);
  const examples = await tracer.datasets.get("d");
  expect(examples).toMatchObject([
    { input: "a" },
    { input: "When?", expected: "At high water.", tools: ["search"] },
  ]);
  await expect(tracer.datasets.get("e")).rejects.toThrow("Use one of: d.");
  await tracer.datasets.remove(
    "d",
    examples.map(({ id }) => id),
  );
  expect(await tracer.datasets.list()).toEqual([]);
});

test("a corrected run replaces its example, without the tools that gave the wrong answer", async () => {
  const { tracer, callbacks } = newTracer();
  await searchingAgent().invoke("When?", { callbacks, runId: "r" });
  await tracer.datasets.addRuns("d", ["r"]);
  await tracer.datasets.addRuns("d", [{ runId: "r", expected: "Never." }]);
  expect(await tracer.datasets.get("d")).toEqual([
    { id: expect.any(String), input: "When?", expected: "Never.", metadata: { runId: "r" } },
  ]);
});

test("a resumed run is listed with the run that paused, and its example has that run's question", async () => {
  const { tracer, callbacks } = newTracer();
  const search = tool({ name: "search", description: "Searches.", needsApproval: true, run: () => "Found." });
  const agent = searchingAgent({ tools: [search] });
  const { runId, pending } = await agent.invoke("When?", { callbacks });
  await agent.resume(runId, [{ id: pending[0].id, decision: "approve" }], { callbacks, runId: "rest" });
  expect(await tracer.listRuns({ search: runId })).toMatchObject([
    { input: `Resumes ${runId}`, output: "At high water." },
    { input: "When?", output: "Paused for approval: search lock" },
  ]);
  await tracer.datasets.addRuns("d", ["rest"]);
  expect(await tracer.datasets.get("d")).toEqual([
    { id: expect.any(String), input: "When?", expected: "At high water.", metadata: { runId: "rest" } },
  ]);
});
