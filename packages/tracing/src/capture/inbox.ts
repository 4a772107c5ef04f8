import { type EndEvent, isRecord, type RunEvent, type StartEvent } from "@hawser/core";
import { LoopRequest, requestOf } from "./prompt.ts";
import { errorSnapshot, snapshot, VERBATIM } from "./snapshot.ts";

const kept = (value: unknown) => (typeof value === "object" ? snapshot(value, VERBATIM) : value);

/**
 * Holds events until they are recorded, which is several times quicker in a batch than between requests.
 * It only copies what may change meanwhile. A loop never changes a message that it has sent or been given.
 */
export class Inbox {
  /** How many messages the waiting prompts list. */
  messages = 0;
  #events: RunEvent[] = [];
  /** The open calls of models that no loop made. */
  readonly #ownCalls = new Set<string>();
  /** Runs that share their metadata share its copy. */
  readonly #metadata = new WeakMap<object, StartEvent["metadata"]>();

  add(event: RunEvent): void {
    if (event.type === "start") this.#events.push(this.#start(event));
    else if (event.type === "end") this.#events.push(this.#end(event));
    else if (event.type === "error") {
      this.#ownCalls.delete(event.runId);
      this.#events.push({ ...event, error: errorSnapshot(event.error, VERBATIM) });
    } else this.#events.push(event);
  }

  take(): RunEvent[] {
    const events = this.#events;
    this.#events = [];
    this.messages = 0;
    return events;
  }

  #start(event: StartEvent): StartEvent {
    let metadata = this.#metadata.get(event.metadata);
    if (!metadata) {
      // The copy of a record is a record.
      metadata = kept(event.metadata) as StartEvent["metadata"];
      this.#metadata.set(event.metadata, metadata);
    }
    const request = event.kind === "model" ? requestOf(event.input) : undefined;
    if (request && isRecord(event.input) && event.input.prepared === true) {
      this.messages += request.messages.length;
      request.messages = request.messages.slice();
      return { ...event, metadata, input: new LoopRequest(request) };
    }
    if (event.kind === "model") this.#ownCalls.add(event.runId);
    return { ...event, metadata, input: kept(request ?? event.input) };
  }

  #end(event: EndEvent): EndEvent {
    const isLoops =
      event.kind === "model" && !(this.#ownCalls.size > 0 && this.#ownCalls.delete(event.runId));
    if (isLoops || (!event.usage && typeof event.output !== "object")) return event;
    return { ...event, output: kept(event.output), usage: event.usage && { ...event.usage } };
  }
}
