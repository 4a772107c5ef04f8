import { HawserError, isRecord, type Json, type JsonSchema, preview } from "@hawser/core";

/** A parameter of an operation. Swagger 2 puts its schema's keywords on the parameter itself. */
export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema?: JsonSchema;
  content?: Content;
  style?: string;
  explode?: boolean;
  collectionFormat?: string;
}

/** Schemas by media type. */
export type Content = Record<string, { schema?: JsonSchema } | null>;

/** An address that the API is served at. */
export interface Server {
  url: string;
  variables?: Record<string, { default: string }>;
}

/** The parts of an operation that are read. */
export interface Operation {
  operationId?: string;
  summary?: string;
  description?: string;
  deprecated?: boolean;
  parameters?: Parameter[];
  requestBody?: { required?: boolean; content?: Content };
  security?: Record<string, unknown>[];
  servers?: Server[];
  "x-openai-isConsequential"?: boolean;
}

/** One way to be let in. */
export interface SecurityScheme {
  type: string;
  scheme?: string;
  in?: string;
  name?: string;
}

/** The parts of an OpenAPI 3 or Swagger 2 document that are read. */
export interface ApiDocument extends Pick<Operation, "security" | "servers"> {
  info?: { title?: string };
  paths: Record<string, Record<string, Operation> & Pick<Operation, "parameters" | "servers">>;
  components?: { securitySchemes?: Record<string, SecurityScheme> };
  securityDefinitions?: Record<string, SecurityScheme>;
  schemes?: string[];
  host?: string;
  basePath?: string;
}

const LONGEST_CHAIN = 32;
/** Far more than a model could be shown. */
const MOST_NODES = 20_000;
const DEEPEST = 100;

/** Something in a document that no tool can be made from. */
export const unusable = (problem: string): HawserError => new HawserError("unsupported", problem);

function target(document: ApiDocument, reference: string): unknown {
  if (!reference.startsWith("#/")) {
    throw unusable(`${preview(reference)} is in another file. Bundle the document into one.`);
  }
  let value: unknown = document;
  for (const step of reference.slice(2).split("/")) {
    const key = decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) {
      throw unusable(`${preview(reference)} leads nowhere.`);
    }
    value = Reflect.get(value, key);
  }
  return value;
}

/** What `value` refers to, if it is a `$ref`, with the fields that stand beside that. */
export function follow<T>(document: ApiDocument, value: T): T {
  for (let hops = 0; isRecord(value) && typeof value.$ref === "string"; hops++) {
    const { $ref, ...beside } = value;
    if (hops === LONGEST_CHAIN) throw unusable(`${preview($ref)} refers to itself.`);
    // A reference stands for a thing of the same kind.
    value = Object.assign({}, target(document, $ref), beside) as T;
  }
  return value;
}

const NESTED = /^(items|prefixItems|additionalProperties|allOf|anyOf|oneOf)$/;
const PLAIN =
  /^(type|enum|const|description|default|required|uniqueItems|multipleOf|(min|max|exclusiveM)\w+)$/;

/** OpenAPI 3.0's `nullable`. Only a plain type can take null as one more. */
function orNull(schema: JsonSchema): JsonSchema {
  const { description, ...rest } = schema;
  if (["$ref", "enum", "allOf", "anyOf"].some((keyword) => keyword in schema))
    return { ...(description !== undefined && { description }), anyOf: [rest, { type: "null" }] };
  return typeof schema.type === "string" ? { ...schema, type: [schema.type, "null"] } : schema;
}

/** Turns the schemas of one operation into JSON Schema. What they refer to is gathered once, in `$defs`. */
export class Schemas {
  readonly $defs: JsonSchema = {};
  readonly #names = new Map<string, string>();
  readonly #document: ApiDocument;
  #nodes = 0;

  constructor(document: ApiDocument) {
    this.#document = document;
  }

  /** The schema of a parameter or a body. */
  convert(schema: JsonSchema | undefined): JsonSchema {
    const converted = this.#object(follow(this.#document, schema ?? {}), 0);
    // The loop also meets the names that it adds.
    for (const [$ref, name] of this.#names)
      this.$defs[name] ??= this.#object(follow(this.#document, { $ref }), 0);
    return converted;
  }

  #any(schema: Json, depth: number): Json {
    if (Array.isArray(schema)) return schema.map((item) => this.#any(item, depth + 1));
    return typeof schema === "object" && schema !== null ? this.#object(schema, depth + 1) : schema;
  }

  #reference($ref: string): JsonSchema {
    let name = this.#names.get($ref);
    if (name === undefined) {
      name = `${$ref.split("/").at(-1)?.replace(/\W/g, "")}_${this.#names.size}`;
      this.#names.set($ref, name);
    }
    return { $ref: `#/$defs/${name}` };
  }

  #object(schema: JsonSchema, depth: number): JsonSchema {
    if (++this.#nodes > MOST_NODES || depth > DEEPEST) throw unusable("Its schema is too large.");
    const result =
      typeof schema.$ref === "string" ? this.#reference(schema.$ref) : this.#inline(schema, depth);
    return schema.nullable ? orNull(result) : result;
  }

  /** Some rules are left to the server, so one that turns on them (`oneOf`, `not`) could refuse a good value. */
  #inline(schema: JsonSchema, depth: number): JsonSchema {
    const result: JsonSchema = {};
    for (const [keyword, value] of Object.entries(schema)) {
      if (keyword === "additionalProperties" && schema.patternProperties) continue;
      if (NESTED.test(keyword)) result[keyword] = this.#any(value, depth);
      else if (PLAIN.test(keyword) && !(keyword === "required" && !Array.isArray(value)))
        result[keyword] = value;
    }
    if (result.oneOf !== undefined) {
      const anyOf = result.oneOf;
      delete result.oneOf;
      if (result.anyOf === undefined) result.anyOf = anyOf;
      else result.allOf = [result.allOf ?? [], { anyOf }].flat();
    }
    // These are told to the model and left to the server: a pattern may be of another dialect, or never end.
    const hints = ["format", "pattern"].flatMap((key) =>
      typeof schema[key] === "string" ? `${key}: ${schema[key]}` : [],
    );
    if (hints.length > 0)
      result.description = [result.description, ...hints]
        .filter((text) => typeof text === "string")
        .join("; ");
    if (isRecord(schema.properties)) {
      const all = Object.entries(schema.properties);
      const readOnly = new Set<Json>(
        all.flatMap(([name, value]) =>
          isRecord(value) && follow(this.#document, value).readOnly ? name : [],
        ),
      );
      const sent = all.filter(([name]) => !readOnly.has(name));
      result.properties = Object.fromEntries(sent.map(([name, value]) => [name, this.#any(value, depth)]));
      if (Array.isArray(result.required))
        result.required = result.required.filter((name) => !readOnly.has(name));
    }
    // OpenAPI 3.0 has its own spelling of these.
    for (const [flag, bound] of [
      ["exclusiveMinimum", "minimum"],
      ["exclusiveMaximum", "maximum"],
    ] as const) {
      if (typeof schema[flag] !== "boolean") continue;
      delete result[flag];
      if (schema[flag] && schema[bound] !== undefined) result[flag] = schema[bound];
    }
    return result;
  }
}
