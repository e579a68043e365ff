import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { DAY_MS, HOUR_MS, StoreFault } from "@/domain/kernel/mod.ts";
import { streetAddress } from "@/domain/places/mod.ts";
import { deleteExpired } from "@/domain/retention/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { getUnit } from "@/domain/units/mod.ts";
import { settled } from "../support/alarms.ts";
import { actorOf } from "../support/fleet.ts";
import { assertRefused, hourlyTrips, MONTH, startCompany, summaryOf } from "../support/logbook.ts";
import { addTrip } from "../support/payroll.ts";
import { download } from "../support/reports.ts";
import { PASSWORD } from "../support/server.ts";
import { everythingIn, familiesOf } from "../support/stored.ts";
import { passing, pointOfStation, upload } from "../support/tolls.ts";
import { DAY, drive, HOME, park, recordOf, START_MS, track } from "../support/track.ts";

const NOW_MS = Date.parse("2026-05-05T10:00:00Z");
const SAVE = "company/retention/save";
const GO_ON = new AbortController().signal;

async function keepFor({ server, owner }, periods) {
  await owner.post(SAVE, { ...periods, current_password: PASSWORD });
  await deleteExpired(server.deps, GO_ON);
}

const positionsOf = (user, imei, from = DAY, to = from) =>
  user.get("realtimetracking/positions", { imei, from, to, limit: -1 });

Deno.test("periods are unset at first, are shown before they are saved, and shortening takes the password", async () => {
  await using company = await startCompany({ nowMs: NOW_MS });
  const { server, owner, ann } = company;
  await server.send(owner.imei, track(hourlyTrips(1)));
  await deleteExpired(server.deps, GO_ON);
  assert.partialDeepStrictEqual(await owner.get("company/retention"), {
    position_months: null,
    trip_months: null,
    legal_months: 84,
  });
  assert.partialDeepStrictEqual(
    await owner.get("company/retention/preview", { position_months: 1, trip_months: 2 }),
    {
      ...{ positions_before: "2026-04-05T02:00:00+02:00", trips_before: "2026-03-01T00:00:00+01:00" },
      ...{ positions: { units: 1 }, trips: null, deletes_more: true },
    },
  );
  assert.partialDeepStrictEqual(await owner.get("company/retention/preview", { trip_months: 84 }), {
    positions_before: "2019-01-01T00:00:00+01:00",
    trips_before: "2019-01-01T00:00:00+01:00",
  });
  await assertRefused(ann, SAVE, { trip_months: 1, current_password: PASSWORD }, 403, /./);
  await assertRefused(owner, SAVE, { trip_months: 1 }, 422, /password/i);
  await assertRefused(owner, SAVE, { trip_months: 1, current_password: "Wrong-pass-1" }, 422, /password/i);
  await assertRefused(owner, SAVE, { trip_months: 0, current_password: PASSWORD }, 422, /1/);
  await assertRefused(owner, SAVE, { position_months: 3, trip_months: 2 }, 422, /longer than trips/);

  const open = await server.browse(owner.email);
  const post = (path, fields) => open(path, { method: "POST", body: new URLSearchParams(fields) });
  const periods = { positionMonths: "", tripMonths: "12" };
  const review = await post("/administration/account-settings/data", { action: "review", ...periods });
  const dialog = review.headers.get("location");
  assert.match(
    await (await open(`${dialog}&lang=en`)).text(),
    /Trips from before .*2025 are deleted.*shorter than the law.*seven years/s,
  );
  assert.equal((await owner.get("company/retention")).trip_months, null);
  assert.equal(
    (await post(dialog, { action: "retention", ...periods, currentPassword: PASSWORD })).status,
    303,
  );
  assert.equal((await owner.get("company/retention")).trip_months, 12);
  await owner.post(SAVE, { trip_months: null });
  await deleteExpired(server.deps, GO_ON);
  assert.ok((await positionsOf(owner, owner.imei)).length > 30);
});

