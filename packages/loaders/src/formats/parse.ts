import { type Document, HawserError, preview } from "@hawser/core";
import { checkSize, naming, type ReadOptions } from "../options.ts";
import { gridToDocument } from "../tables/documents.ts";
import { type Format, formatOf } from "./format.ts";
import { readHtml } from "./html.ts";
import { readJson } from "./json.ts";
import { decodeText } from "./text.ts";

/** Options of `parseDocuments`. */
export interface ParseOptions extends ReadOptions {
  /** The file's name or address. It goes into `metadata.source` and into errors. */
  source: string;
  /** The default follows from the extension of `source`. */
  format?: Format;
}

async function read(
  bytes: Uint8Array,
  format: Format | undefined,
  options: ParseOptions,
): Promise<Document[]> {
  switch (format) {
    case "text":
    case "markdown":
    case "code":
      return [{ pageContent: decodeText(bytes, options.encoding).trimEnd(), metadata: {} }];
    case "json":
    case "jsonl":
      return readJson(decodeText(bytes, options.encoding), format === "jsonl", options.textField);
    case "html": {
      const { default: sniff } = await import("html-encoding-sniffer");
      const declared = sniff(bytes, { defaultEncoding: "UTF-8" });
      const { content, title } = readHtml(
        decodeText(bytes, declared === "UTF-8" ? options.encoding : declared),
        "line",
      );
      return [{ pageContent: content.text, metadata: { ...(title && { title }), marks: content.marks } }];
    }
    case "pdf":
      return (await import("./pdf.ts")).readPdf(bytes, options);
    case "docx":
      return (await import("./docx.ts")).readDocx(Buffer.from(bytes), options);
    case "csv":
    case "xlsx":
      return (await (await import("../tables/grids.ts")).readGrids(bytes, format, options)).map((grid) =>
        gridToDocument(grid, options),
      );
    default:
      throw new HawserError(
        "unsupported_format",
        `${format ? `the format ${preview(format)}` : "this kind of file"} cannot be read. Save it as PDF, DOCX, XLSX, CSV, HTML or text.`,
      );
  }
}

/** The documents in the bytes of a file: one for each page of a PDF or sheet of a workbook, and otherwise one. */
export function parseDocuments(bytes: Uint8Array, options: ParseOptions): Promise<Document[]> {
  const { source, format = formatOf(source) } = options;
  return naming(source, async () => {
    checkSize(bytes.length, "maxBytes", options);
    if (bytes.length === 0 && (format === "pdf" || format === "docx" || format === "xlsx"))
      throw new HawserError("damaged_file", "it is empty (0 bytes).");
    return (await read(bytes, format, options))
      .filter(({ pageContent }) => pageContent.trim() !== "")
      .map(({ pageContent, metadata }) => ({ pageContent, metadata: { ...metadata, source, format } }));
  });
}
