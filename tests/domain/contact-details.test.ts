import assert from "node:assert/strict";
import { phoneOf } from "@/domain/accounts/contact.ts";
import { identityNumberOf } from "@/domain/accounts/identity-number.ts";

const resultOf = (outcome) => outcome.ok ? outcome.value : outcome.problems[0].key;

// deno-fmt-ignore
const NUMBERS = [
  ["private", "se", "811218-9876", "198112189876"],
  ["private", "se", "19811218 9876", "198112189876"],
  ["private", "se", "701063-2391", "197010632391"],
  ["private", "se", "121212+1212", "191212121212"],
  ["private", "se", "811218-9875", "InvalidPersonalNum"],
  ["private", "se", "810230-9872", "InvalidPersonalNum"],
  ["private", "se", " ", "SpecifypersonalNum"],
  ["private", "no", "anything", null],
  ["company", "se", "5560160680", "556016-0680"],
  ["company", "se", "16556016-0680", "556016-0680"],
  ["company", "se", "811218-9876", "811218-9876"],
  ["company", "se", "556016-0681", "InvalidOrgNumber"],
  ["company", "no", "NO 974 761 076 MVA", "974761076"],
  ["company", "no", "974761077", "InvalidOrgNumber"],
  ["company", "gb", "445790", "00445790"],
  ["company", "gb", "sc123456", "SC123456"],
  ["company", "gb", "123456789", "InvalidOrgNumber"],
  ["company", "gb", "", "SpecifyOrgNumber"],
];

Deno.test("personal and organisation numbers are checked by their country's rules", () => {
  for (const [kind, country, typed, expected] of NUMBERS) {
    assert.equal(resultOf(identityNumberOf(typed, { kind, country })), expected, typed);
  }
});

Deno.test("a phone number is the same however it is written, and a Norwegian mobile may begin with 46", () => {
  for (const typed of ["070-174 06 05", "+46 70 174 06 05", "0046701740605"]) {
    assert.equal(resultOf(phoneOf(typed, "se")), "+46701740605");
  }
  assert.equal(resultOf(phoneOf("46 12 34 56", "no")), "+4746123456");
  assert.equal(resultOf(phoneOf("+46 46701740605", "se")), "MakeSurePhoneNunIsCorrect");
  assert.equal(resultOf(phoneOf("12", "se")), "InvalidPhone");
  assert.equal(resultOf(phoneOf("0712", "gb")), "InvalidPhone");
});
