import type { FileFormat } from "@hawser/sqlite/file";

const SCHEMA = `
CREATE TABLE traces (
  trace INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL,
  project TEXT NOT NULL,
  status TEXT NOT NULL,
  start_time INTEGER NOT NULL,
  end_time INTEGER,
  first_token INTEGER,
  input_tokens INTEGER,
  output_tokens INTEGER,
  cost REAL,
  sessions TEXT NOT NULL,
  tags TEXT NOT NULL,
  search TEXT NOT NULL,
  summary TEXT NOT NULL
) STRICT;
CREATE INDEX traces_by_id ON traces (id);
CREATE INDEX traces_by_time ON traces (start_time);
CREATE INDEX traces_by_project ON traces (project, start_time);
CREATE INDEX traces_by_status ON traces (status, start_time) WHERE status != 'done';

CREATE TABLE segments (
  segment INTEGER PRIMARY KEY,
  trace INTEGER NOT NULL,
  uses TEXT NOT NULL,
  records TEXT NOT NULL
) STRICT;
CREATE INDEX segments_by_trace ON segments (trace);

CREATE TABLE run_ids (
  segment INTEGER PRIMARY KEY,
  trace INTEGER NOT NULL,
  ids TEXT NOT NULL
) STRICT;

CREATE TABLE contents (
  hash TEXT PRIMARY KEY,
  previous TEXT,
  uses TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;

CREATE TABLE feedback (
  id TEXT PRIMARY KEY,
  trace INTEGER NOT NULL,
  run_id TEXT NOT NULL,
  key TEXT NOT NULL,
  score REAL,
  comment TEXT,
  time INTEGER NOT NULL
) STRICT;
CREATE INDEX feedback_by_trace ON feedback (trace);

CREATE TABLE examples (
  dataset TEXT NOT NULL,
  id TEXT NOT NULL,
  time INTEGER NOT NULL,
  example TEXT NOT NULL,
  PRIMARY KEY (dataset, id)
) STRICT;

CREATE TABLE example_sessions (
  session TEXT NOT NULL,
  example TEXT NOT NULL,
  PRIMARY KEY (session, example)
) STRICT, WITHOUT ROWID;

CREATE TABLE experiments (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  time INTEGER NOT NULL,
  experiment TEXT NOT NULL
) STRICT;

CREATE TABLE results (
  experiment TEXT NOT NULL,
  position INTEGER NOT NULL,
  example TEXT NOT NULL,
  run_id TEXT NOT NULL,
  result TEXT NOT NULL,
  PRIMARY KEY (experiment, position)
) STRICT;
`;

/** The format that docs/tracing.md describes. */
export const FORMAT: FileFormat = {
  name: "trace store",
  applicationId: 0x48775472, // "HwTr"
  version: 1,
  schema: SCHEMA,
  // A run must not wait for the disk on account of its trace.
  pragmas: "PRAGMA page_size = 16384; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF",
};
