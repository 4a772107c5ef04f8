/** The name of a log. Both parts are compared exactly. Like a value, they must pass `checkStorable`. */
export interface LogName {
  space: string;
  key: string;
}

/** Which entries of a log to read. */
export interface LogRange {
  /** The first position. A negative one counts from the end, as in `slice`. The default is 0. */
  from?: number;
  /** The most entries. The default is all. */
  limit?: number;
}

/** One entry of a log. Positions start at 0 and have no gaps. */
export interface LogEntry {
  position: number;
  value: string;
}

/**
 * Append-only logs and leases. Histories, summaries, facts and agent runs are all built on these, so
 * this is the whole of what a database has to provide. Each method is atomic across processes.
 */
export interface LogStore {
  /** Whether what it holds outlives the process. */
  readonly persistent: boolean;
  /**
   * Durably adds `value`, and gives its position. With `at`, it does so only if that is the next
   * position, and otherwise changes nothing and gives undefined.
   */
  append(log: LogName, value: string, at?: number): Promise<number | undefined>;
  /** Entries in order. The cost depends on how many are read, not on the length of the log. */
  read(log: LogName, range?: LogRange): Promise<LogEntry[]>;
  /** The keys of the logs in `space`, in any order. With `prefix`, only those that start with it. */
  keys(space: string, prefix?: string): Promise<string[]>;
  /** Erases a log. One that does not exist is no error. */
  remove(log: LogName): Promise<void>;
  /**
   * Gives the lease on `log` to `owner` for `ttl` milliseconds, if it is free, has expired or is already
   * theirs. Either way, gives who holds it now. A lease does not stop other methods.
   */
  lease(log: LogName, owner: string, ttl: number): Promise<string>;
  /** Frees the lease on `log`, if `owner` holds it. */
  release(log: LogName, owner: string): Promise<void>;
}
