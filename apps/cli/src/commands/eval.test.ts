import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { contains, evaluate, Tracer } from "@hawser/tracing";
import { afterAll, expect, test } from "@jest/globals";
import { startFaultServer } from "../../../../test/fault-server.mjs";
import { hawser, tempFolder } from "../../test/hawser.ts";

const server = await startFaultServer();
afterAll(() => server.close());
const on = (scenario) => ["--model", `openai:${scenario}`, "--base-url", server.baseURL];

const cwd = tempFolder();
writeFileSync(join(cwd, "cases.csv"), "Question;Answer\r\nSix times seven?;42\r\nTwo and two?;4\r\n");
writeFileSync(join(cwd, "inputs.csv"), "question\nWhy?\n");
writeFileSync(
  join(cwd, "good.mjs"),
  'setInterval(() => {}, 1000);\nexport default (question) => (question.startsWith("Six") ? "42" : "4");',
);
writeFileSync(
  join(cwd, "own.mjs"),
  'export default () => "42";\nexport const evaluators = { short: ({ answer }) => answer.length < 5 };',
);
const run = (args, home?) => hawser(["eval", ...args], { cwd, home });

test("prints means with intervals and progress, and exits by the minimum", async () => {
  const passed = await run([
    "cases.csv",
    ...on("ok"),
    "--evaluators",
    "contains,f1",
    "--min",
    "contains=0.5",
  ]);
  expect(passed).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/contains +0.500 +0.095 to 0.905 +2/),
    stderr: expect.stringContaining("100% 2/2"),
  });
  expect(await run(["cases.csv", ...on("ok"), "--min", "0.9"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("contains is 0.500, below 0.9"),
  });
});

test("does not pass when runs fail, the judge fails, or nothing could be scored", async () => {
  expect(await run(["cases.csv", ...on("401")])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("2 failed"),
  });
  expect(await run(["cases.csv", ...on("ok"), "--evaluators", "judge", "--judge", "401"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("judge failed to score 2"),
  });
  expect(await run(["inputs.csv", "--target", "own.mjs", "--evaluators", "f1"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("f1 applies to none"),
  });
});

test("compares with a baseline that is stored, or in a file", async () => {
  const home = tempFolder();
  await run(["import", "cases.csv"], home);
  const baseline = await run(["cases", "--target", "good.mjs", "--name", "main", "--json"], home);
  writeFileSync(join(cwd, "main.json"), baseline.stdout);
  const candidate = ["cases.csv", "--target", "own.mjs", "--evaluators", "contains"];
  expect(await run([...candidate, "--baseline", "main.json"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/short +1.000[^]*"Two and two\?": was "4", now "42"/),
    stderr: expect.stringContaining("contains fell from 1.000 to 0.500"),
  });
  expect((await run([...candidate, "--baseline", "main", "--tolerance", "0.5"], home)).code).toBe(0);
  expect((await run(["compare", "own.mjs", "main"], home)).stdout).toContain("+0.500");
  expect((await run(["list"], home)).stdout).toMatch(/own.mjs.*\n.*main +cases /);
});

test.each([
  [[], 2, "hawser eval FILE"],
  [["cases.csv", "--evaluators", "bleu"], 2, "Use some of: exact_match"],
  [["cases.csv", "--target", "own.mjs", "--min", "f1=1"], 2, "the evaluators are: short"],
  [["cases.csv", "--target", "own.mjs", "--min", "80%"], 2, "such as 0.8"],
  [["cases.csv", "--target", "own.mjs", "--model", "a"], 2, "--model has no effect on a --target"],
  [["cases.csv", "--criteria", "Brief"], 2, "without --evaluators judge"],
  [["cases.csv", "--tolerance", "0.1"], 2, "needs a --baseline"],
  [["--", "-h"], 1, 'no dataset "-h"'],
  [["none.csv"], 1, "no such file"],
  [["cases.csv", "--baseline", "none"], 1, 'no experiment "none"'],
])("refuses %j", async (args, code, words) => {
  expect(await run(args)).toMatchObject({ code, stderr: expect.stringContaining(words) });
});

test("--json stays JSON when the target prints, and shows no key", async () => {
  const key = `sk-${"a1".repeat(16)}`;
  writeFileSync(
    join(cwd, "loud.mjs"),
    `export default () => { console.log("hello"); throw new Error("${key}"); };`,
  );
  const { stdout, stderr } = await run(["cases.csv", "--target", "loud.mjs", "--json"]);
  expect(JSON.parse(stdout).results[0].error).toBe("[redacted]");
  expect(stderr).toContain("hello");
});

test("a comparison does not pass on an unfinished experiment, a new failure or a broken evaluator", async () => {
  const home = tempFolder();
  const tracer = new Tracer({ path: join(home, "traces.db") });
  const options = { data: [{ input: "1", expected: "1" }, { input: "a" }], evaluators: [contains()], tracer };
  await evaluate(String, { ...options, name: "main" });
  await evaluate((text) => JSON.parse(text), { ...options, name: "failing" });
  await evaluate(String, {
    ...options,
    name: "broken",
    evaluators: { contains: ({ input }) => JSON.parse(input) },
  });
  await expect(evaluate(String, { ...options, name: "cut", signal: AbortSignal.abort() })).rejects.toThrow(
    "abort",
  );
  await tracer.close();
  for (const [name, words] of Object.entries({
    failing: "now fail",
    broken: "failed to score",
    cut: "did not finish",
  }))
    expect(await run(["compare", "main", name], home)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(words),
    });
});
