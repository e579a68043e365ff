// Checks an audit pack from its bytes alone.
import { createHash, createPublicKey, verify } from "node:crypto";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { z } from "zod";
import { fingerprintOf, MANIFEST, SIGNATURE } from "./signing.ts";

/** Unpacked. A year of a fix each second is a third of this. */
const MAX_FILE_MB = 1000;

const manifestShape = z.object({
  account: z.string(),
  vehicle: z.object({ name: z.string(), registration_number: z.string().nullable() }),
  year: z.int(),
  made_at: z.string(),
  made_by: z.string(),
  public_key: z.string(),
  files: z.record(z.string(), z.string()),
});

export interface Verdict {
  /** Empty when the pack is as it was signed. */
  faults: string[];
  /** Null unless the signature holds. Whether the key is one to trust is for the caller to say. */
  signed: (z.output<typeof manifestShape> & { fingerprint: string }) | null;
}

export function verifyPack(zip: Uint8Array): Verdict {
  const failed = (fault: string): Verdict => ({ faults: [fault], signed: null });
  const entries = entriesIn(zip);
  if (!entries) return failed("It is not a ZIP file, or it is cut off.");
  const tooLarge = entries.find(({ originalSize }) => originalSize > MAX_FILE_MB * 1e6);
  if (tooLarge) {
    return failed(
      `${printable(tooLarge.name)} is over ${MAX_FILE_MB} MB unpacked, which is more than can be checked.`,
    );
  }
  const names = entries.map(({ name }) => name);
  const [signedBytes, signature] = [MANIFEST, SIGNATURE].map((name) => unpacked(zip, name));
  if (!signedBytes || !signature) {
    return failed(
      `${signedBytes ? SIGNATURE : MANIFEST} is missing or damaged, so this is no whole audit pack.`,
    );
  }
  const signed = signedManifest(signedBytes, signature);
  if (!signed) return failed(`${MANIFEST} or ${SIGNATURE} has been changed: the signature does not hold.`);

  const faults: string[] = [];
  for (const [name, hash] of Object.entries(signed.files)) {
    const bytes = unpacked(zip, name);
    if (!names.includes(name)) faults.push(`${name} is missing.`);
    else if (!bytes || createHash("sha256").update(bytes).digest("hex") !== hash) {
      faults.push(`${name} has been changed.`);
    }
  }
  for (const [index, name] of names.entries()) {
    // Programs differ in which of two files of one name they open.
    if (names.indexOf(name) < index) faults.push(`${name} is in it twice.`);
    else if (![MANIFEST, SIGNATURE].includes(name) && !Object.hasOwn(signed.files, name)) {
      faults.push(`${printable(name)} has been added.`);
    }
  }
  return { faults, signed };
}

function signedManifest(bytes: Uint8Array, signature: Uint8Array): Verdict["signed"] {
  try {
    const manifest = manifestShape.parse(JSON.parse(new TextDecoder().decode(bytes)));
    const key = createPublicKey(manifest.public_key);
    return key.asymmetricKeyType === "ed25519" && verify(null, bytes, key, signature)
      ? { ...manifest, fingerprint: fingerprintOf(manifest.public_key) }
      : null;
  } catch {
    return null;
  }
}

function printable(name: string): string {
  return JSON.stringify(name).slice(1, -1);
}

function entriesIn(zip: Uint8Array): UnzipFileInfo[] | null {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, { filter: (entry) => entries.push(entry) < 0 });
    return entries;
  } catch {
    return null;
  }
}

function unpacked(zip: Uint8Array, wanted: string): Uint8Array | undefined {
  try {
    return unzipSync(zip, { filter: ({ name }) => name === wanted })[wanted];
  } catch {
    return undefined;
  }
}
