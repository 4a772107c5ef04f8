import { type OutputUnit, Validator } from "@cfworker/json-schema";
import { isRecord, type JsonSchema, type Schema } from "@hawser/core";

/** Models often give null for an argument that they mean to leave out. */
const withoutNulls = (input: unknown) =>
  isRecord(input) ? Object.fromEntries(Object.entries(input).filter(([, value]) => value != null)) : input;

/** With a name for the schema, each error says where its rule is. */
const OPTIONS = { shortCircuit: false, retrievalURI: "hawser://input" };

/** The validator's words, with the allowed values that they leave out and a model needs. */
function explain(validator: Validator, { error, keyword, absoluteKeywordLocation }: OutputUnit): string {
  if ((keyword !== "enum" && keyword !== "const") || !absoluteKeywordLocation) return error;
  const rule = validator.resolve(absoluteKeywordLocation.slice(0, -keyword.length - 1));
  return isRecord(rule) ? `${error} Allowed: ${JSON.stringify(rule[keyword])}.` : error;
}

/** The settings of a tool whose input is an object that fits `jsonSchema`. `T` must describe the same. */
export function objectInput<T>(jsonSchema: JsonSchema): { schema: Schema<T>; jsonSchema: JsonSchema } {
  let known: Validator | undefined;
  const validate = (input: unknown) => {
    const validator = (known ??= new Validator(jsonSchema, OPTIONS));
    const value = withoutNulls(input ?? {});
    const { valid, errors } = validator.validate(value);
    // The value has just been checked against the schema that `T` describes.
    if (valid) return { value: value as T };
    const causes = errors.filter(({ keyword }) => !/^(properties|items|\$ref|allOf|false)$/.test(keyword));
    const issues = (causes.length > 0 ? causes : errors).map((error) => ({
      message: explain(validator, error),
      path: error.instanceLocation.split("/").slice(1),
    }));
    return { issues };
  };
  return { jsonSchema, schema: { "~standard": { version: 1, vendor: "hawser", validate } } };
}
