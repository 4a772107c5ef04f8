import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { afterEach, describe, expect, test } from "@jest/globals";
import { tinyLlama } from "../../test/checkpoints.ts";
import { folderOf } from "../../test/folders.ts";
import { startHub } from "../../test/hub.ts";
import { ChatLocal, resolveModel } from "../index.ts";

const WEIGHTS = Buffer.from(Array.from({ length: 50_000 }, (_, at) => at % 251));
const environment = { ...process.env };
let hub;
afterEach(() => {
  hub?.close();
  process.env = { ...environment };
});

async function setUp(files = { "model.gguf": WEIGHTS }, behaviour = {}) {
  hub = await startHub(files, behaviour);
  return { endpoint: hub.endpoint, cacheDir: folderOf(), token: "" };
}
const isWhole = (path) => readFileSync(path).equals(WEIGHTS);
/** Sends the start of the first file that is asked for, and then nothing. */
const stallOnce = ({ bytes, response, count }) =>
  count === 1 && (response.write(bytes.subarray(0, 20_000)), true);

describe("a hub name", () => {
  test("is downloaded once, with progress, and then needs no network", async () => {
    const options = await setUp();
    const progress = [];
    const path = await resolveModel("acme/model", {
      ...options,
      onProgress: (event) => progress.push(event),
    });
    expect(isWhole(path)).toBe(true);
    expect(progress.at(-1)).toEqual({
      model: "acme/model",
      phase: "download",
      loaded: 50_000,
      total: 50_000,
    });
    hub.close();
    expect(await resolveModel("acme/model", options)).toBe(path);
  });

  test("follows HF_ENDPOINT, HF_TOKEN and HAWSER_HOME", async () => {
    const { endpoint, cacheDir } = await setUp();
    Object.assign(process.env, { HF_ENDPOINT: `${endpoint}/`, HF_TOKEN: "hf_test\n", HAWSER_HOME: cacheDir });
    expect(await resolveModel("acme/model")).toBe(join(cacheDir, "models/hub/acme/model/model.gguf"));
    expect(hub.requests[0].authorization).toBe("Bearer hf_test");
  });

  test("picks the usual build or the named one, with all of its parts", async () => {
    const names = [
      "m-F16",
      "m-BF16",
      "m-q4_k_m",
      "mmproj-F16",
      "Q8_0/m-Q8_0-00001-of-00002",
      "Q8_0/m-Q8_0-00002-of-00002",
    ];
    const options = await setUp(Object.fromEntries(names.map((name) => [`${name}.gguf`, WEIGHTS])));
    expect(basename(await resolveModel("acme/model", options))).toBe("m-q4_k_m.gguf");
    expect(basename(await resolveModel("acme/model:f16", options))).toBe("m-F16.gguf");
    const split = await resolveModel("acme/model:Q8_0", options);
    expect(basename(split)).toBe("m-Q8_0-00001-of-00002.gguf");
    expect(isWhole(split.replace("00001-of", "00002-of"))).toBe(true);
    await expect(resolveModel("acme/model:Q2_K", options)).rejects.toThrow(/There are: .*m-F16/);
  });

  test.each([true, false])("goes on after a stall (the server takes ranges: %s)", async (ranges) => {
    const options = await setUp(undefined, { ranges, serve: stallOnce });
    expect(isWhole(await resolveModel("acme/model", { ...options, stallTimeout: 500 }))).toBe(true);
    expect(hub.requests.at(-1).range).toBe("bytes=20000-");
  });

  test("gives up on a hub that stays silent, and names the ways to get a model", async () => {
    const options = await setUp(undefined, { serve: () => true });
    await expect(resolveModel("acme/model", { ...options, stallTimeout: 50 })).rejects.toMatchObject({
      code: "model_unavailable",
      message: expect.stringMatching(/sent nothing for 50 ms.*HF_ENDPOINT.*\.gguf.*OPENAI_API_KEY/),
    });
  });

  const asksToWait = [
    [503, (seconds) => ({ "retry-after": seconds })],
    [429, (seconds) => ({ ratelimit: `"resolvers";r=0;t=${seconds}` })],
  ];

  test.each(asksToWait)("waits as long as a %d asks", async (status, headers) => {
    let opensAt;
    const serve = ({ response }) =>
      Date.now() < (opensAt ??= Date.now() + 950) && response.writeHead(status, headers(1)).end();
    expect(isWhole(await resolveModel("acme/model", await setUp(undefined, { serve })))).toBe(true);
    expect(hub.requests).toHaveLength(2);
  });

  test.each(asksToWait)("gives up at once on a %d that asks for a long wait", async (status, headers) => {
    const options = await setUp(undefined, {
      serve: ({ response }) => response.writeHead(status, headers(240)).end(),
    });
    await expect(resolveModel("acme/model", options)).rejects.toThrow("asks for a wait of 240 s");
    expect(hub.requests).toHaveLength(1);
  });

  test("stops on an abort, and the next call takes up what was left", async () => {
    const options = await setUp(undefined, { serve: stallOnce });
    const controller = new AbortController();
    const onProgress = ({ loaded }) => loaded === 20_000 && controller.abort(new Error("enough"));
    await expect(
      resolveModel("acme/model", { ...options, onProgress, signal: controller.signal }),
    ).rejects.toThrow(/^enough$/);
    expect(isWhole(await resolveModel("acme/model", options))).toBe(true);
    expect(hub.requests.map(({ range }) => range)).toEqual([undefined, "bytes=20000-"]);
  });

  test("never keeps bytes that fail their checksum", async () => {
    const options = await setUp(undefined, { serve: ({ response }) => response.end(Buffer.alloc(50_000)) });
    await expect(resolveModel("acme/model", options)).rejects.toThrow(/does not match its checksum/);
    expect(
      readdirSync(options.cacheDir, { recursive: true }).filter((name) => name.includes(".gguf")),
    ).toEqual([]);
  });

  test("is downloaded once for callers that overlap, whatever their listeners do", async () => {
    const options = await setUp();
    const onProgress = () => {
      throw new Error("a broken progress bar");
    };
    const paths = await Promise.all(
      [1, 2, 3].map(() => resolveModel("acme/model", { ...options, onProgress })),
    );
    expect(paths.every(isWhole)).toBe(true);
    expect(hub.requests).toHaveLength(1);
  });

  test("is fetched again if its file was damaged, but left alone if a newer Hawser wrote it", async () => {
    const options = await setUp();
    const path = await resolveModel("acme/model", options);
    truncateSync(path, 10);
    expect(isWhole(await resolveModel("acme/model", options))).toBe(true);
    writeFileSync(join(dirname(path), "manifest.json"), '{"version":2}');
    await expect(resolveModel("acme/model", options)).rejects.toThrow(/version 2, from a newer Hawser/);
    expect(isWhole(path)).toBe(true);
  });

  test("that is unknown, or a bad token, gets a clear error without the token in it", async () => {
    const options = await setUp();
    await expect(resolveModel("acme/other", options)).rejects.toThrow(/answered 404\. Check the name/);
    const error = await resolveModel("acme/model", { ...options, token: "hf_se\ncret" }).catch(
      (caught) => caught,
    );
    expect(error.message).toMatch(/HF_TOKEN/);
    expect(error.message).not.toContain("cret");
  });

  test("of safetensors is converted, and only the result is kept", async () => {
    const options = await setUp(tinyLlama({ sharded: true }));
    const last = {};
    const path = await resolveModel("acme/model", {
      ...options,
      onProgress: (event) => (last[event.phase] = event),
    });
    expect(readdirSync(dirname(path))).toEqual(["manifest.json", "model.gguf"]);
    expect(last.download.loaded).toBe(last.download.total);
    expect([last.convert.loaded, last.convert.total]).toEqual(Array(2).fill(readFileSync(path).length));
  });

  test("is not downloaded again after a conversion was interrupted", async () => {
    const options = await setUp(tinyLlama());
    const controller = new AbortController();
    const onProgress = ({ phase }) => phase === "convert" && controller.abort(new Error("enough"));
    await expect(
      resolveModel("acme/model", { ...options, onProgress, signal: controller.signal }),
    ).rejects.toThrow("enough");
    expect(existsSync(join(options.cacheDir, "hub/acme/model/model.gguf"))).toBe(false);
    const before = hub.requests.length;
    await resolveModel("acme/model", options);
    expect(hub.requests).toHaveLength(before);
  });

  test("of another architecture is refused before its weights are downloaded", async () => {
    const options = await setUp(tinyLlama({ config: { model_type: "mamba" } }));
    await expect(resolveModel("acme/model", options)).rejects.toThrow(/"mamba".*Use a GGUF/);
    expect(hub.requests.map(({ path }) => path)).not.toContain("model.safetensors");
  });
});

