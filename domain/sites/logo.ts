import { z } from "zod";
import { says, type Store } from "@/domain/kernel/mod.ts";

/** It is on every page, so it must be small. That also lets it live in the store. */
export const MAX_LOGO_KB = 12;

export interface Logo {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

const SIGNATURES: [string, RegExp][] = [
  ["image/png", /^\x89PNG/],
  ["image/jpeg", /^\xff\xd8\xff/],
  ["image/webp", /^RIFF.{4}WEBP/s],
  ["image/svg+xml", /^[^<]{0,8}(<[?!][^]*?)?<svg[\s>]/],
];

/** Base 64. The kind of picture is told by its content. */
export const logoInput = z.base64(says("InvalidLogo")).refine(
  (text) => readLogo(text) !== null,
  says("InvalidLogo"),
);

export function readLogo(base64: string): Logo | null {
  if (base64.length > MAX_LOGO_KB * 1024 * 4 / 3 || !z.base64().safeParse(base64).success) return null;
  const bytes = Uint8Array.fromBase64(base64);
  const start = String.fromCharCode(...bytes.subarray(0, 1000));
  const type = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  return type ? { type, bytes } : null;
}

export function logoKey(subsiteId: number): Deno.KvKey {
  return ["subsiteLogos", subsiteId];
}

export async function findLogo(store: Store, subsiteId: number): Promise<Logo | null> {
  return (await store.get<Logo>(logoKey(subsiteId))).value;
}
