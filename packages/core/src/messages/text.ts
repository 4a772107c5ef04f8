import { HawserError, preview } from "../errors.ts";
import { isRecord } from "../json.ts";
import type { AssistantMessage, FinishReason, Message, Part, Role, ToolCallPart } from "./message.ts";

/** The text of a message, of a streamed chunk or of a string. Reasoning is left out. */
export function textOf(value: string | Message | { type: string; text?: string }): string {
  if (typeof value === "string") return value;
  if (!("content" in value)) return value.type === "text" ? (value.text ?? "") : "";
  let text = "";
  for (const part of value.content) if (part.type === "text") text += part.text;
  return text;
}

/** The tool calls in a message, in order. */
export function toolCallsOf(message: Message): ToolCallPart[] {
  return message.content.filter((part) => part.type === "tool-call");
}

/** A part in words, for a reader that takes only text. */
export function describePart(part: Part): string {
  switch (part.type) {
    case "text":
      return part.text;
    case "reasoning":
      return "";
    case "image":
      return "[image]";
    case "file":
      return part.filename ? `[file ${part.filename}]` : "[file]";
    case "tool-call":
      return `[called ${part.name} with ${part.invalid?.arguments ?? JSON.stringify(part.input)}]`;
    case "tool-result":
      return `[${part.name} ${part.isError ? "failed" : "returned"}: ${part.output}]`;
  }
}

const SPEAKERS: Record<Role, string> = { system: "System", user: "Human", assistant: "AI", tool: "Tool" };

/** A conversation as text, each message starting with `System:`, `Human:`, `AI:` or `Tool:`. */
export function transcriptOf(messages: readonly Message[]): string {
  return messages
    .map(({ role, content }) => `${SPEAKERS[role]}: ${content.map(describePart).filter(Boolean).join("\n")}`)
    .join("\n");
}

const INCOMPLETE: Partial<Record<FinishReason, string>> = {
  length: 'The reply was cut off by the token limit (finish reason "length"). Raise maxTokens.',
  "content-filter": 'The provider cut the reply off (finish reason "content-filter").',
  refusal: 'The model declined to answer (finish reason "refusal").',
};

/** A reply that was cut off or refused, where a whole one is needed. Its code is `incomplete_reply`. */
export class IncompleteReplyError extends HawserError {
  /** What the model did write. */
  readonly reply: AssistantMessage;

  constructor(reply: AssistantMessage) {
    super("incomplete_reply", `${INCOMPLETE[reply.finishReason]} It said: ${preview(textOf(reply), 200)}`);
    this.reply = reply;
  }
}

/** Whether `value` is what a model gives. */
export function isReply(value: unknown): value is AssistantMessage {
  return (
    isRecord(value) && value.role === "assistant" && Array.isArray(value.content) && "finishReason" in value
  );
}

/** Whether a message is a reply that was cut off or refused. */
export function isIncomplete(message: Message | AssistantMessage): boolean {
  return "finishReason" in message && INCOMPLETE[message.finishReason] !== undefined;
}

/** The text of a reply. Throws `IncompleteReplyError` if it was cut off or refused. */
export function wholeTextOf(reply: string | Message | AssistantMessage): string {
  if (typeof reply === "string") return reply;
  if (!Array.isArray(reply?.content)) {
    throw new HawserError("invalid_message", `Expected a message or a string, but got ${preview(reply)}.`);
  }
  if ("finishReason" in reply && isIncomplete(reply)) throw new IncompleteReplyError(reply);
  return textOf(reply);
}
