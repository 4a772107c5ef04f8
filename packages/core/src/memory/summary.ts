import { checkCount, messageOf } from "../errors.ts";
import { type Message, textMessage } from "../messages/message.ts";
import { transcriptOf } from "../messages/text.ts";
import { countMessageTokens, countTokensOf, estimateTokens, type TokenCounter } from "../messages/tokens.ts";
import type { LanguageModel } from "../models/chat-model.ts";
import type { Run } from "../runnable/run.ts";
import { checkPart } from "./check-part.ts";
import type { Summary } from "./history.ts";
import { Memory, type MemoryOptions } from "./memory.ts";
import { extendSummary, longestPrefix, type Summarizer } from "./summarize.ts";
import { latestTurns } from "./token-buffer.ts";

/** Options of `ConversationSummaryMemory`. */
export interface SummaryMemoryOptions extends MemoryOptions {
  /** Writes the summaries. */
  model: LanguageModel;
  /** The most conversation in one request for a summary. The default is 2,000. */
  batchTokens?: number;
  countTokens?: TokenCounter;
}

/** Options of `ConversationSummaryBufferMemory`. */
export interface SummaryBufferMemoryOptions extends SummaryMemoryOptions {
  /** The most that the summary and the latest turns take together. The default is 2,000. */
  maxTokens?: number;
}

/** While summaries fail, turns that they do not cover are shown as they stand, up to this many tokens more. */
const OVERFLOW_TOKENS = 4_000;
const NO_SUMMARY: Summary = { turns: 0, text: "" };

const summaryMessage = (text: string) => textMessage("system", `Earlier: ${text}`);

/** A summary of the older turns, then the newer ones that fit `maxTokens` beside it. */
abstract class SummarizingMemory extends Memory {
  readonly #summarizer: Summarizer;
  readonly #maxTokens: number;
  /** Turns in which a summary has failed already. */
  readonly #failed = new WeakSet<Run>();

  /** With `maxTokens` of 0 no turn is shown, and the summary has no limit. */
  constructor(
    { model, batchTokens = 2_000, countTokens = estimateTokens, ...options }: SummaryMemoryOptions,
    maxTokens: number,
  ) {
    super(options);
    checkPart("model", model, "execute", "a chat model");
    this.#maxTokens = maxTokens;
    const words = maxTokens ? Math.min(250, Math.ceil(maxTokens / 4)) : 250;
    this.#summarizer = { model, batchTokens: checkCount("batchTokens", batchTokens), words, countTokens };
  }

  protected override async afterTurn(sessionId: string, run: Run): Promise<void> {
    if (this.#failed.has(run)) return;
    await this.view(sessionId, run).catch((error) => this.#warn(run, error));
  }

  protected async view(sessionId: string, run?: Run): Promise<Message[]> {
    const { countTokens } = this.#summarizer;
    let summary = (await this.history.summary(sessionId)) ?? NO_SUMMARY;
    let failed = false;
    for (;;) {
      const head = this.#show(summary);
      const room = Math.max(0, this.#maxTokens - countTokensOf(head, countTokens));
      const budget = { maxTokens: failed ? room + OVERFLOW_TOKENS : room, countTokens };
      const { turns, total } = await latestTurns(this.history, sessionId, budget, summary.turns);
      if (failed || summary.turns + turns.length >= total)
        return [...head, ...turns.flatMap((turn) => turn.messages)];

      // Leaving half of the budget free means that the next few turns need no summary.
      let spare = this.#maxTokens / 2;
      const kept = turns
        .toReversed()
        .filter((turn) => (spare -= countTokensOf(turn.messages, countTokens)) >= 0);
      try {
        while (summary.turns < total - kept.length)
          summary = await this.#advance(sessionId, summary, total - kept.length, run);
      } catch (error) {
        run?.throwIfAborted();
        if (run) this.#warn(run, error);
        failed = true;
      }
    }
  }

  /** Summarises one batch of the turns before `end`. It is stored only if the turns are still there. */
  async #advance(sessionId: string, summary: Summary, end: number, run: Run | undefined): Promise<Summary> {
    const { batchTokens, countTokens } = this.#summarizer;
    const turns = await this.history.turns(sessionId, {
      from: summary.turns,
      limit: Math.min(100, end - summary.turns),
    });
    let room = batchTokens;
    const batch = turns.filter(
      (turn, index) => (room -= countTokensOf(turn.messages, countTokens)) >= 0 || index === 0,
    );
    const last = batch.at(-1);
    if (!last) throw new Error("the session was deleted meanwhile");
    const transcript = transcriptOf(batch.flatMap((turn) => turn.messages));
    const next = {
      turns: last.position + 1,
      text: await extendSummary(this.#summarizer, summary.text, transcript, run),
    };
    // Outside a turn the session is not locked, and a summary must not bring back one that was deleted.
    const [still] = run ? [last] : await this.history.turns(sessionId, { from: last.position, limit: 1 });
    if (still?.time === last.time) await this.history.addSummary(sessionId, next);
    return next;
  }

  /** The summary as a message. One that is longer than the whole budget is shown cut, and stored whole. */
  #show({ text }: Summary): Message[] {
    const { countTokens } = this.#summarizer;
    const fits = (prefix: string) =>
      countMessageTokens(summaryMessage(prefix), countTokens) <= this.#maxTokens;
    const shown = this.#maxTokens ? longestPrefix(text, fits) : text;
    return shown ? [summaryMessage(shown)] : [];
  }

  #warn(run: Run, error: unknown): void {
    this.#failed.add(run);
    const message = `The summary failed, and will be tried again on the next turn: ${messageOf(error)}`;
    run.report({ type: "warning", message, error });
  }
}

/** Shows a running summary in place of the conversation. The turns themselves stay in the history. */
export class ConversationSummaryMemory extends SummarizingMemory {
  constructor(options: SummaryMemoryOptions) {
    super(options, 0);
  }
}

/** Shows the latest turns, and a summary of those before, within `maxTokens`. */
export class ConversationSummaryBufferMemory extends SummarizingMemory {
  constructor({ maxTokens = 2_000, ...options }: SummaryBufferMemoryOptions) {
    super(options, checkCount("maxTokens", maxTokens));
  }
}
