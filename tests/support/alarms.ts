import { Buffer } from "node:buffer";
import { createECDH, randomBytes } from "node:crypto";
import ece from "http_ece";
import { eventually } from "./server.ts";
import { HOME, north } from "./track.ts";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

const OUTBOXES = ["newAlarms", "emailAlerts", "smsAlerts", "pushAlerts", "silenceChecks", "safeHomeChecks"];

/** A parked record with these `{id: value}`. The first id is its event, unless it is `periodic`. */
export function signalling(atMs, values, { periodic = false, ...fields } = {}) {
  const pairs = Array.isArray(values)
    ? values
    : Object.entries(values).map(([id, value]) => [Number(id), value]);
  const io = pairs.map(([id, value]) => ({ id, value, width: [66, 10_800].includes(id) ? 2 : 1 }));
  return { atMs, ...HOME, ignition: false, io, eventId: periodic ? 0 : io[0].id, ...fields };
}

export const powerCut = (atMs) => signalling(atMs, { 252: 1 });

/** A fix a minute, so many metres north of home, with the ignition off. */
export const carriedOff = (startMs, metres, fields = {}) =>
  metres.map((northM, index) => ({
    atMs: startMs + index * MINUTE_MS,
    ...north(northM),
    ignition: false,
    ...fields,
  }));

/** Waits until nothing that is due is left to check or send. */
export async function settled(server, outboxes = OUTBOXES) {
  const isEmpty = async (name) =>
    (await Array.fromAsync(
      server.deps.store.list({ prefix: [name], end: [name, server.nowMs + 1] }, { limit: 1 }),
    )).length === 0;
  const allEmpty = async () => {
    for (const name of outboxes) if (!await isEmpty(name)) return false;
    return true;
  };
  // Twice, since a check that is done can fill an outbox that has just been looked at.
  await eventually(async () => await allEmpty() && await allEmpty(), "empty outboxes");
}

export async function pass(server, ms, outboxes) {
  server.nowMs += ms;
  await settled(server, outboxes);
}

export async function addReceiver(owner, imeis, fields) {
  const { id } = await owner.post("alarm-receiver/add-edit", { name: "Test receiver", ...fields });
  const { gps } = await owner.post("alarm-receiver/get-units", { receiverId: id });
  const terminals = gps.filter(({ Imei }) => imeis.includes(Imei)).map(({ ID }) => ({
    terminal_id: ID,
    device_type: "gps",
  }));
  await owner.post("alarm-receiver/unit/assign", { receiver_id: id, terminals });
  return id;
}

export async function giveCredits(server, owner, credits) {
  server.operator ??= await server.staff("operator");
  const [{ id: account_id }] = await server.operator.get("staff/accounts/list", { search: owner.email });
  await server.operator.post("staff/accounts/sms-credits", { account_id, credits });
  return account_id;
}

export const typesOf = async (user, imei) =>
  (await user.get("alarm/list", { imei, limit: -1 })).map(({ type }) => type);

/** Of the unit's newest alarm. */
export async function deliveriesOf(user, imei) {
  const [{ id }] = await user.get("alarm/list", { imei, newest_first: true, limit: 1 });
  return (await user.get("alarm/get", { id })).deliveries;
}

/** An HTTP server on loopback that notes what it is sent. `answer` can be replaced. */
export function startStandIn(answer) {
  const standIn = { requests: [], answer };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (req) => {
    const request = {
      path: new URL(req.url).pathname,
      headers: req.headers,
      body: Buffer.from(await req.bytes()),
    };
    request.fields = Object.fromEntries(new URLSearchParams(request.body.toString()));
    standIn.requests.push(request);
    return await standIn.answer(request);
  });
  return Object.assign(standIn, {
    url: `http://127.0.0.1:${server.addr.port}`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  });
}

export const TAKEN = {
  "46elks": () => Response.json({ id: "s1", status: "created", direction: "outgoing" }),
  twilio: () => Response.json({ sid: "SM1", status: "queued", error_code: null }, { status: 201 }),
  push: () => new Response(null, { status: 201 }),
};

export const smsSettings = (provider, { url }) => (
  { SMS_PROVIDER: provider, SMS_URL: url, SMS_USERNAME: "AC1", SMS_PASSWORD: "test-key", SMS_FROM: "Milsten" }
);

/** A browser's end of a subscription. */
export function pushBrowser(endpoint) {
  const [privateKey, auth] = [createECDH("prime256v1"), randomBytes(16).toString("base64url")];
  return {
    subscription: { endpoint, auth, p256dh: privateKey.generateKeys().toString("base64url") },
    decrypt: (body) => JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret: auth })),
  };
}
