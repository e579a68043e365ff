import assert from "node:assert/strict";
import { addUser } from "@/domain/workflows/mod.ts";
import { actorOf } from "../support/fleet.ts";
import { PASSWORD } from "../support/server.ts";
import { medianMs } from "./pages.ts";
import { percentile, serverWithFleet, whole } from "./support.ts";

const USERS = 1000;
const LIST_BUDGET_MS = 100;
const LOGINS = 32;

export async function accounts(report) {
  await using fleet = await serverWithFleet(200, async ({ deps }, owner, imeis) => {
    const actor = await actorOf(deps, owner);
    // Their passwords are never used, and a thousand real hashes would take minutes.
    const quick = { ...deps, passwords: { hash: () => Promise.resolve("x".repeat(90)) } };
    for (let index = 1; index < USERS; index++) {
      const user = {
        firstName: "Test",
        lastName: `User ${index}`,
        email: `u${index}@test.example`,
        employeeNumber: index,
      };
      assert.ok(
        (await addUser(quick, actor, { ...user, password: PASSWORD, imeis: [imeis[index % imeis.length]] }))
          .ok,
      );
    }
  });
  const { server, owner } = fleet;
  const listMs = await medianMs(await server.browse(owner.email), "/administration/user-accounts");
  report(
    `User list of ${whole(USERS)} users and 200 units, median`,
    `${whole(listMs)} ms of ${LIST_BUDGET_MS}`,
    { missed: listMs > LIST_BUDGET_MS },
  );

  let hashing = true;
  const started = performance.now();
  const logins = Array.from(
    { length: LOGINS },
    (_, index) => server.call("POST", "login", { username: `x${index}`, password: PASSWORD }),
  );
  const done = Promise.all(logins).then(() => (hashing = false, performance.now() - started));
  const pagesMs = [];
  while (hashing) {
    const asked = performance.now();
    await (await fetch(server.url)).text();
    pagesMs.push(performance.now() - asked);
  }
  report(`${LOGINS} logins at once, until the last is answered`, `${whole(await done)} ms`);
  report(
    "The login page meanwhile, median and p99",
    `${whole(percentile(pagesMs, 0.5))} and ${whole(percentile(pagesMs, 0.99))} ms`,
  );
}
