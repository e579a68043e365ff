import assert from "node:assert/strict";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { LANGUAGES, translator } from "@/adapters/i18n/mod.ts";
import { readUnitFile, UNIT_COLUMN_GROUPS } from "@/adapters/import/unit-file.ts";
import { readUserFile, USER_COLUMNS } from "@/adapters/import/user-file.ts";
import { newImei, TestServer } from "../support/server.ts";
import { workbook } from "../support/workbook.ts";

const bytesOf = (text) => new TextEncoder().encode(text);

Deno.test("a file of units reads the same however it was saved", async () => {
  const fields = {
    imei: "990000000000010",
    name: "Skåpbil 1",
    vehicleType: "van",
    odometerM: 48_210_000,
    consumptionPer10Km: 0.825,
    nextInspection: "2027-01-31",
  };
  const files = [
    bytesOf(
      "IMEI,Name,Type,Odometer,Consumption,Next inspection\n990000000000010,Skåpbil 1,van,48210,0.825,2027-01-31",
    ),
    bytesOf(
      '\ufeffFleet list\r\n\r\nimei,name,vehicle_type,odometer_km,consumption l/100 km,MOT\r\n="990000000000010",Skåpbil 1,Van,"48,210",8.25,31/01/2027\r\n',
    ),
    Uint8Array.from(
      "IMEI-nr;Namn;Fordonstyp;Mätarställning (mil);Förbrukning;Nästa besiktning\n990000000000010;Skåpbil 1;Skåpbil;4 821;0,825;31 jan. 2027",
      (letter) => letter.charCodeAt(0),
    ),
    bytesOf(
      "IMEI\tNavn\tKjøretøytype\tKilometerstand\tForbruk\tNeste EU-kontroll\n990000000000010\tSkåpbil 1\tVarebil\t48.210\t0,825\t31.01.27",
    ),
    workbook([["Our vans"], [], ["IMEI", "Name", "Type", "Odometer", "Consumption", "Next inspection"], [
      990000000000010,
      "Skåpbil 1",
      "Van",
      48210,
      0.825,
      46418,
    ]]),
  ];
  for (const [index, file] of files.entries()) {
    const rows = await readUnitFile(file, "km");
    assert.deepEqual(
      rows.value?.rows.map((row) => [row.fields, row.unreadable]),
      [[fields, []]],
      `file ${index}`,
    );
  }
  assert.equal(
    (await readUnitFile(bytesOf("IMEI,Name,Mileage\n1,A,1000"), "mi")).value.rows[0].fields.odometerM,
    1_609_344,
  );
});

Deno.test("what a file leaves open is named and never guessed", async () => {
  const keyOf = async (bytes) => {
    const rows = await readUnitFile(bytes, "km");
    return rows.ok ? rows.value.rows[0].unreadable.map(({ key }) => key).join() : rows.problems[0].key;
  };
  assert.equal(
    await keyOf(bytesOf("IMEI;Name;Odometer;Next inspection\n9,9E+14;A;12,345;01/02/2027")),
    "RoundedImei,AmbiguousNumber,AmbiguousDay",
  );
  assert.equal(await keyOf(bytesOf("IMEI,Name,Consumption\n990000000000010,A,0,8")), "RowHasOtherLength");
  assert.equal(await keyOf(bytesOf("990000000000010,A")), "NoUnitHeadings");
  assert.equal(await keyOf(bytesOf(`IMEI,Name\n${"1,A\n".repeat(2001)}`)), "TooManyRows");
  const withCell = (cell) => {
    const { "xl/worksheets/sheet1.xml": sheet } = unzipSync(workbook([["IMEI", "Name"], [1, "A"]]));
    const xml = strFromU8(sheet).replace("</sheetData>", `<row r="9000">${cell}</row>$&`);
    return workbook([], { "xl/worksheets/sheet1.xml": strToU8(xml) });
  };
  assert.equal(await keyOf(withCell('<c r="ZZ9000"><v>1</v></c>')), "TooManyCellsInSheets");
  assert.equal(await keyOf(withCell('<c r="ZZ9000"/>')), "");
  // A value far to the right widens the heading's row too, and that is no 500 headings.
  assert.equal(await keyOf(withCell('<c r="SG9000"><v>1</v></c>')), "");
  const parts = unzipSync(withCell('<c r="SG9000"><v>1</v></c>'));
  const listedAgain = strFromU8(parts["xl/workbook.xml"]).replace(/<sheet .*?>/, "$&".repeat(5));
  assert.equal(
    await keyOf(zipSync({ ...parts, "xl/workbook.xml": strToU8(listedAgain) })),
    "TooManyCellsInSheets",
  );
  const below = (titles, more) => bytesOf(`${"A title,\n".repeat(titles)}IMEI,Name${",x".repeat(more)}\n1,A`);
  assert.deepEqual(
    [await keyOf(below(99, 498)), await keyOf(below(100, 0)), await keyOf(below(0, 499))],
    ["", "NoUnitHeadings", "NoUnitHeadings"],
  );
  assert.equal(await keyOf(workbook([["IMEI"]]).slice(0, 200)), "SpreadsheetUnreadable");
  assert.equal(
    await keyOf(workbook([["IMEI", "Name"], [1, "A"]], { "xl/large.xml": new Uint8Array(21_000_000) })),
    "SpreadsheetUnreadable",
  );
});

