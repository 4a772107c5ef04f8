import { access, chmod, constants, mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { preview, Semaphore, type Tool, tool } from "@hawser/core";
import { objectInput } from "../schema/json-schema.ts";
import { fileError, ifMissing, Root, type RootOptions } from "./root.ts";
import { readText, withPlainSpaces } from "./text.ts";

const PATH = { type: "string", description: "From the root" };

/** A crash leaves the old file or the new one, and a hard link to a file elsewhere is not written through. */
async function replaceFile(path: string, name: string, text: string): Promise<void> {
  const old = await stat(path).catch(ifMissing);
  if (old && !old.isFile()) throw fileError(`${preview(name)} is not a file.`);
  if (old) await access(path, constants.W_OK);
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { flag: "wx", flush: true, mode: old?.mode });
    if (old) await chmod(draft, old.mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

function edited(text: string, name: string, oldText: string, newText: string): string {
  // A model cannot see how lines end, how accents are encoded, or that a space does not break.
  const lineEnd = text.includes("\r\n")
    ? "\r\n"
    : text.includes("\r") && !text.includes("\n")
      ? "\r"
      : undefined;
  const asInFile = (part: string) => (lineEnd ? part.replace(/\r?\n/g, lineEnd) : part);
  const forms = [asInFile(oldText), oldText].flatMap((form) => [
    form,
    form.normalize(),
    form.normalize("NFD"),
  ]);
  const isExact = forms.some((form) => text.includes(form));
  const searched = isExact ? text : withPlainSpaces(text);
  const wanted = (isExact ? forms : forms.map(withPlainSpaces)).find((form) => searched.includes(form));
  if (wanted === undefined)
    throw fileError(`${preview(name)} does not hold oldText. Read the file, and copy it exactly.`);
  const at = searched.indexOf(wanted);
  if (searched.includes(wanted, at + 1)) {
    throw fileError(`${preview(name)} holds oldText more than once. Add some of the text around it.`);
  }
  return text.slice(0, at) + asInFile(newText) + text.slice(at + wanted.length);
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
