import { type AssistantMessage, isRecord, type Json } from "@hawser/core";
import { type Content, LONG_LIST, Packer } from "../store/contents.ts";
import { type Copy, isTwoCounts, messageRow, replyRow } from "../store/messages.ts";
import type { Rest, StoredRecord, StoredTurn } from "../store/record.ts";
import { gist, storedAnswer } from "./gist.ts";
import { startsWith, type Turn } from "./prompt.ts";
import type { Scrubber } from "./secrets.ts";
import { errorSnapshot, snapshot } from "./snapshot.ts";
import type { Span } from "./span.ts";

function lastMessage({ input, turn }: Span): unknown {
  return isRecord(input) && Array.isArray(input.messages) ? input.messages.at(-1) : turn?.added.at(-1);
}

/** Turns spans into records, with their secrets taken out and their long texts moved. */
export class Encoder {
  readonly #scrubber: Scrubber;
  readonly #tags: readonly string[];
  readonly #toolLists = new WeakMap<object, { tools: readonly object[]; last: Content | undefined }>();
  /** That of the trace in hand. */
  #packer = new Packer();
  readonly #copy: Copy = (value, key) => snapshot(value, this.#scrubber, this.#packer.shorten, key);

  /** `tags` are added to every run. */
  constructor(scrubber: Scrubber, tags: readonly string[]) {
    this.#scrubber = scrubber;
    this.#tags = tags;
  }

  /** The record of what is new in `span`. */
  encode(span: Span): StoredRecord {
    const { trace, n, turn, end, usage, output } = span;
    this.#packer = trace.packer;
    const rest = this.#rest(span);
    const record = span.isEncoded
      ? ([n, rest, null, null, null, null, null] satisfies StoredRecord)
      : this.#start(span, rest);
    if (!span.parent) this.#summarize(span, rest);
    span.isEncoded = true;
    span.rest = span.input = undefined;
    if (end === undefined) return record;
    const counts = isTwoCounts(usage) ? usage : undefined;
    const { firstToken } = span;
    record.push(
      end,
      firstToken === undefined ? null : firstToken - span.start,
      counts?.inputTokens ?? null,
      counts?.outputTokens ?? null,
    );
    // A run of kind "model" always gives a reply.
    if (output !== undefined)
      record.push(
        turn && span.kind === "model"
          ? replyRow(output as AssistantMessage, usage, this.#copy)
          : this.#copy(output, ""),
      );
    return record;
  }

  #start(span: Span, rest: Rest | null): StoredRecord {
    const { n, parent, name, kind, start, turn } = span;
    span.trace.names.add(name);
    const input = turn ? this.#turn(turn) : this.#copy(span.input, "");
    return [n, rest, parent?.n ?? null, name, turn ? "turn" : kind, start, input];
  }

  #turn({ follows, replied, added, tools }: Turn): StoredTurn {
    const stored: StoredTurn = [follows, replied ? 1 : 0, tools ? this.#tools(tools) : null];
    const list = added.length >= LONG_LIST ? this.#copy(added, "messages") : undefined;
    if (typeof list === "string") stored.push(list);
    else for (const message of added) stored.push(messageRow(message, this.#copy));
    return stored;
  }

  #tools(tools: readonly object[]): Json {
    let known = this.#toolLists.get(tools);
    if (known?.tools.length !== tools.length || !startsWith(tools, known.tools)) {
      const packer = new Packer();
      const last = packer.list(tools.map((tool) => snapshot(tool, this.#scrubber, packer.shorten)));
      this.#toolLists.set(tools, (known = { tools: [...tools], last }));
    }
    return this.#packer.refer(known.last);
  }

  #rest(span: Span): Rest | null {
    const { trace, usage } = span;
    const scrubber = this.#scrubber;
    let { rest } = span;
    if (!span.isEncoded) {
      if (!span.parent && this.#tags.length > 0) (rest ??= {}).tags ??= [];
      if (span.turn && span.kind !== "model") (rest ??= {}).kind = span.kind;
      if (span.turn?.settings) (rest ??= {}).settings = this.#copy(span.turn.settings, "");
    }
    if (usage && !isTwoCounts(usage)) (rest ??= {}).usage = usage;
    if (!rest) return null;
    const { sessionId, tags, metadata, error, partial, events } = rest;
    if (sessionId != null) (trace.sessions ??= new Set()).add(sessionId);
    if (tags) {
      rest.tags = [...new Set([...this.#tags, ...tags])].map((tag) => scrubber.text(String(tag), "tags"));
      for (const tag of rest.tags) (trace.tags ??= new Set()).add(tag);
    }
    if (metadata !== undefined) rest.metadata = this.#copy(metadata, "");
    if (error) rest.error = errorSnapshot(error, scrubber);
    if (partial) rest.partial = scrubber.text(partial, "text");
    if (events) rest.events = events.map((event) => ({ ...event, message: scrubber.text(event.message) }));
    return rest;
  }

  #summarize(span: Span, rest: Rest | null): void {
    const { trace, id, name, kind, end, firstToken, usage, output } = span;
    const scrubber = this.#scrubber;
    trace.summary = {
      id,
      name,
      kind,
      status: end === undefined ? "running" : (rest?.status ?? "done"),
      input:
        trace.summary?.input ??
        gist(snapshot(kind === "model" || span.turn ? lastMessage(span) : span.input, scrubber)),
      output: gist(storedAnswer(snapshot(output, scrubber))),
      error: rest?.error?.message,
      end,
      timeToFirstToken: end === undefined ? undefined : firstToken,
      usage,
      cost: rest?.cost,
    };
  }
}
