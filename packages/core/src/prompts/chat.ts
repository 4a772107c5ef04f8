import { HawserError, preview } from "../errors.ts";
import {
  type Message,
  type MessageInput,
  type Part,
  type RoleName,
  textMessage,
} from "../messages/message.ts";
import { toMessage, toMessages, toRole } from "../messages/normalize.ts";
import { isPromise, type MaybePromise } from "../runnable/cancellation.ts";
import { Prompt } from "./prompt.ts";
import { Template, type TemplateValues, valueOf, type VariablesOf } from "./template.ts";

/**
 * One entry of a chat prompt: a role with a template, a placeholder for messages, another chat prompt,
 * or a message object, which is taken as it stands.
 */
export type ChatPromptEntry =
  | readonly [role: Exclude<RoleName, "tool">, template: string]
  | readonly [role: "placeholder", variable: `{${string}}`]
  | Prompt<never, Message[]>
  | { role: RoleName; content: string | readonly Part[] };

type EntryValues<E> = E extends readonly ["placeholder", infer T extends string]
  ? { [K in VariablesOf<T>]: readonly MessageInput[] }
  : E extends readonly [string, infer T extends string]
    ? TemplateValues<VariablesOf<T>>
    : E extends Prompt<infer I, Message[]>
      ? I
      : object;

type Merged<U> = (U extends unknown ? (values: U) => void : never) extends (values: infer I) => void
  ? { [K in keyof I]: I[K] }
  : never;

interface Section {
  variables: readonly string[];
  render(values: object): MaybePromise<Message[]>;
}

function placeholder(text: string): Section {
  const { variables } = new Template(text);
  const [name] = variables;
  if (!name || text !== `{${name}}`) {
    throw new HawserError(
      "invalid_template",
      `A placeholder is one variable, such as "{history}", not ${preview(text)}.`,
    );
  }
  // toMessages checks the value.
  return { variables, render: (values) => toMessages(valueOf(values, name) as readonly MessageInput[]) };
}

function toSection(entry: ChatPromptEntry): Section {
  if (typeof entry !== "object" || entry === null) {
    throw new HawserError(
      "invalid_template",
      `${preview(entry)} has no role. Write it as ["human", template].`,
    );
  }
  if ("render" in entry) return { variables: entry.inputVariables, render: (values) => entry.render(values) };
  if ("role" in entry) {
    const message = toMessage(entry);
    return { variables: [], render: () => [message] };
  }
  if (entry[0] === "placeholder") return placeholder(entry[1]);
  const role = toRole(entry[0]);
  const template = new Template(entry[1]);
  return { variables: template.variables, render: (values) => [textMessage(role, template.fill(values))] };
}

/** A prompt that gives messages. */
export class ChatPromptTemplate<in I extends object = Record<string, unknown>> extends Prompt<I, Message[]> {
  readonly inputVariables: readonly string[];
  readonly #sections: Section[];

  private constructor(entries: readonly ChatPromptEntry[]) {
    super();
    this.#sections = entries.map(toSection);
    this.inputVariables = [...new Set(this.#sections.flatMap((section) => section.variables))];
  }

  /** Parses each entry, and infers the variables of them all. */
  static fromMessages<const E extends readonly ChatPromptEntry[]>(
    entries: E,
  ): ChatPromptTemplate<Merged<EntryValues<E[number]>> & object> {
    return new ChatPromptTemplate(entries);
  }

  /** A prompt of one user message. */
  static fromTemplate<const T extends string>(
    template: T,
  ): ChatPromptTemplate<TemplateValues<VariablesOf<T>>> {
    return new ChatPromptTemplate([["human", template]]);
  }

  render(values: object): MaybePromise<Message[]> {
    const messages: Message[] = [];
    const add = (rendered: Message[]) => {
      if (!Array.isArray(rendered)) {
        throw new HawserError(
          "invalid_template",
          `An entry of a chat prompt gave ${preview(rendered)}, which has no role. Use ["human", template], or a prompt that gives messages.`,
        );
      }
      for (const message of rendered) messages.push(message);
    };
    const from = (index: number): MaybePromise<Message[]> => {
      for (let section; (section = this.#sections[index++]);) {
        const rendered = section.render(values);
        if (isPromise(rendered)) return rendered.then(add).then(() => from(index));
        add(rendered);
      }
      return messages;
    };
    return from(0);
  }
}
