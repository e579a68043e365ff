// Walks every operation that any domain module exports, so a new one is covered without being named here.
import assert from "node:assert/strict";
import { hasAccess, VISITOR } from "@/domain/kernel/mod.ts";
import { settled } from "../support/alarms.ts";
import { actorOf } from "../support/fleet.ts";
import { eventually, PASSWORD, TestServer } from "../support/server.ts";
import { DAY, drive, HOME, park, track } from "../support/track.ts";

const modules = await Promise.all(
  Array.from(
    Deno.readDirSync(new URL("../../domain", import.meta.url)),
    ({ name }) => import(`../../domain/${name}/mod.ts`),
  ),
);
const OPERATIONS = modules.flatMap(Object.entries).filter(([, value]) =>
  typeof value === "function" && value.access && value.input
);

/** Sound values for every required field, so that each call gets past its schema and to its access check. */
const SOUND = {
  ...{
    from: DAY,
    to: DAY,
    type: "private",
    name: "Mine",
    firstName: "Test",
    lastName: "Intruder",
    fullName: "Test Intruder",
  },
  ...{
    password: "Other-pass-1",
    passwordConfirmation: "Other-pass-1",
    currentPassword: "Wrong-pass-1",
    code: "123456",
  },
  ...{
    pendingToken: "guess",
    lat: 1,
    lon: 1,
    fuel: "gas",
    price: 1,
    language: "sv",
    enabled: false,
    role: "operator",
    message: "Hello",
  },
  ...{
    isPrivate: true,
    country: "no",
    street: "Testveien 1",
    postcode: "0150",
    city: "Oslo",
    phone: "46123456",
    reseller: "Test",
  },
  ...{ acceptsTerms: true, administrator: true, liveMap: false },
  ...{
    output: 1,
    on: true,
    interval: 30,
    feature: "overspeeding",
    features: ["overspeeding"],
    everyMonths: 1,
  },
  ...{
    mac: "282C02410001",
    tagId: "01A2B3C4D50000EF",
    registrationNumber: "SEC123",
    newImei: "990000000000010",
  },
  ...{ radiusM: 100, active: false, q: "Nowhere at all", taxedAs: "private" },
  ...{ at: `${DAY}T09:00`, startAt: `${DAY}T07:00`, stopAt: `${DAY}T08:00`, valueM: 1000, distanceM: 1000 },
  ...{ startAddress: "Here", stopAddress: "There", explanation: "Mine", note: "Mine", month: "2026-02" },
  ...{ reason: "Mine", timeZone: "Europe/Oslo", credits: 1, status: false, state: false, assigned: false },
  ...{
    schedule: [{ day: 0, time: "18:00" }],
    endpoint: "https://push.test.example/a",
    auth: "a".repeat(22),
    p256dh: "a".repeat(87),
  },
  ...{ startDate: "2026-03-12 08:00", endDate: "2026-03-12 10:00", purpose: "Mine" },
  confirmation: "Mine",
  ...{ report: "summary", every: "week", year: 2026 },
  ...{
    rate: "sePriceBase",
    value: 1,
    source: "Mine",
    stationId: "se-norrtull",
    area: [[[{ lat: 51.5, lon: 0 }]]],
  },
  stations: [{ nvdbId: 1, name: "Mine", lat: 60, lon: 10, tariff: { light: 1 } }],
  rows: [{ line: 1, fields: {} }],
  file: new TextEncoder().encode(`time,lat,lon\n${DAY}T05:00:00Z,1,1`),
};

/** Where a field's name means something else than in most operations. */
const OWN_MEANINGS = {
  scheduleSafeHome: { startDate: "2026-03-12" },
  startBulkTask: { kind: "output" },
  createGeofence: { radiusM: 300 },
  updateGeofence: { radiusM: 300 },
  startGuard: { radiusM: 300 },
  setHome: { radiusM: 300 },
  switchReceiver: { type: "security" },
  unsubscribeByPassword: { password: "Wrong-pass-1" },
  addAwayPeriod: { kind: "lent" },
  createPlace: { kind: "home" },
  updatePlace: { kind: "home" },
  logService: { kind: "inspection" },
  listBluetoothUnits: { kind: "sensor" },
};

