import { type Dirent, realpathSync, type Stats, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Document, HawserError, messageOf } from "@hawser/core";
import ignore, { type Ignore } from "ignore";
import { formatOf } from "../formats/format.ts";
import { decodeText } from "../formats/text.ts";
import { naming, type ReadOptions, warn } from "../options.ts";
import { loadFile, readBytes } from "./file.ts";

/** Options of `FolderLoader`. */
export interface FolderOptions extends ReadOptions {
  /** More patterns to leave out, written as in `.gitignore`. `!pattern` brings back what is left out by default. */
  ignore?: readonly string[];
}

/** A file of a folder, not yet read. */
export interface FolderEntry {
  /** Its path inside the folder, with forward slashes. */
  readonly source: string;
  /** Changes when the file does. */
  readonly version?: string;
  load(): Promise<Document[]>;
}

const IGNORE_FILES = [".gitignore", ".ignore", ".hawserignore"];
const LEFT_OUT = [
  ".*",
  "~$*",
  "node_modules/",
  "__MACOSX/",
  "*.min.js",
  "*.min.css",
  "package-lock.json",
  "pnpm-lock.yaml",
];
/** Documents that cannot be read. They are reported, unlike pictures and programs, as a person would miss them. */
const UNSUPPORTED = /\.(?:doc|xls|xlsb|pptx?|od[tsp]|rtf|epub|pages|numbers|msg|eml)$/i;
/** A file system's clock may tick this slowly, so the time of a file this new does not prove it unchanged. */
const CLOCK_TICK = 2000;

type Rules = readonly { base: string; patterns: Ignore }[];

/**
 * The files in a folder and beneath it, or a single file, read one at a time. It honours `.gitignore`,
 * `.ignore` and `.hawserignore`, leaves out hidden files, and never follows a link.
 */
export class FolderLoader {
  /** The real path of the folder. */
  readonly id: string;
  readonly #options: FolderOptions;
  readonly #isFolder: boolean;

  constructor(path: string, options: FolderOptions = {}) {
    try {
      this.id = realpathSync(path);
      this.#isFolder = statSync(this.id).isDirectory();
    } catch (cause) {
      throw new HawserError("unreadable_file", `Cannot open ${path}: ${messageOf(cause)}.`, { cause });
    }
    // A mistyped encoding is refused here, or every file would fail and be dropped from an index.
    decodeText(new Uint8Array(), options.encoding);
    this.#options = options;
  }

  /** Every document. A file that cannot be read goes to `onWarning`, and the rest are still given. */
  async load(): Promise<Document[]> {
    const documents: Document[] = [];
    for await (const document of this) documents.push(document);
    return documents;
  }

  /** Like `load`, with one file in memory at a time. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Document> {
    for await (const entry of this.entries()) {
      yield* await entry.load().catch((error: unknown) => {
        warn(this.#options, messageOf(error));
        return [];
      });
    }
  }

  /** The files, in order of name. This is what `indexDocuments` reads. */
  async *entries(): AsyncGenerator<FolderEntry> {
    if (!this.#isFolder) return yield this.#entry(this.id, basename(this.id));
    yield* this.#walk("", [{ base: "", patterns: ignore().add(LEFT_OUT) }]);
  }

  #entry(path: string, source: string): FolderEntry {
    const info = statOf(path);
    const { encoding, delimiter, textField } = this.#options;
    const settled = info && Math.abs(Date.now() - info.ctimeMs) > CLOCK_TICK;
    return {
      source,
      version: settled
        ? [info.size, info.mtimeMs, info.ctimeMs, info.ino, encoding, delimiter, textField].join()
        : undefined,
      load: () => loadFile(path, { ...this.#options, source }),
    };
  }

  async #open(base: string): Promise<{ children: Dirent[]; patterns: Ignore }> {
    const children = await naming(base || this.id, () =>
      readdir(join(this.id, base), { withFileTypes: true }),
    );
    const patterns = ignore();
    for (const name of IGNORE_FILES) {
      if (!children.some((child) => child.name === name && child.isFile())) continue;
      const bytes = await readBytes(join(this.id, base, name), base + name, {});
      patterns.add(await naming(base + name, async () => decodeText(bytes, this.#options.encoding)));
    }
    if (base === "") patterns.add(this.#options.ignore ?? []);
    return { children: children.sort((a, b) => (a.name < b.name ? -1 : 1)), patterns };
  }

  async *#walk(base: string, outer: Rules): AsyncGenerator<FolderEntry> {
    let folder;
    try {
      folder = await this.#open(base);
    } catch (error) {
      // If the root cannot be listed, nothing is known to be gone.
      if (base === "") throw error;
      return yield { source: base, load: () => Promise.reject(error) };
    }
    const rules = [...outer, { base, patterns: folder.patterns }];
    for (const child of folder.children) {
      const source = base + child.name + (child.isDirectory() ? "/" : "");
      if (isLeftOut(source, rules)) continue;
      if (child.isDirectory()) yield* this.#walk(source, rules);
      else if (child.isSymbolicLink())
        warn(this.#options, `${source}: it is a link, and links are not followed.`);
      else if (child.isFile() && (formatOf(source) || UNSUPPORTED.test(source)))
        yield this.#entry(join(this.id, source), source);
    }
  }
}

/** It blocks, since a trip through the thread pool costs more than the call. Reading the file reports a failure. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** As in git, the nearest file that says anything about a path decides. */
function isLeftOut(source: string, rules: Rules): boolean {
  for (const { base, patterns } of rules.toReversed()) {
    const path = source.slice(base.length).normalize();
    if (!ignore.isPathValid(path)) return true;
    const { ignored, unignored } = patterns.test(path);
    if (ignored || unignored) return ignored;
  }
  return false;
}
