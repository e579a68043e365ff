import assert from "node:assert/strict";
import { addReceiver } from "../support/alarms.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";

Deno.test("alarm receivers", async (t) => {
  await using company = await startCompany();
  const { server, owner, ann, bob, addUnit } = company;
  const operator = await server.staff("operator");
  const save = (fields) => owner.post("alarm-receiver/add-edit", { name: "Watch", ...fields });
  const refused = (fields, message) =>
    assertRefused(owner, "alarm-receiver/add-edit", { name: "Watch", ...fields }, 422, message);
  const find = async (id) => (await owner.get("alarm-receiver/list")).find((one) => one.id === id);

  await t.step("one needs a name and an address of its own, however the number is typed", async () => {
    const { id } = await save({
      id: 0,
      member_id: null,
      email: " Watch@Test.Example",
      country_code: "46",
      phone: "070-174 06 10",
      security_alarm: 0,
      function_alarm: 1,
    });
    assert.deepEqual(await find(id), {
      ...{
        id,
        member_id: null,
        member: null,
        name: "Watch",
        email: "watch@test.example",
        language: null,
        timezone: null,
      },
      ...{
        country_code: "46",
        phone: "701740610",
        push_notification: 0,
        security_alarm: 0,
        function_alarm: 1,
      },
      ...{ total_units: 0, total_ble_units: 0 },
    });
    for (const phone of ["701740610", "46701740610", "+46 70 174 06 10", "0046701740610"]) {
      await refused({ country_code: 46, phone }, /phone already exists/);
    }
    await refused({ email: "watch@test.example" }, /email already exists/);
    await refused({}, /e-mail address or a mobile/);
    await refused({ name: " ", email: "a@test.example" }, /name/);
    await refused({ phone: "1234567" }, /at least 8 digits/);
    await refused({ email: "a@test.example", timezone: "Mars/Olympus" }, /Europe\/Oslo/);
    assert.equal((await find((await save({ country_code: "+47", phone: "47123456" })).id)).phone, "47123456");

    await owner.post("alarm-receiver/alarm-type/toggle", { receiverId: id, type: "security", state: 1 });
    await save({ id, name: "Night watch", phone: "" });
    assert.partialDeepStrictEqual(await find(id), {
      name: "Night watch",
      phone: null,
      email: "watch@test.example",
      security_alarm: 1,
    });
    assert.equal((await (await server.account()).call("GET", `alarm-receiver/${id}/delete`)).status, 404);
    assert.equal((await ann.call("GET", `alarm-receiver/${id}/delete`)).status, 403);
    await owner.get(`administration/alarm-receiver/${id}/delete`);
    assert.equal(await find(id), undefined);
  });

  await t.step("units are replaced as a set, and a locked one can be neither given nor taken", async () => {
    const [open, locked] = [await addUnit(), await addUnit({ private_car: true })];
    await owner.post("ble-settings/add", { mac: "282C02410002", name: "Cold box" });
    const id = await addReceiver(owner, [open, locked], { email: "units@test.example" });
    await ann.post("terminal/lock", { imei: locked });
    const { gps, ble } = await owner.post("alarm-receiver/get-units", { receiverId: id });
    assert.deepEqual(gps.map(({ IsSelected, isLocked }) => [IsSelected, isLocked]), [[false, false], [
      true,
      false,
    ], [true, true]]);
    await assertRefused(
      owner,
      "alarm-receiver/unit/assign",
      { receiver_id: id, terminals: [] },
      422,
      /at least one/i,
    );
    await owner.post("alarm-receiver/unit/assign", {
      receiver_id: id,
      terminals: [{ terminal_id: ble[0].id, device_type: "ble" }],
    });
    assert.partialDeepStrictEqual(await find(id), { total_units: 1, total_ble_units: 1 });
    assert.deepEqual((await owner.get(`alarm-receiver/list/ble/${ble[0].id}`)).map((one) => one.id), [id]);
    assert.deepEqual(await owner.get(`alarm-receiver/list/gps/${gps[1].ID}`), []);
    await refused({ email: "new@test.example", terminal_id: gps[2].ID, device_type: "gps" }, /locked by Ann/);
    const added = await save({ email: "new@test.example", terminal_id: gps[1].ID, device_type: "gps" });
    assert.deepEqual((await owner.get(`alarm-receiver/list/gps/${open}`)).map((one) => one.id), [added.id]);
  });

  await t.step("a user is a receiver once, of units that they see, and goes with their login", async () => {
    const { id } = await save({ member_id: bob.id, email: bob.email });
    await refused({ member_id: bob.id, email: "other@test.example" }, /already/);
    const terminals = [{ terminal_id: owner.imei }];
    await assertRefused(
      owner,
      "alarm-receiver/unit/assign",
      { receiver_id: id, terminals },
      422,
      /no access to Test van/,
    );
    assert.equal((await bob.get("alarm-receiver/own")).id, id);
    await assertRefused(
      bob,
      "alarm-receiver/own/unit",
      { terminal_id: owner.imei, assigned: true },
      404,
      /./,
    );
    await owner.post("user/delete", { id: bob.id });
    assert.equal(await find(id), undefined);
  });

  await t.step("language and time zone follow the country until they are set", async () => {
    assert.deepEqual(await owner.get("alertconfig/language-timezone/get"), {
      Language: "sv",
      TimeZone: "Europe/Stockholm",
    });
    await owner.post("alertconfig/language-timezone/save", { language: "no", timezone: "Europe/Helsinki" });
    assert.deepEqual(await owner.get("alertconfig/language-timezone/get"), {
      Language: "no",
      TimeZone: "Europe/Helsinki",
    });
    await assertRefused(
      owner,
      "alertconfig/language-timezone/save",
      { language: "sv", timezone: "Asia/Kathmandu" },
      422,
      /one of/i,
    );
  });

  await t.step("alert numbers and credits are the operator's to give", async () => {
    const [{ id: account_id }] = await operator.get("staff/accounts/list", { search: owner.email });
    const page = async () =>
      (await (await server.browse(owner.email))("/administration/configure-alert-numbers")).status;
    await assertRefused(owner, "alertconfig/save", { phone: "0701740611" }, 403, /./);
    assert.equal(await page(), 404);
    await operator.post("staff/accounts/switches", { account_id, alert_numbers: true });
    await owner.post("alertconfig/save", { phone: "0701740611" });
    assert.equal(await page(), 200);
    await operator.post("staff/accounts/sms-credits", { account_id, credits: 5 });
    await assertRefused(operator, "staff/accounts/sms-credits", { account_id, credits: -6 }, 422, /-5/);
    await assertRefused(owner, "staff/accounts/sms-credits", { account_id, credits: 5 }, 403, /./);
    assert.deepEqual(await owner.get("alertconfig/list"), {
      sms_credit: 5,
      numbers: ["+46701740611"],
      channels: { email: false, sms: false, push: true },
    });
    await owner.post("alertconfig/delete", { phone: "+46701740611" });
    assert.deepEqual((await owner.get("alertconfig/list")).numbers, []);
  });

  await t.step("the page says which channels are not set up", async () => {
    const text = await (await (await server.browse(owner.email))("/administration/configure-alarm-receiver"))
      .text();
    assert.match(text, /E-mail is not set up.*SMS is not set up/);
  });

  await t.step("a subsite without phones needs an e-mail address and takes no number", async () => {
    const other = await server.account({ subsiteID: 2 });
    await assertRefused(other, "alarm-receiver/add-edit", { name: "A", phone: "0701740612" }, 422, /e-mail/i);
    await other.post("alarm-receiver/add-edit", { name: "A", phone: "0701740612", email: "a@test.example" });
    assert.equal((await other.get("alarm-receiver/list"))[0].phone, null);
  });
});
