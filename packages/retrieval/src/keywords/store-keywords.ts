import {
  type Filter,
  messageOf,
  type Run,
  type ScoredDocument,
  Semaphore,
  type StoredDocument,
  type VectorStore,
} from "@hawser/core";
import { digestOf } from "../indexing/source.ts";
import { passing, searchedText } from "./documents.ts";
import { readKeywords, writeKeywords } from "./keyword-file.ts";
import { KeywordIndex } from "./keyword-index.ts";

interface State {
  revision: string | undefined;
  index: KeywordIndex;
  /** These three go by position in the index. With no file to save, a text is its own digest. */
  ids: string[];
  digests: string[];
  /** Absent while the index is as the file had it. */
  documents?: StoredDocument[];
}

/** Searches a vector store by keywords. After a change to the store, it indexes only the texts that differ. */
export class StoreKeywords {
  readonly #store: VectorStore;
  readonly #filter: Filter | undefined;
  readonly #file: string | undefined;
  readonly #alone = new Semaphore(1);
  #state: State | undefined;

  constructor(store: VectorStore, filter: Filter | undefined, file: string | undefined) {
    this.#store = store;
    this.#filter = filter;
    this.#file = file;
  }

  /** The best `k`. The documents may be this object's own, so a caller must copy those that it changes. */
  async search(query: string, k: number, run: Run): Promise<ScoredDocument[]> {
    const revision = (await this.#store.header())?.revision;
    const leave = await this.#alone.acquire();
    let state: State;
    let hits;
    try {
      state = this.#state ??= await this.#open();
      if (state.revision !== revision || (this.#filter && !state.documents))
        state = await this.#follow(state, run);
      hits = state.index.search(query, k, this.#filter && passing(this.#filter, state.documents ?? []));
    } finally {
      leave();
    }
    const { ids, documents } = state;
    const read = documents ? [] : await this.#store.get(hits.flatMap(({ index }) => ids[index] ?? []));
    const byId = new Map<string | undefined, StoredDocument>(read.map((document) => [document.id, document]));
    return hits.flatMap(({ index, score }) => {
      const document = documents?.[index] ?? byId.get(ids[index]);
      return document ? { document, score } : [];
    });
  }

  async #open(): Promise<State> {
    const saved = this.#file === undefined ? undefined : await readKeywords(this.#file);
    return { revision: undefined, ids: [], digests: [], ...saved, index: new KeywordIndex(saved?.index) };
  }

  async #follow(old: State, run: Run): Promise<State> {
    const revision = (await this.#store.header())?.revision;
    if (revision === old.revision && old.documents) return old;
    const positions = new Map(old.ids.map((id, position) => [id, position]));
    const kept = new Map<number, StoredDocument>();
    const added: { document: StoredDocument; digest: string }[] = [];
    for await (const document of this.#store.documents()) {
      const text = searchedText(document);
      const digest = this.#file === undefined ? text : digestOf(text);
      const position = positions.get(document.id) ?? -1;
      if (old.digests[position] === digest) kept.set(position, document);
      else added.push({ document, digest });
    }

    const index =
      kept.size < old.ids.length ? new KeywordIndex(old.index.pack((at) => kept.has(at))) : old.index;
    const documents = old.ids.flatMap((_, position) => kept.get(position) ?? []);
    const digests = old.digests.filter((_, position) => kept.has(position));
    for (const { document, digest } of added) {
      index.add(searchedText(document));
      documents.push(document);
      digests.push(digest);
    }
    const state = (this.#state = { revision, index, ids: documents.map(({ id }) => id), digests, documents });
    if (revision !== old.revision) await this.#save(state, run);
    return state;
  }

  async #save({ revision, ids, digests, index }: State, run: Run): Promise<void> {
    // What was read while the store changed belongs to no one revision.
    if (this.#file === undefined || (await this.#store.header())?.revision !== revision) return;
    try {
      await writeKeywords(this.#file, { revision, ids, digests, index: index.pack() });
    } catch (error) {
      const message = `The keyword index was not saved in ${this.#file}. ${messageOf(error)}`;
      run.report({ type: "warning", message, error });
    }
  }
}
