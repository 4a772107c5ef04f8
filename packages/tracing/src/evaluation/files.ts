import { readFile } from "node:fs/promises";
import { HawserError, isRecord, type Json, messageOf, preview } from "@hawser/core";
import { chooseName, EXPECTED, findName, INPUTS, type Row, withOneSpelling } from "./columns.ts";
import type { Example, ExpectedCall } from "./examples.ts";
import { csvRows, jsonRows } from "./rows.ts";

/** Which columns or keys hold what. Names are matched without case. */
export interface ExampleColumns {
  /** The default is input, inputs, question, prompt or query. A list makes the input an object of them. */
  input?: string | readonly string[];
  /** The default is expected, expected_output or ground_truth, or else answer, reference or output. */
  expected?: string;
}

function callsOf(tools: Json | undefined, place: string): ExpectedCall[] | undefined {
  if (tools == null) return undefined;
  if (typeof tools === "string" && !tools.startsWith("["))
    return tools.split(/[,;]/).map((name) => name.trim());
  const calls: unknown = typeof tools === "string" ? JSON.parse(tools) : tools;
  const isCall = (call: unknown): call is ExpectedCall =>
    typeof call === "string" || (isRecord(call) && typeof call.name === "string");
  if (Array.isArray(calls) && calls.every(isCall)) return calls;
  throw new Error(
    `the tools of ${place} must be a list of names or of { name, input }, not ${preview(tools)}`,
  );
}

function toExamples(given: Row[], columns: ExampleColumns): Example<Json, Json>[] {
  if (given.length === 0) throw new Error("it holds no examples");
  const { rows, names } = withOneSpelling(given);
  const lack = (wanted: readonly string[]): never => {
    throw new Error(
      `nothing is under ${wanted.map((one) => preview(one)).join(" or ")}. It has: ${names.join(", ")}`,
    );
  };
  const need = (name: string) => findName(names, [name]) ?? lack([name]);
  const inputs =
    columns.input === undefined
      ? [chooseName("input", rows, names, INPUTS) ?? lack(INPUTS.flat())]
      : [columns.input].flat().map(need);
  const others = names.filter((name) => !inputs.includes(name));
  const expectedName =
    columns.expected === undefined
      ? chooseName("expected answer", rows, others, EXPECTED)
      : need(columns.expected);
  const [idName, toolsName, metadataName] = ["id", "tools", "metadata"].map((name) =>
    findName(others, [name]),
  );
  const taken = [...inputs, expectedName, idName, toolsName];
  return rows.map(({ place, fields }) => {
    const field = (name: string | undefined) =>
      name !== undefined && Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (inputs.every((name) => field(name) == null))
      throw new Error(`${place} has nothing under ${preview(inputs[0])}. Fill it in, or remove it`);
    const [id, expected, tools, nested] = [
      field(idName),
      field(expectedName),
      callsOf(field(toolsName), place),
      field(metadataName),
    ];
    const rest = Object.entries(fields).flatMap(([name, value]): [string, Json][] => {
      if (taken.includes(name) || value === null) return [];
      return name === metadataName && isRecord(nested) ? Object.entries(nested) : [[name, value]];
    });
    return {
      ...((typeof id === "string" || typeof id === "number") && { id: String(id) }),
      input: Array.isArray(columns.input)
        ? Object.fromEntries(columns.input.map((key, index) => [key, field(inputs[index]) ?? ""]))
        : (field(inputs[0]) ?? null),
      ...(expected != null && { expected }),
      ...(tools && { tools }),
      ...(rest.length > 0 && { metadata: Object.fromEntries(rest) }),
    };
  });
}

/**
 * Reads examples from CSV, TSV, JSON Lines or a JSON list, in UTF-8. Cells stay text. Beside the input and
 * what is expected, it knows `id` and `tools`, and the rest becomes metadata.
 */
export async function readExamples(
  path: string,
  columns: ExampleColumns = {},
): Promise<Example<Json, Json>[]> {
  try {
    const saved = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    // Examples pasted from a chat keep their fence. Its lines stay, empty, so that line numbers hold.
    const text = saved.trimStart().startsWith("```")
      ? saved.trimEnd().replace(/```.*/, "").replace(/```$/, "")
      : saved;
    const first = text.trimStart()[0];
    const isJson = /\.jsonl?$/i.test(path) || (!/\.[ct]sv$/i.test(path) && (first === "{" || first === "["));
    const inputs = [columns.input ?? INPUTS].flat(2);
    const expected = [columns.expected ?? EXPECTED].flat(2);
    return toExamples(
      isJson || !first ? jsonRows(text, first !== "[") : await csvRows(text, inputs, expected),
      columns,
    );
  } catch (cause) {
    const isEncoding = isRecord(cause) && cause.code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    const problem = isEncoding ? "it is not UTF-8 text. Save it as CSV UTF-8" : messageOf(cause);
    throw new HawserError("invalid_dataset", `Cannot read examples from "${path}": ${problem}.`, { cause });
  }
}
