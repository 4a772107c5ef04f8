import { DomUtils } from "htmlparser2";
import { childAt, childrenOf, valueAt, type XmlElement } from "./docx-xml.ts";
import { grouped } from "./scripts.ts";

/** An equation on one line, as in `(a+b)/2` and `x^2`. */
export function mathText(element: XmlElement | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "w:del") return "";
  const { name } = element;
  const part = (child: string) => mathText(childAt(element, `m:${child}`));
  const all = (child: string) => childrenOf(element, `m:${child}`).map(mathText);
  const setting = (child: string) => valueAt(element, `${name}Pr`, `m:${child}`);
  const script = (mark: string, child: string) => {
    const text = part(child);
    return text && mark + grouped(text);
  };
  const scripts = () => script("_", "sub") + script("^", "sup");
  switch (name) {
    case "m:t":
    case "w:t":
      return DomUtils.textContent(element);
    case "m:f":
      return `${grouped(part("num"))}/${grouped(part("den"))}`;
    case "m:sSup":
    case "m:sSub":
    case "m:sSubSup":
      return grouped(part("e")) + scripts();
    case "m:sPre":
      return `${scripts()} ${part("e")}`;
    case "m:rad": {
      const [degree, base] = [part("deg"), grouped(part("e"))];
      return degree ? `${base}^(1/${grouped(degree)})` : `√${base}`;
    }
    case "m:d":
      return `${setting("begChr") ?? "("}${all("e").join(setting("sepChr") ?? "|")}${setting("endChr") ?? ")"}`;
    case "m:nary":
      return `${setting("chr") ?? "∫"}${scripts()} ${part("e")}`;
    case "m:func":
      return `${part("fName")} ${grouped(part("e"))}`;
    case "m:limLow":
    case "m:limUpp":
      return part("e") + script(name === "m:limLow" ? "_" : "^", "lim");
    case "m:acc":
      return part("e") + (setting("chr") ?? "\u0302");
    case "m:bar":
      return `${grouped(part("e"))}\u0305`;
    case "m:m":
      return all("mr").join("; ");
    case "m:mr":
      return all("e").join(", ");
    case "m:eqArr":
      return all("e").join("; ");
    case "m:oMathPara":
      return all("oMath").join("; ");
    default:
      return joinTerms(childrenOf(element));
  }
}

/** A fraction or a power is set off from a term that touches it, or 1 and a half would read as 11/2. */
function joinTerms(elements: readonly XmlElement[]): string {
  let [text, wasRun] = ["", true];
  for (const element of elements) {
    const [term, isRun] = [mathText(element), element.name === "m:r"];
    if (term === "") continue;
    const touches = /[\p{L}\p{N})]$/u.test(text.slice(-2)) && /^[\p{L}\p{N}]/u.test(term);
    text += touches && !(isRun && wasRun) ? ` ${term}` : term;
    wasRun = isRun;
  }
  return text;
}
