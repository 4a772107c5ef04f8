import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { HawserError, isHawserError, isRecord, messageOf, preview, type Tool } from "@hawser/core";
import { Http, type HttpOptions, textIn } from "../service/http.ts";
import { type LoadOptions, type SkipOptions, type Skipped, warnOfSkip } from "../service/load-options.ts";
import { type AddressOptions, publicFetch } from "../service/public-fetch.ts";
import { httpUrl } from "../service/settings.ts";
import { type CredentialOptions, Credentials } from "./credentials.ts";
import { type ApiDocument, follow, type Server } from "./document.ts";
import { type Endpoint, operationTool } from "./operation.ts";

/** Options of `openApiTools`. */
export interface OpenApiOptions
  extends CredentialOptions, HttpOptions, AddressOptions, SkipOptions, LoadOptions {
  /** Used in place of the document's own server. */
  baseURL?: string;
  /** The operations to offer, by `operationId`. The default is all that are not deprecated. */
  operations?: readonly string[];
}

const METHODS = ["get", "head", "post", "put", "patch", "delete"];
/** OpenAI's limit for one request. */
const MOST_TOOLS = 128;
/** The parser's own limit of 100 is less than a large API's uses of one shared reply. */
const MOST_ALIASES = 10_000;

const invalid = (problem: string) => new HawserError("invalid_input", problem);

async function parse(text: string, source: string): Promise<unknown> {
  try {
    return text.trimStart().startsWith("{")
      ? JSON.parse(text)
      : (await import("yaml")).parse(text, { merge: true, maxAliasCount: MOST_ALIASES });
  } catch (error) {
    throw invalid(`${source} is neither JSON nor YAML: ${messageOf(error).split("\n")[0]}`);
  }
}

/** The document, and its URL if it has one. A plugin's manifest only points to it. */
async function open(source: string | object, options: OpenApiOptions, url: URL | undefined) {
  const download = async (from: URL) => {
    const http = new Http(from.host, { ...options, fetch: publicFetch(options) }, { maxBytes: 50_000_000 });
    const reply = await http.send(from, { signal: options.signal, anyOrigin: true });
    return { found: await parse(textIn(reply), from.origin + from.pathname), url: reply.url };
  };
  const read = async (path: string) => {
    const bytes = await readFile(path).catch((error) => {
      throw invalid(`The OpenAPI document cannot be read: ${messageOf(error)}`);
    });
    return parse(textIn({ bytes }), path);
  };
  let opened = url
    ? await download(url)
    : { found: typeof source === "string" ? await read(source) : source, url };
  const { api, auth } = isRecord(opened.found) ? opened.found : {};
  if (isRecord(api) && typeof api.url === "string") {
    opened = await download(httpUrl(api.url, "The manifest's api.url", opened.url));
  }
  const { found } = opened;
  if (!isRecord(found) || !(found.openapi ?? found.swagger) || !isRecord(found.paths)) {
    throw invalid('This is not an OpenAPI document or a plugin manifest: it needs "openapi" and "paths".');
  }
  const scheme = isRecord(auth) && auth.authorization_type === "basic" ? "basic" : undefined;
  // Its fields are checked as they are used.
  const document = found as unknown as ApiDocument;
  if (scheme)
    document.components = { ...document.components, securitySchemes: { plugin: { type: "http", scheme } } };
  return { document, url: opened.url };
}

