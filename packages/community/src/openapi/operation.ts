import { isHawserError, isRecord, type JsonSchema, messageOf, type Tool, tool } from "@hawser/core";
import { objectInput } from "../schema/json-schema.ts";
import { ServiceError } from "../service/errors.ts";
import { charsetOf, type Http, redact, type Reply, textIn } from "../service/http.ts";
import type { Credentials } from "./credentials.ts";
import { type ApiDocument, follow, type Operation, type Parameter, Schemas, unusable } from "./document.ts";
import { headerValue, pathValue, queryPairs } from "./serialize.ts";

/** An operation, and where it is in its document. */
export interface Endpoint extends Operation {
  name: string;
  method: string;
  path: string;
}

/** What the tools of one API share. */
export interface Api {
  document: ApiDocument;
  credentials: Credentials;
  http: Http;
}

type Input = Record<string, unknown>;

const FORM = "application/x-www-form-urlencoded";
const BODY_TYPES = [/^application\/([\w.-]+\+)?json\s*(;|$)|^\*\/\*/, /^application\/x-www-form/, /^text\//];
/** Office's types have "xml" in the middle of their names. */
const TEXT_TYPE = /^text\/|^$|^[^;]*(json\w*|json-seq|xml|yaml)\s*(;|$)/i;
const LONGEST_DESCRIPTION = 1_000;

/** The parameters that the model fills in, by their keys in its input. The body is one of them. */
function parametersOf({ document, credentials }: Api, endpoint: Endpoint): Map<string, Parameter> {
  // An operation's own parameter comes later, and replaces its path's.
  const declared = (endpoint.parameters ?? []).map((parameter) => follow(document, parameter));
  const all = [...new Map(declared.map((one) => [`${one.in} ${one.name}`, one])).values()];
  const { required, content } = follow(document, endpoint.requestBody) ?? {};
  const takesBody = endpoint.method !== "GET" && endpoint.method !== "HEAD";
  if (required && !takesBody) throw unusable(`It needs a body, which a ${endpoint.method} cannot have.`);
  if (content && takesBody) {
    const types = Object.keys(content);
    const type = BODY_TYPES.map((known) => types.find((one) => known.test(one))).find(Boolean);
    if (!type) throw unusable(`Its body is ${types.join(" or ")}, not JSON, a form or text.`);
    all.push({ name: "body", in: "body", required, content: { [type]: content[type] ?? null } });
  }
  const byKey = new Map<string, Parameter>();
  for (const parameter of all.filter((one) => !credentials.owns(one))) {
    if (/label|matrix/.test(parameter.style ?? "") || ("type" in parameter && parameter.type === "file")) {
      throw unusable(`Its parameter "${parameter.name}" is a file, or has the style label or matrix.`);
    }
    const name = parameter.in === "body" ? "body" : parameter.name;
    const isSwagger = !parameter.schema && !parameter.content;
    const defaults = isSwagger ? { collectionFormat: "csv" } : {};
    byKey.set(byKey.has(name) ? `${parameter.in}_${name}` : name, { ...defaults, ...parameter });
  }
  for (const [, name] of endpoint.path.matchAll(/\{([^}]+)\}/g)) {
    if (!all.some((one) => one.in === "path" && one.name === name))
      throw unusable(`It does not describe {${name}}.`);
  }
  return byKey;
}

function inputSchemaOf(document: ApiDocument, parameters: Map<string, Parameter>): JsonSchema {
  const schemas = new Schemas(document);
  const properties = [...parameters].map(([key, parameter]) => {
    const { schema, content, description } = parameter;
    const inner = content ? (Object.values(content)[0]?.schema ?? {}) : schema;
    // A Swagger 2 parameter is its own schema.
    const converted = schemas.convert(inner ?? (parameter as unknown as JsonSchema));
    const notes = new Set(
      [inner && description, converted.description].filter((note) => typeof note === "string"),
    );
    return [key, notes.size > 0 ? { ...converted, description: [...notes].join("; ") } : converted];
  });
  const { $defs } = schemas;
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: [...parameters].filter(([, one]) => one.required || one.in === "path").map(([key]) => key),
    additionalProperties: false,
    ...(Object.keys($defs).length > 0 && { $defs }),
  };
}

