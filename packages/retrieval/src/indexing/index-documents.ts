import { type Document, messageOf, type VectorStore } from "@hawser/core";
import { MarkdownTextSplitter } from "../splitters/markdown.ts";
import {
  CodeTextSplitter,
  RecursiveCharacterTextSplitter,
  type TextSplitter,
} from "../splitters/splitter.ts";
import { Ledger } from "./ledger.ts";
import { digestOf, digestOfDocument, type DocumentSource, type SourceEntry, sourceOf } from "./source.ts";

/** What a run of `indexDocuments` has done. The counts are of files, or other entries. */
export interface IndexReport {
  added: number;
  updated: number;
  unchanged: number;
  removed: number;
  /** Entries that could not be read. Nothing of them is left in the index. */
  failed: { source: string; message: string; error: unknown }[];
  /** How many chunks were written. */
  chunks: number;
}

/** Options of `indexDocuments`. */
export interface IndexOptions {
  /** The default makes chunks of up to 1,000 characters, and goes by `metadata.format` for Markdown and code. */
  splitter?: TextSplitter;
  /** Whether entries that are no longer there are removed. The default is true for a source, false for an array. */
  prune?: boolean;
  /** Called after each entry, and each write within a large one. */
  onProgress?: (report: Readonly<IndexReport>, source: string) => void;
  signal?: AbortSignal;
}

/** Formats whose text has Markdown headings. */
const HEADED = new Set<unknown>(["markdown", "html", "docx"]);

function chooser(given: TextSplitter | undefined): { id: string; pick(document: Document): TextSplitter } {
  if (given) return { id: given.id, pick: () => given };
  const [prose, markdown, code] = [
    new RecursiveCharacterTextSplitter(),
    new MarkdownTextSplitter(),
    new CodeTextSplitter(),
  ];
  return {
    id: digestOf([prose.id, markdown.id, code.id]),
    pick: ({ metadata }) =>
      HEADED.has(metadata?.format) ? markdown : metadata?.format === "code" ? code : prose,
  };
}

/** Ids follow a chunk's text and not its place, so text that only moved keeps its vector. */
function withIds(chunks: readonly Document[], owner: readonly string[]): Required<Document>[] {
  const repeats = new Map<string, number>();
  return chunks.map((chunk) => {
    const digest = digestOf([...owner, chunk.pageContent]);
    const repeat = repeats.get(digest) ?? 0;
    repeats.set(digest, repeat + 1);
    return { ...chunk, id: repeat ? `${digest}.${repeat}` : digest };
  });
}

/**
 * Splits, embeds and stores what is new or changed in `documents`, and drops the chunks that are stale.
 * It reads one entry at a time and writes as it goes, so a run that is stopped carries on in the next.
 */
export async function indexDocuments(
  documents: DocumentSource | readonly Document[],
  store: VectorStore,
  options: IndexOptions = {},
): Promise<IndexReport> {
  const origin = sourceOf(documents);
  const { prune = origin === documents, onProgress, signal } = options;
  const splitter = chooser(options.splitter);
  const ledger = await Ledger.open(store, origin.id, signal);
  const report: IndexReport = { added: 0, updated: 0, unchanged: 0, removed: 0, failed: [], chunks: 0 };
  const flush = async () => {
    await ledger.flush();
    report.chunks = ledger.written;
  };

  async function index(entry: SourceEntry): Promise<void> {
    const { source } = entry;
    const before = ledger.known.get(source);
    const version = entry.version && digestOf([splitter.id, entry.version]);
    if (version && version === before?.version) {
      ledger.known.delete(source);
      report.unchanged++;
      return;
    }
    let loaded: Document[];
    try {
      loaded = await entry.load();
    } catch (error) {
      signal?.throwIfAborted();
      if (before) ledger.record(source, undefined);
      report.failed.push({ source, message: messageOf(error), error });
      return;
    }
    const content = digestOf([splitter.id, loaded.map(digestOfDocument)]);
    if (content === before?.content) {
      if (version === before.version) ledger.known.delete(source);
      else ledger.record(source, { ids: before.ids, content, version });
      report.unchanged++;
      return;
    }
    const pieces: Document[][] = [];
    for (const document of loaded) pieces.push(await splitter.pick(document).splitDocuments([document]));
    const chunks = withIds(pieces.flat(), [origin.id, source]);
    const ids = chunks.map(({ id }) => id);
    ledger.record(source, { ids });
    for (const chunk of chunks) {
      if (ledger.full) {
        await flush();
        onProgress?.(report, source);
      }
      ledger.add(chunk);
    }
    ledger.record(source, { ids, content, version });
    report[before?.content ? "updated" : "added"]++;
  }

  for await (const entry of origin.entries()) {
    signal?.throwIfAborted();
    await index(entry);
    if (ledger.full) await flush();
    onProgress?.(report, entry.source);
  }
  // Only a listing that ran to its end shows what is gone.
  for (const source of prune ? ledger.known.keys() : []) {
    ledger.record(source, undefined);
    report.removed++;
    if (ledger.full) await flush();
  }
  await flush();
  return report;
}
