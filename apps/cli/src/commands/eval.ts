import { existsSync, readFileSync } from "node:fs";
import { parse } from "node:path";
import { messageOf } from "@hawser/core";
import {
  compareExperiments,
  evaluate,
  type Experiment,
  readExamples,
  type Tracer,
  withoutKeys,
} from "@hawser/tracing";
import {
  checkExpected,
  minimumsOf,
  regressions,
  scoringFaults,
  shortfalls,
  toleranceOf,
} from "../evaluation/gate.ts";
import { columns, describeComparison, describeExperiment } from "../evaluation/report.ts";
import { subjectOf } from "../evaluation/subject.ts";
import { countFlag, type Flags, type Invocation, listFlag, UsageError } from "../flags.ts";
import { afterOutput, listenersFor, note, write, writeJson } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";
import { openTracer } from "../traces.ts";

function examplesIn(file: string, { input, expected }: Flags) {
  const names = listFlag(input);
  return readExamples(file, { input: names?.length === 1 ? input : names, expected });
}

/** A stored experiment, or one in a file that `--json` wrote, since a CI machine starts with no store. */
async function experimentOf(tracer: Tracer, name: string): Promise<Experiment> {
  if (!name.endsWith(".json")) {
    const stored = await tracer.experiments.get(name);
    if (stored.status === "done") return stored;
    throw new Error(
      `The experiment ${stored.name} (${stored.id}) did not finish, so it cannot be compared. Run it again, or give the id of another from "hawser eval list".`,
    );
  }
  try {
    const experiment = JSON.parse(new TextDecoder().decode(readFileSync(name)));
    if (experiment.version === 1 && Array.isArray(experiment.results)) return experiment;
    throw new Error('it is not what this release\'s "hawser eval --json" prints');
  } catch (cause) {
    throw new Error(`Cannot read an experiment from ${name}: ${messageOf(cause)}.`, { cause });
  }
}

/** An experiment as the store would give it back: with no keys, since a CI log is widely read. */
function cleared(experiment: Experiment): Experiment {
  const results = experiment.results.map((result) => {
    const { input, expected, answer, error, scores } = result;
    const texts = withoutKeys({ error, scores, input, expected, answer });
    return Object.assign({ ...result, output: undefined }, texts);
  });
  return { ...experiment, results };
}

function conclude(problems: string[]): void {
  if (problems.length > 0) throw new Error(problems.join(" "));
}

async function runExperiment(tracer: Tracer, source: string, { flags, signal }: Invocation): Promise<void> {
  const concurrency = countFlag("concurrency", flags.concurrency);
  const repetitions = countFlag("repetitions", flags.repetitions);
  const tolerance = toleranceOf(flags.tolerance);
  if (flags.tolerance !== undefined && flags.baseline === undefined)
    throw new UsageError("--tolerance needs a --baseline to compare with.");
  const isFile = existsSync(source) || /\.(?:csv|tsv|jsonl?)$/i.test(source);
  const data = isFile ? await examplesIn(source, flags) : await tracer.datasets.get(source);
  const baseline = flags.baseline === undefined ? undefined : await experimentOf(tracer, flags.baseline);
  const { name, target, evaluators, comparing } = await subjectOf(flags, signal);
  const minimums = minimumsOf(flags.min, Object.keys(evaluators));
  checkExpected(data, comparing);
  const finished = await evaluate(target, {
    data,
    dataset: isFile ? parse(source).base : source,
    name: flags.name ?? name,
    evaluators,
    tracer,
    concurrency,
    repetitions,
    signal,
    callbacks: listenersFor(flags),
    onProgress: (done, total) => showProgress("evaluating", done, total),
  });
  const experiment = cleared(finished);
  const comparison = baseline && compareExperiments(baseline, experiment);
  if (flags.json) {
    writeJson({ version: 1, ...experiment, comparison: comparison?.scores });
  } else {
    write(
      describeExperiment(experiment) + (comparison ? `\n${describeComparison(comparison, baseline)}` : ""),
    );
    note('\n"hawser studio" shows each answer and its trace.');
  }
  conclude([...shortfalls(experiment, minimums), ...(comparison ? regressions(comparison, tolerance) : [])]);
}

async function compare(tracer: Tracer, first: string, second: string, flags: Flags): Promise<void> {
  const tolerance = toleranceOf(flags.tolerance);
  const baseline = await experimentOf(tracer, first);
  const candidate = await experimentOf(tracer, second);
  const comparison = compareExperiments(baseline, candidate);
  if (flags.json) writeJson(comparison);
  else write(describeComparison(comparison, baseline));
  conclude([...scoringFaults(candidate), ...regressions(comparison, tolerance)]);
}

async function list(tracer: Tracer, { json }: Flags): Promise<void> {
  const experiments = await tracer.experiments.list();
  if (json) return writeJson(experiments);
  if (experiments.length === 0) return note('There are no experiments yet. Run one with "hawser eval FILE".');
  const rows = experiments.map(({ id, name, dataset = "", time, status, scores }) => {
    const means = Object.entries(scores).map(([key, { mean }]) => `${key} ${mean?.toFixed(3) ?? "-"}`);
    return [
      id,
      name,
      dataset,
      new Date(time).toISOString(),
      means.join(", "),
      status === "done" ? "" : "unfinished",
    ];
  });
  write(columns(rows));
}

async function importFile(tracer: Tracer, file: string, flags: Flags): Promise<void> {
  const name = flags.name ?? parse(file).name;
  const examples = await examplesIn(file, flags);
  await tracer.datasets.add(name, examples);
  if (flags.json) writeJson(examples);
  note(`Read ${examples.length} examples into the dataset "${name}".`);
}

async function dispatch(invocation: Invocation): Promise<void> {
  const { flags, words } = invocation;
  const [action = "", first = "", second = ""] = words;
  const tracer = await openTracer();
  if (action === "list" && words.length === 1) return list(tracer, flags);
  if (action === "import" && words.length === 2) return importFile(tracer, first, flags);
  if (action === "compare" && words.length === 3) return compare(tracer, first, second, flags);
  if (words.length === 1 && action !== "import" && action !== "compare")
    return runExperiment(tracer, action, invocation);
  throw new UsageError(
    'Use "hawser eval FILE", "hawser eval DATASET", "hawser eval compare BASELINE CANDIDATE", "hawser eval import FILE" or "hawser eval list".',
  );
}

/** `hawser eval`. It exits with 1 if the experiment does not pass. */
export function run(invocation: Invocation): Promise<void> {
  // A pool or a timer that the target left open must not hold up CI.
  const exitSoon = () => afterOutput(() => setTimeout(() => process.exit(), 1_000).unref());
  return dispatch(invocation).finally(exitSoon);
}
