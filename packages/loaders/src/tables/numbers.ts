/** A number as it was written. Each reading is absent if the text makes no sense with that decimal mark. */
export interface WrittenNumber {
  ".": number | undefined;
  ",": number | undefined;
  /** A currency, a percent sign or a unit beside it, or `""`. */
  unit: string;
}

const PARTS =
  /^(?<open>\()?(?<sign>[-+])? ?(?<before>\p{Sc}|[A-Z]{1,2}\$|(?:USD|EUR|GBP|CHF) ?)? ?(?<inner>-)?(?<digits>[\d.,](?:[\d.,' ]*[\d.,])?(?:[eE][-+]?\d+)?)(?<minus>-)? ?(?<after>[\p{Sc}%‰]|°[CF]?|(?<= )\p{L}[\p{L}/23.]{0,5}|[kcm]?[gml]|[kKM]|bn)?(?<close>\))?$/u;
/** Groups of three or, as in India, of two and then three. */
const FORMS = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d{2})+,\d{3})(?:\.\d+)?(?:[eE][-+]?\d+)?$/,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?(?:[eE][-+]?\d+)?$/,
};

/** Accounting formats pad with spaces, keep the unit outside the brackets, and show zero as a dash. */
function fromAccounting(text: string): string {
  if (!/[-(]| {2}/.test(text)) return text;
  return text
    .replace(/ +/g, " ")
    .replace(/^([^\d()]*)\( ?([\d.,' ]+?) ?\)([^\d()]*)$/, "($1$2$3)")
    .replace(/(?<=^(?:\p{Sc}|[A-Z]{1,2}\$|USD|EUR|GBP|CHF) ?)-$|^-(?= ?\p{Sc}$)/u, "0");
}

/** Reads a number in any usual way of writing one. Anything else gives undefined. */
export function readNumber(text: string): WrittenNumber | undefined {
  if (text.length > 60) return undefined;
  if (/^-?\d+$/.test(text)) return { ".": Number(text), ",": Number(text), unit: "" };
  if (/^-?\d+\.\d\d?$/.test(text)) return { ".": Number(text) || 0, ",": undefined, unit: "" };
  const plain = fromAccounting(text.normalize("NFKC").replace(/[−–]/g, "-").replaceAll("’", "'"));
  const { open, close, sign, inner, minus, before, after, digits } = PARTS.exec(plain)?.groups ?? {};
  const minuses = [open, sign === "-", inner, minus].filter(Boolean).length;
  if (!digits || !open !== !close || minuses > 1 || (before && after)) return undefined;
  const reading = (mark: "." | ",") => {
    if (!FORMS[mark].test(digits)) return undefined;
    const value = Number(digits.replace(mark === "." ? /[,' ]/g : /[.' ]/g, "").replace(",", "."));
    return Number.isFinite(value) ? (minuses ? 0 - value : value) : undefined;
  };
  const written = { ".": reading("."), ",": reading(","), unit: (before ?? after ?? "").trim() };
  return (written["."] ?? written[","]) === undefined ? undefined : written;
}
