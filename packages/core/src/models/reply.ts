import { messageOf } from "../errors.ts";
import { type Json, MAX_JSON_DEPTH, nestsDeeperThan } from "../json.ts";
import type {
  AssistantMessage,
  FinishReason,
  Part,
  ProviderData,
  ReasoningPart,
  TextPart,
  ToolCallPart,
  Usage,
} from "../messages/message.ts";
import { textOf } from "../messages/text.ts";
import type { ModelChunk, ModelEvent } from "./contract.ts";
import { ModelError } from "./errors.ts";
import type { WireRequest } from "./request.ts";
import { StopFilter, ThinkSplitter } from "./text-filters.ts";

/** Parses arguments strictly. Completing cut ones would give a different call from the one meant. */
function parseArguments(call: ToolCallPart, text: string, whole: boolean): void {
  try {
    if (!whole) throw new Error("the reply was cut off");
    const input: Json = text.trim() === "" ? {} : JSON.parse(text);
    if (nestsDeeperThan(input, MAX_JSON_DEPTH)) throw new Error(`they nest over ${MAX_JSON_DEPTH} levels`);
    call.input = input ?? {};
  } catch (error) {
    call.invalid = {
      arguments: text,
      problem: `The arguments are not complete, valid JSON: ${messageOf(error)}`,
    };
  }
}

/** Builds a reply from a provider's events, and passes its chunks on. */
export class ReplyBuilder {
  usage: Usage = {};
  /** True once a stop sequence was met, and the rest of the reply is of no use. */
  stopped = false;
  finishReason: FinishReason | undefined;
  readonly #parts: Part[] = [];
  readonly #calls: [call: ToolCallPart, text: string][] = [];
  readonly #emit: (chunk: ModelChunk) => void;
  readonly #ownName: WireRequest["ownName"];
  readonly #stop: StopFilter | undefined;
  readonly #think: ThinkSplitter | undefined;
  readonly #isEnough: ((text: string) => boolean) | undefined;
  readonly #choosesTools: boolean;
  #open: TextPart | ReasoningPart | undefined;

  constructor({ request, ownName }: WireRequest, emit: (chunk: ModelChunk) => void) {
    this.#emit = emit;
    this.#ownName = ownName;
    this.#isEnough = request.stopWhen?.();
    this.#choosesTools = Boolean(request.tools?.length) && (request.toolChoice ?? "auto") === "auto";
    if (request.stop?.length) this.#stop = new StopFilter(request.stop);
    if (ownName) this.#think = new ThinkSplitter((text) => this.#append("reasoning", text));
  }

  get isEmpty(): boolean {
    return this.#parts.length === 0;
  }

  get text(): string {
    return textOf({ role: "assistant", content: this.#parts });
  }

  push(event: ModelEvent): void {
    if (event.type === "usage") {
      const given = Object.entries(event.usage).filter(([, count]) => count !== undefined);
      this.usage = { ...this.usage, ...Object.fromEntries(given) };
    } else if (this.stopped) return;
    else if (event.type === "finish") this.finishReason = event.reason;
    else if (event.type === "tool-call") this.#addCall(event);
    else {
      if (event.type === "reasoning") this.#append("reasoning", event.text);
      else this.#addText(this.#think ? this.#think.push(event.text) : event.text);
      if (event.providerData) this.#attach(event.type, event.providerData);
    }
  }

  /** The whole reply, or undefined if the provider never said that it had ended. */
  end(): AssistantMessage | undefined {
    if (!this.finishReason) return undefined;
    this.#flush();
    let { finishReason } = this;
    // vLLM gives this reason whenever a call was demanded. Otherwise it means that a call was lost on the way.
    if (finishReason === "tool-calls" && this.#calls.length === 0 && this.#choosesTools)
      throw new ModelError("cut_stream", "The reply says that it calls a tool, but the server sent no call.");
    const whole = finishReason === "stop" || finishReason === "tool-calls";
    if (whole) finishReason = this.#calls.length > 0 ? "tool-calls" : "stop";
    // A reply that ends inside its reasoning never reached an answer, whatever the server says.
    if (finishReason === "stop" && this.#think?.isThinking) finishReason = "length";
    for (const [call, text] of this.#calls) {
      parseArguments(call, text, whole);
      this.#emit(call);
    }
    return { role: "assistant", content: this.#parts, finishReason, usage: this.usage };
  }

  #addText(text: string): void {
    const kept = this.#stop ? this.#stop.push(text) : text;
    this.#append("text", kept);
    this.stopped = Boolean(this.#stop?.stopped || this.#isEnough?.(kept));
    if (this.stopped) this.finishReason = "stop";
  }

  #flush(): void {
    if (this.stopped) return;
    if (this.#think) this.#addText(this.#think.flush());
    if (this.#stop) this.#append("text", this.#stop.flush());
  }

  #append(type: "text" | "reasoning", text: string): void {
    if (text === "") return;
    if (this.#open?.type === type) this.#open.text += text;
    else this.#parts.push((this.#open = { type, text }));
    this.#emit({ type, text });
  }

  #attach(type: "text" | "reasoning", providerData: ProviderData): void {
    if (type === "text") this.#flush();
    if (this.#open?.type === type) this.#open.providerData = providerData;
    else this.#parts.push({ type, text: "", providerData });
    this.#open = undefined;
  }

  #addCall(event: Extract<ModelEvent, { type: "tool-call" }>): void {
    this.#flush();
    const usable = event.id && !this.#calls.some(([other]) => other.id === event.id);
    const id = usable && event.id ? event.id : `call_${crypto.randomUUID().slice(-12)}`;
    const call: ToolCallPart = {
      type: "tool-call",
      id,
      name: this.#ownName?.(event.name) ?? event.name,
      input: {},
    };
    if (event.providerData) call.providerData = event.providerData;
    this.#open = undefined;
    this.#parts.push(call);
    this.#calls.push([call, event.arguments]);
  }
}
