import assert from "node:assert/strict";
import { assertRefused, between, column, hourlyTrips, idsOf, startCompany } from "../support/logbook.ts";
import { DAY, drive, driveBack, minutes, north, park, track } from "../support/track.ts";

const THERE_AND_BACK = [...hourlyTrips(1), ...hourlyTrips(1, driveBack)];

Deno.test("rules and review", async (t) => {
  await using company = await startCompany();
  const { server, owner, ann, bob, addUnit } = company;
  const placeAt = async (user, imei, metres, fields) =>
    (await user.post("places/create", {
      ...north(metres),
      radius_m: 100,
      name: "Spot",
      imeis: [imei],
      ...fields,
    })).id;
  const needsOf = async (user, imei) =>
    (await user.get("triplog/review", { imei })).items.map(({ need }) => need);

  await t.step("a trip shows the rule that decided it, and driving past a place is no visit", async () => {
    const imei = await addUnit({ default_trip_type: "private" });
    const stop_place_id = await placeAt(owner, imei, 3000, {
      name: "Test Bakery",
      kind: "customer",
      address: "Bullgatan 1",
    });
    const rule = await owner.post("places/rules/save", {
      name: "Bread",
      stop_place_id,
      type: "business",
      purpose: "Delivery",
    });
    await server.send(imei, track([...THERE_AND_BACK, drive(minutes(10)), park(10)]));
    const [visit, , past] = await owner.trips(imei);
    assert.partialDeepStrictEqual(visit, {
      ...{ type: "business", to_review: false, decided_by: "rule", rule: { id: rule.id, name: "Bread" } },
      ...{ purpose: "Delivery", visited: "Test Bakery", stop_address: "Bullgatan 1" },
    });
    assert.partialDeepStrictEqual(past, {
      type: "private",
      to_review: true,
      rule: null,
      purpose: null,
      visited: null,
    });
    await owner.post("places/rules/delete", { id: rule.id });
    assert.deepEqual((await owner.trips(imei))[0], visit);
  });

  await t.step("a place where the records so far end is no visit once the rest have come", async () => {
    const imei = await addUnit();
    await owner.post("places/rules/save", { stop_place_id: await placeAt(owner, imei, 3000), type: "other" });
    const samples = track([drive(minutes(10)), park(10)]);
    await server.send(imei, between(samples, 0, 5.1));
    await server.send(imei, between(samples, 5.1));
    assert.deepEqual(await column(owner, imei, "decided_by"), ["default"]);
  });

  await t.step("commuting is private, and working hours decide the rest", async () => {
    const imei = await addUnit({ working_hours: [{ day: 1, from: "08:00", to: "11:30" }] });
    await placeAt(owner, imei, 0, { kind: "home" });
    await placeAt(owner, imei, 3000, { kind: "work" });
    await server.send(imei, track(hourlyTrips(4)));
    assert.deepEqual((await owner.trips(imei)).map((trip) => `${trip.type} ${trip.decided_by}`), [
      "private commuting",
      "business workingHours",
      "business workingHours",
      "private workingHours",
    ]);
    await owner.post("terminal/edit", { imei, working_hours: [{ day: 1, from: "10:30", to: "17:00" }] });
    const changed = async (rule_id) =>
      (await owner.get("places/rules/preview", { imei, from: DAY, to: DAY, rule_id })).total;
    // The second trip is now outside the hours. The last is now within them, and stays private.
    assert.deepEqual([await changed("workingHours"), await changed("commuting")], [1, 0]);
  });

  await t.step("the private switch makes a trip private until it is set back", async () => {
    const imei = await addUnit({ working_hours: [{ day: 1, from: "08:00", to: "17:00" }] });
    const samples = track(hourlyTrips(4));
    const switches = new Map([[between(samples, 64)[0], 1], [between(samples, 180.5)[0], 0]]);
    await server.send(
      imei,
      samples.map((sample) =>
        switches.has(sample)
          ? { ...sample, io: [{ id: 391, width: 1, value: switches.get(sample) }] }
          : sample
      ),
    );
    assert.deepEqual(await column(owner, imei, "decided_by"), [
      "workingHours",
      "privateSwitch",
      "privateSwitch",
      "workingHours",
    ]);
  });

  await t.step(
    "a new rule reaches earlier trips only after a preview, and never overrides a person",
    async () => {
      const imei = await addUnit();
      await server.send(imei, track([...THERE_AND_BACK, ...THERE_AND_BACK]));
      const ids = await idsOf(owner, imei);
      await ann.post("triplog/change-type", { ids: [ids[2]], type: "business" });
      const rule = await owner.post("places/rules/save", {
        stop_place_id: await placeAt(owner, imei, 3000),
        type: "private",
      });
      const before = await owner.trips(imei);
      const search = { imei, from: DAY, to: DAY, rule_id: rule.id };
      assert.deepEqual(
        (await owner.get("places/rules/preview", search)).changes.map((
          { trip, type },
        ) => [trip.id, trip.type, type]),
        [[ids[0], "business", "private"]],
      );
      const { edit_id } = await owner.post("places/rules/apply", search);
      assert.deepEqual(await column(owner, imei, "decided_by"), ["rule", "default", "person", "default"]);
      await assertRefused(owner, "places/rules/apply", search, 422, /would change no trip/);
      await owner.post("triplog/undo", { edit_id });
      assert.deepEqual(await owner.trips(imei), before);
    },
  );

  await t.step("the inbox asks one thing at a time, and only what is missing", async () => {
    const imei = await addUnit();
    const samples = track(hourlyTrips(3));
    await server.send(imei, [...between(samples, 0, 60), ...between(samples, 120)]);
    const [first, second] = await idsOf(ann, imei);
    const answers = [
      [first, { type: "private" }, ["driver", "type"]],
      [first, { driver_id: ann.id }, ["type"]],
      [second, { type: "business", driver_id: ann.id }, ["purpose"]],
      [second, { purpose: "Visit" }, ["startAddress"]],
      [second, { start_address: "Gatan 1" }, ["stopAddress"]],
      [second, { stop_address: (await ann.trips(imei))[1].stop_address }, ["gap"]],
    ];
    assert.deepEqual(await needsOf(ann, imei), ["type", "type"]);
    for (const [id, answer, needs] of answers) {
      await ann.post("triplog/review/answer", { id, ...answer });
      assert.deepEqual(await needsOf(ann, imei), needs);
    }
    assert.deepEqual([
      await needsOf(owner, imei),
      (await owner.get("triplog/review", { imei, everyone: 1 })).total,
    ], [[], 1]);
    await ann.post("triplog/review/answer", { id: second, gap_note: "Ferry" });
    assert.deepEqual(await needsOf(ann, imei), []);
    await ann.post("triplog/edit", { ids: [second], gap_note: "" });
    assert.deepEqual(await needsOf(ann, imei), ["gap"]);
    assert.equal((await ann.get("triplog/review", { imei, from: "2025-03-11" })).total, 1);
  });

  await t.step("“always do this” makes a personal rule or place, whose name nobody else sees", async () => {
    const imei = await addUnit();
    await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: DAY });
    const samples = track([...THERE_AND_BACK, ...THERE_AND_BACK]);
    await server.send(imei, between(samples, 0, 120));
    const [there, back] = await idsOf(ann, imei);
    const kept = () => Promise.all([ann.get("places/rules"), ann.get("places/list")]);
    const before = await kept();
    const refused = { id: there, type: "private", driver_id: "nobody", always: true };
    await assertRefused(ann, "triplog/review/answer", refused, 422, /user/i);
    assert.deepEqual(await kept(), before);
    await ann.post("triplog/review/answer", { id: there, stop_address: "Kundgatan 2", always: true });
    const { rule_id } = await ann.post("triplog/review/answer", {
      id: there,
      type: "business",
      purpose: "Service",
      always: true,
    });
    const made = await kept();
    for (const again of [{ stop_address: "Kundgatan 2" }, { type: "business", purpose: "Service" }]) {
      await ann.post("triplog/review/answer", { id: there, ...again, always: true });
      assert.deepEqual(await kept(), made, "an answer that is sent again makes nothing more");
    }
    await assertRefused(
      ann,
      "triplog/review/answer",
      { id: back, note: "Only", always: true },
      422,
      /rule can be made only/,
    );
    await server.send(imei, between(samples, 120));
    assert.partialDeepStrictEqual((await ann.trips(imei))[2], {
      rule: { id: rule_id },
      purpose: "Service",
      stop_address: "Kundgatan 2",
    });
    assert.partialDeepStrictEqual((await owner.trips(imei))[2], {
      decided_by: "personalRule",
      rule: null,
      purpose: "Service",
    });
    assert.equal((await ann.trips(imei))[3].to_review, true);
    assert.ok(!(await owner.get("places/rules")).some(({ id }) => id === rule_id));
  });

  await t.step(
    "“always” also answers for the waiting trips that fit, and one undo takes it all back",
    async () => {
      const imei = await addUnit();
      await owner.post("terminal/holders/add", { imei, user_id: bob.id, from: DAY });
      await server.send(imei, track(Array(4).fill(THERE_AND_BACK).flat()));
      const ids = await idsOf(bob, imei);
      await bob.post("triplog/edit", { ids: [ids[2]], type: "private" });
      await bob.post("triplog/edit", { ids: [ids[4]], type: "business" });
      const purposes = async () => (await column(bob, imei, "purpose")).filter((_, index) => index % 2 === 0);
      const answer = { id: ids[0], type: "business", purpose: "Bread", always: true, alike_from: DAY };
      const made = await bob.post("triplog/review/answer", answer);
      assert.deepEqual([made.changed, await purposes()], [3, ["Bread", null, "Bread", "Bread"]]);
      assert.deepEqual((await column(bob, imei, "to_review")).filter(Boolean).length, 4);

      const own = async (path) => (await bob.get(path)).filter(({ personal }) => personal);
      const addresses = async () => (await own("places/list")).map(({ address }) => address);
      const street = await bob.post("triplog/review/answer", {
        id: ids[0],
        stop_address: "Bagargatan 1",
        always: true,
      });
      assert.deepEqual([await addresses(), (await bob.trips(imei))[6].stop_address], [
        ["Bagargatan 1"],
        "Bagargatan 1",
      ]);
      await bob.post("triplog/review/undo", street);
      assert.deepEqual(await addresses(), [null]);

      await bob.post("triplog/review/undo", made);
      assert.deepEqual(await purposes(), Array(4).fill(null));
      assert.deepEqual([await own("places/rules"), await own("places/list")], [[], []]);
    },
  );
});
