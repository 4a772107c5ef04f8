import { HawserError, isRecord, type Json, preview } from "@hawser/core";
import { isPlain } from "../capture/snapshot.ts";
import { digest } from "../store/contents.ts";

/** A tool call that an example expects: a name, or a name with the input. */
export type ExpectedCall = string | { name: string; input?: Json };

/** One case to evaluate on. */
export interface Example<Input = unknown, Expected = unknown> {
  /** Matches the example across experiments. The default is a hash of its input and what it expects. */
  id?: string;
  input: Input;
  /** For the evaluators of text, a list holds answers that are each right. */
  expected?: Expected;
  /** The calls that `trajectory` looks for. */
  tools?: readonly ExpectedCall[];
  metadata?: Readonly<Record<string, unknown>>;
}

/** The examples, checked and each with an id. */
export function identify<E extends Example>(examples: readonly E[]): (E & { id: string })[] {
  const contents = new Map<string, string>();
  return examples.map((example, index) => {
    if (!isRecord(example) || example.input === undefined) {
      throw new HawserError(
        "invalid_example",
        `Example ${index + 1} has no input. Write it as { input, expected }, not ${preview(example)}.`,
      );
    }
    const content = digest(preview([example.input, example.expected, example.tools], Infinity));
    const id = String(example.id ?? content);
    if ((contents.get(id) ?? content) !== content) {
      throw new HawserError(
        "invalid_example",
        `Example ${index + 1} has the id ${preview(id)}, which a different example has. Give each its own.`,
      );
    }
    contents.set(id, content);
    return { ...example, id };
  });
}

/** A copy of the lists and plain objects in an input, so that a target which changes them spoils no other run. */
export function copyOf<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== "object" || !value || !(Array.isArray(value) || isPlain(value))) return value;
  if (!copies.has(value)) {
    const copy = Array.isArray(value) ? [...value] : { ...value };
    copies.set(value, copy);
    for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, copyOf(item, copies));
  }
  // A copy has the shape of its original.
  return copies.get(value) as T;
}
