import { OpenAI } from "openai/client";
import { Connection, type ConnectionOptions, type Exchange, NO_TIMEOUT, sdkFailure } from "@hawser/core/http";
import { lightFetch, type LightInit } from "./transport.ts";

/** How to reach OpenAI or a compatible server. */
export interface OpenAIConnectionOptions extends ConnectionOptions {
  /** The name in errors, traces and cache keys, for a service built on this one. The default is `openai`. */
  provider?: string;
  /** Lets a fixed `apiKey` be used in a web page, where every visitor can read it. */
  dangerouslyAllowBrowser?: boolean;
}

/** The official SDK, with its retries off and its errors in Hawser's terms. */
export class Client {
  readonly connection: Connection;
  readonly #sdk: OpenAI;
  readonly #isLight: boolean;

  constructor(options: OpenAIConnectionOptions) {
    const connection = new Connection(
      {
        provider: options.provider ?? "openai",
        url: "https://api.openai.com/v1",
        keyVariables: ["OPENAI_API_KEY"],
        urlVariable: "OPENAI_BASE_URL",
        headersVariable: "OPENAI_CUSTOM_HEADERS",
      },
      options,
    );
    this.connection = connection;
    // The SDK's own log reads more of a response than the light transport gives.
    this.#isLight = !options.fetch && !globalThis.process?.env?.OPENAI_LOG;
    this.#sdk = new OpenAI({
      baseURL: connection.url,
      // The SDK insists on a key. Each request's own headers replace or remove this one.
      apiKey: "unused",
      adminAPIKey: null,
      ...(!connection.ownsEnvironment && { organization: null, project: null }),
      fetch: this.#isLight ? lightFetch : options.fetch,
      maxRetries: 0,
      timeout: NO_TIMEOUT,
      dangerouslyAllowBrowser: options.dangerouslyAllowBrowser ?? !connection.holdsKey,
    });
  }

  /** Gives the response, with its body unread, if its status is a success. */
  async post(path: string, body: object, signal: AbortSignal): Promise<[Response, Exchange]> {
    const headers = await this.connection.headers();
    const exchange = { connection: this.connection, headers };
    const fetchOptions: object = { ownSignal: signal } satisfies LightInit;
    const request = this.#isLight ? { body, headers, fetchOptions } : { body, headers, signal };
    try {
      return [await this.#sdk.post(path, request).asResponse(), exchange];
    } catch (error) {
      throw sdkFailure(error, exchange);
    }
  }
}
