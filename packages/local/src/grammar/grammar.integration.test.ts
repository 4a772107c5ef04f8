import { expect, test } from "@jest/globals";
import { toJsonSchema } from "@hawser/core";
import * as fc from "fast-check";
import { z } from "zod";
import { Runtime } from "../runtime/runtime.ts";
import { GrammarBuilder } from "./grammar.ts";

/** Tells whether llama.cpp itself lets a model write a text under the grammar of `schema`. */
async function matcher(schema) {
  const builder = new GrammarBuilder();
  const { llama } = await Runtime.start();
  const grammar = await llama.createGrammar({ grammar: builder.finish(builder.json(schema)) });
  return (text) => grammar._testText(text);
}

const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree).optional();
  },
});
const step = z.union([
  z.object({ thought: z.string().max(3), tool: z.literal("a"), input: z.string() }),
  z.object({ thought: z.string().max(3), answer: z.string() }),
]);
const having = (key) => z.object({ [key]: z.int() });

test.each([
  [
    "optional properties",
    z.object({ a: z.int().optional(), b: z.int(), c: z.int().optional() }),
    [{ b: 1 }, { a: 1, b: 1 }, { b: 1, c: 1 }, { a: 1, b: 1, c: 1 }, {}, { a: 1, c: 1 }],
  ],
  [
    "only optional properties",
    z.object({ a: z.int(), b: z.int() }).partial(),
    [{}, { a: 1 }, { b: 1 }, { a: 1, b: 1 }, { a: "" }],
  ],
  [
    "a union of objects",
    step,
    [
      { thought: "abc", tool: "a", input: "" },
      { thought: "", answer: 'é"\n' },
      { thought: "abcd", answer: "" },
      { thought: "", tool: "b", input: "" },
    ],
  ],
  ["enums and null", z.enum(['a"b', "c\\d", "世界🌍"]).nullable(), ['a"b', "c\\d", "世界🌍", null, "a", 1]],
  [
    "recursion",
    tree,
    [
      { name: "a", children: [{ name: "b", children: [] }] },
      { name: "a", children: [{}] },
    ],
  ],
  [
    "bounded arrays",
    z.array(z.boolean()).min(2).max(3),
    [[], [true], [true, false], [true, true, true], Array(4).fill(true)],
  ],
  ["an empty array", z.array(z.int()).max(0), [[], [1]]],
  [
    "tuples",
    z.tuple([z.string(), z.int()], z.null()),
    [["a", 1], ["a", 1, null, null], ["a"], [1, "a"], ["a", 1, 1]],
  ],
  ["records", z.record(z.string().min(2), z.number()), [{}, { ab: 1.5, cd: -2e-7 }, { a: 1 }, { ab: "" }]],
  ["intersections", z.object({ a: z.int() }).and(z.object({ b: z.int() })), [{ a: 1, b: 2 }, { a: 1 }]],
  [
    "two unions at once",
    having("a")
      .or(having("b"))
      .and(having("c").or(having("d"))),
    [{ a: 1, c: 1 }, { b: 1, d: 1 }, { a: 1 }, { c: 1 }],
  ],
  [
    "an object and a union of named ones",
    having("c").and(
      having("a")
        .meta({ id: "A" })
        .or(having("b").meta({ id: "B" })),
    ),
    [{ c: 1, a: 1 }, { c: 1, b: 1 }, { a: 1 }, { c: 1 }],
  ],
  ["an object of any properties", z.looseObject({}), [{}, { a: 1, b: [null] }, []]],
  ["an object with a catch-all", z.object({}).catchall(z.string()), [{ a: "b" }, { a: 1 }]],
  ["anything", z.object({ a: z.unknown() }), [{ a: { b: [1, null, "c", true] } }]],
  ["fractions", z.number().min(0).max(1), [0, 0.25, 1, 1.5, -0.5, 2]],
  ["dates", z.iso.date(), ["2024-02-29", "2023-02-29", "2024-13-01", "today"]],
  ["times", z.iso.datetime(), ["2024-02-29T10:00:00Z", "2024-02-29 10:00"]],
  ["addresses", z.email(), ["ada@example.org", "ada"]],
  ["ids", z.uuid(), ["123e4567-e89b-42d3-a456-426614174000", "123"]],
  ["patterns", z.string().regex(/^[^a]"\d{2}|x$/), ['\\"12 and on', 'a"12', "box", "boxy"]],
  ["long strings", z.string().min(2).max(100_000), ["a", "a".repeat(3000)]],
  ["many bounded strings", z.array(z.string().max(900)).max(900), [["a", "b"], [1]]],
])("allows just what zod does: %s", async (_, schema, values) => {
  const matches = await matcher(toJsonSchema(schema));
  for (const value of values) {
    expect([value, matches(JSON.stringify(value))]).toEqual([value, schema.safeParse(value).success]);
  }
});

const needing = (key) => ({ properties: { [key]: { type: "integer" } }, required: [key] });

test.each([
  [
    "keywords beside a $ref",
    { ...needing("b"), $ref: "#/$defs/a", $defs: { a: needing("a") } },
    { b: 1, a: 1 },
    { a: 1 },
  ],
  [
    "recursion through allOf",
    { properties: { next: { allOf: [{ $ref: "#" }], description: "The next." } } },
    { next: { next: {} } },
    { next: 1 },
  ],
  [
    "allOf inside allOf",
    { allOf: [{ allOf: [needing("a")] }, { allOf: [needing("b")] }] },
    { a: 1, b: 1 },
    { b: 1 },
  ],
  [
    "patternProperties",
    { type: "object", patternProperties: { "^x": { type: "string" } }, additionalProperties: false },
    { xa: "b" },
    { a: "b" },
  ],
  ["a tool that takes nothing", { type: "object", properties: {} }, {}, { a: 1 }],
])("follows %s", async (_, schema, allowed, refused) => {
  const matches = await matcher(schema);
  expect([allowed, refused].map((value) => matches(JSON.stringify(value)))).toEqual([true, false]);
});

test("keeps properties in the order given, and JSON on one line", async () => {
  const matches = await matcher(toJsonSchema(z.object({ b: z.int(), a: z.int() })));
  const texts = ['{"b": 1, "a": 2}', '{"a": 2, "b": 1}', '{"b": 1,\n"a": 2}', '{"b": 1, "a": 2,}'];
  expect(texts.map(matches)).toEqual([true, false, false, false]);
});

test("allows just the integers within the bounds", async () => {
  const integer = fc.oneof(fc.integer({ min: -1200, max: 1200 }), fc.maxSafeInteger());
  await fc.assert(
    fc.asyncProperty(integer, integer, fc.array(integer), async (a, b, others) => {
      const [minimum, maximum] = [Math.min(a, b), Math.max(a, b)];
      const matches = await matcher({ type: "integer", minimum, maximum });
      for (const value of [a - 1, a, a + 1, b - 1, b, b + 1, Math.trunc(a / 2 + b / 2), ...others]) {
        expect([value, matches(String(value))]).toEqual([value, minimum <= value && value <= maximum]);
      }
    }),
    { seed: 1 },
  );
});

test("allows just the numbers within whole bounds, whether open, closed or missing", async () => {
  const end = (...names) =>
    fc.option(
      fc.tuple(fc.constantFrom(...names), fc.oneof(fc.constant(0), fc.integer({ min: -12, max: 12 }))),
    );
  const values = Array.from({ length: 113 }, (_, index) => (index - 56) / 4);
  await fc.assert(
    fc.asyncProperty(end("gt", "gte"), end("lt", "lte"), fc.boolean(), async (low, high, isWhole) => {
      const schema = [low, high].reduce(
        (bounded, bound) => (bound ? bounded[bound[0]](bound[1]) : bounded),
        isWhole ? z.int() : z.number(),
      );
      const fitting = values.filter((value) => schema.safeParse(value).success);
      const matching = matcher(toJsonSchema(schema));
      if (fitting.length === 0) return expect(matching).rejects.toThrow(/no value fits/);
      const matches = await matching;
      expect(values.filter((value) => matches(String(value)))).toEqual(fitting);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [{ $ref: "#/$defs/missing" }, /points to nothing/],
  [{ type: "integer", minimum: 2, maximum: 1 }, /no value fits/],
  [{ allOf: [{ $ref: "#" }] }, /nests over 100/],
  [{ type: "text" }, /not a type/],
])("refuses %j", async (schema, message) => {
  await expect(matcher(schema)).rejects.toThrow(message);
});
