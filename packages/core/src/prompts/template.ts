import type { Document } from "../documents/document.ts";
import { HawserError, preview } from "../errors.ts";
import { isRecord } from "../json.ts";
import type { Message, MessageInput } from "../messages/message.ts";
import { toMessage, toMessages } from "../messages/normalize.ts";
import { isReply, transcriptOf, wholeTextOf } from "../messages/text.ts";

/** The variables of a template literal. For a string that is not a literal, any name. */
export type VariablesOf<T extends string, Found extends string = never> = string extends T
  ? string
  : T extends `${string}{${infer Rest}`
    ? Rest extends `{${infer After}`
      ? VariablesOf<After, Found>
      : Rest extends `${infer Name}}${infer After}`
        ? VariablesOf<After, Found | Name>
        : Found
    : Found;

/**
 * What can fill a variable. A message gives its text, messages give a transcript, and documents give
 * their texts with a blank line between them.
 */
export type TemplateValue =
  | string
  | number
  | boolean
  | bigint
  | Message
  | readonly Message[]
  | readonly Document[];

/** The values that fill the variables `V`. */
export type TemplateValues<V extends string> = { [K in V]: TemplateValue };

/** Doubles the braces in `text`, so that a template holds it as it stands. */
export function escapeTemplate(text: string): string {
  return text.replace(/[{}]/g, "$&$&");
}

const TOKEN = /\{\{|\}\}|\{([\p{L}_][\p{L}\p{M}\p{N}_]*)\}|[{}]/gu;

function malformed(template: string, index: number): HawserError {
  const lines = template.slice(0, index).split("\n");
  return new HawserError(
    "invalid_template",
    `The template has a brace that is not a variable, at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ` +
      `${preview(template.slice(index, index + 30))}. A variable is a plain name, such as {city}. ` +
      "Write {{ and }} for literal braces, or use escapeTemplate(text) or PromptTemplate.literal(text).",
  );
}

/** The value of the variable `name`, which must be an own property. */
export function valueOf(values: object, name: string): unknown {
  const value: unknown = Object.hasOwn(values, name) ? Reflect.get(values, name) : undefined;
  if (value !== undefined && value !== null) return value;
  const given = Object.keys(values).filter((key) => key !== name);
  throw new HawserError(
    "missing_variable",
    `The prompt needs a value for {${name}}, but was given ${given.length > 0 ? `only: ${given.join(", ")}` : "none"}.`,
  );
}

/** Whether `value` has the shape of a message. */
export const isMessage = (value: unknown): value is Message & MessageInput =>
  isRecord(value) && "role" in value && "content" in value;
const isDocument = (value: unknown): value is Document =>
  isRecord(value) && typeof value.pageContent === "string";

/** The text that one or several messages or documents give in a prompt. Other values give undefined. */
export function contentOf(value: unknown): string | undefined {
  if (isMessage(value)) return wholeTextOf(isReply(value) ? value : toMessage(value));
  if (isDocument(value)) return value.pageContent;
  if (!Array.isArray(value)) return undefined;
  if (value.every(isMessage)) return transcriptOf(toMessages(value));
  return value.every(isDocument) ? value.map((document) => document.pageContent).join("\n\n") : undefined;
}

function toText(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint")
    return String(value);
  const content = contentOf(value);
  if (content !== undefined) return content;
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind === "Object" || kind === "Array") return JSON.stringify(value);
  throw new HawserError(
    "invalid_input",
    `The value of {${name}} is a ${kind}, which has no text. Give a string.`,
  );
}

/** A parsed template. Values are put in as they stand, in one pass. */
export class Template {
  readonly variables: readonly string[];
  readonly #slots: { before: string; name: string }[] = [];
  readonly #end: string;

  constructor(template: string) {
    if (typeof template !== "string") {
      throw new HawserError("invalid_template", `A template must be a string, but is ${preview(template)}.`);
    }
    let before = "";
    let from = 0;
    for (const { 0: token, 1: name, index } of template.matchAll(TOKEN)) {
      if (token.length === 1) throw malformed(template, index);
      before += template.slice(from, name ? index : index + 1);
      from = index + token.length;
      if (!name) continue;
      this.#slots.push({ before, name });
      before = "";
    }
    this.#end = before + template.slice(from);
    this.variables = [...new Set(this.#slots.map((slot) => slot.name))];
  }

  fill(values: object): string {
    let text = "";
    for (const { before, name } of this.#slots) text += before + toText(valueOf(values, name), name);
    return text + this.#end;
  }
}
