import assert from "node:assert/strict";
import { importJWK, jwtVerify } from "jose";
import { smsChannel } from "@/adapters/alerts/sms.ts";
import { readSettings } from "@/adapters/server/settings.ts";
import {
  addReceiver,
  carriedOff,
  deliveriesOf,
  giveCredits,
  HOUR_MS,
  MINUTE_MS,
  pass,
  powerCut,
  pushBrowser,
  settled,
  signalling,
  smsSettings,
  startStandIn,
  TAKEN,
} from "../support/alarms.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";
import { startSmtp } from "../support/mail.ts";
import { startServerProcess } from "../support/process.ts";
import { eventually, PASSWORD, TestServer } from "../support/server.ts";
import { drive, HOME, minutes, track } from "../support/track.ts";

const noSuchUser = (address) =>
  address.startsWith("gone") ? Object.assign(new Error("No such user"), { responseCode: 550 }) : null;

Deno.test("alarm messages", async (t) => {
  await using smtp = await startSmtp({ refuse: noSuchUser });
  await using sms = startStandIn(TAKEN["46elks"]);
  await using push = startStandIn(TAKEN.push);
  await using company = await startCompany({
    env: { SMTP_URL: smtp.url, PUSH_SERVICES: push.url, ...smsSettings("46elks", sms) },
  });
  const { server, owner, ann, addUnit } = company;
  await owner.post("alertconfig/language-timezone/save", { language: "en", timezone: "Europe/Stockholm" });
  const credits = async () => (await owner.get("alertconfig/list")).sms_credit;
  const statuses = async (imei, user = owner) =>
    (await deliveriesOf(user, imei)).map(({ channel, status }) => `${channel} ${status}`);
  const mailsTo = (address) => smtp.received.filter(({ recipients }) => recipients.includes(address));
  let serial = 20;
  const newPhone = () => `07017406${serial++}`;
  async function watched(fields, unit) {
    await pass(server, 11 * MINUTE_MS);
    for (const list of [smtp.received, sms.requests, push.requests]) list.length = 0;
    const imei = await addUnit(unit);
    return [imei, fields && await addReceiver(owner, [imei], fields)];
  }
  async function cut(imei) {
    await server.send(imei, [powerCut(server.nowMs)]);
    await settled(server);
  }

  await t.step(
    "a frame becomes a mail, an SMS and an encrypted push, in the receiver's language and zone",
    async () => {
      await giveCredits(server, owner, 1);
      const browser = pushBrowser(`${push.url}/ann`);
      await ann.post("alertconfig/push/subscribe", browser.subscription);
      const fields = {
        member_id: ann.id,
        email: ann.email,
        phone: "0701740605",
        language: "sv",
        timezone: "Europe/London",
      };
      const [imei] = await watched(fields, { name: "Båten <b>" });
      await cut(imei);

      const [title, lines] = [
        "Båten <b> har förlorat strömmen",
        "2 apr. 2026 11:11\nÅrsta (59.30000, 18.05000)",
      ];
      const [mail] = mailsTo(ann.email);
      assert.equal(mail.subject, title);
      assert.ok(mail.text.includes(lines) && mail.html.includes("Båten &lt;b>"), mail.text);
      const [{ path, headers, fields: sent }] = sms.requests;
      assert.deepEqual([path, headers.get("authorization")], ["/a1/sms", `Basic ${btoa("AC1:test-key")}`]);
      assert.deepEqual(sent, {
        from: "Milsten",
        to: "+46701740605",
        message: `Milsten: ${title}\n${lines}`,
        dontlog: "message",
      });

      const [{ id }] = await ann.get("alarm/list", { imei });
      assert.deepEqual(browser.decrypt(push.requests[0].body), {
        title,
        body: lines,
        tag: id,
        path: `/user/alarms?dialog=alarm&id=${id}`,
      });
      const [, token, key] = push.requests[0].headers.get("authorization").match(/^vapid t=(\S+), k=(\S+)$/);
      await server.restart();
      assert.equal(key, (await ann.get("alertconfig/push")).public_key);
      const point = Uint8Array.fromBase64(key, { alphabet: "base64url" });
      const [x, y] = [1, 33].map((from) =>
        point.slice(from, from + 32).toBase64({ alphabet: "base64url", omitPadding: true })
      );
      await jwtVerify(token, await importJWK({ kty: "EC", crv: "P-256", x, y }, "ES256"), {
        audience: push.url,
      });

      assert.deepEqual(await statuses(imei), ["email sent", "push sent", "sms sent"]);
      assert.deepEqual((await deliveriesOf(ann, imei)).map(({ address }) => address), [null, null, null]);
      assert.equal(await credits(), 0);
    },
  );

  await t.step("push goes only to known services, and a browser that is gone is forgotten", async () => {
    for (
      const endpoint of [sms.url, "https://fcm.googleapis.com.test.example/a", "http://fcm.googleapis.com/a"]
    ) {
      await assertRefused(
        ann,
        "alertconfig/push/subscribe",
        pushBrowser(endpoint).subscription,
        422,
        /known push service/,
      );
    }
    const [imei] = await watched();
    await ann.post("alarm-receiver/own/save", { phone: "" });
    await ann.post("alarm-receiver/own/unit", { terminal_id: imei, assigned: true });
    push.answer = () => new Response("Unsubscribed", { status: 410 });
    await cut(imei);
    assert.deepEqual(await statuses(imei), ["email sent", "push failed"]);
    assert.deepEqual((await ann.get("alertconfig/push")).browsers, []);
  });

  await t.step(
    "a receiver gets only its own units and groups, and a mailbox that does not exist is given up",
    async () => {
      const [imei] = await watched({ email: "gone@test.example" });
      await addReceiver(owner, [imei], {
        email: "function@test.example",
        security_alarm: 0,
        function_alarm: 1,
      });
      await addReceiver(owner, [owner.imei], { email: "elsewhere@test.example" });
      await cut(imei);
      assert.partialDeepStrictEqual(await deliveriesOf(owner, imei), [{
        address: "gone@test.example",
        status: "failed",
        attempts: 1,
      }]);
      assert.deepEqual(smtp.received, []);
    },
  );

  await t.step("credits are never overspent, and mail takes the place of an SMS", async () => {
    await giveCredits(server, owner, 3);
    const [imei] = await watched({ phone: newPhone(), name: "Night watch" });
    for (let count = 0; count < 7; count++) {
      await addReceiver(owner, [imei], { phone: newPhone(), name: "Night watch" });
    }
    await cut(imei);
    assert.deepEqual((await statuses(imei)).sort(), [
      "email sent",
      ...Array(5).fill("sms no_credit"),
      ...Array(3).fill("sms sent"),
    ]);
    assert.deepEqual([sms.requests.length, await credits()], [3, 0]);
    assert.match(
      mailsTo(owner.email)[0].text,
      /has lost its power[^]*an SMS to Night watch could not be sent/,
    );
  });

  await t.step(
    "a provider's failure is noted and tried again for one credit, and a hopeless one gives it back",
    async () => {
      await giveCredits(server, owner, 2);
      const [imei] = await watched({ phone: newPhone() });
      const detail = async () =>
        (await deliveriesOf(owner, imei)).filter(({ channel }) => channel === "sms").map((
          { status, detail },
        ) => `${status} ${detail}`);
      sms.answer = () => new Response("<h1>Bad gateway</h1>", { status: 502 });
      await cut(imei);
      assert.deepEqual(await detail(), ["retrying 502 Bad gateway"]);
      sms.answer = () => new Response("Not enough credits on your account", { status: 403 });
      await pass(server, MINUTE_MS);
      assert.deepEqual([await detail(), mailsTo(owner.email).length], [[
        "retrying 403 Not enough credits on your account",
      ], 0]);
      sms.answer = () => new Response("Please log in to the network");
      await pass(server, MINUTE_MS);
      assert.deepEqual([await detail(), mailsTo(owner.email).length], [[
        "retrying 200 Please log in to the network",
      ], 1]);
      sms.answer = TAKEN["46elks"];
      await pass(server, MINUTE_MS);
      assert.deepEqual([await detail(), await credits()], [["sent null"], 1]);

      sms.answer = () => new Response("Invalid to number", { status: 403 });
      await pass(server, 5 * MINUTE_MS);
      await cut(imei);
      assert.deepEqual([await detail(), await credits()], [["failed 403 Invalid to number"], 1]);
    },
  );

  await t.step("a provider that hangs delays no mail", async () => {
    const held = Promise.withResolvers();
    sms.answer = () => held.promise;
    const [imei] = await watched({ phone: newPhone(), email: "quick@test.example" });
    await server.send(imei, [powerCut(server.nowMs)]);
    await eventually(() => sms.requests.length === 1);
    await pass(server, 0, ["emailAlerts"]);
    await server.send(imei, [signalling(server.nowMs + 1000, { 246: 1 })]);
    await eventually(() => mailsTo("quick@test.example").length === 2);
    assert.equal((await deliveriesOf(owner, imei)).at(-1).status, "waiting");
    held.resolve(TAKEN["46elks"]());
    sms.answer = TAKEN["46elks"];
  });

  await t.step("an old event says when it happened", async () => {
    const [imei] = await watched({ email: "late@test.example" });
    await server.send(imei, carriedOff(server.nowMs, [0]));
    await server.send(imei, [powerCut(Date.parse("2026-04-01T21:30Z"))]);
    assert.match((await smtp.next("late@test.example")).text, /It happened earlier: 1 Apr 2026 23:30/);
  });

  await t.step("a storm is summarised, while another unit's alarm still comes at once", async () => {
    const [imei, id] = await watched({ email: "storm@test.example" }, { name: "Restless" });
    const other = await addUnit({ name: "Boat" });
    await owner.post("alarm-receiver/unit/set", { receiver_id: id, terminal_id: other, assigned: true });
    const flapping = (count) =>
      Array.from(
        { length: 2 * count },
        (_, index) => signalling(server.nowMs + index * 1000, { 252: 1 - index % 2 }),
      );
    const subjects = () => smtp.received.splice(0).map(({ subject }) => subject).sort();
    await server.send(imei, flapping(30));
    await cut(other);
    assert.deepEqual(subjects(), [
      "Boat has lost its power",
      ...Array(5).fill("Restless has lost its power"),
    ]);
    assert.deepEqual(await statuses(imei), ["email summarised"]);
    await pass(server, 10 * MINUTE_MS);
    assert.match(smtp.received[0].text, /25 × Restless has lost its power/);
    await server.send(imei, flapping(2));
    await settled(server);
    await pass(server, 10 * MINUTE_MS);
    assert.deepEqual(subjects(), ["2 more alarms", "25 more alarms"]);
    await pass(server, 10 * MINUTE_MS);
    await cut(imei);
    assert.deepEqual(subjects(), ["Restless has lost its power"]);
    assert.equal((await owner.get("alarm/list", { imei })).length, 33);
  });

  await t.step(
    "a private trip's alarms tell others nothing of where it went, whatever address is typed for its driver",
    async () => {
      const [imei] = await watched({ email: "outsider@test.example" });
      await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-01" });
      await ann.post("alarm-receiver/own/unit", { terminal_id: imei, assigned: true });
      await owner.post("geofence/create", { name: "Secret yard", ...HOME, radius_m: 300, imeis: [imei] });
      const trip = track([drive(minutes(2))], { startMs: server.nowMs });
      await server.send(imei, [...trip, {
        ...powerCut(server.nowMs + 2 * MINUTE_MS),
        lat: trip.at(-1).lat,
        ignition: true,
      }]);
      await settled(server);
      const told = (address) =>
        mailsTo(address).map(({ text }) => [/Secret/.test(text), /59\.3/.test(text)]).sort();
      assert.deepEqual([told(ann.email), told("outsider@test.example")], [[[false, true], [true, true]], [[
        false,
        false,
      ]]]);
      assert.deepEqual((await owner.get("alarm/list", { imei })).map(({ type, lat }) => [type, lat]), [[
        "power_cut",
        null,
      ]]);
      const { id } = (await owner.get("alarm/list", { imei }))[0];
      await owner.post("alarm/acknowledge", { ids: [id] });
      assert.ok((await ann.get("alarm/get", { id })).lat > 59);

      await owner.post("alarm-receiver/add-edit", {
        id: (await ann.get("alarm-receiver/own")).id,
        name: "Ann",
        email: "boss@test.example",
      });
      await server.send(imei, [{
        ...signalling(server.nowMs + 3 * MINUTE_MS, { 246: 1 }),
        lat: trip.at(-1).lat,
        ignition: true,
      }]);
      await settled(server);
      assert.deepEqual(told("boss@test.example"), [[false, false]]);
    },
  );

  await t.step("a message that waits is withheld if the unit is locked meanwhile", async () => {
    await giveCredits(server, owner, 5);
    const [imei] = await watched({ phone: newPhone() }, { private_car: true });
    const before = await credits();
    sms.answer = () => new Response("Busy", { status: 503 });
    await cut(imei);
    await ann.post("terminal/lock", { imei });
    sms.answer = TAKEN["46elks"];
    await pass(server, MINUTE_MS);
    assert.deepEqual([await statuses(imei, ann), sms.requests.length, await credits()], [
      ["sms withheld"],
      1,
      before,
    ]);
  });

  await t.step("an alert number gets every unit's alarms, and a test goes by each channel", async () => {
    const account_id = await giveCredits(server, owner, 5);
    await server.operator.post("staff/accounts/switches", { account_id, alert_numbers: true });
    await owner.post("alertconfig/save", { phone: "0701740699" });
    const [imei, id] = await watched({ phone: "0701740699", email: "test@test.example" });
    await cut(imei);
    await cut(await addUnit());
    assert.deepEqual(sms.requests.map(({ fields }) => fields.to), ["+46701740699", "+46701740699"]);
    await owner.post("alertconfig/delete", { phone: "0701740699" });

    await owner.post("alarm-receiver/test", { id });
    await assertRefused(owner, "alarm-receiver/test", { id }, 429, /less than a minute/);
    await assertRefused(ann, "alarm-receiver/test", { id }, 404, /not found/);
    await settled(server);
    assert.deepEqual((await owner.get("alarm-receiver/test-result", { id })).map(({ status }) => status), [
      "sent",
      "sent",
    ]);
    assert.equal(mailsTo("test@test.example").at(-1).subject, "Test alarm");
  });

  await t.step(
    "the link in a mail stops alarms only when it is confirmed, and so does a password",
    async () => {
      const [imei] = await watched({ email: "leaver@test.example" });
      await owner.post("alarm-receiver/own/unit", { terminal_id: imei, assigned: true });
      await cut(imei);
      const mail = await smtp.next("leaver@test.example");
      const link = mail.headers.find(({ key }) => key === "list-unsubscribe").value.slice(1, -1);
      assert.ok(mail.text.includes(link));
      assert.match(
        await (await fetch(link)).text(),
        /leaver@test.example will get no more alarms from Test AB/,
      );
      const flags = async () =>
        (await owner.get(`alarm-receiver/list/gps/${imei}`)).map(({ security_alarm }) => security_alarm);
      assert.deepEqual(await flags(), [1, 1]);
      await (await fetch(link, {
        method: "POST",
        body: new URLSearchParams({ "List-Unsubscribe": "One-Click" }),
      })).text();
      assert.deepEqual(await flags(), [0, 1]);

      await owner.post("alertconfig/push/subscribe", pushBrowser(`${push.url}/owner`).subscription);
      const leave = (nt_password) =>
        server.call("POST", "user/save-alert-info", {
          nt_useremail: owner.email,
          nt_password,
          remove_push: 1,
          subsite_id: 0,
        });
      assert.deepEqual([(await leave("Wrong-pass-1")).status, await flags()], [401, [0, 1]]);
      assert.deepEqual([(await leave(PASSWORD)).status, await flags()], [200, [0, 0]]);
      assert.deepEqual((await owner.get("alertconfig/push")).browsers, []);
    },
  );
});

