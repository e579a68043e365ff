// Every route and call that the specification lists, by its own names. Their rules are tested by subject.
import assert from "node:assert/strict";
import { ENDPOINTS } from "@/adapters/api/endpoints/mod.ts";
import { startSmtp } from "../support/mail.ts";
import { PASSWORD, registration, TestServer } from "../support/server.ts";
import { drive, HOME, park, track } from "../support/track.ts";

const headingOf = async (
  response,
) => [response.status, (await response.text()).match(/<h1[^>]*>([^<]*)/)?.[1]];
const redirectOf = async (
  response,
) => (await response.text(), response.headers.get("location")?.split("?")[0]);

Deno.test("every route shows its page to those that it is for", async () => {
  await using server = await TestServer.start();
  const [operator, owner] = [await server.staff("operator"), await server.account()];
  const [{ id: account_id }] = await operator.get("staff/accounts/list");
  const circle = { name: "Yard", ...HOME, radius_m: 300, imeis: [owner.imei] };
  const [zone, place] = [
    await owner.post("geofence/create", circle),
    await owner.post("places/create", circle),
  ];
  const visitor = (path) => fetch(server.url + path, { redirect: "manual" });
  const administrator = await server.browse(owner.email);
  const user = await server.browse((await server.addUser(owner, [owner.imei])).email);

  assert.equal((await headingOf(await administrator("/administration/configure-alert-numbers")))[0], 404);
  await operator.post("staff/accounts/switches", { account_id, alert_numbers: true });

  const routes = {
    "/": "Log in",
    "/user/register": "Create account",
    "/user/forgot-password": "Forgot password",
    "/user/reset-password?_c=dead": "Choose a password",
    "/account/deletion": "Deleting your account",
    "/user/alerts": "Stop alarms",
  };
  const portalRoutes = {
    "/user/realtime-tracking": "Live map",
    "/user/create-triplog": "Trip log",
    "/user/create-triplog/congestionreportnew": "Reports",
    "/user/geofences": "Geofences",
    "/user/geofences/add-edit-geofences": "Geofences",
    [`/user/geofences/add-edit-geofences/${zone.id}`]: "Geofences",
    "/user/places": "Places",
    "/user/places/add-edit-places": "Places",
    [`/user/places/add-edit-places/${place.id}`]: "Places",
    [`/user/edit-terminal?imei=${owner.imei}`]: "Test van",
    "/user/edit-terminal-list": "Units",
    "/user/car-schedule": "Car schedule",
    "/administration/user-accounts": "Users",
    "/administration/safe-return-home": "Safe return home",
    "/administration/configure-alarm-receiver": "Alarm receivers",
    "/administration/add-terminal": "Add unit",
    "/administration/configure-alert-numbers": "Alert numbers",
  };
  for (const [open, headings] of [[visitor, routes], [administrator, portalRoutes]]) {
    const shown = {};
    for (const path of Object.keys(headings)) {
      const [status, heading] = await headingOf(await open(path));
      shown[path] = status === 200 ? heading : status;
    }
    assert.deepEqual(shown, headings);
  }
  for (const path of Object.keys(portalRoutes)) {
    assert.equal(await redirectOf(await visitor(path)), "/", path);
    if (path.startsWith("/administration")) assert.equal((await headingOf(await user(path)))[0], 403, path);
  }
  assert.equal(await redirectOf(await administrator("/user/edit-terminal")), "/user/edit-terminal-list");
  for (const path of ["/nothing", "/user/nothing", "/administration/nothing"]) {
    assert.deepEqual(await headingOf(await administrator(path)), [404, "Page not found"]);
  }

  await operator.post("staff/accounts/switches", {
    account_id,
    car_schedule: false,
    safe_return_home: false,
  });
  for (const path of ["/user/car-schedule", "/administration/safe-return-home"]) {
    assert.equal(await redirectOf(await administrator(path)), "/user/realtime-tracking");
  }
});