Deno.test("without its positions a trip keeps its figures and tolls, and says that its route is gone", async () => {
  await using company = await startCompany({ nowMs: NOW_MS });
  const { server, owner, owner: { imei } } = company;
  const bridge = pointOfStation("se-liljeholmsbron");
  await server.send(
    imei,
    passing(bridge, `${DAY}T07:30+01:00`, `${DAY}T16:30+01:00`, "2026-04-21T07:30+02:00"),
  );
  await owner.post("attest/approve", { month: MONTH, user_id: "none", note: "Test" });
  const days = { imei, from: DAY, to: "2026-04-30" };
  const read = async () => ({
    trips: (await owner.get("triplog/list", days)).map(({ route_deleted: _deleted, ...trip }) => trip),
    tolls: await owner.get("triplog/passages/list", days),
    summary: await summaryOf(owner, imei, DAY, days.to),
    month: (await owner.get("attest/month", { month: MONTH, user_id: "none" })).status,
  });
  const before = await read();
  assert.deepEqual([before.tolls.passages.length, before.month], [3, "attested"]);

  await keepFor(company, { position_months: 1 });
  // New stations make every crossing be looked for again.
  await upload(
    server,
    await server.staff("operator"),
    "staff/tolls/import-stations",
    "nvdb_id,name,project,lat,lon,direction,small_nok,hour_rule_group\n7,Bom,Test AS,59.9,10.7,with,20,1",
  );
  await server.send(imei, track(hourlyTrips(1), { startMs: START_MS - DAY_MS }));
  const file = `time,lat,lon\n${DAY}T03:00:00Z,59,18\n${DAY}T03:01:00Z,59.01,18`;
  const imported = await fetch(`${server.url}/api/v1/triplog/import?imei=${imei}`, {
    method: "POST",
    body: file,
    headers: { authorization: `Bearer ${owner.token}` },
  });
  assert.match((await imported.json()).message, /has deleted/);
  await server.restart();
  assert.deepEqual(await read(), before);

  assert.deepEqual(await positionsOf(owner, imei, "2026-03-01", "2026-04-05"), []);
  const [old, , recent] = await owner.get("triplog/list", days);
  assert.deepEqual([old.route_deleted, recent.route_deleted], [true, false]);
  assert.deepEqual(await owner.get("triplog/route", { id: old.id }), []);
  assert.ok((await owner.get("triplog/route", { id: recent.id })).length > 3);
  assert.match((await owner.call("GET", "triplog/gpx", { id: old.id })).message, /has been deleted/);
  const open = await server.browse(owner.email);
  assert.match(
    await (await open(`/user/create-triplog/trip?trip=${old.id}&lang=en`)).text(),
    /Route deleted/,
  );
  const pack = unzipSync(await download(server, owner, "audit-pack", { imei, year: 2026, lang: "en" }));
  assert.match(
    new TextDecoder().decode(pack["README.txt"]),
    /Positions before 2026-04-05 02:00 have been deleted/,
  );
  assert.doesNotMatch(
    new TextDecoder().decode(pack["outages.csv"]),
    /^2026-03-10 \S+,2026-04-21.*(No records|Silent)/m,
  );
});

Deno.test("deleted trips take all that tells where someone was, and reveal nothing", async () => {
  await using company = await startCompany({ nowMs: START_MS - HOUR_MS });
  const { server, addUnit } = company;
  const [imei, parked] = [await addUnit(), await addUnit()];
  await company.owner.post("geofence/create", { name: "Yard", ...HOME, radius_m: 300, imeis: [imei] });
  await company.owner.post("car-schedule/save", {
    ...{ imei, driver_id: company.owner.id, purpose: "Secret errand" },
    ...{ start_date: "2026-03-11 08:00", end_date: "2026-03-11 10:00" },
  });
  server.nowMs = START_MS + 5 * HOUR_MS;
  await server.send(imei, [
    ...track(hourlyTrips(2)),
    ...track([drive(5)], { startMs: Date.parse("2005-01-01") }),
  ]);
  const lastDrive = track([drive(60), park(10)]).map((sample) => ({ ...sample, lon: 17 }));
  await server.send(parked, lastDrive);
  await settled(server);
  server.nowMs = NOW_MS;
  const [owner, ann] = await Promise.all(
    [company.owner, company.ann].map(({ email }) => server.logIn(email)),
  );
  await server.send(parked, [{ ...lastDrive.at(-1), atMs: NOW_MS - HOUR_MS }]);
  await ann.post("triplog/edit", {
    ids: [(await ann.trips(parked))[0].id],
    type: "private",
    driver_id: ann.id,
  });
  await owner.post("triplog/edit", {
    ids: [(await owner.trips(imei))[0].id],
    note: "Secret note",
    stop_address: "Secret street",
  });
  const byHand = {
    imei,
    start_at: `${DAY}T06:00`,
    stop_at: `${DAY}T07:00`,
    distance_m: 5000,
    type: "business",
    start_address: "Secret start",
    stop_address: "Secret stop",
  };
  await owner.post("triplog/add", byHand);
  await owner.post("attest/approve", { month: MONTH, user_id: "none", note: "Secret reason" });
  const { accountId } = await actorOf(server.deps, owner);
  await streetAddress(
    {
      ...server.deps,
      geocoder: { reverse: () => Promise.resolve({ text: "Secret cell", precision: "street" }) },
    },
    accountId,
    HOME,
  );
  await owner.get("triplog/passages/list", { imei, from: DAY, to: DAY });
  const { odometer_m } = await owner.get("terminal/odometer/list", { imei });
  const telling = async () =>
    familiesOf(
      (await everythingIn(server.deps.store)).filter(({ key, text }) =>
        !["geofences", "mailOutbox"].includes(key[0]) && /Secret|"lon":18\.0/.test(text)
      ),
    ).sort();
  assert.deepEqual(await telling(), [
    "addressByCell",
    "alarms",
    "alarmsOfUnit",
    "attestedTrips",
    "bookings",
    "manualTrips",
    "months",
    "setAside",
    "tripCheckpoints",
    "tripDecisions",
    "trips",
  ]);

  await keepFor({ server, owner }, { trip_months: 1 });
  assert.deepEqual(await telling(), []);
  assert.deepEqual([await owner.trips(imei), await owner.trips(parked)], [[], []]);
  assert.partialDeepStrictEqual(await owner.get("terminal/odometer/list", { imei }), { odometer_m });
  await assertRefused(owner, "triplog/add", byHand, 422, /has been deleted/);
  await assertRefused(
    owner,
    "terminal/odometer",
    { imei, at: `${DAY}T05:00`, value_m: 0 },
    422,
    /has been deleted/,
  );

  // The car still stands where Ann's private trip ended.
  const liveFor = async (user) =>
    (await user.get("realtimetracking/list")).find((unit) => unit.imei === parked);
  assert.deepEqual(await positionsOf(owner, parked, "2026-05-05"), []);
  assert.equal((await positionsOf(ann, parked, "2026-05-05")).length, 1);
  assert.deepEqual([(await liveFor(owner)).lon, (await liveFor(ann)).lon], [null, 17]);

  await server.send(imei, track(hourlyTrips(1), { startMs: NOW_MS - 2 * HOUR_MS }));
  assert.equal((await owner.trips(imei, "2026-05-05"))[0].odometer_start_m, odometer_m);
});

