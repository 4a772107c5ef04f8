/** Tokens that mark the end of a turn, which some servers leave in the text. */
const END_TOKENS = [
  "<|im_end|>",
  "<|endoftext|>",
  "<|eot_id|>",
  "<|end_of_text|>",
  "<|end|>",
  "<|return|>",
  "<end_of_turn>",
  "<｜end▁of▁sentence｜>",
  "<eos>",
  "</s>",
] as const;

/** `text` without the end-of-turn tokens and white space at its end. */
export function withoutEndTokens(text: string): string {
  const strikesOut = text.includes("<s>");
  for (let trimmed = text.trimEnd(); ;) {
    const token = END_TOKENS.find((candidate) => trimmed.endsWith(candidate));
    if (!token || (token === "</s>" && strikesOut)) return trimmed;
    trimmed = trimmed.slice(0, -token.length).trimEnd();
  }
}

/** `text` without a leading reasoning block, or undefined if the block never closes. */
export function withoutReasoning(text: string): string | undefined {
  const tag = /^\s*<(think|thinking|reasoning)>/i.exec(text)?.[1];
  if (!tag) return text;
  const end = text.indexOf(`</${tag}>`);
  return end < 0 ? undefined : text.slice(end + tag.length + 3);
}

/** Some templates open the reasoning block themselves, so the reply holds only its end, on a line of its own. */
export function afterReasoningEnd(text: string): string {
  return text.slice(Math.max(0, text.search(/(?<=(^|\n)<\/think>)/)));
}
