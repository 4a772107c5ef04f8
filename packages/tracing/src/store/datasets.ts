import { isDeepStrictEqual } from "node:util";
import { HawserError, type Json, preview } from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import { isResumption, storedAnswer } from "../capture/gist.ts";
import type { Scrubber } from "../capture/secrets.ts";
import { snapshot } from "../capture/snapshot.ts";
import { type Example, identify } from "../evaluation/examples.ts";
import type { TracedRun } from "../run.ts";
import { findTrace, readRun, runNotFound } from "./tree.ts";

/** An example in a dataset. */
export type StoredExample = Example<Json, Json> & { id: string };

/** A dataset as a list shows it. */
export interface DatasetSummary {
  name: string;
  examples: number;
  /** When an example was last added. */
  time: number;
}

/** The answer of a stored run that is done: an agent's output, a chain's `answer`, or the text of a reply. */
export function answerOf({ status, output }: TracedRun): Json | undefined {
  return status === "done" && output !== undefined ? storedAnswer(output) : undefined;
}

/** The id of the run that an agent or a workflow took up again in this one, if it did. */
export function resumedIdOf({ input }: TracedRun): string | undefined {
  return isResumption(input) ? input.runId : undefined;
}

function toolsOf(run: TracedRun): string[] {
  return run.children.flatMap((child) => (child.kind === "tool" ? [child.name] : toolsOf(child)));
}

/** Named lists of examples. Adding an example twice keeps it once. */
export class Datasets {
  readonly #database: SqliteFile;
  readonly #scrubber: Scrubber;
  readonly #flush: () => Promise<unknown>;

  constructor(database: SqliteFile, scrubber: Scrubber, flush: () => Promise<unknown>) {
    this.#database = database;
    this.#scrubber = scrubber;
    this.#flush = flush;
  }

  /** Adds examples, all or none, and makes the dataset if it is new. One with the id of another replaces it. */
  async add(name: string, examples: readonly Example[]): Promise<void> {
    const before = this.#scrubber.found;
    const copies = identify(examples).map(({ id, ...rest }) =>
      Object.assign({ id }, snapshot(rest, this.#scrubber)),
    );
    const found = this.#scrubber.found - before;
    await this.#database.write(() => copies.forEach((example) => this.#store(name, example)));
    if (found > 0)
      console.warn(
        `hawser: ${found} of the texts added to the dataset ${preview(name)} held a key or a password, which is now [redacted].`,
      );
  }

  /**
   * Adds runs as examples: each run's input, with its answer and the tools that it called, or else with a
   * corrected `expected` alone. It replaces an example that was made of the same run. A resumed run gives the
   * input that it began with.
   */
  async addRuns(name: string, runs: readonly (string | { runId: string; expected: Json })[]): Promise<void> {
    const database = this.#database;
    await this.#flush();
    const items = new Map(runs.map((item) => [typeof item === "string" ? item : item.runId, item]));
    const earlier = `DELETE FROM examples
      WHERE dataset = ? AND example ->> '$.metadata.runId' IN (SELECT value FROM json_each(?))`;
    await database.write(() => {
      database.run(earlier, name, JSON.stringify([...items.keys()]));
      for (const [runId, item] of items) {
        const run = readRun(database, runId);
        if (!run) throw runNotFound(database, runId);

        const expected = typeof item === "string" ? answerOf(run) : snapshot(item.expected, this.#scrubber);
        const resumedId = resumedIdOf(run);
        const first = resumedId === undefined ? undefined : readRun(database, resumedId);
        // A resumption has only the last of the tools.
        const tools = !first && isDeepStrictEqual(expected, answerOf(run)) ? toolsOf(run) : [];
        const fields = { input: (first ?? run).input, expected, tools: tools.length > 0 ? tools : undefined };
        for (const example of identify([{ ...fields, metadata: { runId } }])) {
          this.#store(name, example);
          const sql = `INSERT OR IGNORE INTO example_sessions
            SELECT value, ? FROM traces, json_each(sessions) WHERE trace = ?`;
          database.run(sql, example.id, findTrace(database, runId) ?? null);
        }
      }
    });
  }

  /** The examples of a dataset, in the order that they were added. */
  async get(name: string): Promise<StoredExample[]> {
    const sql = "SELECT example FROM examples WHERE dataset = ? ORDER BY rowid";
    const rows = await this.#database.read(() => this.#database.all<{ example: string }>(sql, name));
    if (rows.length > 0) return rows.map((row) => JSON.parse(row.example));
    const names = (await this.list()).map((dataset) => dataset.name).join(", ");
    throw new HawserError(
      "dataset_not_found",
      `There is no dataset ${preview(name)}. ${names ? `Use one of: ${names}.` : "Add one first."}`,
    );
  }

  /** Every dataset, by name. */
  list(): Promise<DatasetSummary[]> {
    const sql =
      "SELECT dataset AS name, count(*) AS examples, max(time) AS time FROM examples GROUP BY dataset";
    return this.#database.read(() => this.#database.all<DatasetSummary>(sql).map((row) => ({ ...row })));
  }

  /** Removes these examples. A dataset goes with its last. */
  async remove(name: string, exampleIds: readonly string[]): Promise<void> {
    const sql = "DELETE FROM examples WHERE dataset = ? AND id IN (SELECT value FROM json_each(?))";
    await this.#database.write(() => this.#database.run(sql, name, JSON.stringify(exampleIds)));
  }

  #store(name: string, example: { id: string }): void {
    if (typeof name !== "string" || name.trim() === "")
      throw new HawserError("invalid_option", `A dataset needs a name, but it is ${preview(name)}.`);
    const sql = `INSERT INTO examples VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET example = excluded.example, time = excluded.time`;
    this.#database.run(sql, name, example.id, Date.now(), JSON.stringify(example));
  }
}
