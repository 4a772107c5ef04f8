import { SCAN_WASM } from "./scan.generated.ts";

/** The part of the WebAssembly API that is used here. TypeScript has it only among the DOM's types. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer; grow(pages: number): number };
  Instance: new (module: object, imports: object) => { exports: { scan: Kernel["scan"] } };
};

const PAGE = 65_536;
let compiled: object | undefined;

/** The SIMD routine of kernel/scan.wat, with a memory of its own. */
export class Kernel {
  /** It reads 4 × `count` rows. The other arguments are in bytes. */
  readonly scan: (query: number, rows: number, count: number, width: number, out: number) => void;
  readonly #memory = new WebAssembly.Memory({ initial: 1 });

  constructor() {
    compiled ??= new WebAssembly.Module(Uint8Array.fromBase64(SCAN_WASM));
    this.scan = new WebAssembly.Instance(compiled, { table: { memory: this.#memory } }).exports.scan;
  }

  /** The memory, grown to at least `bytes`. Growing copies nothing, and detaches earlier views. */
  reserve(bytes: number): ArrayBuffer {
    const missing = bytes - this.#memory.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / PAGE));
    return this.#memory.buffer;
  }
}
