import type { Document } from "@hawser/core";
import { HawserError } from "@hawser/core";
import type { ReadOptions } from "../options.ts";
import { spellOut } from "./docx-markup.ts";
import { readHtml } from "./html.ts";
import { readParts } from "./office.ts";

/** A Word file with its headings, lists, tables and footnotes. It has no fixed pages, so paragraphs are counted. */
export async function readDocx(buffer: Buffer, options: ReadOptions): Promise<Document[]> {
  const parts = spellOut(await readParts(buffer, options));
  // Mammoth takes an opened archive as `file`, which its types leave out. It ignores an empty `path`.
  const file = { exists: (path: string) => parts.has(path), read: async (path: string) => parts.get(path) };
  const input = { path: "", file };
  const { default: mammoth } = await import("mammoth");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value } = await mammoth.convertToHtml(input, { convertImage, includeEmbeddedStyleMap: false });
  // Each footnote ends in an arrow that links back to its place.
  const { text, marks } = readHtml(value.replaceAll(">↑</a>", "></a>"), "paragraph").content;
  if (text === "" && value.includes("<img"))
    throw new HawserError(
      "scanned_file",
      "it holds only pictures, as a scan does. Run it through OCR first.",
    );
  return [{ pageContent: text, metadata: { marks } }];
}
