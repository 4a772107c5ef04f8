import { setTimeout as delay } from "node:timers/promises";
import {
  checkCount,
  HawserError,
  isRecord,
  type JsonSchema,
  messageOf,
  preview,
  type Schema,
  type Tool,
  tool,
} from "@hawser/core";
import {
  Client,
  type Tool as McpTool,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { version } from "./version.ts";
import { resultText } from "./result.ts";
import { redactor } from "./secrets.ts";

/** A server that is started as a process. Of your environment it is given only `PATH`, `HOME` and the like. */
export interface McpCommand {
  command: string;
  args?: readonly string[];
  env?: Readonly<Record<string, string>>;
  cwd?: string;
}

/** A server that is reached by Streamable HTTP. */
export interface McpAddress {
  url: string | URL;
  /** Sent with every request, such as `Authorization`. */
  headers?: Readonly<Record<string, string>>;
}

/** Options of `connectMcp`. */
export interface McpOptions {
  /** Put before each tool's name, to keep two servers' tools apart. */
  prefix?: string;
  /** Which tools need approval. The default is all that the server does not mark as read-only. */
  needsApproval?: boolean | ((tool: { name: string; readOnly: boolean }) => boolean);
  /** The limit on connecting and on each call, in milliseconds. The default is two minutes. */
  timeout?: number;
  /** Stops the connecting. */
  signal?: AbortSignal;
}

/** An open connection. A server's process lives until `close`. */
export interface McpConnection extends AsyncDisposable {
  /** The server's tools, as they were when it connected. */
  readonly tools: Tool<Record<string, unknown>, string>[];
  /** What the server says about using it, if anything. */
  readonly instructions: string | undefined;
  /** The SDK's client, for resources and prompts. */
  readonly client: Client;
  close(): Promise<void>;
}

const LONGEST_TIMER = 2 ** 31 - 1;
const LONGEST_REPLY = 10 * 2 ** 20;
const LOG_KEPT = 1_000;

/** The server checks a call against its own schema, and its complaint goes to the model. */
const ANY_OBJECT: Schema<Record<string, unknown>> = {
  "~standard": {
    version: 1,
    vendor: "hawser",
    validate: (value) =>
      isRecord(value) ? { value } : { issues: [{ message: `expected an object, got ${preview(value)}` }] },
  },
};

/** The SDK caps a message on stdio, but not over HTTP. A GET is the stream that stays open, and is left alone. */
async function cappedFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.body || init?.method !== "POST") return response;
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > LONGEST_REPLY) throw new Error(`it sent more than ${LONGEST_REPLY} bytes`);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), response);
}

/** A transport, and how to word its failures: with the end of the server's log, and without secrets. */
function open(server: McpCommand | McpAddress) {
  let log = "";
  const redact =
    "url" in server
      ? redactor(server.headers ?? {}, [String(server.url)])
      : redactor(server.env ?? {}, server.args ?? []);
  const explain = (label: string) => (what: string, error: unknown) => {
    const cause = isRecord(error) && error.cause ? ` (${messageOf(error.cause)})` : "";
    const status = error instanceof SdkHttpError ? ` (HTTP ${error.status})` : "";
    const lastWords =
      log.trim() && /closed|not connected/i.test(messageOf(error)) ? `\nIts log ends: ${log.trim()}` : "";
    const reason = redact(messageOf(error) + cause).slice(0, LOG_KEPT) + redact(lastWords);
    return new HawserError("mcp_failed", `The MCP server ${label} ${what}${status}: ${reason}`);
  };
  if ("url" in server) {
    const url = URL.parse(String(server.url));
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new HawserError(
        "invalid_option",
        "An MCP server's url must be http:// or https://, with no password.",
      );
    }
    const transport = new StreamableHTTPClientTransport(url, {
      requestInit: { headers: server.headers },
      fetch: cappedFetch,
    });
    return { transport, redact, failure: explain(`at ${url.origin}`) };
  }
  const { command, args = [], env, cwd } = server;
  const transport = new StdioClientTransport({ command, args: [...args], env, cwd, stderr: "pipe" });
  transport.stderr?.on("data", (chunk) => (log = (log + String(chunk)).slice(-LOG_KEPT)));
  return { transport, redact, failure: explain(preview(command)) };
}

/** Connects to an MCP server, and gives its tools as Hawser's. */
export async function connectMcp(
  server: McpCommand | McpAddress,
  options: McpOptions = {},
): Promise<McpConnection> {
  const { prefix = "", needsApproval = ({ readOnly }) => !readOnly, signal } = options;
  const timeout = Math.min(checkCount("timeout", options.timeout ?? 120_000), LONGEST_TIMER);
  const { transport, failure, redact } = open(server);
  const client = new Client({ name: "hawser", version }, { versionNegotiation: { mode: "auto" } });

  function toTool({ name, title, description = title ?? name, inputSchema, annotations }: McpTool) {
    const readOnly = annotations?.readOnlyHint === true;
    // It came as JSON.
    const { $schema: _, ...jsonSchema } = inputSchema as JsonSchema;
    return tool({
      name: prefix + name,
      description,
      schema: ANY_OBJECT,
      jsonSchema: { properties: {}, ...jsonSchema },
      idempotent: readOnly || annotations?.idempotentHint === true,
      needsApproval: typeof needsApproval === "function" ? needsApproval({ name, readOnly }) : needsApproval,
      async run(input, context) {
        const result = await client
          .callTool({ name, arguments: input }, { signal: context.signal, timeout })
          .catch((error) => {
            context.signal.throwIfAborted();
            throw failure(`failed to run ${name}`, error);
          });
        return resultText(result, redact);
      },
    });
  }

  async function close(): Promise<void> {
    if (transport instanceof StreamableHTTPClientTransport) {
      // A courtesy, which a server that has gone or hangs cannot be allowed to delay.
      const ended = transport.terminateSession().catch(() => {});
      await Promise.race([ended, delay(1_000, undefined, { ref: false })]);
    }
    await client.close();
    await transport.close();
  }

  try {
    await client.connect(transport, { signal, timeout });
    const listed = client.getServerCapabilities()?.tools
      ? await client.listTools(undefined, { signal, timeout })
      : undefined;
    // Such a tool can only be started as a task, which an agent's loop has no place for.
    const tools = (listed?.tools ?? [])
      .filter(({ execution }) => execution?.taskSupport !== "required")
      .map(toTool);
    return { tools, client, instructions: client.getInstructions(), close, [Symbol.asyncDispose]: close };
  } catch (error) {
    await close();
    signal?.throwIfAborted();
    throw failure("could not be reached", error);
  }
}
