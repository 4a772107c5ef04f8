import { HawserError } from "../../errors.ts";
import type { DeepPartial, Json } from "../../json.ts";
import { isPromise, type MaybePromise } from "../../runnable/cancellation.ts";
import type { ChunkFilter } from "../../runnable/runnable.ts";
import { type Checked, type Schema, toJsonSchema, validate } from "../../schema/schema.ts";
import { OutputParser, textOfChunk } from "../parser.ts";
import { extractJson, OutputParserError } from "./extract.ts";
import { PartialJson } from "./partial.ts";

/**
 * Reads the JSON in a reply, and validates it if there is a schema. While streaming it gives the value
 * so far, unvalidated; the last chunk is the output. JSON that was cut off is an error.
 */
export class JsonOutputParser<T = Json> extends OutputParser<T, Json extends T ? T : DeepPartial<T>> {
  readonly #schema: Schema<unknown, T> | undefined;

  constructor(options: { schema?: Schema<unknown, T> } = {}) {
    super();
    // A bare schema would otherwise leave every reply unchecked.
    if ("~standard" in options)
      throw new HawserError("invalid_option", "JsonOutputParser takes its schema as { schema }.");
    this.#schema = options.schema;
  }

  /** A sentence for the prompt. It holds braces, so give it as a value, not as part of a template. */
  get formatInstructions(): string {
    const fit = this.#schema
      ? ` It must fit this JSON Schema:\n${JSON.stringify(toJsonSchema(this.#schema))}`
      : "";
    return `Reply with JSON only.${fit}`;
  }

  parse(text: string): MaybePromise<T> {
    const value = extractJson(text);
    // Without a schema, T is Json.
    if (!this.#schema) return value as T;
    const accept = (checked: Checked<T>) => {
      if (checked.problem === undefined) return checked.value;
      throw new OutputParserError(`The reply does not fit the schema: ${checked.problem}.`, text);
    };
    const checked = validate(this.#schema, value);
    return isPromise(checked) ? checked.then(accept) : accept(checked);
  }

  override filter(emit: (chunk: Json extends T ? T : DeepPartial<T>) => void): ChunkFilter<T> {
    // Partial values are the model's own JSON, which nothing can check until it is whole.
    const send = emit as (value: unknown) => void;
    const partial = new PartialJson(send);
    return { push: (chunk) => partial.write(textOfChunk(chunk)), end: send };
  }
}
