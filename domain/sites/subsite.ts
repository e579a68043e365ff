import { z } from "zod";
import { digestOf, type Language, numeric, type Store } from "@/domain/kernel/mod.ts";

const SUBSITE_IDS = [0, 1, 2, 3, 4, 5, 6, 7];

export const subsiteIdInput = numeric(z.int().min(0).max(SUBSITE_IDS.length - 1).default(0));

export const SUBSITE_FLAGS = [
  "showPhones",
  "supportLink",
  "movedBanner",
  "singleForm",
  "termsBox",
  "commentField",
] as const;

export type ByLanguage = Partial<Record<Language, string>>;

/** One brand of the installation. */
export interface Subsite extends Record<typeof SUBSITE_FLAGS[number], boolean> {
  id: number;
  brand: string;
  /** `#rrggbb`, or null for the stylesheet's own. */
  colour: string | null;
  /** Changes with the picture; null without one. */
  logoVersion: string | null;
  /** The first is used in links. */
  hosts: string[];
  email: string;
  phone: string | null;
  termsUrls: ByLanguage;
  /** The other tracking site that `movedBanner` points to. */
  movedUrl: string | null;
  /** The invoice options that a private person chooses between. */
  paymentTypes: Record<Language, string>[];
  announcement: ByLanguage;
}

/** What the settings say, for all that the operator has not set for a subsite. */
export interface SiteDefaults {
  publicUrl: string;
  supportEmail: string;
}

export interface SiteDeps {
  store: Store;
  siteDefaults: SiteDefaults;
}

/** Holds only what the operator has set. */
export function subsiteKey(id: number): Deno.KvKey {
  return ["subsites", id];
}

export function defaultSubsite({ supportEmail }: SiteDefaults, id = 0): Subsite {
  const main = id === 0;
  return {
    id,
    brand: "Milsten",
    colour: null,
    logoVersion: null,
    hosts: [],
    email: supportEmail,
    phone: null,
    termsUrls: {},
    movedUrl: null,
    paymentTypes: main
      ? [
        { sv: "Faktura via e-post", en: "Invoice by e-mail", no: "Faktura på e-post" },
        { sv: "Faktura per post", en: "Invoice by post", no: "Faktura i posten" },
      ]
      : [],
    announcement: {},
    showPhones: main,
    supportLink: [0, 2, 3].includes(id),
    movedBanner: id === 6,
    singleForm: false,
    termsBox: main,
    commentField: main,
  };
}

export async function findSubsite({ store, siteDefaults }: SiteDeps, id: number): Promise<Subsite> {
  return {
    ...defaultSubsite(siteDefaults, id),
    ...(await store.get<Partial<Subsite>>(subsiteKey(id))).value,
  };
}

export async function allSubsites({ store, siteDefaults }: SiteDeps): Promise<Subsite[]> {
  const entries = await store.getMany<Partial<Subsite>[]>(SUBSITE_IDS.map(subsiteKey));
  return entries.map(({ value }, id) => ({ ...defaultSubsite(siteDefaults, id), ...value }));
}

/** A host that no subsite names belongs to subsite 0. */
export async function subsiteOfHost(deps: SiteDeps, hostname: string): Promise<Subsite> {
  const [main = defaultSubsite(deps.siteDefaults), ...others] = await allSubsites(deps);
  return others.find(({ hosts }) => hosts.includes(hostname)) ?? main;
}

/** The base of links in mail. It comes from settings, since anyone can write a request's Host. */
export function subsiteUrl({ publicUrl }: SiteDefaults, { hosts: [host] }: Subsite): string {
  const url = new URL(publicUrl);
  url.hostname = host ?? url.hostname;
  return url.origin;
}

export function termsUrlOf({ termsUrls }: Subsite, language: Language): string | null {
  return termsUrls[language] ?? termsUrls.sv ?? Object.values(termsUrls)[0] ?? null;
}

/** In the wanted language if it was written in that, and else as it was written. */
export function announcementOf({ announcement }: Subsite, language: Language): string | null {
  return announcement[language] ?? announcement.en ?? Object.values(announcement)[0] ?? null;
}

/** Names this announcement in all its languages, so that dismissing it does not dismiss the next. */
export function announcementDigest({ announcement }: Subsite): Promise<string> {
  return digestOf(JSON.stringify(announcement));
}
