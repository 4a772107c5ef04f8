import { checkCount, type Document, type Filter, HawserError, preview, Runnable } from "@hawser/core";
import { passing, searchedText } from "./documents.ts";
import { KeywordIndex } from "./keyword-index.ts";

/** Options of a keyword search. */
export interface KeywordSearchOptions {
  /** The most documents to give. The default is 4. */
  k?: number;
  filter?: Filter;
}

/** Searches by keywords, in any language and with no model. It gives only documents that share a word. */
export class BM25Retriever<D extends Document = Document> extends Runnable<string, D[]> {
  override readonly kind = "retriever";
  readonly #options: KeywordSearchOptions;
  readonly #documents: D[] = [];
  readonly #index = new KeywordIndex();

  constructor(options: KeywordSearchOptions = {}) {
    super();
    checkCount("k", options.k ?? 4, 0);
    this.#options = options;
  }

  /** A retriever over `documents`. */
  static async fromDocuments<D extends Document>(
    documents: Iterable<D> | AsyncIterable<D>,
    options?: KeywordSearchOptions,
  ): Promise<BM25Retriever<D>> {
    const retriever = new BM25Retriever<D>(options);
    for await (const document of documents) retriever.addDocuments([document]);
    return retriever;
  }

  /** Adds documents. The `headings` that a Markdown chunk stands under are searched with its text. */
  addDocuments(documents: readonly D[]): void {
    const bad = documents.findIndex((document) => typeof document?.pageContent !== "string");
    if (bad >= 0) {
      throw new HawserError(
        "invalid_document",
        `A document must be { pageContent, metadata }, but got ${preview(documents[bad])}.`,
      );
    }
    for (const document of documents) {
      this.#index.add(searchedText(document));
      this.#documents.push(document);
    }
  }

  /** The best documents, each with its share of the highest BM25 score that the query could earn. */
  search(query: string, options: KeywordSearchOptions = {}): { document: D; score: number }[] {
    const { k = this.#options.k ?? 4, filter = this.#options.filter } = options;
    const documents = this.#documents;
    return this.#index
      .search(query, checkCount("k", k, 0), filter && passing(filter, documents))
      .flatMap(({ index, score }) => {
        const document = documents[index];
        return document ? { document, score } : [];
      });
  }

  execute(query: string): D[] {
    return this.search(query).map(({ document }) => document);
  }
}
