import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "@jest/globals";
import { initializeAgent } from "@hawser/agents";
import { FakeChatModel } from "@hawser/core/testing";
import { json, redirect, reply, serve } from "../../test/server.ts";
import { openApiTools } from "./index.ts";

const KEY = "k3y/with+signs";
const text = { type: "string" };
const pet = { $ref: "#/components/schemas/Pet" };
const PETS = {
  openapi: "3.0.3",
  info: { title: "Pets" },
  security: [{ key: [] }],
  paths: {
    "/pets/{id}": {
      parameters: [{ $ref: "#/components/parameters/id" }],
      get: {
        operationId: "getPet",
        parameters: [
          { name: "tag", in: "query", schema: { type: "array", items: text } },
          { name: "ids", in: "query", explode: false, schema: { type: "array" } },
          { name: "where", in: "query", style: "deepObject", schema: { type: "object" } },
          { name: "id", in: "header", schema: text },
          { name: "api_key", in: "query", required: true, schema: text },
        ],
      },
      delete: {},
    },
    "/pets": {
      post: {
        operationId: "addPet",
        requestBody: { required: true, content: { "application/json": { schema: pet } } },
      },
    },
  },
  components: {
    parameters: { id: { name: "id", in: "path", schema: text } },
    securitySchemes: { key: { type: "apiKey", in: "query", name: "api_key" } },
    schemas: {
      Pet: {
        type: "object",
        required: ["id", "name"],
        properties: {
          id: { readOnly: true },
          name: text,
          mother: pet,
          age: { type: "integer", minimum: 0, exclusiveMinimum: true, nullable: true },
        },
      },
    },
  },
};

async function pets(replies = [json({ ok: true })], options = {}) {
  const { url, requests } = await serve(replies);
  const [get, remove, add] = await openApiTools(PETS, {
    baseURL: `${url}/v1/`,
    credentials: KEY,
    maxRetries: 0,
    ...options,
  });
  return { get, remove, add, requests };
}
const only = (operation, more = {}) => ({ openapi: "3.1.0", paths: { "/a": { post: operation } }, ...more });

