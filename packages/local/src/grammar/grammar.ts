import { isRecord, type Json, type JsonSchema, ModelError, preview } from "@hawser/core";
import { either, literal, repeat } from "./notation.ts";
import { numberGrammar } from "./numbers.ts";
import { patternGrammar } from "./patterns.ts";

/** The rules that every grammar may use. JSON stays on one line, which saves tokens and cannot pad for ever. */
const BASE = String.raw`
gap ::= " "?
comma ::= "," gap
char ::= [^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4})
string ::= "\"" char* "\""
member ::= string ":" gap any
any ::= string | ${numberGrammar({}, false)} | "true" | "false" | "null" | "[" (any (comma any)*)? "]" | "{" (member (comma member)*)? "}"
`;
const QUOTE = literal('"');
const MAX_DEPTH = 100;
const ANNOTATIONS = new Set(["title", "description", "default", "examples", "$defs", "definitions"]);

// A schema is JSON throughout, so an object in it is a schema too.
const asSchema = (value: Json | undefined) => (isRecord(value) ? (value as JsonSchema) : {});
const asList = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
const count = (value: Json | undefined, otherwise: number) => (typeof value === "number" ? value : otherwise);
const refusal = (problem: string) =>
  new ModelError("bad_request", `A local model cannot follow this schema: ${problem}.`);

/** A schema that asks for both. Where they differ in one keyword, validation catches what the first one wanted. */
function merge(a: JsonSchema, b: JsonSchema): JsonSchema {
  const merged = { ...a, ...b };
  const [left, right] = [a.anyOf ?? a.oneOf, b.anyOf ?? b.oneOf];
  if (left && right) merged.anyOf = asList(left).map((option) => ({ allOf: [option, { anyOf: right }] }));
  if (a.required && b.required) merged.required = [...asList(a.required), ...asList(b.required)];
  if (!a.properties || !b.properties) return merged;
  const [first, second] = [asSchema(a.properties), asSchema(b.properties)];
  const properties = Object.fromEntries(
    Object.entries({ ...first, ...second }).map(([key, value]) => [
      key,
      Object.hasOwn(first, key) && Object.hasOwn(second, key) ? { allOf: [first[key]!, value] } : value,
    ]),
  );
  return { ...merged, properties };
}

/** `schema` with what its `$ref` and `allOf` ask for merged into it. */
function flatten(schema: JsonSchema, document: JsonSchema, depth = 0): JsonSchema {
  if (depth > MAX_DEPTH) throw refusal(`it nests over ${MAX_DEPTH} levels`);
  const { $ref, allOf, ...own } = schema;
  const parts = [...(typeof $ref === "string" ? [lookUp($ref, document)] : []), ...asList(allOf)];
  return parts
    .map((part) => flatten(part === false ? { not: true } : asSchema(part), document, depth + 1))
    .reduce(merge, own);
}

function lookUp(reference: string, document: JsonSchema): Json {
  let found: Json | undefined = /^#(\/|$)/.test(reference) ? document : undefined;
  for (const step of reference.split("/").slice(1)) {
    const key = step
      .replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent)
      .replaceAll("~1", "/")
      .replaceAll("~0", "~");
    found = Object.entries<Json>(typeof found === "object" && found ? found : {}).find(
      ([name]) => name === key,
    )?.[1];
  }
  if (found === undefined) throw refusal(`its $ref ${preview(reference)} points to nothing inside it`);
  return found;
}

/** Builds a GBNF grammar for llama.cpp from JSON Schemas. Properties come in the order of the schema. */
export class GrammarBuilder {
  readonly #rules: string[] = [];
  readonly #names = new Map<string, string>();
  #document: JsonSchema = {};
  #composites = new Map<string, string | undefined>();
  #depth = 0;

  /** The grammar of JSON that fits `schema`, for use in `finish`. */
  json(schema: JsonSchema): string {
    this.#document = schema;
    this.#composites = new Map();
    const grammar = this.#value(schema);
    if (grammar === undefined) throw refusal(`no value fits ${preview(schema)}`);
    return grammar;
  }

  /** The whole grammar, which starts at `root`. */
  finish(root: string): string {
    return `root ::= ${root}\n${this.#rules.map((rule, index) => `r${index} ::= ${rule}`).join("\n")}${BASE}`;
  }

  #name(grammar: string): string {
    if (!this.#names.has(grammar)) this.#names.set(grammar, `r${this.#rules.push(grammar) - 1}`);
    return this.#names.get(grammar)!;
  }

  /** Undefined means that nothing fits. */
  #value(given: Json | undefined): string | undefined {
    if (given === false) return undefined;
    if (++this.#depth > MAX_DEPTH) throw refusal(`it nests over ${MAX_DEPTH} levels`);
    const options = this.#options(asSchema(given)).filter((option) => option !== undefined);
    this.#depth--;
    return options.length === 0 ? undefined : this.#name(either(options));
  }

