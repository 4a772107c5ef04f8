import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "@jest/globals";

const root = mkdtempSync(join(tmpdir(), "hawser-loaders-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder with these files. It is removed after the tests of this file. */
export function folderOf(files) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A file of our own text, as LibreOffice saved it. */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** A PDF with one page for each content stream. /F1 is Helvetica, and /F2 a Chinese font that is not embedded. */
export const pdfOf = (...pages) => formOf([], ...pages);

/** The same, with these annotations on each page. */
export function formOf(annotations, ...pages) {
  const annots = annotations.map((_, index) => `${3 + pages.length * 2 + index} 0 R`).join(" ");
  const fonts =
    "/F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>" +
    "/F2<</Type/Font/Subtype/Type0/BaseFont/SimSun/Encoding/GBK-EUC-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/SimSun" +
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/SimSun/Flags 4>>>>]>>";
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${3 + index * 2} 0 R`).join(" ")}]>>`,
    ...pages.flatMap((content, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Annots[${annots}]/Resources<</Font<<${fonts}>>>>/Contents ${4 + index * 2} 0 R>>`,
      `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    ]),
    ...annotations.map((annotation) => `<</Type/Annot${annotation}>>`),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF`,
    "latin1",
  );
}
