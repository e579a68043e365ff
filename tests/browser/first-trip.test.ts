import assert from "node:assert/strict";
import { localCommandOf } from "@/adapters/cli/commands.ts";
import { offerFirstOperator } from "@/domain/staff/mod.ts";
import { follow, launchBrowser, newPage, textsOf, waitForText } from "../support/browser.ts";
import { PASSWORD, registration, TestServer } from "../support/server.ts";

const IMEI = "990000000000010";

Deno.test("a new operator is led from the first link to a customer's simulated trip", async () => {
  // The simulator goes by the real clock, as a tracker does.
  await using server = await TestServer.start({ nowMs: Date.now() });
  await using browser = await launchBrowser();
  const page = await newPage(browser);
  const settings = { trackerHost: "127.0.0.1", teltonikaPort: server.trackerAddress.port };
  const simulate = (imei) => localCommandOf(["simulate"]).run([imei], { settings });

  await page.goto(`${server.url}/setup?_c=${await offerFirstOperator(server.deps.store)}`);
  const operator = {
    fullName: "Test Operator",
    email: "op@test.example",
    password: PASSWORD,
    passwordConfirmation: PASSWORD,
  };
  for (const [name, text] of Object.entries(operator)) await page.type(`[name=${name}]`, text);
  await follow(page, "main [type=submit]");
  await waitForText(page, ".notice", "Set SMTP_URL");
  await follow(page, ".section .button-primary");
  await page.type("[name=imeis]", IMEI);
  await follow(page, "#dialog [type=submit]");
  await follow(page, "a[href*='dialog=link']");
  const [link] = await textsOf(page, "#dialog code");

  const customer = await newPage(browser);
  await customer.goto(link);
  await customer.waitForFunction(() => !location.search);
  await customer.click(".wizard-kinds [value='0']");
  await customer.click(".wizard [type=submit]");
  await customer.waitForSelector("[data-step=imei]");
  const [imei, claim_code] = await customer.$$eval(
    ".wizard input",
    (inputs) => inputs.map(({ value }) => value),
  );
  await assert.rejects(simulate(IMEI), /No unit has the tracker/);
  const form = registration({ Imei: imei, claim_code });
  assert.equal((await server.call("POST", "register-account", form)).status, 200);

  assert.match((await simulate("356307042441013")).errors[0], /Only a made-up IMEI/);
  assert.equal((await simulate(IMEI)).exitCode, 0);
  await server.drained();
  const day = (days) => `${Temporal.Now.plainDateISO().add({ days })}`;
  const [trip, ...others] = await (await server.logIn(form.userName)).trips(IMEI, day(-1), day(1));
  assert.deepEqual([trip.ongoing, trip.bridged_m, Math.round(trip.distance_m / 1000), others], [
    false,
    0,
    8,
    [],
  ]);
  assert.deepEqual([page.problems, customer.problems], [[], []]);
});
