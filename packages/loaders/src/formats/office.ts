import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { HawserError } from "@hawser/core";
import { Parser } from "htmlparser2";
import { checkSize, type ReadOptions } from "../options.ts";

const MAX_PARTS = 10_000;
/** Office keeps a file with a password, as it did its formats before 2007, in this container and not a ZIP. */
const COMPOUND_FILE = "d0cf11e0";

/** The XML parts of a DOCX or XLSX file, by path. The sizes that the archive states are checked, and not trusted. */
export async function readParts(bytes: Buffer, options: ReadOptions): Promise<Map<string, string>> {
  if (bytes.toString("hex", 0, 4) === COMPOUND_FILE) {
    throw new HawserError(
      "encrypted_file",
      "it is encrypted with a password, or is in a format from before Office 2007. Save a copy as DOCX or XLSX with no password.",
    );
  }
  const { default: yauzl } = await import("yauzl");
  const archive = await yauzl.fromBufferPromise(bytes, { lazyEntries: true, validateEntrySizes: true });
  if (archive.entryCount > MAX_PARTS)
    throw new HawserError("too_large", `it has more than the limit of ${MAX_PARTS} parts.`);
  const parts = new Map<string, string>();
  let size = 0;
  for await (const entry of archive.eachEntry()) {
    checkSize((size += entry.uncompressedSize), "maxUnpackedBytes", options);
    if (!/\.(?:xml|rels)$/i.test(entry.fileName)) continue;
    const part = await buffer(await archive.openReadStreamPromise(entry));
    parts.set(entry.fileName, new TextDecoder().decode(part));
  }
  return parts;
}

/** Hears of each element by its name with no prefix. `text` is that of an element with no others in it. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string | undefined>): void;
  close?(name: string, text: string): void;
}

/** Goes through a part without building its tree. Phonetic guides, which repeat the text beside them, are passed over. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  let [text, phonetic, ended] = ["", false, false];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = local(tag);
        text = "";
        phonetic ||= name === "rPh";
        if (!phonetic) visitor.open?.(name, attributes);
      },
      ontext(piece) {
        text += piece;
      },
      onclosetag(tag) {
        if (ended) throw new Error(`its XML is cut off inside <${tag}>`);
        const name = local(tag);
        if (!phonetic) visitor.close?.(name, text);
        if (name === "rPh") phonetic = false;
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  ended = true;
  parser.end();
}

/** The parts that the one at `from` refers to, or the file itself if that is `""`. */
function relationsOf(
  parts: ReadonlyMap<string, string>,
  from: string,
): { id: string; type: string; path: string }[] {
  const { dir, base } = posix.parse(from);
  const relations: ReturnType<typeof relationsOf> = [];
  walkXml(parts.get(posix.join(dir, "_rels", `${base}.rels`)) ?? "", {
    open(_, { Id: id = "", Type = "", Target }) {
      if (Target)
        relations.push({ id, type: posix.basename(Type), path: posix.resolve("/", dir, Target).slice(1) });
    },
  });
  return relations;
}

/** The path of the document or workbook, which is `usual` unless the file says otherwise, and the parts that it refers to. */
export function mainPartOf(
  parts: ReadonlyMap<string, string>,
  usual: string,
): { main: string; relations: ReturnType<typeof relationsOf> } {
  const main = relationsOf(parts, "").find(({ type }) => type === "officeDocument")?.path ?? usual;
  return { main, relations: relationsOf(parts, main) };
}
