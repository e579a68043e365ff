/** CRC-16/ARC, which Teltonika uses. */
export const crc16Arc = reflectedCrc16({ polynomial: 0xa001, start: 0, finalXor: 0 });

/** CRC-16/X-25, which GT06 calls CRC-ITU. */
export const crc16X25 = reflectedCrc16({ polynomial: 0x8408, start: 0xffff, finalXor: 0xffff });

function reflectedCrc16(
  { polynomial, start, finalXor }: { polynomial: number; start: number; finalXor: number },
): (bytes: Uint8Array) => number {
  const table = Uint16Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ polynomial : crc >>> 1;
    return crc;
  });
  return (bytes) => {
    let crc = start;
    for (let at = 0; at < bytes.length; at++) {
      crc = (crc >>> 8) ^ (table[(crc ^ (bytes[at] as number)) & 0xff] as number);
    }
    return crc ^ finalXor;
  };
}
