import assert from "node:assert/strict";
import fc from "fast-check";
import { bundledGazetteer } from "@/adapters/geocoding/gazetteer.ts";
import { httpGeocoder } from "@/adapters/geocoding/geocoder.ts";
import { nearestTown, townIndex } from "@/adapters/geocoding/towns.ts";
import { distanceM } from "@/domain/kernel/mod.ts";
import { eventually, TestServer } from "../support/server.ts";
import { drive, HOME, minutes, park, START_MS, track } from "../support/track.ts";

/** A house number that tells which position was asked for: hundreds of metres north of home. */
const numberAt = (url) => String(Math.round((url.searchParams.get("lat") - HOME.lat) * 1112));

const ANSWERS = {
  photon(url) {
    if (url.searchParams.has("format")) {
      return Response.json({ message: "Unknown query parameter 'format'" }, { status: 400 });
    }
    const properties = {
      street: "Testgatan",
      housenumber: numberAt(url),
      postcode: "120 53",
      city: "Årsta",
      countrycode: "SE",
    };
    return Response.json({ features: [{ properties }] });
  },
  nominatim(url) {
    if (url.searchParams.get("format") !== "jsonv2") return new Response("<reversegeocode/>");
    const address = {
      road: "Testgatan",
      house_number: numberAt(url),
      postcode: "120 53",
      town: "Årsta",
      country_code: "se",
    };
    return Response.json({ address });
  },
};

function standIn(answer) {
  const geocoder = { answer, asked: [] };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (req) => {
    const url = new URL(req.url);
    geocoder.asked.push(url);
    return url.pathname === "/geo/reverse" ? geocoder.answer(url) : new Response(null, { status: 404 });
  });
  return Object.assign(geocoder, {
    url: `http://127.0.0.1:${server.addr.port}/geo/`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  });
}

const addressesOf = async (owner) =>
  (await owner.trips(owner.imei)).map((trip) => `${trip.start_address} → ${trip.stop_address}`);
const street = (number) => `Testgatan ${number}, 120 53 Årsta`;

Deno.test("the gazetteer names the nearest town, says how far when it is far, and else gives coordinates", () => {
  const describe = (lat, lon) => bundledGazetteer().describe({ lat, lon }).text;
  assert.equal(describe(57.707, 11.967), "Göteborg");
  assert.match(describe(67.95, 20.0), /^Kiruna \(1\d km\)$/);
  assert.equal(describe(45, -35), "45.0000, -35.0000");
});

Deno.test("the nearest town is the one that a walk through all towns finds", () => {
  const { count, townAt } = townIndex();
  const towns = Array.from({ length: count }, (_, id) => townAt(id)).filter(({ lat }) => lat > 47);
  const degrees = (min, max) => fc.integer({ min: min * 1e4, max: max * 1e4 }).map((steps) => steps / 1e4);
  fc.assert(
    fc.property(fc.record({ lat: degrees(50, 80), lon: degrees(-10, 32) }), (point) => {
      const nearestM = towns.reduce((least, town) => Math.min(least, distanceM(point, town)), Infinity);
      const found = nearestTown(point, 150_000);
      assert.equal(found && distanceM(point, found), nearestM < 150_000 ? nearestM : null);
    }),
    { seed: 1, numRuns: 200 },
  );
});

for (const kind of ["photon", "nominatim"]) {
  Deno.test(`trips get street addresses from a ${kind} server, with one lookup for each spot`, async () => {
    await using geocoder = standIn(ANSWERS[kind]);
    await using server = await TestServer.start({ env: { GEOCODER_URL: geocoder.url } });
    const owner = await server.account();
    await server.send(owner.imei, track([drive(60), park(120), drive(60), park(10)]));
    await eventually(async () => (await addressesOf(owner)).join().match(/Testgatan/g)?.length === 4);
    assert.deepEqual(await addressesOf(owner), [
      `${street(0)} → ${street(6)}`,
      `${street(6)} → ${street(12)}`,
    ]);
    assert.deepEqual(await owner.get("get-address", HOME), { address: street(0), precision: "street" });
    assert.equal((await owner.get("realtimetracking/list"))[0].address, street(12));
    // Photon is asked Nominatim's way once, which is how it is recognised.
    assert.equal(geocoder.asked.length, kind === "photon" ? 4 : 3);
  });
}

Deno.test("trips do not wait for a geocoder that is down, and get their streets when it is back", async () => {
  await using geocoder = standIn(() => new Response("Busy", { status: 503 }));
  await using server = await TestServer.start({ env: { GEOCODER_URL: geocoder.url } });
  const owner = await server.account();
  await server.send(owner.imei, track([drive(60), park(10)]));
  await eventually(() => geocoder.asked.length >= 2);
  assert.deepEqual(await addressesOf(owner), ["Årsta → Årsta"]);
  assert.deepEqual(await owner.get("get-address", HOME), { address: "Årsta", precision: "town" });
  assert.doesNotMatch(JSON.stringify(server.logged), /59\.3/);

  await server.restart();
  geocoder.answer = ANSWERS.nominatim;
  server.nowMs += 60_000;
  await eventually(async () => (await addressesOf(owner))[0] === `${street(0)} → ${street(6)}`);
});

Deno.test("a trip that ends by silence gets its stop's street too", async () => {
  await using geocoder = standIn(ANSWERS.nominatim);
  await using server = await TestServer.start({
    env: { GEOCODER_URL: geocoder.url },
    nowMs: START_MS + 120_000,
  });
  const owner = await server.account();
  await server.send(owner.imei, track([drive(110)]));
  await eventually(async () => (await addressesOf(owner))[0] === `${street(0)} → Årsta`);
  server.nowMs += minutes(16) * 1000;
  await eventually(async () => (await addressesOf(owner))[0] === `${street(0)} → ${street(10)}`);
});

Deno.test("no match is no address, British numbers come first, and a strange answer is a failure", async () => {
  await using geocoder = standIn();
  const reverse = (body) => {
    geocoder.answer = () => Response.json(body);
    return httpGeocoder(geocoder.url, "auto").reverse(HOME);
  };
  assert.equal(await reverse({ error: "Unable to geocode" }), null);
  assert.equal(await reverse({ features: [] }), null);
  const address = {
    road: "Test Street",
    house_number: "10",
    city: "London",
    postcode: "SW1A 2AA",
    country_code: "gb",
  };
  assert.equal((await reverse({ address })).text, "10 Test Street, London SW1A 2AA");
  await assert.rejects(reverse({ hello: "world" }), /neither Photon's nor Nominatim's/);
});
