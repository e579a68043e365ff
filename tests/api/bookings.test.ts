import assert from "node:assert/strict";
import fc from "fast-check";
import ICAL from "ical.js";
import { suggestedPeriod } from "@/components/bookings/suggested-period.ts";
import { bookCar, cancelBooking, changeBooking, readWeekSchedule } from "@/domain/bookings/mod.ts";
import { wallClockAt } from "@/domain/kernel/mod.ts";
import { book, bookingOf, MORNING_MS, weekOf } from "../support/bookings.ts";
import { actorOf } from "../support/fleet.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";
import { startSmtp } from "../support/mail.ts";

const [SAVE, UPDATE, DELETE, END] = ["save", "update", "delete", "end"].map((name) => `car-schedule/${name}`);

Deno.test("car booking", async (t) => {
  await using company = await startCompany({ nowMs: MORNING_MS });
  const { server, owner, ann, bob, addUnit } = company;
  const step = (name, run) =>
    t.step(name, async () => {
      server.nowMs = MORNING_MS;
      await run(await addUnit({ name: "Pool car" }));
    });

  await step("a week and a month list each day of a booking, in the specification's shape", async (imei) => {
    await owner.post("terminal/edit", { imei, registration_number: "ABC123", vehicle_model: "Test model" });
    const id = await book(ann, imei, "03-14 15:00", "03-16 09:30", { purpose: "Fair" });
    await book(ann, imei, "22:00", "03-11 00:00");
    assert.deepEqual(await weekOf(bob, imei), ["10 22:00-24:00", "14 15:00-24:00", "15 00:00-24:00"]);
    assert.partialDeepStrictEqual(
      await bob.get("car-schedule/week", { Imeis: imei, week_day: "2026-03-22" }),
      {
        OldestBooking: "2026-03-10",
        BookingSchedules: [{
          ...{ Name: "Pool car", RegistrationNumber: "ABC123", Model: "Test model", Imei: imei },
          Schedule: [{
            ...{ booking_id: id, imei, date: "2026-03-16", start_time: "00:00", end_time: "09:30" },
            ...{ purpose: "Fair", booked_by: ann.id, driver_name: "Ann Driver", editable: false },
          }],
        }],
      },
    );
    const inMonth = async (month) =>
      (await bob.get("car-schedule/month", { Imeis: imei, month })).BookingSchedules[0].Schedule.length;
    assert.deepEqual([await inMonth("2026-03"), await inMonth("2026-04")], [4, 0]);
    assert.deepEqual([(await ann.get("car-schedule/mine")).length, await bob.get("car-schedule/mine")], [
      4,
      [],
    ]);
    const inLondon = await ann.get("car-schedule/get", { id }, { TimeZone: "Europe/London" });
    assert.equal(inLondon.start_at, "2026-03-14T14:00:00+00:00");
  });

  await step("bad input is refused at its field, with the cause", async (imei) => {
    for (
      const [fields, field, message] of [
        [{ imei: "" }, "imei", /Select a vehicle/],
        [{ purpose: " " }, "purpose", /Enter the purpose/],
        [{ purpose: "x".repeat(101) }, "purpose", /at most 100/],
        [{ driver_id: null }, "driver_id", /Select a driver/],
        [{ driver_id: "nobody" }, "driver_id", /User not found/],
        [{ start_date: "" }, "start_date", /both a date and a time/],
        [{ start_date: "2026-02-30 10:00" }, "start_date", /date and time that exist/],
        [{ start_date: "2026-03-09 23:00" }, "start_date", /cannot start on a day that has passed/],
        [{ end_date: "2026-03-09 23:00" }, "end_date", /day that has passed/],
        [{ end_date: "2026-03-10 09:00" }, "end_date", /must be after the start/],
        [{ end_date: "2026-03-10 10:00" }, "end_date", /cannot be the same/],
        [{ end_date: "2026-03-10 10:09" }, "end_date", /at least 10 minutes/],
        [{ end_date: "2027-03-12 10:00" }, "end_date", /at most 366 days/],
        [
          { end_date: "2026-03-29 02:30" },
          "end_date",
          /2026-03-29 02:30 does not exist, since the clocks go forward/,
        ],
      ]
    ) {
      const { status, errors } = await owner.call(
        "POST",
        SAVE,
        bookingOf(ann, imei, "10:00", "11:00", fields),
      );
      assert.deepEqual([status, Object.keys(errors)], [422, [field]], JSON.stringify(fields));
      assert.match(errors[field][0], message);
    }
    await book(ann, imei, "10:00", "10:10", { purpose: "x".repeat(100) });
    assert.deepEqual(await weekOf(ann, imei), ["10 10:00-10:10"]);
  });

  await step("a time that has passed today is corrected, and the answer says so", async (imei) => {
    server.nowMs += 30_000;
    const late = await ann.post(SAVE, bookingOf(ann, imei, "06:00", "07:30"));
    const over = await ann.post(SAVE, bookingOf(ann, await addUnit(), "05:00", "06:00"));
    assert.deepEqual(
      [late, over].map((one) => [one.start_at.slice(11, 19), one.end_at.slice(11, 19), ...one.corrections]),
      [
        ["07:00:00", "07:30:00", "SetToCurrentTime"],
        ["07:00:00", "08:00:00", "SetToCurrentTime", "SetToOneHourAhead"],
      ],
    );
  });

  await step("a correction neither mends an end before the start nor hides itself", async (imei) => {
    for (
      const [start, end, message] of [
        ["06:00", "05:00", /must be after the start/],
        ["07:30", "05:00", /must be after the start/],
        ["06:00", "07:05", /would begin now, at 07:00/],
      ]
    ) await assertRefused(ann, SAVE, bookingOf(ann, imei, start, end), 422, message);
  });

  await step("an update changes only what it is given, and 24:00 ends a day", async (imei) => {
    const id = await book(ann, imei, "10:00", "24:00");
    await owner.post(UPDATE, { id, purpose: "Fair" });
    await ann.post(UPDATE, { id, start_date: "2026-03-10 11:00" });
    for (const field of ["purpose", "imei", "end_date"]) {
      await assertRefused(ann, UPDATE, { id, [field]: "" }, 422, /Enter|Select/);
    }
    assert.partialDeepStrictEqual(await ann.get("car-schedule/get", { id }), {
      purpose: "Fair",
      booked_by: ann.id,
    });
    assert.deepEqual(await weekOf(ann, imei), ["10 11:00-24:00"]);

    const second = await book(ann, imei, "2026-10-25T02:30+01:00", "10-25 04:00");
    const saved = await ann.post(UPDATE, {
      id: second,
      ...bookingOf(ann, imei, "2026-10-25T02:30", "10-25 04:00"),
    });
    assert.equal(saved.start_at, "2026-10-25T02:30:00+01:00");
  });

  await step("lists are paged, and a search narrows the named cars", async (imei) => {
    const Imeis = [imei, await addUnit({ name: "Lorry" })];
    const names = async (query) =>
      (await ann.get("car-schedule/use", { Imeis, from: "2026-03-10", to: "2026-03-10", ...query })).map((
        { Name },
      ) => Name);
    assert.deepEqual(await Promise.all([{ limit: 1 }, { offset: 1 }, { search: "lorry" }].map(names)), [
      ["Pool car"],
      ["Lorry"],
      ["Lorry"],
    ]);
    assert.equal((await ann.get("car-schedule/mine", { limit: 1 })).length, 1);
  });

  await step("the days on which the clocks change keep their wall times", async (imei) => {
    const autumn = await ann.post(SAVE, bookingOf(ann, imei, "10-25 02:30", "10-25 04:00"));
    assert.deepEqual([autumn.start_at, autumn.end_at], [
      "2026-10-25T02:30:00+02:00",
      "2026-10-25T04:00:00+01:00",
    ]);
    await book(ann, imei, "03-29 01:30", "03-29 03:30");
    assert.deepEqual(await weekOf(ann, imei, "2026-03-29"), ["29 01:30-03:30"]);
    assert.deepEqual(await weekOf(ann, imei, "2026-10-25"), ["25 02:30-04:00"]);
  });

  await step(
    "of 50 overlapping requests at once one succeeds, and back-to-back ones all do",
    async (imei) => {
      const answers = await Promise.all(Array.from({ length: 50 }, (_, minute) => {
        const user = [ann, bob][minute % 2];
        const start = `10:${String(minute).padStart(2, "0")}`;
        return user.call("POST", SAVE, bookingOf(user, imei, start, "11:00", { purpose: "Race" }));
      }));
      const refused = answers.filter(({ status }) => status === 422);
      assert.deepEqual([answers.filter(({ success }) => success).length, refused.length], [1, 49]);
      assert.match(
        refused[0].message,
        /^Pool car is already booked 2026-03-10 10:\d\d–11:00 for \w+ Driver \(Race\)\.$/,
      );
      await Promise.all([book(ann, imei, "11:00", "12:00"), book(bob, imei, "12:00", "13:00")]);
      assert.equal((await weekOf(ann, imei)).length, 3);
      const alike = { ...bookingOf(ann, imei, "14:00", "15:00"), may_repeat: true };
      const repeats = await Promise.all(Array.from({ length: 50 }, () => ann.call("POST", SAVE, alike)));
      assert.equal(repeats.filter(({ success }) => success).length, 1);
    },
  );

  await step("a user books and changes only their own, and an administrator anyone's", async (imei) => {
    const members = async (user) =>
      (await user.post("car-schedule/drivers", { imei })).members.map(({ FirstName }) => FirstName).sort();
    assert.deepEqual([await members(ann), await members(owner)], [["Ann"], ["Ann", "Bob", "Test"]]);
    await assertRefused(ann, SAVE, bookingOf(bob, imei, "10:00", "11:00"), 403, /book for someone else/);
    const id = await book(ann, imei, "10:00", "11:00", { driver_id: undefined });
    const moved = { id, ...bookingOf(bob, imei, "10:30", "11:30") };
    for (const path of [UPDATE, DELETE, END]) {
      await assertRefused(bob, path, moved, 403, /someone else's booking/);
    }
    await owner.post(UPDATE, moved);
    assert.deepEqual(await weekOf(ann, imei), ["10 10:30-11:30"]);
    await bob.post(DELETE, { id });
    await assertRefused(bob, DELETE, { id }, 404, /no such booking/);
  });

  await step("a stale copy is refused, and told what the booking is now", async (imei) => {
    const id = await book(ann, imei, "10:00", "11:00");
    await owner.post(UPDATE, { id, version: 1, ...bookingOf(ann, imei, "12:00", "13:00") });
    const stale = { id, version: 1, ...bookingOf(ann, imei, "10:00", "11:00", { purpose: "Other" }) };
    for (const path of [UPDATE, DELETE]) {
      await assertRefused(ann, path, stale, 422, /has changed.*12:00–13:00/);
    }
    assert.partialDeepStrictEqual(await ann.get("car-schedule/get", { id }), {
      version: 2,
      purpose: "Errand",
    });
  });

  await step("a booking that has begun can only be ended", async (imei) => {
    const id = await book(ann, imei, "08:00", "17:00");
    await assertRefused(ann, END, { id }, 422, /under way/);
    server.nowMs += 90 * 60_000;
    for (const path of [UPDATE, DELETE]) {
      await assertRefused(owner, path, { id, ...bookingOf(ann, imei, "12:00", "13:00") }, 422, /has begun/);
    }
    await ann.post(END, { id });
    await assertRefused(ann, END, { id }, 422, /under way/);
    const mistake = await book(bob, imei, "08:30", "09:00");
    assert.deepEqual(await weekOf(ann, imei), ["10 08:00-08:30", "10 08:30-09:00"]);
    await bob.post(END, { id: mistake });
    assert.deepEqual(await weekOf(ann, imei), ["10 08:00-08:30"]);
  });

  await step("a locked car is the locker's alone, and an archived one nobody's", async (imei) => {
    const id = await book(bob, imei, "10:00", "11:00");
    await owner.post("terminal/edit", { imei, private_car: true });
    await owner.post("terminal/lock", { imei });
    await assertRefused(bob, SAVE, bookingOf(bob, imei, "12:00", "13:00"), 403, /locked/);
    await assertRefused(bob, DELETE, { id }, 404, /no such booking/);
    await book(owner, imei, "10:00", "11:00");
    await assertRefused(owner, SAVE, bookingOf(bob, imei, "12:00", "13:00"), 422, /locked/);
    for (const path of ["week", "mine", "use"]) {
      const seen = await bob.get(`car-schedule/${path}`, { from: "2026-03-10", to: "2026-03-10" });
      assert.doesNotMatch(JSON.stringify(seen), new RegExp(imei), path);
    }
    const archived = await addUnit();
    await owner.post("terminal/archive", { imei: archived });
    await assertRefused(ann, SAVE, bookingOf(ann, archived, "12:00", "13:00"), 422, /archived/);
  });

  await step(
    "someone who is booked into a car that they were not given sees that booking alone",
    async (imei) => {
      const guest = await server.addUser(owner, []);
      await book(ann, imei, "12:00", "13:00", { purpose: "Secret" });
      const { id } = await owner.post(SAVE, bookingOf(guest, imei, "10:00", "11:00"));
      assert.deepEqual((await guest.get("car-schedule/mine")).map(({ booking_id }) => booking_id), [id]);
      assert.deepEqual((await guest.get("car-schedule/week")).BookingSchedules, []);
      await assertRefused(guest, SAVE, bookingOf(guest, imei, "14:00", "15:00"), 404, /unit/i);
      for (
        const [start, end] of [["10:00", "12:30"], ["10:00", "11:01"], ["09:59", "11:00"], [
          "03-11 10:00",
          "03-11 11:00",
        ]]
      ) {
        const moved = { id, ...bookingOf(guest, imei, start, end) };
        await assertRefused(guest, UPDATE, moved, 422, /must stay within 2026-03-10 10:00–11:00/);
      }
      await guest.post(UPDATE, { id, ...bookingOf(guest, imei, "10:15", "10:45", { purpose: "Shorter" }) });
      const page = await (await (await server.browse(guest.email))("/user/car-schedule")).text();
      assert.match(page, /10:15–10:45/);
      assert.doesNotMatch(page, /Secret|dialog=add/);
      await guest.post(DELETE, { id });
    },
  );

  await step("free cars are those with no booking in the period", async (imei) => {
    const [soon, held] = [await addUnit(), await addUnit()];
    await book(ann, imei, "09:00", "10:01");
    await book(ann, soon, "09:00", "10:00");
    await book(ann, soon, "11:00", "12:00");
    await owner.post("terminal/holders/add", { imei: held, user_id: ann.id });
    const { cars } = await bob.get("car-schedule/free", {
      ...bookingOf(bob, imei, "10:00", "11:00"),
      Imeis: [imei, soon, held],
    });
    assert.deepEqual(cars.map((car) => [car.Imei, car.free_until, car.held]), [
      [soon, "2026-03-10T11:00:00+01:00", false],
      [held, null, true],
    ]);
  });

  await step("random saves, moves and deletions agree with a plain list, and never overlap", async (imei) => {
    const { deps } = server;
    const imeis = [imei, await addUnit()];
    const actor = await actorOf(deps, ann);
    const local = (hour) => wallClockAt(MORNING_MS + (hour + 1) * 3_600_000, actor.timeZone);
    const deed = fc.record({
      kind: fc.constantFrom("save", "save", "move", "delete"),
      ...{ which: fc.nat(9), car: fc.nat(1), from: fc.nat(40), hours: fc.integer({ min: 1, max: 20 }) },
    });
    let kept = [];
    await fc.assert(
      fc.asyncProperty(fc.array(deed, { minLength: 10, maxLength: 25 }), async (deeds) => {
        for (const { kind, which, car, from, hours } of deeds) {
          const id = kind === "save" ? undefined : kept[which % kept.length]?.id;
          const others = kept.filter((one) => one.id !== id);
          const input = {
            id,
            imei: imeis[car],
            startDate: local(from),
            endDate: local(from + hours),
            purpose: "Any",
          };
          const operation = !id ? bookCar : kind === "move" ? changeBooking : cancelBooking;
          const outcome = await operation(deps, actor, input);
          const isFree = !others.some((one) =>
            one.car === car && one.from < from + hours && from < one.from + one.hours
          );
          assert.equal(outcome.ok, isFree || operation === cancelBooking);
          if (outcome.ok) {
            kept = outcome.value ? [...others, { id: outcome.value.id, car, from, hours }] : others;
          }
        }
        const { cars } = (await readWeekSchedule(deps, actor, { imeis })).value;
        for (const [car, { slots }] of cars.entries()) {
          const stored = [...new Set(slots.map(({ booking }) => booking))];
          assert.ok(stored.slice(1).every(({ fromMs }, index) => stored[index].untilMs <= fromMs));
          const expected = kept.filter((one) => one.car === car).sort((a, b) => a.from - b.from);
          assert.deepEqual(stored.map(({ id }) => id), expected.map(({ id }) => id));
        }
      }).afterEach(async () => {
        for (const { id } of kept.splice(0)) await cancelBooking(deps, actor, { id });
      }),
      { seed: 7, numRuns: 12 },
    );
  });

  await step(
    "with the account's switch off, the calls are refused and the pages lead to the map",
    async (imei) => {
      const session = await server.browse(ann.email);
      const hasEntry = async () =>
        (await (await session("/user/alarms")).text()).includes("/user/car-schedule");
      assert.ok(await hasEntry());
      const { accountId: account_id } = await actorOf(server.deps, ann);
      await (await server.staff("operator")).post("staff/accounts/switches", {
        account_id,
        car_schedule: false,
      });
      await assertRefused(ann, SAVE, bookingOf(ann, imei, "10:00", "11:00"), 403, /./);
      for (const path of ["", "/free", "/use", "/changes"]) {
        assert.equal(
          (await session(`/user/car-schedule${path}`)).headers.get("location"),
          "/user/realtime-tracking",
        );
      }
      assert.ok(!await hasEntry());
    },
  );
});

Deno.test("a booking's mails make, move and cancel one event in the driver's calendar", async () => {
  await using smtp = await startSmtp();
  await using company = await startCompany({ nowMs: MORNING_MS, env: { SMTP_URL: smtp.url } });
  const { owner, ann, bob, addUnit } = company;
  const imei = await addUnit({ name: "Pool car", registration_number: "ABC123" });
  async function next({ email }) {
    const { subject, attachments } = await smtp.next(email);
    const file = attachments.find(({ filename }) => filename === "booking.ics");
    const calendar = new ICAL.Component(ICAL.parse(new TextDecoder().decode(file.content)));
    const { uid, sequence, summary, startDate, endDate } = new ICAL.Event(
      calendar.getFirstSubcomponent("vevent"),
    );
    return {
      subject,
      uid,
      summary,
      said: `${calendar.getFirstPropertyValue("method")} ${sequence} ${startDate} ${endDate}`,
    };
  }

  const id = await book(ann, imei, "10:00", "11:00", { purpose: "Möte; A, B\r\nEND:VEVENT" });
  const made = await next(ann);
  assert.partialDeepStrictEqual(made, {
    subject: "Booked: Pool car (ABC123), 2026-03-10 10:00–11:00",
    summary: "Pool car (ABC123): Möte; A, B END:VEVENT",
    said: "REQUEST 0 2026-03-10T09:00:00Z 2026-03-10T10:00:00Z",
  });
  const { uid } = made;
  await ann.post(UPDATE, { id, ...bookingOf(ann, imei, "12:00", "13:00") });
  const times = "2026-03-10T11:00:00Z 2026-03-10T12:00:00Z";
  assert.partialDeepStrictEqual(await next(ann), { uid, said: `REQUEST 1 ${times}` });
  await bob.post("user/language", { lang: "sv" });
  await owner.post(UPDATE, { id, ...bookingOf(bob, imei, "12:00", "13:00") });
  assert.partialDeepStrictEqual(await next(ann), { uid, said: `CANCEL 2 ${times}` });
  assert.partialDeepStrictEqual(await next(bob), { uid, said: `REQUEST 2 ${times}` });
  await bob.post(DELETE, { id });
  assert.partialDeepStrictEqual(await next(bob), {
    subject: "Avbokad: Pool car (ABC123), 2026-03-10 12:00–13:00",
    ...{ uid, said: `CANCEL 3 ${times}` },
  });
});

Deno.test("bookings of a car that is held, locked or archived", async (t) => {
  await using smtp = await startSmtp();
  await using company = await startCompany({ nowMs: MORNING_MS, env: { SMTP_URL: smtp.url } });
  const { server, owner, ann, bob, addUnit } = company;

  await t.step("the borrower is told to check in, and the holder is told and can remove it", async () => {
    const imei = await addUnit({ name: "Estate" });
    await owner.post("terminal/holders/add", { imei, user_id: ann.id });
    const id = await book(bob, imei, "10:00", "11:00");
    assert.match((await smtp.next(bob.email)).text, /Check in before driving/);
    const told = await smtp.next(ann.email);
    assert.match(told.text, /booked Estate, which you hold, for Bob Driver/);
    assert.ok(told.link.endsWith(id));
    assert.ok((await bob.get("car-schedule/get", { id })).needs_check_in);
    await assertRefused(ann, UPDATE, { id, purpose: "Mine" }, 403, /someone else's booking/);
    await ann.post(DELETE, { id });
    assert.match((await smtp.next(bob.email)).text, /cancelled by Ann Driver/);
  });

  for (const path of ["terminal/lock", "terminal/archive"]) {
    await t.step(`${path} ends and cancels them, and mails the driver`, async () => {
      const imei = await addUnit({ private_car: true });
      const underWay = await book(bob, imei, "07:00", "09:00");
      const later = await book(bob, imei, "10:00", "11:00");
      const own = await book(owner, imei, "12:00", "13:00");
      server.nowMs += 600_000;
      await owner.post(path, { imei });
      const subjects = [];
      while (subjects.length < 4) subjects.push((await smtp.next(bob.email)).subject.split(":")[0]);
      assert.deepEqual(subjects.sort(), ["Booked", "Booked", "Booking cancelled", "Booking changed"]);
      const stored = (id) => owner.call("GET", "car-schedule/get", { id });
      assert.equal(Date.parse((await stored(underWay)).data.end_at), server.nowMs);
      assert.deepEqual([(await stored(later)).status, (await stored(own)).status], [
        404,
        path === "terminal/lock" ? 200 : 404,
      ]);
    });
  }
});

Deno.test("a new booking's form starts with the first free time", () => {
  const at = (time) => Date.parse(`2026-03-${time.replace(" ", "T")}Z`);
  for (
    const [to, now, booked, expected] of [
      ["10", "09 12:00", [], "10 08:00, 10 17:00"],
      ["10", "10 09:02", [], "10 09:05, 10 17:00"],
      ["10", "10 18:00", [], "10 18:05, 10 19:05"],
      [
        "10",
        "09 12:00",
        [["09 15:00", "10 09:00"], ["10 09:05", "10 10:00"], ["10 14:00", "10 15:00"]],
        "10 10:00, 10 14:00",
      ],
      ["12", "09 12:00", [["10 13:00", "10 14:00"], ["12 11:00", "12 12:00"]], "10 14:00, 12 11:00"],
    ]
  ) {
    const { fromMs, untilMs } = suggestedPeriod(
      { from: "2026-03-10", to: `2026-03-${to}` },
      booked.map(([from, until]) => ({ fromMs: at(from), untilMs: at(until) })),
      { nowMs: at(now), timeZone: "UTC" },
    );
    assert.deepEqual([fromMs, untilMs], expected.split(", ").map(at));
  }
});
