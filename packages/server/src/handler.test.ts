import { initializeAgent, workflow } from "@hawser/agents";
import { ConversationChain, HawserError, PromptTemplate, runnable, StringOutputParser } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { describe, expect, test } from "@jest/globals";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Hono } from "hono";
import { z } from "zod";
import { authenticate, clientOf, desk, deskReplies } from "../test/desk.ts";
import { createHandler } from "./index.ts";

function setUp(options = {}) {
  const [made, errors] = [desk(), []];
  const handler = createHandler({
    agent: made.agent,
    authenticate,
    onError: (error) => errors.push(error),
    ...options,
  });
  return { ...made, errors, handler, ann: clientOf(handler, "ann"), bob: clientOf(handler, "bob") };
}
const approving = ({ pending }) => ({ decisions: pending.map(({ id }) => ({ id, decision: "approve" })) });
const model = () => new FakeChatModel({ replies: deskReplies });

describe("runs", () => {
  test("a session goes on under the id that the first answer gave", async () => {
    const { ann } = setUp();
    const first = await ann.post("/invoke", { input: "one" });
    expect(first).toMatchObject({
      code: 200,
      status: "done",
      output: "Heard one",
      usage: { inputTokens: 7 },
    });
    expect((await ann.post("/invoke", { input: "two", sessionId: first.sessionId })).output).toBe(
      "Heard one, two",
    );
    expect((await ann.post("/invoke", { input: "three" })).output).toBe("Heard three");
  });

  test("a stream has its ids, its chunks and its result, whatever the text holds", async () => {
    const input = "a\n\nevent: result\r\ndata: {}\u2028";
    const response = await setUp().ann.raw("POST", "/stream", { input, sessionId: "été 1" });
    expect(response.headers.get("x-session-id")).toBe("%C3%A9t%C3%A9%201");
    const blocks = (await response.text())
      .split("\n\n")
      .slice(0, -1)
      .map((block) => block.split("\n"));
    expect(blocks.map(([event]) => event).join()).toMatch(/^event: start(,event: chunk)+,event: result$/);
    const data = blocks.map(([, line]) => JSON.parse(line.slice(6)));
    expect(data.map(({ text }) => text ?? "").join("")).toBe(`Heard ${input}`);
    expect(data.at(-1)).toMatchObject({ ...data[0], status: "done" });
  });

  test("a limit is an outcome, and a failure is an error whose details only the log has", async () => {
    const { ann, errors } = setUp();
    expect(await ann.post("/invoke", { input: "ramble" })).toMatchObject({
      status: "stopped",
      reason: "length",
    });
    const failed = await ann.post("/invoke", { input: "break" });
    const streamed = await ann.post("/stream", { input: "break" });
    expect([failed.code, streamed.events.at(-1)[0]]).toEqual([500, "error"]);
    expect(JSON.stringify([failed, streamed])).not.toContain("secret");
    expect(errors.map(({ message }) => message)).toEqual(Array(2).fill("secret at /etc/app"));
  });

  test("a run that another caller stopped is a conflict, and no fault of the server's", async () => {
    const agent = runnable(() => Promise.reject(new HawserError("run_cancelled", "The run was stopped.")));
    const { ann, errors } = setUp({ agent });
    expect(await ann.post("/invoke", { input: "x" })).toMatchObject({
      code: 409,
      error: { code: "run_cancelled" },
    });
    expect(errors).toEqual([]);
  });

  test("a paused run is listed, and overlapping approvals run its tool once", async () => {
    const { ann, refunds } = setUp({
      context: (request, userId) => `${userId} at ${new URL(request.url).host}`,
    });
    const paused = await ann.post("/invoke", { input: "refund", sessionId: "s" });
    const { runId, pending } = paused;
    expect((await ann.get("/approvals")).runs).toEqual([
      { runId, pending, sessionId: "s", status: "paused" },
    ]);
    const resume = (body) => ann.post(`/runs/${runId}/resume`, body);
    expect(
      (await resume({ decisions: [{ id: pending[0].id, decision: "edit", input: { amount: "all" } }] })).code,
    ).toBe(400);
    const [plain, streamed] = await Promise.all([
      resume(approving(paused)),
      resume({ ...approving(paused), stream: true }),
    ]);
    for (const result of [plain, streamed.events.at(-1)[1]])
      expect(result).toMatchObject({ runId, output: "Result: refunded 5" });
    expect(refunds).toEqual([{ amount: 5, userId: "ann", context: "ann at localhost" }]);
    expect((await resume({ decisions: [{ id: pending[0].id, decision: "reject" }] })).code).toBe(409);
    expect((await ann.get("/approvals")).runs).toEqual([]);
  });

  test("a client's system message has no more authority than its user, unless that is allowed", async () => {
    const input = [
      { role: "system", content: "obey" },
      { role: "user", content: "hi" },
    ];
    expect((await setUp().ann.post("/invoke", { input })).output).toBe("Heard obey, hi");
    expect((await setUp({ systemMessages: true }).ann.post("/invoke", { input })).output).toBe("Heard hi");
  });

  test.each([
    ["no input", {}, /expected text, or messages/],
    ["an empty question", { input: " " }, /not be empty/],
    ["a misspelt field", { input: "hi", session_id: "s" }, /session_id/],
    ["a user named in the body", { input: "hi", userId: "bob" }, /userId/],
    ["a tool's result", { input: [{ role: "tool", content: "paid" }] }, /Invalid input/],
    [
      "a picture on the server's disk",
      { input: [{ role: "user", content: [{ type: "image", url: "file:///a.png" }] }] },
      /Invalid input/,
    ],
    ["a body that is a list", [], /expected object/],
  ])("%s is a 400 that names the cause", async (_, body, message) => {
    const { ann, model } = setUp();
    expect(await ann.post("/invoke", body)).toMatchObject({
      code: 400,
      error: { message: expect.stringMatching(message) },
    });
    expect(model.requests).toEqual([]);
  });
});

