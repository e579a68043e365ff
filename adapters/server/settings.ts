import { isIP } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";
import type { SmsSettings } from "@/adapters/alerts/sms.ts";
import { LOG_LEVELS, type LogLevel } from "./log.ts";
import { StartupError } from "./startup-error.ts";

const OPENSTREETMAP_TILES = "https://tile.openstreetmap.org/{z}/{x}/{y}.png";

export interface Settings {
  dataDir: string;
  host: string;
  port: number;
  trackerHost: string;
  /** For both TCP and UDP. */
  teltonikaPort: number;
  gt06Port: number;
  /** Null: made from the host and the port that was bound. */
  publicUrl: string | null;
  trackerPublicHost: string | null;
  /** Null: the built-in outline map. */
  tileUrl: string | null;
  tileCredit: string;
  geocoderUrl: string | null;
  geocoderKind: "photon" | "nominatim" | "auto";
  /** Undefined: as many as the system allows. */
  maxTrackerConnections?: number;
  /** Null: there are no metrics. */
  metricsToken: string | null;
  /** Null: nothing can be reported to Autoplan. */
  autoplanUrl: string | null;
  autoplanToken: string | null;
  /** Null: mail is written to files. */
  smtpUrl: string | null;
  /** Null, for both: an address at the public host. */
  mailFrom: string | null;
  supportEmail: string | null;
  /** Null: no SMS is sent. */
  sms: SmsSettings | null;
  /** The origins of push services besides the browsers' own. Null: no push is sent. */
  pushServices: string[] | null;
  trustedProxies: string[];
  logLevel: LogLevel;
}

function must(rule: string): { error: string } {
  return { error: rule };
}

const port = z.string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 65_535, must("a port number from 0 to 65535"))
  .transform(Number);
const host = z.string().refine(
  (text) => isIP(text) !== 0 || /^[a-z\d]([a-z\d.-]*[a-z\d])?$/i.test(text),
  must("a host name or an IP address, with no port"),
);
const webAddress = z.url({
  protocol: /^https?$/,
  ...must("an address that starts with http:// or https://"),
});

const mailAddress = z.string().regex(/^[^\s@<>]+@[^\s@<>]+$/, must("a plain e-mail address"));

const environment = z.object({
  DATA_DIR: z.string().default("./data"),
  HOST: host.default("127.0.0.1"),
  PORT: port.default(8000),
  TRACKER_HOST: host.optional(),
  TRACKER_PUBLIC_HOST: host.optional(),
  TELTONIKA_PORT: port.default(5027),
  GT06_PORT: port.default(5023),
  PUBLIC_URL: webAddress
    .refine((text) => (URL.parse(text)?.pathname ?? "/") === "/", must("an address with no path"))
    .optional(),
  TILE_URL: z.string()
    .refine(isTileSetting, must('"none" or an http(s) address that holds {z}, {x} and {y}'))
    .default(OPENSTREETMAP_TILES),
  TILE_CREDIT: z.string().default("© OpenStreetMap contributors"),
  GEOCODER_URL: webAddress
    .refine(
      (text) => URL.parse(text)?.hostname !== "nominatim.openstreetmap.org",
      must("your own or a paid server, since the public Nominatim server forbids vehicle tracking"),
    )
    .optional(),
  GEOCODER_KIND: z.enum(["photon", "nominatim", "auto"], must("photon, nominatim or auto")).default("auto"),
  AUTOPLAN_URL: webAddress.optional(),
  AUTOPLAN_TOKEN: z.string().optional(),
  SMTP_URL: z.url({
    protocol: /^smtps?$/,
    hostname: /./,
    ...must("an address that starts with smtp:// or smtps://"),
  }).optional(),
  MAIL_FROM: mailAddress.optional(),
  SUPPORT_EMAIL: mailAddress.optional(),
  SMS_PROVIDER: z.enum(["46elks", "twilio"], must("46elks or twilio")).optional(),
  SMS_URL: webAddress.optional(),
  SMS_USERNAME: z.string().optional(),
  SMS_PASSWORD: z.string().optional(),
  SMS_FROM: z.string().optional(),
  PUSH_SERVICES: z.string()
    .transform((text) =>
      text.toLowerCase() === "none" ? null : text.split(",").map((origin) => origin.trim())
    )
    .refine(
      (origins) => origins?.every((origin) => webAddress.safeParse(origin).success) ?? true,
      must('"none" or http(s) addresses with commas between'),
    )
    .default([]),
  TRUSTED_PROXIES: z.string()
    .transform((text) => text.split(",").map((address) => address.trim()))
    .refine(
      (addresses) => addresses.every((address) => isIP(address) !== 0),
      must("IP addresses with commas between"),
    )
    .default([]),
  MAX_TRACKER_CONNECTIONS: z.string().regex(/^[1-9]\d*$/, must("a whole number above 0")).transform(Number)
    .optional(),
  METRICS_TOKEN: z.string().optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, must(`one of ${LOG_LEVELS.join(", ")}`)).default("info"),
});

