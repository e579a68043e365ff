import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { unzipSync } from "fflate";
import { runCommand } from "@/adapters/cli/commands.ts";
import { serveAutoplanStandIn } from "@/adapters/demo/autoplan.ts";
import { ADMINISTRATOR, PASSWORD as DEMO_PASSWORD, VEHICLES } from "@/adapters/demo/company.ts";
import { seedDemo } from "@/adapters/demo/seed.ts";
import { SimulatedVehicle } from "@/adapters/demo/vehicle.ts";
import { EXPORTED_CALLS } from "@/adapters/export/account/calls.ts";
import { openStore } from "@/adapters/kv/store.ts";
import { PNG } from "@/adapters/pictures/png.ts";
import { createDeps } from "@/adapters/server/deps.ts";
import { readSettings } from "@/adapters/server/settings.ts";
import { finishErasures } from "@/domain/erasure/mod.ts";
import { exportForOperator } from "@/domain/exports/mod.ts";
import { commitInOrder, enqueue, put, StoreFault } from "@/domain/kernel/mod.ts";
import { addPicture } from "@/domain/theft/mod.ts";
import { getUnit } from "@/domain/units/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { actorOf } from "../support/fleet.ts";
import { APRIL_MS, assertRefused, hourlyTrips, startCompany } from "../support/logbook.ts";
import { csvRows } from "../support/reports.ts";
import { eventually, PASSWORD, registration, TestServer } from "../support/server.ts";
import { everythingIn, familiesOf } from "../support/stored.ts";
import { drive, recordOf, track } from "../support/track.ts";

const PICTURE = new Uint8Array(PNG.sync.write(new PNG({ width: 2, height: 2 })));
const MAC = "282C02410077";

async function exported({ url }, { token }, path) {
  const response = await fetch(`${url}/api/v1/${path}`, { headers: { authorization: `Bearer ${token}` } });
  assert.equal(response.headers.get("content-type"), "application/zip");
  return unpacked(await response.bytes());
}

function unpacked(zip) {
  const files = unzipSync(zip);
  const text = (name) => new TextDecoder().decode(files[name]);
  return { files, text, json: (name) => JSON.parse(text(name)), all: Object.keys(files).map(text).join() };
}

Deno.test("an export holds what its asker may see, and no more", async () => {
  await using company = await startCompany();
  const { server, owner, ann, bob, addUnit } = company;
  const [imei, locked] = [await addUnit(), await addUnit({ private_car: true })];
  await server.send(imei, track(hourlyTrips(3)));
  await server.send(locked, track(hourlyTrips(1)).map((sample) => ({ ...sample, lon: 16.54321 })));
  const [first, second] = await owner.trips(imei);
  await owner.post("triplog/edit", {
    ids: [first.id],
    type: "business",
    purpose: '=Visit, "north"',
    driver_id: bob.id,
  });
  await ann.post("triplog/edit", {
    ids: [second.id],
    type: "private",
    note: "Secret note",
    driver_id: ann.id,
  });
  await owner.post("terminal/holders/add", { imei: locked, user_id: ann.id });
  await ann.post("triplog/edit", {
    ids: [(await ann.trips(locked))[0].id],
    type: "business",
    driver_id: ann.id,
  });
  await ann.post("terminal/lock", { imei: locked });
  const { value: picture } = await addPicture(server.deps, await actorOf(server.deps, owner), {
    imei,
    file: PICTURE,
  });

  const account = await exported(server, owner, "company/export");
  assert.deepEqual(
    account.json("trips.json").map(({ history: _history, ...trip }) => trip),
    await owner.trips(imei),
  );
  assert.deepEqual(
    csvRows(account.files["trips.csv"]).map(({ purpose, stop_lat }) => [purpose, stop_lat !== ""]),
    [['\'=Visit, "north"', true], ["", false], ["", true]],
  );
  const hours = csvRows(account.files[`positions/${imei}.csv`]).map(({ time }) => time.slice(11, 13));
  assert.deepEqual([...new Set(hours)], ["08", "10"]);
  assert.deepEqual(account.files[`pictures/${imei}/${picture.id}.png`], PICTURE);
  assert.doesNotMatch(account.all, /Secret note|16\.543/);
  assert.match(account.text("README.txt"), /1 unit is left out/);
  assert.deepEqual((await exported(server, owner, "company/export?year=2025")).json("trips.json"), []);

  const { id: accountId } = await owner.get("company/get");
  const { file } = await runCommand(server.deps, ["account", "export", accountId, "account.zip"]);
  const operators = unpacked(await new Response(file.content).bytes());
  assert.deepEqual(Object.keys(operators.files), Object.keys(account.files));
  for (const name of ["trips.csv", `positions/${imei}.csv`, "data/users.json"]) {
    assert.equal(operators.text(name), account.text(name));
  }
  assert.doesNotMatch(operators.all, /Secret note|16\.543/);
  assert.ok((await bob.get("triplog/access-log")).some((look) => look.viewer_name === "Milsten"));
  const loggedIn = await actorOf(server.deps, await server.staff("operator"));
  assert.equal((await exportForOperator(server.deps, loggedIn, { accountId })).reason, "forbidden");

  const own = await exported(server, ann, "triplog/export");
  assert.deepEqual(own.json("trips.json").map(({ note }) => note).sort(), ["Secret note", null]);
  assert.deepEqual([...new Set(csvRows(own.files[`routes/${imei}.csv`]).map(({ trip_id }) => trip_id))], [
    second.id,
  ]);
  assert.match(own.text(`routes/${locked}.csv`), /16\.543/);
  assert.equal((await ann.call("GET", "company/export")).status, 403);
  const page = await (await server.browse(ann.email))("/user/profile", {
    method: "POST",
    body: new URLSearchParams({ action: "export", year: "" }),
  });
  assert.deepEqual(Object.keys(unzipSync(await page.bytes())), Object.keys(own.files));
});

