import {
  type FinishReason,
  type Message,
  type ModelCall,
  ModelError,
  type ModelRequest,
  StopFilter,
  type ToolDefinition,
} from "@hawser/core";
import type { Token } from "node-llama-cpp";
import { GrammarBuilder } from "../grammar/grammar.ts";
import { either, literal } from "../grammar/notation.ts";
import type { Engine } from "./engine.ts";
import type { Completion, Slot } from "./slot.ts";
import { BEFORE_NAME, CALL_START, callGrammar, PLAIN_TEXT, readCalls } from "./tool-calls.ts";
import { toolExamples, toolInstructions, toTurns, withReminder } from "./turns.ts";

/** A small model can go round in circles, and would otherwise fill its whole context. */
const DEFAULT_MAX_TOKENS = 2048;
/** Small models would rather guess than ask, so a call is made well before it is their likeliest reply. */
const CALL_THRESHOLD = 0.05;
/** Once a tool has answered, another is called only if that is the likeliest reply. */
const NEXT_CALL_THRESHOLD = 0.5;

function allowedTools({ tools = [], toolChoice = "auto" }: ModelRequest): readonly ToolDefinition[] {
  if (toolChoice === "none") return [];
  if (toolChoice === "auto") return tools;
  const allowed = toolChoice === "required" ? tools : tools.filter(({ name }) => name === toolChoice.name);
  if (allowed.length > 0) return allowed;
  throw new ModelError(
    "bad_request",
    `toolChoice is ${JSON.stringify(toolChoice)}, but there is no such tool in tools.`,
  );
}

function resultsSinceQuestion(messages: readonly Message[]) {
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "user"))
    .flatMap(({ content }) => content.filter((part) => part.type === "tool-result"));
}

/** The writing of one reply, from one prompt. */
class Draft {
  readonly #engine: Engine;
  readonly #slot: Slot;
  readonly #request: ModelRequest;
  readonly #tools: readonly ToolDefinition[];
  readonly #call: ModelCall;
  readonly #prompt: Token[];
  readonly #usage;
  #said = "";

  private constructor(
    engine: Engine,
    slot: Slot,
    request: ModelRequest,
    tools: readonly ToolDefinition[],
    call: ModelCall,
  ) {
    this.#engine = engine;
    this.#slot = slot;
    this.#request = request;
    this.#tools = tools;
    this.#call = call;
    const preface = tools.length === 0 ? [] : engine.isSmall ? toolExamples(tools) : toolInstructions(tools);
    this.#prompt = engine.template.tokenize(toTurns(request.messages, preface));
    this.#usage = {
      inputTokens: this.#prompt.length,
      cacheReadTokens: slot.cached(this.#prompt),
      outputTokens: 0,
    };
  }

  static async start(
    engine: Engine,
    request: ModelRequest,
    tools: readonly ToolDefinition[],
    call: ModelCall,
  ) {
    const slot = await engine.slot(tools.length > 0 && engine.isSmall ? "examples" : "plain");
    return new Draft(engine, slot, request, tools, call);
  }

  /** Whether the model is likely enough to start a call, and to name one of `tools` in it. */
  async leansToCall(tools: readonly ToolDefinition[], threshold: number): Promise<boolean> {
    if (tools.length === 0) return false;
    const chance = (written: string, options: string[]) =>
      this.#slot.chance(
        this.#after(written),
        options.map((option) => this.#engine.tokenize(option)),
        this.#call,
      );
    const starts = await chance("", [CALL_START]);
    if (starts < threshold) return false;
    const real = await chance(
      BEFORE_NAME,
      tools.map(({ name }) => name),
    );
    return starts * real >= threshold;
  }

