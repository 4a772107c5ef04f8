import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "@jest/globals";
import { fileTools, fileWriteTools } from "./index.ts";

let base, root, list, read, search, write, edit;

function put(files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), content);
  }
}
const textOf = (name) => fs.readFileSync(join(root, name), "utf8");

beforeEach(() => {
  base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "hawser-")));
  root = join(base, "root");
  put({
    "src/a.ts": "const Rope = 1;\nrope(2);\n",
    "notes.md": "rope\n",
    ".env": "KEY=rope",
    "../root-other/secret": "rope outside",
  });
  fs.symlinkSync("../root-other", join(root, "out"));
  fs.symlinkSync("../root-other/secret", join(root, "leak"));
  fs.symlinkSync("../root-other/new", join(root, "dangling"));
  fs.symlinkSync(".env", join(root, "settings"));
  fs.symlinkSync("..", join(root, "src/loop"));
  [list, read, search] = fileTools({ root });
  [write, edit] = fileWriteTools({ root });
});
afterEach(() => fs.rmSync(base, { recursive: true }));

describe("the root, as in CVE-2024-7774", () => {
  test.each([
    "../root-other/secret",
    "src/../../root-other/secret",
    "BASE/root-other/secret",
    "out/secret",
    "out/new/deep",
    "leak",
    "dangling",
    "src/loop/out/secret",
    ".env",
    "settings",
    ".git/hooks/pre-commit",
    "src/.ENV.local",
  ])("keeps %s out of reach", async (name) => {
    const path = name.replace("BASE", base);
    for (const call of [
      () => read.invoke({ path }),
      () => list.invoke({ path }),
      () => search.invoke({ path, query: "rope" }),
      () => write.invoke({ path, content: "x" }),
      () => edit.invoke({ path, oldText: "rope", newText: "x" }),
    ]) {
      await expect(call()).rejects.toThrow("outside the root folder, or is private");
    }
    expect([fs.readdirSync(join(base, "root-other")), textOf("leak"), textOf(".env")]).toEqual([
      ["secret"],
      "rope outside",
      "KEY=rope",
    ]);
  });

  test("follows links that stay inside, and takes absolute paths, even under a linked root", async () => {
    expect(await read.invoke({ path: "src/loop/notes.md" })).toBe("1\trope");
    fs.symlinkSync(root, join(base, "root-link"));
    const [, linked] = fileTools({ root: join(base, "root-link") });
    for (const folder of [root, join(base, "root-link")])
      expect(await linked.invoke({ path: join(folder, "notes.md") })).toBe("1\trope");
  });

  test("does not write through a hard link", async () => {
    fs.linkSync(join(base, "root-other/secret"), join(root, "twin"));
    await write.invoke({ path: "twin", content: "new" });
    expect([textOf("twin"), textOf("leak")]).toEqual(["new", "rope outside"]);
  });
});

