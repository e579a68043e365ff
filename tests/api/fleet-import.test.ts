import assert from "node:assert/strict";
import { readUnitFile } from "@/adapters/import/unit-file.ts";
import { readUserFile } from "@/adapters/import/user-file.ts";
import { startSmtp } from "../support/mail.ts";
import { DECEMBER_MS } from "../support/payroll.ts";
import { PASSWORD, TestServer } from "../support/server.ts";

const USERS = `Namn;E-postadress;Anst.nr;Mobil;Avdelning;Språk
"Åberg, Ann";Ann@Test.example;007;070-174 06 06;Sälj;Svenska
Bob van Berg;bob@test.example;8;;sälj;`;

Deno.test("a fleet is taken on from two files", async (t) => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({ nowMs: DECEMBER_MS, env: { SMTP_URL: smtp.url } });
  const owner = await server.account();
  const [car, pool] = [(await server.stock()).imei, (await server.stock()).imei];
  async function upload(path, body, query = "update_existing=1&add_missing_items=1", { token } = owner) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${server.url}/api/v1/${path}/import?${query}`, {
      method: "POST",
      body,
      headers,
    });
    const answer = await response.json();
    return answer.data ?? { status: response.status, message: answer.message };
  }
  const errorsOf = async (path, body) =>
    (await upload(path, body, "preview=1&update_existing=1")).rows.map(({ errors }) => errors.join(" "));
  const userWith = async (email) => (await owner.get("user/list")).user.find(({ Email }) => Email === email);

  await t.step("a preview names each row's problems, and saves nothing", async () => {
    const errors = await errorsOf(
      "user",
      `First name,Last name,E-mail,Employee number,Phone
A,One,a@test.example,1,\nB,Two,A@test.example,2,\nC,Three,c@test.example,1,\nD,,nobody,,\nE,Five,e@test.example,,12`,
    );
    assert.equal(errors[0], "");
    for (const [index, text] of [/also on row 2/, /also on row 2/, /last name.*e-mail/, /phone/].entries()) {
      assert.match(errors[index + 1], text);
    }
    const { new_items } = await upload("user", USERS, "preview=1&add_missing_items=1");
    assert.deepEqual(new_items, { departments: ["Sälj"], tags: [] });
    assert.deepEqual([(await owner.get("user/list")).user.length, await owner.get("department/list")], [
      1,
      [],
    ]);
  });

  await t.step("users are added with their department, and invited in their language", async () => {
    assert.equal((await upload("user", USERS)).imported, 2);
    const [{ id }, ...others] = await owner.get("department/list");
    assert.deepEqual(others, []);
    assert.partialDeepStrictEqual(await userWith("ann@test.example"), {
      ...{ FirstName: "Ann", LastName: "Åberg", employee_number: "007", phone: "+46701740606" },
      ...{ department_id: id, lang: "sv", administrator: false, invited: true },
    });
    const { code, text } = await smtp.next("ann@test.example");
    assert.match(text, /lösenord/);
    await server.call("POST", "reset-password", {
      code,
      password: PASSWORD,
      password_confirmation: PASSWORD,
    });
    assert.equal((await upload("user", USERS, "", await server.logIn("ann@test.example"))).status, 403);
  });

  await t.step("a row that says what is stored already is marked as unchanged", async () => {
    const unchangedIn = async (file) =>
      (await upload("user", file, "preview=1&update_existing=1&add_missing_items=1")).rows.map((row) =>
        row.is_unchanged
      );
    assert.deepEqual(await unchangedIn(USERS), [true, true]);
    assert.deepEqual(await unchangedIn(USERS.replace("06 06", "06 07")), [false, true]);
    assert.deepEqual(await unchangedIn(USERS.replace("sälj", "Ny")), [true, false]);

    // Neither where a known user's last name begins nor the spacing of a department's name is a change.
    const { id } = await owner.post("department/create", { name: "Far  north" });
    await upload("user", "Name;E-mail;Department\nvan Berg, Bob;bob@test.example;far north");
    assert.partialDeepStrictEqual(await userWith("bob@test.example"), {
      LastName: "van Berg",
      department_id: id,
    });
    assert.deepEqual(await unchangedIn("Name;E-mail\nBob van Berg;BOB@test.example"), [true]);
  });

  await t.step(
    "a file that is sent twice at once is imported once, and the second finds it unchanged",
    async () => {
      const file = "Name,E-mail\nOne Twin,one@twins.example\nTwo Twin,two@twins.example";
      const results = await Promise.all([upload("user", file), upload("user", file)]);
      assert.deepEqual(
        results.flatMap(({ rows }) => rows.map(({ errors, is_unchanged }) => `${errors}${is_unchanged}`))
          .sort(),
        ["false", "false", "true", "true"],
      );
    },
  );

  await t.step("another account's user is neither changed nor taken over", async () => {
    const stranger = await server.account();
    const { rows } = await upload(
      "user",
      USERS,
      "update_existing=1&add_missing_items=1&skip_bad_rows=1",
      stranger,
    );
    assert.deepEqual(rows.map(({ errors }) => /already in use/.test(errors)), [true, true]);
    assert.deepEqual(await stranger.get("department/list"), []);
  });

  const units =
    `IMEI;Regnr;Drivmedel;Mätarställning;Innehavare;Innehavare från;Förmånsbil;Nybilspris;Fordonsskatt;Första registrering;Fritt drivmedel;Nettolöneavdrag
${car};abc 123;Bensin;100;007;2026-11-01;Ja;322 000 kr;4 050;2025-01-15;Nej;1000
${pool};DEF456;Laddhybrid;;;;Nej;400 000;360;2025-01-15;;`;

  await t.step(
    "a row makes a benefit car that payroll has no question about, also when it comes twice",
    async () => {
      for (const isUpdate of [false, true]) {
        const imported = (await upload("terminal", units)).rows;
        assert.deepEqual(
          imported.flatMap((row) => [row.is_update, row.is_unchanged]),
          Array(4).fill(isUpdate),
        );
        const { rows, held, warnings } = await owner.get("payroll/month", { month: "2026-12" });
        assert.deepEqual([
          rows.map((row) => `${row.employee_number} ${row.unit_name} ${row.amount}`),
          held,
          warnings,
        ], [
          ["007 abc 123 5004"],
          [],
          [],
        ]);
      }
      assert.deepEqual((await userWith("ann@test.example")).imeis, [car]);
      assert.equal((await owner.get("terminal/commands", { imei: car })).length, 1);
      assert.partialDeepStrictEqual(await owner.get("terminal/get", { imei: pool }), {
        benefit: null,
        fuel: "petrol",
      });
      assert.equal((await owner.get("terminal/tax", { imei: pool })).drivetrain, "plugInHybrid");
    },
  );

  await t.step("a later list finds cars by plate, and keeps their odometer and their terms", async () => {
    await upload("terminal", "Registration,Odometer,Holder,Holder from\nABC123,9000,Ann Åberg,2026-10-01");
    assert.equal((await owner.get("terminal/get", { imei: car })).odometer_m, 100_000);
    const holders = async () =>
      (await owner.get("terminal/tax", { imei: car })).holders.map((
        one,
      ) => [one.from, one.to, one.monthly_payment]);
    assert.deepEqual(await holders(), [["2026-10-01", null, 1000]]);
    await upload("terminal", "Registration,Holder\nABC123,bob@test.example");
    assert.deepEqual(await holders(), [["2026-10-01", "2026-12-09", 1000], ["2026-12-10", null, 0]]);
  });

  await t.step("what a row gets wrong about holder or benefit is named", async () => {
    const errors = await errorsOf(
      "terminal",
      `Registration,Holder,Holder from,Benefit car,List price,Monthly payment
ABC123,Nobody,,,,\nABC123,007,2026-09-01,,,\nABC123,,,no,,\nDEF456,,,perhaps,,\nDEF456,,,,1000,\nDEF456,,,,,500\nXYZ999,,,,,`,
    );
    const expected = [
      /No user matches Nobody/,
      /overlaps/,
      /cannot turn that off/,
      /yes or no/,
      /Fill in all/,
    ];
    for (const [index, text] of [...expected, /needs a holder/, /IMEI/].entries()) {
      assert.match(errors[index], text);
    }
  });

  await t.step(
    "pool cars are shared in one call, and a new department warns that it resets that",
    async () => {
      await owner.post("terminal/share", { imeis: [pool], all_users: true });
      assert.deepEqual([(await userWith("ann@test.example")).imeis, (await userWith(owner.email)).imeis], [[
        car,
        pool,
      ], []]);
      assert.equal(
        (await owner.call("POST", "terminal/share", { imeis: [pool], user_ids: ["nobody"] })).status,
        422,
      );
      await upload("user", USERS);
      assert.equal((await userWith("ann@test.example")).imeis.length, 2);
      const { rows } = await upload("user", "Name,E-mail,Department\nAnn Åberg,ann@test.example,Service");
      assert.match(rows[0].cautions.join(), /resets/);
      assert.partialDeepStrictEqual(await userWith("ann@test.example"), { employee_number: "007" });
    },
  );

  await t.step(
    "the page imports the rows of its preview, and two users of one name are no holder",
    async () => {
      const open = await server.browse(owner.email);
      async function post(fields) {
        const body = new FormData();
        for (const [name, value] of Object.entries(fields)) body.set(name, value);
        return await (await open("/administration/user-accounts/import", { method: "POST", body })).text();
      }
      const file = new File([
        "Name,E-mail\nBob van Berg,bob@test.example\nAnn Åberg,namesake@test.example\nNo Address,",
      ], "users.csv");
      const preview = await post({ action: "preview", file });
      assert.match(
        preview,
        /1 row changes nothing.*Skip bad rows, import 1.*E-mail: Enter an e-mail address/,
      );
      assert.match(preview, /namesake@.*>New<.*bob@.*>Unchanged</);
      assert.match(await post({ action: "preview" }), />Choose a file\.</);
      const rows = preview.match(/name="rows" value="([^"]*)"/)[1].replaceAll("&quot;", '"');
      assert.match(
        await post({ action: "import", rows, skipBadRows: 1 }),
        /1 user was imported.*row below was left out/,
      );
      const body = new FormData();
      for (
        const [name, value] of Object.entries({
          action: "import",
          rows: rows.replace("namesake", "svensk"),
          skipBadRows: 1,
        })
      ) body.set(name, value);
      await (await open("/administration/user-accounts/import?lang=sv", { method: "POST", body })).text();
      assert.equal(
        (await owner.get("user/list")).user.find(({ Email }) => Email === "svensk@test.example").lang,
        "sv",
      );
      assert.match((await errorsOf("terminal", "Registration,Holder\nDEF456,Ann Åberg"))[0], /More than one/);
    },
  );

  await t.step("a car that someone has locked is not changed", async () => {
    await upload("terminal", "Registration,Holder,Holder from\nABC123,007,2026-12-11");
    await (await server.logIn("ann@test.example")).post("terminal/lock", { imei: car });
    assert.match((await errorsOf("terminal", `IMEI,Name\n${car},Mine`))[0], /locked by Ann/);
  });
});

Deno.test("a price is read with its currency and its thousands", async () => {
  for (const price of ["389 900 kr", "SEK 389,900", "389.900", "£389,900.00", "389 900:-", "389900,00"]) {
    const { rows } =
      (await readUnitFile(new TextEncoder().encode(`IMEI;List price\n1;${price}`), "km")).value;
    assert.equal(rows[0].fields.listPrice, 389_900, price);
  }
});

Deno.test("an employee number survives being taken for a number, and an odometer may carry its unit", async () => {
  const bytesOf = (text) => new TextEncoder().encode(text);
  const numbers = ["007", "1001.0", "1 001", "A 100", "1,001", "1.001E+03"];
  const users = await readUserFile(
    bytesOf(`Name;E-mail;Employee number\n${numbers.map((one) => `A B;a;${one}`).join("\n")}`),
  );
  assert.deepEqual(
    users.value.rows.map(({ fields, unreadable }) => unreadable[0]?.key ?? fields.employeeNumber),
    ["007", "1001", "1001", "A 100", "AmbiguousNumber", "AmbiguousNumber"],
  );
  const units = await readUnitFile(bytesOf("IMEI;Odometer\n1;12 500 km\n2;1 250 mil"), "mi");
  assert.deepEqual(units.value.rows.map(({ fields }) => fields.odometerM), [12_500_000, 12_500_000]);
});
