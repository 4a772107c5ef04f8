import { gzipSync } from "node:zlib";
import { describe, expect, test } from "@jest/globals";
import { html, redirect, reply, serve } from "../../test/server.ts";
import { webPage, WebPageLoader } from "./index.ts";

async function read(answer, options = {}) {
  const { url } = await serve([answer]);
  return webPage({ allow: [url], maxRetries: 0, ...options }).invoke(url);
}

describe("a page", () => {
  test("becomes the text that it shows", async () => {
    const page = `<html><head><title> Ropes </title><style>p{}</style></head><body><h1>Haw<b>sers</b></h1>
      <script>let x = "<p>";</script><p>Thick &amp;
      long.<br><a href="/more">More</a><p hidden>no<p style="display: none">no</p><svg><title>icon</title></svg>
      <ol><li>one<li><p>two</ol><table><tr><th>a<th>b<th>c<tr><td><p>1</p><td><td>3</table><pre>if x:\n  y</pre>`;
    expect(await read(html(page))).toBe(
      "Ropes\n\n# Hawsers\n\nThick & long.\nMore\n\n1. one\n\n2. two\n\na | b | c\n1 | | 3\n\nif x:\n  y",
    );
    expect(await read(html(page), { links: true })).toMatch(/More \(http:\/\/127.0.0.1:\d+\/more\)/);
  });

  test.each([
    ["10<sup>6</sup> or 2<sup>n+1</sup>, the 1<sup>st</sup><sup>[2]</sup>", "10^6 or 2^(n+1), the 1st[2]"],
    ["Now <del>$20</del><ins>$10</ins>", "Now ~~$20~~$10"],
    ['<p hidden="hidden">no<p hidden="until-found">yes', "yes"],
    ["<ol start=5><li>a<li>b</ol>", "5. a\n6. b"],
    [
      "<table><tr><th>a<th>b<th>c<tr><td colspan=2>1<td>2<tr><td rowspan=2>3<td>4<td>5<tr><td>6<td>7</table>",
      "a | b | c\n1 | | 2\n3 | 4 | 5\n| 6 | 7",
    ],
  ])("keeps the meaning of %s", async (page, text) => expect(await read(html(page))).toBe(text));

  test("is found through a redirect to a path in UTF-8", async () => {
    const { url, requests } = await serve([redirect(Buffer.from("/café").toString("latin1")), html("page")]);
    await webPage({ allow: [url] }).invoke(url);
    expect(decodeURIComponent(requests[1].path)).toBe("/café");
  });

  test.each([
    ["a UTF-16 mark", "text/html", Buffer.from("\ufeff<p>канат", "utf16le")],
    ["a mark against the header", "text/plain; charset=iso-8859-1", Buffer.from("\ufeffканат")],
    ["a meta in a comment", "text/html", Buffer.from('<!-- <meta charset="koi8-r"> --><p>канат')],
    [
      "a late meta",
      "text/html",
      Buffer.from(`<!--${" ".repeat(3_000)}--><meta charset="windows-1251">\xea\xe0\xed\xe0\xf2`, "latin1"),
    ],
  ])("is read rightly with %s", async (_, type, bytes) =>
    expect(await read(reply(type, bytes))).toBe("канат"),
  );

  test("is read in its own encoding, and unpacked", async () => {
    const bytes = Buffer.from([0xea, 0xe0, 0xed, 0xe0, 0xf2]);
    expect(await read(reply("text/plain; charset=windows-1251", bytes))).toBe("канат");
    const page = gzipSync(Buffer.concat([Buffer.from('<meta charset="windows-1251">'), bytes]));
    expect(await read(reply("text/html", page, 200, { "content-encoding": "gzip" }))).toBe("канат");
  });

  test.each([
    [html("<div id=app></div><script>render()</script>"), "has no text"],
    [reply("application/pdf", "%PDF"), "not a page of text"],
    [html("<title>Gone</title>", 404), "(404): Gone"],
    [html("", 429), "limiting the rate"],
    [
      reply("text/plain", gzipSync("x".repeat(11e6)), 200, { "content-encoding": "gzip" }),
      "more than 10000000 bytes",
    ],
    [
      reply("text/plain", gzipSync("x".repeat(1e5)).subarray(0, 60), 200, { "content-encoding": "gzip" }),
      "failed",
    ],
    [html("<div>".repeat(6_000)), "nests over"],
    [redirect("/"), "redirected over 10 times"],
    [redirect("file:///page"), "must start with http"],
  ])("that cannot be read is an error: %#", async (answer, message) => {
    await expect(read(answer)).rejects.toThrow(message);
  });

  test("is cut for a model, and whole for a loader", async () => {
    expect(await read(html("a🌍🌍"), { maxCharacters: 2 })).toBe("a\n[Cut: 4 more characters follow.]");
    const { url } = await serve(({ path }) =>
      path === "/old" ? redirect("/new") : html("x".repeat(30_000)),
    );
    const [{ pageContent, metadata }] = await new WebPageLoader(`${url}/old`, { allow: [url] }).load();
    expect([pageContent.length, metadata]).toEqual([30_000, { source: `${url}/new` }]);
  });
});

