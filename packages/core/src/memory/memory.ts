import { checkCount, HawserError, preview } from "../errors.ts";
import type { Message } from "../messages/message.ts";
import { textOf } from "../messages/text.ts";
import { type Run, SUB_SESSION } from "../runnable/run.ts";
import { checkPart } from "./check-part.ts";
import { type ChatHistory, InMemoryChatHistory } from "./history.ts";
import type { LongTermMemory } from "./long-term.ts";

/** Options that every memory takes. */
export interface MemoryOptions {
  /** Where turns are kept. The default lasts as long as the process. */
  history?: ChatHistory;
  /** Facts about the run's `userId`, recalled for each turn. */
  longTerm?: LongTermMemory;
}

/** One turn in progress, as `Memory.turn` hands it to a chain or an agent. */
export interface OpenTurn {
  readonly sessionId: string;
  /** What to show the model before the new message. */
  readonly messages: Message[];
  /** Appends the turn. Call it once, when the turn has succeeded. */
  save(messages: readonly Message[], runId?: string): Promise<void>;
}

/** The base of memories. A memory is a view of a history, and a subclass implements that `view`. */
export abstract class Memory {
  readonly history: ChatHistory;
  readonly #longTerm: LongTermMemory | undefined;

  constructor(options: MemoryOptions = {}) {
    const { history = new InMemoryChatHistory(), longTerm } = options;
    // Ignoring one of these would keep the turns in this process alone. A bare history has a `store`.
    if (!options.history && ("chatHistory" in options || "store" in options))
      throw new HawserError("invalid_option", "A memory takes its history as { history }.");
    checkPart("history", history, "resolve", "a history, such as new ChatHistory(store)");
    if (longTerm) checkPart("longTerm", longTerm, "recallFor", "a LongTermMemory");
    this.history = history;
    this.#longTerm = longTerm;
  }

  /** What the model would be shown of a session. */
  async messages(sessionId?: string): Promise<Message[]> {
    return this.view(this.history.resolve(sessionId));
  }

  /** The session of a run. A sub-agent gets one of its own, under its caller's. */
  sessionOf(run: Run): string {
    const { sessionId, outerSession } = run.scope;
    // With no session above it, the name starts with the separator, and goes under the default session.
    if (sessionId === undefined && outerSession?.startsWith(SUB_SESSION))
      return this.history.resolve(this.history.resolve(undefined) + outerSession);
    return this.history.resolve(sessionId ?? outerSession);
  }

  /** Runs one turn of the run's session, after the turns before it. `input` is the user's new text. */
  async turn<T>(run: Run, input: string, work: (turn: OpenTurn) => Promise<T>): Promise<T> {
    const sessionId = this.sessionOf(run);
    const { store } = this.history;
    refuseNestedTurn(run, store, sessionId);
    run.holds = { store, sessionId };
    return this.history.exclusively(sessionId, run.scope.cancellation, async () =>
      work({
        sessionId,
        messages: await this.beginTurn(run, input),
        save: (messages, runId) => this.saveTurn(run, messages, runId),
      }),
    );
  }

  /** The first half of `turn`, for an engine that holds the session itself: what to show the model. */
  async beginTurn(run: Run, input: string): Promise<Message[]> {
    const past = await this.view(this.sessionOf(run), run);
    const facts = this.#longTerm ? await this.#longTerm.recallFor(run, input) : [];
    return facts.length > 0 ? [...facts, ...past] : past;
  }

  /** The second half of `turn`: appends it, then summarises and learns from it. */
  async saveTurn(run: Run, messages: readonly Message[], runId?: string): Promise<void> {
    const sessionId = this.sessionOf(run);
    run.throwIfAborted();
    run.committed = true;
    await this.history.append(sessionId, messages, runId);
    await this.afterTurn?.(sessionId, run);
    await this.#longTerm?.learnFrom(
      run,
      messages
        .filter(({ role }) => role === "user")
        .map(textOf)
        .join("\n"),
    );
  }

  /** The messages to show. `run` is absent outside a turn. */
  protected abstract view(sessionId: string, run?: Run): Promise<Message[]>;

  /** Called when a turn has been stored. It must not throw. */
  protected afterTurn?(sessionId: string, run: Run): Promise<void>;
}

/** Shows the whole conversation. */
export class ConversationBufferMemory extends Memory {
  protected view(sessionId: string): Promise<Message[]> {
    return this.history.messages(sessionId);
  }
}

/** Shows the last `k` turns, each with its tool calls and results. */
export class ConversationBufferWindowMemory extends Memory {
  readonly k: number;

  /** `k` is 5 by default. */
  constructor({ k = 5, ...options }: MemoryOptions & { k?: number } = {}) {
    super(options);
    this.k = checkCount("k", k, 0);
  }

  protected async view(sessionId: string): Promise<Message[]> {
    if (this.k === 0) return [];
    const turns = await this.history.turns(sessionId, { from: this.k === Infinity ? 0 : -this.k });
    return turns.flatMap((turn) => turn.messages);
  }
}

/** Throws if `run` is inside a turn of this session, for which a turn of its own would wait for ever. */
export function refuseNestedTurn(run: Run, store: unknown, sessionId: string): void {
  for (let outer = run.parent; outer; outer = outer.parent) {
    const { holds, closed } = outer;
    if (closed || !holds || holds.store !== store || holds.sessionId !== sessionId) continue;
    throw new HawserError(
      "nested_session",
      `"${run.name}" would wait for ever: it runs inside a turn of session ${preview(sessionId)}. Give it another sessionId.`,
    );
  }
}