Deno.test("Twilio gets its own fields, and a refusal, a rate limit and a timeout are told apart", async () => {
  await using sms = startStandIn(TAKEN.twilio);
  const env = smsSettings("twilio", sms);
  await using server = await TestServer.start({ env });
  const owner = await server.account();
  await giveCredits(server, owner, 9);
  await addReceiver(owner, [owner.imei], { phone: "0701740605", email: "a@test.example" });
  async function outcomeOf(answer) {
    sms.answer = answer;
    await pass(server, 11 * MINUTE_MS);
    await server.send(owner.imei, [powerCut(server.nowMs)]);
    await settled(server);
    const { status, detail } = (await deliveriesOf(owner, owner.imei)).at(-1);
    return [status, detail];
  }
  assert.deepEqual(await outcomeOf(TAKEN.twilio), ["sent", null]);
  assert.partialDeepStrictEqual(sms.requests, [{
    path: "/2010-04-01/Accounts/AC1/Messages.json",
    fields: { From: "Milsten", To: "+46701740605" },
  }]);
  assert.match(sms.requests[0].fields.Body, /^Milsten: Test van har förlorat strömmen\n/);
  assert.deepEqual(
    await outcomeOf(() =>
      Response.json({ code: 21211, message: "Invalid 'To'", status: 400 }, { status: 400 })
    ),
    ["failed", "400 Invalid 'To'"],
  );
  assert.deepEqual(
    await outcomeOf(() => Response.json({ code: 20429, message: "Too many" }, { status: 429 })),
    ["retrying", "429 Too many"],
  );
  await pass(server, 25 * HOUR_MS);
  assert.equal((await deliveriesOf(owner, owner.imei)).at(-1).status, "failed");

  const held = Promise.withResolvers();
  server.deps.channels.sms = smsChannel(readSettings(env).sms, 50);
  assert.deepEqual(await outcomeOf(() => held.promise), ["retrying", "No answer in 0.05 s."]);
  held.resolve(new Response());
  assert.throws(
    () => readSettings({ SMS_PROVIDER: "twilio", SMS_PASSWORD: "a" }),
    /also set SMS_USERNAME, SMS_FROM\.$/,
  );
});

Deno.test("killing the server between an alarm and its delivery loses no alarm", async () => {
  await using setup = await TestServer.start({ nowMs: Date.now() });
  const owner = await setup.account();
  await addReceiver(owner, [owner.imei], { email: "watch@test.example", language: "en" });
  await setup.stop();
  const env = { DATA_DIR: setup.dataDir };
  {
    // It takes the connection and never answers, so the mail is in hand when the server dies.
    using mute = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    await using first = await startServerProcess({ ...env, SMTP_URL: `smtp://127.0.0.1:${mute.addr.port}` }, {
      direct: true,
    });
    using tracker = await first.connect(owner.imei);
    await tracker.send([powerCut(Date.now())]);
    using _inHand = await mute.accept();
    await tracker.send([signalling(Date.now() + 1000, { 246: 1 })]);
    await first.stop("SIGKILL");
  }
  await using smtp = await startSmtp();
  setup.env.SMTP_URL = smtp.url;
  setup.nowMs = Date.now() + MINUTE_MS;
  await setup.resume();
  await setup.drained();
  await settled(setup);
  assert.deepEqual(smtp.received.map(({ subject }) => subject).sort(), [
    "Test van has lost its power",
    "Test van is being towed or lifted",
  ]);
});
