import { relative, sep } from "node:path";
import { createContext, Script } from "node:vm";
import { messageOf, preview, type Tool, tool } from "@hawser/core";
import ignore from "ignore";
import { objectInput } from "../schema/json-schema.ts";
import { fileError, Root, type RootOptions } from "./root.ts";
import { linesOf, readText, withPlainQuotes, withPlainSpaces } from "./text.ts";
import { walk } from "./walk.ts";

const MOST_ENTRIES = 500;
const MOST_MATCHES = 100;
const MOST_CHARACTERS = 20_000;
const MATCH_WIDTH = 200;
const FILES_AT_ONCE = 32;
const MOST_GLOBS = 200;
const PATTERN_TIME = 2_000;

const FOLDER = { type: "string", description: "A folder, from the root. The default is the root." };
const GLOB = { type: "string", description: "Only files that fit this, such as *.ts" };

/** The syntax of .gitignore has no braces, which models are fond of. */
function withoutBraces(glob: string): string[] {
  const [waiting, globs]: [string[], string[]] = [[glob], []];
  for (const one of waiting) {
    const [braces, choices = ""] = /\{([^{}]*)\}/.exec(one) ?? [];
    if (braces === undefined) globs.push(one);
    else for (const choice of choices.split(",")) waiting.push(one.replace(braces, () => choice));
    if (waiting.length > MOST_GLOBS) throw fileError(`The glob ${preview(glob)} has too many choices.`);
  }
  return globs;
}

