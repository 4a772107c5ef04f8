import { expect, test } from "@jest/globals";
import { xlsxOf } from "../../test/office.ts";
import { parseDocuments, parseTables } from "../index.ts";

const source = "b.xlsx";
const read = (book, options = {}) => parseTables(book, { source, onWarning() {}, ...options });
async function indexed(book) {
  const warnings = [];
  const documents = await parseDocuments(book, { source, onWarning: (message) => warnings.push(message) });
  return [documents.map(({ pageContent }) => pageContent).join("\f"), ...warnings];
}
const columnOf = (cells, settings = "") =>
  xlsxOf([{ rows: [["k", "v"], ...cells.map((cell) => ["a", cell])] }], settings);

test.each([
  [1.5625, "[h]:mm", "v", "37:30:00", "37:30:00"],
  [1.5625, 46, "v", "37:30:00", "37:30:00"],
  [0.5625, "h:mm AM/PM", "v", "13:30:00", "13:30:00"],
  [0.001, "mm:ss.00", "v", "00:01:26.400", "00:01:26.400"],
  [45352.5, 22, "v", "2024-03-01 12:00:00", "2024-03-01 12:00:00"],
  [45352, 'yyyy"年"m"月"d"日"', "v", "2024-03-01", "2024-03-01"],
  [2134, "00000", "v", "02134", "02134"],
  [21340001, "00000\\-0000", "v", "02134-0001", "02134-0001"],
  [0.07, "0.0%", "v (%)", 7, "7%"],
  [0.01234, 10, "v (%)", 1.234, "1.234%"],
  [-45, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "v ($)", -45, "-$45"],
  [12, '0 "days"', "v (days)", 12, "12 days"],
  [250000, '#,##0,"K"', "v", 250000, "250000"],
  [1200, "[Red]0.00E+00", "v", 1200, "1200"],
])("%d in the format %s keeps its meaning", async (stored, format, name, value, text) => {
  const book = columnOf([[stored, format]]);
  expect(await read(book)).toMatchObject([{ columns: [{}, { name }], rows: [["a", value]] }]);
  expect(await indexed(book)).toEqual([`k: a | v: ${text}`]);
});

test("a column of uneven formats keeps the numbers that are stored", async () => {
  const [{ columns, rows }] = await read(columnOf([[100, "$0"], 20, [0.2, "0%"]]));
  expect([columns[1].name, ...rows.map((row) => row[1])]).toEqual(["v", 100, 20, 0.2]);
});

test("dates may count from 1904, and text leaves out its phonetic guide", async () => {
  const guided = {
    type: "inlineStr",
    xml: "<is><r><t>東</t></r><r><t>京</t></r><rPh><t>トウ</t></rPh></is>",
  };
  const book = xlsxOf(
    [
      {
        rows: [
          ["k", "v"],
          [guided, [43890, 14]],
        ],
      },
    ],
    '<workbookPr date1904="1"/>',
  );
  expect((await read(book))[0].rows).toEqual([["東京", "2024-03-01"]]);
});

test("a merged label is in each of its rows, and a merged amount counts once", async () => {
  const rows = [["Sales"], ["order", "region", "city", "fee"], [7, "East", "Boston", 5], [null, null, "NYC"]];
  const book = xlsxOf([{ rows, merged: ["A1:D1", "A3:A4", "B3:B4", "D3:D4"] }]);
  expect((await read(book))[0].rows).toEqual([
    [7, "East", "Boston", 5],
    [7, "East", "NYC", null],
  ]);
  expect((await indexed(book))[1]).toContain("D3:D4");
});

test.each([
  ["<f>1+2</f>", ""],
  ["<f>1+2</f><v/>", ""],
  ["<f>1+2</f><v>0</v>", '<calcPr fullCalcOnLoad="1"/>'],
])("the formula %s has no value, and is never taken for an empty cell", async (xml, settings) => {
  const book = columnOf([{ xml }], settings);
  const message = 'b.xlsx: sheet "S", row 2: the formula in B2 has no saved value';
  await expect(read(book)).rejects.toThrow(message);
  expect(await indexed(book)).toEqual(["k: a | v: =1+2", expect.stringContaining(message)]);
});

test("a formula may give zero, or empty text", async () => {
  const [{ rows }] = await read(
    columnOf([{ xml: "<f>A1</f><v>0</v>" }, { type: "str", xml: "<f>A1</f><v/>" }]),
  );
  expect(rows.map((row) => row[1])).toEqual([0, null]);
});

test.each(["hidden", "veryHidden"])("a %s sheet is read only if it is asked for", async (state) => {
  const book = xlsxOf([{ rows: [["k"], ["seen"]] }, { name: "Pay", state, rows: [["k"], ["secret"]] }]);
  expect(await indexed(book)).toEqual(["k: seen", 'b.xlsx: sheet "Pay" is hidden, so it is left out.']);
  expect(await read(book)).toHaveLength(1);
  expect(await read(book, { sheets: ["Pay"] })).toMatchObject([{ rows: [["secret"]] }]);
});
