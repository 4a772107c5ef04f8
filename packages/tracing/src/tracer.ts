import { join } from "node:path";
import type { RunEvent } from "@hawser/core";
import { SqliteFile } from "@hawser/sqlite/file";
import envPaths from "env-paths";
import { checkPrices, type Prices } from "./capture/prices.ts";
import { Recorder } from "./capture/recorder.ts";
import { type Redact, Scrubber } from "./capture/secrets.ts";
import type { Feedback, RunSummary, TracedRun } from "./run.ts";
import { Datasets } from "./store/datasets.ts";
import { deleteSession, deleteTraces, prune, type PruneOptions } from "./store/deletion.ts";
import { Experiments } from "./store/experiments.ts";
import { type FeedbackInput, storeFeedback, toFeedback } from "./store/feedback.ts";
import { type ListOptions, listProjects, listRuns, type RunFilter } from "./store/list.ts";
import { FORMAT } from "./store/schema.ts";
import { runStats, type RunStats } from "./store/stats.ts";
import { findTrace, readRun, runNotFound } from "./store/tree.ts";

/** Options of `Tracer`. */
export interface TracerOptions {
  /** The SQLite file, or ":memory:". The default is `traces.db` under `HAWSER_HOME`, where the studio looks. */
  path?: string;
  /** The default is `HAWSER_PROJECT`, or else "default". */
  project?: string;
  /** Added to every run. */
  tags?: readonly string[];
  /** Without a price, the cost of a model's calls is unknown. The default is the JSON in `HAWSER_PRICES`. */
  prices?: Prices;
  /** Rewrites each text before it is stored. API keys are taken out with or without it. */
  redact?: Redact;
}

/** Stores every run that it hears of in SQLite. Pass it in `callbacks`. A store that fails never fails a run. */
export class Tracer {
  readonly firstChunkOnly = true;
  readonly project: string;
  readonly datasets: Datasets;
  readonly experiments: Experiments;
  readonly #database: SqliteFile;
  readonly #scrubber: Scrubber;
  readonly #recorder: Recorder;

  constructor({ path, project, tags = [], prices, redact }: TracerOptions = {}) {
    const home = process.env.HAWSER_HOME || envPaths("hawser", { suffix: "" }).data;
    const database = (this.#database = new SqliteFile(FORMAT, { path: path ?? join(home, "traces.db") }));
    const scrubber = (this.#scrubber = new Scrubber(redact));
    this.project = String(project || process.env.HAWSER_PROJECT || "default");
    this.#recorder = new Recorder(database, {
      project: this.project,
      tags,
      prices: checkPrices(prices),
      scrubber,
    });
    this.datasets = new Datasets(database, scrubber, () => this.flush());
    this.experiments = new Experiments(database, scrubber);
  }

  /** The file of the store. */
  get path(): string {
    return this.#database.path;
  }

  onEvent(event: RunEvent): void {
    this.#recorder.hear(event);
  }

  /** Stores all that has been heard so far. It gives false, after a warning, if the store cannot be written. */
  flush(): Promise<boolean> {
    return this.#recorder.writer.flush();
  }

  /** The run with this id, at any depth, with the runs beneath it. */
  getRun(runId: string): Promise<TracedRun | undefined> {
    return this.#use("read", (database) => readRun(database, runId));
  }

  /** Outermost runs, newest first, of every project unless one is named. */
  listRuns(options: ListOptions = {}): Promise<RunSummary[]> {
    return this.#use("read", (database) => listRuns(database, options));
  }

  /** The name of every project that has runs. */
  projects(): Promise<string[]> {
    return this.#use("read", listProjects);
  }

  /** Latency, tokens, cost and errors of the outermost runs, in all and over time. */
  stats(filter: RunFilter = {}): Promise<RunStats> {
    return this.#use("read", (database) => runStats(database, filter));
  }

  /** Stores a judgement of a run. It throws `run_not_found` if the store has no such run. */
  async addFeedback(runId: string, input: FeedbackInput): Promise<Feedback> {
    const feedback = toFeedback(runId, input, this.#scrubber);
    return this.#use("write", (database) => {
      const trace = findTrace(database, runId);
      if (trace === undefined) throw runNotFound(database, runId);
      storeFeedback(database, trace, feedback);
      return feedback;
    });
  }

  /** Takes back the feedback with this id. */
  async deleteFeedback(id: string): Promise<void> {
    await this.#use("write", (database) => database.run("DELETE FROM feedback WHERE id = ?", id));
  }

  /** Deletes old runs with their feedback, and gives how many. Datasets and experiments stay. */
  prune(options: PruneOptions): Promise<number> {
    return this.#erase((database) => prune(database, options));
  }

  /** Deletes the whole tree that this run is in. It gives false if there is none. */
  async deleteRun(runId: string): Promise<boolean> {
    const erase = (database: SqliteFile) =>
      deleteTraces(database, "trace = ?", findTrace(database, runId) ?? null);
    return (await this.#erase(erase)) > 0;
  }

  /** Deletes all that came of a session: its runs, the examples made from them, and those examples' results. */
  deleteSession(sessionId: string): Promise<{ runs: number; examples: number }> {
    return this.#erase((database) => deleteSession(database, sessionId));
  }

  /** A value that changes whenever the store does, in this process or another. */
  revision(): Promise<string> {
    const sql = "SELECT data_version || '.' || total_changes() AS revision FROM pragma_data_version";
    return this.#use("read", (database) => database.get<{ revision: string }>(sql)?.revision ?? "");
  }

  /** Flushes, and lets go of the file. A later use opens it again. */
  async close(): Promise<void> {
    await this.flush();
    this.#database.close();
  }

  async #use<T>(access: "read" | "write", work: (database: SqliteFile) => T): Promise<T> {
    await this.flush();
    return this.#database[access](() => work(this.#database));
  }

  async #erase<T>(work: (database: SqliteFile) => T): Promise<T> {
    const result = await this.#use("write", work);
    if (result !== 0) {
      // No trace of a deleted row may be left in the file or its log.
      await this.#database.use(() => this.#database.exec("VACUUM"));
      await this.#database.checkpoint();
    }
    return result;
  }
}
