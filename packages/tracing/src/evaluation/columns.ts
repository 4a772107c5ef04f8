import { type Json, preview } from "@hawser/core";

/** One row of a file of examples. */
export interface Row {
  place: string;
  fields: Record<string, Json>;
}

/** Names that say just what a column is, and then names that only suggest it. */
export type Names = readonly [sure: readonly string[], likely: readonly string[]];

/** The names of the input. */
export const INPUTS: Names = [
  ["input", "inputs"],
  ["question", "prompt", "query"],
];
/** The names of what is expected. Beside a sure one, an `answer` or `output` is some earlier model's. */
export const EXPECTED: Names = [
  ["expected", "expected_output", "expected_answer", "ground_truth", "ground_truths"],
  ["answer", "answers", "reference", "output", "outputs"],
];

/** A name without what people vary in it. */
export const plain = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, "");

const among = (names: readonly string[], wanted: readonly string[]) =>
  names.filter((name) => wanted.some((other) => plain(other) === plain(name)));

/** One of `wanted` that is among `names`, as `names` spells it. */
export const findName = (names: readonly string[], wanted: readonly string[]): string | undefined =>
  among(names, wanted)[0];

/** The rows, with each name spelled as it first was. */
export function withOneSpelling(rows: readonly Row[]): { rows: Row[]; names: string[] } {
  const spellings = new Map<string, string>();
  const respelled = rows.map(({ place, fields }) => {
    const entries = new Map<string, Json>();
    for (const [key, value] of Object.entries(fields)) {
      const name = spellings.get(plain(key)) ?? key;
      spellings.set(plain(key), name);
      if (entries.has(name)) throw new Error(`${place} has two keys named ${preview(name)}. Rename one`);
      entries.set(name, value);
    }
    return { place, fields: Object.fromEntries(entries) };
  });
  return { rows: respelled, names: [...spellings.values()] };
}

/** The one of `names` that holds `what`, if any does. It throws where it would have to guess. */
export function chooseName(
  what: string,
  rows: readonly Row[],
  names: readonly string[],
  [sure, likely]: Names,
): string | undefined {
  const [first, ...others] = [...among(names, sure), ...among(names, likely)];
  if (first === undefined) return undefined;
  const isSure = (name: string) => findName([name], sure) !== undefined;
  const isBeside = (name: string) =>
    rows.some(({ fields }) => Object.hasOwn(fields, first) && Object.hasOwn(fields, name));
  const rival = others.find((name) => isSure(name) === isSure(first) || !isBeside(name));
  if (rival === undefined) return first;
  throw new Error(
    `both ${preview(first)} and ${preview(rival)} could be the ${what}. Use one name in every row, or say which it is`,
  );
}
