import { open } from "node:fs/promises";
import { HawserError, messageOf } from "@hawser/core";

/** A tensor in a safetensors file. Its values are read when they are needed. */
export interface StoredTensor {
  readonly file: string;
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly offset: number;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

/** The bytes of one value, for each type that can be read. */
export const VALUE_BYTES: Readonly<Record<string, number>> = { F32: 4, F16: 2, BF16: 2 };

async function readBytes(file: string, position: number, length: number): Promise<ArrayBuffer> {
  const handle = await open(file);
  try {
    const bytes = new Uint8Array(length);
    const { bytesRead } = await handle.read(bytes, 0, length, position);
    if (bytesRead < length) throw new Error("the file ends early");
    return bytes.buffer;
  } finally {
    await handle.close();
  }
}

/** The tensors of `files`, by name. */
export async function listTensors(files: readonly string[]): Promise<Map<string, StoredTensor>> {
  const tensors = new Map<string, StoredTensor>();
  for (const file of files) {
    try {
      const length = Number(new DataView(await readBytes(file, 0, 8)).getBigUint64(0, true));
      if (length > MAX_HEADER_BYTES) throw new Error("it has no header, and may be a Git LFS pointer");
      const header: Header = JSON.parse(new TextDecoder().decode(await readBytes(file, 8, length)));
      delete header.__metadata__;
      let end = 0;
      for (const [name, { dtype, shape, data_offsets }] of Object.entries(header)) {
        tensors.set(name, { file, dtype, shape, offset: 8 + length + data_offsets[0] });
        end = Math.max(end, data_offsets[1]);
      }
      await readBytes(file, 8 + length + end - 1, 1);
    } catch (cause) {
      const message = `${file} is not a whole safetensors file: ${messageOf(cause)}. Download it again.`;
      throw new HawserError("invalid_model", message, { cause });
    }
  }
  return tensors;
}

/** `count` values of `tensor`, from index `start`. */
export async function readValues(tensor: StoredTensor, start: number, count: number): Promise<Float32Array> {
  const width = VALUE_BYTES[tensor.dtype]!;
  const bytes = await readBytes(tensor.file, tensor.offset + start * width, count * width);
  if (tensor.dtype === "F32") return new Float32Array(bytes);
  if (tensor.dtype === "F16") return new Float32Array(new Float16Array(bytes));
  // A BF16 value is the upper half of a single-precision one.
  const narrow = new Uint16Array(bytes);
  const bits = new Uint32Array(count);
  for (let index = 0; index < count; index++) bits[index] = narrow[index]! << 16;
  return new Float32Array(bits.buffer);
}
