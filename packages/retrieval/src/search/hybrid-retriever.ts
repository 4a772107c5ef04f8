import {
  checkCount,
  type Document,
  type Filter,
  HawserError,
  type MaybePromise,
  preview,
  type Run,
  type RunContext,
  Runnable,
  type StoredDocument,
  type VectorStore,
  withAmbientRun,
} from "@hawser/core";
import { StoreKeywords } from "../keywords/store-keywords.ts";
import { fuse } from "./fusion.ts";

/** Scores how well each document answers a query, as a cross-encoder does. Higher is better. */
export type Reranker = (
  query: string,
  documents: readonly Document[],
  context: RunContext,
) => MaybePromise<readonly number[]>;

/** Options of `HybridRetriever`. */
export interface HybridRetrieverOptions {
  store: VectorStore;
  /** How many documents to give. The default is 4. */
  k?: number;
  filter?: Filter;
  /** From 0, for keywords alone, to 1, for meaning alone. The default is 0.3. */
  vectorWeight?: number;
  /** Puts the best `fetchK` in their final order. */
  rerank?: Reranker;
  /** How many documents `rerank` is given. The default is 5 × `k`. */
  fetchK?: number;
  /** A file that keeps the keyword index, so that a new process does not build it again. It may be deleted. */
  keywordFile?: string;
}

/** How many hits each side offers, at the least. */
const POOL = 50;

/** Searches a store by keywords and by meaning at once. It keeps the store's texts in memory, and follows changes. */
export class HybridRetriever extends Runnable<string, StoredDocument[]> {
  override readonly kind = "retriever";
  readonly #options: HybridRetrieverOptions & { k: number; fetchK: number; vectorWeight: number };
  readonly #keywords: StoreKeywords;

  constructor({ k = 4, fetchK = k * 5, vectorWeight = 0.3, ...options }: HybridRetrieverOptions) {
    super();
    if (!(vectorWeight >= 0 && vectorWeight <= 1))
      throw new HawserError(
        "invalid_option",
        `vectorWeight must be from 0 to 1, but is ${preview(vectorWeight)}.`,
      );
    this.#options = {
      ...options,
      k: checkCount("k", k),
      fetchK: checkCount("fetchK", fetchK, k),
      vectorWeight,
    };
    this.#keywords = new StoreKeywords(options.store, options.filter, options.keywordFile);
  }

  async execute(query: string, run: Run): Promise<StoredDocument[]> {
    const { store, k, fetchK, filter, vectorWeight, rerank } = this.#options;
    const pool = Math.max(POOL, fetchK);
    const [keywords, vectors] = await Promise.all([
      vectorWeight < 1 ? this.#keywords.search(query, pool, run) : [],
      vectorWeight > 0 ? store.similaritySearchWithScore(query, { k: pool, filter, signal: run.signal }) : [],
    ]);
    const best = fuse(keywords, vectors, vectorWeight).slice(0, rerank ? fetchK : k);
    // The keyword index keeps its documents, and the caller may change these.
    const documents = best.map(({ document }) => structuredClone(document));
    if (!rerank || documents.length === 0) return documents;
    const scores = await withAmbientRun(run, () => rerank(query, documents, run));
    if (scores?.length !== documents.length || !scores.every(Number.isFinite)) {
      throw new HawserError(
        "invalid_output",
        `rerank must give one number for each of the ${documents.length} documents, but gave ${preview(scores)}.`,
      );
    }
    return documents
      .map((document, index) => ({ document, score: scores[index] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .slice(0, k)
      .map(({ document }) => document);
  }
}
