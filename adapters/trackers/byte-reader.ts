import { BadFrame } from "./protocol.ts";

/** Reads big-endian fields in order, and throws `BadFrame` rather than read past the end. */
export class ByteReader {
  offset = 0;

  constructor(private readonly source: Uint8Array) {}

  get remaining(): number {
    return this.source.length - this.offset;
  }

  /** Exact up to 2^53. */
  unsigned(width: number): number {
    let value = 0;
    for (let index = this.#advance(width); index < this.offset; index++) {
      value = value * 256 + (this.source[index] ?? 0);
    }
    return value;
  }

  signed(width: number): number {
    return asSigned(this.unsigned(width), width);
  }

  bytes(length: number): Uint8Array {
    return this.source.subarray(this.#advance(length), this.offset);
  }

  #advance(length: number): number {
    if (length < 0 || length > this.remaining) throw new BadFrame("The frame ends before its content does.");
    this.offset += length;
    return this.offset - length;
  }
}

export function asSigned(unsigned: number, width: number): number {
  const range = 256 ** width;
  return unsigned >= range / 2 ? unsigned - range : unsigned;
}

/** The other way. Negative values come out in two's complement. */
export function bigEndian(value: number, width: number): number[] {
  const bytes = new Array<number>(width);
  for (let at = width - 1, rest = Math.round(value); at >= 0; at--, rest = Math.floor(rest / 256)) {
    bytes[at] = rest & 0xff;
  }
  return bytes;
}
