import {
  type AsToolOptions,
  checkCount,
  type Document,
  estimateTokens,
  HawserError,
  isIncomplete,
  type LanguageModel,
  type Memory,
  type Message,
  preview,
  type Retriever,
  type Run,
  runnable,
  Runnable,
  runStep,
  textMessage,
  textOf,
  type Tool,
  wholeTextOf,
} from "@hawser/core";
import { characterCut } from "../splitters/boundaries.ts";
import { largest } from "../splitters/ruler.ts";
import { amend } from "./amend.ts";
import { checkClaims, type Source } from "./citations.ts";
import { type AnswerPrompt, answerPrompt, rewritePrompt } from "./prompts.ts";
import { readReply, replySchema } from "./reply.ts";

/** Options of `RetrievalQAChain`. */
export interface RetrievalQAChainOptions {
  model: LanguageModel;
  retriever: Retriever;
  /** With a memory, a question may refer to earlier turns of its session. */
  memory?: Memory;
  /** Added to the system message, such as a tone or a length. */
  instructions?: string;
  /** The answer when nothing supports one. */
  unknownAnswer?: string;
  /** The passages in a prompt take at most about this many tokens. The default is 5,000. */
  maxContextTokens?: number;
  verbose?: boolean;
}

/** An answer and what it rests on. With no `sources`, the answer says that it is not known. */
export interface CitedAnswer {
  answer: string;
  /** A marker such as `[2]` in the answer means the second of these. */
  sources: Source[];
}

const UNKNOWN = "I don't know. The documents do not answer that.";

/** Answers a question from retrieved passages. The answer comes whole, once its citations have been checked. */
export class RetrievalQAChain extends Runnable<string, CitedAnswer> {
  override readonly verbose: boolean;
  readonly #options: RetrievalQAChainOptions;
  readonly #maxContextTokens: number;

  constructor(options: RetrievalQAChainOptions) {
    super();
    if (typeof options.retriever?.invoke !== "function")
      throw new HawserError(
        "invalid_option",
        "RetrievalQAChain needs a retriever, such as new HybridRetriever({ store }).",
      );
    this.#options = options;
    this.#maxContextTokens = checkCount("maxContextTokens", options.maxContextTokens ?? 5000, 50);
    this.verbose = options.verbose ?? false;
  }

  async execute(question: string, run: Run): Promise<CitedAnswer> {
    if (typeof question !== "string" || question.trim() === "")
      throw new HawserError("invalid_input", `Expected a question as text, but got ${preview(question)}.`);
    const { memory } = this.#options;
    if (!memory) return this.#answer(question, [], run);
    return memory.turn(run, question, async (turn) => {
      const result = await this.#answer(question, turn.messages, run);
      await turn.save([textMessage("user", question), textMessage("assistant", result.answer)]);
      return result;
    });
  }

  /** Offers the documents to an agent, which is given each answer with its sources as text. */
  override asTool(options: AsToolOptions<string>): Tool {
    const ask = runnable(async (question: string, context) =>
      formatAnswer(await this.invoke(question, context)),
    );
    return ask.asTool({ idempotent: !this.#options.memory, ...options });
  }

  async #answer(question: string, history: readonly Message[], run: Run): Promise<CitedAnswer> {
    const { model, instructions, unknownAnswer = UNKNOWN } = this.#options;
    const passages = this.#fit(await this.#retrieve(question, history, run), run);
    if (passages.length === 0) return { answer: unknownAnswer, sources: [] };
    const ask = async (citations: AnswerPrompt["citations"], shown: readonly Document[]) => {
      const messages = answerPrompt({ question, passages: shown, history, instructions, citations });
      const responseFormat =
        citations === "json" ? { name: "cited_answer", schema: replySchema(shown.length) } : undefined;
      const reply = wholeTextOf(await runStep(model, { messages, responseFormat }, run));
      const claims = readReply(
        reply,
        citations === "json",
        shown.map(({ pageContent }) => pageContent),
      );
      return { claims, ...checkClaims(claims, shown, question) };
    };
    const first = await ask(model.capabilities.structuredOutput ? "json" : "inline", passages);
    const { answer, sources } = await amend(first, question, passages, (one) => ask("none", [one]));
    const { refused } = first;
    if (refused.length > 0) {
      const message = `Dropped ${refused.length} of the model's citations, for not matching the passages.`;
      run.report({
        type: "warning",
        message,
        error: new HawserError("invalid_citation", preview(refused, 1000)),
      });
    }
    return answer && sources.length > 0 ? { answer, sources } : { answer: unknownAnswer, sources: [] };
  }

  async #retrieve(question: string, history: readonly Message[], run: Run): Promise<Document[]> {
    const { model, retriever } = this.#options;
    const previous = history.findLast(({ role }) => role === "user");
    if (!previous) return retriever.invoke(question, run);
    const rewritten = await runStep(model, rewritePrompt(question, history), run);
    // A small model rewrites badly, so the user's own words are searched for too.
    const queries = new Set([
      (!isIncomplete(rewritten) && textOf(rewritten).trim()) || question,
      `${textOf(previous)}\n${question}`,
      question,
    ]);
    const lists = await Promise.all(Array.from(queries, (query) => retriever.invoke(query, run)));
    const ranked = lists.flatMap((list) => [...list.entries()]).sort(([a], [b]) => a - b);
    const distinct = new Map(ranked.map(([, document]) => [document.id ?? document.pageContent, document]));
    return [...distinct.values()].slice(0, Math.max(lists.length, ...lists.map((list) => list.length)));
  }

  /** The best passages that fit, and the start of the first if even that does not. */
  #fit(found: readonly Document[], run: Run): Document[] {
    let room = this.#maxContextTokens;
    const passages = found.filter(({ pageContent }) => (room -= estimateTokens(pageContent)) >= 0);
    const [first] = found;
    if (!first || passages.length === found.length) return passages;
    const message = `The passages take more than maxContextTokens (${this.#maxContextTokens}), so the last were left out.`;
    run.report({ type: "warning", message, error: undefined });
    if (passages.length > 0) return passages;
    const text = first.pageContent;
    const length = largest(
      text.length,
      1000,
      (end) => estimateTokens(text.slice(0, end)) <= this.#maxContextTokens,
    );
    return [{ ...first, pageContent: text.slice(0, characterCut(text, 0, length)) }];
  }
}

/** An answer as text, with a numbered list of its sources and their quotes. */
export function formatAnswer({ answer, sources }: CitedAnswer): string {
  const list = sources.flatMap(({ location, id, quotes }, index) => [
    `[${index + 1}] ${location || id || "a passage"}`,
    ...quotes.map((quote) => `    "${quote.replace(/\s+/g, " ")}"`),
  ]);
  return list.length > 0 ? `${answer}\n\nSources:\n${list.join("\n")}` : answer;
}
