import { randomInt } from "node:crypto";
import { type GenerationSettings, messageOf, type ModelCall, ModelError } from "@hawser/core";
import type { LlamaContextSequence, LlamaModel, Token, TokenBias } from "node-llama-cpp";
import type { Runtime } from "../runtime/runtime.ts";
import { watchForCircles } from "./circles.ts";

/** What to generate after a prompt. */
export interface Completion extends Pick<GenerationSettings, "temperature" | "topP"> {
  /** A GBNF grammar that the text must follow. */
  grammar?: string;
  maxTokens: number;
  /** Whether a text that only repeats itself ends early, as if it had reached `maxTokens`. */
  cutsCircles: boolean;
  /** Called for each token, with the text that it completes. Returning true ends the completion. */
  onToken(text: string): boolean | void;
}

/** The longest that a character can be, in tokens of one byte. */
const LONGEST_CHARACTER = 4;

/** One context of a chat model. It keeps what it last read, and reads only the part of a prompt that differs. */
export class Slot {
  readonly #name: string;
  readonly #runtime: Runtime;
  readonly #model: LlamaModel;
  readonly #sequence: LlamaContextSequence;
  /** Under a grammar, a special token would count as its text and then be dropped from the reply. */
  readonly #noSpecial: TokenBias;

  constructor(name: string, runtime: Runtime, sequence: LlamaContextSequence, special: Iterable<Token>) {
    this.#name = name;
    this.#runtime = runtime;
    this.#model = sequence.model;
    this.#sequence = sequence;
    this.#noSpecial = runtime.library.TokenBias.for(sequence.model).set([...special], "never");
  }

  /** How many tokens of `prompt` need not be read again. The last always is, for what follows it. */
  cached(prompt: readonly Token[]): number {
    return this.#sequence.compareContextTokens(prompt.slice(0, -1)).firstDifferentIndex;
  }

  /** Generates after `prompt`, and says why it ended. */
  async complete(
    prompt: readonly Token[],
    completion: Completion,
    call: ModelCall,
  ): Promise<"stop" | "length"> {
    const model = this.#model;
    const { temperature = 0, topP, maxTokens, grammar } = completion;
    const grammarEvaluationState = grammar === undefined ? undefined : await this.#compile(grammar);
    if (maxTokens < 1) return "length";
    const tokens = this.#sequence.evaluate(await this.#read(prompt, call), {
      temperature,
      topP,
      // The runtime's own seed is the time in seconds, which would repeat a reply.
      seed: randomInt(2 ** 31),
      grammarEvaluationState,
      tokenBias: grammarEvaluationState && this.#noSpecial,
    });
    const written = prompt.slice(-LONGEST_CHARACTER);
    const held: Token[] = [];
    const isCircling = completion.cutsCircles ? watchForCircles() : undefined;
    try {
      for (let count = 0; count < maxTokens; count++) {
        call.signal.throwIfAborted();
        if (prompt.length + count > this.#room)
          throw this.#overflow(`the prompt has ${prompt.length} and the reply ${count} so far`);
        const next = await this.#runtime.compute(() => tokens.next());
        if (next.done) return "stop";
        held.push(next.value);
        const text = model.detokenize(held, false, written);
        // A token may end in the middle of a character.
        const unfinished = text.endsWith("\uFFFD") && held.length < LONGEST_CHARACTER ** 2;
        if (!unfinished) written.push(...held.splice(0));
        if (completion.onToken(unfinished ? "" : text)) return "stop";
        if (isCircling?.(next.value)) break;
      }
      return "length";
    } finally {
      await tokens.return();
    }
  }

  /** The probability that what follows `prompt` starts as one of `options` does. */
  async chance(prompt: readonly Token[], options: readonly Token[][], call: ModelCall): Promise<number> {
    const batch = await this.#read(prompt, call);
    // Unlike evaluateWithMetadata, this also works inside Jest, where native arrays fail `instanceof Array`.
    const results = await this.#runtime.compute(() =>
      this.#sequence.controlledEvaluate([
        ...batch.slice(0, -1),
        [batch.at(-1)!, { generateNext: { probabilities: true } }],
      ]),
    );
    const probabilities = results.at(-1)?.next.probabilities;
    const starts = new Set(options.map((option) => option[0]!));
    return [...starts].reduce((sum, token) => sum + (probabilities?.get(token) ?? 0), 0);
  }

  /** The runtime would make room by dropping the start of the prompt, so it is never given more than this. */
  get #room(): number {
    return this.#sequence.contextSize - 1;
  }

  #overflow(counts: string): ModelError {
    const size = this.#sequence.contextSize;
    const most = this.#model.trainContextSize;
    const fix =
      size < most
        ? `Send less, or raise contextSize, up to ${most}`
        : "Send less, or use a model that takes more";
    return new ModelError(
      "context_length",
      `${this.#name} has a context of ${size} tokens, but ${counts}. ${fix}.`,
    );
  }

  /** Reads all of `prompt` but its last batch, which it returns. */
  async #read(prompt: readonly Token[], call: ModelCall): Promise<Token[]> {
    if (prompt.length > this.#room) throw this.#overflow(`the prompt has ${prompt.length}`);
    const sequence = this.#sequence;
    const { batchSize } = sequence.context;
    await this.#runtime.compute(() => sequence.adaptStateToTokens(prompt.slice(0, -1), false));
    for (let at = sequence.nextTokenIndex; ; at += batchSize) {
      const batch = prompt.slice(at, at + batchSize);
      if (at + batchSize >= prompt.length) return batch;
      call.signal.throwIfAborted();
      await this.#runtime.compute(() => sequence.evaluateWithoutGeneratingNewTokens(batch));
      call.touch();
    }
  }

  async #compile(source: string) {
    const { llama, library } = this.#runtime;
    try {
      const grammar = await llama.createGrammar({ grammar: source });
      return new library.LlamaGrammarEvaluationState({ model: this.#model, grammar });
    } catch (cause) {
      const message = `${this.#name} cannot be held to this schema (${messageOf(cause)}). Simplify it.`;
      throw new ModelError("bad_request", message, { cause });
    }
  }
}
