import { hash } from "node:crypto";
import { isRecord, type Json } from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import { isMessage } from "../capture/gist.ts";
import type { Shorten } from "../capture/snapshot.ts";

/** A long text, or one item of a list with a link to the item before. It is stored once, under its hash. */
export interface Content {
  readonly hash: string;
  readonly body: string;
  readonly previous: Content | undefined;
  readonly uses: Iterable<Content>;
}

const TEXT = "@text:";
const LIST = "@list:";
const REFERENCES = /@(?:text|list):[\w-]{20}/g;
const LONG_TEXT = 100;
/** A system message and a question are no history, so they are not worth a list. */
export const LONG_LIST = 3;

const isReference = (text: string) => text[0] === "@" && (text.startsWith(TEXT) || text.startsWith(LIST));

/** A short name for `text` that no other text has. */
export function digest(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 20);
}

/** Moves long texts and lists of messages out of values, and leaves references in their place. */
export class Packer {
  /** What the values refer to, by reference. */
  readonly uses = new Map<string, Content>();

  /** For `snapshot`. */
  readonly shorten: Shorten = (value) => {
    if (typeof value !== "string")
      return value.length >= LONG_LIST && value.every(isMessage) ? this.refer(this.list(value)) : value;
    if (value.length < LONG_TEXT && !isReference(value)) return value;
    const body = JSON.stringify(value);
    return this.refer({ hash: TEXT + digest(body), body, previous: undefined, uses: [] });
  };

  /** Packed items as a list. One that starts as another does shares those items with it. */
  list(items: readonly Json[]): Content | undefined {
    return items.reduce<Content | undefined>((previous, item) => {
      const body = JSON.stringify(item);
      const uses = (body.match(REFERENCES) ?? []).flatMap((reference) => this.uses.get(reference) ?? []);
      return { hash: LIST + digest((previous?.hash ?? "") + body), body, previous, uses };
    }, undefined);
  }

  refer(content: Content | undefined): Json {
    if (content) this.uses.set(content.hash, content);
    return content?.hash ?? [];
  }
}

/** The `uses` column for these contents. */
export function usesColumn(uses: Iterable<Content>): string {
  return JSON.stringify(Array.from(uses, (content) => content.hash));
}

/** Stores `contents` and all that they use. What is stored already has what it uses, so the walk ends there. */
export function storeContents(database: SqliteFile, contents: Iterable<Content>, stored: Set<string>): void {
  const left = [...contents];
  for (let content; (content = left.pop());) {
    const { hash, previous, uses, body } = content;
    if (stored.has(hash)) continue;
    stored.add(hash);
    const row = [hash, previous?.hash ?? null, usesColumn(uses), body];
    if (!database.run("INSERT OR IGNORE INTO contents VALUES (?, ?, ?, ?)", ...row).changes) continue;
    if (previous) left.push(previous);
    for (const used of uses) left.push(used);
  }
}

/** SQL for a table `used` of every hash that the segments picked by `condition` lead to. */
export function usedContents(condition: string): string {
  return `WITH RECURSIVE used(hash) AS (
    SELECT value FROM segments, json_each(segments.uses) WHERE ${condition}
    UNION SELECT previous FROM used JOIN contents USING (hash) WHERE previous IS NOT NULL
    UNION SELECT value FROM used JOIN contents USING (hash), json_each(contents.uses))`;
}

interface Loaded {
  hash: string;
  previous: string | null;
  body: string;
  value?: Json;
}

/** Loads what one trace uses, and gives the function that undoes a `Packer`. Equal messages are one object. */
export function unpacker(database: SqliteFile, trace: number): (value: Json) => Json {
  const sql = `${usedContents("trace = ?")} SELECT hash, previous, body FROM used CROSS JOIN contents USING (hash)`;
  const contents = new Map(database.all<Loaded>(sql, trace).map((row) => [row.hash, row]));

  function resolve(reference: string): Json {
    let row = contents.get(reference);
    if (!row) return "[missing from the store]";
    if (reference.startsWith(TEXT)) return (row.value ??= JSON.parse(row.body));
    const items: Json[] = [];
    for (; row; row = contents.get(row.previous ?? ""))
      items.push((row.value ??= unpack(JSON.parse(row.body))));
    return items.reverse();
  }

  function unpack(value: Json): Json {
    if (typeof value === "string") return isReference(value) ? resolve(value) : value;
    if (Array.isArray(value)) return value.map(unpack);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unpack(item)]));
  }

  return unpack;
}
