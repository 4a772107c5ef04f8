import { DomUtils, parseDocument } from "htmlparser2";

/** An element of a part of a Word file. */
export type XmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** The tree of a part. */
export function parseXml(xml: string): ReturnType<typeof parseDocument> {
  return parseDocument(xml, { xmlMode: true });
}

/** The elements directly in `parent`, or those of them that have this name. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((node) => "attribs" in node) ?? [];
  return name === undefined ? elements : elements.filter((element) => element.name === name);
}

/** The element at the end of a path of names. */
export function childAt(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

/** The `val` of the element at the end of a path. */
export function valueAt(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  const attributes = childAt(parent, ...path)?.attribs;
  return attributes?.["w:val"] ?? attributes?.["m:val"];
}

/** Whether a property such as `w:vanish` is there and is not turned off. */
export function isOn(property: XmlElement | undefined): boolean {
  return property !== undefined && !/^(?:0|false|off)$/.test(valueAt(property) ?? "");
}
