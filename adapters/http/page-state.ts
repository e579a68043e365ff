import { type Language, languageOf, LOCALES, type Translate, translator } from "@/adapters/i18n/mod.ts";
import { createDefine } from "@/adapters/web/mod.ts";
import { type Format, formatFor, type FormatSettings } from "@/components/format.ts";
import { type Actor, dateAt, type SignedInActor, type UserActor, VISITOR } from "@/domain/kernel/mod.ts";
import { defaultSubsite, type Subsite } from "@/domain/sites/mod.ts";
import type { MapSettings } from "@/islands/map/use-map.ts";
import { LANGUAGE_COOKIE, readCookie } from "./cookies.ts";
import type { Services } from "./services.ts";

export interface PageState extends Services {
  clientAddress: string;
  language: Language;
  t: Translate;
  actor: Actor;
  /** The one of the host name that the request came to. */
  subsite: Subsite;
  /** The subsite's, for a user who has not dismissed it. */
  announcement: string | null;
  /** Set by the handler, and shown in the header and the browser's tab. */
  title: string;
}

/** Below `routes/(portal)/(account)`, whose middleware admits only a customer's users. */
export interface PortalState extends PageState {
  actor: UserActor;
}

export interface SignedInState extends PageState {
  actor: SignedInActor;
}

export const define = createDefine<PageState>();
export const defineSignedIn = createDefine<SignedInState>();
export const definePortal = createDefine<PortalState>();

/** Touches no store, so that the failure page can still render when the store is the failure. */
export function newPageState(req: Request, services: Services, clientAddress: string): PageState {
  const language = languageOf(
    req,
    new URL(req.url).searchParams.get("lang"),
    readCookie(req, LANGUAGE_COOKIE),
  );
  return {
    ...services,
    clientAddress,
    language,
    t: translator(language),
    actor: VISITOR,
    subsite: defaultSubsite(services.deps.siteDefaults),
    announcement: null,
    title: "",
  };
}

export function formatSettingsOf({ language, actor }: SignedInState): FormatSettings {
  return {
    locale: LOCALES[language],
    timeZone: actor.timeZone,
    distanceUnit: actor.kind === "user" ? actor.distanceUnit : "km",
  };
}

export function formatOf(state: SignedInState): Format {
  return formatFor(formatSettingsOf(state));
}

export function todayOf({ deps, actor }: SignedInState): Temporal.PlainDate {
  return dateAt(deps.clock.nowMs(), actor.timeZone);
}

export function mapSettingsOf({ site: { tileUrl, tileCredit }, actor }: PortalState): MapSettings {
  return { tileUrl, tileCredit, inMiles: actor.distanceUnit === "mi" };
}
