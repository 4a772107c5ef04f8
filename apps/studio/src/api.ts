import { HawserError, isRecord, type Json, preview } from "@hawser/core";
import { answerOf, compareExperiments, resumedIdOf, type TracedRun, type Tracer } from "@hawser/tracing";
import * as v from "valibot";

/** A run as a row of the tree, without its values. */
export type OutlineRow = Pick<
  TracedRun,
  "id" | "name" | "kind" | "status" | "startTime" | "endTime" | "timeToFirstToken"
> & {
  depth: number;
};

/** The filter of the list, the charts and the export. */
export const Filter = v.object({
  project: v.optional(v.string()),
  status: v.optional(v.picklist(["running", "done", "error", "aborted", "paused", "stopped"])),
  tag: v.optional(v.string()),
  sessionId: v.optional(v.string()),
  search: v.optional(v.string()),
  feedback: v.optional(v.picklist(["good", "bad", "any"])),
  /** Only runs of the last so many hours. */
  hours: v.optional(v.pipe(v.string(), v.regex(/^\d{1,5}$/), v.transform(Number))),
});

/** The filter as the tracer takes it. */
export function toRunFilter({ hours, ...filter }: v.InferOutput<typeof Filter>) {
  return { ...filter, since: hours === undefined ? undefined : Date.now() - hours * 3_600_000 };
}

/** `input` as `schema` reads it. */
export function check<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new HawserError(
    "invalid_request",
    `${v.getDotPath(result.issues[0]) ?? "request"}: ${result.issues[0].message}`,
  );
}

function method<S extends v.GenericSchema, Result>(
  schema: S,
  run: (input: v.InferOutput<S>) => Promise<Result>,
) {
  return (input: v.InferInput<S>) => run(check(schema, input));
}

function outline(run: TracedRun, depth = 0): OutlineRow[] {
  const { id, name, kind, status, startTime, endTime, timeToFirstToken, children } = run;
  const row = { id, name, kind, status, startTime, endTime, timeToFirstToken, depth };
  return [row, ...children.flatMap((child) => outline(child, depth + 1))];
}

function find(run: TracedRun, id: string): TracedRun | undefined {
  return run.id === id ? run : run.children.map((child) => find(child, id)).find(Boolean);
}

/** What the retrievers beneath a run found, each document once. */
function documentsUnder(run: TracedRun): Json[] {
  const found = run.children.flatMap((child) =>
    child.kind === "retriever" && Array.isArray(child.output) ? child.output : documentsUnder(child),
  );
  return [
    ...new Map(
      found.map((document) => [isRecord(document) ? document.pageContent : document, document]),
    ).values(),
  ];
}

const Id = v.object({ id: v.string() });
const Nothing = v.object({});

/** All that the page can ask. Each method is `POST /api/NAME`, with JSON both ways. */
export function createApi(tracer: Tracer) {
  async function runOf(id: string): Promise<TracedRun> {
    const run = await tracer.getRun(id);
    if (run) return run;
    throw new HawserError(
      "run_not_found",
      `There is no run ${preview(id)}. It may have been pruned or deleted.`,
    );
  }

  return {
    revision: method(Nothing, () => tracer.revision()),
    store: method(Nothing, async () => ({ path: tracer.path, projects: await tracer.projects() })),
    runs: method(
      v.object({ ...Filter.entries, limit: v.pipe(v.number(), v.maxValue(5_001)) }),
      ({ limit, ...filter }) => tracer.listRuns({ ...toRunFilter(filter), limit }),
    ),
    stats: method(Filter, (filter) => tracer.stats(toRunFilter(filter))),
    outline: method(Id, async ({ id }) => {
      const run = await runOf(id);
      return outline(run.rootId === id ? run : await runOf(run.rootId));
    }),
    // An outermost run is the quickest to find, so the page says which one a step is within.
    run: method(v.object({ id: v.string(), within: v.optional(v.string()) }), async ({ id, within = id }) => {
      const run = find(await runOf(within), id) ?? (await runOf(id));
      return {
        ...run,
        children: undefined,
        answer: answerOf(run),
        resumedId: resumedIdOf(run),
        documents: documentsUnder(run),
      };
    }),
    deleteRun: method(Id, ({ id }) => tracer.deleteRun(id)),
    addFeedback: method(
      v.object({
        runId: v.string(),
        id: v.optional(v.string()),
        key: v.string(),
        score: v.optional(v.number()),
        comment: v.optional(v.string()),
      }),
      ({ runId, ...feedback }) => tracer.addFeedback(runId, feedback),
    ),
    deleteFeedback: method(Id, ({ id }) => tracer.deleteFeedback(id)),
    datasets: method(Nothing, () => tracer.datasets.list()),
    dataset: method(v.object({ name: v.string() }), ({ name }) => tracer.datasets.get(name)),
    addExample: method(
      // All that a request holds is JSON.
      v.object({ name: v.string(), runId: v.string(), expected: v.optional(v.custom<Json>(() => true)) }),
      ({ name, runId, expected }) =>
        tracer.datasets.addRuns(name, [expected === undefined ? runId : { runId, expected }]),
    ),
    removeExample: method(v.object({ name: v.string(), id: v.string() }), ({ name, id }) =>
      tracer.datasets.remove(name, [id]),
    ),
    experiments: method(Nothing, () => tracer.experiments.list()),
    experiment: method(Id, ({ id }) => tracer.experiments.get(id)),
    deleteExperiment: method(Id, ({ id }) => tracer.experiments.delete(id)),
    compare: method(v.object({ baseline: v.string(), candidate: v.string() }), async (ids) => {
      const [baseline, candidate] = [
        await tracer.experiments.get(ids.baseline),
        await tracer.experiments.get(ids.candidate),
      ];
      return {
        ...compareExperiments(baseline, candidate),
        baseline: { ...baseline, results: undefined },
        candidate: { ...candidate, results: undefined },
      };
    }),
  };
}

/** The type that the page calls through. */
export type Api = ReturnType<typeof createApi>;
