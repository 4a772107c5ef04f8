import {
  type FilePart,
  HawserError,
  type ImagePart,
  isRecord,
  type Message,
  type Part,
  preview,
  type ReasoningPart,
  textOf,
} from "@hawser/core";
import type { Allows } from "@hawser/core/http";
import { Prefix } from "./prefix.ts";

/** A content block of the Messages API. */
export type Block = Record<string, unknown>;

/** A message of the Messages API. */
export interface Turn {
  role: "user" | "assistant";
  content: Block[];
}

/** A history as Anthropic takes it. */
export interface Conversation {
  system: Block[];
  turns: Turn[];
  /** All of it, which the thinking in the reply will be bound to. */
  prefix: Prefix;
}

function inlined<T extends ImagePart | FilePart>(part: T): Pick<T, "url" | "data" | "mediaType"> {
  const [head, mediaType] = part.url?.match(/^data:([^;,]+)[^,]*;base64,/) ?? [];
  return head ? { url: undefined, mediaType, data: part.url?.slice(head.length) } : part;
}

function sourceOf(part: ImagePart | FilePart): Block {
  const { url, data = "", mediaType = "" } = inlined(part);
  if (url !== undefined) return { type: "url", url };
  if (part.type === "image" || mediaType === "application/pdf") {
    return { type: "base64", media_type: mediaType, data };
  }
  if (/^text\/|[/+](json|xml)\b/.test(mediaType)) {
    const text = new TextDecoder().decode(Uint8Array.fromBase64(data));
    return { type: "text", media_type: "text/plain", data: text };
  }
  throw new HawserError("unsupported", `Anthropic takes PDF and text files, but not ${preview(mediaType)}.`);
}

/** Other providers' ids may hold any character, and repeat from turn to turn. Anthropic allows neither. */
class CallIds {
  readonly #latest = new Map<string, string>();
  readonly #taken = new Set<string>();

  ofCall(id: string): string {
    let sent = id.replace(/[^\w-]/g, "_") || "call";
    while (this.#taken.has(sent)) sent += `_${this.#taken.size}`;
    this.#taken.add(sent);
    this.#latest.set(id, sent);
    return sent;
  }

  ofResult(id: string): string {
    return this.#latest.get(id) ?? id;
  }
}

function blockOf(part: Exclude<Part, ReasoningPart>, ids: CallIds): Block | undefined {
  switch (part.type) {
    case "text":
      return part.text.trim() ? { type: "text", text: part.text } : undefined;
    case "image":
      return { type: "image", source: sourceOf(part) };
    case "file":
      return { type: "document", source: sourceOf(part), title: part.filename };
    case "tool-call":
      return {
        type: "tool_use",
        id: ids.ofCall(part.id),
        name: part.name,
        input: isRecord(part.input) ? part.input : {},
      };
    case "tool-result":
      return {
        type: "tool_result",
        tool_use_id: ids.ofResult(part.id),
        content: part.output.trim() ? part.output : "(empty)",
        is_error: part.isError || undefined,
      };
  }
}

/** Whether a block is thinking, which is bound to its prefix and takes no cache mark. */
export const isThinking = ({ type }: Block): boolean => type === "thinking" || type === "redacted_thinking";

/**
 * Maps a history. `context` is whatever else thinking is bound to. Thinking whose prefix has changed,
 * as when memory trims or summarises, is left out; the rest goes back as it came.
 */
export function toConversation(messages: readonly Message[], context: unknown, allows: Allows): Conversation {
  const other = messages.findIndex((message) => message.role !== "system");
  // With nothing but system messages, the last has to serve as the user's.
  const start = other < 0 ? messages.length - 1 : other;
  const texts = messages.slice(0, start).map(textOf);
  const system = texts.filter((text) => text.trim()).map((text) => ({ type: "text", text }));
  const prefix = new Prefix();
  prefix.add(context, system);
  const ids = new CallIds();
  const turns: Turn[] = [];

  function replayed(part: ReasoningPart): Block | undefined {
    const own = part.providerData?.anthropic;
    if (!isRecord(own) || !isRecord(own.block)) return undefined;
    const { block } = own;
    if (!isThinking(block)) return block;
    if (own.prefix !== prefix.hash() || !allows("signed_reasoning")) return undefined;
    return block.type === "thinking"
      ? { type: "thinking", thinking: part.text, signature: block.signature }
      : block;
  }

  for (const message of messages.slice(start)) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const blocks = message.content
      .map((part) => (part.type === "reasoning" ? replayed(part) : blockOf(part, ids)))
      .filter((block) => block !== undefined);
    // A reply that was cut off while thinking cannot be sent back as it stands.
    while (isThinking(blocks.at(-1) ?? {})) blocks.pop();
    if (blocks.length === 0) continue;
    for (const block of blocks) prefix.add(role, block);
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...blocks);
    else turns.push({ role, content: blocks });
  }
  if (turns.length === 0)
    throw new HawserError("invalid_message", "Anthropic needs a message that is not blank.");
  return { system, turns, prefix };
}
