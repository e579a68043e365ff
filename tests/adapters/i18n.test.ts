import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { MESSAGES } from "@/adapters/i18n/messages/mod.ts";
import { translator } from "@/adapters/i18n/mod.ts";
import { filesBelow } from "@/adapters/web/files.ts";
import { formatFor } from "@/components/format.ts";
import { formsOf, withoutPlaceholders, wordsOf } from "../support/english.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function sourcesIn(...folders) {
  return folders.flatMap((folder) => filesBelow(`${ROOT}/${folder}`).map((file) => `${folder}/${file}`));
}

Deno.test("a message has the same placeholders in every language", () => {
  for (const [key, message] of Object.entries(MESSAGES)) {
    const [sv, en, no] = ["sv", "en", "no"].map((language) =>
      JSON.stringify(message[language]).match(/\{\{\w+\}\}/g)?.sort()
    );
    assert.deepEqual([sv, no], [en, en], key);
  }
});

Deno.test("every message is used", () => {
  const source = sourcesIn("domain", "adapters", "routes", "islands", "components")
    .filter((file) => !/i18n\/messages|problem-keys/.test(file))
    .map((file) => Deno.readTextFileSync(`${ROOT}/${file}`)).join();
  assert.deepEqual(Object.keys(MESSAGES).filter((key) => !source.includes(`"${key}"`)), []);
});

Deno.test("no message is defined twice", async () => {
  const files = sourcesIn("adapters/i18n/messages").filter((file) => !file.endsWith("/mod.ts"));
  const modules = await Promise.all(files.map((file) => import(`../../${file}`)));
  const keys = modules.flatMap((module) => Object.values(module).flatMap(Object.keys));
  assert.deepEqual(keys.sort(), Object.keys(MESSAGES).sort());
});

Deno.test("counts choose their plural, and values stay plain text", () => {
  const t = translator("sv");
  assert.deepEqual([1, 2].map((count) => t("TripCount", { count })), ["1 resa", "2 resor"]);
  assert.match(t("InvalidTimeZone", { name: "<b> $t(Close) {{max}}" }), /^”<b> \$t\(Close\) \{\{max\}\}”/);
});

Deno.test("distances and times follow the language, the unit and the zone", () => {
  const plain = (text) => text.replaceAll(/\s/g, " ");
  const swedish = formatFor({ locale: "sv-SE", timeZone: "Europe/Stockholm", distanceUnit: "km" });
  const british = formatFor({ locale: "en-GB", timeZone: "Europe/London", distanceUnit: "mi" });
  assert.deepEqual([swedish.distance(1_609_344), british.distance(1_609_344)].map(plain), [
    "1 609,3 km",
    "1,000.0 mi",
  ]);
  assert.equal(british.speed(112.65), "70 mph");
  const at = Date.parse("2026-06-30T22:30:00Z");
  const laterThatNight = at + 3_600_000;
  assert.deepEqual([swedish.moment(at, laterThatNight), british.moment(at, laterThatNight)], [
    "00:30",
    "30 Jun 23:30",
  ]);
});

Deno.test("no Swedish or Norwegian message is left in English", () => {
  const left = Object.entries(MESSAGES).flatMap(([key, message]) =>
    ["sv", "no"].flatMap((language) =>
      formsOf(message[language]).filter((text) =>
        /\b(the|and|with|your|you|this|that|from|not|cannot|has|are)\b/i.test(withoutPlaceholders(text)) ||
        formsOf(message.en).includes(text) && wordsOf(text).filter((word) => text.includes(word)).length > 1
      ).map((text) => `${key}: ${text}`)
    )
  );
  assert.deepEqual(left, []);
});

Deno.test("a count that stands before a word has a form for one", () => {
  const single = Object.entries(MESSAGES)
    .filter(([, { en }]) => typeof en === "string" && /\{\{count\}\} \p{L}+s\b/u.test(en));
  assert.deepEqual(single.map(([key]) => key), []);
});
