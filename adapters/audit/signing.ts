// The installation's Ed25519 key, and the manifest that it signs.
import {
  createHash,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
} from "node:crypto";
import type { Store } from "@/domain/kernel/mod.ts";

export const MANIFEST = "manifest.json";
export const SIGNATURE = "manifest.sig";

export interface Manifest {
  format: 1;
  account: string;
  vehicle: { name: string; registration_number: string | null; imei: string };
  year: number;
  made_at: string;
  made_by: string;
  /** PEM. */
  public_key: string;
  /** The SHA-256 of every other file, in hex, by its name. */
  files: Record<string, string>;
}

const STORED_KEY = ["keys", "auditSigning"];

/** It is made on first use, and lives in the store so that a backup has it. */
export async function signingKey(store: Store): Promise<KeyObject> {
  const entry = await store.get<string>(STORED_KEY);
  if (entry.value) return createPrivateKey(entry.value);
  const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  // Of two that make one at once, the first counts for both.
  await store.atomic().check(entry).set(STORED_KEY, String(pem)).commit();
  return signingKey(store);
}

export function publicPemOf(key: KeyObject): string {
  return String(createPublicKey(key).export({ type: "spki", format: "pem" }));
}

/** The SHA-256 of a public key in DER, as 64 hex digits. */
export function fingerprintOf(publicPem: string): string {
  return createHash("sha256").update(createPublicKey(publicPem).export({ type: "spki", format: "der" }))
    .digest("hex");
}

export async function ownFingerprint(store: Store): Promise<string> {
  return fingerprintOf(publicPemOf(await signingKey(store)));
}
