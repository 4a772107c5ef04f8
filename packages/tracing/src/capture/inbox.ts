import { type EndEvent, isRecord, type RunEvent, type StartEvent } from "@hawser/core";
import { LoopRequest, requestOf } from "./prompt.ts";
import { errorSnapshot, snapshot, VERBATIM } from "./snapshot.ts";

/** Whether `value` is a plain object with no object in it, as most tools' arguments are. */
function isFlat(value: object): boolean {
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) if (typeof value[key] === "object") return false;
  return true;
}

function kept(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  try {
    if (isFlat(value)) return { ...value };
  } catch {
    // A snapshot describes what cannot be read.
  }
  return snapshot(value, VERBATIM);
}

/**
 * Holds events until they are recorded, which is several times quicker in a batch than between requests.
 * It only copies what may change meanwhile. A loop never changes a message that it has sent or been given.
 */
export class Inbox {
  readonly events: RunEvent[] = [];
  /** The open calls of models that no loop made. */
  readonly #ownCalls = new Set<string>();
  /** Runs that share their metadata share its copy. */
  readonly #copies = new WeakMap<object, StartEvent["metadata"]>();
  #lastMetadata: StartEvent["metadata"] | undefined;
  #lastCopy: StartEvent["metadata"] = {};

  add(event: RunEvent): void {
    if (event.type === "start") this.events.push(this.#start(event));
    else if (event.type === "end") this.events.push(this.#end(event));
    else if (event.type === "error") {
      this.#ownCalls.delete(event.runId);
      this.events.push({ ...event, error: errorSnapshot(event.error, VERBATIM) });
    } else this.events.push(event);
  }

  #start(event: StartEvent): StartEvent {
    const { runId, parentId, name, kind, time, sessionId, tags } = event;
    const metadata = event.metadata === this.#lastMetadata ? this.#lastCopy : this.#copyOf(event.metadata);
    // Fallbacks are given their models' request, and a copy of it at each step would make a loop quadratic.
    const input = kind === "model" || name === "Fallbacks" ? this.#request(event) : kept(event.input);
    return { type: "start", runId, parentId, name, kind, time, input, sessionId, tags, metadata };
  }

  #copyOf(metadata: StartEvent["metadata"]): StartEvent["metadata"] {
    // The copy of a record is a record.
    this.#lastCopy = this.#copies.get(metadata) ?? (kept(metadata) as StartEvent["metadata"]);
    this.#copies.set((this.#lastMetadata = metadata), this.#lastCopy);
    return this.#lastCopy;
  }

  #request({ runId, kind, input }: StartEvent): unknown {
    if (isRecord(input) && input.prepared === true) {
      const { messages } = input;
      if (Array.isArray(messages)) return new LoopRequest(input, messages.slice());
    }
    if (kind !== "model") return kept(input);
    this.#ownCalls.add(runId);
    return kept(requestOf(input) ?? input);
  }

  #end(event: EndEvent): EndEvent {
    const { runId, parentId, name, kind, time, output, usage } = event;
    const isLoops = kind === "model" && !(this.#ownCalls.size > 0 && this.#ownCalls.delete(runId));
    if (isLoops || (!usage && typeof output !== "object")) return event;
    return {
      type: "end",
      runId,
      parentId,
      name,
      kind,
      time,
      output: kept(output),
      usage: usage && { ...usage },
    };
  }
}
