import type { FlagName, Invocation } from "./flags.ts";

/** A command. Its code is loaded only when it is run, so that `--help` starts at once. */
export interface Command {
  usage: string;
  summary: string;
  flags: readonly FlagName[];
  load(): Promise<{ run(invocation: Invocation): Promise<void> }>;
}

const MODEL_FLAGS = ["model", "base-url", "verbose", "trace"] as const;
const DOCS_FLAGS = ["docs", "embeddings", "top", "encoding"] as const;
const AGENT_FLAGS = [
  ...MODEL_FLAGS,
  "tools",
  "mcp",
  "agent",
  "instructions",
  "max-iterations",
  "session",
  ...DOCS_FLAGS,
  "decimal",
  "date-order",
  "header-row",
  "skip-rows",
  "text-columns",
] as const;

/** For a command that takes `--mcp`: the servers are closed however it ends. */
const closingServers = (command: Awaited<ReturnType<Command["load"]>>) => ({
  run: (invocation: Invocation) =>
    command.run(invocation).finally(async () => (await import("./tools.ts")).closeServers()),
});

/** Every command, by name. */
export const COMMANDS: Record<string, Command> = {
  ask: {
    usage: "ask QUESTION",
    summary: "Answer one question. With no QUESTION, read it from standard input.",
    flags: [...AGENT_FLAGS, "json"],
    load: () => import("./commands/ask.ts").then(closingServers),
  },
  chat: {
    usage: "chat",
    summary: "Talk with an agent that remembers the conversation.",
    flags: AGENT_FLAGS,
    load: () => import("./commands/chat.ts").then(closingServers),
  },
  search: {
    usage: "search QUERY --docs PATH",
    summary: "Print the passages of your documents that best match. It needs no chat model.",
    flags: [...DOCS_FLAGS, "base-url", "json"],
    load: () => import("./commands/search.ts"),
  },
  summarize: {
    usage: "summarize PATH",
    summary: "Summarise files or folders of any size. With no PATH, read standard input.",
    flags: [...MODEL_FLAGS, "strategy", "instructions", "encoding", "json"],
    load: () => import("./commands/summarize.ts"),
  },
  serve: {
    usage: "serve FILE",
    summary: "Serve the agent, workflow or chain that FILE exports, by default on port 3000.",
    flags: ["port", "host", "verbose", "trace"],
    load: () => import("./commands/serve.ts"),
  },
  eval: {
    usage: "eval (DATA | compare A B | import FILE | list)",
    summary: "Score an agent on a file or dataset of examples, and exit with 1 if it falls short.",
    flags: [
      ...(["target", "evaluators", "min", "baseline", "tolerance", "name", "input", "expected"] as const),
      ...(["repetitions", "concurrency", "judge", "criteria", "json"] as const),
      ...AGENT_FLAGS.filter((flag) => flag !== "session" && flag !== "trace"),
    ],
    load: () => import("./commands/eval.ts").then(closingServers),
  },
  studio: {
    usage: "studio [FILE]",
    summary: "Serve a page of your traces, datasets and experiments, on this machine alone.",
    flags: ["port"],
    load: () => import("./commands/studio.ts"),
  },
  sessions: {
    usage: "sessions [list | export ID | delete ID]",
    summary: "List, export or delete stored conversations.",
    flags: ["json"],
    load: () => import("./commands/sessions.ts"),
  },
};
