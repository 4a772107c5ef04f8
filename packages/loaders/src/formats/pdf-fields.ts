import { isRecord } from "@hawser/core";
import type { TextRun } from "./pdf-layout.ts";

/** The flags of an annotation that keep it off the screen: Hidden and NoView. */
const UNSEEN = 2 | 32;

/** What a form's field holds, or what was typed on the page. */
function valueOf(field: Record<string, unknown>): string {
  const { subtype, fieldValue, contentsObj, options } = field;
  if (Number(field.annotationFlags) & UNSEEN || field.password || field.pushButton) return "";
  if (subtype === "FreeText") return isRecord(contentsObj) ? String(contentsObj.str) : "";
  if (subtype !== "Widget") return "";
  if (field.checkBox || field.radioButton)
    return fieldValue !== "Off" && fieldValue === (field.exportValue ?? field.buttonValue) ? "[x]" : "[ ]";
  const choices = Array.isArray(options) ? options.filter(isRecord) : [];
  return [fieldValue]
    .flat()
    .map((value) => choices.find((choice) => choice.exportValue === value)?.displayValue ?? value)
    .filter((value) => typeof value === "string")
    .join(", ");
}

/** The runs of a page with its form's values, each beside the text on its line, or else after the text above it. */
export function withFields(runs: readonly TextRun[], annotations: readonly unknown[]): readonly TextRun[] {
  const fields = annotations.filter(isRecord).flatMap((field) => {
    const str = valueOf(field).trim();
    const [left = 0, bottom = 0, right = 0, top = 0] = Array.isArray(field.rect)
      ? field.rect.map(Number)
      : [];
    return str ? [{ str, left, bottom, right, top }] : [];
  });
  if (fields.length === 0) return runs;
  const texts = runs.flatMap(({ str, transform }, index) => {
    const [, , c = 0, d = 1, x = 0, y = 0] = transform;
    return str.trim() ? [{ index, x, y, size: Math.hypot(c, d) }] : [];
  });
  const placed = runs.map((run, order) => ({ run, order }));
  for (const { str, left, bottom, right, top } of fields.sort((a, b) => b.top - a.top || a.left - b.left)) {
    const nearest = (candidates: typeof texts) => {
      const distance = ({ x, y }: (typeof texts)[number]) => Math.abs(x - left) + 10 * Math.abs(y - top);
      return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
    };
    const onLine = texts.filter(({ y, size }) => y + size / 2 >= bottom && y + size / 3 <= top);
    const before = nearest(onLine.filter(({ x }) => x < left));
    const beside = before ?? nearest(onLine);
    const anchor = beside ?? nearest(texts.filter(({ y }) => y > bottom));
    const size = anchor?.size ?? 10;
    placed.push({
      run: {
        str: ` ${str} `,
        transform: [size, 0, 0, size, left, beside?.y ?? top - size],
        width: right - left,
      },
      order: (anchor?.index ?? -1) + (beside && !before ? -0.25 : 0.5),
    });
  }
  return placed.sort((a, b) => a.order - b.order).map(({ run }) => run);
}
