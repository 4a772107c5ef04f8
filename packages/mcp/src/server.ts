import {
  HawserError,
  type MaybePromise,
  messageOf,
  preview,
  type RunOptions,
  runnable,
  type Tool,
} from "@hawser/core";
import {
  createMcpHandler as createSdkHandler,
  localhostAllowedOrigins,
  originValidationResponse,
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "./version.ts";

/** What is served. */
export interface McpServerOptions extends Pick<RunOptions, "callbacks" | "context"> {
  tools: readonly Tool[];
  /** The default is `hawser`. */
  name?: string;
  instructions?: string;
  /** The names of the tools that change nothing. A client may run those without asking its user. */
  readOnly?: readonly string[];
  /** Decides the calls that need approval. It is required if any tool can need it. */
  approve?: (call: { tool: string; input: unknown; userId: string | undefined }) => MaybePromise<boolean>;
}

/** Options of `createMcpHandler`. */
export interface McpHandlerOptions extends McpServerOptions {
  /** Gives the caller's user id, or undefined to refuse the request. */
  authenticate: (request: Request) => MaybePromise<string | undefined>;
  /** The hosts whose web pages may call, such as `app.example.com`. The default is this machine's own names. */
  allowedOrigins?: readonly string[];
}

const invalid = (problem: string) => new HawserError("invalid_option", problem);

const plain = (_key: string, value: unknown) =>
  typeof value === "bigint"
    ? String(value)
    : value instanceof Map || value instanceof Set
      ? [...value]
      : value;

/** Checks the options, and gives a function that makes a server for one connection or request. */
function serverFactory(options: McpServerOptions): (userId?: string) => Server {
  const { name = "hawser", instructions, readOnly = [], approve, callbacks, context } = options;
  const tools = new Map<string, Tool>();
  for (const tool of options.tools) {
    // MCP's rule for names.
    const served = tool.name.replace(/[^\w.-]/g, "_").slice(0, 128);
    if (tools.has(served))
      throw invalid(`Two tools would be served as "${served}". Rename one with tool.as({ name }).`);
    if (tool.mayNeedApproval && !approve) {
      throw invalid(
        `The tool "${tool.name}" needs approval. Give approve, or serve tool.as({ needsApproval: false }).`,
      );
    }
    tools.set(served, tool);
  }
  const unknown = readOnly.find((one) => !options.tools.some((tool) => tool.name === one));
  if (unknown !== undefined)
    throw invalid(`readOnly names ${preview(unknown)}, which is not among the tools.`);
  const listed = Array.from(tools, ([served, tool]) => ({
    name: served,
    description: tool.description,
    inputSchema: { ...tool.parameters, type: "object" as const },
    annotations: { readOnlyHint: readOnly.includes(tool.name), idempotentHint: tool.idempotent },
  }));

  const call = (tool: Tool, input: unknown, runOptions: RunOptions) =>
    runnable(async (_: unknown, run) => {
      const allowed =
        !(await tool.needsApproval(input, run)) ||
        (await approve?.({ tool: tool.name, input, userId: run.userId }));
      if (allowed !== true) throw new Error("The call was not approved, and has not run.");
      // A tool checks its own input.
      const output = await tool.invoke(input as never, run);
      return typeof output === "string" ? output : (JSON.stringify(output, plain) ?? "Done.");
    }).invoke(input, runOptions);

  return (userId) => {
    const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler("tools/list", () => ({ tools: listed }));
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq: { signal } }) => {
      const tool = tools.get(params.name);
      if (!tool)
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool ${preview(params.name)}.`);
      try {
        const text = await call(tool, params.arguments ?? {}, { signal, userId, callbacks, context });
        return { content: [{ type: "text", text }] };
      } catch (error) {
        return { content: [{ type: "text", text: messageOf(error) }], isError: true };
      }
    });
    return server;
  };
}

/** Serves tools on standard input and output, until the client leaves. Print nothing else to standard output. */
export function serveMcpStdio(options: McpServerOptions): { close(): Promise<void> } {
  const create = serverFactory(options);
  return serveStdio(() => create());
}

/** Serves tools over Streamable HTTP, as a function from a request to a response. It keeps no sessions. */
export function createMcpHandler(options: McpHandlerOptions): (request: Request) => Promise<Response> {
  const { authenticate, allowedOrigins = localhostAllowedOrigins() } = options;
  if (typeof authenticate !== "function") {
    throw invalid('An MCP handler needs authenticate. To let anyone in, give authenticate: () => "anyone".');
  }
  const address = allowedOrigins.find((host) => /^https?:\/\/|:\d+$/i.test(host));
  if (address !== undefined)
    throw invalid(`allowedOrigins takes host names, with no scheme or port, but has ${preview(address)}.`);
  const create = serverFactory(options);
  const handler = createSdkHandler(({ authInfo }) => create(authInfo?.clientId));
  return async (request) => {
    const foreign = originValidationResponse(request, [...allowedOrigins]);
    if (foreign) return foreign;
    const userId = await authenticate(request);
    if (!userId)
      return new Response("Unauthorized", { status: 401, headers: { "www-authenticate": "Bearer" } });
    return handler.fetch(request, { authInfo: { clientId: userId, token: "", scopes: [] } });
  };
}
