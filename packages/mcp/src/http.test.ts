import { afterEach, expect, test } from "@jest/globals";
import { tool } from "@hawser/core";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { z } from "zod";
import { listen } from "../test/http.ts";
import { connectMcp, createMcpHandler } from "./index.ts";

const headers = { authorization: "Bearer key-of-ada" };
const authenticate = (request) =>
  request.headers.get("authorization") === headers.authorization ? "ada" : undefined;
const shout = tool({
  name: "say loudly",
  description: "Shouts",
  run: (text, { userId }) => `${userId}: ${text.toUpperCase()}`,
});
const add = tool({
  name: "add",
  description: "Adds",
  schema: z.object({ a: z.number(), b: z.number() }),
  run: ({ a, b }) => ({ sum: BigInt(a + b) }),
});

const connections = [];
afterEach(() => Promise.all(connections.splice(0).map((connection) => connection.close())));

async function served(options, clientOptions) {
  const url = await listen(createMcpHandler({ authenticate, ...options }));
  connections.push(await connectMcp({ url, headers }, clientOptions));
  return connections.at(-1).tools;
}

test("serves tools with their schemas, as the user who called", async () => {
  const [loud, sum] = await served({ tools: [shout, add] }, { prefix: "far_" });
  expect([loud.name, sum.name]).toEqual(["far_say_loudly", "far_add"]);
  expect(sum.parameters).toEqual(add.parameters);
  expect(await loud.invoke({ input: "ahoy" })).toBe("ada: AHOY");
  expect(await sum.invoke({ a: 2, b: 3 })).toBe('{"sum":"5"}');
  await expect(sum.invoke({ a: "two", b: 3 })).rejects.toThrow(/Invalid input for "add": a:/);
});

test("serves a client of the 2025 protocol", async () => {
  const url = new URL(await listen(createMcpHandler({ authenticate, tools: [add] })));
  const client = new Client({ name: "old", version: "1" }, { versionNegotiation: { mode: "legacy" } });
  connections.push(client);
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  expect((await client.callTool({ name: "add", arguments: { a: 1, b: 1 } })).content[0].text).toBe(
    '{"sum":"2"}',
  );
  await expect(client.callTool({ name: "nothing" })).rejects.toThrow('Unknown tool "nothing"');
});

test("asks approval for any tool that the server does not mark as read-only", async () => {
  const options = { tools: [shout, add], readOnly: ["add"] };
  const marks = (tools) => tools.map((one) => [one.mayNeedApproval, one.idempotent]);
  expect(marks(await served(options))).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(marks(await served(options, { needsApproval: true }))).toEqual([
    [true, false],
    [true, true],
  ]);
});

test("never runs a tool that needs approval without it", async () => {
  const sent = [];
  const send = tool({
    name: "send",
    description: "Sends",
    needsApproval: true,
    run: (text) => void sent.push(text),
  });
  expect(() => createMcpHandler({ authenticate, tools: [send] })).toThrow(/"send" needs approval/);
  const [remote] = await served({
    tools: [send],
    approve: ({ input, userId }) => userId === "ada" && input.input === "yes",
  });
  await expect(remote.invoke({ input: "no" })).rejects.toThrow("not approved");
  expect(await remote.invoke({ input: "yes" })).toBe("Done.");
  expect(sent).toEqual(["yes"]);
});

test("refuses a stranger, and a web page of another site", async () => {
  expect(() => createMcpHandler({ tools: [add] })).toThrow("needs authenticate");
  const url = await listen(createMcpHandler({ authenticate, tools: [add] }));
  await expect(connectMcp({ url })).rejects.toThrow("401");
  await expect(connectMcp({ url, headers: { ...headers, origin: "https://other.example" } })).rejects.toThrow(
    "403",
  );
});

test("an abort reaches the tool on the server", async () => {
  const controller = new AbortController();
  const stopped = Promise.withResolvers();
  const wait = tool({
    name: "wait",
    description: "Waits",
    run(_, { signal }) {
      signal.addEventListener("abort", () => stopped.resolve(true));
      controller.abort(new Error("enough"));
      return stopped.promise;
    },
  });
  const [remote] = await served({ tools: [wait] });
  await expect(remote.invoke({ input: "" }, { signal: controller.signal })).rejects.toThrow("enough");
  expect(await stopped.promise).toBe(true);
});

test("reports a rate limit with its status, and without the key", async () => {
  const url = await listen(
    (request) => new Response(`Slow down, ${request.headers.get("authorization")}`, { status: 429 }),
  );
  const { message } = await connectMcp({ url, headers }).catch((error) => error);
  expect(message).toContain("429");
  expect(message).not.toContain("key-of-ada");
});

test("keeps a key in the URL out of errors", async () => {
  const url = await listen((request) => new Response(`Cannot POST ${request.url}`, { status: 404 }));
  await expect(connectMcp({ url: `${url}?apiKey=key%2Fof-ada&v=123456` })).rejects.toThrow(
    "/mcp?apiKey=[secret]&v=123456",
  );
});

test("names a setting that cannot work", async () => {
  const url = await listen(createMcpHandler({ authenticate, tools: [add] }));
  await expect(connectMcp({ url, headers: { "x-key": undefined } })).rejects.toThrow('"x-key" must be text');
  await expect(connectMcp({ url }, { timeout: -1 })).rejects.toThrow("timeout must be");
  expect(() =>
    createMcpHandler({ authenticate, tools: [], allowedOrigins: ["https://app.example"] }),
  ).toThrow("host names");
});

test("says so when a tool gives nothing", async () => {
  const [remote] = await served({ tools: [tool({ name: "quiet", description: "", run: () => "" })] });
  expect(await remote.invoke({ input: "" })).toBe("The tool ran, and gave no result.");
});

test("refuses an oversized reply", async () => {
  const [remote] = await served({
    tools: [tool({ name: "big", description: "", run: () => "x".repeat(11_000_000) })],
  });
  await expect(remote.invoke({ input: "" })).rejects.toThrow(/more than \d+ bytes/);
});
