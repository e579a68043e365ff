import assert from "node:assert/strict";
import { newImei, PASSWORD, registration, TestServer } from "../support/server.ts";

const register = (server, fields) => server.call("POST", "register-account", registration(fields));

Deno.test("registering gives an administrator who can log in, and the IMEI as the first unit", async () => {
  await using server = await TestServer.start();
  const { imei } = await server.stock();
  const typed = {
    Imei: ` ${imei.replace(/^(\d{8})/, "$1 ")} `,
    userName: " Asa@Test.Example ",
    fullName: "Åsa  von Test",
    country: "Sverige",
  };
  assert.equal((await register(server, { ...typed, terms: "1", is_private_account: "0" })).status, 200);
  const { data: { user } } = await server.call("POST", "login", {
    username: "ASA@test.example",
    password: PASSWORD,
  });
  assert.partialDeepStrictEqual(user, {
    FullName: "Åsa von Test",
    Email: "asa@test.example",
    administrator: true,
  });
  const owner = await server.logIn("asa@test.example");
  assert.deepEqual((await owner.get("realtimetracking/list")).map((unit) => [unit.imei, unit.name]), [[
    imei,
    imei,
  ]]);
});

Deno.test("an account's zone follows its country", async () => {
  await using server = await TestServer.start();
  const offsets = [];
  for (
    const fields of [{ country: "Norway", phone: "46 12 34 56" }, {
      country: "gb",
      phone: "020 7946 0000",
      zipCode: "SW1A 2AA",
    }]
  ) {
    const owner = await server.account({
      ...fields,
      is_private_account: 1,
      companyName: null,
      personal_org_number: "",
    });
    await server.send(owner.imei, [{ atMs: Date.parse("2026-01-15T12:00:00Z") }]);
    offsets.push((await owner.get("realtimetracking/list"))[0].at);
  }
  assert.deepEqual(offsets, ["2026-01-15T13:00:00+01:00", "2026-01-15T12:00:00+00:00"]);
});

Deno.test("every wrong field of a registration is named at once, by its name on the wire", async () => {
  await using server = await TestServer.start();
  const { status, errors } = await register(server, {
    Imei: "12345678901234x",
    userName: "not an address",
    userPassword: "lowercase-1",
    fullName: "Cher",
    companyName: " ",
    personal_org_number: null,
    zipCode: "123456789",
    country: "dk",
    terms: false,
  });
  assert.equal(status, 422);
  assert.deepEqual(errors, {
    Imei: ["The IMEI should be numeric."],
    userName: ["Please enter a valid e-mail address."],
    userPassword: [
      "The password must have at least 8 characters, with an uppercase letter, a digit and a special character.",
    ],
    userPassword_confirmation: ["The passwords do not match."],
    fullName: ["Enter a first and a last name."],
    companyName: ["Enter the company's name."],
    personal_org_number: ["Enter the organisation number."],
    zipCode: ["Use at most 8 characters."],
    country: ["Choose Sweden (se), Norway (no) or the United Kingdom (gb)."],
    terms: ["You must accept the terms."],
  });
});

Deno.test("a refused registration leaves nothing behind", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei, claimCode } = await server.stock({ withClaimCode: true });
  const sound = { Imei: imei, claim_code: claimCode.toLowerCase(), userName: "new@test.example" };
  const faults = [{ Imei: newImei() }, { Imei: owner.imei }, { claim_code: "WRONG" }, {
    userName: owner.email,
  }, { phone: "123" }];
  for (const fault of faults) {
    const { status, errors } = await register(server, { ...sound, ...fault });
    assert.deepEqual([status, Object.keys(errors)], [422, Object.keys(fault)]);
  }
  assert.equal((await register(server, sound)).status, 200);
});

Deno.test("of simultaneous registrations with one IMEI or one address, exactly one wins", async () => {
  await using server = await TestServer.start();
  const [a, b, c] = [await server.stock(), await server.stock(), await server.stock()];
  const twin = { userName: "twin@test.example" };
  for (
    const forms of [[{ Imei: a.imei }, { Imei: a.imei }], [{ Imei: b.imei, ...twin }, {
      Imei: c.imei,
      ...twin,
    }]]
  ) {
    const answers = await Promise.all(forms.map((form) => register(server, form)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 422]);
  }
});

Deno.test("five wrong logins lock a name for an hour, whether or not it exists", async () => {
  await using server = await TestServer.start();
  const { email } = await server.account();
  const attempt = (username, password) => server.call("POST", "login", { username, password });
  for (const username of [email, "nobody@test.example"]) {
    const answers = await Promise.all(Array.from({ length: 6 }, () => attempt(username, "Wrong-pass-1")));
    assert.deepEqual(answers.map(({ status, errors }) => `${status} ${errors.count}`).sort(), [
      "401 1",
      "401 2",
      "401 3",
      "401 4",
      "429 0",
      "429 0",
    ]);
  }
  server.nowMs += 3_599_000;
  assert.equal((await attempt(email, PASSWORD)).status, 429);
  server.nowMs += 1000;
  assert.equal((await attempt(email, PASSWORD)).status, 200);
});

Deno.test("a token works until logout or expiry, also across a restart", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const other = await server.logIn(owner.email);
  const list = (user) => user.call("GET", "realtimetracking/list");
  await server.restart();
  await owner.post("user/logout");
  assert.deepEqual(await list(owner), {
    status: 401,
    success: false,
    errors: {},
    message: "Unauthenticated.",
  });
  assert.equal((await list(other)).status, 200);
  server.nowMs += 7 * 86_400_000;
  assert.equal((await list(other)).status, 401);
});

Deno.test("the API takes only its own bearer tokens, and pages only their cookie", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const session = await server.browse(owner.email);
  const statusWith = async (headers) =>
    (await server.call("GET", "realtimetracking/list", {}, headers)).status;
  assert.equal(await statusWith({ cookie: session.cookie }), 401);
  assert.equal(await statusWith({ authorization: `Bearer ${session.cookie.split("=")[1]}` }), 401);
  assert.equal(await statusWith({ authorization: `Bearer ${owner.token.slice(0, -4)}AAAA` }), 401);
  assert.equal(
    (await session("/user/create-triplog", { headers: { cookie: `session=${owner.token}` } })).status,
    303,
  );
});

Deno.test("a unit is added from the stock, once, under both of its paths", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = await server.stock();
  const fields = { imei, name: " Crane ", registration_number: "abc 12d", vehicle_type: "Truck" };
  assert.deepEqual(
    (await owner.call("POST", "terminal/add", { ...fields, name: "", registration_number: "AB-1" })).errors,
    {
      name: ["Give the unit a name."],
      registration_number: ["A registration number has letters and digits only."],
    },
  );
  await owner.post("administration/terminal/add", fields);
  assert.deepEqual((await owner.call("POST", "terminal/add", fields)).errors, {
    imei: ["This IMEI is already in use."],
  });
  assert.partialDeepStrictEqual((await owner.get("realtimetracking/list"))[1], {
    name: "Crane",
    registration_number: "ABC12D",
    vehicle_type: "truck",
  });
});
