import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { ENDPOINTS } from "@/adapters/api/endpoints/mod.ts";
import { scryptHasher } from "@/adapters/auth/passwords.ts";
import { jsonLog } from "@/adapters/server/log.ts";
import { readSettings } from "@/adapters/server/settings.ts";
import { SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { addStock } from "@/domain/devices/mod.ts";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { addStaff } from "@/domain/staff/mod.ts";
import { buildBrowserAssets, startMilsten } from "@/main.ts";
import { DAY, START_MS } from "./track.ts";

export const PASSWORD = "Test-pass-1";
export const LOCAL_ONLY = { PORT: "0", TELTONIKA_PORT: "0", GT06_PORT: "0", TILE_URL: "none" };

/** Real scrypt at a token cost. At the product's own, hashing would be half of the suite's time. */
const QUICK_PASSWORDS = scryptHasher({ N: 16, r: 8, p: 1 });

let assets;
let serial = 0;

export function newImei() {
  return String(990_000_000_100_000 + serial++);
}

export function registration(fields = {}) {
  return {
    reseller: "Test shop",
    fullName: "Test Owner",
    userName: `owner${serial++}@test.example`,
    userPassword: PASSWORD,
    userPassword_confirmation: PASSWORD,
    companyName: "Test AB",
    personal_org_number: "559999-9991",
    is_private_account: 0,
    address: "Testgatan 1",
    zipCode: "111 22",
    city: "Stockholm",
    country: "se",
    phone: "070-174 06 05",
    terms: true,
    subsiteID: 0,
    ...fields,
  };
}

/** Waits for work in the background, never for a rule: those follow the test's own clock. */
export async function eventually(check, what = check.toString()) {
  for (const started = performance.now(); performance.now() - started < 60_000; await setTimeout(10)) {
    const value = await check();
    if (value) return value;
  }
  assert.fail(`Gave up waiting for ${what}`);
}

/** Talks to a running server as its users and trackers do. */
export class Client {
  constructor(url, teltonikaPort) {
    this.url = url;
    this.trackerAddress = { hostname: "127.0.0.1", port: teltonikaPort };
  }

  /** Every answer is also held to the shape that the OpenAPI document promises. */
  async call(method, path, fields = {}, headers = {}) {
    const query = method === "GET" ? `?${new URLSearchParams(fields)}` : "";
    const response = await fetch(`${this.url}/api/v1/${path}${query}`, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: method === "GET" ? undefined : JSON.stringify(fields),
    });
    if (response.headers.get("content-type") === "application/zip") {
      return { status: response.status, zip: await response.bytes() };
    }
    const body = await response.json();
    if (body.success) ENDPOINTS.find((endpoint) => endpoint.path === path)?.data.parse(body.data);
    return { status: response.status, ...body };
  }

  async logIn(email, password = PASSWORD, subsiteid = 0) {
    const login = await this.call("POST", "login", { username: email, password, subsiteid });
    assert.equal(login.status, 200, login.message);
    const { token, ID: id } = login.data.user;
    const call = (method, path, fields, headers) =>
      this.call(method, path, fields, { authorization: `Bearer ${token}`, ...headers });
    const data = (method) => async (path, fields, headers) => {
      const answer = await call(method, path, fields, headers);
      assert.equal(answer.status, 200, answer.message);
      return answer.data;
    };
    const get = data("GET");
    const trips = (imei, from = DAY, to = from) => get("triplog/list", { imei, from, to, limit: -1 });
    return { id, email, token, call, get, post: data("POST"), trips };
  }

  /** Fetches pages with the session cookie of a login through the form. */
  async browse(email, password = PASSWORD) {
    const body = new URLSearchParams({ username: email, password });
    const login = await fetch(this.url, { method: "POST", body, redirect: "manual" });
    await login.body?.cancel();
    const cookie = login.headers.get("set-cookie").split(";")[0];
    const open = (path, init = {}) =>
      fetch(this.url + path, { redirect: "manual", ...init, headers: { cookie, ...init.headers } });
    return Object.assign(open, { cookie });
  }

  connect(imei) {
    return SimulatedTracker.connect(this.trackerAddress, imei);
  }

  /** Sends over TCP, and returns when the trips are readable. */
  async send(imei, samples, codec) {
    using tracker = await this.connect(imei);
    await tracker.send(samples, codec);
    await this.drained();
  }

  async drained() {
    await eventually(
      async () => (await (await fetch(`${this.url}/healthz`)).json()).backlog === 0,
      "an empty backlog",
    );
  }
}