/** A glob may start at the root, or at the folder that is searched. After `!`, it says what to leave out. */
async function globTest(root: Root, folder: string, glob: string | undefined) {
  if (!glob) return () => true;
  const isNegated = glob.startsWith("!");
  const globs = withoutBraces(isNegated ? glob.slice(1) : glob).map((one) => one.replace(/^\.\//, "/"));
  const patterns = ignore({ allowRelativePaths: true }).add(globs);
  const starts = [root.path, await root.locate(folder)];
  return (path: string) =>
    isNegated !==
    starts.some((start) => start !== path && patterns.ignores(relative(start, path).replaceAll(sep, "/")));
}

const unreadNote = (count: number) =>
  count > 0 ? `\n[Left out: ${count} that are not UTF-8 text, are too large or cannot be read.]` : "";

function listFiles(root: Root) {
  return tool({
    name: "list_files",
    description: "Lists the files in a folder and the folders beneath it",
    ...objectInput<{ path?: string; glob?: string }>({
      type: "object",
      properties: { path: FOLDER, glob: GLOB },
    }),
    idempotent: true,
    async run({ path = ".", glob }, { signal }) {
      const fits = await globTest(root, path, glob);
      const names: string[] = [];
      let [unread, more] = [0, ""];
      for await (const entry of walk(root, path, signal, () => unread++)) {
        if (glob && (entry.isFolder || !fits(entry.path))) continue;
        if (names.length === MOST_ENTRIES) {
          more = `\n[Cut: these are the ${MOST_ENTRIES} nearest. List a folder for the rest.]`;
          break;
        }
        names.push(root.show(entry.path) + (entry.isFolder ? "/" : ""));
      }
      return (
        (names.sort().join("\n") || `No files were found in ${preview(path)}.`) + more + unreadNote(unread)
      );
    },
  });
}

function readFile(root: Root) {
  const line = { type: "integer", minimum: 1 };
  return tool({
    name: "read_file",
    description: "Gives the text of a file, with a number before each line",
    ...objectInput<{ path: string; startLine?: number; endLine?: number }>({
      type: "object",
      properties: { path: { type: "string", description: "From the root" }, startLine: line, endLine: line },
      required: ["path"],
    }),
    idempotent: true,
    async run({ path, startLine = 1, endLine = Infinity }) {
      const lines = linesOf(await readText(await root.locate(path), path));
      if (lines.length === 0) return `${preview(path)} is empty.`;
      const last = Math.min(endLine, lines.length);
      if (startLine > last)
        throw fileError(`That range is empty. ${preview(path)} has ${lines.length} lines.`);
      let shown = "";
      for (let number = startLine; number <= last; number++) {
        const text = lines[number - 1] ?? "";
        if (shown && shown.length + text.length > MOST_CHARACTERS) {
          return `${shown}[Cut: there are ${lines.length} lines. Go on with startLine ${number}.]`;
        }
        const cut = text.length > MOST_CHARACTERS ? " [Cut: the line goes on.]" : "";
        shown += `${number}\t${text.slice(0, MOST_CHARACTERS).toWellFormed()}${cut}\n`;
      }
      return shown.slice(0, -1);
    },
  });
}

function toPattern(query: string, isRegex: boolean): RegExp {
  if (/[\r\n]/.test(query)) throw fileError("Lines are searched one at a time. Give a query of one line.");
  // Without the flag, \p{L} is plain letters. With it, common escapes such as \- are refused.
  const flags = isRegex && /\\[pu]\{/i.test(query) ? "iu" : "i";
  try {
    return new RegExp(isRegex ? query : RegExp.escape(query), flags);
  } catch (error) {
    throw fileError(`${messageOf(error)}. Correct it, or leave out regex.`);
  }
}

function matchesIn(name: string, text: string, pattern: RegExp, matches: string[]): void {
  for (const [index, line] of linesOf(withPlainSpaces(text.normalize())).entries()) {
    if (matches.length > MOST_MATCHES) return;
    const plain = withPlainQuotes(line);
    const at = Math.max(line.search(pattern), plain === line ? -1 : plain.search(pattern));
    if (at === -1) continue;
    const from = line.length > MATCH_WIDTH ? Math.max(0, at - MATCH_WIDTH / 2) : 0;
    matches.push(
      `${name}:${index + 1}: ${line
        .slice(from, from + MATCH_WIDTH)
        .toWellFormed()
        .trim()}`,
    );
  }
}

function searchFiles(root: Root) {
  return tool({
    name: "search_files",
    description: "Finds the lines of files that hold some text, in any case",
    ...objectInput<{ query: string; path?: string; glob?: string; regex?: boolean }>({
      type: "object",
      properties: {
        query: { type: "string", minLength: 1 },
        path: FOLDER,
        glob: GLOB,
        regex: { type: "boolean", description: "The query is a regular expression" },
      },
      required: ["query"],
    }),
    idempotent: true,
    async run({ query, path = ".", glob, regex = false }, { signal }) {
      const pattern = toPattern(withPlainSpaces(query.normalize()), regex);
      const fits = await globTest(root, path, glob);
      const [matches, waiting]: [string[], string[]] = [[], []];
      let unread = 0;
      const leaveOut = (): undefined => {
        unread++;
      };
      // Only a script's timeout can stop a pattern that backtracks for ever.
      const [script, context] = [new Script("work()"), createContext()];
      const searchWaiting = async () => {
        signal.throwIfAborted();
        const files = waiting.splice(0);
        const texts = await Promise.all(files.map((file) => readText(file, file).catch(leaveOut)));
        context.work = () =>
          files.forEach((file, at) => matchesIn(root.show(file), texts[at] ?? "", pattern, matches));
        try {
          script.runInContext(context, regex ? { timeout: PATTERN_TIME } : {});
        } catch {
          throw fileError(`The pattern ${preview(query)} takes too long. Make it simpler.`);
        }
      };
      for await (const entry of walk(root, path, signal, leaveOut)) {
        if (!entry.isFolder && fits(entry.path) && waiting.push(entry.path) === FILES_AT_ONCE)
          await searchWaiting();
        if (matches.length > MOST_MATCHES) break;
      }
      await searchWaiting();
      const more =
        matches.length > MOST_MATCHES
          ? `\n[Cut: these are the first ${MOST_MATCHES}. Narrow the search.]`
          : "";
      return (
        (matches.slice(0, MOST_MATCHES).join("\n") || `No line holds ${preview(query)}.`) +
        more +
        unreadNote(unread)
      );
    },
  });
}

/** Tools that list, read and search the files in one folder, and reach nothing outside it. */
export function fileTools(
  options: RootOptions,
): [
  list: Tool<{ path?: string; glob?: string }, string>,
  read: Tool<{ path: string; startLine?: number; endLine?: number }, string>,
  search: Tool<{ query: string; path?: string; glob?: string; regex?: boolean }, string>,
] {
  const root = new Root(options);
  return [listFiles(root), readFile(root), searchFiles(root)];
}
