import { DomUtils } from "htmlparser2";
import { childAt, childrenOf, isOn, parseXml, valueAt, type XmlElement } from "./docx-xml.ts";
import { numeral } from "./numerals.ts";

const LEVELS = 9;
const TYPES: Record<string, string> = {
  lowerLetter: "a",
  upperLetter: "A",
  lowerRoman: "i",
  upperRoman: "I",
};

function written(count: number, format = ""): string {
  if (format === "none") return "";
  if (format === "decimalZero") return String(count).padStart(2, "0");
  // After z, Word counts aa, bb, cc.
  if (format.endsWith("Letter") && count > 0 && count < 1000)
    return numeral(((count - 1) % 26) + 1, TYPES[format]).repeat(Math.ceil(count / 26));
  return numeral(count, TYPES[format]);
}

/**
 * Word saves no numbers, only the rules for them. The function that this gives is shown the properties of
 * each paragraph in order, and gives its label, such as `2.1` or `(b)`, unless it has none or is a bullet.
 */
export function numbering(
  numberingXml: string,
  stylesXml: string,
): (properties: XmlElement) => string | undefined {
  const index = (root: ReturnType<typeof parseXml>, name: string, key: string) =>
    new Map(DomUtils.getElementsByTagName(name, root).map((element) => [element.attribs[key], element]));
  const rules = parseXml(numberingXml);
  const lists = index(rules, "w:num", "w:numId");
  const definitions = index(rules, "w:abstractNum", "w:abstractNumId");
  const styles = index(parseXml(numberingXml && stylesXml), "w:style", "w:styleId");
  /** Lists with one definition count on from each other, unless they override its start. */
  const counters = new Map<XmlElement, (number | undefined)[]>();
  const restarted = new Set<XmlElement>();

  function inherited(style: string | undefined, name: string, depth = 0): string | undefined {
    const element = style === undefined || depth > 20 ? undefined : styles.get(style);
    if (!element) return undefined;
    return (
      valueAt(element, "w:pPr", "w:numPr", name) ?? inherited(valueAt(element, "w:basedOn"), name, depth + 1)
    );
  }

  function definitionOf(list: XmlElement | undefined): XmlElement | undefined {
    const own = definitions.get(valueAt(list, "w:abstractNumId"));
    const linked = lists.get(inherited(valueAt(own, "w:numStyleLink"), "w:numId"));
    return linked ? definitions.get(valueAt(linked, "w:abstractNumId")) : own;
  }

  return (properties) => {
    const style = valueAt(properties, "w:pStyle");
    const list = lists.get(valueAt(properties, "w:numPr", "w:numId") ?? inherited(style, "w:numId"));
    const definition = definitionOf(list);
    if (!list || !definition) return undefined;
    const levelIn = (parent: XmlElement, name: string, level: number) =>
      childrenOf(parent, name).find(({ attribs }) => Number(attribs["w:ilvl"] ?? 0) === level);
    const overrideOf = (level: number) => levelIn(list, "w:lvlOverride", level);
    const ruleOf = (level: number) =>
      childAt(overrideOf(level), "w:lvl") ?? levelIn(definition, "w:lvl", level);
    const startOf = (level: number) =>
      Number(valueAt(overrideOf(level), "w:startOverride") ?? valueAt(ruleOf(level), "w:start") ?? 0);
    const ofStyle = childrenOf(definition, "w:lvl").find(
      (rule) => style && valueAt(rule, "w:pStyle") === style,
    );
    const level = Number(
      valueAt(properties, "w:numPr", "w:ilvl") ??
        ofStyle?.attribs["w:ilvl"] ??
        inherited(style, "w:ilvl") ??
        0,
    );
    const rule = ruleOf(level);
    if (!rule || !(level >= 0 && level < LEVELS)) return undefined;

    const counts = counters.get(definition) ?? [];
    counters.set(definition, counts);
    const override = childAt(overrideOf(level), "w:startOverride");
    if (override && !restarted.has(override)) counts[level] = undefined;
    if (override) restarted.add(override);
    counts[level] = (counts[level] ?? startOf(level) - 1) + 1;
    for (let other = 0; other < LEVELS; other++) {
      if (other < level) counts[other] ??= startOf(other);
      else if (other > level && level < Number(valueAt(ruleOf(other), "w:lvlRestart") ?? other))
        counts[other] = undefined;
    }
    if (valueAt(rule, "w:numFmt") === "bullet") return undefined;
    const legal = isOn(childAt(rule, "w:isLgl"));
    return (valueAt(rule, "w:lvlText") ?? `%${level + 1}.`)
      .slice(0, 100)
      .replace(/%([1-9])/g, (_, digit: string) => {
        const shown = Number(digit) - 1;
        return written(
          counts[shown] ?? startOf(shown),
          legal ? "decimal" : valueAt(ruleOf(shown), "w:numFmt"),
        );
      });
  };
}
