import assert from "node:assert/strict";
import {
  commitInOrder,
  isWithin,
  isWithinHours,
  Locks,
  periodOfDays,
  put,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";

Deno.test("a day is as long as its time zone makes it", () => {
  const hoursOf = (day) => {
    const { fromMs, untilMs } = periodOfDays({ from: day, to: day }, "Europe/Stockholm").value;
    return (untilMs - fromMs) / 3_600_000;
  };
  assert.deepEqual(["2026-03-28", "2026-03-29", "2026-10-25"].map(hoursOf), [24, 23, 25]);
});

Deno.test("twelve months include their first and last day", () => {
  assert.equal(isWithin({ from: "2026-01-01", to: "2026-12-31" }, { months: 12 }), true);
  assert.equal(isWithin({ from: "2026-01-01", to: "2027-01-01" }, { months: 12 }), false);
});

Deno.test("locks that share a name take turns, others do not wait, and a failure releases", async () => {
  const locks = new Locks();
  const order = [];
  const gate = Promise.withResolvers();
  const first = locks.hold(
    ["a", "b"],
    () => gate.promise.then(() => Promise.reject(new Error(order.push("first")))),
  );
  const second = locks.hold(["b", "a"], () => Promise.resolve(order.push("second")));
  await locks.hold(["c"], () => Promise.resolve(order.push("unrelated")));
  gate.resolve();
  await Promise.allSettled([first, second]);
  assert.deepEqual(order, ["unrelated", "first", "second"]);
});

Deno.test("a decision is made again when what it read has changed", async () => {
  using store = await Deno.openKv(":memory:");
  const count = () =>
    transact(store, async () => {
      const entry = await store.get(["count"]);
      return succeed({
        result: null,
        changes: [{ checks: [entry], writes: [put(entry.key, (entry.value ?? 0) + 1)] }],
      });
    });
  await Promise.all(Array.from({ length: 20 }, count));
  assert.equal((await store.get(["count"])).value, 20);
});

Deno.test("changes beyond one commit's count and size are all committed", async () => {
  using store = await Deno.openKv(":memory:");
  const sized = (index) => ({ writes: [put([index], new Uint8Array(index < 40 ? 60_000 : 1))] });
  await commitInOrder(store, Array.from({ length: 2500 }, (_, index) => sized(index)));
  assert.equal((await Array.fromAsync(store.list({ prefix: [] }))).length, 2500);
});

Deno.test("weekly hours follow the wall clock, over midnight and clock changes", () => {
  const hours = [{ day: 0, from: "08:00", to: "17:00" }, { day: 6, from: "22:00", to: "02:00" }];
  const within = (instant) => isWithinHours(hours, Date.parse(instant), "Europe/Stockholm");
  assert.deepEqual(
    ["2026-03-23T06:59Z", "2026-03-23T07:00Z", "2026-03-23T15:59Z", "2026-03-23T16:00Z"].map(within),
    [false, true, true, false],
  );
  assert.deepEqual(["2026-03-30T06:00Z", "2026-03-30T15:00Z", "2026-03-31T06:00Z"].map(within), [
    true,
    false,
    false,
  ]);
  assert.deepEqual(
    ["2026-03-22T20:59Z", "2026-03-22T21:00Z", "2026-03-23T00:59Z", "2026-03-23T01:00Z"].map(within),
    [false, true, true, false],
  );
});
