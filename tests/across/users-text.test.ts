// Types markup, quotes, a formula, a line break and an emoji into every text field of the demo, and looks where it lands.
import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { parseDocument } from "htmlparser2";
import PostalMime from "postal-mime";
import { ADMINISTRATOR, PASSWORD, SPARE_IMEIS, VEHICLES } from "@/adapters/demo/company.ts";
import { launchBrowser } from "../support/browser.ts";
import { elementsIn, sessionOf, textsIn, WALKERS } from "../support/crawl.ts";
import { textFormsOf, typeInto } from "../support/form-filler.ts";
import { startDemoProcess, tempFolder } from "../support/process.ts";
import { pdfLines } from "../support/reports.ts";
import { eventually } from "../support/server.ts";
import { bringOut, crawlAs, pageWith, show } from "../support/views.ts";

const MARKUP = `<x-y>"'&lt;</script>`;
let serial = 0;
const textOf = () => `=${serial++}${MARKUP}😀\r\nBcc:b@c.se`;

/** For the fields that take only their own kind of value. */
function sound(name, form) {
  const today = Temporal.Now.plainDateISO();
  const values = {
    ...{ email: `text${serial++}@test.example`, postcode: "111 22", phone: "070-174 06 05" },
    ...{ identityNumber: "559999-9991", credits: 1, features: "ecoDriving" },
    ...{ imei: SPARE_IMEIS[0], newImei: SPARE_IMEIS[1], mac: "02DE00700009", tagId: "01d0e0000000b101" },
    ...{ odometerM: 0, consumptionPer10Km: 0, distanceM: 5, everyM: 1000 },
  };
  const together = {
    imeis: { imeis: form.target.startsWith("/staff") ? "990000000000168" : VEHICLES[0].imei },
    schedule: { "0.0.on": 1, "0.0.times": "18:00" },
    lat: { lat: 59.3, lon: 18 },
    startAt: {
      startAt: `${today.subtract({ days: 1 })}T02:00`,
      stopAt: `${today.subtract({ days: 1 })}T02:10`,
    },
  };
  return together[name] ?? (name in values ? { [name]: values[name] } : {});
}

function assertStaysText(document, what) {
  assert.deepEqual(elementsIn(document, "x-y").map(({ parent }) => parent.attribs), [], what);
  // Some fields carry several values as a query string, and the text must come out of those whole.
  const values = elementsIn(document).flatMap(({ attribs: { value = "" } }) =>
    value.includes("%3Cx-y") ? [...new URLSearchParams(value).values()] : value
  );
  const changed = [...textsIn(document), ...values].filter((text) =>
    /x-y/.test(text) && !text.includes(MARKUP) && !text.endsWith("…")
  );
  assert.deepEqual(changed, [], what);
}

/** Tells whether the text is in it. */
function assertFileHoldsText(name, bytes) {
  const start = strFromU8(bytes.subarray(0, 4), true);
  if (start === "%PDF") return pdfLines(bytes).some((line) => line.includes("<x-y>"));
  if (start.startsWith("PK")) {
    return Object.entries(unzipSync(bytes)).map(([part, inner]) =>
      assertFileHoldsText(`${name}/${part}`, inner)
    )
      .includes(true);
  }
  const text = strFromU8(bytes);
  if (name.endsWith(".json")) JSON.parse(text);
  else if (/\.(xml|gpx)$/.test(name)) assert.doesNotMatch(text, /<x-y>|<f>/, name);
  else if (name.endsWith(".csv")) {
    assert.deepEqual(parse(text, { bom: true }).flat().filter((cell) => /^[=+@]/.test(cell)), [], name);
  }
  return text.includes("x-y");
}