export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const parsed = environment.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const name = String(issue?.path[0]);
    throw new StartupError(
      `${name} must be ${issue?.message}, but it is "${withoutSecrets(given[name] ?? "")}".`,
    );
  }
  const values = parsed.data;
  return {
    dataDir: resolve(values.DATA_DIR),
    host: values.HOST,
    port: values.PORT,
    trackerHost: values.TRACKER_HOST ?? values.HOST,
    teltonikaPort: values.TELTONIKA_PORT,
    gt06Port: values.GT06_PORT,
    publicUrl: values.PUBLIC_URL ? new URL(values.PUBLIC_URL).origin : null,
    trackerPublicHost: values.TRACKER_PUBLIC_HOST ?? null,
    tileUrl: values.TILE_URL.toLowerCase() === "none" ? null : values.TILE_URL,
    tileCredit: values.TILE_CREDIT,
    geocoderUrl: values.GEOCODER_URL ?? null,
    maxTrackerConnections: values.MAX_TRACKER_CONNECTIONS,
    metricsToken: values.METRICS_TOKEN ?? null,
    geocoderKind: values.GEOCODER_KIND,
    autoplanUrl: values.AUTOPLAN_URL ?? null,
    autoplanToken: values.AUTOPLAN_TOKEN ?? null,
    smtpUrl: values.SMTP_URL ?? null,
    mailFrom: values.MAIL_FROM ?? null,
    supportEmail: values.SUPPORT_EMAIL ?? null,
    sms: smsSettingsOf(values),
    pushServices: values.PUSH_SERVICES?.map((origin) => new URL(origin).origin) ?? null,
    trustedProxies: values.TRUSTED_PROXIES,
    logLevel: values.LOG_LEVEL,
  };
}

/** `port` is the one that was bound, which differs from the setting when that is 0. */
export function publicUrlOf({ publicUrl, host }: Settings, port: number): string {
  if (publicUrl) return publicUrl;
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : isIP(host) === 6 ? `[${host}]` : host;
  return `http://${name}:${port}`;
}

/** Where this machine reaches a port that listens on `host`. */
export function reachable(host: string): string {
  return host === "0.0.0.0" ? "127.0.0.1" : host === "::" ? "::1" : host;
}

function smsSettingsOf(values: z.output<typeof environment>): SmsSettings | null {
  const { SMS_PROVIDER: provider, SMS_USERNAME: username, SMS_PASSWORD: password, SMS_FROM: from } = values;
  if (provider && username && password && from) {
    return { provider, username, password, from, url: values.SMS_URL ?? null };
  }
  const needed = ["SMS_PROVIDER", "SMS_USERNAME", "SMS_PASSWORD", "SMS_FROM"] as const;
  const missing = needed.filter((name) => !values[name]);
  if (missing.length < needed.length) throw new StartupError(`To send SMS, also set ${missing.join(", ")}.`);
  return null;
}

function isTileSetting(text: string): boolean {
  if (text.toLowerCase() === "none") return true;
  const filled = text.replaceAll(/\{(z|x|y|s|r)\}/g, "a");
  const isWebAddress = /^https?:\/\//.test(text) && URL.canParse(filled) && !/[{}]/.test(filled);
  return isWebAddress && ["{z}", "{x}", "{y}"].every((part) => text.includes(part));
}

/** An address can carry a password or a key. */
function withoutSecrets(value: string): string {
  return value.replace(/\/\/[^/]*@/, "//…@").replace(/\?.*/, "?…");
}
