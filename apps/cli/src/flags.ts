/** Every flag of every command. `value` names the argument in the help. */
export const FLAGS = {
  model: {
    type: "string",
    short: "m",
    value: "PROVIDER:ID",
    help: "openai, anthropic, hf, local, ollama or another, and optionally a model id",
  },
  "base-url": {
    type: "string",
    value: "URL",
    help: "a compatible server, such as http://localhost:11434/v1",
  },
  tools: {
    type: "string",
    value: "A,B",
    help: 'tools such as wikipedia,duckduckgo,files, or "none" (default: calculator)',
  },
  mcp: {
    type: "string",
    multiple: true,
    value: "COMMAND|URL",
    help: "an MCP server whose tools the agent gets; may be repeated",
  },
  agent: { type: "string", value: "TYPE", help: "the kind of agent (default: tool-calling)" },
  instructions: { type: "string", value: "TEXT", help: "the system message" },
  "max-iterations": { type: "string", value: "N", help: "the most model calls for one answer (default: 15)" },
  session: { type: "string", short: "s", value: "ID", help: "the conversation to remember and continue" },
  docs: {
    type: "string",
    short: "d",
    value: "PATH",
    help: "a folder or file of documents, indexed as needed",
  },
  embeddings: {
    type: "string",
    value: "PROVIDER:ID",
    help: 'local (default), openai or hf, or "none" for keywords alone',
  },
  top: { type: "string", short: "k", value: "N", help: "how many passages to retrieve (default: 4)" },
  encoding: {
    type: "string",
    value: "NAME",
    help: "the encoding of text files that are not UTF-8, such as windows-1252",
  },
  decimal: {
    type: "string",
    value: "MARK",
    help: 'the decimal mark in tables that leave it open: "." or ","',
  },
  "date-order": {
    type: "string",
    value: "ORDER",
    help: "for dates in tables such as 01/02/2024: dmy, mdy or ymd",
  },
  "header-row": {
    type: "string",
    value: "N",
    help: "the line or row of a table's header, or 0 if it has none",
  },
  "skip-rows": {
    type: "string",
    value: "N,N",
    help: "lines or rows of a table to leave out, such as a total",
  },
  "text-columns": { type: "string", value: "A,B", help: "columns of a table to keep as they were written" },
  strategy: { type: "string", value: "NAME", help: "map-reduce (default), refine or stuff" },
  port: { type: "string", value: "N", help: "the port to listen on, or 0 for any free one" },
  host: { type: "string", value: "ADDRESS", help: "the address to listen on (default: 127.0.0.1)" },
  target: {
    type: "string",
    value: "FILE",
    help: "a module whose default export is evaluated, in place of the agent",
  },
  evaluators: {
    type: "string",
    value: "A,B",
    help: "exact_match, contains (default), f1, json, similarity, judge, trajectory",
  },
  min: {
    type: "string",
    multiple: true,
    value: "[NAME=]SCORE",
    help: "the least mean that passes; may be repeated",
  },
  baseline: {
    type: "string",
    value: "EXPERIMENT",
    help: "a name, an id or a .json file; a lower mean does not pass",
  },
  tolerance: {
    type: "string",
    value: "SCORE",
    help: "how far a mean may fall below the baseline (default: 0)",
  },
  name: { type: "string", value: "NAME", help: "what to call the experiment, or the imported dataset" },
  input: { type: "string", value: "COLUMN", help: "the column of inputs; A,B makes an object of several" },
  expected: { type: "string", value: "COLUMN", help: "the column of expected answers" },
  repetitions: { type: "string", value: "N", help: "how many times each example is run (default: 1)" },
  concurrency: { type: "string", value: "N", help: "how many examples run at once (default: 4)" },
  judge: { type: "string", value: "PROVIDER:ID", help: "the model that judges (default: --model)" },
  criteria: {
    type: "string",
    value: "TEXT",
    help: "what the judge looks for (default: agrees with the expected)",
  },
  trace: { type: "boolean", help: 'keep each run for "hawser studio", as HAWSER_TRACE=1 does' },
  verbose: { type: "boolean", short: "v", help: "print each prompt, reply and tool call, on stderr" },
  json: { type: "boolean", help: "print the result as JSON" },
} as const;

/** The name of a flag. */
export type FlagName = keyof typeof FLAGS;

/** The flags that were given. */
export type Flags = {
  [Name in FlagName]?: (typeof FLAGS)[Name] extends { multiple: true }
    ? string[]
    : (typeof FLAGS)[Name]["type"] extends "string"
      ? string
      : boolean;
};

/** What a command is run with. */
export interface Invocation {
  flags: Flags;
  /** The arguments that are not flags. */
  words: string[];
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
}

/** A mistake in how the command was called. It exits with 2. */
export class UsageError extends Error {}

/** The value of a flag that takes a whole number of 1 or more. */
export function countFlag(name: FlagName, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new UsageError(`--${name} takes a whole number of 1 or more, not "${value}".`);
}

/** The items of a flag whose value has commas between them. */
export function listFlag(value: string | undefined): string[] | undefined {
  return value?.split(",").map((item) => item.trim());
}
