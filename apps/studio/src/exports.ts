import type { RunFilter, Tracer } from "@hawser/tracing";
import { stringify } from "csv-stringify/sync";

/** CSV that a spreadsheet opens as UTF-8, in which no cell is a formula. */
function csv(rows: object[]): string {
  // A spreadsheet may split on semicolons or trim cells, so every text is quoted and checked past its spaces.
  const asText = (text: string) => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text);
  return stringify(rows, {
    bom: true,
    header: true,
    quoted_string: true,
    cast: {
      string: (text, { header }) => (header ? text : asText(text)),
      boolean: String,
      object: (value) => ({ value: JSON.stringify(value), quoted: true }),
    },
  });
}

/** The runs that a filter picks, as the list shows them. */
export async function runsCsv(tracer: Tracer, filter: RunFilter): Promise<string> {
  const runs = await tracer.listRuns({ ...filter, limit: Infinity });
  return csv(
    runs.map((run) => ({
      id: run.id,
      project: run.project,
      name: run.name,
      status: run.status,
      started: new Date(run.startTime).toISOString(),
      latency_ms: run.endTime && run.endTime - run.startTime,
      input_tokens: run.usage?.inputTokens,
      output_tokens: run.usage?.outputTokens,
      cost: run.cost,
      input_start: run.input,
      output_start: run.output,
      error_start: run.error,
      tags: run.tags.join(", "),
      feedback: run.feedback
        .map(({ key, score = "", comment = "" }) => `${key}: ${score} ${comment}`.trim())
        .join("\n"),
    })),
  );
}

/** A dataset's examples, to read. CSV changes some values, so the ids that pair them across experiments are left out. */
export async function datasetCsv(tracer: Tracer, name: string): Promise<string> {
  const examples = await tracer.datasets.get(name);
  return csv(examples.map(({ input, expected, tools }) => ({ input, expected, tools })));
}

/** A dataset exactly as it is stored, for `readExamples`. */
export async function datasetJsonLines(tracer: Tracer, name: string): Promise<string> {
  return (await tracer.datasets.get(name)).map((example) => `${JSON.stringify(example)}\n`).join("");
}

/** An experiment's results, with a column for each score. */
export async function experimentCsv(tracer: Tracer, id: string): Promise<string> {
  const experiment = await tracer.experiments.get(id);
  return csv(
    experiment.results.map(
      ({ exampleId, repetition, input, expected, answer, error, scores, latency, runId }) => ({
        example: exampleId,
        repetition,
        input,
        expected,
        answer,
        error,
        ...Object.fromEntries(
          Object.keys(experiment.scores).map((key) => [`score_${key}`, scores[key]?.score]),
        ),
        latency_ms: Math.round(latency),
        run: runId,
      }),
    ),
  );
}
