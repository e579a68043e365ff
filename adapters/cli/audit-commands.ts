import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ownFingerprint } from "@/adapters/audit/signing.ts";
import { verifyPack } from "@/adapters/audit/verify.ts";
import { type Command, type CommandResult, failure, type LocalCommand, misused, success } from "./command.ts";
import { typedPath } from "./invocation.ts";

const NOT_VERIFIED_EXIT_CODE = 1;

export const SHOW_KEY: Command = {
  name: "audit key",
  arguments: "",
  summary: "Shows the fingerprint of the key that signs this installation's audit packs.",
  run: async ({ store }) => success([await ownFingerprint(store)]),
};

export const VERIFY: LocalCommand = {
  name: "verify",
  arguments: "FILE [--key FINGERPRINT]",
  summary:
    "Checks an audit pack offline, and names any changed file. Without --key it expects DATA_DIR's own key.",
  run: (args, { settings, ask }) =>
    verifyCommand(args, async () => {
      if (!existsSync(join(settings.dataDir, "store.db"))) return null;
      return (await ask(SHOW_KEY.name.split(" "))).output[0] ?? null;
    }),
};

/** It needs no data folder. `localKey` gives that folder's fingerprint if there is one. */
export async function verifyCommand(
  args: string[],
  localKey: () => Promise<string | null>,
): Promise<CommandResult> {
  const { values, positionals: [path, ...extra] } = parseArgs({
    args,
    options: { key: { type: "string" } },
    allowPositionals: true,
    strict: false,
  });
  const { key, ...unknown } = values;
  if (!path || extra.length + Object.keys(unknown).length > 0) return misused(VERIFY);
  const given = key === undefined ? null : String(key).toLowerCase().replaceAll(/[\s:]/g, "");
  if (given !== null && !/^[\da-f]{64}$/.test(given)) {
    return failure(["--key takes a fingerprint of 64 hex digits."]);
  }
  const zip = await Deno.readFile(typedPath(path)).catch((cause: Error) => cause);
  if (zip instanceof Error) return failure([`Cannot read ${path}: ${zip.message}`]);

  const { faults, signed } = verifyPack(zip);
  const expected = signed && (given ?? await localKey());
  if (signed && expected && signed.fingerprint !== expected) {
    faults.push(
      `It is signed with the key ${signed.fingerprint}, and not with ${
        given ? "the one given" : "this installation's"
      }.`,
    );
  }
  if (!signed || faults.length > 0) {
    return { exitCode: NOT_VERIFIED_EXIT_CODE, output: [], errors: [`${path} is NOT verified.`, ...faults] };
  }
  const { account, vehicle, year, made_at, made_by, files, fingerprint } = signed;
  return success([
    `${path} is unchanged: all ${Object.keys(files).length} files are as they were signed.`,
    `${account}, ${vehicle.registration_number ?? vehicle.name}, ${year}. Made ${made_at} by ${made_by}.`,
    expected
      ? `Signed with ${given ? "the key given" : "this installation's key"}, ${fingerprint}.`
      : `The signer is NOT checked, and anyone can sign a pack. Ask the operator whether their key is ${fingerprint}, or give theirs with --key.`,
  ]);
}