Deno.test("a bad row is named, and nothing is imported until it is skipped", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { id } = await owner.post("department/create", { name: "North" });
  const [{ imei: first }, { imei: second }] = [await server.stock(), await server.stock()];
  const body =
    `IMEI,Name,Department\n${first},Good,north\n${newImei()},Not ours,\n${first},Twice,\n${second},Lost,South\n${owner.imei},Taken,`;
  const upload = async (query, content = body) => {
    const response = await fetch(`${server.url}/api/v1/terminal/import?${query}`, {
      method: "POST",
      body: content,
      headers: { authorization: `Bearer ${owner.token}` },
    });
    return { status: response.status, ...await response.json() };
  };
  const { rows } = (await upload("preview=1")).data;
  assert.deepEqual(rows.map(({ line, errors }) => [line, errors.join().slice(0, 26)]), [
    [2, ""],
    [3, "This IMEI does not exist h"],
    [4, "This IMEI is also on row 2"],
    [5, "There is none named South."],
    [6, "This IMEI is already in us"],
  ]);
  assert.match((await upload("")).message, /Nothing was imported.*3, 4, 5, 6/);
  assert.equal((await owner.get("terminal/list")).length, 1);
  assert.equal((await upload("skip_bad_rows=1")).data.imported, 1);
  assert.partialDeepStrictEqual(await owner.get("terminal/get", { imei: first }), {
    name: "Good",
    department_ids: [id],
  });
  assert.equal((await upload("", new Uint8Array(2_100_000))).status, 413);
});

Deno.test("every column is understood under the name that the page gives it, and any other is reported", async () => {
  const unitColumns = Object.assign({}, ...UNIT_COLUMN_GROUPS.map(([, columns]) => columns));
  for (const t of LANGUAGES.map(translator)) {
    for (const [read, columns] of [[readUnitFile, unitColumns], [readUserFile, USER_COLUMNS]]) {
      const headings = Object.values(columns).map(({ label }) => t(label));
      const file = bytesOf(`${headings.join(";")};Seats
${headings.map(() => 1).join(";")};5`);
      const { rows, ignored } = (await read(file, "km")).value;
      const fields = Object.keys(columns).filter((field) => field !== "departments" && field !== "tags");
      assert.deepEqual([ignored, Object.keys(rows[0].fields)], [["Seats"], fields]);
    }
  }
});

Deno.test("a name keeps its symbols, and loses its line breaks", async () => {
  const { rows } = (await readUnitFile(bytesOf('IMEI,Name\n1,"Bod 14 ㎡\n№\t4"'), "km")).value;
  assert.equal(rows[0].fields.name, "Bod 14 ㎡ № 4");
});
