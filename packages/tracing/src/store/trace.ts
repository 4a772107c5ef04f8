import type { RunKind, Usage } from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import type { Loop } from "../capture/prompt.ts";
import type { RunStatus } from "../run.ts";
import { Packer, storeContents, usesColumn } from "./contents.ts";
import type { StoredRecord } from "./record.ts";

/** What a list shows of an outermost run. */
export interface Summary {
  id: string;
  name: string;
  kind: RunKind;
  status: RunStatus;
  input: string;
  output: string;
  error: string | undefined;
  /** Milliseconds after the start. */
  end: number | undefined;
  timeToFirstToken: number | undefined;
  usage: Usage | undefined;
  cost: number | undefined;
}

const SHOWN = 240;
const SEARCHED = 2_000;
const COLUMNS =
  "status, end_time, first_token, input_tokens, output_tokens, cost, sessions, tags, search, summary";
const INSERT = `INSERT INTO traces (id, project, start_time, ${COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;
const SEGMENT = "INSERT INTO segments VALUES (NULL, ?, ?, ?)";
const IDS = "INSERT INTO run_ids VALUES (?, ?, ?)";
const UPDATE = `UPDATE traces SET (${COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE trace = ?`;

/** The form in which texts are searched. */
export const folded = (text: string): string => text.normalize().toLowerCase();

/** Adds to the items of a JSON list that has no brackets yet. */
function withItems(json: string, items: unknown[]): string {
  if (items.length === 0) return json;
  return (json && `${json},`) + JSON.stringify(items).slice(1, -1);
}

/** One tree of runs that is being recorded. */
export class Trace {
  readonly project: string;
  readonly startTime: number;
  summary: Summary | undefined;
  readonly names = new Set<string>();
  tags: Set<string> | undefined;
  sessions: Set<string> | undefined;
  runs = 0;
  readonly packer = new Packer();
  /** The last prompt of each loop, by its first message. */
  readonly loops = new Map<unknown, Loop>();
  /** True once a part was given up, so that no later part is stored without it. */
  lost = false;
  #row: number | undefined;
  /** What has not been stored yet: the newest records and ids, and the JSON of those before. */
  #records: StoredRecord[] = [];
  #ids: string[] = [];
  #sealed = "";
  #sealedIds = "";

  constructor(project: string, startTime: number) {
    this.startTime = startTime;
    this.project = project;
  }

  /** `id` is given with the start of a run. Gives true if the record is the first since `seal`. */
  add(record: StoredRecord, id: string | undefined): boolean {
    if (id !== undefined) this.#ids.push(id);
    return this.#records.push(record) === 1;
  }

  /** Turns the records into text, which costs the garbage collector next to nothing to keep. */
  seal(): void {
    this.#sealed = withItems(this.#sealed, this.#records);
    this.#sealedIds = withItems(this.#sealedIds, this.#ids);
    this.#records = [];
    this.#ids = [];
  }

  /** Lets go of all that waits. */
  clear(): void {
    this.#sealed = this.#sealedIds = "";
    this.packer.uses.clear();
  }

  /** Writes what is new, inside a transaction. Call the result once that has been committed. */
  store(database: SqliteFile, storedContents: Set<string>): () => void {
    const row = this.#storeSummary(database);
    if (row !== undefined) {
      const uses = usesColumn(this.packer.uses.values());
      const segment = database.run(SEGMENT, row, uses, `[${this.#sealed}]`).lastInsertRowid;
      if (this.#sealedIds) database.run(IDS, segment, row, `[${this.#sealedIds}]`);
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
    if (this.lost || !this.summary) return undefined;
    const { id, name, kind, status, end, timeToFirstToken, usage, cost } = this.summary;
    const texts = [this.summary.input, this.summary.output, this.summary.error];
    const [input, output, error] = texts.map((text) => text?.slice(0, SHOWN).toWellFormed());
    const [tags, sessions] = [[...(this.tags ?? [])], [...(this.sessions ?? [])]];
    const words = [id, ...this.names, ...tags, ...sessions];
    const values = [
      status,
      end === undefined ? null : this.startTime + end,
      timeToFirstToken ?? null,
      wholeOrNull(usage?.inputTokens),
      wholeOrNull(usage?.outputTokens),
      cost ?? null,
      JSON.stringify(sessions),
      JSON.stringify(tags),
      folded([...words, ...texts.map((text) => text?.slice(0, SEARCHED))].join("\n")),
      JSON.stringify({ name, kind, input, output, error }),
    ];
    if (this.#row === undefined)
      return Number(database.run(INSERT, id, this.project, this.startTime, ...values).lastInsertRowid);
    return database.run(UPDATE, ...values, this.#row).changes ? this.#row : undefined;
  }
}

/** A server may report any number, and a column that refused it would hold up every other trace. */
const wholeOrNull = (count: number | undefined) => (Number.isSafeInteger(count) ? (count ?? null) : null);
