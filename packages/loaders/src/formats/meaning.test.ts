import { describe, expect, test } from "@jest/globals";
import { formOf, pdfOf } from "../../test/files.ts";
import { docxOf } from "../../test/office.ts";
import { htmlToText, parseDocuments } from "../index.ts";

const textOf = async (source, bytes) => (await parseDocuments(bytes, { source }))[0].pageContent;

describe("HTML", () => {
  test.each([
    ["10<sup>6</sup> and $500<sup><a>1</a></sup>.", "10^6 and $500^1."],
    ["2<sup><i>n</i> + 1</sup>, 10<sup>-3</sup>5", "2^(n + 1), 10^-3 5"],
    ["1<sup>st</sup> H<sub>2</sub>O<sup>[4]</sup> 101<sub>2</sub>", "1st H2O[4] 101_2"],
    ['10<span style="vertical-align: super">6</span>', "10^6"],
    ["£<s>500</s>400, <del>a <b>b</b></del>.", "£~~500~~ 400, ~~a b~~."],
    ['<div style="text-decoration: line-through"><p>1<p>2</div>3', "~~1~~\n\n~~2~~\n\n3"],
    ["<ol type=a><li>one<li value=5>five</ol><ol type=I start=4><li>x</ol>", "a. one\ne. five\n\nIV. x"],
    [
      "<table><tr><td rowspan=2>a<td>1<td rowspan=2>m<sup>2</sup><tr><td>2<tr><td colspan=2>b<td>3</table>",
      "a | 1 | m^2\na | 2 | m^2\nb | | 3",
    ],
    ["<table><tr><td rowspan=2 colspan=2>a<td>1<tr><td>2</table>", "a | | 1\na | | 2"],
    ["<table><thead><tr><th rowspan=9>a<th>b<tbody><tr><td>1<td>2</table>", "a | b\n1 | 2"],
  ])("%s", (html, text) => expect(htmlToText(html)).toBe(text));

  test("whose spans cover millions of cells is refused", () =>
    expect(() => htmlToText(`<table><tr><td rowspan=0 colspan=1000>${"<tr>".repeat(6000)}`)).toThrow(
      "too many",
    ));
});

describe("DOCX", () => {
  const run = (text, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
  const paragraph = (content, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
  const inList = (id, level) => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${id}"/></w:numPr>`;

  test("numbers clauses as Word shows them", async () => {
    const levels = [
      ["decimal", "%1."],
      ["decimal", "%1.%2"],
      ["lowerLetter", "(%3)"],
    ].map(
      ([format, text], level) =>
        `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`,
    );
    const numbering =
      `<w:abstractNum w:abstractNumId="0">${levels.join("")}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>` +
      '<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>';
    const styles = `<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:pPr>${inList(1, 0)}</w:pPr></w:style>`;
    const heading = '<w:pStyle w:val="Heading1"/>';
    const deleted = `${inList(1, 1)}<w:rPr><w:del/></w:rPr>`;
    const body = [
      heading,
      "",
      inList(1, 1),
      inList(1, 2),
      inList(1, 2),
      heading,
      deleted,
      inList(1, 1),
      inList(2, 0),
      inList(2, 0),
    ]
      .map((properties) => paragraph(properties === deleted ? "" : run("x"), properties))
      .join("");
    expect((await textOf("a.docx", docxOf(body, { numbering, styles }))).split("\n\n").join(", ")).toBe(
      "# 1. x, x, 1.1 x, (a) x, (b) x, # 2. x, 2.1 x, 1. x, 2. x",
    );
  });

  const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
  test.each([
    [run(10) + run(6, '<w:vertAlign w:val="superscript"/>'), "10^6"],
    [run(500, "<w:strike/>") + run(400) + run(3, "<w:dstrike/>"), "~~500~~ 400~~3~~"],
    [run("é &amp; 😀") + run("note", "<w:vanish/>"), "é & 😀"],
    [`${run("clause ")}<w:fldSimple w:instr="REF a">${run(3)}</w:fldSimple>`, "clause 3"],
    [
      `<m:oMath>${math("P&lt;2")}<m:f><m:num>${math("a+b")}</m:num><m:den><m:sSup><m:e>${math("x")}</m:e><m:sup>${math(2)}</m:sup></m:sSup></m:den></m:f></m:oMath>`,
      "P<2(a+b)/(x^2)",
    ],
  ])("reads %#", async (content, text) =>
    expect(await textOf("a.docx", docxOf(paragraph(content)))).toBe(text),
  );

  test("repeats a cell that is merged over rows", async () => {
    const cell = (text, properties = "") =>
      `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(run(text))}</w:tc>`;
    const table = `<w:tbl><w:tr>${cell("East", '<w:vMerge w:val="restart"/>')}${cell(1)}</w:tr><w:tr>${cell("", "<w:vMerge/>")}${cell(2)}</w:tr></w:tbl>`;
    expect(await textOf("a.docx", docxOf(table))).toBe("East | 1\nEast | 2");
  });
});

describe("PDF", () => {
  const small = (text, rise) => `/F1 7 Tf ${rise} Ts (${text}) Tj /F1 10 Tf 0 Ts`;

  test.each([
    [`(10) Tj ${small(6, 4)} ( cycles) Tj`, "10^6 cycles"],
    [`(H) Tj ${small(2, -2)} (O on 1) Tj ${small("st", 4)}`, "H2O on 1st"],
    [`${small(1, 4)} (500 units) Tj`, "1 500 units"],
  ])("keeps raised and lowered digits apart: %s", async (content, text) =>
    expect(await textOf("a.pdf", pdfOf(`BT /F1 10 Tf 50 700 Td ${content} ET`))).toBe(text),
  );

  test("puts a form's values beside their labels", async () => {
    const page =
      "BT /F1 10 Tf 50 700 Td (Tenant:) Tj 0 -50 Td (Term:) Tj 20 -50 Td (Pets) Tj 0 -50 Td (Notes) Tj ET";
    const fields = [
      "/FT/Ch/T(b)/V(y)/Opt[[(y)(One year)]]/Rect[120 645 220 665]",
      "/FT/Tx/T(a)/V(Jane Okafor)/Rect[120 695 220 715]",
      "/FT/Tx/T(h)/V(unseen)/F 2/Rect[300 695 400 715]",
      "/FT/Btn/T(c)/V/Yes/AS/Yes/AP<</N<</Yes 4 0 R>>>>/Rect[50 598 62 610]",
      "/FT/Tx/T(d)/V(No parking)/Rect[50 480 300 530]",
    ].map((field) => `/Subtype/Widget${field}`);
    expect(await textOf("a.pdf", formOf(fields, page))).toBe(
      "Tenant: Jane Okafor\n\nTerm: One year\n\n[x] Pets\n\nNotes\n\nNo parking",
    );
  });
});
