import {
  type AssistantMessage,
  type Capabilities,
  ChatModel,
  HawserError,
  type Json,
  LanguageModel,
  type ModelCall,
  type ModelChunk,
  type ModelInput,
  type ModelRequest,
  type Part,
  type Run,
  runStep,
  toModelRequest,
} from "@hawser/core";
import { requestOf } from "../capture/prompt.ts";
import { type Redact, Scrubber } from "../capture/secrets.ts";
import { snapshot } from "../capture/snapshot.ts";
import { describeMiss } from "./difference.ts";
import { appendCall, readRecording, type RecordedCall, type RecordedModel } from "./recording.ts";

/** Options of `ReplayModel`. */
export interface ReplayModelOptions {
  /** The recording: a file of JSON Lines, to commit beside the test. */
  path: string;
  /** The real model. A function is called only when recording, so that replaying needs no key. */
  model?: LanguageModel | (() => LanguageModel);
  /** Sends what is not in the recording to the real model, and adds it. The default is `HAWSER_RECORD=1`. */
  record?: boolean;
  /** Rewrites each text of a request before it is matched or kept. Use it on what varies, such as today's date. */
  redact?: Redact;
}

/** Gives one recorded reply, through all that a model does: events, usage and budgets. */
class Player extends ChatModel {
  protected override readonly verbatim = true;
  readonly #reply: AssistantMessage;

  constructor({ model: name, capabilities }: RecordedModel, reply: AssistantMessage) {
    const [provider = "", ...model] = name.includes(":") ? name.split(":") : ["replay", name];
    super({ provider, model: model.join(":"), capabilities }, { maxRetries: 0 });
    this.#reply = reply;
  }

  protected generate(_: ModelRequest, call: ModelCall): void {
    const { content, usage, finishReason } = this.#reply;
    for (const part of content) {
      if (part.type === "text" || part.type === "reasoning") call.push(part);
      else if (part.type === "tool-call")
        call.push({ ...part, arguments: part.invalid?.arguments ?? JSON.stringify(part.input) });
    }
    call.push({ type: "usage", usage });
    call.push({ type: "finish", reason: finishReason });
  }
}

/** A request without what differs from one run to the next: the ids of calls, and providers' own data. */
function comparable(input: ModelInput): ModelRequest {
  const request = requestOf(input) ?? toModelRequest(input);
  const ids = new Map<string, string>();
  const steady = (part: Part): Part => {
    if (!("id" in part)) return { ...part, providerData: undefined };
    const id = ids.get(part.id) ?? `call_${ids.size + 1}`;
    ids.set(part.id, id);
    return { ...part, id, providerData: undefined };
  };
  return {
    ...request,
    messages: request.messages.map(({ role, content }) => ({ role, content: content.map(steady) })),
  };
}

/** A model for tests that replays recorded calls, offline. A request that was not recorded throws `replay_miss`. */
export class ReplayModel extends LanguageModel {
  override readonly name = "Replay";
  readonly capabilities: Capabilities;
  readonly #path: string;
  readonly #scrubber: Scrubber;
  readonly #recorded: RecordedModel;
  readonly #live: LanguageModel | undefined;
  /** The calls by their request. Those with one request are replayed in order, and then the last repeats. */
  readonly #calls: Map<string, RecordedCall[]>;
  readonly #played = new Map<string, number>();

  constructor({ path, model, record = process.env.HAWSER_RECORD === "1", redact }: ReplayModelOptions) {
    super();
    const recording = readRecording(path);
    const real = typeof model === "function" ? (record ? model() : undefined) : model;
    const live = record ? real : undefined;
    const recorded = recording ?? (live && { model: live.name, capabilities: live.capabilities });
    if (!recorded)
      throw new HawserError(
        "replay_miss",
        `There is no recording at "${path}". Give a model, and run once with HAWSER_RECORD=1.`,
      );
    if (real && real.name !== recorded.model) {
      throw new HawserError(
        "replay_miss",
        `"${path}" is a recording of ${recorded.model}, not of ${real.name}. Delete it, and run once with HAWSER_RECORD=1.`,
      );
    }
    this.capabilities = recorded.capabilities;
    this.#path = path;
    this.#scrubber = new Scrubber(redact);
    this.#recorded = { model: recorded.model, capabilities: recorded.capabilities };
    this.#live = live;
    this.#calls = Map.groupBy(recording?.calls ?? [], (call) => JSON.stringify(call.request));
  }

  async execute(input: ModelInput, run: Run<ModelChunk>): Promise<AssistantMessage> {
    const request = snapshot(comparable(input), this.#scrubber);
    const key = JSON.stringify(request);
    const turn = this.#played.get(key) ?? 0;
    this.#played.set(key, turn + 1);
    const calls = this.#calls.get(key) ?? [];
    const known = calls[turn] ?? (this.#live ? undefined : calls.at(-1));
    const sink = run.sink && ((chunk: ModelChunk) => run.emit(chunk));
    if (known) return runStep(new Player(this.#recorded, known.reply), input, run, sink);
    if (!this.#live) throw await this.#miss(request);
    const reply = await runStep(this.#live, input, run, sink);
    // The hook is not applied: a reply is played back to real tools, which need its real values.
    const keys = new Scrubber();
    const kept = Object.assign({ ...reply }, snapshot({ content: reply.content }, keys));
    appendCall(this.#path, this.#recorded, { request, reply: kept });
    if (keys.found > 0)
      console.warn(
        `hawser: a reply in "${this.#path}" held a key or a password, and will replay with [redacted] in its place.`,
      );
    return reply;
  }

  async #miss(request: Json): Promise<HawserError> {
    const recorded = [...this.#calls.values()].map(([call]) => call?.request ?? null);
    const difference = await describeMiss(request, recorded);
    return new HawserError(
      "replay_miss",
      `This request is not in "${this.#path}". ${difference}\n\nIf the change is meant, run once with HAWSER_RECORD=1.`,
    );
  }
}
