import { HawserError, preview } from "@hawser/core";
import { secretsIn } from "../service/http.ts";
import { checkSecret } from "../service/settings.ts";
import { type ApiDocument, follow, type Operation, type Parameter, type SecurityScheme } from "./document.ts";

/** How to be let in. None of it is shown to the model. */
export interface CredentialOptions {
  /**
   * A key or token, sent as the document says, or else as a bearer token. For basic authentication it is
   * `user:password`. An object gives one for each security scheme, by name.
   */
  credentials?: string | Readonly<Record<string, string>>;
  /** Sent with every call. */
  headers?: Readonly<Record<string, string>>;
}

/** The values of one request, by where they go. */
export interface Placed {
  header: Record<string, string>;
  query: Record<string, string>;
  cookie: Record<string, string>;
}

const BEARER = { type: "http", scheme: "bearer" };

/** An API's credentials, and where each of its operations wants them. */
export class Credentials {
  /** Everything that must be kept out of results and errors. */
  readonly secrets: string[];
  readonly #schemes: Map<string, SecurityScheme>;
  readonly #document: ApiDocument;
  readonly #given: CredentialOptions["credentials"];
  readonly #headers: Record<string, string> = {};

  constructor(document: ApiDocument, { credentials, headers = {} }: CredentialOptions) {
    const declared = document.components?.securitySchemes ?? document.securityDefinitions ?? {};
    this.#schemes = new Map(
      Object.entries(declared).map(([name, scheme]) => [name, follow(document, scheme)]),
    );
    this.#document = document;
    this.#given = credentials;
    const unknown =
      typeof credentials === "object" && Object.keys(credentials).find((name) => !this.#schemes.has(name));
    if (unknown) {
      const known = [...this.#schemes.keys()].join(", ") || "none";
      throw new HawserError(
        "invalid_option",
        `Unknown security scheme ${preview(unknown)}. The document has: ${known}.`,
      );
    }
    for (const [name, value] of Object.entries(headers)) {
      this.#headers[name.toLowerCase()] = checkSecret(value, `The header ${preview(name)}`);
    }
    const values = typeof credentials === "string" ? [credentials] : Object.values(credentials ?? {});
    const checked = values.map((value) => checkSecret(value, "A credential"));
    this.secrets = [
      ...checked.flatMap((value) => [value, btoa(value), value.slice(value.indexOf(":") + 1)]),
      ...secretsIn(this.#headers),
    ];
  }

  /** Whether a parameter is ours to fill in, and not the model's. */
  owns({ name, in: place }: Parameter): boolean {
    const lower = name.toLowerCase();
    const reserved =
      /^(authorization|cookie|host|accept|content-(type|length)|x-http-method(-override)?|x-method-override)$/;
    if (place === "header" && (reserved.test(lower) || Object.hasOwn(this.#headers, lower))) return true;
    return [...this.#schemes.values()].some(
      (scheme) => scheme.in === place && scheme.name?.toLowerCase() === lower,
    );
  }

  /** What to send with `operation`. */
  for({ security = this.#document.security }: Operation): Placed {
    const placed: Placed = { header: { ...this.#headers }, query: {}, cookie: {} };
    for (const [scheme, given] of this.#choose(security)) {
      const { type, name = "", in: place } = scheme;
      const value = given.trim();
      if (type === "apiKey" && (place === "query" || place === "cookie")) placed[place][name] = value;
      else if (type === "apiKey") placed.header[name.toLowerCase()] = value;
      else if (/basic/i.test(scheme.scheme ?? type)) placed.header.authorization = `Basic ${btoa(value)}`;
      else placed.header.authorization = `Bearer ${value.replace(/^bearer +/i, "")}`;
    }
    return placed;
  }

  /** The first of an operation's alternatives that can be met. */
  #choose(security: Operation["security"]): [SecurityScheme, string][] {
    const given = this.#given;
    const valueOf = (name: string) => (typeof given === "string" ? given : given?.[name]);
    const alternatives = security?.map(Object.keys) ?? [...this.#schemes.keys()].map((name) => [name]);
    if (!security && alternatives.length === 0 && typeof given === "string") return [[BEARER, given]];
    const met = alternatives.find((names) => names.length > 0 && names.every(valueOf)) ?? [];
    return met.map((name) => [this.#schemes.get(name) ?? BEARER, valueOf(name) ?? ""]);
  }
}
