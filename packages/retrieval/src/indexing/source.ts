import { type Document, HawserError, messageOf, preview } from "@hawser/core";

/** One file, page or record that is indexed as a whole. */
export interface SourceEntry {
  /** Its name, which no other entry of the source has. */
  readonly source: string;
  /** Anything cheap that changes when the content does. While it stays the same, `load` is not called. */
  readonly version?: string;
  load(): Promise<Document[]>;
}

/** A collection that can list all that it holds, such as a `FolderLoader`. */
export interface DocumentSource {
  /** Keeps this collection's entries apart from those of others in the same store. */
  readonly id: string;
  entries(): AsyncIterable<SourceEntry> | Iterable<SourceEntry>;
}

/** A short, stable name for a value. */
export function digestOf(value: unknown): string {
  return process
    .getBuiltinModule("node:crypto")
    .hash("sha256", JSON.stringify(value), "base64url")
    .slice(0, 22);
}

/** A digest of a document. It throws for one that no store would take. */
export function digestOfDocument(document: Document): string {
  const refuse = (fault: string) => new HawserError("invalid_document", `A document ${fault}.`);
  if (typeof document?.pageContent !== "string")
    throw refuse(`must be { pageContent: string, metadata: object }, but is ${preview(document)}`);
  try {
    return digestOf(document);
  } catch (error) {
    throw refuse(`has metadata that is not JSON: ${messageOf(error)}`);
  }
}

/** A source as it is, or loose documents as one: an entry for each `metadata.source` or, failing that, each id or content. */
export function sourceOf(documents: DocumentSource | readonly Document[]): DocumentSource {
  if (!Array.isArray(documents)) {
    if (typeof documents?.entries === "function" && "id" in documents) return documents;
    throw new HawserError(
      "invalid_input",
      `indexDocuments takes an array of documents, or a source such as new FolderLoader(path), but got ${documents instanceof Promise ? "a promise" : preview(documents)}.`,
    );
  }
  const groups = Map.groupBy(documents, (document: Document) => {
    const source = document?.metadata?.source;
    if (typeof source === "string" || typeof source === "number") return String(source);
    return document?.id ?? digestOfDocument(document);
  });
  return {
    id: "",
    entries: () => Array.from(groups, ([source, group]) => ({ source, load: async () => group })),
  };
}