Deno.test("a long history goes in slices, and a failure at any commit is mended by the next round", async () => {
  await using company = await startCompany({ nowMs: NOW_MS });
  const { server: { deps }, owner, owner: { imei } } = company;
  const { value: unit } = await getUnit(deps, await actorOf(deps, owner), { imei });
  const records = Array.from(
    { length: 200 },
    (_, index) => track([drive(40), park(2)], { startMs: NOW_MS - (200 - index) * 13 * HOUR_MS }),
  ).flat();
  await ingest(deps, [{ ...unit, receivedAtMs: NOW_MS, records: records.map(recordOf) }]);
  await owner.post("terminal/odometer", { imei, at: "2026-01-01T00:00", value_m: 1_000_000 });
  const { odometer_m } = await owner.get("terminal/odometer/list", { imei });
  await owner.post("terminal/odometer", { imei, at: "2026-05-05T10:00", value_m: odometer_m + 1000 });
  const read = async () =>
    (await owner.trips(imei, "2026-04-02", "2026-05-05")).map(({ route_deleted: _deleted, ...trip }) => trip);
  const before = await read();
  assert.ok(before.some((trip) => trip.distance_m !== trip.measured_m));

  await owner.post(SAVE, { trip_months: 1, current_password: PASSWORD });
  let failures = 0;
  for (let isDone = false; !isDone; failures++) {
    // A round may repeat a commit or two before it gets further.
    let left = 1 + failures % 4;
    const atomic = () => {
      if (left-- <= 0) throw new Error("The disk is full.");
      return deps.store.atomic();
    };
    isDone = await deleteExpired({ ...deps, store: { ...deps.store, atomic } }, GO_ON).then(
      () => true,
      (cause) => {
        assert.ok(cause instanceof StoreFault && failures < 100, cause);
        deps.folds.clear();
      },
    );
    assert.deepEqual(await read(), before);
  }
  assert.ok(failures > 5);
  assert.deepEqual(await owner.trips(imei, "2026-01-01", "2026-03-31"), []);
  assert.deepEqual(await positionsOf(owner, imei, "2026-01-01", "2026-03-31"), []);
});

Deno.test("deleting trips takes back no mileage that has been paid", async () => {
  await using company = await startCompany({ nowMs: NOW_MS });
  const { owner, ann, addUnit } = company;
  const imei = await addUnit({ private_car: true, vehicle_type: "car" });
  await owner.post("user/update", { id: ann.id, employee_number: "007" });
  await addTrip(ann, imei, "2026-02-08", 100_000, "business");
  await addTrip(ann, imei, "2026-04-08", 40_000, "business");
  const amounts = async (month) =>
    (await owner.get("payroll/month", { month })).rows.map(({ amount }) => amount);
  await owner.post("payroll/export", { month: "2026-03" });
  await keepFor(company, { trip_months: 1 });
  assert.deepEqual(await ann.trips(imei, "2026-02-08"), []);
  assert.deepEqual([await amounts("2026-03"), await amounts("2026-05")], [[250], [100]]);
});

Deno.test("a check-in that a deleted booking ended does not come back", async () => {
  await using company = await startCompany({ nowMs: START_MS - HOUR_MS });
  const { server, addUnit, ann } = company;
  const imei = await addUnit();
  await ann.post("car-schedule/save", {
    imei,
    driver_id: ann.id,
    purpose: "Errand",
    start_date: `${DAY} 09:00`,
    end_date: `${DAY} 11:00`,
  });
  server.nowMs = START_MS;
  await ann.post("triplog/check-in", { imei });
  server.nowMs = NOW_MS;
  const owner = await server.logIn(company.owner.email);
  await keepFor({ server, owner }, { trip_months: 1 });
  await server.send(imei, track(hourlyTrips(1), { startMs: NOW_MS - 2 * HOUR_MS }));
  assert.equal((await owner.trips(imei, "2026-05-05"))[0].driver_id, null);
});