describe("a path", () => {
  test("to a GGUF file, or to its folder, is used where it lies", async () => {
    const folder = folderOf({ "Mine.GGUF": WEIGHTS });
    expect(await resolveModel(folder)).toBe(join(folder, "Mine.GGUF"));
    expect(await resolveModel(join(folder, "Mine.GGUF"))).toBe(join(folder, "Mine.GGUF"));
  });

  test("gives the same weights from F32, F16, BF16 and shards", async () => {
    const cacheDir = folderOf();
    const weights = new Set();
    for (const variant of [{}, { dtype: "F16" }, { dtype: "BF16" }, { sharded: true }]) {
      const bytes = readFileSync(await resolveModel(folderOf(tinyLlama(variant)), { cacheDir }));
      weights.add(bytes.subarray(-39_000).toString("base64"));
    }
    expect(weights.size).toBe(1);
  });

  test("is converted again only when the folder has changed, and is never written to", async () => {
    const files = tinyLlama();
    const folder = folderOf(files);
    let conversions = 0;
    const options = {
      cacheDir: folderOf(),
      onProgress: ({ loaded, total }) => (conversions += loaded === total ? 1 : 0),
    };
    await resolveModel(folder, options);
    const once = conversions;
    await resolveModel(folder, options);
    expect(conversions).toBe(once);
    writeFileSync(join(folder, "config.json"), `\uFEFF${files["config.json"].toString()}`);
    await resolveModel(folder, options);
    expect(conversions).toBe(2 * once);
    expect(readdirSync(folder)).toEqual(Object.keys(files).toSorted());
  });

  test.each([
    [
      { "model.safetensors": tinyLlama()["model.safetensors"].subarray(0, 9000) },
      /not a whole safetensors file/,
    ],
    [{ "model.safetensors": "version https://git-lfs.github.com/spec/v1\n" }, /Git LFS pointer/],
    [tinyLlama({ config: { num_hidden_layers: undefined } }), /no whole number for num_hidden_layers/],
    [{ "m-00001-of-00002.gguf": WEIGHTS }, /only 1 of the 2 parts/],
    [{ "config.json": "{" }, /config\.json is not JSON/],
    [tinyLlama({ config: { rope_scaling: { type: "yarn" } } }), /"yarn".*Use a GGUF/],
    [{ "model.safetensors.index.json": '{"weight_map":{"a":"../x.safetensors"}}' }, /no shard/],
  ])("to a model that cannot be used says why (%#)", async (changes, message) => {
    const folder = folderOf({ ...tinyLlama(), ...changes });
    await expect(resolveModel(folder, { cacheDir: folderOf() })).rejects.toThrow(message);
  });

  test("to nothing says what to give", async () => {
    await expect(resolveModel("./nowhere/x.gguf")).rejects.toThrow(/no model at .*x\.gguf/);
    await expect(resolveModel(folderOf())).rejects.toThrow(/no \.gguf or \.safetensors/);
    expect(() => new ChatLocal({ model: "" })).toThrow(/is empty/);
  });
});