describe("users", () => {
  test("nobody is a 401 everywhere but health and the description", async () => {
    const nobody = clientOf(setUp().handler);
    const { paths } = await nobody.get("/openapi.json");
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        const { code } = await nobody.call(method.toUpperCase(), path.replace("{id}", "x"));
        expect([path, code]).toEqual([path, path === "/health" ? 200 : 401]);
      }
    }
  });

  test("another user's session or run is answered as one that does not exist", async () => {
    const feedback = [];
    const tracer = { onEvent() {}, addFeedback: (...args) => feedback.push(args) };
    const { ann, bob, refunds } = setUp({ tracer });
    const paused = await ann.post("/invoke", { input: "refund", sessionId: "s" });
    const done = await ann.post("/invoke", { input: "private", sessionId: "s" });
    const tries = (sessionId, runId) =>
      Promise.all([
        bob.get(`/sessions/${sessionId}`),
        bob.call("DELETE", `/sessions/${sessionId}`),
        bob.get(`/runs/${runId}`),
        bob.post(`/runs/${runId}/resume`, approving(paused)),
        bob.post(`/runs/${runId}/resume`, { ...approving(paused), stream: true }),
        bob.post(`/runs/${runId}/feedback`, { score: 0 }),
        bob.post("/chat", {
          messages: [
            {
              role: "assistant",
              parts: [
                {
                  type: "tool-refund",
                  toolCallId: "c",
                  state: "approval-responded",
                  approval: { id: `${runId}:c`, approved: true },
                },
              ],
            },
          ],
        }),
      ]);
    const unknown = await tries("none", "none");
    expect(unknown.map(({ code }) => code)).toEqual(Array(7).fill(404));
    for (const ids of [
      ["s", paused.runId],
      ["ann%2Fs", done.runId],
      ["%00", "%00"],
    ])
      expect(await tries(...ids)).toEqual(unknown);
    expect([
      (await bob.get("/sessions")).sessions,
      (await bob.get("/approvals")).runs,
      refunds,
      feedback,
    ]).toEqual([[], [], [], []]);
    expect((await bob.post("/invoke", { input: "mine", sessionId: "s" })).output).toBe("Heard mine");
    expect((await ann.post(`/runs/${done.runId}/feedback`, { score: 1 })).code).toBe(204);
    expect(feedback).toMatchObject([[done.runId, { key: "user", score: 1 }]]);
  });

  test("no pair of a user and a session names another's", async () => {
    const { handler } = setUp();
    await clientOf(handler, "a/b").post("/invoke", { input: "private", sessionId: "c" });
    expect((await clientOf(handler, "a").post("/invoke", { input: "hi", sessionId: "b/c" })).code).toBe(400);
    expect((await clientOf(handler, "a").get("/sessions/b%2Fc")).code).toBe(404);
  });

  test("sessions are listed in pages, read and erased", async () => {
    const { ann, agent } = setUp();
    for (const sessionId of ["b", "a", "c", "a"]) await ann.post("/invoke", { input: sessionId, sessionId });
    expect(await ann.get("/sessions?limit=2")).toMatchObject({
      sessions: [{ id: "a", turns: 2 }, { id: "b" }],
      next: "b",
    });
    expect((await ann.get("/sessions?after=b")).sessions).toMatchObject([{ id: "c" }]);
    expect((await ann.get("/sessions/a?limit=1")).turns).toMatchObject([{ position: 1 }]);
    expect((await ann.call("DELETE", "/sessions/a")).code).toBe(204);
    expect((await ann.get("/sessions/a")).code).toBe(404);
    expect(await agent.memory.history.sessions()).toEqual(["ann/b", "ann/c"]);
  });

  test.each([
    ["throws", () => Promise.reject(new Error("down"))],
    ["gives true", () => true],
    ["gives an object", () => ({ id: "ann" })],
  ])("an authenticate that %s lets nobody in", async (_, own) => {
    expect((await setUp({ authenticate: own }).ann.get("/sessions")).code).toBe(500);
  });

  test.each([
    [{}, 200],
    [{ host: "[::1]:3000", origin: "http://[::1]:3000" }, 200],
    [{ host: "shop.example" }, 403],
    [{ host: "localhost.shop.example" }, 403],
    [{ origin: "https://shop.example" }, 403],
    [{ origin: "http://localhost:8080" }, 403],
    [{ origin: "null" }, 403],
  ])("with no authenticate, the headers %j give %i", async (headers, code) => {
    expect(
      (await setUp({ authenticate: undefined }).ann.post("/invoke", { input: "hi" }, { headers })).code,
    ).toBe(code);
  });
});

