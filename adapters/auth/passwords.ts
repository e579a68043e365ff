import { Buffer } from "node:buffer";
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";
import type { PasswordHasher } from "@/domain/accounts/mod.ts";
import { Overloaded } from "@/domain/kernel/mod.ts";

/** One of OWASP's equal settings for scrypt, chosen for its 32 MB. Each hash records its own, so it can change. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;
const SALT_BYTES = 16;

/** More at once would only take memory, and cores from the trackers. */
const MAX_AT_ONCE = 2;

/** Whoever came after these would wait longer than anyone does for a login. */
const MAX_WAITING = 200;

export function scryptHasher(ownCost = COST): PasswordHasher {
  const inTurn = pLimit(MAX_AT_ONCE);

  function derive(password: string, salt: Uint8Array, cost: typeof COST): Promise<Buffer> {
    if (inTurn.activeCount + inTurn.pendingCount >= MAX_AT_ONCE + MAX_WAITING) throw new Overloaded();
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    return inTurn(() =>
      new Promise<Buffer>((resolve, reject) => {
        // The same letter can be typed as one code point or as two.
        scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key));
      })
    );
  }

  return {
    async hash(password) {
      const salt = randomBytes(SALT_BYTES);
      const key = await derive(password, salt, ownCost);
      return ["scrypt", ownCost.N, ownCost.r, ownCost.p, salt.toString("base64"), key.toString("base64")]
        .join("$");
    },
    async verify(password, hash) {
      const [, N, r, p, salt = "", expected = ""] = hash?.split("$") ?? [];
      const cost = hash ? { N: Number(N), r: Number(r), p: Number(p) } : ownCost;
      const key = await derive(password, Buffer.from(salt, "base64"), cost);
      return hash !== null && timingSafeEqual(key, Buffer.from(expected, "base64"));
    },
  };
}
