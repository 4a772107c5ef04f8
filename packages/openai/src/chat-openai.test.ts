import { describe, expect, test } from "@jest/globals";
import { textOf, toJsonSchema, toolCallsOf } from "@hawser/core";
import * as fc from "fast-check";
import { z } from "zod";
import { delta, refuses, says } from "../test/scripted.ts";
import { json, serve, sse } from "../test/server.ts";
import { ChatOpenAI } from "./index.ts";

async function modelOn(replies, options = {}) {
  const server = await serve(replies);
  const model = new ChatOpenAI({ model: "m", baseURL: server.baseURL, maxRetries: 0, ...options });
  return { model, bodies: () => server.requests.map(({ body }) => body), server };
}
const replyTo = async (response, options) => (await modelOn([response], options)).model.invoke("Hi");
const calling = (...fragments) =>
  sse([...fragments.map((call) => delta({ tool_calls: [call] })), delta({}, "tool_calls")]);
const format = (schema) => ({
  messages: "Hi",
  responseFormat: { name: "reply", schema: toJsonSchema(schema) },
});

describe("a chat request", () => {
  test("holds only what was set, asks for usage, and has one system message", async () => {
    const { model, bodies } = await modelOn([says("ok")]);
    await model.invoke([["system", "A"], ["system", "B"], "Hi"]);
    const messages = [
      { role: "system", content: "A\n\nB" },
      { role: "user", content: "Hi" },
    ];
    expect(bodies()).toEqual([
      { model: "m", stream: true, stream_options: { include_usage: true }, messages },
    ]);
  });

  test("takes a service's own name, fields and format", async () => {
    const editBody = ({ tools, ...body }) => ({ ...body, functions: tools.map((tool) => tool.function) });
    const message = { function_call: { name: "f", arguments: { a: 1 } } };
    const reply = json({ choices: [{ message, finish_reason: "function_call" }] });
    const { model, bodies } = await modelOn([reply], { provider: "giga", extraBody: { seed: 1 }, editBody });
    const tools = [{ name: "f", description: "", parameters: { type: "object" } }];
    expect(toolCallsOf(await model.invoke({ messages: "Hi", tools }))).toMatchObject([
      { name: "f", input: { a: 1 } },
    ]);
    expect(bodies()[0]).toMatchObject({ seed: 1, functions: tools });
    expect(model.name).toBe("giga:m");
  });

  test("gives reasoning and signatures back to the host that sent them, and to no other", async () => {
    const extra_content = { google: { thought_signature: "sig" } };
    const detail = (more) => ({ reasoning_details: [{ type: "reasoning.text", index: 0, ...more }] });
    const { model, bodies, server } = await modelOn([
      sse([
        delta({ reasoning_content: "Hm", ...detail({ text: "H" }) }),
        delta(detail({ text: "m", signature: "s" })),
        delta({ tool_calls: [{ id: "a", function: { name: "f" }, extra_content }] }, "tool_calls"),
      ]),
    ]);
    const history = ["Hi", JSON.parse(JSON.stringify(await model.invoke("Hi")))];
    await model.invoke(history);
    await new ChatOpenAI({ baseURL: "http://other.test/v1", fetch: server.fetch }).invoke(history);
    expect(bodies()[1].messages[1]).toMatchObject({
      reasoning_content: "Hm",
      ...detail({ text: "Hm", signature: "s" }),
      tool_calls: [{ extra_content }],
    });
    expect(JSON.stringify(bodies()[2])).not.toMatch(/Hm|sig/);
  });

  test("is a plain prompt, or a transcript, for a completions model", async () => {
    const { model, bodies } = await modelOn([json({ choices: [{ text: "ok" }] })], { api: "completions" });
    await model.invoke("Once upon");
    await model.invoke([["system", "Be brief."], "Hi"]);
    expect(bodies()).toMatchObject([
      { prompt: "Once upon", max_tokens: 512 },
      { prompt: "System: Be brief.\nHuman: Hi\nAI:", stop: ["\nHuman:"] },
    ]);
  });
});

