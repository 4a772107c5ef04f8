import { expect, test } from "@jest/globals";
import { objectInput } from "./json-schema.ts";

test("a wrong choice is told what is allowed, through a reference too, and every fault is named", () => {
  const { schema } = objectInput({
    type: "object",
    properties: { "the tide": { enum: ["ebb", "flood"] }, unit: { $ref: "#/$defs/unit" } },
    $defs: { unit: { const: "m" } },
  });
  expect(schema["~standard"].validate({ "the tide": "slack", unit: "ft" }).issues).toMatchObject([
    { message: expect.stringContaining('Allowed: ["ebb","flood"].') },
    { message: expect.stringContaining('Allowed: "m".'), path: ["unit"] },
  ]);
});
