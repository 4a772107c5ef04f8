import { isRecord, type Json, type JsonSchema, type Schema, toJsonSchema } from "@hawser/core";
import type { HandlerOptions } from "./options.ts";
import type { Route } from "./routes/route.ts";
import { Conversation } from "./routes/runs.ts";
import { ERROR, object, TEXT } from "./routes/shapes.ts";
import { takesMessages } from "./input.ts";

const asJson = (schema: JsonSchema) => ({ "application/json": { schema } });

/** The description of the API, made from the same table as the router. */
export function describeApi(routes: readonly Route[], options: HandlerOptions): object {
  const schemas: Record<string, JsonSchema> = { Error: ERROR };
  /** A schema refers to its own parts from its root, which here is its place in the document. */
  const register = (name: string, schema: Schema) => {
    const place = `#/components/schemas/${name}`;
    const moved = (key: string, value: Json) =>
      key === "$ref" && typeof value === "string" ? value.replace(/^#/, place) : value;
    const described: JsonSchema = JSON.parse(JSON.stringify(toJsonSchema(schema)), moved);
    return { described: (schemas[name] = described), $ref: place };
  };
  const input = options.input ?? (takesMessages(options.agent) ? Conversation : undefined);
  const inputRef = input && register("Input", input).$ref;

  function describe({ name, method, path, summary, body, returns, streams }: Route): object {
    const parameters: object[] = path.includes("{id}")
      ? [{ name: "id", in: "path", required: true, schema: TEXT }]
      : [];
    let requestBody: object | undefined;
    if (body && method === "post") {
      const { described, $ref } = register(name, body);
      const { properties } = described;
      if (inputRef && isRecord(properties) && "input" in properties) {
        properties.input = { $ref: inputRef };
        described.required = ["input"];
      }
      requestBody = { required: true, content: asJson({ $ref }) };
    } else if (body) {
      for (const [key, schema] of Object.entries(toJsonSchema(body).properties ?? {}))
        parameters.push({ name: key, in: "query", schema });
    }
    const content = {
      ...(returns && asJson(returns)),
      ...(streams && { "text/event-stream": { schema: TEXT } }),
    };
    const success =
      returns || streams
        ? { 200: { description: streams ?? "Done.", content } }
        : { 204: { description: "Done." } };
    const failure = { description: "A failure.", content: asJson({ $ref: "#/components/schemas/Error" }) };
    return {
      operationId: name,
      summary,
      parameters,
      requestBody,
      responses: { ...success, default: failure },
    };
  }

  const health = {
    200: { description: "It takes requests.", content: asJson(object({ status: TEXT })) },
    503: { description: "It is shutting down." },
  };
  const paths: Record<string, object> = {
    "/health": {
      get: {
        operationId: "health",
        summary: "Says whether the server takes requests.",
        security: [],
        responses: health,
      },
    },
  };
  for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: describe(route) };
  const bearer = {
    type: "http",
    scheme: "bearer",
    description: "The usual way. The server's owner may have chosen another.",
  };
  return {
    openapi: "3.1.0",
    info: { title: options.name ?? "hawser", version: "1" },
    // Relative to this document, so it holds wherever the handler is mounted.
    servers: [{ url: "." }],
    paths,
    components: { schemas, ...(options.authenticate && { securitySchemes: { bearer } }) },
    ...(options.authenticate && { security: [{ bearer: [] }] }),
  };
}
