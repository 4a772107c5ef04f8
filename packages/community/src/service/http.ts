import {
  after,
  Cancellation,
  checkCount,
  isHawserError,
  isRecord,
  messageOf,
  preview,
  retryDelay,
  sleep,
} from "@hawser/core";
import { ServiceError, statusFailure, unexpectedReply } from "./errors.ts";
import { httpUrl } from "./settings.ts";

/** Makes one request, and follows no redirect. */
export type Fetch = (url: URL, init: RequestInit) => Promise<Response>;

/** The limits that every integration takes. */
export interface HttpOptions {
  /** The limit on one attempt, to the last byte, in milliseconds. The default is 30 seconds. */
  timeout?: number;
  /** How many times a failed request is made again. The default is 2. */
  maxRetries?: number;
  /** A longer reply is refused, counted after decompression. The default is 10 MB. */
  maxBytes?: number;
}

/** Options of an integration with one service. */
export interface ServiceOptions extends HttpOptions {
  /** Another address for the service. It is never sent a key from the environment. */
  baseURL?: string;
  /** Used in place of the global `fetch`. */
  fetch?: Fetch;
}

/** Options of an integration that needs a key. */
export interface KeyedServiceOptions extends ServiceOptions {
  /** The default is the environment's. */
  apiKey?: string;
}

/** One request. With a body, its method is POST unless it says otherwise. */
export interface HttpRequest {
  method?: string;
  query?: Record<string, string | number | boolean | undefined>;
  headers?: Record<string, string>;
  json?: unknown;
  body?: string | URLSearchParams;
  signal?: AbortSignal;
  /** It may be sent again when its outcome is unknown. The default is true for GET and HEAD. */
  repeatable?: boolean;
  /** Lets redirects go to other origins, which are sent none of `headers`. */
  anyOrigin?: boolean;
  /** Removed from error messages, beside the values of headers that look like keys. */
  secrets?: readonly string[];
}

/** A successful reply, read to its end. */
export interface Reply {
  status: number;
  /** Where the last redirect led. */
  url: URL;
  contentType: string;
  bytes: Uint8Array;
}

const MOST_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const ANONYMOUS = { "user-agent": "Hawser (https://www.npmjs.com/package/hawser)" };

/** The text of a reply that is UTF-8. */
export const textIn = ({ bytes }: Pick<Reply, "bytes">): string => new TextDecoder().decode(bytes);

