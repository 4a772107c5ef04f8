import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { checkCount, HawserError, messageOf, retryAfterOf } from "@hawser/core";
import type { ResolveOptions } from "./options.ts";

/** A file in a hub repository. */
export interface HubFile {
  path: string;
  size: number;
  /** The SHA-1 of the Git blob. */
  oid: string;
  /** Set for a large file, with the SHA-256 of its content. */
  lfs?: { oid: string };
}

/** An answer that asking again will not change. */
class Refusal extends Error {}

/** An answer that says how many milliseconds to wait before asking again. */
class Postponement extends Error {
  readonly wait: number;

  constructor(status: number, wait: number) {
    super(`it answered ${status}, and asks for a wait of ${Math.ceil(wait / 1_000)} s`);
    this.wait = wait;
  }
}

/** Hugging Face gives the seconds until its limit resets in `RateLimit`, which it sends with every answer. */
function waitOf({ status, headers }: Response): number | undefined {
  const reset = status === 429 ? /;\s*t=(\d+)/.exec(headers.get("ratelimit") ?? "")?.[1] : undefined;
  return retryAfterOf(headers) ?? (reset === undefined ? undefined : 1_000 * Number(reset));
}

/** How many failures in a row, with no new byte between them, end a download. */
const TRIES = 3;
const LONGEST_TIMER = 2 ** 31 - 1;

/** The size of a file, or undefined if there is none. */
export const sizeOf = (path: string) =>
  stat(path).then(
    ({ size }) => size,
    () => undefined,
  );

async function isIntact(path: string, { size, oid, lfs }: HubFile, signal?: AbortSignal): Promise<boolean> {
  const hash = lfs ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  for await (const bytes of createReadStream(path, { highWaterMark: 1 << 20, signal })) hash.update(bytes);
  return hash.digest("hex") === (lfs?.oid ?? oid);
}

/** One repository on a Hugging Face hub. */
export class HubRepository {
  readonly #id: string;
  readonly #endpoint: string;
  readonly #token: string | undefined;
  readonly #stallTimeout: number;
  readonly #signal: AbortSignal | undefined;

