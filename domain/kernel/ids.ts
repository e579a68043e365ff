/** Crockford's base 32, which has no letters that read as digits. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** Random text with five bits to a character. */
export function randomCode(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ALPHABET[byte % 32]).join("");
}

export function newId(): string {
  return randomCode(16);
}

/** What a unit's history is stored under. */
export interface UnitRef {
  accountId: string;
  unitId: string;
}
