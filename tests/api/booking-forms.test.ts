import assert from "node:assert/strict";
import { book, MORNING_MS, weekOf } from "../support/bookings.ts";
import { startCompany } from "../support/logbook.ts";

Deno.test("the car schedule's forms", async (t) => {
  await using company = await startCompany({ nowMs: MORNING_MS });
  const { server, owner, ann, bob, addUnit } = company;
  const [van, estate] = [await addUnit({ name: "Van" }), await addUnit({ name: "Estate" })];
  const session = await server.browse(ann.email);
  async function open(query, fields) {
    const response = await session(
      `/user/car-schedule${query}`,
      fields && { method: "POST", body: new URLSearchParams(fields) },
    );
    const html = await response.text();
    return {
      location: response.headers.get("location"),
      dialog: html.match(/<dialog id="dialog".*?<\/dialog>/s)?.[0],
    };
  }
  const typed = (day, fields) => ({
    ...{ imei: van, startDate: `2026-03-${day}T10:00`, endDate: `2026-03-${day}T11:00`, purpose: "Typed" },
    ...fields,
  });
  const edit = (id, day, fields) =>
    open(`?dialog=edit&id=${id}`, typed(day, { action: "edit", id, version: 1, ...fields }));
  const versionIn = ({ dialog }) => dialog.match(/name="version" value="(\d+)"/)[1];

  await t.step("a double tap reads as the success that it was", async () => {
    const add = () => open("?dialog=add", typed(11, { action: "add" }));
    for (const { location } of await Promise.all([add(), add()])) {
      assert.match(location, /NewBookingSuccessMsg/);
    }
    assert.deepEqual(await weekOf(ann, van), ["11 10:00-11:00"]);
    assert.match((await open("?dialog=add", typed(11, { purpose: "Other" }))).dialog, /already booked/);
    const [{ booking_id: id }] = await ann.get("car-schedule/mine");
    for (const { location } of await Promise.all([edit(id, 12), edit(id, 12)])) {
      assert.match(location, /UpdateSuccessMsg/);
    }
  });

  await t.step("a stale copy stays stale through a field's error", async () => {
    const id = await book(ann, van, "03-13 10:00", "03-13 11:00");
    await owner.post("car-schedule/update", { id, purpose: "Newer" });
    assert.equal(versionIn(await edit(id, 13, { purpose: "" })), "1");
    assert.equal(versionIn(await edit(id, 13)), "2");
  });

  await t.step("a booking that has gone to another, or is removed, is told of in the dialog", async () => {
    const id = await book(ann, van, "03-14 10:00", "03-14 11:00");
    await owner.post("car-schedule/update", { id, driver_id: bob.id });
    assert.match((await edit(id, 14)).dialog, /has changed.*for Bob Driver.*value="Typed"/s);
    assert.doesNotMatch((await open(`?dialog=remove&id=${id}`)).dialog, /<form|Remove/);
    await bob.post("car-schedule/delete", { id });
    for (const { dialog } of [await edit(id, 14), await open(`?dialog=edit&id=${id}`)]) {
      assert.match(dialog, /no such booking.*Back to the schedule/s);
    }
  });

  await t.step("a free car that has just been taken stays chosen", async () => {
    await book(bob, van, "03-15 10:00", "03-15 11:00");
    const query = `/free?startDate=2026-03-15T10:00&endDate=2026-03-15T11:00&dialog=add&id=${van}`;
    assert.match(
      (await open(query, typed(15))).dialog,
      new RegExp(`already booked.*value="${van}" selected`, "s"),
    );
  });

  await t.step("the form has every car whatever the search, and marks a held one", async () => {
    await owner.post("terminal/holders/add", { imei: estate, user_id: bob.id });
    const { dialog } = await open("?q=nothing&dialog=add");
    for (const text of [/Estate · Has a holder/, />Van</, /check in before you drive/]) {
      assert.match(dialog, text);
    }
  });

  await t.step("a month that cannot be read is this month", async () => {
    assert.match((await open("?month=2026-13")).dialog, /March 2026/);
  });
});
