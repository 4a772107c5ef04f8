import { checkCount, EmbeddingModel, type EmbeddingModelOptions, type EmbedOptions } from "@hawser/core";
import { Resident } from "../runtime/resident.ts";
import { type LocalOptions, Runtime } from "../runtime/runtime.ts";
import { canonicalName } from "../store/resolve.ts";
import { Encoder } from "./encoder.ts";

/** The model of a `LocalEmbeddings` that is given none. It reads some fifty languages. */
export const DEFAULT_EMBEDDING_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/** Options of `LocalEmbeddings`. There is no `timeout` by default. */
export interface LocalEmbeddingsOptions
  extends LocalOptions, Pick<EmbeddingModelOptions, "timeout" | "batchSize"> {
  /** Goes before each query. The default is what the model is known to need. */
  queryPrefix?: string;
  /** Goes before each document. The default is what the model is known to need. */
  documentPrefix?: string;
}

/** An embedding model that runs in this process. Its vectors have length 1, and no text is too long for it. */
export class LocalEmbeddings extends EmbeddingModel {
  readonly #resident: Resident<Encoder>;
  /** The calls under way. Each takes the model once for every batch, and so would load it again after `close`. */
  readonly #calls = new Set<Promise<unknown>>();
  #loaded = false;

  constructor(options: LocalEmbeddingsOptions = {}) {
    const {
      model = DEFAULT_EMBEDDING_MODEL,
      queryPrefix: query,
      documentPrefix: document,
      threads,
    } = options;
    const prefixes = (query ?? document) === undefined ? "" : ` ${JSON.stringify({ query, document })}`;
    const id = `local:${canonicalName(model)}${prefixes}`;
    super({ id, batchSize: 64, concurrency: 1 }, { ...options, timeout: options.timeout ?? Infinity });
    if (threads !== undefined) checkCount("threads", threads);
    this.#resident = new Resident((signal) =>
      Runtime.load(model, options, signal, (loaded, runtime) =>
        Encoder.create(loaded, runtime, {
          name: model,
          threads: runtime.threadsFor(options),
          prefixes: { query, document },
        }),
      ),
    );
  }

  /** Fetches and loads the model now, so that the first call need not. */
  async load(options: EmbedOptions = {}): Promise<void> {
    (await this.#resident.borrow(options.signal)).release();
    this.#loaded = true;
  }

  /** Frees the model's memory when the work under way has ended. A later call loads it again. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#calls);
    this.#loaded = false;
    await this.#resident.close();
  }

  override embedQuery(text: string, options?: EmbedOptions): Promise<Float32Array> {
    return this.#whenLoaded(options, () => super.embedQuery(text, options));
  }

  override embedDocuments(texts: readonly string[], options?: EmbedOptions): Promise<Float32Array[]> {
    const work = () => super.embedDocuments(texts, options);
    return texts?.length > 0 ? this.#whenLoaded(options, work) : work();
  }

  async #whenLoaded<T>(options: EmbedOptions | undefined, work: () => Promise<T>): Promise<T> {
    const call = this.#loaded ? work() : this.load(options).then(work);
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
    }
  }

  protected async embed(
    texts: string[],
    purpose: "document" | "query",
    signal: AbortSignal,
  ): Promise<Float32Array[]> {
    const { model, release } = await this.#resident.borrow(signal);
    try {
      return await model.embed(texts, purpose, signal);
    } finally {
      release();
    }
  }
}