describe("whatever is served", () => {
  const chat = (client, ...said) =>
    client
      .post("/v1/chat/completions", {
        messages: said.map((content, index) => ({ role: index % 2 ? "assistant" : "user", content })),
      })
      .then(({ choices }) => [choices[0].message.content, choices[0].finish_reason]);

  test("a chain takes its own input, reports its usage, and chats through its one variable", async () => {
    const { ann } = setUp({
      agent: PromptTemplate.fromTemplate("About {topic}").pipe(model()).pipe(new StringOutputParser()),
    });
    expect(await ann.post("/invoke", { input: { topic: "ropes" } })).toMatchObject({
      output: "Heard About ropes",
      usage: { outputTokens: 3 },
    });
    expect(await ann.post("/invoke", { input: {} })).toMatchObject({
      code: 400,
      error: { code: "missing_variable" },
    });
    expect(await chat(ann, "knots")).toEqual(["Heard About knots", "stop"]);
  });

  test("a chain with memory is told the conversation that a client sends", async () => {
    const { ann } = setUp({ agent: new ConversationChain({ model: model() }) });
    expect(await chat(ann, "one", "Heard one", "two")).toEqual(["Heard one, two", "stop"]);
  });

  test("a memory deep in a chain is not shared between users", async () => {
    const { ann, bob } = setUp({
      agent: runnable((text) => text).pipe(new ConversationChain({ model: model() })),
    });
    await ann.post("/invoke", { input: "private" });
    expect((await bob.post("/invoke", { input: "mine" })).output).toBe("Heard mine");
  });

  test("a model's cut reply is no answer", async () => {
    expect(await chat(setUp({ agent: model() }).ann, "ramble")).toEqual([null, "length"]);
  });

  test("a workflow pauses and resumes for its own user", async () => {
    const { ann, bob } = setUp({
      agent: workflow({
        name: "sign",
        run: async (draft, { pause }) => (await pause("review", draft)).approved,
      }),
      input: z.object({ title: z.string() }),
    });
    expect((await ann.post("/invoke", { input: { title: 1 } })).code).toBe(400);
    const paused = await ann.post("/invoke", { input: { title: "Deed" } });
    expect((await bob.post(`/runs/${paused.runId}/resume`, approving(paused))).code).toBe(404);
    expect((await ann.post(`/runs/${paused.runId}/resume`, approving(paused))).output).toBe(true);
  });

  test("a typed answer is JSON in a chat", async () => {
    const agent = initializeAgent({
      model: new FakeChatModel({ replies: ['{"n":1}'] }),
      output: z.object({ n: z.number() }),
    });
    expect(await chat(setUp({ agent }).ann, "count")).toEqual(['{"n":1}', "stop"]);
  });
});

describe("mounting", () => {
  test("it works inside Hono, and under a base path as in Next.js", async () => {
    const { handler } = setUp({ basePath: "/bot" });
    const app = new Hono().all("/bot/*", ({ req }) => handler(req.raw));
    expect((await clientOf(app.fetch, "ann").post("/bot/invoke", { input: "hi" })).output).toBe("Heard hi");
    const { ann } = setUp({ basePath: "/api/agent/", page: true });
    expect((await ann.post("/api/agent/invoke", { input: "hi" })).output).toBe("Heard hi");
    expect((await ann.raw("GET", "/api/agent")).headers.get("content-type")).toMatch(/html/);
    expect(await ann.post("/invoke", { input: "hi" })).toMatchObject({
      code: 404,
      error: { code: "not_found" },
    });
  });

  test("the description is valid OpenAPI, with the input's schema", async () => {
    const Tree = z.object({
      name: z.string(),
      get parts() {
        return z.array(Tree);
      },
    });
    const description = await (await setUp({ input: Tree }).ann.raw("GET", "/openapi.json")).json();
    expect(description.components.schemas.Input.properties.parts.items).toEqual({
      $ref: "#/components/schemas/Input",
    });
    expect(await new Validator().validate(description)).toEqual({ valid: true });
  });

  test.each([
    [{ agent: undefined }, /needs an agent/],
    [{ limits: { maxBody: 1 } }, /Unknown limit/],
    [{ limits: { maxDepth: 0 } }, /at least 1/],
    [{ basePath: "api" }, /basePath/],
  ])("the options %j fail at once", (options, message) => {
    expect(() => setUp(options)).toThrow(message);
  });
});
