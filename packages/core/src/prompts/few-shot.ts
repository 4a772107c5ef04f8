import { HawserError } from "../errors.ts";
import type { Message } from "../messages/message.ts";
import { isPromise, type MaybePromise } from "../runnable/cancellation.ts";
import type { ExampleSelector } from "./example-selector.ts";
import { Prompt } from "./prompt.ts";
import { Template, type TemplateValues, type VariablesOf } from "./template.ts";

/** The examples of a few-shot prompt: a fixed list, or a selector. They are data, never templates. */
export type ExampleSource<Example extends object, O> = { examplePrompt: Prompt<Example, O> } & (
  | { examples: readonly NoInfer<Example>[]; exampleSelector?: undefined }
  | { examples?: undefined; exampleSelector: ExampleSelector<NoInfer<Example>> }
);

/** Gives a function that formats the examples for some values. Fixed ones are checked at once. */
function exampleRenderer<Example extends object, O>(
  source: ExampleSource<Example, O>,
  needed: "PromptTemplate" | "ChatPromptTemplate",
): <R>(values: object, join: (examples: O[]) => R) => MaybePromise<R> {
  const { examples, exampleSelector, examplePrompt } = source;
  const show = (example: Example) => {
    const shown = examplePrompt?.format?.(example);
    if (needed === "PromptTemplate" ? typeof shown === "string" : Array.isArray(shown)) return shown;
    throw new HawserError("invalid_option", `The examplePrompt of this few-shot prompt must be a ${needed}.`);
  };
  const format = (chosen: readonly Example[]) => chosen.map(show);
  if (!examples === !exampleSelector) {
    throw new HawserError("invalid_option", "A few-shot prompt takes either examples or an exampleSelector.");
  }
  if (examples) format(examples);
  return (values, join) => {
    const chosen = exampleSelector ? exampleSelector.selectExamples({ ...values }) : examples;
    return isPromise(chosen) ? chosen.then((whole) => join(format(whole))) : join(format(chosen));
  };
}

/** Options of `FewShotPromptTemplate`. */
export type FewShotPromptOptions<Example extends object, Prefix, Suffix> = ExampleSource<Example, string> & {
  /** A template that comes before the examples. */
  prefix?: Prefix;
  /** A template that comes after them, usually with the question. */
  suffix?: Suffix;
  /** The default is a blank line. */
  exampleSeparator?: string;
};

/** A prompt of a prefix, examples and a suffix. */
export class FewShotPromptTemplate<
  Example extends object,
  const Prefix extends string = "",
  const Suffix extends string = "",
> extends Prompt<TemplateValues<VariablesOf<Prefix> | VariablesOf<Suffix>>, string> {
  readonly inputVariables: readonly string[];
  readonly render: (values: object) => MaybePromise<string>;

  constructor(options: FewShotPromptOptions<Example, Prefix, Suffix>) {
    super();
    const prefix = new Template(options.prefix ?? "");
    const suffix = new Template(options.suffix ?? "");
    const { exampleSeparator = "\n\n" } = options;
    const withExamples = exampleRenderer(options, "PromptTemplate");
    this.inputVariables = [...new Set([...prefix.variables, ...suffix.variables])];
    this.render = (values) =>
      withExamples(values, (examples) =>
        [prefix.fill(values), ...examples, suffix.fill(values)].filter(Boolean).join(exampleSeparator),
      );
  }
}

/** Examples as messages, to put among the entries of a `ChatPromptTemplate`. */
export class FewShotChatMessagePromptTemplate<Example extends object> extends Prompt<object, Message[]> {
  readonly inputVariables: readonly string[] = [];
  readonly render: (values: object) => MaybePromise<Message[]>;

  constructor(options: ExampleSource<Example, Message[]>) {
    super();
    const withExamples = exampleRenderer(options, "ChatPromptTemplate");
    this.render = (values) => withExamples(values, (examples) => examples.flat());
  }
}
