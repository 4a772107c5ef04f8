import type { Json, Message, RunKind, Usage } from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import type { RunStatus, TracedError, TracedRun } from "../run.ts";
import { Packer, storeContents, usesColumn } from "./contents.ts";

/** Some of what is known of the `n`th run of a trace. Later records of that run add to earlier ones. */
export interface RunRecord {
  n: number;
  parent?: number;
  id?: string;
  name?: string;
  kind?: RunKind;
  /** `start` and `end` are milliseconds after the start of the trace. */
  start?: number;
  /** These three are left out where they are the parent's. `null` is no session. */
  sessionId?: string | null;
  tags?: string[];
  metadata?: Json;
  input?: Json;
  /** The run whose prompt this one starts with. `input.messages` then holds only the rest. */
  follows?: number;
  /** Set if that run's reply comes between the two. */
  replied?: true;
  /** Left out for a run that is done. */
  status?: RunStatus;
  end?: number;
  timeToFirstToken?: number;
  usage?: Usage;
  cost?: number;
  output?: Json;
  error?: TracedError;
  partial?: string;
  events?: TracedRun["events"];
}

/** The last call of a loop, such as an agent's. */
export interface Loop {
  n: number;
  messages: object[];
  reply?: Message;
}

const SHOWN = 240;
const SEARCHED = 2_000;
const COLUMNS =
  "status, end_time, first_token, input_tokens, output_tokens, cost, sessions, tags, search, summary";
const INSERT = `INSERT INTO traces (id, project, start_time, ${COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;
const UPDATE = `UPDATE traces SET (${COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE trace = ?`;

/** The form in which texts are searched. */
export const folded = (text: string): string => text.normalize().toLowerCase();

/** One tree of runs that is being recorded. */
export class Trace {
  readonly project: string;
  readonly startTime: number;
  /** All that is known of the outermost run. */
  root: RunRecord = { n: 0 };
  readonly names = new Set<string>();
  readonly tags = new Set<string>();
  readonly sessions = new Set<string>();
  input = "";
  output = "";
  runs = 0;
  /** What has not been stored yet. */
  records: RunRecord[] = [];
  readonly packer = new Packer();
  /** The last prompt of each loop, by its first message. */
  readonly prompts = new Map<object | undefined, Loop>();
  /** True once a part was given up, so that no later part is stored without it. */
  lost = false;
  #row: number | undefined;

  constructor(project: string, startTime: number) {
    this.startTime = startTime;
    this.project = project;
  }

  /** Lets go of all that waits. */
  clear(): void {
    this.records = [];
    this.packer.uses.clear();
  }

  /** Writes what is new, inside a transaction. Call the result once that has been committed. */
  store(database: SqliteFile, storedContents: Set<string>): () => void {
    const row = this.#storeSummary(database);
    if (row !== undefined) {
      const uses = usesColumn(this.packer.uses.values());
      database.run("INSERT INTO segments VALUES (?, ?, ?)", row, uses, JSON.stringify(this.records));
      const ids = this.records.map((record) => record.id).filter(Boolean);
      if (ids.length > 0) database.run("INSERT INTO run_ids VALUES (?, ?)", row, JSON.stringify(ids));
      storeContents(database, this.packer.uses.values(), storedContents);
    }
    return () => {
      // A trace that was deleted while it ran stays deleted.
      this.lost = row === undefined;
      this.#row = row;
      this.clear();
    };
  }

  #storeSummary(database: SqliteFile): number | undefined {
    const {
      id,
      name,
      kind,
      end,
      status = end === undefined ? "running" : "done",
      timeToFirstToken,
      usage,
      cost,
    } = this.root;
    const texts = [this.input, this.output, this.root.error?.message];
    const [input, output, error] = texts.map((text) => text?.slice(0, SHOWN).toWellFormed());
    const words = [id, ...this.names, ...this.tags, ...this.sessions];
    const values = [
      status,
      end === undefined ? null : this.startTime + end,
      timeToFirstToken ?? null,
      wholeOrNull(usage?.inputTokens),
      wholeOrNull(usage?.outputTokens),
      cost ?? null,
      JSON.stringify([...this.sessions]),
      JSON.stringify([...this.tags]),
      folded([...words, ...texts.map((text) => text?.slice(0, SEARCHED))].join("\n")),
      JSON.stringify({ name, kind, input, output, error }),
    ];
    if (this.#row === undefined)
      return Number(database.run(INSERT, id ?? "", this.project, this.startTime, ...values).lastInsertRowid);
    return database.run(UPDATE, ...values, this.#row).changes ? this.#row : undefined;
  }
}

/** A server may report any number, and a column that refused it would hold up every other trace. */
const wholeOrNull = (count: number | undefined) => (Number.isSafeInteger(count) ? (count ?? null) : null);
