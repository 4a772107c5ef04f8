import { describe, expect, test } from "@jest/globals";
import { parseDocuments, parseTables } from "../index.ts";

/** Lines are written with " / " between them. */
const bytes = (lines) => Buffer.from(lines.replaceAll(" / ", "\n"));
const read = (lines, options = {}) =>
  parseTables(bytes(lines), { source: "t.csv", onWarning() {}, ...options });
/** Each table, written in the same way. */
const written = async (lines, options = {}) =>
  (await read(lines, options)).map(({ columns, rows }) =>
    [columns.map(({ name }) => name), ...rows].map((cells) => cells.join("|")).join(" / "),
  );
async function warningsOf(lines) {
  const warnings = [];
  await read(lines, { onWarning: (message) => warnings.push(message) });
  return warnings.join("\n");
}

describe("totals", () => {
  test.each([
    "id,customer,amount / 1,Shell,500 / 2,BP,700 / 3,Total Energies,900 / 4,Eni,100",
    "id,customer,amount / 1,Shell,500 / 2,BP,700 / 3,Total,900",
    "id,customer,amount / 3,Total Energies,900 / 2,BP,700 / 1,Shell,500",
    "item,qty,price / Bread,1,2.5 / Milk,1,1.2 / Colgate Total,2,3.99 / Eggs,6,2.1",
    "item,qty,price / Bread,1,2.5 / Milk,1,1.2 / Colgate Total,2,3.99",
    "item,qty,price / Colgate Total,2,3.99 / Bread,1,2.5 / Milk,1,1.2",
    "item,qty / Bread,1 / Colgate Total,1",
  ])("a name with the word in it is data: %s", async (lines) =>
    expect(await written(lines)).toEqual([lines.replaceAll(",", "|")]),
  );

  test.each([
    "East,a,100 / East Total,,100 / West,b,200 / West,c,300 / West Total,,500 / Grand Total,,600",
    "Total,,600 / East,a,100 / West,b,200 / West,c,300",
    "Grand Total,,600 / East Total,,100 / East,a,100 / West Total,,500 / West,b,200 / West,c,300",
    "Total,,600 / East,a,100 / Subtotal,,100 / West,b,200 / West,c,300 / Subtotal,,500",
    "East,a,100 / East,Total,100 / West,b,200 / West,c,300 / West,Total,500",
    "East,a,100 / West,b,200 / West,c,300 / Total sales,all,600",
    "East,a,100 / Subtotal,,100 / West,b,200 / Subtotal,,200 / Coast total,,300 / West,c,300 / Total,,600",
  ])("are left out of %s", async (lines) =>
    expect(await written(`region,city,sales / ${lines}`)).toEqual([
      "region|city|sales / East|a|100 / West|b|200 / West|c|300",
    ]),
  );

  test("may hold an average, or differ by rounding", async () => {
    expect(await written("item,qty,price / a,1,2 / b,3,4 / Total,4,3")).toEqual([
      "item|qty|price / a|1|2 / b|3|4",
    ]);
    expect(await written("k,note,a,b / x,y,1, / z,y,2,4 / Total,,3,9")).toEqual([
      "k|note|a|b / x|y|1| / z|y|2|4",
    ]);
    expect(await written("k,share / a,33 / b,33 / c,33 / Total,100")).toEqual([
      "k|share / a|33 / b|33 / c|33",
    ]);
  });

  test("that could be data are refused, and those that do not add up are reported", async () => {
    await expect(read("item,qty / Bread,1 / Milk,1 / Colgate Total,2 / Eggs,6")).rejects.toThrow(
      "line 4 could be a total or a row of data",
    );
    await expect(read("k,n,sum / Shell,1,500 / BP,1,700 / Total,2,900")).rejects.toThrow("could be a total");
    expect(await warningsOf("k,n / a,1 / b,2 / Total,9")).toContain("line 4 is labelled as a total");
  });
});

describe("the header", () => {
  test.each([
    [",Q1,Q2 / North,-,- / South,10,20", "column 1|Q1|Q2 / North|| / South|10|20"],
    [",Q1,Q2 /  / North,n/a,n/a / South,10,20", "column 1|Q1|Q2 / North|| / South|10|20"],
    [",Q1,Q2 / North,shut,shut / South,10,20", "column 1|Q1|Q2 / North|shut|shut / South|10|20"],
    ["name,tel, / Ann,none,call / Bob,555, / Cy,556,", "name|tel|column 3 / Ann||call / Bob|555| / Cy|556|"],
    [
      "name,team, / Ann,Red,lead / Bob,Blue,7 / Cy,Red,",
      "name|team|column 3 / Ann|Red|lead / Bob|Blue|7 / Cy|Red|",
    ],
    ["Report,Sales / By,Ann / item,qty,price / a,1,2", "item|qty|price / a|1|2"],
    ["Report,Sales / Date,2024-03-06 / By,Ann /  / item,qty / a,1", "item|qty / a|1"],
    ["Sales / year,EU,NA / 2020,1,2", "year|EU|NA / 2020|1|2"],
  ])("is found in %s", async (lines, table) => expect(await written(lines)).toEqual([table]));

  test.each([
    ["name,tel, / Ann,secret,x / Bob,555,y", "line 1 and line 2 could each be the header"],
    ["name / Smith,John / Doe,Jane", "line 1 could be a title, or the header of one column"],
  ])("is not guessed in %s", async (lines, message) => {
    await expect(read(lines)).rejects.toThrow(message);
    expect((await read(lines, { headerRow: 2 }))[0].rows).toHaveLength(1);
  });
});