  /** Streams `opening` and the text that follows it, and goes on to `callTools` if the model starts a call. */
  async answer(opening = ""): Promise<FinishReason> {
    const say = (text: string) => {
      this.#said += text;
      if (text) this.#call.push({ type: "text", text });
    };
    const calling = new StopFilter(this.#tools.length > 0 ? [CALL_START] : []);
    say(opening);
    const reason = await this.#complete(opening, this.#answerGrammar(), (text) => {
      // Once JSON has begun, a tag is only part of a string.
      say(this.#request.responseFormat && this.#said ? calling.flush() + text : calling.push(text));
      return calling.stopped;
    });
    if (calling.stopped) return this.callTools();
    say(calling.flush());
    return reason;
  }

  /** Writes calls, under a grammar that allows only the tools' names and arguments that fit. */
  async callTools(tools = this.#tools): Promise<FinishReason> {
    const { start, grammar } = callGrammar(tools);
    let calls = start;
    const reason = await this.#complete(this.#said + start, grammar, (text) => void (calls += text));
    for (const found of readCalls(calls)) this.#call.push({ type: "tool-call", ...found });
    return reason === "stop" ? "tool-calls" : reason;
  }

  #answerGrammar(): string | undefined {
    const { responseFormat, tools } = this.#request;
    if (!responseFormat && !tools) return undefined;
    const builder = new GrammarBuilder();
    const answer = responseFormat ? builder.json(responseFormat.schema) : PLAIN_TEXT;
    // The token that ends the tag may run on into the call.
    return builder.finish(
      this.#tools.length > 0 ? either([answer, `${literal(CALL_START)} [^\\x00]*`]) : answer,
    );
  }

  #after(written: string): Token[] {
    return [...this.#prompt, ...this.#engine.tokenize(written)];
  }

  async #complete(written: string, grammar: string | undefined, onText: Completion["onToken"]) {
    const { temperature, topP, maxTokens = DEFAULT_MAX_TOKENS } = this.#request;
    const usage = this.#usage;
    const onToken = (text: string) => {
      // Counted first, since a stop sequence in the text ends the call at once.
      usage.outputTokens++;
      this.#call.push({ type: "usage", usage });
      return onText(text);
    };
    const completion = {
      temperature,
      topP,
      grammar,
      onToken,
      maxTokens: maxTokens - usage.outputTokens,
      cutsCircles: this.#engine.isSmall && this.#request.maxTokens === undefined,
    };
    const reason = await this.#slot.complete(this.#after(written), completion, this.#call);
    this.#call.push({ type: "usage", usage });
    return reason;
  }
}

/** Writes one reply, and says why it ended. */
export async function reply(engine: Engine, request: ModelRequest, call: ModelCall): Promise<FinishReason> {
  const { toolChoice = "auto", messages } = request;
  const tools = allowedTools(request);
  const draft = await Draft.start(engine, request, tools, call);
  if (toolChoice !== "auto" && toolChoice !== "none") return draft.callTools();
  if (tools.length === 0 || !engine.isSmall) return draft.answer();
  const results = resultsSinceQuestion(messages);
  // After a failure, the examples would lead a model to make up a result.
  const hasResult = messages.at(-1)?.content.some((part) => part.type === "tool-result" && !part.isError);
  if (hasResult && !engine.isTiny) return draft.answer();
  // A tiny model would go on calling a tool that has answered, and cannot mend a call that has failed.
  const isSpent = (name: string) => results.some((result) => result.name === name || result.isError);
  const open = engine.isTiny ? tools.filter(({ name }) => !isSpent(name)) : tools;
  if (await draft.leansToCall(open, hasResult ? NEXT_CALL_THRESHOLD : CALL_THRESHOLD))
    return draft.callTools(open);
  // With the examples in view, the model would take them for things that the user had said.
  const plain = hasResult ? { ...request, messages: withReminder(messages) } : request;
  // A tiny model gives its guess at what a failed tool would have said as if it were a fact.
  const failed = engine.isTiny && !request.responseFormat && results.find(({ isError }) => isError);
  const opening = failed ? `The ${failed.name} tool failed, so this reply is not checked.` : "";
  return (await Draft.start(engine, plain, [], call)).answer(opening);
}