function encodeBody({ content = { "application/json": null } }: Parameter, value: unknown) {
  const [type = ""] = Object.keys(content);
  if (type.startsWith("text/") && typeof value === "string") return { type, body: value };
  if (!type.startsWith(FORM))
    return { type: type.replace("*/*", "application/json"), body: JSON.stringify(value) };
  const pairs = Object.entries(isRecord(value) ? value : {}).flatMap(([name, item]) =>
    queryPairs({ name, in: "formData", style: isRecord(item) ? "deepObject" : "form" }, item),
  );
  return { type, body: new URLSearchParams(pairs).toString() };
}

function toRequest(
  { credentials }: Api,
  endpoint: Endpoint,
  parameters: Map<string, Parameter>,
  input: Input,
) {
  const [query, form] = [new URLSearchParams(), new URLSearchParams()];
  const own = credentials.for(endpoint);
  const [headers, cookies]: [Record<string, string>, Record<string, string>] = [{}, {}];
  // Documents tell two operations at one path apart by a fragment, which would swallow the query.
  let path = endpoint.path.replace(/#.*/, "");
  let sent: { type: string; body: string } | undefined;
  for (const [key, parameter] of parameters) {
    if (!Object.hasOwn(input, key)) continue;
    const { name, in: place } = parameter;
    const value = input[key];
    if (place === "path") path = path.replaceAll(`{${name}}`, () => pathValue(parameter, value));
    else if (place === "header") headers[name.toLowerCase()] = headerValue(parameter, value);
    else if (place === "cookie") cookies[name] = encodeURIComponent(headerValue(parameter, value));
    else if (place === "body") sent = encodeBody(parameter, value);
    else for (const pair of queryPairs(parameter, value)) (place === "query" ? query : form).append(...pair);
  }
  if (form.size > 0) sent = { type: FORM, body: form.toString() };
  if (sent) headers["content-type"] = sent.type;
  for (const [name, value] of Object.entries(own.query)) query.set(name, value);
  const jar = Object.entries({ ...cookies, ...own.cookie }).map((pair) => pair.join("="));
  if (jar.length > 0) own.header.cookie = [own.header.cookie ?? [], jar].flat().join("; ");
  const search = query.size > 0 ? `${path.includes("?") ? "&" : "?"}${query.toString()}` : "";
  return { path: path + search, headers: { ...headers, ...own.header }, body: sent?.body };
}

function describeReply(reply: Reply): string {
  const { status, contentType, bytes } = reply;
  if (bytes.length === 0) return `The call succeeded (${status}), and the reply is empty.`;
  try {
    if (TEXT_TYPE.test(contentType)) return new TextDecoder(charsetOf(contentType)).decode(bytes);
  } catch {
    // The call has been made, so an encoding that is unknown must not fail it.
    return textIn(reply);
  }
  return `The call succeeded (${status}). The reply is ${bytes.length} bytes of ${contentType}, which cannot be shown.`;
}

/** The tool for one operation, at `address`. It throws `unsupported` if none can be made. */
export function operationTool(api: Api, endpoint: Endpoint, address: string): Tool<Input, string> {
  const { name, method, summary, description } = endpoint;
  const { secrets } = api.credentials;
  if (!endpoint.path.startsWith("/")) throw unusable("Its path does not start with a slash.");
  const parameters = parametersOf(api, endpoint);
  const reads = (method === "GET" || method === "HEAD") && !endpoint["x-openai-isConsequential"];
  const about =
    [...new Set([summary, description].filter(Boolean))].join("\n") || `${method} ${endpoint.path}`;
  return tool({
    name,
    description: about.slice(0, LONGEST_DESCRIPTION).toWellFormed(),
    ...objectInput<Input>(inputSchemaOf(api.document, parameters)),
    idempotent: reads,
    needsApproval: !reads,
    async run(input, { signal }) {
      const { path, headers, body } = toRequest(api, endpoint, parameters, input);
      try {
        const request = { method, headers, body, signal, secrets, repeatable: reads };
        return redact(describeReply(await api.http.send(address + path, request)), secrets);
      } catch (error) {
        const unsure = (["timeout", "connection", "too_large", "server"] as const).find((code) =>
          isHawserError(error, code),
        );
        if (reads || !unsure) throw error;
        throw new ServiceError(
          unsure,
          `${messageOf(error)} The call may have taken effect: check before you repeat it.`,
        );
      }
    },
  });
}