  #options(schema: JsonSchema): (string | undefined)[] {
    const { $ref, allOf, anyOf, oneOf, ...own } = schema;
    if (typeof $ref === "string" || allOf) return [this.#composite(schema)];
    if (anyOf ?? oneOf)
      return asList(anyOf ?? oneOf).map((option) => this.#value(option && merge(own, asSchema(option))));
    if (schema.const !== undefined) return [literal(JSON.stringify(schema.const))];
    if (schema.enum) return asList(schema.enum).map((value) => literal(JSON.stringify(value)));
    if (schema.not === true || (isRecord(schema.not) && Object.keys(schema.not).length === 0)) return [];
    const type =
      schema.type ??
      (schema.properties ? "object" : (schema.items ?? schema.prefixItems) ? "array" : undefined);
    if (type === undefined) return ["any"];
    return [type, schema.nullable ? "null" : []].flat().map((one) => this.#typed(one, schema));
  }

  /** A schema with `$ref` or `allOf`, either of which may lead back to it. */
  #composite(schema: JsonSchema): string | undefined {
    const key = JSON.stringify(Object.entries(schema).filter(([keyword]) => !ANNOTATIONS.has(keyword)));
    if (this.#composites.has(key)) return this.#composites.get(key);
    // The rule is named first, since its body may refer to it.
    const index = this.#rules.push("") - 1;
    this.#composites.set(key, `r${index}`);
    const body = this.#value(flatten(schema, this.#document));
    this.#rules[index] = body ?? "any";
    if (body === undefined) this.#composites.set(key, undefined);
    return this.#composites.get(key);
  }

  #typed(type: Json, schema: JsonSchema): string | undefined {
    if (type === "null") return '"null"';
    if (type === "boolean") return '"true" | "false"';
    if (type === "integer" || type === "number") return numberGrammar(schema, type === "integer");
    if (type === "string") return this.#string(schema);
    if (type === "array") return this.#array(schema);
    if (type === "object") return this.#object(schema);
    throw refusal(`${preview(type)} is not a type of JSON Schema`);
  }

  #string({ pattern, minLength, maxLength }: JsonSchema): string {
    const matching =
      typeof pattern === "string" && patternGrammar(pattern, "char", (rule) => this.#name(rule));
    return `${QUOTE} ${matching || repeat("char", count(minLength, 0), count(maxLength, Infinity))} ${QUOTE}`;
  }

  #array(schema: JsonSchema): string | undefined {
    const tuple = Array.isArray(schema.items);
    const leading = asList(tuple ? schema.items : schema.prefixItems).map((item) => this.#value(item));
    const rest = this.#value(tuple ? schema.additionalItems : schema.items);
    const least = count(schema.minItems, leading.length);
    const most = count(schema.maxItems, Infinity);
    const fixed = (leading.length > 0 ? leading : [rest]).slice(0, most);
    let tail = rest
      ? repeat(this.#name(`comma ${rest}`), Math.max(0, least - fixed.length), most - fixed.length)
      : "";
    for (const [index, item] of [...fixed.entries()].toReversed()) {
      if (item === undefined && index < least) return undefined;
      tail =
        item === undefined ? "" : `(${index > 0 ? "comma " : ""}${item} ${tail})${index < least ? "" : "?"}`;
    }
    return `"[" ${tail} "]"`;
  }

  #object(schema: JsonSchema): string | undefined {
    const required = new Set(asList(schema.required).map(String));
    const properties = new Map(Object.entries(asSchema(schema.properties)));
    for (const key of required)
      if (!properties.has(key)) properties.set(key, schema.additionalProperties ?? true);
    // An empty list of properties, and no word on others, is how a tool says that it takes nothing.
    const takesOthers = !schema.properties || schema.additionalProperties || schema.patternProperties;
    if (properties.size === 0 && takesOthers) return this.#record(schema);

    // Built from the end: `rest` may follow a member, and `first` may follow the brace.
    let rest = '""';
    let first = '""';
    for (const [key, property] of [...properties].toReversed()) {
      const value = this.#value(property);
      if (value === undefined && required.has(key)) return undefined;
      if (value === undefined) continue;
      const member = this.#name(`${literal(`${JSON.stringify(key)}:`)} gap ${value}`);
      first = this.#name(required.has(key) ? `${member} ${rest}` : `${member} ${rest} | ${first}`);
      rest = this.#name(`(comma ${member})${required.has(key) ? "" : "?"} ${rest}`);
    }
    return `"{" ${first} "}"`;
  }

  #record(schema: JsonSchema): string {
    const names = { type: "string", ...asSchema(schema.propertyNames) };
    const kinds = [
      { keys: names, values: schema.additionalProperties },
      ...Object.entries(asSchema(schema.patternProperties)).map(([pattern, values]) => ({
        keys: { ...names, pattern },
        values,
      })),
    ];
    const members = kinds.flatMap(({ keys, values }) => {
      const [key, value] = [this.#value(keys), this.#value(values)];
      return key === undefined || value === undefined ? [] : [`${key} ":" gap ${value}`];
    });
    if (members.length === 0) return '"{}"';
    const member = this.#name(either(members));
    const least = count(schema.minProperties, 0);
    const others = repeat(
      this.#name(`comma ${member}`),
      Math.max(0, least - 1),
      count(schema.maxProperties, Infinity) - 1,
    );
    return `"{" (${member} ${others})${least > 0 ? "" : "?"} "}"`;
  }
}