/** The encoding that a content type names, if any. */
export const charsetOf = (contentType: string): string | undefined =>
  /charset=["']?([\w-]+)/i.exec(contentType)?.[1];

/** Removes secrets from `text`, as they are and as a URL or JSON would spell them. */
export function redact(text: string, secrets: readonly string[]): string {
  // A short value is a placeholder, and may be an ordinary word.
  for (const secret of secrets.filter(({ length }) => length >= 6)) {
    const quoted = JSON.stringify(secret).slice(1, -1);
    const inQuery = new URLSearchParams({ "": secret }).toString().slice(1);
    for (const form of [secret, encodeURIComponent(secret), inQuery, quoted, quoted.replaceAll("/", "\\/")]) {
      text = text.replaceAll(form, "[secret]");
    }
  }
  return text;
}

/** The values of the headers that look like keys, without a scheme such as `Bearer`. */
export const secretsIn = (headers: Record<string, string>): string[] =>
  Object.entries(headers)
    .filter(([name]) => /auth|key|token|secret|cookie/i.test(name))
    .map(([, value]) => value.replace(/^\w+ /, ""));

/** The HTTP client of every integration: timeout, retries, abort, redirects and a cap on size. */
export class Http {
  readonly name: string;
  readonly #limits: Required<HttpOptions>;
  readonly #fetch: Fetch;

  /** `defaults` are the limits that suit this service, where `options` give none. */
  constructor(name: string, options: Omit<ServiceOptions, "baseURL">, defaults: HttpOptions = {}) {
    this.name = name;
    this.#fetch = options.fetch ?? ((url, init) => fetch(url, init));
    this.#limits = {
      timeout: checkCount("timeout", options.timeout ?? defaults.timeout ?? 30_000),
      maxRetries: checkCount("maxRetries", options.maxRetries ?? defaults.maxRetries ?? 2, 0),
      maxBytes: checkCount("maxBytes", options.maxBytes ?? defaults.maxBytes ?? 10_000_000),
    };
  }

  /** Gives a reply whose status is a success, or throws a `ServiceError`. */
  async send(address: string | URL, request: HttpRequest = {}): Promise<Reply> {
    const { signal, query = {}, json } = request;
    const url = new URL(address);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const body = json === undefined ? request.body : JSON.stringify(json);
    const method = request.method ?? (body === undefined ? "GET" : "POST");
    const { repeatable = method === "GET" || method === "HEAD" } = request;
    const headers = { ...(json !== undefined && { "content-type": "application/json" }), ...request.headers };
    const cancellation = new Cancellation(undefined, signal);
    try {
      for (let failures = 1; ; failures++) {
        signal?.throwIfAborted();
        try {
          return await this.#attempt(url, { ...request, method, headers, body }, cancellation);
        } catch (error) {
          // A rate limit means that nothing was done, so even a write may be sent again.
          const safe = repeatable || isHawserError(error, "rate_limit");
          const delay = retryDelay(error, failures, Infinity);
          if (!safe || delay === undefined || failures > this.#limits.maxRetries) throw error;
          await sleep(delay, cancellation);
        }
      }
    } finally {
      cancellation.dispose();
    }
  }

  /** Gives a reply that is a JSON object. Nothing checks its fields, so check those that you read. */
  async json<T>(address: string | URL, request: HttpRequest = {}): Promise<Partial<T>> {
    const reply = await this.send(address, request);
    let body: unknown;
    try {
      body = JSON.parse(textIn(reply));
    } catch {
      throw unexpectedReply(this.name, `a reply that is not JSON (${reply.contentType || "no type"})`);
    }
    // The caller is told to trust no field.
    if (isRecord(body)) return body as Partial<T>;
    throw unexpectedReply(this.name, "JSON that is not an object");
  }

  async #attempt(url: URL, request: HttpRequest, parent: Cancellation): Promise<Reply> {
    const { timeout } = this.#limits;
    const attempt = new Cancellation(parent);
    const cancelTimer = after(timeout, () =>
      attempt.abort(new ServiceError("timeout", `${this.name} did not answer within ${timeout} ms.`)),
    );
    const secrets = [...secretsIn(request.headers ?? {}), ...(request.secrets ?? [])];
    try {
      return await attempt.race(this.#exchange(url, request, secrets, attempt.signal));
    } catch (error) {
      if (attempt.aborted || isHawserError(error)) throw error;
      const cause = (isRecord(error) && error.cause) || error;
      const reason = messageOf(cause) || (isRecord(cause) ? preview(cause.code) : "");
      const message = `The connection to ${this.name} at ${url.origin} failed: ${redact(reason, secrets)}`;
      throw new ServiceError("connection", message);
    } finally {
      cancelTimer();
      attempt.dispose();
    }
  }

  async #exchange(first: URL, request: HttpRequest, secrets: string[], signal: AbortSignal): Promise<Reply> {
    let { method, body } = request;
    for (let url = first, hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const headers = url.origin === first.origin ? { ...ANONYMOUS, ...request.headers } : ANONYMOUS;
      const response = await this.#fetch(url, { method, headers, body, signal, redirect: "manual" });
      const { status } = response;
      const location = REDIRECTS.has(status) ? response.headers.get("location") : null;
      if (location === null) {
        const bytes = await this.#read(response);
        if (!response.ok) throw statusFailure(this.name, response, redact(textIn({ bytes }), secrets));
        return { status, url, bytes, contentType: response.headers.get("content-type") ?? "" };
      }
      await response.body?.cancel();
      // A header arrives as one character for each byte, and servers do send UTF-8 unescaped.
      const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
      url = httpUrl(escaped, `A redirect from ${this.name}`, url);
      if (url.origin !== first.origin && !request.anyOrigin) {
        const message = `${this.name} redirected to ${url.origin}, which is not its address. It was not followed.`;
        throw new ServiceError("blocked_address", message);
      }
      if (status >= 307 || method === "GET" || method === "HEAD") continue;
      // Only a 303 says that the request was carried out. A GET after the others would look like a success.
      if (status !== 303) throw unexpectedReply(this.name, `a ${status} redirect in answer to a ${method}`);
      [method, body] = ["GET", undefined];
    }
    throw new ServiceError("unexpected_reply", `${this.name} redirected over ${MOST_REDIRECTS} times.`);
  }

  async #read(response: Response): Promise<Uint8Array> {
    const { maxBytes } = this.#limits;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      if ((size += chunk.length) <= maxBytes) chunks.push(chunk);
      else if (!response.ok) break;
      else {
        const message = `${this.name} sent more than ${maxBytes} bytes. Ask for less, or raise maxBytes.`;
        throw new ServiceError("too_large", message);
      }
    }
    return new Blob(chunks).bytes();
  }
}
