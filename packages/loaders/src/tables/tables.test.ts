import { join } from "node:path";
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { fixture, folderOf } from "../../test/files.ts";
import { parseTables, readTables } from "../index.ts";

const read = async (text, options = {}) =>
  (await parseTables(Buffer.from(text), { source: "t.csv", onWarning() {}, ...options }))[0];

/** The type and values of one column, in a file with semicolons. */
async function column(cells, options = {}) {
  const { columns, rows } = await read(`key;value\n${cells.map((cell) => `k;${cell}`).join("\n")}`, options);
  return [columns[1].type, ...rows.map((row) => row[1])];
}

const CLEAN = "item,day,price\nRope,2024-01-15,1234.5\nNut,2024-02-03,-0.75\n";

test.each([
  ["nothing odd", CLEAN],
  ["semicolons and decimal commas", "item;day;price\r\nRope;15.01.2024;1.234,5\r\nNut;03.02.2024;-0,75"],
  ["tabs, in UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
  ["a title", `Prices, in euros\n\n${CLEAN}`],
  ["a title in one cell", `Prices,,\n${CLEAN}`],
  ["details of the export", `Exported,2024-03-06\nBy,Sales\n${CLEAN}`],
  ["a separator line", `sep=,\n${CLEAN}`],
  ["group names above the header", `Details,,Values\n${CLEAN}`],
  [
    "empty rows and columns",
    `,,,,\n,item,day,price,\n\n,Rope,2024-01-15,1234.5,\n   \n,Nut,2024-02-03,-0.75,\n,,,,`,
  ],
  ["a total and a footnote", `${CLEAN}Total,,1233.75\n\nPrices exclude tax.`],
  [
    "spaces, quotes and accountants' forms",
    'item , day, price\nRope, 1/15/2024, "1,234.50"\n"Nut",2/3/2024,(0.75)',
  ],
])("a file with %s gives the same table", async (_, text) => {
  expect(await read(text)).toEqual({
    name: "t",
    columns: [
      { name: "item", type: "text" },
      { name: "day", type: "date" },
      { name: "price", type: "number" },
    ],
    rows: [
      ["Rope", "2024-01-15", 1234.5],
      ["Nut", "2024-02-03", -0.75],
    ],
  });
});

test.each([
  [
    ["1,234", "2,5"],
    ["number", 1.234, 2.5],
  ],
  [
    ["1.234", "1.234.567"],
    ["integer", 1234, 1234567],
  ],
  [
    ["1\u00a0234,5", "−2", "3-"],
    ["number", 1234.5, -2, -3],
  ],
  [
    ["1'234.5", "12,34,567", "1e3", "１２"],
    ["number", 1234.5, 1234567, 1000, 12],
  ],
  [
    ["$5", "-$6.50", "n/a", "#DIV/0!", ""],
    ["number", 5, -6.5, null, null, null],
  ],
  [
    ["01234", "56789"],
    ["text", "01234", "56789"],
  ],
  [
    ["9007199254740993", "1"],
    ["text", "9007199254740993", "1"],
  ],
  [
    ["536365", "536366", "C536379"],
    ["text", "536365", "536366", "C536379"],
  ],
  [
    ["3 days", "2 weeks"],
    ["text", "3 days", "2 weeks"],
  ],
  [
    ["NA", "FR"],
    ["text", "NA", "FR"],
  ],
  [
    ["1.2.10", "1.3.11"],
    ["text", "1.2.10", "1.3.11"],
  ],
  [
    ["TRUE", "false"],
    ["boolean", true, false],
  ],
  [
    ["01/02/2024", "13/02/2024"],
    ["date", "2024-02-01", "2024-02-13"],
  ],
  [
    ["3 mars 2024", "Jan 5, 2024", "2024年2月9日"],
    ["date", "2024-03-03", "2024-01-05", "2024-02-09"],
  ],
  [
    ["2024-01-01T00:30:00+01:00", "2024-01-02"],
    ["datetime", "2023-12-31 23:30:00", "2024-01-02 00:00:00"],
  ],
  [["1/13/2024 12:05 AM"], ["datetime", "2024-01-13 00:05:00"]],
])("%j is typed as %j", async (cells, expected) => expect(await column(cells)).toEqual(expected));

test.each([
  [
    ["1,234", "5"],
    'line 2, column "value": "1,234" could mean 1234 or 1.234. Set decimal',
    { decimal: "," },
    ["number", 1.234, 5],
  ],
  [["1.234"], "could mean 1.234 or 1234", { decimal: "." }, ["number", 1.234]],
  [
    ["01/02/2024"],
    "could mean 2024-02-01 or 2024-01-02. Set dateOrder",
    { dateOrder: "mdy" },
    ["date", "2024-01-02"],
  ],
  [
    ["1.5", "2,5"],
    'line 3, column "value": "2,5" is written in another way',
    { textColumns: ["value"] },
    ["text", "1.5", "2,5"],
  ],
  [["kg", "1", "2"], '"kg" is not a number', { skipRows: [2] }, ["integer", 1, 2]],
  [
    ["2024-01-01", "2024-01-02", "2024-02-30"],
    '"2024-02-30" is not a date',
    { skipRows: [4] },
    ["date", "2024-01-01", "2024-01-02"],
  ],
])("%j is refused until an option settles it", async (cells, message, options, expected) => {
  await expect(column(cells)).rejects.toThrow(message);
  expect(await column(cells, options)).toEqual(expected);
});

test("one column shows the decimal mark of another, and a unit moves into the name", async () => {
  expect(await read("a;b\n1,234;5,5 %")).toMatchObject({
    columns: [{ name: "a" }, { name: "b (%)" }],
    rows: [[1.234, 5.5]],
  });
});

test("never takes data for a header, or a row for a total that it is not", async () => {
  await expect(read("Rope,5\nNut,7")).rejects.toThrow("Set headerRow");
  expect((await read("Rope,5\nNut,7", { headerRow: 0 })).rows).toHaveLength(2);
  expect((await read("name,n\nShell,5\nBP,7\nTotal,9")).rows).toHaveLength(3);
  expect((await read("country,2020,2021\nPeru,1,2")).columns.map(({ name }) => name)).toEqual([
    "country",
    "2020",
    "2021",
  ]);
  await expect(read("name,n\nRope,1\nNut,2,50")).rejects.toThrow("line 3 has more fields");
});

test("refuses a spreadsheet's serial numbers under the name of a date, and only there", async () => {
  for (const name of ["Order date", "day", "Tag"])
    await expect(read(`item,${name}\nRope,45306\nNut,45325`)).rejects.toThrow("serial number");
  expect((await read("item,visits per day\nRope,45306")).rows).toEqual([["Rope", 45306]]);
});

test("gives every column a name of its own", async () => {
  expect((await read("a,A,,a\n1,2,3,4")).columns.map(({ name }) => name)).toEqual([
    "a",
    "A 2",
    "column 3",
    "a 3",
  ]);
});

test("reads a workbook's own dates, times and truth values, without its total", async () => {
  const [{ columns, rows }] = await readTables(
    join(folderOf({ "o.XLSX": fixture("orders.xlsx") }), "o.XLSX"),
  );
  expect(columns.map(({ type }) => type)).toEqual([
    "text",
    "date",
    "datetime",
    "number",
    "integer",
    "boolean",
  ]);
  expect(rows).toEqual([
    ["Café crème", "2024-01-15", "2024-01-15 10:00:00", 1234.5, 3, true],
    ["Bolt, large", "2024-02-03", "2024-02-03 23:59:59", 0.75, 1200, false],
    ["Nut", "2024-03-28", "2024-03-28 07:20:00", -12, 7, true],
  ]);
});

test("amounts and quoted texts come back as they were, in any locale and with any delimiter", () => {
  const text = fc
    .array(fc.constantFrom("a", ",", ";", '"', "\n", "\t", "é"), { maxLength: 6 })
    .map((parts) => `x${parts.join("")}x`);
  const rows = fc.array(
    fc.tuple(
      text,
      fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100),
    ),
    { minLength: 1 },
  );
  return fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom("en", "de", "fr", "de-CH", "en-IN", "sv"),
      fc.constantFrom(",", ";", "\t", "|"),
      async (data, locale, delimiter) => {
        const format = new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
        const lines = [["name", "amount"], ...data.map(([name, amount]) => [name, format.format(amount)])];
        const csv = lines
          .map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter))
          .join("\n");
        expect((await read(csv)).rows).toEqual(data);
      },
    ),
    { seed: 2, numRuns: 150 },
  );
});
