import { zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const WORD =
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"';

const zip = (parts: Record<string, string>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(parts).map(([path, xml]) => [path, new Uint8Array(Buffer.from(xml))]),
      ),
    ),
  );
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/** A workbook. A cell is text, a number, null, `[number, format]`, or `{ xml, type }` for its own content. */
export function xlsxOf(sheets, settings = "") {
  const formats = [];
  const cellOf = (cell, address) => {
    if (cell === null) return "";
    if (typeof cell === "string")
      return `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
    if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
    if (Array.isArray(cell)) return `<c r="${address}" s="${formats.push(cell[1])}"><v>${cell[0]}</v></c>`;
    return `<c r="${address}" t="${cell.type ?? "n"}">${cell.xml}</c>`;
  };
  const rowOf = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, at) => cellOf(cell, `${"ABCDEFGH"[at]}${index + 1}`)).join("")}</row>`;
  const parts = sheets.map(({ rows, merged }, index) => [
    `xl/${index}.xml`,
    `<worksheet><sheetData>${rows.map(rowOf).join("")}</sheetData><mergeCells>${(merged ?? []).map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells></worksheet>`,
  ]);
  const codes = formats.map((code, at) =>
    typeof code === "string" ? `<numFmt numFmtId="${200 + at}" formatCode="${escaped(code)}"/>` : "",
  );
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === "string" ? 200 + at : code}"/>`);
  return zip({
    ...Object.fromEntries(parts),
    "xl/workbook.xml": `<workbook>${settings}<sheets>${sheets.map(({ name = "S", state = "visible" }, index) => `<sheet name="${name}" state="${state}" r:id="s${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="f" Type="${RELATIONS}/styles" Target="/xl/styles.xml"/>${sheets.map((_, index) => `<Relationship Id="s${index}" Type="${RELATIONS}/worksheet" Target="${index}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><cellXfs><xf/>${styles.join("")}</cellXfs></styleSheet>`,
  });
}

/** A Word file with this body. */
export function docxOf(body, { numbering = "", styles = "" } = {}) {
  return zip({
    "word/document.xml": `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    "word/numbering.xml": `<w:numbering ${WORD}>${numbering}</w:numbering>`,
    "word/styles.xml": `<w:styles ${WORD}>${styles}</w:styles>`,
  });
}
