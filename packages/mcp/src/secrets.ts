import { HawserError, preview } from "@hawser/core";

/** The name of a setting that holds a key. `GIT_AUTHOR_NAME` does not. */
const SECRET_NAME = /auth(?!or(?!i))|key|token|secret|pass|cookie/i;
/** A shorter value is a placeholder, and may be an ordinary word. */
const SHORTEST = 6;

/** Gives a function that removes from a text the keys in a server's headers or variables, and in its URL or arguments. */
export function redactor(
  settings: Readonly<Record<string, string>>,
  words: readonly string[],
): (text: string) => string {
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === "string") continue;
    const problem = `An MCP server's ${preview(name)} must be text, but its type is ${typeof value}.`;
    throw new HawserError("invalid_option", problem);
  }
  const urls = [...Object.values(settings), ...words].flatMap((word) => URL.parse(word) ?? []);
  const queries = urls.flatMap(({ search, searchParams }) => [
    ...searchParams,
    ...search.split("&").map((pair) => pair.split(/=(.*)/)),
  ]);
  const keys = [...Object.entries(settings), ...queries]
    .filter(([name = ""]) => SECRET_NAME.test(name))
    .map(([, value = ""]) => value.replace(/^\w+ /, "").trim())
    .filter(({ length }) => length >= SHORTEST);
  // A password may be a word such as "postgres", so it is removed only where a URL has it.
  const passwords = urls.map(({ password }) => password).filter(Boolean);
  return (text) => {
    for (const key of keys) text = text.replaceAll(key, "[secret]");
    for (const password of passwords) text = text.replaceAll(`:${password}@`, ":[secret]@");
    return text;
  };
}
