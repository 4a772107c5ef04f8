import { isRecord, type Message, type ModelInput, type ModelRequest, toModelRequest } from "@hawser/core";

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
  readonly messages: Message[];
  readonly tools: readonly object[] | undefined;
  readonly settings: object | undefined;

  constructor(request: Partial<ModelRequest>, messages: Message[]) {
    const { tools, toolChoice, responseFormat, temperature, topP, maxTokens, stop } = request;
    this.messages = messages;
    this.tools = tools;
    if ((toolChoice ?? responseFormat ?? temperature ?? topP ?? maxTokens ?? stop) !== undefined)
      this.settings = { toolChoice, responseFormat, temperature, topP, maxTokens, stop };
  }
}

/** The last call of a loop, such as an agent's. */
export interface Loop {
  n: number;
  messages: Message[];
  reply: unknown;
}

/** A call that a loop made, less the messages that its last call had. */
export interface Turn {
  loop: Loop;
  /** The run whose prompt this one starts with. */
  follows: number | null;
  /** Whether that run's reply comes between its prompt and `added`. */
  replied: boolean;
  added: Message[];
  tools: readonly object[] | undefined;
  settings: object | undefined;
}

/** Whether the first items of `list` are those of `start`. */
export function startsWith(list: readonly unknown[], start: readonly unknown[]): boolean {
  for (let index = 0; index < start.length; index++) if (list[index] !== start[index]) return false;
  return true;
}

function isSameMessage(message: Message | undefined, reply: unknown): boolean {
  return (
    message?.role === "assistant" &&
    isRecord(reply) &&
    Array.isArray(reply.content) &&
    message.content.length === reply.content.length &&
    startsWith(message.content, reply.content) &&
    Object.keys(message).length === 2
  );
}

/** The `n`th run as a turn of one of `loops`, which go by their first message. */
export function turnOf(
  { messages, tools, settings }: LoopRequest,
  n: number,
  loops: Map<unknown, Loop>,
): Turn {
  let loop = loops.get(messages[0]);
  if (!loop || !startsWith(messages, loop.messages)) {
    loops.set(messages[0], (loop = { n, messages, reply: undefined }));
    return { loop, follows: null, replied: false, added: messages, tools, settings };
  }
  const { n: follows, messages: known } = loop;
  const replied = isSameMessage(messages[known.length], loop.reply);
  const added = messages.slice(known.length + Number(replied));
  loop.messages = messages;
  loop.n = n;
  loop.reply = undefined;
  return { loop, follows, replied, added, tools, settings };
}
