import { HawserError, preview } from "../errors.ts";
import { isRecord } from "../json.ts";
import { checkPart } from "../memory/check-part.ts";
import type { Memory } from "../memory/memory.ts";
import { type Message, textMessage } from "../messages/message.ts";
import { toMessages } from "../messages/normalize.ts";
import { textOf } from "../messages/text.ts";
import type { LanguageModel } from "../models/chat-model.ts";
import type { OutputParser } from "../parsers/parser.ts";
import { StringOutputParser } from "../parsers/string.ts";
import type { Prompt } from "../prompts/prompt.ts";
import { contentOf, isMessage } from "../prompts/template.ts";
import { runStep } from "../runnable/lifecycle.ts";
import type { Run, RunOptions } from "../runnable/run.ts";
import { Runnable } from "../runnable/runnable.ts";

type IsUnion<T, All = T> = T extends unknown ? ([All] extends [T] ? false : true) : never;

/** The values that a chain takes. If the prompt has one variable, that value alone will do. */
export type ChainInput<Values> = Values | (true extends IsUnion<keyof Values> ? never : string);

/** Options of `LLMChain`. */
export interface LLMChainOptions<Values extends object, O, C, M> {
  model: LanguageModel;
  prompt: Prompt<Values, string | Message[]>;
  /** The default gives the reply's text. */
  outputParser?: OutputParser<O, C>;
  /** Fills the prompt's `{history}`, as a transcript or, in a placeholder, as messages. */
  memory?: M;
  verbose?: boolean;
}

type Supplied<Values, M> = M extends Memory ? Omit<Values, "history"> : Values;

/** A prompt, a model and a parser, with memory if you give it one. */
export class LLMChain<
  Values extends object,
  O = string,
  C = O,
  M extends Memory | undefined = undefined,
> extends Runnable<ChainInput<Supplied<Values, M>>, O, C> {
  override readonly streams = true;
  override readonly verbose: boolean;
  readonly memory: Memory | undefined;
  readonly #model: LanguageModel;
  readonly #prompt: Prompt<Values, string | Message[]>;
  readonly #parser: OutputParser<O, C>;
  readonly #variables: readonly string[];

  constructor({ model, prompt, outputParser, memory, verbose = false }: LLMChainOptions<Values, O, C, M>) {
    super();
    checkPart("model", model, "execute", "a chat model");
    checkPart("prompt", prompt, "render", "a prompt, such as PromptTemplate.fromTemplate(text)");
    if (outputParser) checkPart("outputParser", outputParser, "filter", "an OutputParser");
    if (memory)
      checkPart("memory", memory, "turn", "a memory, such as new ConversationBufferMemory({ history })");
    if (memory && !prompt.inputVariables.includes("history")) {
      throw new HawserError(
        "invalid_option",
        'The prompt has no place for the memory. Add {history} to it, or ["placeholder", "{history}"].',
      );
    }
    this.#model = model;
    this.#prompt = prompt;
    // With no parser given, O and C are string.
    this.#parser = outputParser ?? (new StringOutputParser() as OutputParser<unknown> as OutputParser<O, C>);
    this.#variables = prompt.inputVariables.filter((name) => !memory || name !== "history");
    this.memory = memory;
    this.verbose = verbose;
  }

  /** The same as `invoke`. */
  run(input: ChainInput<Supplied<Values, M>>, options?: RunOptions): Promise<O> {
    return this.invoke(input, options);
  }

  /** The same as `invoke`. */
  predict(values: Supplied<Values, M>, options?: RunOptions): Promise<O> {
    return this.invoke(values, options);
  }

  async execute(input: ChainInput<Supplied<Values, M>>, run: Run<C>): Promise<O> {
    const values = this.#valuesOf(input);
    if (!this.memory) return (await this.#answer(values, run)).output;
    const said = this.#said(values);
    return this.memory.turn(run, said.map(textOf).join("\n"), async (turn) => {
      const { reply, output } = await this.#answer({ ...values, history: turn.messages }, run);
      await turn.save([...said, reply]);
      return output;
    });
  }

  async #answer(values: object, run: Run<C>): Promise<{ reply: Message; output: O }> {
    const filter = run.sink && this.#parser.filter((chunk) => run.emit(chunk));
    // The prompt checks its values as it fills them in.
    const prompt = await runStep(this.#prompt, values as Values, run);
    const reply = await runStep(this.#model, prompt, run, filter && ((chunk) => filter.push(chunk)));
    const output = await runStep(this.#parser, reply, run);
    filter?.end(output);
    return { reply, output };
  }

  #valuesOf(input: unknown): Record<string, unknown> {
    if (isRecord(input)) return input;
    const [name = "input", ...others] = this.#variables;
    if (others.length === 0) return { [name]: input };
    throw new HawserError(
      "invalid_input",
      `The prompt has several variables, so it takes { ${this.#variables.join(", ")} }, not ${preview(input)}.`,
    );
  }

  /** What the history records as the user's message: `input`, the only variable, or all of them by name. */
  #said(values: Record<string, unknown>): Message[] {
    const names = this.#variables.includes("input") ? ["input"] : this.#variables;
    const [only, ...others] = names.map((name) => values[name]);
    if (others.length === 0 && Array.isArray(only) && only.length > 0 && only.every(isMessage)) {
      // The user's own messages may hold images and files, which their text would lose.
      const messages = toMessages(only);
      if (messages.every(({ role }) => role === "user")) return messages;
    }
    const lines = names.map((name) => {
      const value = values[name];
      const text = typeof value === "string" ? value : (contentOf(value) ?? preview(value, Infinity));
      return names.length === 1 ? text : `${name}: ${text}`;
    });
    return [textMessage("user", lines.join("\n"))];
  }
}
