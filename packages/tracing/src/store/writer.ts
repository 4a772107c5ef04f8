import { isHawserError, messageOf } from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import type { Trace } from "./trace.ts";

/** The longest that a record waits to be written, in milliseconds. */
const INTERVAL = 1_000;
/** A program is quiet if this many milliseconds have passed since it was last idle. */
const QUIET = 250;
/** This many waiting records are written at once, for a program that never lets a timer run. */
const BATCH = 5_000;
/** This many are kept while the store cannot be written. */
const MOST_WAITING = 100_000;

const atExit = new Set<() => void>();
let isHooked = false;

/** Where a writer's traces come from. */
export interface Source {
  /** Records all that has been heard. */
  catchUp(): void;
  /** Whether every run has ended. */
  isIdle(): boolean;
  /** Ends the open runs, as the process exits. */
  abandon(): void;
}

/** Writes traces in batches. It reports a store that fails, and never throws. */
export class Writer {
  readonly #database: SqliteFile;
  readonly #waiting = new Set<Trace>();
  readonly #source: Source;
  #records = 0;
  #timer: NodeJS.Timeout | undefined;
  #lastIdle = 0;
  #warned = false;

  constructor(database: SqliteFile, source: Source) {
    this.#database = database;
    this.#source = source;
  }

  /** Notes that `trace` has a new record. */
  changed(trace: Trace): void {
    if (trace.lost) trace.clear();
    else this.#waiting.add(trace);
  }

  /** Notes that a record will be due. */
  heard(): void {
    this.#records++;
    if (!this.#timer) this.#schedule();
  }

  /** Notes that a run has ended. In a quiet program, a trace is stored before its run resolves. */
  ended(time: number): void {
    this.heard();
    const isIdle = this.#source.isIdle();
    const isQuiet = isIdle && time - this.#lastIdle > QUIET;
    if (isIdle) this.#lastIdle = time;
    if (isQuiet || (this.#records >= BATCH && !this.#warned) || this.#records >= MOST_WAITING)
      this.#attempt();
  }

  /** Stores all that waits. It gives false, after a warning, if the store cannot take it. */
  async flush(): Promise<boolean> {
    try {
      await this.#database.use(() => this.#write());
      return true;
    } catch (error) {
      this.warn(error);
      return false;
    }
  }

  #schedule(): void {
    if (!isHooked) process.on("exit", () => atExit.forEach((finish) => finish()));
    isHooked = true;
    atExit.add(this.#finish);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#attempt();
      if (this.#waiting.size > 0) this.#schedule();
    }, INTERVAL).unref();
  }

  readonly #finish = (): void => {
    this.#source.abandon();
    try {
      this.#database.useBlocking(() => this.#write());
    } catch (error) {
      this.warn(error);
    }
  };

  #attempt(): void {
    try {
      this.#write();
    } catch (error) {
      const isFull = this.#records >= MOST_WAITING;
      if (isFull || !isHawserError(error, "store_busy")) this.warn(error);
      if (!isFull) return;
      for (const trace of this.#waiting) trace.lost = true;
      this.#waiting.clear();
      this.#records = 0;
    }
  }

  #write(): void {
    this.#source.catchUp();
    if (this.#waiting.size === 0) return void (this.#records = 0);
    const database = this.#database;
    const contents = new Set<string>();
    const commits = database.writeNow(() =>
      Array.from(this.#waiting, (trace) => trace.store(database, contents)),
    );
    for (const commit of commits) commit();
    this.#waiting.clear();
    this.#records = 0;
    this.#warned = false;
    if (!this.#source.isIdle()) return;
    atExit.delete(this.#finish);
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Reports a failure, once until a write succeeds. */
  warn(error: unknown): void {
    if (!this.#warned) console.warn(`hawser: runs are not being traced. ${messageOf(error)}`);
    this.#warned = true;
  }
}
