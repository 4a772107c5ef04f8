import {
  type AssistantMessage,
  type Checked,
  copyJson,
  extractJson,
  IncompleteReplyError,
  isRecord,
  type Json,
  type Message,
  messageOf,
  type ModelChunk,
  type ModelInput,
  type ModelRequest,
  preview,
  type Run,
  runStep,
  type Schema,
  textOf,
  validate,
} from "@hawser/core";
import type { AgentConfig } from "../config.ts";
import type { AgentAction, Reading } from "../strategies/strategy.ts";
import type { Entry, Move, PlannedCall } from "./entries.ts";
import { type AgentEvent, AnswerStream } from "./events.ts";
import type { AgentState } from "./state.ts";

/** An answer as text. */
export const answerText = (output: Json): string =>
  typeof output === "string" ? output : JSON.stringify(output);

/** The JSON in an answer that fits `schema`: the answer itself, the JSON in its text, or that under `value`. */
export async function fitAnswer(schema: Schema, answer: Json): Promise<Checked<Json>> {
  const readings = [answer];
  let unreadable: string | undefined;
  try {
    if (typeof answer === "string") readings.unshift(extractJson(answer));
  } catch (error) {
    unreadable = messageOf(error);
  }
  const [first] = readings;
  if (isRecord(first) && first.value !== undefined) readings.splice(1, 0, first.value);
  let problem = unreadable;
  for (const value of readings) {
    const checked = await validate(schema, value);
    if (checked.problem === undefined) return { value };
    problem ??= checked.problem;
  }
  return { problem: `The final answer does not fit the schema: ${problem}` };
}

const isList = (reading: Reading): reading is readonly AgentAction[] => Array.isArray(reading);

/** A request with the prompt as it is now. It is copied only if it is read, so a step's own cost stays flat. */
function withMessages(settings: Omit<ModelRequest, "messages">, prompt: readonly Message[]): ModelInput {
  const { length } = prompt;
  let copy: Message[] | undefined;
  return {
    prepared: true,
    get messages() {
      return (copy ??= prompt.slice(0, length));
    },
    ...settings,
  };
}

/** Calls the model for one run. It keeps the prompt, and adds only the new steps to it. */
export class Thinker {
  readonly #config: AgentConfig;
  readonly #run: Run<AgentEvent>;
  readonly #prompt: Message[];
  #recounted = 0;

  constructor(
    config: AgentConfig,
    run: Run<AgentEvent>,
    past: readonly Message[],
    input: readonly Message[],
  ) {
    this.#config = config;
    this.#run = run;
    this.#prompt = config.protocol.open(past, input);
  }

  async think(state: AgentState): Promise<Extract<Entry, { type: "reply" }>> {
    const { model, protocol, outputParser, output } = this.#config;
    const run = this.#run;
    for (const step of state.steps.slice(this.#recounted))
      this.#prompt.push(...protocol.recount(step, state.start.input));
    this.#recounted = state.steps.length;

    const stream = run.sink || run.wantsChunks ? new AnswerStream((event) => run.emit(event)) : undefined;
    const follow = stream && run.sink && !outputParser && !output ? protocol.follow?.(stream) : undefined;
    const sink = (chunk: ModelChunk) => {
      if (chunk.type === "text") follow?.(chunk.text);
      else if (chunk.type === "reasoning") run.emit({ type: "thought", text: chunk.text });
    };
    const request = withMessages(protocol.request(state.steps.at(-1)), this.#prompt);
    const reply = await runStep(model, request, run, run.sink && sink);
    const move = await this.#moveOf(reply, state);

    stream?.settle(move.type === "finish" ? answerText(move.output) : "", move.thought);
    if (move.type === "mistake") run.emit({ type: "mistake", problem: move.problem });
    if (move.type !== "act") return { type: "reply", reply, move };
    for (const { id, tool: name, input, problem } of stream ? move.calls : []) {
      run.emit({ type: "tool-call", id, name, input });
      if (problem !== undefined) run.emit({ type: "tool-result", id, name, output: problem, isError: true });
    }
    return { type: "reply", reply: withIds(reply, move.calls), move };
  }

  async #moveOf(reply: AssistantMessage, state: AgentState): Promise<Move> {
    const { protocol, outputParser, output } = this.#config;
    const reason = reply.finishReason;
    if (reason !== "stop" && reason !== "tool-calls") {
      return { type: "stop", reason, message: new IncompleteReplyError(reply).message };
    }
    let reading: Reading;
    if (!outputParser || reason === "tool-calls") reading = await protocol.read(reply);
    else {
      try {
        const text = textOf(reply);
        reading = await (typeof outputParser === "function" ? outputParser(text) : outputParser.parse(text));
      } catch (error) {
        return { type: "mistake", problem: `Your reply could not be read: ${messageOf(error)}` };
      }
    }
    if (isList(reading) || "tool" in reading) {
      const actions = isList(reading) ? reading : [reading];
      if (actions.length === 0) return { type: "mistake", problem: "Your reply holds no action." };
      const calls: PlannedCall[] = [];
      for (const action of actions) calls.push(await this.#plan(action, state, calls));
      return { type: "act", thought: actions[0]?.thought, calls };
    }
    const { thought } = reading;
    if ("problem" in reading) return { type: "mistake", thought, problem: reading.problem };
    const fitted = output ? await fitAnswer(output, reading.output) : { value: answerText(reading.output) };
    if (fitted.problem !== undefined) return { type: "mistake", thought, problem: fitted.problem };
    return { type: "finish", thought, output: fitted.value };
  }

  async #plan(action: AgentAction, state: AgentState, others: PlannedCall[]): Promise<PlannedCall> {
    const { tools } = this.#config;
    // Some servers give every call the same id, and a decision must cover only one.
    let id = action.id ?? `call_${crypto.randomUUID().slice(-12)}`;
    while (state.call(id) || others.some((other) => other.id === id))
      id = `call_${crypto.randomUUID().slice(-12)}`;
    const call = { id, tool: action.tool, input: action.input };
    const tool = tools.get(action.tool);
    if (!tool) {
      const choice = tools.size > 0 ? `Use one of: ${[...tools.keys()].join(", ")}. Or give` : "Give";
      return { ...call, problem: `There is no tool ${preview(action.tool)}. ${choice} the final answer.` };
    }
    if (action.problem !== undefined) return { ...call, problem: action.problem };
    if (!tool.mayNeedApproval) return call;
    try {
      const { problem } = await tool.check(copyJson(call.input));
      if (problem !== undefined) return { ...call, problem: `Invalid input for "${tool.name}": ${problem}` };
      return (await tool.needsApproval(copyJson(call.input), this.#run))
        ? { ...call, needsApproval: true }
        : call;
    } catch (error) {
      return {
        ...call,
        problem: `The call did not run, since its approval check failed: ${messageOf(error)}`,
      };
    }
  }
}

/** The reply with its calls under the ids that the run gave them. */
function withIds(reply: AssistantMessage, calls: PlannedCall[]): AssistantMessage {
  let index = 0;
  const content = reply.content.map((part) => {
    const id = part.type === "tool-call" ? calls[index++]?.id : undefined;
    return part.type === "tool-call" && id !== undefined && id !== part.id ? { ...part, id } : part;
  });
  return { ...reply, content };
}
