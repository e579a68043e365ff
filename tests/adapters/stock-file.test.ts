import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readStockFile } from "@/adapters/import/stock-file.ts";

const [A, B] = ["990000000000010", "990000000000028"];
const read = (content) => {
  const outcome = readStockFile(Buffer.from(content));
  return outcome.ok
    ? outcome.value.map(({ imei, model }) => `${imei} ${model}`)
    : outcome.problems.map(({ key, values }) => `${key} ${values?.line}`);
};

const SAME_FILE = {
  "plain": `imei,model\n${A},FMC130\n${B},FMC650\n`,
  "from a Swedish Excel": Buffer.from(
    `sep=;\r\nLeverans våren, 2026;;\r\n\r\nModell;Anmärkning;IMEI-nummer\r\nFMC130;"a; b";="${A}"\r\n;;\r\nFMC650;;'${B}\r\n`,
    "latin1",
  ),
  "in UTF-16 with tabs": Buffer.from(`\ufeffIMEI\tModel\r\n${A}\tFMC130\r\n${B}\tFMC650`, "utf16le"),
  "with a BOM, spaces and old Mac line ends":
    `\ufeff IMEI , Model \r 99 000000 000001 0 , FMC130\r${B}.0,"FMC650"\r`,
  "with a full exponent and full-width digits":
    "imei,model\n9.90000000000010E+14,FMC130\n９９０００００００００００２８,FMC650",
  "joined from two, with a comment": `# Spring\nimei|model\n${A}|FMC130\nimei|model\n${B}|FMC650`,
};

for (const [how, content] of Object.entries(SAME_FILE)) {
  Deno.test(`a stock file ${how} gives its trackers`, () =>
    assert.deepEqual(read(content), [`${A} FMC130`, `${B} FMC650`]));
}

Deno.test("a stock file needs no heading", () =>
  assert.deepEqual(read(`${A}\n${B}`), [`${A} undefined`, `${B} undefined`]));

Deno.test("a bad stock file is refused whole, with the cause and the line", () => {
  assert.deepEqual(read(`imei\n12345\n${A}\n\n9.9E+14\nsoon`), [
    "BadImeiOnLine 2",
    "RoundedImeiOnLine 5",
    "BadImeiOnLine 6",
  ]);
  assert.deepEqual(read(`imei,model\nsoon,FMC130\n${A},FMC130`), ["BadImeiOnLine 2"]);
  assert.deepEqual(read(`${A}\n"${B}\n`), ["FileUnreadableAt 2"]);
  for (const first of ["#N/A", "n/a", `about ${B}`]) {
    assert.deepEqual(read(`${first}\n${A}`), ["BadImeiOnLine 1"]);
  }
  assert.deepEqual(read("name\nVan"), ["NoImeiInFile undefined"]);
  assert.deepEqual(read("PK\x03\x04\x14\0\0\0"), ["FileNotText undefined"]);
});
