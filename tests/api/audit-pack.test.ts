import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { generateKeyPairSync, sign } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import { fingerprintOf, ownFingerprint, publicPemOf } from "@/adapters/audit/signing.ts";
import { verifyCommand } from "@/adapters/cli/audit-commands.ts";
import { at, hourlyTrips, idsOf, MONTH, startCompany } from "../support/logbook.ts";
import { runTask } from "../support/process.ts";
import { csvRows, download, pdfLines } from "../support/reports.ts";
import { addTrip } from "../support/tax.ts";
import { drive, driveInSilence, minutes, park, track } from "../support/track.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (bytes) => new TextDecoder().decode(bytes);

Deno.test("an audit pack", async (t) => {
  await using company = await startCompany();
  const { server, owner, ann, addUnit } = company;
  const imei = await addUnit({ registration_number: "ABC123", odometer_m: 1_000_000 });
  await server.send(
    imei,
    track([...hourlyTrips(2), drive(100), driveInSilence(minutes(20)), drive(100), park(10)]),
  );
  const ids = await idsOf(owner, imei);
  await owner.post("triplog/edit", { ids, driver_id: ann.id, type: "business", purpose: "Visit" });
  await ann.post("triplog/edit", {
    ids: [ids[1]],
    type: "private",
    note: "Secret errand",
    stop_address: "Secret street",
  });
  await owner.post("terminal/odometer", { imei, at: at(30), value_m: 1_003_090 });
  await owner.post("terminal/odometer", { imei, at: at(30), value_m: 1_003_060 });
  await owner.post("attest/approve", { month: MONTH, user_id: ann.id, note: "She is away" });
  const packOf = (user) => download(server, user, "audit-pack", { imei, year: 2026, lang: "en" });
  const pack = await packOf(owner);
  const files = unzipSync(pack);
  const fingerprint = await ownFingerprint(server.deps.store);
  const path = `${server.dataDir}/pack.zip`;
  async function verify(bytes, args = [], localKey = fingerprint) {
    await Deno.writeFile(path, bytes);
    const { exitCode, output, errors } = await verifyCommand(
      [path, ...args],
      () => Promise.resolve(localKey),
    );
    return `${exitCode} ${[...output, ...errors].join("\n")}`;
  }

  await t.step("has the logbook, readings, changes, attestations and outages", () => {
    const rows = (name, ...headings) =>
      csvRows(files[`${name}.csv`]).map((row) => headings.map((one) => row[one]).join(" | "));
    assert.deepEqual(rows("logbook", "Trip id"), ids);
    assert.deepEqual(rows("odometer", "Odometer (km)", "Who", "Remarks"), [
      "1003 | Test Owner | No longer counts",
      "1003 | Test Owner | ",
    ]);
    assert.ok(
      rows("changes", "Trip id", "Who", "What").includes(
        `${ids[0]} | Test Owner | Business · Purpose: Visit · Driver: Ann Driver`,
      ),
    );
    assert.deepEqual(rows("attestations", "Month", "Driver", "Attested trips", "Note"), [
      "2026-03 | Ann Driver | 4 | She is away",
    ]);
    assert.deepEqual(rows("outages", "From", "To", "What"), [
      "2026-03-10 11:01 | 2026-03-10 11:21 | Fell silent while driving",
      "2026-03-10 11:01 | 2026-03-10 11:21 | Moved with no trip",
      "2026-03-10 11:23 | 2026-04-02 12:00 | No records",
    ]);
    assert.partialDeepStrictEqual(pdfLines(files["logbook.pdf"]), [
      "Trip log",
      "ABC123",
      "Attestations",
      "Tracker outages",
    ]);
  });

  await t.step("has a private route only when its driver makes it", async () => {
    const routed = (some) => [...new Set(csvRows(some["routes.csv"]).map(({ trip_id }) => trip_id))];
    const words = (some) =>
      Object.entries(some).map(([name, bytes]) => name.endsWith(".pdf") ? pdfLines(bytes) : textOf(bytes))
        .join();
    assert.deepEqual(routed(files), ids.toSpliced(1, 1));
    assert.doesNotMatch(words(files), /Secret/);
    assert.match(textOf(files["README.txt"]), /One trip has no addresses/);
    const hers = unzipSync(await packOf(ann));
    assert.deepEqual(routed(hers), ids);
    assert.match(textOf(hers["changes.csv"]), /Secret errand/);
  });

  await t.step(
    "is verified by the command, with the server's key or with no data folder at all",
    async () => {
      await Deno.writeFile(path, pack);
      const own = await runTask(["admin", "verify", path], { DATA_DIR: server.dataDir });
      assert.equal(own.code, 0, own.stderr);
      assert.match(
        own.stdout,
        new RegExp(`unchanged[^]*ABC123, 2026[^]*this installation's key, ${fingerprint}`),
      );
      const elsewhere = `${server.dataDir}/none`;
      assert.match(
        (await runTask(["admin", "verify", path], { DATA_DIR: elsewhere })).stdout,
        /signer is NOT checked/,
      );
      await assert.rejects(Deno.stat(elsewhere));
      assert.match(await verify(pack, ["--key", fingerprint.toUpperCase()], null), /^0 [^]*the key given/);
    },
  );

  await t.step("names each file that was changed, removed or added", async () => {
    for (const name of Object.keys(files)) {
      const changed = files[name].with(20, files[name][20] ^ 1);
      assert.match(
        await verify(zipSync({ ...files, [name]: changed })),
        new RegExp(`^1 [^]*${name}.* has been changed`),
        name,
      );
    }
    const { "outages.csv": _outages, ...fewer } = files;
    assert.match(
      await verify(zipSync({ ...fewer, "more.csv": bytesOf("x") })),
      /^1 .*\noutages.csv is missing.\nmore.csv has been added.$/,
    );
    // A file's size is at byte 24 of its entry in the directory, where its name is at 46.
    const swollen = Buffer.from(zipSync({ ...files, "large.csv": bytesOf("x") }, { level: 0 }));
    swollen.writeUInt32LE(1e9 + 1, swollen.lastIndexOf("large.csv") - 46 + 24);
    assert.match(await verify(swollen), /^1 [^]*large\.csv is over 1000 MB/);
    assert.match(await verify(pack.subarray(0, 2000)), /^1 [^]*not a ZIP file, or it is cut off/);
    assert.match(await verify(zipSync({ "a.txt": bytesOf("x") })), /^1 [^]*manifest.json is missing/);
    assert.match(await verify(pack, ["--key", "abc"]), /^2 .*64 hex digits/);
  });

  await t.step("is refused when someone else has signed it again", async () => {
    const { privateKey } = generateKeyPairSync("ed25519");
    const manifest = bytesOf(
      JSON.stringify({ ...JSON.parse(textOf(files["manifest.json"])), public_key: publicPemOf(privateKey) }),
    );
    const forged = zipSync({
      ...files,
      "manifest.json": manifest,
      "manifest.sig": new Uint8Array(sign(null, manifest, privateKey)),
    });
    assert.match(
      await verify(forged),
      new RegExp(`^1 [^]*signed with the key ${fingerprintOf(publicPemOf(privateKey))}`),
    );
  });

  await t.step("tells no time of day of someone else's private trip", async () => {
    const imei = await addUnit();
    await server.send(imei, track([drive(100), driveInSilence(minutes(20)), drive(100), park(10)]));
    await ann.post("triplog/edit", { ids: await idsOf(ann, imei), driver_id: ann.id, type: "private" });
    await addTrip(ann, imei, "2026-03-02", 5000, "private");
    await ann.post("triplog/delete", { id: (await ann.trips(imei, "2026-03-02"))[0].id });
    const timesFor = async (user) => {
      const some = unzipSync(await download(server, user, "audit-pack", { imei, year: 2026, lang: "en" }));
      const texts = ["outages.csv", "changes.csv", "logbook.csv"].map((name) => textOf(some[name]));
      return [...texts, pdfLines(some["logbook.pdf"]).join()].map((text) =>
        /\b(09:[02]\d|01:00)\b/.test(text)
      );
    };
    assert.deepEqual([await timesFor(owner), await timesFor(ann)], [
      Array(4).fill(false),
      Array(4).fill(true),
    ]);
  });

  await t.step("needs a year with trips or readings", async () => {
    const messageFor = async (year) =>
      (await owner.call("GET", "triplog/reports/audit-pack", { imei, year, lang: "en" })).message;
    assert.deepEqual([await messageFor(2025), await messageFor(2027)], [
      "No data for the date range.",
      "That year has not begun.",
    ]);
  });
});