function endpointsOf(document: ApiDocument, onSkip: (skipped: Skipped) => void): Endpoint[] {
  const taken = new Set<string>();
  return Object.entries(document.paths).flatMap(([path, reference]) => {
    let item: typeof reference;
    try {
      item = follow(document, reference);
    } catch (error) {
      onSkip({ source: path, reason: messageOf(error) });
      return [];
    }
    return METHODS.flatMap((method) => {
      const operation = item?.[method];
      if (!operation) return [];
      const wanted = String(operation.operationId ?? `${method} ${path}`.match(/[\p{L}\d]+/gu)?.join("_"));
      let name = wanted;
      for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`;
      taken.add(name);
      const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])];
      return { servers: item.servers, ...operation, name, method: method.toUpperCase(), path, parameters };
    });
  });
}

function choose(all: Endpoint[], names: readonly string[] | undefined): Endpoint[] {
  const some = `${all
    .slice(0, 20)
    .map(({ name }) => name)
    .join(", ")}${all.length > 20 ? ", …" : ""}`;
  const unknown = names?.find((name) => !all.some((endpoint) => endpoint.name === name));
  if (unknown !== undefined)
    throw invalid(`Unknown operation ${preview(unknown)}. The document has: ${some}.`);
  const chosen = all.filter(({ name, deprecated }) => names?.includes(name) ?? !deprecated);
  if (names || chosen.length <= MOST_TOOLS) return chosen;
  throw invalid(
    `The API has ${chosen.length} operations, too many for a model. Choose operations from: ${some}.`,
  );
}

function serverOf(document: ApiDocument, { servers }: Endpoint, url: URL | undefined): URL {
  const { host, basePath = "/", schemes = [url?.protocol.slice(0, -1) ?? "https"] } = document;
  const swagger = host
    ? `${schemes.includes("https") ? "https" : schemes[0]}://${host}${basePath}`
    : basePath;
  const server: Server = servers?.[0] ?? document.servers?.[0] ?? { url: swagger };
  const text = server.url.replace(
    /\{([^}]+)\}/g,
    (whole, name: string) => server.variables?.[name]?.default ?? whole,
  );
  if (!url && !URL.canParse(text)) throw invalid("The document does not name its server. Pass baseURL.");
  return httpUrl(text, "The document's server", url);
}

function toolsOf(
  document: ApiDocument,
  url: URL | undefined,
  baseURL: URL | undefined,
  options: OpenApiOptions,
) {
  const credentials = new Credentials(document, options);
  const { operations, onSkip = warnOfSkip } = options;
  const tools = choose(endpointsOf(document, onSkip), operations).flatMap((endpoint) => {
    const { origin, pathname } = baseURL ?? serverOf(document, endpoint, url);
    // A document from elsewhere may not point into the private network, as the caller's own may.
    const fetch = publicFetch({ ...options, allow: url ? options.allow : [origin] });
    const http = new Http(document.info?.title ?? origin, { ...options, fetch });
    try {
      return operationTool({ document, credentials, http }, endpoint, origin + pathname.replace(/\/$/, ""));
    } catch (error) {
      if (!isHawserError(error, "unsupported")) throw error;
      if (operations) throw invalid(`The operation "${endpoint.name}" cannot be a tool. ${error.message}`);
      onSkip({ source: endpoint.name, reason: error.message });
      return [];
    }
  });
  if (tools.length === 0) throw invalid("The document has no operation that can be a tool.");
  return tools;
}

/**
 * A tool for each operation of an API. `source` is an OpenAPI 3 or Swagger 2 document, or a ChatGPT plugin's
 * manifest: its URL, its path, or the object itself. Calls other than GET and HEAD need approval.
 */
export async function openApiTools(
  source: string | URL | object,
  options: OpenApiOptions = {},
): Promise<Tool<Record<string, unknown>, string>[]> {
  const given =
    source instanceof URL ? (source.protocol === "file:" ? fileURLToPath(source) : source.href) : source;
  const from =
    typeof given === "string" && /^https?:/i.test(given) ? httpUrl(given, "The document's URL") : undefined;
  const baseURL = options.baseURL === undefined ? undefined : httpUrl(options.baseURL, "baseURL");
  const allow = [...(options.allow ?? []), ...[from, baseURL].flatMap((url) => url?.origin ?? [])];
  const { document, url } = await open(given, { ...options, allow }, from);
  try {
    return toolsOf(document, url, baseURL, { ...options, allow });
  } catch (error) {
    // A field of the wrong type shows itself where it is used.
    if (error instanceof TypeError) throw invalid(`The OpenAPI document is malformed: ${error.message}`);
    throw error;
  }
}