Deno.test("every call takes its payload and gives its answer", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url } });
  const open = async (method, path, fields) => {
    const { status, success, message, data } = await server.call(method, path, fields);
    assert.deepEqual([status, success], [200, true], `${path}: ${message}`);
    return data;
  };
  const has = (value, keys) => assert.deepEqual(keys.split(" ").filter((key) => !(key in value)), []);

  const { imei } = await server.stock();
  const form = registration({
    Imei: imei,
    comment: "",
    contactPerson: "Test Owner",
    acc_company_phone: "559999-9991",
  });
  const email = form.userName;
  await open("GET", "validate-email", { email });
  await open("GET", "validate-imei", { imei, subsiteID: 0 });
  assert.equal(typeof await open("POST", "subcription-paymenttypes", { imei, lang: "sv" }), "object");
  has(await open("GET", "get-wls-contact-addresses", { SubsiteID: 0 }), "email phonelbl");
  await open("POST", "register-account", form);
  await open("POST", "forgot-password", { subsite_id: 0, email_address: email, lang: "sv" });
  const { code } = await smtp.next(email);
  await open("POST", "reset-password", {
    subsite_id: 0,
    code,
    password: PASSWORD,
    password_confirmation: PASSWORD,
  });
  const credentials = { username: email, password: PASSWORD, subsiteid: 0, remember_me: true };
  has(
    (await open("POST", "login", credentials)).user,
    "token FullName administrator RealTimeMap ID Email ParentID EnableTwoFactorAuth",
  );

  const owner = await server.logIn(email);
  const { get, post } = owner;
  const put = async (path, fields) =>
    assert.equal((await owner.call("PUT", path, fields)).message, undefined);
  await server.send(imei, track([drive(60), park(10)]));
  assert.equal(typeof await post("user/announcement", { lang: "sv", subsiteID: 0 }), "string");
  await post("alertconfig/language-timezone/save", { language: "no", timezone: "Europe/Oslo" });
  assert.partialDeepStrictEqual(await get("alertconfig/language-timezone/get"), {
    Language: "no",
    TimeZone: "Europe/Oslo",
  });
  has(await get("alertconfig/list"), "sms_credit");
  has((await get("user/list", { limit: -1 })).user[0], "ID FirstName Email");
  has(await get("car-schedule/enable-status"), "EnableCarSchedule");
  has(await get("safe-home/config"), "EnableSafeReturnHome");

  const sensor = await post("ble-settings/add", { mac: "282C02410001", name: "Cold box" });
  const { id } = await post("alarm-receiver/add-edit", {
    ...{ id: null, member_id: owner.id, name: "Test Owner", email, country_code: "46", phone: "701740605" },
    ...{ push_notification: 0, function_alarm: 0, security_alarm: 1 },
  });
  const { gps: [unit], ble: [tag] } = await post("alarm-receiver/get-units", {
    memberId: owner.id,
    receiverId: id,
  });
  has(unit, "ID Name Imei IsSelected isLocked");
  has(tag, "id Name SerialNumber IsSelected");
  await post("alarm-receiver/unit/assign", {
    receiver_id: id,
    terminals: [{ terminal_id: unit.ID, device_type: "gps" }, { terminal_id: tag.id, device_type: "ble" }],
  });
  await post("alarm-receiver/alarm-type/toggle", { receiverId: id, type: "function", state: 1 });
  const [receiver] = await get("alarm-receiver/list");
  has(receiver, "id member_id name email country_code phone push_notification member");
  assert.partialDeepStrictEqual(receiver, {
    security_alarm: 1,
    function_alarm: 1,
    total_units: 1,
    total_ble_units: 1,
  });
  for (const [device_type, terminal_id] of [["gps", unit.ID], ["ble", sensor.id]]) {
    assert.partialDeepStrictEqual(await get(`alarm-receiver/list/${device_type}/${terminal_id}`), [{
      id,
      terminal_id,
      device_type,
    }]);
  }
  await open("POST", "user/save-alert-info", {
    nt_useremail: email,
    nt_password: PASSWORD,
    remove_push: 1,
    subsite_id: 0,
  });
  await get(`alarm-receiver/${id}/delete`);
  assert.deepEqual(await get("administration/alarm-receiver/list"), []);

  has((await post("car-schedule/drivers", { imei })).members[0], "ID FirstName");
  const booking = { imei, start_date: "2026-03-12 08:00", end_date: "2026-03-12 10:00", driver_id: owner.id };
  const booked = await post("car-schedule/save", { ...booking, purpose: "Errand" });
  await post("car-schedule/update", { ...booking, id: booked.id, purpose: "Visit" });
  for (const [path, when] of [["week", { week_day: "2026-03-12" }], ["month", { month: "2026-03" }]]) {
    const answer = await get(`car-schedule/${path}`, { Imeis: imei, ...when });
    has(answer, "BookingSchedules OldestBooking");
    has(answer.BookingSchedules[0], "ID Name RegistrationNumber Model Imei");
    assert.partialDeepStrictEqual(answer.BookingSchedules[0].Schedule, [{
      ...{ booking_id: booked.id, imei, date: "2026-03-12", start_time: "08:00", end_time: "10:00" },
      ...{ purpose: "Visit", booked_by: owner.id },
    }]);
  }
  await post("car-schedule/delete", { id: booked.id });

  has(await get("terminal/latest-position", { imei }), "Latitude Longitude");
  const home = { imei, radius: 300, centerLng: HOME.lon, centerLat: HOME.lat, address: "Testgatan 1" };
  await put("safe-home/set-geofence", home);
  const plan = { frequency: 1, start_date: "2026-03-09" };
  await put("safe-home/schedule-alert", {
    imei,
    ...plan,
    schedule: [[{ id: 0, time: "18:00" }]],
    time_zone: "Europe/Oslo",
  });
  await put("safe-home/toggle-status", { imei, status: 1 });
  const [listed] = await get("safe-home/list");
  has(listed, "name RegistrationNumber schedule");
  assert.partialDeepStrictEqual(listed, { ...home, ...plan, status: 1 });

  const password = "Other-pass-1";
  await post("infoUpdates", { userId: owner.id, email, password, current_password: PASSWORD });
  await post("user/two-factor", { enabled: true, current_password: password });
  await post("user/logout");
  assert.equal(
    (await owner.call("GET", "user/list", {}, { "accept-language": "en" })).message,
    "Unauthenticated.",
  );
  const pending = await open("POST", "login", { ...credentials, password });
  await open("POST", "auth/2fa/generate", { ...pending, lang: "sv" });
  let mail;
  do mail = await smtp.next(email); while (!/^\d{6}$/.test(mail.code));
  has((await open("POST", "auth/2fa/verify-code", { ...pending, code: mail.code })).user, "token");
});

Deno.test("every family of calls that is named only by its prefix exists", () => {
  const families = [
    ...[
      "realtimetracking/",
      "triplog/",
      "geofence/",
      "places/",
      "terminal/",
      "car-schedule/",
      "ble-settings/",
    ],
    ...["alertconfig/", "user/", "tags/", "department/", "project/", "purpose/", "company/", "fuelsettings/"],
    ...["attest/", "driver-identification/", "other-triptype", "support", "announcement", "get-address"],
    ...["notify/dev-team", "geofence/activate-realtime", "places/rules/schedule", "triplog/reports/"],
  ];
  assert.deepEqual(families.filter((family) => !ENDPOINTS.some(({ path }) => path.startsWith(family))), []);
});
