const GROUPED = String.raw`[1-9]\d{0,2}(?<mark>[,.'’ \u00a0\u202f])\d{3}(?:\k<mark>\d{3})*(?!\d)`;
const NUMBERS = new RegExp(String.raw`(?<!\d)(?<whole>${GROUPED}|\d+)(?:[.,](?<fraction>\d+))?`, "g");

/** What is the same in 12,500.50, 12.500,5 and 12500.5. */
function valueOf({ whole = "", fraction = "" }: Partial<Record<string, string>> = {}): string {
  return `${whole.replace(/\D/g, "")}.${fraction.replace(/(?<!0)0+$/, "")}`;
}

/** Gives a function that rewrites each number in a claim as `texts` write it, so that their words agree. */
export function numbersAsIn(texts: readonly string[]): (claim: string) => string {
  const all = texts.join("\n");
  // A comma between digits may also part two numbers, as in a row of a table.
  const found = [...all.replaceAll(",", ";").matchAll(NUMBERS), ...all.matchAll(NUMBERS)];
  const spellings = new Map(found.map((number) => [valueOf(number.groups), number[0]]));
  const written = new Set(found.map(([number]) => number));
  return (claim) =>
    claim.replace(NUMBERS, (number, ...rest) =>
      written.has(number) ? number : (spellings.get(valueOf(rest.at(-1))) ?? number),
    );
}
