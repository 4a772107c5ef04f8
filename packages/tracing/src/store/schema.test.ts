import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { newTracer, searchingAgent, tempFile } from "../../test/setup.ts";

const fixture = (name) => readFileSync(new URL(`../../test/fixtures/${name}`, import.meta.url));

// Neither file is ever written again: the JSON is what the format's own code read from the store.
test("a store of format 1 opens whole, and takes more runs", async () => {
  const { list, runs, examples, experiment } = JSON.parse(fixture("traces-1.json").toString());
  const { tracer, callbacks } = newTracer({ path: tempFile("traces.db", fixture("traces-1.db")) });
  expect(await tracer.listRuns()).toMatchObject(list);
  await searchingAgent().invoke("When?", { callbacks, runId: "new" });
  expect((await tracer.getRun("new")).children).toHaveLength(3);
  for (const run of runs.flatMap((root) => [root, ...root.children]))
    expect(await tracer.getRun(run.id)).toMatchObject(run);
  expect(await tracer.datasets.get("tides")).toMatchObject(examples);
  expect(await tracer.experiments.get("baseline")).toMatchObject(experiment);
  expect(await tracer.listRuns({ search: "TOMORROW", tag: "pilot" })).toMatchObject([{ id: "second" }]);
  expect(await tracer.deleteSession("s1")).toEqual({ runs: 3, examples: 1 });
});
