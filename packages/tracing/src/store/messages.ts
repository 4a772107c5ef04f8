import type { AssistantMessage, Json, Message, Part, Usage } from "@hawser/core";

/** Copies the value of a property, as `snapshot` would. */
export type Copy = (value: unknown, key: string) => Json;

/** The parts that a row can hold, with the fields that follow their type. */
const FIELDS = new Map([
  ["text", ["text"]],
  ["tool-call", ["id", "name", "input"]],
  ["tool-result", ["id", "name", "output"]],
]);

const sizeOf = (value: object) => Object.keys(value).length;

/** Whether `usage` is the two usual counts and no more. */
export function isTwoCounts(usage: Usage | undefined): boolean {
  return (
    usage !== undefined &&
    Number.isFinite(usage.inputTokens) &&
    Number.isFinite(usage.outputTokens) &&
    sizeOf(usage) === 2
  );
}

function rowOf(head: Json, parts: readonly Part[], copy: Copy): Json[] | undefined {
  const row = [head];
  for (const part of parts) {
    if (part.type === "text" && sizeOf(part) === 2) row.push(part.type, copy(part.text, "text"));
    else if (part.type === "tool-call" && sizeOf(part) === 4)
      row.push(part.type, copy(part.id, "id"), copy(part.name, "name"), copy(part.input, "input"));
    else if (part.type === "tool-result" && sizeOf(part) === 4)
      row.push(part.type, copy(part.id, "id"), copy(part.name, "name"), copy(part.output, "output"));
    else return undefined;
  }
  return row;
}

/** A message as one flat list: its role, and the type and fields of each part. One with more to it stays whole. */
export function messageRow(message: Message, copy: Copy): Json {
  const isUsual = sizeOf(message) === 2 && Array.isArray(message.content);
  return (isUsual && rowOf(copy(message.role, "role"), message.content, copy)) || copy(message, "messages");
}

/** Like `messageRow`, with the finish reason in the place of the role. `usage` is that of the reply's run. */
export function replyRow(reply: AssistantMessage, usage: Usage | undefined, copy: Copy): Json {
  const isUsual =
    sizeOf(reply) === 4 &&
    isTwoCounts(reply.usage) &&
    isTwoCounts(usage) &&
    reply.usage.inputTokens === usage?.inputTokens &&
    reply.usage.outputTokens === usage?.outputTokens;
  return (isUsual && rowOf(reply.finishReason, reply.content, copy)) || copy(reply, "");
}

function partsOf(row: Json[]): Json[] {
  const parts: Json[] = [];
  for (let index = 1; index < row.length;) {
    const type = row[index++] ?? null;
    const fields = (typeof type === "string" && FIELDS.get(type)) || [];
    parts.push({ type, ...Object.fromEntries(fields.map((field) => [field, row[index++] ?? null])) });
  }
  return parts;
}

/** Undoes `messageRow`. */
export function messageFromRow(row: Json): Json {
  return Array.isArray(row) ? { role: row[0] ?? null, content: partsOf(row) } : row;
}

/** Undoes `replyRow`. */
export function replyFromRow(row: Json[], usage: Usage | undefined): Json {
  return { role: "assistant", content: partsOf(row), finishReason: row[0] ?? null, usage: { ...usage } };
}
