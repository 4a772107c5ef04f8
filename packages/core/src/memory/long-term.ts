import type { Document, Retriever } from "../documents/document.ts";
import { checkCount, HawserError, messageOf, preview } from "../errors.ts";
import { isRecord } from "../json.ts";
import { type Message, textMessage } from "../messages/message.ts";
import type { LanguageModel } from "../models/chat-model.ts";
import type { MaybePromise } from "../runnable/cancellation.ts";
import { runStep } from "../runnable/lifecycle.ts";
import type { Run, RunOptions } from "../runnable/run.ts";
import type { Schema } from "../schema/schema.ts";
import { InMemoryStore } from "../stores/in-memory.ts";
import { withLock } from "../stores/lock.ts";
import { checkId, decodeRecord, encodeRecord } from "../stores/records.ts";
import type { LogStore } from "../stores/store.ts";
import { type Tool, tool } from "../tools/tool.ts";
import { checkPart } from "./check-part.ts";

/** Something known about a user. */
export interface Fact {
  id: string;
  text: string;
  /** When it was learnt, in milliseconds since the epoch. */
  time: number;
}

/** Options of `LongTermMemory`. */
export interface LongTermMemoryOptions {
  /** Where facts are kept, such as `history.store`. The default lasts as long as the process. */
  store?: LogStore;
  /** Makes a retriever over one user's facts. Without it, the latest facts are recalled. */
  retriever?: (facts: Document[]) => MaybePromise<Retriever>;
  /** If given, it picks new facts out of each message from the user. */
  model?: LanguageModel;
  /** The most facts recalled at once. The default is 8. */
  k?: number;
}

interface Known {
  facts: Map<string, Fact>;
  retriever?: Retriever;
}

const LONGEST_FACT = 2_000;
const USERS_CACHED = 1_000;

const FACTS_JSON = {
  type: "object",
  properties: { facts: { type: "array", items: { type: "string" }, maxItems: 8 } },
  required: ["facts"],
};
const FACTS: Schema<unknown, string[]> = {
  "~standard": {
    version: 1,
    vendor: "hawser",
    validate: (value) =>
      isRecord(value) && Array.isArray(value.facts) && value.facts.every((fact) => typeof fact === "string")
        ? { value: value.facts }
        : { issues: [{ message: 'expected { "facts": [strings] }' }] },
  },
};

/** Facts kept for each user across conversations. A retriever only ever sees the facts of one user. */
export class LongTermMemory {
  readonly #store: LogStore;
  readonly #options: LongTermMemoryOptions;
  readonly #k: number;
  /** A fact never changes, so only the list of ids has to be read again. */
  readonly #known = new Map<string, Known>();

  constructor(options: LongTermMemoryOptions = {}) {
    this.#store = options.store ?? new InMemoryStore();
    checkPart("store", this.#store, "lease", "a store, such as history.store");
    if (options.model) checkPart("model", options.model, "withStructuredOutput", "a chat model");
    this.#options = options;
    this.#k = checkCount("k", options.k ?? 8);
  }

  /** Keeps a fact, unless the user has that very one already. */
  async remember(userId: string, text: string): Promise<Fact> {
    const fact = {
      id: crypto.randomUUID(),
      text: typeof text === "string" ? text.trim() : "",
      time: Date.now(),
    };
    if (fact.text === "" || fact.text.length > LONGEST_FACT) {
      throw new HawserError(
        "invalid_input",
        `A fact is 1 to ${LONGEST_FACT} characters, but got ${preview(text)}.`,
      );
    }
    const space = spaceOf(userId);
    // A user's sessions, and an agent's tool calls, run side by side and may bring the same fact.
    return withLock(this.#store, { space, key: "all" }, undefined, async () => {
      const facts = await this.list(userId);
      const same = facts.find((other) => other.text === fact.text);
      if (same) return same;
      fact.time = Math.max(fact.time, (facts.at(-1)?.time ?? 0) + 1);
      await this.#store.append({ space, key: fact.id }, encodeRecord(fact));
      return fact;
    });
  }

