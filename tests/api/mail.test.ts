import assert from "node:assert/strict";
import { startSmtp } from "../support/mail.ts";
import { eventually, TestServer } from "../support/server.ts";

const forgot = (server, { email }) => server.call("POST", "forgot-password", { email_address: email });

Deno.test("mail is in the recipient's language and their subsite's brand, as text and HTML", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({
    env: { SMTP_URL: smtp.url, PUBLIC_URL: "https://main.test.example", MAIL_FROM: "post@test.example" },
  });
  const subsite = {
    subsite_id: 3,
    brand: "Spor & Co",
    colour: "#8c2f39",
    hosts: ["spor.test.example"],
    email: "hjelp@test.example",
  };
  await (await server.staff("operator")).post("staff/subsites/save", subsite);
  const owner = await server.account({ subsiteID: 3, lang: "no", fullName: "<b>Åse</b> Test" });
  await forgot(server, owner);

  const mail = await smtp.next(owner.email);
  assert.deepEqual([mail.subject, mail.from, mail.replyTo[0].address], [
    "Tilbakestill passordet ditt til Spor & Co",
    { name: "Spor & Co", address: "post@test.example" },
    "hjelp@test.example",
  ]);
  assert.match(mail.link, /^https:\/\/spor\.test\.example\/user\/reset-password\?_c=\w{32}$/);
  assert.match(mail.text, /Hei <b>Åse<\/b>!/);
  assert.ok(
    ["Hei &lt;b>Åse", "#8c2f39", `href="${mail.link}"`].every((part) => mail.html.includes(part)),
    mail.html,
  );
  assert.doesNotMatch(JSON.stringify(server.logged), new RegExp(mail.code));
});

Deno.test("a mail server that is down delays mail and loses none, also over a restart", async () => {
  const gone = await startSmtp();
  await gone[Symbol.asyncDispose]();
  await using server = await TestServer.start({ env: { SMTP_URL: gone.url } });
  const owners = [await server.account(), await server.account()];
  for (const owner of owners) assert.equal((await forgot(server, owner)).status, 200);
  await eventually(() => server.logged.filter(({ event }) => event === "outbox.retrying").length === 2);

  await server.restart();
  await using smtp = await startSmtp({ port: gone.port });
  server.nowMs += 1000;
  for (const { email } of owners) assert.match((await smtp.next(email)).subject, /Reset your password/);
});

Deno.test("an unknown mailbox is given up, a refusal to relay is retried, and neither holds up other mail", async () => {
  const refusals = {};
  const refuse = (address) =>
    refusals[address] && Object.assign(new Error(refusals[address]), { responseCode: 550 });
  await using smtp = await startSmtp({ refuse });
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url } });
  const [unknown, blocked, sound] = [await server.account(), await server.account(), await server.account()];
  Object.assign(refusals, {
    [unknown.email]: "5.1.1 No such user",
    [blocked.email]: "5.7.1 Relaying denied",
  });
  for (const owner of [unknown, blocked, sound]) await forgot(server, owner);
  await smtp.next(sound.email);

  for (const { email } of [unknown, blocked]) delete refusals[email];
  server.nowMs += 1000;
  await smtp.next(blocked.email);
  assert.deepEqual(smtp.received, []);
});

Deno.test("a support message goes to the subsite, and a fault report to the operators", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({
    env: { SMTP_URL: smtp.url, SUPPORT_EMAIL: "help@test.example" },
  });
  const owner = await server.account({ companyName: "Test\r\nBcc: x@test.example" });
  const operator = await server.staff("operator");
  await smtp.next(operator.email);
  assert.deepEqual((await owner.call("POST", "support", { message: "x".repeat(1001) })).errors, {
    message: ["Use at most 1000 characters."],
  });

  await owner.post("support", { message: "Where is\nmy van?" });
  const mail = await smtp.next("help@test.example");
  assert.deepEqual([mail.subject, mail.recipients, mail.replyTo[0].address], [
    "Support: Test Bcc: x@test.example",
    ["help@test.example"],
    owner.email,
  ]);
  assert.match(mail.text, /Where is\nmy van\?/);
  // A browser lets these 1,000 characters through, and sends 1,499.
  const body = new URLSearchParams({ message: `${"x\r\n".repeat(499)}xx` });
  assert.equal(
    (await (await server.browse(owner.email))("/user/support", { method: "POST", body })).status,
    303,
  );
  await owner.post("notify/dev-team", { message: "The map is blank." });
  assert.match((await smtp.next(operator.email)).text, /The map is blank/);
});
