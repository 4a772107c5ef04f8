import { DomUtils } from "htmlparser2";
import { mathText } from "./docx-math.ts";
import { numbering } from "./docx-numbering.ts";
import { childAt, childrenOf, isOn, parseXml, type XmlElement } from "./docx-xml.ts";
import { mainPartOf } from "./office.ts";

/** Text that Mammoth does not show, so that its paragraphs must not be counted. */
const UNREAD = new Set(["mc:Choice", "w:del", "w:moveFrom"]);
/** Takes a paragraph out of any list that its style puts it in. */
const NO_LIST = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="0"/></w:numPr>';

function elementOf(xml: string): XmlElement {
  const [element] = parseXml(xml).children.filter((node) => "attribs" in node);
  if (!element) throw new Error("a part holds no XML");
  return element;
}

function runOf(text: string): XmlElement {
  return elementOf(`<w:r><w:t>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</w:t></w:r>`);
}

function rewrite(element: XmlElement, labelOf: ReturnType<typeof numbering>): void {
  const { name } = element;
  if (UNREAD.has(name) || (name === "w:tr" && childAt(element, "w:trPr", "w:del"))) return;
  if (name === "m:oMath" || name === "m:oMathPara")
    return DomUtils.replaceElement(element, runOf(mathText(element)));
  if (name === "w:r" && isOn(childAt(element, "w:rPr", "w:vanish"))) return DomUtils.removeElement(element);
  if (name === "w:dstrike" && isOn(element) && element.parent)
    DomUtils.prependChild(element.parent, elementOf("<w:strike/>"));
  // A field, such as the number in "see clause 3", becomes a wrapper that Mammoth reads through.
  if (name === "w:fldSimple") element.name = "w:smartTag";
  const properties = name === "w:p" ? childAt(element, "w:pPr") : undefined;
  const label = properties && !childAt(properties, "w:rPr", "w:del") ? labelOf(properties) : undefined;
  if (properties && label !== undefined) {
    DomUtils.prependChild(properties, elementOf(NO_LIST));
    DomUtils.append(properties, runOf(`${label} `));
  }
  for (const child of childrenOf(element)) rewrite(child, labelOf);
}

/** The parts of a Word file, with what Mammoth would lose or miscount written out as text, and hidden text removed. */
export function spellOut(parts: ReadonlyMap<string, string>): Map<string, string> {
  const { main, relations } = mainPartOf(parts, "word/document.xml");
  const pathOf = (wanted: string) =>
    relations.find(({ type }) => type === wanted)?.path ?? `word/${wanted}.xml`;
  const labelOf = numbering(parts.get(pathOf("numbering")) ?? "", parts.get(pathOf("styles")) ?? "");
  const result = new Map(parts);
  for (const path of [main, pathOf("footnotes"), pathOf("endnotes")]) {
    const xml = parts.get(path);
    if (xml === undefined) continue;
    // The parser would close the elements of a part that is cut off, and so hide the damage.
    const root = elementOf(xml);
    if (root.children.length > 0 && !xml.includes(`</${root.name}`)) throw new Error(`${path} is cut off`);
    rewrite(root, labelOf);
    result.set(path, DomUtils.getOuterHTML(root, { xmlMode: true }));
  }
  return result;
}
