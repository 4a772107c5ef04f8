import { type FinishReason, type Json, type ModelCall, ModelError, preview, type Usage } from "@hawser/core";
import { type Exchange, type ReplyReader, serverFailure } from "@hawser/core/http";
import { type CallFragment, ToolCalls } from "./tool-calls.ts";

type Detail = { type?: string; index?: number; text?: string; summary?: string };
type Piece = { type?: string; text?: string; thinking?: Piece[] };

interface Delta {
  content?: string | Piece[] | null;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_details?: Detail[] | null;
  extra_content?: Json;
  tool_calls?: CallFragment[] | CallFragment | null;
  function_call?: CallFragment["function"];
}

interface ChatUsage {
  prompt_tokens?: number | null;
  completion_tokens?: number | null;
  total_tokens?: number | null;
  prompt_tokens_details?: { cached_tokens?: number | null; cache_write_tokens?: number | null } | null;
  completion_tokens_details?: { reasoning_tokens?: number | null } | null;
}

/** A chunk or a whole reply, of Chat Completions or legacy Completions, as any server writes it. */
export interface ChatChunk {
  choices?: {
    index?: number;
    delta?: Delta | null;
    message?: Delta | null;
    text?: string | null;
    finish_reason?: string | null;
    error?: unknown;
  }[];
  usage?: ChatUsage | null;
}

/** Any other reason, such as `error` or `abort`, means that the reply is not whole. */
const REASONS: [RegExp, FinishReason][] = [
  [/^(stop|stop_sequence|eos|eos_token|end|end_turn|complete|normal)$/i, "stop"],
  [/^(tool|function)_(calls?|use)$/i, "tool-calls"],
  [/^(length|model_length|max_tokens|model_context_window_exceeded)$/i, "length"],
  [/^(content_filter|sensitive|blacklist|safety|recitation)/i, "content-filter"],
  [/^refusal$/i, "refusal"],
];

function toUsage(usage: ChatUsage): Usage {
  const input = usage.prompt_tokens ?? undefined;
  const output = usage.completion_tokens ?? undefined;
  // Gemini and xAI count reasoning in the total only.
  const rest = input !== undefined && usage.total_tokens ? usage.total_tokens - input : 0;
  return {
    inputTokens: input,
    outputTokens: output === undefined ? undefined : Math.max(output, rest),
    reasoningTokens: usage.completion_tokens_details?.reasoning_tokens || undefined,
    cacheReadTokens: usage.prompt_tokens_details?.cached_tokens || undefined,
    cacheWriteTokens: usage.prompt_tokens_details?.cache_write_tokens || undefined,
  };
}

/** Reads one reply of Chat Completions or legacy Completions. It finishes only on a `finish_reason`. */
export class ChatReader implements ReplyReader<ChatChunk> {
  readonly #call: Pick<ModelCall, "push">;
  readonly #exchange: Exchange;
  readonly #calls = new ToolCalls();
  readonly #details: Detail[] = [];
  #extra: Json | undefined;
  #hadReasoningContent = false;
  #refused = false;
  #reason: string | undefined;

  constructor(call: Pick<ModelCall, "push">, exchange: Exchange) {
    this.#call = call;
    this.#exchange = exchange;
  }

  event(chunk: ChatChunk, whole = false): void {
    if (chunk.usage) this.#call.push({ type: "usage", usage: toUsage(chunk.usage) });
    const choice = chunk.choices?.[0];
    // With `n` above 1, the other choices come in the same stream. A completions server may count tokens here.
    if (!choice || (choice.index && choice.delta)) return;
    if (choice.error) throw serverFailure(choice, this.#exchange);
    const delta = whole ? choice.message : choice.delta;
    if (delta) this.#read(delta, whole);
    else if (choice.text) this.#call.push({ type: "text", text: choice.text });
    if (choice.finish_reason) this.#reason = choice.finish_reason;
  }

  whole(body: ChatChunk): void {
    const choice = body.choices?.[0];
    if (!choice) throw serverFailure(`The reply has no choices: ${JSON.stringify(body)}`, this.#exchange);
    this.event(body, true);
    if (choice.message || typeof choice.text === "string") this.#reason ??= "stop";
  }

  end(): void {
    const given = this.#reason;
    if (!given) return;
    const reason = REASONS.find(([names]) => names.test(given))?.[1];
    const { provider, host } = this.#exchange.connection;
    if (!reason) {
      throw new ModelError(
        "server",
        `${provider}: the reply ended early, with finish_reason ${preview(given)}.`,
      );
    }
    for (const [position, { id, name, arguments: text, extra }] of this.#calls.all.entries()) {
      const own = position === 0 ? this.#wantedBack() : {};
      if (extra) own.extra_content = extra;
      const providerData = Object.keys(own).length > 0 ? { [provider]: { host, ...own } } : undefined;
      this.#call.push({ type: "tool-call", id, name, arguments: text, providerData });
    }
    this.#call.push({ type: "finish", reason: this.#refused ? "refusal" : reason });
  }

  /** What DeepSeek, Gemini and OpenRouter need to see again beside a turn's tool calls. */
  #wantedBack(): Record<string, Json> {
    const message: Record<string, Json> = {};
    if (this.#extra) message.extra_content = this.#extra;
    if (this.#details.length > 0) message.reasoning_details = this.#details;
    return {
      ...(this.#hadReasoningContent && { reasoning_content: true }),
      ...(Object.keys(message).length > 0 && { message }),
    };
  }

  #read(delta: Delta, whole: boolean): void {
    const { content, refusal, tool_calls: calls } = delta;
    const reasoning = delta.reasoning_content || delta.reasoning;
    if (typeof delta.reasoning_content === "string") this.#hadReasoningContent = true;
    if (reasoning && typeof reasoning === "string") this.#call.push({ type: "reasoning", text: reasoning });
    if (Array.isArray(content)) this.#readPieces(content, "text");
    else if (content) this.#call.push({ type: "text", text: content });
    if (refusal) {
      this.#refused = true;
      this.#call.push({ type: "text", text: refusal });
    }
    if (calls) for (const fragment of [calls].flat()) this.#calls.add(fragment, whole);
    else if (delta.function_call) this.#calls.add({ function: delta.function_call }, whole);
    if (delta.extra_content) this.#extra = delta.extra_content;
    if (delta.reasoning_details) for (const detail of delta.reasoning_details) this.#addDetail(detail);
  }

  #readPieces(pieces: Piece[], type: "text" | "reasoning"): void {
    for (const { text, thinking } of pieces) {
      if (Array.isArray(thinking)) this.#readPieces(thinking, "reasoning");
      else if (text) this.#call.push({ type, text });
    }
  }

  #addDetail(detail: Detail): void {
    const last = this.#details.at(-1);
    const field = detail.type === "reasoning.summary" ? "summary" : "text";
    if (last?.[field] !== undefined && last.type === detail.type && last.index === detail.index) {
      Object.assign(last, detail, { [field]: last[field] + (detail[field] ?? "") });
    } else this.#details.push(detail);
  }
}