  /** All of a user's facts, oldest first. */
  async list(userId: string): Promise<Fact[]> {
    return [...(await this.#load(userId)).facts.values()];
  }

  /** Erases one fact or, with no `id`, all of the user's. */
  async forget(userId: string, id?: string): Promise<void> {
    const space = spaceOf(userId);
    for (const key of id === undefined ? await this.#store.keys(space) : [id])
      await this.#store.remove({ space, key });
    this.#known.delete(userId);
  }

  /** The facts that bear most on `query`. */
  async recall(userId: string, query: string, options?: RunOptions): Promise<Fact[]> {
    const known = await this.#load(userId);
    const facts = [...known.facts.values()];
    if (!this.#options.retriever || facts.length === 0) return facts.slice(-this.#k);
    known.retriever ??= await this.#options.retriever(
      facts.map(({ id, text, time }) => ({ id, pageContent: text, metadata: { time } })),
    );
    const byText = new Map(facts.map((fact) => [fact.text, fact]));
    const found = await known.retriever.invoke(query, options);
    return found.flatMap(({ pageContent }) => byText.get(pageContent) ?? []).slice(0, this.#k);
  }

  /** A tool with which an agent keeps facts about the run's `userId`. */
  asTool(): Tool<string, string> {
    return tool({
      name: "remember",
      description:
        "Keeps a lasting fact about the user for later conversations. The input is one short sentence.",
      idempotent: true,
      run: async (text, { userId }) => `Kept: ${(await this.remember(requireUser(userId), text)).text}`,
    });
  }

  /** What a memory shows the model for one turn. */
  async recallFor(run: Run, query: string): Promise<Message[]> {
    const facts = await this.recall(requireUser(run.userId), query, run);
    if (facts.length === 0) return [];
    return [
      textMessage("system", `Known about the user:\n${facts.map((fact) => `- ${fact.text}`).join("\n")}`),
    ];
  }

  /** What a memory does after a turn, given a `model`. A failure is a warning, since the turn is stored. */
  async learnFrom(run: Run, said: string): Promise<void> {
    const reader = this.#options.model?.withStructuredOutput(FACTS, { jsonSchema: FACTS_JSON });
    if (!reader) return;
    try {
      const prompt =
        `A user wrote:\n${said}\n\nList the lasting facts that they state about themselves, ` +
        "each as one short sentence. Leave out questions and requests. The list may be empty.";
      const facts = await runStep(reader, prompt, run);
      for (const text of facts) if (text.trim()) await this.remember(requireUser(run.userId), text);
    } catch (error) {
      run.report({
        type: "warning",
        message: `No facts were learnt from this turn: ${messageOf(error)}`,
        error,
      });
    }
  }

  async #load(userId: string): Promise<Known> {
    const space = spaceOf(userId);
    const ids = await this.#store.keys(space);
    const cached = this.#known.get(userId);
    if (cached?.facts.size === ids.length && ids.every((id) => cached.facts.has(id))) return cached;
    const read = async (key: string) => {
      const entries = await this.#store.read({ space, key });
      return entries.map((entry) => decodeRecord<Fact>({ space, key }, entry));
    };
    const facts = await Promise.all(ids.map(async (id) => cached?.facts.get(id) ?? read(id)));
    const sorted = facts.flat().sort((a, b) => a.time - b.time);
    const known = { facts: new Map(sorted.map(({ id, text, time }) => [id, { id, text, time }])) };
    if (this.#known.size >= USERS_CACHED) this.#known.clear();
    this.#known.set(userId, known);
    return known;
  }
}

function spaceOf(userId: string): string {
  return `facts:${checkId("A userId", userId)}`;
}

function requireUser(userId: string | undefined): string {
  if (userId !== undefined) return userId;
  throw new HawserError(
    "missing_user",
    "Long-term memory needs a userId. Pass { userId } as the run's options.",
  );
}
