const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const hexOf = (number: number, shift: number) => HEX[Math.floor(number / 2 ** shift) % 256];

/** A UUID of version 7. It starts with the time, so an index of such ids grows at one end and not on every page. */
export function newRunId(): string {
  const now = Date.now();
  const time = `${hexOf(now, 40)}${hexOf(now, 32)}${hexOf(now, 24)}${hexOf(now, 16)}-${hexOf(now, 8)}${hexOf(now, 0)}`;
  return `${time}-7${crypto.randomUUID().slice(15)}`;
}

/** Makes UUIDs that differ in two digits, as a wholly new one is slow to make and keep. */
export class SiblingIds {
  #stem = "";
  #count = 0;

  next(): string {
    const count = this.#count++ % 256;
    if (count === 0) this.#stem = crypto.randomUUID().slice(2);
    return HEX[count] + this.#stem;
  }
}
