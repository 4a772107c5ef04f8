import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { connectMcp } from "./index.ts";

const EVERYTHING = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);
const fixture = (name) => fileURLToPath(new URL(`../test/${name}`, import.meta.url));
const command = process.execPath;

const SERVERS = {
  stdio: async () => ({ server: { command, args: [EVERYTHING, "stdio"], env: { GIVEN: "on purpose" } } }),
  async http() {
    const child = spawn(command, ["--import", fixture("loopback.mjs"), EVERYTHING, "streamableHttp"], {
      env: { GIVEN: "on purpose" },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const [port] = await once(child, "message");
    return { server: { url: `http://127.0.0.1:${port}/mcp` }, child };
  },
};

describe.each(Object.keys(SERVERS))("the reference server over %s", (kind) => {
  let connection, child;
  const named = (name) => connection.tools.find((tool) => tool.name === name);
  beforeAll(async () => {
    process.env.PRIVATE_SETTING = "not for servers";
    const started = await SERVERS[kind]();
    child = started.child;
    connection = await connectMcp(started.server);
  });
  afterAll(async () => {
    await connection?.close();
    child?.kill();
  });

  test("runs a tool, and passes on the server's complaint about a bad input", async () => {
    expect(await named("get-sum").invoke({ a: 2, b: 40 })).toContain("42");
    await expect(named("get-sum").invoke({ a: "two" })).rejects.toThrow(/invalid/i);
  });

  test("gives structured results as text, and names what is not text", async () => {
    expect(JSON.parse(await named("get-structured-content").invoke({ location: "Chicago" }))).toHaveProperty(
      "temperature",
    );
    expect(await named("get-tiny-image").invoke({})).toContain("[image/png, which cannot be shown here]");
    expect(await named("get-resource-links").invoke({ count: 1 })).toMatch(/\[Resource ".+": \w+:/);
  });

  test("follows the server's marks on what only reads", () => {
    expect(named("echo")).toMatchObject({ mayNeedApproval: false, idempotent: true });
    expect(named("toggle-simulated-logging")).toMatchObject({ mayNeedApproval: true });
  });

  test("gives the server only the variables that it was meant to have", async () => {
    const variables = JSON.parse(await named("get-env").invoke({}));
    expect([variables.GIVEN, variables.PRIVATE_SETTING]).toEqual(["on purpose", undefined]);
  });

  test("stops a call on abort, and can be used again", async () => {
    const signal = AbortSignal.timeout(100);
    const call = named("trigger-long-running-operation").invoke({ duration: 1, steps: 1 }, { signal });
    await expect(call).rejects.toMatchObject({ name: "TimeoutError" });
    expect(await named("echo").invoke({ message: "still here" })).toContain("still here");
  });
});

describe("our own server over stdio", () => {
  const connect = () => connectMcp({ command, args: [fixture("stdio-server.mjs")] });

  test("has ended once close returns", async () => {
    const connection = await connect();
    const pid = Number(await connection.tools[0].invoke({ input: "" }));
    expect(process.kill(pid, 0)).toBe(true);
    await connection.close();
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  });

  test("shows the end of its log when it dies", async () => {
    const connection = await connect();
    await expect(connection.tools[1].invoke({ input: "" })).rejects.toThrow(
      /failed to run crash.*out of rope/s,
    );
    await connection.close();
  });
});

test("says why a server did not start", async () => {
  await expect(connectMcp({ command: fixture("no-such-program") })).rejects.toThrow("ENOENT");
  const args = ["-e", "console.error('Set ROPE_KEY'); process.exit(1)"];
  await expect(connectMcp({ command, args })).rejects.toThrow("Set ROPE_KEY");
});

test("removes a database's password from a server's log, and leaves what is no secret", async () => {
  const env = { DATABASE_URL: "postgres://ada:postgres@db/shop", GIT_AUTHOR_NAME: "Ada Lovelace" };
  const args = ["-e", "console.error(process.env.DATABASE_URL, process.env.GIT_AUTHOR_NAME)"];
  await expect(connectMcp({ command, args, env })).rejects.toThrow(
    "postgres://ada:[secret]@db/shop Ada Lovelace",
  );
});
