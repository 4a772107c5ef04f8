/** The part of undici's dispatcher API that Node keeps stable under the symbol below. */
interface Dispatcher {
  dispatch(
    request: object,
    handler: {
      onRequestStart(controller: { abort(reason?: unknown): void }): void;
      onResponseStart(controller: unknown, status: number, headers: Record<string, string | string[]>): void;
      onResponseData(controller: unknown, chunk: Uint8Array): void;
      onResponseEnd(): void;
      onResponseError(controller: unknown, error: unknown): void;
    },
  ): unknown;
}

const DISPATCHER = Symbol.for("undici.globalDispatcher.2");
let checked: { fetch: unknown; isNodes: boolean } | undefined;

/** What Node's `fetch` sends through, a proxy included. Undefined elsewhere, or if `fetch` has been replaced. */
function nodeDispatcher(): Dispatcher | undefined {
  if (checked?.fetch !== fetch) checked = { fetch, isNodes: String(fetch).includes("internal/deps/undici") };
  return checked.isNodes ? Reflect.get(globalThis, DISPATCHER) : undefined;
}

type Read = { done: false; value: Uint8Array } | { done: true; value?: undefined };

/** A response's body, with only the methods of a web stream that Hawser calls. */
class Chunks {
  readonly #waiting: Uint8Array[] = [];
  #end: { error?: unknown } | undefined;
  #wake: (() => void) | undefined;
  abort: (reason?: unknown) => void = () => {};

  add(chunk: Uint8Array): void {
    this.#waiting.push(chunk);
    this.#wake?.();
  }

  end(error?: unknown): void {
    this.#end ??= { error };
    this.#wake?.();
  }

  getReader(): this {
    return this;
  }

  async read(): Promise<Read> {
    if (this.#waiting.length === 0 && !this.#end) await new Promise<void>((wake) => (this.#wake = wake));
    const value = this.#waiting.shift();
    if (value) return { done: false, value };
    if (this.#end?.error) throw this.#end.error;
    return { done: true };
  }

  async cancel(): Promise<void> {
    if (!this.#end) this.abort();
  }
}

/** A real response, for the rare ones that the SDK reads itself or that are compressed. */
function toResponse(chunks: Chunks, status: number, fields: Map<string, string>): Response {
  let body = new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.read();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => chunks.cancel(),
  });
  const encoding = fields.get("content-encoding")?.toLowerCase();
  if (encoding === "gzip" || encoding === "deflate")
    body = body.pipeThrough(new DecompressionStream(encoding));
  return new Response(body, { status, headers: [...fields] });
}

/**
 * The SDK follows a signal through `AbortSignal.any`, which is slow. One that is given in `fetchOptions`
 * under this name goes past it.
 */
export interface LightInit extends RequestInit {
  ownSignal?: AbortSignal;
}

/**
 * A `fetch` for the SDK's own requests. Node's spends more time on `Request`, `Response` and web streams
 * than the rest of an agent's step takes, so this goes straight to the dispatcher beneath it.
 */
export function lightFetch(url: string | URL | Request, given: LightInit = {}): Promise<Response> {
  const init = { ...given, signal: given.ownSignal };
  const dispatcher = nodeDispatcher();
  const { method, body, headers, signal } = init;
  if (!dispatcher || typeof url !== "string" || !(headers instanceof Headers)) return fetch(url, init);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const { origin, pathname, search } = new URL(url);
    const chunks = new Chunks();
    const stop = () => chunks.abort(signal?.reason);
    const end = (error?: unknown) => {
      signal?.removeEventListener("abort", stop);
      chunks.end(error);
    };
    const sent = { "accept-encoding": "gzip, deflate", ...Object.fromEntries(headers) };
    // Hawser's own timeouts end a request, and may be longer than the dispatcher's.
    const request = {
      origin,
      path: pathname + search,
      method,
      headers: sent,
      body,
      headersTimeout: 0,
      bodyTimeout: 0,
    };
    signal?.addEventListener("abort", stop);
    dispatcher.dispatch(request, {
      onRequestStart(controller) {
        chunks.abort = (reason) => controller.abort(reason);
        if (signal?.aborted) stop();
      },
      onResponseStart(_, status, received) {
        if (status < 200) return;
        const fields = new Map<string, string>();
        for (const [name, value] of Object.entries(received))
          fields.set(name, typeof value === "string" ? value : value.join(", "));
        if (status >= 300 && status < 400) {
          // The server has done nothing yet, and fetch knows which headers may follow a redirect.
          resolve(fetch(url, init));
          chunks.abort();
        } else if (status >= 400 || fields.has("content-encoding"))
          resolve(toResponse(chunks, status, fields));
        else {
          const get = (name: string) => fields.get(name) ?? null;
          // This is all that the SDK and readReply touch of a success.
          resolve({ ok: true, status, url, headers: { get }, body: chunks } as unknown as Response);
        }
      },
      onResponseData: (_, chunk) => chunks.add(chunk),
      onResponseEnd: () => end(),
      onResponseError(_, error) {
        end(error);
        reject(error);
      },
    });
  });
}