async function victimOn(server) {
  const owner = await server.account({
    unit_name: "Secret van",
    companyName: "Secret AB",
    fullName: "Secret Owner",
  });
  const zone = await owner.post("geofence/create", {
    name: "Secret zone",
    ...HOME,
    radius_m: 300,
    imeis: [owner.imei],
  });
  await server.send(owner.imei, track([drive(60), park(10)]));
  const department = await owner.post("department/create", { name: "Secret department" });
  const invited = await owner.post("user/add", {
    first_name: "Secret",
    last_name: "Invited",
    email: "secret@test.example",
  });
  const { imei } = owner;
  await owner.post("terminal/edit", { imei, registration_number: "SEC123", private_car: true });
  await owner.post("ble-settings/add", { mac: SOUND.mac, name: "Secret sensor", imei });
  await owner.post("driver-identification/assign", { tag_id: SOUND.tagId, user_id: owner.id });
  const task = await owner.post("terminal/bulk/start", {
    imeis: [imei],
    kind: "department",
    department_id: department.id,
  });
  await eventually(async () =>
    (await Array.fromAsync(server.deps.store.list({ prefix: ["bulkTasksDue"] }))).length === 0
  );
  const home = await owner.post("places/create", {
    name: "Secret home",
    kind: "home",
    lat: 59.3,
    lon: 18,
    radius_m: 100,
  });
  const receiver = await owner.post("alarm-receiver/add-edit", {
    name: "Secret watch",
    email: "watch@test.example",
    terminal_id: imei,
  });
  await owner.post("terminal/description/save", { imei, hull_number: "Secret hull" });
  await owner.post("terminal/theft/start", { imei });
  await settled(server);
  const ids = [
    owner.id,
    invited.id,
    department.id,
    (await owner.trips(owner.imei))[0].id,
    (await owner.post("fuelsettings/save", { fuel: "diesel", price: 17.77 })).id,
    (await owner.post("api-token/create", { name: "Secret token" })).id,
    (await owner.get("user/sessions"))[0].id,
    (await owner.post("terminal/output", { imei, output: 1, on: true })).id,
    (await owner.post("terminal/profiles/save", { name: "Secret profile", features: ["ecoDriving"] })).id,
    (await owner.post("terminal/service/save-interval", { imei, name: "Secret oil", every_months: 1 })).id,
    (await owner.post("terminal/holders/add", { imei, user_id: owner.id })).holders[0].id,
    (await owner.get("driver-identification/list"))[0].tenures[0].id,
    task.id,
    (await owner.post("triplog/reports/mailings/add", { report: "summary", every: "week" })).id,
    (await owner.post("triplog/edit", { ids: [(await owner.trips(imei))[0].id], note: "Secret note" }))
      .edit_id,
    home.id,
    zone.id,
    receiver.id,
    (await owner.post("terminal/theft/links/create", { imei, label: "Secret link" })).id,
    (await owner.post("car-schedule/save", {
      ...{ imei, driver_id: owner.id, purpose: "Secret errand" },
      ...{ start_date: "2026-03-11 08:00", end_date: "2026-03-11 10:00" },
    })).id,
    (await owner.get("alarm/list"))[0].id,
    (await owner.post("places/rules/save", { stop_place_id: home.id, type: "private" })).id,
    (await owner.post("other-triptype/create", { name: "Secret kind", taxed_as: "private" })).id,
  ];
  const { accountId } = await actorOf(server.deps, owner);
  const aim = (id) => ({
    ...SOUND,
    ...{
      id,
      ids: [id],
      profileId: id,
      editId: id,
      driverId: id,
      receiverId: id,
      terminalId: owner.imei,
      accountId,
      userId: owner.id,
      imei: owner.imei,
      imeis: [owner.imei],
      kind: "departments",
    },
    ...{ email: owner.email, username: owner.email, departmentId: department.id },
  });
  return { owner, accountId, inputs: ids.map(aim) };
}

