import { access, chmod, constants, mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { preview, Semaphore, type Tool, tool } from "@hawser/core";
import { objectInput } from "../schema/json-schema.ts";
import { fileError, ifMissing, Root, type RootOptions } from "./root.ts";
import { readText, withPlainQuotes, withPlainSpaces } from "./text.ts";

const PATH = { type: "string", description: "From the root" };

/** A crash leaves the old file or the new one, and a hard link to a file elsewhere is not written through. */
async function replaceFile(path: string, name: string, text: string): Promise<void> {
  const old = await stat(path).catch(ifMissing);
  if (name.endsWith("/") || (old && !old.isFile())) throw fileError(`${preview(name)} is not a file.`);
  if (old) await access(path, constants.W_OK);
  await mkdir(dirname(path), { recursive: true }).catch((error) => {
    if (!/^(EEXIST|ENOTDIR)$/.test(error.code)) throw error;
    throw fileError(`${preview(name)} cannot be made: one of its folders is a file.`);
  });
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { flag: "wx", flush: true, mode: old?.mode });
    if (old) await chmod(draft, old.mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** How a model may have seen a file, strictest first. It cannot see how lines end, or that a space does not break. */
const READINGS = [
  { lineEnd: /\r\n?|\n/g, plain: (text: string) => text },
  {
    lineEnd: /(?<![ \t])[ \t]*(?:\r\n?|\n)/g,
    plain: (text: string) => withPlainQuotes(withPlainSpaces(text)),
  },
];

/** Where `oldText` starts and ends in `text`. */
function placeOf(text: string, name: string, oldText: string): [start: number, end: number] {
  for (const { lineEnd, plain } of READINGS) {
    const asSeen = (part: string) => plain(part).replace(lineEnd, "\n");
    const searched = asSeen(text);
    const forms = [oldText, oldText.normalize(), oldText.normalize("NFD")].map(asSeen);
    const wanted = forms.find((form) => searched.includes(form));
    if (wanted === undefined) continue;
    const at = searched.indexOf(wanted);
    if (searched.includes(wanted, at + 1)) {
      throw fileError(`${preview(name)} holds oldText more than once. Add some of the text around it.`);
    }
    const inFile = (offset: number) => {
      for (const end of plain(text).matchAll(lineEnd)) {
        if (end.index >= offset) break;
        offset += end[0].length - 1;
      }
      return offset;
    };
    return [inFile(at), inFile(at + wanted.length)];
  }
  throw fileError(`${preview(name)} does not hold oldText. Read the file, and copy it exactly.`);
}

function edited(text: string, name: string, oldText: string, newText: string): string {
  const [start, end] = placeOf(text, name, oldText);
  // A file may mix its line ends, so new lines end as the one that they replace does.
  const lineEnd = (/\r?\n/.exec(text.slice(start)) ?? /\r\n?|\n/.exec(text))?.[0] ?? "\n";
  const added = lineEnd === "\n" ? newText : newText.replace(/\r?\n/g, lineEnd);
  return text.slice(0, start) + added + text.slice(end);
}

/** Tools that write and edit the files in one folder. Each call needs approval. */
export function fileWriteTools(
  options: RootOptions,
): [
  write: Tool<{ path: string; content: string }, string>,
  edit: Tool<{ path: string; oldText: string; newText: string }, string>,
] {
  const root = new Root(options);
  const queue = new Semaphore(1);
  /** An agent makes calls side by side, and two edits of one file must both be kept. */
  async function change(name: string, signal: AbortSignal, make: (path: string) => Promise<string> | string) {
    const leave = await queue.acquire();
    try {
      signal.throwIfAborted();
      const path = await root.locate(name);
      await replaceFile(path, name, await make(path));
      return `Saved ${root.show(path)}.`;
    } finally {
      leave();
    }
  }
  const write = tool({
    name: "write_file",
    description: "Creates a file, or replaces all of its text",
    ...objectInput<{ path: string; content: string }>({
      type: "object",
      properties: { path: PATH, content: { type: "string" } },
      required: ["path", "content"],
    }),
    needsApproval: true,
    run: ({ path, content }, { signal }) => change(path, signal, () => content),
  });
  const edit = tool({
    name: "edit_file",
    description: "Replaces a piece of text that occurs once in a file",
    ...objectInput<{ path: string; oldText: string; newText: string }>({
      type: "object",
      properties: { path: PATH, oldText: { type: "string", minLength: 1 }, newText: { type: "string" } },
      required: ["path", "oldText", "newText"],
    }),
    needsApproval: true,
    run: ({ path, oldText, newText }, { signal }) =>
      change(path, signal, async (real) => edited(await readText(real, path), path, oldText, newText)),
  });
  return [write, edit];
}