Deno.test("users' text stays text", async (t) => {
  await using folder = await tempFolder();
  await using demo = await startDemoProcess({ DATA_DIR: folder.path });
  const walks = [];
  for (const name of ["operator", "administrator"]) {
    walks.push({ name, session: await sessionOf(demo, WALKERS[name]) });
  }
  const { session } = walks[1];
  const administrator = await demo.logIn(ADMINISTRATOR.email, PASSWORD);

  await t.step("in every form, and when a refusal shows it again", async () => {
    const [taken, refused] = [[], []];
    const today = Temporal.Now.plainDateISO();
    const trips = await administrator.trips(VEHICLES[5].imei, `${today.subtract({ days: 14 })}`, `${today}`);
    const open = trips.findLast(({ attested }) => !attested);
    const starts = [`/user/create-triplog/edit?ids=${open.id}`];
    for (const { name, session } of walks) {
      for (const copies of textFormsOf((await crawlAs(name, session, { starts })).pages)) {
        let answer;
        // One can be refused for the thing that it is about, such as a unit that is locked.
        for (const form of copies) {
          answer = await typeInto(session, form, { textOf, sound });
          assertStaysText(answer.document, form.name);
          if (answer.status < 400) break;
        }
        if (answer.status >= 400) refused.push(`${copies[0].name}: ${answer.status} ${answer.refusal}`);
        taken.push(...answer.taken);
      }
    }
    assert.deepEqual(refused, []);
    const names = new Set(taken.filter((name) => !name.includes(".")));
    assert.ok(names.size >= 40, `Only these fields took it: ${[...names]}`);
    for (const { imei } of VEHICLES.slice(0, 8)) {
      await administrator.post("terminal/edit", { imei, name: textOf() });
    }
    const [{ id }] = await administrator.get("alarm-receiver/list");
    await administrator.post("alarm-receiver/test", { id });
  });

  await t.step("on every page", async () => {
    for (const walk of walks) {
      Object.assign(walk, await crawlAs(walk.name, walk.session));
      for (const { path, status, document } of walk.pages) {
        assert.ok(status < 500, path);
        assertStaysText(document, path);
      }
    }
    const showing = walks[1].pages.filter(({ document }) =>
      textsIn(document).some((text) => text.includes(MARKUP))
    );
    assert.ok(showing.length > 100, `${showing.length} pages show it`);
  });

  await t.step("on maps and in all else that scripts draw", async () => {
    await using browser = await launchBrowser();
    const page = await pageWith(browser, session);
    for (
      const view of [
        { path: "/user/realtime-tracking", ready: ".marker", click: ".unit-row", then: ".unit-card" },
        { path: "/user/create-triplog", click: ".trip-way a", then: "path.route-line" },
        { path: "/user/geofences", ready: ".zone-name", click: ".place-name", then: ".circle-handle" },
        { path: "/user/places", click: ".place-name", then: ".circle-centre" },
        { path: "/user/car-schedule", ready: ".week" },
      ]
    ) {
      await show(page, demo.url, view);
      if (view.click) await bringOut(page, view);
      const document = parseDocument(await page.content());
      assertStaysText(document, view.path);
      assert.ok(textsIn(document).some((text) => text.includes(MARKUP)), view.path);
      assert.deepEqual(page.problems, [], view.path);
    }
  });

  await t.step("in every file", async () => {
    const holding = new Set();
    const asked = [
      ...walks[1].files.map((path) => () => session(path)),
      () =>
        fetch(`${demo.url}/api/v1/company/export`, {
          headers: { authorization: `Bearer ${administrator.token}` },
        }),
    ];
    for (const ask of asked) {
      const response = await ask();
      const { status, headers, url } = response;
      const bytes = await response.bytes();
      assert.equal(status, 200, url);
      const name = headers.get("content-disposition")?.match(/filename="([^"]+)"/)?.[1] ?? "";
      assert.doesNotMatch(name, /[<>/\r\n]/);
      if (assertFileHoldsText(name, bytes)) holding.add(name.split(".").at(-1));
    }
    assert.deepEqual(new Set(["csv", "xlsx", "pdf", "zip"]).difference(holding), new Set());
  });

  await t.step("in every mail", async () => {
    const box = `${folder.path}/demo/mail`;
    const mails = await eventually(async () => {
      const all = await Promise.all(
        Array.from(Deno.readDirSync(box)).filter(({ name }) => name.endsWith(".eml"))
          .map(({ name }) => PostalMime.parse(Deno.readFileSync(`${box}/${name}`))),
      );
      return all.filter(({ text }) => text.includes(MARKUP)).length >= 4 && all;
    });
    assert.ok(mails.some(({ subject }) => subject.includes(MARKUP)));
    for (const { subject, html = "", headers, attachments } of mails) {
      assertStaysText(parseDocument(html), subject);
      assert.deepEqual(headers.filter(({ key }) => key === "bcc"), [], subject);
      for (const { content } of attachments) {
        assert.doesNotMatch(strFromU8(new Uint8Array(content)), /^Bcc/m, subject);
      }
    }
  });
});
