import { docstoreTools, InMemoryDocstore } from "@hawser/agents";
import { isToolName, loadTools, TOOL_NAMES } from "@hawser/community";
import { type ChatModel, type Document, type Tool } from "@hawser/core";
import type { McpAddress, McpCommand, McpConnection } from "@hawser/mcp";
import { type Flags, listFlag, UsageError } from "./flags.ts";

const SANDBOXES = new Map([
  ["javascript", "javascriptTool"],
  ["python", "pythonTool"],
] as const);
const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;

const servers: McpConnection[] = [];

async function named(name: string, model: ChatModel): Promise<Tool[]> {
  if (isToolName(name)) return loadTools([name], { model });
  const maker = [...SANDBOXES].find(([language]) => language === name)?.[1];
  if (maker) return [(await import("@hawser/sandbox"))[maker]()];
  throw new UsageError(
    `Unknown tool "${name}". Use some of: ${[...TOOL_NAMES, ...SANDBOXES.keys()].join(", ")}.`,
  );
}

/** A URL, or a command with quotes and leading `NAME=value` words as in a shell. No shell runs it. */
function toServer(text: string, isOnlyAddress: boolean): McpCommand | McpAddress {
  if (/^https?:\/\//.test(text)) {
    const token = process.env.HAWSER_MCP_TOKEN;
    if (token && !isOnlyAddress)
      throw new UsageError("HAWSER_MCP_TOKEN is for one server, but --mcp names several URLs.");
    return { url: text, headers: token ? { authorization: `Bearer ${token}` } : undefined };
  }
  const words = (text.match(WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  const [command, ...args] = words.slice(start);
  if (start < 0 || !command || text.replace(WORD, "").trim() !== "") {
    throw new UsageError('--mcp takes a URL, or a command whose quotes are closed, such as "npx -y SERVER".');
  }
  const env = Object.fromEntries(words.slice(0, start).map((word) => word.split(/=(.*)/s, 2)));
  return { command, args, env };
}

/** Adds each server's tools to `tools`. A name that is taken gets the server's number before it. */
async function addServers(tools: Tool[], texts: string[], signal: AbortSignal): Promise<void> {
  const isOnlyAddress = texts.filter((text) => /^https?:\/\//.test(text)).length === 1;
  for (const [index, server] of texts.map((text) => toServer(text, isOnlyAddress)).entries()) {
    const { connectMcp } = await import("@hawser/mcp");
    const connection = await connectMcp(server, { signal });
    servers.push(connection);
    if (connection.tools.length === 0) throw new Error(`MCP server ${index + 1} offers no tools.`);
    for (const tool of connection.tools) {
      const isTaken = tools.some(({ name }) => name === tool.name);
      tools.push(isTaken ? tool.as({ name: `mcp${index + 1}_${tool.name}` }) : tool);
    }
  }
}

/** Closes the servers that `--mcp` opened. */
export async function closeServers(): Promise<void> {
  await Promise.allSettled(servers.splice(0).map((server) => server.close()));
}

/** One page for each file, titled by its name. Where names clash, the titles are the paths. */
async function pagesOf(docs: string, flags: Flags, signal: AbortSignal): Promise<Document[]> {
  const { loaderFor } = await import("./documents/folder.ts");
  const texts = new Map<string, string>();
  for await (const { pageContent, metadata } of loaderFor(docs, flags)) {
    signal.throwIfAborted();
    const source = String(metadata.source);
    texts.set(source, texts.has(source) ? `${texts.get(source)}\n${pageContent}` : pageContent);
  }
  if (texts.size === 0) throw new Error(`No text could be read in ${docs}.`);
  const nameOf = (source: string) => source.replace(/^.*\/|\.\w+$/g, "");
  const alike = Map.groupBy(texts.keys(), (source) => nameOf(source).toLowerCase());
  return Array.from(texts, ([source, pageContent]) => {
    const title = alike.get(nameOf(source).toLowerCase())?.length === 1 ? nameOf(source) : source;
    return { pageContent, metadata: { title } };
  });
}

async function docstoreFor(flags: Flags, signal: AbortSignal): Promise<Tool[]> {
  const { docs, tools, mcp } = flags;
  if (mcp || (tools !== undefined && (docs !== undefined || tools !== "wikipedia"))) {
    throw new UsageError("react-docstore reads Wikipedia, or else --docs. Leave out --tools and --mcp.");
  }
  if (docs !== undefined) return docstoreTools(new InMemoryDocstore(await pagesOf(docs, flags, signal)));
  const { WikipediaDocstore } = await import("@hawser/community/wikipedia");
  return docstoreTools(new WikipediaDocstore());
}

/** The tools of `--tools`, `--docs` and `--mcp`, as `--agent` needs them. `signal` stops their loading. */
export async function toolsFor(model: ChatModel, flags: Flags, signal: AbortSignal): Promise<Tool[]> {
  const { agent, docs, mcp } = flags;
  if (agent === "react-docstore") return docstoreFor(flags, signal);
  const isSelfAsk = agent === "self-ask-with-search";
  const search = docs === undefined && !mcp ? "duckduckgo" : "none";
  const names = new Set(listFlag(flags.tools ?? (isSelfAsk ? search : "calculator")));
  const wanted = [...names].filter((name) => name !== "" && name !== "none");
  const tools = (await Promise.all(wanted.map((name) => named(name, model)))).flat();
  if (docs !== undefined) {
    const { documentsTool } = await import("./documents/questions.ts");
    tools.push(await documentsTool(docs, model, flags, signal));
  }
  if (mcp) await addServers(tools, mcp, signal);
  if (!isSelfAsk) return tools;
  if (tools.length === 1) return tools.map((tool) => tool.as({ name: "Intermediate Answer" }));
  throw new UsageError(`${agent} takes one search tool, such as --tools searxng, but has ${tools.length}.`);
}

/** With `--docs` and no `--tools`, `--mcp` or `--agent`, answers come straight from the documents, with no agent. */
export function docsAlone(flags: Flags): string | undefined {
  return (flags.tools ?? flags.mcp ?? flags.agent) === undefined ? flags.docs : undefined;
}

/** A function that answers from the documents, if they are all that the flags ask for. */
export async function documentsAlone(model: ChatModel, flags: Flags, signal: AbortSignal) {
  const docs = docsAlone(flags);
  if (docs === undefined) return undefined;
  return (await import("./documents/questions.ts")).answererFor(docs, model, flags, signal);
}
