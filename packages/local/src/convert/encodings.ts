/** A way to store a tensor's values in a GGUF file. */
export interface Encoding {
  /** The number of the type in ggml. */
  readonly id: number;
  readonly bytesPerValue: number;
  encode(values: Float32Array): Uint8Array;
}

const BLOCK = 32;
const half = new Float16Array(1);
const halfBytes = new Uint8Array(half.buffer);

/** Single precision. */
export const F32: Encoding = {
  id: 0,
  bytesPerValue: 4,
  encode: (values) => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
};

/** Blocks of 32 signed bytes, each after its half-precision scale. */
export const Q8_0: Encoding = {
  id: 8,
  bytesPerValue: (BLOCK + 2) / BLOCK,
  encode(values) {
    const bytes = new Uint8Array((values.length / BLOCK) * (BLOCK + 2));
    for (let start = 0, at = 0; start < values.length; start += BLOCK) {
      let largest = 0;
      for (let index = start; index < start + BLOCK; index++) {
        const size = Math.abs(values[index]!);
        if (size > largest) largest = size;
      }
      half[0] = Math.fround(largest / 127);
      const inverse = largest === 0 ? 0 : 127 / largest;
      bytes[at++] = halfBytes[0]!;
      bytes[at++] = halfBytes[1]!;
      // Truncating a positive number rounds several times faster than Math.round.
      for (let index = start; index < start + BLOCK; index++)
        bytes[at++] = ((values[index]! * inverse + 128.5) | 0) - 128;
    }
    return bytes;
  },
};

/** The smallest encoding that takes rows of `columns` values. */
export const compactEncoding = (columns: number): Encoding => (columns % BLOCK === 0 ? Q8_0 : F32);