describe("an empty row", () => {
  test.each([
    ["region,sales / East,100 / West,200", "product,stock / Pen,5 / Ink,7"],
    ["region,sales / East,100", "product,stock,price / Pen,5,1"],
    ["name,city / Ann,Oslo / Bob,Rome", "product,stock / Pen,5"],
    ["product,stock / Pen,5", "name,city / Ann,Oslo"],
    ["name,city / Ann,Oslo / Bob,Rome", "item,colour,size / Pen,red,big"],
    ["sales,2023,2024 / East,1,2", "costs,2023,2024 / East,3,4"],
  ])("parts %s from %s", async (first, second) => {
    for (const between of [" /  / ", " /  / Second / "])
      expect(await written(first + between + second)).toEqual(
        [first, second].map((one) => one.replaceAll(",", "|")),
      );
  });

  test("gives each table a name, and each its own columns in the text", async () => {
    const lines = "region,sales / East,100 /  / product,stock / Pen,5";
    expect((await read(lines)).map(({ name }) => name)).toEqual(["t", "t_2"]);
    expect(await parseDocuments(bytes(lines), { source: "t.csv" })).toMatchObject([
      { pageContent: "region: East | sales: 100\nproduct: Pen | stock: 5" },
    ]);
  });

  test.each([
    ["k,n / a,1 /  / b,n/a / c,2", "k|n / a|1 / b| / c|2"],
    ["k,n / a,1 /  / k,n / c,2", "k|n / a|1 / c|2"],
    ["k,v / a,x / b,y /  / c,z / d,w", "k|v / a|x / b|y / c|z / d|w"],
  ])("does not part the one table %s", async (lines, table) => expect(await written(lines)).toEqual([table]));
});

describe("amounts", () => {
  test.each([
    ['"1,200.50" / 900.00 / 250K', "250K"],
    ["100 / 200 / 300 / 250K", "250K"],
    ["900 / 1200 / 80 / USD500", "USD500"],
    ["900 / 1200 / 80 / JPY500", "JPY500"],
    ["900 / 80 / 250K / 1.2M", "250K"],
    ["9.50 / 12.00 / 050", "050"],
  ])("do not turn into text: %s", (cells, odd) =>
    expect(read(`amount / ${cells}`)).rejects.toThrow(`column "amount": "${odd}" is not a`),
  );

  test.each([
    ["900 / 80 / 00", "amount / 900 / 80 / 0"],
    [
      '"$1,200.50" / $(45.00) /  $-    / $   (5.00) / ($6.00) / $  -',
      "amount ($) / 1200.5 / -45 / 0 / -5 / -6 / 0",
    ],
    ["(45.50) € / -   € / 3 €", "amount (€) / -45.5 / 0 / 3"],
    ["1.5m / 2m", "amount (m) / 1.5 / 2"],
    ["90210 / 10001 / 02134", "amount / 90210 / 10001 / 02134"],
  ])("%s is read", async (cells, table) => expect(await written(`amount / ${cells}`)).toEqual([table]));

  test("in mixed units are reported", async () =>
    expect(await warningsOf("amount / $5 / €6")).toContain("mixes units: $, €"));
});

describe("CSV", () => {
  test.each([
    ["name / Smith, John / Cher / Doe, Jane", "name / Smith, John / Cher / Doe, Jane"],
    ["price / 1,5 / 2 / 2,25", "price / 1.5 / 2 / 2.25"],
    ["day / Jan 5, 2024 / Feb 6, 2024", "day / 2024-01-05 / 2024-02-06"],
    ["Prices / item, price / Rope, 5 / Nut, n/a", "item|price / Rope|5 / Nut|"],
    [
      'k\tsize / TV\t"55 inch / Radio\t5 / Phone\t6" / Pad\t7',
      'k|size / TV|"55 inch / Radio|5 / Phone|6" / Pad|7',
    ],
    ['k\tsize / TV\t"55 inch / Pad\tbig', 'k|size / TV|"55 inch / Pad|big'],
    ['k,size / TV,"55 inch / Phone,6" wide', 'k|size / TV|"55 inch / Phone|6" wide'],
    ['k\tnote\tn / a\t"two / lines"\t1', "k|note|n / a|two\nlines|1"],
    ['k,address / a,"1 High St / London, UK"', "k|address / a|1 High St\nLondon, UK"],
  ])("%j keeps its rows and columns", async (lines, table) => expect(await written(lines)).toEqual([table]));

  test("of one column is indexed whole", async () =>
    expect(await parseDocuments(bytes("price / 1,5 / 2,5"), { source: "t.csv" })).toMatchObject([
      { pageContent: "price: 1,5\nprice: 2,5" },
    ]));

  test("with too many cells is refused before it is parsed", async () => {
    // The open quote at the end would be the error, if the parser got there.
    const text = `${"1,2,3,4,5,6,7,8,9,0\n".repeat(2_000_001)}"`;
    await expect(parseTables(Buffer.from(text), { source: "t.csv" })).rejects.toMatchObject({
      code: "too_large",
    });
  });
});