  constructor(id: string, options: ResolveOptions) {
    this.#id = id;
    this.#endpoint = (options.endpoint ?? (process.env.HF_ENDPOINT || "https://huggingface.co")).replace(
      /\/+$/,
      "",
    );
    this.#token = (options.token ?? process.env.HF_TOKEN)?.trim();
    this.#stallTimeout = Math.min(checkCount("stallTimeout", options.stallTimeout ?? 60_000), LONGEST_TIMER);
    this.#signal = options.signal;
    // fetch would repeat a bad header or address, secrets and all, in its error.
    if (/[^\x21-\x7e]/.test(this.#token ?? "")) {
      throw new HawserError(
        "invalid_option",
        "The hub token (HF_TOKEN) has a space or a stray character in it.",
      );
    }
    if (!/^https?:\/\/[^@]+$/.test(this.#endpoint) || !URL.canParse(this.#endpoint)) {
      const message =
        "The hub's address (HF_ENDPOINT) must be like https://huggingface.co, with no password in it.";
      throw new HawserError("invalid_option", message);
    }
  }

  /** The error for a model that cannot be had, with the other ways to get one. */
  unavailable(reason: string, cause?: unknown): HawserError {
    return new HawserError(
      "model_unavailable",
      `Could not get the model ${this.#id} from ${this.#endpoint}: ${reason}. To get a model, try again when the ` +
        "hub can be reached, set HF_ENDPOINT to a mirror, give the path of a .gguf file or a model's folder, " +
        "or use a hosted model (OPENAI_API_KEY, ANTHROPIC_API_KEY or HF_TOKEN).",
      { cause },
    );
  }

  /** Every file on the main branch. */
  async list(): Promise<HubFile[]> {
    const files: HubFile[] = [];
    const pages = new Set([`${this.#endpoint}/api/models/${this.#id}/tree/main?recursive=true`]);
    for (const url of pages) {
      await this.#persist(async () => {
        await this.#get(url, {}, async (response) => {
          const entries: unknown = await response.json();
          if (!Array.isArray(entries)) throw new Refusal("its answer is not a list of files");
          files.push(...entries.filter((entry) => entry.type === "file"));
          const next = /<([^>]+)>;\s*rel="next"/.exec(response.headers.get("link") ?? "")?.[1];
          // A mirror passes on the hub's own links, and the token must not follow them.
          if (next) pages.add(new URL(new URL(next, url).search, url).href);
        });
      });
    }
    return files;
  }

  /** Downloads `file`, going on from an earlier try. `target` appears only when it is whole and checked. */
  async download(file: HubFile, target: string, onBytes: (count: number) => void): Promise<void> {
    if ((await sizeOf(target)) === file.size && (await isIntact(target, file, this.#signal)))
      return onBytes(file.size);
    const partial = `${target}.partial`;
    await mkdir(dirname(target), { recursive: true });
    const url = `${this.#endpoint}/${this.#id}/resolve/main/${file.path.split("/").map(encodeURIComponent).join("/")}`;
    let furthest = 0;
    await this.#persist(async (progressed) => {
      const handle = await open(partial, constants.O_WRONLY | constants.O_CREAT);
      try {
        let position = (await handle.stat()).size;
        if (position < file.size) {
          const headers: Record<string, string> = position > 0 ? { range: `bytes=${position}-` } : {};
          await this.#get(url, headers, async (response, touch) => {
            if (response.status !== 206) position = 0;
            for await (const bytes of response.body ?? []) {
              touch();
              if (position + bytes.length > file.size)
                throw new Refusal(`${file.path} is longer than its listing says`);
              // Each byte goes to its own place, so a second writer could only repeat it.
              position += (await handle.write(bytes, 0, bytes.length, position)).bytesWritten;
              if (position > furthest) progressed();
              furthest = Math.max(furthest, position);
              onBytes(position);
            }
          });
          if (position < file.size)
            throw new Error(`${file.path} ended after ${position} of ${file.size} bytes`);
        }
        await handle.sync();
      } finally {
        await handle.close();
      }
      if (await isIntact(partial, file, this.#signal)) return;
      await rm(partial);
      throw new Error(`${file.path} does not match its checksum`);
    });
    await rename(partial, target);
    onBytes(file.size);
  }

  async #persist(attempt: (progressed: () => void) => Promise<void>): Promise<void> {
    for (let failures = 0; ;) {
      try {
        return await attempt(() => (failures = 0));
      } catch (error) {
        this.#signal?.throwIfAborted();
        // The disk failed, not the hub.
        if (typeof error === "object" && error && "syscall" in error) throw error;
        const wait = error instanceof Postponement ? error.wait : 0;
        if (error instanceof Refusal || wait > this.#stallTimeout || ++failures >= TRIES) {
          const detail = typeof error === "object" && error && "cause" in error && messageOf(error.cause);
          throw this.unavailable(detail || messageOf(error), error);
        }
        await sleep(Math.max(wait, 250 * failures), undefined, { signal: this.#signal });
      }
    }
  }

  async #get(
    url: string,
    headers: Record<string, string>,
    read: (response: Response, touch: () => void) => Promise<void>,
  ): Promise<void> {
    const request = new AbortController();
    const stall = () => request.abort(new Error(`it sent nothing for ${this.#stallTimeout} ms`));
    const timer = setTimeout(stall, this.#stallTimeout);
    try {
      const response = await fetch(url, {
        headers: this.#token ? { ...headers, authorization: `Bearer ${this.#token}` } : headers,
        signal: this.#signal ? AbortSignal.any([this.#signal, request.signal]) : request.signal,
      });
      const { status } = response;
      if ([401, 403, 404].includes(status)) {
        throw new Refusal(
          `it answered ${status}. Check the name; a private or gated model needs a valid HF_TOKEN`,
        );
      }
      if (!response.ok) {
        const wait = waitOf(response);
        throw wait === undefined ? new Error(`it answered ${status}`) : new Postponement(status, wait);
      }
      await read(response, () => timer.refresh());
    } finally {
      clearTimeout(timer);
      request.abort();
    }
  }
}