describe("the check on addresses", () => {
  const PUBLIC = "93.184.216.34";

  /** No name is looked up, and whatever passes the check goes to the test's own server. */
  async function guarded(hosts, replies, options = {}) {
    const { fetch } = await serve(replies);
    const reached = [];
    const transport = (url, init, addresses) => (reached.push([url.host, addresses]), fetch(url, init));
    return { reached, tool: webPage({ resolve: async (host) => hosts[host], transport, ...options }) };
  }

  test.each([
    "127.0.0.1",
    "0.0.0.0",
    "10.1.2.3",
    "172.31.0.1",
    "192.168.0.1",
    "169.254.1.1",
    "100.64.0.1",
    "224.0.0.1",
    "::1",
    "::",
    "fe80::1",
    "fd00::1",
    "::ffff:127.0.0.1",
    "64:ff9b::7f00:1",
    "64:ff9b::1",
    "2002:7f00:1::",
    "nonsense",
  ])("refuses a name that has %s among its addresses", async (address) => {
    const { tool, reached } = await guarded({ "a.example": [PUBLIC, address] }, [html("page")]);
    await expect(tool.invoke("https://a.example")).rejects.toMatchObject({ code: "blocked_address" });
    expect(reached).toEqual([]);
  });

  test.each(["2130706433", "0x7f.1", "127.1", "[::ffff:7f00:1]"])(
    "refuses loopback spelt %s",
    async (host) => {
      const { tool } = await guarded({}, [html("page")]);
      await expect(tool.invoke(`http://${host}/`)).rejects.toMatchObject({ code: "blocked_address" });
    },
  );

  test.each([PUBLIC, "2606:2800:220:1::1", "64:ff9b::5db8:d822"])(
    "hands the transport %s, which it checked",
    async (address) => {
      const { tool, reached } = await guarded({ "a.example": [address] }, [html("page")]);
      expect([await tool.invoke("a.example/x"), reached]).toEqual(["page", [["a.example", [address]]]]);
    },
  );

  test("checks every redirect", async () => {
    const hosts = { "a.example": [PUBLIC], "b.example": [PUBLIC], "inside.example": ["10.0.0.1"] };
    const { tool, reached } = await guarded(hosts, [
      redirect("https://b.example"),
      redirect("http://inside.example"),
      html("secret"),
    ]);
    await expect(tool.invoke("https://a.example")).rejects.toThrow("http://inside.example is a private");
    expect(reached.map(([host]) => host)).toEqual(["a.example", "b.example"]);
  });

  test("allows origins, and not prefixes", async () => {
    const hosts = { "wiki.example": ["10.0.0.1"], "wiki.example.other.example": ["10.0.0.1"] };
    const { tool } = await guarded(hosts, [html("page")], { allow: ["http://wiki.example"] });
    expect(await tool.invoke("http://wiki.example/a")).toBe("page");
    for (const url of ["http://wiki.example.other.example", "http://wiki.example:81"]) {
      await expect(tool.invoke(url)).rejects.toMatchObject({ code: "blocked_address" });
    }
  });

  test("refuses loopback by default, and connects to the address that it resolved", async () => {
    const { url, requests } = await serve([html("page")]);
    await expect(webPage().invoke(url)).rejects.toMatchObject({ code: "blocked_address" });
    expect(requests).toEqual([]);
    const named = url.replace("127.0.0.1", "pinned.localhost");
    expect(await webPage({ allow: [named], resolve: async () => ["127.0.0.1"] }).invoke(named)).toBe("page");
  });
});