/** Counters, mail and links are what anyone can cause for any address. The rest is the installation's state. */
const ANYONE_CAN_CAUSE = ["attempts", "mailOutbox", "passwordLinkByDigest"];

async function stateOf({ deps }, isOwn) {
  const entries = await Array.fromAsync(deps.store.list({ prefix: [] }));
  // A lookup index has its owner in the value. One that changed hands would be missing afterwards.
  const ownImeis = entries.filter(({ key, value }) =>
    key[0] === "installationByImei" && isOwn([value.accountId])
  ).map(({ value }) => value.imei);
  return entries
    .filter(({ key, value }) =>
      !ANYONE_CAN_CAUSE.includes(key[0]) && !isOwn([...key, value?.memberId]) &&
      !ownImeis.includes(value?.imei ?? value)
    )
    .map(({ key, value }) => ({ key, value }));
}

const INTRUDERS = {
  "a visitor": () => Promise.resolve(null),
  "another account's administrator": (server) => server.account(),
  "a normal user without access": (server, owner) => server.addUser(owner, []),
};

for (const [who, create] of Object.entries(INTRUDERS)) {
  Deno.test(`no operation leaks or changes anything for ${who}`, async () => {
    assert.ok(OPERATIONS.length > 55);
    await using server = await TestServer.start();
    await server.staff("operator");
    const { owner, accountId, inputs: aimedAt } = await victimOn(server);
    const person = await create(server, owner);
    const actor = person ? await actorOf(server.deps, person) : VISITOR;
    const colleague = actor.accountId === accountId;
    const isOwn = (key) => key.includes(colleague ? actor.userId : actor.accountId);
    // Hashing is beside the point here, and would take minutes.
    const deps = {
      ...server.deps,
      passwords: {
        hash: () => Promise.resolve("x"),
        verify: (password) => Promise.resolve(password === PASSWORD),
      },
    };
    const before = await stateOf(server, isOwn);

    for (const [name, operation] of OPERATIONS) {
      const inputs = aimedAt.map((input) => ({ ...input, ...OWN_MEANINGS[name] }));
      assert.equal(
        operation.input.safeParse(inputs[0]).error?.message,
        undefined,
        `${name} needs a value in SOUND`,
      );
      for (const input of inputs) {
        const outcome = await operation(deps, actor, input);
        if (!hasAccess(actor, operation.access)) {
          assert.equal(outcome.reason, person ? "forbidden" : "unauthenticated", name);
        }
        // The account's lists, prices and names are there for all its users to choose from.
        const shared = colleague &&
          ["listItems", "listFuelPrices", "listOtherKinds", "listDrivers"].includes(name);
        if (!shared) {
          assert.doesNotMatch(
            JSON.stringify(outcome),
            new RegExp(`Secret|Årsta|59\\.3|17\\.77|scrypt|${owner.id}|${owner.imei}`),
            name,
          );
        }
      }
      assert.deepEqual(await stateOf(server, isOwn), before, name);
    }
    if (!colleague) return;
    const own = (await owner.get("user/list")).user.find(({ ID }) => ID === person.id);
    assert.partialDeepStrictEqual(own, { administrator: false, imeis: [], RealTimeMap: true });
  });
}

Deno.test("no operation shows a position, a trip or a password hash to any of the staff", async () => {
  await using server = await TestServer.start();
  const { inputs } = await victimOn(server);
  for (const role of ["reseller", "support", "operator"]) {
    const actor = await actorOf(server.deps, await server.staff(role));
    for (const [name, operation] of OPERATIONS.filter(([, { access }]) => access !== "anyone")) {
      const text = JSON.stringify(await operation(server.deps, actor, inputs[3]));
      assert.doesNotMatch(
        text,
        role === "reseller" ? /Secret|Årsta|59\.3|scrypt/ : /Årsta|59\.3|distanceM|scrypt/,
        `${name} as ${role}`,
      );
    }
  }
});
