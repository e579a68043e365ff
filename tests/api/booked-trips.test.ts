import assert from "node:assert/strict";
import { findInstallation } from "@/domain/devices/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { book, bookingOf, MORNING_MS } from "../support/bookings.ts";
import { actorOf } from "../support/fleet.ts";
import { between, column, hourlyTrips, idsOf, startCompany } from "../support/logbook.ts";
import { DAY, drive as driving, halt, minutes, park, recordOf, START_MS, track } from "../support/track.ts";

const TAG = "01A2B3C4D50000EF";
const EVENING_MS = START_MS + 10 * 3_600_000;

/** At 09:00, 10:00, 11:00 and 12:00. */
const samples = track(hourlyTrips(4));

Deno.test("trips in a booking", async (t) => {
  await using company = await startCompany({ nowMs: MORNING_MS });
  const { server, owner, ann, bob, addUnit } = company;
  const step = (name, run, fields) =>
    t.step(name, async () => {
      server.nowMs = MORNING_MS;
      await run(await addUnit(fields));
    });
  async function drive(imei, sent = samples) {
    server.nowMs = EVENING_MS;
    await server.send(imei, sent);
  }
  const names = { [ann.id]: "Ann", [bob.id]: "Bob", [owner.id]: "Owner" };
  const logOf = async (imei, user = owner) =>
    (await user.trips(imei)).map((trip) =>
      [names[trip.driver_id], trip.driver_by, trip.purpose].filter(Boolean).join(" ")
    );

  await step("get its driver and purpose, and count in the car's use", async (imei) => {
    await book(ann, imei, "09:30", "11:00", { purpose: "Fair" });
    await book(bob, imei, "11:00", "11:30");
    await book(bob, imei, "14:00", "18:00");
    await drive(imei);
    assert.deepEqual(await logOf(imei), ["", "Ann booking Fair", "Bob booking Errand", ""]);
    const [use] = await bob.get("car-schedule/use", { Imeis: imei, from: DAY, to: DAY });
    assert.partialDeepStrictEqual(use, {
      bookings: 3,
      unused_bookings: 1,
      booked_s: 6 * 3600,
      booked_share: 0.25,
      trips: 4,
    });
    const distances = await column(owner, imei, "distance_m");
    assert.deepEqual([use.distance_m, use.driven_s], [distances.reduce((a, b) => a + b), 4 * 300]);
  });

  await step(
    "yield to a person, a tag and a check-in, and keep the purpose only for the booked driver",
    async (imei) => {
      await book(ann, imei, "08:00", "17:00");
      await owner.post("driver-identification/assign", { tag_id: TAG, user_id: bob.id, from: DAY });
      for (const [minute, user] of [[110, bob], [170, ann]]) {
        server.nowMs = START_MS + minute * 60_000;
        await user.post("triplog/check-in", { imei });
      }
      const [read] = between(samples, 61);
      const io = [{ id: 78, width: 8, value: Uint8Array.fromHex(TAG) }];
      await drive(imei, samples.map((sample) => sample === read ? { ...sample, io } : sample));
      assert.deepEqual(await logOf(imei), [
        "Ann booking Errand",
        "Bob tag",
        "Bob checkIn",
        "Ann checkIn Errand",
      ]);
      const ids = await idsOf(owner, imei);
      await owner.post("triplog/assign-driver", { id: ids[0], driver_id: bob.id });
      await ann.post("triplog/edit", { ids: [ids[3]], purpose: "Own words" });
      assert.deepEqual(await logOf(imei), ["Bob person", "Bob tag", "Bob checkIn", "Ann checkIn Own words"]);
    },
  );

  function checkIn(user, imei, minute) {
    server.nowMs = START_MS + minute * 60_000;
    return user.post("triplog/check-in", { imei });
  }

  await step("do not go to a check-in that was made for an earlier booking", async (imei) => {
    await book(ann, imei, "09:00", "09:30");
    await book(ann, imei, "09:30", "10:02");
    await book(bob, imei, "10:02", "11:30");
    await checkIn(ann, imei, -10);
    await drive(imei);
    // The trip at 10:00 comes back three minutes late.
    assert.deepEqual(await logOf(imei), [
      "Ann checkIn Errand",
      "Ann checkIn Errand",
      "Bob booking Errand",
      "",
    ]);
    assert.equal((await ann.get("triplog/checked-in", { imei })).checked_in, null);
  });

  await step("do not go to a check-in whose booking was ended in the same minute", async (imei) => {
    const id = await book(ann, imei, "08:00", "17:00");
    await checkIn(ann, imei, 30.2);
    server.nowMs += 10_000;
    await ann.post("car-schedule/end", { id });
    await checkIn(ann, imei, 170);
    await drive(imei);
    assert.deepEqual(await logOf(imei), ["Ann booking Errand", "", "", "Ann checkIn"]);
  });

  await step("end an older check-in for good, also when they set off a little early", async (imei) => {
    await book(bob, imei, "10:04", "10:30", { purpose: "Early" });
    await book(bob, imei, "12:06", "12:30");
    await checkIn(ann, imei, -60);
    await drive(imei);
    assert.deepEqual(await logOf(imei), ["Ann checkIn", "Bob booking Early", "", ""]);
  });

  await step("in a held car are the borrower's from check-in to the booking's end", async (imei) => {
    await owner.post("terminal/holders/add", { imei, user_id: ann.id });
    await book(bob, imei, "08:30", "10:30");
    await checkIn(bob, imei, 50);
    await drive(imei);
    assert.deepEqual(await logOf(imei, bob), [
      "Ann holder",
      "Bob checkIn Errand",
      "Ann holder",
      "Ann holder",
    ]);
  });

  await step("take its purpose before a rule's, and a tag's owner gets it only if booked", async (imei) => {
    await owner.post("places/rules/save", { name: "All", type: "business", purpose: "Ruled", imeis: [imei] });
    await book(ann, imei, "08:30", "10:30");
    await book(bob, imei, "10:30", "11:30");
    const reads = [between(samples, 61)[0], between(samples, 121)[0]];
    const io = [{ id: 78, width: 8, value: Uint8Array.fromHex(TAG) }];
    await drive(imei, samples.map((sample) => reads.includes(sample) ? { ...sample, io } : sample));
    assert.deepEqual(await logOf(imei), ["Ann booking Errand", "Bob tag Ruled", "Bob tag Errand", "Ruled"]);
  });

  await step(
    "change hands where one is split at a handover, and include those added by hand",
    async (imei) => {
      await book(ann, imei, "08:30", "09:06");
      await book(bob, imei, "09:06", "12:00", { purpose: "Fair" });
      await drive(imei, track([driving(minutes(5)), halt(120), driving(minutes(5)), park(minutes(15))]));
      const [id] = await idsOf(owner, imei);
      const [{ at }] = await owner.get("triplog/stops", { id });
      await owner.post("triplog/split", { id, at });
      for (const [user, hour] of [[bob, 10], [ann, 11]]) {
        await user.post("triplog/add", {
          ...{ imei, start_at: `${DAY} ${hour}:00`, stop_at: `${DAY} ${hour}:30`, distance_m: 5000 },
          ...{ start_address: "A", stop_address: "B", type: "business", purpose: "" },
        });
      }
      assert.deepEqual(await logOf(imei), [
        "Ann booking Errand",
        "Bob booking Fair",
        "Bob person Fair",
        "Ann person",
      ]);
    },
  );

  await step("are their driver's alone when private, also after late records move them", async (imei) => {
    await book(bob, imei, "08:00", "09:02");
    await book(ann, imei, "09:02", "09:30");
    await drive(imei, between(samples, 3, 30));
    await ann.post("triplog/change-type", { ids: await idsOf(ann, imei), type: "private" });
    await drive(imei, between(samples, 0, 3));
    for (const user of [bob, owner]) {
      assert.partialDeepStrictEqual(await user.trips(imei), [{
        driver_id: ann.id,
        start_address: null,
        purpose: null,
      }]);
    }
  });

  await step("are not those that began before it was made", async (imei) => {
    server.nowMs = START_MS + 30_000;
    await book(bob, imei, "09:00", "10:30");
    await drive(imei);
    assert.deepEqual(await logOf(imei), ["", "Bob booking Errand", "", ""]);
  });

  await step("stay a holder's own, and hidden, whoever else books the car", async (imei) => {
    await owner.post("terminal/holders/add", { imei, user_id: ann.id });
    await book(owner, imei, "09:00", "09:30");
    await book(bob, imei, "10:00", "10:30");
    await book(ann, imei, "11:00", "11:30");
    await drive(imei);
    assert.deepEqual(await logOf(imei, ann), [
      "Ann holder",
      "Ann holder",
      "Ann booking Errand",
      "Ann holder",
    ]);
    for (const user of [bob, owner]) {
      assert.deepEqual(await column(user, imei, "start_address"), [null, null, null, null]);
      assert.deepEqual(await user.get("realtimetracking/positions", { imei, from: DAY, to: DAY }), []);
    }
  });

  await step("go to the one whom the holder has booked it for", async (imei) => {
    await owner.post("terminal/holders/add", { imei, user_id: owner.id });
    const { id } = await owner.post(
      "car-schedule/save",
      bookingOf(bob, imei, "10:00", "10:30", { purpose: "Erand" }),
    );
    await bob.post("car-schedule/update", { id, purpose: "Errand" });
    const stretched = await owner.post("car-schedule/save", bookingOf(bob, imei, "11:00", "11:30"));
    await bob.post("car-schedule/update", { id: stretched.id, end_date: `${DAY} 13:00` });
    await drive(imei);
    assert.deepEqual(await logOf(imei, bob), [
      "Owner holder",
      "Bob booking Errand",
      "Owner holder",
      "Owner holder",
    ]);
  });

  await step("are not handed to a colleague while the car is locked", async (imei) => {
    await book(bob, imei, "08:00", "17:00");
    await owner.post("terminal/lock", { imei });
    await drive(imei);
    assert.deepEqual(await logOf(imei), ["", "", "", ""]);
  }, { private_car: true });

  await step("are not handed to a user who has been removed", async (imei) => {
    const leaver = await server.addUser(owner, [imei]);
    await book(leaver, imei, "08:00", "17:00");
    await owner.post("user/delete", { id: leaver.id });
    await drive(imei);
    assert.deepEqual(await column(owner, imei, "driver_id"), [null, null, null, null]);
  });

  await step("stay off the live map while the records are ahead of the logbook", async (imei) => {
    const latitude = async () =>
      (await bob.get("realtimetracking/list")).find((unit) => unit.imei === imei).lat;
    await drive(imei, between(samples, 1, 30));
    assert.ok(await latitude());
    server.nowMs = START_MS + 40 * 60_000;
    await book(ann, imei, "10:00", "10:30");
    server.nowMs = START_MS + 63 * 60_000;
    // One late record among the new ones makes the trips wait for the end of the burst.
    const records = [samples[0], ...between(samples, 60, 63)].map(recordOf);
    await ingest(server.deps, [{
      ...await findInstallation(server.deps.store, imei),
      receivedAtMs: server.nowMs,
      records,
    }]);
    assert.equal(await latitude(), null);
    await server.drained();
    assert.equal(await latitude(), null);
  }, { default_trip_type: "private" });

  await step("get nothing from it while the schedule is switched off", async (imei) => {
    await book(ann, imei, "08:00", "17:00");
    const { accountId: account_id } = await actorOf(server.deps, ann);
    await (await server.staff("operator")).post("staff/accounts/switches", {
      account_id,
      car_schedule: false,
    });
    await drive(imei);
    assert.deepEqual(await logOf(imei), ["", "", "", ""]);
  });
});