describe("a server that refuses a parameter", () => {
  const request = { ...format(z.object({ a: z.string() })), stop: ["END"], maxTokens: 9 };

  test.each([
    ["stop", refuses("Unsupported parameter: 'stop' is not supported with this model.")],
    ["stop", refuses("This argument is not supported.", "stop")],
    ["stream_options", json({ detail: [{ type: "extra_forbidden", loc: ["body", "stream_options"] }] }, 422)],
    ["response_format", refuses("This response_format type is unavailable now")],
    ["response_format", json({ error: "This model does not support json_schema" }, 400)],
    ["max_tokens", refuses("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")],
  ])("is asked again without %s, and from then on", async (name, refusal) => {
    const { model, bodies } = await modelOn((body) => (name in body ? refusal : says("aENDb")));
    expect(textOf(await model.invoke(request))).toBe("a");
    await model.invoke(structuredClone(request));
    expect(bodies().map((body) => name in body)).toEqual([true, false, false]);
    expect(bodies()[2].max_tokens ?? bodies()[2].max_completion_tokens).toBe(9);
  });

  test("gets max_tokens if it refuses max_completion_tokens", async () => {
    const server = await serve([
      refuses("Unrecognized request argument supplied: max_completion_tokens"),
      says("ok"),
    ]);
    await new ChatOpenAI({ api: "chat", apiKey: "k", fetch: server.fetch, maxTokens: 9 }).invoke("Hi");
    expect(server.requests.map(({ body }) => [body.max_completion_tokens, body.max_tokens])).toEqual([
      [9, undefined],
      [undefined, 9],
    ]);
  });

  test("is still sent other schemas after it refused one", async () => {
    const { model, bodies } = await modelOn([
      refuses("Invalid schema for response_format: x is not permitted."),
      says("{}"),
    ]);
    await model.invoke(request);
    await model.invoke(format(z.object({ b: z.string() })));
    expect(bodies().map((body) => "response_format" in body)).toEqual([true, false, true]);
  });

  test("is not asked again about a value, and a guess that did not help is forgotten", async () => {
    const { model, bodies } = await modelOn([
      refuses("max_tokens is too large: 9."),
      refuses("Unknown model full-stop."),
      refuses("Unknown model full-stop."),
      says("ok"),
    ]);
    await expect(model.invoke(request)).rejects.toThrow("too large");
    await expect(model.invoke(request)).rejects.toThrow("Unknown model");
    await model.invoke(request);
    expect(bodies().map((body) => "stop" in body)).toEqual([true, true, false, true]);
  });
});

describe("a response format", () => {
  const sent = async (schema) => {
    const { model, bodies } = await modelOn([says("{}")]);
    await model.invoke(format(schema));
    return bodies()[0].response_format.json_schema;
  };
  const step = (name) => z.object({ action: z.literal(name), count: z.int().min(1) });

  test("is strict, with every object closed, when that changes nothing", async () => {
    const closed = (name) => ({
      type: "object",
      properties: { action: { type: "string", const: name }, count: { type: "integer", minimum: 1 } },
      required: ["action", "count"],
      additionalProperties: false,
    });
    const { strict, schema } = await sent(
      z.object({ next: z.discriminatedUnion("action", [step("a"), step("b")]) }),
    );
    expect(strict).toBe(true);
    expect(schema).toMatchObject({
      additionalProperties: false,
      properties: { next: { anyOf: [closed("a"), closed("b")] } },
    });
  });

  test.each([
    ["an optional field", z.string().optional()],
    ["a record", z.record(z.string(), z.number())],
    ["a tuple", z.tuple([z.string()])],
    ["any value", z.unknown()],
    ["an open object", z.looseObject({})],
  ])("is sent as it is, and not strict, with %s", async (_, field) => {
    const schema = z.object({ list: z.array(z.object({ field })) });
    expect(await sent(schema)).toEqual({ name: "reply", strict: false, schema: toJsonSchema(schema) });
  });
});