Deno.test("an administrator's erasure ends logins and links at once, and frees what the account held", async () => {
  await using company = await startCompany();
  const { server, server: { deps }, owner, ann, owner: { imei } } = company;
  const operator = await server.staff("operator");
  const { value: unit } = await getUnit(deps, await actorOf(deps, owner), { imei });
  await owner.post("ble-settings/add", { mac: MAC, name: "Cold box" });
  const spare = await server.addUnit(owner);
  await owner.post("terminal/replace", {
    imei: spare,
    new_imei: (await server.stock()).imei,
    keep_tracker: true,
  });
  assert.equal((await owner.get("terminal/spares")).length, 1);
  using tracker = await server.connect(imei);
  await tracker.send(track(hourlyTrips(1)));
  await server.drained();

  const sure = { confirmation: " test  ab", current_password: PASSWORD };
  await assertRefused(ann, "company/erase", sure, 403, /./);
  await assertRefused(
    await server.staff("support"),
    "staff/accounts/erase",
    { ...sure, account_id: unit.accountId },
    403,
    /./,
  );
  await assertRefused(owner, "company/erase", { ...sure, confirmation: "Test" }, 422, /account's name/);
  await assertRefused(
    owner,
    "company/erase",
    { ...sure, current_password: "Wrong-pass-1" },
    422,
    /password/i,
  );
  await owner.post("company/erase", sure);
  assert.equal((await ann.call("GET", "terminal/list")).status, 401);
  await eventually(async () => (await deps.store.get(["erasures", unit.accountId])).value === null);
  assert.deepEqual([deps.lines.of(unit), deps.folds.get(unit.unitId), deps.openChunks.get(unit.unitId)], [
    undefined,
    undefined,
    undefined,
  ]);

  // As the journal would, with records that it had acknowledged.
  await ingest(deps, [{ ...unit, receivedAtMs: APRIL_MS, records: track([drive(60)]).map(recordOf) }]);
  assert.deepEqual(
    familiesOf((await everythingIn(deps.store)).filter(({ text }) => text.includes(unit.accountId))),
    ["auditLog"],
  );
  assert.partialDeepStrictEqual(
    (await operator.get("staff/audit-log")).find(({ action }) => action === "AuditAccountErased"),
    { name: "Test Owner", role: "administrator", subject: `Test AB (${unit.accountId})` },
  );

  assert.equal(
    (await server.call("POST", "register-account", registration({ Imei: imei, userName: owner.email })))
      .status,
    200,
  );
  const next = await server.logIn(owner.email);
  await next.post("ble-settings/add", { mac: MAC, name: "Mine now" });
  await next.post("terminal/add", { imei: spare, name: "Mine too" });
  await server.send(imei, track(hourlyTrips(1)));
  assert.deepEqual(await next.trips(imei), [], "The old owner's records are not the new one's.");
});

Deno.test("the demo's account, which uses every feature", async (t) => {
  const vehicles = VEHICLES.map((facts) => new SimulatedVehicle(facts));
  await using autoplan = serveAutoplanStandIn();
  await using server = await TestServer.start({
    env: { AUTOPLAN_URL: `http://127.0.0.1:${autoplan.addr.port}` },
    nowMs: APRIL_MS,
    seed: (deps) => seedDemo(deps, vehicles, APRIL_MS - 600_000),
  });
  const administrator = await server.logIn(ADMINISTRATOR.email, DEMO_PASSWORD);
  const actor = await server.milsten.services.tokens.actorOf(administrator.token, "api");
  const { accountId } = actor;
  await addPicture(server.deps, actor, { imei: vehicles[0].imei, file: PICTURE });
  await administrator.post("terminal/theft/start", { imei: vehicles[0].imei });
  await administrator.post("terminal/theft/links/create", { imei: vehicles[0].imei, label: "Police" });
  await server.call("POST", "forgot-password", { email: administrator.email });
  await server.call("POST", "login", {
    username: administrator.email,
    password: "Wrong-pass-1",
    subsiteid: 0,
  });
  await (await server.staff("operator")).get("staff/accounts/get", { account_id: accountId });
  const other = await server.account();
  await other.post("alarm-receiver/add-edit", {
    name: "Friend",
    email: administrator.email,
    terminal_id: other.imei,
  });
  await server.send(other.imei, track(hourlyTrips(2)));
  const { accountId: otherId } = await actorOf(server.deps, other);

  await t.step("exports every file, with no secret", async () => {
    const { files, json, all } = await exported(server, administrator, "company/export");
    for (const name of Object.keys(EXPORTED_CALLS)) {
      const answers = json(`data/${name}.json`);
      assert.ok(
        answers.some((answer) => "data" in answer) || name === "alert-numbers",
        `${name}: ${JSON.stringify(answers[0])}`,
      );
    }
    assert.ok(json("trips.json").length > 500);
    assert.ok(Object.keys(files).some((name) => name.startsWith("payroll/")));
    const secrets = (await everythingIn(server.deps.store)).flatMap(({ key, value }) =>
      /^(phoneBySecret|alarmMailboxByCode|policeLinkByDigest|passwordLinkByDigest)$/.test(key[0])
        ? key[1]
        : value?.passwordHash ?? value?.claimCode ?? value?.sessionId ?? []
    );
    assert.ok(secrets.length > 10);
    assert.deepEqual(secrets.filter((secret) => all.includes(secret)), []);
  });

  await t.step(
    "is erased without a trace through repeated crashes, and leaves another as it was",
    async () => {
      await server.stop();
      try {
        using store = await openStore(server.dataDir);
        const depsWith = (store) =>
          createDeps(readSettings(server.env), { store, clock: server.deps.clock, log: server.deps.log });
        const failingAfter = (commits) =>
          depsWith({
            ...store,
            atomic() {
              if (commits-- <= 0) throw new Error("The process is killed.");
              return store.atomic();
            },
          });
        // A module that this code has never heard of.
        await commitInOrder(store, [{
          writes: [
            ...[accountId, otherId].flatMap((
              id,
            ) => [put(["wages", id, 1], 1), put(["wageByCode", `${id}!`.slice(8)], { accountId: id })]),
            enqueue({ name: "wageOutbox" }, [1], { to: administrator.email }, APRIL_MS),
          ],
        }]);
        const before = await everythingIn(store);
        const own = (family) =>
          before.filter(({ key }) => key[0] === family && key[1] === accountId).map(({ value }) => value);
        const marks = [
          ...own("accounts").flatMap(({ id, name, identityNumber }) => [id, name, identityNumber]),
          ...own("users").flatMap((
            { userId, email, firstName, lastName },
          ) => [userId, email, `${firstName} ${lastName}`, `"${lastName}"`]),
          ...[...own("units"), ...own("bluetoothUnits")].flatMap((
            { unitId, name, mac },
          ) => [unitId, `"${name}"`, mac ?? unitId]),
        ];
        // The demo's staff share a surname with its administrator.
        const isOthers = ({ key, text }) => text.includes(otherId) || key[1] === "staff";
        const traces = (entries) =>
          entries.filter((entry) => !isOthers(entry) && marks.some((mark) => entry.text.includes(mark)));
        assert.ok(familiesOf(traces(before)).length > 50);

        await assert.rejects(
          runCommand(failingAfter(3), ["account", "erase", accountId, "--confirmation", actor.accountName]),
          StoreFault,
        );
        let crashes = 0;
        const stop = new AbortController().signal;
        while (
          !await finishErasures(failingAfter(15), stop).then(
            () => true,
            (cause) => assert.ok(cause instanceof StoreFault && ++crashes < 100, cause),
          )
        );
        assert.ok(crashes > 3);

        const after = await everythingIn(store);
        assert.deepEqual(traces(after).map(({ key, value }) => `${key[0]} ${value?.action}`), [
          "auditLog AuditAccountErased",
        ]);
        const isUntouched = (entry) =>
          traces([entry]).length === 0 &&
          !/^(stock|formerInstallationsByImei|phoneBySecret|erasedAccountByDigest|auditLog)$/.test(
            entry.key[0],
          );
        assert.deepEqual(after.filter(isUntouched), before.filter(isUntouched));
        assert.ok(after.filter(isOthers).length > 15);
        assert.deepEqual(after.filter(({ key }) => key[0] === "phoneBySecret"), []);
        assert.equal(
          after.filter(({ key }) => key[0] === "stock").length,
          before.filter(({ key }) => key[0] === "stock").length,
        );
        assert.equal(existsSync(`${server.dataDir}/pictures/${accountId}`), false);
      } finally {
        await server.resume();
      }
      assert.equal((await other.trips(other.imei)).length, 2);
    },
  );
});