/** The real server in this process, on its own folder and ports, with a clock that only the test moves. */
export class TestServer extends Client {
  static async start({ env = {}, nowMs = START_MS + 6 * 3_600_000, seed, fullCost = false } = {}) {
    const server = new TestServer();
    server.dataDir = await Deno.makeTempDir();
    server.env = { ...LOCAL_ONLY, DATA_DIR: server.dataDir, ...env };
    server.nowMs = nowMs;
    server.logged = [];
    server.passwords = fullCost ? undefined : QUICK_PASSWORDS;
    await server.resume(seed);
    return server;
  }

  async resume(seed) {
    assets ??= await buildBrowserAssets(this.dataDir);
    this.milsten = await startMilsten(readSettings(this.env), {
      assets,
      seed,
      passwords: this.passwords,
      clock: { nowMs: () => this.nowMs },
      log: jsonLog("debug", (line) => this.logged.push(JSON.parse(line))),
    });
    const { deps, site } = this.milsten.services;
    Object.assign(this, new Client(`http://127.0.0.1:${this.milsten.port}`, site.teltonikaPort), { deps });
  }

  stop() {
    return this.milsten[Symbol.asyncDispose]();
  }

  async restart() {
    await this.stop();
    await this.resume();
  }

  async stock(options = {}) {
    return (await addStock(this.deps, OPERATOR, { imeis: [newImei()], ...options })).value[0];
  }

  /** A new account, logged in, with `imei` as its first unit. */
  async account(fields = {}) {
    const { imei } = await this.stock();
    const form = registration({ Imei: imei, unit_name: "Test van", ...fields });
    const registered = await this.call("POST", "register-account", form);
    assert.equal(registered.status, 200, registered.message);
    return { ...await this.logIn(form.userName, PASSWORD, form.subsiteID), imei };
  }

  async addUnit(owner, fields = {}, stockOptions = {}) {
    const { imei } = await this.stock(stockOptions);
    await owner.post("terminal/add", { imei, name: `Unit ${imei.slice(-3)}`, ...fields });
    return imei;
  }

  async addUser(owner, imeis, fields = {}) {
    const email = `user${serial++}@test.example`;
    await owner.post("user/add", {
      first_name: "Test",
      last_name: "Driver",
      email,
      password: PASSWORD,
      imeis,
      ...fields,
    });
    return await this.logIn(email);
  }

  /** A member of staff, logged in. */
  async staff(role) {
    const email = `${role}${serial++}@test.example`;
    const { value: { link, id } } = await addStaff(this.deps, OPERATOR, {
      role,
      email,
      fullName: `Test ${role}`,
    });
    const code = new URL(link).searchParams.get("_c");
    await this.call("POST", "reset-password", { code, password: PASSWORD, password_confirmation: PASSWORD });
    return { ...await this.logIn(email), id };
  }

  /** Takes the errors that the test caused on purpose. Any other fails the test when the server stops. */
  takeErrors() {
    const errors = this.logged.filter(({ level }) => level === "error");
    this.logged = this.logged.filter(({ level }) => level !== "error");
    return errors;
  }

  async [Symbol.asyncDispose]() {
    await this.stop();
    await Deno.remove(this.dataDir, { recursive: true });
    assert.deepEqual(this.takeErrors(), []);
  }
}

/** What two units' trips must agree on, when they were sent the same records. */
export function measured(trips) {
  return trips.map(({ id: _id, imei: _imei, ...rest }) => rest);
}
