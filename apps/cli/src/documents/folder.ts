import { createHash } from "node:crypto";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Embeddings, type Retriever, runnable, type VectorStore } from "@hawser/core";
import { type FolderEntry, FolderLoader } from "@hawser/loaders";
import { HybridRetriever, indexDocuments } from "@hawser/retrieval";
import { SqliteVectorStore } from "@hawser/sqlite";
import { countFlag, type Flags } from "../flags.ts";
import { inHome } from "../home.ts";
import { note } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";
import { chooseEmbedder } from "./embedder.ts";

/** Lets the store keep texts for a search by keywords, in which no vector is read. */
const NO_VECTORS: Embeddings = {
  id: "none",
  embedDocuments: async (texts) => texts.map(() => Float32Array.of(0)),
  embedQuery: async () => Float32Array.of(0),
};

/** A loader's message, with its options called by the names of their flags. */
export function inFlagTerms(message: string): string {
  return message
    .replace(/set the encoding( to|,)/, (_, rest) => `pass --encoding${rest === "," ? "," : ""}`)
    .replace(/Set (decimal|dateOrder|headerRow) to/, "Pass --$1")
    .replace(
      /(?<=\s)(?:--)?(dateOrder|headerRow|skipRows|textColumns)\b/g,
      (_, name: string) => `--${name.replace(/[A-Z]/, "-$&").toLowerCase()}`,
    )
    .replace(/, or raise max\w+\.$/, ".");
}

/** The files at `path`, with what cannot be read reported on stderr. */
export function loaderFor(path: string, { encoding }: Flags): FolderLoader {
  return new FolderLoader(path, {
    encoding,
    onWarning: (message) => note(inFlagTerms(message)),
  });
}

async function refresh(loader: FolderLoader, store: VectorStore, signal: AbortSignal): Promise<void> {
  const entries: FolderEntry[] = [];
  for await (const entry of loader.entries()) {
    signal.throwIfAborted();
    entries.push(entry);
  }
  const show = (done: number, chunks: number) =>
    showProgress("indexing", done, entries.length, `${done}/${entries.length} files, ${chunks} passages`);
  const { added, updated, unchanged, removed, failed, chunks } = await indexDocuments(
    { id: loader.id, entries: () => entries },
    store,
    {
      signal,
      onProgress(report) {
        const done = report.added + report.updated + report.unchanged + report.failed.length;
        // The last file is done only when its passages have been written.
        if (report.added + report.updated + report.chunks > 0)
          show(Math.min(done, entries.length - 1), report.chunks);
      },
    },
  );
  if (added + updated > 0) show(entries.length, chunks);
  for (const { message } of failed) note(`Skipped ${inFlagTerms(message)}`);
  const counts = Object.entries({ added, updated, removed, unchanged, skipped: failed.length });
  const summary = counts.flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : [])).join(", ");
  if (summary) note(`Files: ${summary}.`);
}

/** Brings the index of `path` up to date, and gives its retriever. Each `metadata.source` is a path that opens. */
export async function openFolder(path: string, flags: Flags, signal: AbortSignal): Promise<Retriever> {
  const k = countFlag("top", flags.top);
  const loader = loaderFor(path, flags);
  const embeddings = await chooseEmbedder(flags, signal);
  // Each embedder has an index of its own, so that changing back embeds nothing again.
  const name = createHash("sha256")
    .update(JSON.stringify([loader.id, embeddings?.id]))
    .digest("hex");
  const base = inHome("indexes", name.slice(0, 24));
  const keywordFile = `${base}.keywords`;
  const store = new SqliteVectorStore(embeddings ?? NO_VECTORS, { path: `${base}.db` });
  await refresh(loader, store, signal);
  if ((await store.count()) === 0) {
    // No search will follow to take the words of the deleted files out of it.
    rmSync(keywordFile, { force: true });
    throw new Error(
      `No text could be read in ${path}. Hawser reads text, Markdown, code, HTML, PDF, DOCX, CSV, XLSX and JSON.`,
    );
  }

  const retriever = new HybridRetriever({ store, k, keywordFile, vectorWeight: embeddings ? undefined : 0 });
  const isFolder = statSync(path).isDirectory();
  return runnable(async function searchFolder(query: string, context) {
    return (await retriever.invoke(query, context)).map(({ metadata, ...passage }) => ({
      ...passage,
      metadata: { ...metadata, source: isFolder ? join(path, String(metadata.source)) : path },
    }));
  });
}
