import { isRecord, type Json, messageOf } from "@hawser/core";
import type { TracedError } from "../run.ts";
import { Scrubber } from "./secrets.ts";

const MOST_DEPTH = 150;
const MOST_VALUES = 1_000_000;

type Rewriter = Pick<Scrubber, "text">;

/** Stands for the scrubber in a copy that is scrubbed later. */
export const VERBATIM: Rewriter = { text: (text) => text };

/** Whether the name of a property is a word that a programmer chose, and so no data to redact. */
function isPlainWord(key: string): boolean {
  for (let index = 0; index < key.length; index++) {
    const lower = key.charCodeAt(index) | 32;
    if (lower < 97 || lower > 122) return false;
  }
  return key.length <= 16;
}

/** Whether `value` is of no class. It may come from another realm, whose Object is not this one. */
export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/** Whether `value` is what an agent's `invoke` gives. */
export function isAgentResult(value: unknown): value is Record<string, unknown> & { status: string } {
  return (
    isRecord(value) &&
    typeof value.status === "string" &&
    typeof value.runId === "string" &&
    isRecord(value.usage)
  );
}

/** Anything that was thrown, as data. */
export function errorSnapshot(error: unknown, scrubber: Rewriter): TracedError {
  const { name, code, stack } = isRecord(error) ? error : {};
  return {
    name: typeof name === "string" ? name : "Error",
    message: scrubber.text(messageOf(error), "message"),
    ...(typeof code === "string" && { code }),
    ...(typeof stack === "string" && { stack: scrubber.text(stack, "stack") }),
  };
}

/** What stands for an instance of a class, or the instance itself if its fields are data. */
function standIn(value: object): unknown {
  const name = value.constructor?.name ?? "Object";
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
    return `[${name}, ${value.byteLength} bytes]`;
  if ("toJSON" in value && typeof value.toJSON === "function") return value.toJSON();
  if ("stack" in value && "message" in value) return { name, message: value.message };
  if (name === "Map" && Symbol.iterator in value) {
    // A Map iterates over pairs.
    const entries = [...(value as Map<unknown, unknown>)];
    return entries.every(([key]) => typeof key === "string") ? Object.fromEntries(entries) : entries;
  }
  // A Set iterates over its items.
  if (name === "Set" && Symbol.iterator in value) return [...(value as Set<unknown>)];
  // Models, clients, sockets and runs hold credentials and `context`, and lead to the whole program.
  const isMachinery = ["invoke", "emit", "then", "apiKey", "embedQuery"].some((key) => key in value);
  return isMachinery ? `[${name}]` : value;
}

/** Puts something shorter in the place of a text or a list that has been copied. */
export type Shorten = (value: string | Json[]) => Json;

class Copier {
  readonly #scrubber: Rewriter;
  readonly #shorten: Shorten;
  readonly #ancestors: object[] = [];
  #left = MOST_VALUES;

  constructor(scrubber: Rewriter, shorten: Shorten) {
    this.#scrubber = scrubber;
    this.#shorten = shorten;
  }

  copy(value: unknown, key: string): Json {
    this.#left--;
    if (typeof value === "string") return this.#shorten(this.#scrubber.text(value, key));
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "boolean") return value;
    if (value == null) return null;
    if (typeof value === "bigint") return String(value);
    if (typeof value !== "object") return `[${typeof value}]`;
    if (this.#ancestors.includes(value)) return "[circular]";
    if (this.#left < 0 || this.#ancestors.length >= MOST_DEPTH) return "[too large to keep]";
    this.#ancestors.push(value);
    try {
      if (Array.isArray(value)) return this.#shorten(this.#items(value, key));
      const shown = value.constructor === Object || isPlain(value) ? value : standIn(value);
      return shown === value && isRecord(value) ? this.#fields(value) : this.copy(shown, key);
    } catch {
      return "[unreadable]";
    } finally {
      this.#ancestors.pop();
    }
  }

  #items(items: unknown[], key: string): Json[] {
    if (items.length <= this.#left) return items.map((item) => this.copy(item, key));
    return [`[${items.length} items, too many to keep]`];
  }

  #fields(value: Record<string, unknown>): Json {
    const copy: Record<string, Json> = {};
    for (const key in value) {
      const item = value[key];
      // An agent's steps are the runs beneath it. Kept here too, each resumption would repeat them all.
      if (item === undefined || (key === "steps" && isAgentResult(value))) continue;
      const field = this.copy(item, key);
      if (isPlainWord(key)) copy[key] = field;
      else {
        let name = this.#scrubber.text(key);
        if (Object.hasOwn(copy, name)) name += ` ${this.#left}`;
        // Assigning to "__proto__" would not make a field.
        Object.defineProperty(copy, name, { value: field, enumerable: true, writable: true });
      }
    }
    return copy;
  }
}

const asItIs: Shorten = (value) => value;

/** A copy of any value as JSON, without its secrets. `key` names the property that holds it. It never throws. */
export function snapshot(value: unknown, scrubber: Rewriter, shorten = asItIs, key = ""): Json {
  return typeof value === "string"
    ? shorten(scrubber.text(value, key))
    : new Copier(scrubber, shorten).copy(value, key);
}

/** A copy of `value` as JSON, with API keys taken out as they are from a trace. */
export function withoutKeys(value: unknown): Json {
  return snapshot(value, new Scrubber());
}
