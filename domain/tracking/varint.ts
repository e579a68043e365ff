// Whole numbers in seven-bit groups, low group first. Above 31 bits arithmetic stands in for bit
// operations, which would cut a millisecond time to 32 bits.

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class VarintWriter {
  #buffer = new Uint8Array(128);
  length = 0;

  unsigned(value: number): void {
    if (!Number.isSafeInteger(value) || value < 0) {
      throw new RangeError("A stored number must be whole and finite.");
    }
    this.#reserve(8);
    let rest = value;
    for (; rest >= 2 ** 31; rest = Math.floor(rest / 128)) this.#buffer[this.length++] = rest % 128 + 128;
    for (; rest >= 128; rest >>>= 7) this.#buffer[this.length++] = rest & 127 | 128;
    this.#buffer[this.length++] = rest;
  }

  signed(value: number): void {
    if (!Number.isInteger(value)) throw new RangeError("A stored number must be whole and finite.");
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  text(value: string): void {
    const bytes = encoder.encode(value);
    this.unsigned(bytes.length);
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** A copy, since KV would serialise a view together with its whole buffer. */
  bytes(): Uint8Array {
    return this.#buffer.slice(0, this.length);
  }

  #reserve(count: number): void {
    if (this.length + count <= this.#buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}

export class VarintReader {
  #offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.#offset >= this.bytes.length;
  }

  unsigned(): number {
    let value = 0;
    for (let scale = 1;; scale *= 128) {
      const byte = this.bytes[this.#offset++];
      if (byte === undefined) throw new RangeError("A stored chunk ends in the middle of a number.");
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  signed(): number {
    const value = this.unsigned();
    if (value < 2 ** 31) return value >>> 1 ^ -(value & 1);
    return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
  }

  text(): string {
    const length = this.unsigned();
    return decoder.decode(this.bytes.subarray(this.#offset, this.#offset += length));
  }
}
