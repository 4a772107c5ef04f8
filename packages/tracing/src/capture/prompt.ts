import { isRecord, type Message, type ModelInput, type ModelRequest, toModelRequest } from "@hawser/core";
import { type Content, Packer } from "../store/contents.ts";
import type { Loop, RunRecord, Trace } from "../store/trace.ts";
import type { Scrubber } from "./secrets.ts";
import { snapshot } from "./snapshot.ts";

/** The request behind the input of a model's run, or undefined if the model is about to refuse it. */
export function requestOf(input: unknown): ModelRequest | undefined {
  try {
    // A run of kind "model" is given a ModelInput, and toModelRequest throws on anything else.
    const request = toModelRequest(input as ModelInput);
    const { messages, tools, toolChoice, responseFormat, temperature, topP, maxTokens, stop } = request;
    return { messages, tools, toolChoice, responseFormat, temperature, topP, maxTokens, stop };
  } catch {
    return undefined;
  }
}

/** The request of a call that a loop made, whose messages are the loop's own objects. */
export class LoopRequest {
  readonly request: ModelRequest;

  constructor(request: ModelRequest) {
    this.request = request;
  }
}

function startsWith(list: readonly object[], start: readonly object[]): boolean {
  for (let index = 0; index < start.length; index++) if (list[index] !== start[index]) return false;
  return true;
}

function isSameMessage(message: Message | undefined, reply: Message | undefined): boolean {
  return (
    message?.role === "assistant" &&
    message.content.length === reply?.content.length &&
    startsWith(message.content, reply.content) &&
    Object.keys(message).length === 2
  );
}

/** Records the prompts of loops, such as an agent's. It works only on the messages that are new. */
export class PromptRecorder {
  readonly #scrubber: Scrubber;
  readonly #toolLists = new WeakMap<object, { tools: readonly object[]; last: Content | undefined }>();

  constructor(scrubber: Scrubber) {
    this.#scrubber = scrubber;
  }

  /** Gives `record` its input, and returns the loop that the call belongs to. */
  record({ request }: LoopRequest, record: RunRecord, trace: Trace): Loop {
    const { messages, tools } = request;
    const earlier = trace.prompts.get(messages[0]);
    const loop: Loop =
      earlier && startsWith(messages, earlier.messages) ? earlier : { n: record.n, messages: [] };
    const added = messages.slice(loop.messages.length);
    for (const message of added) loop.messages.push(message);
    if (loop === earlier) {
      record.follows = loop.n;
      if (isSameMessage(added[0], loop.reply) && added.shift()) record.replied = true;
      loop.n = record.n;
      loop.reply = undefined;
    } else trace.prompts.set(messages[0], loop);
    const offered = tools?.length ? this.#tools(tools) : undefined;
    request.messages = added;
    request.tools = undefined;
    record.input = snapshot(request, this.#scrubber, trace.packer.shorten);
    if (offered && isRecord(record.input)) record.input.tools = trace.packer.refer(offered);
    return loop;
  }

  #tools(tools: readonly object[]): Content | undefined {
    let known = this.#toolLists.get(tools);
    if (known?.tools.length !== tools.length || !startsWith(tools, known.tools)) {
      const packer = new Packer();
      const last = packer.list(tools.map((tool) => snapshot(tool, this.#scrubber, packer.shorten)));
      this.#toolLists.set(tools, (known = { tools: [...tools], last }));
    }
    return known.last;
  }
}