describe("calls", () => {
  test("put each argument in its place, as text", async () => {
    const { get, requests } = await pets();
    expect(
      await get.invoke({ id: "a/b?c", tag: ["x", "y&z"], ids: [1, 2], where: { age: 3 }, header_id: "h" }),
    ).toBe('{"ok":true}');
    expect(requests[0].url).toBe(
      "/v1/pets/a%2Fb%3Fc?tag=x&tag=y%26z&ids=1%2C2&where%5Bage%5D=3&api_key=k3y%2Fwith%2Bsigns",
    );
    expect(requests[0].headers.id).toBe("h");
  });

  test.each([
    { id: ".." },
    { id: "" },
    { id: "../admin" },
    { id: "1", header_id: "a\r\nb: c" },
    { id: "1", api_key: "mine" },
    {},
  ])("refuse %j", async (input) => {
    const { get, requests } = await pets();
    await expect(get.invoke(input)).rejects.toMatchObject({ code: "invalid_tool_input" });
    expect(requests).toEqual([]);
  });

  test("check a body against a schema that refers to itself", async () => {
    const { add, requests } = await pets([reply("text/plain", "", 204)]);
    const body = { name: "Rex", age: null, mother: { name: "Bo", age: 9 } };
    expect(await add.invoke({ body })).toContain("succeeded (204)");
    expect(requests[0]).toMatchObject({ method: "POST", body });
    await expect(add.invoke({ body: { name: "Rex", mother: { name: "Bo", age: 0 } } })).rejects.toThrow(
      "body.mother.age",
    );
  });

  async function call(operation, input, { method = "post", path = "/a", answer = json({}) } = {}) {
    const { url, requests } = await serve([answer]);
    const schemas = { Id: { type: "string", readOnly: true }, User: { type: "object" } };
    const document = {
      openapi: "3.0.3",
      paths: { [path]: { [method]: operation } },
      components: { schemas },
    };
    const [tool] = await openApiTools(document, { baseURL: url });
    return { result: await tool.invoke(input), request: requests[0] };
  }
  const taking = (schema) => ({ requestBody: { content: { "application/json": { schema } } } });
  const user = { $ref: "#/components/schemas/User" };

  test.each([
    [{ nullable: true, allOf: [user] }, null],
    [{ nullable: true, ...user }, null],
    [{ nullable: true, type: "string", enum: ["a"] }, null],
    [{ required: ["id"], properties: { id: { $ref: "#/components/schemas/Id" } } }, {}],
    [{ patternProperties: { "^x-": text }, additionalProperties: false }, { "x-a": "1" }],
    [
      {
        oneOf: [
          { ...text, format: "uuid" },
          { ...text, pattern: "^\\d+$" },
        ],
      },
      "12",
    ],
    [{ not: { pattern: "^admin" } }, "ada"],
  ])("send what %j allows", async (schema, value) => {
    const { request } = await call(taking({ properties: { value: schema } }), { body: { value } });
    expect(request.body).toEqual({ value });
  });

  test("ask for both a schema's oneOf and its anyOf", async () => {
    const [a, b, c, d] = ["a", "b", "c", "d"].map((name) => ({ required: [name] }));
    const operation = taking({ type: "object", oneOf: [a, b], anyOf: [c, d] });
    expect((await call(operation, { body: { a: 1, d: 1 } })).request.body).toEqual({ a: 1, d: 1 });
    for (const body of [{ a: 1 }, { d: 1 }])
      await expect(call(operation, { body })).rejects.toMatchObject({ code: "invalid_tool_input" });
  });

  test("send the body of a DELETE, and offer none for a GET", async () => {
    const body = { ids: ["é"] };
    expect((await call(taking({}), { body }, { method: "delete" })).request.body).toEqual(body);
    await expect(call(taking({}), { body }, { method: "get" })).rejects.toMatchObject({
      code: "invalid_tool_input",
    });
  });

  test("keep the query of a path with a fragment", async () => {
    const operation = { parameters: [{ name: "q", in: "query", schema: text }] };
    expect((await call(operation, { q: "x" }, { path: "/a#search" })).request.url).toBe("/a?q=x");
  });

  test.each([
    ["text/csv; charset=ISO-8859-1", "latin1", /^café$/],
    ["Application/JSON; charset=none", "utf8", /^café$/],
    ["application/x-ndjson", "utf8", /^café$/],
    ["application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "latin1", /cannot be shown/],
  ])("read a reply of %s", async (type, encoding, shown) => {
    expect((await call({}, {}, { answer: reply(type, Buffer.from("café", encoding)) })).result).toMatch(
      shown,
    );
  });

  test("that write wait for approval, and are not sent twice", async () => {
    const { get, remove, add, requests } = await pets([json({}, 502, { "retry-after": "0" })], {
      maxRetries: 2,
    });
    expect([get, remove, add].map((one) => [one.name, one.mayNeedApproval])).toEqual([
      ["getPet", false],
      ["delete_pets_id", true],
      ["addPet", true],
    ]);
    const model = new FakeChatModel({
      replies: [{ toolCalls: [{ name: remove.name, input: { id: "1" } }] }, "Unsure."],
    });
    const agent = initializeAgent({ model, tools: [remove] });
    const { runId, pending } = await agent.invoke("Delete pet 1");
    expect(requests).toEqual([]);
    const { steps } = await agent.resume(runId, [{ id: pending[0].id, decision: "approve" }]);
    expect([requests.length, JSON.stringify(steps)]).toEqual([
      1,
      expect.stringContaining("may have taken effect"),
    ]);
  });

  test("report a rate limit and an oversized reply", async () => {
    await expect((await pets([json({}, 429)])).get.invoke({ id: "1" })).rejects.toThrow(
      "Pets is limiting the rate",
    );
    await expect(
      (await pets([json("x".repeat(99))], { maxBytes: 50 })).get.invoke({ id: "1" }),
    ).rejects.toThrow("more than 50 bytes");
  });
});

describe("credentials", () => {
  test("are not in a tool's schema, result or error, and follow no redirect", async () => {
    const other = await serve([json({})]);
    const { get } = await pets(({ path, url, query }) =>
      path.endsWith("away") ? redirect(other.url) : json({ url, query }, path.endsWith("bad") ? 400 : 200),
    );
    const shown = [
      JSON.stringify(get.parameters),
      await get.invoke({ id: "1" }),
      await get.invoke({ id: "bad" }).catch(String),
    ];
    expect(shown.join()).not.toContain("k3y");
    expect(shown.map((one) => one.includes("[secret]"))).toEqual([false, true, true]);
    await expect(get.invoke({ id: "away" })).rejects.toThrow("not followed");
    expect(other.requests).toEqual([]);
  });

  test.each([
    [{ type: "http", scheme: "bearer" }, { authorization: "Bearer ada:pass" }],
    [{ type: "http", scheme: "basic" }, { authorization: `Basic ${btoa("ada:pass")}` }],
    [{ type: "apiKey", in: "header", name: "X-Key" }, { "x-key": "ada:pass" }],
    [{ type: "apiKey", in: "cookie", name: "sid" }, { cookie: "sid=ada:pass" }],
  ])("go where %j says", async (mine, headers) => {
    const { url, requests } = await serve([json({})]);
    const document = only(
      { security: [{ other: [] }, { mine: [] }] },
      { components: { securitySchemes: { mine, other: { type: "oauth2" } } } },
    );
    await (await openApiTools(document, { baseURL: url, credentials: { mine: "ada:pass" } }))[0].invoke({});
    expect(requests[0].headers).toMatchObject(headers);
  });

  test("may be typed with their scheme", async () => {
    const { url, requests } = await serve([json({})]);
    await (await openApiTools(only({}), { baseURL: url, credentials: `Bearer ${KEY}` }))[0].invoke({});
    expect(requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  });
});

describe("documents", () => {
  const yaml = (server) =>
    reply(
      "text/yaml",
      `openapi: 3.0.1\nservers:\n  - url: ${server}\npaths:\n  /todos:\n    get:\n      operationId: todos\n`,
    );
  const manifest = json({
    schema_version: "v1",
    auth: { type: "service_http", authorization_type: "bearer" },
    api: { type: "openapi", url: "/openapi.yaml" },
  });

  test("are found through a plugin's manifest, in YAML", async () => {
    const { url, requests } = await serve([manifest, yaml("/api"), json(["rope"])]);
    const [todos] = await openApiTools(`${url}/.well-known/ai-plugin.json`, { credentials: KEY });
    expect(await todos.invoke({})).toBe('["rope"]');
    expect(requests.map(({ path, headers }) => [path, headers.authorization])).toEqual([
      ["/.well-known/ai-plugin.json", undefined],
      ["/openapi.yaml", undefined],
      ["/api/todos", `Bearer ${KEY}`],
    ]);
  });

  test("from elsewhere cannot point at a private server", async () => {
    const inside = await serve([json({})]);
    const [todos] = await openApiTools((await serve([yaml(inside.url)])).url);
    await expect(todos.invoke({})).rejects.toMatchObject({ code: "blocked_address" });
    expect(inside.requests).toEqual([]);
  });

  test("may be at a file URL, and use one YAML anchor many times", async () => {
    const folder = mkdtempSync(join(tmpdir(), "hawser-"));
    const file = pathToFileURL(join(folder, "the api.yaml"));
    const paths = Array.from({ length: 120 }, (_, at) => `  /a${at}: { get: { responses: *all } }\n`);
    writeFileSync(file, `openapi: 3.0.1\nx-all: &all { 200: {} }\npaths:\n${paths.join("")}`);
    const tools = openApiTools(file, { baseURL: (await serve([])).url });
    expect(await tools.finally(() => rmSync(folder, { recursive: true }))).toHaveLength(120);
  });

  test("may be Swagger 2", async () => {
    const { url, requests } = await serve([json({})]);
    const parameters = [
      { name: "ids", in: "query", type: "array", items: { type: "integer" } },
      { name: "note", in: "formData", type: "string", required: true },
    ];
    const [tool] = await openApiTools({
      swagger: "2.0",
      host: new URL(url).host,
      schemes: ["http"],
      basePath: "/v2",
      paths: { "/a": { post: { parameters } } },
    });
    await tool.invoke({ ids: [1, 2], note: "é &" });
    expect(requests[0]).toMatchObject({ url: "/v2/a?ids=1%2C2", text: "note=%C3%A9+%26" });
  });

  test("report the operations that cannot be tools", async () => {
    const skipped = [];
    const upload = { post: { operationId: "upload", requestBody: { content: { "image/png": {} } } } };
    const far = { get: { operationId: "far", parameters: [{ $ref: "other.yaml#/a" }] } };
    const paths = { ...PETS.paths, "/upload": upload, "/far": far, "/split": { $ref: "split.yaml" } };
    const document = { ...PETS, paths };
    const options = { baseURL: (await serve([])).url, onSkip: ({ source }) => skipped.push(source) };
    expect([(await openApiTools(document, options)).length, skipped]).toEqual([
      3,
      ["/split", "upload", "far"],
    ]);
    await expect(openApiTools(document, { ...options, operations: ["upload"] })).rejects.toThrow("image/png");
    await expect(openApiTools(document, { ...options, operations: ["nope"] })).rejects.toThrow("has: getPet");
  });

  test.each([
    [{ hello: 1 }, "not an OpenAPI document"],
    [PETS, "Pass baseURL"],
    ["no-such-file.yaml", "cannot be read"],
    [only({ parameters: 5 }), "is malformed"],
  ])("that cannot be used say why: %#", (source, message) =>
    expect(openApiTools(source)).rejects.toThrow(message),
  );
});
