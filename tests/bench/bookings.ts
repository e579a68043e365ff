import assert from "node:assert/strict";
import { bookCar } from "@/domain/bookings/mod.ts";
import { commitInOrder, dateAt, remove } from "@/domain/kernel/mod.ts";
import { actorOf } from "../support/fleet.ts";
import { medianMs } from "./pages.ts";
import { serverWithFleet, whole } from "./support.ts";

const [CARS, WEEKS, DAYS_BOOKED] = [200, 3, 5];
const BUDGET_MS = 100;

export async function bookings(report) {
  const today = dateAt(Date.now(), "Europe/Stockholm");
  const monday = today.add({ days: 8 - today.dayOfWeek });
  await using fleet = await serverWithFleet(CARS, async ({ deps }, owner, imeis) => {
    const actor = await actorOf(deps, owner);
    for (const imei of imeis) {
      for (let index = 0; index < WEEKS * DAYS_BOOKED; index++) {
        const day = monday.add({ weeks: Math.floor(index / DAYS_BOOKED), days: index % DAYS_BOOKED });
        const wanted = { imei, startDate: `${day} 08:00`, endDate: `${day} 16:00`, driverId: owner.id };
        assert.ok((await bookCar(deps, actor, { ...wanted, purpose: `Customer visit ${index}` })).ok);
      }
    }
    // Sending weeks of confirmations at once would be timed along with the page.
    const mails = await Array.fromAsync(deps.store.list({ prefix: ["mailOutbox"] }));
    await commitInOrder(deps.store, mails.map(({ key }) => ({ writes: [remove(key)] })));
  });
  const session = await fleet.server.browse(fleet.owner.email);
  const path = `/user/car-schedule?week=${monday}`;
  const html = await (await session(path)).text();
  assert.equal(html.match(/title="Customer visit/g).length, CARS * DAYS_BOOKED);

  const pageMs = await medianMs(session, path);
  report(
    `A week of ${CARS} cars with ${whole(CARS * DAYS_BOOKED)} bookings: HTML, median`,
    `${pageMs.toFixed(0)} ms of ${BUDGET_MS}`,
    {
      missed: pageMs > BUDGET_MS,
    },
  );
  const unchanged = `${path.replace("?", "/changes?")}&seen=${html.match(/"version":"(\w+)"/)[1]}`;
  report("Asking whether it has changed, median", `${(await medianMs(session, unchanged)).toFixed(1)} ms`);
}
