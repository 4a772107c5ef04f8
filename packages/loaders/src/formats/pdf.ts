import { type Document, HawserError, isRecord } from "@hawser/core";
import { cmapFolder } from "../cmaps.ts";
import { type ReadOptions, warn } from "../options.ts";
import { withFields } from "./pdf-fields.ts";
import { joinRuns, unwrapLines } from "./pdf-layout.ts";
import { checkStreams } from "./pdf-streams.ts";
import { cleanText } from "./text.ts";

const MAX_PAGES = 20_000;

/** A font with no map to Unicode gives control and private characters in place of letters. */
function isGarbled(text: string): boolean {
  return (text.match(/[^\P{Cc}\s]|\p{Co}|\ufffd/gu)?.length ?? 0) > text.length / 5;
}

/** A document for each page that has text. It warns of the others. */
export async function readPdf(
  bytes: Uint8Array,
  options: ReadOptions & { source: string },
): Promise<Document[]> {
  checkStreams(bytes, options);
  const { getDocumentProxy } = await import("unpdf");
  const settings = { verbosity: 0, stopAtErrors: true, cMapUrl: cmapFolder(), cMapPacked: true };
  // PDF.js takes its bytes for itself, so it is given a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), settings).catch((error: unknown) => {
    if (!isRecord(error) || error.name !== "PasswordException") throw error;
    throw new HawserError("encrypted_file", "it is encrypted with a password. Save a copy with none.");
  });
  const pages: string[] = [];
  const unread: number[] = [];
  try {
    if (pdf.numPages > MAX_PAGES)
      throw new HawserError("too_large", `it has more than the limit of ${MAX_PAGES} pages. Split it.`);
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const runs = (await page.getTextContent()).items.filter((item) => "str" in item);
      const text = joinRuns(withFields(runs, await page.getAnnotations()));
      const garbled = isGarbled(text);
      if (garbled || text === "") unread.push(number);
      pages.push(garbled ? "" : cleanText(text));
      page.cleanup();
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
  if (unread.length === pages.length)
    throw new HawserError(
      "scanned_file",
      "it has no text that can be read, as with a scan. Run it through OCR first.",
    );
  if (unread.length > 0) {
    const list = `${unread.slice(0, 20).join(", ")}${unread.length > 20 ? ` and ${unread.length - 20} more` : ""}`;
    warn(
      options,
      `${options.source}: no text can be read on page${unread.length > 1 ? "s" : ""} ${list} (blank, or scanned and in need of OCR).`,
    );
  }
  return unwrapLines(pages).map((pageContent, index) => ({
    pageContent,
    metadata: { page: index + 1, pages: pages.length },
  }));
}
