import { join } from "node:path";
import { mailChannel } from "@/adapters/alerts/mail.ts";
import { pushChannel } from "@/adapters/alerts/push.ts";
import { smsChannel } from "@/adapters/alerts/sms.ts";
import { scryptHasher } from "@/adapters/auth/passwords.ts";
import { httpAutoplan } from "@/adapters/autoplan/client.ts";
import { ExportSlots } from "@/adapters/export/slots.ts";
import { bundledGazetteer } from "@/adapters/geocoding/gazetteer.ts";
import { httpGeocoder } from "@/adapters/geocoding/geocoder.ts";
import { readTrackInWorker } from "@/adapters/import/track/mod.ts";
import { createMailer } from "@/adapters/mail/mailer.ts";
import { pictureFiles } from "@/adapters/pictures/files.ts";
import { isLoopback } from "@/adapters/trackers/setup-sms.ts";
import type { PasswordHasher } from "@/domain/accounts/mod.ts";
import type { SilenceDeps } from "@/domain/alarm-rules/mod.ts";
import type { SendDeps } from "@/domain/alerts/mod.ts";
import { bookingsForLogbook } from "@/domain/bookings/mod.ts";
import type { AutoplanDeps } from "@/domain/autoplan/mod.ts";
import { Lines } from "@/domain/commands/mod.ts";
import type { AdmissionDeps } from "@/domain/hardware/mod.ts";
import type { ImportDeps } from "@/domain/history/mod.ts";
import { type Clock, Locks, type Log, type Store } from "@/domain/kernel/mod.ts";
import type { MailDeps } from "@/domain/notifications/mod.ts";
import type { PayrollDeps } from "@/domain/payroll/mod.ts";
import { prepareTaxFields } from "@/domain/tax/mod.ts";
import type { PictureDeps } from "@/domain/theft/mod.ts";
import { siftPositions } from "@/domain/trips/mod.ts";
import type { SiftDeps, UnitImportDeps } from "@/domain/units/mod.ts";
import type { IngestDeps } from "@/domain/workflows/mod.ts";
import { publicUrlOf, type Settings } from "./settings.ts";

/** All that any operation asks for. Each declares only its own part. */
export interface Deps
  extends
    IngestDeps,
    AdmissionDeps,
    MailDeps,
    ImportDeps,
    SiftDeps,
    SendDeps,
    SilenceDeps,
    PictureDeps,
    PayrollDeps,
    Pick<UnitImportDeps, "prepareTaxFields">,
    AutoplanDeps {
  passwords: PasswordHasher;
  exports: ExportSlots;
}

export const systemClock: Clock = { nowMs: () => Date.now() };

export function createDeps(
  settings: Settings,
  { store, clock, log, port = settings.port }: { store: Store; clock: Clock; log: Log; port?: number },
): Deps {
  const publicUrl = publicUrlOf(settings, port);
  const { hostname } = new URL(publicUrl);
  const mailHost = /^[\d.]+$|^\[/.test(hostname) ? "localhost" : hostname;
  const from = settings.mailFrom ?? `no-reply@${mailHost}`;
  const { smtpUrl, sms, pushServices, dataDir } = settings;
  const mailer = createMailer({ smtpUrl, from, folder: join(dataDir, "mail") });
  // Browsers offer push only to a site that is secure, or on their own machine.
  const isSecure = publicUrl.startsWith("https:") || isLoopback(hostname);
  const deps: Deps = {
    siteDefaults: { publicUrl, supportEmail: settings.supportEmail ?? `support@${mailHost}` },
    mailer,
    channels: {
      email: mailChannel(mailer, smtpUrl !== null),
      sms: sms && smsChannel(sms),
      push: pushServices && isSecure ? pushChannel(store, pushServices) : null,
    },
    pictures: pictureFiles(join(dataDir, "pictures")),
    startedAtMs: clock.nowMs(),
    store,
    clock,
    log,
    locks: new Locks(),
    folds: new Map(),
    openChunks: new Map(),
    fenceBooks: new Map(),
    zoneWatches: new Map(),
    lookouts: new Map(),
    placeBooks: new Map(),
    tollMap: {},
    recentPayrolls: new Map(),
    exports: new ExportSlots(clock),
    autoplan: settings.autoplanUrl ? httpAutoplan(settings.autoplanUrl, settings.autoplanToken, log) : null,
    looksNoted: { day: 0, ids: new Set() },
    siftPositions: (actor, unit, positions) => siftPositions(deps, actor, unit, positions),
    prepareTaxFields: (actor, unit, row) => prepareTaxFields(deps, actor, unit, row),
    bookingsDuring: (unit, period) => bookingsForLogbook(store, unit, period),
    lines: new Lines(),
    refusedTrackers: new Map(),
    imports: new Map(),
    readTrack: readTrackInWorker,
    passwords: scryptHasher(),
    gazetteer: bundledGazetteer(),
    geocoder: settings.geocoderUrl ? httpGeocoder(settings.geocoderUrl, settings.geocoderKind) : null,
  };
  return deps;
}