describe("reading", () => {
  test("lists what git would, and nothing out of reach", async () => {
    put({
      ".gitignore": "*.log\r\nbuild/\r\n",
      "src/.gitignore": "!kept.log",
      "src/kept.log": "",
      "src/x.log": "",
      "build/b.js": "",
      "node_modules/m.js": "",
    });
    expect((await list.invoke({})).split("\n")).toEqual([
      ".gitignore",
      "notes.md",
      "src/",
      "src/.gitignore",
      "src/a.ts",
      "src/kept.log",
      "src/loop/",
    ]);
    expect(await list.invoke({ path: "src", glob: "*.{ts,log}" })).toBe("src/a.ts\nsrc/kept.log");
    expect(await list.invoke({ path: "build", glob: null })).toBe("build/b.js");
    expect(await list.invoke({ glob: "*.py" })).toContain("No files were found");
  });

  test.each([
    [{ glob: "{src,test}/**/*.{ts,js}" }, "src/a.ts\nsrc/lib/b.js"],
    [{ path: "src", glob: "lib/*.js" }, "src/lib/b.js"],
    [{ path: "src", glob: "src/*.ts" }, "src/a.ts"],
    [{ path: "src/lib", glob: "!*.{ts,md}" }, "src/lib/b.js"],
    [{ path: "src/a.ts", glob: "*.ts" }, "src/a.ts"],
  ])("lists what fits %j", async (input, names) => {
    put({ "src/lib/b.js": "" });
    expect(await list.invoke(input)).toBe(names);
  });

  test("finds curly quotes by straight ones, and letters by their class", async () => {
    put({ menu: "it’s “thé”" });
    for (const input of [{ query: `it's "thé"` }, { query: "’" }, { query: "th\\p{L}”", regex: true }])
      expect(await search.invoke(input)).toBe("menu:1: it’s “thé”");
    await expect(search.invoke({ query: "1;\nrope" })).rejects.toThrow("one line");
  });

  test("reads a long file in parts that lose no line", async () => {
    put({ long: `\uFEFF${Array.from({ length: 3_000 }, (_, at) => `line ${at + 1}`).join("\r\n")}` });
    const first = await read.invoke({ path: "long" });
    const startLine = Number(/startLine (\d+)/.exec(first)[1]);
    expect(first).toMatch(new RegExp(`^1\tline 1\n.*\tline ${startLine - 1}\n\\[Cut`, "s"));
    expect(await read.invoke({ path: "long", startLine, endLine: startLine })).toBe(
      `${startLine}\tline ${startLine}`,
    );
  });

  test.each([
    [{ path: "nothing" }, "There is no file"],
    [{ path: "src" }, "is not a file"],
    [{ path: "latin" }, "not UTF-8"],
    [{ path: "notes.md", startLine: 9 }, "has 1 lines"],
    [{ path: 1 }, "path:"],
    [{ path: "a\0b" }, "is not a path"],
  ])("says what is wrong with %j", async (input, message) => {
    put({ latin: Buffer.from("café", "latin1") });
    await expect(read.invoke(input)).rejects.toThrow(message);
  });

  test("searches for text or a pattern, and counts what it could not read", async () => {
    expect(await search.invoke({ query: "rope" })).toBe(
      "notes.md:1: rope\nsrc/a.ts:1: const Rope = 1;\nsrc/a.ts:2: rope(2);",
    );
    expect(await search.invoke({ query: "rope(" })).toBe("src/a.ts:2: rope(2);");
    put({ picture: Buffer.from([0, 1]) });
    expect(await search.invoke({ query: "^z+$", regex: true })).toMatch(/^No line holds .*\n\[Left out: 1 /);
  });

  test("stops a pattern that would never end", async () => {
    put({ slow: `${"a".repeat(60)}!` });
    await expect(search.invoke({ query: "(a+)+$", regex: true })).rejects.toThrow("takes too long");
  });
});

describe("writing", () => {
  test("needs approval, where reading does not", () => {
    expect([list, read, search, write, edit].map((one) => [one.mayNeedApproval, one.idempotent])).toEqual([
      ...Array(3).fill([false, true]),
      ...Array(2).fill([true, false]),
    ]);
  });

  test("makes folders, and leaves no draft behind", async () => {
    expect(await write.invoke({ path: "new/deep/file.txt", content: "é" })).toBe("Saved new/deep/file.txt.");
    expect([fs.readdirSync(join(root, "new/deep")), textOf("new/deep/file.txt")]).toEqual([
      ["file.txt"],
      "é",
    ]);
  });

  test.each([
    ["old Mac line ends", "the café\ropens at 9\r", "the bar\rshuts at 9\r"],
    ["decomposed accents", "the cafe\u0301\nopens at 9", "the bar\nshuts at 9"],
    ["no-break spaces", "the\u00a0café\nopens at\u00a09", "the bar\nshuts at\u00a09"],
  ])("searches and edits a file with %s", async (_, saved, changed) => {
    put({ hours: saved });
    expect(await search.invoke({ query: "the café" })).toBe("hours:1: the café");
    await edit.invoke({ path: "hours", oldText: "the café\nopens", newText: "the bar\nshuts" });
    expect(textOf("hours")).toBe(changed);
  });

  test.each([
    ["mixed line ends", "0\r\n1\nit's\r\n2\n3", "0\r\n1\nit\r\nis\n3"],
    ["one Windows line end elsewhere", "0\r\nit's\n2\n", "0\r\nit\nis\n"],
    ["spaces at the ends of lines", "1  \r\nit's \t\r\n2  \r\n3", "1  \r\nit\r\nis  \r\n3"],
    ["curly quotes", "“1”\nit’s\n2", "“1”\nit\nis"],
  ])("edits only the place in a file with %s", async (_, saved, changed) => {
    put({ file: saved });
    await edit.invoke({ path: "file", oldText: "it's\n2", newText: "it\nis" });
    expect(textOf("file")).toBe(changed);
  });

  test.each([
    ["new/", "is not a file"],
    ["notes.md/new", "one of its folders is a file"],
  ])("refuses to write %s", (path, message) =>
    expect(write.invoke({ path, content: "" })).rejects.toThrow(message),
  );

  test("keeps both of two edits, and the file's mode, mark and line ends", async () => {
    put({ script: "\uFEFFone\r\ntwo\r\nthree\r\n" });
    fs.chmodSync(join(root, "script"), 0o775);
    await Promise.all([
      edit.invoke({ path: "script", oldText: "one\ntwo", newText: "$&\n2" }),
      edit.invoke({ path: "script", oldText: "three", newText: "3" }),
    ]);
    expect([textOf("script"), fs.statSync(join(root, "script")).mode & 0o777]).toEqual([
      "\uFEFF$&\r\n2\r\n3\r\n",
      0o775,
    ]);
  });

  test.each([
    ["ope", "more than once"],
    ["chain", "does not hold"],
  ])("refuses to replace %s", async (oldText, message) => {
    await expect(edit.invoke({ path: "src/a.ts", oldText, newText: "" })).rejects.toThrow(message);
  });
});
