import { randomUUID } from "node:crypto";
import { HawserError, messageOf, ModelError } from "@hawser/core";
import type { LlamaModel, Token } from "node-llama-cpp";

/** A message as chat templates take it. */
export interface Turn {
  role: "system" | "user" | "assistant";
  content: string;
}

type Render = (variables: Record<string, unknown>) => string;

/** Joins neighbours with one role, since many templates insist that roles alternate. */
function alternating(turns: readonly Turn[]): Turn[] {
  const joined: Turn[] = [];
  for (const { role, content } of turns) {
    const last = joined.at(-1);
    if (last?.role === role) last.content += `\n\n${content}`;
    else joined.push({ role, content });
  }
  return joined;
}

/** A model's own chat template. Only the template can write a special token: in a message it stays text. */
export class ChatTemplate {
  readonly #model: LlamaModel;
  readonly #render: Render;
  /** The model's special tokens, by their text. */
  readonly special = new Map<string, Token>();
  readonly #anySpecial: RegExp;

  private constructor(model: LlamaModel, render: Render) {
    this.#model = model;
    this.#render = render;
    for (const token of model.iterateAllTokens()) {
      const { control, unknown } = model.getTokenAttributes(token);
      const text = control || unknown ? model.detokenize([token], true) : "";
      if (text) this.special.set(text, token);
    }
    const escaped = [...this.special.keys()]
      .toSorted((a, b) => b.length - a.length)
      .map((text) => RegExp.escape(text));
    this.#anySpecial = new RegExp(`(${escaped.join("|") || "(?!)"})`, "g");
  }

  static async of(model: LlamaModel, name: string): Promise<ChatTemplate> {
    const source = model.fileInfo.metadata.tokenizer.chat_template;
    if (!source) {
      throw new HawserError(
        "invalid_model",
        `${name} has no chat template, so it cannot chat. Use an instruct model.`,
      );
    }
    const { Template } = await import("@huggingface/jinja");
    const template = new Template(source);
    return new ChatTemplate(model, (variables) => template.render(variables));
  }

  /** The prompt that has the model write the next reply to `turns`. */
  tokenize(turns: readonly Turn[]): Token[] {
    const model = this.#model;
    const mark = randomUUID();
    const hidden: string[] = [];
    const hide = (text: string) =>
      text.replace(this.#anySpecial, (found) => `${mark}${hidden.push(found) - 1};`);
    const marks = new RegExp(`${mark}(\\d+);`, "g");
    const reveal = (text: string) => text.replace(marks, (_, index: string) => hidden[Number(index)]!);

    const pieces = this.#text(turns.map(({ role, content }) => ({ role, content: hide(content) }))).split(
      this.#anySpecial,
    );
    const attributesAt = (index: number) => {
      const token = this.special.get(pieces[index] ?? "");
      return token === undefined ? undefined : model.getTokenAttributes(token);
    };
    const tokens = pieces.flatMap((piece, index) => {
      if (index % 2 === 1) return [this.special.get(piece)!];
      if (attributesAt(index - 1)?.rstrip) piece = piece.trimStart();
      if (attributesAt(index + 1)?.lstrip) piece = piece.trimEnd();
      return model.tokenize(reveal(piece), false);
    });
    const { bos, shouldPrependBosToken } = model.tokens;
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  }

  #text(turns: readonly Turn[]): string {
    const { bosString, eosString } = this.#model.tokens;
    const render = (messages: readonly Turn[]) =>
      this.#render({
        messages: alternating(messages),
        bos_token: bosString ?? "",
        eos_token: eosString ?? "",
        add_generation_prompt: true,
        // A grammar binds the first token, which leaves a model no room to think aloud.
        enable_thinking: false,
      });
    try {
      const text = render(turns);
      if (turns.every(({ role, content }) => role !== "system" || text.includes(content.trim()))) return text;
    } catch {}
    // Some templates refuse or drop system messages, so those go in as the user's.
    try {
      return render(turns.map((turn) => (turn.role === "system" ? { ...turn, role: "user" } : turn)));
    } catch (cause) {
      throw new ModelError(
        "bad_request",
        `The model's chat template refused the messages: ${messageOf(cause)}`,
        { cause },
      );
    }
  }
}
