import { conditionsOf, type Document, type Filter, meetsConditions } from "@hawser/core";

/** What is searched of a document: its text, and the `headings` that a Markdown chunk stands under. */
export function searchedText({ pageContent, metadata }: Document): string {
  const headings = metadata?.headings;
  return Array.isArray(headings) ? [...headings, pageContent].join("\n") : pageContent;
}

/** Tells whether the document at a position passes `filter`. */
export function passing(filter: Filter, documents: readonly Document[]): (position: number) => boolean {
  const conditions = typeof filter === "function" ? [] : conditionsOf(filter);
  return (position) => {
    const document = documents[position];
    if (!document) return false;
    return typeof filter === "function"
      ? filter(document)
      : meetsConditions(document.metadata ?? {}, conditions);
  };
}