describe("a chat reply", () => {
  const fn = (name, text) => ({ function: { name, arguments: text } });

  test.each([
    ["two calls with no id or index", [fn("f", '{"a":1}'), fn("f", '{"a":2}')], [{ a: 1 }, { a: 2 }]],
    [
      "two calls with one id",
      [
        { index: 0, id: "x", ...fn("f", '{"a":1}') },
        { index: 1, id: "x", ...fn("f", "") },
      ],
      [{ a: 1 }, {}],
    ],
    [
      "a name in every piece",
      [
        { index: 0, id: "x", ...fn("f", '{"a":') },
        { index: 0, id: "x", ...fn("f", "{}}") },
      ],
      [{ a: {} }],
    ],
    [
      "pieces matched by id",
      [
        { id: "x", ...fn("f", '{"a"') },
        { id: "y", ...fn("f", "{}") },
        { id: "x", ...fn(null, ":1}") },
      ],
      [{ a: 1 }, {}],
    ],
  ])("is read with %s", async (_, fragments, inputs) => {
    const calls = toolCallsOf(await replyTo(calling(...fragments)));
    expect(calls.map((call) => call.invalid ?? call.input)).toEqual(inputs);
    expect(new Set(calls.map(({ id }) => id)).size).toBe(inputs.length);
  });

  test.each([
    ["[DONE] with no finish reason", sse([delta({ content: "a" }), "[DONE]"]), "cut_stream"],
    ["an event that is not JSON", sse([delta({ content: "a" }), "{oops", delta({}, "stop")]), "cut_stream"],
    ["cut JSON", json('{"choices":[{"message":{"content":"a'), "cut_stream"],
    ["finish_reason abort", sse([delta({ content: "a" }, "abort"), "[DONE]"]), "server"],
    ["no choices", json({ choices: [] }), "server"],
    ["a web page", { type: "text/html", body: "<p>Log in</p>" }, "server"],
  ])("is an error with %s", async (_, response, code) => {
    await expect(replyTo(response)).rejects.toMatchObject({ code });
  });

  test("is no answer if it says that it chose a tool and holds no call", async () => {
    const { model } = await modelOn(Array(2).fill(sse([delta({ content: "Let me look." }, "tool_calls")])));
    const request = {
      messages: "Hi",
      tools: [{ name: "f", description: "", parameters: { type: "object" } }],
    };
    await expect(model.invoke(request)).rejects.toMatchObject({ code: "cut_stream" });
    expect((await model.invoke({ ...request, toolChoice: "required" })).finishReason).toBe("stop");
  });

  test("is the same however its bytes are split, and never whole if they are cut", async () => {
    const bytes = Buffer.from(
      sse([delta({ content: "é世" }), delta({ content: "🌍" }), delta({}, "stop")]).body,
    );
    const read = (pieces) => {
      const fetch = async () =>
        new Response(ReadableStream.from(pieces), { headers: { "content-type": "text/event-stream" } });
      return new ChatOpenAI({ baseURL: "http://model.test", fetch, maxRetries: 0 }).invoke("Hi");
    };
    const property = fc.asyncProperty(fc.array(fc.nat(bytes.length - 3), { minLength: 1 }), async (cuts) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b)];
      const pieces = edges.map((start, index) => bytes.subarray(start, edges[index + 1]));
      expect(textOf(await read(pieces))).toBe("é世🌍");
      await expect(read(pieces.slice(0, -1))).rejects.toMatchObject({ code: "cut_stream" });
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("ends at [DONE], though the server holds the response open", async () => {
    const { model, server } = await modelOn([{ ...says("ok"), hold: true }]);
    expect(textOf(await model.invoke("Hi"))).toBe("ok");
    await server.requests[0].closed;
  });

  test("is not timed out while comments keep coming", async () => {
    const trickle = async (_body, _request, response) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (let count = 0; count < 30; count++) {
        response.write(": waiting\n\n");
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      response.end(says("ok").body);
    };
    expect(textOf(await (await modelOn(trickle, { idleTimeout: 1_000 })).model.invoke("Hi"))).toBe("ok");
  });

  test("leaves its connection fit to be used again", async () => {
    const { model, server } = await modelOn([says("ok")]);
    for (let count = 0; count < 6; count++) await model.invoke("Hi");
    expect(new Set(server.requests.map(({ socket }) => socket)).size).toBeLessThanOrEqual(2);
  });
});

describe("the Responses API", () => {
  const api = "responses";
  const message = { type: "message", phase: "commentary", content: [{ type: "output_text", text: "ok" }] };
  const thought = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" };
  const done = (...output) => json({ status: "completed", output });

  test("is OpenAI's default, stores nothing, and is sent no stop", async () => {
    const server = await serve([done(message)]);
    const reply = await new ChatOpenAI({ apiKey: "k", fetch: server.fetch, stop: ["k"] }).invoke("Hi");
    expect(textOf(reply)).toBe("o");
    expect(server.requests[0]).toMatchObject({
      url: "/v1/responses",
      headers: { "x-meant-for": "api.openai.com" },
    });
    expect(server.requests[0].body).toEqual({
      model: "gpt-6-luna",
      input: [{ role: "user", content: "Hi" }],
      store: false,
      stream: true,
      include: ["reasoning.encrypted_content"],
    });
  });

  test("gets reasoning and phases back, and goes on without reasoning that it cannot decrypt", async () => {
    const refusal = refuses("The encrypted content could not be verified.");
    const { model, bodies } = await modelOn([done(thought, message), refusal, done(message)], { api });
    await model.invoke(["Hi", await model.invoke("Hi"), "More"]);
    const said = { type: "message", role: "assistant", content: "ok", phase: "commentary" };
    expect(bodies()[1].input.slice(1, -1)).toEqual([thought, said]);
    expect(bodies()[2].input.slice(1, -1)).toEqual([said]);
  });

  test.each([
    ["length", { status: "incomplete", incomplete_details: { reason: "max_output_tokens" } }],
    ["content-filter", { status: "incomplete", incomplete_details: { reason: "content_filter" } }],
    [
      "refusal",
      { status: "completed", output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] },
    ],
    [
      "length",
      {
        status: "completed",
        output: [{ type: "function_call", name: "f", arguments: "", status: "incomplete" }],
      },
    ],
  ])("reports %s", async (reason, response) => {
    expect(
      (await replyTo(sse([{ type: `response.${response.status}`, response }]), { api })).finishReason,
    ).toBe(reason);
  });

  test.each([
    ["cut_stream", ["[DONE]"]],
    ["server", [{ type: "response.failed", response: { error: { code: "server_error", message: "Oops" } } }]],
    ["rate_limit", [{ type: "error", code: "rate_limit_exceeded", message: "Slow down" }]],
  ])("fails with %s", async (code, ending) => {
    const events = [{ type: "response.output_item.done", item: message }, ...ending];
    await expect(replyTo(sse(events), { api })).rejects.toMatchObject({ code });
  });
});
