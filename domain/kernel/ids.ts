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

/** For links and cookies. Only its digest is stored, so a copy of the store lets nobody in. */
export function newSecret(): string {
  return randomCode(32);
}

export async function digestOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new Uint8Array(digest, 0, 16).toHex();
}
